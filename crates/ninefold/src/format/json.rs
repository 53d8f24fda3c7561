//! JSON values: records with fields, bare puzzles, and grids as arrays.

use std::fmt;

use serde_core::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::alphabet::Symbols;
use super::contents::{self, Content};
use super::record::Reading;
use super::text::{self, Place};
use super::{Alphabet, BadRecord, Field, ReadOptions, Record, decode, fields, ipuz};
use crate::Error;

/// Reads one value that starts at `start`, and appends its records.
pub(super) fn read(bytes: &[u8], start: Place, options: &ReadOptions, out: &mut Vec<Reading>) {
    let mut text = decode::to_text(bytes);
    // Only JSON that is broken as it stands is made plain, since that also changes its strings.
    if !text.is_ascii() && serde_json::from_str::<&RawValue>(&text).is_err() {
        text = text::plain(&text).into_owned().into();
    }
    let mut document = Document { text: &text, seen: (0, start), options, out };
    document.value(&text);
}

/// An object's members in their order, with each value as it was written.
pub(super) struct Members<'a>(pub(super) Vec<(String, &'a RawValue)>);

impl Members<'_> {
    pub(super) fn fields(&self) -> Vec<Field> {
        self.0.iter().map(|(name, value)| field(name, value.get())).collect()
    }
}

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

struct Document<'a> {
    text: &'a str,
    /// The last offset whose place was worked out, so that a long list is not counted anew.
    seen: (usize, Place),
    options: &'a ReadOptions,
    out: &'a mut Vec<Reading>,
}

impl Document<'_> {
    fn value(&mut self, json: &str) {
        let offset = text::range_in(self.text, json).start;
        let start = self.seen.1.after(&self.text[self.seen.0..offset]);
        self.seen = (offset, start);
        if json.starts_with('{') {
            return match serde_json::from_str(json) {
                Ok(members) => self.object(&members, json, start),
                Err(error) => self.out.push(Err(start.locate(syntax(&error)).into())),
            };
        }
        if let Some(list) = list_of_puzzles(json) {
            return list.iter().for_each(|item| self.value(item.get()));
        }
        // A list of cells may be Python's, so its own reader judges it.
        if let (Err(error), false) =
            (serde_json::from_str::<&RawValue>(json), json.starts_with('['))
        {
            return self.out.push(Err(start.locate(syntax(&error)).into()));
        }
        let options = ReadOptions { alphabet: self.options.alphabet, ..ReadOptions::default() };
        let fields = vec![field("puzzle", json)];
        self.out.push(fields::read(fields, 0, start.line, &|_| start.after("\""), &options));
    }

    fn object(&mut self, members: &Members<'_>, json: &str, start: Place) {
        let fields = members.fields();
        if ipuz::is_document(&fields) {
            let record = ipuz::read(&fields).map(|record| Record { line: start.line, ..record });
            return self.out.push(record.map_err(|error| error.at(start.line, None).into()));
        }
        let values = || members.0.iter().map(|(_, value)| value.get());
        let place = |index: usize| {
            let value = members.0[index].1.get();
            start.after(&json[..text::range_in(json, value).start]).after("\"")
        };
        let index = fields::puzzle_index(&fields, self.options);
        let wrapped = match index {
            Ok(index) => values().nth(index).and_then(list_of_puzzles),
            Err(_) => values().find_map(list_of_puzzles),
        };
        match (wrapped, index) {
            (Some(list), _) => list.iter().for_each(|item| self.value(item.get())),
            (None, Ok(index)) => {
                self.out.push(fields::read(fields, index, start.line, &place, self.options))
            }
            (None, Err(error)) => {
                self.out.push(Err(BadRecord {
                    error: error.at(start.line, None),
                    fields: fields.into(),
                }));
            }
        }
    }
}

/// The items of an array that lists puzzles, rather than the rows or cells of one.
fn list_of_puzzles(json: &str) -> Option<Vec<&RawValue>> {
    let items: Vec<&RawValue> =
        json.starts_with('[').then(|| serde_json::from_str(json).ok())??;
    items.iter().any(|item| is_whole_puzzle(item.get().as_bytes())).then_some(items)
}

/// Whether an array's item is too much to be a row or a cell.
pub(super) fn is_whole_puzzle(item: &[u8]) -> bool {
    let count = |wanted: u8| item.iter().filter(|&&byte| byte == wanted).count();
    let strings = || item.split(|&byte| byte == b'"').skip(1).step_by(2);
    match item.first() {
        Some(b'{') => true,
        Some(b'[') => count(b'[') > 1 || count(b',') > 16 || strings().any(|row| row.len() >= 4),
        // Spaces pad a row, and the two quotes come on top of its cells.
        _ => item.len() - count(b' ') > 12 + 2,
    }
}

fn field(name: &str, json: &str) -> Field {
    let string = json.starts_with('"').then(|| serde_json::from_str::<String>(json).ok()).flatten();
    let is_json = string.is_none();
    Field { name: name.to_owned(), text: string.unwrap_or_else(|| on_one_line(json)), is_json }
}

/// The same JSON without the spaces between its tokens. Other text is kept as it is.
fn on_one_line(json: &str) -> String {
    if serde_json::from_str::<&RawValue>(json).is_err() {
        return json.to_owned();
    }
    let (mut in_string, mut escaped) = (false, false);
    let keep = |&symbol: &char| {
        in_string ^= symbol == '"' && !escaped;
        escaped = symbol == '\\' && !escaped;
        in_string || !symbol.is_ascii_whitespace()
    };
    json.chars().filter(keep).collect()
}

/// A Sudoku as an array of cells, of rows of cells, or of rows as strings.
pub(super) fn read_cells(json: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    let json =
        json.replace("\"\"", ".").replace("\" \"", ".").replace("null", ".").replace("None", ".");
    let split = |text| str::split(text, |c: char| c.is_whitespace() || "[],\"'".contains(c));
    let mut cells: Vec<&str> = split(&json).filter(|cell| !cell.is_empty()).collect();
    if cells.len() <= 16 && cells.iter().all(|row| row.len() == cells.len() && row.is_ascii()) {
        cells = cells.iter().flat_map(|row| (0..row.len()).map(|col| &row[col..=col])).collect();
    }
    let widths = json.split(']').map(|row| split(row).filter(|cell| !cell.is_empty()).count());
    let widths: Vec<usize> = widths.filter(|&width| width > 0).collect();
    if let Some(row) = widths.iter().position(|&width| widths.len() > 1 && width != widths.len()) {
        let error = contents::wrong_count(widths[row], widths.len());
        return Err(error.noting(format_args!("that is row {} of {}", row + 1, widths.len())));
    }
    let size = contents::size_of(cells.len())?;
    let symbols = Symbols::detect(&cells, size, alphabet);
    let clues = cells.iter().map(|cell| symbols.digit(cell).map(Content::clue));
    let record = contents::record(size, &clues.collect::<Result<Vec<_>, _>>()?)?;
    Ok(Record { alphabet: symbols.alphabet, ..record })
}

pub(super) fn syntax(error: &serde_json::Error) -> Error {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    let column = (error.column() > 0).then_some(error.column() as u64);
    Error::invalid(format!("broken JSON: {cause}")).at(error.line().max(1) as u64, column)
}
