//! The `<game>` elements of OpenSudoku's collections and exports.

use super::contents::{self, Content, with_zeros};
use super::text::{self, quoted, without_place};
use super::{Record, decode, line};
use crate::{DigitSet, Error, Sudoku};

pub(super) const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
pub(super) const FOOTER: &str = "</opensudoku>\n";

pub(super) fn write(sudoku: &Sudoku) -> String {
    format!("  <game data=\"{}\"/>", with_zeros(sudoku))
}

/// Reads the opening tag of a game.
pub(super) fn read(tag: &[u8]) -> Result<Record, Error> {
    let element = format!("{}/>", decode::to_text(tag).trim_end_matches(['>', '/']));
    let element = element.replace(char::is_whitespace, " ");
    // A note in another attribute may hold characters whose plain form is markup.
    let plain = |c: char| if c.is_numeric() { text::plain_symbol(c) } else { Some(c) };
    let element: String = element.chars().filter_map(plain).collect();
    let document = roxmltree::Document::parse(&element).map_err(|error| {
        let text = error.to_string();
        let cause = text.rsplit_once(" at ").map_or(text.as_str(), |(cause, _)| cause);
        Error::invalid(format!("broken XML: {cause}"))
    })?;
    let game = document.root_element();
    let data = game.attribute("cells_data").or(game.attribute("data"));
    let clues = game.attribute("original_values").map(read_digits).transpose()?;
    let Some(data) = data.map(str::trim) else {
        return clues.ok_or_else(|| Error::invalid("the game has no \"data\" attribute"));
    };
    let game = match data.strip_prefix("version:") {
        Some(cells) => contents::record(9, &read_cells(cells)?)?,
        None => read_digits(data)?,
    };
    match clues {
        Some(mut clues) if clues.position.puzzle() != game.position.puzzle() => {
            contents::enter(&mut clues.position, &game).map(|()| clues)
        }
        _ => Ok(game),
    }
}

fn read_digits(digits: &str) -> Result<Record, Error> {
    line::read(digits, None).map_err(without_place)
}

/// Reads a version and 81 cells, each a value, its notes, and whether the player may edit it.
fn read_cells(data: &str) -> Result<Vec<Content>, Error> {
    let data = data.trim_start();
    let (version, cells) = data.split_once(char::is_whitespace).unwrap_or((data, ""));
    let (notes, length) = match version {
        "1" | "2" | "3" => (1, 3),
        "4" => (2, 4),
        "5" => (2, 5),
        _ => return Err(Error::invalid(format!("unknown OpenSudoku version {}", quoted(version)))),
    };
    let fields: Vec<&str> =
        cells.split('|').map(str::trim).filter(|field| !field.is_empty()).collect();
    if fields.len() != 81 * length {
        let expected = format!("expected {length} for each of 81 cells");
        return Err(Error::invalid(format!("{} fields, {expected}", fields.len())));
    }
    let content = |cell: &[&str]| {
        Ok(match (contents::digit(number(cell[0])?)?, number(cell[length - 1])?) {
            (Some(digit), 0) => Content::Clue(digit),
            (Some(digit), _) => Content::Entry(digit),
            (None, _) => {
                let add = |all, notes: &&str| Ok::<_, Error>(all | read_notes(notes, version)?);
                Content::Marks(cell[1..=notes].iter().try_fold(DigitSet::EMPTY, add)?)
            }
        })
    };
    fields.chunks(length).map(content).collect()
}

/// Notes are a list such as `1,5,` or `-` in version 1, and later a mask with bit `d - 1` for `d`.
fn read_notes(notes: &str, version: &str) -> Result<DigitSet, Error> {
    if version != "1" && !notes.contains([',', '-']) {
        let mask = u16::try_from(number(notes)?).unwrap_or(u16::MAX);
        return Ok(DigitSet::from_bits(mask));
    }
    let listed = notes.split([',', '-']).filter(|note| !note.is_empty());
    listed.filter_map(|note| number(note).and_then(contents::digit).transpose()).collect()
}

fn number(field: &str) -> Result<u32, Error> {
    field.parse().map_err(|_| Error::invalid(format!("found {}, expected a number", quoted(field))))
}
