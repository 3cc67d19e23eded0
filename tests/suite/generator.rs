//! Tests the generator, the difficulty grades and the typo finder.

use rstest::rstest;
use solve_sudoku::{Cell, Difficulty, Grid, Solver, StepKind, generate, likely_typos};

use crate::common::count_solutions_reference;

fn iterate_clues(puzzle: Grid) -> impl Iterator<Item = Cell> {
    (0..81).map(Cell::at).filter(move |&cell| puzzle[cell] != 0)
}

#[rstest]
fn generates_unique_minimal_puzzles() {
    for puzzle in generate(37, None).take(10) {
        assert_eq!(count_solutions_reference(&puzzle, 2), 1, "{puzzle}");
        assert!(
            iterate_clues(puzzle)
                .all(|cell| count_solutions_reference(&puzzle.with(cell, 0).unwrap(), 2) == 2)
        );
    }
}

/// `interview.rs` detects naked singles, and `hash_set.rs` also detects hidden singles.
#[rstest]
#[case(Difficulty::Easy, [false, false])]
#[case(Difficulty::Medium, [true, false])]
#[case(Difficulty::Hard, [true, true])]
fn difficulty_determines_which_solvers_guess(
    #[case] difficulty: Difficulty,
    #[case] expected_guesses: [bool; 2],
) {
    for puzzle in generate(37, Some(difficulty)).take(30) {
        let has_guess = |solver: Solver| {
            solver.trace(&puzzle).unwrap().any(|step| step.kind == StepKind::Guess)
        };
        assert_eq!(
            [Solver::Interview, Solver::HashSet].map(has_guess),
            expected_guesses,
            "{puzzle}"
        );
        assert_eq!(count_solutions_reference(&puzzle, 2), 1, "{puzzle}");
    }
}

/// A change to the engine's branching or to the random number generator would fail this test.
#[rstest]
fn seed_is_reproducible() {
    assert_eq!(
        generate(1, None).nth(2).unwrap().to_string(),
        "..9.83....54.1.......7..1.8.9...26..6...7.8....1..5..........9.......3..376.4...."
    );
}

#[rstest]
fn finds_clues_with_unique_correction() {
    for puzzle in generate(37, None).take(3) {
        assert_eq!(likely_typos(&puzzle), []);
        let iterate_replacements =
            |grid: Grid, cell| (1..=9).map(move |digit| grid.with(cell, digit).unwrap());
        let typo = iterate_clues(puzzle).nth(5).unwrap();
        let mistyped = iterate_replacements(puzzle, typo)
            .find(|grid| count_solutions_reference(grid, 1) == 0)
            .unwrap();
        let has_unique_correction = |&cell: &Cell| {
            iterate_replacements(mistyped, cell)
                .any(|grid| count_solutions_reference(&grid, 2) == 1)
        };
        let typos = likely_typos(&mistyped);
        assert!(typos.contains(&typo));
        assert_eq!(
            typos,
            iterate_clues(mistyped).filter(has_unique_correction).collect::<Vec<_>>()
        );
    }
}
