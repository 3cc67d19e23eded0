//! Animates a search on a terminal: timing, key handling and drawing.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{execute, queue};
use solve_sudoku::Step;

use super::layout::{self, WindowSize};
use super::search_view::SearchView;
use crate::interrupt;
use crate::terminal::USE_ANSI;

/// The interval between two frames. At a higher speed, one frame covers several steps.
const FRAME_INTERVAL: Duration = Duration::from_millis(30);
/// With a timeout of zero, crossterm does not poll for input.
const MIN_POLL_TIMEOUT: Duration = Duration::from_millis(1);

/// The event that ends a wait.
pub enum PlayerEvent {
    /// The next step is due.
    Timer,
    /// The user has requested a single step.
    StepKey,
    Quit,
}

/// Keeps the terminal in raw mode until it is dropped.
pub struct Player {
    /// The value of `--speed`, in steps per second.
    speed: Option<NonZero<u32>>,
    is_paused: bool,
    timer_step_count: u32,
    next_step_time: Instant,
    next_frame_time: Instant,
}

impl Player {
    pub fn new(speed: Option<NonZero<u32>>) -> anyhow::Result<Self> {
        interrupt::install_signal_handlers()?;
        terminal::enable_raw_mode()?;
        if *USE_ANSI {
            execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap, Hide)?;
        }
        let now = Instant::now();
        Ok(Self {
            speed,
            is_paused: false,
            timer_step_count: 0,
            next_step_time: now,
            next_frame_time: now,
        })
    }

    /// Draws frames and handles keys, until the next step is due or the user quits.
    pub fn wait_for_event(&mut self, search: &SearchView) -> io::Result<PlayerEvent> {
        loop {
            let now = Instant::now();
            if now >= self.next_frame_time {
                // `is_terminal` returns false after the terminal has been closed.
                if interrupt::is_signal_pending() || !io::stdout().is_terminal() {
                    return Ok(PlayerEvent::Quit);
                }
                self.draw_frame(search)?;
                self.next_frame_time = now + FRAME_INTERVAL;
            } else if !self.is_paused && now >= self.next_step_time {
                self.schedule_step(now);
                return Ok(PlayerEvent::Timer);
            }
            if let Some(key) = read_key(self.get_next_deadline().saturating_duration_since(now))?
                && let Some(player_event) = self.handle_key(key)
            {
                return Ok(player_event);
            }
        }
    }

    /// Prints `step` as a line if ANSI escape codes are disabled, since no frames are drawn then.
    pub fn print_plain_step(&self, step: Step) -> io::Result<()> {
        if *USE_ANSI {
            return Ok(());
        }
        // In raw mode, a line feed does not imply a carriage return.
        write!(io::stdout(), "{step}\r\n")
    }

    /// Returns the time at which the next frame or the next step is due, whichever is earlier.
    fn get_next_deadline(&self) -> Instant {
        if self.is_paused {
            self.next_frame_time
        } else {
            self.next_frame_time.min(self.next_step_time)
        }
    }

    fn schedule_step(&mut self, now: Instant) {
        // The default speed grows with the step count, so that it doubles about every 4 seconds.
        let speed = self.speed.map_or(8 + self.timer_step_count / 6, NonZero::get);
        self.timer_step_count = self.timer_step_count.saturating_add(1);
        // Catch up by at most one frame, or a pause would be followed by a burst of steps.
        let start = self.next_step_time.max(now - FRAME_INTERVAL);
        self.next_step_time = start + Duration::from_secs(1) / speed;
    }

    /// Applies `key`, and returns an event if it ends the wait.
    fn handle_key(&mut self, key: KeyEvent) -> Option<PlayerEvent> {
        match key.code {
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => Some(PlayerEvent::Quit),
            KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => Some(PlayerEvent::Quit),
            KeyCode::Char(' ') => {
                self.is_paused = !self.is_paused;
                None
            }
            _ => {
                self.is_paused = true;
                Some(PlayerEvent::StepKey)
            }
        }
    }

    fn draw_frame(&self, search: &SearchView) -> io::Result<()> {
        if !*USE_ANSI {
            return Ok(());
        }
        let space_action = if self.is_paused { "resumes" } else { "pauses" };
        let help = format!("space {space_action}, q quits, any other key steps");
        let (width, height) = terminal::size().unwrap_or((80, 24));
        let window = WindowSize { width: width.into(), height: height.into() };

        // Write the frame in one call, so that it does not flicker.
        let mut frame = Vec::new();
        let lines = layout::lay_out_frame(search, &help, window);
        for row in 0..height {
            queue!(frame, MoveTo(0, row), Clear(ClearType::CurrentLine))?;
            if let Some(line) = lines.get(usize::from(row)) {
                frame.extend(line.as_bytes());
            }
        }
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        // Drain the pending keys, which the shell would otherwise receive.
        while let Ok(Some(_)) = read_key(MIN_POLL_TIMEOUT) {}
        if *USE_ANSI {
            let _ = execute!(io::stdout(), Show, EnableLineWrap, LeaveAlternateScreen);
        }
        let _ = terminal::disable_raw_mode();
    }
}

/// Returns the key that is pressed within `timeout`, if any.
fn read_key(timeout: Duration) -> io::Result<Option<KeyEvent>> {
    if event::poll(timeout.max(MIN_POLL_TIMEOUT))? {
        Ok(event::read()?.as_key_press_event())
    } else {
        Ok(None)
    }
}
