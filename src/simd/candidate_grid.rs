//! One puzzle's candidates, with a box in each lane.
//!
//! There is one vector for each of the nine cells of a box. Lane `4 * band + stack` contains a box,
//! and the lanes that are drawn as dots stay zero:
//!
//! ```text
//!                 band 0      band 1      band 2
//! top left      [ 0 1 2 . ] [ 3 4 5 . ] [ 6 7 8 . ] [ . . . . ]     the boxes, in row-major order
//! top middle    [ 0 1 2 . ] [ 3 4 5 . ] [ 6 7 8 . ] [ . . . . ]
//!   ...
//! bottom right  [ 0 1 2 . ] [ 3 4 5 . ] [ 6 7 8 . ] [ . . . . ]
//! ```
//!
//! Each bracket is a **group** of four lanes, which contains one band. Rotating the three boxes
//! within each group aligns every box with the next one in its band. Rotating the three groups
//! aligns it with the next one in its stack.

use fearless_simd::{prelude::*, u8x32, u16x16, u64x4};

use super::propagation::{ALL_DIGITS, BoxCells, Triads, array_of_3};

/// A 16-bit value for each of the 81 cells.
pub type PerCell<S> = BoxCells<u16x16<S>>;

/// A mask of candidates for each of the 81 cells.
pub type CandidateGrid<S> = PerCell<S>;

/// One bit for each lane that contains a box.
pub const BOX_LANES: u64 = 0b0111_0111_0111;

/// Returns the mask of only `digit`, or of all digits if `digit` is 0 for an empty cell.
#[cfg_attr(optimised, inline(always))]
pub fn get_initial_candidates(digit: u8) -> u16 {
    if digit == 0 { ALL_DIGITS } else { (1_u32 << (digit - 1)) as u16 }
}

/// Returns the grid in which the cell at each row-major index has the mask `get_candidates(index)`.
#[cfg_attr(optimised, inline(always))]
pub fn gather_cells<S: Simd>(simd: S, get_candidates: impl Fn(usize) -> u16) -> CandidateGrid<S> {
    BoxCells(array_of_3!(|row| array_of_3!(|column| {
        let [top, middle, bottom] = array_of_3!(|band| {
            let [a, b, c] =
                array_of_3!(|stack| get_candidates(27 * band + 9 * row + 3 * stack + column));
            u64::from(a) | u64::from(b) << 16 | u64::from(c) << 32
        });
        u64x4::simd_from(simd, [top, middle, bottom, 0]).bitcast()
    })))
}

/// The inverse of `gather_cells`: calls `visit` with each row-major index and its mask.
#[cfg_attr(optimised, inline(always))]
pub fn scatter_cells<S: Simd>(grid: &CandidateGrid<S>, mut visit: impl FnMut(usize, u16)) {
    array_of_3!(|band| array_of_3!(|row| array_of_3!(|stack| array_of_3!(|column| {
        visit(27 * band + 9 * row + 3 * stack + column, grid.0[row][column][4 * band + stack])
    }))));
}

/// Returns 1 for each cell that has several candidates, and 0 for the others.
#[cfg_attr(optimised, inline(always))]
pub fn mark_empty_cells<S: Simd>(grid: CandidateGrid<S>) -> PerCell<S> {
    let BoxCells(extra_candidates) = clear_lowest_candidates(grid);
    BoxCells(array_of_3!(|i| array_of_3!(|j| extra_candidates[i][j].min(1))))
}

/// Returns each cell's candidates without the lowest.
#[cfg_attr(optimised, inline(always))]
pub fn clear_lowest_candidates<S: Simd>(BoxCells(cells): CandidateGrid<S>) -> CandidateGrid<S> {
    BoxCells(array_of_3!(|i| array_of_3!(|j| cells[i][j] & (cells[i][j] - 1))))
}

/// Returns, in each lane, the `triads` of the other two boxes in the same band.
#[cfg_attr(optimised, inline(always))]
pub fn get_band_neighbours<S: Simd>(Triads(triads): Triads<u16x16<S>>) -> [Triads<u16x16<S>>; 2] {
    // The source index of each byte, for two groups.
    let rotation = [2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15];
    let rotation = u8x32::block_splat(rotation.simd_into(triads[0].token()));
    let next = array_of_3!(|i| triads[i].swizzle_dyn_within_blocks(rotation));
    [Triads(next), Triads(array_of_3!(|i| next[i].swizzle_dyn_within_blocks(rotation)))]
}

/// Returns, in each lane, the `triads` of the other two boxes in the same stack.
#[cfg_attr(optimised, inline(always))]
pub fn get_stack_neighbours<S: Simd>(Triads(triads): Triads<u16x16<S>>) -> [Triads<u16x16<S>>; 2] {
    let [_, next, last] = array_of_3!(|rotation_count| Triads(array_of_3!(|i| {
        let groups: u64x4<S> = triads[i].bitcast();
        let [a, b, c] = array_of_3!(|band| groups[(band + rotation_count) % 3]);
        u64x4::simd_from(groups.token(), [a, b, c, groups[3]]).bitcast()
    })));
    [next, last]
}
