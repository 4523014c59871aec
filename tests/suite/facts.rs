//! Some facts stand in several places: a source, its header, the README, and `check_program`.
//! These tests hold the copies together.

use crate::helpers::formats::FORMATS;
use crate::helpers::programs::{binary, header_of, in_project, problems, run, run_with, scratch};
use std::fs;

fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

/// The lines of `text`, without their indentation.
fn unindented(text: &str) -> String {
    let lines = text.trim().lines().map(str::trim);
    Vec::from_iter(lines).join("\n")
}

/// In a quotation, a line `// ...` stands for some lines that are left out.
#[test]
fn the_lessons_code_is_quoted_from_the_sources() {
    let readme = read("README.md");
    let lesson = readme
        .split("\n## ")
        .find(|part| part.starts_with("The lesson"));
    let blocks = Vec::from_iter(lesson.unwrap().split("```rust\n").skip(1));
    let sources = ["src/bin/trace_search.rs", "src/common.rs"];
    assert_eq!(blocks.len(), sources.len());
    for (block, path) in blocks.iter().zip(sources) {
        let source = unindented(&read(path));
        let mut rest = source.as_str();
        let (code, _) = block.split_once("```").unwrap();
        for piece in code.split("// ...").map(unindented) {
            let found = rest.split_once(&format!("\n{piece}\n"));
            rest = found.unwrap_or_else(|| panic!("{path} lacks:\n{piece}")).1;
        }
    }
}

/// The number in "expected a number from 1 to 18", in the error for a huge number.
fn limit_in(error: &str) -> Option<usize> {
    let (_, range) = error.split_once("expected a number from ")?;
    range.split(' ').nth(2)?.parse().ok()
}

const HUGE: &str = "999999999";

/// The limit on a problem's size, or on its k, as the program itself gives it.
fn limit_of(problem: &str) -> Option<usize> {
    let inputs = [HUGE.to_owned(), format!("1 {HUGE}")];
    let errors = inputs.iter().map(|input| run(problem, input).stderr);
    let mut limits = errors.filter_map(|error| limit_in(&error));
    limits.find(|&limit| limit <= 1_000_000) // a larger one is that of T
}

#[test]
fn a_program_its_header_and_the_readme_give_one_limit() {
    let readme = read("README.md");
    let (_, table) = readme.split_once("| Our limit |").unwrap();
    for format in FORMATS.iter().filter(|it| it.problem != "count_fast") {
        let problem = format.problem;
        let row = table
            .lines()
            .find(|row| row.starts_with(&format!("| `{problem}` |")));
        let row = row.unwrap_or_else(|| panic!("the README's table lacks {problem}"));
        let stated = row.split('|').nth(3).unwrap().trim().replace(',', "");
        let limit = limit_of(problem).unwrap_or(8); // a grid has 8 rows
        let fits =
            stated.ends_with(&format!("≤ {limit}")) || stated == format!("{limit} × {limit}");
        assert!(
            fits,
            "{problem} stops at {limit}, and the README says {stated}"
        );

        let next = (limit + 1).to_string();
        let errors = run(problem, &next).stderr + &run(problem, format!("1 {next}")).stderr;
        let names_the_limit = |error: &str| {
            limit_in(error) == Some(limit) || error.contains(&format!("a row of {limit} marks"))
        };
        let mut refusals = errors
            .lines()
            .filter(|it| it.contains(&format!("{next:?}")));
        assert!(refusals.any(names_the_limit), "{problem}: {errors}");

        let header = header_of(problem).join("\n").replace(',', "");
        assert!(header.contains("\nExample: "), "{problem} has no example");
        let (_, limits) = header.split_once("\nLimits:").unwrap();
        let mut numbers = limits.split(|c: char| !c.is_ascii_digit());
        let first_limit = numbers.find(|number| !["", "0", "1"].contains(number));
        assert_eq!(
            first_limit,
            Some(&*limit.to_string()),
            "the header of {problem}"
        );
    }
}

/// What `check_program` says of a folder of `problem` whose only case is nonsense.
/// It reads the input, and so refuses it, only where more than one output is right.
fn refusal_of_nonsense(problem: &str) -> Option<String> {
    let parent = scratch();
    let folder = parent.join(problem);
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("a.in"), HUGE).unwrap();
    fs::write(folder.join("a.out"), "").unwrap();
    let program = binary("count");
    let arguments = [folder.to_str().unwrap(), program.to_str().unwrap()];
    let outcome = run_with("check_program", &arguments, "");
    (outcome.status == Some(2)).then_some(outcome.stderr)
}

#[test]
fn the_steps_for_any_solution_quote_a_rule_with_its_words_for_none() {
    let steps = read("tests/helpers/any_solution.rs");
    let mut quotes = steps.split('`');
    let rule = quotes.find(|quote| quote.starts_with("rule: ") && quote.contains("Some("));
    let rule = rule.expect("the steps quote no such rule");
    let rows = read("src/bin/check_program/judging/rules.rs");
    assert!(rows.contains(rule), "rules.rs lacks {rule}");
}

#[test]
fn check_program_takes_any_answer_just_where_a_header_says_so() {
    for problem in problems() {
        let takes_any = header_of(&problem).join(" ").contains("takes any");
        let refusal = refusal_of_nonsense(&problem);
        assert_eq!(
            refusal.is_some(),
            takes_any,
            "{problem}: see the top of tests/helpers/any_solution.rs"
        );
        if let Some(limit) = refusal.and_then(|error| limit_in(&error)) {
            assert!(
                Some(limit) >= limit_of(&problem),
                "check_program stops {problem} at {limit}"
            );
        }
    }
}
