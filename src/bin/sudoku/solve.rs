//! `sudoku solve` and `sudoku count`

use std::num::NonZero;

use solve_sudoku::Solver;

use crate::arguments::{FormatOption, create_name_parser, parse_positive_integer};
use crate::batch_output::Operation;
use crate::batch_runner::BatchArgs;
use crate::status::Status;

/// Solve puzzles
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  sudoku solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  sudoku solve --format leetcode puzzles.txt")]
pub struct SolveArgs {
    #[command(flatten)]
    format: FormatOption,
    /// The solver that produces the solutions
    #[arg(long, value_name = "NAME", default_value_t)]
    #[arg(value_parser = create_name_parser::<Solver>(Solver::ALL.map(Solver::name)))]
    solver: Solver,
    #[command(flatten)]
    batch_args: BatchArgs,
    /// Stop at the first solution, and do not check for a second
    #[arg(long)]
    first: bool,
}

/// Count the solutions of puzzles
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudoku count --limit 2 puzzles.txt")]
pub struct CountArgs {
    /// Stop counting at N, and print N+
    #[arg(long, value_name = "N", default_value = "1000")]
    #[arg(value_parser = parse_positive_integer::<NonZero<usize>>)]
    limit: NonZero<usize>,
    #[command(flatten)]
    batch_args: BatchArgs,
}

impl SolveArgs {
    pub fn run_command(self) -> Status {
        self.batch_args.run_operation(Operation::Solve {
            solver: self.solver,
            format: self.format.resolve_format(),
            checks_uniqueness: !self.first,
        })
    }
}

impl CountArgs {
    pub fn run_command(self) -> Status {
        self.batch_args.run_operation(Operation::Count { limit: self.limit.get() })
    }
}
