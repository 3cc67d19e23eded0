impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        let (mut rows, mut cols, mut bxs) = ([0u16; 9], [0u16; 9], [0u16; 9]);
        let mut todo = Vec::new();
        for r in 0..9 {
            for c in 0..9 {
                if board[r][c] == '.' {
                    todo.push((r, c));
                    continue;
                }
                let m = 1 << (board[r][c] as u8 - b'1');
                rows[r] |= m;
                cols[c] |= m;
                bxs[r / 3 * 3 + c / 3] |= m;
            }
        }
        rec(board, &mut todo, &mut rows, &mut cols, &mut bxs);
    }
}
fn rec(
    board: &mut Vec<Vec<char>>,
    todo: &mut Vec<(usize, usize)>,
    rows: &mut [u16; 9],
    cols: &mut [u16; 9],
    bxs: &mut [u16; 9],
) -> bool {
    if todo.is_empty() {
        return true;
    }
    let (mut bi, mut bn, mut bm) = (0, 10, 0u16);
    for (i, &(r, c)) in todo.iter().enumerate() {
        let m = !(rows[r] | cols[c] | bxs[r / 3 * 3 + c / 3]) & 0x1FF;
        if m.count_ones() < bn {
            bi = i;
            bn = m.count_ones();
            bm = m;
        }
    }
    let (r, c) = todo.swap_remove(bi);
    let b = r / 3 * 3 + c / 3;
    while bm != 0 {
        let low = bm & bm.wrapping_neg();
        bm &= bm - 1;
        rows[r] |= low;
        cols[c] |= low;
        bxs[b] |= low;
        board[r][c] = (b'1' + low.trailing_zeros() as u8) as char;
        if rec(board, todo, rows, cols, bxs) {
            return true;
        }
        rows[r] &= !low;
        cols[c] &= !low;
        bxs[b] &= !low;
    }
    board[r][c] = '.';
    false
}
