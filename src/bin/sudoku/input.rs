//! Converts an `INPUT` argument to a stream of puzzles.

use std::ffi::OsStr;
use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::Context;
use solve_sudoku::{Entry, Reader, read_puzzles};

use crate::status::InvalidInputError;
use crate::terminal;

pub const HELP: &str = "A file, - for standard input, or the text of a puzzle";

/// An argument up to about this length in bytes is a file name or a row, rather than a malformed
/// puzzle.
pub const HALF_PUZZLE_LENGTH: usize = 81 / 2;

/// A source of puzzles. Its `Display` output is the name that messages use.
pub enum Input {
    /// Standard input, when it is an interactive terminal.
    Terminal,
    /// Standard input, from another program or a file.
    Pipe,
    /// The text of the argument itself.
    Text(String),
    File(PathBuf),
}

/// The entries from one read, or the error that ended the input.
pub type Batch = anyhow::Result<Vec<Entry>>;

impl Input {
    pub fn new(argument: &OsStr) -> Self {
        if argument == "-" {
            return if io::stdin().is_terminal() { Self::Terminal } else { Self::Pipe };
        }
        let path = Path::new(argument);
        let text = argument.to_string_lossy();
        if !path.exists() && is_puzzle_argument(&text) {
            Self::Text(text.into_owned())
        } else {
            Self::File(path.into())
        }
    }

    /// Returns the entries in batches, as they are read. There is at least one batch, and none is
    /// empty.
    pub fn read_batches(&self) -> Box<dyn Iterator<Item = Batch> + Send + '_> {
        let mut batches = match self.read_non_empty_batches() {
            Ok(batches) => batches.peekable(),
            Err(error) => return Box::new(iter::once(Err(error))),
        };
        if batches.peek().is_none() {
            return Box::new(iter::once(Err(self.create_input_error("no puzzle found"))));
        }
        Box::new(batches)
    }

    /// Returns an error that names this input and `cause`, and results in exit status 1.
    pub fn create_input_error(&self, cause: impl Display) -> anyhow::Error {
        InvalidInputError(format!("{self}: {cause}")).into()
    }

    /// Returns the batches that contain an entry or an error.
    fn read_non_empty_batches(&self) -> anyhow::Result<impl Iterator<Item = Batch> + Send> {
        let source = self.open_source().with_context(|| self.to_string())?;
        let reader = if matches!(self, Self::Terminal) { Reader::eager() } else { Reader::new() };
        let batches = reader.batches(source).map(|batch| batch.with_context(|| self.to_string()));
        Ok(batches.filter(|batch| !batch.as_ref().is_ok_and(Vec::is_empty)))
    }

    fn open_source(&self) -> io::Result<Box<dyn Read + Send + '_>> {
        Ok(match self {
            Self::Terminal => {
                let eof_key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                terminal::print_to_stderr(format_args!(
                    "waiting for a puzzle; type or paste it ({eof_key} ends)"
                ));
                Box::new(io::stdin())
            }
            Self::Pipe => Box::new(io::stdin()),
            Self::Text(text) => Box::new(text.as_bytes()),
            Self::File(path) => Box::new(File::open(path)?),
        })
    }
}

impl Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Terminal | Self::Pipe => f.write_str("standard input"),
            Self::Text(_) => f.write_str("the puzzle argument"),
            Self::File(path) => f.write_str(
                &terminal::escape_control_characters(&path.to_string_lossy()).replace('\n', "\\n"),
            ),
        }
    }
}

/// Returns true if `text`, which is not the path of a file, is a puzzle rather than a mistyped
/// path.
fn is_puzzle_argument(text: &str) -> bool {
    let entries = read_puzzles(text);
    if entries.iter().any(|entry| entry.puzzle.is_ok()) {
        return true;
    }
    // A file name with many digits also parses as a malformed puzzle.
    !entries.is_empty() && !is_path_like(text)
}

fn is_path_like(text: &str) -> bool {
    let path = Path::new(text);
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let has_extension = extension.starts_with(char::is_alphabetic);
    let has_directory = path.components().count() > 1;
    has_extension || has_directory || text.len() <= HALF_PUZZLE_LENGTH
}
