//! The state of a traced search: which constraints are satisfied, and how often each has failed.

use super::constraint::{CONSTRAINT_COUNT, Constraint, Placement};
use crate::cell::Cell;
use crate::grid::Grid;

/// Both arrays are indexed by `Constraint::to_index`.
#[derive(Clone, Debug)]
pub struct SearchState {
    satisfied: [bool; CONSTRAINT_COUNT],
    /// For each constraint, the number of its placements that the search has undone.
    failure_counts: [u32; CONSTRAINT_COUNT],
}

impl SearchState {
    /// Returns the state with the clues of `puzzle` placed.
    pub fn new(puzzle: &Grid) -> Self {
        let mut state =
            Self { satisfied: [false; CONSTRAINT_COUNT], failure_counts: [0; CONSTRAINT_COUNT] };
        for cell in Cell::all().filter(|&cell| puzzle[cell] != 0) {
            state.place_digit(Placement { cell, digit: puzzle[cell] });
        }
        state
    }

    pub fn is_satisfied(&self, constraint: Constraint) -> bool {
        self.satisfied[constraint.to_index()]
    }

    /// Returns the domain of `constraint`: those of its placements that are valid in this state.
    pub fn get_domain(&self, constraint: Constraint) -> impl Iterator<Item = Placement> {
        constraint.get_placements().into_iter().filter(|&placement| self.is_valid(placement))
    }

    pub fn get_failure_count(&self, constraint: Constraint) -> u32 {
        self.failure_counts[constraint.to_index()]
    }

    pub fn record_failure(&mut self, constraint: Constraint) {
        self.failure_counts[constraint.to_index()] += 1;
    }

    pub fn place_digit(&mut self, placement: Placement) {
        for constraint in placement.get_constraints() {
            self.satisfied[constraint.to_index()] = true;
        }
    }

    pub fn remove_digit(&mut self, placement: Placement) {
        for constraint in placement.get_constraints() {
            self.satisfied[constraint.to_index()] = false;
        }
    }

    /// Returns true if the cell is empty, and none of its three units contains the digit.
    fn is_valid(&self, placement: Placement) -> bool {
        placement.get_constraints().iter().all(|&constraint| !self.is_satisfied(constraint))
    }
}
