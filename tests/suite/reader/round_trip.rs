//! Property tests: printing and parsing are inverses, and every code path gives the same entries.

use proptest::prelude::*;
use proptest::sample::select;
use solve_sudoku::{Format, Grid, Reader, read_puzzles};

use super::samples::{PUZZLE, SOLUTION, SPARSE_PUZZLE, read_to_strings};
use crate::common::create_proptest_config;

fn generate_grids() -> impl Strategy<Value = Grid> {
    let digits = select(vec![0..=0u8, 0..=1, 0..=9, 1..=9]).prop_flat_map(|digit| vec![digit; 81]);
    digits.prop_map(|digits| Grid::try_from(<[u8; 81]>::try_from(digits).unwrap()).unwrap())
}

fn format_grid(grid: &Grid) -> [String; 4] {
    [
        grid.to_string(),
        format!("{grid:#}"),
        Format::Grid.render(grid),
        Format::Leetcode.render(grid),
    ]
}

proptest! {
    #![proptest_config(create_proptest_config(400))]

    #[test]
    fn printed_grids_parse_back(
        grids in prop::collection::vec((generate_grids(), 0..4usize), 1..4),
        end in "\n|\r\n|\r|\n\n",
    ) {
        let printed = grids.iter().map(|(grid, format)| format_grid(grid)[*format].clone() + &end);
        let expected = grids.iter().map(|(grid, _)| grid.to_string());
        prop_assert_eq!(read_to_strings(&String::from_iter(printed)), Vec::from_iter(expected));
    }

    /// A line of 81 digits and dots takes the fast path, but with a trailing space it goes through
    /// the lexer.
    #[test]
    fn fast_path_matches_lexer(line in "[0-9.]{40}[0-9./:x][0-9.]{40}") {
        prop_assert_eq!(read_to_strings(&line), read_to_strings(&format!("{line} ")));
    }

    #[test]
    fn fast_path_leaves_same_state_as_lexer(
        lines in prop::collection::vec(select(&[PUZZLE, SPARSE_PUZZLE, SOLUTION, "", "solution", "53..7....", "[5,", "12"]), 0..12),
    ) {
        prop_assert_eq!(read_to_strings(&lines.join("\n")), read_to_strings(&lines.join(" \n")));
    }

    #[test]
    fn result_is_independent_of_chunk_size(
        text in r#"([0-9.]{9}\r?\n|[0-9.-]{30,81}|puzzle|[-\[\]{}(),:;|#*x"' \t\r\n│é]|\PC){0,60}"#,
        chunk_size in 1..20usize,
    ) {
        let (mut reader, mut entries) = (Reader::new(), Vec::new());
        for chunk in Vec::from_iter(text.chars()).chunks(chunk_size) {
            entries.extend(reader.feed(&String::from_iter(chunk)));
        }
        entries.extend(reader.finish());
        prop_assert_eq!(entries, read_puzzles(&text));
    }
}
