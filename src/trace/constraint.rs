//! The 324 constraints of Sudoku, and the placements that satisfy each.

use std::array;

use crate::cell::Cell;
use crate::clash::Unit;

/// One constraint for each cell, and one for each digit in each of the 27 units.
pub const CONSTRAINT_COUNT: usize = 81 + 27 * 9;

/// One digit, from 1 to 9, in one cell.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub cell: Cell,
    pub digit: u8,
}

/// A condition that a solution satisfies with exactly one of nine placements.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Constraint {
    /// The cell contains a digit.
    CellHasDigit(Cell),
    /// The unit contains this digit.
    UnitHasDigit(Unit, u8),
}

impl Constraint {
    /// Returns all constraints, ordered by `to_index`.
    pub fn iterate_all() -> impl Iterator<Item = Self> {
        let units = (0..27).map(Unit::from_index);
        let unit_constraints =
            units.flat_map(|unit| (1..=9).map(move |digit| Self::UnitHasDigit(unit, digit)));
        Cell::all().map(Self::CellHasDigit).chain(unit_constraints)
    }

    /// Returns an index below `CONSTRAINT_COUNT`: the cells first, then each unit's digits.
    pub fn to_index(self) -> usize {
        match self {
            Self::CellHasDigit(cell) => cell.to_index(),
            Self::UnitHasDigit(unit, digit) => 81 + 9 * unit.to_index() + usize::from(digit - 1),
        }
    }

    /// Returns the nine placements that satisfy it, in the order in which the solvers try them.
    pub fn get_placements(self) -> [Placement; 9] {
        match self {
            Self::CellHasDigit(cell) => array::from_fn(|i| Placement { cell, digit: i as u8 + 1 }),
            Self::UnitHasDigit(unit, digit) => {
                unit.get_cells().map(|cell| Placement { cell, digit })
            }
        }
    }
}

impl Placement {
    /// Returns the four constraints that it satisfies.
    pub fn get_constraints(self) -> [Constraint; 4] {
        let [in_row, in_column, in_box] =
            Unit::of(self.cell).map(|unit| Constraint::UnitHasDigit(unit, self.digit));
        [Constraint::CellHasDigit(self.cell), in_row, in_column, in_box]
    }
}
