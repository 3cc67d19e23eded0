//! Tests the code in `docs/variations/`, which only the walkthrough uses.

#![allow(dead_code, clippy::ptr_arg, reason = "some files are included only for their helpers")]

use rstest::rstest;
use solve_sudoku::Solver;

use crate::common::{Expected, Fixture};

mod repeat_check {
    pub struct Solution;
    include!("../../docs/variations/repeat_check.rs");
}

mod sets {
    pub struct Solution;
    include!("../../docs/variations/sets.rs");
}

mod tables {
    pub struct Solution;
    include!("../../docs/variations/tables.rs");
}

mod iterative {
    struct Solution;
    include!("../../src/solutions/textbook.rs");
    include!("../../docs/variations/iterative.rs");

    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve_board_iteratively(board);
    }
}

mod counting {
    struct Solution;
    include!("../../src/solutions/interview.rs");
    include!("../../docs/variations/count.rs");

    pub fn count_board_solutions(board: &mut [Vec<char>], limit: usize) -> usize {
        let mut used_digits = read_clues(board);
        count_solutions(board, &mut used_digits, limit)
    }
}

#[rstest]
#[case::repeat_check(repeat_check::Solution::solve_sudoku)]
#[case::sets(sets::Solution::solve_sudoku)]
#[case::tables(tables::Solution::solve_sudoku)]
#[case::iterative(iterative::solve_sudoku)]
fn variation_matches_textbook_solver(#[case] solve_sudoku: fn(&mut Vec<Vec<char>>)) {
    // The variations do not validate the clues, and one of them takes seconds on `judge-7`.
    let is_applicable = |fixture: &Fixture| {
        let is_fast = fixture.is_enabled_for(Solver::Textbook) && !fixture.name.contains("judge-7");
        is_fast && fixture.expected != Expected::Clashing
    };
    for fixture in Fixture::load_all().into_iter().filter(is_applicable) {
        let mut board = Vec::from(fixture.puzzle);
        solve_sudoku(&mut board);
        let expected = Solver::Textbook.solve(&fixture.puzzle).unwrap_or(fixture.puzzle);
        assert_eq!(board, Vec::from(expected), "{}", fixture.name);
    }
}

#[rstest]
fn count_variation_matches_fixture_counts() {
    for fixture in Fixture::load_all() {
        if fixture.expected != Expected::Clashing && fixture.is_enabled_for(Solver::Interview) {
            let mut board = Vec::from(fixture.puzzle);
            let (limit, expected) = fixture.get_limit_and_expected_count();
            assert_eq!(
                counting::count_board_solutions(&mut board, limit),
                expected,
                "{}",
                fixture.name
            );
            assert_eq!(board, Vec::from(fixture.puzzle));
        }
    }
}
