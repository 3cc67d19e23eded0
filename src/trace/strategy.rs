//! The three ways to select the constraint to branch on. Each breaks ties as its solution file
//! does, in favour of the lowest index, so that both visit the same search tree.

use super::constraint::Constraint;
use super::state::SearchState;
use crate::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strategy {
    /// The first empty cell in row-major order, as in `textbook.rs`.
    FirstEmptyCell,
    /// The cell with the fewest candidates, as in `interview.rs`.
    MinimumRemainingValues,
    /// Any constraint with at most one placement, and otherwise the one with the lowest ratio of
    /// domain size to failure weight, as in `hash_set.rs`.
    DomWdeg,
}

impl Strategy {
    /// Returns the constraint to branch on, or `None` if the board is full.
    pub fn select_constraint(self, state: &SearchState) -> Option<Constraint> {
        let is_unsatisfied = |constraint: &Constraint| !state.is_satisfied(*constraint);
        let mut empty_cells = Cell::all().map(Constraint::CellHasDigit).filter(is_unsatisfied);
        match self {
            Self::FirstEmptyCell => empty_cells.next(),
            Self::MinimumRemainingValues => {
                empty_cells.min_by_key(|&constraint| state.get_domain(constraint).count())
            }
            Self::DomWdeg => {
                let constraints = Constraint::iterate_all().filter(is_unsatisfied);
                let scored_constraints = constraints
                    .map(|constraint| (constraint, compute_dom_wdeg_score(state, constraint)));
                let (constraint, _) = scored_constraints.min_by(|(_, a), (_, b)| a.total_cmp(b))?;
                Some(constraint)
            }
        }
    }
}

/// Returns a score that is lowest for the constraint to select. Dead ends and forced placements get
/// negative scores, so they precede every ratio.
fn compute_dom_wdeg_score(state: &SearchState, constraint: Constraint) -> f32 {
    match state.get_domain(constraint).count() {
        0 => -2.0,
        1 => -1.0,
        domain_size => domain_size as f32 / (1 + state.get_failure_count(constraint)) as f32,
    }
}
