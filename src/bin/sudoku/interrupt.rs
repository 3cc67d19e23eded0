//! Defers the termination signals, for commands that must clean up before they exit.

use std::ffi::c_int;
use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::{consts, flag, low_level};

#[cfg(unix)]
const SIGNALS: [c_int; 3] = [consts::SIGINT, consts::SIGTERM, consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: [c_int; 2] = [consts::SIGINT, consts::SIGTERM];

/// The number of the signal that was received, or 0 if there was none.
static PENDING_SIGNAL: AtomicUsize = AtomicUsize::new(0);

/// After this call a signal does not terminate the process, and the caller must poll
/// `is_signal_pending`. A signal that is currently ignored, as under `nohup`, stays ignored.
pub fn install_signal_handlers() -> io::Result<()> {
    for signal in SIGNALS {
        if !is_signal_ignored(signal) {
            flag::register_usize(signal, &PENDING_SIGNAL, signal as usize)?;
        }
    }
    Ok(())
}

pub fn is_signal_pending() -> bool {
    PENDING_SIGNAL.load(Ordering::SeqCst) != 0
}

/// Terminates the process with the pending signal, if there is one. A shell stops a loop only if
/// the command was killed by the signal, whatever its exit status.
pub fn reraise_pending_signal() -> io::Result<()> {
    match PENDING_SIGNAL.load(Ordering::SeqCst) {
        0 => Ok(()),
        signal => low_level::emulate_default_handler(signal as c_int),
    }
}

/// Querying a signal's disposition directly needs `unsafe`. But a child process inherits an ignored
/// signal, so we start a shell that sends `signal` to itself, and check whether it survives.
fn is_signal_ignored(signal: c_int) -> bool {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("kill -{signal} $$")]);
    cfg!(unix) && shell.output().is_ok_and(|output| output.status.success())
}
