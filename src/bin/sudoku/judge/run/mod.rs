//! Runs a compiled submission on test cases.
//!
//! `driver.rs` is not a module of this crate. It is compiled into the submission's executable, and
//! `process` communicates with it through pipes.

pub mod case_runner;
pub mod limits;
mod monitor;
pub mod process;
pub mod result;
pub mod test_cases;
