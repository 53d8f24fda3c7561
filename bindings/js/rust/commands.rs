//! The commands, by name.

use ninefold::{Generator, Sudoku};
use ninefold_commands::Input;
use ninefold_commands::binding::{Exception, JsonOptions};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::call::{SPELLING, Thrown, call};

/// Runs `command`. Returns as JSON the fields of its `TextOutput`, and what the lines of `generate` do
/// not show: the generator's version and the repertoire.
#[wasm_bindgen]
pub fn run(command: &str, options: &str, text: String) -> Result<String, Thrown> {
    let call = call(command, JsonOptions::parse(options)?)?;
    let output = call.run(Some(Input::text("input", text)), SPELLING)?;
    let output = json!({
        "text": output.text,
        "notes": output.notes,
        "failure": output.failure,
        "generator": Generator::<Sudoku>::VERSION,
        "repertoire": call.repertoire(),
    });
    Ok(output.to_string())
}

/// The error for a record of `command`, or `undefined` if it holds an answer.
#[wasm_bindgen(js_name = recordError)]
pub fn record_error(command: &str, status: &str, reason: &str) -> JsValue {
    let exception = Exception::in_record(command, status, reason);
    exception.map_or(JsValue::UNDEFINED, |exception| Thrown::from(exception).into())
}
