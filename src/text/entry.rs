//! The reader's result for each puzzle, and its intermediate form.

use super::error::{Cause, ReadError};
use crate::grid::Grid;

/// One puzzle of a text, or the error that replaces it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    /// The 1-based number of the line on which it starts.
    pub line: usize,
    /// The puzzle, or the reason that it cannot be parsed.
    pub puzzle: Result<Grid, ReadError>,
}

/// An entry before `SolutionFilter`, with the data that identifies a stored solution.
#[derive(Debug)]
pub struct PendingEntry {
    pub entry: Entry,
    /// True if any cell is blank. This is a field because a malformed entry has no grid.
    pub has_blanks: bool,
    pub role: EntryRole,
}

/// The role that an entry's position in the input implies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryRole {
    /// No known role. If it is a full grid, its neighbours determine whether it is a solution.
    Unlabeled,
    /// A full grid that follows a label such as "solution".
    LabeledSolution,
    /// A JSON value that is the solution of another value.
    Solution,
    /// A record of a table or an item of a JSON list, which must get an answer.
    Record,
    /// A JSON value with no puzzle. It becomes a `Record` if it is in a list, and is otherwise
    /// removed.
    Placeholder,
}

impl PendingEntry {
    #[inline]
    pub fn from_grid(line: usize, grid: Grid) -> Self {
        let entry = Entry { line, puzzle: Ok(grid) };
        Self { entry, has_blanks: !grid.is_full(), role: EntryRole::Unlabeled }
    }

    /// Returns a malformed entry that starts on `line`, with its error on the same line.
    pub fn from_cause(line: usize, cause: Cause) -> Self {
        Self::from_error(line, cause.at_line(line))
    }

    /// Returns a malformed entry that starts on `line`. `error` may be on a later line.
    pub fn from_error(line: usize, error: ReadError) -> Self {
        let entry = Entry { line, puzzle: Err(error) };
        Self { entry, has_blanks: true, role: EntryRole::Unlabeled }
    }

    pub fn is_valid(&self) -> bool {
        self.entry.puzzle.is_ok()
    }

    /// Returns true if it is a puzzle with blanks, valid or malformed.
    pub fn is_unsolved(&self) -> bool {
        self.has_blanks && self.role != EntryRole::Solution
    }
}

/// A consumer of entries: `SolutionFilter`, or a `Vec` if they need further processing first.
pub trait EntrySink {
    fn add_entry(&mut self, pending: PendingEntry);

    fn add_entries(&mut self, entries: impl IntoIterator<Item = PendingEntry>) {
        for pending in entries {
            self.add_entry(pending);
        }
    }
}

impl EntrySink for Vec<PendingEntry> {
    fn add_entry(&mut self, pending: PendingEntry) {
        self.push(pending);
    }
}
