//! Parses a table with a puzzle in one column. Every record yields one entry, even if its puzzle is
//! missing.
//!
//! `record` splits lines into fields, and `layout` detects the column.

mod layout;
mod record;

use std::mem;

use self::layout::Layout;
use self::record::{Record, RecordParser, is_rule_or_empty};
use super::entry::{EntryRole, EntrySink, PendingEntry};
use super::error::Cause;
use super::field_names::{is_puzzle_key, is_solution_label};
use super::lines::{Line, LineBuffer, SourcePosition};
use super::scanner::{self, Scanner};

#[derive(Debug)]
pub struct Table {
    layout: Layout,
    records: RecordParser,
    /// True after the end of a single-column table. No other table ends before its input does.
    has_ended: bool,
}

impl Table {
    /// Returns the table that starts in `lookahead`, the first lines of an input, if there is one.
    pub fn detect_table(lookahead: &LineBuffer) -> Option<Self> {
        let layout = Layout::detect_layout(lookahead)?;
        Some(Self { layout, records: RecordParser::new(layout.delimiter), has_ended: false })
    }

    /// Adds `line`. A line that is not part of a record is passed to `scanner`.
    pub fn push_line(&mut self, line: Line, scanner: &mut Scanner, entries: &mut impl EntrySink) {
        self.has_ended = self.has_ended || is_end_of_single_column(self.layout, line);
        if self.has_ended || self.records.is_ignored_line(line) {
            return scanner.push_line(line, entries);
        }
        let Some(record) = self.records.push_line(line) else {
            return;
        };
        let Layout { puzzle_column, first_line, .. } = self.layout;
        if let Some(cause) = find_ambiguous_quote(self.layout, record) {
            scanner.finish_input(entries);
            for line in record.lines.iterate_lines().filter(|line| !line.text.trim().is_empty()) {
                let error = PendingEntry::from_cause(line.number, cause.clone());
                entries.add_entry(PendingEntry { role: EntryRole::Record, ..error });
            }
            return;
        }
        if !is_record(self.layout, record) {
            for line in record.lines.iterate_lines() {
                scanner.push_line(line, entries);
            }
            return;
        }
        // Concatenated tables repeat their header.
        let is_header = is_puzzle_key(record.get_field(puzzle_column));
        if record.lines.first_line >= first_line && !is_header {
            scanner.finish_input(entries);
            entries.add_entry(PendingEntry {
                role: EntryRole::Record,
                ..read_record_puzzle(record, self.layout)
            });
        }
    }

    /// Parses the lines after an unclosed quote again without quotes, so that no record is lost.
    pub fn finish_input(&mut self, scanner: &mut Scanner, entries: &mut impl EntrySink) {
        let records = mem::replace(&mut self.records, RecordParser::new(self.layout.delimiter));
        let Some(unclosed_lines) = records.into_unclosed_lines() else {
            return;
        };
        for line in unclosed_lines.iterate_lines() {
            let text = line.text.replace('"', "");
            self.push_line(Line { text: &text, ..line }, scanner, entries);
        }
    }
}

/// Returns true if `line` ends a single-column table. An empty line, a horizontal rule or
/// "Solution" shows that the word "Puzzle" above was only a title.
fn is_end_of_single_column(layout: Layout, line: Line) -> bool {
    layout.width == 1
        && line.number >= layout.first_line
        && (is_rule_or_empty(line.text) || is_solution_label(line.text))
}

/// Returns true to read the puzzle of `record` from its column, or false to scan all of its text.
fn is_record(layout: Layout, record: &Record) -> bool {
    if record.is_rule_or_empty_row() {
        return false;
    }
    if record.get_field_count() == layout.width {
        // With no puzzle key to select the column, a puzzle in another column must not be dropped.
        let is_other_puzzle = |(column, field): (usize, &str)| {
            column != layout.puzzle_column
                && scanner::parse_plain_grid(field.trim()).is_some_and(|grid| !grid.is_full())
        };
        return layout.has_puzzle_key || !record.iterate_fields().enumerate().any(is_other_puzzle);
    }
    // Under a header, any other line is a record with no puzzle, unless the scanner can read it.
    let text = record.lines.text.trim_end();
    let is_under_header = layout.has_puzzle_key && record.lines.first_line >= layout.first_line;
    let is_repeated_header = record.iterate_fields().any(is_puzzle_key);
    let has_puzzle = || {
        scanner::scan_field(text, SourcePosition::from_line_start(1))
            .iter()
            .any(PendingEntry::is_unsolved)
    };
    is_under_header && !is_repeated_header && !scanner::contains_row(text) && !has_puzzle()
}

/// Returns an error if the lines of `record`, read without quotes as separate records, contain more
/// puzzles than `record` does. Two stray quotes would otherwise hide all records between them.
fn find_ambiguous_quote(layout: Layout, record: &Record) -> Option<Cause> {
    let delimiter = char::from(layout.delimiter);
    let has_full_width = |line: Line| line.text.split(delimiter).count() == layout.width;
    // If the opening quote is a stray one, its line is a complete record.
    if !record.is_multiline || !record.lines.iterate_lines().next().is_some_and(has_full_width) {
        return None;
    }
    let is_valid_puzzle = |field: &str| {
        let entries = scanner::scan_field(field, SourcePosition::from_line_start(1));
        entries.iter().any(|entry| entry.is_valid() && entry.is_unsolved())
    };
    let is_puzzle_record = |&line: &Line| {
        let puzzle_field = line.text.split(delimiter).nth(layout.puzzle_column);
        has_full_width(line) && puzzle_field.is_some_and(is_valid_puzzle)
    };
    let line_puzzle_count = record.lines.iterate_lines().filter(is_puzzle_record).count();
    let record_puzzle_count =
        if is_valid_puzzle(record.get_field(layout.puzzle_column)) { 1 } else { 0 };
    if line_puzzle_count <= record_puzzle_count {
        return None;
    }
    let last_line = record.lines.iterate_lines().last()?.number;
    Some(Cause::AmbiguousQuote { first_line: record.lines.first_line, last_line })
}

fn read_record_puzzle(record: &Record, layout: Layout) -> PendingEntry {
    if record.get_field_count() != layout.width {
        // Its fields may have shifted, so the puzzle's column could contain an id or a solution.
        return PendingEntry::from_cause(record.lines.first_line, Cause::Missing);
    }
    let field = record.get_field(layout.puzzle_column);
    let start = SourcePosition::from_line_start(record.lines.first_line);
    if let Some(grid) = scanner::parse_plain_grid(field) {
        return PendingEntry::from_grid(start.line, grid);
    }
    // A field with doubled quotes does not occur verbatim in the text, so its offset falls back to
    // 0.
    let offset = record.lines.text.find(field).unwrap_or(0);
    let mut entries = scanner::scan_field(field, start.advance_past(&record.lines.text[..offset]));
    match entries.len() {
        0 => PendingEntry::from_cause(start.line, scanner::diagnose_field(field)),
        2.. if entries[0].is_valid() => PendingEntry::from_cause(start.line, Cause::SecondPuzzle),
        _ => entries.swap_remove(0),
    }
}
