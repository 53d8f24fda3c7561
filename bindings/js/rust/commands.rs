//! The commands, by name.

use ninefold::format::Format;
use ninefold_commands::binding::Call;
use ninefold_commands::{Collected, Context, Exit, Input};
use wasm_bindgen::prelude::*;

use crate::thrown::Thrown;

/// Runs `command`, and returns a JSON array: its output, its notes, whether some input was
/// refused, and why `generate` was interrupted, if it was.
#[wasm_bindgen]
pub fn run(command: &str, options: &str, text: String) -> Result<String, Thrown> {
    let call = Call::new(command, options, Context::new(Format::Jsonl))?;
    let mut collected = Collected::default();
    let ending = call.run(vec![Input::text("input", text)], &mut collected)?;
    let refused = ending == Ok(Exit::Refused);
    let interrupted = ending.err().map(|interruption| interruption.cause.message);
    let outcome =
        (String::from_utf8_lossy(&collected.bytes), collected.notes, refused, interrupted);
    Ok(serde_json::to_string(&outcome).expect("text and lists are always written"))
}
