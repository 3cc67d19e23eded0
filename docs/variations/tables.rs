// The most common editorial answer: backtracking with three boolean lookup tables, and the cell
// index as a parameter of the recursion.

/// For each row, column and box, whether it contains each digit. Index 0 represents '1'.
#[derive(Default)]
struct UsedDigits {
    rows: [[bool; 9]; 9],
    columns: [[bool; 9]; 9],
    boxes: [[bool; 9]; 9],
}

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut used_digits = UsedDigits::default();
        for cell_index in 0..81 {
            let (row, column) = (cell_index / 9, cell_index % 9);
            if let Some(clue) = board[row][column].to_digit(10) {
                set_digit_used(&mut used_digits, row, column, clue as usize - 1, true);
            }
        }
        solve_board(board, &mut used_digits, 0);
    }
}

/// Fills the empty cells from `cell_index` on. Cells are indexed from 0 to 80 in row-major order.
fn solve_board(board: &mut [Vec<char>], used_digits: &mut UsedDigits, cell_index: usize) -> bool {
    if cell_index == 81 {
        return true;
    }
    let (row, column) = (cell_index / 9, cell_index % 9);
    if board[row][column] != '.' {
        return solve_board(board, used_digits, cell_index + 1);
    }
    for digit_index in 0..9 {
        if is_valid(used_digits, row, column, digit_index) {
            board[row][column] = (b'1' + digit_index as u8) as char;
            set_digit_used(used_digits, row, column, digit_index, true);
            if solve_board(board, used_digits, cell_index + 1) {
                return true;
            }
            set_digit_used(used_digits, row, column, digit_index, false);
            board[row][column] = '.';
        }
    }
    false
}

fn is_valid(used_digits: &UsedDigits, row: usize, column: usize, digit_index: usize) -> bool {
    !used_digits.rows[row][digit_index]
        && !used_digits.columns[column][digit_index]
        && !used_digits.boxes[get_box_index(row, column)][digit_index]
}

fn set_digit_used(
    used_digits: &mut UsedDigits,
    row: usize,
    column: usize,
    digit_index: usize,
    is_used: bool,
) {
    used_digits.rows[row][digit_index] = is_used;
    used_digits.columns[column][digit_index] = is_used;
    used_digits.boxes[get_box_index(row, column)][digit_index] = is_used;
}

fn get_box_index(row: usize, column: usize) -> usize {
    row / 3 * 3 + column / 3
}
