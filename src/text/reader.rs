//! The reader's public API: converts bytes or text, in chunks of any size, to entries.

use std::io::{self, Read};
use std::str::FromStr;
use std::{iter, mem};

use super::entry::{Entry, EntrySink, PendingEntry};
use super::error::{Cause, ReadError};
use super::format_detection::FormatDetector;
use super::lines::{Line, LineSplitter};
use super::solution_filter::SolutionFilter;
use super::source::TextSource;
use crate::grid::Grid;

/// The maximum number of entries in a batch. A JSON document yields all its entries at once, and
/// splitting them saves callers from copying them all at once too.
const MAX_BATCH_SIZE: usize = 4096;

/// Returns an entry for each puzzle in `text`, in order. A malformed puzzle gives an entry with an
/// error.
///
/// # Examples
///
/// ```
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let entries = solve_sudoku::read_puzzles(&format!("id,puzzle\n1,{line}\n2,{}", &line[1..]));
/// assert_eq!(entries[0].puzzle, line.parse());
/// assert_eq!(entries[1].puzzle.clone().unwrap_err().to_string(), "line 3: 80 cells, not 81");
/// ```
pub fn read_puzzles(text: &str) -> Vec<Entry> {
    let mut reader = Reader::new();
    let mut entries = reader.feed(text);
    entries.extend(reader.finish());
    entries
}

/// Parses a text that contains exactly one puzzle.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let mut entries = read_puzzles(text).into_iter();
        let puzzle = entries.next().ok_or(Cause::NoPuzzle.at_line(1))?.puzzle?;
        match entries.next() {
            None => Ok(puzzle),
            Some(Entry { puzzle: Err(error), .. }) => Err(error),
            Some(Entry { line, .. }) => Err(Cause::SecondPuzzle.at_line(line)),
        }
    }
}

/// A streaming parser for puzzles. `docs/input.md` has the accepted formats and the rules.
///
/// # Examples
///
/// ```
/// use solve_sudoku::Reader;
///
/// let file = "Monday\n53..7....\n6..195...\n.98....6.\n8...6...3\n4..8.3..1\n\
///             7...2...6\n.6....28.\n...419..5\n....8..79\n";
/// for entry in Reader::new().entries(file.as_bytes()) {
///     let entry = entry?;
///     assert_eq!(entry.line, 2);
///     assert_eq!(entry.puzzle?[(0, 0)], 5);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Default)]
pub struct Reader {
    lines: LineSplitter,
    pipeline: Pipeline,
    is_eager: bool,
}

/// Converts lines to entries, until it exceeds the size limit or reads a NUL character.
#[derive(Debug, Default)]
struct Pipeline {
    format_detector: FormatDetector,
    solution_filter: SolutionFilter,
    /// The last line that completed an entry, and the number of bytes read since.
    last_entry_line: usize,
    buffered_byte_count: usize,
    has_stopped: bool,
}

impl Reader {
    /// The maximum number of bytes without a complete puzzle, after which the reader stops. This
    /// bounds what it buffers whole: a line, a JSON document, or rows with no break between their
    /// grids.
    pub const LINE_LIMIT: usize = 256 << 20;

    /// Returns a reader that buffers consecutive rows until it knows their number.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns a reader for interactive input, which emits a grid as soon as it has nine rows.
    pub fn eager() -> Self {
        let pipeline =
            Pipeline { format_detector: FormatDetector::new_eager(), ..Pipeline::default() };
        Self { pipeline, is_eager: true, ..Self::default() }
    }

    /// Makes the reader emit stored solutions too, except those on their puzzle's line in a table
    /// or a plain list.
    pub fn keeping_answers(mut self) -> Self {
        self.pipeline.solution_filter.keeps_solutions = true;
        self
    }

    /// Returns true if it ignores all further input, after binary data or after text that exceeds
    /// [`LINE_LIMIT`](Self::LINE_LIMIT).
    pub fn has_stopped(&self) -> bool {
        self.pipeline.has_stopped
    }

    /// Parses the next chunk of `text`, and returns the entries that it completes.
    pub fn feed(&mut self, text: &str) -> Vec<Entry> {
        if self.has_stopped() {
            return Vec::new();
        }
        self.pipeline.solution_filter.reserve_entries(text.len() / 81);
        let nul_offset = memchr::memchr(0, text.as_bytes());
        self.lines.push_chunk(&text[..nul_offset.unwrap_or(text.len())], |line| {
            self.pipeline.push_line(line)
        });
        self.pipeline.enforce_size_limit(self.lines.get_partial_line_length());
        if nul_offset.is_some() {
            let line = self.lines.get_current_line_number();
            self.flush_stages();
            self.pipeline.stop_with_error(line, Cause::Binary);
        }
        if self.is_eager {
            self.pipeline.solution_filter.flush_buffered_grid();
        }
        self.pipeline.solution_filter.take_entries()
    }

