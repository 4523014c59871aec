//! Each folder's rules, in one row. A folder that is not listed has those of `UNKNOWN`.
//!
//! If a new problem's judge takes more than one output, see the top of `tests/helpers/any_solution.rs`.

use super::notation::Notation::{self, Grid, Json, List, ZeroOne};
use super::questions::{self as read, Reader};
use std::path::Path;
use Blanks::{NoneAtAll, NoneAtLineEnds};
use Family::{Boards, Completions, Counts, Kth, Sizes};
use Naming::{From0, Xy};
use Rule::{AnyOrder, AnySolution, Exact};

#[derive(Clone, Copy)]
pub struct Folder {
    /// As in `testdata`, such as `count/hdu_2553`.
    pub name: &'static str,
    pub read: Reader,
    pub rule: Rule,
    pub blanks: Blanks,
    pub seconds: Seconds,
    pub naming: Naming,
    pub leetcode: Option<LeetCode>,
    pub families: &'static [Family],
}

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

/// Which loose blanks every judge of a folder is known to refuse.
#[derive(Clone, Copy)]
pub enum Blanks {
    Any,
    NoneAtLineEnds,
    /// Nor may the last line end be missing, or have another after it.
    NoneAtAll,
}

/// The time for one case.
#[derive(Clone, Copy, PartialEq)]
pub struct Seconds {
    pub usual: u64,
    pub java: u64,
    pub python: u64,
}

/// How a problem names a square.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    From0,
    From1,
    Xy,
}

/// The two problems whose judge calls a method of `Solution`.
#[derive(Clone, Copy, PartialEq)]
pub enum LeetCode {
    List,
    Count,
}

/// The folders of a family are sisters: they ask much the same, in other formats.
#[derive(PartialEq)]
pub enum Family {
    Counts,
    Sizes,
    Boards,
    Kth,
    Completions,
}

#[rustfmt::skip]
pub const UNKNOWN: Folder = Folder {
    name: "", read: |_| Ok(Vec::new()), rule: Exact, blanks: Blanks::Any,
    seconds: Seconds { usual: 5, java: 5, python: 5 },
    naming: Naming::From1, leetcode: None, families: &[],
};

#[rustfmt::skip]
const BAEKJOON: Seconds = Seconds { usual: 10, java: 21, python: 32 };

#[rustfmt::skip]
pub const FOLDERS: &[Folder] = &[
    Folder { name: "count", read: read::sizes_to_count, seconds: BAEKJOON, families: &[Counts, Sizes], ..UNKNOWN },
    Folder { name: "count/eolymp_2712", read: read::sizes_to_count, families: &[Counts], ..UNKNOWN },
    Folder { name: "count/hdu_2553", read: read::sizes_to_count, blanks: NoneAtAll, families: &[Counts], ..UNKNOWN },
    Folder { name: "count/scau_18124", read: read::sizes_to_count, families: &[Counts], ..UNKNOWN },
    Folder { name: "count_fast", read: read::sizes_to_count, ..UNKNOWN },
    Folder { name: "luogu_p1219", read: read::size_to_count, families: &[Counts], ..UNKNOWN },
    Folder { name: "nowcoder_nc39", read: read::size_to_count, ..UNKNOWN },
    Folder { name: "print_all", read: read::sizes_to_list, rule: AnyOrder(Grid), blanks: NoneAtLineEnds, families: &[Sizes, Boards], ..UNKNOWN },
    Folder { name: "jutge_p38211", read: read::empty_board, blanks: NoneAtAll, families: &[Boards], ..UNKNOWN },
    Folder { name: "hackerearth_n_queens", read: read::empty_board, rule: AnySolution(ZeroOne, Some("Not possible")), families: &[Boards], ..UNKNOWN },
    Folder { name: "eolymp_2764", read: read::empty_board, rule: AnySolution(List, None), families: &[Boards], ..UNKNOWN },
    Folder { name: "kth_eight_queens", read: read::t_queries, families: &[Kth], ..UNKNOWN },
    Folder { name: "nowcoder_kth_eight_queens", read: read::queries, families: &[Kth], ..UNKNOWN },
    Folder { name: "leetcode_51", read: read::size_to_list, rule: AnyOrder(Json), leetcode: Some(LeetCode::List), ..UNKNOWN },
    Folder { name: "leetcode_52", read: read::size_to_count, leetcode: Some(LeetCode::Count), ..UNKNOWN },
    Folder { name: "aizu_alds1_13_a", read: read::given_squares, naming: From0, families: &[Completions], ..UNKNOWN },
    Folder { name: "atcoder_arc001_c", read: read::given_grid, rule: AnySolution(Grid, Some("No Answer")), families: &[Completions], ..UNKNOWN },
    Folder { name: "codewars_n_queens", read: read::given_queen, rule: AnySolution(Grid, Some("None")), blanks: NoneAtAll, naming: From0, ..UNKNOWN },
    Folder { name: "spoj_nqueen", read: read::given_lists, rule: AnySolution(List, None), ..UNKNOWN },
    Folder { name: "cses_1624", read: read::blocked_grid, ..UNKNOWN },
    Folder { name: "luogu_p1562", read: read::blocked_size, ..UNKNOWN },
    Folder { name: "kattis_holey_queens", read: read::holey_boards, naming: From0, ..UNKNOWN },
    Folder { name: "kattis_8queens", read: read::grid_to_check, ..UNKNOWN },
    Folder { name: "kattis_queens", read: read::squares_to_check, naming: Xy, ..UNKNOWN },
    Folder { name: "pat_1128", read: read::lists_to_check, blanks: NoneAtLineEnds, ..UNKNOWN },
];

impl Folder {
    /// The row of the folder at `path`. A subfolder that has none may hold another judge's
    /// format. So its text is compared exactly, unless it is `extra`.
    pub fn at(path: &Path) -> Folder {
        let path = Path::new(".").join(path);
        let path = path.canonicalize().unwrap_or(path); // `.` has a name too
        let row = |path: &Path| FOLDERS.iter().find(|row| path.ends_with(row.name));
        match (row(&path), path.parent().and_then(row)) {
            (Some(&own), _) => own,
            (_, Some(&parent)) if path.ends_with("extra") => Folder {
                families: &[],
                ..parent
            },
            (_, Some(&parent)) if parent.rule == Exact => Folder {
                blanks: UNKNOWN.blanks,
                seconds: UNKNOWN.seconds,
                families: &[],
                ..parent
            },
            _ => UNKNOWN,
        }
    }

    pub fn is_known(&self) -> bool {
        !self.name.is_empty()
    }

    pub fn sisters(&self) -> impl Iterator<Item = &'static Folder> + '_ {
        let is_kin = |other: &Folder| other.families.iter().any(|it| self.families.contains(it));
        let others = FOLDERS.iter().filter(|other| other.name != self.name);
        others.filter(move |other| is_kin(other))
    }
}

impl LeetCode {
    pub fn number(self) -> &'static str {
        match self {
            LeetCode::List => "51",
            LeetCode::Count => "52",
        }
    }
}
