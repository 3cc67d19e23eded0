//! Determines the most likely cause, for text that is already known to be malformed.

use super::cell_symbol::{BAND_CELL_COUNT, CellSymbol, is_cell_character, parse_symbols};
use super::fields;
use super::lexer::{Token, TokenLine};
use super::token_kind::{TokenKind, is_rounded_puzzle};
use crate::text::error::Cause;

/// The maximum number of input characters that a message quotes.
const MAX_EXCERPT_LENGTH: usize = 20;
/// The punctuation that commonly separates cells.
const CELL_DELIMITERS: &str = " \t,;:|!/+=()\"'`";

/// Returns the cause for `text`, a field or a JSON value in which the scanner has found no entry.
pub fn diagnose_field(text: &str) -> Cause {
    let text = text.trim();
    let cell_count = parse_symbols(text).count();
    if text.is_empty() || CellSymbol::from_text(text) == Some(CellSymbol::BLANK) {
        Cause::Missing
    } else if cell_count < text.len() {
        Cause::NotAPuzzle(truncate_excerpt(text))
    } else {
        Cause::PuzzleLength(cell_count)
    }
}

/// Returns the cause for `text`, which should be 81 consecutive cells, and starts at the 1-based
/// `column`.
pub fn diagnose_puzzle(text: &str, column: usize) -> Cause {
    if is_rounded_puzzle(text) {
        Cause::Ruined
    } else if let Some(cause) = find_invalid_character(text, column, "") {
        cause
    } else if text.len() == 9 * 81 {
        Cause::PencilMarks
    } else {
        Cause::PuzzleLength(text.len())
    }
}

/// Returns the cause for `line`, which should be a row, or a puzzle with delimiters between its
/// cells.
pub fn diagnose_line(line: &TokenLine) -> Cause {
    let text = line.text;
    if has_pencil_marks(line) {
        return Cause::PencilMarks;
    }
    if is_number_triple(line) {
        return Cause::Triples;
    }
    // If the line is exactly as long as a puzzle, even a space is an invalid character.
    let delimiters = if text.len() == 81 && !text.contains(',') { "" } else { CELL_DELIMITERS };
    if let Some(cause) =
        find_invalid_field(text).or_else(|| find_invalid_character(text, 1, delimiters))
    {
        return cause;
    }
    let written_count = line.count_cells();
    let is_spreadsheet_row = matches!(fields::detect_delimiter(text), Some(b',' | b';' | b'\t'));
    let has_empty_cells =
        is_spreadsheet_row && !parse_symbols(text).any(|symbol| symbol == CellSymbol::BLANK);
    let cell_count =
        if has_empty_cells { written_count.max(fields::count_fields(text)) } else { written_count };
    match cell_count {
        81 => Cause::Uneven,
        // Two rows, perhaps with empty columns between them, or three.
        18..=20 | 27 => Cause::SideBySide,
        ..=BAND_CELL_COUNT => Cause::RowLength(cell_count),
        _ => Cause::PuzzleLength(cell_count),
    }
}

/// Returns true if `line` is three one-digit numbers, such as `1 4 5` or `(0, 3, 5)`.
fn is_number_triple(line: &TokenLine) -> bool {
    let is_digit = |token: Token| matches!(line.get_token_text(&token).as_bytes(), [b'0'..=b'9']);
    line.iterate_tokens().all(is_digit) && line.iterate_tokens().count() == 3
}

/// Returns true if `line` has nine tokens, and several of them list ascending digits, as `1247`
/// does.
fn has_pencil_marks(line: &TokenLine) -> bool {
    let is_candidate_list = |token: &Token| {
        let digits = parse_symbols(line.get_token_text(token)).map(CellSymbol::to_digit);
        token.kind == TokenKind::Run && [0].into_iter().chain(digits).is_sorted_by(|a, b| a < b)
    };
    line.iterate_tokens().count() == 9
        && line.iterate_tokens().filter(is_candidate_list).count() > 1
}

/// Returns the error for the first field that is not one cell, if `text` is a spreadsheet row.
fn find_invalid_field(text: &str) -> Option<Cause> {
    let mut invalid_fields = fields::split_fields(text)
        .filter(|field| !field.is_empty() && CellSymbol::from_text(field).is_none());
    let invalid_field = invalid_fields.next()?;
    (fields::count_fields(text) >= 9).then(|| Cause::Field(truncate_excerpt(invalid_field)))
}

/// Returns the error for the first character of `text` that is neither a cell nor one of
/// `delimiters`.
fn find_invalid_character(text: &str, first_column: usize, delimiters: &str) -> Option<Cause> {
    let mut characters = (first_column..).zip(text.chars());
    let (column, character) =
        characters.find(|&(_, c)| !is_cell_character(c) && !delimiters.contains(c))?;
    Some(Cause::Stray { column, character })
}

fn truncate_excerpt(text: &str) -> String {
    text.chars().take(MAX_EXCERPT_LENGTH).collect()
}
