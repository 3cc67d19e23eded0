//! Lays out the report: the verdict, the failing board, the failure, and then the hints.

pub mod messages;

use std::fmt;
use std::time::Duration;

use console::{Style, Term};
use solve_sudoku::plural::format_count;
use solve_sudoku::{Cell, Format};

use super::analyze::failure_pattern::FailurePattern;
use super::analyze::{FailureAnalysis, Observation};
use super::compile::Program;
use super::compile::version_check::LEETCODE_RUST_VERSION;
use super::run::result::{Crash, RunResult, Termination, Verdict};
use crate::grid_renderer::{self, StyledCell};
use crate::terminal::{apply_style, escape_control_characters};

/// The maximum number of compiler warnings to show. More would scroll the report off the screen.
const MAX_WARNING_COUNT: usize = 3;
/// The width of a framed grid, in terminal columns.
const GRID_WIDTH: usize = 25;
/// The separator between two grids that are side by side.
const GUTTER: &str = "  ";

pub struct Report {
    pub verdict: Verdict,
    /// The text below the verdict, with control characters escaped. Empty paragraphs are omitted.
    paragraphs: Vec<String>,
}

impl Report {
    pub fn from_accepted(program: &Program, total_time: Duration) -> Self {
        let mut paragraphs = vec![
            format!("The total time was {}.", messages::format_milliseconds(total_time)),
            format_warnings(program),
            escape_control_characters(&program.submission.paste_advice.format_instructions()),
        ];
        if !program.is_version_checked {
            paragraphs.push(format!(
                "Not checked for functions newer than LeetCode's Rust {LEETCODE_RUST_VERSION}, since clippy is missing or failed."
            ));
        }
        Self { verdict: Verdict::Accepted, paragraphs }
    }

    pub fn from_compile_errors(errors: &[String]) -> Self {
        let paragraphs = errors.iter().map(|error| escape_control_characters(error)).collect();
        Self { verdict: Verdict::CompileError, paragraphs }
    }

    pub fn from_failure(program: &Program, analysis: &FailureAnalysis) -> Self {
        let failure = &analysis.smallest_failure;
        let paragraphs = vec![
            format_failing_board(analysis),
            format_output_lines(failure),
            escape_control_characters(
                &messages::describe_failure(failure, &program.file).unwrap_or_default(),
            ),
            format_pattern(analysis),
            format_overflow_panic(program, analysis),
            format_warnings(program),
        ];
        Self { verdict: analysis.verdict, paragraphs }
    }

    /// Adds a note that the failure occurred on a generated test case.
    pub fn with_generated_case_note(mut self) -> Self {
        let note = "LeetCode's known boards all passed, but it fails on another valid puzzle.";
        self.paragraphs.insert(0, note.into());
        self
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_accepted = self.verdict == Verdict::Accepted;
        let colour = if is_accepted { Style::new().green() } else { Style::new().red() };
        write!(f, "{}", apply_style(messages::get_verdict_name(self.verdict), colour.bold()))?;
        for paragraph in self.paragraphs.iter().filter(|paragraph| !paragraph.is_empty()) {
            write!(f, "\n\n{paragraph}")?;
        }
        Ok(())
    }
}

/// Returns the smallest failing board, as one line for copying and then as framed grids.
fn format_failing_board(analysis: &FailureAnalysis) -> String {
    let test_case = &analysis.smallest_failure.test_case;
    let empty_cells = format_count(test_case.get_empty_cells().len(), "empty cell");
    let heading = match analysis.verdict {
        _ if !analysis.is_shrunk => "The board:".into(),
        Verdict::TimeLimitExceeded => {
            format!("The timeout indicates a bug, since it also fails with {empty_cells}:")
        }
        _ => format!("The smallest failing board that was found has {empty_cells}:"),
    };
    let mut grids = vec![add_title("puzzle", &Format::Grid.render(&test_case.puzzle))];
    if let Some(board) = analysis.smallest_failure.get_board() {
        let get_style =
            |cell: Cell| get_answer_style(board[cell.row][cell.column], test_case.solution[cell]);
        grids.push(add_title("actual (* is wrong)", &grid_renderer::render_grid(get_style)));
    }
    grids.push(add_title("expected", &Format::Grid.render(&test_case.solution)));
    format!("{heading}\n{}\n{}", test_case.puzzle, arrange_grids(&grids))
}

