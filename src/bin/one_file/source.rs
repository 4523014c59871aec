//! The sources that `build.rs` embedded.

#[derive(Clone, Copy, PartialEq)]
pub enum Length {
    Whole,
    Short,
}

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

/// The modules that a problem may use. Where two have one name, the first counts.
pub fn library(length: Length) -> Vec<Source> {
    let mut modules = match length {
        Length::Short => sources(include!(concat!(env!("OUT_DIR"), "/short_modules.rs"))),
        Length::Whole => Vec::new(),
    };
    modules.extend(sources(include!(concat!(env!("OUT_DIR"), "/modules.rs"))));
    modules
}

fn sources(table: &[(&'static str, &'static str, &str)]) -> Vec<Source> {
    let source = |&(name, path, text): &(_, _, &str)| Source {
        name,
        path,
        text: text.into(),
    };
    table.iter().map(source).collect()
}
