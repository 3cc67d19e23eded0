//! Parses lines into records with `csv_core`, which is the `csv` crate's parser for incremental
//! input.

use std::str;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use crate::text::lines::{Line, LineBuffer};
use crate::text::scanner;

/// Fields beyond this number are not separated, which bounds memory. No real header is this wide.
const MAX_FIELD_COUNT: usize = 1 << 17;

/// One line of fields, or several lines if a quoted field contains a line break.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The record's original text.
    pub lines: LineBuffer,
    pub is_multiline: bool,
    /// The concatenated fields without their quotes, and the byte offset at which each ends.
    bytes: Vec<u8>,
    field_ends: Vec<usize>,
}

impl Record {
    pub fn get_field_count(&self) -> usize {
        self.field_ends.len()
    }

    /// Returns the field at index `column`, or an empty string if there is none.
    pub fn get_field(&self, column: usize) -> &str {
        if column >= self.get_field_count() {
            return "";
        }
        let start = if column == 0 { 0 } else { self.field_ends[column - 1] };
        str::from_utf8(&self.bytes[start..self.field_ends[column]])
            .expect("fields are split at ASCII delimiters, so they are valid UTF-8")
    }

    pub fn iterate_fields(&self) -> impl Iterator<Item = &str> {
        (0..self.get_field_count()).map(|column| self.get_field(column))
    }

    /// Returns true for a horizontal rule, or an empty row such as `,,`. A single-column table
    /// writes an empty field as `""`, which is neither.
    pub fn is_rule_or_empty_row(&self) -> bool {
        let is_empty_field = self.get_field_count() == 1 && self.get_field(0).is_empty();
        self.iterate_fields().all(is_rule_or_empty) && !is_empty_field
    }
}

/// Returns true if `text` contains only whitespace and the characters of a horizontal rule or a
/// Markdown code fence.
pub fn is_rule_or_empty(text: &str) -> bool {
    text.chars()
        .all(|c| c.is_whitespace() || matches!(c, '-' | '=' | ':' | '+' | '_' | '`' | '─'..='╿'))
}

#[derive(Debug)]
pub struct RecordParser {
    parser: Reader,
    record: Record,
    /// True if `record` continues on the next line.
    is_open: bool,
}

impl RecordParser {
    pub fn new(delimiter: u8) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter).build();
        Self { parser, record: Record::default(), is_open: false }
    }

    /// Returns true if `line` is empty or a comment, and is not inside a quoted field.
    pub fn is_ignored_line(&self, line: Line) -> bool {
        !self.is_open && (line.text.trim().is_empty() || scanner::is_unambiguous_comment(line.text))
    }

    /// Adds `line`, and returns the record that it completes, if any.
    pub fn push_line(&mut self, line: Line) -> Option<&Record> {
        self.record.is_multiline = self.is_open;
        let Record { lines, bytes, field_ends, .. } = &mut self.record;
        if !self.is_open {
            lines.text.clear();
            bytes.clear();
            field_ends.clear();
        }
        let start = lines.text.len();
        lines.push_line(line);
        let mut input = &lines.text.as_bytes()[start..];
        loop {
            let mut new_bytes = [0; 256];
            let mut new_ends = [0; 16];
            let (result, bytes_read, byte_count, end_count) =
                self.parser.read_record(input, &mut new_bytes, &mut new_ends);
            bytes.extend(&new_bytes[..byte_count]);
            field_ends.extend(&new_ends[..end_count]);
            field_ends.truncate(MAX_FIELD_COUNT);
            input = &input[bytes_read..];
            self.is_open = result != ReadRecordResult::Record;
            if input.is_empty() {
                break;
            }
        }
        if self.is_open { None } else { Some(&self.record) }
    }

    /// Returns the lines of the current record if it has an unclosed quote.
    pub fn into_unclosed_lines(self) -> Option<LineBuffer> {
        self.is_open.then_some(self.record.lines)
    }
}
