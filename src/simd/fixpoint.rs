//! Selects the next action at a fixpoint: a more expensive rule, a counting shortcut, or a branch.

use fearless_simd::prelude::*;

use super::branching::{Branch, create_branch};
use super::candidate_grid::{CandidateGrid, clear_lowest_candidates, mark_empty_cells};
use super::propagation::{BoxCells, DigitVector, Triads, array_of_3};
use super::search::SearchState;

/// How a search continues from a fixpoint.
pub enum NextAction<S: Simd> {
    /// Continue with this grid, which has the same solutions and fewer candidates.
    Reduced(CandidateGrid<S>),
    /// Continue with this branch. Its alternative is on the branch stack.
    Branched(Branch<S>),
    /// Backtrack, since the grid has no solution that is not counted yet.
    Backtrack,
}

#[cfg_attr(optimised, inline(always))]
pub fn handle_fixpoint<S: Simd>(
    grid: CandidateGrid<S>,
    search: &mut SearchState<S>,
) -> NextAction<S> {
    if has_hidden_single_conflict(grid) {
        return NextAction::Backtrack;
    }
    // After the first solution, most branches lead to another. The expensive rule then prunes
    // little, and solutions can be counted without constructing them.
    let has_solution = search.result.solution_count > 0;
    if !has_solution && let Some(reduced) = eliminate_excess_candidates(grid) {
        return NextAction::Reduced(reduced);
    }
    if has_solution && is_final_rectangle(grid) {
        search.add_solutions(2);
        return NextAction::Backtrack;
    }
    NextAction::Branched(create_branch(grid, search))
}

/// Returns true if two digits of a box have the same cell as their only candidate cell.
///
/// Propagation misses this conflict if both digits lose their other cells in the same round, and
/// rounds differ between the layouts. With this check both layouts reach the same dead ends, and so
/// compute the same failure weights.
#[cfg_attr(optimised, inline(always))]
fn has_hidden_single_conflict<S: Simd>(grid: CandidateGrid<S>) -> bool {
    let [rows, columns] = grid.get_triads();
    let in_several_cells = get_digits_in_two_triads(rows) | get_digits_in_two_triads(columns);
    // Propagation places every hidden single. If its cell is still empty, two digits require it.
    let [Triads([a, b, c]), _] = clear_lowest_candidates(grid).get_triads();
    let in_empty_cells = a | b | c;
    (in_empty_cells & !in_several_cells).simd_ne(0).any_true()
}

#[cfg_attr(optimised, inline(always))]
fn get_digits_in_two_triads<V: DigitVector>(Triads([a, b, c]): Triads<V>) -> V {
    (a & b) | (b & c) | (c & a)
}

/// Returns `grid` without the excess candidates of each triad, or `None` if there are none. There
/// rarely are any, so this is too expensive for every round.
#[cfg_attr(optimised, inline(always))]
fn eliminate_excess_candidates<S: Simd>(grid: CandidateGrid<S>) -> Option<CandidateGrid<S>> {
    let [rows, columns] = grid.get_triads();
    let Triads(in_rows) = rows.find_excess_candidates();
    let Triads(in_columns) = columns.find_excess_candidates();
    let [a, b, c] = array_of_3!(|i| in_rows[i] | in_columns[i]);
    if (a | b | c).simd_eq(0).all_true() {
        return None;
    }
    let BoxCells(cells) = grid;
    Some(BoxCells(array_of_3!(|i| array_of_3!(|j| cells[i][j] & !(in_rows[i] | in_columns[j])))))
}

/// Returns true if exactly four cells are empty. At a fixpoint they must be the corners of a
/// rectangle, and share two digits. Those can be swapped, so there are exactly two solutions.
#[cfg_attr(optimised, inline(always))]
fn is_final_rectangle<S: Simd>(grid: CandidateGrid<S>) -> bool {
    mark_empty_cells(grid).sum_masks().reduce_sum() == 4
}
