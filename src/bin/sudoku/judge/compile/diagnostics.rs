//! The compiler's errors and warnings, deserialised from its JSON output.
//!
//! The compiled file is the user's source followed by generated code. So `user_source_length`, in
//! bytes, is the boundary between the two.

use serde::Deserialize;

/// The name of the user's file in the build directory.
pub const SUBMISSION_FILE_NAME: &str = "submission.rs";
/// The name of `driver.rs` in the build directory.
pub const DRIVER_FILE_NAME: &str = "judge_driver.rs";
/// The lints that report an item or an import as unused.
pub const UNUSED_ITEM_LINTS: [&str; 2] = ["dead_code", "unused_imports"];
/// The number of lines of a note that a summary includes. A linker names the symbol within these.
const MAX_NOTE_LINES: usize = 2;

#[derive(Deserialize)]
pub struct Diagnostic {
    pub message: String,
    pub level: Level,
    /// The full text, as the compiler would print it.
    pub rendered: Option<String>,
    code: Option<Code>,
    spans: Vec<Span>,
    /// Its notes and suggestions.
    children: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warning,
    #[serde(other)]
    Other,
}

/// An error code, or the name of a lint.
#[derive(Deserialize)]
struct Code {
    code: String,
}

/// A range of source code that a diagnostic points at.
#[derive(Deserialize)]
pub struct Span {
    file_name: String,
    pub line_start: usize,
    pub byte_start: usize,
    pub byte_end: usize,
    is_primary: bool,
    /// The call site, if the span is inside the expansion of a macro such as `vec!`.
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Diagnostic {
    /// Returns an error that applies to the user's whole file, with an empty span at its start.
    pub fn from_file_error(message: String) -> Self {
        let span = Span {
            file_name: SUBMISSION_FILE_NAME.into(),
            line_start: 1,
            byte_start: 0,
            byte_end: 0,
            is_primary: true,
            expansion: None,
        };
        let rendered = Some(format!("error: {message}"));
        Self {
            message,
            level: Level::Error,
            rendered,
            code: None,
            spans: vec![span],
            children: Vec::new(),
        }
    }

    /// Returns the message, and the start of the last note. For a link error that note is the
    /// linker's output, and the earlier ones are its command line.
    pub fn format_summary(&self) -> String {
        let note = self.children.last().map_or("", |note| &note.message);
        let mut lines = vec![self.message.as_str()];
        lines.extend(note.lines().take(MAX_NOTE_LINES));
        lines.join("\n")
    }

    /// Returns true for an error that has a span. A linker error has none.
    pub fn is_source_error(&self) -> bool {
        self.level == Level::Error && !self.spans.is_empty()
    }

    /// Returns true if its error code or lint name equals `expected`.
    pub fn has_code(&self, expected: &str) -> bool {
        self.code.as_ref().is_some_and(|code| code.code == expected)
    }

    pub fn is_unused_item_warning(&self) -> bool {
        UNUSED_ITEM_LINTS.iter().any(|lint| self.has_code(lint))
    }

    /// Returns the primary span or its macro call site, or `None` unless that is in the user's
    /// source.
    pub fn find_user_span(&self, user_source_length: usize) -> Option<&Span> {
        let mut span = self.spans.iter().find(|span| span.is_primary)?;
        while span.file_name != SUBMISSION_FILE_NAME {
            span = &span.expansion.as_ref()?.span;
        }
        (span.byte_start < user_source_length).then_some(span)
    }

    /// Returns true if a primary span ends after the user's source.
    pub fn extends_past(&self, user_source_length: usize) -> bool {
        let mut spans = self
            .spans
            .iter()
            .filter(|span| span.is_primary && span.file_name == SUBMISSION_FILE_NAME);
        spans.any(|span| span.byte_end > user_source_length)
    }

    /// Returns true if it, or one of its children, has a span in generated code.
    pub fn references_generated_code(&self, user_source_length: usize) -> bool {
        // An error exactly at the boundary, such as a missing `}`, belongs to the user's source.
        let is_generated = |span: &Span| {
            span.file_name == DRIVER_FILE_NAME
                || (span.file_name == SUBMISSION_FILE_NAME && span.byte_start > user_source_length)
        };
        self.spans.iter().any(is_generated)
            || self.children.iter().any(|child| child.references_generated_code(user_source_length))
    }
}
