// LeetCode 37, Sudoku Solver: backtracking with constraint propagation on bitboards.
//
// Keep one 81-bit mask (a bitboard) for each digit: the cells that can contain it. A few bitwise
// operations then find all naked and hidden singles at once. Place them until a fixpoint, and only
// then branch. The state is so small that each branch gets a copy, and there is nothing to undo.
//
// With m empty cells, the worst case is O(9^m) time and O(m) space. Hard boards take microseconds.

/// A set of cells. Bit `9 * row + column` represents a cell, so three octal digits are one row.
type CellSet = u128;

const ALL_CELLS: CellSet = (1 << 81) - 1;
const FIRST_ROW: CellSet = 0o777;
const FIRST_COLUMN: CellSet = 0o001_001_001_001_001_001_001_001_001;
const FIRST_BOX: CellSet = 0o007_007_007;
const BOX_CORNERS: CellSet = 0o000_000_111_000_000_111_000_000_111;

/// For each cell, the 20 other cells in its row, column and box.
const PEERS: [CellSet; 81] = {
    let mut peers = [0; 81];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let row_cells = FIRST_ROW << (9 * row);
        let column_cells = FIRST_COLUMN << column;
        let box_cells = FIRST_BOX << (row / 3 * 27 + column / 3 * 3);
        peers[cell] = (row_cells | column_cells | box_cells) & !(1 << cell);
        cell += 1;
    }
    peers
};

/// Once any cell's failure count exceeds this threshold, the search may branch on a cell with any
/// number of candidates. Otherwise it could derive the same contradiction again under every
/// unrelated branch. The exact value matters little: 40 and 100 are equally fast.
const FAILURE_THRESHOLD: u32 = 100;

#[derive(Clone, Copy)]
pub struct SearchState {
    pub empty_cells: CellSet,
    /// For each digit, the cells that contain it or still have it as a candidate.
    candidate_cells: [CellSet; 9],
    /// The value of `candidate_cells` at the last scan for hidden singles, to skip unchanged
    /// digits.
    last_scanned_cells: [CellSet; 9],
    /// The cells with no candidate, and all cells of the units that cannot contain some digit.
    /// Any such cell makes this state a dead end.
    pub conflict_cells: CellSet,
}

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let is_9x9 = board.len() == 9 && board.iter().all(|row| row.len() == 9);
        assert!(is_9x9, "expected a 9x9 board, found {board:?}");
        for cell in board.iter().flatten() {
            assert!(matches!(cell, '1'..='9' | '.'), "expected 1 to 9 or '.', found {cell:?}");
        }

        if let Some(solution) = find_solution(read_clues(board), &mut [0; 81]) {
            for (digit, cells) in ('1'..='9').zip(solution.candidate_cells) {
                for cell in iterate_set_bits(cells) {
                    board[cell / 9][cell % 9] = digit;
                }
            }
        }
    }
}

/// Returns the solved state, or `None` if `state` has no solution. `failure_counts` records the
/// number of conflicts that each cell was part of.
fn find_solution(mut state: SearchState, failure_counts: &mut [u32; 81]) -> Option<SearchState> {
    while fill_naked_singles(&mut state) || fill_hidden_singles(&mut state) {}
    if state.conflict_cells != 0 {
        for cell in iterate_set_bits(state.conflict_cells) {
            failure_counts[cell] += 1;
        }
        return None;
    }
    if state.empty_cells == 0 {
        return Some(state);
    }
    let cell = select_branch_cell(&state, failure_counts);
    for digit_index in 0..9 {
        if state.candidate_cells[digit_index] & (1 << cell) != 0 {
            let mut branch = state;
            place_digit(&mut branch, digit_index, 1 << cell);
            if let Some(solution) = find_solution(branch, failure_counts) {
                return Some(solution);
            }
        }
    }
    None
}

/// Fills each empty cell that has one candidate. Returns true if it filled any.
pub fn fill_naked_singles(state: &mut SearchState) -> bool {
    let occurrences = count_occurrences(state.candidate_cells);
    state.conflict_cells |= ALL_CELLS & !occurrences.once;
    let singles = state.empty_cells & !occurrences.twice;
    if state.conflict_cells != 0 || singles == 0 {
        return false;
    }
    for digit_index in 0..9 {
        place_digit(state, digit_index, state.candidate_cells[digit_index] & singles);
    }
    true
}

