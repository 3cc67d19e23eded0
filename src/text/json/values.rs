//! Finds the puzzles in a JSON value. Every item of a list yields an entry, even if it has no
//! puzzle.
//!
//! ```text
//! ["53..7…", null, "..9.8…"]                   a list: a puzzle, an error, a puzzle
//! ["Monday", "53..7…"]                         no list: one puzzle
//! [[5, 3, 0, …], [6, 0, 0, …], …]              no item contains a puzzle, but the whole array does
//! {"0": "53..7…", "1": null}                   a list with keys, as pandas writes a column
//! {"puzzle": "53..7…", "solved": "534678…"}    a puzzle and its solution
//! ```

use serde_json::value::RawValue;

use super::members::for_each_member;
use super::shape::{ArrayShape, ObjectShape, get_first_byte, is_null_or_empty, may_contain_puzzle};
use crate::text::entry::{EntryRole, PendingEntry};
use crate::text::field_names::{is_puzzle_key, is_solution_label};
use crate::text::lines::{LineBuffer, SourcePosition};
use crate::text::scanner;
use crate::text::solution_filter::{mark_as_solutions, mark_full_grids_as_solutions};

/// The maximum nesting depth to recurse into, since each level is another pass over its text. The
/// scanner reads deeper values as plain text.
const MAX_DEPTH: usize = 6;

/// A cursor over a text of JSON values, which must be visited in the order in which they start.
pub struct Document<'a> {
    /// The text from the start of the most recent value on, and the position of that start.
    rest: &'a str,
    position: SourcePosition,
}

#[derive(Clone, Copy, Default)]
struct Depth {
    level: usize,
    /// True if the value is itself an item of an array.
    is_in_array: bool,
}

impl<'a> Document<'a> {
    pub fn new(buffer: &'a LineBuffer) -> Self {
        Self { rest: &buffer.text, position: SourcePosition::from_line_start(buffer.first_line) }
    }

    /// Returns the entries in a top-level `value`, or `None` if it is a line of plain text, such as
    /// a row of a grid, that parses as JSON only by coincidence.
    pub fn read_top_level_value(&mut self, value: &'a RawValue) -> Option<Vec<PendingEntry>> {
        let position = self.advance_to(value);
        let mut entries = self.read_value(value, Depth::default());
        match get_first_byte(value) {
            b'[' if entries.is_empty() && ArrayShape::from_array(value).is_row_or_label() => {
                return None;
            }
            // LeetCode's expected output follows its input as a second array, so `SolutionFilter`
            // decides.
            b'[' if has_non_solution_entry(&entries) => return Some(entries),
            b'[' | b'{' | b'n' => {}
            _ => return None,
        }
        if !has_non_solution_entry(&entries) {
            entries.push(create_missing_entry(value, position));
        }
        mark_as_records(&mut entries);
        Some(entries)
    }

    fn read_value(&mut self, value: &'a RawValue, depth: Depth) -> Vec<PendingEntry> {
        if !may_contain_puzzle(value) {
            return Vec::new();
        }
        let position = self.advance_to(value);
        let entries = match get_first_byte(value) {
            b'"' => return scanner::scan_field(&decode_value(value), position.advance_past("\"")),
            b'[' if depth.level < MAX_DEPTH => self.read_array(value, depth),
            b'{' if depth.level < MAX_DEPTH => return self.read_object(value, position, depth),
            _ => Vec::new(),
        };
        // If no member contains a puzzle, the members may be the rows or the cells of one.
        if entries.is_empty() { scanner::scan_lines(value.get(), position) } else { entries }
    }

    fn read_array(&mut self, array: &'a RawValue, depth: Depth) -> Vec<PendingEntry> {
        let shape = ArrayShape::from_array(array);
        let mut entries = Vec::new();
        if !shape.has_large_item {
            return entries;
        }
        let mut puzzle_count = 0;
        let mut grid_count = 0;
        for_each_member(array, |_, item| {
            let position = self.advance_to(item);
            let mut member_entries =
                self.read_value(item, Depth { level: depth.level + 1, is_in_array: true });
            remove_redundant_entries(&mut member_entries);
            if member_entries.iter().any(PendingEntry::is_unsolved) {
                puzzle_count += 1;
            }
            if has_non_solution_entry(&member_entries) {
                grid_count += 1;
            } else {
                member_entries.push(create_missing_entry(item, position));
            }
            append_entries(&mut entries, member_entries);
        });

        // Below the top level, objects with no puzzle among them are other data, such as tags.
        let are_records =
            shape.object_count == shape.item_count && (grid_count > 0 || depth.level == 0);
        let has_only_grids_and_nulls =
            shape.null_count > 0 && grid_count + shape.null_count == shape.item_count;
        // Inside another array, `["53..7…", ""]` is more likely a puzzle and its empty note.
        let is_pair = shape.item_count == 2 && depth.is_in_array;
        if puzzle_count >= 2
            || are_records
            || (has_only_grids_and_nulls && grid_count > 0 && !is_pair)
        {
            mark_as_records(&mut entries);
        } else {
            entries.retain(|pending| pending.role != EntryRole::Placeholder);
            // In `[7, null, "534678…"]` the puzzle is missing, and only its solution remains.
            if shape.null_count > 0 {
                mark_full_grids_as_solutions(&mut entries);
            }
        }
        entries
    }

