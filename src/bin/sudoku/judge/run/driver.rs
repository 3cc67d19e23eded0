//! The driver that is compiled with a submission. It reads one board from each line of standard
//! input, and calls the submission on all of them in one process.
//!
//! It writes each reply as a line that starts with `REPLY_PREFIX`, and `process.rs` parses them:
//!
//! ```text
//! ready
//! returned NANOSECONDS ROW;ROW;…      each row as its code points, with a space after each
//! panicked LINE MESSAGE               LINE is in the submission, or 0 if it is unknown
//! ```
//!
//! The submission's macros are in scope here, and one may shadow `println`. So this file calls
//! macros by their absolute paths.

use std::backtrace::Backtrace;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Mutex;
use std::time::Instant;
use std::{io, thread};

/// Distinguishes a reply from the submission's own output.
const REPLY_PREFIX: &str = "\u{1}sudoku judge\u{1}";
/// The solver thread's stack size in bytes. It equals the default for a main thread on Linux.
const STACK_SIZE: usize = 8 << 20;

/// The line and the message of the latest panic, which the submission may still catch.
static LATEST_PANIC: Mutex<(u32, String)> = Mutex::new((0, String::new()));

/// Passes each puzzle to the solver thread. A channel would be slower to compile.
static NEXT_PUZZLE: Mutex<Option<String>> = Mutex::new(None);

type SolveSudoku = fn(&mut Vec<Vec<char>>);

/// Calls `solve_sudoku` on each input line until the end of input. `file_name` is the name of the
/// submission's file in panic locations.
pub fn serve_requests(file_name: &'static str, solve_sudoku: SolveSudoku) {
    panic::set_hook(Box::new(move |panic| {
        let text = panic.to_string();
        let (_position, message) = text.split_once('\n').unwrap_or_default();
        let message = message.replace('\n', " ");
        *LATEST_PANIC.lock().unwrap() = (find_panic_line(file_name, panic).unwrap_or(0), message);
    }));

    let solve_puzzles = move || {
        send_reply("ready");
        loop {
            let next = NEXT_PUZZLE.lock().unwrap().take();
            match next {
                Some(puzzle) => send_reply(&solve_puzzle(&puzzle, solve_sudoku)),
                None => thread::park(),
            }
        }
    };
    let worker = thread::Builder::new().stack_size(STACK_SIZE).spawn(solve_puzzles).unwrap();

    // Standard input closes when the judge exits, so an infinite loop never outlives the judge.
    for line in io::stdin().lines() {
        *NEXT_PUZZLE.lock().unwrap() = Some(line.unwrap());
        worker.thread().unpark();
    }
}

fn send_reply(text: &str) {
    // The submission may have printed text with no line feed.
    ::std::println!("\n{REPLY_PREFIX}{text}");
}

/// Calls `solve_sudoku` on `puzzle`, and returns the text of the reply.
fn solve_puzzle(puzzle: &str, solve_sudoku: SolveSudoku) -> String {
    let cells: Vec<char> = puzzle.chars().collect();
    let mut board: Vec<Vec<char>> = cells.chunks(9).map(<[char]>::to_vec).collect();
    let start = Instant::now();
    if panic::catch_unwind(AssertUnwindSafe(|| solve_sudoku(&mut board))).is_err() {
        let (line, message) = &*LATEST_PANIC.lock().unwrap();
        return ::std::format!("panicked {line} {message}");
    }
    let mut text = ::std::format!("returned {} ", start.elapsed().as_nanos());
    for row in board {
        for cell in row {
            text += &::std::format!("{} ", u32::from(cell));
        }
        text += ";";
    }
    text
}

/// Returns the line in `file_name` that panicked, or that called the library code that panicked.
fn find_panic_line(file_name: &str, panic: &PanicHookInfo) -> Option<u32> {
    let location = panic.location()?;
    if location.file() == file_name {
        return Some(location.line());
    }
    let backtrace = Backtrace::force_capture().to_string();
    let (_, position) = backtrace.split_once(&::std::format!("{file_name}:"))?;
    position.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
