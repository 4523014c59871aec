//! Gives programs a judge's stack on Unix, where each inherits the limit of its parent.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// 256 MB, or else as much as the system allows. The arguments pass through untouched.
const RAISE: &str =
    r#"{ ulimit -S -s 262144 || ulimit -S -s "$(ulimit -H -s)"; } 2>/dev/null; exec "$0" "$@""#;
const IS_RAISED: &str = "CHECK_PROGRAM_HAS_ITS_STACK";

/// Starts this very program again with that limit, which only a shell can set without `unsafe`.
/// It returns in the new start, or if there can be none.
pub fn restart_with_a_judges_stack() {
    if let (None, Ok(program)) = (env::var_os(IS_RAISED), env::current_exe()) {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", RAISE]).arg(program);
        let _ = shell
            .args(env::args_os().skip(1))
            .env(IS_RAISED, "1")
            .exec();
    }
}
