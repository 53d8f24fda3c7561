//! The `<game>` elements of OpenSudoku's collections and exports.

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;

use super::cells;
use super::contents::{self, Content, with_zeros};
use crate::format::Record;
use crate::format::text::{check_count, quoted, unexpected};
use crate::{AnyPuzzle, DigitSet, Error, Position};

pub const ROOT: &str = "opensudoku";
pub const HEADER: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
pub const FOOTER: &str = "</opensudoku>\n";

pub fn write(position: &Position<AnyPuzzle>) -> String {
    format!("  <game data=\"{}\"/>", with_zeros(position))
}

/// Reads a game's tag.
pub fn read(tag: &BytesStart<'_>) -> Result<Record, Error> {
    let broken = |error: quick_xml::Error| Error::invalid(format!("broken XML: {error}"));
    let get = |name: &str| {
        let attribute = tag.try_get_attribute(name).map_err(|error| broken(error.into()))?;
        let value = attribute.map(|found| found.normalized_value(XmlVersion::Implicit1_0));
        value.transpose().map_err(broken)
    };
    let data = get("cells_data")?.or(get("data")?);
    let clues = get("original_values")?.as_deref().map(read_digits).transpose()?;
    let Some(data) = data.as_deref().map(str::trim) else {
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
    cells::read_word(digits.trim(), None).map_err(Error::nowhere)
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
    check_count(fields.len(), "field", 81 * length)?;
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
    field.parse().map_err(|_| unexpected(field, "a number"))
}
