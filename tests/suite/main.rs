//! All tests other than the fixtures, in one executable so that it is linked once.
//!
//! A test that searches in this process is an `#[rstest]`, for which `.cargo/config.toml` sets a
//! timeout.

mod checked_api;
#[cfg(feature = "cli")]
mod cli_process;
#[cfg(feature = "cli")]
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod doc_excerpts;
mod engine;
mod fixture_loader;
mod generator;
#[cfg(feature = "cli")]
mod judge;
mod reader;
mod solution_files;
mod standard_traits;
#[cfg(all(feature = "cli", unix))]
mod terminal;
mod trace;
// Users paste the variations into LeetCode, which runs Rust 1.88.
#[clippy::msrv = "1.88"]
mod variations;

// The template and the driver are embedded as text, and the user's rustc compiles them. Compiling
// them here lets clippy check them, against LeetCode's Rust version.
#[clippy::msrv = "1.88"]
#[allow(dead_code, unused_variables, clippy::ptr_arg, reason = "the template is an empty function")]
#[path = "../../src/bin/sudoku/judge"]
mod embedded_files {
    #[path = "run/driver.rs"]
    pub mod driver;
    struct Solution;
    include!("../../src/bin/sudoku/judge/template.rs");
}
