//! Binary branching: selects a cell, and splits its domain into the lowest candidate and the rest.

use fearless_simd::{prelude::*, u16x16};

use super::candidate_grid::{
    CandidateGrid, PerCell, clear_lowest_candidates, get_band_neighbours, get_stack_neighbours,
    mark_empty_cells,
};
use super::propagation::{BoxCells, Triads, array_of_3, get_lanes_with_at_most};
use super::search::SearchState;

/// The index of each box's top left cell.
const BOX_CORNERS: [u16; 16] = [0, 3, 6, 0, 27, 30, 33, 0, 54, 57, 60, 0, 0, 0, 0, 0];

pub struct Branch<S: Simd> {
    /// The index of the cell that has been assigned its lowest candidate.
    pub cell: usize,
    /// The grid after that assignment.
    pub grid: CandidateGrid<S>,
}

/// Returns the branch in which one cell has its lowest candidate, and pushes the branch in which it
/// has the others onto the stack of `search`.
#[cfg_attr(optimised, inline(always))]
pub fn create_branch<S: Simd>(grid: CandidateGrid<S>, search: &mut SearchState<S>) -> Branch<S> {
    let cell = if search.failure_weights.is_active() {
        // Passing a reference to a copy lets `grid` itself stay in registers.
        let copy = BoxCells(array_of_3!(|i| array_of_3!(|j| grid.0[i][j])));
        search.failure_weights.select_weighted_cell(&copy)
    } else {
        select_mrv_cell(grid)
    };
    let [current, pending] = split_domain(grid, cell);
    search.push_branch(pending);
    Branch { cell, grid: current }
}

/// Returns the index of the cell with the fewest candidates (MRV). Ties go to the cell with the
/// most empty peers (the degree heuristic).
#[cfg_attr(optimised, inline(always))]
fn select_mrv_cell<S: Simd>(grid: CandidateGrid<S>) -> usize {
    let BoxCells(extra_candidates) = clear_lowest_candidates(grid);
    let extra_counts = array_of_3!(|i| array_of_3!(|j| extra_candidates[i][j].count_ones()));
    let BoxCells(peer_counts) = count_empty_peers(grid);
    let BoxCells(index) = get_cell_indices(grid);

    // Each cell gets a 16-bit sort key, and the maximum is selected:
    //
    //     bits 12 to 15    1 minus its candidate count, modulo 16: 15 for a cell with two
    //                      candidates, 14 for one with three, and 0 for a filled cell
    //     bits 7 to 11     its number of empty peers
    //     bits 0 to 6      its index
    let keys = array_of_3!(|i| array_of_3!(
        |j| (peer_counts[i][j] << 7) + index[i][j] - (extra_counts[i][j] << 12)
    ));
    let [a, b, c] = array_of_3!(|i| keys[i][0].max(keys[i][1]).max(keys[i][2]));
    let max_key = a.max(b).max(c).reduce_max();
    usize::from(max_key % 128)
}

/// Returns, for each cell, the number of empty cells in its row, column and box, including itself.
#[cfg_attr(optimised, inline(always))]
fn count_empty_peers<S: Simd>(grid: CandidateGrid<S>) -> PerCell<S> {
    let BoxCells(empty) = mark_empty_cells(grid);
    let in_box = BoxCells(empty).sum_masks();
    let rows = Triads(array_of_3!(|i| empty[i][0] + empty[i][1] + empty[i][2]));
    let columns = Triads(array_of_3!(|j| empty[0][j] + empty[1][j] + empty[2][j]));
    let [Triads(left), Triads(right)] = get_band_neighbours(rows);
    let [Triads(up), Triads(down)] = get_stack_neighbours(columns);
    BoxCells(array_of_3!(|i| array_of_3!(|j| (in_box + left[i] + right[i]) + (up[j] + down[j]))))
}

/// Returns, for each cell, its row-major index from 0 to 80.
#[cfg_attr(optimised, inline(always))]
fn get_cell_indices<S: Simd>(BoxCells(cells): CandidateGrid<S>) -> PerCell<S> {
    let corners = u16x16::simd_from(cells[0][0].token(), BOX_CORNERS);
    BoxCells(array_of_3!(|row| array_of_3!(|column| corners + (9 * row + column) as u16)))
}

/// Returns the grid in which `cell` has only its lowest candidate, and the grid in which it has the
/// others.
///
/// If `cell` has one candidate in a branch, that digit is eliminated from the rest of its box,
/// which saves a round:
///
/// ```text
///           the cell   its box            the cell   its box
/// before    2 7                           2 7 9
/// current   2          loses 2            2          loses 2
/// pending   7          loses 7            7 9        loses nothing
/// ```
#[cfg_attr(optimised, inline(always))]
fn split_domain<S: Simd>(grid: CandidateGrid<S>, cell: usize) -> [CandidateGrid<S>; 2] {
    let BoxCells(cells) = grid;
    let BoxCells(index) = get_cell_indices(grid);
    // The candidates of `cell` in its own element, and zero in all the others.
    let zero = u16x16::splat(cells[0][0].token(), 0);
    let selected = array_of_3!(|i| array_of_3!(|j| index[i][j]
        .simd_eq(cell as u16)
        .select(cells[i][j], zero)));

    // These are zero in every lane but that of the cell's box.
    let candidates = BoxCells(selected).sum_masks();
    let others = candidates & (candidates - 1);
    let lowest = candidates ^ others;
    let remaining_single = others & get_lanes_with_at_most(1, others);

    // The `&` clears a digit in the whole box, including `cell`. The `^` changes only `cell`: it
    // sets that digit again, and clears the candidates of the other branch.
    let current = array_of_3!(|i| array_of_3!(|j| (cells[i][j] & !lowest) ^ selected[i][j]));
    let pending = array_of_3!(|i| array_of_3!(|j| {
        (cells[i][j] & !remaining_single) ^ (selected[i][j] & (remaining_single | lowest))
    }));
    [BoxCells(current), BoxCells(pending)]
}
