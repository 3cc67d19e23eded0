//! The output of `line_parser`, which is the input of `grid_assembler`.

use super::row::Row;
use crate::text::entry::PendingEntry;
use crate::text::error::ReadError;

#[derive(Debug)]
pub enum ParsedItem {
    Row(Row),
    /// A complete puzzle, valid or malformed.
    Puzzle(PendingEntry),
    Fragment(Fragment),
    /// Words, or any other separator between two grids, such as `]]`.
    Title,
    /// An empty line.
    BlankLine,
}

/// Cells that do not form a row. They may be a malformed row, or the number of a puzzle.
#[derive(Debug)]
pub struct Fragment {
    /// The error to report if it is a malformed row.
    pub error: ReadError,
    /// The number of cells that it adds to `UnparsedCells`.
    pub cell_count: usize,
    pub may_be_row: bool,
    /// True for text such as `53..7`, which is the start of a puzzle rather than an id or a count.
    pub is_truncated: bool,
}
