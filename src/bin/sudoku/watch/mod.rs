//! `sudoku watch`

mod layout;
mod player;
mod search_view;

use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZero;

use anyhow::Context;
use solve_sudoku::{Grid, Solver, solve};

use self::player::{Player, PlayerEvent};
use self::search_view::SearchView;
use crate::arguments::{create_solver_parser, parse_positive_integer};
use crate::input::{self, Input};
use crate::status::Status;
use crate::terminal::{self, USE_ANSI};

/// Show a solver's search, step by step
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudoku watch --solver textbook --speed 200 puzzle.txt")]
pub struct WatchArgs {
    #[arg(default_value = "-", help = input::HELP)]
    input: OsString,
    /// The solver to trace
    #[arg(long, value_name = "NAME", default_value_t = Solver::HashSet)]
    #[arg(value_parser = create_solver_parser(|solver| solver.trace(&Grid::default()).is_some()))]
    solver: Solver,
    /// Steps per second, on a terminal [default: 8 at first, doubling every 4 seconds]
    #[arg(long, value_name = "N", value_parser = parse_positive_integer::<NonZero<u32>>)]
    speed: Option<NonZero<u32>>,
}

impl WatchArgs {
    pub fn run_command(self) -> anyhow::Result<Status> {
        let puzzle = read_first_puzzle(&Input::new(&self.input))?;
        let trace = self.solver.trace(&puzzle).context("the solver does not support tracing")?;
        let mut search = SearchView::new(&puzzle, trace);
        if io::stdout().is_terminal() {
            play_steps(&mut search, Player::new(self.speed)?)?;
        } else {
            print_steps(&mut search)?;
        }

        let (outcome, status) = if !search.is_finished() {
            ("stopped", Status::Success)
        } else if solve(&puzzle).is_ok() {
            ("solved", Status::Success)
        } else {
            ("no solution", Status::Failure)
        };
        if *USE_ANSI {
            writeln!(io::stdout(), "{}", search.render_with_legend())?;
        }
        writeln!(io::stdout(), "{outcome}: {}", search.format_totals())?;
        Ok(status)
    }
}

fn read_first_puzzle(input: &Input) -> anyhow::Result<Grid> {
    let mut entries =
        input.read_batches().next().expect("`read_batches` returns at least one batch")?;
    let first = entries.remove(0);
    if !entries.is_empty() {
        terminal::print_to_stderr(format_args!("{input}: watching only the first puzzle"));
    }
    let puzzle = first.puzzle.map_err(|error| input.create_input_error(error))?;
    match puzzle.clash() {
        Some(clash) => Err(input.create_input_error(format_args!("line {}: {clash}", first.line))),
        None => Ok(puzzle),
    }
}

/// Animates the steps on a terminal, until they end or the user quits.
fn play_steps(search: &mut SearchView, mut player: Player) -> io::Result<()> {
    loop {
        match player.wait_for_event(search)? {
            PlayerEvent::Quit => return Ok(()),
            PlayerEvent::Timer if search.is_finished() => return Ok(()),
            // A user who steps to the end may still be pressing the key, so do not exit.
            PlayerEvent::StepKey if search.is_finished() => {}
            PlayerEvent::Timer | PlayerEvent::StepKey => {
                if let Some(step) = search.apply_next_step() {
                    player.print_plain_step(step)?;
                }
            }
        }
    }
}

/// Prints a line for each step, at full speed.
fn print_steps(search: &mut SearchView) -> io::Result<()> {
    let mut stdout = BufWriter::new(io::stdout());
    while let Some(step) = search.apply_next_step() {
        writeln!(stdout, "{step}")?;
    }
    stdout.flush()
}
