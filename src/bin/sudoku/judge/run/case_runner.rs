//! Runs a submission on many independent test cases, and restarts its process when necessary.

use std::collections::HashSet;
use std::time::Duration;

use solve_sudoku::Grid;

use super::process::Process;
use super::result::{RunResult, Termination};
use super::test_cases::TestCase;
use crate::judge::compile::Program;

/// The time limit for a generated test case. Small boards take microseconds, and we run hundreds.
pub const SHORT_TIME_LIMIT: Duration = Duration::from_millis(40);
/// The time limit after which we conclude that the submission does not terminate on a small board.
pub const HANG_TIME_LIMIT: Duration = Duration::from_secs(1);

pub struct CaseRunner<'a> {
    program: &'a Program,
    /// The process of the previous run, if it can be reused.
    idle_process: Option<Process>,
    solved_puzzles: HashSet<Grid>,
}

impl<'a> CaseRunner<'a> {
    pub fn new(program: &'a Program) -> Self {
        Self { program, idle_process: None, solved_puzzles: HashSet::new() }
    }

    pub fn run_test_case(
        &mut self,
        test_case: TestCase,
        time_limit: Duration,
    ) -> anyhow::Result<RunResult> {
        let mut process = match self.idle_process.take() {
            Some(process) => process,
            None => Process::spawn_executable(self.program.get_executable_path())?,
        };
        let result = process.run_test_case(test_case, time_limit)?;
        let has_returned = matches!(result.termination, Termination::Returned { .. });
        // Through a `static`, one test case could affect the result of the next.
        if has_returned && !self.program.submission.has_statics {
            self.idle_process = Some(process);
        }
        if !result.has_failed() {
            self.solved_puzzles.insert(test_case.puzzle);
        }
        Ok(result)
    }

    /// Returns the number of distinct puzzles that the submission has solved correctly.
    pub fn get_solved_count(&self) -> usize {
        self.solved_puzzles.len()
    }
}
