//! Tests of the reader. `commands.rs` runs the sample files in `fixtures/inputs` through the
//! command.

mod formats;
mod malformed_input;
mod missing_puzzles;
mod mutations;
mod record_alignment;
mod round_trip;
pub mod samples;
mod stored_solutions;
mod streaming;
