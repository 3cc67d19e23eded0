//! Invokes `rustc` with the options that LeetCode is reported to use.

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, bail};
use tempfile::TempDir;

use super::crates::{AVAILABLE_CRATES, Crate};
use super::diagnostics::{DRIVER_FILE_NAME, Diagnostic, Level, SUBMISSION_FILE_NAME};
use super::toolchain;

#[derive(Clone, Copy)]
pub enum BuildMode {
    /// Optimised, as on LeetCode.
    Release,
    /// Unoptimised, since that compiles faster and it runs only once, on a small board.
    OverflowChecks,
    /// Only reports diagnostics, and needs no `main`.
    Check,
}

/// A temporary directory that contains one program's source. Dropping this removes the directory.
pub struct Compiler {
    build_directory: TempDir,
    /// The available crates that are not linked yet.
    unlinked_crates: Vec<Crate>,
    /// Additional `rustc` arguments, such as those that link a crate.
    extra_arguments: Vec<OsString>,
}

impl Compiler {
    pub fn new(program_source: &str) -> anyhow::Result<Self> {
        let build_directory =
            TempDir::with_prefix("sudoku-judge-").context("cannot create a temporary directory")?;
        fs::write(build_directory.path().join(SUBMISSION_FILE_NAME), program_source)?;
        fs::write(build_directory.path().join(DRIVER_FILE_NAME), include_str!("../run/driver.rs"))?;
        let unlinked_crates = AVAILABLE_CRATES.to_vec();
        Ok(Self { build_directory, unlinked_crates, extra_arguments: Vec::new() })
    }

    /// Makes `lint` a warning, even if the source allows or denies it.
    pub fn force_warning(&mut self, lint: &str) {
        self.extra_arguments.push(format!("--force-warn={lint}").into());
    }

    pub fn get_build_directory(&self) -> &Path {
        self.build_directory.path()
    }

    pub fn get_output_path(&self, mode: BuildMode) -> PathBuf {
        let file_name = match mode {
            BuildMode::Release => "program",
            BuildMode::OverflowChecks => "checked",
            BuildMode::Check => "metadata",
        };
        self.build_directory.path().join(file_name).with_extension(EXE_EXTENSION)
    }

    /// Builds and links a crate whose name an error points at, and returns whether there was one.
    /// Only the compiler knows whether `rand` is a crate here, or a word in a comment or a test.
    pub fn link_missing_crate(
        &mut self,
        diagnostics: &[Diagnostic],
        user_source: &str,
    ) -> anyhow::Result<bool> {
        let is_missing = |unlinked: &Crate| {
            diagnostics
                .iter()
                .any(|error| is_missing_crate_error(error, user_source, unlinked.name))
        };
        let Some(index) = self.unlinked_crates.iter().position(is_missing) else {
            return Ok(false);
        };
        self.extra_arguments.extend(self.unlinked_crates.remove(index).build_library()?);
        Ok(true)
    }

    /// Returns the diagnostics of one build, which has succeeded if none of them is an error.
    pub fn run_rustc(&self, mode: BuildMode) -> anyhow::Result<Vec<Diagnostic>> {
        let output = toolchain::run_tool(&mut self.create_command("rustc", mode))?;
        let mut diagnostics: Vec<Diagnostic> = toolchain::parse_json_lines(&output.stderr);
        if !output.status.success() && !diagnostics.iter().any(Diagnostic::is_source_error) {
            // A link error or a crash of rustc has no span. If an empty program builds, then the
            // submission is the cause.
            check_toolchain(mode)?;
            let error = diagnostics.iter().find(|diagnostic| diagnostic.level == Level::Error);
            let summary = match error {
                Some(error) => error.format_summary(),
                None => format!("rustc crashed on this file ({})", output.status),
            };
            let directory = format!("{}{MAIN_SEPARATOR}", self.build_directory.path().display());
            diagnostics.push(Diagnostic::from_file_error(summary.replace(&directory, "")));
        }
        Ok(diagnostics)
    }

    /// Returns the command that compiles the program with `tool`, which takes rustc's arguments.
    pub fn create_command(&self, tool: &str, mode: BuildMode) -> Command {
        let directory = self.build_directory.path();
        let mut command = Command::new(tool);
        command.args(["--edition=2024", "-Cdebuginfo=line-tables-only", "--error-format=json"]);
        match mode {
            BuildMode::Release => command.arg("-Copt-level=2"),
            BuildMode::OverflowChecks => command.arg("-Coverflow-checks=on"),
            BuildMode::Check => command.args(["--crate-type=lib", "--emit=metadata"]),
        };
        // Diagnostics and panics then name the files without their directory.
        command.arg(format!("--remap-path-prefix={}=", directory.display()));
        command.args(&self.extra_arguments).arg("-o").arg(self.get_output_path(mode));
        command.arg(directory.join(SUBMISSION_FILE_NAME));
        command
    }
}

/// Returns an error, with the output of `rustc`, if it cannot build an empty program in `mode`.
fn check_toolchain(mode: BuildMode) -> anyhow::Result<()> {
    let compiler = Compiler::new("fn main() {}")?;
    let output = toolchain::run_tool(&mut compiler.create_command("rustc", mode))?;
    if output.status.success() {
        return Ok(());
    }
    let diagnostics: Vec<Diagnostic> = toolchain::parse_json_lines(&output.stderr);
    let mut error_output: String =
        diagnostics.into_iter().filter_map(|error| error.rendered).collect();
    if error_output.is_empty() {
        error_output = String::from_utf8_lossy_owned(output.stderr);
    }
    bail!("rustc fails on this machine, even for an empty program:\n{}", error_output.trim_end())
}

/// Returns true if `diagnostic` is an error at a path that starts with `crate_name`, or at the
/// `extern crate` item for it.
fn is_missing_crate_error(diagnostic: &Diagnostic, user_source: &str, crate_name: &str) -> bool {
    let Some(span) = diagnostic.find_user_span(user_source.len()) else {
        return false;
    };
    let code = user_source.get(span.byte_start..).unwrap_or_default();
    let path = code.trim_start_matches("extern crate ");
    diagnostic.is_source_error() && path.split([':', ';', ' ']).next() == Some(crate_name)
}
