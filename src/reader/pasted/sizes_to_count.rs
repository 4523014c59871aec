pub use super::sizes::read_sizes;
