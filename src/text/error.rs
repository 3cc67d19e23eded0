//! The reader's errors.

use std::fmt;

use thiserror::Error;

use crate::plural::format_count;

/// A row count up to this is closer to 9 than to 18, so the message assumes one grid.
const MAX_ROWS_OF_ONE_GRID: usize = 13;

/// The line and the cause of a parse error.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
pub struct ReadError {
    /// The 1-based line number.
    pub line: usize,
    /// The cause of the error.
    pub cause: Cause,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { line, cause } = self;
        match cause {
            Cause::NoPuzzle => write!(f, "{cause}"),
            Cause::Stray { .. } => write!(f, "line {line}, {cause}"),
            _ => write!(f, "line {line}: {cause}"),
        }
    }
}

/// The kinds of [`ReadError`]. Text from the input is printed with control characters escaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum Cause {
    /// A text that was parsed as one grid contains no puzzle.
    #[error("no puzzle found")]
    NoPuzzle,
    /// A field, or a text that was parsed as one grid, contains several puzzles.
    #[error("expected one puzzle, found a second")]
    SecondPuzzle,
    /// A character among the cells is neither a digit nor a blank.
    #[error("column {column}: {character:?} is not a digit or a blank")]
    Stray {
        /// The 1-based column of the character.
        column: usize,
        /// The invalid character.
        character: char,
    },
    /// A field of a spreadsheet row, or an item of an array, contains this text instead of one
    /// cell.
    #[error("expected a digit or a blank, found '{}'", .0.escape_debug())]
    Field(String),
    /// A row does not have 9 cells. The field is its cell count.
    #[error("{}, not 9", format_count(*.0, "cell"))]
    RowLength(usize),
    /// A one-line puzzle does not have 81 cells. The field is its cell count.
    #[error("{}, not 81", format_count(*.0, "cell"))]
    PuzzleLength(usize),
    /// The number of consecutive rows is not a multiple of 9. The field is that number.
    #[error("{}, not {}", format_count(*.0, "row"), if *.0 <= MAX_ROWS_OF_ONE_GRID { "9" } else { "a multiple of 9" })]
    Rows(usize),
    /// A square grid is not 9x9. The field is its side length.
    #[error("a {0}x{0} grid; only 9x9 puzzles are supported")]
    Size(usize),
    /// A line has 81 cells in groups of uneven length, so a cell may have moved between groups.
    #[error("81 cells, but in groups of uneven length")]
    Uneven,
    /// A line has the cells of several rows, as when grids are side by side.
    #[error("several rows on one line; put each row on its own line, and grids below each other")]
    SideBySide,
    /// An empty row or column may be a margin, or it may belong to the grid.
    #[error(
        "the grid's position among its empty rows or columns is ambiguous; write its blanks as '.'"
    )]
    Layout,
    /// The cells list their candidates.
    #[error("a grid of pencil marks; write a blank for each cell that is not a clue")]
    PencilMarks,
    /// A spreadsheet has converted a puzzle to a number such as `5.3E+80`.
    #[error("a spreadsheet has rounded this puzzle to a floating-point number; import it as text")]
    Ruined,
    /// A record's puzzle is absent, empty or a null marker.
    #[error("the puzzle is missing")]
    Missing,
    /// A record of a table or a JSON list contains this text instead of a puzzle.
    #[error("expected a puzzle, found '{}'", .0.escape_debug())]
    NotAPuzzle(String),
    /// See [`Reader::LINE_LIMIT`](crate::Reader::LINE_LIMIT).
    #[error("no complete puzzle within the limit of 256 MiB; the rest of this input was not read")]
    LineTooLong,
    /// Each line is a row, a column and a digit. Their order and their base are ambiguous.
    #[error("(row, column, digit) triples are not supported; write the grid as nine rows")]
    Triples,
    /// A quoted field of a table spans lines that are also valid records by themselves.
    #[error(
        "the quote on line {first_line} encloses the records up to line {last_line}; remove it, or double it inside a quoted field"
    )]
    AmbiguousQuote {
        /// The line on which the record starts, counting from 1.
        first_line: usize,
        /// The line on which it ends.
        last_line: usize,
    },
    /// The text contains a NUL character, as xlsx, gzip and UTF-16 with no byte-order mark do. The
    /// reader ignores the rest of the input.
    #[error("binary data, not text; decompress it, or save it as UTF-8 text or CSV")]
    Binary,
}

impl Cause {
    pub(super) fn at_line(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }
}
