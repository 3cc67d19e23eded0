//! Splits text, in chunks of any size, into numbered lines. A line may end in `\n`, `\r\n` or `\r`.

use std::mem;

/// A line, without its line terminator.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The 1-based line number.
    pub number: usize,
    pub text: &'a str,
}

#[derive(Debug, Default)]
pub struct LineSplitter {
    /// The number of lines emitted so far.
    line_count: usize,
    /// The start of a line whose terminator has not arrived yet.
    partial_line: String,
    /// True after a carriage return, when a line feed belongs to the same terminator.
    follows_carriage_return: bool,
}

impl LineSplitter {
    /// Calls `on_line` on each line that `text` completes, and buffers the remainder.
    #[inline]
    pub fn push_chunk(&mut self, text: &str, mut on_line: impl FnMut(Line)) {
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()) {
            let line = &text[start..end];
            start = end + 1;
            let is_carriage_return = text.as_bytes()[end] == b'\r';
            let is_crlf_suffix =
                self.follows_carriage_return && line.is_empty() && !is_carriage_return;
            self.follows_carriage_return = is_carriage_return;
            if is_crlf_suffix {
                continue;
            }
            if self.partial_line.is_empty() {
                on_line(self.create_line(line));
            } else {
                let full_line = mem::take(&mut self.partial_line) + line;
                on_line(self.create_line(&full_line));
            }
        }
        if start < text.len() {
            self.partial_line += &text[start..];
            self.follows_carriage_return = false;
        }
    }

    /// Calls `on_line` on the last line, if it has no terminator.
    pub fn finish_input(&mut self, on_line: impl FnMut(Line)) {
        if !self.partial_line.is_empty() {
            self.push_chunk("\n", on_line);
        }
    }

    /// Returns the 1-based number of the line that the next character belongs to.
    pub fn get_current_line_number(&self) -> usize {
        self.line_count + 1
    }

    pub fn get_partial_line_length(&self) -> usize {
        self.partial_line.len()
    }

    fn create_line<'a>(&mut self, text: &'a str) -> Line<'a> {
        self.line_count += 1;
        // Concatenated files have a byte-order mark at the start of each.
        Line { number: self.line_count, text: text.trim_prefix('\u{feff}') }
    }
}

/// Consecutive lines, buffered until their format is known. Each ends in `\n`.
#[derive(Clone, Debug, Default)]
pub struct LineBuffer {
    pub first_line: usize,
    pub text: String,
}

impl LineBuffer {
    pub fn push_line(&mut self, line: Line) {
        if self.text.is_empty() {
            self.first_line = line.number;
        }
        self.text.reserve(line.text.len() + 1);
        self.text += line.text;
        self.text.push('\n');
    }

    /// Removes the first `byte_count` bytes, and updates `first_line`.
    pub fn remove_prefix(&mut self, byte_count: usize) {
        self.first_line += count_line_feeds(&self.text[..byte_count]);
        self.text = self.text[byte_count..].into();
    }

    pub fn iterate_lines(&self) -> impl Iterator<Item = Line<'_>> {
        (self.first_line..).zip(self.text.lines()).map(|(number, text)| Line { number, text })
    }
}

/// The position of a character. Both fields are 1-based.
#[derive(Clone, Copy)]
pub struct SourcePosition {
    pub line: usize,
    pub column: usize,
}

impl SourcePosition {
    pub fn from_line_start(line: usize) -> Self {
        Self { line, column: 1 }
    }

    /// Returns the position after `text`, if `text` starts at this position.
    pub fn advance_past(self, text: &str) -> Self {
        let line = self.line + count_line_feeds(text);
        match memchr::memrchr(b'\n', text.as_bytes()) {
            Some(end) => Self { line, column: 1 + text[end + 1..].chars().count() },
            None => Self { line, column: self.column + text.chars().count() },
        }
    }
}

fn count_line_feeds(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}
