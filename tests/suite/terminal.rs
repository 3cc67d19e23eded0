//! Tests the commands on a pseudo-terminal: their screen output and their key handling.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{assert_matches, thread};

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};
use rstest::rstest;

use crate::cli_process::{self, PUZZLE, SOLUTION};

/// The timeout for each wait. Only a failing test reaches it.
const TIMEOUT: Duration = Duration::from_secs(30);

/// A shell script that runs on a pseudo-terminal. In the script, `sudoku` is the executable under
/// test.
struct TerminalSession {
    shell: Box<dyn Child + Send + Sync>,
    input: Option<Box<dyn Write + Send>>,
    screen: Arc<Mutex<Option<vt100::Parser>>>,
}

impl TerminalSession {
    fn spawn_script(script: &str) -> Self {
        Self::with_size(80, 24, script)
    }

    fn with_size(columns: u16, rows: u16, script: &str) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize { rows, cols: columns, ..PtySize::default() })
            .unwrap();
        let arguments = cli_process::get_command_arguments()
            .into_iter()
            .map(|argument| format!("'{argument}'"));
        let program = arguments.collect::<Vec<_>>().join(" ");
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", &script.replace("sudoku ", &format!("{program} "))]);
        command.cwd(env!("CARGO_MANIFEST_DIR"));
        command.env("TERM", "xterm");
        command.env_remove("NO_COLOR");
        let shell = pty.slave.spawn_command(command).unwrap();

        let parser = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
        let screen = Arc::new(Mutex::new(Some(parser)));
        let shared_screen = Arc::clone(&screen);
        let mut output = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes)
                && let Some(screen) = &mut *shared_screen.lock().unwrap()
            {
                screen.process(&bytes[..count]);
            }
        });
        Self { shell, input: Some(pty.master.take_writer().unwrap()), screen }
    }

    fn send_keys(&mut self, keys: &str) {
        self.input.as_mut().unwrap().write_all(keys.as_bytes()).unwrap();
    }

    fn get_screen(&self) -> vt100::Screen {
        self.screen.lock().unwrap().as_ref().unwrap().screen().clone()
    }

    /// Waits until the screen contains `text`, and returns the contents of the screen.
    #[track_caller]
    fn wait_for_text(&self, text: &str) -> String {
        let contents =
            wait_until(|| Some(self.get_screen().contents()).filter(|all| all.contains(text)));
        contents.unwrap_or_else(|| panic!("expected {text:?} in\n{}", self.get_screen().contents()))
    }

    /// Closes our end of the pseudo-terminal. The reader thread closes its handle at the next
    /// output.
    fn close_terminal(&mut self) {
        self.input = None;
        *self.screen.lock().unwrap() = None;
    }

    #[track_caller]
    fn wait_for_exit_code(&mut self) -> u32 {
        wait_until(|| self.shell.try_wait().unwrap())
            .expect("the shell did not exit within `TIMEOUT`")
            .exit_code()
    }
}

impl Drop for TerminalSession {
    fn drop(&mut self) {
        if let Ok(None) = self.shell.try_wait() {
            let _ = self.shell.kill();
        }
    }
}

fn wait_until<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < TIMEOUT {
        if let Some(value) = poll() {
            return Some(value);
        }
        thread::sleep(Duration::from_millis(5));
    }
    None
}

const SLOW_WATCH_COMMAND: &str = "exec sudoku watch --speed 1 fixtures/solvable/judge-7.txt";

#[test]
fn watch_ends_with_solved_grid() {
    let mut session =
        TerminalSession::spawn_script(&format!("exec sudoku watch --speed 1000 {PUZZLE}"));
    let contents = session.wait_for_text("solved: 51 placed (51 forced, 0 guessed), 0 undone");
    assert!(contents.contains("│ 5 3 4 │ 6 7 8 │ 9 1 2 │  5  clue"), "{contents}");
    assert_eq!(session.wait_for_exit_code(), 0);
}

#[test]
fn pauses_steps_and_resumes_on_key_press() {
    let mut session = TerminalSession::spawn_script(&format!(
        "exec sudoku watch --solver textbook --speed 1 {PUZZLE}"
    ));
    session.wait_for_text("space pauses");
    session.send_keys(" ");
    let paused = session.wait_for_text("space resumes");
    let totals = paused.lines().find_map(|line| line.split_once(" placed")).unwrap();
    let placed_count: usize = totals.0.parse().unwrap();

    // The sixth step of this search is its first undo.
    session.send_keys(&"n".repeat(6 - placed_count));
    let contents = session.wait_for_text("5 placed (0 forced, 5 guessed), 1 undone");
    assert!(contents.contains("│ 5 3 1?│ 2?7 4?│ 8?9<. │"), "{contents}");
    assert!(contents.contains("undo 9 at row 1, column 8: row 1, column 9 has no candidate"));
    session.send_keys("n");
    session.wait_for_text("│ 5 3 1?│ 2?7 4?│ 8<. . │");
    session.send_keys(" ");
    session.wait_for_text("6 placed");
}

