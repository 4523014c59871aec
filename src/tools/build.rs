//! Embeds the sources, so that an installed `one_file` and `--help` work without the
//! checkout, and tells `count_fast` whether this compiler has AVX-512.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo:rerun-if-changed=src");
    let rustc = variable("RUSTC");
    println!("cargo:rustc-env=RUSTC_OF_BUILD={rustc}");
    let minor = minor_version(&rustc).unwrap_or(0);
    if minor >= 80 {
        println!("cargo:rustc-check-cfg=cfg(has_avx512)"); // an older cargo warns of this line
    }
    if minor >= 89 && variable("CARGO_CFG_TARGET_ARCH") == "x86_64" {
        println!("cargo:rustc-cfg=has_avx512");
    }

    for (table, folders) in [
        ("problems.rs", &["src/bin", "src/bin/judges"][..]),
        (
            "modules.rs",
            &["src", "src/search", "src/format", "src/reader/whole"],
        ),
        ("short_modules.rs", &["src/reader/short"]),
    ] {
        let mut rows = Vec::new();
        for folder in folders {
            rows.extend(sources(folder)?);
        }
        let array = format!("&[\n{}]\n", rows.concat());
        fs::write(Path::new(&variable("OUT_DIR")).join(table), array)?;
    }
    Ok(())
}

fn variable(name: &str) -> String {
    env::var(name).expect("cargo sets this variable")
}

/// The 75 of Rust 1.75.
fn minor_version(rustc: &str) -> Option<u32> {
    let answer = Command::new(rustc).arg("--version").output().ok()?;
    let version = String::from_utf8(answer.stdout).ok()?;
    version.split('.').nth(1)?.parse().ok()
}

/// A `(name, path, text)` for each `name.rs` and `name/mod.rs` in `folder`, sorted.
fn sources(folder: &str) -> io::Result<Vec<String>> {
    let mut rows = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        let (name, path) = match file.strip_suffix(".rs") {
            Some(name) => (name, format!("{folder}/{file}")),
            None => (&*file, format!("{folder}/{file}/mod.rs")),
        };
        if !name.starts_with('.') && Path::new(&path).is_file() {
            // The compiler, too, reads a source without these.
            let text = fs::read_to_string(&path)?.replace("\r\n", "\n");
            let text = text.trim_start_matches('\u{FEFF}');
            rows.push(format!("({name:?}, {path:?}, {text:?}),\n"));
        }
    }
    rows.sort();
    Ok(rows)
}
