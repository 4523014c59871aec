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
    for found in ["found 4,", "found the end,"] {
        let error = input.number("k", 1..=3).unwrap_err().to_string();
        assert!(error.starts_with(found), "{error}");
    }
    assert!(input.at_end() && input.word().is_empty() && input.amount("T").is_err());
}

#[test]
fn an_error_gives_the_range() {
    let errors = [
        Input { rest: "8" }.number("k", 2..=7).unwrap_err(),
        Input { rest: "x" }.amount("T").unwrap_err(),
        read_sizes(&mut Input { rest: "10" }, "n", 9).unwrap_err(),
    ];
    let messages = [
        "found 8, expected k from 2 to 7",
        "found x, expected T from 0 to 100000000",
        "found 10, expected n from 1 to 9",
    ];
    assert_eq!(errors.map(|error| error.to_string()), messages);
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
    for (text, found) in [
        ("", "no input"),
        ("10", "10"),
        ("4 5 6", "3 numbers"),
        ("2 4 5 6", "4 numbers"),
        ("4 0 5 0", "0"),
        ("1 x", "x"),
        ("4 0 more", "more"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(&format!("found {found}")), "{error}");
    }
}

#[test]
fn a_bad_row_is_named() {
    for (rest, found) in [("*Q\n**", "*Q"), ("* * *\n*", "***"), (" ", "the end")] {
        let error = Input { rest }.grid_row(2, *b"*.").unwrap_err().to_string();
        assert!(error.starts_with(&format!("found {found},")), "{error}");
    }
}
