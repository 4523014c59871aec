//! Arguments, terminals, pipes and failed writes.

use crate::programs::{binary, command, finish, problems, run, run_with, start, Outcome};
use std::io::{BufRead, BufReader};

#[test]
fn help_and_wrong_arguments_show_how_to_give_input() {
    for problem in problems() {
        let how = format!("cargo run --bin {problem} < in.txt");
        let help = run_with(&problem, &["--help"], "");
        assert_eq!((help.status, &*help.stderr), (Some(0), ""));
        assert!(help.stdout.contains("reads standard input") && help.stdout.contains(&how));
        let wrong = run_with(&problem, &["in.txt"], "");
        assert_eq!((wrong.status, &*wrong.stdout), (Some(2), ""));
        assert!(wrong.stderr.contains("\"in.txt\"") && wrong.stderr.ends_with(&help.stdout));
    }
}

/// If each were searched again, this would run for hours.
#[test]
fn repeated_sizes_are_not_searched_again() {
    let outcome = run("count", "13\n".repeat(1_000_000) + "0\n");
    assert!(outcome == Outcome::answer(&"73712\n".repeat(1_000_000)));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = start(&mut command(&binary("print_all")), "20\n");
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let lengths: Vec<usize> = lines.take(21).map(|line| line.unwrap().len()).collect();
    assert_eq!(lengths, [&[20; 20][..], &[0]].concat());
    assert_eq!(finish(child), Outcome::answer(""));
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use crate::programs::at_terminal;
    use std::fs::{self, File};
    use std::io::{self, Read};
    use std::os::fd::OwnedFd;
    use std::os::unix::net::UnixDatagram;

    #[test]
    fn a_failed_write_is_reported() {
        for input in ["4", "9"] {
            let full = File::create("/dev/full").unwrap();
            let outcome = finish(start(command(&binary("print_all")).stdout(full), input));
            assert_eq!(outcome.status, Some(1));
            assert!(outcome
                .stderr
                .starts_with("error: cannot write the output: "));
        }
    }

    #[test]
    fn a_failed_read_is_reported() {
        let folder = File::open("/").unwrap();
        let outcome = finish(command(&binary("count")).stdin(folder).spawn().unwrap());
        assert_eq!(outcome.status, Some(1));
        assert!(outcome.stderr.starts_with("error: cannot read the input: "));
    }

    /// A datagram socket keeps the program's writes apart.
    #[test]
    fn the_first_board_is_written_alone_and_the_others_are_buffered() {
        let (ours, theirs) = UnixDatagram::pair().unwrap();
        let child = start(
            command(&binary("print_all")).stdout(OwnedFd::from(theirs)),
            "6",
        );
        let board = 6 * 7 + 1;
        assert_eq!(ours.recv(&mut [0; 1000]).unwrap(), board);
        assert_eq!(ours.recv(&mut [0; 1000]).unwrap(), 3 * board);
        assert_eq!(finish(child), Outcome::answer(""));
    }

    #[test]
    fn print_all_stays_under_8_mb() {
        let mut child = start(&mut command(&binary("print_all")), "15");
        let mut boards = child.stdout.take().unwrap().take(50 << 20);
        assert_eq!(io::copy(&mut boards, &mut io::sink()).unwrap(), 50 << 20);
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status
            .split_whitespace()
            .skip_while(|&word| word != "VmHWM:")
            .nth(1);
        assert!(peak.unwrap().parse::<u64>().unwrap() < 8000, "{status}");
        drop(boards);
        assert_eq!(finish(child), Outcome::answer(""));
    }

    #[test]
    #[ignore = "needs util-linux's script for a terminal; .ci/run runs it"]
    fn a_terminal_gets_a_prompt_and_ends_at_an_empty_line() {
        let screen = at_terminal("count", "", "\n2\n4\n8\n \nunread\n");
        assert!(screen.contains("Type the input, and finish with an empty line.\r\n"));
        assert!(screen.ends_with("\n2\r\n92\r\n"), "{screen:?}");
    }
}