#[test]
fn stepping_past_last_step_does_not_exit() {
    let puzzle = SOLUTION.replacen(['5', '3', '4'], ".", 12);
    let mut session =
        TerminalSession::spawn_script(&format!("exec sudoku watch --speed 1 {puzzle}"));
    session.wait_for_text("space pauses");
    session.send_keys(&"n".repeat(20));
    session.wait_for_text("12 placed");
    assert!(session.get_screen().alternate_screen());
    session.send_keys("q");
    session.wait_for_text("solved: 12 placed");
}

#[rstest]
fn quitting_restores_terminal(#[values("q", "\u{1b}", "\u{3}")] key: &str) {
    let script = format!("({SLOW_WATCH_COMMAND}); echo status $?; stty -a | grep -o ' icanon'");
    let mut session = TerminalSession::spawn_script(&script);
    session.wait_for_text("q quits");
    session.send_keys(key);
    let contents = session.wait_for_text("\n icanon");
    assert!(contents.contains("stopped: "), "{contents}");
    assert!(contents.contains("status 0"), "{contents}");
    assert!(!session.get_screen().alternate_screen());
    assert!(!session.get_screen().hide_cursor());
}

#[rstest]
#[case::with_hangup_signal(SLOW_WATCH_COMMAND.into())]
#[case::with_hangup_ignored(format!("trap '' HUP; ({SLOW_WATCH_COMMAND}); exit $?"))]
fn watch_exits_when_terminal_closes(#[case] script: String) {
    let mut session = TerminalSession::spawn_script(&script);
    session.wait_for_text("q quits");
    session.send_keys(" ");
    session.wait_for_text("space resumes");
    session.close_terminal();
    // It exits with 2 if it fails to print its totals to the closed terminal. A panic exits with
    // 101.
    assert_matches!(session.wait_for_exit_code(), 0 | 2);
}

#[test]
fn watch_reads_puzzle_from_pipe_and_keys_from_terminal() {
    let mut session =
        TerminalSession::spawn_script("sudoku generate --seed 1 | sudoku watch --speed 1");
    session.wait_for_text("q quits");
    session.send_keys("q");
    session.wait_for_text("stopped: ");
    assert_eq!(session.wait_for_exit_code(), 0);
}

#[test]
fn small_window_shows_reason_and_omits_help() {
    let mut session = TerminalSession::with_size(40, 12, SLOW_WATCH_COMMAND);
    let contents = session
        .wait_for_text("forced 4 at row 5, column 3\nrow 5 has one position for a 4\n1 placed ");
    assert_eq!(contents.lines().filter(|line| line.starts_with('│')).count(), 9, "{contents}");
    assert!(!contents.contains("quits"), "{contents}");
    session.send_keys("q");
}

#[test]
fn watch_prints_plain_lines_with_no_color() {
    let mut session = TerminalSession::spawn_script(&format!("NO_COLOR=1 {SLOW_WATCH_COMMAND}"));
    session.wait_for_text("forced 4 at row 5, column 3: row 5 has one position for a 4");
    assert!(!session.get_screen().alternate_screen());
    session.send_keys("q");
    assert!(!session.wait_for_text("\nstopped: ").contains('│'));
}

#[test]
fn solves_typed_puzzle_after_ninth_row() {
    let mut session = TerminalSession::spawn_script("exec sudoku solve");
    session.wait_for_text("waiting for a puzzle");
    for row in 0..9 {
        session.send_keys(&format!("{}\n", &PUZZLE[9 * row..][..9]));
    }
    session.wait_for_text("│ 5 3 4 │ 6 7 8 │ 9 1 2 │");
    // Row 11 follows the prompt, the nine typed rows and the top border. It has a clue, and then a
    // placed digit.
    let screen = session.get_screen();
    assert!(screen.cell(11, 2).unwrap().bold());
    assert!(!screen.cell(11, 6).unwrap().bold());
    session.send_keys("\u{4}");
    assert_eq!(session.wait_for_exit_code(), 0);
}

#[test]
fn judge_stacks_grids_in_narrow_window() {
    let session =
        TerminalSession::with_size(60, 80, "exec sudoku judge src/bin/sudoku/judge/template.rs");
    let contents = session.wait_for_text("are unchanged");
    assert_eq!(
        contents.lines().filter(|line| *line == "┌───────┬───────┬───────┐").count(),
        3,
        "{contents}"
    );
}
