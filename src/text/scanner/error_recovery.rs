//! Stage 5: reports the cells that formed no grid as errors, so that no puzzle is dropped silently.
//!
//! ```text
//! in:   Fragment (an id), Puzzle, Fragment (a short row), eight UnmatchedRows, Title
//! out:                    Puzzle, an error: 8 cells, not 9
//! ```

use std::mem;

use super::cell_symbol::{BAND_CELL_COUNT, HALF_PUZZLE_CELL_COUNT};
use super::parsed_item::Fragment;
use crate::text::entry::{EntrySink, PendingEntry};
use crate::text::error::{Cause, ReadError};

/// The side lengths of common Sudoku variants, which get an error of their own.
const OTHER_GRID_SIZES: [usize; 5] = [4, 6, 12, 16, 25];

/// Consecutive rows that do not form a grid.
#[derive(Debug)]
pub struct UnmatchedRows {
    /// The line number of the first row.
    pub line: usize,
    pub row_count: usize,
    /// The number of symbols in the first row.
    pub width: usize,
    pub has_blanks: bool,
    /// Their error, if they have one other than a wrong row count.
    pub error: Option<ReadError>,
}

/// The fragments and unmatched rows since the last puzzle or title.
#[derive(Debug, Default)]
pub struct UnparsedCells {
    cell_count: usize,
    /// The first run of unmatched rows, with the total count of all runs.
    rows: Option<UnmatchedRows>,
    largest_fragment: Option<Fragment>,
    /// The number of fragments that may be rows.
    row_like_count: usize,
    /// The number of fragments that are as large as `largest_fragment`.
    largest_fragment_count: usize,
    /// True if one of the fragments is a truncated puzzle.
    is_truncated: bool,
}

impl UnparsedCells {
    pub fn add_fragment(&mut self, fragment: Fragment) {
        self.is_truncated |= fragment.is_truncated;
        self.cell_count += fragment.cell_count;
        if fragment.may_be_row {
            self.row_like_count += 1;
        }
        match &self.largest_fragment {
            Some(largest) if largest.cell_count > fragment.cell_count => {}
            Some(largest) if largest.cell_count == fragment.cell_count => {
                self.largest_fragment_count += 1
            }
            _ => {
                self.largest_fragment = Some(fragment);
                self.largest_fragment_count = 1;
            }
        }
    }

    pub fn add_rows(&mut self, rows: UnmatchedRows) {
        self.cell_count += 9 * rows.row_count;
        match &mut self.rows {
            Some(earlier) => earlier.row_count += rows.row_count,
            None => self.rows = Some(rows),
        }
    }

    /// Flushes the errors at an empty line, unless that may separate the bands of one malformed
    /// puzzle.
    pub fn handle_blank_line(&mut self, entries: &mut impl EntrySink) {
        if self.cell_count > 2 * BAND_CELL_COUNT || self.get_square_size().is_some() {
            self.flush_errors(entries);
        }
    }

    /// Emits one error for every 81 cells, rounded to the nearest, and resets the state.
    #[inline]
    pub fn flush_errors(&mut self, entries: &mut impl EntrySink) {
        if self.rows.is_some() || self.largest_fragment.is_some() {
            mem::take(self).emit_errors(entries);
        }
    }

    #[cold]
    fn emit_errors(self, entries: &mut impl EntrySink) {
        let puzzle_count = match self.cell_count {
            _ if self.get_square_size().is_some() => 1,
            ..BAND_CELL_COUNT if !self.is_truncated => 0,
            cell_count => ((cell_count + HALF_PUZZLE_CELL_COUNT) / 81).max(1),
        };
        if let Some(error) = self.select_error() {
            let has_blanks = self.rows.as_ref().is_none_or(|rows| rows.has_blanks);
            for _ in 0..puzzle_count {
                entries.add_entry(PendingEntry {
                    has_blanks,
                    ..PendingEntry::from_error(error.line, error.clone())
                });
            }
        }
    }

    /// Returns the side length if the cells form a square of one of `OTHER_GRID_SIZES`.
    fn get_square_size(&self) -> Option<usize> {
        let (height, width) = match (&self.rows, &self.largest_fragment) {
            (Some(rows), _) => (rows.row_count, rows.width),
            (None, Some(fragment)) => (self.largest_fragment_count, fragment.cell_count),
            (None, None) => return None,
        };
        (height == width && OTHER_GRID_SIZES.contains(&width)).then_some(width)
    }

    fn select_error(&self) -> Option<ReadError> {
        let fragment_error = self.largest_fragment.as_ref().map(|fragment| fragment.error.clone());
        let Some(rows) = &self.rows else {
            let error = fragment_error?;
            let cause = match (self.get_square_size(), error.cause) {
                (Some(size), _) => Cause::Size(size),
                // With no other row near it, the fragment was a one-line puzzle.
                (None, Cause::RowLength(cell_count))
                    if self.is_truncated && self.cell_count == cell_count =>
                {
                    Cause::PuzzleLength(cell_count)
                }
                (None, cause) => cause,
            };
            return Some(cause.at_line(error.line));
        };
        if let Some(size) = self.get_square_size() {
            return Some(Cause::Size(size).at_line(rows.line));
        }
        // Fragments that complete a multiple of nine rows are malformed rows themselves.
        let are_fragments_rows =
            self.row_like_count > 0 && (rows.row_count + self.row_like_count).is_multiple_of(9);
        if are_fragments_rows {
            return fragment_error;
        }
        rows.error.clone().or(Some(Cause::Rows(rows.row_count).at_line(rows.line)))
    }
}
