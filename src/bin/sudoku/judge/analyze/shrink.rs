//! Shrinks a failing test case, as in property testing.
//!
//! Filling an empty cell with its correct digit yields an easier puzzle with the same solution. So
//! we fill cells for as long as the submission still fails. This greedy search ends in a local
//! minimum, so we restart it from several boards.

use std::time::{Duration, Instant};

use solve_sudoku::{Cell, generate};

use crate::judge::run::case_runner::{CaseRunner, SHORT_TIME_LIMIT};
use crate::judge::run::result::RunResult;
use crate::judge::run::test_cases::TestCase;

/// The time budget for all restarts together.
const TIME_BUDGET: Duration = Duration::from_secs(3);
const SEED: u64 = 37;
/// The number of generated puzzles to restart from, after the original failure.
const RESTART_COUNT: usize = 24;
/// The number of cells to fill at once, in each pass. The last size is repeated, since filling one
/// cell can make an earlier one removable too.
const CHUNK_SIZES: [usize; 7] = [32, 16, 8, 4, 2, 1, 1];

/// Returns the shrunk `original` failure, followed by the shrunk failure of each restart that
/// fails.
pub fn find_small_failures(
    runner: &mut CaseRunner,
    original: &RunResult,
) -> anyhow::Result<Vec<RunResult>> {
    let mut shrinker = Shrinker { runner, deadline: Instant::now() + TIME_BUDGET };
    let mut failures = vec![shrinker.shrink_failure(original.clone())?];
    for puzzle in generate(SEED, None).take(RESTART_COUNT) {
        // A generated puzzle is not small, so a timeout on it proves nothing.
        if let Some(failure) = shrinker.find_failure(TestCase::new(puzzle)?, SHORT_TIME_LIMIT)?
            && !failure.has_exceeded_limit()
        {
            failures.push(shrinker.shrink_failure(failure)?);
        }
    }
    Ok(failures)
}

struct Shrinker<'a, 'b> {
    runner: &'a mut CaseRunner<'b>,
    deadline: Instant,
}

impl Shrinker<'_, '_> {
    /// Fills chunks of empty cells in decreasing sizes, and keeps each change that still fails.
    fn shrink_failure(&mut self, mut failure: RunResult) -> anyhow::Result<RunResult> {
        for chunk_size in CHUNK_SIZES {
            for cells in failure.test_case.get_empty_cells().chunks(chunk_size) {
                if let Some(smaller_failure) = self.try_filling_cells(&failure, cells)? {
                    failure = smaller_failure;
                }
            }
        }
        Ok(failure)
    }

    /// Runs the test case of `failure` with `cells` filled, and returns the result if it still
    /// fails.
    fn try_filling_cells(
        &mut self,
        failure: &RunResult,
        cells: &[Cell],
    ) -> anyhow::Result<Option<RunResult>> {
        let mut empty_cells = failure.test_case.get_empty_cells();
        empty_cells.retain(|cell| !cells.contains(cell));
        // LeetCode has no full board, so a submission need not handle one.
        if empty_cells.is_empty() {
            return Ok(None);
        }
        let smaller_case = failure.test_case.with_empty_cells(&empty_cells);
        if failure.has_exceeded_limit() {
            return self.find_failure(smaller_case, SHORT_TIME_LIMIT);
        }
        // A wrong answer or a crash proves a bug, so never replace it with a timeout.
        let result =
            self.find_failure(smaller_case, SHORT_TIME_LIMIT + 2 * failure.usage.cpu_time)?;
        Ok(result.filter(|result| !result.has_exceeded_limit()))
    }

    /// Runs `test_case` and returns the result, or `None` if it passes or `deadline` has expired.
    fn find_failure(
        &mut self,
        test_case: TestCase,
        time_limit: Duration,
    ) -> anyhow::Result<Option<RunResult>> {
        if Instant::now() > self.deadline {
            return Ok(None);
        }
        let result = self.runner.run_test_case(test_case, time_limit)?;
        Ok(if result.has_failed() { Some(result) } else { None })
    }
}
