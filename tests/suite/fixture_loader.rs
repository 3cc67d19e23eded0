//! Tests the loader of fixture files.

use pretty_assertions::assert_eq;
use rstest::rstest;
use solve_sudoku::Format;

use crate::common::Fixture;
use crate::reader::samples::{PUZZLE, SOLUTION};

#[rstest]
#[case::input_and_expected("Input\nboard =\n{puzzle}\nExpected\n{solution}\n")]
#[case::with_notes("Puzzle\n{puzzle}\nfrom the paper\n{solution}")]
#[case::json(r#"{"board": {puzzle}, "solution": {solution}}"#)]
#[case::bare_lines("{puzzle}\n{solution}")]
#[case::statement("Input: board = {puzzle}\nOutput: {solution}\nExplanation: see below")]
#[case::with_the_wrong_output("Input\nboard =\n{puzzle}\nOutput\n{puzzle}\nExpected\n{solution}")]
fn loads_case_copied_from_leetcode(#[case] layout: &str) {
    let original = &Fixture::load_leetcode_cases()[0];
    let text = layout
        .replace("{puzzle}", &Format::Leetcode.render(&original.puzzle))
        .replace("{solution}", &Format::Leetcode.render(&original.get_solution()));
    let copy = Fixture::parse_text("solvable/copy.txt", &text).unwrap();
    assert_eq!((copy.puzzle, copy.expected), (original.puzzle, original.expected));
}

#[rstest]
#[case("solvable/a.txt", 80, "line 1: 80 cells, not 81")]
#[case("solvable/a.txt", 81, "expected a puzzle and its solution")]
#[case("ambiguous/a.txt", 81, "# solutions:")]
#[case("fixtures/a.txt", 81, "a file in solvable/")]
fn reports_cause_of_malformed_fixture(
    #[case] name: &str,
    #[case] cell_count: usize,
    #[case] cause: &str,
) {
    let error = Fixture::parse_text(name, &".".repeat(cell_count)).unwrap_err();
    assert!(error.contains(cause), "{error}");
}

#[rstest]
#[case::wrong_digit("solvable", PUZZLE.into(), SOLUTION.replacen("534", "531", 1), "in the solution: row 1 has two 1s")]
#[case::wrong_clue("solvable", PUZZLE.replacen("53", "23", 1), SOLUTION.into(), "expected the clue 2 at row 1, column 1")]
#[case::incomplete_solution("solvable", PUZZLE.into(), SOLUTION.replacen('4', ".", 1), "an empty cell at row 1, column 3")]
#[case::missing_clues("solvable", PUZZLE.replace(['1', '2'], "."), SOLUTION.into(), "expected 1 solution, found at least 2")]
#[case::clash("unsolvable", PUZZLE.replacen('.', "5", 1), String::new(), "in the clues: row 1 has two 5s")]
#[case::no_clash("clashing", PUZZLE.into(), String::new(), "expected clashing clues")]
#[case::solvable("unsolvable", PUZZLE.into(), String::new(), "expected 0 solutions, found at least 1")]
#[case::miscounted("ambiguous", PUZZLE.into(), "# solutions: 3".into(), "expected 3 solutions, found 1")]
fn reports_wrong_expectation_in_fixture(
    #[case] directory: &str,
    #[case] puzzle: String,
    #[case] rest: String,
    #[case] expected_message: &str,
) {
    let error = Fixture::parse_text(&format!("{directory}/a.txt"), &format!("{puzzle}\n{rest}"))
        .unwrap_err();
    assert!(error.contains(expected_message), "{error}");
}
