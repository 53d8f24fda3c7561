//! The way into the commands, and their failures as the package's JavaScript errors.

use ninefold::format::Format;
use ninefold_commands::binding::{Call, Exception, JsonOptions, Spelling};
use ninefold_commands::{Context, Failure};
use wasm_bindgen::prelude::*;

pub const SPELLING: Spelling = Spelling::CamelCase;

/// The command `name`, which by default writes JSON Lines.
pub fn call(name: &str, options: JsonOptions) -> Result<Call, Failure> {
    Call::new(name, options, Context::new(Format::Jsonl))
}

#[wasm_bindgen(raw_module = "../src/errors.js")]
extern "C" {
    #[wasm_bindgen(js_name = engineError)]
    fn engine_error(status: &str, message: &str) -> JsValue;
}

/// What an exported function throws.
pub struct Thrown(Exception);

impl<Cause: Into<Exception>> From<Cause> for Thrown {
    fn from(cause: Cause) -> Self {
        Self(cause.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(Thrown(Exception { status, message }): Thrown) -> Self {
        engine_error(status, &SPELLING.message(&message))
    }
}
