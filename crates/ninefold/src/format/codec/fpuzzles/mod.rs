//! The JSON of f-puzzles, and the links to it and to SudokuPad that carry that JSON.

mod keys;
mod lz;
mod read;
mod write;

use percent_encoding::percent_decode_str;

pub use read::{is_document, read_document};
pub use write::document;

use super::json;
use crate::format::{Alphabet, Record};
use crate::{AnyPuzzle, Error, Position, Sudoku};

/// What compressed JSON starts with, and what stands before that in a link.
const START: &str = "N4Ig";
const BEFORE: [&str; 3] = ["load=", "fpuzzles", "fpuz"];

/// The data of a link, or such data alone. A space in it was a `+`, so it goes on past spaces.
pub fn find(text: &str) -> Option<&str> {
    let (before, _) = text.split_once(START)?;
    let is_data = |symbol: char| symbol.is_ascii_alphanumeric() || "+/=% ".contains(symbol);
    let is_link = BEFORE.iter().any(|sign| before.ends_with(sign));
    let data = text[before.len()..].split(|symbol| !is_data(symbol)).next()?;
    (is_link || before.trim_matches([' ', '"']).is_empty() && data.len() > 40).then_some(data)
}

pub fn read(data: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let text = lz::decompress(&percent_decode_str(data).decode_utf8_lossy())?;
    read_json(&text, None).map_err(Error::nowhere)
}

pub fn read_link(link: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    find(link).map_or_else(|| refuse_link(link), |data| read(data, None))
}

pub fn read_json(text: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    json::check_limits(text)?;
    read_document(&json::fields(&json::members(text)?))
}

/// Why another link to one of those sites cannot be read.
pub fn refuse_link(link: &str) -> Result<Record, Error> {
    let is_drawing =
        ["/scl", "/ctc", "=scl", "=ctc"].iter().any(|sign| link.contains(sign)) && link.len() > 80;
    Err(Error::invalid(match is_drawing {
        true => "SudokuPad's own form (scl) holds a picture and no rules; export an f-puzzles link",
        false => "the link holds no puzzle, only its name on a server, and links are never opened",
    }))
}

pub fn link(sudoku: &Sudoku, position: &Position<AnyPuzzle>) -> String {
    format!(
        "https://www.f-puzzles.com/?load={}",
        lz_str::compress_to_base64(&document(sudoku, position))
    )
}

pub fn sudokupad_link(sudoku: &Sudoku, position: &Position<AnyPuzzle>) -> String {
    let data = lz_str::compress_to_base64(&document(sudoku, position));
    // In a URL's path, these signs must be escaped.
    let data = data.trim_end_matches('=').replace('+', "%2B").replace('/', "%2F");
    format!("https://sudokupad.app/fpuzzles{data}")
}
