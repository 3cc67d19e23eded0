// LeetCode 37, Sudoku Solver: backtracking with a HashSet for each row, column and box.
//
// Place a valid digit, solve the rest of the board, and remove the digit if that fails. The first
// half of this file is that search, and you can stop reading there. The second half is the
// branching heuristic, which selects the nine placements that each call tries.
//
// With m empty cells, the worst case is O(9^m) time and O(m) space.

use std::collections::HashSet;

/// A digit in a cell: (row, column, digit).
type Placement = (usize, usize, char);

/// The digits in each unit: 9 rows, then 9 columns, then 9 boxes.
type UsedDigits = [HashSet<char>; 27];

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let is_9x9 = board.len() == 9 && board.iter().all(|row| row.len() == 9);
        assert!(is_9x9, "expected a 9x9 board, found {board:?}");
        for cell in board.iter().flatten() {
            assert!(matches!(cell, '1'..='9' | '.'), "expected 1 to 9 or '.', found {cell:?}");
        }

        let mut used_digits = UsedDigits::default();
        let mut domain_sizes = [9; CONSTRAINT_COUNT]; // For the branching heuristic.
        for row in 0..9 {
            for column in 0..9 {
                if board[row][column] != '.' {
                    let clue = (row, column, board[row][column]);
                    if !is_valid(&used_digits, clue) {
                        return; // Two clues clash, so there is no solution.
                    }
                    place_digit(board, &mut used_digits, clue);
                    domain_sizes = update_domain_sizes(domain_sizes, clue);
                }
            }
        }
        let mut failure_counts = [0; CONSTRAINT_COUNT];
        solve_board(board, &mut used_digits, domain_sizes, &mut failure_counts);
    }
}

/// Fills every empty cell by backtracking and returns true, or returns false with `board` and
/// `used_digits` unchanged. `domain_sizes` and `failure_counts` only serve the branching heuristic.
fn solve_board(
    board: &mut [Vec<char>],
    used_digits: &mut UsedDigits,
    domain_sizes: DomainSizes,
    failure_counts: &mut FailureCounts,
) -> bool {
    // A constraint is "this cell has a digit" or "this unit has this digit". Exactly one of its
    // nine placements is in the solution.
    let Some(constraint) = select_constraint(&domain_sizes, failure_counts) else {
        return true; // The board is full.
    };
    for placement in get_placements(constraint) {
        let (row, column, _) = placement;
        if board[row][column] == '.' && is_valid(used_digits, placement) {
            place_digit(board, used_digits, placement);
            let next_sizes = update_domain_sizes(domain_sizes, placement);
            if solve_board(board, used_digits, next_sizes, failure_counts) {
                return true;
            }
            remove_digit(board, used_digits, placement);
            failure_counts[constraint] += 1;
        }
    }
    false
}

/// Returns true if the cell's row, column and box do not contain `digit`.
fn is_valid(used_digits: &UsedDigits, (row, column, digit): Placement) -> bool {
    get_unit_indices(row, column).iter().all(|&unit| !used_digits[unit].contains(&digit))
}

/// Writes `digit` to the cell, and inserts it in the sets of the cell's three units.
fn place_digit(board: &mut [Vec<char>], used_digits: &mut UsedDigits, placement: Placement) {
    let (row, column, digit) = placement;
    board[row][column] = digit;
    for unit in get_unit_indices(row, column) {
        used_digits[unit].insert(digit);
    }
}

/// Undoes `place_digit`.
fn remove_digit(board: &mut [Vec<char>], used_digits: &mut UsedDigits, placement: Placement) {
    let (row, column, digit) = placement;
    board[row][column] = '.';
    for unit in get_unit_indices(row, column) {
        used_digits[unit].remove(&digit);
    }
}

