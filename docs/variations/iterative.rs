// A follow-up question: backtracking with an explicit stack, with the helpers of textbook.rs.

/// Fills every empty cell and returns true, or returns false with `board` unchanged.
fn solve_board_iteratively(board: &mut [Vec<char>]) -> bool {
    // The placements that are on the board, with the most recent last.
    let mut stack: Vec<(usize, usize, char)> = Vec::new();
    let mut next_digit = '1';
    while let Some((row, column)) = find_empty_cell(board) {
        let candidate = (next_digit..='9').find(|&digit| is_valid(board, row, column, digit));
        if let Some(digit) = candidate {
            board[row][column] = digit;
            stack.push((row, column, digit));
            next_digit = '1';
        } else if let Some((row, column, digit)) = stack.pop() {
            // Backtrack: that cell is the first empty one again, and resumes at its next digit.
            board[row][column] = '.';
            next_digit = (digit as u8 + 1) as char;
        } else {
            return false;
        }
    }
    true
}
