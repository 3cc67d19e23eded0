use std::collections::HashSet;
impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        while board.iter().any(|row| row.contains(&'.')) {
            for (r, c) in (0..81).map(|p| (p / 9, p % 9)) {
                let mut left: HashSet<char> = ('1'..='9').collect();
                for i in 0..9 {
                    left.remove(&board[r][i]);
                    left.remove(&board[i][c]);
                    left.remove(&board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]);
                }
                if board[r][c] == '.' && left.len() == 1 {
                    board[r][c] = left.into_iter().next().unwrap();
                }
            }
        }
    }
}
