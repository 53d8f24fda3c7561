//! sudoku.coach's links, and its state strings: base 32 of zlib of JSON.

use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::format::contents::{self, Content, with_zeros};
use crate::format::json_syntax::{self, Members};
use crate::format::text::without_place;
use crate::format::{Record, cells, decode, limits, variant};
use crate::{DigitSet, Error, Puzzle, Sudoku};

/// What a state string starts with.
pub(super) const STATE: &str = "SCv7_32_";

pub(super) fn read(link: &str) -> Result<Record, Error> {
    if let Some((_, state)) = link.split_once(STATE) {
        let state = state.split(['&', '#', '/', '?', '=', ',', ';']).next().unwrap_or(state);
        return read_state(&inflate(state)?).map_err(without_place);
    }
    variant::check(link)?;
    let is_cells =
        |part: &&str| part.len() > 40 && part.starts_with(|c: char| c == '.' || c.is_ascii_digit());
    super::read_digits(
        link.split(['/', '?', '#', ',', ';']).find(is_cells).ok_or_else(super::no_puzzle)?,
    )
}

fn inflate(state: &str) -> Result<Vec<u8>, Error> {
    let (mut bytes, mut buffer, mut bits) = (Vec::new(), 0_u32, 0);
    for value in super::values(state, 32)? {
        (buffer, bits) = (buffer << 5 | value, bits + 5);
        if bits >= 8 {
            bits -= 8;
            bytes.push((buffer >> bits) as u8);
        }
    }
    decompress_to_vec_zlib_with_limit(&bytes, limits::RECORD_BYTES).map_err(|error| {
        match error.status {
            TINFLStatus::HasMoreOutput => {
                limits::record_too_long().noting("that is once it is decompressed")
            }
            _ => Error::invalid("the sudoku.coach state is damaged or cut short"),
        }
    })
}

fn read_state(state: &[u8]) -> Result<Record, Error> {
    json_syntax::check_depth(state)?;
    let state = decode::to_text(state);
    let members: Members<'_> =
        serde_json::from_str(&state).map_err(|error| json_syntax::broken(&error))?;
    let mut fields = members.fields();
    fields.retain(|field| variant::is_set(&field.text));
    let mut settings = fields.iter().filter(|field| !field.name.starts_with("user"));
    settings.try_for_each(|field| variant::check(&field.name))?;
    let get = |name: &str| fields.iter().find(|field| field.name == name).map(|field| &*field.text);
    if let Some(size) = get("gridSize").and_then(|size| size.parse().ok()) {
        contents::check_size(size, size)?;
    }
    let clues =
        get("givenDigits").ok_or_else(|| Error::invalid("the state has no \"givenDigits\""))?;
    let mut record = cells::read_word(clues, None)?;
    if let Some(entries) = get("userDigits") {
        contents::enter(&mut record.position, &cells::read_word(entries, Some(record.alphabet))?)?;
    }
    if let Some(masks) = get("userCellCandidates") {
        let marks = masks.split('-').map(marks).collect::<Result<Vec<_>, _>>()?;
        let cells = record.position.puzzle().grid().as_slice().len();
        if marks.len() != cells {
            return Err(contents::wrong_count(marks.len(), cells));
        }
        contents::add_progress(&mut record.position, &marks)?;
    }
    Ok(record)
}

/// Bit `d` stands for the candidate `d`.
fn marks(mask: &str) -> Result<Content, Error> {
    let mask = if mask.is_empty() { Some(0) } else { mask.parse::<u32>().ok() };
    let bits = mask.and_then(|mask| u16::try_from(mask >> 1).ok());
    let bits = bits.ok_or_else(|| Error::invalid("the state's candidates are not masks"))?;
    Ok(Content::Marks(DigitSet::from_bits(bits)))
}

pub(in crate::format) fn write(sudoku: &Sudoku) -> String {
    format!("https://sudoku.coach/en/solver/{}", with_zeros(sudoku))
}
