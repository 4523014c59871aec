//! Copies the sources for `mod.rs`, so that an installed `one_file` and `--help` work
//! without the checkout. Also tells `count_fast` whether this compiler has AVX-512.

mod checkout;

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = variable("CARGO_MANIFEST_DIR");
    if variable("PROFILE") == "release" {
        println!("cargo:rerun-if-changed=src");
        println!("cargo:rustc-env=N_QUEENS_CHECKOUT="); // a release build reads none
    } else {
        // Each run of this script rebuilds every program, so it does not watch the sources.
        // With a whole path here, it does run again when the checkout is moved or copied.
        println!("cargo:rerun-if-changed={root}/src/sources/build.rs");
        println!("cargo:rustc-env=N_QUEENS_CHECKOUT={root}");
    }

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
        ("problems.rs", checkout::PROBLEMS),
        ("modules.rs", checkout::MODULES),
    ] {
        let mut array = String::from("&[\n");
        for checkout::SourceFile { path, text } in checkout::read(root.as_ref(), folders)? {
            array += &format!("({path:?}, {text:?}),\n");
        }
        array += "]\n";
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
