//! Tests the checked API, and the properties that all solvers share. Most run only `FAST_SOLVERS`.

use crate::common::{
    Expected, Fixture, Symmetry, create_proptest_config, generate_sparse_board, is_solution,
};
use fastrand::Rng;
use proptest::prelude::*;
use proptest::sample::select;
use rstest::rstest;
use solve_sudoku::{
    BoardError, Cell, Clash, Difficulty, Format, Grid, SolveError, Solver, Unit, solve, solve_batch,
};

const FAST_SOLVERS: [Solver; 3] = [Solver::HashSet, Solver::Bitmask, Solver::Simd];

proptest! {
    #![proptest_config(create_proptest_config(100))]

    #[rstest]
    fn solvers_commute_with_symmetry(fixture in select(Fixture::load_all()), seed: u64) {
        let symmetry = Symmetry::new(&mut Rng::with_seed(seed));
        let puzzle = symmetry.apply_to_grid(&fixture.puzzle);
        for answer in FAST_SOLVERS.map(|solver| solver.solve(&puzzle)) {
            match fixture.expected {
                Expected::Solvable(solution) => prop_assert_eq!(answer, Ok(symmetry.apply_to_grid(&solution))),
                Expected::Ambiguous { .. } => prop_assert!(is_solution(&puzzle, &answer?)),
                Expected::Unsolvable => prop_assert_eq!(answer, Err(SolveError::NoSolution)),
                Expected::Clashing => prop_assert!(matches!(answer, Err(SolveError::Clash(_)))),
            }
        }
    }

    #[rstest]
    fn solvers_agree_on_sparse_board(seed: u64) {
        let puzzle = generate_sparse_board(&mut Rng::with_seed(seed));
        let answers = FAST_SOLVERS.map(|solver| solver.solve(&puzzle));
        for answer in answers {
            prop_assert_eq!(answer.err(), answers[0].err());
            if let Ok(solution) = answer {
                prop_assert!(is_solution(&puzzle, &solution));
            }
        }
    }

    /// Most of these boards have a clash. Some are still full, which a solver could mistake for
    /// solved.
    #[rstest]
    fn solvers_agree_on_corrupted_solution(
        fixture in select(Fixture::load_leetcode_cases()),
        changes in prop::collection::vec((0..81usize, 0..=9u8), 0..6),
    ) {
        let mut digits = *fixture.get_solution().digits();
        for (cell, digit) in changes {
            digits[cell] = digit;
        }
        let puzzle = Grid::try_from(digits)?;
        for solver in Solver::ALL {
            let answer = solver.solve(&puzzle);
            prop_assert_eq!(answer.is_ok(), crate::common::count_solutions_reference(&puzzle, 1) == 1);
            prop_assert_eq!(answer.err(), solve(&puzzle).err());
        }
    }
}

#[rstest]
#[case(12, 17, Unit::Row(1), "row 2")]
#[case(4, 76, Unit::Column(4), "column 5")]
#[case(33, 53, Unit::Box(5), "box 6")]
fn clash_reports_digit_unit_and_cells(
    #[case] first_index: usize,
    #[case] second_index: usize,
    #[case] unit: Unit,
    #[case] unit_name: &str,
) {
    let digits =
        std::array::from_fn(
            |index| if index == first_index || index == second_index { 7 } else { 0 },
        );
    let clash = Clash { digit: 7, unit, cells: [Cell::at(first_index), Cell::at(second_index)] };
    assert_eq!(solve(&Grid::try_from(digits).unwrap()), Err(SolveError::Clash(clash)));
    assert!(clash.to_string().starts_with(&format!("{unit_name} has two 7s, at row ")), "{clash}");
}

#[rstest]
fn unknown_name_error_lists_valid_names() {
    let error = "fastest".parse::<Solver>().unwrap_err().to_string();
    assert!(error.starts_with(r#""fastest" is not one of textbook, "#), "{error}");
    let error = "csv".parse::<Format>().unwrap_err().to_string();
    assert_eq!(error, r#""csv" is not one of grid, line, leetcode"#);
    let error = "fiendish".parse::<Difficulty>().unwrap_err().to_string();
    assert_eq!(error, r#""fiendish" is not one of easy, medium, hard"#);
}

#[rstest]
fn batch_solves_and_counts_up_to_limit(#[values(0, 1, 2, 1000)] limit: usize) {
    let fixtures = Fixture::load_all();
    let puzzles: Vec<Grid> = fixtures.iter().map(|fixture| fixture.puzzle).collect();
    let outcomes = solve_batch(&puzzles, limit);
    assert_eq!(outcomes.len(), puzzles.len());
    for (outcome, puzzle) in outcomes.iter().zip(&puzzles) {
        assert_eq!(outcome.solution, solve(puzzle));
        assert_eq!(
            outcome.count,
            crate::common::count_solutions_reference(puzzle, limit),
            "{puzzle}"
        );
    }
}

#[rstest]
fn rejects_number_above_nine() {
    assert_eq!(Grid::try_from([10; 81]), Err(BoardError::Number(Cell::at(0), 10)));
}

#[rstest]
fn grid_supports_indexing_and_row_conversion() {
    let puzzle = Fixture::load_leetcode_cases()[0].puzzle;
    let rows = <[[u8; 9]; 9]>::from(puzzle);
    assert_eq!((rows[1][3], puzzle[(1, 3)], puzzle[Cell { row: 3, column: 0 }]), (1, 1, 8));
    assert_eq!(Grid::try_from(rows), Ok(puzzle));
    assert_eq!(Grid::try_from([[10; 9]; 9]), Err(BoardError::Number(Cell::at(0), 10)));
}

#[rstest]
#[should_panic = "outside the grid"]
fn indexing_panics_for_column_out_of_bounds() {
    let _ = Grid::default()[(0, 9)];
}
