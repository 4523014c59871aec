//! What Java needs to know of a source: its classes, its package and its helpers.

use super::languages::{Language, Name};
use super::words::{code_of, words};
use super::workshop::Workshop;
use std::path::Path;
use std::{fs, io};

/// Of the classes that stand outside any other.
#[derive(Default)]
struct Classes<'a> {
    public: Option<&'a str>,
    with_main: Vec<&'a str>,
}

fn classes(text: &str) -> Classes<'_> {
    let mut classes = Classes::default();
    let (mut is_public, mut class) = (false, None);
    for pair in words(text, Name::Java).windows(2) {
        match (pair[0].depth, pair[0].text, pair[1].text) {
            (0, "{", _) => is_public = false,
            (0, "public", _) => is_public = true,
            (0, "class" | "interface" | "enum" | "record", name) => {
                class = Some(name);
                classes.public = class.filter(|_| is_public).or(classes.public);
            }
            (1, "void", "main") => classes.with_main.extend(class),
            _ => {}
        }
    }
    classes
}

/// Java wants a file to have the name of its public class.
pub fn file_name(text: &str) -> String {
    classes(text).public.unwrap_or("Main").to_owned() + ".java"
}

/// Judges run `Main`. Failing that, it is the public class, or the first, that has a `main`.
pub fn main_class(text: &str) -> &str {
    let Classes { public, with_main } = classes(text);
    let mut choices = [Some("Main"), public].into_iter().flatten();
    let chosen = choices.find(|class| with_main.contains(class));
    let first = with_main.first().copied();
    chosen.or(first).or(public).unwrap_or("Main")
}

/// A `package` names a folder, which the copy does not stand in.
pub fn without_package(text: &str) -> String {
    let words = words(text, Name::Java);
    match (words.first(), words.iter().find(|word| word.text == ";")) {
        (Some(first), Some(end)) if first.text == "package" => {
            text[..first.start].to_owned() + &text[end.start + 1..]
        }
        _ => text.into(),
    }
}

/// Copies the Java files beside `source`. The compiler reads only those that it needs.
pub fn copy_helpers(source: &Path, workshop: &Workshop) -> io::Result<()> {
    let entries = fs::read_dir(source.with_file_name(".")).into_iter();
    for entry in entries.flatten().flatten() {
        let is_java = Language::of(&entry.path()).is_some_and(|it| it.name == Name::Java);
        if let Some(Ok(bytes)) = is_java.then(|| fs::read(entry.path())) {
            let copy = Path::new("helpers").join(entry.file_name());
            workshop.write(copy, without_package(&code_of(bytes)))?;
        }
    }
    Ok(())
}
