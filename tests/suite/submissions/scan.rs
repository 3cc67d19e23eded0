impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        solve(board);
    }
}
fn solve(board: &mut Vec<Vec<char>>) -> bool {
    for r in 0..9 {
        for c in 0..9 {
            if board[r][c] == '.' {
                for d in '1'..='9' {
                    if fits(board, r, c, d) {
                        board[r][c] = d;
                        if solve(board) {
                            return true;
                        }
                        board[r][c] = '.';
                    }
                }
                return false;
            }
        }
    }
    true
}
fn fits(board: &[Vec<char>], r: usize, c: usize, d: char) -> bool {
    (0..9).all(|i| board[r][i] != d && board[i][c] != d)
        && (0..9).all(|i| board[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != d) // The box.
}
