//! Tests that each trace replays the same search as its solution file.

use fastrand::Rng;
use pretty_assertions::assert_eq;
use rstest::rstest;
use solve_sudoku::{Grid, Solver, StepKind};

use crate::common::{Fixture, Symmetry};

/// On an ambiguous board, only the same search order ends on the same solution.
#[rstest]
fn trace_ends_on_same_board_as_file(
    #[values(Solver::Textbook, Solver::Interview, Solver::HashSet)] solver: Solver,
) {
    for fixture in Fixture::load_all().into_iter().filter(|fixture| fixture.is_enabled_for(solver))
    {
        let expected = solver.solve(&fixture.puzzle).unwrap_or(fixture.puzzle);
        assert_eq!(replay_trace(solver, fixture.puzzle), expected, "{}", fixture.name);
    }
}

/// The first guesses fail on these boards, so tie-breaking and failure counts select the solution.
#[rstest]
#[case::textbook(Solver::Textbook, "125-solutions")]
#[case::interview(Solver::Interview, "125-solutions")]
#[case::hash_set(Solver::HashSet, "125-solutions")]
#[case::hash_set_with_failures(Solver::HashSet, "twelve-clues")]
fn trace_selects_same_solution_as_file_on_ambiguous_boards(
    #[case] solver: Solver,
    #[case] fixture_name: &str,
) {
    let fixture = Fixture::load_file(format!("fixtures/ambiguous/{fixture_name}.txt").as_ref());
    let mut rng = Rng::with_seed(37);
    for _ in 0..100 {
        let puzzle = Symmetry::new(&mut rng).apply_to_grid(&fixture.puzzle);
        assert_eq!(Ok(replay_trace(solver, puzzle)), solver.solve(&puzzle), "{puzzle}");
    }
}

fn replay_trace(solver: Solver, mut grid: Grid) -> Grid {
    for step in solver.trace(&grid).unwrap() {
        if solver == Solver::Textbook {
            assert_ne!(step.kind, StepKind::Forced);
        }
        let digit = if step.kind == StepKind::Undo { 0 } else { step.digit };
        grid = grid.with(step.cell, digit).unwrap();
    }
    grid
}

#[rstest]
#[case(Solver::Textbook, 0, "guess 1 at row 1, column 3: the first empty cell")]
#[case(Solver::Textbook, 0, "undo 9 at row 1, column 8: row 1, column 9 has no candidate")]
#[case(Solver::Textbook, 0, "undo 8 at row 1, column 7: row 1, column 8 has no other candidate")]
#[case(Solver::Interview, 0, "forced 5 at row 5, column 5: it has one candidate")]
#[case(Solver::HashSet, 6, "forced 4 at row 5, column 3: row 5 has one position for a 4")]
fn step_displays_its_reason(#[case] solver: Solver, #[case] case_index: usize, #[case] line: &str) {
    let steps = solver.trace(&Fixture::load_leetcode_cases()[case_index].puzzle).unwrap();
    let lines: Vec<String> = steps.take(8).map(|step| step.to_string()).collect();
    assert!(lines.iter().any(|step| step == line), "{lines:#?}");
}
