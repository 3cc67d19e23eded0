//! The validated `Grid` type, and its conversions to and from LeetCode's board.

use std::array;
use std::ops::Index;

use thiserror::Error;

use crate::cell::Cell;
use crate::plural::format_count;

/// A 9x9 puzzle or solution. Every cell is empty or contains a digit from 1 to 9. Clues may clash.
///
/// `FromStr` accepts every format that [`Reader`](crate::Reader) reads. `{}` prints one line, and
/// `{:#}` prints nine rows. Grids are ordered lexicographically by
/// their [`digits`](Self::digits).
///
/// # Examples
///
/// ```
/// use solve_sudoku::Grid;
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let grid: Grid = line.parse()?;
/// assert_eq!(grid[(0, 1)], 3);
/// assert_eq!(grid.to_string(), line);
///
/// // To LeetCode's board, and back from a slice of its rows.
/// let board: Vec<Vec<char>> = grid.into();
/// assert_eq!(Grid::try_from(&board[..])?, grid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grid(pub(crate) [u8; 81]);

impl Grid {
    /// Returns the cells in row-major order, with 0 for an empty cell.
    pub fn digits(&self) -> &[u8; 81] {
        &self.0
    }

    /// Returns true if no cell is empty.
    pub fn is_full(&self) -> bool {
        self.0.iter().all(|&digit| digit != 0)
    }

    /// Returns a copy in which `cell` is set to `digit`, or is empty if `digit` is 0.
    ///
    /// # Errors
    ///
    /// [`BoardError::Number`] if `digit` is greater than 9.
    ///
    /// # Panics
    ///
    /// If `cell` is outside the grid.
    ///
    /// # Examples
    ///
    /// ```
    /// use solve_sudoku::{Cell, Grid};
    ///
    /// let centre = Cell { row: 4, column: 4 };
    /// assert_eq!(Grid::default().with(centre, 5)?[centre], 5);
    /// assert!(Grid::default().with(centre, 10).is_err());
    /// # Ok::<(), solve_sudoku::BoardError>(())
    /// ```
    pub fn with(mut self, cell: Cell, digit: u8) -> Result<Self, BoardError> {
        let index = cell.to_index();
        if digit > 9 {
            return Err(BoardError::Number(cell, digit));
        }
        self.0[index] = digit;
        Ok(self)
    }

    /// Returns the cells as ASCII characters, with `b'.'` for an empty cell.
    pub(crate) fn get_symbols(&self) -> [u8; 81] {
        let mut symbols = self.0;
        for symbol in &mut symbols {
            *symbol = if *symbol == 0 { b'.' } else { b'0' + *symbol };
        }
        symbols
    }
}

/// Returns a cell's digit, or 0 if it is empty. Panics if the cell is outside the grid.
impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.0[cell.to_index()]
    }
}

/// Returns the digit at `(row, column)`, or 0 if that cell is empty. Panics outside the grid.
impl Index<(usize, usize)> for Grid {
    type Output = u8;

    fn index(&self, (row, column): (usize, usize)) -> &u8 {
        &self[Cell { row, column }]
    }
}

/// Returns the empty grid.
impl Default for Grid {
    fn default() -> Self {
        Self([0; 81])
    }
}

/// The reason that a board or an array of digits cannot be converted to a [`Grid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
pub enum BoardError {
    /// The board does not have 9 rows. The field is its row count.
    #[error("the board has {}, not 9", format_count(*.0, "row"))]
    Rows(usize),
    /// A row does not have 9 cells.
    #[error("row {} has {}, not 9", row.saturating_add(1), format_count(*cells, "cell"))]
    RowLength {
        /// The 0-based index of the row.
        row: usize,
        /// The length of the row.
        cells: usize,
    },
    /// A cell of a board contains a character other than `'1'` to `'9'` and `'.'`.
    #[error("{1:?} is not a digit from 1 to 9, at {0}")]
    Symbol(Cell, char),
    /// A cell of an array contains a number greater than 9.
    #[error("{1} is not a digit from 1 to 9, at {0}")]
    Number(Cell, u8),
}

/// Converts from the cells in row-major order, with 0 for an empty cell.
impl TryFrom<[u8; 81]> for Grid {
    type Error = BoardError;

    fn try_from(digits: [u8; 81]) -> Result<Self, BoardError> {
        match digits.iter().position(|&digit| digit > 9) {
            Some(index) => Err(BoardError::Number(Cell::at(index), digits[index])),
            None => Ok(Self(digits)),
        }
    }
}

/// Converts from nine rows of digits, with 0 for an empty cell.
impl TryFrom<[[u8; 9]; 9]> for Grid {
    type Error = BoardError;

    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, BoardError> {
        let digits: [u8; 81] = array::from_fn(|index| rows[index / 9][index % 9]);
        Self::try_from(digits)
    }
}

/// Converts from a slice of LeetCode's rows, such as `&[Vec<char>]` or `&[[char; 9]]`.
impl<Row: AsRef<[char]>> TryFrom<&[Row]> for Grid {
    type Error = BoardError;

    fn try_from(rows: &[Row]) -> Result<Self, BoardError> {
        if rows.len() != 9 {
            return Err(BoardError::Rows(rows.len()));
        }
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != 9) {
            return Err(BoardError::RowLength { row, cells: rows[row].as_ref().len() });
        }
        let mut digits = [0; 81];
        for (index, &symbol) in rows.iter().flat_map(Row::as_ref).enumerate() {
            digits[index] = match symbol {
                '.' => 0,
                '1'..='9' => symbol as u8 - b'0',
                _ => return Err(BoardError::Symbol(Cell::at(index), symbol)),
            };
        }
        Ok(Self(digits))
    }
}

/// Converts from LeetCode's board.
impl TryFrom<&Vec<Vec<char>>> for Grid {
    type Error = BoardError;

    fn try_from(board: &Vec<Vec<char>>) -> Result<Self, BoardError> {
        Self::try_from(board.as_slice())
    }
}

/// Converts from LeetCode's board, by value.
impl TryFrom<Vec<Vec<char>>> for Grid {
    type Error = BoardError;

    fn try_from(board: Vec<Vec<char>>) -> Result<Self, BoardError> {
        Self::try_from(board.as_slice())
    }
}

/// Converts to the cells in row-major order, with 0 for an empty cell.
impl From<Grid> for [u8; 81] {
    fn from(grid: Grid) -> Self {
        grid.0
    }
}

impl From<Grid> for [[u8; 9]; 9] {
    fn from(grid: Grid) -> Self {
        array::from_fn(|row| array::from_fn(|column| grid[(row, column)]))
    }
}

impl From<Grid> for Vec<Vec<char>> {
    fn from(grid: Grid) -> Self {
        let symbols = grid.get_symbols().map(char::from);
        symbols.chunks(9).map(<[char]>::to_vec).collect()
    }
}
