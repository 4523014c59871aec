//! Each folder of cases holds what its judge could give: up to its limits, and not past them.

use crate::helpers::formats::{Format, FORMATS};
use crate::helpers::golden_cases::{as_typed, folders_from};
use crate::helpers::naive::Solver;
use crate::helpers::programs::in_project;
use n_queens::tools::cases::{cases, CaseFiles};
use std::collections::BTreeSet;
use std::fs;
use std::ops::RangeInclusive;

/// How many boards one input may ask about.
enum Boards {
    /// One, and every size has a case.
    OneOfEachSize,
    One,
    /// Some input has the most.
    Within(RangeInclusive<usize>),
    Any,
}
use Boards::*;

/// A folder, its judge's sizes, and its boards.
#[rustfmt::skip]
const JUDGES: &[(&str, RangeInclusive<usize>, Boards)] = &[
    ("print_all",                 1..=9,    OneOfEachSize),
    ("kth_eight_queens",          8..=8,    Any),
    ("count",                     1..=14,   OneOfEachSize),
    ("count/eolymp_2712",         1..=12,   OneOfEachSize),
    ("count/hdu_2553",            1..=10,   Any),
    ("count/scau_18124",          1..=13,   Within(1..=13)),
    ("leetcode_51",               1..=9,    OneOfEachSize),
    ("leetcode_52",               1..=9,    OneOfEachSize),
    ("nowcoder_kth_eight_queens", 8..=8,    Any),
    ("nowcoder_nc39",             1..=9,    OneOfEachSize),
    ("luogu_p1219",               6..=13,   OneOfEachSize),
    ("luogu_p1562",               1..=14,   One),
    ("cses_1624",                 8..=8,    One),
    ("kattis_holey_queens",       3..=12,   Within(1..=1000)),
    ("jutge_p38211",              1..=20,   OneOfEachSize), // it states no limit, and shows 20
    ("hackerearth_n_queens",      1..=10,   OneOfEachSize),
    ("eolymp_2764",               4..=200,  One),
    ("aizu_alds1_13_a",           8..=8,    One),
    ("atcoder_arc001_c",          8..=8,    One),
    ("spoj_nqueen",               1..=50,   Any),
    ("codewars_n_queens",         1..=1000, One),
    ("kattis_8queens",            8..=8,    One),
    ("kattis_queens",             1..=5000, One),
    ("pat_1128",                  4..=1000, Within(2..=200)),
];

fn cases_in(folder: &str) -> Vec<CaseFiles> {
    cases(&in_project("testdata").join(folder)).unwrap()
}

fn sizes_asked(folder: &str, case: &CaseFiles) -> Vec<usize> {
    let mut solver = Solver::listening();
    let format = Format::of(folder.split('/').next().unwrap());
    (format.answer)(&String::from_utf8_lossy(&case.input), &mut solver);
    solver.sizes_asked
}

#[test]
fn every_folder_reaches_its_judges_limits_and_does_not_pass_them() {
    for (folder, sizes, boards) in JUDGES {
        let (mut seen, mut most) = (BTreeSet::new(), 0);
        for case in cases_in(folder) {
            let asked = sizes_asked(folder, &case);
            let has_few = match boards {
                OneOfEachSize | One => asked.len() == 1,
                Within(range) => range.contains(&asked.len()),
                Any => !asked.is_empty(),
            };
            assert!(
                has_few && asked.iter().all(|size| sizes.contains(size)),
                "the judge could not give {:?}: move it to the problem's folder `extra`",
                case.path
            );
            most = most.max(asked.len());
            seen.extend(asked);
        }
        let wanted = match boards {
            OneOfEachSize => Vec::from_iter(sizes.clone()),
            _ => vec![*sizes.start(), *sizes.end()],
        };
        for size in wanted {
            assert!(seen.contains(&size), "{folder} lacks size {size}");
        }
        if let Within(range) = boards {
            assert_eq!(most, *range.end(), "the most boards in {folder}");
        }
    }
}

#[test]
fn every_folder_of_a_judge_has_its_limits_listed() {
    for format in FORMATS.iter().filter(|it| it.problem != "count_fast") {
        for folder in folders_from(&in_project("testdata").join(format.problem)) {
            let folder = as_typed(&folder).replace("testdata/", "");
            let is_listed = JUDGES.iter().any(|judge| judge.0 == folder);
            assert!(
                is_listed || folder.ends_with("/extra"),
                "add {folder} to JUDGES"
            );
        }
    }
}

#[test]
fn the_folders_of_sizes_each_hold_one_form() {
    let is_one = |input: &[usize]| input.len() == 1;
    let has_t = |input: &[usize]| input[0] == input.len() - 1 && !input.contains(&0);
    assert_form("print_all", is_one);
    assert_form("count", is_one);
    assert_form("count/eolymp_2712", is_one);
    assert_form("kth_eight_queens", has_t);
    assert_form("count/scau_18124", has_t);
    assert_form("count/hdu_2553", |input| input.ends_with(&[0]));
}

fn assert_form(folder: &str, is_in_its_format: fn(&[usize]) -> bool) {
    for case in cases_in(folder) {
        let text = String::from_utf8_lossy(&case.input);
        let numbers: Result<Vec<usize>, _> = text.split_whitespace().map(str::parse).collect();
        assert!(
            numbers.is_ok_and(|numbers| is_in_its_format(&numbers)),
            "the judge could not give {:?}: move it to the problem's folder `extra`",
            case.path
        );
    }
}

#[test]
fn all_the_cases_take_under_3_mb() {
    let folders = folders_from(&in_project("testdata"));
    let files = folders
        .iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    let sizes = files.map(|file| file.unwrap().metadata().unwrap());
    let bytes: u64 = sizes.filter(|it| it.is_file()).map(|it| it.len()).sum();
    assert!(bytes < 3_000_000, "{bytes} bytes");
}
