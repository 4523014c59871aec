//! Each problem once more, naively: a maker of random inputs, and their answers.

use crate::naive::{solutions, Fault};
use crate::random::Random;

pub struct Format {
    pub problem: &'static str,
    /// Whether the input says where it ends, so that text after it is only warned of.
    pub has_end: bool,
    pub random_input: fn(&mut Random) -> String,
    /// The answer to a clean, valid input.
    pub answer: fn(&str, Fault) -> String,
}

pub const FORMATS: &[Format] = &[
    Format {
        problem: "print_all",
        has_end: false,
        random_input: random_sizes,
        answer: |input, fault| {
            let boards = sizes(input).into_iter().flat_map(|n| all(n, fault));
            lines(boards.map(|queens| lines(rows(&queens))))
        },
    },
    Format {
        problem: "kth_eight_queens",
        has_end: true,
        random_input: |random| {
            let t = random.within(0..=9);
            format!("{t}\n") + &lines((0..t).map(|_| random.within(1..=92)))
        },
        answer: |input, fault| kth(&numbers(input)[1..], fault),
    },
    Format {
        problem: "count",
        has_end: false,
        random_input: random_sizes,
        answer: counts,
    },
    Format {
        problem: "count_fast",
        has_end: false,
        random_input: random_sizes,
        answer: counts,
    },
    Format {
        problem: "leetcode_51",
        has_end: true,
        random_input: random_size,
        answer: |input, fault| {
            let board = |queens: &Vec<usize>| format!("[\"{}\"]", rows(queens).join("\",\""));
            let boards: Vec<String> = all(numbers(input)[0], fault).iter().map(board).collect();
            format!("[{}]\n", boards.join(","))
        },
    },
    Format {
        problem: "leetcode_52",
        has_end: true,
        random_input: random_size,
        answer: |input, fault| lines([all(numbers(input)[0], fault).len()]),
    },
    Format {
        problem: "nowcoder_kth_eight_queens",
        has_end: false,
        random_input: |random| lines((0..random.within(1..=9)).map(|_| random.within(1..=92))),
        answer: |input, fault| kth(&numbers(input), fault),
    },
    Format {
        problem: "luogu_p1219",
        has_end: true,
        random_input: random_size,
        answer: |input, fault| {
            let all = all(numbers(input)[0], fault);
            lines(all.iter().take(3).map(|queens| columns(queens).join(" "))) + &lines([all.len()])
        },
    },
    Format {
        problem: "cses_1624",
        has_end: true,
        random_input: |random| random_grid(random, 8, 15, ['*', '.']),
        answer: |input, fault| count_on(&words(input), b'.', fault),
    },
    Format {
        problem: "luogu_p1562",
        has_end: true,
        random_input: |random| {
            let n = random.within(1..=9);
            lines([n]) + &random_grid(random, n, 15, ['.', '*'])
        },
        answer: |input, fault| count_on(&words(input)[1..], b'*', fault),
    },
    Format {
        problem: "kattis_holey_queens",
        has_end: true,
        random_input: |random| {
            let case = |_| {
                let (n, m) = (random.within(1..=8), random.within(0..=6));
                let mut index = || random.within(0..=n - 1);
                format!("{n} {m}\n") + &lines((0..m).map(|_| format!("{} {}", index(), index())))
            };
            (0..4).map(case).collect::<String>() + "0 0\n"
        },
        answer: |input, fault| {
            let (mut rest, mut counts) = (&numbers(input)[..], Vec::new());
            while let [n @ 1..=14, m, after @ ..] = rest {
                let allowed = |r, c| after[..2 * m].chunks(2).all(|hole| hole != [r, c]);
                counts.push(solutions(*n, &allowed, fault).len());
                rest = &after[2 * m..];
            }
            lines(counts)
        },
    },
    Format {
        problem: "aizu_alds1_13_a",
        has_end: true,
        random_input: |random| {
            let queens = &all(8, Fault::None)[random.within(0..=91)];
            let rows: Vec<usize> = (0..8).rev().filter(|_| random.percent(30)).collect();
            lines([rows.len()]) + &lines(rows.iter().map(|&row| format!("{row} {}", queens[row])))
        },
        answer: |input, fault| {
            let given = numbers(input);
            complete(
                &|r, c| given[1..].chunks(2).any(|queen| queen == [r, c]),
                fault,
            )
        },
    },
    Format {
        problem: "atcoder_arc001_c",
        has_end: true,
        random_input: |random| random_grid(random, 8, 4, ['Q', '.']),
        answer: |input, fault| {
            let grid = words(input);
            complete(&|r, c| grid[r].as_bytes()[c] == b'Q', fault)
        },
    },
];

fn all(n: usize, fault: Fault) -> Vec<Vec<usize>> {
    solutions(n, &|_, _| true, fault)
}

fn words(input: &str) -> Vec<&str> {
    input.split_whitespace().collect()
}

fn numbers(input: &str) -> Vec<usize> {
    input
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect()
}

fn lines(items: impl IntoIterator<Item = impl ToString>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string() + "\n")
        .collect()
}

fn rows(queens: &[usize]) -> Vec<String> {
    let row = |&q: &usize| ".".repeat(q) + "Q" + &".".repeat(queens.len() - 1 - q);
    queens.iter().map(row).collect()
}

fn columns(queens: &[usize]) -> Vec<String> {
    queens.iter().map(|q| format!("{}", q + 1)).collect()
}

fn kth(queries: &[usize], fault: Fault) -> String {
    let all = all(8, fault);
    lines(queries.iter().map(|k| columns(&all[k - 1]).concat()))
}

fn counts(input: &str, fault: Fault) -> String {
    lines(sizes(input).iter().map(|&n| all(n, fault).len()))
}

fn count_on(grid: &[&str], free: u8, fault: Fault) -> String {
    lines([solutions(grid.len(), &|r, c| grid[r].as_bytes()[c] == free, fault).len()])
}

fn complete(given: &dyn Fn(usize, usize) -> bool, fault: Fault) -> String {
    let fits = |queens: &Vec<usize>| (0..8).all(|r| (0..8).all(|c| !given(r, c) || queens[r] == c));
    let first = all(8, fault).into_iter().find(fits);
    first.map_or("No Answer\n".into(), |queens| lines(rows(&queens)))
}

fn sizes(input: &str) -> Vec<usize> {
    match &numbers(input)[..] {
        [sizes @ .., 0] | sizes @ [_] | [_, sizes @ ..] => sizes.to_vec(),
        [] => unreachable!("an empty input is not valid"),
    }
}

fn random_size(random: &mut Random) -> String {
    lines([random.within(1..=9)])
}

fn random_sizes(random: &mut Random) -> String {
    let t = random.within(1..=4);
    let sizes = lines((0..t).map(|_| random.within(1..=8)));
    match random.within(1..=3) {
        1 => sizes + "0\n",
        2 => format!("{t}\n{sizes}"),
        _ => random_size(random),
    }
}

fn random_grid(random: &mut Random, n: usize, percent: usize, [rare, usual]: [char; 2]) -> String {
    let mut mark = || if random.percent(percent) { rare } else { usual };
    lines((0..n).map(|_| (0..n).map(|_| mark()).collect::<String>()))
}
