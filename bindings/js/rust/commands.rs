//! The commands, by name.

use ninefold::format::Format;
use ninefold_commands::binding::{Call, Fault};
use ninefold_commands::{Context, Input};
use wasm_bindgen::prelude::*;

use crate::thrown::Thrown;

/// Runs `command`, and returns its `Output` as JSON.
#[wasm_bindgen]
pub fn run(command: &str, options: &str, text: String) -> Result<String, Thrown> {
    let call = Call::new(command, options, Context::new(Format::Jsonl))?;
    let output = call.run(Some(Input::text("input", text)))?;
    Ok(serde_json::to_string(&output).expect("text and lists are always written"))
}

/// The error for a record of `command`, or `undefined` if it holds an answer.
#[wasm_bindgen]
pub fn fault(command: &str, status: &str, reason: &str) -> JsValue {
    let fault = Fault::in_record(command, status, reason);
    fault.map_or(JsValue::UNDEFINED, |fault| Thrown::from(fault).into())
}

/// The version of the generator, as records name it.
#[wasm_bindgen]
pub fn generator() -> u32 {
    ninefold::Generator::<ninefold::Sudoku>::VERSION
}
