//! LeetCode 37, Sudoku Solver.
//!
//! [`solve_sudoku`] is the answer to the problem. LeetCode's signature cannot return an error, so
//! for other uses there is a checked API: parse a [`Grid`], then call [`solve`],
//! [`count_solutions`] or [`solve_batch`]. No puzzle makes the checked API panic.
//!
//! ```
//! use solve_sudoku::{Cell, Difficulty, Grid, Solver, count_solutions, generate, solve};
//!
//! let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let puzzle: Grid = line.parse()?;
//! assert_eq!(solve(&puzzle)?[(0, 2)], 4);
//! assert_eq!("bitmask".parse::<Solver>()?.solve(&puzzle), solve(&puzzle));
//!
//! let error = solve(&puzzle.with(Cell { row: 0, column: 2 }, 5)?).unwrap_err();
//! assert_eq!(error.to_string(), "row 1 has two 5s, at row 1, column 1 and at row 1, column 3");
//!
//! let generated = generate(37, Some(Difficulty::Hard)).next().unwrap();
//! assert_eq!(count_solutions(&generated, 2), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `solve`, `count_solutions` and `solve_batch` run the engine, a solver that uses SIMD
//! instructions. Without optimisation it is hundreds of times slower. For fast debug builds, add
//! this to your `Cargo.toml`:
//!
//! ```toml
//! [profile.dev.package.solve-sudoku]
//! opt-level = 3
//! ```

mod cell;
mod checked;
mod clash;
mod difficulty;
mod generate;
mod grid;
// Not part of the API. It is public so that the command can use it.
#[doc(hidden)]
pub mod plural;
mod serialization;
// Not part of the API. It is public so that the tests can run it on each instruction set.
#[doc(hidden)]
pub mod simd;
// LeetCode compiles these files with Rust 1.88, so clippy rejects any newer function in them.
#[clippy::msrv = "1.88"]
mod solutions;
mod solver;
mod text;
mod trace;
mod typos;

pub use cell::Cell;
pub use checked::{Outcome, SolveError, count_solutions, solve, solve_batch};
pub use clash::{Clash, Unit};
pub use difficulty::{Difficulty, UnknownDifficulty};
pub use generate::generate;
pub use grid::{BoardError, Grid};
pub use solver::{JudgeFile, Solver, UnknownSolver};
pub use text::{Cause, Entry, Format, ReadError, Reader, UnknownFormat, read_puzzles};
pub use trace::{Step, StepKind, Trace};
pub use typos::likely_typos;

/// Fills the `'.'` cells of a board in place, by backtracking with a `HashSet`-based `is_valid`.
///
/// This runs `src/solutions/hash_set.rs`. A board with clashing clues or no solution is left
/// unchanged. If there are several solutions, it fills in the same one on every run.
///
/// # Panics
///
/// Before any write, if `board` is not 9x9 or contains a character other than `'1'` to `'9'` and
/// `'.'`.
///
/// # Examples
///
/// ```
/// let rows = [
///     "53..7....", "6..195...", ".98....6.",
///     "8...6...3", "4..8.3..1", "7...2...6",
///     ".6....28.", "...419..5", "....8..79",
/// ];
/// let mut board: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
/// solve_sudoku::solve_sudoku(&mut board);
/// assert_eq!(board[0], ['5', '3', '4', '6', '7', '8', '9', '1', '2']);
/// ```
pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
    solutions::hash_set::Solution::solve_sudoku(board);
}
