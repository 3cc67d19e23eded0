//! Loads the boards that a submission runs on.

use std::ffi::OsString;
use std::fs;

use anyhow::{bail, ensure};
use solve_sudoku::{Cell, Entry, Grid, count_solutions, solve};

use crate::input::Input;
use crate::status::InvalidInputError;

const LEETCODE_BOARDS: [&str; 8] = [
    include_str!("../../../../../fixtures/solvable/judge-1.txt"),
    include_str!("../../../../../fixtures/solvable/judge-2.txt"),
    include_str!("../../../../../fixtures/solvable/judge-3.txt"),
    include_str!("../../../../../fixtures/solvable/judge-4.txt"),
    include_str!("../../../../../fixtures/solvable/judge-5.txt"),
    include_str!("../../../../../fixtures/solvable/judge-6.txt"),
    include_str!("../../../../../fixtures/solvable/judge-7.txt"),
    include_str!("../../../../../fixtures/solvable/judge-8.txt"),
];

/// A puzzle and its unique solution.
#[derive(Clone, Copy)]
pub struct TestCase {
    pub puzzle: Grid,
    pub solution: Grid,
}

pub struct NamedTestCase {
    pub name: String,
    pub test_case: TestCase,
}

impl TestCase {
    /// Returns an error unless `puzzle` has exactly one solution, since the judge could otherwise
    /// reject a correct answer.
    pub fn new(puzzle: Grid) -> anyhow::Result<Self> {
        let solution = solve(&puzzle)?;
        ensure!(count_solutions(&puzzle, 2) == 1, "the puzzle has more than one solution");
        Ok(Self { puzzle, solution })
    }

    pub fn get_empty_cells(&self) -> Vec<Cell> {
        Cell::all().filter(|&cell| self.puzzle[cell] == 0).collect()
    }

    /// Returns the test case in which only `empty_cells` are empty. The solution stays unique if
    /// they are a single cell, or a subset of the current empty cells.
    pub fn with_empty_cells(&self, empty_cells: &[Cell]) -> Self {
        let mut puzzle = self.solution;
        for &cell in empty_cells {
            puzzle = puzzle.with(cell, 0).expect("0 is the valid value for an empty cell");
        }
        Self { puzzle, solution: self.solution }
    }
}

/// Returns the puzzles in the inputs and directories that `arguments` names, or LeetCode's boards
/// if `arguments` is empty.
pub fn load_test_cases(arguments: &[OsString]) -> anyhow::Result<Vec<NamedTestCase>> {
    let mut test_cases = Vec::new();
    if arguments.is_empty() {
        for (number, text) in (1..).zip(LEETCODE_BOARDS) {
            test_cases.push(create_named_case(format!("judge-{number}"), text.parse()?)?);
        }
    }
    for path in arguments.iter().flat_map(expand_directory) {
        test_cases.extend(read_test_cases(&Input::new(&path))?);
    }
    ensure!(
        !test_cases.is_empty(),
        InvalidInputError("no test case: no puzzle has an empty cell".into())
    );
    Ok(test_cases)
}

fn read_test_cases(input: &Input) -> anyhow::Result<Vec<NamedTestCase>> {
    let mut test_cases = Vec::new();
    for batch in input.read_batches() {
        for Entry { line, puzzle } in batch? {
            let puzzle = puzzle.map_err(|error| input.create_input_error(error))?;
            if !puzzle.is_full() {
                test_cases.push(create_named_case(format!("{input}, line {line}"), puzzle)?);
            }
        }
    }
    Ok(test_cases)
}

fn create_named_case(name: String, puzzle: Grid) -> anyhow::Result<NamedTestCase> {
    match TestCase::new(puzzle) {
        Ok(test_case) => Ok(NamedTestCase { name, test_case }),
        Err(reason) => bail!(InvalidInputError(format!("{name}: invalid test case: {reason}"))),
    }
}

/// Returns the sorted paths of the non-hidden files under `argument`, recursively, or `argument`
/// itself if it is not a directory.
fn expand_directory(argument: &OsString) -> Vec<OsString> {
    let Ok(directory) = fs::read_dir(argument) else {
        return vec![argument.clone()];
    };
    let mut paths = Vec::new();
    for entry in directory.flatten() {
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            paths.extend(expand_directory(&entry.path().into()));
        }
    }
    paths.sort();
    paths
}
