//! Failures as the package's JavaScript errors.

use ninefold_commands::binding::Fault;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "../src/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = engineError)]
    fn engine_error(status: &str, message: &str) -> JsValue;
}

/// What an exported function throws.
pub struct Thrown(Fault);

impl<Cause: Into<Fault>> From<Cause> for Thrown {
    fn from(cause: Cause) -> Self {
        Self(cause.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(Fault { status, message }): Thrown) -> Self {
        engine_error(status, &message)
    }
}
