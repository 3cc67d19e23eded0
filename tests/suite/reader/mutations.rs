//! Mutation-based fuzz tests: a single typo must never change or drop a puzzle without an error.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use solve_sudoku::{Grid, read_puzzles};

use super::samples::{
    self, FileFormat, GRID_FORMATS, LIST_FORMATS, PUZZLE, SOLUTION, SPARSE_PUZZLE, read_to_strings,
};
use crate::common::create_proptest_config;

const THIRD_PUZZLE: &str =
    "97..8....5..914....82....6.6...2...71..3.8..43...6...8.6....89....591..6....7..35";
const PUZZLES: [&str; 3] = [PUZZLE, SPARSE_PUZZLE, THIRD_PUZZLE];

/// The characters that a mutation inserts. The guarantee does not cover brackets and quotes.
const TYPO_CHARACTERS: &str = "0159.-_*xoO#/,;:|!+=() \t\r\n";
/// The characters that can change one valid cell into another.
const CELL_CHARACTERS: &str = "0159.-_*x \t\r\n";

fn write_sample_file(format: &FileFormat) -> String {
    format.write_file(&PUZZLES.map(|puzzle| (puzzle, SOLUTION)))
}

/// Returns the puzzles in `text`, with `None` where the commands would print `invalid`.
fn read_results(text: &str) -> Vec<Option<String>> {
    let to_valid_line = |grid: Grid| grid.clash().is_none().then(|| grid.to_string());
    read_puzzles(text).into_iter().map(|entry| entry.puzzle.ok().and_then(to_valid_line)).collect()
}

/// Checks the sample file of `format` after `removed_count` characters at `index` are replaced by
/// `inserted`.
fn check_mutation(
    format: &FileFormat,
    index: usize,
    removed_count: usize,
    inserted: Option<char>,
) -> Result<(), String> {
    let mut characters: Vec<char> = write_sample_file(format).chars().collect();
    let was_cell = characters[index].is_ascii_digit() || characters[index] == '.';
    let removed_text: String = characters.splice(index..index + removed_count, inserted).collect();
    let text = String::from_iter(&characters);
    let follows_space = characters[..index].last().is_none_or(|c| c.is_whitespace());
    let starts_comment = (inserted == Some('#') && follows_space)
        || text.split(['\r', '\n']).any(|line| line.trim_start().starts_with("# "));
    // Each half would be a few digits among spaces, which is indistinguishable from a heading.
    let splits_space_blanks =
        format.name == "a line with spaces as blanks" && matches!(inserted, Some('\r' | '\n'));
    if starts_comment || splits_space_blanks || removed_text.contains(['[', ']', '{', '}', '"']) {
        return Ok(());
    }

    // A mutation may leave a valid file, in which one cell has changed.
    let max_difference =
        usize::from(inserted.is_none_or(|character| CELL_CHARACTERS.contains(character)));
    let is_similar = |actual: &str, grid: &str| {
        actual.bytes().zip(grid.bytes()).filter(|(a, b)| a != b).count() <= max_difference
    };
    let mut results = read_results(&text);
    // A solution becomes a puzzle when it gains a blank or is separated from its own puzzle.
    results.retain(|answer| !answer.as_ref().is_some_and(|actual| is_similar(actual, SOLUTION)));

    let is_original = |actual: &String| PUZZLES.iter().any(|puzzle| is_similar(actual, puzzle));
    let is_complete_or_has_error = results.len() == 3 || results.contains(&None);
    let is_list = LIST_FORMATS.iter().any(|list| list.name == format.name);
    let must_keep_indices = is_list && was_cell && !matches!(inserted, Some('\r' | '\n'));
    let keeps_indices = results.len() == 3 || !is_in_a_puzzle(format, index);
    if results.iter().flatten().all(is_original)
        && is_complete_or_has_error
        && (keeps_indices || !must_keep_indices)
    {
        Ok(())
    } else {
        Err(format!("{}: {results:#?} in\n{text}", format.name))
    }
}

/// Returns true if `index` in the sample file of `format` is a cell of a puzzle.
fn is_in_a_puzzle(format: &FileFormat, index: usize) -> bool {
    let file = write_sample_file(format);
    PUZZLES
        .iter()
        .flat_map(|puzzle| file.find(puzzle))
        .any(|start| (start..start + 81).contains(&index))
}

#[test]
fn reads_every_unmutated_format() {
    for format in samples::get_all_formats() {
        assert_eq!(read_to_strings(&write_sample_file(&format)), PUZZLES, "{}", format.name);
    }
}

#[test]
fn reports_deleted_or_duplicated_row() {
    for format in GRID_FORMATS {
        let file = write_sample_file(&format);
        let lines: Vec<&str> = file.lines().collect();
        for index in 0..lines.len() {
            for copies in [0, 2] {
                let text = [&lines[..index], &vec![lines[index]; copies], &lines[index + 1..]];
                let text = text.concat().join("\n");
                let results = read_results(&text);
                let actual: Vec<&str> = results.iter().flatten().map(String::as_str).collect();
                let is_complete_or_has_error = actual == PUZZLES || results.contains(&None);
                let are_unchanged = actual.iter().all(|actual| PUZZLES.contains(actual));
                assert!(is_complete_or_has_error, "{}: {results:#?} in\n{text}", format.name);
                assert!(are_unchanged, "{}: {results:#?} in\n{text}", format.name);
            }
        }
    }
}

proptest! {
    #![proptest_config(create_proptest_config(10_000))]

    #[test]
    fn random_mutation_never_changes_or_drops_puzzle_silently(
        format in select(samples::get_all_formats()),
        index: Index,
        removed_count in 0..=1usize,
        inserted in select(Vec::from_iter(TYPO_CHARACTERS.chars().map(Some).chain([None; 4]))),
    ) {
        let index = index.index(write_sample_file(&format).chars().count());
        check_mutation(&format, index, removed_count, inserted).map_err(TestCaseError::fail)?;
    }
}

#[test]
#[ignore = "takes about two minutes"]
fn no_single_mutation_changes_or_drops_puzzle_silently() {
    let mut failures = Vec::new();
    for format in samples::get_all_formats() {
        for index in 0..write_sample_file(&format).chars().count() {
            for inserted in TYPO_CHARACTERS.chars().map(Some).chain([None]) {
                failures.extend((0..=1).flat_map(|removed_count| {
                    check_mutation(&format, index, removed_count, inserted).err()
                }));
            }
        }
    }
    assert!(failures.is_empty(), "{} failures, such as {}", failures.len(), failures[0]);
}
