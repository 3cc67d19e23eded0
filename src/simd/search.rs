//! The state of one puzzle's search: its results so far, and its pending branches. Both layouts use
//! it.

use fearless_simd::prelude::*;

use super::candidate_grid::CandidateGrid;
use super::failure_weights::FailureWeights;

/// The result of a search.
#[derive(Clone, Copy)]
pub struct SearchResult {
    /// The number of solutions found. It may slightly exceed the limit.
    pub solution_count: usize,
    /// The digits of the first solution. They are meaningful only if `solution_count` is not 0.
    pub first_solution: [u8; 81],
    /// The number of calls of `pop_branch` before the limit was reached. It measures work
    /// deterministically, unlike elapsed time.
    pub backtrack_count: u64,
}

/// The state of one puzzle's search.
///
/// The 64-byte alignment also aligns the stack frame of the function that owns it, so that no
/// spilled vector crosses a cache line. Without it a search can take 1.5 times as long.
#[repr(align(64))]
pub struct SearchState<S: Simd> {
    pub result: SearchResult,
    pub failure_weights: FailureWeights,
    /// The search ends when `solution_count` reaches this limit.
    limit: usize,
    /// The pending branch of each decision, with the most recent last.
    branch_stack: Vec<CandidateGrid<S>>,
    /// The capacity to reserve in `branch_stack` at the first branch.
    initial_capacity: usize,
}

impl<S: Simd> SearchState<S> {
    #[cfg_attr(optimised, inline(always))]
    pub fn new(limit: usize, initial_capacity: usize) -> Self {
        let result =
            SearchResult { solution_count: 0, first_solution: [0; 81], backtrack_count: 0 };
        Self {
            result,
            failure_weights: FailureWeights::default(),
            limit,
            branch_stack: Vec::new(),
            initial_capacity,
        }
    }

    /// Prepares for another puzzle, and keeps the allocation of `branch_stack`.
    #[cfg_attr(optimised, inline(always))]
    pub fn reset_state(&mut self) {
        self.result.solution_count = 0;
        self.result.backtrack_count = 0;
        self.failure_weights.reset_weights();
        self.branch_stack.clear();
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn add_solutions(&mut self, count: usize) {
        self.result.solution_count += count;
        self.failure_weights.reset_weights();
    }

    /// Pushes `grid` as a branch to search later.
    #[cfg_attr(optimised, inline(always))]
    pub fn push_branch(&mut self, grid: CandidateGrid<S>) {
        if self.branch_stack.is_empty() {
            self.branch_stack.reserve(self.initial_capacity);
        }
        self.branch_stack.push(grid);
    }

    /// Backtracks: returns the most recent pending branch, or `None` if there is none or `limit` is
    /// reached. The failure weights count every call as a dead end, even after a solution.
    #[cfg_attr(optimised, inline(always))]
    pub fn pop_branch(&mut self) -> Option<CandidateGrid<S>> {
        if self.result.solution_count >= self.limit {
            return None;
        }
        self.result.backtrack_count += 1;
        self.failure_weights.record_dead_end();
        self.branch_stack.pop()
    }
}
