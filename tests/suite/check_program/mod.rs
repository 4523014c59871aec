//! `check_program` on right programs, and on one that is wrong in each way.
//! Most of those programs are Unix tools, such as `printf`.

mod drivers;
mod explanations;
mod folders;
mod processes;
mod verdicts;
