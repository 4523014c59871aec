//! Embeds the sources in `one_file`, so that it works without the checkout.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo:rerun-if-changed=src");
    let tables = table("MODULES", "src")? + &table("PROBLEMS", "src/bin")?;
    let folder = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&folder).join("sources.rs"), tables)
}

/// A constant that lists the Rust files directly in `folder`.
fn table(constant: &str, folder: &str) -> io::Result<String> {
    let mut rows = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        if let Some(name) = file.strip_suffix(".rs").filter(|_| !file.starts_with('.')) {
            let text = fs::read_to_string(Path::new(folder).join(&file))?;
            rows.push(format!("Source {{ name: {name:?}, text: {text:?} }},\n"));
        }
    }
    rows.sort();
    Ok(format!(
        "pub const {constant}: &[Source] = &[\n{}];\n",
        rows.concat()
    ))
}
