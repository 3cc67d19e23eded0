//! Finds the clues that may have been mistyped.

use crate::cell::Cell;
use crate::checked::{count_solutions, has_solution_with_other_digit, solve};
use crate::grid::Grid;

/// Returns the clues of an unsolvable `puzzle` where a different digit gives exactly one solution.
///
/// If exactly one clue of a puzzle with a unique solution was mistyped, it is among them. The
/// result is empty if `puzzle` is solvable.
///
/// # Examples
///
/// ```
/// use solve_sudoku::{Cell, likely_typos};
///
/// let line = "53..7...86..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// assert_eq!(likely_typos(&line.parse()?), [Cell { row: 0, column: 8 }]);
/// # Ok::<(), solve_sudoku::ReadError>(())
/// ```
pub fn likely_typos(puzzle: &Grid) -> Vec<Cell> {
    if solve(puzzle).is_ok() {
        return Vec::new();
    }
    let clues = Cell::all().filter(|&cell| puzzle[cell] != 0);
    clues.filter(|&clue| has_unique_correction(puzzle, clue)).collect()
}

fn has_unique_correction(puzzle: &Grid, clue: Cell) -> bool {
    // One search tests all eight other digits, and rejects most clues.
    if !has_solution_with_other_digit(puzzle, clue) {
        return false;
    }
    let mut changed_puzzles =
        (1..=9).map(|digit| puzzle.with(clue, digit).expect("`digit` is at most 9"));
    changed_puzzles.any(|changed| count_solutions(&changed, 2) == 1)
}
