//! The engine: backtracking with constraint propagation on SIMD vectors of 16-bit candidate masks.
//!
//! A **lane** is one element of a vector. `propagation` processes one box in every lane, in
//! branch-free code. There are two data layouts: `single_puzzle` spreads one puzzle over the lanes,
//! and `batch` gives each lane a puzzle of its own. Both propagate to a fixpoint, and then call
//! `fixpoint` for the next action. So both visit the same search tree, and find the same first
//! solution.
//!
//! Read `propagation` first, which defines band, stack and triad. Then read `candidate_grid`,
//! `search`, `single_puzzle`, `fixpoint`, `branching` and `failure_weights`, and `batch` last.
//!
//! The code is written once, and compiled for each instruction set inside `dispatch!`. That affects
//! only inlined code, so the functions that use vectors are `inline(always)`. The attribute applies
//! only where `build.rs` sets `optimised`: a debug build would give each inlined call its own stack
//! slots, and overflow the stack.

mod batch;
mod branching;
mod candidate_grid;
mod failure_weights;
mod fixpoint;
pub mod propagation;
mod search;
mod single_puzzle;

use fearless_simd::{Level, dispatch};

pub use self::search::SearchResult;

use self::candidate_grid::get_initial_candidates;
use self::search::SearchState;
use crate::cell::Cell;
use crate::grid::Grid;

/// Few searches are deeper than this, and growing the branch stack incrementally would cost a tenth
/// of their time.
const INITIAL_STACK_CAPACITY: usize = 32;

/// Searches until it has found `limit` solutions, or all of them. `limit` must be at least 1. A
/// puzzle with clashing clues has 0 solutions.
pub fn search_puzzle(level: Level, puzzle: &Grid, limit: usize) -> SearchResult {
    search_from_candidates(level, limit, |index| get_initial_candidates(puzzle.digits()[index]))
}

/// Returns true if `puzzle` has a solution in which the cell `clue` contains a different digit.
pub fn has_solution_with_other_digit(level: Level, puzzle: &Grid, clue: Cell) -> bool {
    let mut candidates = puzzle.digits().map(get_initial_candidates);
    candidates[clue.to_index()] ^= propagation::ALL_DIGITS;
    search_from_candidates(level, 1, |index| candidates[index]).solution_count > 0
}

/// Like `search_puzzle`, for each of `puzzles`. Calls `on_result` with each index and its result,
/// in any order.
pub fn search_batch(
    level: Level,
    puzzles: &[Grid],
    limit: usize,
    mut on_result: impl FnMut(usize, &SearchResult),
) {
    if puzzles.len() >= batch::MIN_BATCH_SIZE {
        return dispatch!(level, simd => batch::search_puzzles(simd, puzzles, limit, on_result));
    }
    for (index, puzzle) in puzzles.iter().enumerate() {
        on_result(index, &search_puzzle(level, puzzle, limit));
    }
}

/// Searches the grid in which the cell at each index has the mask `get_candidates(index)`.
fn search_from_candidates(
    level: Level,
    limit: usize,
    get_candidates: impl Fn(usize) -> u16,
) -> SearchResult {
    dispatch!(level, simd => {
        let mut search = SearchState::new(limit, INITIAL_STACK_CAPACITY);
        // Eliminating each clue from the rest of its box is the only useful part of the first
        // round.
        let grid = candidate_grid::gather_cells(simd, get_candidates).eliminate_naked_singles();
        single_puzzle::search_grid(grid, &mut search);
        search.result
    })
}
