//! A progress bar for long work, on a terminal only.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Short work shows nothing.
const DELAY: Duration = Duration::from_millis(500);
const REFRESH: Duration = Duration::from_millis(100);

/// What the work is measured against.
pub enum Workload {
    /// A number of puzzles to make.
    Puzzles(u64),
    /// Files of `total` bytes, of which the reader counts those that it has `read`.
    Bytes { total: u64, read: Arc<AtomicU64> },
    /// A stream of unknown length.
    Unknown,
    /// A person is typing, and a bar would be in the way.
    Typing,
}

pub struct Progress(Option<VisibleBar>);

struct VisibleBar {
    bar: ProgressBar,
    done: Arc<AtomicU64>,
    /// Dropping it ends the painter.
    alive: Sender<()>,
    painter: JoinHandle<()>,
}

impl Progress {
    pub fn start(workload: Workload) -> Self {
        if matches!(workload, Workload::Typing) || !io::stderr().is_terminal() {
            return Self(None);
        }
        let (bar, done) = (hidden_bar(&workload), Arc::new(AtomicU64::new(0)));
        let (alive, ended) = mpsc::channel();
        let paint = {
            let (bar, done) = (bar.clone(), Arc::clone(&done));
            move || {
                let goes_on = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                if goes_on(DELAY) {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                while goes_on(REFRESH) {
                    paint(&bar, &workload, done.load(Ordering::Relaxed));
                }
            }
        };
        let painter = thread::Builder::new().spawn(paint).ok();
        Self(painter.map(|painter| VisibleBar { bar, done, alive, painter }))
    }

    pub fn advance(&self, records: u64) {
        if let Some(shown) = &self.0 {
            shown.done.fetch_add(records, Ordering::Relaxed);
        }
    }

    /// Takes the bar off the screen while `write` writes there.
    pub fn aside<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.0 {
            Some(shown) => shown.bar.suspend(write),
            None => write(),
        }
    }

    pub fn clear(&mut self) {
        if let Some(VisibleBar { bar, alive, painter, .. }) = self.0.take() {
            drop(alive);
            let _ = painter.join();
            bar.finish_and_clear();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

fn hidden_bar(workload: &Workload) -> ProgressBar {
    let length = match *workload {
        Workload::Puzzles(total) | Workload::Bytes { total, .. } => Some(total),
        Workload::Unknown | Workload::Typing => None,
    };
    let template = match length {
        Some(_) => "{spinner} {bar:30} {percent:>3}%  {msg}  {elapsed}, about {eta} left",
        None => "{spinner} {msg}  {elapsed}",
    };
    let style = ProgressStyle::with_template(template).expect("both templates are well formed");
    ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden()).with_style(style)
}

fn paint(bar: &ProgressBar, workload: &Workload, done: u64) {
    bar.set_position(match workload {
        Workload::Bytes { read, .. } => read.load(Ordering::Relaxed),
        _ => done,
    });
    bar.set_message(format!("{} done", HumanCount(done)));
    bar.tick();
}
