//! Tests `solve_sudoku` against known solutions. Run only this file with `cargo test --test
//! fixtures`.
//!
//! It tests `src/solutions/hash_set.rs`. `solvers.rs` runs the other solvers on the same fixtures.
//!
//! rstest generates one test for each `#[case]`, and one for each file that `#[files]` matches. So
//! a new file in `fixtures/` is a new test, with no edit here.

mod common;

use std::path::PathBuf;

use common::{Fixture, TIMEOUT, is_solution};
use pretty_assertions::assert_eq;
use rstest::rstest;
use solve_sudoku::{Grid, solve_sudoku};

type Board = Vec<Vec<char>>;

const HINT: &str = "for a minimal failing board, run `sudoku judge src/solutions/hash_set.rs`";

/// Returns one string for each row, so that a failed `assert_eq!` shows a nine-line diff.
fn to_row_strings(board: &Board) -> Vec<String> {
    board.iter().map(String::from_iter).collect()
}

#[rstest]
#[case::leetcode_example(
    "53..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79",
    "534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179"
)]
#[case::one_empty_cell(
    "534678912 672195348 198342567 859761423 4268.3791 713924856 961537284 287419635 345286179",
    "534678912 672195348 198342567 859761423 426853791 713924856 961537284 287419635 345286179"
)]
#[case::clashing_clues_stay_unchanged(
    "55..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79",
    "55..7.... 6..195... .98....6. 8...6...3 4..8.3..1 7...2...6 .6....28. ...419..5 ....8..79"
)]
#[timeout(TIMEOUT)]
fn solves_inline_board(#[case] puzzle: &str, #[case] expected: &str) {
    let mut board: Board = puzzle.split(' ').map(|row| row.chars().collect()).collect();
    let expected: Vec<&str> = expected.split(' ').collect();

    solve_sudoku(&mut board);

    assert_eq!(to_row_strings(&board), expected, "{HINT}");
}

#[rstest]
#[timeout(TIMEOUT)]
fn fills_in_the_known_solution(#[files("fixtures/solvable/*")] path: PathBuf) {
    let fixture = Fixture::load_file(&path);
    let mut board = Board::from(fixture.puzzle);
    let solution = Board::from(fixture.get_solution());

    solve_sudoku(&mut board);

    assert_eq!(to_row_strings(&board), to_row_strings(&solution), "{HINT}");
}

#[rstest]
#[timeout(TIMEOUT)]
fn leaves_unsolvable_board_unchanged(
    #[files("fixtures/unsolvable/*")]
    #[files("fixtures/clashing/*")]
    path: PathBuf,
) {
    let puzzle = Board::from(Fixture::load_file(&path).puzzle);
    let mut board = puzzle.clone();

    solve_sudoku(&mut board);

    assert_eq!(to_row_strings(&board), to_row_strings(&puzzle));
}

/// Any solution is acceptable, so this checks the constraints instead of comparing with one.
#[rstest]
#[timeout(TIMEOUT)]
fn fills_in_one_of_several_solutions(#[files("fixtures/ambiguous/*")] path: PathBuf) {
    let puzzle = Fixture::load_file(&path).puzzle;
    let mut board = Board::from(puzzle);

    solve_sudoku(&mut board);

    let answer = Grid::try_from(&board).unwrap();
    assert!(is_solution(&puzzle, &answer), "expected a solution, found:\n{answer:#}");
}
