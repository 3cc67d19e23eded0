//! Detects the null markers that represent a missing puzzle among one-line puzzles.
//!
//! ```text
//! null                          alone on its line, except for a bullet, numbers or a solution
//! puzzle: null                  after a puzzle key, or the key of the previous puzzle
//! ['53..7…', None, '..9.8…']    an item of a flat list of puzzles
//! ```
//!
//! A null marker can also be a blank in a grid, as in `[5, 3, None, …]`. So each one stays pending
//! until a one-line puzzle confirms it, or a row of a grid discards it.

use std::ops::Range;

use super::cell_symbol::CellSymbol;
use super::lexer::{Token, TokenLine};
use super::token_kind::{TokenKind, has_no_blanks};
use crate::text::entry::PendingEntry;
use crate::text::error::Cause;
use crate::text::field_names::is_puzzle_key;

/// The null markers of YAML writers, in addition to the words that are also blanks in a grid.
const YAML_NULL_MARKERS: [&str; 3] = ["~", ".nan", ".na.character"];
/// A line with more tokens than this may be a row of a grid, so it is not treated as one record.
const MAX_RECORD_TOKENS: usize = 8;

#[derive(Debug, Default)]
pub struct NullMarkers {
    /// The line number of each marker that is not confirmed yet.
    pending_lines: Vec<usize>,
    /// True if the most recent puzzle was written on one line.
    follows_puzzle: bool,
    /// The span of the most recent token on this line, apart from a colon, if it is a word.
    key_span: Option<Range<usize>>,
    /// The most recent word that preceded an unsolved puzzle. It counts as a puzzle key too.
    last_puzzle_key: String,
    /// True if a one-line puzzle has occurred since the most recent opening bracket.
    has_puzzle_in_array: bool,
    /// The role of the markers on this line. It is computed only when the first one occurs.
    line_role: Option<MarkerRole>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum MarkerRole {
    /// The line is one record, and its puzzle is missing.
    Record,
    /// Each marker on the line is a missing puzzle.
    ListItem,
    /// Only a marker after a puzzle key is a missing puzzle.
    Other,
}

impl NullMarkers {
    pub fn start_line(&mut self) {
        self.key_span = None;
        self.line_role = None;
    }

    /// Adds `token` to the pending markers if it is in a puzzle's position.
    #[inline(always)]
    pub fn inspect_token(&mut self, line: &TokenLine, token: &Token) {
        // Fast path: nearly every token of a grid is a one-character cell, which is never a marker.
        if matches!(token.kind, TokenKind::Cell(_)) && token.span.len() == 1 {
            self.key_span = None;
        } else {
            self.inspect_other_token(line, token);
        }
    }

    fn inspect_other_token(&mut self, line: &TokenLine, token: &Token) {
        let get_key = || self.key_span.clone().map(|span| &line.text[span]);
        if token.is_puzzle() {
            if let Some(key) = get_key()
                && !has_no_blanks(line.get_token_text(token))
            {
                key.clone_into(&mut self.last_puzzle_key);
            }
            self.has_puzzle_in_array = true;
        } else if matches!(token.kind, TokenKind::Bracket | TokenKind::NestedBracket) {
            self.has_puzzle_in_array &= !matches!(line.get_token_text(token), "[" | "{");
        } else if is_null_token(line, token) && !is_comparison_operand(line, token) {
            let role = *self.line_role.get_or_insert_with(|| classify_markers(line));
            let follows_puzzle_key =
                get_key().is_some_and(|key| is_puzzle_key(key) || key == self.last_puzzle_key);
            if role != MarkerRole::Other || follows_puzzle_key {
                self.pending_lines.push(line.number);
            }
            if role == MarkerRole::Record {
                // Any further marker is another field of the same record.
                self.line_role = Some(MarkerRole::Other);
            }
        }
        if token.kind != TokenKind::Colon {
            self.key_span = (token.kind == TokenKind::Word).then(|| token.span.clone());
        }
    }

