//! Each method of the pasted reader, which no binary holds.

#[path = "../../src/reader/pasted/input.rs"]
mod input;
#[clippy::msrv = "1.41"]
#[path = "../../src/reader/pasted/sizes.rs"]
mod sizes;

use input::Input;
use sizes::read_sizes;

#[test]
fn words_and_numbers_are_read_in_turn() {
    let mut input = Input {
        rest: " -5\r\n\t3 70000 4 ",
    };
    assert_eq!(input.word(), "-5");
    assert_eq!(input.number("k", 3..=3).unwrap(), 3);
    assert_eq!(input.amount("T").unwrap(), 70000);
    assert!(!input.at_end());
    let error = input.number("k", 1..=3).unwrap_err();
    assert_eq!(error.to_string(), "k must be from 1 to 3");
    assert!(input.at_end() && input.word().is_empty() && input.amount("T").is_err());
    assert_eq!(input.error("a", "b").to_string(), "found a, expected b");
}

fn grid(rest: &str) -> Option<[String; 2]> {
    let mut input = Input { rest };
    let mut row = || input.grid_row(2, *b"*.").ok();
    Some([row()?, row()?])
}

#[test]
fn a_row_is_a_word_or_a_line_of_the_right_marks() {
    for text in ["*.\n.*", "*. .*", "* .\r\n\r\n. *\r\n", "*\t.\r.* more"] {
        assert_eq!(grid(text).unwrap(), ["*.", ".*"], "{text:?}");
    }
    for text in [
        "*.",
        "*.\n.Q",
        "*\n* * *",
        "* * *\n*",
        "* * * *",
        "*\r*\r* *",
        "**\n***",
    ] {
        assert_eq!(grid(text), None, "{text:?}");
    }
}

#[test]
fn sizes_are_read_in_the_first_form_that_fits() {
    let read = |rest: &str| {
        let mut input = Input { rest };
        let sizes = read_sizes(&mut input, "a size", 9).ok();
        assert!(input.at_end());
        sizes
    };
    assert_eq!(read("3 4 5 00"), Some(vec![3, 4, 5]));
    assert_eq!(read("0"), Some(vec![]));
    assert_eq!(read("9"), Some(vec![9]));
    assert_eq!(read("2 4 5"), Some(vec![4, 5]));
    for text in ["", "10", "4 5 6", "2 4 5 6", "4 0 5 0", "1 x", "4 0 more"] {
        assert_eq!(read(text), None, "{text:?}");
    }
}
