//! Working without the interpreter lock, and stopping on Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use ninefold::format::Format;
use ninefold_commands::binding::{Call, JsonOptions};
use ninefold_commands::{Context, Failure};
use pyo3::prelude::*;

/// Looking for signals takes the lock, and may have to wait for another Python thread.
const PAUSE_MILLISECONDS: u64 = 50;

/// Lets Ctrl-C stop the work of one call from Python.
///
/// Python runs signal handlers only on its main thread, so only the caller's thread looks for
/// them. What a handler raises stops all threads, and is raised in place of the result.
pub struct Interruptible {
    caller: ThreadId,
    start: Instant,
    /// In milliseconds from the start.
    next_look: AtomicU64,
    raised: OnceLock<PyErr>,
}

impl Interruptible {
    pub fn new() -> Arc<Self> {
        Arc::new(Self {
            caller: thread::current().id(),
            start: Instant::now(),
            next_look: AtomicU64::new(PAUSE_MILLISECONDS),
            raised: OnceLock::new(),
        })
    }

    /// A call that stops on Ctrl-C. By default it has a thread for each core, but no more than `jobs`.
    pub fn call(self: &Arc<Self>, name: &str, options: &str, jobs: usize) -> Result<Call, Failure> {
        Call::new(name, JsonOptions::parse(options)?, self.context(jobs))
    }

    /// The default settings of such a call.
    pub fn context(self: &Arc<Self>, jobs: usize) -> Context {
        let work = Arc::clone(self);
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = if jobs > 1 { jobs.min(cores()) } else { 1 };
        let stop = Arc::new(move || work.must_stop());
        Context { threads, stop, ..Context::new(Format::Jsonl) }
    }

    /// Runs `task`, which works on `threads` threads under one of this work's contexts.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        threads: usize,
        task: impl FnOnce() -> T + Send,
    ) -> PyResult<T> {
        let result = py.detach(|| if threads > 1 { self.watch(task) } else { Ok(task()) });
        match self.raised.get() {
            Some(raised) => Err(raised.clone_ref(py)),
            None => py.check_signals().and(result),
        }
    }

    /// Runs `task` on another thread. As one of several workers, the caller's thread could block on the
    /// others, and would then miss signals.
    fn watch<T: Send>(&self, task: impl FnOnce() -> T + Send) -> PyResult<T> {
        let (alive, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            let worker = thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, || {
                let _alive = alive;
                task()
            })?;
            let pause = Duration::from_millis(PAUSE_MILLISECONDS);
            while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                self.look_for_signals();
            }
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    }

    fn must_stop(&self) -> bool {
        let now = self.start.elapsed().as_millis() as u64;
        if now >= self.next_look.load(Ordering::Relaxed) && thread::current().id() == self.caller {
            self.next_look.store(now + PAUSE_MILLISECONDS, Ordering::Relaxed);
            self.look_for_signals();
        }
        self.raised.get().is_some()
    }

    fn look_for_signals(&self) {
        // Attaching fails while the interpreter shuts down, when no handler would run anyway.
        if self.raised.get().is_none()
            && let Some(Err(raised)) = Python::try_attach(|py| py.check_signals())
        {
            self.raised.get_or_init(|| raised);
        }
    }
}
