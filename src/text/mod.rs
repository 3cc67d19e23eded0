//! Parses and prints puzzles.
//!
//! `format_detection` classifies an input as JSON, a table or other text. It falls back from JSON
//! to the other two at the first value that does not parse. `serde_json` or `csv_core` splits an
//! input into records. One scanner reads each record, and all other text. Only the scanner knows
//! how a puzzle may be written.
//!
//! ```text
//! source -> lines -> format_detection -+-> json ---+-> scanner -> solution_filter
//!                                      +-> table --+
//!                                      +-----------+
//! ```
//!
//! `reader` is the public entry point, and connects these stages. The scanner emits a
//! `PendingEntry` for each puzzle, valid or malformed. That becomes an `Entry`, unless
//! `solution_filter` identifies it as the stored solution of an adjacent puzzle.

mod entry;
mod error;
mod field_names;
mod format_detection;
mod json;
mod lines;
mod reader;
mod scanner;
mod solution_filter;
mod source;
mod table;
mod write;

pub use entry::Entry;
pub use error::{Cause, ReadError};
pub use reader::{Reader, read_puzzles};
pub use write::{Format, UnknownFormat};
