//! Analyses a failure by running the submission on smaller boards.

pub mod failure_pattern;
pub mod generated_cases;
mod shrink;

use std::time::{Duration, Instant};

use solve_sudoku::Cell;

use super::compile::Program;
use super::run::case_runner::{CaseRunner, HANG_TIME_LIMIT, SHORT_TIME_LIMIT};
use super::run::limits::Limit;
use super::run::process::Process;
use super::run::result::{Crash, RunResult, Termination, Verdict};
use super::run::test_cases::TestCase;

/// The time budget for all 81 boards with one empty cell. It suffices even if each times out.
const SINGLE_CELL_BUDGET: Duration = Duration::from_secs(6);
/// Even plain backtracking solves a board with at most this number of empty cells in microseconds,
/// so a timeout on such a board indicates non-termination rather than a slow search.
const MAX_TRIVIAL_EMPTY_CELLS: usize = 30;

pub struct FailureAnalysis {
    /// The verdict of the original failure.
    pub verdict: Verdict,
    /// The smallest failure that was found, which may be the original one.
    pub smallest_failure: RunResult,
    pub is_shrunk: bool,
    pub observation: Observation,
    /// The panic that `smallest_failure` causes when overflow checks are on, if any.
    pub overflow_panic: Option<Crash>,
}

/// How the submission behaves on other boards than the one that it failed.
pub enum Observation {
    /// No other board was run, since the submission reached the wall-time limit.
    Blocked,
    /// No other board was run, since the submission reached the memory limit.
    OutOfMemory,
    /// The failed test case passes in a new process.
    PassesInIsolation,
    /// Some boards with one empty cell fail. These are the results of all such boards, ordered by
    /// the index of the empty cell. There are 81, unless `SINGLE_CELL_BUDGET` expired.
    FailsWithOneEmptyCell(Vec<RunResult>),
    /// Only boards with several empty cells fail. These are the shrunk failures.
    FailsWithSeveralEmptyCells(Vec<RunResult>),
    /// It exceeded `time_limit`, but solved `solved_count` smaller boards and failed none.
    OnlySlow { time_limit: Duration, solved_count: usize },
}

/// Analyses `failure`, which is the first run that failed under `time_limit`.
pub fn analyze_failure(
    program: &Program,
    failure: RunResult,
    time_limit: Duration,
) -> anyhow::Result<FailureAnalysis> {
    let observation = run_smaller_boards(program, &failure, time_limit)?;
    let smallest_failure = observation.find_smallest_failure().unwrap_or(&failure).clone();
    let overflow_panic = match observation.find_smallest_failure() {
        Some(smallest_failure) => find_overflow_panic(program, smallest_failure)?,
        None => None,
    };
    Ok(FailureAnalysis {
        verdict: failure.get_verdict(),
        is_shrunk: smallest_failure.test_case.puzzle != failure.test_case.puzzle,
        smallest_failure,
        observation,
        overflow_panic,
    })
}

fn run_smaller_boards(
    program: &Program,
    failure: &RunResult,
    time_limit: Duration,
) -> anyhow::Result<Observation> {
    match failure.termination {
        Termination::LimitExceeded(Limit::WallTime) => return Ok(Observation::Blocked),
        Termination::LimitExceeded(Limit::Memory) => return Ok(Observation::OutOfMemory),
        _ => {}
    }

    let mut runner = CaseRunner::new(program);
    if program.submission.has_statics
        && !runner.run_test_case(failure.test_case, time_limit)?.has_failed()
    {
        return Ok(Observation::PassesInIsolation);
    }

    let results = run_single_cell_boards(&mut runner, failure.test_case)?;
    if results.iter().any(RunResult::has_failed) {
        return Ok(Observation::FailsWithOneEmptyCell(results));
    }

    let mut failures = Vec::new();
    for shrunk_failure in shrink::find_small_failures(&mut runner, failure)? {
        failures.extend(confirm_failure(&mut runner, shrunk_failure)?);
    }
    if failures.is_empty() {
        return Ok(Observation::OnlySlow { time_limit, solved_count: runner.get_solved_count() });
    }
    Ok(Observation::FailsWithSeveralEmptyCells(failures))
}

/// Runs the 81 boards that are the solution of `test_case` with one cell emptied.
fn run_single_cell_boards(
    runner: &mut CaseRunner,
    test_case: TestCase,
) -> anyhow::Result<Vec<RunResult>> {
    let deadline = Instant::now() + SINGLE_CELL_BUDGET;
    let mut results = Vec::new();
    let mut is_hang_confirmed = false;
    for cell in Cell::all().take_while(|_| Instant::now() < deadline) {
        let small_case = test_case.with_empty_cells(&[cell]);
        let mut result = runner.run_test_case(small_case, SHORT_TIME_LIMIT)?;
        // A slow setup can exceed the short limit too, so retry the first timeout with a longer
        // one.
        if result.has_exceeded_limit() && !is_hang_confirmed {
            result = runner.run_test_case(small_case, HANG_TIME_LIMIT)?;
            is_hang_confirmed = result.has_exceeded_limit();
        }
        results.push(result);
    }
    Ok(results)
}

/// Returns `failure`, or `None` if it is a timeout that a slow search or `SHORT_TIME_LIMIT`
/// explains.
fn confirm_failure(
    runner: &mut CaseRunner,
    failure: RunResult,
) -> anyhow::Result<Option<RunResult>> {
    if !failure.has_exceeded_limit() {
        return Ok(Some(failure));
    }
    if failure.test_case.get_empty_cells().len() > MAX_TRIVIAL_EMPTY_CELLS {
        return Ok(None);
    }
    let retry = runner.run_test_case(failure.test_case, HANG_TIME_LIMIT)?;
    Ok(if retry.has_failed() { Some(retry) } else { None })
}

/// Runs the test case of `failure` with overflow checks on, and returns the overflow panic, if any.
/// On LeetCode an integer overflow wraps silently, but this panic reports its line.
fn find_overflow_panic(program: &Program, failure: &RunResult) -> anyhow::Result<Option<Crash>> {
    let time_limit = if failure.has_exceeded_limit() { SHORT_TIME_LIMIT } else { HANG_TIME_LIMIT };
    let Some(executable) = program.build_with_overflow_checks()? else {
        return Ok(None);
    };
    let mut process = Process::spawn_executable(executable)?;
    Ok(match process.run_test_case(failure.test_case, time_limit)?.termination {
        Termination::Crashed(crash) if is_overflow_panic(&crash) => Some(crash),
        _ => None,
    })
}

fn is_overflow_panic(crash: &Crash) -> bool {
    matches!(crash, Crash::Panic { message, .. } if message.ends_with("with overflow"))
}

impl Observation {
    fn find_smallest_failure(&self) -> Option<&RunResult> {
        let (Self::FailsWithOneEmptyCell(results) | Self::FailsWithSeveralEmptyCells(results)) =
            self
        else {
            return None;
        };
        // A wrong answer or a crash is more informative than a timeout.
        let failures = results.iter().filter(|result| result.has_failed());
        failures.min_by_key(|failure| {
            (failure.has_exceeded_limit(), failure.test_case.get_empty_cells().len())
        })
    }
}
