// A common first attempt: backtracking that places a digit, and then checks for duplicates as in
// LeetCode 36. It is correct, but builds up to three sets for every digit that it tries.

use std::collections::HashSet;

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve_board(board);
    }
}

/// Fills every empty cell and returns true, or returns false with `board` unchanged.
fn solve_board(board: &mut [Vec<char>]) -> bool {
    let mut cells = (0..81).map(|cell| (cell / 9, cell % 9));
    let Some((row, column)) = cells.find(|&(row, column)| board[row][column] == '.') else {
        return true;
    };
    for digit in '1'..='9' {
        board[row][column] = digit;
        if is_valid(board, row, column) && solve_board(board) {
            return true;
        }
    }
    board[row][column] = '.';
    false
}

/// Returns true if the row, the column and the box of this cell contain no duplicate digit.
fn is_valid(board: &[Vec<char>], row: usize, column: usize) -> bool {
    let top = row / 3 * 3;
    let left = column / 3 * 3;
    has_no_duplicates((0..9).map(|i| board[row][i]))
        && has_no_duplicates((0..9).map(|i| board[i][column]))
        && has_no_duplicates((0..9).map(|i| board[top + i / 3][left + i % 3]))
}

fn has_no_duplicates(unit: impl Iterator<Item = char>) -> bool {
    let mut seen = HashSet::new();
    // `insert` returns false for a digit that the set already contains.
    unit.filter(|&cell| cell != '.').all(|digit| seen.insert(digit))
}
