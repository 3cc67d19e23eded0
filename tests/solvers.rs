//! Tests every solver on every fixture. The list is built at run time, so that a fixture that is
//! marked slow for a solver is reported as ignored. `cargo test --test solvers -- --ignored` runs
//! those.

mod common;

use std::sync::mpsc::{self, RecvTimeoutError};
use std::{assert_matches, panic, thread};

use common::{Expected, Fixture, TIMEOUT, count_solutions_reference, is_solution};
use libtest_mimic::{Arguments, Trial};
use pretty_assertions::assert_eq;
use solve_sudoku::{Grid, SolveError, Solver, count_solutions};

fn main() {
    let mut trials = Vec::new();
    for fixture in Fixture::load_all() {
        trials.push(create_trial(&fixture, "count", |fixture| {
            run_with_timeout(move || assert_solution_count(&fixture))
        }));
        for solver in Solver::ALL {
            trials.push(if fixture.is_enabled_for(solver) {
                let test =
                    move |fixture| run_with_timeout(move || assert_solver_result(&fixture, solver));
                create_trial(&fixture, solver.name(), test)
            } else {
                // An ignored test runs only on request and is expected to be slow, so it has no
                // timeout.
                let test = move |fixture| assert_solver_result(&fixture, solver);
                create_trial(&fixture, solver.name(), test).with_ignored_flag(true)
            });
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn create_trial(
    fixture: &Fixture,
    name: &str,
    test: impl FnOnce(Fixture) + Send + 'static,
) -> Trial {
    let fixture = fixture.clone();
    Trial::test(format!("{}::{name}", fixture.name), move || {
        test(fixture);
        Ok(())
    })
}

/// Runs `test`, and panics if it does not return within `TIMEOUT`, as `#[timeout]` does in rstest.
fn run_with_timeout(test: impl FnOnce() + Send + 'static) {
    let (sender, receiver) = mpsc::channel();
    // A thread cannot be killed, so one that hangs keeps running until the process exits.
    let worker = thread::spawn(move || {
        test();
        sender.send(())
    });
    match receiver.recv_timeout(TIMEOUT) {
        Ok(()) => {}
        Err(RecvTimeoutError::Timeout) => panic!("timed out after {TIMEOUT:?}"),
        Err(RecvTimeoutError::Disconnected) => panic::resume_unwind(worker.join().unwrap_err()),
    }
}

fn assert_solver_result(fixture: &Fixture, solver: Solver) {
    let puzzle = fixture.puzzle;
    let answer = solver.solve(&puzzle);
    let mut board = Vec::from(answer.unwrap_or(puzzle));
    // The checked API discards the board after a failure, so call the solution file directly too.
    if let (Err(_), Some(file)) = (answer, solver.judge_file()) {
        (file.solve_sudoku)(&mut board);
    }
    let rows: Vec<String> = board.iter().map(String::from_iter).collect();
    match fixture.expected {
        Expected::Solvable(solution) => {
            assert_eq!(rows, to_row_strings(&solution), "{}", format_failure_hint(solver));
            assert_eq!(answer, Ok(solution));
        }
        Expected::Ambiguous { .. } => {
            assert!(is_solution(&puzzle, &answer.unwrap()), "{rows:#?}");
            assert_eq!(solver.solve(&puzzle), answer, "a second run returned a different solution");
        }
        Expected::Unsolvable => {
            assert_eq!(rows, to_row_strings(&puzzle));
            assert_eq!(answer, Err(SolveError::NoSolution));
        }
        Expected::Clashing => {
            assert_eq!(rows, to_row_strings(&puzzle));
            assert_matches!(answer, Err(SolveError::Clash(_)));
        }
    }
}

fn to_row_strings(grid: &Grid) -> Vec<String> {
    format!("{grid:#}").lines().map(String::from).collect()
}

fn format_failure_hint(solver: Solver) -> String {
    if solver.judge_file().is_none() {
        return "the engine returned a wrong solution".into();
    }
    let file = solver.name().replace('-', "_");
    format!("for a minimal failing board, run `sudoku judge src/solutions/{file}.rs`")
}

fn assert_solution_count(fixture: &Fixture) {
    let (limit, count) = fixture.get_limit_and_expected_count();
    assert_eq!(count_solutions(&fixture.puzzle, limit), count, "the engine's count");
    assert_eq!(count_solutions_reference(&fixture.puzzle, limit), count, "the oracle's count");
}
