//! Stage 2: splits a line into tokens.
//!
//! ```text
//! in:   board = [["5", null, 7.0], "53..7....", "6..l95..."]
//! out:  Word Bracket NestedBracket Cell Cell Cell Bracket Run InvalidRun NestedBracket
//! ```
//!
//! A token is a run of letters, digits and blanks such as `.`, a bracket, a label's colon, an empty
//! string, or YAML's `~`. Whitespace and all other punctuation are skipped.

use std::ops::Range;

use super::cell_symbol::CellSymbol;
use super::token_kind::{TokenKind, classify_token};

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// Its byte range in the line.
    pub span: Range<usize>,
    /// True if the last bracket before it was an opening one.
    pub is_in_array: bool,
}

impl Token {
    /// Returns true if it is a one-line puzzle, valid or malformed.
    pub fn is_puzzle(&self) -> bool {
        matches!(self.kind, TokenKind::Puzzle | TokenKind::MalformedPuzzle)
    }

    /// Returns the number of cells that it has, counting invalid characters as cells.
    pub fn get_cell_count(&self) -> usize {
        match self.kind {
            TokenKind::Cell(_) => 1,
            TokenKind::Run
            | TokenKind::InvalidRun
            | TokenKind::Puzzle
            | TokenKind::MalformedPuzzle => self.span.len(),
            TokenKind::HorizontalRule
            | TokenKind::Word
            | TokenKind::Colon
            | TokenKind::Bracket
            | TokenKind::NestedBracket => 0,
        }
    }
}

/// A line that is tokenised lazily on each request, since a list of tokens would take many times
/// the memory of a long line.
pub struct TokenLine<'a> {
    pub number: usize,
    pub text: &'a str,
    pub has_brackets: bool,
    starts_in_array: bool,
    pub ends_in_array: bool,
}

impl<'a> TokenLine<'a> {
    pub fn new(number: usize, text: &'a str, starts_in_array: bool) -> Self {
        let last_bracket = text.bytes().rfind(|byte| matches!(byte, b'[' | b'{' | b']' | b'}'));
        let ends_in_array = match last_bracket {
            Some(bracket) => matches!(bracket, b'[' | b'{'),
            // A bracket in a title may never close, so an empty line ends an array.
            None => starts_in_array && !text.trim_ascii().is_empty(),
        };
        Self { number, text, has_brackets: last_bracket.is_some(), starts_in_array, ends_in_array }
    }

    pub fn iterate_tokens(&self) -> Lexer<'a> {
        Lexer { text: self.text, offset: 0, is_in_array: self.starts_in_array }
    }

    /// Returns true if the line has a bracket, or is inside an array.
    pub fn is_code(&self) -> bool {
        self.has_brackets || self.ends_in_array
    }

    /// Returns the number of cells in all its tokens, counting invalid characters as cells.
    pub fn count_cells(&self) -> usize {
        self.iterate_tokens().map(|token| token.get_cell_count()).sum()
    }

    pub fn has_words(&self) -> bool {
        self.iterate_tokens().any(|token| token.kind == TokenKind::Word)
    }

    pub fn get_token_text(&self, token: &Token) -> &'a str {
        &self.text[token.span.clone()]
    }
}

#[derive(Clone)]
pub struct Lexer<'a> {
    text: &'a str,
    offset: usize,
    is_in_array: bool,
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        loop {
            let (before, rest) = self.text.as_bytes().split_at(self.offset);
            match *rest {
                [] => return None,
                [first, ..] if is_token_byte(first) => return Some(self.take_cells_or_word()),
                [b'[' | b'{', ..] => return Some(self.take_bracket(true)),
                [b']' | b'}', ..] => return Some(self.take_bracket(false)),
                [b':', b' ', ..] if !before.ends_with(b" ") => {
                    return Some(self.take_token(TokenKind::Colon, 1));
                }
                [b'"' | b'\'', ..] => match get_empty_string_length(before, rest) {
                    Some(length) => {
                        return Some(self.take_token(TokenKind::Cell(CellSymbol::BLANK), length));
                    }
                    None => self.offset += 1,
                },
                // YAML's null, as the value of a key or as a list item.
                [b'~'] if before.ends_with(b": ") || before.trim_ascii_start() == b"- " => {
                    return Some(self.take_token(TokenKind::Word, 1));
                }
                // Skip both bytes of an escape such as `\n`, so that its letter does not join the
                // next cell.
                [b'\\', b'n' | b'r' | b't', ..] => self.offset += 2,
                _ => self.offset += 1,
            }
        }
    }
}

