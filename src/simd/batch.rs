//! Searches many puzzles at once, with one puzzle in each lane.
//!
//! ```text
//!              lane 0      lane 1      lane 2           8, 16 or 32 lanes
//! cell 0    [ 000010000 | 101000011 | 000000110 | ... ]
//!   ...
//! cell 80   [ 100000000 | 001000001 | 000001000 | ... ]
//!             puzzle A    puzzle B    puzzle C
//! ```
//!
//! A round propagates the nine boxes in turn. Between rounds, each lane independently branches,
//! backtracks or loads the next puzzle.

use fearless_simd::prelude::*;

use super::candidate_grid::{CandidateGrid, gather_cells, get_initial_candidates, scatter_cells};
use super::fixpoint::{NextAction, handle_fixpoint};
use super::propagation::{ALL_DIGITS, BoxCells, Triads, array_of_3};
use super::search::{SearchResult, SearchState};
use super::single_puzzle;
use crate::grid::Grid;

/// One round here costs about as much as eight or nine in `single_puzzle`. So with fewer busy lanes
/// than this, the remaining puzzles finish sooner there.
const MIN_BUSY_LANES: u32 = 8;
/// A smaller batch would fall below `MIN_BUSY_LANES` too soon to amortise the copying.
pub const MIN_BATCH_SIZE: usize = 32;

/// A set of lanes, with a bit for each.
type LaneSet = u64;

/// The search that one lane is running.
struct Lane<S: Simd> {
    /// Its puzzle's index in the batch.
    puzzle_index: usize,
    search: SearchState<S>,
}

/// The puzzles that are being searched.
struct Batch<S: Simd> {
    /// For each cell, its candidates in every lane.
    cells: [S::u16s; 81],
    /// The sum of each lane's masks after the last round. Any other write to a lane resets its sum
    /// to 0, so that the next round is not mistaken for a fixpoint.
    sums: S::u16s,
    lanes: Vec<Lane<S>>,
    /// The lanes that have a puzzle.
    busy_lanes: LaneSet,
}

/// The busy lanes in which propagation has finished, grouped by its result.
struct LaneStatus {
    in_conflict: LaneSet,
    solved: LaneSet,
    at_fixpoint: LaneSet,
}

/// Searches each of `puzzles` for up to `limit` solutions, and calls `on_result` with its index and
/// its result, in any order.
#[cfg_attr(optimised, inline(always))]
pub fn search_puzzles<S: Simd>(
    simd: S,
    puzzles: &[Grid],
    limit: usize,
    mut on_result: impl FnMut(usize, &SearchResult),
) {
    let mut batch = Batch::new(simd, limit);
    let mut pending_puzzles = puzzles.iter().enumerate();
    loop {
        for (lane, (index, puzzle)) in
            iterate_lanes::<S>(!batch.busy_lanes).zip(&mut pending_puzzles)
        {
            batch.load_puzzle(lane, index, puzzle);
        }
        if batch.busy_lanes.count_ones() < MIN_BUSY_LANES {
            break;
        }

        let LaneStatus { in_conflict, solved, at_fixpoint } = batch.run_round();
        let mut to_backtrack = in_conflict | solved;
        for lane in iterate_lanes::<S>(solved) {
            batch.record_solution(lane);
        }
        for lane in iterate_lanes::<S>(at_fixpoint) {
            match handle_fixpoint(batch.get_grid(lane), &mut batch.lanes[lane].search) {
                NextAction::Reduced(grid) => batch.set_grid(lane, &grid),
                NextAction::Branched(branch) => batch.assign_lowest_candidate(lane, branch.cell),
                NextAction::Backtrack => to_backtrack |= 1 << lane,
            }
        }
        for lane in iterate_lanes::<S>(to_backtrack) {
            match batch.lanes[lane].search.pop_branch() {
                Some(grid) => batch.set_grid(lane, &grid),
                None => batch.release_lane(lane, &mut on_result),
            }
        }
    }

    // The remaining puzzles finish one at a time, in the single-puzzle layout.
    for lane in iterate_lanes::<S>(batch.busy_lanes) {
        single_puzzle::search_grid(batch.get_grid(lane), &mut batch.lanes[lane].search);
        batch.release_lane(lane, &mut on_result);
    }
}

impl<S: Simd> Batch<S> {
    #[cfg_attr(optimised, inline(always))]
    fn new(simd: S, limit: usize) -> Self {
        let zero = S::u16s::splat(simd, 0);
        // A lane's branch stack is reused for many puzzles, so growing it on demand is cheap.
        let lanes =
            (0..S::u16s::LEN).map(|_| Lane { puzzle_index: 0, search: SearchState::new(limit, 1) });
        Self { cells: [zero; 81], sums: zero, lanes: lanes.collect(), busy_lanes: 0 }
    }

    /// Starts `puzzle`, which has `index` in the batch, in the idle `lane`.
    #[cfg_attr(optimised, inline(always))]
    fn load_puzzle(&mut self, lane: usize, index: usize, puzzle: &Grid) {
        for (cell, &digit) in self.cells.iter_mut().zip(puzzle.digits()) {
            cell[lane] = get_initial_candidates(digit);
        }
        self.sums[lane] = 0;
        self.lanes[lane].puzzle_index = index;
        self.lanes[lane].search.reset_state();
        self.busy_lanes |= 1 << lane;
    }

