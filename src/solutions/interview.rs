// LeetCode 37, Sudoku Solver: backtracking with bitmasks and minimum remaining values (MRV).
//
// Keep a nine-bit mask of the used digits for each row, column and box. Always branch on the empty
// cell with the fewest candidates (MRV). A cell with none is selected first, so the search detects
// a dead end right after the placement that causes it (forward checking).
//
// With m empty cells, the worst case is O(9^m) time and O(m) space. Hard boards take milliseconds.

/// The masks of the 9 rows, then the 9 columns, then the 9 boxes. Bit 0 represents '1'.
type UsedDigits = [u16; 27];

const ALL_DIGITS: u16 = 0b1_1111_1111;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        if validate_board(board) {
            let mut used_digits = read_clues(board);
            solve_board(board, &mut used_digits);
        }
    }
}

/// Fills every empty cell and returns true, or returns false with both arguments unchanged.
fn solve_board(board: &mut [Vec<char>], used_digits: &mut UsedDigits) -> bool {
    let Some((row, column)) = select_mrv_cell(board, used_digits) else {
        return true; // The board is full.
    };
    for digit in '1'..='9' {
        if get_candidates(used_digits, row, column) & get_digit_mask(digit) != 0 {
            board[row][column] = digit;
            toggle_digit(used_digits, row, column, digit);
            if solve_board(board, used_digits) {
                return true;
            }
            toggle_digit(used_digits, row, column, digit);
            board[row][column] = '.';
        }
    }
    false
}

/// Returns the empty cell with the fewest candidates, or `None` if the board is full.
fn select_mrv_cell(board: &[Vec<char>], used_digits: &UsedDigits) -> Option<(usize, usize)> {
    let mut best_cell = None;
    let mut min_count = u32::MAX;
    for (row, cells) in board.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            if cell == '.' {
                let candidate_count = get_candidates(used_digits, row, column).count_ones();
                if candidate_count < min_count {
                    best_cell = Some((row, column));
                    min_count = candidate_count;
                }
            }
        }
    }
    best_cell
}

/// Returns the masks of the digits that are on `board`. No two of them may clash.
fn read_clues(board: &[Vec<char>]) -> UsedDigits {
    let mut used_digits = [0; 27];
    for (row, cells) in board.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            if cell != '.' {
                toggle_digit(&mut used_digits, row, column, cell);
            }
        }
    }
    used_digits
}

/// Returns the mask of the digits that the cell's row, column and box do not contain.
fn get_candidates(used_digits: &UsedDigits, row: usize, column: usize) -> u16 {
    let [row_unit, column_unit, box_unit] = get_unit_indices(row, column);
    ALL_DIGITS & !(used_digits[row_unit] | used_digits[column_unit] | used_digits[box_unit])
}

/// Flips the bit of `digit` in the cell's three units: one call adds it, and a second removes it.
fn toggle_digit(used_digits: &mut UsedDigits, row: usize, column: usize, digit: char) {
    for unit in get_unit_indices(row, column) {
        used_digits[unit] ^= get_digit_mask(digit);
    }
}

/// Returns the indices in `UsedDigits` of the cell's row, column and box.
fn get_unit_indices(row: usize, column: usize) -> [usize; 3] {
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

/// Returns the mask in which only the bit of `digit` is set.
fn get_digit_mask(digit: char) -> u16 {
    1 << (digit as u8 - b'1')
}

// LeetCode guarantees a valid board. In an interview you can omit the input validation below, and
// the `if` in `solve_sudoku`.

/// Returns false if two clues clash. Panics unless `board` is 9x9 and contains only digits and '.'.
fn validate_board(board: &[Vec<char>]) -> bool {
    let is_9x9 = board.len() == 9 && board.iter().all(|row| row.len() == 9);
    assert!(is_9x9, "expected a 9x9 board, found {board:?}");
    for cell in board.iter().flatten() {
        assert!(matches!(cell, '1'..='9' | '.'), "expected 1 to 9 or '.', found {cell:?}");
    }
    is_valid_sudoku(board)
}

/// Returns true if no two clues clash. This function solves LeetCode 36.
fn is_valid_sudoku(board: &[Vec<char>]) -> bool {
    let mut used_digits = [0; 27];
    for (row, cells) in board.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            if cell != '.' {
                if get_candidates(&used_digits, row, column) & get_digit_mask(cell) == 0 {
                    return false;
                }
                toggle_digit(&mut used_digits, row, column, cell);
            }
        }
    }
    true
}
