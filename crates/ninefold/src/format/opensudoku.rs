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
    let tag = decode::to_text(tag);
    let attributes = attributes(&tag)?;
    let get =
        |wanted| attributes.iter().find(|(name, _)| *name == wanted).map(|(_, value)| &**value);
    let data = get("cells_data").or(get("data"));
    let clues = get("original_values").map(read_digits).transpose()?;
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

/// The names and values of the attributes of an opening `tag`.
fn attributes(tag: &str) -> Result<Vec<(&str, String)>, Error> {
    let mut attributes = Vec::new();
    let mut rest = tag.trim_start_matches(|c: char| c == '<' || c.is_alphabetic()).trim();
    while !matches!(rest, "" | ">" | "/>") {
        let attribute = rest.split_once('=').and_then(|(name, value)| {
            let quote = value.trim_start().chars().next().filter(|c| matches!(c, '"' | '\''))?;
            let (value, behind) = value.trim_start()[1..].split_once(quote)?;
            (!name.trim().contains(char::is_whitespace)).then_some((name.trim(), value, behind))
        });
        let (name, value, behind) = attribute.ok_or_else(|| {
            Error::invalid(format!("broken XML: found {}, expected name=\"value\"", quoted(rest)))
        })?;
        attributes.push((name, unescape(&text::plain(value))));
        rest = behind.trim_start();
    }
    Ok(attributes)
}

/// Resolves references such as `&#10;`. The named ones stand for nothing that a game's data holds.
fn unescape(value: &str) -> String {
    let resolve = |part: &str| {
        let (code, rest) = part.split_once(';')?;
        let code =
            code.strip_prefix('x').map_or_else(|| code.parse(), |hex| u32::from_str_radix(hex, 16));
        Some(format!("{}{rest}", char::from_u32(code.ok()?)?))
    };
    let mut parts = value.split("&#");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| text + &resolve(part).unwrap_or_else(|| format!("&#{part}")))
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
