//! Compiles each solution file once. `solver.rs` lists them.
//!
//! On LeetCode, the judge declares `struct Solution` and a submission adds an `impl` to it. Each
//! module below does the same, so the crate compiles exactly the text that a user pastes. The crate
//! calls only `Solution::solve_sudoku`, except that `difficulty` reuses the singles of
//! `bitmask.rs`.

#![allow(clippy::ptr_arg, reason = "the judge's signature takes `&mut Vec<Vec<char>>`")]

pub mod textbook {
    pub struct Solution;
    include!("solutions/textbook.rs");
}

pub mod interview {
    pub struct Solution;
    include!("solutions/interview.rs");
}

pub mod hash_set {
    pub struct Solution;
    include!("solutions/hash_set.rs");
}

pub mod bitmask {
    pub struct Solution;
    include!("solutions/bitmask.rs");
}
