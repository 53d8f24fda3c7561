//! Ctrl-C, and the signals that ask a process to end.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};

use ninefold_commands::Exit;
use tempfile::NamedTempFile;

use crate::signals;

static IS_AWAITED: AtomicBool = AtomicBool::new(false);
static IS_REQUESTED: AtomicBool = AtomicBool::new(false);
static DRAFTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Lets the first interruption end the work in good order, through [`is_requested`]. Without
/// this, and on the second one, the process ends at once.
pub fn stop_gently() {
    IS_AWAITED.store(true, Ordering::Relaxed);
    listen();
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::Relaxed)
}

/// Makes a draft: an output's temporary file, which is removed if an interruption ends the process.
pub fn removed_on_exit(
    make: impl FnOnce() -> io::Result<NamedTempFile>,
) -> io::Result<NamedTempFile> {
    listen();
    // An interruption waits for this lock, and so cannot miss a draft that is just being made.
    let mut drafts = DRAFTS.lock().unwrap_or_else(PoisonError::into_inner);
    make().inspect(|draft| drafts.push(draft.path().to_owned()))
}

/// Starts to handle interruptions. The first call has to come before any other thread starts.
pub fn listen() {
    static LISTENING: Once = Once::new();
    // Where that fails, the default stays: the process ends and no file is replaced.
    LISTENING.call_once(|| signals::handle(on_signal));
}

fn on_signal() {
    if IS_AWAITED.swap(false, Ordering::Relaxed) {
        IS_REQUESTED.store(true, Ordering::Relaxed);
        return;
    }
    let drafts = DRAFTS.lock().unwrap_or_else(PoisonError::into_inner);
    for draft in drafts.iter() {
        let _ = std::fs::remove_file(draft);
    }
    std::process::exit(Exit::Interrupted as i32);
}
