//! The `sudoku` command: defines the subcommands, and dispatches to one.

mod arguments;
mod batch_output;
mod batch_runner;
mod generate;
mod grid_renderer;
mod input;
mod interrupt;
mod judge;
mod ordered_parallel;
mod output_writer;
mod solve;
mod status;
mod terminal;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use solve_sudoku::Solver;

use crate::status::Status;

/// Solves Sudoku puzzles, and helps you practise LeetCode 37 offline.
#[derive(Parser)]
#[command(name = "sudoku", version)]
#[command(
    after_help = "Exit status: 1 for an invalid puzzle or a failed verdict, 2 for usage and I/O errors."
)]
enum Command {
    Solve(solve::SolveArgs),
    Count(solve::CountArgs),
    Generate(generate::GenerateArgs),
    /// Print a solution to paste into LeetCode
    #[command(after_help = "Example:\n  sudoku solution bitmask")]
    Solution {
        /// The solution file to print
        #[arg(default_value_t = Solver::HashSet)]
        #[arg(value_parser = arguments::create_solver_parser(|solver| solver.judge_file().is_some()))]
        name: Solver,
    },
    /// Print an empty solution to practise on
    #[command(after_help = "Example:\n  sudoku template > mine.rs")]
    Template,
    Judge(judge::JudgeArgs),
    Watch(watch::WatchArgs),
}

fn main() -> ExitCode {
    let status = run_subcommand().unwrap_or_else(|error| status::report_error(&error));
    ExitCode::from(status as u8)
}

fn run_subcommand() -> anyhow::Result<Status> {
    match arguments::parse_arguments()? {
        Command::Solve(solve) => Ok(solve.run_command()),
        Command::Count(count) => Ok(count.run_command()),
        Command::Generate(generate) => generate.run_command(),
        Command::Solution { name } => {
            print_text(name.judge_file().context("the solver has no solution file")?.source)
        }
        Command::Template => print_text(judge::TEMPLATE),
        Command::Judge(judge) => judge.run_command(),
        Command::Watch(watch) => watch.run_command(),
    }
}

fn print_text(text: &str) -> anyhow::Result<Status> {
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Success)
}
