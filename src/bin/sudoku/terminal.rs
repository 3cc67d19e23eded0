//! Terminal output that the commands share: messages, escaping, colours and the progress bar.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;
use std::time::Duration;
use std::{env, thread};

use console::Style;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// The progress bar appears only after this delay.
const PROGRESS_DELAY: Duration = Duration::from_millis(500);

/// True if standard output may contain ANSI escape codes.
pub static USE_ANSI: LazyLock<bool> = LazyLock::new(|| supports_ansi(&io::stdout()));

fn supports_ansi(stream: &impl IsTerminal) -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    let allows_colour = env::var_os("NO_COLOR").unwrap_or_default().is_empty();
    let is_dumb = env::var_os("TERM").unwrap_or_default() == "dumb";
    stream.is_terminal() && allows_colour && !is_dumb
}

/// Returns `text` in `style`, or unstyled if `USE_ANSI` is false.
pub fn apply_style(text: impl Display, style: Style) -> String {
    style.force_styling(*USE_ANSI).apply_to(text).to_string()
}

/// Writes `message` to standard error. A failed write is ignored, since it cannot be reported.
pub fn print_to_stderr(message: impl Display) {
    let _ = writeln!(io::stderr(), "sudoku: {}", escape_control_characters(&message.to_string()));
}

/// Returns `text` with its control characters escaped, except for line feeds and tabs.
pub fn escape_control_characters(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if character.is_control() && !matches!(character, '\n' | '\t') {
            escaped.extend(character.escape_debug());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Returns a puzzle counter that appears on standard error after `PROGRESS_DELAY`, if that is a
/// terminal.
pub fn create_progress_bar() -> ProgressBar {
    if !supports_ansi(&io::stderr()) {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{spinner} {human_pos} puzzles in {elapsed}");
    let progress = ProgressBar::hidden().with_style(style.expect("the progress template is valid"));
    let weak_progress = progress.downgrade();
    thread::spawn(move || {
        thread::sleep(PROGRESS_DELAY);
        // The upgrade fails if the command has finished and dropped the bar.
        if let Some(progress) = weak_progress.upgrade() {
            progress.set_draw_target(ProgressDrawTarget::stderr());
            progress.enable_steady_tick(Duration::from_millis(100));
        }
    });
    progress
}
