//! The iterators behind `ninefold.stream`.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use ninefold_commands::binding::{Call, JsonOptions, ReadBatch};
use ninefold_commands::{Context, Failure, Input, Sink};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::errors::Raised;
use crate::file::{PendingError, PythonFile};
use crate::interrupt::Interruptible;
use crate::reading;

/// How often a stream looks for Ctrl-C while it waits for output.
const PAUSE: Duration = Duration::from_millis(50);

/// The puzzles of a file, a list at a time. A record that cannot be read has an exception in its place.
#[pyclass]
pub struct PuzzleStream {
    batches: Mutex<Box<dyn Iterator<Item = Result<ReadBatch, Failure>> + Send>>,
    raised: PendingError,
}

#[pymethods]
impl PuzzleStream {
    #[new]
    fn new(name: &str, read: Py<PyAny>, options: &str) -> Result<Self, Raised> {
        let (source, raised) = PythonFile::new(read);
        let batches = reading::call(options)?.read(Input::new(name, source))?;
        Ok(Self { batches: Mutex::new(Box::new(batches)), raised })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> Result<Option<Bound<'py, PyList>>, Raised> {
        let batch = self.batches.get_mut().unwrap_or_else(PoisonError::into_inner).next();
        self.raised.check(py)?;
        let (Some(batch), puzzles) = (batch, PyList::empty(py)) else { return Ok(None) };
        reading::append(&puzzles, batch?)?;
        Ok(Some(puzzles))
    }
}

/// The output of a command, in pieces of whole records. The command runs in a thread of its own, waits
/// while nobody takes its output, and stops once this is dropped.
#[pyclass]
pub struct OutputStream {
    pieces: Mutex<Receiver<Result<Vec<u8>, Failure>>>,
    is_dropped: Arc<AtomicBool>,
    /// The repertoire that the options of `generate` name or imply.
    #[pyo3(get)]
    repertoire: Option<&'static str>,
}

struct ChannelSink(SyncSender<Result<Vec<u8>, Failure>>);

impl Sink for ChannelSink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.send(Ok(bytes.to_vec())).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    /// Each record has its own `reason`, so the notes add nothing.
    fn note(&mut self, _: &str) {}
}

#[pymethods]
impl OutputStream {
    #[new]
    fn new(command: &str, options: &str, input: Option<String>) -> Result<Self, Raised> {
        let is_dropped = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_dropped);
        let stop = Arc::new(move || flag.load(Ordering::Relaxed));
        let defaults = Context { stop, ..Interruptible::new().context(usize::MAX) };
        let call = Call::new(command, JsonOptions::parse(options)?, defaults)?;
        let repertoire = call.repertoire();
        let (sender, pieces) = mpsc::sync_channel(1);
        let run = move || {
            let mut pipe = ChannelSink(sender);
            let ending = call.run_into(input.map(|text| Input::text("input", text)), &mut pipe);
            if let Err(failure) = ending.and_then(|ran| ran.map_err(|stop| stop.cause)) {
                // Sending fails only if the stream was dropped, and then nobody needs the failure.
                let _ = pipe.0.send(Err(failure));
            }
        };
        thread::Builder::new().stack_size(8 << 20).spawn(run).map_err(PyErr::from)?;
        Ok(Self { pieces: Mutex::new(pieces), is_dropped, repertoire })
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> Result<Option<String>, Raised> {
        let pieces = &mut self.pieces;
        loop {
            let wait =
                || pieces.get_mut().unwrap_or_else(PoisonError::into_inner).recv_timeout(PAUSE);
            match py.detach(wait) {
                Ok(piece) => {
                    return Ok(Some(String::from_utf8(piece?).expect("commands write text")));
                }
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            }
        }
    }
}

impl Drop for OutputStream {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::Relaxed);
    }
}
