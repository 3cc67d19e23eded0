//! Seeded random puzzles.

use fastrand::Rng;
use proptest::test_runner::{Config, RngSeed};
use solve_sudoku::Grid;

/// Returns a configuration that runs the same `case_count` inputs on every run, and writes no
/// files.
pub fn create_proptest_config(case_count: u32) -> Config {
    Config {
        cases: case_count,
        rng_seed: RngSeed::Fixed(37),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A random transformation that preserves the solution count of a grid: it permutes the digits, the
/// rows and the columns, and may transpose.
pub struct Symmetry {
    digits: [u8; 10],
    rows: Vec<usize>,
    columns: Vec<usize>,
    transposes: bool,
}

impl Symmetry {
    pub fn new(rng: &mut Rng) -> Self {
        let mut digits = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        rng.shuffle(&mut digits[1..]);
        let mut permute_lines = || {
            let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            rng.shuffle(&mut groups);
            for group in &mut groups {
                rng.shuffle(group);
            }
            groups.concat()
        };
        Self { digits, rows: permute_lines(), columns: permute_lines(), transposes: rng.bool() }
    }

    pub fn apply_to_grid(&self, grid: &Grid) -> Grid {
        let digits = std::array::from_fn(|index| {
            let (row, column) = (self.rows[index / 9], self.columns[index % 9]);
            let source_index = if self.transposes { column * 9 + row } else { row * 9 + column };
            self.digits[usize::from(grid.digits()[source_index])]
        });
        Grid::try_from(digits).unwrap()
    }
}

/// Returns a board with 8 to 26 random clues that do not clash. It may have any number of
/// solutions.
pub fn generate_sparse_board(rng: &mut Rng) -> Grid {
    let mut digits = [0; 81];
    let mut remaining_count = rng.u8(8..=26);
    while remaining_count > 0 {
        let cell = rng.usize(..81);
        let mut next_digits = digits;
        next_digits[cell] = rng.u8(1..=9);
        if digits[cell] == 0 && Grid::try_from(next_digits).unwrap().clash().is_none() {
            digits = next_digits;
            remaining_count -= 1;
        }
    }
    Grid::try_from(digits).unwrap()
}
