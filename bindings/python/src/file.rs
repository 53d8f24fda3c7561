//! A Python file as input that is read bit by bit.

use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::sync::{Arc, OnceLock};

use pyo3::prelude::*;

/// Calls a Python function for more bytes, until that returns none.
pub struct PythonFile {
    read: Py<PyAny>,
    bytes: Cursor<Vec<u8>>,
    raised: PendingError,
}

/// The exception of a [`PythonFile`]'s function. It is kept because the reader would turn it into a
/// message, and the caller should get the exception itself.
#[derive(Clone, Default)]
pub struct PendingError(Arc<OnceLock<PyErr>>);

impl PendingError {
    /// Raises it, or else whatever a signal's handler raises.
    pub fn check(&self, py: Python<'_>) -> PyResult<()> {
        self.0.get().map_or_else(|| py.check_signals(), |raised| Err(raised.clone_ref(py)))
    }
}

impl PythonFile {
    #[expect(clippy::new_ret_no_self, reason = "it is of use only behind a buffer")]
    pub fn new(read: Py<PyAny>) -> (impl BufRead + Send + 'static, PendingError) {
        let raised = PendingError::default();
        let source = Self { read, bytes: Cursor::default(), raised: raised.clone() };
        (BufReader::with_capacity(1 << 16, source), raised)
    }
}

impl Read for PythonFile {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.bytes.position() == self.bytes.get_ref().len() as u64 {
            let more = Python::attach(|py| self.read.call0(py)?.extract(py));
            self.bytes = Cursor::new(more.map_err(|raised| {
                io::Error::other(self.raised.0.get_or_init(|| raised).to_string())
            })?);
        }
        self.bytes.read(out)
    }
}
