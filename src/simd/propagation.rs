//! The propagation kernel: the rules that eliminate candidates from one box.
//!
//! A **band** is a horizontal line of three boxes, and a **stack** a vertical one. A **triad** is
//! the three cells where a row or a column intersects a box, and its candidates are the union of
//! theirs. So a box is three row triads, and also three column triads:
//!
//! ```text
//!  a b c  -> a|b|c          a b c
//!  d e f  -> d|e|f          d e f
//!  g h i  -> g|h|i          g h i
//!                           | | '-> c|f|i
//!                           | '---> b|e|h
//!                           '-----> a|d|g
//! ```
//!
//! Each rule is described for rows and bands, and applies unchanged to columns and stacks.
//! Reasoning on triads is Tom Dillon's idea (tdoku), and reasoning per band comes from JCZSolve.

use fearless_simd::prelude::*;

/// The mask of all nine digits. Bit 0 represents the digit 1.
pub const ALL_DIGITS: u16 = 0b1_1111_1111;

/// A vector of any width, with one set of digits in each lane.
pub trait DigitVector: SimdInt<Self::Level, Element = u16> {
    type Level: Simd;
}

impl<S: Simd, V: ExtractToken<S = S> + SimdInt<S, Element = u16>> DigitVector for V {
    type Level = S;
}

/// Builds an array from an expression for the indices 0, 1 and 2. Unlike `array::from_fn`, it is
/// always inlined.
macro_rules! array_of_3 {
    (|$index:ident| $item:expr) => {
        [
            array_of_3!($index = 0, $item),
            array_of_3!($index = 1, $item),
            array_of_3!($index = 2, $item),
        ]
    };
    ($index:ident = $value:literal, $item:expr) => {{
        let $index: usize = $value;
        $item
    }};
}
pub(super) use array_of_3;

/// One value for each of the nine cells of a box, row by row. It is usually a candidate mask.
#[derive(Clone, Copy)]
pub struct BoxCells<V>(pub [[V; 3]; 3]);

/// A set of digits for each of the three parallel triads of a box.
#[derive(Clone, Copy)]
pub struct Triads<V>(pub [V; 3]);

impl<V: DigitVector> BoxCells<V> {
    /// Returns the row triads and the column triads.
    #[cfg_attr(optimised, inline(always))]
    pub fn get_triads(self) -> [Triads<V>; 2] {
        let cells = self.0;
        let rows = array_of_3!(|row| cells[row][0] | cells[row][1] | cells[row][2]);
        let columns = array_of_3!(|column| cells[0][column] | cells[1][column] | cells[2][column]);
        [Triads(rows), Triads(columns)]
    }

    /// Applies every rule once. `band` and `stack` are the triads of the other two boxes in each
    /// direction.
    #[cfg_attr(optimised, inline(always))]
    pub fn propagate_constraints(self, band: [Triads<V>; 2], stack: [Triads<V>; 2]) -> Self {
        let box_cells =
            self.intersect_with(find_supported_digits(band), find_supported_digits(stack));
        let [rows, columns] = box_cells.get_triads();
        box_cells
            .eliminate_naked_singles()
            .place_hidden_singles(rows.get_confined_digits(), columns.get_confined_digits())
    }

    /// Eliminates each naked single from the rest of its box.
    #[cfg_attr(optimised, inline(always))]
    pub fn eliminate_naked_singles(self) -> Self {
        let singles = array_of_3!(|i| array_of_3!(
            |j| self.0[i][j] & get_lanes_with_at_most(1, self.0[i][j])
        ));
        let [rows, columns] = Self(singles).get_triads();
        self.intersect_with(
            rows.get_digits_absent_elsewhere(),
            columns.get_digits_absent_elsewhere(),
        )
    }

    /// Returns the sum of the nine values. Masks only lose bits, so an equal sum means no change.
    #[cfg_attr(optimised, inline(always))]
    pub fn sum_masks(self) -> V {
        let [a, b, c] = array_of_3!(|row| self.0[row][0] + self.0[row][1] + self.0[row][2]);
        a + b + c
    }

