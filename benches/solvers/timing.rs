//! Times solvers on a set of puzzles, and prints the results as a table.

use std::hint::black_box;
use std::time::{Duration, Instant};

use solve_sudoku::{Grid, Solver, solve_batch};

/// Prints the table `name`, with a row for each of `solvers` and two for the engine's batch.
pub fn print_table(name: &str, puzzles: &[Grid], solvers: &[Solver], time_budget: Duration) {
    println!("\n{name:<28}{:>9}{:>12}{:>12}", "puzzles", "mean", "worst");
    for &solver in solvers {
        print_solver_row(solver, puzzles, time_budget);
    }
    print_batch_row("batch, first solution", puzzles, 1);
    print_batch_row("batch, uniqueness", puzzles, 2);
}

fn print_solver_row(solver: Solver, puzzles: &[Grid], time_budget: Duration) {
    let mut puzzle_count = 0;
    let mut total = Duration::ZERO;
    let mut max_time = Duration::ZERO;
    for puzzle in puzzles {
        let elapsed = measure_time(|| solver.solve(puzzle));
        if elapsed > max_time {
            // The scheduler may have preempted this thread, so confirm a new maximum with a second
            // run.
            let retry_time = measure_time(|| solver.solve(puzzle));
            max_time = max_time.max(elapsed.min(retry_time));
        }
        puzzle_count += 1;
        total += elapsed;
        if total > time_budget {
            break;
        }
    }
    println!("  {solver:<26}{puzzle_count:>9}{:>12.2?}{max_time:>12.2?}", total / puzzle_count);
}

fn print_batch_row(label: &str, puzzles: &[Grid], limit: usize) {
    let mean = measure_median_time(|| solve_batch(puzzles, limit)) / puzzles.len() as u32;
    println!("  {label:<26}{:>9}{mean:>12.2?}", puzzles.len());
}

/// Returns the median time of five calls of `operation`.
pub fn measure_median_time<T>(operation: impl Fn() -> T) -> Duration {
    let mut runs = Vec::from_fn(5, |_| measure_time(&operation));
    runs.sort();
    runs[2]
}

pub fn measure_time<T>(operation: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(operation());
    start.elapsed()
}
