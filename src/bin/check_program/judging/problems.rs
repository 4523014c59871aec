//! Each judge's rule, and how its input is read.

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

/// The problem that `folder` is named after. A subfolder, such as `count/hdu_2553`, may hold
/// another judge's format. So its text is compared exactly, unless it is `extra`.
pub fn problem_of(folder: &Path) -> &'static Problem {
    let folder = folder.canonicalize().unwrap_or(folder.into()); // `.` has a name too
    let mut names = folder.iter().rev().filter(|&name| name != "extra");
    let named = |name: &OsStr| PROBLEMS.iter().find(|problem| name == problem.name);
    let own = names.next().and_then(named);
    let parents = names.next().and_then(named);
    own.or(parents.filter(|problem| problem.rule == Exact))
        .unwrap_or(&UNKNOWN)
}
