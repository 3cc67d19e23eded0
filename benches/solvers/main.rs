//! Benchmarks the solvers on randomly shuffled puzzles, so that no search order is favoured.
//!
//! ```text
//! cargo bench                 LeetCode's boards, all fixtures, and random sparse boards
//! cargo bench -- FILE...      the puzzles in these files
//! cargo bench -- --stress     also a million sparse boards, and a half-hour search for worst cases
//! ```
//!
//! Search times are heavy-tailed, so this reports the maximum beside the mean.

#[path = "../../tests/common/mod.rs"]
mod common;
mod hill_climbing;
mod timing;

use std::error::Error;
use std::fs::File;
use std::time::Duration;

use fastrand::Rng;
use solve_sudoku::{Grid, Reader, Solver};

use crate::common::{Fixture, Symmetry, generate_sparse_board};
use crate::timing::print_table;

/// The size of a benchmark run.
struct BenchmarkConfig {
    sparse_board_count: usize,
    /// A solver skips the rest of a set after this time.
    time_budget: Duration,
}

const DEFAULT_CONFIG: BenchmarkConfig =
    BenchmarkConfig { sparse_board_count: 20_000, time_budget: Duration::from_secs(4) };
const STRESS_CONFIG: BenchmarkConfig =
    BenchmarkConfig { sparse_board_count: 1_000_000, time_budget: Duration::from_secs(40) };

fn main() -> Result<(), Box<dyn Error>> {
    let is_stress = std::env::args().any(|argument| argument == "--stress");
    let config = if is_stress { STRESS_CONFIG } else { DEFAULT_CONFIG };
    let paths: Vec<String> =
        std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();

    if paths.is_empty() {
        benchmark_builtin_sets(&config);
    }
    for path in paths {
        let puzzles = read_puzzle_file(&path).map_err(|error| format!("{path}: {error}"))?;
        print_table(
            &path,
            &apply_random_symmetries(&puzzles),
            &get_solvers_for_valid_puzzles(),
            config.time_budget,
        );
    }
    if is_stress {
        hill_climbing::search_worst_cases()?;
    }
    Ok(())
}

fn benchmark_builtin_sets(config: &BenchmarkConfig) {
    let leetcode_boards =
        apply_random_symmetries(&extract_puzzles(&Fixture::load_leetcode_cases()));
    print_table("LeetCode's boards", &leetcode_boards, &Solver::ALL, config.time_budget);

    let fixtures = apply_random_symmetries(&extract_puzzles(&Fixture::load_all()));
    print_table("all fixtures", &fixtures, &get_solvers_for_any_board(), config.time_budget);

    let mut rng = Rng::new();
    let boards = Vec::from_fn(config.sparse_board_count, |_| generate_sparse_board(&mut rng));
    print_table("sparse boards", &boards, &get_solvers_for_any_board(), config.time_budget);
}

/// Returns the solvers that are fast on any puzzle with exactly one solution.
fn get_solvers_for_valid_puzzles() -> Vec<Solver> {
    Solver::ALL.into_iter().filter(|&solver| solver != Solver::Textbook).collect()
}

/// Returns the solvers that are also fast on nearly every unsolvable or ambiguous board.
fn get_solvers_for_any_board() -> Vec<Solver> {
    get_solvers_for_valid_puzzles()
        .into_iter()
        .filter(|&solver| solver != Solver::Interview)
        .collect()
}

fn extract_puzzles(fixtures: &[Fixture]) -> Vec<Grid> {
    fixtures.iter().map(|fixture| fixture.puzzle).collect()
}

fn read_puzzle_file(path: &str) -> Result<Vec<Grid>, Box<dyn Error>> {
    let mut puzzles = Vec::new();
    for entry in Reader::new().entries(File::open(path)?) {
        puzzles.push(entry?.puzzle?);
    }
    if puzzles.is_empty() {
        return Err("no puzzle found".into());
    }
    Ok(puzzles)
}

/// Returns a random symmetry of each of `puzzles`, repeated until there are at least 10,000.
fn apply_random_symmetries(puzzles: &[Grid]) -> Vec<Grid> {
    let mut rng = Rng::new();
    let copies = puzzles.repeat(10_000_usize.div_ceil(puzzles.len()));
    copies.iter().map(|puzzle| Symmetry::new(&mut rng).apply_to_grid(puzzle)).collect()
}
