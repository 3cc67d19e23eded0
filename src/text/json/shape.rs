//! Classifies JSON values by their members, to tell a list of puzzles from a single record.

use serde_json::value::RawValue;

use super::members::for_each_member;
use crate::text::entry::{EntryRole, PendingEntry};
use crate::text::field_names::{is_puzzle_key, is_solution_label};
use crate::text::scanner::BAND_CELL_COUNT;

/// A summary of an array's items, which determines whether it is a list.
#[derive(Default)]
pub struct ArrayShape {
    pub item_count: usize,
    pub object_count: usize,
    pub number_count: usize,
    /// The number of items that are `null` or `""`.
    pub null_count: usize,
    pub has_large_item: bool,
}

impl ArrayShape {
    pub fn from_array(array: &RawValue) -> Self {
        let mut shape = Self::default();
        for_each_member(array, |_, item| {
            shape.item_count += 1;
            match get_first_byte(item) {
                b'{' => shape.object_count += 1,
                b'0'..=b'9' => shape.number_count += 1,
                _ if is_null_or_empty(item) => shape.null_count += 1,
                _ => {}
            }
            shape.has_large_item |= may_contain_puzzle(item);
        });
        shape
    }

    /// Returns true for a row such as `[5, 3, 0, 0, 7, 0, 0, 0, 0]`, even with one cell missing,
    /// and for a label such as `[1]`.
    pub fn is_row_or_label(&self) -> bool {
        self.item_count >= 8 || (self.item_count > 0 && self.number_count == self.item_count)
    }
}

/// A summary of an object's members, which determines whether it is a list with keys.
#[derive(Default)]
pub struct ObjectShape {
    /// True if a key is not an integer. pandas uses the row index as the key.
    has_named_key: bool,
    /// True if a member is neither a single unnamed puzzle nor `null`.
    has_other_data: bool,
    /// True if a value is a non-empty string, an array or an object.
    has_string_or_container: bool,
    has_non_object_value: bool,
    puzzle_count: usize,
}

impl ObjectShape {
    /// `entries` are the puzzles that were found in `value`.
    pub fn add_member(&mut self, key: &str, value: &RawValue, entries: &[PendingEntry]) {
        let is_nested_list = entries.iter().any(|entry| entry.role == EntryRole::Record);
        let is_puzzle = !is_nested_list && entries.iter().any(PendingEntry::is_unsolved);
        if is_puzzle {
            self.puzzle_count += 1;
        }
        if !self.has_other_data {
            let is_special_key = is_puzzle_key(key) || is_solution_label(key);
            self.has_other_data = is_special_key || !(is_puzzle || is_null_or_empty(value));
        }
        self.has_non_object_value |= get_first_byte(value) != b'{';
        self.has_named_key = self.has_named_key || key.parse::<usize>().is_err();
        self.has_string_or_container |=
            matches!(get_first_byte(value), b'"' | b'[' | b'{') && !is_null_or_empty(value);
    }

    pub fn may_be_list(&self) -> bool {
        !self.has_named_key || !self.has_other_data
    }

    /// Returns true if each member is a record. `is_in_array` is true if the object is an array
    /// item.
    pub fn is_list(&self, is_in_array: bool) -> bool {
        match self.puzzle_count {
            0 => false,
            // `{"sudoku": "53..7…", "note": null}` and `{"0": 17, "1": "53..7…"}` are single
            // records.
            1 => {
                let is_uniform = !self.has_other_data || !self.has_non_object_value;
                is_uniform && !self.has_named_key && !is_in_array
            }
            _ => self.may_be_list(),
        }
    }

    pub fn is_numeric_column(&self) -> bool {
        !self.has_named_key && !self.has_string_or_container
    }
}

/// Returns false for a value as short as a cell or a row, so that the scanner skips most values in
/// a file.
pub fn may_contain_puzzle(value: &RawValue) -> bool {
    let text = value.get();
    match get_first_byte(value) {
        b'{' => true,
        b'[' => {
            let mut content = text.bytes().filter(|&byte| byte != b'"' && byte != b' ');
            text.contains('{') || content.nth(BAND_CELL_COUNT).is_some()
        }
        _ => text.len() >= BAND_CELL_COUNT,
    }
}

pub fn is_null_or_empty(value: &RawValue) -> bool {
    matches!(value.get(), "null" | "\"\"")
}

/// Returns the first byte of `value`, which identifies its JSON type.
pub fn get_first_byte(value: &RawValue) -> u8 {
    value.get().as_bytes()[0]
}
