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

/// A problem, a clean input, the labels that fit each of its numbers, and those that fit none.
const LABELLED: [(&str, &str, &str, &str); 18] = [
    ("print_all", "2 4 1", "t n n", ""),
    ("count", "2 4 5", "t n n", ""),
    ("count_fast", "2 4 5", "t n n", ""),
    ("kth_eight_queens", "2 1 92", "t k k", ""),
    ("nowcoder_kth_eight_queens", "1 92", "k k", "tnmq"),
    ("aizu_alds1_13_a", "1 5 2", "k ry cx", "t"),
    ("codewars_n_queens", "8 0 3", "n cx ry", "t"),
    ("kattis_holey_queens", "4 1 0 1 0 0", "n m ry cx", "t"),
    ("kattis_queens", "2 0 1 1 0", "n cx ry", "t"),
    ("pat_1128", "1 2 1 2", "kt n ry", ""),
    ("spoj_nqueen", "4 2 0 0 0", "n cx", "t"),
    ("luogu_p1562", "1 *", "n", "t"),
    ("leetcode_51", "4", "n", "t"),
    ("luogu_p1219", "6", "n", "t"),
    ("eolymp_2764", "4", "n", "t"),
    ("jutge_p38211", "4", "n", "t"),
    ("hackerearth_n_queens", "4", "n", "t"),
    ("nowcoder_nc39", "4", "n", "t"),
];

/// This also holds the reader's table of labels to the names that the problems use.
#[test]
fn a_label_that_names_another_number_is_refused_and_any_other_is_skipped() {
    for (problem, clean, fitting, lacking) in LABELLED {
        let tidy = run(problem, clean);
        assert_eq!(tidy.status, Some(0));
        for (at, own) in fitting.split(' ').enumerate() {
            for label in "tNkMrCxy".chars() {
                let mut numbers = Vec::from_iter(clean.split(' ').map(String::from));
                numbers[at] = format!("{label} = {}", numbers[at]);
                let outcome = run(problem, numbers.join(", "));
                let letter = label.to_ascii_lowercase();
                let is_known = fitting.contains(letter) || lacking.contains(letter);
                let is_sound = match is_known && !own.contains(letter) {
                    true => outcome.stdout.is_empty() && outcome.stderr.contains("the label"),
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
