//! The checked API: solving and counting, with errors for invalid puzzles. Only this module calls
//! the engine.

use fearless_simd::Level;
use thiserror::Error;

use crate::cell::Cell;
use crate::clash::Clash;
use crate::grid::Grid;
use crate::simd::{self, SearchResult};

/// The reason that a puzzle cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
pub enum SolveError {
    /// Two clues in one unit have the same digit.
    #[error(transparent)]
    Clash(#[from] Clash),
    /// No clues clash, yet the empty cells cannot all be filled.
    #[error("the puzzle has no solution")]
    NoSolution,
}

/// The result of [`solve_batch`] for one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// The value that [`solve`] returns for the puzzle.
    pub solution: Result<Grid, SolveError>,
    /// The value that [`count_solutions`] returns for the puzzle.
    pub count: usize,
}

/// Returns a solution of `puzzle`. If there are several, it is the same one on every run and
/// machine.
///
/// # Errors
///
/// [`SolveError::Clash`] if two clues clash, and otherwise [`SolveError::NoSolution`] if the empty
/// cells cannot all be filled.
///
/// # Examples
///
/// ```
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let solution = solve_sudoku::solve(&line.parse()?)?;
/// assert!(solution.to_string().starts_with("534678912"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Grid) -> Result<Grid, SolveError> {
    get_solution_or_error(puzzle, &simd::search_puzzle(Level::new(), puzzle, 1))
}

/// Returns the number of solutions of `puzzle`, up to `limit`. A `limit` of 2 tests for uniqueness.
///
/// # Examples
///
/// ```
/// use solve_sudoku::{Grid, count_solutions};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// assert_eq!(count_solutions(&line.parse()?, 2), 1);
/// assert_eq!(count_solutions(&Grid::default(), 1000), 1000);
/// # Ok::<(), solve_sudoku::ReadError>(())
/// ```
pub fn count_solutions(puzzle: &Grid, limit: usize) -> usize {
    let result = simd::search_puzzle(Level::new(), puzzle, limit.max(1));
    result.solution_count.min(limit)
}

/// Solves each of `puzzles` and counts its solutions up to `limit`, on the calling thread. The
/// outcomes are in the same order.
///
/// On easy puzzles this is about twice as fast as one call for each. An outcome does not depend on
/// the rest of the batch, so you may split a batch over threads in any way.
///
/// # Examples
///
/// ```
/// use solve_sudoku::{Grid, solve_batch};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let outcomes = solve_batch(&[line.parse()?, Grid::default()], 2);
/// assert!(outcomes[0].solution?.is_full());
/// assert_eq!([outcomes[0].count, outcomes[1].count], [1, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_batch(puzzles: &[Grid], limit: usize) -> Vec<Outcome> {
    let placeholder = Outcome { solution: Err(SolveError::NoSolution), count: 0 };
    let mut outcomes = vec![placeholder; puzzles.len()];
    simd::search_batch(Level::new(), puzzles, limit.max(1), |index, result| {
        let solution = get_solution_or_error(&puzzles[index], result);
        outcomes[index] = Outcome { solution, count: result.solution_count.min(limit) };
    });
    outcomes
}

/// Returns true if `puzzle` has a solution in which the cell `clue` contains a different digit.
pub(crate) fn has_solution_with_other_digit(puzzle: &Grid, clue: Cell) -> bool {
    simd::has_solution_with_other_digit(Level::new(), puzzle, clue)
}

/// Returns the first solution in `result`, or the error for `puzzle`. The engine reports a clash as
/// 0 solutions, so this checks for one only after the search has failed.
fn get_solution_or_error(puzzle: &Grid, result: &SearchResult) -> Result<Grid, SolveError> {
    if result.solution_count > 0 {
        return Ok(Grid(result.first_solution));
    }
    match puzzle.clash() {
        Some(clash) => Err(SolveError::Clash(clash)),
        None => Err(SolveError::NoSolution),
    }
}
