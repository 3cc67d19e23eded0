//! Replays the search of `textbook.rs`, `interview.rs` or `hash_set.rs` one step at a time.
//!
//! All three files use the same backtracking loop, and differ only in the constraint that they
//! branch on. [`Trace`] runs that loop with an explicit stack, so that it can pause after any step,
//! and a `Strategy` selects the constraint. This module imports nothing from `src/solutions/`, so a
//! student can replace those files. Tests check that each trace selects the same solution as its
//! file.

mod constraint;
mod state;
mod step;
mod strategy;

pub use self::step::{Step, StepKind};

use std::iter::FusedIterator;

use arrayvec::ArrayVec;

use self::constraint::{Constraint, Placement};
use self::state::SearchState;
use self::strategy::Strategy;
use crate::grid::Grid;
use crate::solver::Solver;

impl Solver {
    /// Returns the steps of this solver's search on `puzzle`, or `None` for `Bitmask` and `Simd`,
    /// which place many digits at once.
    ///
    /// # Examples
    ///
    /// ```
    /// use solve_sudoku::Solver;
    ///
    /// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let mut steps = Solver::Interview.trace(&line.parse()?).unwrap();
    /// let first = steps.next().unwrap();
    /// assert_eq!(first.to_string(), "forced 5 at row 5, column 5: it has one candidate");
    /// # Ok::<(), solve_sudoku::ReadError>(())
    /// ```
    pub fn trace(self, puzzle: &Grid) -> Option<Trace> {
        let strategy = match self {
            Self::Textbook => Strategy::FirstEmptyCell,
            Self::Interview => Strategy::MinimumRemainingValues,
            Self::HashSet => Strategy::DomWdeg,
            Self::Bitmask | Self::Simd => return None,
        };
        Some(Trace::new(strategy, puzzle))
    }
}

/// An iterator over the steps of a search, up to its first solution. It is empty if clues clash.
/// See [`Solver::trace`].
#[derive(Clone, Debug)]
pub struct Trace {
    strategy: Strategy,
    state: SearchState,
    /// The recursive calls that have not returned yet, with the innermost last.
    stack: Vec<StackFrame>,
}

/// The local variables of one call of a solution file's `solve_board`.
#[derive(Clone, Debug)]
struct StackFrame {
    constraint: Constraint,
    /// The placements of `constraint` that were valid when the call started.
    domain: ArrayVec<Placement, 9>,
    /// The number of placements in `domain` that the call has made so far.
    tried_count: usize,
}

impl Trace {
    fn new(strategy: Strategy, puzzle: &Grid) -> Self {
        let mut trace = Self { strategy, state: SearchState::new(puzzle), stack: Vec::new() };
        if puzzle.clash().is_none() {
            trace.push_frame();
        }
        trace
    }

    /// Starts a recursive call on the current state. If the board is full, ends the trace instead.
    fn push_frame(&mut self) {
        let Some(constraint) = self.strategy.select_constraint(&self.state) else {
            return self.stack.clear();
        };
        let domain = self.state.get_domain(constraint).collect();
        self.stack.push(StackFrame { constraint, domain, tried_count: 0 });
    }

    /// Makes the next placement of the innermost call, or returns `None` if it has tried them all.
    fn try_next_placement(&mut self) -> Option<Step> {
        let frame = self.stack.last_mut()?;
        let placement = *frame.domain.get(frame.tried_count)?;
        frame.tried_count += 1;

        // `textbook.rs` never counts candidates, so it cannot know that a placement is forced.
        let is_forced = frame.domain.len() == 1 && self.strategy != Strategy::FirstEmptyCell;
        let kind = if is_forced { StepKind::Forced } else { StepKind::Guess };
        let step = frame.create_step(kind, placement, self.strategy);
        self.state.place_digit(placement);
        self.push_frame();
        Some(step)
    }

    /// Returns from the innermost call with a failure, and undoes its caller's placement.
    fn undo_last_placement(&mut self) -> Option<Step> {
        let failed_frame = self.stack.pop()?;
        let caller = self.stack.last()?;
        let placement = caller.domain[caller.tried_count - 1];
        self.state.remove_digit(placement);
        self.state.record_failure(caller.constraint);
        // The placement is the caller's, but the reason to undo it is the failed constraint.
        Some(failed_frame.create_step(StepKind::Undo, placement, self.strategy))
    }
}

impl Iterator for Trace {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.try_next_placement().or_else(|| self.undo_last_placement())
    }
}

impl FusedIterator for Trace {}

impl StackFrame {
    /// Returns a step whose reason is this frame's constraint.
    fn create_step(&self, kind: StepKind, placement: Placement, strategy: Strategy) -> Step {
        Step {
            kind,
            cell: placement.cell,
            digit: placement.digit,
            strategy,
            constraint: self.constraint,
            domain_size: self.domain.len(),
        }
    }
}
