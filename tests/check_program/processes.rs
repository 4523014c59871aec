//! Programs that cannot start, crash, hang, or print a great deal.

use crate::helpers::programs::*;
use crate::runs::*;
use std::fs;

/// A folder of counts. With no sister folder to try, a program that hangs is waited for only once.
const NO_SISTERS: &str = "testdata/nowcoder_nc39";

fn check_within(seconds: &str, script: &str) -> Outcome {
    let mut command = piped(binary("check_program"));
    command
        .args(["--seconds", seconds])
        .arg(in_project(NO_SISTERS));
    finish(start(command.args(["sh", "-c", script]), ""))
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_command_that_cannot_start_gets_its_mend() {
    let folder = scratch();
    for file in ["a.out", "sh", "q.js"] {
        fs::write(folder.join(file), "").unwrap();
    }
    for inner in ["homework", "old.cpp"] {
        fs::create_dir(folder.join(inner)).unwrap();
    }
    for (command, mend) in [
        ("homework", "homework is a folder"),
        ("./homework", "./homework is a folder"),
        ("old.cpp", "old.cpp is a folder"),
        ("a.out", ": ./a.out"),
        ("sh", ": ./sh"), // PATH has one too, and it is not the user's
        ("./a.out", "no program, and no source file"),
        ("q.js", "needs its command, as in: node mine.js"),
        ("./q.js", "needs its command, as in: node mine.js"),
        ("mine.cpp", "cannot start mine.cpp"),
        ("python3 mine.py", "no quotes around it: python3 mine.py"),
        ("no-such-program", "cannot start no-such-program"),
    ] {
        let mut checker = piped(binary("check_program"));
        checker.arg(in_project("testdata/count")).arg(command);
        let outcome = finish(start(checker.current_dir(&*folder), ""));
        assert!(refused(&outcome, mend), "{outcome:?}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_slow_pass_of_several_cases_gets_a_note_and_no_guess() {
    let files: [(&str, &[u8]); 2] = [("a.in", b"1 1 0"), ("a.out", b"1\n1\n")];
    let outcome = check_files("count", &files, &["sh", "-c", "sleep 1; echo 1; echo 1"]);
    let has_note = outcome.stdout.contains("took over 1 s") && !outcome.stdout.contains('?');
    assert!(passed(&outcome) && has_note, "{outcome:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_right_output_above_16_mib_is_no_flood() {
    let boards = run("print_all", "13 13 0").stdout;
    assert!(boards.len() > 16 << 20);
    let files = [("a.in", &b"13 13 0"[..]), ("a.out", boards.as_bytes())];
    let outcome = check_files("mine", &files, &[binary("print_all").to_str().unwrap()]);
    assert!(passed(&outcome), "{outcome:?}");
}

/// `ulimit` allows the checker 100 MB.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_long_wrong_output_takes_little_memory() {
    let script = "ulimit -d 100000; exec \"$0\" \"$1\" sh -c 'yes Q | head -c 16000000'";
    let mut shell = piped("sh");
    shell.args(["-c", script]).arg(binary("check_program"));
    let outcome = finish(start(shell.arg(in_project("testdata/print_all")), ""));
    assert!(failed(&outcome, "Extra text follows"), "{outcome:?}");
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_crash_and_a_flood_are_reported() {
    let check = |script: &str| check(&in_project("testdata/count"), &["sh", "-c", script]);
    let says = [" 3)", "by then was right", "Stderr:\n    oops"];
    assert_failed(&check("echo 1; echo oops >&2; exit 3"), "crashed", &says);
    assert_failed(&check("kill -SEGV $$"), "crashed", &[" 11"]);
    assert_failed(&check("yes"), "wrong answer", &["floods its stdout"]);
    assert_failed(&check("yes >&2"), "wrong answer", &["floods its stderr"]);
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn the_input_is_a_file() {
    let command = [
        "sh",
        "-c",
        "[ -f /dev/stdin ] && [ -s /dev/stdin ] && echo 92",
    ];
    assert_passed(&check(&in_project("testdata/count/size_8.in"), &command));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_child_that_keeps_the_pipes_open_delays_nothing() {
    let case = in_project("testdata/count/size_8.in");
    let outcome = check(&case, &["sh", "-c", "sleep 200 & echo 92"]);
    assert!(passed(&outcome), "{outcome:?}");
}

/// A terminal stops the whole group of a background program that reads from it.
#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_program_that_waits_for_the_terminal_is_stopped() {
    let outcome = check_within("0.2", "kill -TTIN 0; sleep 200");
    assert_failed(&outcome, "too slow", &["after 200ms"]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_timeout_names_its_case_and_the_way_to_allow_more() {
    let script = "read n; [ $n = 3 ] && sleep 200; echo $((n == 1))";
    let outcome = check_within("2", script);
    assert_failed(&outcome, "too slow", &["size_3.in (2 passed", "--seconds"]);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn only_the_folder_count_gives_ten_seconds_and_python_more() {
    let check = |case: &str, command: &[&str]| {
        let case = in_project("testdata").join(case);
        let arguments = [&[case.to_str().unwrap()], command].concat();
        run_with("check_program", &arguments, "")
    };
    for (case, limit) in [
        ("count/size_9.in", "10s"),
        ("count/eolymp_2712/size_9.in", "5s"),
    ] {
        let outcome = check(case, &["sleep", "200"]);
        assert_failed(&outcome, "too slow", &[&format!("stopped after {limit}")]);
    }
    let like_pypy = ["sh", "-c", "sleep 11; echo 92", "mine.py"];
    assert_passed(&check("count/size_8.in", &like_pypy));
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_child_that_leaves_the_group_does_not_make_its_parent_late() {
    let script = "setsid sh -c 'while echo >&2; do sleep 0.1; done' & sleep 0.2; echo 92";
    assert_passed(&check(
        &in_project("testdata/count/size_8.in"),
        &["sh", "-c", script],
    ));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Linux")]
fn a_report_that_cannot_be_written_is_no_pass() {
    let mut command = piped(binary("check_program"));
    command
        .arg(in_project("testdata/count/size_8.in"))
        .args(["echo", "92"]);
    let outcome = finish(start(
        command.stdout(fs::File::create("/dev/full").unwrap()),
        "",
    ));
    assert!(refused(&outcome, "cannot write the report"), "{outcome:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn nothing_is_left_running_after_a_timeout_or_a_kill() {
    // Like other wrappers, `timeout` makes itself the leader of a group.
    // The first sleep gives the guard time to start.
    let script = "sleep 1; sleep 200 & echo $! > id; wait";
    for seconds in ["--seconds=3", "--seconds=1000"] {
        let folder = scratch();
        let mut command = piped(binary("check_program"));
        command
            .arg(seconds)
            .arg(in_project(NO_SISTERS))
            .current_dir(&*folder);
        let process = start(command.args(["timeout", "300", "sh", "-c", script]), "");
        let id = || fs::read_to_string(folder.join("id")).unwrap_or_default();
        wait_until("the program runs", || id().ends_with('\n'));
        if seconds == "--seconds=3" {
            let outcome = finish(process);
            assert!(outcome.status == Some(1) && outcome.stdout.contains("stopped after 3s"));
        } else {
            drop(process); // this kills it
        }
        let state = || fs::read_to_string(format!("/proc/{}/stat", id().trim()));
        wait_until("its child has ended", || {
            state().map_or(true, |state| state.contains(") Z "))
        });
    }
}
