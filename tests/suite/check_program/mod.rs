//! `check_program` on right programs, and on one that is wrong in each way.
//! Most of those programs are Unix tools, such as `printf`.

mod bad_indexes;
mod drivers;
mod explanations;
mod folders;
mod processes;
mod sources;
mod verdicts;
