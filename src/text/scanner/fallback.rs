//! Classifies a line whose tokens form neither a row nor a puzzle.

use super::cell_symbol::{
    BAND_CELL_COUNT, CellSymbol, HALF_PUZZLE_CELL_COUNT, are_all_dashes, count_clues, parse_symbols,
};
use super::lexer::TokenLine;
use super::parsed_item::{Fragment, ParsedItem};
use super::token_kind::TokenKind;
use super::{diagnosis, fields};
use crate::text::entry::PendingEntry;
use crate::text::error::Cause;

/// No puzzle with one solution has fewer clues.
const MIN_CLUE_COUNT: usize = 17;

/// The maximum number of digits in a count, a year or an id, such as a Unix timestamp.
const MAX_ID_DIGITS: usize = 10;

/// Returns the item for `line`, or `None` for a horizontal rule, which may be inside a grid or
/// between two.
pub fn classify_line(line: &TokenLine) -> Option<ParsedItem> {
    let text = line.text;
    if text.trim_ascii().is_empty() {
        return Some(ParsedItem::BlankLine);
    }
    let has_words = line.has_words();
    if are_all_dashes(iterate_cell_texts(line).flat_map(parse_symbols)) {
        return if has_words { Some(ParsedItem::Title) } else { None };
    }
    if is_column_numbering(line) {
        return Some(ParsedItem::Title);
    }
    if has_words && !is_annotated_row(line) && !is_annotated_puzzle(line) {
        return Some(ParsedItem::Title);
    }

    let cause = diagnosis::diagnose_line(line);
    let cell_count = if cause == Cause::PencilMarks { 9 } else { estimate_cell_count(line) };
    // It may be a row if it is as long as one, or has more than half of a row's cells.
    let may_be_row = text.len() >= 9 || cell_count > 9 / 2;
    let error = cause.at_line(line.number);
    if cell_count > BAND_CELL_COUNT && !line.ends_in_array {
        return Some(ParsedItem::Puzzle(PendingEntry::from_error(line.number, error)));
    }
    // An array may contain a list of ids, one on each line, which must not count as a malformed
    // puzzle.
    let cell_count = if line.ends_in_array { 0 } else { cell_count };
    Some(ParsedItem::Fragment(Fragment {
        error,
        cell_count,
        may_be_row,
        is_truncated: is_truncated(text),
    }))
}

/// Returns true if `line` may be a puzzle whose blanks are not tokens: spaces, punctuation or empty
/// fields.
pub fn may_be_one_line_puzzle(line: &TokenLine) -> bool {
    let has_clues = || iterate_cell_texts(line).map(count_clues).sum::<usize>() >= MIN_CLUE_COUNT;
    line.text.len() >= 81
        && (has_clues() || fields::count_fields(line.text) > HALF_PUZZLE_CELL_COUNT)
}

/// Returns the text of each token that contains cells.
fn iterate_cell_texts<'a>(line: &'a TokenLine) -> impl Iterator<Item = &'a str> {
    line.iterate_tokens()
        .filter(|token| token.get_cell_count() > 0)
        .map(|token| line.get_token_text(&token))
}

/// Returns the number of cells that `line` was probably intended to have.
fn estimate_cell_count(line: &TokenLine) -> usize {
    if may_be_one_line_puzzle(line) {
        return 81;
    }
    let written_count = line.count_cells();
    written_count.max(fields::count_fields(line.text))
}

/// Returns true for `text` such as `53..7` or `530070000600`: one run of cells with two adjacent
/// blanks.
fn is_truncated(text: &str) -> bool {
    let run = text.trim_matches([' ', '\t', '"', '\'', ',']);
    // A short number with zeros is a count, a year or an id.
    let has_blanks = run.contains("..") || (run.contains("00") && run.len() > MAX_ID_DIGITS);
    has_blanks && count_clues(run) > 0 && parse_symbols(run).count() == run.len()
}

/// Returns true if `line` is a header such as `0,1,2,…,80`.
fn is_column_numbering(line: &TokenLine) -> bool {
    let get_numbers = || iterate_cell_texts(line).map(|text| text.parse::<u8>().ok());
    get_numbers().eq((0..=80).map(Some)) || get_numbers().eq((1..=81).map(Some))
}

/// Returns true if `line` is a row or a grid with markup between its cells, or a spreadsheet row
/// with a word in one field.
fn is_annotated_row(line: &TokenLine) -> bool {
    let text = line.text;
    let cell_count =
        line.iterate_tokens().filter(|token| matches!(token.kind, TokenKind::Cell(_))).count();
    // A title in a spreadsheet has no cell beside it.
    let has_cell_field =
        || fields::split_fields(text).any(|field| CellSymbol::from_text(field).is_some());
    matches!(cell_count, 9 | 81) || (fields::count_fields(text) >= 9 && has_cell_field())
}

/// Returns true if `line` has more cells than a band, in at least nine more tokens than it has
/// words.
fn is_annotated_puzzle(line: &TokenLine) -> bool {
    let word_count = line.iterate_tokens().filter(|token| token.kind == TokenKind::Word).count();
    iterate_cell_texts(line).count() >= 9 + word_count
        && estimate_cell_count(line) > BAND_CELL_COUNT
}
