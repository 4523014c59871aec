//! `count_fast --save`: whatever happens to a run or its folder, the total is right.

use crate::helpers::programs::{
    binary, entries, finish, in_project, piped, run_with, scratch, start, wait_until, Outcome,
};
use crate::helpers::random::Random;
use std::fs;
use std::path::Path;

/// OEIS A000170.
const TOTAL_12: &str = "14200\n";
const TOTAL_19: &str = "4968057848\n";

fn count(folder: &Path, options: &[&str], sizes: &str) -> Outcome {
    run_with(
        "count_fast",
        &[&["--save", folder.to_str().unwrap()], options].concat(),
        sizes,
    )
}

/// As `count`, under the shell's `ulimit` with these `limits`.
fn count_within(limits: &str, folder: &Path, sizes: &str) -> Outcome {
    let script = format!("trap '' XFSZ; ulimit {limits}; exec \"$0\" --threads 2 --save \"$1\"");
    let mut shell = piped("sh");
    shell
        .args(["-c", &script])
        .args([&binary("count_fast"), folder]);
    finish(start(&mut shell, sizes))
}

/// Starts a long count, and waits until it has saved some work in `folder`.
fn start_saving(folder: &Path) -> n_queens::tools::process::Process {
    let mut command = piped(binary("count_fast"));
    command.args(["--threads", "1", "--save"]).arg(folder);
    let run = start(&mut command, "22");
    wait_until("some is saved", || saved_tasks(folder) > 0);
    run
}

fn contents(folder: &Path) -> Vec<String> {
    let text = |file: &Path| String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned();
    entries(folder).iter().map(|file| text(file)).collect()
}

/// How many finished tasks the files hold, repeats included.
fn saved_tasks(folder: &Path) -> usize {
    contents(folder).concat().matches(':').count()
}

/// A sound record, made as the format's description says.
fn record(text: &str) -> String {
    let mut hash: u64 = 14695981039346656037;
    for byte in text.bytes() {
        hash = (hash ^ byte as u64).wrapping_mul(1099511628211);
    }
    format!("{text} {hash:016x}\n")
}

#[test]
fn parts_of_any_kind_add_up_and_nothing_is_counted_twice() {
    let (whole, folder) = (scratch(), scratch());
    assert_eq!(
        count(&whole, &[], "12 13 0"),
        Outcome::answer("14200\n73712\n")
    );
    for part in ["1/2", "1/2", "2/3", "5/7"] {
        let share = run_with("count_fast", &["--part", part], "12 13 0");
        assert_eq!(count(&folder, &["--part", part], "12 13 0"), share);
    }
    assert!(saved_tasks(&folder) < saved_tasks(&whole));
    assert_eq!(
        count(&folder, &[], "13 12 0"),
        Outcome::answer("73712\n14200\n")
    );
    assert_eq!(saved_tasks(&folder), saved_tasks(&whole));
}

#[test]
fn folders_may_be_written_at_once_and_copied_together() {
    let (here, there) = (scratch(), scratch());
    let runs = [
        (&here, "1/4"),
        (&here, "2/4"),
        (&here, "2/4"),
        (&there, "3/4"),
        (&there, "4/4"),
    ]
    .map(|(folder, part)| {
        start(
            piped(binary("count_fast"))
                .args(["--part", part, "--save"])
                .arg(&**folder),
            "15",
        )
    });
    assert!(runs.map(finish).iter().all(|run| run.status == Some(0)));
    fs::create_dir(here.join("copy")).unwrap();
    fs::write(here.join("notes.txt"), "no record").unwrap();
    fs::write(
        here.join("copy/all.queens"),
        contents(&there).concat().repeat(2).replace('\n', "\r\n"),
    )
    .unwrap();
    let files = entries(&here);
    assert_eq!(count(&here, &[], "15"), Outcome::answer("2279184\n"));
    assert_eq!(entries(&here), files, "nothing was left to count");
}

/// Never change these files: they stand for what users have stored.
#[test]
fn a_run_saved_in_version_1_opens_whole() {
    let folder = scratch();
    let files = entries(&in_project("tests/saved_run_v1"));
    for file in &files {
        fs::copy(file, folder.join(file.file_name().unwrap())).unwrap();
    }
    assert_eq!(count(&folder, &[], "9 10 0"), Outcome::answer("352\n724\n"));
    assert_eq!(
        entries(&folder).len(),
        files.len(),
        "nothing was left to count"
    );
    // Its tasks are still ours: each file alone, with the rest counted anew, gives the totals.
    for file in &files {
        let folder = scratch();
        fs::copy(file, folder.join("one.queens")).unwrap();
        assert_eq!(count(&folder, &[], "9 10 0"), Outcome::answer("352\n724\n"));
    }
}

