//! Detects from its first lines whether an input is a table, and which column contains its puzzles.
//!
//! ```text
//! id,puzzle,level      A header names the column.
//! 1,53..7…,easy        Or there is none, and the first puzzle is one of several fields.
//! ```

use super::record::{Record, RecordParser};
use crate::text::entry::PendingEntry;
use crate::text::field_names::is_puzzle_key;
use crate::text::lines::{LineBuffer, SourcePosition};
use crate::text::scanner::{self, BAND_CELL_COUNT};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// The maximum number of words in a column name. It excludes `from solver import solve, board`.
const MAX_COLUMN_NAME_WORDS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub delimiter: u8,
    /// The number of fields in a record.
    pub width: usize,
    pub puzzle_column: usize,
    /// True if the table has a header with a puzzle key.
    pub has_puzzle_key: bool,
    /// The number of the line where the records start. Earlier lines are titles or the header.
    pub first_line: usize,
}

/// The records up to the first that contains a puzzle, when they are split at `delimiter`.
struct TablePrefix {
    delimiter: u8,
    leading_records: Vec<Record>,
    first_puzzle_record: Option<Record>,
    /// The columns in which `first_puzzle_record` has a puzzle, valid or malformed.
    puzzle_columns: Vec<usize>,
}

impl Layout {
    /// Returns `None` if the input is not a table. `lookahead` is its start, up to its first
    /// puzzle.
    pub fn detect_layout(lookahead: &LineBuffer) -> Option<Self> {
        // A table of one column has no delimiter, but it has a header.
        let has_puzzle_key =
            lookahead.iterate_lines().any(|line| is_puzzle_key(line.text.trim_matches('"')));
        let may_be_delimiter = |&byte: &u8| {
            lookahead.text.as_bytes().contains(&byte) || (byte == b',' && has_puzzle_key)
        };
        let delimiters = DELIMITERS.into_iter().filter(may_be_delimiter);
        let prefixes: Vec<TablePrefix> =
            delimiters.map(|delimiter| TablePrefix::from_lookahead(lookahead, delimiter)).collect();
        let header_layout = prefixes
            .iter()
            .filter_map(TablePrefix::get_header_layout)
            .max_by_key(|layout| layout.width);
        header_layout.or_else(|| prefixes.iter().find_map(TablePrefix::get_headerless_layout))
    }
}

impl TablePrefix {
    fn from_lookahead(lookahead: &LineBuffer, delimiter: u8) -> Self {
        let mut prefix = Self {
            delimiter,
            leading_records: vec![],
            first_puzzle_record: None,
            puzzle_columns: vec![],
        };
        let mut records = RecordParser::new(delimiter);
        for line in lookahead.iterate_lines() {
            if records.is_ignored_line(line) {
                continue;
            }
            let Some(record) =
                records.push_line(line).filter(|record| !record.is_rule_or_empty_row())
            else {
                continue;
            };
            let columns = 0..record.get_field_count();
            prefix.puzzle_columns =
                columns.filter(|&column| contains_puzzle(record.get_field(column))).collect();
            if !prefix.puzzle_columns.is_empty() {
                prefix.first_puzzle_record = Some(record.clone());
                break;
            }
            prefix.leading_records.push(record.clone());
        }
        prefix
    }

    fn get_header_layout(&self) -> Option<Layout> {
        let index = (0..self.leading_records.len()).find(|&index| self.is_header(index))?;
        let header = &self.leading_records[index];
        let is_puzzle_column = |&column: &usize| is_puzzle_key(header.get_field(column));
        let key_column = (0..header.get_field_count()).find(is_puzzle_column)?;
        // In a record with an extra field, the puzzle may have shifted to another column.
        let has_header_width = self
            .first_puzzle_record
            .as_ref()
            .is_some_and(|record| record.get_field_count() == header.get_field_count());
        let puzzle_columns = if has_header_width { &self.puzzle_columns[..] } else { &[] };
        let key_column_with_puzzle = puzzle_columns.iter().copied().find(is_puzzle_column);
        let override_column = puzzle_columns
            .iter()
            .copied()
            .find(|&column| self.should_override_column(column, key_column));
        Some(Layout {
            delimiter: self.delimiter,
            width: header.get_field_count(),
            puzzle_column: key_column_with_puzzle.or(override_column).unwrap_or(key_column),
            has_puzzle_key: true,
            first_line: header.lines.first_line + 1,
        })
    }

