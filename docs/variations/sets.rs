// Backtracking in row-major order, with a HashSet for each row, column and box.

use std::collections::HashSet;

/// The digits in each unit: 9 rows, then 9 columns, then 9 boxes.
type UsedDigits = [HashSet<char>; 27];

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut used_digits = UsedDigits::default();
        for (row, cells) in board.iter().enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                if cell != '.' {
                    insert_digit(&mut used_digits, row, column, cell);
                }
            }
        }
        solve_board(board, &mut used_digits);
    }
}

/// Fills every empty cell and returns true, or returns false with both arguments unchanged.
fn solve_board(board: &mut [Vec<char>], used_digits: &mut UsedDigits) -> bool {
    let Some((row, column)) = find_empty_cell(board) else {
        return true;
    };
    for digit in '1'..='9' {
        if is_valid(used_digits, row, column, digit) {
            board[row][column] = digit;
            insert_digit(used_digits, row, column, digit);
            if solve_board(board, used_digits) {
                return true;
            }
            remove_digit(used_digits, row, column, digit);
            board[row][column] = '.';
        }
    }
    false
}

/// Returns true if the cell's row, column and box do not contain `digit`.
fn is_valid(used_digits: &UsedDigits, row: usize, column: usize, digit: char) -> bool {
    get_unit_indices(row, column).iter().all(|&unit| !used_digits[unit].contains(&digit))
}

fn insert_digit(used_digits: &mut UsedDigits, row: usize, column: usize, digit: char) {
    for unit in get_unit_indices(row, column) {
        used_digits[unit].insert(digit);
    }
}

fn remove_digit(used_digits: &mut UsedDigits, row: usize, column: usize, digit: char) {
    for unit in get_unit_indices(row, column) {
        used_digits[unit].remove(&digit);
    }
}

/// Returns the indices in `UsedDigits` of the cell's row, column and box.
fn get_unit_indices(row: usize, column: usize) -> [usize; 3] {
    [row, 9 + column, 18 + row / 3 * 3 + column / 3]
}

fn find_empty_cell(board: &[Vec<char>]) -> Option<(usize, usize)> {
    let mut cells = (0..81).map(|cell| (cell / 9, cell % 9));
    cells.find(|&(row, column)| board[row][column] == '.')
}
