type Seen = [[[bool; 9]; 9]; 3];
impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut seen = [[[false; 9]; 9]; 3];
        for p in 0..81 {
            if let Some(digit) = board[p / 9][p % 9].to_digit(10) {
                let d = digit as usize - 1;
                mark(&mut seen, p, d, true);
            }
        }
        fill(board, &mut seen, 0);
    }
}
fn fill(board: &mut Vec<Vec<char>>, seen: &mut Seen, p: usize) -> bool {
    if p == 81 {
        return true;
    }
    let (r, c) = (p / 9, p % 9);
    if board[r][c] != '.' {
        return fill(board, seen, p + 1);
    }
    for d in 0..9 {
        if !seen[0][r][d] && !seen[1][c][d] && !seen[2][r / 3 * 3 + c / 3][d] {
            board[r][c] = (b'1' + d as u8) as char;
            mark(seen, p, d, true);
            if fill(board, seen, p + 1) {
                return true;
            }
            mark(seen, p, d, false);
            board[r][c] = '.';
        }
    }
    false
}
fn mark(seen: &mut Seen, p: usize, d: usize, value: bool) {
    seen[0][p / 9][d] = value;
    seen[1][p % 9][d] = value;
    seen[2][p / 27 * 3 + p % 9 / 3][d] = value;
}
