//! Stage 4: assembles rows into grids.
//!
//! ```text
//! in:   Title, nine Rows, BlankLine, eight Rows, Title
//! out:         a puzzle,             eight unmatched rows for `error_recovery`
//! ```
//!
//! One extra or missing row would shift every later grid into a different puzzle. So consecutive
//! rows are buffered as a block, and rejected together unless they divide into sets of nine.

use std::collections::BTreeMap;

use super::cell_symbol::CellSymbol;
use super::error_recovery::{UnmatchedRows, UnparsedCells};
use super::grid_alignment::{self, AlignmentError, StripIndices, StripRole};
use super::parsed_item::ParsedItem;
use super::row::{Row, extract_grid};
use crate::text::entry::{EntryRole, EntrySink, PendingEntry};
use crate::text::error::{Cause, ReadError};

/// An empty line inside a grid separates bands. So if more consecutive rows than this follow one,
/// it separated two grids.
const ROWS_IN_TWO_BANDS: usize = 6;

#[derive(Debug, Default)]
pub struct GridAssembler {
    block: Vec<Row>,
    /// The cause for each malformed row, by line number. Storing it here keeps `Row` small.
    row_errors: BTreeMap<usize, Cause>,
    /// The number of rows in `block` that certainly belong to a grid.
    cell_row_count: usize,
    /// The number of rows in `block` that may be spacers.
    spacer_count: usize,
    rows_since_blank_line: usize,
    unparsed_cells: UnparsedCells,
}

impl GridAssembler {
    pub fn push_item(&mut self, item: ParsedItem, entries: &mut impl EntrySink) {
        match item {
            ParsedItem::Row(row) => self.buffer_row(row, entries),
            ParsedItem::Fragment(fragment) if fragment.may_be_row && self.is_inside_grid() => {
                let ReadError { line, cause } = fragment.error;
                self.row_errors.entry(line).or_insert(cause);
                self.buffer_row(Row::new_malformed(line), entries);
            }
            ParsedItem::Fragment(fragment) => {
                self.end_block(entries);
                self.unparsed_cells.add_fragment(fragment);
            }
            ParsedItem::BlankLine if self.continues_after_blank_line() => {
                self.rows_since_blank_line = 0
            }
            ParsedItem::BlankLine => {
                self.end_block(entries);
                self.unparsed_cells.handle_blank_line(entries);
            }
            ParsedItem::Title => self.flush_all(entries),
            ParsedItem::Puzzle(pending) => {
                self.flush_all(entries);
                entries.add_entry(pending);
            }
        }
    }

    /// Ends the block as soon as it certainly contains a grid, for interactive input.
    pub fn flush_if_complete(&mut self, entries: &mut impl EntrySink) {
        if self.cell_row_count == 9 {
            self.end_block(entries);
        }
    }

    /// Emits all buffered rows and errors.
    #[inline(always)]
    pub fn flush_all(&mut self, entries: &mut impl EntrySink) {
        self.end_block(entries);
        self.unparsed_cells.flush_errors(entries);
    }

    fn buffer_row(&mut self, row: Row, entries: &mut impl EntrySink) {
        self.count_row(row.role);
        self.block.push(row);
        self.rows_since_blank_line += 1;
        if self.rows_since_blank_line == ROWS_IN_TWO_BANDS + 1
            && self.block.len() > self.rows_since_blank_line
        {
            self.end_block_at_blank_line(entries);
        }
    }

    fn count_row(&mut self, role: StripRole) {
        match role {
            StripRole::Cells => self.cell_row_count += 1,
            StripRole::Spacer => self.spacer_count += 1,
            StripRole::Numbering => {}
        }
    }

    /// Returns true if the row count is not a multiple of nine, either with the spacers or without
    /// them.
    fn is_inside_grid(&self) -> bool {
        let is_complete_with_spacers = (self.cell_row_count + self.spacer_count).is_multiple_of(9);
        let is_complete_without_spacers =
            self.cell_row_count > 0 && self.cell_row_count.is_multiple_of(9);
        !is_complete_with_spacers && !is_complete_without_spacers
    }

    fn continues_after_blank_line(&self) -> bool {
        let is_double_spaced = self.rows_since_blank_line == 1;
        let is_between_bands =
            self.rows_since_blank_line <= ROWS_IN_TWO_BANDS && self.is_inside_grid();
        is_double_spaced || is_between_bands
    }

