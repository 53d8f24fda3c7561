//! From Rust's errors to the exceptions of `ninefold.errors`.

use ninefold::Error;
use ninefold_commands::{Exit, Failure, binding};
use pyo3::prelude::*;

pyo3::import_exception!(ninefold.errors, NinefoldError);
pyo3::import_exception!(ninefold.errors, InvalidInput);
pyo3::import_exception!(ninefold.errors, OutOfBudget);

/// An exception on its way to Python. It lets `?` convert the errors of other crates.
pub struct Raised(PyErr);

impl From<Failure> for Raised {
    fn from(failure: Failure) -> Self {
        Self(match failure.exit {
            Exit::OutOfBudget => OutOfBudget::new_err(failure.message),
            _ => InvalidInput::new_err(failure.message),
        })
    }
}

impl From<Error> for Raised {
    fn from(error: Error) -> Self {
        Self(Python::attach(|py| {
            let cause = (binding::status_of(&error), error.message());
            py.import("ninefold.errors")
                .and_then(|errors| errors.call_method1("_from_status", cause))
                .map_or_else(|broken| broken, PyErr::from_value)
        }))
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
