//! Selects the sets of nine among a block's rows, or among a grid's columns.
//!
//! A **strip** is a row or a column. An alignment spaces its sets evenly, and may skip only spacers
//! and numbering. With `N` for numbering, `S` for a spacer and `C` for cells:
//!
//! ```text
//! N C C C C C C C C S S S C C C C C C C C
//!   '---- a set ----'   '---- a set ----'     one leading strip, and one between the sets
//! ```
//!
//! So a spacer inside a set is an empty row, or an empty column.

use std::array;

use super::cell_symbol::{CellSymbol, are_all_dashes};

/// The maximum numbers of strips that an alignment skips before the first set, and between two
/// sets.
const MAX_LEADING_STRIPS: usize = 7;
const MAX_STRIPS_BETWEEN_SETS: usize = 3;

/// The classification of a strip by its content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StripRole {
    /// It certainly belongs to a grid.
    Cells,
    /// It has only dashes, spaces, empty fields and labels.
    Spacer,
    /// It counts from 0 to 8, or from 1 to 9.
    Numbering,
}

impl StripRole {
    pub fn from_strip(strip: impl Iterator<Item = CellSymbol> + Clone) -> Self {
        let explicit_symbols = strip.clone().filter(|symbol| symbol.is_explicit());
        // Counting the clues first avoids the comparisons below for nearly every strip.
        let clue_count = strip.filter(|symbol| symbol.to_digit() != 0).count();
        let digits = explicit_symbols.clone().map(CellSymbol::to_digit);
        match clue_count {
            0 if are_all_dashes(explicit_symbols.clone()) => Self::Spacer,
            8 if digits.clone().eq(0..=8) => Self::Numbering,
            9 if digits.eq(1..=9) => Self::Numbering,
            _ => Self::Cells,
        }
    }
}

/// The indices of nine strips.
pub type StripIndices = [usize; 9];

pub enum AlignmentError {
    NoAlignment,
    /// Two alignments have the same cost.
    Ambiguous,
}

/// One even spacing of one or more sets.
#[derive(Clone, Copy)]
pub struct Alignment {
    set_count: usize,
    // The numbers of strips that it skips before the first set, between sets, and between bands.
    leading_strip_count: usize,
    set_gap: usize,
    /// These follow the third and the sixth strip of a set.
    band_gap: usize,
}

/// Returns the alignment of `roles` that includes every `Cells` strip and has the fewest sets. Ties
/// go to the one that includes the fewest `Numbering` strips.
pub fn find_alignment(roles: &[StripRole]) -> Result<Alignment, AlignmentError> {
    if roles.len() == 9 {
        return Ok(Alignment { set_count: 1, leading_strip_count: 0, set_gap: 0, band_gap: 0 });
    }
    let cell_strip_count = roles.iter().filter(|&&role| role == StripRole::Cells).count();
    let mut valid_alignments = enumerate_alignments(roles);
    valid_alignments
        .retain(|alignment| alignment.count_included(StripRole::Cells, roles) == cell_strip_count);

    let get_cost = |alignment: &&Alignment| {
        (alignment.set_count, alignment.count_included(StripRole::Numbering, roles))
    };
    let best = valid_alignments.iter().min_by_key(get_cost).ok_or(AlignmentError::NoAlignment)?;
    let is_tied = |other: &Alignment| {
        !other.iterate_sets().eq(best.iterate_sets()) && get_cost(&other) == get_cost(&best)
    };
    if valid_alignments.iter().any(is_tied) { Err(AlignmentError::Ambiguous) } else { Ok(*best) }
}

/// Returns every spacing in which at least one set fits, each with the maximum number of sets.
fn enumerate_alignments(roles: &[StripRole]) -> Vec<Alignment> {
    let skippable_count = roles.iter().take_while(|&&role| role != StripRole::Cells).count();
    // A single set has nothing between it and the next.
    let max_set_gap = if roles.len() < 18 { 0 } else { MAX_STRIPS_BETWEEN_SETS };
    let mut alignments = Vec::new();
    for leading_strip_count in 0..=skippable_count.min(MAX_LEADING_STRIPS) {
        for set_gap in 0..=max_set_gap {
            for band_gap in 0..=1 {
                let mut alignment =
                    Alignment { set_count: 0, leading_strip_count, set_gap, band_gap };
                while alignment.get_set(alignment.set_count)[8] < roles.len() {
                    alignment.set_count += 1;
                }
                if alignment.set_count > 0 {
                    alignments.push(alignment);
                }
            }
        }
    }
    alignments
}

impl Alignment {
    pub fn iterate_sets(self) -> impl Iterator<Item = StripIndices> {
        (0..self.set_count).map(move |index| self.get_set(index))
    }

    pub fn get_set(self, index: usize) -> StripIndices {
        let start = self.leading_strip_count + index * (9 + 2 * self.band_gap + self.set_gap);
        array::from_fn(|offset| start + offset + offset / 3 * self.band_gap)
    }

    /// Returns the number of strips in its sets whose entry in `roles` equals `role`.
    fn count_included(self, role: StripRole, roles: &[StripRole]) -> usize {
        self.iterate_sets().flatten().filter(|&index| roles[index] == role).count()
    }
}
