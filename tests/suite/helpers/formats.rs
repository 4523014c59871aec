//! Each problem once more, naively: a maker of random inputs, and their answers.

use super::checker::{accepts, is_solution};
use super::naive::{solutions, Fault};
use super::programs::Outcome;
use n_queens::tools::random::Random;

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
    Format {
        problem: "kattis_8queens",
        has_end: true,
        random_input: |random| {
            let mut grid = lines(rows(&nearly_solved(random, 8))).replace('Q', "*");
            if random.percent(30) {
                let at = 9 * random.within(0..=7) + random.within(0..=7);
                grid.replace_range(at..=at, if random.percent(50) { "*" } else { "." });
            }
            grid
        },
        answer: |input, fault| {
            let marks = words(input).concat();
            let queens: Vec<_> = marks
                .match_indices('*')
                .map(|(at, _)| (at / 8, at % 8))
                .collect();
            lines([if checks(8, &queens, fault) {
                "valid"
            } else {
                "invalid"
            }])
        },
    },
    Format {
        problem: "kattis_queens",
        has_end: true,
        random_input: |random| {
            let n = random.within(1..=8);
            let queens = nearly_solved(random, n).into_iter().enumerate().rev();
            lines([n]) + &lines(queens.map(|(y, x)| format!("{x} {y}")))
        },
        answer: |input, fault| {
            let numbers = numbers(input);
            let queens: Vec<_> = numbers[1..].chunks(2).map(|q| (q[0], q[1])).collect();
            lines([if checks(numbers[0], &queens, fault) {
                "CORRECT"
            } else {
                "INCORRECT"
            }])
        },
    },
    Format {
        problem: "pat_1128",
        has_end: true,
        random_input: |random| {
            let board = |n: usize| format!("{n} {}", columns(&nearly_solved(random, n)).join(" "));
            lines([4]) + &lines([4, 8, 5, 7].map(board))
        },
        answer: |input, fault| {
            lines(lists(&numbers(input)[1..]).into_iter().map(|rows| {
                let queens: Vec<_> = rows.iter().map(|row| row - 1).zip(0..).collect();
                if checks(rows.len(), &queens, fault) {
                    "YES"
                } else {
                    "NO"
                }
            }))
        },
    },
    Format {
        problem: "eolymp_2764",
        has_end: true,
        random_input: |random| lines([random.within(4..=9)]),
        answer: |input, fault| lines([columns(&all(numbers(input)[0], fault)[0]).join(" ")]),
    },
    Format {
        problem: "spoj_nqueen",
        has_end: false,
        random_input: |random| {
            lines([8, 1, 5].map(|n| {
                let all = all(n, Fault::None);
                let queens = all[random.within(0..=all.len() - 1)].iter();
                let given =
                    queens.map(|q| format!(" {}", if random.percent(30) { q + 1 } else { 0 }));
                n.to_string() + &given.collect::<String>()
            }))
        },
        answer: |input, fault| {
            lines(lists(&numbers(input)).into_iter().map(|given| {
                let allowed = |r: usize, c: usize| [0, c + 1].contains(&given[r]);
                columns(&solutions(given.len(), &allowed, fault)[0]).join(" ")
            }))
        },
    },
    Format {
        problem: "codewars_n_queens",
        has_end: true,
        random_input: |random| {
            let n = random.within(1..=8);
            format!(
                "{n} {} {}\n",
                random.within(0..=n - 1),
                random.within(0..=n - 1)
            )
        },
        answer: |input, fault| {
            let given = numbers(input);
            let found = solutions(given[0], &|r, c| r != given[2] || c == given[1], fault);
            found
                .first()
                .map_or("None\n".into(), |queens| lines(rows(queens)))
        },
    },
    Format {
        problem: "jutge_p38211",
        has_end: true,
        random_input: random_size,
        answer: |input, fault| {
            let found = all(numbers(input)[0], fault);
            found
                .first()
                .map_or("NO SOLUTION\n".into(), |queens| lines(rows(queens)))
        },
    },
    Format {
        problem: "hackerearth_n_queens",
        has_end: true,
        random_input: random_size,
        answer: |input, fault| {
            let digits = |row: &String| row.replace('.', "0 ").replace('Q', "1 ").trim().to_owned();
            let found = all(numbers(input)[0], fault);
            found.first().map_or("Not possible\n".into(), |queens| {
                lines(rows(queens).iter().map(digits))
            })
        },
    },
    Format {
        problem: "nowcoder_nc39",
        has_end: true,
        random_input: random_size,
        answer: |input, fault| lines([all(numbers(input)[0], fault).len()]),
    },
];

impl Format {
    /// Asserts that `outcome` is a right answer to the `clean` input, and returns its stderr.
    pub fn judge(&self, clean: &str, outcome: Outcome, context: &str) -> String {
        let expected = (self.answer)(clean, Fault::None);
        let is_right = accepts(self.problem, clean, &expected, &outcome.stdout);
        assert!(
            outcome.status == Some(0) && is_right,
            "{} on {clean:?} {context}: expected {expected:?}, found {outcome:?}",
            self.problem
        );
        outcome.stderr
    }
}

/// Whether `queens` are a solution to someone who makes the `fault`.
fn checks(n: usize, queens: &[(usize, usize)], fault: Fault) -> bool {
    match fault {
        Fault::None | Fault::Descending => is_solution(n, queens),
        _ => queens.len() == n && !solutions(n, &|r, c| queens.contains(&(r, c)), fault).is_empty(),
    }
}

/// Often a solution, or else one with a queen moved or two swapped.
fn nearly_solved(random: &mut Random, n: usize) -> Vec<usize> {
    let all = all(n, Fault::None);
    let mut queens = all
        .get(random.within(0..=all.len()))
        .cloned()
        .unwrap_or((0..n).collect());
    let (a, b) = (random.within(0..=n - 1), random.within(0..=n - 1));
    match random.within(1..=3) {
        1 => queens.swap(a, b),
        2 => queens[a] = b,
        _ => {}
    }
    queens
}

/// Lists that each follow their length.
fn lists(mut numbers: &[usize]) -> Vec<&[usize]> {
    let mut lists = Vec::new();
    while let [n, rest @ ..] = numbers {
        lists.push(&rest[..*n]);
        numbers = &rest[*n..];
    }
    lists
}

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