    #[inline]
    fn end_block(&mut self, entries: &mut impl EntrySink) {
        if !self.block.is_empty() {
            self.flush_rows(entries);
            self.row_errors.clear();
        }
    }

    /// Ends the block at the last empty line, which has turned out to separate two grids.
    fn end_block_at_blank_line(&mut self, entries: &mut impl EntrySink) {
        let later_rows = self.block.split_off(self.block.len() - self.rows_since_blank_line);
        self.flush_rows(entries);
        self.unparsed_cells.handle_blank_line(entries);
        for row in later_rows {
            self.buffer_row(row, entries);
        }
    }

    /// Converts `block` to puzzles or, if it does not divide into sets of nine, to unmatched rows.
    fn flush_rows(&mut self, entries: &mut impl EntrySink) {
        remove_horizontal_rules(&mut self.block);
        let roles: Vec<StripRole> = self.block.iter().map(|row| row.role).collect();
        // Nine spacers are the empty grid. Any other number of them is only padding.
        let is_only_padding =
            roles.len() != 9 && roles.iter().all(|&role| role == StripRole::Spacer);
        match grid_alignment::find_alignment(&roles) {
            _ if is_only_padding => {}
            Ok(alignment) => {
                self.unparsed_cells.flush_errors(entries);
                entries.add_entries(
                    alignment.iterate_sets().map(|indices| self.create_entry(indices)),
                );
            }
            Err(alignment_error) => {
                self.unparsed_cells.add_rows(self.create_unmatched_rows(alignment_error))
            }
        }
        self.block = Vec::new();
        self.cell_row_count = 0;
        self.spacer_count = 0;
        self.rows_since_blank_line = 0;
    }

    fn create_entry(&self, indices: StripIndices) -> PendingEntry {
        let rows = indices.map(|index| &self.block[index]);
        let grid = match self.find_first_error(rows) {
            Some(error) => Err(error),
            None => extract_grid(rows),
        };
        let first = rows[0];
        let pending = match grid {
            Ok(grid) => PendingEntry::from_grid(first.line, grid),
            Err(error) => PendingEntry {
                has_blanks: has_blanks(rows),
                ..PendingEntry::from_error(first.line, error)
            },
        };
        let role = if first.is_labeled_solution {
            EntryRole::LabeledSolution
        } else {
            EntryRole::Unlabeled
        };
        PendingEntry { role, ..pending }
    }

    fn create_unmatched_rows(&self, alignment_error: AlignmentError) -> UnmatchedRows {
        let first = &self.block[0];
        let ambiguity_error = match alignment_error {
            AlignmentError::Ambiguous => Some(Cause::Layout.at_line(first.line)),
            AlignmentError::NoAlignment => None,
        };
        UnmatchedRows {
            line: first.line,
            row_count: self.block.len(),
            width: first.symbols.len(),
            has_blanks: has_blanks(&self.block),
            error: self.find_first_error(&self.block).or(ambiguity_error),
        }
    }

    fn find_first_error<'a>(&self, rows: impl IntoIterator<Item = &'a Row>) -> Option<ReadError> {
        let line = rows.into_iter().find(|row| row.is_malformed)?.line;
        Some(self.row_errors[&line].clone().at_line(line))
    }
}

/// Removes the spacers that cannot be empty rows, because no other row writes its blanks in the
/// same way.
fn remove_horizontal_rules(rows: &mut Vec<Row>) {
    let is_spacer = |row: &Row| row.role == StripRole::Spacer;
    if rows.iter().all(is_spacer) || !rows.iter().any(is_spacer) {
        return;
    }
    for blank in [CellSymbol::DASH, CellSymbol::EMPTY, CellSymbol::SPACE] {
        let is_in_use = rows.iter().any(|row| !is_spacer(row) && row.symbols.contains(&blank));
        if !is_in_use {
            rows.retain(|row| !(is_spacer(row) && row.symbols.contains(&blank)));
        }
    }
}

fn has_blanks<'a>(rows: impl IntoIterator<Item = &'a Row>) -> bool {
    rows.into_iter().any(|row| !row.is_malformed && row.has_blanks())
}
