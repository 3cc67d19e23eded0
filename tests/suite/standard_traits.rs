//! Tests the standard traits of the public types: comparison, conversion, formatting and serde.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use pretty_assertions::assert_eq;
use serde_json::json;
use solve_sudoku::{
    BoardError, Cause, Cell, Clash, Difficulty, Entry, Format, Grid, Outcome, ReadError,
    SolveError, Solver, Step, StepKind, Unit, UnknownDifficulty, UnknownFormat, UnknownSolver,
};

use crate::reader::samples::{PUZZLE, SOLUTION};

// These bounds are checked at compile time.
const _: () = {
    const fn require_value_traits<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
    const fn require_ordered_traits<T: Copy + Debug + Ord + Hash + Send + Sync>() {}
    const fn require_error_traits<T: Clone + Error + Eq + Hash + Send + Sync>() {}

    require_value_traits::<(Entry, Outcome, Step)>();
    require_ordered_traits::<(Cell, Difficulty, Format, Grid, Solver, StepKind, Unit)>();
    require_error_traits::<BoardError>();
    require_error_traits::<Cause>();
    require_error_traits::<Clash>();
    require_error_traits::<ReadError>();
    require_error_traits::<SolveError>();
    require_error_traits::<UnknownDifficulty>();
    require_error_traits::<UnknownFormat>();
    require_error_traits::<UnknownSolver>();
};

fn parse_grid(line: &str) -> Grid {
    line.parse().unwrap()
}

#[test]
fn grids_are_ordered_lexicographically() {
    assert!(Grid::default() < parse_grid(PUZZLE));
    assert!(parse_grid(PUZZLE) < parse_grid(SOLUTION));
}

#[test]
fn solution_files_compare_by_source() {
    let files = Solver::ALL.repeat(2).into_iter().filter_map(Solver::judge_file);
    assert_eq!(files.collect::<HashSet<_>>().len(), Solver::ALL.len() - 1);
}

#[test]
fn grid_converts_to_array_and_from_owned_board() {
    let grid = parse_grid(PUZZLE);
    assert_eq!(<[u8; 81]>::from(grid)[..5], [5, 3, 0, 0, 7]);
    assert_eq!(Grid::try_from(Vec::from(grid)), Ok(grid));
    assert_eq!(Grid::try_from(vec![vec!['.'; 9]; 8]), Err(BoardError::Rows(8)));
}

#[test]
fn display_honours_width_and_alignment() {
    let grid = parse_grid(PUZZLE);
    assert_eq!(format!("{grid:>83}|{grid:82}|"), format!("  {PUZZLE}|{PUZZLE} |"));
    assert!(format!("{grid:>#10}").starts_with(" 53..7....\n 6..195...\n"));
    assert_eq!(format!("{:*^17}", Cell::at(0)), "*row 1, column 1*");
    assert_eq!(format!("{:>6}", Unit::Box(0)), " box 1");
}

#[test]
fn serde_round_trips_grid_and_difficulty_as_strings() {
    let value = (parse_grid(PUZZLE), Difficulty::Medium);
    let serialized = serde_json::to_value(value).unwrap();
    assert_eq!(serialized, json!([PUZZLE, "medium"]));
    assert_eq!(serde_json::from_value::<(Grid, Difficulty)>(serialized).unwrap(), value);
}

#[test]
fn deserialization_reports_cause() {
    let error = serde_json::from_value::<Grid>(json!(PUZZLE[1..])).unwrap_err();
    assert_eq!(error.to_string(), "line 1: 80 cells, not 81");
    let error = serde_json::from_value::<Difficulty>(json!("expert")).unwrap_err();
    assert_eq!(error.to_string(), r#""expert" is not one of easy, medium, hard"#);
}
