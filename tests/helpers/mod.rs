//! What the tests are made of. A test file uses these, and never another test file.

pub mod any_solution;
pub mod disguises;
pub mod formats;
pub mod golden_cases;
pub mod naive;
pub mod pasted_files;
pub mod programs;
pub mod random;
pub mod slips;