#[test]
fn a_damaged_record_is_counted_again_with_a_warning() {
    let (source, mut random) = (scratch(), Random(14));
    for part in ["1/3", "2/3", "3/3"] {
        count(&source, &["--part", part], "12 11 0");
    }
    let mut sound = contents(&source);
    sound.sort();
    let sound = sound.concat().into_bytes();
    for _ in 0..200 {
        let (folder, mut bytes) = (scratch(), sound.clone());
        let at = random.within(1..=bytes.len() - 2);
        let likely = b"0123456789abcdef: \n\0\xFF";
        match random.within(1..=5) {
            1 => bytes.truncate(at),
            2 => bytes[at] ^= 1 << random.within(0..=7),
            3 => bytes[at] = likely[random.within(0..=likely.len() - 1)],
            4 => drop(bytes.drain(at..random.within(at + 1..=bytes.len()))),
            _ => bytes.swap(at, at + 1),
        }
        fs::write(folder.join("12.queens"), &bytes).unwrap();
        let outcome = count(&folder, &[], "12");
        assert_eq!((outcome.status, &*outcome.stdout), (Some(0), TOTAL_12));
        let is_sound = |line: &[u8]| {
            line.is_empty() || sound.split(|&b| b == b'\n').any(|whole| whole == line)
        };
        if !bytes.split(|&byte| byte == b'\n').all(is_sound) {
            assert!(
                outcome.stderr.starts_with("warning: ") && outcome.stderr.contains("12.queens")
            );
        }
    }
}

