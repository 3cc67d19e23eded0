//! Finds uses of standard library items that are newer than LeetCode's Rust version.
//!
//! The user's own `rustc` accepts them, so we run clippy's `incompatible_msrv` lint. MSRV means
//! minimum supported Rust version. The lint does not detect newer macros or syntax.

use std::fs;

use anyhow::ensure;

use super::compiler::{BuildMode, Compiler};
use super::diagnostics::Diagnostic;
use super::toolchain;

/// The Rust version that LeetCode is reported to run.
pub const LEETCODE_RUST_VERSION: &str = "1.88";

const MSRV_LINT: &str = "clippy::incompatible_msrv";

/// One use of an item that `LEETCODE_RUST_VERSION` lacks.
pub struct NewerItem {
    pub name: String,
    /// The Rust version that stabilised it.
    pub stable_since: String,
    /// The 1-based line number in the user's file.
    pub line: usize,
}

/// Returns the newer items in `user_source`, or an error if clippy is not installed or fails.
pub fn find_newer_items(compiler: &Compiler, user_source: &str) -> anyhow::Result<Vec<NewerItem>> {
    let directory = compiler.get_build_directory();
    fs::write(directory.join("clippy.toml"), format!("msrv = '{LEETCODE_RUST_VERSION}'"))?;
    let mut clippy = compiler.create_command("clippy-driver", BuildMode::Check);
    clippy.env("CLIPPY_CONF_DIR", directory);
    // The file's own `allow` and `deny` attributes must neither hide the lint nor fail the run.
    clippy.args(["-Aclippy::all", "--cap-lints=warn", "--force-warn", MSRV_LINT]);
    let output = toolchain::run_tool(&mut clippy)?;
    ensure!(output.status.success(), "clippy failed with {}", output.status);

    let diagnostics: Vec<Diagnostic> = toolchain::parse_json_lines(&output.stderr);
    let warnings = diagnostics.iter().filter(|diagnostic| diagnostic.has_code(MSRV_LINT));
    Ok(warnings.filter_map(|warning| parse_newer_item(warning, user_source)).collect())
}

/// Returns `None` if `warning` is not in `user_source`.
fn parse_newer_item(warning: &Diagnostic, user_source: &str) -> Option<NewerItem> {
    let span = warning.find_user_span(user_source.len())?;
    // The span is a path, or a method name with its arguments.
    let name = user_source.get(span.byte_start..span.byte_end)?.split('(').next()?;
    // The message ends like this: "but this item is stable since `1.97.0`".
    let stable_since = warning.message.rsplit('`').nth(1)?;
    Some(NewerItem { name: name.into(), stable_since: stable_since.into(), line: span.line_start })
}
