//! Runs generated test cases after LeetCode's, since a wrong submission can pass those eight.

use std::time::{Duration, Instant};

use solve_sudoku::{Cell, generate};

use crate::judge::compile::Program;
use crate::judge::run::case_runner::{CaseRunner, SHORT_TIME_LIMIT};
use crate::judge::run::limits::ResourceUsage;
use crate::judge::run::result::RunResult;
use crate::judge::run::test_cases::TestCase;

/// The budget for CPU time, and separately for idle time, so that load does not reduce the number
/// of test cases. A slow submission runs fewer of them, but always in the same order.
const TIME_BUDGET: Duration = Duration::from_secs(1);
const SEED: u64 = 1;
const PUZZLE_COUNT: usize = 300;
/// Each puzzle also runs with only these numbers of empty cells, which a slow submission can solve.
const EMPTY_CELL_COUNTS: [usize; 3] = [5, 25, 45];

/// Returns the first wrong answer or crash. An exceeded limit is ignored, since LeetCode never runs
/// these boards.
pub fn find_failure(program: &Program) -> anyhow::Result<Option<RunResult>> {
    let start_time = Instant::now();
    let mut total_usage = ResourceUsage::default();
    let mut runner = CaseRunner::new(program);
    for (puzzle_index, puzzle) in generate(SEED, None).take(PUZZLE_COUNT).enumerate() {
        for test_case in derive_test_cases(TestCase::new(puzzle)?, puzzle_index) {
            let result = runner.run_test_case(test_case, SHORT_TIME_LIMIT)?;
            if result.has_failed() && !result.has_exceeded_limit() {
                return Ok(Some(result));
            }
            total_usage.cpu_time += result.usage.cpu_time;
            total_usage.wall_time = start_time.elapsed();
            if total_usage.cpu_time.max(total_usage.get_idle_time()) > TIME_BUDGET {
                return Ok(None);
            }
        }
    }
    Ok(None)
}

/// Returns test cases with increasing numbers of empty cells, ending with `original`.
/// `puzzle_index` rotates the selection of cells, so that the small boards cover every cell.
fn derive_test_cases(original: TestCase, puzzle_index: usize) -> Vec<TestCase> {
    let mut empty_cells = original.get_empty_cells();
    let rotation = puzzle_index % empty_cells.len();
    empty_cells.rotate_left(rotation);

    let mut test_cases = vec![original.with_empty_cells(&[Cell::at(puzzle_index % 81)])];
    for count in EMPTY_CELL_COUNTS {
        test_cases.push(original.with_empty_cells(&empty_cells[..count.min(empty_cells.len())]));
    }
    test_cases.push(original);
    test_cases
}
