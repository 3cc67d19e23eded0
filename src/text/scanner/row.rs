//! A row with its labels and margins, and the extraction of a grid from nine such rows.

use arrayvec::ArrayVec;

use super::cell_symbol::{CellSymbol, create_grid};
use super::grid_alignment::{self, AlignmentError, StripRole};
use crate::grid::Grid;
use crate::text::error::{Cause, ReadError};

/// The maximum number of symbols in a row: nine cells, plus labels and margins.
pub const MAX_ROW_WIDTH: usize = 16;

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    pub symbols: ArrayVec<CellSymbol, MAX_ROW_WIDTH>,
    pub role: StripRole,
    /// True if the line is malformed, and this row is only a placeholder for it.
    pub is_malformed: bool,
    /// True if it follows a label such as "solution".
    pub is_labeled_solution: bool,
}

impl Row {
    /// Panics if `symbols` is longer than `MAX_ROW_WIDTH`.
    pub fn new(line: usize, symbols: &[CellSymbol]) -> Self {
        let role = StripRole::from_strip(symbols.iter().copied());
        let symbols = symbols.try_into().expect("a row has at most `MAX_ROW_WIDTH` symbols");
        Self { line, symbols, role, is_malformed: false, is_labeled_solution: false }
    }

    pub fn new_malformed(line: usize) -> Self {
        Self { is_malformed: true, ..Self::new(line, &[CellSymbol::BLANK; 9]) }
    }

    pub fn has_blanks(&self) -> bool {
        self.symbols.iter().filter(|symbol| symbol.to_digit() != 0).count() < 9
    }

    /// Returns the symbols that are clues or written blanks.
    fn iterate_explicit_symbols(&self) -> impl Iterator<Item = CellSymbol> {
        self.symbols.iter().copied().filter(|symbol| symbol.is_explicit())
    }
}

/// Returns the grid in `rows`, without their labels and margins.
pub fn extract_grid(rows: [&Row; 9]) -> Result<Grid, ReadError> {
    // If every blank is explicit, extra delimiters can be ignored.
    if rows.iter().all(|row| row.iterate_explicit_symbols().count() == 9) {
        return Ok(create_grid(rows.iter().flat_map(|row| row.iterate_explicit_symbols())));
    }
    let columns = select_cell_columns(rows)?;
    let mut cells = [[CellSymbol::BLANK; 9]; 9];
    for (cells_of_row, row) in cells.iter_mut().zip(rows) {
        *cells_of_row = columns.map(|column| row.symbols[column]);
        if cells_of_row.contains(&CellSymbol::LABEL) {
            return Err(Cause::RowLength(8).at_line(row.line));
        }
    }
    Ok(create_grid(cells.as_flattened().iter().copied()))
}

/// Returns the indices of the nine columns of `rows` that contain the cells.
fn select_cell_columns(rows: [&Row; 9]) -> Result<[usize; 9], ReadError> {
    let mut widths = rows.map(|row| row.symbols.len());
    widths.sort_unstable();
    let median_width = widths[4];
    if let Some(outlier) = rows.iter().find(|row| row.symbols.len() != median_width) {
        // Assume that a row of the median width has nine cells.
        return Err(
            Cause::RowLength(9 + outlier.symbols.len() - median_width).at_line(outlier.line)
        );
    }
    if median_width == 9 {
        return Ok([0, 1, 2, 3, 4, 5, 6, 7, 8]);
    }
    let get_column_role =
        |column: usize| StripRole::from_strip(rows.iter().map(|row| row.symbols[column]));
    let roles: ArrayVec<StripRole, MAX_ROW_WIDTH> =
        (0..median_width).map(get_column_role).collect();
    match grid_alignment::find_alignment(&roles) {
        Ok(alignment) => Ok(alignment.get_set(0)),
        Err(AlignmentError::Ambiguous) => Err(Cause::Layout.at_line(rows[0].line)),
        Err(AlignmentError::NoAlignment) => {
            Err(Cause::RowLength(median_width).at_line(rows[0].line))
        }
    }
}
