//! Input as editors save it, and as people type and copy it.

use crate::helpers::disguises::{as_saved, as_typed};
use crate::helpers::formats::FORMATS;
use crate::helpers::programs::{run, Outcome};
use n_queens::tools::random::Random;

#[test]
#[ignore = "slow; .ci/run runs it"]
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

/// A problem, a clean input, and the label that fits each of its numbers.
const LABELLED: [(&str, &str, &str); 11] = [
    ("print_all", "2 4 1", "tnn"),
    ("count", "2 4 5", "tnn"),
    ("count_fast", "2 4 5", "tnn"),
    ("kth_eight_queens", "2 1 92", "tkk"),
    ("aizu_alds1_13_a", "1 5 2", "krc"),
    ("codewars_n_queens", "8 0 3", "ncr"),
    ("kattis_holey_queens", "4 1 0 1 0 0", "nmrcnm"),
    ("kattis_queens", "2 0 1 1 0", "nxyxy"),
    ("pat_1128", "1 2 1 2", "knrr"),
    ("spoj_nqueen", "4 2 0 0 0", "ncccc"),
    ("nowcoder_kth_eight_queens", "1 92", "kk"),
];

#[test]
fn a_label_that_names_another_number_is_refused_and_any_other_is_skipped() {
    for (problem, clean, fitting) in LABELLED {
        let tidy = run(problem, clean);
        assert_eq!(tidy.status, Some(0));
        for (at, own) in fitting.char_indices().take(4) {
            for label in "tNkMrCxy".chars() {
                let mut numbers = Vec::from_iter(clean.split(' ').map(String::from));
                numbers[at] = format!("{label} = {}", numbers[at]);
                let outcome = run(problem, numbers.join(", "));
                let letter = label.to_ascii_lowercase();
                let is_sound = match letter != own && fitting.contains(letter) {
                    true => outcome.status == Some(1) && outcome.stdout.is_empty(),
                    false => outcome == tidy,
                };
                assert!(is_sound, "{problem} on {numbers:?}: {outcome:?}");
            }
        }
    }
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
