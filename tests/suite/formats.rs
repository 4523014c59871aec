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
        answer: |input, fault| lines(sizes(input).iter().map(|&n| all(n, fault).len())),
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
];

fn all(n: usize, fault: Fault) -> Vec<Vec<usize>> {
    solutions(n, &|_, _| true, fault)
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
