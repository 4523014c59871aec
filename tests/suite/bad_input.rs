//! What every program does with bad, overlong and endless input.

use crate::helpers::disguises::{damage, may_be_slow, utf16};
use crate::helpers::formats::FORMATS;
use crate::helpers::golden_cases::survey;
use crate::helpers::programs::{binary, finish, piped, problems, run, start_on, Outcome};
use crate::helpers::random::Random;
use n_queens::tools::cases::CaseFiles;
use std::io::{self, Read};

#[test]
fn text_after_a_complete_input_gets_the_answers_and_a_warning() {
    let mut random = Random(6);
    for format in FORMATS.iter().filter(|format| format.has_end) {
        let clean = (format.random_input)(&mut random);
        let line = clean.lines().count() + 1;
        let outcome = run(format.problem, format!("{clean}extra 7\n"));
        let warning = format.judge(&clean, outcome, "and more");
        let start = format!("warning: line {line}: found \"extra\"");
        assert!(warning.starts_with(&start), "{warning}");
        // Nothing there is an error, not even what would be one further up.
        for after in [
            &b"Sample Output\n1,000"[..],
            b"--- end",
            b"\xCA\xE4\xB3\xF6",
            b"\0\0\0",
            b"Sample Input 2\n5",
        ] {
            let outcome = run(format.problem, [clean.as_bytes(), after].concat());
            assert!(format
                .judge(&clean, outcome, "and more")
                .starts_with("warning: "));
        }
    }
}

#[test]
fn data_after_a_complete_input_is_refused_with_no_answer() {
    let mut random = Random(6);
    for format in FORMATS.iter().filter(|format| format.has_end) {
        let clean = (format.random_input)(&mut random);
        for after in [
            "7",
            "-1",
            "1,000",
            ", 5",
            "n = 4",
            "---\n8",
            "（1，2）",
            "*.......",
            ". Q .",
        ] {
            let outcome = run(format.problem, format!("{clean}{after}\n"));
            let names_it = outcome.stderr.contains("after a complete input");
            assert!(is_refusal(&outcome) && names_it, "{after}: {outcome:?}");
        }
    }
}

#[test]
fn empty_input_is_refused() {
    let has_input = |case: &CaseFiles| !case.input.iter().all(u8::is_ascii_whitespace);
    let mut problems = problems();
    problems.retain(|problem| survey(problem).cases.iter().all(has_input));
    for problem in problems {
        for input in ["", " \n\n", "\u{FEFF}", "\x1A"] {
            let outcome = run(&problem, input);
            let start = "error: line 1: found the end of the input, expected ";
            assert!(is_refusal(&outcome), "{problem}: {outcome:?}");
            assert!(outcome.stderr.starts_with(start), "{problem}: {outcome:?}");
        }
    }
}

fn is_refusal(outcome: &Outcome) -> bool {
    let one_line =
        outcome.stderr.starts_with("error: line ") && outcome.stderr.lines().count() == 1;
    outcome.status == Some(1) && outcome.stdout.is_empty() && one_line
}

const END: &str = "the end";

