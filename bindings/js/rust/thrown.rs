//! Failures as the package's JavaScript errors.

use ninefold::Error;
use ninefold_commands::{Exit, Failure, binding};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../src/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = engineError)]
    fn engine_error(status: &str, message: &str) -> JsValue;
}

/// What an exported function throws.
pub struct Thrown {
    status: &'static str,
    message: String,
}

impl From<Failure> for Thrown {
    fn from(Failure { exit, message }: Failure) -> Self {
        Self { status: if exit == Exit::OutOfBudget { "unknown" } else { "invalid" }, message }
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Self {
        Self { status: binding::status_of(&error), message: error.to_string() }
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        engine_error(thrown.status, &thrown.message)
    }
}
