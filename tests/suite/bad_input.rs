//! What every program does with bad, overlong and endless input.

use crate::helpers::disguises::{damage, may_be_slow, utf16};
use crate::helpers::formats::FORMATS;
use crate::helpers::golden_cases::survey;
use crate::helpers::programs::{binary, finish, piped, problems, run, Outcome};
use crate::helpers::random::Random;
use n_queens::tools::cases::Case;
use n_queens::tools::process;
use std::io::{self, Read};

#[test]
fn text_after_a_complete_input_gets_the_answers_and_a_warning() {
    let mut random = Random(6);
    for format in FORMATS.iter().filter(|format| format.has_end) {
        let clean = (format.random_input)(&mut random);
        let line = clean.lines().count() + 1;
        let warning = format!(
            "warning: line {line}: found \"extra\" (left unread, with all after it), \
             expected the end of the input\n"
        );
        let outcome = run(format.problem, format!("{clean}extra 7\n"));
        assert_eq!(format.judge(&clean, outcome, "and more"), warning);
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
    let has_input = |case: &Case| !case.input.iter().all(u8::is_ascii_whitespace);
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

/// A problem, its input, and the error's line, what it found and what it expected.
type Refusal = (
    &'static str,
    &'static str,
    usize,
    &'static str,
    &'static str,
);

const END: &str = "the end of the input";
const K: &str = "a number from 1 to 92 for k";
const SIZE: &str = "a number from 1 to 32 for a size";
const COUNT_SIZE: &str = "a number from 1 to 18 for a size";
const MENDS: &str = "the number of cases first, or 0 at the end";
const ROW_OF_2: &str = "a row of 2 marks, each '*' or '.'";
const TOO_LARGE: &str = "a number from 1 to 18 for a size; count_fast takes some larger sizes";
const T: &str = "a number from 0 to 100000000 for T";
const NO_COMMA: &str = "no comma in a number, and a space between two";
const NO_MORE: &str = "the end; is this in another format? See --help";
const COLUMN_LABEL: &str = "the label c or x, or none";
const TITLE_MENDS: &str = "a colon before the number if it is data; if not, delete this line";
const DELETE_IT: &str = "; if this line is a heading or a button, delete it";
const STUCK: [&str; 2] = ["queens in no solution", "queens that can be completed"];

#[rustfmt::skip]
const REFUSALS: &[Refusal] = &[
    ("kth_eight_queens", "92\n", 1, END, "a number from 1 to 92 for k; the first number, 92, was read as T"),
    ("kth_eight_queens", "3\n1\n2\n", 3, END, "a number from 1 to 92 for k; the first number, 3, was read as T"),
    ("kth_eight_queens", "67108864\n1\n", 2, END, "a number from 1 to 92 for k; the first number, 67108864, was read as T"),
    ("pat_1128", "4\n", 1, END, "a number from 1 to 1000000 for N; the first number, 4, was read as K"),
    ("kth_eight_queens", "2\n1 two\n", 2, r#""two""#, K),
    ("atcoder_arc001_c", "oooQoooo\n", 1, r#""oooQoooo""#, "a row of 8 marks, each 'Q' or '.'"),
    ("atcoder_arc001_c", "QQ.....\n", 1, r#""QQ.....""#, "a row of 8 marks, each 'Q' or '.'"),
    ("kth_eight_queens", "4000000000\n1\n", 1, r#""4000000000""#, T),
    ("kth_eight_queens", "2\n1\n93\n", 3, r#""93""#, K),
    ("kth_eight_queens", "2\r\n\r\n1\r\n0\r\n", 4, r#""0""#, K),
    ("kth_eight_queens", "1\n-1\n", 2, r#""-1""#, K),
    ("kth_eight_queens", "1\n\x1B[0m\n", 2, r#""\u{1b}[0m""#, K),
    ("print_all", "33\n", 1, r#""33""#, SIZE),
    ("print_all", "4\n33\n0\n", 2, r#""33""#, SIZE),
    ("print_all", "4\n0\n5\n0\n", 2, r#""0""#, SIZE),
    ("print_all", "8.0\n", 1, r#""8.0""#, SIZE),
    ("print_all", "4\x1A5\n", 1, r#""4\u{1a}5""#, SIZE),
    ("print_all", "99999999999999999999999999999999999999999", 1,
        r#""9999999999999999999999999999999999999999"..."#, SIZE),
    ("count", "19\n", 1, r#""19""#, TOO_LARGE),
    ("count", "24\n", 1, r#""24""#, TOO_LARGE),
    ("count", "25\n", 1, r#""25""#, TOO_LARGE),
    ("count", "2\n4\n19\n", 3, r#""19""#, TOO_LARGE),
    ("count", "4\n0\n5\n0\n", 2, r#""0""#, COUNT_SIZE),
    ("count", "4\n5\n6\n", 3, "4 and then 2 more", MENDS),
    ("count", "2\n4\n5\n6\n", 4, "2 and then 3 more", MENDS),
    ("count", "8\n0\n5\n", 3, "8 and then 2 more", MENDS),
    ("count_fast", "8\n25\n0\n", 2, r#""25""#, "a number from 1 to 24 for a size"),
    ("leetcode_51", "14\n", 1, r#""14""#, "a number from 1 to 13 for n"),
    ("leetcode_52", "19\n", 1, r#""19""#, "a number from 1 to 18 for n"),
    ("leetcode_52", "0\n", 1, r#""0""#, "a number from 1 to 18 for n"),
    ("nowcoder_kth_eight_queens", "1\n93\n", 2, r#""93""#, K),
    ("nowcoder_kth_eight_queens", "1\n0\n", 2, r#""0""#, K),
    ("luogu_p1219", "19\n", 1, r#""19""#, "a number from 1 to 18 for n"),
    ("luogu_p1562", "33\n", 1, r#""33""#, "a number from 1 to 32 for n"),
    ("luogu_p1562", "2\n**\n", 2, END, ROW_OF_2),
    ("luogu_p1562", "2\n**\n***\n", 3, r#""***""#, ROW_OF_2),
    ("luogu_p1562", "2\n*\n**\n", 2, r#""*""#, ROW_OF_2),
    ("luogu_p1562", "2\n**\né\n", 3, r#""é""#, ROW_OF_2),
    ("cses_1624", "........\n...Q....\n", 2, r#""...Q....""#, "a row of 8 marks, each '.' or '*'"),
    ("atcoder_arc001_c", ". . . x . . . .\n", 1, r#"". . . x . . . .""#, "a row of 8 marks, each 'Q' or '.'"),
    ("atcoder_arc001_c", "Q . . . . . . . .\n", 1, r#""Q . . . . . . . .""#, "a row of 8 marks, each 'Q' or '.'"),
    ("kattis_holey_queens", "4 0\n15 0\n", 2, r#""15""#, "a number from 0 to 14 for N"),
    ("kattis_holey_queens", "4 0\n4 1\n4 0\n", 3, r#""4""#, "a number from 0 to 3 for a row"),
    ("kattis_holey_queens", "4 2\n0 0\n1\n", 3, END, "a number from 0 to 3 for a column"),
    ("kattis_holey_queens", "4 0\n0 1\n", 2, "holes in no board", "0 0 to end the input"),
    ("kattis_holey_queens", "4 0\n0\n", 2, END, "a number from 0 to 100000000 for M"),
    ("aizu_alds1_13_a", "9\n", 1, r#""9""#, "a number from 0 to 8 for k"),
    ("aizu_alds1_13_a", "1\n0 8\n", 2, r#""8""#, "a number from 0 to 7 for a column"),
    ("aizu_alds1_13_a", "2\n0 0\n1 1\n", 3, STUCK[0], STUCK[1]),
    ("aizu_alds1_13_a", "2\n0 0\n0 3\n", 3, STUCK[0], STUCK[1]),
    ("kattis_8queens", "...Q....\n", 1, r#""...Q....""#, "a row of 8 marks, each '*' or '.'"),
    ("kattis_queens", "1000001\n", 1, r#""1000001""#, "a number from 1 to 1000000 for N"),
    ("kattis_queens", "2\n0 0\n1 2\n", 3, r#""2""#, "a number from 0 to 1 for a row"),
    ("pat_1128", "1\n1000001\n", 2, r#""1000001""#, "a number from 1 to 1000000 for N"),
    ("pat_1128", "2\n1 1\n2 1 0\n", 3, r#""0""#, "a number from 1 to 2 for a row"),
    ("pat_1128", "K\n", 1, r#""K""#, "a number from 0 to 100000000 for K"),
    ("eolymp_2764", "1000001\n", 1, r#""1000001""#, "a number from 1 to 1000000 for N"),
    ("eolymp_2764", "2\n", 1, "2", "a size that has a solution: not 2 or 3"),
    ("eolymp_2764", "3\n", 1, "3", "a size that has a solution: not 2 or 3"),
    ("spoj_nqueen", "2001\n", 1, r#""2001""#, "a number from 1 to 2000 for N"),
    ("spoj_nqueen", "1 0\n4 5 0 0 0\n", 2, r#""5""#, "a number from 0 to 4 for a column"),
    ("spoj_nqueen", "1 0\n4 2 2 0 0\n", 2, STUCK[0], STUCK[1]),
    ("spoj_nqueen", "1 0\n4 1 0 0 0\n", 2, STUCK[0], STUCK[1]),
    ("codewars_n_queens", "2001 0 0\n", 1, r#""2001""#, "a number from 1 to 2000 for n"),
    ("codewars_n_queens", "4 0 4\n", 1, r#""4""#, "a number from 0 to 3 for a row"),
    ("jutge_p38211", "33\n", 1, r#""33""#, "a number from 1 to 32 for n"),
    ("hackerearth_n_queens", "33\n", 1, r#""33""#, "a number from 1 to 32 for N"),
    ("nowcoder_nc39", "19\n", 1, r#""19""#, "a number from 1 to 18 for n"),
    ("trace_search", "9\n", 1, r#""9""#, "a number from 1 to 8 for the size"),
    ("eolymp_2764", "1,000\n", 1, r#""1,000", which may be one number or several"#, NO_COMMA),
    ("eolymp_2764", "\nn = 12，500，100", 2, r#""12,500,100", which may be one number or several"#, NO_COMMA),
    ("count", "2,1,000\n", 1, r#""1,000", which may be one number or several"#, NO_COMMA),
    ("count", "n = 1\nn = 4\n", 1, "the label n where T should be", "the label T, or none"),
    ("count", "T = 8\n", 1, "the label T where a size should be", "the label n, or none"),
    ("count", "4\nT = 0\n", 2, "the label T where a size should be", "the label n, or none"),
    ("kth_eight_queens", "k = 1\nk = 92\n", 1, "the label k where T should be", "the label T, or none"),
    ("kth_eight_queens", "1\nb = 92\n", 2, "the label b where k should be", "the label k, or none"),
    ("kth_eight_queens", "cases = 1\n92\n", 1, "the label cases where T should be", "the label T, or none"),
    ("codewars_n_queens", "n=8, r=0, c=3", 1, "the label r where a column should be", COLUMN_LABEL),
    ("codewars_n_queens", "n=4, y=0, x=2", 1, "the label y where a column should be", COLUMN_LABEL),
    ("kattis_queens", "1\nr=0 c=0", 2, "the label r where a column should be", COLUMN_LABEL),
    ("nowcoder_kth_eight_queens", "T=2\n1\n92\n", 1, "the label T where k should be", "the label k, or none"),
    ("leetcode_52", "T=1", 1, "the label T where n should be", "the label n, or none"),
    ("kth_eight_queens", "1\n2\n3\n4\n", 3, r#""3" after a complete input"#, NO_MORE),
    ("leetcode_52", "1\n8\n", 2, r#""8" after a complete input"#, NO_MORE),
    ("eolymp_2764", "10 000\n", 1, r#""000" after a complete input"#, NO_MORE),
    ("leetcode_51", "10 9\n", 1, r#""9" after a complete input"#, NO_MORE), // a long answer
    ("aizu_alds1_13_a", "1\nc=2 r=5", 2, "the label c where a row should be", "the label r or y, or none"),
    ("trace_search", "size = 1\nsize = 4\n", 2, r#""size" after a complete input"#, NO_MORE),
    ("kth_eight_queens", "Input 2\n1\n92\n", 1, r#""Input 2", whose number may be data"#, TITLE_MENDS),
    ("kth_eight_queens", "输入 2\n1\n92\n", 1, r#""输入 2", whose number may be data"#, TITLE_MENDS),
    ("kth_eight_queens", "Example 1:\n入力２\n1\n92\n", 2, r#""入力2", whose number may be data"#, TITLE_MENDS),
    ("count", "Input 8\n4\n0\n", 1, r#""Input 8", whose number may be data"#, TITLE_MENDS),
    ("kth_eight_queens", "Sample Input 1\n2,\n1,\n93\n", 4, r#""93""#, K),
];

/// A line starts with a word, so these errors end with `DELETE_IT`.
#[rustfmt::skip]
const WORDS: &[Refusal] = &[
    ("kth_eight_queens", "2\r1\rtwo\r", 3, r#""two""#, K),
    ("print_all", "4\n0\nextra\n", 3, r#""extra""#, SIZE),
    ("cses_1624", "Sample Input 1\n", 1, r#""Sample Input 1""#, "a row of 8 marks, each '.' or '*'"),
    ("count", "\nmy input is 8", 2, r#""my""#, COUNT_SIZE),
    ("count", "输出样例：\n2\n", 1, r#""输出样例:""#, COUNT_SIZE),
    ("count", "輸出 Sample\n2\n", 1, r#""輸出""#, COUNT_SIZE),
    ("count", "入力例 1 に対する出力\n2\n", 1, r#""入力例""#, COUNT_SIZE),
    ("count", "예제 출력 1\n2\n", 1, r#""예제""#, COUNT_SIZE),
    ("count", "Выходные данные (sample)\n2\n", 1, r#""Выходные""#, COUNT_SIZE),
    ("count", "Sample Output 1\n2\n", 1, r#""Sample""#, COUNT_SIZE),
    ("count", "Input 2 4\n5\n", 1, r#""Input""#, COUNT_SIZE),
    ("count", "Input n = 4\n5\n", 1, r#""Input""#, COUNT_SIZE),
    ("count", "Input:\n1\nInput:\n4\n", 3, r#""Input:""#, COUNT_SIZE),
];

#[test]
fn bad_input_is_refused_with_its_line_what_was_found_and_what_was_expected() {
    for (refusals, advice) in [(REFUSALS, ""), (WORDS, DELETE_IT)] {
        for (problem, input, line, found, expected) in refusals {
            let message = format!("line {line}: found {found}, expected {expected}{advice}");
            assert_eq!(
                run(problem, input),
                Outcome::refusal(&message),
                "{problem} on {input:?}"
            );
        }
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
        finish(process::start(&mut piped(binary("count")), input).unwrap())
    };
    let refusal = Outcome::refusal("the input is over the limit of 64 MiB");
    assert_eq!(outcome((64 << 20) - 1), Outcome::answer("92\n"));
    assert_eq!(outcome(64 << 20), refusal);
    assert_eq!(outcome(u64::MAX), refusal);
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
