//! The text of `--help`. What it says of each folder is made from that folder's row.

use crate::judging::notation::Notation;
use crate::judging::rules::{Blanks, Folder, Rule, FOLDERS, UNKNOWN};

const TEXT: &str = "\
Runs your program on each NAME.in of a folder, smallest first, and compares with NAME.out.

    check_program FOLDER SOURCE                 a .cpp, .cc, .c, .py, .java or .rs file
    check_program FOLDER/NAME.in SOURCE         only that case
    check_program FOLDER COMMAND [ARGUMENTS]    anything else, such as ./a.out or node mine.js
    cargo run -q --bin check_program testdata/print_all mine.cpp

Options: --seconds N (the limit for one case; before COMMAND, or after SOURCE), --help, --version.
Status:  0 if all cases pass, 1 at the first failure, 2 if nothing could be built, checked or
         reported. A failure's first line ends with: wrong answer, wrong blanks, too slow, or crashed.

A source file is built in a temporary folder, with your own compiler. A build may take 60 seconds.
As on a judge, it is optimised, C, C++ and Java get ONLINE_JUDGE, Rust gets no overflow checks, and
the stack has 256 MB (64 in Java) where the system allows it. C++ gets the newest standard that
takes the file, from 23 down to 11, and Rust edition 2021, or else 2024. Headers, Python modules
and Java classes beside the file are found. A Rust file gets no crates, such as AtCoder's proconio.
Memory is not checked.

C and C++ also get a second, checked build, which finds an index outside an array. It may take ten
times the limit (30 s at least), and a memory leak is no failure. If a check could not be made, the
line that starts with Passed says so. On Windows, taskkill ends a late program with its children;
a child that outlives the program runs on.

In leetcode_51 and leetcode_52, give your Solution as you typed it there, in any of the languages.
Of a file from an editor plug-in, only the lines between its marks are used. A driver calls it once
for each case, and the limit is for that call. Then some cases run again after calls with other
sizes, each on a new object. As on LeetCode, these fail too: a path with no return in C++, a call
before its declaration in C, new[] freed with delete, an array of length 0, and a left shift of a
negative number or into the sign bit (C++20 and later allow those). A whole program that reads n
works too, without those rules. To build a Solution yourself, see the top of tests/drivers/*.
For another judge's function, as at NC39 and Codewars, write a main that prints as our program does.

NAME.ans may stand for NAME.out. The files may be in UTF-8, or in UTF-16 with its mark, and the
program gets its input as a file in UTF-8. Subfolders and hidden files are left out.";

pub fn usage() -> String {
    let mut text = format!(
        "{TEXT}

A case has {} seconds, and the output must be the text of NAME.out. Any line ends will do. Blanks at
a line's end, and empty lines at the output's end, pass with a note. But a folder with one of these
names, and a folder named extra in it, has the rules below. Where many outputs are right, NAME.out
must be one of them.",
        UNKNOWN.seconds.usual
    );
    for folder in FOLDERS {
        let mut name = folder.name;
        for rule in own_rules(folder) {
            text += &format!("\n    {name:22}{rule}");
            name = "";
        }
    }
    text
}

fn own_rules(folder: &Folder) -> Vec<String> {
    let outputs = match folder.rule {
        Rule::Exact => None,
        Rule::AnyOrder(Notation::Json) => {
            Some("the boards in any order, as a list of lists in JSON or as Python prints it")
        }
        Rule::AnyOrder(_) => Some("the boards of one size may come in any order"),
        Rule::AnySolution(..) => Some("any solution, with the given queens if there are some"),
    };
    let blanks = match folder.blanks {
        Blanks::Any => None,
        Blanks::NoneAtLineEnds => Some("a blank at a line's end fails"),
        Blanks::NoneAtAll => {
            Some("a blank at a line's end fails, and so does a missing or extra last line end")
        }
    };
    let mut rules = Vec::from_iter(outputs.into_iter().chain(blanks).map(String::from));
    let seconds = folder.seconds;
    if seconds != UNKNOWN.seconds {
        let (usual, java, python) = (seconds.usual, seconds.java, seconds.python);
        let limits = format!("{usual} seconds, or {java} in Java and {python} in Python");
        rules.push(limits);
    }
    rules
}
