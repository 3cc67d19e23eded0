//! Parses the command line, and defines the options that several commands share.

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::io::{self, IsTerminal};
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;

use anyhow::bail;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use solve_sudoku::{Format, Solver};

use crate::input::Input;

/// Parses the arguments. For `--help` and most usage errors, clap prints a message and exits.
pub fn parse_arguments<Command: clap::Parser>() -> anyhow::Result<Command> {
    let error = match Command::try_parse() {
        Ok(command) => return Ok(command),
        Err(error) => error,
    };
    let arguments: Vec<OsString> =
        std::env::args_os().skip(1).take_while(|argument| argument != "--").collect();
    let has_dashed_puzzle = || arguments.iter().any(|argument| is_dashed_puzzle(argument));
    if error.kind() == ErrorKind::UnknownArgument && has_dashed_puzzle() {
        bail!("a puzzle that starts with '-' is parsed as an option; put -- before it");
    }
    // Clap would echo control characters unescaped, but our own error output escapes them.
    if arguments.iter().any(|argument| argument.to_string_lossy().contains(char::is_control)) {
        bail!("{}", error.render());
    }
    error.exit()
}

fn is_dashed_puzzle(argument: &OsStr) -> bool {
    argument.as_encoded_bytes().starts_with(b"-") && matches!(Input::new(argument), Input::Text(_))
}

/// Returns a parser that accepts only `names`, lists them in the help, and converts one with
/// `FromStr`.
pub fn create_name_parser<T>(
    names: impl IntoIterator<Item = &'static str>,
) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err: Error + Send + Sync> + Clone + Send + Sync + 'static,
{
    let values = names.into_iter().map(create_possible_value);
    PossibleValuesParser::new(values).try_map(|name| name.parse::<T>())
}

/// Also accepts `hash_set` for `hash-set`, since that is the name of the file.
fn create_possible_value(name: &'static str) -> PossibleValue {
    let value = PossibleValue::new(name);
    if name == Solver::HashSet.name() { value.alias("hash_set") } else { value }
}

/// Returns a parser for the names of the solvers for which `is_supported` returns true.
pub fn create_solver_parser(
    is_supported: fn(&Solver) -> bool,
) -> impl TypedValueParser<Value = Solver> {
    create_name_parser(Solver::ALL.into_iter().filter(is_supported).map(Solver::name))
}

/// Parses `text` as a `NonZero` integer, with a plain message for 0.
pub fn parse_positive_integer<T: FromStr<Err = ParseIntError>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::Zero => "must be at least 1".into(),
        _ => error.to_string(),
    })
}

/// The option `--format`.
#[derive(clap::Args)]
pub struct FormatOption {
    /// The output format [default: grid on a terminal, else line]
    #[arg(long, value_parser = create_name_parser::<Format>(Format::ALL.map(Format::name)))]
    format: Option<Format>,
}

impl FormatOption {
    pub fn resolve_format(&self) -> Format {
        match self.format {
            Some(format) => format,
            None if io::stdout().is_terminal() => Format::Grid,
            None => Format::Line,
        }
    }
}
