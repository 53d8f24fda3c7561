//! The `book` command.

use ninefold::format::Format;
use ninefold_commands::binding::{self, Options};
use ninefold_commands::paper::Book;
use ninefold_commands::{Collected, Context, Input, Inputs, Player};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::thrown::Thrown;

/// A book as JavaScript gets it.
#[wasm_bindgen(getter_with_clone)]
pub struct Finished {
    /// The file.
    #[wasm_bindgen(readonly)]
    pub pdf: Vec<u8>,
    /// A JSON line for each puzzle.
    #[wasm_bindgen(readonly)]
    pub list: String,
    /// Warnings.
    #[wasm_bindgen(readonly)]
    pub notes: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Texts {
    exclude: Vec<String>,
}

/// Makes a book. `options` holds a seed, and `own` is the text of the caller's own puzzles.
#[wasm_bindgen]
pub fn book(options: &str, own: Option<String>, font: Option<Vec<u8>>) -> Result<Finished, Thrown> {
    let mut options = Options::parse(options)?;
    let context = options.take_context(Context::new(Format::Jsonl))?;
    let mut book: Book = options.take()?;
    book.setting = options.take()?;
    book.setting.font = font;
    book.exclude = binding::puzzles("exclude", options.take::<Texts>()?.exclude)?;
    let reading = options.take()?;
    options.finish("book")?;

    let inputs =
        |text| Inputs::new([Ok(Input::text("puzzles", text))], &reading, Player::default());
    let (seed, own) = (book.seed.as_deref().unwrap_or_default(), own.map(inputs).transpose()?);
    let mut told = Collected::default();
    let finished = book.run(seed, own, &context, &mut told).map_err(|mut failure| {
        // The notes name the puzzles that were refused.
        told.notes.iter().for_each(|note| failure.message += &format!("\n{note}"));
        failure
    })?;
    finished.list(&context, &mut told)?;
    let list = String::from_utf8_lossy(&told.bytes).into_owned();
    Ok(Finished { pdf: finished.pdf, list, notes: told.notes })
}
