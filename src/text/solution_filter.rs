//! Filters out the solutions that are stored beside their puzzles. `SolutionFilter` compares
//! adjacent entries, and the `mark_` functions apply where a record's structure identifies its
//! solution.
//!
//! ```text
//! in:   53..7…, 534678… (which completes it), 435269… (which does not)
//! out:  53..7…,                               435269…
//! ```

use std::{iter, mem};

use super::entry::{Entry, EntryRole, EntrySink, PendingEntry};
use crate::grid::Grid;

#[derive(Debug, Default)]
pub struct SolutionFilter {
    /// True to disable the filter.
    pub keeps_solutions: bool,
    /// The number of entries that it has received.
    pub input_count: usize,
    /// The accepted entries, until `take_entries` is called.
    entries: Vec<Entry>,
    /// The previous entry, or `None` if that is a valid puzzle which is still last in `entries`.
    previous: Option<Neighbour>,
    /// A full grid is buffered until the next entry, since some files put the solution before its
    /// puzzle.
    buffered_grid: Option<PendingEntry>,
}

/// A summary of the entry before or after a full grid.
#[derive(Clone, Copy, Debug)]
enum Neighbour {
    /// The adjacent entry is absent, or is also a full grid.
    NoneOrFull,
    Puzzle(Grid),
    MalformedPuzzle,
    /// A malformed entry with no blank, which may have been a puzzle or a full grid.
    Unknown,
}

impl EntrySink for SolutionFilter {
    #[inline(always)]
    fn add_entry(&mut self, pending: PendingEntry) {
        self.input_count += 1;
        // Fast path: an unsolved puzzle needs no comparison, and so no extra copy of its grid.
        if let Ok(puzzle) = pending.entry.puzzle
            && pending.is_unsolved()
            && self.buffered_grid.is_none()
        {
            self.previous = None;
            // Unlike `push`, this constructs the entry directly in the vector.
            self.entries
                .extend(iter::once_with(|| Entry { line: pending.entry.line, puzzle: Ok(puzzle) }));
        } else {
            self.filter_entry(pending);
        }
    }
}

impl SolutionFilter {
    pub fn reserve_entries(&mut self, entry_count: usize) {
        self.entries.reserve(entry_count);
    }

    pub fn take_entries(&mut self) -> Vec<Entry> {
        self.previous = Some(self.get_previous());
        mem::take(&mut self.entries)
    }

    /// Accepts `buffered_grid`, if there is one.
    pub fn flush_buffered_grid(&mut self) {
        if let Some(buffered_grid) = self.buffered_grid.take() {
            self.entries.push(buffered_grid.entry);
            self.previous = Some(Neighbour::NoneOrFull);
        }
    }

    fn filter_entry(&mut self, pending: PendingEntry) {
        if self.keeps_solutions {
            return self.entries.push(pending.entry);
        }
        if pending.role == EntryRole::Solution {
            return;
        }
        let neighbour = Neighbour::from_entry(&pending);
        self.buffered_grid.take_if(|buffered_grid| is_solution_of(buffered_grid, neighbour));
        self.flush_buffered_grid();
        if is_solution_of(&pending, self.get_previous()) {
            return;
        }
        if matches!(neighbour, Neighbour::NoneOrFull) && pending.role != EntryRole::Record {
            self.buffered_grid = Some(pending);
        } else {
            self.previous = Some(neighbour);
            self.entries.push(pending.entry);
        }
    }

    fn get_previous(&self) -> Neighbour {
        match (self.previous, self.entries.last()) {
            (Some(previous), _) => previous,
            (None, Some(Entry { puzzle: Ok(puzzle), .. })) => Neighbour::Puzzle(*puzzle),
            (None, _) => Neighbour::NoneOrFull,
        }
    }
}

impl Neighbour {
    fn from_entry(pending: &PendingEntry) -> Self {
        match (&pending.entry.puzzle, pending.has_blanks) {
            (Ok(puzzle), true) => Self::Puzzle(*puzzle),
            (Ok(_), false) => Self::NoneOrFull,
            (Err(_), true) => Self::MalformedPuzzle,
            (Err(_), false) => Self::Unknown,
        }
    }
}

fn is_solution_of(pending: &PendingEntry, neighbour: Neighbour) -> bool {
    if pending.has_blanks || pending.role == EntryRole::Record {
        return false;
    }
    match (&pending.entry.puzzle, neighbour) {
        (_, Neighbour::NoneOrFull) => false,
        _ if pending.role == EntryRole::LabeledSolution => true,
        (Ok(full_grid), Neighbour::Puzzle(puzzle)) => completes_puzzle(full_grid, &puzzle),
        // This cannot be verified, but few files mix full grids with puzzles for any other reason.
        (Ok(_), Neighbour::MalformedPuzzle) => true,
        _ => false,
    }
}

/// Returns true if `full_grid` has every clue of `puzzle`, and `puzzle` has at least one clue.
fn completes_puzzle(full_grid: &Grid, puzzle: &Grid) -> bool {
    let mut cells = puzzle.digits().iter().zip(full_grid.digits());
    *puzzle != Grid::default() && cells.all(|(&clue, &digit)| clue == 0 || clue == digit)
}

/// Marks the `entries` under a key such as "solution" as solutions, except for valid unsolved
/// puzzles.
pub fn mark_as_solutions(entries: &mut [PendingEntry]) {
    for pending in entries.iter_mut().filter(|pending| !(pending.has_blanks && pending.is_valid()))
    {
        pending.role = EntryRole::Solution;
    }
}

/// Marks the full grids among `entries`, which are beside a puzzle, as solutions, unless they are
/// records.
pub fn mark_full_grids_as_solutions(entries: &mut [PendingEntry]) {
    for pending in entries.iter_mut().filter(|pending| pending.role != EntryRole::Record) {
        if !pending.has_blanks {
            pending.role = EntryRole::Solution;
        }
    }
}
