//! Finds the puzzles in any text: a list, grids, source code, or one field of a table.
//!
//! The scanner mainly counts the tokens that are cells, and classifies them by that count, so it
//! needs no grammar for any programming language. Most punctuation is skipped. The main exceptions
//! are brackets and quotes, which delimit rows, and the delimiters and bars that position empty
//! cells.
//!
//! | Stage | Input | Output | Helpers |
//! | --- | --- | --- | --- |
//! | 1 `normalize` | A line | Normalised text with no comment | |
//! | 2 `lexer` | Text | Cells, words and brackets | `token_kind`, `cell_symbol` |
//! | 3 `line_parser` | Tokens | Rows, puzzles, fragments, titles | `cell_group`, `positional_rows`, `null_markers`, `fallback` |
//! | 4 `grid_assembler` | Rows | Puzzles, and unmatched rows | `grid_alignment`, `row` |
//! | 5 `error_recovery` | Fragments and unmatched rows | One error for each malformed puzzle | |
//!
//! `diagnosis` determines the most likely cause of each error.
//!
//! | Term | Meaning |
//! | --- | --- |
//! | blank | A symbol for an empty cell, such as `.` or `0` |
//! | frame | Rows with borders drawn around them, in which a space may be a blank |
//! | spacer | A row such as `,,,,,,,,`, which may be an empty row or only a margin |
//! | fragment | Cells that do not form a row: a malformed row, or perhaps an id |

mod cell_group;
mod cell_symbol;
mod diagnosis;
mod error_recovery;
mod fallback;
mod fields;
mod grid_alignment;
mod grid_assembler;
mod lexer;
mod line_parser;
mod normalize;
mod null_markers;
mod parsed_item;
mod positional_rows;
mod row;
mod token_kind;

pub use self::cell_symbol::{BAND_CELL_COUNT, parse_plain_grid};
pub use self::diagnosis::diagnose_field;
pub use self::normalize::is_unambiguous_comment;
pub use self::null_markers::is_null_marker;

use self::grid_assembler::GridAssembler;
use self::lexer::TokenLine;
use self::line_parser::LineParser;
use self::parsed_item::ParsedItem;
use super::entry::{EntrySink, PendingEntry};
use super::error::{Cause, ReadError};
use super::lines::{Line, SourcePosition};

#[derive(Debug, Default)]
pub struct Scanner {
    /// True to emit a grid as soon as it has nine rows.
    is_eager: bool,
    /// True if the most recent bracket was an opening one.
    is_in_array: bool,
    line_parser: LineParser,
    grid_assembler: GridAssembler,
}

impl Scanner {
    pub fn new(is_eager: bool) -> Self {
        Self { is_eager, ..Self::default() }
    }

    #[inline(always)]
    pub fn push_line(&mut self, line: Line, entries: &mut impl EntrySink) {
        // Fast path: large collections use this format, and it needs no lexer.
        let Some(grid) = parse_plain_grid(line.text) else {
            return self.parse_line_tokens(line, entries);
        };
        self.flush_buffers(entries);
        self.line_parser.confirm_null_markers(|item| self.grid_assembler.push_item(item, entries));
        let pending = PendingEntry::from_grid(line.number, grid);
        let role = self.line_parser.assign_next_role(pending.has_blanks);
        entries.add_entry(PendingEntry { role, ..pending });
    }

    /// Emits all buffered entries, and resets the state for a new text.
    pub fn finish_input(&mut self, entries: &mut impl EntrySink) {
        self.flush_buffers(entries);
        self.line_parser.flush_null_markers(|item| self.grid_assembler.push_item(item, entries));
        self.line_parser = LineParser::default();
        self.is_in_array = false;
    }

    #[inline(always)]
    fn flush_buffers(&mut self, entries: &mut impl EntrySink) {
        self.line_parser.flush_open_group(|item| self.grid_assembler.push_item(item, entries));
        self.grid_assembler.flush_all(entries);
    }

    #[inline(never)]
    fn parse_line_tokens(&mut self, line: Line, entries: &mut impl EntrySink) {
        let Some(text) = normalize::normalize_line(line.text) else {
            return;
        };
        let line = TokenLine::new(line.number, &text, self.is_in_array);
        self.is_in_array = line.ends_in_array;
        self.line_parser.parse_line(&line, |item| self.grid_assembler.push_item(item, entries));
        if self.is_eager {
            self.grid_assembler.flush_if_complete(entries);
        }
    }
}

/// Returns the entries in `text`, which is a part of an input that begins at `start`.
pub fn scan_lines(text: &str, start: SourcePosition) -> Vec<PendingEntry> {
    scan_numbered_lines((start.line..).zip(text.lines()), start)
}

/// Like `scan_lines`, for a field of a table or a JSON string. All its lines get the line number of
/// `start`, since its line breaks may be escapes such as `\n`.
pub fn scan_field(text: &str, start: SourcePosition) -> Vec<PendingEntry> {
    scan_numbered_lines(text.lines().map(|line| (start.line, line)), start)
}

fn scan_numbered_lines<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    start: SourcePosition,
) -> Vec<PendingEntry> {
    let mut scanner = Scanner { line_parser: LineParser::new_for_field(), ..Scanner::default() };
    let mut entries = Vec::new();
    for (number, text) in lines {
        scanner.push_line(Line { number, text }, &mut entries);
    }
    scanner.finish_input(&mut entries);

    // The scanner has counted columns from the start of the text, and not from the start of its
    // line.
    for pending in &mut entries {
        if let Err(ReadError { line, cause: Cause::Stray { column, .. } }) =
            &mut pending.entry.puzzle
            && *line == start.line
        {
            *column += start.column - 1;
        }
    }
    entries
}

/// Returns true if `text` is one row of a grid, with explicit blanks or in a positional format.
pub fn is_row(text: &str) -> bool {
    let line = TokenLine::new(1, text, false);
    let cell_count = line.count_cells();
    let has_nine_explicit_cells =
        cell_count == 9 && !text.contains([',', ';', '\t']) && !line.has_words();
    has_nine_explicit_cells || positional_rows::parse_row(text, &mut Vec::new())
}

/// Returns true if `text` contains a row in any notation, including an array or a labelled row.
pub fn contains_row(text: &str) -> bool {
    let text = normalize::normalize_line(text).unwrap_or_default();
    let mut has_row = false;
    LineParser::default().parse_line(&TokenLine::new(1, &text, false), |item| {
        has_row |= matches!(item, ParsedItem::Row(_));
    });
    has_row
}
