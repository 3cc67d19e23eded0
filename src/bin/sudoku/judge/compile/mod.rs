//! Compiles the user's source file to an executable, or returns its compile errors.

mod compiler;
mod crates;
mod diagnostics;
mod editor;
mod imports;
mod items;
mod paste_advice;
pub mod source_file;
mod submission;
mod token_search;
mod toolchain;
pub mod version_check;

use std::path::PathBuf;
use std::thread;

use anyhow::ensure;

use self::compiler::{BuildMode, Compiler};
use self::diagnostics::{Diagnostic, UNUSED_ITEM_LINTS};
use self::paste_advice::Edit;
use self::source_file::SourceFile;
use self::submission::{SOLUTION_DECLARATION, Submission, SubmissionError};
use self::version_check::{NewerItem, find_newer_items};

/// A submission that has compiled.
pub struct Program {
    pub file: SourceFile,
    pub submission: Submission,
    /// The compiler's warnings, each reduced to its line number, its message and that source line.
    pub warnings: Vec<String>,
    /// False if clippy could not check the file against LeetCode's Rust version.
    pub is_version_checked: bool,
    compiler: Compiler,
}

pub enum CompileResult {
    Program(Box<Program>),
    /// The errors in the user's file. A toolchain failure is an `Err` instead.
    Errors(Vec<String>),
}

impl Program {
    /// Compiles `source`. Messages refer to it as `file_name`.
    pub fn compile_source(file_name: &str, source: &str) -> anyhow::Result<CompileResult> {
        let file = SourceFile::new(file_name, source);
        let source = &file.source;
        let mut submission = match Submission::new(source) {
            Ok(submission) => submission,
            Err(error) => return Ok(CompileResult::Errors(explain_error(error, &file)?)),
        };
        let mut compiler =
            Compiler::new(&format!("{}{}", submission.edited_source, submission.appended_code))?;
        if submission.has_own_main {
            // Erasing `main` makes its helpers unused, which `#![deny(warnings)]` must not reject.
            for lint in UNUSED_ITEM_LINTS {
                compiler.force_warning(lint);
            }
        }
        let (mut diagnostics, newer_items) = loop {
            let (diagnostics, newer_items) = build_and_check_version(&compiler, source)?;
            if !compiler.link_missing_crate(&diagnostics, source)? {
                break (diagnostics, newer_items);
            }
        };
        if diagnostics.iter().any(Diagnostic::is_source_error) {
            return Ok(CompileResult::Errors(file.format_errors(&diagnostics)));
        }
        let is_version_checked = newer_items.is_some();
        for NewerItem { name, stable_since, line } in newer_items.unwrap_or_default() {
            let edit = Edit::ReplaceNewerItem { name, stable_since };
            submission.paste_advice.add_edit(edit, line..=line);
        }
        if submission.has_own_main {
            diagnostics.retain(|warning| !warning.is_unused_item_warning());
        }
        let warnings = diagnostics
            .iter()
            .filter_map(|warning| file.format_short_diagnostic(warning))
            .collect();
        let program = Self { file, submission, warnings, is_version_checked, compiler };
        Ok(CompileResult::Program(Box::new(program)))
    }

    pub fn get_executable_path(&self) -> PathBuf {
        self.compiler.get_output_path(BuildMode::Release)
    }

    /// Builds a second executable in which integer overflow panics, and returns its path. Returns
    /// `None` if that build fails, as it can when only optimisation removes an undefined symbol.
    pub fn build_with_overflow_checks(&self) -> anyhow::Result<Option<PathBuf>> {
        let diagnostics = self.compiler.run_rustc(BuildMode::OverflowChecks)?;
        if diagnostics.iter().any(Diagnostic::is_source_error) {
            return Ok(None);
        }
        Ok(Some(self.compiler.get_output_path(BuildMode::OverflowChecks)))
    }
}

/// Runs `rustc` and clippy in parallel. Returns the diagnostics of the first, and the items that
/// the second has found, or `None` if it could not run.
fn build_and_check_version(
    compiler: &Compiler,
    user_source: &str,
) -> anyhow::Result<(Vec<Diagnostic>, Option<Vec<NewerItem>>)> {
    thread::scope(|scope| {
        let version_check = scope.spawn(|| find_newer_items(compiler, user_source).ok());
        let diagnostics = compiler.run_rustc(BuildMode::Release)?;
        Ok((diagnostics, version_check.join().expect("the clippy thread does not panic")))
    })
}

/// Returns the compile errors to report for `error`.
fn explain_error(error: SubmissionError, file: &SourceFile) -> anyhow::Result<Vec<String>> {
    let problem = match error {
        SubmissionError::SyntaxError if file.source.contains("fn ") => {
            return collect_syntax_errors(file);
        }
        SubmissionError::SyntaxError => "does not appear to be Rust source code".into(),
        SubmissionError::TooLarge => "has too many tokens for the judge to parse".into(),
        SubmissionError::EntryPointMissing => "has no `fn solve_sudoku`".into(),
        SubmissionError::EntryPointInaccessible { line } => {
            format!("has a `fn solve_sudoku` on line {line}, but the judge cannot call it there")
        }
    };
    Ok(vec![file.format_entry_point_error(&problem)])
}

/// Returns rustc's errors for a file that does not parse. rustc recovers from most syntax errors
/// and then resolves names, so it needs a `Solution`, as it has on LeetCode.
fn collect_syntax_errors(file: &SourceFile) -> anyhow::Result<Vec<String>> {
    let collect_errors = |appended_code: &str| -> anyhow::Result<Vec<Diagnostic>> {
        let mut compiler = Compiler::new(&format!("{}{appended_code}", file.source))?;
        let mut diagnostics = compiler.run_rustc(BuildMode::Check)?;
        while compiler.link_missing_crate(&diagnostics, &file.source)? {
            diagnostics = compiler.run_rustc(BuildMode::Check)?;
        }
        diagnostics.retain(Diagnostic::is_source_error);
        Ok(diagnostics)
    };
    let mut errors = collect_errors(SOLUTION_DECLARATION)?;
    // An unclosed brace or string extends into the appended code. rustc stops at such an error, so
    // it is the only one even without a `Solution`.
    if errors.is_empty() || errors.iter().any(|error| error.extends_past(file.source.len())) {
        errors = collect_errors("")?;
    }
    ensure!(!errors.is_empty(), "{} compiles, but the judge cannot parse its syntax", file.name);
    Ok(file.format_errors(&errors))
}