#[test]
fn records_that_disagree_or_name_no_task_are_not_believed() {
    let whole = scratch();
    count(&whole, &[], "12");
    let one_past_the_last = format!("n-queens 1 12 {:x}:1", saved_tasks(&whole));
    for text in [
        &one_past_the_last,
        "n-queens 1 12 0:ffff",
        "n-queens 1 12 ffffff:1",
        "n-queens 1 12 0",
        "n-queens x",
    ] {
        let folder = scratch();
        count(&folder, &[], "12");
        for name in ["0.queens", "z.queens"] {
            fs::write(folder.join(name), record(text)).unwrap();
        }
        let outcome = count(&folder, &[], "12");
        assert!(
            outcome.stdout == TOTAL_12 && outcome.stderr.starts_with("warning: "),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_later_version_is_refused_by_name() {
    let folder = scratch();
    fs::write(folder.join("new.queens"), record("n-queens 2 who knows")).unwrap();
    let outcome = count(&folder, &[], "12");
    assert_eq!((outcome.status, &*outcome.stdout), (Some(1), ""));
    assert!(outcome.stderr.contains("new.queens") && outcome.stderr.contains("version 2"));
    assert_eq!(entries(&folder).len(), 1);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_killed_run_goes_on_where_it_was() {
    let folder = scratch();
    for _ in 0..2 {
        let before = saved_tasks(&folder);
        let run = start(
            piped(binary("count_fast"))
                .args(["--threads", "1", "--save"])
                .arg(&*folder),
            "19",
        );
        wait_until("more is saved", || saved_tasks(&folder) > before);
        drop(run); // this kills it
    }
    let tasks = 231_073; // those of size 19
    assert!(saved_tasks(&folder) < tasks);
    assert_eq!(count(&folder, &[], "19").stdout, TOTAL_19);
    assert!(saved_tasks(&folder) < tasks + tasks / 10);
}

/// A tool such as rsync replaces a file by renaming a copy of it.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn saving_goes_on_after_its_file_is_replaced() {
    let (folder, elsewhere) = (scratch(), scratch());
    let run = start_saving(&folder);
    let (file, copy) = (&entries(&folder)[0], elsewhere.join("copy"));
    fs::copy(file, &copy).unwrap();
    fs::rename(copy, file).unwrap();
    let before = saved_tasks(&folder);
    wait_until("more is saved", || saved_tasks(&folder) > before);
    drop(run); // this kills it
}

#[test]
fn a_folder_that_cannot_be_made_gets_status_1() {
    let outcome = count(&in_project("Cargo.toml/run"), &[], "8");
    assert!(outcome.status == Some(1) && outcome.stderr.starts_with("error: cannot use "));
}

/// The shell limits the size of a file. Size 22 shows that the run ends early.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_failed_write_ends_the_run_and_spoils_nothing() {
    let folder = scratch();
    for (blocks, size) in [(1, "12"), (0, "22")] {
        let outcome = count_within(&format!("-f {blocks}"), &folder, size);
        assert_eq!((outcome.status, &*outcome.stdout), (Some(1), ""));
        assert!(outcome.stderr.contains("error: cannot use "), "{outcome:?}");
    }
    let outcome = count(&folder, &[], "12");
    assert!(outcome.stdout == TOTAL_12 && outcome.stderr.contains("cut or damaged"));
}

/// A small library, loaded before the system's, makes each sync fail with one `errno`.
#[test]
#[ignore = "needs gcc; .ci/run runs it"]
fn a_failed_sync_ends_the_run_unless_it_is_only_unsupported() {
    let library = scratch();
    let unsupported = ["ENOTSUP", "EINVAL", "ENOTTY", "ENOSYS"];
    for errno in unsupported.into_iter().chain(["EIO", "ENOSPC", "EDQUOT"]) {
        let source = format!(
            "#include <errno.h>\nint fdatasync(int file) {{ errno = {errno}; return -1; }}"
        );
        let mut gcc = piped("gcc");
        gcc.args(["-shared", "-fPIC", "-xc", "-", "-o", "sync.so"]);
        assert_eq!(
            finish(start(gcc.current_dir(&*library), source)),
            Outcome::answer("")
        );

        let (folder, mut command) = (scratch(), piped(binary("count_fast")));
        command
            .arg("--save")
            .arg(&*folder)
            .env("LD_PRELOAD", library.join("sync.so"));
        let outcome = finish(start(&mut command, "12"));
        if unsupported.contains(&errno) {
            assert_eq!(outcome, Outcome::answer(TOTAL_12), "{errno}");
            assert!(saved_tasks(&folder) > 0);
        } else {
            assert_eq!((outcome.status, &*outcome.stdout), (Some(1), ""), "{errno}");
            assert!(outcome.stderr.starts_with("error: cannot use "));
        }
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn files_of_macos_and_links_to_folders_are_left_alone() {
    let (folder, elsewhere) = (scratch(), scratch());
    fs::write(folder.join("._12-0.queens"), b"\0\x05\x16\x07Mac OS X").unwrap();
    fs::write(elsewhere.join("new.queens"), record("n-queens 2")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(&*elsewhere, folder.join("link")).unwrap();
    assert_eq!(count(&folder, &[], "12"), Outcome::answer(TOTAL_12));
}

/// Root could read any folder, so the run is given so few open files that a deep one fails.
#[test]
#[cfg_attr(not(unix), ignore = "needs Unix")]
fn a_folder_that_cannot_be_read_gets_a_warning() {
    let folder = scratch();
    fs::create_dir_all(folder.join("lost+found/".repeat(30))).unwrap();
    let outcome = count_within("-n 20", &folder, "12");
    let warns = outcome.stderr.starts_with("warning: ") && outcome.stderr.contains("lost+found");
    assert!(outcome.stdout == TOTAL_12 && warns, "{outcome:?}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_line_with_no_end_takes_little_memory_and_spoils_no_other() {
    use std::io::Write;
    let (whole, folder) = (scratch(), scratch());
    count(&whole, &[], "12");
    let mut file = fs::File::options()
        .create(true)
        .append(true)
        .open(folder.join("a.queens"))
        .unwrap();
    file.set_len(300 << 20).unwrap(); // zeros, which take no room on the disk
    write!(file, "\n{}", contents(&whole).concat()).unwrap();
    let outcome = count_within("-d 100000", &folder, "12");
    assert!(
        outcome.stdout == TOTAL_12 && outcome.stderr.contains("cut or damaged"),
        "{outcome:?}"
    );
    assert_eq!(entries(&folder).len(), 1, "nothing was left to count");
}

/// A record of made-up counts, so that the total shows whether it was believed.
#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_longest_record_is_read() {
    let (folder, tasks) = (scratch(), 4_056_746); // those of size 23, which has the most
    let mut text = "n-queens 1 23".to_owned();
    (0..tasks).for_each(|task| text += &format!(" {task:x}:1000000000"));
    fs::write(folder.join("a.queens"), record(&text)).unwrap();
    let totals = format!("{TOTAL_12}{}\n", tasks * 0x10_0000_0000_u64);
    assert_eq!(count(&folder, &[], "12 23 0"), Outcome::answer(&totals));
}