    /// Passes the result of `lane` to `on_result`, and marks the lane as idle.
    #[cfg_attr(optimised, inline(always))]
    fn release_lane(&mut self, lane: usize, on_result: &mut impl FnMut(usize, &SearchResult)) {
        let Lane { puzzle_index, search } = &self.lanes[lane];
        on_result(*puzzle_index, &search.result);
        self.busy_lanes &= !(1 << lane);
    }

    /// Runs one propagation round in all lanes, and returns their status.
    #[cfg_attr(optimised, inline(always))]
    fn run_round(&mut self) -> LaneStatus {
        let RoundSummary { sums, consistency } = propagate_all_boxes::<S>(&mut self.cells);
        let in_conflict = self.busy_lanes & consistency.simd_eq(0).to_bitmask();
        let consistent = self.busy_lanes & !in_conflict;
        // A consistent lane has this sum only if each box contains each digit once. Its rows and
        // columns are valid too, since the last box of each band and stack was propagated against
        // two full boxes.
        let solved = consistent & sums.simd_eq(9 * ALL_DIGITS).to_bitmask();
        let at_fixpoint = consistent & !solved & sums.simd_eq(self.sums).to_bitmask();
        self.sums = sums;
        LaneStatus { in_conflict, solved, at_fixpoint }
    }

    #[cfg_attr(optimised, inline(always))]
    fn record_solution(&mut self, lane: usize) {
        let search = &mut self.lanes[lane].search;
        if search.result.solution_count == 0 {
            for (digit, cell) in search.result.first_solution.iter_mut().zip(&self.cells) {
                // Subtracting 1 from a single-bit mask sets one bit for each lower digit.
                *digit = ((cell[lane] - 1) as u8).count_ones() as u8 + 1;
            }
        }
        search.add_solutions(1);
    }

    /// Applies a branch in place, which is faster than copying its whole grid into `lane`.
    #[cfg_attr(optimised, inline(always))]
    fn assign_lowest_candidate(&mut self, lane: usize, cell: usize) {
        let lowest = self.cells[cell][lane].isolate_lowest_one();
        let corner = cell / 27 * 27 + cell % 9 / 3 * 3;
        array_of_3!(|row| array_of_3!(
            |column| self.cells[corner + 9 * row + column][lane] &= !lowest
        ));
        self.cells[cell][lane] = lowest;
        self.sums[lane] = 0;
    }

    /// Returns the puzzle of `lane` in the single-puzzle layout.
    #[cfg_attr(optimised, inline(always))]
    fn get_grid(&self, lane: usize) -> CandidateGrid<S> {
        gather_cells(self.sums.token(), |cell| self.cells[cell][lane])
    }

    // Inlined, this would extract the lanes from registers, which is slower than loading from
    // memory.
    #[inline(never)]
    fn set_grid(&mut self, lane: usize, grid: &CandidateGrid<S>) {
        scatter_cells(grid, |cell, candidates| self.cells[cell][lane] = candidates);
        self.sums[lane] = 0;
    }
}

/// `BoxCells::sum_masks` and `BoxCells::get_consistency_mask`, combined over each lane's nine
/// boxes.
struct RoundSummary<V> {
    sums: V,
    consistency: V,
}

/// Applies `propagate_constraints` once to each box of `cells`.
#[cfg_attr(optimised, inline(always))]
fn propagate_all_boxes<S: Simd>(cells: &mut [S::u16s; 81]) -> RoundSummary<S::u16s> {
    let zero = S::u16s::splat(cells[0].token(), 0);
    // The triads of every box, by band and stack. A box's triads are updated as soon as it is
    // processed.
    let mut rows = [[Triads([zero; 3]); 3]; 3];
    let mut columns = rows;
    for band in 0..3 {
        for stack in 0..3 {
            [rows[band][stack], columns[band][stack]] =
                get_box_cells::<S>(cells, band, stack).get_triads();
        }
    }
    let mut sums = zero;
    let mut consistency = !zero;
    for band in 0..3 {
        for stack in 0..3 {
            let box_cells = get_box_cells::<S>(cells, band, stack).propagate_constraints(
                [rows[band][(stack + 1) % 3], rows[band][(stack + 2) % 3]],
                [columns[(band + 1) % 3][stack], columns[(band + 2) % 3][stack]],
            );
            [rows[band][stack], columns[band][stack]] = box_cells.get_triads();
            for i in 0..9 {
                cells[27 * band + 3 * stack + i / 3 * 9 + i % 3] = box_cells.0[i / 3][i % 3];
            }
            sums += box_cells.sum_masks();
            consistency = consistency.min(box_cells.get_consistency_mask());
        }
    }
    RoundSummary { sums, consistency }
}

/// Returns the nine cells of the box at `band` and `stack`.
#[cfg_attr(optimised, inline(always))]
fn get_box_cells<S: Simd>(cells: &[S::u16s; 81], band: usize, stack: usize) -> BoxCells<S::u16s> {
    BoxCells(array_of_3!(|row| array_of_3!(
        |column| cells[27 * band + 9 * row + 3 * stack + column]
    )))
}

/// Returns the index of each lane in `set`, in ascending order.
#[cfg_attr(optimised, inline(always))]
fn iterate_lanes<S: Simd>(set: LaneSet) -> impl Iterator<Item = usize> {
    let mut set = set & ((1 << S::u16s::LEN) - 1);
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        // The remainder changes nothing, but proves to the compiler that the lane is in bounds.
        let lane = set.trailing_zeros() as usize % S::u16s::LEN;
        set &= set - 1;
        Some(lane)
    })
}