    /// Returns true if `leading_records[index]` has a puzzle key, and is consistent with the
    /// records below it.
    fn is_header(&self, index: usize) -> bool {
        let header = &self.leading_records[index];
        let is_name = |field: &str| {
            !field.contains('=') && field.split_whitespace().count() <= MAX_COLUMN_NAME_WORDS
        };
        if !header.iterate_fields().any(is_puzzle_key) || !header.iterate_fields().all(is_name) {
            return false;
        }
        // A record with a puzzle confirms the table, so earlier records may have missing fields.
        let has_puzzle_record = self.first_puzzle_record.as_ref().is_some_and(|record| {
            record.get_field_count() > 1 && is_bare_puzzle(record.get_field(self.puzzle_columns[0]))
        });
        // The word "Puzzle" is also a common title above a grid.
        let is_consistent = |record: &Record| {
            let is_wide_enough =
                has_puzzle_record || record.get_field_count() >= header.get_field_count();
            is_wide_enough && !scanner::is_row(record.lines.text.trim_end())
        };
        let mut following_records =
            self.leading_records[index + 1..].iter().chain(&self.first_puzzle_record);
        let is_confirmed = header.get_field_count() > 1
            || self.first_puzzle_record.as_ref().is_some_and(has_one_field);
        !is_title(header) && is_confirmed && following_records.all(is_consistent)
    }

    /// Returns true if the `key_column` column contains an id and `column` the puzzles, as under
    /// `puzzle,cells`.
    fn should_override_column(&self, column: usize, key_column: usize) -> bool {
        self.first_puzzle_record.as_ref().is_some_and(|record| {
            let name = record.get_field(key_column);
            let is_id = !name.trim().is_empty() && get_field_entries(name).is_empty();
            is_id && get_field_entries(record.get_field(column)).iter().all(PendingEntry::is_valid)
        })
    }

    fn get_headerless_layout(&self) -> Option<Layout> {
        let record = self.first_puzzle_record.as_ref()?;
        // Several puzzles on a line are a list of them, which the scanner reads.
        let &[puzzle_column] = &self.puzzle_columns[..] else {
            return None;
        };
        let is_bare = is_bare_puzzle(record.get_field(puzzle_column));
        let has_same_width = |other: &&Record| other.get_field_count() == record.get_field_count();
        let is_only_field =
            record.iterate_fields().filter(|field| !field.trim().is_empty()).count() == 1;
        let has_header = self.leading_records.last().filter(has_same_width).is_some();
        if record.get_field_count() == 1 || !is_bare || (is_only_field && !has_header) {
            return None;
        }

        let has_missing_puzzle = |record: &&Record| {
            let field = record.get_field(puzzle_column).trim();
            let is_missing = field.is_empty() || scanner::is_null_marker(field);
            has_same_width(record) && is_missing && !is_title(record)
        };
        let first_missing_record =
            self.leading_records.iter().rev().take_while(has_missing_puzzle).last();
        let first_line = first_missing_record.unwrap_or(record).lines.first_line;
        Some(Layout {
            delimiter: self.delimiter,
            width: record.get_field_count(),
            puzzle_column,
            has_puzzle_key: false,
            first_line,
        })
    }
}

/// Returns true if `field` contains an unsolved puzzle. A short field may be part of a row, such as
/// the `6..` in `|6..|195|...|`, so it is not scanned.
fn contains_puzzle(field: &str) -> bool {
    field.len() > BAND_CELL_COUNT && get_field_entries(field).iter().any(PendingEntry::is_unsolved)
}

/// Returns false if `field` is a piece of source code, or was split at the wrong delimiter.
fn is_bare_puzzle(field: &str) -> bool {
    let is_array = field.starts_with('[') && field.ends_with(']');
    is_array || !field.contains(['"', '\'', '[', '{', ',', ';', '\t', '|'])
}

fn get_field_entries(field: &str) -> Vec<PendingEntry> {
    scanner::scan_field(field, SourcePosition::from_line_start(1))
}

fn has_one_field(record: &Record) -> bool {
    record.get_field_count() == 1
}

/// Returns true for a title, which a spreadsheet saves with empty fields after it: `Puzzles,,`.
fn is_title(record: &Record) -> bool {
    let has_only_first_field = record.iterate_fields().skip(1).all(|field| field.trim().is_empty());
    record.get_field_count() > 1
        && has_only_first_field
        && record.get_field(0).contains(char::is_alphabetic)
}
