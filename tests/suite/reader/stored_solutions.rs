//! Tests which full grids are filtered out as stored solutions.

use rstest::rstest;

use super::samples::{
    EMPTY_PUZZLE, PUZZLE, SOLUTION, SPARSE_PUZZLE, format_plain_rows, read_to_strings,
};

#[rstest]
#[case::after_its_puzzle(format!("{PUZZLE}\n{SOLUTION}"), &[PUZZLE])]
#[case::before_its_puzzle(format!("{}\n{}", format_plain_rows(SOLUTION), format_plain_rows(PUZZLE)), &[PUZZLE])]
#[case::on_a_puzzles_line(format!("{SPARSE_PUZZLE} {SOLUTION}"), &[SPARSE_PUZZLE])]
#[case::under_a_label(format!("{SPARSE_PUZZLE}\nExpected:\n{}", format_plain_rows(SOLUTION)), &[SPARSE_PUZZLE])]
#[case::in_a_list_of_their_own(
    format!(r#"{{"puzzles": ["{PUZZLE}", "{SPARSE_PUZZLE}"], "solutions": ["{SOLUTION}", "{SOLUTION}"]}}"#),
    &[PUZZLE, SPARSE_PUZZLE]
)]
#[case::after_malformed_puzzle(format!("{}\n{SOLUTION}", &PUZZLE[1..]), &["line 1: 80 cells, not 81"])]
#[case::after_another_puzzle(format!("{SPARSE_PUZZLE}\n{SOLUTION}"), &[SPARSE_PUZZLE, SOLUTION])]
#[case::after_the_empty_puzzle(format!("{EMPTY_PUZZLE}\n{SOLUTION}"), &[EMPTY_PUZZLE, SOLUTION])]
#[case::alone_under_a_label(format!("Solution\n{SOLUTION}"), &[SOLUTION])]
#[case::after_puzzle_with_missing_row(format!("{}{SOLUTION}", &format_plain_rows(PUZZLE)[10..]), &["line 1: 8 rows, not 9"])]
#[case::after_full_grid_with_missing_row(format!("{}{SOLUTION}", &format_plain_rows(SOLUTION)[10..]), &["line 1: 8 rows, not 9", SOLUTION])]
#[case::after_full_grid_with_missing_cell(
    format!("{}{SOLUTION}", format_plain_rows(SOLUTION).replacen("672195", "67215", 1)),
    &["line 2: 8 cells, not 9", SOLUTION]
)]
#[case::among_full_grids(format!("{}\n{SOLUTION}", &SOLUTION[1..]), &["line 1: 80 cells, not 81", SOLUTION])]
fn skips_full_grid_only_if_it_is_a_solution(#[case] text: String, #[case] expected: &[&str]) {
    assert_eq!(read_to_strings(&text), expected);
}