/// A problem, its input, the error's line, and what it found there.
#[rustfmt::skip]
const REFUSALS: &[(&str, &str, usize, &str)] = &[
    ("kth_eight_queens", "3\n1\n2\n", 3, END),
    ("kth_eight_queens", "67108864\n1\n", 2, END),
    ("kth_eight_queens", "2\n1 two\n", 2, "two"),
    ("kth_eight_queens", "2\r1\rtwo\r", 3, "two"),
    ("kth_eight_queens", "4000000000\n1\n", 1, "4000000000"),
    ("kth_eight_queens", "2\n1\n93\n", 3, "93"),
    ("kth_eight_queens", "2\r\n\r\n1\r\n0\r\n", 4, "0"),
    ("kth_eight_queens", "1\n-1\n", 2, "-1"),
    ("kth_eight_queens", "1\n\x1B[0m\n", 2, r"\u{1b}[0m"),
    ("print_all", "4\n33\n0\n", 2, "33"),
    ("print_all", "4\n0\n5\n0\n", 2, "0"),
    ("print_all", "4\n0\nextra\n", 3, "extra"),
    ("print_all", "8.0\n", 1, "8.0"),
    ("print_all", "4\x1A5\n", 1, r"4\u{1a}5"),
    ("print_all", "99999999999999999999999999999999999999999", 1, "9\"..."),
    ("count", "2\n4\n19\n", 3, "19"),
    ("count", "4\n5\n6\n", 3, "3 numbers"),
    ("count", "2\n4\n5\n6\n", 4, "4 numbers"),
    ("count", "8\n0\n5\n", 3, "3 numbers"),
    ("count_fast", "8\n25\n0\n", 2, "25"),
    ("leetcode_52", "0\n", 1, "0"),
    ("nowcoder_kth_eight_queens", "1\n0\n", 2, "0"),
    ("luogu_p1562", "2\n**\n", 2, END),
    ("luogu_p1562", "2\n**\n***\n", 3, "***"),
    ("luogu_p1562", "2\n*\n**\n", 2, "*"),
    ("luogu_p1562", "2\n**\né\n", 3, "é"),
    ("cses_1624", "........\n...Q....\n", 2, "...Q...."),
    ("atcoder_arc001_c", "oooQoooo\n", 1, "oooQoooo"),
    ("atcoder_arc001_c", "QQ.....\n", 1, "QQ....."),
    ("atcoder_arc001_c", ". . . x . . . .\n", 1, ". . . x . . . ."),
    ("atcoder_arc001_c", "Q . . . . . . . .\n", 1, "Q . . . . . . . ."),
    ("kattis_holey_queens", "4 0\n4 1\n4 0\n", 3, "4"),
    ("kattis_holey_queens", "4 2\n0 0\n1\n", 3, END),
    ("kattis_holey_queens", "4 0\n0 1\n", 2, "holes"),
    ("kattis_holey_queens", "4 0\n0\n", 2, END),
    ("aizu_alds1_13_a", "1\n0 8\n", 2, "8"),
    ("aizu_alds1_13_a", "2\n0 0\n1 1\n", 3, "no solution"),
    ("aizu_alds1_13_a", "2\n0 0\n0 3\n", 3, "no solution"),
    ("kattis_8queens", "...Q....\n", 1, "...Q...."),
    ("kattis_queens", "2\n0 0\n1 2\n", 3, "2"),
    ("pat_1128", "2\n1 1\n2 1 0\n", 3, "0"),
    ("pat_1128", "K\n", 1, "K"),
    ("eolymp_2764", "2\n", 1, "2"),
    ("eolymp_2764", "3\n", 1, "3"),
    ("spoj_nqueen", "1 0\n4 5 0 0 0\n", 2, "5"),
    ("spoj_nqueen", "1 0\n4 2 2 0 0\n", 2, "no solution"),
    ("spoj_nqueen", "1 0\n4 1 0 0 0\n", 2, "no solution"),
    ("codewars_n_queens", "4 0 4\n", 1, "4"),
    ("trace_search", "9\n", 1, "9"),
    // Thousands, labels, and what follows a complete input.
    ("eolymp_2764", "1,000\n", 1, "1,000"),
    ("eolymp_2764", "\nn = 12，500，100", 2, "12,500,100"),
    ("count", "2,1,000\n", 1, "1,000"),
    ("count", "4\nT = 0\n", 2, "label T"),
    ("kth_eight_queens", "cases = 1\n92\n", 1, "label cases"),
    ("aizu_alds1_13_a", "1\nc=2 r=5", 2, "label c"),
    ("kth_eight_queens", "1\n2\n3\n4\n", 3, "3"),
    ("eolymp_2764", "10 000\n", 1, "000"),
    ("leetcode_51", "10 9\n", 1, "9"), // a long answer
    ("trace_search", "size = 1\nsize = 4\n", 2, "size"),
    // Titles.
    ("kth_eight_queens", "Input 2\n1\n92\n", 1, "Input 2"),
    ("kth_eight_queens", "输入 2\n1\n92\n", 1, "输入 2"),
    ("kth_eight_queens", "Example 1:\n入力２\n1\n92\n", 2, "入力2"),
    ("kth_eight_queens", "Input T 2\n1\n92\n", 1, "Input T 2"),
    ("kth_eight_queens", "Sample Input (t) 2:\n1\n92\n", 1, "(t) 2"),
    ("kth_eight_queens", "输入T 2\n1\n92\n", 1, "输入T 2"),
    ("kth_eight_queens", "Input the number of cases 2\n1\n92\n", 1, "cases 2"),
    ("count", "Input size 8\n9\n", 1, "Input size 8"),
    ("count", "入力 N 8\n9\n", 1, "入力 N 8"),
    ("count", "Sample Input size 8\n9\n", 1, "Sample Input size 8"),
    ("nowcoder_kth_eight_queens", "Sample Input k 8\n9\n", 1, "Sample Input k 8"),
    ("kth_eight_queens", "Sample Input 1\n2,\n1,\n93\n", 4, "93"),
    ("cses_1624", "Sample Input 1\n", 1, "Sample Input 1"),
    ("cses_1624", "..*..... # example\n........\n", 1, "#"),
    ("count", "\nmy input is 8", 2, "my"),
    ("count", "输出样例：\n2\n", 1, "输出样例"),
    ("count", "輸出 Sample\n2\n", 1, "輸出"),
    ("count", "入力例 1 に対する出力\n2\n", 1, "入力例"),
    ("count", "예제 출력 1\n2\n", 1, "예제"),
    ("count", "Выходные данные (sample)\n2\n", 1, "Выходные"),
    ("count", "Пример вывода 1\n2\n", 1, "Пример"),
    ("count", "Ejemplo de salida 1\n2\n", 1, "Ejemplo"),
    ("count", "Sample Output 1\n2\n", 1, "Sample"),
    ("count", "Input 2 4\n5\n", 1, "Input"),
    ("count", "Input n = 4\n5\n", 1, "Input"),
    ("count", "Input:\n1\nInput:\n4\n", 3, "Input:"),
    ("nowcoder_kth_eight_queens", "Sample Input 29\n9\n", 1, "Sample Input 29"),
    ("count", "样例输入5\n4\n0\n", 1, "样例输入5"),
    ("count", "Приклад (вихід)\n2\n", 1, "Приклад"),
];

