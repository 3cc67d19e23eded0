//! `sudoku generate`

use std::io::{self, IsTerminal, Write};

use indicatif::ProgressBar;
use solve_sudoku::{Difficulty, generate};

use crate::arguments::{FormatOption, create_name_parser};
use crate::status::Status;
use crate::{batch_output, terminal};

/// Generate random puzzles with one solution each
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sudoku generate 100 | sudoku judge mine.rs --cases -")]
pub struct GenerateArgs {
    /// The number of puzzles
    #[arg(default_value_t = 1)]
    count: usize,
    /// Easy needs only naked singles, medium a hidden single, and hard a guess [default: any]
    #[arg(long, value_parser = create_name_parser::<Difficulty>(Difficulty::ALL.map(Difficulty::name)))]
    difficulty: Option<Difficulty>,
    /// The random seed; it gives the same puzzles on every machine [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    format: FormatOption,
}

impl GenerateArgs {
    pub fn run_command(self) -> anyhow::Result<Status> {
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..));
        let format = self.format.resolve_format();
        let mut stdout = io::stdout().lock();
        // On a terminal, the puzzles themselves show the progress.
        let progress = if stdout.is_terminal() {
            ProgressBar::hidden()
        } else {
            terminal::create_progress_bar()
        };

        for (index, puzzle) in generate(seed, self.difficulty).take(self.count).enumerate() {
            let separator = if index == 0 { "" } else { batch_output::get_grid_separator(format) };
            // Write each puzzle at once, since each partial write of a line costs a system call.
            stdout.write_all(format!("{separator}{}\n", format.render(&puzzle)).as_bytes())?;
            progress.inc(1);
        }
        Ok(Status::Success)
    }
}
