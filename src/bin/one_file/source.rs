//! The sources that `build.rs` embedded.

#[derive(Clone)]
pub struct Source {
    pub name: &'static str,
    pub path: &'static str,
    pub text: String,
}

impl Source {
    /// The header's first line, which names the judges and the task.
    pub fn title(&self) -> &str {
        let first = self.text.lines().next().unwrap_or_default();
        first.strip_prefix("//! ").unwrap_or(self.path)
    }
}

pub fn problems() -> Vec<Source> {
    sources(include!(concat!(env!("OUT_DIR"), "/problems.rs")))
}

pub fn modules() -> Vec<Source> {
    sources(include!(concat!(env!("OUT_DIR"), "/modules.rs")))
}

/// The modules that `--short` pastes for those of the same names.
pub fn short_modules() -> Vec<Source> {
    sources(include!(concat!(env!("OUT_DIR"), "/short_modules.rs")))
}

fn sources(table: &[(&'static str, &'static str, &str)]) -> Vec<Source> {
    let source = |&(name, path, text): &(_, _, &str)| Source {
        name,
        path,
        text: text.into(),
    };
    table.iter().map(source).collect()
}
