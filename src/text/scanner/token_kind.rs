//! Classifies the text of a token: as cells, a puzzle, a horizontal rule or a word.

use std::ops::Range;

use super::cell_symbol::{
    BAND_CELL_COUNT, CellSymbol, HALF_PUZZLE_CELL_COUNT, count_clues, is_cell_character,
    parse_symbols,
};

/// A run with two adjacent dots is a truncated puzzle if it has at least this number of cells.
const MIN_TRUNCATED_LENGTH: usize = 12;
/// The values that a puzzle can have as a number. Leading blanks reduce it from 81 digits.
const ROUNDED_PUZZLE_RANGE: Range<f64> = 1e27..1e82;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// One cell, in any notation.
    Cell(CellSymbol),
    /// From 2 to 27 cells.
    Run,
    /// Cells mixed with one distinct letter, which may be a typo, or a single letter.
    InvalidRun,
    /// 81 cells.
    Puzzle,
    /// A token that resembles a puzzle, but is not exactly 81 cells.
    MalformedPuzzle,
    /// A token with dashes and no clue, whose length is neither 3 nor 9.
    HorizontalRule,
    /// A word, or a date.
    Word,
    /// The colon after a label.
    Colon,
    /// `[`, `]`, `{` or `}`.
    Bracket,
    /// A bracket in the same direction as the previous one. `[[` and `]]` enclose a grid.
    NestedBracket,
}

/// Returns the kind of `token`, which is a run of letters, digits and blanks.
#[inline]
pub fn classify_token(token: &str) -> TokenKind {
    if let Some(symbol) = CellSymbol::from_text(token) {
        return TokenKind::Cell(symbol);
    }
    if parse_symbols(token).count() < token.len() {
        return classify_with_letters(token);
    }
    match token.len() {
        8..=10 if is_date(token) => TokenKind::Word,
        3 | 9 => TokenKind::Run,
        82.. if contains_long_cell_run(token) => TokenKind::MalformedPuzzle,
        _ if count_clues(token) == 0
            && parse_symbols(token).any(|symbol| symbol == CellSymbol::DASH) =>
        {
            TokenKind::HorizontalRule
        }
        81 => TokenKind::Puzzle,
        // No id has two adjacent dots. Shorter runs, or 18 or 27 cells, may be rows.
        MIN_TRUNCATED_LENGTH..18 | 19..BAND_CELL_COUNT
            if token.contains("..") && count_clues(token) > 0 =>
        {
            TokenKind::MalformedPuzzle
        }
        ..=BAND_CELL_COUNT => TokenKind::Run,
        _ => TokenKind::MalformedPuzzle,
    }
}

/// Returns true for a date such as `13.4.2005` or `2027-1-12`, which would otherwise be a row.
fn is_date(token: &str) -> bool {
    let is_day_or_month = |part: &str| matches!(part.parse::<u8>(), Ok(1..=31));
    let is_year = |part: &str| matches!(part.parse::<u16>(), Ok(2000..2100));
    let parts = || token.split(['.', '-']);
    token.contains("20")
        && parts().count() == 3
        && parts().any(is_year)
        && parts().all(|part| is_year(part) || is_day_or_month(part))
}

fn classify_with_letters(token: &str) -> TokenKind {
    // A hash or an id may be long too, but far fewer than nine tenths of it are cells.
    let resembles_puzzle = token.len() > HALF_PUZZLE_CELL_COUNT && count_clues(token) >= 9;
    let is_mostly_cells = || 10 * parse_symbols(token).count() >= 9 * token.len();
    if is_rounded_puzzle(token)
        || contains_long_cell_run(token)
        || (resembles_puzzle && is_mostly_cells())
    {
        TokenKind::MalformedPuzzle
    } else if is_word(token) {
        TokenKind::Word
    } else if resembles_puzzle {
        // One letter represents all of its blanks.
        TokenKind::MalformedPuzzle
    } else {
        TokenKind::InvalidRun
    }
}

/// Returns true if `token` contains consecutive cells that must be a puzzle, whatever label is
/// attached to them: over half a puzzle with nine clues, or 81 cells that are not dashes.
fn contains_long_cell_run(token: &str) -> bool {
    let mut runs = token.split(|character| !is_cell_character(character));
    let count_non_dashes =
        |run| parse_symbols(run).filter(|&symbol| symbol != CellSymbol::DASH).count();
    token.len() > HALF_PUZZLE_CELL_COUNT
        && runs.any(|run| {
            run.len() > HALF_PUZZLE_CELL_COUNT
                && (count_clues(run) >= 9 || count_non_dashes(run) >= 81)
        })
}

/// Returns true if `token` has two different letters, or is a name such as `c12`.
fn is_word(token: &str) -> bool {
    let mut letters = token.chars().filter(|&character| !is_cell_character(character));
    let first_letter = letters.next();
    let is_name = matches!(token.as_bytes(), [_, b'0'..=b'9'] | [_, b'0'..=b'9', b'0'..=b'9']);
    is_name || letters.any(|letter| Some(letter) != first_letter)
}

/// Returns true if `token` is a puzzle that a spreadsheet has rounded as a number, such as
/// `5.3E+80`.
pub fn is_rounded_puzzle(token: &str) -> bool {
    token.contains('+') && token.parse().is_ok_and(|number| ROUNDED_PUZZLE_RANGE.contains(&number))
}

/// Returns true if `token` is a solution, possibly malformed. It allows one non-clue character as a
/// typo.
pub fn has_no_blanks(token: &str) -> bool {
    count_clues(token) + 1 >= token.len().max(BAND_CELL_COUNT) || is_rounded_puzzle(token)
}
