//! One step of a search, and the text that gives its reason.

use std::fmt;

use super::constraint::Constraint;
use super::strategy::Strategy;
use crate::cell::Cell;
use crate::plural::format_count;

/// The operation that a [`Step`] performs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum StepKind {
    /// Places a digit that the solver knows to be the only valid choice.
    Forced,
    /// Places a digit that may be one of several valid choices.
    Guess,
    /// Removes a digit while backtracking.
    Undo,
}

/// One step of a [`Trace`](crate::Trace). Its `Display` output includes the reason for the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Whether the digit is placed or removed.
    pub kind: StepKind,
    /// The cell that changes.
    pub cell: Cell,
    /// The digit, from 1 to 9.
    pub digit: u8,
    pub(super) strategy: Strategy,
    /// The constraint that the step satisfies or, for an undo, the one that has failed.
    pub(super) constraint: Constraint,
    /// The number of valid placements that `constraint` had.
    pub(super) domain_size: usize,
}

impl Step {
    /// Returns the domain size with `noun`, such as "2 candidates" or "no other candidate".
    fn format_domain_size(&self, noun: &str) -> String {
        match self.kind {
            StepKind::Forced => format!("one {noun}"),
            StepKind::Guess => format_count(self.domain_size, noun),
            StepKind::Undo if self.domain_size == 0 => format!("no {noun}"),
            StepKind::Undo => format!("no other {noun}"),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let verb = match self.kind {
            StepKind::Forced => "forced",
            StepKind::Guess => "guess",
            StepKind::Undo => "undo",
        };
        write!(f, "{verb} {} at {}: ", self.digit, self.cell)?;
        match self.constraint {
            Constraint::CellHasDigit(cell) if self.kind == StepKind::Undo => {
                write!(f, "{cell} has {}", self.format_domain_size("candidate"))
            }
            Constraint::CellHasDigit(_) if self.strategy == Strategy::FirstEmptyCell => {
                write!(f, "the first empty cell")
            }
            Constraint::CellHasDigit(_) => {
                write!(f, "it has {}", self.format_domain_size("candidate"))
            }
            Constraint::UnitHasDigit(unit, digit) => {
                let article = if digit == 8 { "an" } else { "a" };
                write!(
                    f,
                    "{unit} has {} for {article} {digit}",
                    self.format_domain_size("position")
                )
            }
        }
    }
}