    /// Ends the input, and returns the entries that were still buffered.
    pub fn finish(mut self) -> Vec<Entry> {
        self.flush_stages();
        self.pipeline.solution_filter.take_entries()
    }

    /// Returns the entries in `source`, which is UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// # Errors
    ///
    /// If a read from `source` fails, its error is the last item.
    pub fn entries(self, source: impl Read) -> impl Iterator<Item = io::Result<Entry>> {
        self.batches(source).flat_map(|batch| match batch {
            Ok(entries) => entries.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        })
    }

    /// Like [`entries`](Self::entries), but in batches. A batch never waits for a second read from
    /// `source`.
    ///
    /// # Errors
    ///
    /// If a read from `source` fails, its error is the last item.
    pub fn batches(self, source: impl Read) -> impl Iterator<Item = io::Result<Vec<Entry>>> {
        self.read_chunks(source).flat_map(|read| {
            let (entries, error) = match read {
                Ok(entries) => (entries, None),
                Err(error) => (Vec::new(), Some(error)),
            };
            split_into_batches(entries).map(Ok).chain(error.map(Err))
        })
    }

    /// Parses all buffered text as if the input ended here.
    fn flush_stages(&mut self) {
        self.lines.finish_input(|line| self.pipeline.push_line(line));
        self.pipeline.finish_input();
    }

    /// Returns, for each read from `source`, the entries that it completes.
    fn read_chunks(self, source: impl Read) -> impl Iterator<Item = io::Result<Vec<Entry>>> {
        let mut source = TextSource::new(source);
        // This is `None` after the end of the input or a failed read.
        let mut active_reader = Some(self);
        iter::from_fn(move || {
            let mut reader = active_reader.take()?;
            let mut entries = match source.read_chunk() {
                Ok(text) => reader.feed(text),
                Err(error) => return Some(Err(error)),
            };
            if source.has_ended() || reader.has_stopped() {
                // `finish` may return a whole document, so prepend the few earlier entries to avoid
                // a copy.
                let mut final_entries = reader.finish();
                final_entries.splice(..0, entries);
                entries = final_entries;
            } else {
                active_reader = Some(reader);
            }
            Some(Ok(entries))
        })
    }
}

fn split_into_batches(entries: Vec<Entry>) -> impl Iterator<Item = Vec<Entry>> {
    let mut entries = entries.into_iter();
    iter::from_fn(move || match entries.len() {
        0 => None,
        1..=MAX_BATCH_SIZE => Some(mem::take(&mut entries).collect()),
        _ => Some(entries.by_ref().take(MAX_BATCH_SIZE).collect()),
    })
}

impl Pipeline {
    #[inline(always)]
    fn push_line(&mut self, line: Line) {
        self.buffered_byte_count += line.text.len() + 1;
        self.enforce_size_limit(0);
        if self.has_stopped {
            return;
        }
        let previous_count = self.solution_filter.input_count;
        self.format_detector.push_line(line, &mut self.solution_filter);
        if self.solution_filter.input_count > previous_count {
            self.last_entry_line = line.number;
            self.buffered_byte_count = 0;
        }
    }

    /// Stops the reader if the buffered bytes plus `extra_byte_count` exceed `Reader::LINE_LIMIT`.
    #[inline]
    fn enforce_size_limit(&mut self, extra_byte_count: usize) {
        if self.buffered_byte_count + extra_byte_count > Reader::LINE_LIMIT {
            self.stop_with_error(self.last_entry_line + 1, Cause::LineTooLong);
        }
    }

    /// Adds one error for `line`, and ignores all further input.
    #[cold]
    fn stop_with_error(&mut self, line: usize, cause: Cause) {
        if !self.has_stopped {
            self.has_stopped = true;
            self.solution_filter.flush_buffered_grid();
            self.solution_filter.add_entry(PendingEntry::from_cause(line, cause));
        }
    }

    fn finish_input(&mut self) {
        if !self.has_stopped {
            self.format_detector.finish_input(&mut self.solution_filter);
            self.solution_filter.flush_buffered_grid();
        }
    }
}
