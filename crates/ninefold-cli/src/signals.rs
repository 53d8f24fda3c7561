//! Handling the signals that ask a process to end, unless it was started with them ignored.

/// Has `handler` called, on a thread of its own, for each hang-up, Ctrl-C or request to end.
/// Call it before other threads start: only later ones inherit the mask that blocks the signals.
///
/// The signals are blocked and waited for. A handler would undo `nohup`, as it replaces "ignore".
#[cfg(unix)]
pub fn handle(handler: fn()) {
    use nix::sys::signal::{SigSet, Signal};

    let ignored = ignored_on_linux().unwrap_or(0);
    let signals: SigSet = [Signal::SIGHUP, Signal::SIGINT, Signal::SIGTERM]
        .into_iter()
        .filter(|&signal| ignored >> (signal as i32 - 1) & 1 == 0)
        .collect();
    let wait = move || {
        while signals.wait().is_ok() {
            handler();
        }
    };
    if signals.thread_block().is_ok() && std::thread::Builder::new().spawn(wait).is_err() {
        let _ = signals.thread_unblock();
    }
}

/// A bit for each ignored signal. Linux delivers an ignored signal if it is also blocked, so those
/// must not be blocked. The BSDs and macOS drop it anyway.
#[cfg(unix)]
fn ignored_on_linux() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// Has `handler` called, on a thread of its own, for each Ctrl-C that is not ignored.
#[cfg(windows)]
pub fn handle(handler: fn()) {
    let _ = ctrlc::set_handler(handler);
}
