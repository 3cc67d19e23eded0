//! Tests that the solution files compile when pasted, and that they reject malformed boards.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::Command;

use pretty_assertions::assert_eq;
use rstest::rstest;
use solve_sudoku::{Grid, Solver};

use crate::common::Fixture;

type Board = Vec<Vec<char>>;

/// LeetCode's driver is in the same file, and may import or define any of these names.
const MOCK_DRIVER: &str = "
    use std::{error::Error, io, io::{Read, Result, Write}};
    struct Value;
    struct Solution;
    include!(env!(\"FILE\"));
    fn main() { Solution::solve_sudoku(&mut Vec::new()) }
";

#[rstest]
fn solution_file_compiles_with_driver_names(#[values("2021", "2024")] edition: &str) {
    let directory = tempfile::tempdir().unwrap();
    std::fs::write(directory.path().join("main.rs"), MOCK_DRIVER).unwrap();
    for file in Solver::ALL.into_iter().filter_map(Solver::judge_file) {
        std::fs::write(directory.path().join("pasted.rs"), file.source).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.args(["--emit=metadata", "-Awarnings", "--edition", edition, "main.rs"]);
        let output = rustc.env("FILE", "pasted.rs").current_dir(&directory).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    }
}

#[rstest]
#[case::no_rows(|board: &mut Board| board.clear(), "9x9")]
#[case::ten_rows(|board: &mut Board| board.push(vec!['.'; 9]), "9x9")]
#[case::short_row(|board: &mut Board| board[8].truncate(8), "9x9")]
#[case::zero(|board: &mut Board| board[8][8] = '0', "found '0'")]
#[case::after_a_clash(|board: &mut Board| (board[0][2], board[8][8]) = ('5', '٣'), "found '٣'")]
fn malformed_board_panics_before_any_write(#[case] corrupt: fn(&mut Board), #[case] cause: &str) {
    let mut original = Fixture::load_leetcode_cases()[0].puzzle.into();
    corrupt(&mut original);
    assert!(Grid::try_from(&original).is_err());
    for solver in Solver::ALL {
        let Some(file) = solver.judge_file() else { continue };
        let mut board = original.clone();
        let panic = catch_unwind(AssertUnwindSafe(|| (file.solve_sudoku)(&mut board))).unwrap_err();
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let message = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap();
        assert!(message.contains(cause), "{solver}: {message}");
        assert_eq!(board, original);
    }
}