    /// Returns zero in each lane where a cell has no candidate, or a digit has no candidate cell.
    #[cfg_attr(optimised, inline(always))]
    pub fn get_consistency_mask(self) -> V {
        let [a, b, c] = array_of_3!(|row| self.0[row][0].min(self.0[row][1]).min(self.0[row][2]));
        let [top, middle, bottom] = self.get_triads()[0].0;
        // Adding 1 carries into bit 9 only if all nine digits are present.
        a.min(b).min(c).min(((top | middle | bottom) + 1) & (ALL_DIGITS + 1))
    }

    /// Keeps in each cell only the candidates that are in both its row triad and its column triad.
    #[cfg_attr(optimised, inline(always))]
    fn intersect_with(self, rows: Triads<V>, columns: Triads<V>) -> Self {
        Self(array_of_3!(|row| array_of_3!(|column| self.0[row][column]
            & rows.0[row]
            & columns.0[column])))
    }

    /// Places each digit that is confined to one row triad and one column triad at their
    /// intersection.
    #[cfg_attr(optimised, inline(always))]
    fn place_hidden_singles(self, rows: Triads<V>, columns: Triads<V>) -> Self {
        Self(array_of_3!(|row| array_of_3!(|column| {
            let hidden = rows.0[row] & columns.0[column];
            hidden.simd_eq(0).select(self.0[row][column], hidden)
        })))
    }
}

/// Returns the digits that each row triad of a box can contain, given the other two boxes of its
/// band. A digit occupies one triad in each row and in each box. So it needs support in the other
/// two rows of `left` and `right`, along one diagonal or the other:
///
/// ```text
///  here |     |
///       |  a  |  b        here = (a & d) | (b & c)
///       |  c  |  d
/// ```
#[cfg_attr(optimised, inline(always))]
fn find_supported_digits<V: DigitVector>([left, right]: [Triads<V>; 2]) -> Triads<V> {
    Triads(array_of_3!(|row| {
        let (upper, lower) = ((row + 1) % 3, (row + 2) % 3);
        (left.0[upper] & right.0[lower]) | (right.0[upper] & left.0[lower])
    }))
}

impl<V: DigitVector> Triads<V> {
    /// Returns the candidates that each triad must lose because it has only three cells.
    #[cfg_attr(optimised, inline(always))]
    pub fn find_excess_candidates(self) -> Self {
        // Three cells with only three candidates (a naked triple) exclude them from the rest of the
        // box.
        let allowed_by_naked_triples =
            Self(array_of_3!(|i| self.0[i] & get_lanes_with_at_most(3, self.0[i])))
                .get_digits_absent_elsewhere();
        Self(array_of_3!(|triad| {
            let candidates = self.0[triad];
            let confined = self.get_confined_digits().0[triad];
            // Three confined digits (a hidden triple) exclude every other. With four confined
            // digits, or fewer than three candidates, the triad loses all candidates, which is a
            // conflict.
            let allowed = (confined | get_lanes_with_at_most(2, confined))
                & get_lanes_with_at_most(3, confined)
                & !get_lanes_with_at_most(2, candidates);
            candidates & !(allowed & allowed_by_naked_triples.0[triad])
        }))
    }

    /// Returns the digits that each triad has and its two parallel triads lack.
    #[cfg_attr(optimised, inline(always))]
    fn get_confined_digits(self) -> Self {
        Self(array_of_3!(|triad| self.0[triad] & self.get_digits_absent_elsewhere().0[triad]))
    }

    /// Returns, for each triad, the digits that the other two lack.
    #[cfg_attr(optimised, inline(always))]
    fn get_digits_absent_elsewhere(self) -> Self {
        let [first, second, third] = self.0;
        Self([!(second | third), !(first | third), !(first | second)])
    }
}

/// Returns all ones in the lanes where `digits` has at most `count` bits set, and zero in the
/// others.
#[cfg_attr(optimised, inline(always))]
pub fn get_lanes_with_at_most<V: DigitVector>(count: usize, mut digits: V) -> V {
    for _ in 0..count {
        digits &= digits - 1; // Clears the lowest set bit.
    }
    digits.simd_eq(0).select(V::splat(digits.token(), !0), V::splat(digits.token(), 0))
}
