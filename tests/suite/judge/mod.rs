//! Tests of `sudoku judge`, and the helpers that they share.

mod cargo_crates;
mod command_line;
mod compile_errors;
mod hints;
mod limits;
mod paste_advice;
mod verdicts;

use std::fs;

use assert_cmd::Command;

use crate::cli_process::create_command;

/// A correct submission that keeps bitmasks and selects cells by MRV.
const INTERVIEW_SOLVER: &str = include_str!("../../../src/solutions/interview.rs");
/// A correct submission that scans the three units for each digit.
const SCANNING_SOLVER: &str = include_str!("../submissions/scan.rs");
/// A correct submission that keeps boolean lookup tables.
const TABLE_SOLVER: &str = include_str!("../submissions/lookup-tables.rs");

/// A statement that consumes CPU time forever.
const INFINITE_LOOP: &str = "loop { std::hint::spin_loop() }";

/// The result of one invocation of the judge.
struct JudgeOutput {
    exit_code: i32,
    /// Standard output, followed by standard error.
    text: String,
}

impl JudgeOutput {
    #[track_caller]
    fn assert_exit_code(&self, expected: i32) -> &Self {
        assert_eq!(self.exit_code, expected, "{}", self.text);
        self
    }

    /// Asserts that a line equals `expected`, and that the exit code matches that verdict.
    #[track_caller]
    fn assert_verdict(&self, expected: &str) -> &Self {
        let has_verdict = self.text.lines().any(|line| line == expected);
        assert!(has_verdict, "expected the verdict {expected:?} in:\n{}", self.text);
        self.assert_exit_code(if expected == "Accepted" { 0 } else { 1 })
    }

    #[track_caller]
    fn assert_contains(&self, expected: &str) -> &Self {
        assert!(self.text.contains(expected), "expected {expected:?} in:\n{}", self.text);
        self
    }

    #[track_caller]
    fn assert_omits(&self, unexpected: &str) -> &Self {
        assert!(!self.text.contains(unexpected), "unexpected {unexpected:?} in:\n{}", self.text);
        self
    }
}

/// Judges `source` as `mine.rs` in an empty directory, with `options` after the file name.
fn run_judge(source: impl AsRef<[u8]>, options: &[&str]) -> JudgeOutput {
    run_configured_judge(source, |command| command.args(options))
}

/// Like `run_judge`, but `configure` modifies the command. Asserts that no temporary file remains.
fn run_configured_judge(
    source: impl AsRef<[u8]>,
    configure: impl FnOnce(&mut Command) -> &mut Command,
) -> JudgeOutput {
    let working_directory = tempfile::tempdir().unwrap();
    let temp_directory = tempfile::tempdir().unwrap();
    fs::write(working_directory.path().join("mine.rs"), source).unwrap();
    let mut command = Command::from(create_command());
    command.current_dir(&working_directory).args(["judge", "mine.rs"]);
    command.envs(["TMPDIR", "TMP"].map(|name| (name, temp_directory.path())));

    let output = configure(&mut command).output().unwrap();

    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(fs::read_dir(&temp_directory).unwrap().count(), 0, "a temporary file remains");
    JudgeOutput { exit_code: output.status.code().expect(&text), text }
}

/// Returns a submission that solves the board and then runs `code`, which starts on line 3.
fn build_submission_with_suffix(code: &str) -> String {
    let solver = SCANNING_SOLVER.replace("fn solve_sudoku", "fn fill");
    let signature = "pub fn solve_sudoku(board: &mut Vec<Vec<char>>)";
    format!("impl Solution {{ {signature} {{\nSelf::fill(board);\n{code}\n}} }}\n{solver}")
}

/// Returns `source` with `original` replaced by `replacement`. Panics if `original` does not occur.
fn inject_bug(source: &str, original: &str, replacement: &str) -> String {
    assert!(source.contains(original), "the source does not contain {original:?}");
    source.replace(original, replacement)
}

fn load_submission(name: &str) -> String {
    fs::read_to_string(format!("tests/suite/submissions/{name}.rs")).unwrap()
}

/// Returns an expression, for use in a submission, that counts the empty cells of `board`.
fn get_empty_count_expression(board: &str) -> String {
    format!("{board}.concat().iter().filter(|&&cell| cell == '.').count()")
}

/// Returns a directory, for use as the whole `PATH`, with a symbolic link to each of `tools`.
#[cfg(target_os = "linux")]
fn create_path_directory(tools: &[&str]) -> tempfile::TempDir {
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output().unwrap().stdout;
    let sysroot = String::from_utf8(sysroot).unwrap();
    let search_path = format!("{}/bin:{}", sysroot.trim(), std::env::var("PATH").unwrap());
    let directory = tempfile::tempdir().unwrap();
    for tool in tools {
        let mut candidates = std::env::split_paths(&search_path).map(|path| path.join(tool));
        let target = candidates.find(|path| path.exists()).expect(tool);
        std::os::unix::fs::symlink(target, directory.path().join(tool)).unwrap();
    }
    directory
}
