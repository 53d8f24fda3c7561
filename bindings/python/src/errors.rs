//! From Rust's errors to the exceptions of `ninefold._errors`.

use ninefold::Error;
use ninefold_commands::Failure;
use ninefold_commands::binding::Fault;
use pyo3::prelude::*;

pyo3::import_exception!(ninefold._errors, NinefoldError);

/// The exception for a record of `command`, unless it holds an answer.
#[pyfunction]
pub fn fault<'py>(
    py: Python<'py>,
    command: &str,
    status: &str,
    reason: &str,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    Fault::in_record(command, status, reason).map(|fault| exception(py, fault)).transpose()
}

fn exception(py: Python<'_>, Fault { status, message }: Fault) -> PyResult<Bound<'_, PyAny>> {
    py.import("ninefold._errors")?.call_method1("from_status", (status, message))
}

/// An exception on its way to Python. It lets `?` convert the errors of other crates.
pub struct Raised(PyErr);

impl From<Fault> for Raised {
    fn from(fault: Fault) -> Self {
        Self(Python::attach(|py| {
            exception(py, fault).map_or_else(|broken| broken, PyErr::from_value)
        }))
    }
}

impl From<Failure> for Raised {
    fn from(failure: Failure) -> Self {
        Fault::from(failure).into()
    }
}

impl From<Error> for Raised {
    fn from(error: Error) -> Self {
        Fault::from(error).into()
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
