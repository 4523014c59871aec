//! How long a case may take, unless the user says.

use crate::building::languages::Name;
use std::time::Duration;

/// The folder `count` is Baekjoon's, which gives 10 s, and more to the slower languages.
pub fn time_limit(folder: &str, language: Option<Name>) -> Duration {
    Duration::from_secs(match (folder, language) {
        ("count", Some(Name::Python)) => 30,
        ("count", Some(Name::Java)) => 20,
        ("count", _) => 10,
        _ => 5,
    })
}
