//! From Rust's errors to the exceptions of `ninefold._errors`.

use ninefold::Error;
use ninefold_commands::Failure;
use ninefold_commands::binding::{Exception, Spelling};
use pyo3::prelude::*;

pyo3::import_exception!(ninefold._errors, NinefoldError);

pub const SPELLING: Spelling = Spelling::SnakeCase;

/// The exception for a record of `command`, unless it holds an answer.
#[pyfunction]
pub fn record_error<'py>(
    py: Python<'py>,
    command: &str,
    status: &str,
    reason: &str,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    Exception::in_record(command, status, reason).map(|it| instance(py, it)).transpose()
}

fn instance(
    py: Python<'_>,
    Exception { status, message }: Exception,
) -> PyResult<Bound<'_, PyAny>> {
    py.import("ninefold._errors")?.call_method1("from_status", (status, SPELLING.message(&message)))
}

/// An exception on its way to Python. It lets `?` convert the errors of other crates.
pub struct Raised(PyErr);

impl From<Exception> for Raised {
    fn from(exception: Exception) -> Self {
        Self(Python::attach(|py| {
            instance(py, exception).map_or_else(|broken| broken, PyErr::from_value)
        }))
    }
}

impl From<Failure> for Raised {
    fn from(failure: Failure) -> Self {
        Exception::from(failure).into()
    }
}

impl From<Error> for Raised {
    fn from(error: Error) -> Self {
        Exception::from(error).into()
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Raised> for PyErr {
    fn from(Raised(error): Raised) -> Self {
        error
    }
}

impl Raised {
    /// The exception as an item of a batch's results, unless it must end the whole batch.
    pub fn into_item(self, py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        if self.0.is_instance_of::<NinefoldError>(py) {
            Ok(self.0.into_value(py).into_bound(py).into_any())
        } else {
            Err(self.0)
        }
    }
}
