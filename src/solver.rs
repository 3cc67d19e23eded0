//! The list of solvers, with their names and their solution files.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use thiserror::Error;

use crate::checked::{Outcome, SolveError, solve, solve_batch};
use crate::grid::Grid;
use crate::solutions::{bitmask, hash_set, interview, textbook};

/// One of the solvers. If a puzzle has several solutions, different solvers may return different
/// ones.
///
/// # Examples
///
/// ```
/// use solve_sudoku::{Grid, Solver};
///
/// let solver: Solver = "hash-set".parse()?;
/// assert_eq!(solver, Solver::HashSet);
/// assert!(solver.solve(&Grid::default())?.is_full());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Solver {
    /// Plain backtracking, as tutorials teach it. It can take seconds on a hard puzzle.
    Textbook,
    /// Backtracking with bitmasks and minimum remaining values. It can take seconds on a puzzle
    /// without exactly one solution.
    Interview,
    /// Backtracking with a `HashSet` for each unit, which [`solve_sudoku`](crate::solve_sudoku)
    /// runs.
    HashSet,
    /// Constraint propagation on bitboards, which is the fastest solution file.
    Bitmask,
    /// The SIMD engine, which [`solve`] runs.
    #[default]
    Simd,
}

/// A complete solution file to paste into LeetCode. See [`Solver::judge_file`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct JudgeFile {
    /// The source code of the file.
    pub source: &'static str,
    /// The compiled entry point, which has the same contract as
    /// [`solve_sudoku`](crate::solve_sudoku).
    pub solve_sudoku: fn(&mut Vec<Vec<char>>),
}

/// Compares `source` only, since the same function can have several addresses.
impl PartialEq for JudgeFile {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}

impl Eq for JudgeFile {}

impl Hash for JudgeFile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.source.hash(state);
    }
}

impl Solver {
    /// All solvers, in the order of the walkthrough, with the engine last. A later version may add
    /// more.
    pub const ALL: [Self; 5] =
        [Self::Textbook, Self::Interview, Self::HashSet, Self::Bitmask, Self::Simd];

    /// Returns the name that `Display` prints and `FromStr` parses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Textbook => "textbook",
            Self::Interview => "interview",
            Self::HashSet => "hash-set",
            Self::Bitmask => "bitmask",
            Self::Simd => "simd",
        }
    }

    /// Returns this solver's solution file, or `None` for the engine.
    ///
    /// # Examples
    ///
    /// ```
    /// use solve_sudoku::Solver;
    ///
    /// let file = Solver::Bitmask.judge_file().unwrap();
    /// assert!(file.source.contains("impl Solution"));
    /// assert!(Solver::Simd.judge_file().is_none());
    /// ```
    pub const fn judge_file(self) -> Option<JudgeFile> {
        match self {
            Self::Textbook => Some(JudgeFile {
                source: include_str!("solutions/textbook.rs"),
                solve_sudoku: textbook::Solution::solve_sudoku,
            }),
            Self::Interview => Some(JudgeFile {
                source: include_str!("solutions/interview.rs"),
                solve_sudoku: interview::Solution::solve_sudoku,
            }),
            Self::HashSet => Some(JudgeFile {
                source: include_str!("solutions/hash_set.rs"),
                solve_sudoku: hash_set::Solution::solve_sudoku,
            }),
            Self::Bitmask => Some(JudgeFile {
                source: include_str!("solutions/bitmask.rs"),
                solve_sudoku: bitmask::Solution::solve_sudoku,
            }),
            Self::Simd => None,
        }
    }

    /// Like [`solve`], with this solver.
    ///
    /// # Errors
    ///
    /// The same as [`solve`].
    pub fn solve(self, puzzle: &Grid) -> Result<Grid, SolveError> {
        let Some(file) = self.judge_file() else {
            return solve(puzzle);
        };
        // A solution file leaves a clashing board unchanged, so a full one would appear to be
        // solved.
        if let Some(clash) = puzzle.clash() {
            return Err(SolveError::Clash(clash));
        }
        let mut board = Vec::from(*puzzle);
        (file.solve_sudoku)(&mut board);
        match Grid::try_from(&board) {
            Ok(answer) if answer.is_full() => Ok(answer),
            _ => Err(SolveError::NoSolution),
        }
    }

    /// Like [`solve_batch`], but returns this solver's solutions. The engine runs first and counts
    /// them, so that a slow solver never runs on an unsolvable puzzle.
    pub fn solve_batch(self, puzzles: &[Grid], limit: usize) -> Vec<Outcome> {
        let mut outcomes = solve_batch(puzzles, limit);
        if self == Self::Simd {
            return outcomes;
        }
        for (outcome, puzzle) in outcomes.iter_mut().zip(puzzles) {
            if outcome.solution.is_ok() {
                outcome.solution = self.solve(puzzle);
            }
        }
        outcomes
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Accepts an underscore for a hyphen, since `hash_set` is the name of the file.
impl FromStr for Solver {
    type Err = UnknownSolver;

    fn from_str(name: &str) -> Result<Self, UnknownSolver> {
        let matching = Self::ALL.into_iter().find(|solver| solver.name() == name.replace('_', "-"));
        matching.ok_or_else(|| UnknownSolver(name.into()))
    }
}

/// The error for parsing a string that is not the name of a [`Solver`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[error("{0:?} is not one of {names}", names = Solver::ALL.map(Solver::name).join(", "))]
pub struct UnknownSolver(String);
