// LeetCode 37, Sudoku Solver: plain backtracking, as tutorials teach it.
//
// Select the first empty cell and try 1 to 9 in it. If a digit is valid in the cell's row, column
// and box, place it and solve the rest recursively. If that fails, remove it and try the next.
//
// With m empty cells, the worst case is O(9^m) time and O(m) space. Hard boards can take seconds.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        if validate_board(board) {
            solve_board(board);
        }
    }
}

/// Fills every empty cell and returns true, or returns false with `board` unchanged.
fn solve_board(board: &mut [Vec<char>]) -> bool {
    let Some((row, column)) = find_empty_cell(board) else {
        return true; // The board is full.
    };
    for digit in '1'..='9' {
        if is_valid(board, row, column, digit) {
            board[row][column] = digit;
            if solve_board(board) {
                return true;
            }
            board[row][column] = '.';
        }
    }
    false
}

/// Returns the first empty cell in row-major order, or `None` if the board is full.
fn find_empty_cell(board: &[Vec<char>]) -> Option<(usize, usize)> {
    for (row, cells) in board.iter().enumerate() {
        if let Some(column) = cells.iter().position(|&cell| cell == '.') {
            return Some((row, column));
        }
    }
    None
}

/// Returns true if the row, the column and the box of this empty cell do not contain `digit`.
fn is_valid(board: &[Vec<char>], row: usize, column: usize, digit: char) -> bool {
    let top = row / 3 * 3;
    let left = column / 3 * 3;
    for i in 0..9 {
        let in_row = board[row][i];
        let in_column = board[i][column];
        let in_box = board[top + i / 3][left + i % 3];
        if in_row == digit || in_column == digit || in_box == digit {
            return false;
        }
    }
    true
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

    // Copy the clues to an empty board one by one. Each must be a valid placement there.
    let mut copy = vec![vec!['.'; 9]; 9];
    for (row, cells) in board.iter().enumerate() {
        for (column, &clue) in cells.iter().enumerate() {
            if clue != '.' && !is_valid(&copy, row, column, clue) {
                return false;
            }
            copy[row][column] = clue;
        }
    }
    true
}
