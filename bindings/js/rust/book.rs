//! The `book` command.

use ninefold_commands::Input;
use ninefold_commands::binding::{BookFiles, JsonOptions};
use wasm_bindgen::prelude::*;

use crate::call::{SPELLING, Thrown, call};

/// A book as JavaScript gets it.
#[wasm_bindgen(getter_with_clone)]
pub struct BookOutput {
    /// The file.
    #[wasm_bindgen(readonly)]
    pub pdf: Vec<u8>,
    /// That of the cover, if one was wanted.
    #[wasm_bindgen(readonly)]
    pub cover: Option<Vec<u8>>,
    /// A JSON line for each puzzle.
    #[wasm_bindgen(readonly)]
    pub list: String,
    /// Warnings.
    #[wasm_bindgen(readonly)]
    pub notes: Vec<String>,
}

/// Makes a book. `options` holds a seed, and `own` is the text of the caller's own puzzles.
#[wasm_bindgen]
pub fn book(
    options: &str,
    own: Option<String>,
    font: Option<Vec<u8>>,
    bold_font: Option<Vec<u8>>,
    logo: Option<Vec<u8>>,
    cover_picture: Option<Vec<u8>>,
) -> Result<BookOutput, Thrown> {
    let files = BookFiles { font, bold_font, logo, cover_picture };
    let own = own.map(|text| Input::text("puzzles", text));
    let ((pdf, cover), list) =
        call("book", JsonOptions::parse(options)?)?.book(own, files, SPELLING)?;
    Ok(BookOutput { pdf, cover, list: list.text, notes: list.notes })
}
