//! Parses the two row formats in which a blank has no symbol, and is identified only by its
//! position.
//!
//! ```text
//! a spreadsheet    5,3,,,7,,,,                    an empty field is a cell
//! a frame          | 5 3   |   7   |       |      a space is a cell
//! ```

use super::cell_symbol::CellSymbol;
use super::fields;

/// Appends the cells of `line` to `symbols` and returns true, or clears it and returns false if
/// `line` is in neither format.
pub fn parse_row(line: &str, symbols: &mut Vec<CellSymbol>) -> bool {
    let result = match fields::detect_delimiter(line) {
        Some(b'|') => get_text_between_bars(line)
            .and_then(|inner_text| parse_pipe_delimited_row(inner_text, symbols)),
        Some(delimiter) => parse_spreadsheet_row(line, delimiter, symbols),
        None => parse_unframed_row(line, symbols),
    };
    if result.is_none() {
        symbols.clear();
    }
    result.is_some()
}

fn get_text_between_bars(line: &str) -> Option<&str> {
    let (_, rest) = line.split_once('|')?;
    Some(rest.rsplit_once('|')?.0)
}

/// Parses `inner_text`, in which bars separate the three boxes of a frame or all fields of a
/// Markdown table.
fn parse_pipe_delimited_row(inner_text: &str, symbols: &mut Vec<CellSymbol>) -> Option<()> {
    let mut parts = inner_text.split('|');
    match (parts.next(), parts.next(), parts.next(), parts.next()) {
        (Some(left), Some(middle), Some(right), None) => {
            parse_boxes([left, middle, right], symbols)
        }
        _ => parse_spreadsheet_row(inner_text, b'|', symbols),
    }
}

/// Parses a `line` of nine digits and spaces with no frame.
fn parse_unframed_row(line: &str, symbols: &mut Vec<CellSymbol>) -> Option<()> {
    if line.len() != 9 || !line.contains(' ') {
        return None;
    }
    parse_boxes([line.get(..3)?, line.get(3..6)?, line.get(6..)?], symbols)
}

fn parse_spreadsheet_row(line: &str, delimiter: u8, symbols: &mut Vec<CellSymbol>) -> Option<()> {
    let mut label = None;
    for field in fields::split_at_delimiter(line, delimiter) {
        let symbol = match CellSymbol::from_text(field) {
            Some(symbol) => symbol,
            None if field.is_empty() => CellSymbol::EMPTY,
            None if symbols.is_empty() && field.starts_with(char::is_alphabetic) => {
                label = Some(field);
                CellSymbol::LABEL
            }
            None => return None,
        };
        symbols.push(symbol);
    }
    let cells = if label.is_some() { &symbols[1..] } else { &symbols[..] };
    // `Row 6,,,,,,,,,` is an empty row, but `Puzzle 6,,,,,,,,,` is a title.
    let is_empty = cells.iter().all(|&symbol| symbol == CellSymbol::EMPTY);
    let is_title = is_empty && label.is_some_and(|label| !is_row_label(label));
    if cells.len() < 9 || is_title { None } else { Some(()) }
}

/// Returns true for a `label` such as `A`, `R1` or `Row 1`.
fn is_row_label(label: &str) -> bool {
    let name = label.trim_end_matches(|c: char| !c.is_alphabetic());
    name.len() == 1 || name.eq_ignore_ascii_case("row")
}

fn parse_boxes(boxes: [&str; 3], symbols: &mut Vec<CellSymbol>) -> Option<()> {
    let width = boxes[0].len();
    if width < 3 || width.is_multiple_of(2) || boxes.iter().any(|text| text.len() != width) {
        return None;
    }
    // One cell is at the centre of a box, and the other two are a third of the box's width from it.
    let middle = width / 2;
    let step = (width + 1) / 3;
    for text in boxes {
        for (position, byte) in text.bytes().enumerate() {
            let is_cell = position == middle || position.abs_diff(middle) == step;
            match byte {
                b'1'..=b'9' if is_cell => symbols.push(CellSymbol::from_byte(byte)?),
                b' ' if is_cell => symbols.push(CellSymbol::SPACE),
                b' ' => {}
                _ => return None,
            }
        }
    }
    Some(())
}
