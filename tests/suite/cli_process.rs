//! Starts the `sudoku` executable for the tests of its commands.

use std::process::Command;

/// LeetCode's example, and its solution.
pub const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
pub const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// Returns the path of the executable, preceded by cargo's target runner if one is configured.
/// Tests for another architecture run in an emulator, and so must the executable.
pub fn get_command_arguments() -> Vec<String> {
    let is_runner = |name: &str| name.starts_with("CARGO_TARGET_") && name.ends_with("_RUNNER");
    let (_, runner) = std::env::vars().find(|(name, _)| is_runner(name)).unwrap_or_default();
    runner.split_whitespace().chain([env!("CARGO_BIN_EXE_sudoku")]).map(String::from).collect()
}

pub fn create_command() -> Command {
    let arguments = get_command_arguments();
    let mut command = Command::new(&arguments[0]);
    command.args(&arguments[1..]);
    command
}
