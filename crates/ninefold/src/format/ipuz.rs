//! ipuz, a JSON document with one puzzle.

use serde_json::Value;

use super::contents::{self, Content};
use super::text::quoted;
use super::{Field, Record, json_syntax, variant};
use crate::{AnyPuzzle, Digit, DigitSet, Error, Grid, Position, Puzzle};

pub(super) fn is_document(fields: &[Field]) -> bool {
    let is_sign = |field: &Field| matches!(&*field.name, "version" | "kind");
    fields.iter().any(|field| is_sign(field) && field.text.contains("ipuz.org"))
}

pub(super) fn read(fields: &[Field]) -> Result<Record, Error> {
    let get = |name: &str| fields.iter().find(|field| field.name == name).map(|field| &*field.text);
    check_kind(get("kind").unwrap_or_default())?;
    if get("cages").is_some_and(variant::is_set) {
        return Err(variant::refusal("killer"));
    }
    if get("boxes") == Some("false") {
        return Err(variant::other_kind("Latin square"));
    }
    let cells =
        Cells { charset: get("charset").unwrap_or_default(), empty: get("empty").unwrap_or("0") };
    let clues =
        get("puzzle").ok_or_else(|| Error::invalid("the ipuz document has no \"puzzle\""))?;
    let (size, clues) = cells.grid(clues)?;
    let mut record =
        contents::record(size, &clues.into_iter().map(Content::clue).collect::<Vec<_>>())?;
    if let Some(saved) = get("saved").filter(|saved| variant::is_set(saved)) {
        let (size, digits) = cells.grid(saved)?;
        let mut entries = Grid::new(size, size);
        entries.as_mut_slice().copy_from_slice(&digits);
        record.position.enter_all(&entries)?;
    }
    Ok(record)
}

fn check_kind(kinds: &str) -> Result<(), Error> {
    let kinds = kinds.replace("\\/", "/");
    let mut kinds = kinds.split('"').filter(|kind| kind.contains('/')).peekable();
    kinds.peek().ok_or_else(|| Error::invalid("the ipuz document has no \"kind\""))?;
    let names = kinds.map(|kind| kind.rsplit("ipuz.org/").next().unwrap_or(kind));
    let mut names = names.map(|name| name.split('#').next().unwrap_or(name));
    names.find(|&name| name != "sudoku").map_or(Ok(()), |name| Err(variant::other_kind(name)))
}

/// How a document writes its cells.
struct Cells<'a> {
    charset: &'a str,
    empty: &'a str,
}

impl Cells<'_> {
    fn grid(&self, rows: &str) -> Result<(usize, Vec<Option<Digit>>), Error> {
        let rows: Vec<Vec<Value>> =
            serde_json::from_str(rows).map_err(|error| json_syntax::broken(&error))?;
        let size = contents::check_size(rows.len(), rows.first().map_or(0, Vec::len))?;
        if let Some(row) = rows.iter().position(|row| row.len() != size) {
            let error = contents::wrong_count(rows[row].len(), size);
            return Err(error.noting(format_args!("that is row {}", row + 1)));
        }
        let digits = rows.iter().flatten().map(|cell| self.digit(cell));
        Ok((size, digits.collect::<Result<_, _>>()?))
    }

    fn digit(&self, cell: &Value) -> Result<Option<Digit>, Error> {
        let text = match cell {
            Value::Null => return Ok(None),
            Value::Object(members) => {
                let value = ["given", "value", "cell"].iter().find_map(|name| members.get(*name));
                return value.map_or(Ok(None), |value| self.digit(value));
            }
            Value::String(text) => text.trim().to_owned(),
            other => other.to_string(),
        };
        if text == self.empty || matches!(&*text, "" | ".") {
            return Ok(None);
        }
        let is_digits =
            "123456789".chars().take(self.charset.len()).all(|c| self.charset.contains(c));
        let listed = self.charset.chars().position(|symbol| text.chars().eq([symbol]));
        let listed = listed.map(|index| index as u32 + 1);
        let number = text.strip_suffix(".0").unwrap_or(&text).parse().ok();
        let is_plain = is_digits && !self.charset.contains('0');
        let number = if is_plain { number.or(listed) } else { listed.or(number) };
        let unknown = || Error::invalid(format!("found {}, expected a digit or 0", quoted(&text)));
        contents::digit(number.ok_or_else(unknown)?)
    }
}

pub(super) fn write(position: &Position<AnyPuzzle>) -> String {
    let clues = position.puzzle().grid();
    let mut members = vec![
        r#""version": "http://ipuz.org/v2""#.to_owned(),
        r#""kind": ["http://ipuz.org/sudoku#1"]"#.to_owned(),
        r#""boxes": true"#.to_owned(),
    ];
    if clues.rows() != 9 {
        members.push(format!(r#""charset": "{}""#, DigitSet::up_to(clues.rows())));
    }
    members.push(format!(r#""puzzle": {}"#, rows(clues)));
    if position.has_entries() {
        members.push(format!(r#""saved": {}"#, rows(position.current().grid())));
    }
    format!("{{\n  {}\n}}\n", members.join(",\n  "))
}

fn rows(grid: &Grid) -> String {
    let cell = |&cell: &Option<Digit>| match cell {
        Some(digit) if digit.get() > 9 => format!("\"{digit}\""),
        _ => Digit::to_byte(cell).to_string(),
    };
    let row = |row: &[Option<Digit>]| row.iter().map(cell).collect::<Vec<_>>().join(", ");
    let rows: Vec<String> = grid.as_slice().chunks(grid.cols()).map(row).collect();
    format!("[\n    [{}]\n  ]", rows.join("],\n    ["))
}
