//! Grades a puzzle by the solving techniques that it requires.

use std::fmt;
use std::str::FromStr;

use thiserror::Error;

use crate::grid::Grid;
use crate::solutions::bitmask::{SearchState, fill_hidden_singles, fill_naked_singles, read_clues};

/// The solving techniques that a puzzle requires.
///
/// A naked single is a cell with one candidate. A hidden single is a digit with one candidate cell
/// in a row, a column or a box.
///
/// # Examples
///
/// ```
/// use solve_sudoku::Difficulty;
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// assert_eq!(Difficulty::of(&line.parse()?), Difficulty::Easy);
/// assert_eq!("hard".parse(), Ok(Difficulty::Hard));
/// assert_eq!(Difficulty::Medium.to_string(), "medium");
/// # Ok::<(), solve_sudoku::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    /// Naked singles alone solve it.
    Easy,
    /// It needs a hidden single, but no guess.
    Medium,
    /// Singles do not solve it: it needs a guess, or it has no solution.
    Hard,
}

impl Difficulty {
    /// All difficulties, in ascending order.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Returns the difficulty of `puzzle`.
    pub fn of(puzzle: &Grid) -> Self {
        let mut state = read_clues(&Vec::from(*puzzle));
        while fill_naked_singles(&mut state) {}
        if is_solved(&state) {
            return Self::Easy;
        }
        while fill_naked_singles(&mut state) || fill_hidden_singles(&mut state) {}
        if is_solved(&state) { Self::Medium } else { Self::Hard }
    }

    /// Returns the name that `Display` prints and `FromStr` parses.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// Returns true if `state` has no empty cell and no conflict.
fn is_solved(state: &SearchState) -> bool {
    state.empty_cells == 0 && state.conflict_cells == 0
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = UnknownDifficulty;

    fn from_str(name: &str) -> Result<Self, UnknownDifficulty> {
        let matching = Self::ALL.into_iter().find(|difficulty| difficulty.name() == name);
        matching.ok_or_else(|| UnknownDifficulty(name.into()))
    }
}

/// The error for parsing a string that is not the name of a [`Difficulty`].
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[error("{0:?} is not one of {names}", names = Difficulty::ALL.map(Difficulty::name).join(", "))]
pub struct UnknownDifficulty(String);