/// Returns the indices in `UsedDigits` of the cell's row, column and box.
fn get_unit_indices(row: usize, column: usize) -> [usize; 3] {
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

// The branching heuristic. With it, the search above is Knuth's Algorithm X for exact cover.
//
// A solution satisfies 324 constraints, each by exactly one of nine placements:
//
//     Constraint                  Index                          Its nine placements
//     this cell has a digit       9 * row + column               each digit in that cell
//     this unit has this digit    81 + 9 * unit + digit_index    that digit in each of its cells
//
// For example, the placement (2, 7, '5') has digit_index 4 and satisfies these four constraints.
// All indices are 0-based:
//
//     the cell has a digit           9 * 2 + 7          =  25
//     row 2 (unit 2) has a '5'       81 + 9 * 2 + 4     = 103
//     column 7 (unit 16) has a '5'   81 + 9 * 16 + 4    = 229
//     box 2 (unit 20) has a '5'      81 + 9 * 20 + 4    = 265

const CELL_COUNT: usize = 81;
const CONSTRAINT_COUNT: usize = CELL_COUNT + 27 * 9;

/// For each constraint, the number of its placements that are still possible, or `SATISFIED`.
/// Each call of `solve_board` has its own copy, so there is nothing to undo.
type DomainSizes = [u8; CONSTRAINT_COUNT];

/// Greater than every domain size, so that a satisfied constraint is never the minimum.
const SATISFIED: u8 = u8::MAX;

/// For each constraint, the number of its placements that the search has undone. All calls share
/// one array, so the counts persist after backtracking.
type FailureCounts = [u32; CONSTRAINT_COUNT];

/// Returns the index of the constraint to branch on, or `None` if all are satisfied.
fn select_constraint(domain_sizes: &DomainSizes, failure_counts: &FailureCounts) -> Option<usize> {
    // Minimum remaining values (MRV): size 0 is a dead end, and size 1 is a forced placement.
    let min_size = domain_sizes.iter().copied().min().unwrap_or(SATISFIED);
    if min_size == SATISFIED {
        return None;
    }
    if min_size <= 1 {
        return domain_sizes.iter().position(|&size| size == min_size);
    }
    // dom/wdeg (domain size over weighted degree): a constraint that fails often is probably part
    // of a contradiction, so branch on it early. Every weight starts at 1.
    let get_score = |index: usize| domain_sizes[index] as f32 / (1 + failure_counts[index]) as f32;
    let unsatisfied = (0..CONSTRAINT_COUNT).filter(|&index| domain_sizes[index] != SATISFIED);
    unsatisfied.min_by(|&a, &b| get_score(a).total_cmp(&get_score(b)))
}

/// Forward checking: returns the domain sizes after `placement`, which eliminates all placements
/// of its four constraints, including itself.
fn update_domain_sizes(mut domain_sizes: DomainSizes, placement: Placement) -> DomainSizes {
    for constraint in get_constraints(placement) {
        for eliminated_placement in get_placements(constraint) {
            let affected_constraints = get_constraints(eliminated_placement);
            // A placement with a satisfied constraint has been subtracted already.
            if affected_constraints.iter().all(|&index| domain_sizes[index] != SATISFIED) {
                for index in affected_constraints {
                    domain_sizes[index] -= 1;
                }
            }
        }
        domain_sizes[constraint] = SATISFIED;
    }
    domain_sizes
}

/// Returns the indices of the four constraints that a placement satisfies.
fn get_constraints((row, column, digit): Placement) -> [usize; 4] {
    let digit_index = digit as usize - '1' as usize;
    let [in_row, in_column, in_box] =
        get_unit_indices(row, column).map(|unit| CELL_COUNT + 9 * unit + digit_index);
    [9 * row + column, in_row, in_column, in_box]
}

/// Returns the nine placements that satisfy `constraint`, valid or not. It inverts the index
/// formulas of `get_constraints`.
fn get_placements(constraint: usize) -> [Placement; 9] {
    if constraint < CELL_COUNT {
        let row = constraint / 9;
        let column = constraint % 9;
        return std::array::from_fn(|digit_index| (row, column, get_digit(digit_index)));
    }
    let unit = (constraint - CELL_COUNT) / 9;
    let digit = get_digit((constraint - CELL_COUNT) % 9);
    match unit {
        0..9 => std::array::from_fn(|column| (unit, column, digit)),
        9..18 => std::array::from_fn(|row| (row, unit - 9, digit)),
        _ => {
            let box_index = unit - 18;
            let top = box_index / 3 * 3;
            let left = box_index % 3 * 3;
            std::array::from_fn(|i| (top + i / 3, left + i % 3, digit))
        }
    }
}

/// Returns '1' for `digit_index` 0, up to '9' for 8.
fn get_digit(digit_index: usize) -> char {
    (b'1' + digit_index as u8) as char
}
