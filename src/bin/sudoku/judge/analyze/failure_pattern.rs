//! Classifies the failures on small boards. A pattern describes only observed behaviour, and
//! several bugs can cause each. `report::messages` describes it, and lists those causes.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

use solve_sudoku::{Cell, Grid, Unit};

use super::Observation;
use crate::grid_renderer;
use crate::judge::run::result::{Crash, FailureKind, RunResult};
use crate::judge::run::test_cases::TestCase;

pub enum FailurePattern {
    /// It sleeps or waits, and uses almost no CPU time.
    Blocked,
    OutOfMemory,
    /// State from an earlier test case affects the result.
    SharedState,
    /// It exceeded `time_limit`, but solved `solved_count` smaller boards.
    Slow {
        time_limit: Duration,
        solved_count: usize,
    },
    /// It times out or overflows the stack, even with few empty cells.
    DoesNotTerminate,
    ChangesClues,
    /// It writes non-digits, or characters at a constant offset from the expected digit.
    WritesWrongCharacters,
    /// It writes digits that clash. If only one kind of unit has duplicates, this contains a unit
    /// of that kind.
    ViolatesConstraint(Option<Unit>),

    // Boards with one empty cell fail.
    ChangesNothing,
    /// It fails exactly when the missing digit is one of these.
    DependsOnDigit(Vec<u8>),
    DependsOnPosition,

    // Every board with one empty cell passes.
    /// It fails even when every empty cell has exactly one candidate.
    FailsWithoutBacktracking,
    /// It fails only when an empty cell has several candidates.
    FailsWithBacktracking,
}

impl FailurePattern {
    /// Returns `None` if the failures match no pattern.
    pub fn from_observation(observation: &Observation) -> Option<Self> {
        match *observation {
            Observation::Blocked => Some(Self::Blocked),
            Observation::OutOfMemory => Some(Self::OutOfMemory),
            Observation::PassesInIsolation => Some(Self::SharedState),
            Observation::OnlySlow { time_limit, solved_count } => {
                Some(Self::Slow { time_limit, solved_count })
            }
            Observation::FailsWithOneEmptyCell(ref results) => {
                classify_by_failure_kind(results).or_else(|| classify_by_empty_cell(results))
            }
            Observation::FailsWithSeveralEmptyCells(ref results) => {
                classify_by_failure_kind(results).or_else(|| Some(classify_by_branching(results)))
            }
        }
    }
}

/// Returns the pattern that a majority of the failures share, so that no single board decides it.
fn classify_by_failure_kind(results: &[RunResult]) -> Option<FailurePattern> {
    let failures: Vec<&RunResult> = results.iter().filter(|result| result.has_failed()).collect();
    let is_majority = |predicate: fn(&RunResult) -> bool| {
        2 * failures.iter().filter(|failure| predicate(failure)).count() > failures.len()
    };
    let constant_offset = get_common_value(results.iter().map(get_single_cell_offset)).flatten();
    if is_majority(is_non_terminating) {
        Some(FailurePattern::DoesNotTerminate)
    } else if is_majority(has_changed_clue) {
        Some(FailurePattern::ChangesClues)
    } else if constant_offset.is_some() || is_majority(has_invalid_character) {
        Some(FailurePattern::WritesWrongCharacters)
    } else if let Some(unit) = find_unit_kind_with_duplicates(&failures) {
        Some(FailurePattern::ViolatesConstraint(Some(unit)))
    } else if is_majority(clashes_with_clue) {
        Some(FailurePattern::ViolatesConstraint(None))
    } else {
        None
    }
}

/// Classifies `results`, the boards with one empty cell, by which of them fail.
fn classify_by_empty_cell(results: &[RunResult]) -> Option<FailurePattern> {
    if results.len() < 81 {
        return None;
    }
    if results.iter().all(RunResult::has_failed) {
        let are_unchanged = results.iter().all(is_unchanged);
        return if are_unchanged { Some(FailurePattern::ChangesNothing) } else { None };
    }
    let get_missing_digit = |case: &TestCase| case.solution[case.get_empty_cells()[0]];
    let mut failing_digits = Vec::new();
    for digit in 1..=9 {
        let results_for_digit =
            results.iter().filter(|result| get_missing_digit(&result.test_case) == digit);
        match get_common_value(results_for_digit.map(RunResult::has_failed)) {
            Some(true) => failing_digits.push(digit),
            Some(false) => {}
            None => return Some(FailurePattern::DependsOnPosition),
        }
    }
    Some(FailurePattern::DependsOnDigit(failing_digits))
}

