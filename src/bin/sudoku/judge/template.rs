// LeetCode 37, Sudoku Solver. The standard algorithm is backtracking.
//
// The board is 9x9. Each cell is '1' to '9', or '.' if it is empty. Fill the empty cells in place,
// so that every row, column and 3x3 box contains each digit once. There is exactly one solution.
//
// As on LeetCode, the judge adds `struct Solution` and `main`. Test your solution with:
//
//     sudoku judge FILE

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        // Your code goes here.
    }
}
