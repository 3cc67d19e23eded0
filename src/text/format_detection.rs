//! Detects whether an input is JSON, a table or other text, and dispatches its lines to that
//! parser.

use std::mem;

use super::entry::{EntrySink, PendingEntry};
use super::json::JsonParser;
use super::lines::{Line, LineBuffer};
use super::scanner::{self, Scanner};
use super::table::Table;

/// A table is detected only if it starts within this number of bytes.
const MAX_LOOKAHEAD_BYTES: usize = 64 << 10;

/// Converts the lines of one input to entries.
#[derive(Debug, Default)]
pub struct FormatDetector {
    format: InputFormat,
    /// Reads all text that is neither a JSON value nor a record of a table.
    scanner: Scanner,
    /// True for interactive input, where each puzzle must be emitted as soon as possible.
    is_eager: bool,
}

#[derive(Debug, Default)]
enum InputFormat {
    /// Only empty lines and comments have been read.
    #[default]
    Unknown,
    /// The input starts with a bracket, and has parsed as JSON so far.
    Json(JsonParser),
    /// The input is scanned as text up to its first puzzle, and then tested for being a table.
    TableOrText(Lookahead),
    Table(Box<Table>),
    Text,
}

/// The first lines of an input, and the entries that they yield as plain text.
#[derive(Debug, Default)]
struct Lookahead {
    lines: LineBuffer,
    entries: Vec<PendingEntry>,
    quote_count: usize,
}

impl FormatDetector {
    pub fn new_eager() -> Self {
        Self { format: InputFormat::Unknown, scanner: Scanner::new(true), is_eager: true }
    }

    #[inline]
    pub fn push_line(&mut self, line: Line, entries: &mut impl EntrySink) {
        match &mut self.format {
            InputFormat::Text => self.scanner.push_line(line, entries),
            InputFormat::Table(table) => table.push_line(line, &mut self.scanner, entries),
            InputFormat::Unknown => self.detect_format(line, entries),
            InputFormat::Json(json) => {
                if let Err(rest) = json.push_line(line, entries) {
                    self.fall_back_from_json(&rest, entries);
                }
            }
            InputFormat::TableOrText(lookahead) if lookahead.would_exceed_limit(line) => {
                self.choose_table_or_text(entries);
                self.push_line(line, entries);
            }
            InputFormat::TableOrText(lookahead) => {
                lookahead.push_line(line, &mut self.scanner);
                if lookahead.is_complete(self.is_eager) {
                    self.choose_table_or_text(entries);
                }
            }
        }
    }

    /// Flushes all buffered input. Each step may switch to the format that the next step flushes.
    pub fn finish_input(&mut self, entries: &mut impl EntrySink) {
        if let InputFormat::Json(json) = &mut self.format {
            let rest = json.finish_input(entries);
            self.fall_back_from_json(&rest, entries);
        }
        self.choose_table_or_text(entries);
        if let InputFormat::Table(table) = &mut self.format {
            table.finish_input(&mut self.scanner, entries);
        }
        self.scanner.finish_input(entries);
    }

    fn detect_format(&mut self, line: Line, entries: &mut impl EntrySink) {
        let text = line.text.trim_start();
        if text.is_empty() || scanner::is_unambiguous_comment(text) {
            // Tabs or spaces alone may be the empty first row of a grid.
            return self.scanner.push_line(line, entries);
        }
        self.format = if text.starts_with(['[', '{']) {
            InputFormat::Json(JsonParser::new(self.is_eager))
        } else {
            InputFormat::TableOrText(Lookahead::default())
        };
        self.push_line(line, entries);
    }

    /// Reads `unparsed` again as a table or text. An array in a program, or a title in brackets,
    /// starts as JSON does.
    fn fall_back_from_json(&mut self, unparsed: &LineBuffer, entries: &mut impl EntrySink) {
        self.format = InputFormat::TableOrText(Lookahead::default());
        self.push_lines(unparsed, entries);
    }

    /// Selects the format from the lookahead. Does nothing unless `format` is `TableOrText`.
    fn choose_table_or_text(&mut self, entries: &mut impl EntrySink) {
        let InputFormat::TableOrText(lookahead) = &mut self.format else {
            return;
        };
        let lookahead = mem::take(lookahead);
        if let Some(table) = Table::detect_table(&lookahead.lines) {
            self.format = InputFormat::Table(Box::new(table));
            self.scanner = Scanner::new(self.is_eager);
            self.push_lines(&lookahead.lines, entries);
        } else {
            self.format = InputFormat::Text;
            entries.add_entries(lookahead.entries);
        }
    }

    fn push_lines(&mut self, buffer: &LineBuffer, entries: &mut impl EntrySink) {
        for line in buffer.iterate_lines() {
            self.push_line(line, entries);
        }
    }
}

impl Lookahead {
    fn push_line(&mut self, line: Line, scanner: &mut Scanner) {
        self.lines.push_line(line);
        self.quote_count += line.text.matches('"').count();
        scanner.push_line(line, &mut self.entries);
    }

    fn would_exceed_limit(&self, line: Line) -> bool {
        self.lines.text.len() + line.text.len() > MAX_LOOKAHEAD_BYTES
    }

    /// Returns true if it has a puzzle, and does not end inside a quoted field. A full grid may be
    /// the solution in a record whose puzzle is missing, so it counts only if `is_eager` is true.
    fn is_complete(&self, is_eager: bool) -> bool {
        let has_puzzle = self.entries.iter().any(|pending| pending.has_blanks || is_eager);
        has_puzzle && self.quote_count.is_multiple_of(2)
    }
}
