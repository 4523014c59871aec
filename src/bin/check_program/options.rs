//! The command line.

use crate::building::languages::Language;
use crate::building::CommandWords;
use n_queens::tools::command_line::CommandLine;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub const USAGE: &str = "\
Runs your program on each NAME.in of a folder, smallest first, and compares with NAME.out.

    check_program FOLDER SOURCE                 a .cpp, .cc, .c, .py, .java or .rs file
    check_program FOLDER/NAME.in SOURCE         only that case
    check_program FOLDER COMMAND [ARGUMENTS]    anything else, such as ./a.out or node mine.js
    cargo run -q --bin check_program testdata/print_all mine.cpp

Options: --seconds N (the limit for one case; before COMMAND, or after SOURCE), --help, --version.
Status:  0 if all cases pass, 1 at the first failure, 2 if nothing could be built, checked or
         reported. A failure's first line ends with: wrong answer, wrong blanks, too slow, or crashed.

A source file is built in a temporary folder, with your own compiler. A build may take 60 seconds.
It is optimised, as on a judge. C and C++ (C++20) get ONLINE_JUDGE, and Rust gets overflow checks.
C and C++ also get a second, checked build, which finds an index outside an array. Its time is
not judged, and a memory leak is no failure. A script that starts with #!/ is run as a command.

A case has 5 seconds. In the folder count it has 10, or 20 in Java and 30 in Python. On Windows,
taskkill ends a late program with its children; a child that outlives the program runs on.

In leetcode_51 and leetcode_52, give your Solution as you typed it there, in C++, Python, Java or
Rust. A driver calls it with other sizes first, and then twice with n, each time on a new object.
A whole program that reads n works too. To build it yourself, see the top of tests/drivers/*.
For another judge's function, write a main that prints as our program of that name does.

The folder's name chooses the judge's rule. A folder named extra has its parent's.
    print_all         the boards of one size may come in any order
    leetcode_51       the same, as a list of lists in JSON or as Python prints it
    atcoder_arc001_c, codewars_n_queens, eolymp_2764, hackerearth_n_queens, spoj_nqueen
                      any solution that keeps the given queens
    any other name    the same text as NAME.out
Under the first three rules, a NAME.out that is no right answer is refused.

Any line ends will do. A blank at a line's end fails in print_all, pat_1128 and count/hdu_2553.
In codewars_n_queens and jutge_p38211, so does a missing or extra line end after the last line.
Elsewhere these pass with a note. NAME.ans may stand for NAME.out. The files may be in UTF-8, or
in UTF-16 with its mark, and the program gets UTF-8. Subfolders and hidden files are left out.";

pub struct Options {
    /// A folder, or one `.in` file.
    pub cases: PathBuf,
    pub program: CommandWords,
    pub limit: Option<Duration>,
}

impl Options {
    pub fn read(line: &mut CommandLine) -> Options {
        let (mut limit, mut words) = (None, Vec::new());
        while let Some(word) = line.word() {
            if word == "--seconds" {
                limit = Some(line.value("a number above 0", seconds));
            } else if word.to_string_lossy().starts_with('-') {
                line.refuse(&format!("found {word:?}, expected a folder or a program"));
            } else {
                words.push(word);
            }
            // What follows a command is its own. A source file has no arguments.
            if let [_, name] = &words[..] {
                if Language::of(name.as_ref()).is_none() || !line.is_next("--seconds") {
                    words.extend(line.by_ref());
                }
            }
        }
        if words.len() < 2 {
            line.refuse("found too little, expected a folder and a source file or command");
        }
        Options {
            cases: words.remove(0).into(),
            program: words,
            limit,
        }
    }
}

fn seconds(value: &OsString) -> Option<Duration> {
    let limit = Duration::try_from_secs_f64(value.to_str()?.parse().ok()?);
    limit.ok().filter(|limit| !limit.is_zero())
}