    /// Returns the entries in `object`, which is at position `start`. If a puzzle key has a puzzle
    /// or a missing one, no other key yields a puzzle.
    fn read_object(
        &mut self,
        object: &'a RawValue,
        start: SourcePosition,
        depth: Depth,
    ) -> Vec<PendingEntry> {
        let mut keyed_entries = Vec::new();
        let mut missing_entry = None;
        let mut other_entries = Vec::new();
        let mut shape = ObjectShape::default();
        for_each_member(object, |key, value| {
            let position = self.advance_to(value);
            let mut member_entries =
                self.read_value(value, Depth { level: depth.level + 1, is_in_array: false });
            if is_solution_label(key) {
                mark_as_solutions(&mut member_entries);
            }
            if member_entries.iter().any(PendingEntry::is_unsolved) {
                mark_full_grids_as_solutions(&mut member_entries);
            }
            shape.add_member(key, value, &member_entries);
            if is_puzzle_key(key) && keyed_entries.is_empty() {
                let is_truncated = get_first_byte(value) == b'"' && value.get().contains("..");
                if (is_null_or_empty(value) || is_truncated) && missing_entry.is_none() {
                    missing_entry = Some(create_missing_entry(value, position));
                }
                keyed_entries = member_entries;
            } else {
                if !has_non_solution_entry(&member_entries) && shape.may_be_list() {
                    member_entries.push(create_missing_entry(value, position));
                }
                append_entries(&mut other_entries, member_entries);
            }
        });
        if shape.is_list(depth.is_in_array) {
            mark_as_records(&mut other_entries);
            return other_entries;
        }
        other_entries.retain(|pending| pending.role != EntryRole::Placeholder);
        if keyed_entries.is_empty() {
            keyed_entries.extend(
                missing_entry.map(|missing_entry| PendingEntry {
                    role: EntryRole::Unlabeled,
                    ..missing_entry
                }),
            );
        }
        if matches!(&keyed_entries[..], [only] if only.is_unsolved()) {
            other_entries.retain(|pending| !pending.is_unsolved());
        }
        append_entries(&mut keyed_entries, other_entries);
        if keyed_entries.iter().any(PendingEntry::is_unsolved) {
            mark_full_grids_as_solutions(&mut keyed_entries);
        }
        // The members may be the rows of a grid. But a column of numbers, such as ids, is no grid.
        if keyed_entries.is_empty() && !shape.is_numeric_column() {
            return scanner::scan_lines(object.get(), start);
        }
        keyed_entries
    }

    /// Returns the position of `value`. Counting from the previous value keeps the time linear.
    fn advance_to(&mut self, value: &RawValue) -> SourcePosition {
        let range = self.rest.substr_range(value.get()).expect("`value` is a slice of `rest`");
        let (skipped, rest) = self.rest.split_at(range.start);
        self.rest = rest;
        self.position = self.position.advance_past(skipped);
        self.position
    }
}

/// Reduces the `entries` of one item to its valid puzzles or, if it has none, to one error. The
/// rest are its solution, or other data that resembles cells. A nested list is left unchanged.
fn remove_redundant_entries(entries: &mut Vec<PendingEntry>) {
    if entries.len() < 2 || entries.iter().any(|pending| pending.role == EntryRole::Record) {
        return;
    }
    let mut has_puzzle = entries.iter().any(|pending| pending.is_unsolved() && pending.is_valid());
    entries.retain(|pending| {
        let is_malformed_puzzle = pending.is_unsolved() && !pending.is_valid();
        let is_redundant = is_malformed_puzzle && has_puzzle;
        has_puzzle |= is_malformed_puzzle;
        !is_redundant
    });
    if has_puzzle {
        mark_full_grids_as_solutions(entries);
    }
}

fn mark_as_records(entries: &mut [PendingEntry]) {
    for pending in entries.iter_mut().filter(|pending| pending.role != EntryRole::Solution) {
        pending.role = EntryRole::Record;
    }
}

fn has_non_solution_entry(entries: &[PendingEntry]) -> bool {
    entries.iter().any(|pending| pending.role != EntryRole::Solution)
}

/// Returns the error entry for a `value` at `position` that should contain a puzzle, but does not.
fn create_missing_entry(value: &RawValue, position: SourcePosition) -> PendingEntry {
    let is_container = matches!(get_first_byte(value), b'[' | b'{');
    let text = if is_container { String::new() } else { decode_value(value) };
    let pending = PendingEntry::from_cause(position.line, scanner::diagnose_field(&text));
    PendingEntry { role: EntryRole::Placeholder, ..pending }
}

/// Like `extend`, but moves `additional` instead of copying it if `entries` is empty.
fn append_entries(entries: &mut Vec<PendingEntry>, additional: Vec<PendingEntry>) {
    if entries.is_empty() {
        *entries = additional;
    } else {
        entries.extend(additional);
    }
}

/// Returns a string without its quotes and escapes, or any other value as it was written.
fn decode_value(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().into())
}
