//! The text of the judge's messages. The hints for a pattern list its common causes, unranked.
//!
//! If the hints change, update the table of common bugs in `docs/walkthrough.md`.

use std::time::Duration;

use solve_sudoku::Unit;
use solve_sudoku::plural::format_count;

use crate::grid_renderer;
use crate::judge::analyze::failure_pattern::{FailurePattern, get_code_point_offset};
use crate::judge::compile::source_file::SourceFile;
use crate::judge::run::limits::{Limit, MEMORY_LIMIT, ResourceUsage};
use crate::judge::run::result::{Crash, FailureKind, RunResult, Termination, Verdict};

/// The time limit that the report suggests for a submission that is correct but slow.
const SUGGESTED_TIME_LIMIT: Duration = Duration::from_mins(1);

pub fn get_verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "Accepted",
        Verdict::WrongAnswer => "Wrong Answer",
        Verdict::TimeLimitExceeded => "Time Limit Exceeded",
        Verdict::MemoryLimitExceeded => "Memory Limit Exceeded",
        Verdict::RuntimeError => "Runtime Error",
        Verdict::CompileError => "Compile Error",
    }
}

pub fn format_milliseconds(time: Duration) -> String {
    format!("{:.3} ms", time.as_secs_f64() * 1e3)
}

/// Returns the duration of the call or, if it did not return, the reason.
pub fn format_run_time(result: &RunResult) -> String {
    match result.termination {
        Termination::Returned { call_time, .. } => format_milliseconds(call_time),
        Termination::LimitExceeded(Limit::CpuTime) => {
            format!("over {:?} of CPU time", result.time_limit)
        }
        Termination::LimitExceeded(Limit::WallTime) => "blocked".into(),
        Termination::LimitExceeded(Limit::Memory) => "out of memory".into(),
        Termination::Crashed(_) => "crashed".into(),
    }
}

/// Returns a description of the failure in `result`, or `None` if it passed.
pub fn describe_failure(result: &RunResult, file: &SourceFile) -> Option<String> {
    Some(match result.find_failure()? {
        FailureKind::LimitExceeded(limit) => describe_exceeded_limit(limit, result),
        FailureKind::Crashed(crash) => describe_crash(&crash, file),
        FailureKind::InvalidDimensions(error) => format!("After the call, {error}."),
        FailureKind::InvalidCharacter { cell, symbol } => {
            let digit = result.test_case.solution[cell];
            let actual = format_character(symbol);
            let expected = format_character(grid_renderer::get_symbol(digit));
            let offset = get_code_point_offset(symbol, digit);
            format!("At {cell}, expected {expected}, found {actual}: an offset of {offset:+}.")
        }
        FailureKind::ClueChanged(cell) => format!("The clue at {cell} was overwritten."),
        FailureKind::Clash(clash) => format!("After the call, {clash}."),
        FailureKind::Unchanged => "The board is unchanged.".into(),
        FailureKind::Incomplete { empty_cell_count } => {
            let total_count = result.test_case.get_empty_cells().len();
            format!("It does not fill {empty_cell_count} of the {total_count} empty cells.")
        }
    })
}

fn describe_exceeded_limit(limit: Limit, result: &RunResult) -> String {
    let ResourceUsage { cpu_time, wall_time, .. } = result.usage;
    match limit {
        Limit::CpuTime => format!("It does not return within {:?} of CPU time.", result.time_limit),
        Limit::WallTime => format!(
            "It is blocked: it reached the wall-time limit after {wall_time:.1?}, with {} ms of CPU time.",
            cpu_time.as_millis()
        ),
        Limit::Memory => format!("It needs more than {} GiB of memory.", MEMORY_LIMIT >> 30),
    }
}

pub fn describe_crash(crash: &Crash, file: &SourceFile) -> String {
    match crash {
        Crash::Panic { line: Some(line), message } => {
            file.format_line_message(*line, &format!("it panics: {message}"))
        }
        Crash::Panic { line: None, message } => format!("It panics: {message}"),
        Crash::StackOverflow => {
            "It has a stack overflow: the recursion is too deep, or a local array is too large."
                .into()
        }
        Crash::Exit(status) => format!("The process exited before the call returned ({status})."),
    }
}

/// Returns a description of `pattern`, or `None` if the rest of the report already shows it.
pub fn describe_pattern(pattern: &FailurePattern) -> Option<String> {
    Some(match pattern {
        FailurePattern::SharedState => {
            "It passes this test case in a new process, so state persists from an earlier one."
                .into()
        }
        FailurePattern::Slow { time_limit, solved_count } => {
            describe_slow_submission(*time_limit, *solved_count)
        }
        FailurePattern::DoesNotTerminate => {
            "Any search solves a board this small in microseconds, so this is not a slow search."
                .into()
        }
        FailurePattern::ViolatesConstraint(Some(unit)) => {
            let kind = get_unit_kind_name(unit);
            format!(
                "On every shrunk failing board, the answer is full and only a {kind} has duplicates."
            )
        }
        FailurePattern::ViolatesConstraint(None) => {
            "It places digits that clash with the clues.".into()
        }
        FailurePattern::ChangesNothing => "All 81 boards with 1 empty cell are unchanged.".into(),
        FailurePattern::DependsOnDigit(digits) => {
            let digits: Vec<String> = digits.iter().map(u8::to_string).collect();
            format!("It fails exactly when the missing digit is {}.", digits.join(" or "))
        }
        FailurePattern::FailsWithoutBacktracking => {
            "It solves every board with 1 empty cell. With more, it can fail even when each\n\
             has exactly one candidate, and no backtracking is needed."
                .into()
        }
        FailurePattern::FailsWithBacktracking => {
            "It fails only when a cell has several candidates, so that it may need to backtrack."
                .into()
        }
        FailurePattern::Blocked
        | FailurePattern::OutOfMemory
        | FailurePattern::ChangesClues
        | FailurePattern::WritesWrongCharacters
        | FailurePattern::DependsOnPosition => return None,
    })
}

