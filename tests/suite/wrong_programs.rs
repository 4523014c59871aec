//! The golden cases are tested too: each ordinary slip must fail a case directly in a folder,
//! unless it is right on all that the judge can give. `testdata.rs` sees to arrays that are too small.

use crate::helpers::any_solution::{accepts, completes};
use crate::helpers::formats::Format;
use crate::helpers::naive::{solutions, Solver};
use crate::helpers::programs::in_project;
use crate::helpers::slips::Line::{self, Column, Falling, Rising, Row};
use crate::helpers::slips::{Slip, When, EDGES};
use n_queens::tools::cases::{cases, CaseFiles};
use std::collections::BTreeMap;
use Family::*;

/// The slips that a kind of problem invites.
#[derive(Clone, Copy)]
enum Family {
    /// It fills the rows one by one.
    Search,
    /// It checks a board whose queens can share these lines.
    Check(&'static [Line]),
    Given,
    /// The given queens can attack each other.
    Clashing,
    Blocks,
    Also(&'static [Slip]),
}

struct Folder {
    path: &'static str,
    families: &'static [Family],
    /// All that the judge can give. It is listed only where some slip is right on all of it.
    every_input: fn() -> Vec<String>,
}

const IN_ORDER: Family = Also(&[Slip::Descends]);
const T_FIRST: Family = Also(&[Slip::TakesTForASize]);
const MANY_SIZES: Family = Also(&[Slip::ReadsOneSize]);
const MANY_COUNTS: Family = Also(&[Slip::KeepsCount]);
const MANY_BOARDS: Family = Also(&[Slip::KeepsCount, Slip::KeepsQueens]);
const ALL_LINES: &[Line] = &[Row, Column, Rising, Falling];

#[rustfmt::skip]
const FOLDERS: &[Folder] = &[
    folder("print_all",                 &[Search]),
    folder("print_all/extra",           &[T_FIRST, MANY_SIZES]),
    folder("kth_eight_queens",          &[Search, IN_ORDER, MANY_BOARDS]),
    folder("count",                     &[Search]),
    folder("count/extra",               &[T_FIRST, MANY_SIZES]),
    folder("count/eolymp_2712",         &[Search]),
    folder("count/hdu_2553",            &[Search, MANY_SIZES, MANY_COUNTS, Also(&[Slip::ForgetsAnswers])]),
    folder("count/scau_18124",          &[Search, T_FIRST, MANY_SIZES, MANY_COUNTS]),
    folder("count_fast",                &[Search, MANY_COUNTS]),
    folder("leetcode_51",               &[Search]),
    folder("leetcode_52",               &[Search]),
    folder("nowcoder_kth_eight_queens", &[Search, IN_ORDER, MANY_BOARDS]),
    folder("nowcoder_nc39",             &[Search]),
    folder("luogu_p1219",               &[Search, IN_ORDER]),
    folder("luogu_p1562",               &[Search, Blocks]),
    folder("cses_1624",                 &[Search, Blocks]),
    folder("kattis_holey_queens",       &[Search, Blocks, MANY_COUNTS, Also(&[Slip::KeepsBlocks])]),
    folder("jutge_p38211",              &[Search, IN_ORDER]),
    folder("hackerearth_n_queens",      &[Search]),
    folder("eolymp_2764",               &[Search]).out_of(every_size_within_reach),
    folder("aizu_alds1_13_a",           &[Search, Given]).out_of(every_aizu_input),
    folder("atcoder_arc001_c",          &[Search, Given, Clashing]),
    folder("spoj_nqueen",               &[Search, Given, MANY_BOARDS]),
    folder("codewars_n_queens",         &[Search, Given]),
    folder("kattis_8queens",            &[Check(ALL_LINES), Also(&[Slip::MissesTooFewQueens])]),
    folder("kattis_queens",             &[Check(ALL_LINES), Also(&[Slip::MissesSameSquare])]),
    folder("pat_1128",                  &[Check(&[Row, Rising, Falling]), Also(&[Slip::KeepsQueens, Slip::KeepsVerdict])]),
];

const fn folder(path: &'static str, families: &'static [Family]) -> Folder {
    Folder {
        path,
        families,
        every_input: Vec::new,
    }
}

impl Family {
    fn slips(self) -> Vec<Slip> {
        const SEARCHED: &[Line] = &[Column, Rising, Falling];
        let too_strict = vec![Slip::JoinsDiagonals, Slip::WrapsDiagonals];
        match self {
            Search => [each_miss(Slip::Misses, SEARCHED), too_strict].concat(),
            Check(lines) => [each_miss(Slip::Misses, lines), too_strict].concat(),
            Given => {
                let mut slips = each_miss(Slip::MissesFromGiven, SEARCHED);
                for when in [When::Upwards, When::Downwards] {
                    slips.extend(
                        SEARCHED
                            .iter()
                            .map(|&line| Slip::MissesFromGiven(line, when)),
                    );
                }
                slips.push(Slip::SwapsRowAndColumn);
                slips
            }
            Clashing => {
                let unchecked = |&line: &Line| Slip::MissesFromGiven(line, When::TargetIsGiven);
                let mut slips = each_miss(Slip::MissesFromGiven, &[Row]);
                slips.extend(SEARCHED.iter().map(unchecked));
                slips
            }
            Blocks => {
                let mut slips = EDGES.map(Slip::IgnoresBlocksAlong).to_vec();
                slips.push(Slip::LetsBlocksStopAttacks);
                slips
            }
            Also(slips) => slips.to_vec(),
        }
    }
}

/// Each way to miss an attack along one of these `lines`.
fn each_miss(slip: fn(Line, When) -> Slip, lines: &[Line]) -> Vec<Slip> {
    use When::*;
    let mut slips = Vec::new();
    for &line in lines {
        let mut times = vec![Always, Neighbours, NotNeighbours, FullLength];
        times.extend(EDGES.map(On));
        if line == Rising || line == Falling {
            times.extend([OtherDiagonalHasLeft, OtherDiagonalHasLeftBackwards]);
        }
        slips.extend(times.into_iter().map(|when| slip(line, when)));
    }
    slips
}

impl Folder {
    const fn out_of(self, every_input: fn() -> Vec<String>) -> Folder {
        Folder {
            every_input,
            ..self
        }
    }

    fn format(&self) -> &'static Format {
        Format::of(self.path.split('/').next().unwrap())
    }

    fn slips(&self) -> Vec<Slip> {
        self.families
            .iter()
            .flat_map(|family| family.slips())
            .collect()
    }

    /// The slips that pass every case.
    fn uncaught(&self) -> Vec<Slip> {
        let cases = cases(&in_project("testdata").join(self.path)).unwrap();
        let mut slips = self.slips();
        slips.retain(|&slip| {
            let fails = |case: &CaseFiles| self.fails(slip, text(&case.input), &case.expected);
            !cases.iter().any(fails)
        });
        slips
    }

    fn fails(&self, slip: Slip, input: &str, expected: &str) -> bool {
        let (format, mut solver) = (self.format(), Solver::with(slip));
        let found = (format.answer)(input, &mut solver);
        if solver.is_late() {
            return true;
        }
        let passes = |found: &str| judge_takes(format.problem, input, expected, found);
        // The slip must be the cause: without it, the same solver passes.
        !solver.has_given_up && !passes(&found) && passes(&format.right_answer(input))
    }
}

fn text(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap()
}

/// As `accepts`, but two more judges take any solution where our binaries promise the first.
fn judge_takes(problem: &str, input: &str, expected: &str, found: &str) -> bool {
    let columns = |grid: &str, queen: char| {
        Vec::from_iter(grid.lines().map(|row| row.replace(' ', "").find(queen)))
    };
    let (given, queen) = match problem {
        "atcoder_arc001_c" if expected != "No Answer\n" => (columns(input, 'Q'), 'Q'),
        "hackerearth_n_queens" if expected != "Not possible\n" => {
            (vec![None; expected.lines().count()], '1')
        }
        _ => return accepts(problem, input, expected, found),
    };
    completes(
        &given,
        &Vec::from_iter(columns(found, queen).into_iter().flatten()),
    )
}

/// The judge goes on to 200, where a search of this kind would never end.
fn every_size_within_reach() -> Vec<String> {
    (4..=15).map(|size| size.to_string()).collect()
}

/// Each set of queens that is part of exactly one solution.
fn every_aizu_input() -> Vec<String> {
    let mut completions: BTreeMap<String, usize> = BTreeMap::new();
    for columns in solutions(8, &|_, _| true) {
        for subset in 0..1_u32 << 8 {
            let mut input = format!("{}\n", subset.count_ones());
            for row in (0..8).filter(|row| subset >> row & 1 == 1) {
                input += &format!("{row} {}\n", columns[row]);
            }
            *completions.entry(input).or_default() += 1;
        }
    }
    completions.retain(|_, &mut count| count == 1);
    completions.into_keys().collect()
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn every_folder_catches_every_slip_that_its_judge_could() {
    let mut missed = Vec::new();
    for folder in FOLDERS {
        let inputs = (folder.every_input)();
        for slip in folder.uncaught() {
            let is_wrong =
                |input: &String| folder.fails(slip, input, &folder.format().right_answer(input));
            if inputs.is_empty() || inputs.iter().any(is_wrong) {
                missed.push(format!("{}: no case catches {slip:?}", folder.path));
            }
        }
    }
    assert!(missed.is_empty(), "\n{}\n", missed.join("\n"));
}
