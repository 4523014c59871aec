//! Input as editors save it, and as people type and copy it.

use crate::helpers::disguises::{as_saved, as_typed};
use crate::helpers::formats::FORMATS;
use crate::helpers::programs::{run, Outcome};
use crate::helpers::random::Random;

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
}

#[test]
fn a_lone_0_may_be_a_t_or_a_closing_0() {
    for input in ["T = 0", "n = 0"] {
        assert_eq!(run("count", input), Outcome::answer(""), "{input}");
    }
}

/// A problem, a clean input, and the labels that fit each of its numbers.
const LABELLED: [(&str, &str, &str); 19] = [
    ("print_all", "2 4 1", "t n/size n/size"),
    ("count", "4 0", "n/size n/size"),
    ("count_fast", "2 4 5", "t n/size"),
    ("kth_eight_queens", "2 1 92", "t k k"),
    ("nowcoder_kth_eight_queens", "1 92", "k k"),
    ("aizu_alds1_13_a", "1 5 2", "k r/y/row c/x"),
    ("codewars_n_queens", "8 0 3", "n c/x r/y/row"),
    ("kattis_holey_queens", "4 1 0 1 0 0", "n m r/y/row c/x"),
    ("kattis_queens", "2 0 1 1 0", "n c/x r/y/row"),
    ("pat_1128", "1 2 1 2", "k n r/y/row"),
    ("spoj_nqueen", "4 2 0 0 0", "n c/x"),
    ("luogu_p1562", "1 *", "n"),
    ("leetcode_51", "4", "n"),
    ("luogu_p1219", "6", "n"),
    ("eolymp_2764", "4", "n"),
    ("jutge_p38211", "4", "n"),
    ("hackerearth_n_queens", "4", "n"),
    ("nowcoder_nc39", "4", "n"),
    ("trace_search", "4", "n/size"),
];

#[test]
fn a_label_must_be_its_numbers_own_name() {
    for (problem, clean, fitting) in LABELLED {
        let tidy = run(problem, clean);
        assert_eq!(tidy.status, Some(0));
        for (at, own) in fitting.split(' ').enumerate() {
            let own = Vec::from_iter(own.split('/'));
            let others = ["T", "N", "k", "C", "y"];
            for label in own.iter().chain(&others) {
                let mut numbers = Vec::from_iter(clean.split(' ').map(String::from));
                numbers[at] = format!("{label} = {}", numbers[at]);
                let outcome = run(problem, numbers.join(", "));
                let is_sound = match own.contains(&&*label.to_lowercase()) {
                    true => outcome == tidy,
                    false => outcome.stdout.is_empty() && outcome.stderr.contains("the label"),
                };
                assert!(is_sound, "{problem} on {numbers:?}: {outcome:?}");
            }
        }
    }
}

#[test]
fn a_number_belongs_to_a_title_only_where_that_is_clear() {
    for start in [
        "Sample Input 2\n2",
        "输入样例 2\n2",
        "输入数据 1\n2",
        "输入 #1\n2",
        "入力例 1\n2",
        "예제 입력 1\n2",
        "입력 예시 1\n2",
        "입력 예 1\n2",
        "サンプル入力 1\n2",
        "Exemple d'entrada 1\n2",
        "Входные данные 1\n2",
        "Entrada de exemplo 1\n2",
        "Entrada N.º 1\n2",
        "Sample input(s) 1\n2",
        "Input No. 1\n2",
        "Input data 1\n2",
        "Input case 1\n2",
        "Input 1:\n2",
        "Input T: 2",
        "Input: 2",
        "Sample Input A 1\n2",
        "A题样例输入 1\n2",
        "輸入範例 1\n2",
        "샘플 입력 1\n2",
        "Пример входных данных 1\n2",
        "Ejemplo de entrada 1\n2",
        "Sample Input:\n2\n",
        "Sample Input 1: 2\n",
        "Sample Input 3\n2",
        "Input #4\n2",
        "Example 4:\n2",
        "Приклад 1\nВхідні дані 1\n2",
    ] {
        let outcome = run("kth_eight_queens", format!("{start}\n1\n92\n"));
        assert_eq!(outcome, Outcome::answer("15863724\n84136275\n"), "{start}");
        let outcome = run("count", format!("{start}\n4\n5\n"));
        assert_eq!(outcome, Outcome::answer("2\n10\n"), "{start}");
    }
}

#[test]
fn punctuation_and_buttons_beside_or_below_a_title_are_skipped() {
    let grid = "........\n".repeat(8);
    for copied in [
        "输入 #1复制运行\n\n",                     // Luogu
        "Input example #1 content_copy\n",         // eolymp
        "示例1\n输入\n复制\n",                     // Nowcoder
        "### Sample Input 1Copy\n\nCopy\n\n```\n", // AtCoder
        "<예제 입력 1 복사>\n",
        "【样例 1 输入】\n",
        "样例输入（1）\n",
        "Sample Input (1)\n",
        "Sample Input [1]:\n",
        "Input (1):\n",
        "SAMPLE INPUT_1:\n",
        "----- Sample Input 1 -----\n",
        "Sample Input 1:-\n",
        "Sample Input 1\n==============\n",
        "Sample Input 0<br />\n",
    ] {
        // A row of a grid is punctuation too, and must stay.
        for (problem, data) in [("count", "8\n"), ("cses_1624", &grid)] {
            let outcome = run(problem, format!("{copied}{data}"));
            assert_eq!(outcome, Outcome::answer("92\n"), "{problem} on {copied}");
        }
    }
}

#[test]
fn a_lone_number_after_a_title_is_data_if_no_other_follows() {
    let outcome = run("leetcode_52", "Sample Input: 4\n\nSample Output: 2\n");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "2\n"));
    assert_eq!(run("count", "Sample Input:4\n\n"), Outcome::answer("2\n"));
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
    for input in [
        "4 is my input\n",
        "4 is my input\nThank you\n",
        "4 // size\nSample Output\n2\n",
    ] {
        let outcome = run("leetcode_52", input);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(0), "2\n"));
        assert!(outcome.stderr.starts_with("warning: "), "{outcome:?}");
    }
}
