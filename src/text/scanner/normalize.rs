//! Stage 1: removes comments, normalises characters to ASCII, and replaces spaces that are blanks.
//!
//! ```text
//! in:   │ ５ ３ · │  # Monday
//! out:  | 5 3 . |
//! ```

use std::borrow::Cow;
use std::iter;

use unicode_normalization::UnicodeNormalization;

use super::cell_symbol::{CellSymbol, HALF_PUZZLE_CELL_COUNT, count_clues};

/// The maximum number of digits in one row: nine cells, and a label on either side.
const MAX_ROW_DIGITS: usize = 11;

/// Returns the normalised `line`, or `None` if all of it is a comment.
pub fn normalize_line(line: &str) -> Option<Cow<'_, str>> {
    let mut text = normalize_characters(line);
    if is_comment(&text) {
        return None;
    }
    if let Some(length) = find_trailing_comment(&text) {
        text.to_mut().truncate(length);
    }
    if text.len() > HALF_PUZZLE_CELL_COUNT
        && text.contains(' ')
        && split_at_quotes(&text).any(has_spaces_as_blanks)
    {
        text = split_at_quotes(&text).map(replace_space_blanks).collect::<String>().into();
    }
    Some(text)
}

/// Returns true if `text` is a comment even in a table, where `#12`, `#A1` and `#N/A` are fields.
pub fn is_unambiguous_comment(text: &str) -> bool {
    let text = text.trim_ascii_start();
    let Some(rest) = text.strip_prefix('#') else {
        return text.starts_with("//");
    };
    let cell_count = rest.bytes().map_while(CellSymbol::from_byte).count();
    let is_commented_out_puzzle = cell_count == 9 || cell_count >= 81;
    rest.is_empty() || rest.starts_with([' ', '\t']) || is_commented_out_puzzle
}

/// Returns true if `text` is a comment outside a table, where a word needs no space after its `#`.
/// Cells after a `#` are an id, or the `#` is a typo.
fn is_comment(text: &str) -> bool {
    let next_byte = text.trim_ascii_start().strip_prefix('#').and_then(|rest| rest.bytes().next());
    next_byte.is_some_and(|byte| CellSymbol::from_byte(byte).is_none())
        || is_unambiguous_comment(text)
}

/// Returns the length in bytes of `line` before the comment that follows its cells, if there is
/// one.
fn find_trailing_comment(line: &str) -> Option<usize> {
    let start = memchr::memchr2_iter(b'#', b'/', line.as_bytes())
        .find(|&start| line[..start].ends_with([' ', '\t']) && is_comment(&line[start..]))?;
    let (before, comment) = line.split_at(start);
    let is_in_string = comment.contains(['"', '\'']) && before.contains(['"', '\'']);
    if has_cells(before) && !is_in_string { Some(before.trim_end().len()) } else { None }
}

/// Returns true if `text` is an array, a row or a puzzle, rather than the start of a name: "Sudoku
/// # 2".
fn has_cells(text: &str) -> bool {
    let is_array = text.trim_end_matches([',', ';', ' ', '\t']).ends_with(['[', ']', '{', '}']);
    let is_row = text.len() >= 9 && !text.contains(char::is_alphabetic);
    let mut runs = text.as_bytes().split(|&byte| CellSymbol::from_byte(byte).is_none());
    is_array || is_row || runs.any(|run| run.len() == 81)
}

/// Returns `text` with box-drawing characters, curly quotes and similar replaced by ASCII.
fn normalize_characters(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let mut normalized = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\0'..='\x7f' => normalized.push(character),
            '\u{feff}' | '\u{200b}' => {} // A byte-order mark, and a zero-width space.
            '·' => normalized.push('.'),
            '¦' | '│' | '┃' | '║' => normalized.push('|'),
            '─'..='╿' => normalized.push('='),
            '‘' | '’' | '“' | '”' => normalized.push('"'),
            // NFKC converts full-width digits to ASCII ones, and `…` to three dots.
            _ => normalized.extend(iter::once(character).nfkc()),
        }
    }
    normalized.into()
}

/// Splits `line` after each quote. With no quote, the line is one part.
fn split_at_quotes(line: &str) -> impl Iterator<Item = &str> {
    line.split_inclusive(['"', '\''])
}

/// Returns true if `part` is a puzzle written in digits and spaces, even if it is trimmed or has
/// one typo.
fn has_spaces_as_blanks(part: &str) -> bool {
    let text = part.trim_end_matches(['"', '\'']);
    if text.len() <= HALF_PUZZLE_CELL_COUNT {
        return false;
    }
    let clue_count = count_clues(text);
    let typo_count = text.bytes().filter(|&byte| byte != b' ').count() - clue_count;
    let is_exact = text.len() == 81 && typo_count == 0 && clue_count > 0;
    // A full row or a full grid may have wide spaces between its cells too.
    let resembles_puzzle =
        clue_count > MAX_ROW_DIGITS && clue_count < 81 && text.trim().contains("  ");
    is_exact || (resembles_puzzle && typo_count <= 1)
}

fn replace_space_blanks(part: &str) -> Cow<'_, str> {
    if has_spaces_as_blanks(part) { part.replace(' ', ".").into() } else { part.into() }
}
