//! Input as editors save it, and as people type and copy it.

use crate::helpers::disguises::{as_saved, as_typed};
use crate::helpers::formats::FORMATS;
use crate::helpers::programs::{run, Outcome};
use n_queens::tools::random::Random;

#[test]
fn untidy_input_gets_the_same_answer() {
    let mut random = Random(5);
    for format in FORMATS {
        let clean = (format.random_input)(&mut random);
        let tidy = run(format.problem, &clean);
        for input in [as_saved(&clean), as_typed(&clean)].concat() {
            assert_eq!(
                run(format.problem, &input),
                tidy,
                "{} on {}",
                format.problem,
                input.escape_ascii()
            );
        }
        assert_eq!(format.judge(&clean, tidy, ""), "");
    }
}

#[test]
fn a_label_before_a_number_is_skipped() {
    for input in [
        "n = 4",
        "n=4",
        "N = 4\n",
        "Input: n = 4",
        "输入：n = 4",
        "n = 4;",
        "ｎ＝４",
    ] {
        for problem in ["leetcode_52", "count", "count_fast"] {
            assert_eq!(
                run(problem, input),
                Outcome::answer("2\n"),
                "{problem} on {input}"
            );
        }
    }
    assert_eq!(
        run("count", "T = 2\nn = 4\nn = 5\n"),
        Outcome::answer("2\n10\n")
    );
    assert_eq!(
        run("kth_eight_queens", "n = 1, k = 92"),
        Outcome::answer("84136275\n")
    );
}

#[test]
fn a_long_list_with_commas_is_not_taken_for_thousands() {
    let rows = (2..=120).step_by(2).chain((1..=120).step_by(2));
    let list = rows.fold("1,120".to_owned(), |list, row| {
        list + "," + &row.to_string()
    });
    assert_eq!(run("pat_1128", list), Outcome::answer("YES\n"));
}

#[test]
fn a_first_line_of_data_is_never_a_title() {
    let outcome = run("leetcode_52", "4 is my input\n5\n");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "2\n"));
}
