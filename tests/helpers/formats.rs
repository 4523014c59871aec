//! Each problem once more, naively: a maker of random inputs, and their answers.
//!
//! A new problem gets random tests from an entry here, and its judge's limits in `suite/testdata.rs`.

use super::any_solution::accepts;
use super::naive::{Columns, Solver};
use super::programs::Outcome;
use super::random::Random;
use super::slips::{Slip, Square};

pub struct Format {
    pub problem: &'static str,
    /// Whether the input says where it ends, so that text after it is only warned of.
    pub has_end: bool,
    pub random_input: fn(&mut Random) -> String,
    /// The answer to a clean, valid input. The naive `Solver` does the searching.
    pub answer: fn(&str, &mut Solver) -> String,
}

pub const FORMATS: &[Format] = &[
    Format {
        problem: "print_all",
        has_end: false,
        random_input: random_sizes,
        answer: |input, solver| {
            let boards = sizes(input, solver).into_iter().flat_map(|n| solver.all(n));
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
        answer: |input, solver| kth(&numbers(input)[1..], solver),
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
        answer: |input, solver| {
            let board = |queens: &Vec<usize>| format!("[\"{}\"]", rows(queens).join("\",\""));
            let boards: Vec<String> = solver.all(numbers(input)[0]).iter().map(board).collect();
            format!("[{}]\n", boards.join(","))
        },
    },
    Format {
        problem: "leetcode_52",
        has_end: true,
        random_input: random_size,
        answer: |input, solver| lines([solver.count(numbers(input)[0])]),
    },
    Format {
        problem: "nowcoder_kth_eight_queens",
        has_end: false,
        random_input: |random| lines((0..random.within(1..=9)).map(|_| random.within(1..=92))),
        answer: |input, solver| kth(&numbers(input), solver),
    },
    Format {
        problem: "luogu_p1219",
        has_end: true,
        random_input: random_size,
        answer: |input, solver| {
            let all = solver.all(numbers(input)[0]);
            lines(all.iter().take(3).map(|queens| columns(queens).join(" "))) + &lines([all.len()])
        },
    },
    Format {
        problem: "cses_1624",
        has_end: true,
        random_input: |random| random_grid(random, 8, 15, ['*', '.']),
        answer: |input, solver| count_on(&words(input), '*', solver),
    },
    Format {
        problem: "luogu_p1562",
        has_end: true,
        random_input: |random| {
            let n = random.within(1..=9);
            lines([n]) + &random_grid(random, n, 15, ['.', '*'])
        },
        answer: |input, solver| count_on(&words(input)[1..], '.', solver),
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
        answer: |input, solver| {
            let (mut rest, mut counts) = (&numbers(input)[..], Vec::new());
            while let [n @ 1..=14, m, after @ ..] = rest {
                counts.push(solver.count_around(*n, &squares(&after[..2 * m])));
                rest = &after[2 * m..];
            }
            lines(counts)
        },
    },
    Format {
        problem: "aizu_alds1_13_a",
        has_end: true,
        random_input: |random| {
            let queens = &all(8)[random.within(0..=91)];
            let rows: Vec<usize> = (0..8).rev().filter(|_| random.percent(30)).collect();
            lines([rows.len()]) + &lines(rows.iter().map(|&row| format!("{row} {}", queens[row])))
        },
        answer: |input, solver| {
            let found = solver.first(8, &squares(&numbers(input)[1..]));
            board_or(found, "")
        },
    },
    Format {
        problem: "atcoder_arc001_c",
        has_end: true,
        random_input: |random| random_grid(random, 8, 4, ['Q', '.']),
        answer: |input, solver| {
            let found = solver.first(8, &marked(&words(input), 'Q'));
            board_or(found, "No Answer")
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
        answer: |input, solver| {
            let is_solution = solver.is_solution(8, &marked(&words(input), '*'));
            lines([if is_solution { "valid" } else { "invalid" }])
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
        answer: |input, solver| {
            let numbers = numbers(input);
            let queens = Vec::from_iter(numbers[1..].chunks(2).map(|xy| (xy[1], xy[0])));
            let is_solution = solver.is_solution(numbers[0], &queens);
            lines([if is_solution { "CORRECT" } else { "INCORRECT" }])
        },
    },
    Format {
        problem: "pat_1128",
        has_end: true,
        random_input: |random| {
            let board = |n: usize| format!("{n} {}", columns(&nearly_solved(random, n)).join(" "));
            lines([4]) + &lines([4, 8, 5, 7].map(board))
        },
        answer: |input, solver| {
            lines(lists(&numbers(input)[1..]).into_iter().map(|rows| {
                let queens: Vec<_> = rows.iter().map(|row| row - 1).zip(0..).collect();
                if solver.is_solution(rows.len(), &queens) {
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
        answer: |input, solver| {
            let found = solver.first(numbers(input)[0], &[]);
            lines([columns(&found.unwrap_or_default()).join(" ")])
        },
    },
    Format {
        problem: "spoj_nqueen",
        has_end: false,
        random_input: |random| {
            lines([8, 1, 5].map(|n| {
                let all = all(n);
                let queens = all[random.within(0..=all.len() - 1)].iter();
                let given =
                    queens.map(|q| format!(" {}", if random.percent(30) { q + 1 } else { 0 }));
                n.to_string() + &given.collect::<String>()
            }))
        },
        answer: |input, solver| {
            lines(lists(&numbers(input)).into_iter().map(|given| {
                let queens = (0..).zip(given).filter(|&(_, &column)| column > 0);
                let queens = Vec::from_iter(queens.map(|(row, column)| (row, column - 1)));
                columns(&solver.first(given.len(), &queens).unwrap_or_default()).join(" ")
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
        answer: |input, solver| {
            let given = numbers(input);
            board_or(solver.first(given[0], &[(given[2], given[1])]), "None")
        },
    },
    Format {
        problem: "jutge_p38211",
        has_end: true,
        random_input: random_size,
        answer: |input, solver| board_or(solver.first(numbers(input)[0], &[]), "NO SOLUTION"),
    },
    Format {
        problem: "hackerearth_n_queens",
        has_end: true,
        random_input: random_size,
        answer: |input, solver| {
            let digits = |row: &String| row.replace('.', "0 ").replace('Q', "1 ").trim().to_owned();
            let found = solver.first(numbers(input)[0], &[]);
            found.map_or("Not possible\n".into(), |queens| {
                lines(rows(&queens).iter().map(digits))
            })
        },
    },
    Format {
        problem: "nowcoder_nc39",
        has_end: true,
        random_input: random_size,
        answer: |input, solver| lines([solver.count(numbers(input)[0])]),
    },
];

impl Format {
    pub fn of(problem: &str) -> &'static Format {
        let format = FORMATS.iter().find(|format| format.problem == problem);
        format.unwrap_or_else(|| panic!("{problem} has no naive answer"))
    }

    pub fn right_answer(&self, clean: &str) -> String {
        (self.answer)(clean, &mut Solver::default())
    }

    /// Asserts that `outcome` is a right answer to the `clean` input, and returns its stderr.
    pub fn judge(&self, clean: &str, outcome: Outcome, context: &str) -> String {
        let expected = self.right_answer(clean);
        let is_right = accepts(self.problem, clean, &expected, &outcome.stdout);
        assert!(
            outcome.status == Some(0) && is_right,
            "{} on {clean:?} {context}: expected {expected:?}, found {outcome:?}",
            self.problem
        );
        outcome.stderr
    }
}

/// Often a solution, or else one with a queen moved or two swapped.
fn nearly_solved(random: &mut Random, n: usize) -> Vec<usize> {
    let all = all(n);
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

fn all(n: usize) -> Vec<Columns> {
    Solver::default().all(n)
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

fn kth(queries: &[usize], solver: &mut Solver) -> String {
    let digits = |&k: &usize| columns(&solver.kth(k).unwrap_or_default()).concat();
    lines(queries.iter().map(digits))
}

fn counts(input: &str, solver: &mut Solver) -> String {
    lines(sizes(input, solver).iter().map(|&n| solver.count(n)))
}

fn count_on(grid: &[&str], blocked: char, solver: &mut Solver) -> String {
    lines([solver.count_around(grid.len(), &marked(grid, blocked))])
}

fn board_or(found: Option<Columns>, none: &str) -> String {
    found.map_or(lines([none]), |queens| lines(rows(&queens)))
}

/// The squares of `grid` that hold this `mark`.
fn marked(grid: &[&str], mark: char) -> Vec<Square> {
    let (n, marks) = (grid.len(), grid.concat());
    let square = |(at, _)| (at / n, at % n);
    marks.match_indices(mark).map(square).collect()
}

fn squares(numbers: &[usize]) -> Vec<Square> {
    numbers.chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

fn sizes(input: &str, solver: &Solver) -> Vec<usize> {
    match &numbers(input)[..] {
        [first @ 1..=32, ..] if solver.makes(Slip::ReadsOneSize) => vec![*first],
        all @ [.., 1..=32] if solver.makes(Slip::TakesTForASize) => all.to_vec(),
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
