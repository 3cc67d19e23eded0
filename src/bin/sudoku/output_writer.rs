//! Writes the output and the diagnostics of `solve` and `count`, and tracks the exit status.

use std::io::{self, BufWriter, Write};

use anyhow::Context;
use indicatif::ProgressBar;
use solve_sudoku::plural::format_count;
use solve_sudoku::{Cell, Grid, likely_typos};

use crate::batch_output::{BatchOutput, Diagnostic};
use crate::input::Input;
use crate::status::{self, Status};
use crate::terminal;

/// The maximum number of ambiguous puzzles that get their own message. The rest are only counted.
const MAX_AMBIGUOUS_MESSAGES: usize = 5;
/// The maximum number of unsolvable puzzles that are searched for a typo, which is slow.
const MAX_TYPO_SEARCHES: usize = 5;
/// The maximum number of likely typos that one message lists.
const MAX_LISTED_TYPOS: usize = 5;

pub struct OutputWriter {
    separator: &'static str,
    progress: ProgressBar,
    status: Status,
    /// The numbers of puzzles so far: in total, with several solutions, and with none.
    puzzle_count: usize,
    ambiguous_count: usize,
    unsolvable_count: usize,
}

impl OutputWriter {
    /// `separator` is written between two answers.
    pub fn new(separator: &'static str, progress: ProgressBar) -> Self {
        let status = Status::Success;
        Self {
            separator,
            progress,
            status,
            puzzle_count: 0,
            ambiguous_count: 0,
            unsolvable_count: 0,
        }
    }

    /// Writes the next `output` of `input`, or reports its read error. Returns an error only if a
    /// write fails, since the remaining inputs are still read after an unreadable one.
    pub fn write_batch(
        &mut self,
        input: &Input,
        output: anyhow::Result<&BatchOutput>,
    ) -> anyhow::Result<()> {
        // The progress line must be hidden during a write.
        self.progress.clone().suspend(|| match output {
            Ok(output) => self.write_batch_output(input, output).context("cannot write the output"),
            Err(read_error) => {
                self.raise_status(status::report_error(&read_error));
                Ok(())
            }
        })?;
        self.progress.set_position(self.puzzle_count as u64);
        Ok(())
    }

    /// Reports the error in `write_result` or prints the final summary, and returns the exit
    /// status.
    pub fn finish_output(mut self, write_result: anyhow::Result<()>) -> Status {
        self.progress.finish_and_clear();
        if let Err(write_error) = write_result {
            self.raise_status(status::report_error(&write_error));
        } else if self.ambiguous_count > MAX_AMBIGUOUS_MESSAGES {
            terminal::print_to_stderr(format!(
                "{} puzzles in total have more than one solution",
                self.ambiguous_count
            ));
        }
        self.status
    }

    fn write_batch_output(&mut self, input: &Input, output: &BatchOutput) -> io::Result<()> {
        let mut stdout = io::stdout().lock();
        if self.puzzle_count > 0 {
            stdout.write_all(self.separator.as_bytes())?;
        }
        stdout.write_all(&output.text)?;
        self.puzzle_count += output.entry_count;

        let name = input.to_string();
        let mut stderr = BufWriter::new(io::stderr());
        for diagnostic in &output.diagnostics {
            self.record_diagnostic(diagnostic);
            if let Some(message) = self.format_diagnostic(diagnostic) {
                // A failed write to standard error must not stop standard output.
                let _ = writeln!(stderr, "sudoku: {name}: {message}");
            }
        }
        Ok(())
    }

    fn record_diagnostic(&mut self, diagnostic: &Diagnostic) {
        match diagnostic {
            Diagnostic::NotUnique { .. } => self.ambiguous_count += 1,
            Diagnostic::NoSolution { .. } => {
                self.unsolvable_count += 1;
                self.raise_status(Status::Failure);
            }
            Diagnostic::Malformed(_) | Diagnostic::Clash { .. } => {
                self.raise_status(Status::Failure)
            }
        }
    }

    /// Returns the message for `diagnostic`, or `None` for an ambiguous puzzle after
    /// `MAX_AMBIGUOUS_MESSAGES`.
    fn format_diagnostic(&self, diagnostic: &Diagnostic) -> Option<String> {
        Some(match diagnostic {
            Diagnostic::Malformed(error) => error.to_string(),
            Diagnostic::Clash { line, clash } => format!("line {line}: {clash}"),
            Diagnostic::NoSolution { line, .. } if self.unsolvable_count > MAX_TYPO_SEARCHES => {
                format!("line {line}: the puzzle has no solution")
            }
            Diagnostic::NoSolution { line, puzzle } => {
                format!("line {line}: the puzzle has no solution{}", format_typo_hint(puzzle))
            }
            Diagnostic::NotUnique { .. } if self.ambiguous_count > MAX_AMBIGUOUS_MESSAGES => {
                return None;
            }
            Diagnostic::NotUnique { line } => {
                format!("line {line}: more than one solution; check the clues")
            }
        })
    }

    fn raise_status(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}

/// Returns a message suffix that lists the likely typos in `puzzle`, or an empty string if there
/// are none.
fn format_typo_hint(puzzle: &Grid) -> String {
    let typos = likely_typos(puzzle);
    if typos.is_empty() {
        return String::new();
    }
    let mut positions: Vec<String> =
        typos.iter().take(MAX_LISTED_TYPOS).map(Cell::to_string).collect();
    let omitted_count = typos.len() - positions.len();
    if omitted_count > 0 {
        positions.push(format_count(omitted_count, "other cell"));
    }
    format!("; changing one clue makes it solvable, at {}", positions.join(" or at "))
}
