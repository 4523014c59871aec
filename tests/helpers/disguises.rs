//! A clean input as editors save it, as people type it, and as it gets damaged.

use super::random::Random;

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

/// With a space after each mark of a grid.
pub fn spaced(text: &str) -> String {
    text.replace('.', ". ")
        .replace('*', "* ")
        .replace('Q', "Q ")
}

/// The forms of an input that a pasted file takes too.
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
        spaced(text),
        spaced(text).replace(' ', "\t").replace('\n', "\r"),
    ];
    texts.map(String::into_bytes).into()
}

/// Those, and the encodings that only the binaries take.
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

/// What people type or copy, which only the binaries take.
pub fn as_typed(text: &str) -> Vec<Vec<u8>> {
    let mut texts = vec![
        text.replace('Q', "q"),
        spaced(text).replace('Q', "q"),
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
    texts.into_iter().map(String::into_bytes).collect()
}

pub fn damage(input: &mut Vec<u8>, random: &mut Random) {
    let likely = b"0123456789 \n\r.*Qq-+,;=:n\0\x1A\xFF\xFE";
    let byte = match random.percent(70) {
        true => likely[random.within(0..=likely.len() - 1)],
        false => random.within(0..=255) as u8,
    };
    let at = random.within(0..=input.len());
    match random.within(1..=4) {
        1 => input.truncate(at),
        2 if at < input.len() => input[at] = byte,
        3 if at < input.len() => drop(input.remove(at)),
        _ => input.insert(at, byte),
    }
}

/// Whether the damage may have made a valid size that takes long to search.
pub fn may_be_slow(input: &[u8]) -> bool {
    let text = String::from_utf8_lossy(input).replace('\0', "");
    let mut numbers = text.split(|c: char| !c.is_ascii_digit());
    numbers.any(|number| matches!(number.parse(), Ok(11..=32)))
}
