impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        Self::solve(board);
    }
    fn solve(board: &mut Vec<Vec<char>>) -> bool {
        for i in 0..9 {
            for j in 0..9 {
                if board[i][j] == '.' {
                    for n in 1..=9u32 {
                        let ch = char::from_digit(n, 10).unwrap();
                        if Self::ok(board, i, j, ch) {
                            board[i][j] = ch;
                            if Self::solve(board) {
                                return true;
                            }
                            board[i][j] = '.';
                        }
                    }
                    return false;
                }
            }
        }
        true
    }
    fn ok(board: &Vec<Vec<char>>, row: usize, col: usize, ch: char) -> bool {
        for k in 0..9 {
            if board[row][k] == ch {
                return false;
            }
            if board[k][col] == ch {
                return false;
            }
            if board[row / 3 + k / 3][col / 3 + k % 3] == ch {
                return false;
            }
        }
        true
    }
}
