use std::collections::HashSet;
impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut rows = vec![HashSet::new(); 9];
        let mut cols = vec![HashSet::new(); 9];
        let mut boxes = vec![HashSet::new(); 9];
        for r in 0..9 {
            for c in 0..9 {
                let ch = board[r][c];
                if ch != '.' {
                    rows[r].insert(ch);
                    cols[r].insert(ch);
                    boxes[r / 3 * 3 + c / 3].insert(ch);
                }
            }
        }
        Self::bt(board, 0, 0, &mut rows, &mut cols, &mut boxes);
    }
    fn bt(
        board: &mut Vec<Vec<char>>,
        r: usize,
        c: usize,
        rows: &mut Vec<HashSet<char>>,
        cols: &mut Vec<HashSet<char>>,
        boxes: &mut Vec<HashSet<char>>,
    ) -> bool {
        if r == 9 {
            return true;
        }
        if c == 9 {
            return Self::bt(board, r + 1, 0, rows, cols, boxes);
        }
        if board[r][c] != '.' {
            return Self::bt(board, r, c + 1, rows, cols, boxes);
        }
        let b = r / 3 * 3 + c / 3;
        for d in '1'..='9' {
            if rows[r].contains(&d) || cols[c].contains(&d) || boxes[b].contains(&d) {
                continue;
            }
            board[r][c] = d;
            rows[r].insert(d);
            cols[c].insert(d);
            boxes[b].insert(d);
            if Self::bt(board, r, c + 1, rows, cols, boxes) {
                return true;
            }
            board[r][c] = '.';
            rows[r].remove(&d);
            cols[c].remove(&d);
            boxes[b].remove(&d);
        }
        false
    }
}
