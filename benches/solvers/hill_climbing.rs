//! Searches for worst-case boards by hill climbing: mutates a few cells, and keeps the mutation if
//! the cost does not decrease. Random boards almost never reach the tail that this finds.

use std::time::{Duration, Instant};

use fastrand::Rng;
use fearless_simd::Level;
use solve_sudoku::{Cell, Grid, ReadError, Solver, count_solutions, likely_typos, simd};

use crate::common::Symmetry;
use crate::timing::{measure_median_time, measure_time};

/// Boards that are slow for at least one solver. Hill climbing from a fast board makes no progress.
const INITIAL_BOARDS: [&str; 11] = [
    "...........6....7...5.....6...........31.......8...............2...........568.3.",
    "32..7...........1........6..8.........6.........4..3........7......1.2..7........",
    ".2....1...8.......79......827.......8......9.9..3................................",
    "........8.....26.......3......45..9........3.........4.2...9.........5...........",
    "..53.7......4.......98....................1....2.........7.8.3......36.......4...",
    "....3.4.18.........6....8.....2................4.....6..1........3...7...........",
    "....3.4.18.........6...........9............4..4........1...2....3..9.......4....",
    "......5.9.7.............7...5....2...36.......2......1....95......2.7.....3....9.",
    ".5.....1.7.......3.......7.1......4..........4...........47...6..6.....2....16...",
    "8.......2...5........1.9......2...9..3.........9....5...1..6........83....5......",
    ".................3...............5...6.932........5.2..3...........4...9.5......6",
];

/// The time budget for one cost function, divided equally among `INITIAL_BOARDS`.
const TIME_BUDGET_PER_TARGET: Duration = Duration::from_mins(10);

/// The number of repeated measurements that a new maximum must pass.
const CONFIRMATION_COUNT: usize = 3;

/// The objective that hill climbing maximises.
type CostFunction = fn(&Grid) -> u128;

pub fn search_worst_cases() -> Result<(), ReadError> {
    let costs: [(&str, CostFunction); 3] = [
        ("solve_sudoku", |board| measure_time(|| Solver::HashSet.solve(board)).as_nanos()),
        ("the engine", count_backtracks),
        ("the typo finder", |board| measure_time(|| likely_typos(board)).as_nanos()),
    ];
    for (target, cost) in costs {
        let title = format!("worst cases for {target}");
        println!("\n{title:<83}{:>12}{:>12}{:>12}{:>12}", "hash-set", "bitmask", "engine", "typos");
        for start in INITIAL_BOARDS {
            print_times(&maximize_cost(start.parse()?, cost));
        }
    }
    Ok(())
}

/// Returns the engine's backtrack count, which, unlike a time, has no measurement noise.
fn count_backtracks(board: &Grid) -> u128 {
    simd::search_puzzle(Level::new(), board, 2).backtrack_count.into()
}

fn maximize_cost(start: Grid, cost: CostFunction) -> Grid {
    let deadline = Instant::now() + TIME_BUDGET_PER_TARGET / INITIAL_BOARDS.len() as u32;
    let mut rng = Rng::new();
    let mut worst_board = start;
    let mut max_cost = cost(&start);
    while Instant::now() < deadline {
        // A symmetry changes the search order, which can escape a local maximum.
        let should_apply_symmetry = rng.u8(..8) == 0;
        let board = if should_apply_symmetry {
            Symmetry::new(&mut rng).apply_to_grid(&worst_board)
        } else {
            mutate_board(worst_board, &mut rng)
        };
        if board == worst_board || board.clash().is_some() {
            continue;
        }
        let mut board_cost = cost(&board);
        // One inflated measurement would become a maximum that no later board reaches.
        for _ in 0..CONFIRMATION_COUNT {
            if board_cost >= max_cost {
                board_cost = board_cost.min(cost(&board));
            }
        }
        if board_cost >= max_cost {
            worst_board = board;
            max_cost = board_cost;
        }
    }
    worst_board
}

/// Returns `board` after up to three mutations, each of which adds, replaces or removes a clue.
fn mutate_board(mut board: Grid, rng: &mut Rng) -> Grid {
    for _ in 0..rng.u8(1..=3) {
        let clues: Vec<Cell> = Cell::all().filter(|&cell| board[cell] != 0).collect();
        let mutation = match rng.choice(clues) {
            Some(clue) if rng.bool() => board.with(clue, 0),
            _ => board.with(Cell::at(rng.usize(..81)), rng.u8(1..=9)),
        };
        board = mutation.expect("the value is at most 9");
    }
    board
}

fn print_times(board: &Grid) {
    let hash_set = measure_median_time(|| Solver::HashSet.solve(board));
    let bitmask = measure_median_time(|| Solver::Bitmask.solve(board));
    let engine = measure_median_time(|| count_solutions(board, 2));
    let typos = measure_median_time(|| likely_typos(board));
    println!("  {board}{hash_set:>12.2?}{bitmask:>12.2?}{engine:>12.2?}{typos:>12.2?}");
}