fn add_title(title: &str, grid: &str) -> String {
    format!("{title:GRID_WIDTH$}\n{grid}")
}

fn get_answer_style(symbol: char, expected_digit: u8) -> StyledCell {
    if symbol == grid_renderer::get_symbol(expected_digit) {
        return StyledCell::without_marker(symbol, Style::new());
    }
    let symbol = if symbol.is_ascii_graphic() { symbol } else { '?' };
    StyledCell { symbol, style: Style::new().red().bold(), marker: '*' }
}

/// Joins `grids` horizontally, or vertically if the terminal is too narrow.
fn arrange_grids(grids: &[String]) -> String {
    let width = grids.len() * (GRID_WIDTH + GUTTER.len()) - GUTTER.len();
    if Term::stdout().size_checked().is_some_and(|(_, columns)| usize::from(columns) < width) {
        return grids.join("\n");
    }
    let mut lines = Vec::new();
    for index in 0..grids[0].lines().count() {
        let parts: Vec<&str> = grids.iter().filter_map(|grid| grid.lines().nth(index)).collect();
        lines.push(parts.join(GUTTER).trim_end().to_string());
    }
    lines.join("\n")
}

fn format_output_lines(result: &RunResult) -> String {
    if result.output_lines.is_empty() {
        return String::new();
    }
    escape_control_characters(&format!(
        "The first lines of its output:\n> {}",
        result.output_lines.join("\n> ")
    ))
}

/// Returns the pattern in the failures on smaller boards, followed by its hints.
fn format_pattern(analysis: &FailureAnalysis) -> String {
    let mut lines = Vec::new();
    if let Observation::FailsWithOneEmptyCell(results) = &analysis.observation {
        lines.extend(format_failure_map(results));
    }
    let Some(pattern) = FailurePattern::from_observation(&analysis.observation) else {
        return lines.join("\n");
    };
    lines.extend(messages::describe_pattern(&pattern));
    // A panic reports its line, which is more precise than any hint.
    if !matches!(analysis.smallest_failure.termination, Termination::Crashed(Crash::Panic { .. })) {
        lines.push("Hints:".into());
        lines.extend(messages::get_hints(&pattern).iter().map(|hint| format!("- {hint}")));
    }
    lines.join("\n")
}

/// Returns a grid that marks which of the 81 boards with one empty cell fail. Returns `None` if all
/// fail, or if `results` is incomplete.
fn format_failure_map(results: &[RunResult]) -> Option<String> {
    let failure_count = results.iter().filter(|result| result.has_failed()).count();
    if failure_count == 81 || results.len() < 81 {
        return None;
    }
    let map = grid_renderer::render_grid(|cell| {
        if results[9 * cell.row + cell.column].has_failed() {
            StyledCell::without_marker('x', Style::new().red().bold())
        } else {
            StyledCell::without_marker('.', Style::new().dim())
        }
    });
    let heading = format!("It fails {failure_count} of the 81 boards with 1 empty cell.");
    Some(format!("{heading} An x marks the empty cell of each:\n{map}"))
}

fn format_overflow_panic(program: &Program, analysis: &FailureAnalysis) -> String {
    let Some(panic) = &analysis.overflow_panic else {
        return String::new();
    };
    let heading = "With overflow checks on, it panics here. On LeetCode the value wraps silently.\n\
                   Unless that is intended, this is the bug or an effect of it:";
    format!(
        "{heading}\n{}",
        escape_control_characters(&messages::describe_crash(panic, &program.file))
    )
}

fn format_warnings(program: &Program) -> String {
    let shown_count = program.warnings.len().min(MAX_WARNING_COUNT);
    escape_control_characters(&program.warnings[..shown_count].join("\n"))
}