#[test]
fn bad_input_is_refused_with_its_line_and_what_was_found() {
    for (problem, input, line, found) in REFUSALS {
        let outcome = run(problem, input);
        let start = format!("error: line {line}: found ");
        let rest = outcome.stderr.strip_prefix(&start).unwrap_or_default();
        let (seen, _) = rest.split_once(", expected ").unwrap_or_default();
        let is_named = is_refusal(&outcome) && seen.contains(found);
        assert!(is_named, "{problem} on {input:?}: {outcome:?}");
    }
}

#[test]
fn an_error_gives_the_range() {
    for (problem, input, range) in [
        ("kth_eight_queens", "1 93", "1 to 92 for k"),
        ("kth_eight_queens", "x", "0 to 100000000 for T"),
        ("aizu_alds1_13_a", "1 8 0", "0 to 7 for a row"),
        ("print_all", "33", "1 to 32 for a size"),
        ("print_all", "x", "1 to 32 for a size"),
    ] {
        let error = run(problem, input).stderr;
        let end = format!(", expected a number from {range}\n");
        assert!(error.ends_with(&end), "{problem} on {input}: {error}");
    }
}

#[test]
fn an_error_names_its_mend() {
    for (problem, input, mend) in [
        ("kth_eight_queens", "92", "read as T"),
        ("count", "4 5 6", "cases first"),
        ("count", "4 5 6", "0 at the end"),
        ("codewars_n_queens", "n=8, r=0, c=3", "c or x"),
    ] {
        let error = run(problem, input).stderr;
        assert!(error.contains(mend), "{problem} on {input}: {error}");
    }
}

/// It does as each error says, until the input is taken.
#[test]
fn what_is_copied_with_a_sample_is_skipped_or_its_line_is_named() {
    let grid = "........\n".repeat(8);
    for (problem, data, answer) in [
        ("kth_eight_queens", "1\n92\n", "84136275\n"),
        ("count", "8\n", "92\n"),
        ("cses_1624", &grid, "92\n"),
        ("luogu_p1562", "1\n*\n", "1\n"),
    ] {
        for copied in [
            "输入输出样例\n输入 #1复制\n",
            "输入输出样例 #1\n输入 #1\n复制\n",
            "入出力例\n入力例 1Copy\nCopy\n",
            "Test case 1\n",
            "**Input:**\n",
            "【输入输出样例】\n",
            "## Test 1\n[Copy]\n",
            "Input 2\n",
        ] {
            let mut lines = Vec::from_iter(copied.lines());
            let outcome = loop {
                let outcome = run(problem, lines.join("\n") + "\n" + data);
                if !outcome.stderr.contains("delete") {
                    break outcome;
                }
                let number = outcome.stderr["error: line ".len()..].split(':').next();
                lines.remove(number.unwrap().parse::<usize>().unwrap() - 1);
            };
            assert_eq!(outcome, Outcome::answer(answer), "{problem} on {copied}");
        }
    }
}

