//! What a person at a terminal sees. These need util-linux's `script`; `.ci/run` runs them.

use crate::helpers::programs::{binary, finish, piped, reading, start_open};
use std::io::{BufRead, Read, Write};
use std::thread::sleep;
use std::time::Duration;

/// The status and the screen, when a person starts a binary with `line`, where `{}` stands
/// for it. She types each of `bursts` at once, a moment apart, and never closes the input.
fn at_terminal(name: &str, line: &str, bursts: &[&str]) -> (Option<i32>, String) {
    let line = line.replace("{}", &format!("'{}'", binary(name).display()));
    let mut script = piped("script");
    script.args(["-qec", &line, "/dev/null"]);
    let (mut process, mut keyboard) = start_open(script.env("SHELL", "/bin/sh"));
    let bursts = Vec::from_iter(bursts.iter().map(|burst| burst.to_string()));
    let screen = reading(&mut process, move |mut stdout| {
        let mut screen = String::new();
        for (index, burst) in bursts.iter().enumerate() {
            match index {
                0 => drop(stdout.read_line(&mut screen)), // the prompt
                _ => sleep(Duration::from_secs(1)),
            }
            keyboard.write_all(burst.as_bytes()).unwrap();
        }
        stdout.read_to_string(&mut screen).unwrap();
        screen
    });
    (finish(process).status, screen.replace("\r\n", "\n"))
}

#[test]
#[ignore = "needs a terminal"]
fn a_terminal_gets_a_prompt_and_ends_at_an_empty_line() {
    let (status, screen) = at_terminal("count", "{}", &["\n", "4\n8\n", "0\n", " \n"]);
    assert!(screen.contains("finish with an empty line"));
    assert!(
        status == Some(0) && screen.ends_with("\n2\n92\n"),
        "{screen:?}"
    );
}

#[test]
#[ignore = "needs a terminal"]
fn an_empty_line_inside_a_paste_does_not_end_it() {
    for bursts in [
        &["1\n\n92\n", "\n"][..],
        &["1\n\n92", "\n", "\n"],
        &["1\n\n\n", "92\n\n", "\n"],
        &["1\n", "\n92\n", "\n"],
        &["1\n92\n\n\x04"],
        &["1\n\n92\n\x04"],
    ] {
        let (status, screen) = at_terminal("nowcoder_kth_eight_queens", "{}", bursts);
        assert!(
            status == Some(0) && screen.ends_with("\n15863724\n84136275\n"),
            "{screen:?}"
        );
    }
}

/// The shell looks at the terminal's mode again and again, until the program has ended.
#[test]
#[ignore = "needs a terminal"]
fn the_terminals_mode_never_changes() {
    let line = "before=$(stty -g); {} < /dev/tty & \
                while kill -0 $! 2>/dev/null; do [ \"$before\" = \"$(stty -g)\" ] || exit 9; done";
    let (status, screen) = at_terminal("count", line, &["4\n\n", "\n"]);
    assert!(status == Some(0) && screen.ends_with("\n2\n"), "{screen:?}");
}

#[test]
#[ignore = "needs a terminal"]
fn a_line_that_the_terminal_cuts_is_refused() {
    let typed = |queries: usize| "1\n".to_owned() + &"92 ".repeat(queries) + "\n";
    let (status, screen) = at_terminal("nowcoder_kth_eight_queens", "{}", &[&typed(1364), "\n"]);
    assert_eq!(
        (status, screen.matches("84136275").count()),
        (Some(0), 1364)
    );
    let (status, screen) = at_terminal("nowcoder_kth_eight_queens", "{}", &[&typed(1400)]);
    assert_eq!((status, screen.matches("84136275").count()), (Some(1), 0));
    assert!(screen.contains("error: line 2: ") && screen.contains("put the input in a file"));
}

#[test]
#[ignore = "needs a terminal"]
fn a_t_that_could_be_a_size_is_pointed_out() {
    let screen = |input: &str| at_terminal("count", &format!("echo {input} | {{}}"), &[]).1;
    let noted = screen("2 4 8");
    assert!(noted.starts_with("note: ") && noted.ends_with("end with 0\n2\n92\n"));
    assert_eq!(screen("2 4 8 0"), "0\n2\n92\n");
    assert_eq!(screen(&format!("19{}", " 1".repeat(19))), "1\n".repeat(19));
}

/// On one thread, size 19 takes several seconds.
#[test]
#[ignore = "needs a terminal"]
fn a_long_count_gets_a_progress_line_that_is_erased() {
    let (_, screen) = at_terminal("count_fast", "{} --threads 1", &["19\n", "\n"]);
    let draws: Vec<&str> = screen.trim_end().split('\r').collect();
    let [.., progress, blanks, total] = draws[..] else {
        panic!("{screen:?}")
    };
    assert!(progress.contains("% done, about "), "{screen:?}");
    assert_eq!(blanks, " ".repeat(progress.len()));
    assert_eq!(total, "4968057848"); // OEIS A000170
}
