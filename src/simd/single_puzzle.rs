//! Searches one puzzle, with a box in each lane as `candidate_grid` shows. A round is one call of
//! `propagate_constraints`, in which every box reads the previous state of the others.

use fearless_simd::prelude::*;

use super::candidate_grid::{
    BOX_LANES, CandidateGrid, get_band_neighbours, get_stack_neighbours, scatter_cells,
};
use super::fixpoint::{NextAction, handle_fixpoint};
use super::propagation::{ALL_DIGITS, BoxCells, array_of_3};
use super::search::SearchState;

/// The state in which propagation leaves a grid.
enum PropagationResult {
    Conflict,
    Solved,
    Fixpoint,
}

/// Searches `grid`, and then each pending branch in `search`, until the solution limit is reached.
#[cfg_attr(optimised, inline(always))]
pub fn search_grid<S: Simd>(mut grid: CandidateGrid<S>, search: &mut SearchState<S>) {
    loop {
        let next = match propagate_to_fixpoint(&mut grid) {
            PropagationResult::Conflict => search.pop_branch(),
            PropagationResult::Solved => {
                record_solution(grid, search);
                search.pop_branch()
            }
            PropagationResult::Fixpoint => match handle_fixpoint(grid, search) {
                NextAction::Reduced(reduced) => Some(reduced),
                NextAction::Branched(branch) => Some(branch.grid),
                NextAction::Backtrack => search.pop_branch(),
            },
        };
        match next {
            Some(next) => grid = next,
            None => return,
        }
    }
}

/// Runs propagation rounds until a conflict, a solution or a round with no change.
#[cfg_attr(optimised, inline(always))]
fn propagate_to_fixpoint<S: Simd>(grid: &mut CandidateGrid<S>) -> PropagationResult {
    let mut previous_sums = grid.sum_masks();
    loop {
        let [rows, columns] = grid.get_triads();
        *grid =
            grid.propagate_constraints(get_band_neighbours(rows), get_stack_neighbours(columns));
        let sums = grid.sum_masks();
        if grid.get_consistency_mask().simd_eq(0).to_bitmask() & BOX_LANES != 0 {
            return PropagationResult::Conflict;
        }
        // A consistent box has this sum only if each digit is in exactly one cell.
        if sums.simd_eq(ALL_DIGITS).to_bitmask() == BOX_LANES {
            return if are_boxes_consistent(*grid) {
                PropagationResult::Solved
            } else {
                PropagationResult::Conflict
            };
        }
        if sums.simd_eq(previous_sums).all_true() {
            return PropagationResult::Fixpoint;
        }
        previous_sums = sums;
    }
}

#[cfg_attr(optimised, inline(always))]
fn record_solution<S: Simd>(BoxCells(cells): CandidateGrid<S>, search: &mut SearchState<S>) {
    if search.result.solution_count == 0 {
        // Subtracting 1 from a single-bit mask sets one bit for each lower digit.
        let digits = BoxCells(array_of_3!(|i| array_of_3!(|j| (cells[i][j] - 1).count_ones() + 1)));
        scatter_cells(&digits, |cell, digit| search.result.first_solution[cell] = digit as u8);
    }
    search.add_solutions(1);
}

/// Returns true if no two boxes of the full `grid` have the same digit in one row or column.
#[cfg_attr(optimised, inline(always))]
fn are_boxes_consistent<S: Simd>(grid: CandidateGrid<S>) -> bool {
    let [rows, columns] = grid.get_triads();
    // Among three boxes in a cycle, every pair is some box and its successor.
    let [next_in_band, _] = get_band_neighbours(rows);
    let [next_in_stack, _] = get_stack_neighbours(columns);
    let [a, b, c] =
        array_of_3!(|i| (rows.0[i] & next_in_band.0[i]) | (columns.0[i] & next_in_stack.0[i]));
    (a | b | c).simd_eq(0).all_true()
}