const DELETE_THE_LINE: &str = "delete it, and keep its number only if that is data\n";
const DELETE_THE_REST: &str = "delete it and all that is below it\n";

/// The `input` is refused at this `line`, and the error ends with the `remedy`.
#[track_caller]
fn assert_advised(problem: &str, input: &str, line: usize, remedy: &str) {
    let outcome = run(problem, input);
    let start = format!("error: line {line}: ");
    let says_so = outcome.stderr.starts_with(&start) && outcome.stderr.ends_with(remedy);
    assert!(is_refusal(&outcome) && says_so, "{input}: {outcome:?}");
}

#[test]
fn a_title_whose_number_may_be_data_is_refused_with_one_remedy() {
    let grid = "........\n".repeat(8);
    for (problem, data) in [
        ("kth_eight_queens", "1\n92\n"),
        ("count", "5\n0\n"),
        ("cses_1624", &grid),
    ] {
        for title in [
            "Input 2",
            "Input T is 2",
            "Input T2",
            "Input n? 4",
            "输入组数 2",
            "请输入皇后个数 4",
            "输入数据组数 2",
            "请输入测试用例数量 2",
            "Input # of cases 2",
            "Input 2 cases:",
            "Input T 2:",
            "Sample Input T 2",
            "Sample Input T is 2",
            "样例输入n4",
            "T 2 (sample input)",
            "Sample Input:1\n",
            "Sample Input : 1 \r\n \r",
            "输入数据：1\n",
            "Sample Input:1",
            "Sample Input: 2",
            "Sample Input T: 2\n",
            "Input: 2\n",
            "Input number of samples 2",
            "输入样例个数 2",
            "Input cases 2:",
            "Input test case 2",
            "Input test case: 2",
            "输入测试数据 2",
            "Sample Input Q 2",
            "Sample test cases 1",
            "T1 样例输入",
            "N-Queens Sample Input 1",
            "Sample Input 4",
            "Input data 4",
            "Sample Input 99999999999999999999",
            "Sample Input 4 5",
            "Sample Input 1 5",
            "Sample Input 2 cases",
            "Sample Input 1,",
            "Sample Input 1;",
            "Input #: 1",
        ] {
            let outcome = run(problem, format!("{title}\n{data}"));
            let quoted = format!("error: line 1: found {:?}", title.trim().replace('：', ":"));
            let says_so =
                outcome.stderr.starts_with(&quoted) && outcome.stderr.ends_with(DELETE_THE_LINE);
            assert!(is_refusal(&outcome) && says_so, "{title}: {outcome:?}");
        }
    }
}

#[test]
fn a_fence_or_a_button_that_is_not_skipped_is_to_be_deleted() {
    for (input, line) in [
        ("```\n8\n", 1),
        ("Copy\n8\n", 1),
        ("Sample Input 1\n```text\n8\n", 2),
        ("Sample Input 1\nCopy 2\n8\n", 2),
        ("Sample Input 1\n```\n8\n```\n", 4),
    ] {
        assert_advised("count", input, line, DELETE_THE_LINE);
    }
}

#[test]
fn at_most_20_titles_are_skipped() {
    let below = |titles: usize| "Input:\n".repeat(titles) + "8\n";
    assert_eq!(run("count", below(20)), Outcome::answer("92\n"));
    assert_advised("count", &below(21), 21, DELETE_THE_LINE);
    let outcome = run("count", "input:".repeat(40_000) + "8\n");
    assert!(is_refusal(&outcome), "{outcome:?}");
}

#[test]
fn a_number_with_text_beside_it_and_then_data_is_refused() {
    for (input, remedy) in [
        ("8 Queens Sample Input\n4\n", DELETE_THE_LINE),
        ("8 Queens Sample Input\n \nn = 4\n", DELETE_THE_LINE),
        ("8 Queens Sample Input: 4\n", DELETE_THE_LINE),
        ("8 Queens\nSample Input 1\n4\n", DELETE_THE_LINE),
        ("8 Queens\nCount them.\nSample Input\n4\n", DELETE_THE_LINE),
        ("8 (queens)\nSample Input 1\n4\n", DELETE_THE_LINE),
        ("8 - Sample Input: 4\n", DELETE_THE_LINE),
        ("4 is my input\n5\n", DELETE_THE_LINE),
        ("4 is my input\nSample Output\n2\n", DELETE_THE_LINE),
        ("4 // size\n5\n", DELETE_THE_LINE),
        ("4 Sample Output\n2\n", DELETE_THE_REST),
    ] {
        assert_advised("leetcode_52", input, 1, remedy);
    }
}

