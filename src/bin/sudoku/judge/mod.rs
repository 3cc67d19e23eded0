//! `sudoku judge`: compiles a submission, runs it on the test cases, and analyses its first
//! failure.
//!
//! | Module | Input | Output |
//! | --- | --- | --- |
//! | `compile` | The user's source file | A `Program`, or compile errors |
//! | `run` | A `Program` and a `TestCase` | A `RunResult` |
//! | `analyze` | A failed `RunResult` | A smaller failing board, and a `FailurePattern` |
//! | `report` | Any of these | The verdict and its explanation, as text |

mod analyze;
mod compile;
mod report;
mod run;

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, ensure};

use self::analyze::{analyze_failure, generated_cases};
use self::compile::{CompileResult, Program};
use self::report::{Report, messages};
use self::run::process::Process;
use self::run::result::{RunResult, Termination, Verdict};
use self::run::test_cases::{NamedTestCase, load_test_cases};
use crate::interrupt;
use crate::status::Status;

pub const TEMPLATE: &str = include_str!("template.rs");

/// Judge your own solution offline. It runs with your privileges, with no sandbox
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudoku judge mine.rs --cases puzzles.txt")]
pub struct JudgeArgs {
    /// The source file to judge, or - for standard input; `sudoku template` prints an empty one
    // In `--cases INPUT FILE` the option consumes FILE too, and `take_file_argument` recovers it.
    #[arg(required = !env::args_os().any(|argument| argument == "--cases"))]
    file: Option<OsString>,
    /// Use the puzzles in these inputs and directories as test cases, instead of LeetCode's boards
    #[arg(long, value_name = "INPUT", num_args = 1..)]
    cases: Vec<OsString>,
    /// The limit on CPU time for each test case; LeetCode does not publish its own limit
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_time_limit)]
    time_limit: Duration,
}

fn parse_time_limit(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (1e-6..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.000001 to 1000000")
}

impl JudgeArgs {
    pub fn run_command(mut self) -> anyhow::Result<Status> {
        let path = self.take_file_argument()?;
        let is_stdin = path == "-";
        let reads_stdin_twice = is_stdin && self.cases.contains(&path);
        ensure!(!reads_stdin_twice, "FILE and --cases cannot both read standard input");
        let file_name = if is_stdin { "<stdin>".into() } else { path.to_string_lossy() };
        let test_cases = load_test_cases(&self.cases)?;
        let bytes = read_source_bytes(&path).with_context(|| file_name.to_string())?;
        let (source, ..) = encoding_rs::UTF_8.decode(&bytes);

        // Compiling creates a temporary directory, which must be removed before a signal terminates
        // the process.
        interrupt::install_signal_handlers()?;
        let report = self.judge_source(&file_name, &source, &test_cases);
        interrupt::reraise_pending_signal()?;

        let report = report?;
        print_line(&report.to_string())?;
        Ok(if report.verdict == Verdict::Accepted { Status::Success } else { Status::Failure })
    }

    fn judge_source(
        &self,
        file_name: &str,
        source: &str,
        test_cases: &[NamedTestCase],
    ) -> anyhow::Result<Report> {
        let program = match Program::compile_source(file_name, source)? {
            CompileResult::Program(program) => program,
            CompileResult::Errors(errors) => return Ok(Report::from_compile_errors(&errors)),
        };
        let report_failure = |failure: RunResult| -> anyhow::Result<Report> {
            let analysis = analyze_failure(&program, failure, self.time_limit)?;
            Ok(Report::from_failure(&program, &analysis))
        };
        let total_time = match run_test_cases(&program, test_cases, self.time_limit)? {
            TestOutcome::AllPassed { total_time } => total_time,
            TestOutcome::Failed(failure) => return report_failure(*failure),
        };
        let uses_leetcode_boards = self.cases.is_empty();
        if uses_leetcode_boards && let Some(failure) = generated_cases::find_failure(&program)? {
            return Ok(report_failure(failure)?.with_generated_case_note());
        }
        Ok(Report::from_accepted(&program, total_time))
    }

    fn take_file_argument(&mut self) -> anyhow::Result<OsString> {
        if self.file.is_none() && self.cases.len() > 1 {
            self.file = self.cases.pop();
        }
        self.file.take().context("FILE is required: sudoku judge FILE --cases INPUT...")
    }
}

/// Returns the contents of the file at `path`, or of standard input if `path` is `-`.
fn read_source_bytes(path: &OsStr) -> io::Result<Vec<u8>> {
    if path != "-" {
        return fs::read(path);
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

enum TestOutcome {
    AllPassed { total_time: Duration },
    Failed(Box<RunResult>),
}

/// Runs `test_cases` in one process, as LeetCode does, and stops at the first failure.
fn run_test_cases(
    program: &Program,
    test_cases: &[NamedTestCase],
    time_limit: Duration,
) -> anyhow::Result<TestOutcome> {
    let mut process = Process::spawn_executable(program.get_executable_path())?;
    let mut total_time = Duration::ZERO;
    for (number, NamedTestCase { name, test_case }) in (1..).zip(test_cases) {
        let result = process.run_test_case(*test_case, time_limit)?;
        let time = messages::format_run_time(&result);
        print_line(&format!("case {number} of {} ({name}): {time}", test_cases.len()))?;
        if result.has_failed() {
            return Ok(TestOutcome::Failed(Box::new(result)));
        }
        if let Termination::Returned { call_time, .. } = result.termination {
            total_time += call_time;
        }
    }
    Ok(TestOutcome::AllPassed { total_time })
}

/// Prints to standard output. It ignores a broken pipe, since the exit status reports the verdict.
fn print_line(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
