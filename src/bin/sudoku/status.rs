//! The exit status, and its mapping from errors.

use std::io;

use crate::terminal;

/// The exit status. If several apply, the command exits with the highest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// An invalid or unsolvable puzzle, an input with no puzzle, or a verdict other than Accepted.
    Failure = 1,
    /// A usage error, an I/O error, or a toolchain failure.
    Error = 2,
}

/// An input that is readable, but whose content is invalid for the command.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct InvalidInputError(pub String);

/// Prints `error` to standard error, and returns the corresponding exit status.
pub fn report_error(error: &anyhow::Error) -> Status {
    // A consumer such as `head` closes the pipe deliberately, which is not an error.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return Status::Success;
    }
    terminal::print_to_stderr(format_args!("{error:#}"));
    if error.is::<InvalidInputError>() { Status::Failure } else { Status::Error }
}
