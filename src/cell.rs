//! The position of a cell in a grid.

use std::fmt;

/// The position of a cell. The fields are 0-based, and the `Display` output is 1-based.
///
/// # Examples
///
/// ```
/// use solve_sudoku::Cell;
///
/// let cell = Cell::at(11);
/// assert_eq!(cell, Cell { row: 1, column: 2 });
/// assert_eq!(cell.to_string(), "row 2, column 3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Default)]
pub struct Cell {
    /// The row index, from the top.
    pub row: usize,
    /// The column index, from the left.
    pub column: usize,
}

impl Cell {
    /// Returns the cell at `index` in [`Grid::digits`](crate::Grid::digits).
    pub const fn at(index: usize) -> Self {
        Self { row: index / 9, column: index % 9 }
    }

    /// Returns the 81 cells in row-major order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self::at)
    }

    /// The inverse of [`Cell::at`]. Panics if `row` or `column` is greater than 8.
    pub(crate) fn to_index(self) -> usize {
        assert!(self.row < 9 && self.column < 9, "{self:?} is outside the grid");
        9 * self.row + self.column
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row_number = self.row.saturating_add(1);
        let column_number = self.column.saturating_add(1);
        f.pad(&format!("row {row_number}, column {column_number}"))
    }
}