fn classify_by_branching(failures: &[RunResult]) -> FailurePattern {
    if failures.iter().all(|failure| may_need_backtracking(&failure.test_case)) {
        FailurePattern::FailsWithBacktracking
    } else {
        FailurePattern::FailsWithoutBacktracking
    }
}

fn is_non_terminating(result: &RunResult) -> bool {
    let has_overflowed_stack =
        matches!(result.find_failure(), Some(FailureKind::Crashed(Crash::StackOverflow)));
    result.has_exceeded_limit() || has_overflowed_stack
}

fn has_changed_clue(result: &RunResult) -> bool {
    matches!(result.find_failure(), Some(FailureKind::ClueChanged(_)))
}

fn has_invalid_character(result: &RunResult) -> bool {
    matches!(result.find_failure(), Some(FailureKind::InvalidCharacter { .. }))
}

fn is_unchanged(result: &RunResult) -> bool {
    matches!(result.find_failure(), Some(FailureKind::Unchanged))
}

/// For a board with one empty cell, returns the offset of the written character from the expected
/// digit. Returns `None` for any other board, and if the offset is 0.
fn get_single_cell_offset(result: &RunResult) -> Option<i64> {
    let [cell] = result.test_case.get_empty_cells()[..] else {
        return None;
    };
    let symbol = result.get_board()?[cell.row][cell.column];
    let offset = get_code_point_offset(symbol, result.test_case.solution[cell]);
    if offset == 0 { None } else { Some(offset) }
}

/// Returns the code point of `symbol` minus that of the character for `digit`.
pub fn get_code_point_offset(symbol: char, digit: u8) -> i64 {
    i64::from(u32::from(symbol)) - i64::from(u32::from(grid_renderer::get_symbol(digit)))
}

/// If every answer is full and all duplicates are in one kind of unit, returns a unit of that kind.
fn find_unit_kind_with_duplicates(failures: &[&RunResult]) -> Option<Unit> {
    let mut units_with_duplicates = Vec::new();
    for failure in failures {
        let answer = failure.get_answer().filter(Grid::is_full)?;
        let mut seen = HashSet::new();
        for cell in Cell::all() {
            for unit in Unit::of(cell) {
                if !seen.insert((unit, answer[cell])) {
                    units_with_duplicates.push(unit);
                }
            }
        }
    }
    // A discriminant identifies an enum's variant without its fields.
    get_common_value(units_with_duplicates.iter().map(discriminant))?;
    units_with_duplicates.pop()
}

/// Returns true if the submission placed a digit that clashes with a clue.
fn clashes_with_clue(result: &RunResult) -> bool {
    let Some(answer) = result.get_answer() else {
        return false;
    };
    let is_clash = |cell: Cell| !is_candidate(&result.test_case.puzzle, cell, answer[cell]);
    result.test_case.get_empty_cells().into_iter().any(|cell| answer[cell] != 0 && is_clash(cell))
}

/// Returns true if an empty cell has several candidates, so that a correct solver may guess wrong.
fn may_need_backtracking(test_case: &TestCase) -> bool {
    let count_candidates =
        |cell| (1..=9).filter(|&digit| is_candidate(&test_case.puzzle, cell, digit)).count();
    test_case.get_empty_cells().into_iter().any(|cell| count_candidates(cell) > 1)
}

fn is_candidate(puzzle: &Grid, cell: Cell, digit: u8) -> bool {
    puzzle.with(cell, digit).is_ok_and(|grid| grid.clash().is_none())
}

/// Returns the value of all `items`, or `None` if there are none or they differ.
fn get_common_value<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    if items.all(|item| item == first) { Some(first) } else { None }
}
