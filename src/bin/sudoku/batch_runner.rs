//! Reads the inputs of `solve` and `count`, and distributes their puzzles among threads.

use std::ffi::{OsStr, OsString};
use std::num::NonZero;
use std::path::Path;
use std::thread;

use indicatif::ProgressBar;

use crate::arguments::parse_positive_integer;
use crate::batch_output::Operation;
use crate::input::{self, Batch, HALF_PUZZLE_LENGTH, Input};
use crate::output_writer::OutputWriter;
use crate::status::Status;
use crate::{ordered_parallel, terminal};

/// More threads than this for each core would only use more memory.
const MAX_THREADS_PER_CORE: usize = 4;
/// The number of batches at the start of an input that are split, for each thread. See
/// `create_jobs`.
const EARLY_BATCHES_PER_THREAD: usize = 16;

/// The arguments that `solve` and `count` share.
#[derive(clap::Args)]
pub struct BatchArgs {
    #[arg(value_name = "INPUT", default_value = "-", help = input::HELP)]
    inputs: Vec<OsString>,
    /// The number of threads, up to four for each core [default: one for each core]
    #[arg(long, value_name = "N", value_parser = parse_positive_integer::<NonZero<usize>>)]
    threads: Option<NonZero<usize>>,
}

impl BatchArgs {
    /// Applies `operation` to every puzzle, writes the results in input order, and returns the exit
    /// status.
    pub fn run_operation(&self, operation: Operation) -> Status {
        let inputs = self.resolve_inputs();
        let thread_count = self.get_thread_count();
        let jobs = inputs
            .iter()
            .flat_map(|input| create_jobs(input, thread_count).map(move |job| (input, job)));

        let mut writer = OutputWriter::new(operation.get_separator(), create_progress_bar(&inputs));
        let result = ordered_parallel::map_in_order(
            thread_count,
            jobs,
            |(input, job), output| {
                (input, job.map(|entries| operation.process_entries(&entries, output)))
            },
            &mut writer,
            |writer, (input, result), output| writer.write_batch(input, result.map(|()| output)),
        );
        writer.finish_output(result)
    }

    fn resolve_inputs(&self) -> Vec<Input> {
        // The shell splits a puzzle at its spaces, so short arguments may be the rows of one.
        let may_be_row = |argument: &OsString| {
            argument.len() < HALF_PUZZLE_LENGTH && !Path::new(argument).is_file()
        };
        if self.inputs.iter().all(may_be_row)
            && let joined @ Input::Text(_) = Input::new(&self.inputs.join(OsStr::new(" ")))
        {
            return vec![joined];
        }
        self.inputs.iter().map(|argument| Input::new(argument)).collect()
    }

    fn get_thread_count(&self) -> usize {
        let core_count = thread::available_parallelism().map_or(1, NonZero::get);
        match self.threads {
            Some(requested_count) => requested_count.get().min(MAX_THREADS_PER_CORE * core_count),
            None => core_count,
        }
    }
}

/// Returns the batches of `input`. The first ones are split into a chunk for each thread, so that
/// even a short file uses them all. A long file does so anyway, and whole batches need less
/// synchronisation.
fn create_jobs(input: &Input, thread_count: usize) -> impl Iterator<Item = Batch> + Send {
    input.read_batches().enumerate().flat_map(move |(batch_index, batch)| {
        let is_early = batch_index < EARLY_BATCHES_PER_THREAD * thread_count;
        if is_early { split_batch(batch, thread_count) } else { vec![batch] }
    })
}

fn split_batch(batch: Batch, thread_count: usize) -> Vec<Batch> {
    let Ok(mut entries) = batch else {
        return vec![batch];
    };
    let chunk_size = entries.len().div_ceil(thread_count);
    let mut chunks = Vec::new();
    while entries.len() > chunk_size {
        chunks.push(Ok(entries.split_off(entries.len() - chunk_size)));
    }
    chunks.push(Ok(entries));
    chunks.reverse();
    chunks
}

/// Returns the progress bar. It is hidden for terminal input, since it would overwrite the typed
/// text.
fn create_progress_bar(inputs: &[Input]) -> ProgressBar {
    if inputs.iter().any(|input| matches!(input, Input::Terminal)) {
        ProgressBar::hidden()
    } else {
        terminal::create_progress_bar()
    }
}