impl Lexer<'_> {
    fn take_token(&mut self, kind: TokenKind, length: usize) -> Token {
        let span = self.offset..self.offset + length;
        self.offset = span.end;
        Token { kind, span, is_in_array: self.is_in_array }
    }

    #[inline]
    fn take_cells_or_word(&mut self) -> Token {
        let rest = &self.text[self.offset..];
        let length = get_token_length(rest.as_bytes());
        let kind = classify_token(&rest[..length]);
        match get_split_puzzle_length(rest.as_bytes(), length) {
            Some(puzzle_length) if kind != TokenKind::Word => {
                self.take_token(TokenKind::MalformedPuzzle, puzzle_length)
            }
            _ => self.take_token(kind, length),
        }
    }

    fn take_bracket(&mut self, is_opening: bool) -> Token {
        let kind = if is_opening == self.is_in_array {
            TokenKind::NestedBracket
        } else {
            TokenKind::Bracket
        };
        let token = self.take_token(kind, 1);
        self.is_in_array = is_opening;
        token
    }
}

/// Returns true if `byte` can be part of a token. Control and non-ASCII characters count as
/// letters, so that an error can name them.
fn is_token_byte(byte: u8) -> bool {
    // This runs for every input byte, so it uses a precomputed table.
    const LOOKUP_TABLE: [bool; 256] = {
        let mut table = [false; 256];
        let mut index = 0;
        while index < 256 {
            let byte = index as u8;
            let is_delimiter = byte.is_ascii_punctuation() || byte.is_ascii_whitespace();
            table[index] = !is_delimiter || CellSymbol::from_byte(byte).is_some();
            index += 1;
        }
        table
    };
    LOOKUP_TABLE[usize::from(byte)]
}

fn get_token_length(text: &[u8]) -> usize {
    let length = text.iter().take_while(|&&byte| is_token_byte(byte)).count();
    match text.split_at(length) {
        // The `+` in a number such as `5.3E+80` is part of the token.
        ([.., b'0'..=b'9', b'e' | b'E'], [b'+', exponent @ ..]) => {
            length + 1 + exponent.iter().take_while(|byte| byte.is_ascii_digit()).count()
        }
        _ => length,
    }
}

/// Returns the total length if `text` is a puzzle that one punctuation character splits after
/// `first_length` bytes. That character replaces a cell, or was inserted between two.
fn get_split_puzzle_length(text: &[u8], first_length: usize) -> Option<usize> {
    // A run of 80 has one cell missing, and the token beside it is an id or a rating.
    if text.len() < 81 || first_length >= 80 || b"[]{}".contains(&text[first_length]) {
        return None;
    }
    let second_length = get_token_length(&text[first_length + 1..]);
    (second_length < 80 && matches!(first_length + second_length, 80 | 81))
        .then_some(first_length + 1 + second_length)
}

/// Returns the length of the `""` or `" "` at the start of `rest`, in single or double quotes.
/// `before` is the preceding text.
fn get_empty_string_length(before: &[u8], rest: &[u8]) -> Option<usize> {
    let quote = rest[0];
    let length = match *rest {
        [_, second, ..] if second == quote => 2,
        [_, b' ', third, ..] if third == quote => 3,
        _ => return None,
    };
    // In `"5" "3"` and in `"""`, these quotes belong to other strings.
    let is_string_byte = |byte: &u8| *byte == quote || is_token_byte(*byte);
    let belongs_to_adjacent_string =
        before.last().is_some_and(is_string_byte) || rest.get(length).is_some_and(is_string_byte);
    if belongs_to_adjacent_string { None } else { Some(length) }
}
