//! Failure weights for the branching heuristic, similar to dom/wdeg.
//!
//! On a sparse board, a few cells may contradict each other in a way that propagation cannot
//! detect. A search that branches elsewhere first then thrashes: it derives that contradiction
//! again in every branch. So after many failures the search switches heuristics, and branches on
//! the cell with the highest weight per candidate.
//!
//! Branching on a cell halves its weight, and a dead end increases the weight of the last branch
//! cell. So a cell that fails immediately keeps a high weight, while the weight of an unrelated
//! cell falls below those of the untried cells.

use fearless_simd::prelude::*;

use super::candidate_grid::{CandidateGrid, scatter_cells};

/// The weights are used after this number of dead ends with no solution between them. Below it, MRV
/// is as effective and much faster to compute.
const FAILURE_THRESHOLD: u64 = 1000;

/// Each cell's initial weight. A dead end adds half of it, which offsets one halving.
const INITIAL_WEIGHT: u64 = 1 << 16;

/// The failures since the last solution.
#[derive(Default)]
pub struct FailureWeights {
    dead_end_count: u64,
    last_branch_cell: usize,
    /// The weight of each cell. It is empty until `dead_end_count` exceeds `FAILURE_THRESHOLD`.
    cell_weights: Vec<u64>,
}

impl FailureWeights {
    #[cfg_attr(optimised, inline(always))]
    pub fn is_active(&self) -> bool {
        self.dead_end_count > FAILURE_THRESHOLD
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn reset_weights(&mut self) {
        self.dead_end_count = 0;
        self.cell_weights.clear();
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn record_dead_end(&mut self) {
        self.dead_end_count += 1;
        if let Some(weight) = self.cell_weights.get_mut(self.last_branch_cell) {
            *weight += INITIAL_WEIGHT / 2;
        }
    }

    /// Returns the index of the empty cell with the highest weight per candidate, and halves its
    /// weight.
    // Inlining this would force the propagation loop to spill registers, and slow down every
    // puzzle.
    #[cold]
    #[inline(never)]
    pub fn select_weighted_cell<S: Simd>(&mut self, grid: &CandidateGrid<S>) -> usize {
        self.cell_weights.resize(81, INITIAL_WEIGHT);
        let mut candidate_counts = [0; 81];
        scatter_cells(grid, |cell, candidates| {
            candidate_counts[cell] = u64::from(candidates.count_ones())
        });

        let empty_cells = (0..81).filter(|&cell| candidate_counts[cell] > 1);
        let selected_cell =
            empty_cells.max_by_key(|&cell| self.cell_weights[cell] / candidate_counts[cell]);
        self.last_branch_cell = selected_cell.expect("an unsolved fixpoint has an empty cell");
        self.cell_weights[self.last_branch_cell] /= 2;
        self.last_branch_cell
    }
}
