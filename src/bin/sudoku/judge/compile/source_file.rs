//! Formats diagnostics so that they refer to the user's file, and never to generated code.

use super::diagnostics::{Diagnostic, Level, SUBMISSION_FILE_NAME};

const EXPECTED_SIGNATURE: &str =
    "The judge calls `fn solve_sudoku(board: &mut Vec<Vec<char>>)` in `impl Solution`.";

/// The path prefix of the generated `Solution`. See `submission::SOLUTION_DECLARATION`.
const GENERATED_MODULE_PREFIX: &str = "judge_names::";

/// The user's file, with its original name.
pub struct SourceFile {
    pub name: String,
    pub source: String,
}

impl SourceFile {
    /// Removes any byte-order marks and the text of a shebang line from the start of `source`. Each
    /// tool would skip some of those, so that their byte offsets would disagree.
    pub fn new(name: &str, source: &str) -> Self {
        let mut source = source.trim_start_matches('\u{feff}');
        let first_line = source.lines().next().unwrap_or_default();
        let is_inner_attribute = source.trim_prefix("#!").trim_start().starts_with('[');
        if source.starts_with("#!") && !is_inner_attribute {
            source = &source[first_line.len()..];
        }
        Self { name: name.into(), source: source.into() }
    }

    /// Returns `message` after the file name and the 1-based `line`, with that source line below.
    pub fn format_line_message(&self, line: usize, message: &str) -> String {
        let code = self.source.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        format!("{}:{line}: {message}\n    {}", self.name, code.trim())
    }

    /// Returns a sentence of the file name and `problem`, followed by the expected signature.
    pub fn format_entry_point_error(&self, problem: &str) -> String {
        format!("{} {problem}.\n{EXPECTED_SIGNATURE}", self.name)
    }

    /// Returns the errors in the user's code. If all errors are in generated code, then the call of
    /// `solve_sudoku` does not type-check, and it returns one error that says so.
    pub fn format_errors(&self, diagnostics: &[Diagnostic]) -> Vec<String> {
        let mut errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_source_error());
        let messages: Vec<String> =
            errors.clone().filter_map(|error| self.format_full_diagnostic(error)).collect();
        if !messages.is_empty() {
            return messages;
        }
        let reason = errors.next().map_or("", |error| &error.message);
        let problem = format!("has a `solve_sudoku` with the wrong signature: {reason}");
        vec![self.format_entry_point_error(&problem.replace(GENERATED_MODULE_PREFIX, ""))]
    }

    /// Returns rustc's own rendering, or the short form if that would show generated code.
    fn format_full_diagnostic(&self, diagnostic: &Diagnostic) -> Option<String> {
        if diagnostic.references_generated_code(self.source.len()) {
            return self.format_short_diagnostic(diagnostic);
        }
        let rendered = diagnostic.rendered.as_ref()?.trim_end();
        Some(
            rendered.replace(SUBMISSION_FILE_NAME, &self.name).replace(GENERATED_MODULE_PREFIX, ""),
        )
    }

    /// Returns the line number, the message and the source line, or `None` if the primary span is
    /// not in the user's code.
    pub fn format_short_diagnostic(&self, diagnostic: &Diagnostic) -> Option<String> {
        let span = diagnostic.find_user_span(self.source.len())?;
        let level = if diagnostic.level == Level::Error { "error" } else { "warning" };
        let message = diagnostic.message.replace(GENERATED_MODULE_PREFIX, "");
        Some(self.format_line_message(span.line_start, &format!("{level}: {message}")))
    }
}
