//! Parses one JSON value, or a sequence of them such as JSON Lines.
//!
//! This module buffers lines until `serde_json` finds complete values in them. `values` then finds
//! the puzzles in each, with `members` to iterate over a container and `shape` to classify it.

mod members;
mod shape;
mod values;

use std::borrow::Cow;
use std::mem;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use self::values::Document;
use super::entry::EntrySink;
use super::lines::{Line, LineBuffer};

#[derive(Debug)]
pub struct JsonParser {
    /// The lines of the value that is still incomplete.
    buffer: LineBuffer,
    /// The length in bytes at which `buffer` is parsed again. It doubles, which keeps the time
    /// linear.
    next_parse_length: usize,
    /// True to parse after every line instead, for interactive input.
    is_eager: bool,
}

impl JsonParser {
    pub fn new(is_eager: bool) -> Self {
        Self { buffer: LineBuffer::default(), next_parse_length: 0, is_eager }
    }

    /// Adds `line`. If the input turns out not to be JSON, returns the unparsed lines as the error.
    pub fn push_line(
        &mut self,
        line: Line,
        entries: &mut impl EntrySink,
    ) -> Result<(), LineBuffer> {
        self.buffer.push_line(Line { text: &replace_nan(line.text), ..line });
        if self.buffer.text.len() < self.next_parse_length && !self.is_eager {
            return Ok(());
        }
        if !self.parse_complete_values(entries) {
            return Err(mem::take(&mut self.buffer));
        }
        self.next_parse_length = 2 * self.buffer.text.len();
        Ok(())
    }

    /// Parses the remaining complete values, and returns the unparsed lines.
    pub fn finish_input(&mut self, entries: &mut impl EntrySink) -> LineBuffer {
        self.parse_complete_values(entries);
        mem::take(&mut self.buffer)
    }

    /// Parses and removes the complete values in `buffer`. Returns false if the remainder cannot be
    /// JSON.
    fn parse_complete_values(&mut self, entries: &mut impl EntrySink) -> bool {
        let text = &self.buffer.text;
        let mut document = Document::new(&self.buffer);
        let mut values = Deserializer::from_str(text).into_iter::<&RawValue>();
        let mut unread = text.trim_start();
        let may_be_json = loop {
            let value = match values.next() {
                Some(Ok(value)) => value,
                Some(Err(error)) => break error.is_eof(),
                None => break true,
            };
            let remaining_text = &text[values.byte_offset()..];
            if !is_value_boundary(remaining_text) {
                break false;
            }
            let Some(value_entries) = document.read_top_level_value(value) else {
                break false;
            };
            entries.add_entries(value_entries);
            unread = remaining_text.trim_start();
        };
        let bytes_read = text.len() - unread.len();
        if bytes_read > 0 {
            self.buffer.remove_prefix(bytes_read);
        }
        may_be_json
    }
}

/// Replaces each `NaN` outside a string with the JSON literal `""` and a space, which we treat as
/// `null`. Python writes `NaN` by default, but it is not valid JSON. The equal length preserves
/// column numbers.
fn replace_nan(line: &str) -> Cow<'_, str> {
    if !line.contains("NaN") {
        return line.into();
    }
    let mut result = String::with_capacity(line.len());
    let mut is_in_string = false;
    for part in line.split_inclusive('"') {
        if is_in_string {
            result += part;
        } else {
            result += &part.replace("NaN", "\"\" ");
        }
        let backslash_count =
            part.trim_suffix('"').bytes().rev().take_while(|&b| b == b'\\').count();
        let is_escaped_quote = !backslash_count.is_multiple_of(2);
        if !is_escaped_quote {
            is_in_string = !is_in_string;
        }
    }
    result.into()
}

/// Returns true if `text_after` can follow a top-level value. In `[][]byte{` and in `[1] "53..7…"`,
/// the first brackets parse as JSON only by coincidence.
fn is_value_boundary(text_after: &str) -> bool {
    text_after.trim_start_matches([' ', '\t']).starts_with(['\n', '{'])
}
