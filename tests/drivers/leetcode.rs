//! Runs an `impl Solution` for LeetCode 51 or 52. It reads n, and prints what the function returns.
//! check_program puts the user's file beside this one, and adds `call_as_leetcode` to it.

#![allow(unused_macros)]

// LeetCode does not judge what a solution prints, so that goes to stderr.
macro_rules! print { ($($all:tt)*) => { eprint!($($all)*) }; }
macro_rules! println { ($($all:tt)*) => { eprintln!($($all)*) }; }

mod submission;

/// A `Solution` of the user's own hides this one.
pub struct Solution;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).expect("text");
    let n: i32 = input.trim().parse().expect("n on standard input");
    // LeetCode runs all its cases in one process, so state that is left over must show.
    let is_one_call = std::env::var_os("LEETCODE_ONE_CALL").is_some();
    for other in [4, 1, 6] {
        if other != n && !is_one_call {
            submission::call_as_leetcode(other);
        }
    }
    let first = submission::call_as_leetcode(n);
    std::println!("{first}");
    if !is_one_call {
        let second = submission::call_as_leetcode(n);
        if in_any_order(&second) != in_any_order(&first) {
            std::println!("A second call gave {second}");
        }
    }
}

fn in_any_order(answer: &str) -> Vec<&str> {
    let mut boards = Vec::from_iter(answer.split(['[', ']']));
    boards.sort();
    boards
}
