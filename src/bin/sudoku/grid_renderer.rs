//! Renders a framed grid with a separate style for each cell.

use console::Style;
use solve_sudoku::{Cell, Format, Grid};

use crate::terminal;

/// A cell as it is displayed.
pub struct StyledCell {
    pub symbol: char,
    pub style: Style,
    /// Follows `symbol`, and conveys the same information as `style` without colour.
    pub marker: char,
}

impl StyledCell {
    pub fn without_marker(symbol: char, style: Style) -> Self {
        Self { symbol, style, marker: ' ' }
    }

    /// Returns the styled symbol and the marker, which are two terminal columns wide.
    pub fn render_cell(self) -> String {
        format!("{}{}", terminal::apply_style(self.symbol, self.style), self.marker)
    }
}

/// Returns the character for `digit`, or `'.'` if `digit` is 0.
pub fn get_symbol(digit: u8) -> char {
    if digit == 0 { '.' } else { char::from(b'0' + digit) }
}

/// Returns the 13 lines of the framed grid, with no trailing line feed.
pub fn render_grid(get_styled_cell: impl Fn(Cell) -> StyledCell) -> String {
    // In the empty grid each cell is a dot and a space. The text between them is the frame.
    let empty_grid = Format::Grid.render(&Grid::default());
    let mut frame_parts = empty_grid.split(". ");
    let mut text = String::new();
    for (cell, part) in Cell::all().zip(&mut frame_parts) {
        text += part;
        text += &get_styled_cell(cell).render_cell();
    }
    text.extend(frame_parts);
    text
}
