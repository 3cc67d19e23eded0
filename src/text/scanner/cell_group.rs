//! A group of consecutive cell tokens of equal width, and its classification by size.

use super::cell_symbol::{BAND_CELL_COUNT, CellSymbol, are_all_dashes};
use super::row::MAX_ROW_WIDTH;
use crate::text::error::Cause;

/// The minimum length of an array that may be a row, as in a 4x4 Sudoku. A shorter one is an index,
/// a pair or a colour.
const MIN_ROW_WIDTH: usize = 4;

#[derive(Debug, Default)]
pub struct CellGroup {
    /// The number of the line on which it starts.
    pub line: usize,
    /// The number of cells in each of its tokens.
    pub width: usize,
    pub symbols: Vec<CellSymbol>,
    /// True if a word precedes it. A few numbers are then arguments, as in `{"test", 0, 2, 5, 8}`,
    /// and not a short row.
    pub follows_word: bool,
    /// The error for the first array item that is not one cell, such as `12` or `'o'`.
    first_error: Option<Cause>,
    invalid_item_count: usize,
}

/// The syntactic context of a group.
#[derive(Clone, Copy, PartialEq)]
pub enum ParseContext {
    /// Brackets or quotes delimit its rows.
    Array,
    PlainText,
}

pub enum GroupKind {
    /// Nine cells, or a few more if the row has a label or a margin.
    Row,
    /// Several rows, of nine cells each.
    Rows,
    /// One puzzle, or several.
    Puzzles,
    MalformedRow(Cause),
    MalformedPuzzle(Cause),
    /// Neither a row nor a puzzle. Only the rest of its line can classify it.
    Undecided,
    /// A horizontal rule, or an array of unrelated numbers.
    Ignored,
}

impl CellGroup {
    /// Adds an array item that should be one cell, but is `text`.
    pub fn push_invalid_item(&mut self, text: &str) {
        self.symbols.push(CellSymbol::BLANK);
        self.invalid_item_count += 1;
        self.first_error.get_or_insert_with(|| Cause::Field(text.into()));
    }

    pub fn reset_group(&mut self) {
        self.symbols.clear();
        self.width = 0;
        self.first_error = None;
        self.invalid_item_count = 0;
    }

    pub fn classify_group(&self, context: ParseContext) -> GroupKind {
        let cell_count = self.symbols.len();
        let is_horizontal_rule = cell_count != 9 && are_all_dashes(self.symbols.iter().copied());
        let is_other_numbers = 2 * self.invalid_item_count > cell_count;
        let is_wide_spacer = cell_count > MAX_ROW_WIDTH
            && self.symbols.iter().all(|&symbol| symbol == CellSymbol::EMPTY);
        if is_horizontal_rule || is_wide_spacer || is_other_numbers {
            return GroupKind::Ignored;
        }
        let is_valid = self.first_error.is_none();
        let may_be_rows = context == ParseContext::Array && self.width <= 9;
        match cell_count {
            9..=MAX_ROW_WIDTH if is_valid => GroupKind::Row,
            _ if is_valid && cell_count.is_multiple_of(81) => GroupKind::Puzzles,
            // `"53..7....", "6..195...", ".98....6.",`
            _ if is_valid && cell_count.is_multiple_of(9) && may_be_rows => GroupKind::Rows,
            _ if context == ParseContext::PlainText || self.width > 1 => GroupKind::Undecided,

            // The remaining cases are single cells in an array, such as the index in `board[0][2]`.
            ..MIN_ROW_WIDTH => GroupKind::Ignored,
            MIN_ROW_WIDTH..=BAND_CELL_COUNT if self.follows_word => GroupKind::Ignored,
            MIN_ROW_WIDTH..=BAND_CELL_COUNT => GroupKind::MalformedRow(
                self.first_error.clone().unwrap_or(Cause::RowLength(cell_count)),
            ),
            _ => GroupKind::MalformedPuzzle(
                self.first_error.clone().unwrap_or(Cause::PuzzleLength(cell_count)),
            ),
        }
    }
}
