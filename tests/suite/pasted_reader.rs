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
    assert_eq!(error.to_string(), "found 4, expected k from 1 to 3");
    let error = input.number("k", 1..=3).unwrap_err();
    assert_eq!(error.to_string(), "found the end, expected k from 1 to 3");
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
        let sizes = read_sizes(&mut input, "a size", 9);
        assert!(sizes.is_err() || input.at_end());
        sizes.map_err(|error| error.to_string())
    };
    assert_eq!(read("3 4 5 00"), Ok(vec![3, 4, 5]));
    assert_eq!(read("0"), Ok(vec![]));
    assert_eq!(read("9"), Ok(vec![9]));
    assert_eq!(read("2 4 5"), Ok(vec![4, 5]));
    let (size, form) = ("a size from 1 to 9", "T first, or 0 last");
    for (text, found, expected) in [
        ("", "the end", size),
        ("10", "10", size),
        ("4 5 6", "4 and then 2 more", form),
        ("2 4 5 6", "2 and then 3 more", form),
        ("4 0 5 0", "0", size),
        ("1 x", "x", size),
        ("4 0 more", "more", size),
    ] {
        let message = format!("found {found}, expected {expected}");
        assert_eq!(read(text), Err(message));
    }
}

#[test]
fn a_bad_row_is_named() {
    for (rest, found) in [("*Q\n**", "*Q"), ("* * *\n*", "***"), (" ", "the end")] {
        let error = Input { rest }.grid_row(2, *b"*.").unwrap_err();
        let expected = "a row of 2 marks, each * or .";
        let message = format!("found {found}, expected {expected}");
        assert_eq!(error.to_string(), message);
    }
}