fn describe_slow_submission(time_limit: Duration, solved_count: usize) -> String {
    let boards = format_count(solved_count, "smaller board");
    let summary =
        format!("It solved {boards} with no wrong answer, so it appears correct but slow.");
    if time_limit >= SUGGESTED_TIME_LIMIT {
        return summary;
    }
    let seconds = SUGGESTED_TIME_LIMIT.as_secs();
    format!("{summary}\nRun it with `--time-limit {seconds}` to measure its time.")
}

/// Returns one question for each common cause of `pattern`.
pub fn get_hints(pattern: &FailurePattern) -> &'static [&'static str] {
    match pattern {
        FailurePattern::Blocked => &[
            "Does it read standard input? The board is the argument, and no other input arrives.",
            "Does it sleep, or wait for a lock, a channel or a thread?",
        ],
        FailurePattern::OutOfMemory => &[
            "Does it store a clone of the board for every branch, rather than undo each placement?",
            "Does a loop push to a collection without terminating?",
            "Is the size of an allocation wrong, for example after an integer underflow?",
        ],
        FailurePattern::SharedState => &["Is a `static` never reset?"],
        FailurePattern::Slow { .. } => &[
            "Is the validity check expensive, such as one that builds a set or clones the board?",
            "If you use MRV, does it really select the cell with the fewest candidates?",
            "Does the search check each digit before it recurses, and stop at the first solution?",
            "Does it print inside the search? Debug output is slow.",
        ],
        FailurePattern::DoesNotTerminate => &[
            "Does each recursive call or loop iteration advance to another cell or digit?",
            "After backtracking, does it resume at the next digit, and not restart at 1?",
            "If it makes only forced placements, what happens when there is none?",
            "After a stack overflow: does it declare a large array as a local variable?",
        ],
        FailurePattern::ChangesClues => &[
            "Does the search skip the clues, and return the result of the call that skips one?",
            "Do the placement and the undo write to the selected cell?",
        ],
        FailurePattern::WritesWrongCharacters => &[
            "Is the conversion from a number to a `char` the inverse of the one that reads a clue?",
            "Does the range of digits that you try, or its mask, contain only 1 to 9?",
            "If you convert the board to numbers, is an unfilled cell written back as 0?",
        ],
        FailurePattern::ViolatesConstraint(Some(_)) => &[
            "Does the validity check test that unit, and all nine of its cells?",
            "Is every clue and every placement added to that unit's set, and never overwritten?",
        ],
        FailurePattern::ViolatesConstraint(None) => &[
            "Is every clue added to the correct sets, as the correct digit, and never overwritten?",
            "Does the check test all cells of all three units, and reject a clash in any one?",
            "Does an undo remove only the digit that its own placement added?",
        ],
        FailurePattern::ChangesNothing => &[
            "Does it solve a copy of the board, and never write that back?",
            "Does a full board return true, and does every caller return true immediately?",
            "Does it check a digit after placing it, so that the cell clashes with itself?",
            "Does it skip the empty cell because of a wrong comparison or an off-by-one error?",
            "If it validates the clues first, does a wrong box index make it find a false clash?",
        ],
        FailurePattern::DependsOnDigit(_) => &[
            "Does the range of digits that you try, or its mask, contain all of 1 to 9?",
            "Does a digit map to the same index or bit as a clue and as a placement?",
            "When a digit is invalid, does the loop continue with the next one?",
        ],
        FailurePattern::DependsOnPosition => &[
            "Do the loops over rows and columns run from index 0 to index 8?",
            "Are a row index and a column index swapped?",
            "Is the box index, or the box's top left cell, correct for every cell?",
            "At a clue, does the search recurse on the next cell and return that result?",
        ],
        FailurePattern::FailsWithoutBacktracking => &[
            "After one empty cell, does the search find the next, and stop only on a full board?",
            "Does a placement update the board and the sets for only its own cell and units?",
        ],
        FailurePattern::FailsWithBacktracking => &[
            "When a cell has no candidate, or every candidate fails, does it return false?",
            "When the recursive call fails, does the loop continue with the next digit?",
            "Does the undo restore the board, the sets and any list of empty cells?",
        ],
    }
}

fn get_unit_kind_name(unit: &Unit) -> &'static str {
    match unit {
        Unit::Row(_) => "row",
        Unit::Column(_) => "column",
        Unit::Box(_) => "box",
    }
}

fn format_character(symbol: char) -> String {
    format!("{symbol:?} (code point {})", u32::from(symbol))
}
