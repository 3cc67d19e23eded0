//! The displayed state of a search: the board after the latest step, and the step counts.

use console::Style;
use solve_sudoku::{Grid, Step, StepKind, Trace};

use crate::grid_renderer::{self, StyledCell};

pub struct SearchView {
    trace: Trace,
    /// One step of lookahead, which tells whether the search has finished.
    next_step: Option<Step>,
    latest_step: Option<Step>,
    cells: [[CellContent; 9]; 9],
    /// The number of steps of each kind so far.
    forced_count: usize,
    guess_count: usize,
    undo_count: usize,
}

/// The displayed content of a cell.
#[derive(Clone, Copy)]
enum CellContent {
    Empty,
    Clue(u8),
    Placed(u8, StepKind),
}

impl SearchView {
    pub fn new(puzzle: &Grid, mut trace: Trace) -> Self {
        let create_cell_content =
            |digit| if digit == 0 { CellContent::Empty } else { CellContent::Clue(digit) };
        let cells = <[[u8; 9]; 9]>::from(*puzzle).map(|row| row.map(create_cell_content));
        let next_step = trace.next();
        Self {
            trace,
            next_step,
            latest_step: None,
            cells,
            forced_count: 0,
            guess_count: 0,
            undo_count: 0,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.next_step.is_none()
    }

    pub fn get_latest_step(&self) -> Option<Step> {
        self.latest_step
    }

    /// Applies the next step and returns it, or returns `None` if the search has finished.
    pub fn apply_next_step(&mut self) -> Option<Step> {
        let step = self.next_step?;
        self.next_step = self.trace.next();

        // An undone digit stays visible for one step, so clear the previous one now.
        if let Some(Step { kind: StepKind::Undo, cell, .. }) = self.latest_step {
            self.cells[cell.row][cell.column] = CellContent::Empty;
        }
        self.cells[step.cell.row][step.cell.column] = CellContent::Placed(step.digit, step.kind);
        match step.kind {
            StepKind::Forced => self.forced_count += 1,
            StepKind::Guess => self.guess_count += 1,
            StepKind::Undo => self.undo_count += 1,
        }
        self.latest_step = Some(step);
        Some(step)
    }

    pub fn format_totals(&self) -> String {
        let placed_count = self.forced_count + self.guess_count;
        let Self { forced_count, guess_count, undo_count, .. } = self;
        format!(
            "{placed_count} placed ({forced_count} forced, {guess_count} guessed), {undo_count} undone"
        )
    }

    /// Returns the framed grid, with a legend beside it.
    pub fn render_with_legend(&self) -> String {
        let grid =
            grid_renderer::render_grid(|cell| self.cells[cell.row][cell.column].to_styled_cell());
        let mut lines: Vec<String> = grid.lines().map(String::from).collect();
        // Lines 0 and 4 are borders, which a small window omits.
        let legend = [
            (1, CellContent::Clue(5), "clue"),
            (2, CellContent::Placed(5, StepKind::Forced), "forced"),
            (3, CellContent::Placed(5, StepKind::Guess), "guessed"),
            (5, CellContent::Placed(5, StepKind::Undo), "undone"),
        ];
        for (line_index, sample, label) in legend {
            lines[line_index] += &format!("  {} {label}", sample.to_styled_cell().render_cell());
        }
        lines.join("\n")
    }
}

impl CellContent {
    fn to_styled_cell(self) -> StyledCell {
        let (digit, style, marker) = match self {
            Self::Empty => (0, Style::new().dim(), ' '),
            Self::Clue(digit) => (digit, Style::new().bold(), ' '),
            Self::Placed(digit, StepKind::Forced) => (digit, Style::new().green(), ' '),
            Self::Placed(digit, StepKind::Guess) => (digit, Style::new().yellow().bold(), '?'),
            Self::Placed(digit, StepKind::Undo) => (digit, Style::new().red().reverse(), '<'),
        };
        StyledCell { symbol: grid_renderer::get_symbol(digit), style, marker }
    }
}
