//! The symbols that represent one cell.

use crate::grid::Grid;

/// The number of cells in a band of three rows. No id, date or title contains 27 cell symbols, so
/// this count indicates a puzzle.
pub const BAND_CELL_COUNT: usize = 27;

/// A text that is longer than this is closer to a whole puzzle than to none.
pub const HALF_PUZZLE_CELL_COUNT: usize = 81 / 2;

/// The content of a cell's position: a clue from 1 to 9, or one of the constants below. An enum
/// would take two bytes, and a block of rows may contain millions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellSymbol(u8);

/// The words that programs and data frames write for an empty cell. They are case-insensitive.
const BLANK_WORDS: [&str; 6] = ["null", "none", "nil", "nan", "na", "-1"];

/// A lookup table from byte to symbol. Clues and blanks occur in random order, so a `match` would
/// mispredict.
const SYMBOL_TABLE: [Option<CellSymbol>; 256] = {
    let mut symbols = [None; 256];
    let mut byte = 0;
    while byte < 128 {
        symbols[byte as usize] = match byte {
            b'1'..=b'9' => Some(CellSymbol(byte - b'0')),
            b'.' | b'0' | b'x' | b'X' | b'?' => Some(CellSymbol::BLANK),
            b'-' | b'_' | b'*' => Some(CellSymbol::DASH),
            _ => None,
        };
        byte += 1;
    }
    symbols
};

impl CellSymbol {
    /// An unambiguous empty cell, such as `.` or `0`.
    pub const BLANK: Self = Self(0);
    /// `-`, `_` or `*`: an empty cell, or part of a horizontal rule.
    pub const DASH: Self = Self(10);
    /// An empty field: an empty cell, or the margin of a spreadsheet.
    pub const EMPTY: Self = Self(11);
    /// A space at a cell's position in a frame.
    pub const SPACE: Self = Self(12);
    /// A name such as `A` or `Row 1`, in the first field of a spreadsheet row. It is never a cell.
    pub const LABEL: Self = Self(13);

    /// Returns the cell that the character `byte` represents, if any.
    pub const fn from_byte(byte: u8) -> Option<Self> {
        SYMBOL_TABLE[byte as usize]
    }

    /// Returns the single cell that all of `text` represents, such as `5`, `5.0` or `null`, if any.
    #[inline]
    pub fn from_text(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [] => None,
            [byte] => Self::from_byte(byte),
            _ => Self::from_number_or_word(text),
        }
    }

    fn from_number_or_word(text: &str) -> Option<Self> {
        match *text.as_bytes() {
            [digit @ b'0'..=b'9', b'.'] => Self::from_byte(digit),
            [digit @ b'0'..=b'9', b'.', b'0', ..] | [digit @ b'0'..=b'9', b'e' | b'E', ..] => {
                let is_integer = text.parse() == Ok(f64::from(digit - b'0'));
                if is_integer { Self::from_byte(digit) } else { None }
            }
            _ if BLANK_WORDS.iter().any(|word| text.eq_ignore_ascii_case(word)) => {
                Some(Self::BLANK)
            }
            _ => None,
        }
    }

    /// Returns true for a clue or a written blank, and false for an empty field, a space or a
    /// label.
    pub fn is_explicit(self) -> bool {
        !matches!(self, Self::EMPTY | Self::SPACE | Self::LABEL)
    }

    /// Returns the digit of a clue, or 0 for any other symbol.
    pub fn to_digit(self) -> u8 {
        if self.0 <= 9 { self.0 } else { 0 }
    }
}

/// Returns true if `character` is a clue or a blank.
pub fn is_cell_character(character: char) -> bool {
    u8::try_from(character).is_ok_and(|byte| CellSymbol::from_byte(byte).is_some())
}

/// Returns true if `symbols` is empty or has only dashes, as a horizontal rule does.
pub fn are_all_dashes(mut symbols: impl Iterator<Item = CellSymbol>) -> bool {
    symbols.all(|symbol| symbol == CellSymbol::DASH)
}

/// Returns the symbol of each character in `text` that represents a cell.
pub fn parse_symbols(text: &str) -> impl Iterator<Item = CellSymbol> {
    text.bytes().filter_map(CellSymbol::from_byte)
}

/// Returns the number of characters in `text` that are digits from 1 to 9.
pub fn count_clues(text: &str) -> usize {
    text.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count()
}

/// Returns the grid of the first 81 `symbols`.
pub fn create_grid(symbols: impl Iterator<Item = CellSymbol>) -> Grid {
    let mut grid = Grid::default();
    for (digit, symbol) in grid.0.iter_mut().zip(symbols) {
        *digit = symbol.to_digit();
    }
    grid
}

/// Returns the grid if `text` is exactly 81 digits and dots. The loop has no early exit, so it
/// vectorises.
#[inline(always)]
pub fn parse_plain_grid(text: &str) -> Option<Grid> {
    let mut digits = *text.as_bytes().as_array::<81>()?;
    let mut max_digit = 0;
    for digit in &mut digits {
        *digit = if *digit == b'.' { 0 } else { digit.wrapping_sub(b'0') };
        max_digit = max_digit.max(*digit);
    }
    (max_digit <= 9).then_some(Grid(digits))
}
