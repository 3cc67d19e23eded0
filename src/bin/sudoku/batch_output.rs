//! Converts a batch of entries to output text and diagnostics.

use console::Style;
use solve_sudoku::{Clash, Entry, Format, Grid, Outcome, ReadError, SolveError, Solver};

use crate::grid_renderer::{self, StyledCell};
use crate::terminal::USE_ANSI;

/// The operation to apply to every puzzle.
#[derive(Clone, Copy)]
pub enum Operation {
    Solve { solver: Solver, format: Format, checks_uniqueness: bool },
    Count { limit: usize },
}

/// The output for one batch. A puzzle with no answer gets a placeholder line, so that answer N
/// always belongs to input puzzle N.
///
/// Each thread reuses one instance, since allocating for every batch would double the time for easy
/// puzzles.
#[derive(Default)]
pub struct BatchOutput {
    /// The number of entries in the batch.
    pub entry_count: usize,
    /// The UTF-8 text for standard output.
    pub text: Vec<u8>,
    /// The diagnostics for standard error.
    pub diagnostics: Vec<Diagnostic>,
    /// The puzzles of the entries that parsed without an error.
    puzzles: Vec<Grid>,
}

/// A problem with one puzzle.
pub enum Diagnostic {
    Malformed(ReadError),
    Clash { line: usize, clash: Clash },
    NoSolution { line: usize, puzzle: Grid },
    NotUnique { line: usize },
}

impl Operation {
    /// Returns the text between two answers, after the line feed of the first.
    pub fn get_separator(self) -> &'static str {
        match self {
            Self::Solve { format, .. } => get_grid_separator(format),
            Self::Count { .. } => "",
        }
    }

    /// Applies the operation to `entries`, and overwrites `output` with the results.
    pub fn process_entries(self, entries: &[Entry], output: &mut BatchOutput) {
        output.reset_for_entries(entries);
        let outcomes = self.run_solver(&output.puzzles);
        let mut outcomes = outcomes.iter();
        for (index, entry) in entries.iter().enumerate() {
            if index > 0 {
                output.append_text(self.get_separator());
            }
            match &entry.puzzle {
                Ok(puzzle) => {
                    let outcome =
                        outcomes.next().expect("`run_solver` returns one outcome for each puzzle");
                    output.add_outcome(self, entry.line, puzzle, outcome);
                }
                Err(error) => output.add_failure("invalid", Diagnostic::Malformed(error.clone())),
            }
            output.append_text("\n");
        }
    }

    fn run_solver(self, puzzles: &[Grid]) -> Vec<Outcome> {
        match self {
            Self::Solve { solver, checks_uniqueness: true, .. } => solver.solve_batch(puzzles, 2),
            Self::Solve { solver, .. } => solver.solve_batch(puzzles, 1),
            Self::Count { limit } => solve_sudoku::solve_batch(puzzles, limit),
        }
    }
}

/// Returns the text between two grids in `format`, after the line feed of the first.
pub fn get_grid_separator(format: Format) -> &'static str {
    if format == Format::Grid { "\n" } else { "" }
}

impl BatchOutput {
    fn reset_for_entries(&mut self, entries: &[Entry]) {
        self.entry_count = entries.len();
        self.text.clear();
        self.diagnostics.clear();
        self.puzzles.clear();
        self.puzzles.extend(entries.iter().filter_map(|entry| entry.puzzle.as_ref().ok()));
    }

    fn add_outcome(&mut self, operation: Operation, line: usize, puzzle: &Grid, outcome: &Outcome) {
        match (&outcome.solution, operation) {
            (&Err(SolveError::Clash(clash)), _) => {
                self.add_failure("invalid", Diagnostic::Clash { line, clash });
            }
            (_, Operation::Count { limit }) => self.add_count(outcome.count, limit),
            (Err(SolveError::NoSolution), Operation::Solve { .. }) => {
                self.add_failure("no solution", Diagnostic::NoSolution { line, puzzle: *puzzle });
            }
            (Ok(solution), Operation::Solve { format, .. }) => {
                self.add_solution(puzzle, solution, format);
                if outcome.count > 1 {
                    self.diagnostics.push(Diagnostic::NotUnique { line });
                }
            }
        }
    }

    fn add_solution(&mut self, puzzle: &Grid, solution: &Grid, format: Format) {
        if format == Format::Grid && *USE_ANSI {
            self.append_text(&render_with_bold_clues(puzzle, solution));
        } else {
            format.append(solution, &mut self.text);
        }
    }

    fn add_count(&mut self, count: usize, limit: usize) {
        self.append_text(&count.to_string());
        if count == limit {
            self.append_text("+");
        }
    }

    fn add_failure(&mut self, placeholder: &str, diagnostic: Diagnostic) {
        self.append_text(placeholder);
        self.diagnostics.push(diagnostic);
    }

    fn append_text(&mut self, text: &str) {
        self.text.extend_from_slice(text.as_bytes());
    }
}

fn render_with_bold_clues(puzzle: &Grid, solution: &Grid) -> String {
    grid_renderer::render_grid(|cell| {
        let style = if puzzle[cell] == 0 { Style::new().green() } else { Style::new().bold() };
        StyledCell::without_marker(grid_renderer::get_symbol(solution[cell]), style)
    })
}
