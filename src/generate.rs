//! Generates puzzles: creates a random full grid, and then removes every redundant clue.

use std::{array, iter};

use fastrand::Rng;

use crate::cell::Cell;
use crate::checked::{count_solutions, has_solution_with_other_digit, solve};
use crate::difficulty::Difficulty;
use crate::grid::Grid;

/// Removing this number of clues from a full grid nearly always leaves a unique solution, so we
/// remove them together and check once.
const INITIAL_REMOVAL_COUNT: usize = 27;

/// Returns an infinite iterator of puzzles with one solution each. The same `seed` yields the same
/// puzzles on every machine.
///
/// Removing any clue would allow a second solution or, if `difficulty` is set, exceed that
/// difficulty.
///
/// # Examples
///
/// ```
/// use solve_sudoku::{Difficulty, count_solutions, generate};
///
/// for puzzle in generate(37, Some(Difficulty::Easy)).take(3) {
///     assert_eq!(count_solutions(&puzzle, 2), 1);
///     assert_eq!(Difficulty::of(&puzzle), Difficulty::Easy);
/// }
/// ```
pub fn generate(seed: u64, difficulty: Option<Difficulty>) -> impl Iterator<Item = Grid> {
    let mut rng = Rng::with_seed(seed);
    let puzzles = iter::repeat_with(move || {
        let solution = generate_full_grid(&mut rng);
        let order = generate_permutation::<81>(&mut rng).map(Cell::at);
        remove_clues(solution, &order, difficulty.unwrap_or(Difficulty::Hard))
    });
    // A puzzle is never harder than `difficulty`, but it may be easier.
    puzzles
        .filter(move |puzzle| difficulty.is_none_or(|expected| Difficulty::of(puzzle) == expected))
}

/// Removes the clues of `solution` in `order`, except where that would allow a second solution or
/// exceed `max_difficulty`.
fn remove_clues(solution: Grid, order: &[Cell; 81], max_difficulty: Difficulty) -> Grid {
    let (initial_cells, remaining_cells) = order.split_at(INITIAL_REMOVAL_COUNT);
    let mut puzzle = clear_cells(solution, initial_cells);
    let mut untried_cells = remaining_cells;
    if !meets_requirements(&puzzle, max_difficulty) {
        puzzle = solution;
        untried_cells = order;
    }
    for &cell in untried_cells {
        if is_clue_redundant(&puzzle, cell, max_difficulty) {
            puzzle = clear_cells(puzzle, &[cell]);
        }
    }
    puzzle
}

/// Returns true if `puzzle`, which meets the requirements, still meets them without `clue`.
fn is_clue_redundant(puzzle: &Grid, clue: Cell, max_difficulty: Difficulty) -> bool {
    match max_difficulty {
        Difficulty::Easy | Difficulty::Medium => {
            meets_requirements(&clear_cells(*puzzle, &[clue]), max_difficulty)
        }
        // A second solution would differ in this cell, so the first need not be found again.
        Difficulty::Hard => !has_solution_with_other_digit(puzzle, clue),
    }
}

/// Returns true if `puzzle` has exactly one solution, and does not exceed `max_difficulty`.
fn meets_requirements(puzzle: &Grid, max_difficulty: Difficulty) -> bool {
    match max_difficulty {
        // Singles are forced placements, so a puzzle that they solve has a unique solution.
        Difficulty::Easy | Difficulty::Medium => Difficulty::of(puzzle) <= max_difficulty,
        Difficulty::Hard => count_solutions(puzzle, 2) == 1,
    }
}

fn clear_cells(mut puzzle: Grid, cells: &[Cell]) -> Grid {
    for cell in cells {
        puzzle.0[cell.to_index()] = 0;
    }
    puzzle
}

/// Returns a random solved grid.
fn generate_full_grid(rng: &mut Rng) -> Grid {
    // The boxes on the diagonal share no unit, so any permutation of digits is valid in each.
    let mut seed_grid = Grid::default();
    for corner in [0, 3, 6] {
        for (index, digit) in generate_digit_permutation(rng).into_iter().enumerate() {
            let cell = Cell { row: corner + index / 3, column: corner + index % 3 };
            seed_grid.0[cell.to_index()] = digit;
        }
    }
    let solution = solve(&seed_grid).expect("any three diagonal boxes extend to a full grid");

    // The engine tries low digits first. Permuting the digits, rows and columns removes that bias.
    let new_digits = generate_digit_permutation(rng);
    let rows = generate_line_permutation(rng);
    let columns = generate_line_permutation(rng);
    Grid(array::from_fn(|index| {
        let Cell { row, column } = Cell::at(index);
        let old_digit = solution[(rows[row], columns[column])];
        new_digits[usize::from(old_digit) - 1]
    }))
}

/// Returns the digits 1 to 9 in random order.
fn generate_digit_permutation(rng: &mut Rng) -> [u8; 9] {
    generate_permutation::<9>(rng).map(|number| number as u8 + 1)
}

/// Returns a random order for the rows or the columns that keeps each band or stack together.
fn generate_line_permutation(rng: &mut Rng) -> Vec<usize> {
    let mut lines = Vec::with_capacity(9);
    for group in generate_permutation::<3>(rng) {
        for line in generate_permutation::<3>(rng) {
            lines.push(3 * group + line);
        }
    }
    lines
}

/// Returns `0..N` in random order. `Rng::shuffle` would depend on the width of `usize`.
fn generate_permutation<const N: usize>(rng: &mut Rng) -> [usize; N] {
    let mut numbers = array::from_fn(|number| number);
    for index in 1..N {
        let swap_index = rng.u8(..=index as u8);
        numbers.swap(index, swap_index.into());
    }
    numbers
}