/// Fills each cell that is a digit's only candidate cell in a unit. Returns true if it filled any.
pub fn fill_hidden_singles(state: &mut SearchState) -> bool {
    let empty_before = state.empty_cells;
    for digit_index in 0..9 {
        let cells = state.candidate_cells[digit_index];
        if state.conflict_cells == 0 && cells != state.last_scanned_cells[digit_index] {
            state.last_scanned_cells[digit_index] = cells;
            let [units_with_none, units_with_at_most_one] = find_units_by_count(cells);
            state.conflict_cells |= units_with_none;
            place_digit(state, digit_index, units_with_at_most_one & cells & state.empty_cells);
        }
    }
    state.empty_cells != empty_before
}

/// Returns two sets: all cells of the units that contain none of `cells`, and all cells of the
/// units that contain at most one.
fn find_units_by_count(cells: CellSet) -> [CellSet; 2] {
    // Shift each of the nine cells of every unit onto the unit's first cell, and count them there.
    let rows = count_occurrences((0..9).map(|i| cells >> i));
    let columns = count_occurrences((0..9).map(|i| cells >> (9 * i)));
    let boxes = count_occurrences((0..9).map(|i| cells >> (i / 3 * 9 + i % 3)));

    let units_with_none = expand_to_units(!rows.once, !columns.once, !boxes.once);
    let units_with_at_most_one = expand_to_units(!rows.twice, !columns.twice, !boxes.twice);
    [units_with_none, units_with_at_most_one]
}

/// Returns all cells of the units whose first cell is in `rows`, `columns` or `boxes` respectively.
fn expand_to_units(rows: CellSet, columns: CellSet, boxes: CellSet) -> CellSet {
    // Multiplying by a unit's mask adds one shifted copy of that mask for each first cell.
    let rows = (rows & FIRST_COLUMN) * FIRST_ROW;
    let columns = (columns & FIRST_ROW) * FIRST_COLUMN;
    let boxes = (boxes & BOX_CORNERS) * FIRST_BOX;
    rows | columns | boxes
}

/// Returns the empty cell with the highest sum of empty peers (the degree heuristic) and failures.
/// Only cells with two candidates are eligible (minimum remaining values), unless there are none or
/// a failure count exceeds `FAILURE_THRESHOLD`.
fn select_branch_cell(state: &SearchState, failure_counts: &[u32; 81]) -> usize {
    let bivalue_cells = state.empty_cells & !count_occurrences(state.candidate_cells).thrice;
    let uses_mrv =
        bivalue_cells != 0 && failure_counts.iter().all(|&count| count <= FAILURE_THRESHOLD);
    let eligible_cells = if uses_mrv { bivalue_cells } else { state.empty_cells };
    iterate_set_bits(eligible_cells)
        .max_by_key(|&cell| (PEERS[cell] & state.empty_cells).count_ones() + failure_counts[cell])
        .expect("the caller has checked that `empty_cells` is not 0")
}

/// Returns the state with every clue placed. Clues that clash leave a cell with no candidate.
pub fn read_clues(board: &[Vec<char>]) -> SearchState {
    let mut state = SearchState {
        empty_cells: ALL_CELLS,
        candidate_cells: [ALL_CELLS; 9],
        last_scanned_cells: [ALL_CELLS; 9],
        conflict_cells: 0,
    };
    for (cell, &clue) in board.iter().flatten().enumerate() {
        if clue != '.' {
            place_digit(&mut state, clue as usize - '1' as usize, 1 << cell);
        }
    }
    state
}

/// Places the digit `digit_index + 1` in each of `cells`. A cell that does not have it as a
/// candidate is left with no candidate, which `fill_naked_singles` reports as a conflict.
fn place_digit(state: &mut SearchState, digit_index: usize, cells: CellSet) {
    for cell in iterate_set_bits(cells) {
        let remaining_cells = state.candidate_cells[digit_index] & !PEERS[cell];
        for digit_cells in &mut state.candidate_cells {
            *digit_cells &= !(1 << cell);
        }
        state.candidate_cells[digit_index] = remaining_cells;
    }
    state.empty_cells &= !cells;
}

/// The cells that occur in at least one, at least two and at least three of several sets.
struct OccurrenceMasks {
    once: CellSet,
    twice: CellSet,
    thrice: CellSet,
}

/// Counts, for all 81 cells in parallel, how many of `sets` contain each. Counts saturate at 3.
fn count_occurrences(sets: impl IntoIterator<Item = CellSet>) -> OccurrenceMasks {
    let mut masks = OccurrenceMasks { once: 0, twice: 0, thrice: 0 };
    for set in sets {
        masks.thrice |= masks.twice & set;
        masks.twice |= masks.once & set;
        masks.once |= set;
    }
    masks
}

/// Returns the index of each cell in `cells`, in ascending order.
fn iterate_set_bits(mut cells: CellSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if cells == 0 {
            return None;
        }
        let cell = cells.trailing_zeros() as usize;
        cells &= cells - 1; // Clears the lowest set bit.
        Some(cell)
    })
}
