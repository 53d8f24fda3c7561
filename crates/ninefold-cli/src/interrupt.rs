//! Ctrl-C, and the signals that ask a process to end.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once, PoisonError};

use ninefold_commands::Exit;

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

/// Has `draft` removed if an interruption ends the process.
pub fn remove_on_exit(draft: &Path) {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner).push(draft.to_owned());
    listen();
}

fn listen() {
    static LISTENING: Once = Once::new();
    // Where no handler can be set, the default stays: the process ends and no file is replaced.
    LISTENING.call_once(|| drop(ctrlc::set_handler(on_signal)));
}

fn on_signal() {
    if IS_AWAITED.swap(false, Ordering::Relaxed) {
        IS_REQUESTED.store(true, Ordering::Relaxed);
        return;
    }
    for draft in DRAFTS.lock().unwrap_or_else(PoisonError::into_inner).iter() {
        let _ = std::fs::remove_file(draft);
    }
    std::process::exit(Exit::Interrupted as i32);
}
