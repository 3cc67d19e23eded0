//! The result of one call of `solve_sudoku`, and its verdict.

use std::process::ExitStatus;
use std::time::Duration;

use solve_sudoku::{BoardError, Cell, Clash, Grid};

use super::limits::{Limit, ResourceUsage};
use super::test_cases::TestCase;

#[derive(Clone)]
pub struct RunResult {
    pub test_case: TestCase,
    pub termination: Termination,
    pub usage: ResourceUsage,
    /// The limit on CPU time that applied to the call.
    pub time_limit: Duration,
    /// The first lines that the submission printed.
    pub output_lines: Vec<String>,
}

/// How the call ended.
#[derive(Clone)]
pub enum Termination {
    /// The driver measures `call_time`, a wall time, around the call alone.
    Returned {
        board: Vec<Vec<char>>,
        call_time: Duration,
    },
    LimitExceeded(Limit),
    Crashed(Crash),
}

#[derive(Clone)]
pub enum Crash {
    /// `line` is a line number in the user's file.
    Panic {
        line: Option<usize>,
        message: String,
    },
    StackOverflow,
    Exit(ExitStatus),
}

/// The verdicts, under LeetCode's names.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    RuntimeError,
    CompileError,
}

/// The first check that a run fails.
pub enum FailureKind {
    LimitExceeded(Limit),
    Crashed(Crash),
    /// The board is no longer 9x9.
    InvalidDimensions(BoardError),
    /// `cell` contains `symbol`, which is neither a digit nor `'.'`.
    InvalidCharacter {
        cell: Cell,
        symbol: char,
    },
    ClueChanged(Cell),
    Clash(Clash),
    Unchanged,
    Incomplete {
        empty_cell_count: usize,
    },
}

impl RunResult {
    pub fn get_verdict(&self) -> Verdict {
        match self.find_failure() {
            None => Verdict::Accepted,
            Some(FailureKind::LimitExceeded(Limit::Memory)) => Verdict::MemoryLimitExceeded,
            Some(FailureKind::LimitExceeded(_)) => Verdict::TimeLimitExceeded,
            Some(FailureKind::Crashed(_)) => Verdict::RuntimeError,
            Some(_) => Verdict::WrongAnswer,
        }
    }

    /// Returns `None` if the call returned the expected solution.
    pub fn find_failure(&self) -> Option<FailureKind> {
        let board = match &self.termination {
            Termination::Returned { board, .. } => board,
            Termination::LimitExceeded(limit) => return Some(FailureKind::LimitExceeded(*limit)),
            Termination::Crashed(crash) => return Some(FailureKind::Crashed(crash.clone())),
        };
        match Grid::try_from(board) {
            Ok(answer) => check_answer(&self.test_case, &answer),
            Err(BoardError::Symbol(cell, symbol)) => {
                Some(FailureKind::InvalidCharacter { cell, symbol })
            }
            Err(error) => Some(FailureKind::InvalidDimensions(error)),
        }
    }

    pub fn has_failed(&self) -> bool {
        self.find_failure().is_some()
    }

    pub fn has_exceeded_limit(&self) -> bool {
        matches!(self.termination, Termination::LimitExceeded(_))
    }

    /// Returns the board after the call, or `None` unless the call returned and the board is 9x9.
    pub fn get_board(&self) -> Option<&[Vec<char>]> {
        let Termination::Returned { board, .. } = &self.termination else {
            return None;
        };
        let is_9x9 = board.len() == 9 && board.iter().all(|row| row.len() == 9);
        if is_9x9 { Some(board) } else { None }
    }

    /// Returns the board as a `Grid`, or `None` unless it is 9x9 and contains only digits and dots.
    pub fn get_answer(&self) -> Option<Grid> {
        Grid::try_from(self.get_board()?).ok()
    }
}

/// Returns the first check that `answer` fails, or `None` if it is the solution.
fn check_answer(TestCase { puzzle, solution }: &TestCase, answer: &Grid) -> Option<FailureKind> {
    if answer == solution {
        return None;
    }
    if answer == puzzle {
        return Some(FailureKind::Unchanged);
    }
    let is_changed_clue = |&cell: &Cell| puzzle[cell] != 0 && answer[cell] != puzzle[cell];
    if let Some(cell) = Cell::all().find(is_changed_clue) {
        return Some(FailureKind::ClueChanged(cell));
    }
    if let Some(clash) = answer.clash() {
        return Some(FailureKind::Clash(clash));
    }
    // A full board with all the clues and no clash would be the unique solution.
    let empty_cell_count = Cell::all().filter(|&cell| answer[cell] == 0).count();
    Some(FailureKind::Incomplete { empty_cell_count })
}
