struct S {
    row: [[bool; 9]; 9],
    col: [[bool; 9]; 9],
    bx: [[bool; 9]; 9],
    empt: Vec<(usize, usize)>,
}
impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut s =
            S { row: [[false; 9]; 9], col: [[false; 9]; 9], bx: [[false; 9]; 9], empt: vec![] };
        for i in 0..9 {
            for j in 0..9 {
                match board[i][j].to_digit(10) {
                    None => s.empt.push((i, j)),
                    Some(n) => {
                        let d = n as usize - 1;
                        s.row[i][d] = true;
                        s.col[j][d] = true;
                        s.bx[i / 3 * 3 + j / 3][d] = true;
                    }
                }
            }
        }
        dfs(board, &mut s, 0);
    }
}
fn dfs(board: &mut Vec<Vec<char>>, s: &mut S, pos: usize) -> bool {
    if pos == s.empt.len() {
        return true;
    }
    let (i, j) = s.empt[pos];
    let b = i / 3 * 3 + j / 3;
    for d in 0..9 {
        if !s.row[i][d] && !s.col[j][d] && !s.bx[b][d] {
            s.row[i][d] = true;
            s.col[j][d] = true;
            s.bx[b][d] = true;
            if dfs(board, s, pos + 1) {
                return true;
            }
            s.row[i][d] = false;
            s.col[j][d] = false;
            s.bx[b][d] = false;
        }
    }
    false
}
