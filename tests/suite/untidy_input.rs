//! Input as editors save it, and as people type and copy it.

use crate::formats::FORMATS;
use crate::programs::{run, Outcome};
use crate::random::Random;

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

fn before_numbers(text: &str, prefix: &str) -> String {
    let word = |word: &str| match word.trim().parse::<usize>() {
        Ok(_) => format!("{prefix}{word}"),
        Err(_) => word.to_owned(),
    };
    text.split_inclusive([' ', '\n']).map(word).collect()
}

fn full_width(text: &str) -> String {
    let wide = |c: char| char::from_u32(c as u32 - '!' as u32 + '！' as u32).unwrap();
    text.chars()
        .map(|c| if c.is_ascii_graphic() { wide(c) } else { c })
        .collect()
}

/// The forms of an input that even a short file takes.
pub fn as_judges_give_it(text: &str) -> Vec<Vec<u8>> {
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.trim_end().to_owned(),
        format!("\n{}", text.replace('\n', "\n\n")),
        text.replace([' ', '\n'], "\t"),
        format!("  {}", text.replace('\n', "  \n  ")),
        text.replace('\n', " "),
        before_numbers(text, "0"),
        before_numbers(text, "+"),
        format!("\u{FEFF}{text}"),
        format!("{text}\x1A"),
        format!("{}\x1A\r\n", text.trim_end()),
        text.replace([' ', '\n'], "\u{A0}"),
        text.replace([' ', '\n'], "\u{3000}"),
    ];
    texts.map(String::into_bytes).into()
}

/// Those that a whole pasted file takes.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let mut forms = as_judges_give_it(text);
    forms.push(full_width(text).into());
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let marked = format!("\u{FEFF}{text}");
        forms.push(utf16(&marked, order));
        forms.push(utf16(&format!("{marked}\x1A"), order));
        forms.push([utf16(&marked, order), vec![0x1A]].concat());
    }
    forms
}

/// Those that only the binaries take.
fn as_typed(text: &str) -> Vec<Vec<u8>> {
    let spaced = text
        .replace('.', ". ")
        .replace('*', "* ")
        .replace('Q', "Q ");
    let mut texts = vec![
        text.replace('Q', "q"),
        spaced.replace('Q', "q"),
        spaced.replace(' ', "\t"),
        spaced,
        text.replace("", "\u{200B}"),
        format!("\u{200E}{}", text.replace('\n', "\u{2060}\n")),
    ];
    let titles = [
        "Sample Input 1\n",
        "Input:\n",
        "input: ",
        "输入样例：\n",
        "入力例 1\n\n",
        "输入 #1\r\n",
        "Example 1:\nInput: ",
    ];
    texts.extend(titles.map(|title| format!("{title}{text}")));
    if !text.contains(['.', '*']) {
        for separator in [",", ", ", "; ", " ; ", "，", "；", "、", ",\n"] {
            texts.push(text.trim_end().replace([' ', '\n'], separator));
            texts.push(text.replace([' ', '\n'], separator.trim_start()));
        }
    }
    let mut forms: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        forms.extend(
            [text, &full_width(text), &format!("输入样例：\n{text}")]
                .map(|text| utf16(text, order)),
        );
    }
    forms
}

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
