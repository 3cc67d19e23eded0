//! Converts the user's source file to a program with the same structure as LeetCode's.
//!
//! Code that depends on the user's own crate is overwritten with spaces, and the generated code is
//! appended after the last line. So every line and column in a diagnostic matches the user's file.
//! A file with a syntax error cannot be edited like this, and is compiled with no erasures.

use std::{panic, thread};

use super::editor::Editor;
use super::items::{ENTRY_POINT, is_main_function};
use super::paste_advice::PasteAdvice;
use super::token_search::{
    compute_max_depth, contains_static_keyword, find_function_line, flatten_tokens,
};

/// Declares `Solution` through a glob import, so that a file may still declare its own.
///
/// The import is inside a macro, since the compiler would otherwise suggest inserting the user's
/// missing imports next to it.
pub const SOLUTION_DECLARATION: &str = "
#[allow(warnings)] mod judge_names { pub struct Solution; }
macro_rules! judge_import { () => { #[allow(warnings)] use judge_names::*; } } judge_import!();";

/// The stack size for parsing is a base, plus the worst case of an unoptimised build for each level
/// of the syntax tree. Both are in bytes. The system commits only the pages that are used.
const BASE_STACK_SIZE: usize = 8 << 20;
const STACK_SIZE_PER_LEVEL: usize = 64 << 10;

pub struct Submission {
    /// The user's source, with each span that the judge cannot compile replaced by spaces.
    pub edited_source: String,
    /// The generated code that follows `edited_source`.
    pub appended_code: String,
    pub paste_advice: PasteAdvice,
    /// True if it has a `static`, which can keep state between test cases.
    pub has_statics: bool,
    /// True if it had a `main`. That is erased, so items that only `main` used appear unused.
    pub has_own_main: bool,
}

pub enum SubmissionError {
    /// The file does not parse. rustc reports this better than `syn` does.
    SyntaxError,
    /// The system cannot reserve a stack that is large enough to parse it.
    TooLarge,
    EntryPointMissing,
    /// The entry point on `line` is in another type's `impl`, in a function, or under `#[cfg]`.
    EntryPointInaccessible {
        line: usize,
    },
}

impl Submission {
    /// Parses `source` on a thread whose stack is sized for it. `syn` is a recursive descent parser
    /// with no depth limit, and a stack overflow would abort the judge.
    pub fn new(source: &str) -> Result<Self, SubmissionError> {
        let max_depth = compute_max_depth(&flatten_tokens(source));
        let builder =
            thread::Builder::new().stack_size(BASE_STACK_SIZE + STACK_SIZE_PER_LEVEL * max_depth);
        thread::scope(|scope| match builder.spawn_scoped(scope, || Self::parse_source(source)) {
            Ok(parser) => parser.join().unwrap_or_else(|payload| panic::resume_unwind(payload)),
            Err(_) => Err(SubmissionError::TooLarge),
        })
    }

    fn parse_source(source: &str) -> Result<Self, SubmissionError> {
        let file = syn::parse_str(source).map_err(|_| SubmissionError::SyntaxError)?;
        let mut editor = Editor::new(source);
        let items = editor.adapt_file(&file);
        let tokens = flatten_tokens(source);
        let Some(call) = editor.create_entry_point_call(&items) else {
            return Err(match find_function_line(ENTRY_POINT, &tokens) {
                Some(line) => SubmissionError::EntryPointInaccessible { line },
                None => SubmissionError::EntryPointMissing,
            });
        };
        Ok(Self {
            edited_source: editor.text,
            appended_code: generate_appended_code(call),
            paste_advice: editor.paste_advice,
            has_own_main: items.iter().any(|item| is_main_function(item)),
            has_statics: contains_static_keyword(&tokens),
        })
    }
}

/// Returns `Solution`, the driver module and a `main` that evaluates `call` for each board. As on
/// LeetCode, these follow the submission in one file.
fn generate_appended_code(call: &str) -> String {
    let body = format!("judge_driver::serve_requests(::std::file!(), |board| {{ {call}; }})");
    let main = format!("#[allow(warnings)] fn main() {{ {body} }}");
    format!("{SOLUTION_DECLARATION} #[allow(warnings)] mod judge_driver; {main}\n")
}
