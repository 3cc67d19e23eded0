//! Runs a compiled submission as a child process, which may crash, block or never return.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};

use super::limits::{Limit, ResourceUsage};
use super::monitor::{ProcessMonitor, SAMPLE_INTERVAL};
use super::result::{Crash, RunResult, Termination};
use super::test_cases::TestCase;
use crate::interrupt;

/// Must equal the constant in `driver.rs`, which cannot import it.
const REPLY_PREFIX: &str = "\u{1}sudoku judge\u{1}";
/// A longer line of output is split after this number of bytes, which bounds our memory.
const MAX_LINE_BYTES: u64 = 1 << 16;
/// The maximum number of output lines that the report shows, and of characters in each.
const MAX_REPORTED_LINES: usize = 8;
const MAX_REPORTED_CHARACTERS: usize = 200;
/// The capacity, in lines, of the channel from the reader thread.
const LINE_QUEUE_CAPACITY: usize = 64;
/// A virus scanner may delay a new executable. That time does not count against the submission.
const STARTUP_TIMEOUT: Duration = Duration::from_mins(1);

/// A process that solves one board after another. Dropping it kills the process.
pub struct Process {
    child: Child,
    /// The lines of its standard output and standard error, interleaved.
    lines: Receiver<String>,
    monitor: ProcessMonitor,
}

enum Event {
    /// A line from the driver, without `REPLY_PREFIX`.
    Reply(String),
    /// A line that the submission or the Rust runtime printed.
    Output(String),
    Exited,
    /// `SAMPLE_INTERVAL` has elapsed with no other event.
    Timeout,
}

impl Process {
    /// Starts `executable`, and waits until its driver is ready.
    pub fn spawn_executable(executable: PathBuf) -> anyhow::Result<Self> {
        let (reader, writer) = io::pipe()?;
        let child = Command::new(executable)
            .stdin(Stdio::piped())
            .stdout(writer.try_clone()?)
            .stderr(writer)
            .spawn()
            .context("cannot start the compiled program")?;
        let monitor = ProcessMonitor::new(child.id())?;
        let mut process = Self { child, lines: spawn_line_reader(reader), monitor };

        let deadline = Instant::now() + STARTUP_TIMEOUT;
        // A huge `static` can crash it before it is ready. `run_test_case` then reports that.
        while !matches!(process.wait_for_event()?, Event::Reply(_) | Event::Exited) {
            ensure!(
                Instant::now() < deadline,
                "the compiled program did not start within {STARTUP_TIMEOUT:?}"
            );
        }
        process.monitor.sample_if_due();
        Ok(process)
    }

    /// Runs `test_case` with `time_limit` as the limit on CPU time. The process can be reused only
    /// if the termination is `Returned`.
    pub fn run_test_case(
        &mut self,
        test_case: TestCase,
        time_limit: Duration,
    ) -> anyhow::Result<RunResult> {
        if let Some(stdin) = &mut self.child.stdin {
            // The write fails if the process has exited, which `Event::Exited` reports below.
            let _ = stdin.write_all(format!("{}\n", test_case.puzzle).as_bytes());
        }
        let start_time = Instant::now();
        let start_cpu_time = self.monitor.cpu_time;
        let mut output = CapturedOutput::default();
        let (termination, usage) = loop {
            let termination = match self.wait_for_event()? {
                Event::Reply(reply) => Some(
                    parse_reply(&reply)
                        .with_context(|| format!("malformed driver reply: {reply:?}"))?,
                ),
                Event::Exited => Some(match output.abort_cause.take() {
                    Some(cause) => cause,
                    None => Termination::Crashed(Crash::Exit(self.child.wait()?)),
                }),
                Event::Output(line) => {
                    output.add_line(&line);
                    None
                }
                Event::Timeout => None,
            };
            self.monitor.sample_if_due();
            let usage = ResourceUsage {
                cpu_time: self.monitor.cpu_time - start_cpu_time,
                wall_time: start_time.elapsed(),
                resident_bytes: self.monitor.resident_bytes,
            };
            if let Some(termination) = termination {
                break (termination, usage);
            }
            if let Some(limit) = usage.find_exceeded_limit(time_limit) {
                break (Termination::LimitExceeded(limit), usage);
            }
        };
        Ok(RunResult { test_case, termination, usage, time_limit, output_lines: output.lines })
    }

    /// Waits at most `SAMPLE_INTERVAL`. Returns an error if a termination signal is pending.
    fn wait_for_event(&self) -> anyhow::Result<Event> {
        let line = self.lines.recv_timeout(SAMPLE_INTERVAL);
        // Ctrl-C terminates the submission too, which must not be reported as a crash.
        ensure!(!interrupt::is_signal_pending(), "interrupted by a signal");
        Ok(match line {
            Ok(line) => match line.strip_prefix(REPLY_PREFIX) {
                Some(reply) => Event::Reply(reply.into()),
                None => Event::Output(line),
            },
            Err(RecvTimeoutError::Disconnected) => Event::Exited,
            Err(RecvTimeoutError::Timeout) => Event::Timeout,
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// The output of one call.
#[derive(Default)]
struct CapturedOutput {
    /// The first non-empty lines, truncated for the report.
    lines: Vec<String>,
    /// The cause that the Rust runtime prints before it aborts. It applies only if the process then
    /// exits, since the submission could print the same text.
    abort_cause: Option<Termination>,
}

impl CapturedOutput {
    fn add_line(&mut self, line: &str) {
        if line.ends_with("has overflowed its stack") {
            self.abort_cause = Some(Termination::Crashed(Crash::StackOverflow));
        } else if line.starts_with("memory allocation of ") {
            self.abort_cause = Some(Termination::LimitExceeded(Limit::Memory));
        }
        if self.abort_cause.is_none() && !line.is_empty() && self.lines.len() < MAX_REPORTED_LINES {
            self.lines.push(line.chars().take(MAX_REPORTED_CHARACTERS).collect());
        }
    }
}

/// Forwards the lines of `pipe` from a new thread, since a read from a pipe has no timeout.
fn spawn_line_reader(pipe: PipeReader) -> Receiver<String> {
    let (sender, lines) = mpsc::sync_channel(LINE_QUEUE_CAPACITY);
    thread::spawn(move || {
        let mut pipe = BufReader::new(pipe);
        let mut bytes = Vec::new();
        while let Ok(1..) = pipe.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes) {
            let line = String::from_utf8_lossy(&bytes).trim_end_matches(['\r', '\n']).to_string();
            if sender.send(line).is_err() {
                break;
            }
            bytes.clear();
        }
    });
    lines
}

/// Parses a `returned` or `panicked` reply, in the format that `driver.rs` documents.
fn parse_reply(reply: &str) -> Option<Termination> {
    let (kind, rest) = reply.split_once(' ')?;
    let (number, details) = rest.split_once(' ')?;
    if kind == "panicked" {
        let line = number.parse().ok().filter(|&line| line > 0);
        return Some(Termination::Crashed(Crash::Panic { line, message: details.into() }));
    }
    let parse_cell = |code_point: &str| char::from_u32(code_point.parse().ok()?);
    let parse_row = |row: &str| row.split(' ').filter_map(parse_cell).collect();
    let board = details.split_terminator(';').map(parse_row).collect();
    Some(Termination::Returned { board, call_time: Duration::from_nanos(number.parse().ok()?) })
}
