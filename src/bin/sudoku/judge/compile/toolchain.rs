//! Runs the tools of the Rust toolchain, and parses their JSON output.

use std::process::{Command, Output};

use anyhow::{Context, ensure};
use serde::de::DeserializeOwned;

use crate::interrupt;

/// Runs `command` to completion and returns its output. The caller checks the exit status.
pub fn run_tool(command: &mut Command) -> anyhow::Result<Output> {
    let name = command.get_program().display().to_string();
    let message = format!("cannot run {name}; the judge needs Rust installed and on the PATH");
    let output = command.output().context(message)?;
    ensure!(!interrupt::is_signal_pending(), "interrupted by a signal");
    Ok(output)
}

/// Returns each line of `output` that deserialises as a `Message`, and skips the other lines.
pub fn parse_json_lines<Message: DeserializeOwned>(output: &[u8]) -> Vec<Message> {
    output.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice).collect()
}
