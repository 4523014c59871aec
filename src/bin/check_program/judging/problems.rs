//! Each judge's rule, and how its input is read. A problem that is not listed has `Exact`.

use super::notation::Notation::{self, Grid, Json, List, ZeroOne};
use super::questions::{self as read, Reader};
use std::ffi::OsStr;
use std::path::Path;
use Naming::{From0, From1, Xy};
use Rule::{AnyOrder, AnySolution, Exact};

/// Which outputs a judge takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// The text of the `.out` file.
    Exact,
    /// For each size in turn, every solution once.
    AnyOrder(Notation),
    /// For each board, a solution with its given queens, or these words if there is none.
    AnySolution(Notation, Option<&'static str>),
}

/// How a problem names a square.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    From0,
    From1,
    Xy,
}

pub struct Problem {
    pub name: &'static str,
    pub rule: Rule,
    pub read: Reader,
    pub naming: Naming,
}

#[rustfmt::skip]
const PROBLEMS: &[Problem] = &[
    row("print_all",                 AnyOrder(Grid),                             read::sizes_to_list,   From1),
    row("leetcode_51",               AnyOrder(Json),                             read::size_to_list,    From1),
    row("atcoder_arc001_c",          AnySolution(Grid, Some("No Answer")),       read::given_grid,      From1),
    row("codewars_n_queens",         AnySolution(Grid, Some("None")),            read::given_queen,     From0),
    row("eolymp_2764",               AnySolution(List, None),                    read::empty_board,     From1),
    row("hackerearth_n_queens",      AnySolution(ZeroOne, Some("Not possible")), read::empty_board,     From1),
    row("spoj_nqueen",               AnySolution(List, None),                    read::given_lists,     From1),
    row("aizu_alds1_13_a",           Exact,                                      read::given_squares,   From0),
    row("jutge_p38211",              Exact,                                      read::empty_board,     From1),
    row("kth_eight_queens",          Exact,                                      read::t_queries,       From1),
    row("nowcoder_kth_eight_queens", Exact,                                      read::queries,         From1),
    row("count",                     Exact,                                      read::sizes_to_count,  From1),
    row("count_fast",                Exact,                                      read::sizes_to_count,  From1),
    row("leetcode_52",               Exact,                                      read::size_to_count,   From1),
    row("luogu_p1219",               Exact,                                      read::size_to_count,   From1),
    row("nowcoder_nc39",             Exact,                                      read::size_to_count,   From1),
    row("cses_1624",                 Exact,                                      read::blocked_grid,    From1),
    row("luogu_p1562",               Exact,                                      read::blocked_size,    From1),
    row("kattis_holey_queens",       Exact,                                      read::holey_boards,    From0),
    row("kattis_8queens",            Exact,                                      read::grid_to_check,   From1),
    row("kattis_queens",             Exact,                                      read::squares_to_check, Xy),
    row("pat_1128",                  Exact,                                      read::lists_to_check,  From1),
];

const UNKNOWN: Problem = row("", Exact, |_| Ok(Vec::new()), From1);

const fn row(name: &'static str, rule: Rule, read: Reader, naming: Naming) -> Problem {
    Problem {
        name,
        rule,
        read,
        naming,
    }
}

/// The problem that `folder` is named after, and the folder's name from there on.
/// A subfolder, such as `count/hdu_2553`, may hold another judge's format.
/// So its text is compared exactly, unless it is `extra`.
pub fn problem_of(folder: &Path) -> (&'static Problem, String) {
    let folder = Path::new(".").join(folder);
    let folder = folder.canonicalize().unwrap_or(folder); // `.` has a name too
    let mut names = folder.iter().rev().map(OsStr::to_string_lossy);
    let (own, parent) = (
        names.next().unwrap_or_default(),
        names.next().unwrap_or_default(),
    );
    let named = |name: &str| PROBLEMS.iter().find(|problem| name == problem.name);
    match (named(&own), named(&parent)) {
        (Some(problem), _) => (problem, own.into()),
        (_, Some(problem)) if own == "extra" || problem.rule == Exact => {
            (problem, format!("{parent}/{own}"))
        }
        _ => (&UNKNOWN, String::new()),
    }
}

/// The two problems whose judge calls a method of `Solution`.
#[derive(Clone, Copy)]
pub enum LeetCode {
    List,
    Count,
}

impl LeetCode {
    pub fn of(problem: &Problem) -> Option<LeetCode> {
        let number = problem.name.strip_prefix("leetcode_")?;
        [LeetCode::List, LeetCode::Count]
            .into_iter()
            .find(|it| it.number() == number)
    }

    pub fn number(self) -> &'static str {
        match self {
            LeetCode::List => "51",
            LeetCode::Count => "52",
        }
    }
}
