//! Units, and the detection of duplicate clues in them.

use std::{array, fmt};

use thiserror::Error;

use crate::cell::Cell;
use crate::grid::Grid;

/// A row, a column or a box. The index is 0-based, and the `Display` output is 1-based.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Unit {
    /// A row, indexed from the top.
    Row(usize),
    /// A column, indexed from the left.
    Column(usize),
    /// A box, indexed in row-major order.
    Box(usize),
}

impl Unit {
    /// Returns a cell's row, column and box.
    pub fn of(Cell { row, column }: Cell) -> [Self; 3] {
        [Self::Row(row), Self::Column(column), Self::Box(row / 3 * 3 + column / 3)]
    }

    /// Returns the unit at `index` in the order 9 rows, then 9 columns, then 9 boxes.
    pub(crate) fn from_index(index: usize) -> Self {
        match index {
            0..9 => Self::Row(index),
            9..18 => Self::Column(index - 9),
            _ => Self::Box(index - 18),
        }
    }

    /// The inverse of [`Unit::from_index`].
    pub(crate) fn to_index(self) -> usize {
        match self {
            Self::Row(row) => row,
            Self::Column(column) => 9 + column,
            Self::Box(box_index) => 18 + box_index,
        }
    }

    /// Returns the unit's nine cells in row-major order.
    pub(crate) fn get_cells(self) -> [Cell; 9] {
        array::from_fn(|i| match self {
            Self::Row(row) => Cell { row, column: i },
            Self::Column(column) => Cell { row: i, column },
            Self::Box(index) => Cell { row: index / 3 * 3 + i / 3, column: index % 3 * 3 + i % 3 },
        })
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (kind, index) = match self {
            Self::Row(index) => ("row", index),
            Self::Column(index) => ("column", index),
            Self::Box(index) => ("box", index),
        };
        f.pad(&format!("{kind} {}", index.saturating_add(1)))
    }
}

/// The same digit twice in a unit. See [`Grid::clash`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[error("{unit} has two {digit}s, at {} and at {}", cells[0], cells[1])]
pub struct Clash {
    /// The duplicate digit, from 1 to 9.
    pub digit: u8,
    /// A unit that both cells are in.
    pub unit: Unit,
    /// The two cells, in row-major order.
    pub cells: [Cell; 2],
}

impl Grid {
    /// Returns the first clash in row-major order, or `None` if no clues clash.
    ///
    /// # Examples
    ///
    /// ```
    /// use solve_sudoku::{Cell, Grid, Unit};
    ///
    /// let grid = Grid::default().with(Cell::at(0), 7)?.with(Cell::at(10), 7)?;
    /// assert_eq!(grid.clash().map(|clash| clash.unit), Some(Unit::Box(0)));
    /// # Ok::<(), solve_sudoku::BoardError>(())
    /// ```
    pub fn clash(&self) -> Option<Clash> {
        // For each digit and unit, the index of the first cell that contains it.
        let mut first_indices = [[None::<u8>; 27]; 10];
        for (index, &digit) in self.digits().iter().enumerate() {
            if digit == 0 {
                continue;
            }
            for unit in Unit::of(Cell::at(index)) {
                let first_index = &mut first_indices[usize::from(digit)][unit.to_index()];
                if let Some(first) = *first_index {
                    let cells = [Cell::at(first.into()), Cell::at(index)];
                    return Some(Clash { digit, unit, cells });
                }
                *first_index = Some(index as u8);
            }
        }
        None
    }
}
