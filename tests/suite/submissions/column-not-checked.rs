impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let mut stack = vec![board.clone()];
        while let Some(b) = stack.pop() {
            let mut best: Option<(usize, usize, Vec<char>)> = None;
            for r in 0..9 {
                for c in 0..9 {
                    if b[r][c] != '.' {
                        continue;
                    }
                    let o = options(&b, r, c);
                    if best.as_ref().map_or(true, |x| o.len() < x.2.len()) {
                        best = Some((r, c, o));
                    }
                }
            }
            let Some((r, c, o)) = best else {
                *board = b;
                return;
            };
            for d in o {
                let mut n = b.clone();
                n[r][c] = d;
                stack.push(n);
            }
        }
    }
}
fn options(b: &Vec<Vec<char>>, r: usize, c: usize) -> Vec<char> {
    ('1'..='9')
        .filter(|&d| (0..9).all(|i| b[r][i] != d && b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != d))
        .collect()
}
