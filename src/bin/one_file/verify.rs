//! Refuses a file that would not work on a judge.

use crate::items::items;
use n_queens::sources::SourceFile;
use std::env;
use std::io::Write;
use std::process::{Command, Stdio};

/// These may well compile here, but a judge has other files and variables.
const MACROS: [&str; 6] = [
    "include",
    "include_str",
    "include_bytes",
    "env",
    "file",
    "module_path",
];

#[derive(PartialEq)]
pub enum Check {
    Passed,
    Failed(String),
    NotRun(String),
}

/// Refuses a source that depends on where it is.
pub fn check_source(source: &SourceFile) -> Result<(), String> {
    let mut items = items(&source.text);
    items.retain(|item| !source.text[item.range()].starts_with("#[cfg(test)]"));
    for tokens in items.iter().flat_map(|item| item.tokens.windows(3)) {
        let fault = match [tokens[0].text, tokens[1].text, tokens[2].text] {
            ["mod", name, ";"] => format!(
                "`mod {name};` is in another file: write it inline, or make it a module in src"
            ),
            [name, "!", "(" | "[" | "{"] if MACROS.contains(&name) => {
                format!("`{name}!` would not give the same on a judge")
            }
            _ => continue,
        };
        return Err(format!("{}: {fault}", source.path));
    }
    Ok(())
}

/// Has rustc check the pasted `text`, with some more `flags`.
pub fn compile(text: &str, flags: &[&str]) -> Check {
    let start = |rustc: &str| {
        Command::new(rustc)
            .args(["-", "--error-format=short"])
            .args(flags)
            .args(["--emit=metadata=-", "--out-dir"])
            .arg(env::temp_dir())
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
    };
    let checked = start(env!("RUSTC_OF_BUILD"))
        .or_else(|_| start("rustc"))
        .and_then(|mut rustc| {
            let _ = write!(rustc.stdin.take().expect("piped"), "{text}");
            rustc.wait_with_output()
        });
    let messages = match checked {
        Ok(output) if output.status.success() => return Check::Passed,
        Ok(output) => String::from_utf8_lossy(&output.stderr).into_owned(),
        Err(error) => error.to_string(),
    };
    // An error in the text has a place: `<anon>:LINE:COLUMN: error...`.
    let Some((line, error)) = messages.lines().find_map(|line| {
        let (place, error) = line.strip_prefix("<anon>:")?.split_once(": error")?;
        Some((place.split(':').next()?.parse::<usize>().ok()?, error))
    }) else {
        return Check::NotRun(messages.trim().into());
    };
    let line = text.lines().nth(line - 1).unwrap_or_default().trim();
    Check::Failed(format!(
        "the pasted file would not compile at `{line}`: error{error}"
    ))
}
