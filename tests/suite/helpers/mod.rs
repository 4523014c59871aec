//! What the tests are made of. A test file uses these, and never another test file.

pub mod checker;
#[cfg(unix)]
pub mod checking;
pub mod disguises;
pub mod formats;
pub mod golden_cases;
pub mod judge;
pub mod naive;
pub mod programs;
pub mod slips;