    pub fn has_marker_on_line(&self, line_number: usize) -> bool {
        self.pending_lines.last() == Some(&line_number)
    }

    /// Returns true if the `cell_count` cells that start on `first_line` are all pending markers,
    /// in an array that also contains a one-line puzzle. They are then not cells of a grid.
    pub fn are_list_items(&self, first_line: usize, cell_count: usize) -> bool {
        let earlier_count = self.pending_lines.partition_point(|&line| line < first_line);
        self.has_puzzle_in_array && self.pending_lines.len() - earlier_count >= cell_count
    }

    /// Call this before a one-line puzzle. Passes an error to `emit` for each pending marker.
    #[inline(always)]
    pub fn confirm_pending(&mut self, mut emit: impl FnMut(PendingEntry)) {
        self.follows_puzzle = true;
        if !self.pending_lines.is_empty() {
            for line in self.pending_lines.drain(..) {
                emit(PendingEntry::from_cause(line, Cause::Missing));
            }
        }
    }

    /// Call this before a grid's cells that start on `first_line`, and at the end of the input.
    /// Earlier markers are confirmed if they follow a one-line puzzle. All others are discarded.
    pub fn end_puzzle_list(&mut self, first_line: usize, emit: impl FnMut(PendingEntry)) {
        if self.follows_puzzle {
            self.pending_lines.retain(|&line| line < first_line);
            self.confirm_pending(emit);
        }
        self.pending_lines.clear();
        self.follows_puzzle = false;
    }
}

/// Returns true if `text` is how a program writes a missing value, such as `null`, `NaN` or `NA`.
pub fn is_null_marker(text: &str) -> bool {
    let is_word = text.len() > 1 && text.starts_with(char::is_alphabetic);
    (is_word && CellSymbol::from_text(text).is_some()) || YAML_NULL_MARKERS.contains(&text)
}

/// Returns true if `token` is a null marker or an empty string.
#[inline]
fn is_null_token(line: &TokenLine, token: &Token) -> bool {
    let text = line.get_token_text(token);
    match token.kind {
        TokenKind::Cell(CellSymbol::BLANK) => matches!(text, "\"\"" | "''") || is_null_marker(text),
        TokenKind::Word => is_null_marker(text),
        _ => false,
    }
}

/// Returns true if `token` follows `==` or `!=`, as in `if board == null`.
fn is_comparison_operand(line: &TokenLine, token: &Token) -> bool {
    let preceding_text = line.text[..token.span.start].trim_ascii_end();
    preceding_text.ends_with("==") || preceding_text.ends_with("!=")
}

fn classify_markers(line: &TokenLine) -> MarkerRole {
    let is_unsolved =
        |token: &Token| token.is_puzzle() && !has_no_blanks(line.get_token_text(token));
    let iterate_values = || {
        line.iterate_tokens()
            .filter(|token| !matches!(token.kind, TokenKind::Bracket | TokenKind::NestedBracket))
    };

    let is_other_content = |token: Token| {
        is_unsolved(&token) || (token.kind == TokenKind::Word && !is_null_token(line, &token))
    };
    if iterate_values().nth(MAX_RECORD_TOKENS).is_none() && !iterate_values().any(is_other_content)
    {
        return MarkerRole::Record;
    }

    // In a pair, a tuple or a nested list, a marker beside a puzzle is more likely its empty note.
    let iterate_array_items = || iterate_values().filter(|token| token.is_in_array);
    let list_text = line.text.split_once('[').map_or(line.text, |(_, rest)| rest);
    let is_flat = !list_text.contains(['[', '(', ')', '{', '}']);
    let has_only_puzzles =
        iterate_array_items().all(|token| token.is_puzzle() || is_null_token(line, &token));
    let is_pair =
        line.text.contains('[') && !line.ends_in_array && iterate_array_items().count() == 2;
    if is_flat
        && has_only_puzzles
        && !is_pair
        && iterate_array_items().any(|token| is_unsolved(&token))
    {
        MarkerRole::ListItem
    } else {
        MarkerRole::Other
    }
}