#[test]
fn an_answer_below_the_input_is_to_be_deleted_whole() {
    let hdu = "Sample Input\n1\n8\n5\n0\nSample Output\n1\n92\n10\n";
    for (input, line, remedy) in [
        (hdu, 6, DELETE_THE_REST),
        ("输入：8\n输出：92\n", 2, DELETE_THE_REST),
        ("8\nOutput for Sample Input\n92\n", 2, DELETE_THE_REST),
        // These stand above the input, which must not be deleted.
        ("输入输出样例\n8\n", 1, DELETE_THE_LINE),
        ("Sample 1:\nInput\nOutput\n8\n", 3, DELETE_THE_LINE),
    ] {
        assert_advised("count", input, line, remedy);
    }
}

#[test]
fn bad_data_is_not_called_a_title() {
    for (problem, input) in [
        ("count", "Input: 19"),
        ("count", "size = 19"),
        ("count", "1e3"),
        ("pat_1128", "K"),
        ("aizu_alds1_13_a", "2\n2 2\n9 3 # second queen"),
        ("cses_1624", "..BB...."),
        ("count", "Input:"),
        ("count", "Input: 8 - 9"),
        ("luogu_p1562", "4\n**xx"),
        ("cses_1624", "..xo...."),
        ("atcoder_arc001_c", "oooQoooo"),
    ] {
        let outcome = run(problem, input);
        let advises = outcome.stderr.contains("delete");
        assert!(is_refusal(&outcome) && !advises, "{input}: {outcome:?}");
    }
}

#[test]
fn another_encoding_is_refused_with_the_advice_to_save_as_utf_8() {
    let gbk_comma = &b"2\xA3\xAC1\xA3\xAC92"[..];
    let gbk_title = b"\xCA\xE4\xC8\xEB\n1\n1\n";
    let latin_1_space = b"1\xA01";
    let utf_32 = b"1\0\0\0\n\0\0\0";
    let spaced_row = run("luogu_p1562", b"2\n* \xA3\xAA\n* *\n");
    assert!(spaced_row.stderr.ends_with("as UTF-8\n"), "{spaced_row:?}");
    let unmarked = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16("1\n8\n", order));
    for input in [
        gbk_comma,
        gbk_title,
        latin_1_space,
        utf_32,
        &unmarked[0],
        &unmarked[1],
    ] {
        for problem in ["kth_eight_queens", "count", "cses_1624"] {
            let outcome = run(problem, input);
            let advises = outcome.stderr.ends_with("save the file as UTF-8\n");
            assert!(is_refusal(&outcome) && advises, "{problem}: {outcome:?}");
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn input_may_reach_64_mib_and_endless_input_is_refused() {
    let outcome = |blanks: u64| -> Outcome {
        let input = b"8".chain(io::repeat(b' ').take(blanks));
        finish(start_on(&mut piped(binary("count")), input))
    };
    assert_eq!(outcome((64 << 20) - 1), Outcome::answer("92\n"));
    for refusal in [outcome(64 << 20), outcome(u64::MAX)] {
        assert_eq!((refusal.status, &*refusal.stdout), (Some(1), ""));
        assert!(refusal.stderr.contains("64 MiB"), "{refusal:?}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn random_bytes_and_damaged_inputs_never_cause_a_panic() {
    let mut random = Random(7);
    for format in FORMATS {
        let mut refused = 0;
        for round in 0..80 {
            let clean = (format.random_input)(&mut random);
            let mut input = match round % 4 {
                0 => (0..round).map(|_| random.within(0..=255) as u8).collect(),
                1 => utf16(&format!("\u{FEFF}{clean}"), u16::to_le_bytes),
                _ => clean.into_bytes(),
            };
            (0..random.within(1..=3)).for_each(|_| damage(&mut input, &mut random));
            if may_be_slow(&input) && !format.problem.contains("kth") {
                continue;
            }
            let outcome = run(format.problem, &input);
            let sound = outcome.status == Some(0) || is_refusal(&outcome);
            assert!(
                sound,
                "{} on {}: {outcome:?}",
                format.problem,
                input.escape_ascii()
            );
            refused += usize::from(is_refusal(&outcome));
        }
        assert!(refused >= 20, "{} refused only {refused}", format.problem);
    }
}
