// A follow-up question: count the solutions by exhaustive backtracking, with the helpers of
// interview.rs.

/// Returns the number of solutions, up to `limit`, with `board` and `used_digits` unchanged.
fn count_solutions(board: &mut [Vec<char>], used_digits: &mut UsedDigits, limit: usize) -> usize {
    let Some((row, column)) = select_mrv_cell(board, used_digits) else {
        return limit.min(1);
    };
    let candidates = get_candidates(used_digits, row, column);
    let mut solution_count = 0;
    for digit in '1'..='9' {
        if solution_count < limit && candidates & get_digit_mask(digit) != 0 {
            board[row][column] = digit;
            toggle_digit(used_digits, row, column, digit);
            solution_count += count_solutions(board, used_digits, limit - solution_count);
            toggle_digit(used_digits, row, column, digit);
            board[row][column] = '.';
        }
    }
    solution_count
}
