//! ipuz, a JSON document with one puzzle.

use serde_json::Value;

use super::contents::{self, Content};
use super::{ipuz_rules, json, unread};
use crate::format::text::{check_count, unexpected};
use crate::format::{Field, Record};
use crate::grid::layout::check_size;
use crate::{AnyPuzzle, Digit, DigitSet, Error, Grid, Position, Puzzle};

/// The keys that are read, or that state no rule.
const KEYS: &str = "version kind copyright publisher publication url uniqueid title intro \
    explanation annotation author editor date notes difficulty charset displaycharset origin block \
    empty styles checksum volatile dimensions boxes showoperators cageborder puzzle saved solution \
    zones cages";

pub fn is_document(fields: &[Field]) -> bool {
    let is_sign = |field: &Field| matches!(&*field.name, "version" | "kind");
    fields.iter().any(|field| is_sign(field) && field.text.contains("ipuz.org"))
}

pub fn read(fields: &[Field]) -> Result<Record, Error> {
    let get = |name: &str| fields.iter().find(|field| field.name == name).map(|field| &*field.text);
    let kinds = ipuz_rules::kinds(get("kind").unwrap_or_default())?;
    unread::check_keys(fields, |key| KEYS.split_whitespace().any(|known| known == key))?;
    let cells = CellSyntax {
        charset: get("charset").unwrap_or_default(),
        empty: get("empty").unwrap_or("0"),
    };
    let clues =
        get("puzzle").ok_or_else(|| Error::invalid("the ipuz document has no \"puzzle\""))?;
    let clues = rows_of(clues)?;
    let contents = clues.iter().flatten().map(|cell| cells.digit(cell).map(Content::clue));
    let value =
        |name: &str| serde_json::from_str(get(name).unwrap_or_default()).unwrap_or_default();
    let rules = ipuz_rules::read(clues.len(), &kinds, &value)?.build()?;
    let mut record = contents::record_on(&rules, &contents.collect::<Result<Vec<_>, _>>()?)?;
    let styles = value("styles");
    for style in clues.iter().flatten().filter_map(|cell| cell.get("style")) {
        record.warning = check_style(style, &styles)?.or(record.warning);
    }
    if let Some(saved) = get("saved").filter(|saved| unread::is_set(saved)) {
        let saved = rows_of(saved)?;
        check_count(saved.len(), "saved row", clues.len())?;
        let progress = saved.iter().flatten().map(|cell| cells.progress(cell));
        contents::add_progress(&mut record.position, &progress.collect::<Result<Vec<_>, _>>()?)?;
    }
    Ok(record)
}

/// Refuses a cell's style that has a sign, a shape or a wall, and warns of one that is a colour.
fn check_style(style: &Value, named: &Value) -> Result<Option<Error>, Error> {
    let style = style.as_str().map_or(style, |name| &named[name]);
    let keys = style.as_object().into_iter().flatten();
    let mut keys = keys.filter(|(_, value)| unread::is_set(&value.to_string())).map(|(key, _)| key);
    let is_colour = |key: &str| key.starts_with("color") || matches!(key, "highlight" | "named");
    let coloured = "some cells are coloured; any rule that this shows is not applied";
    match keys.clone().find(|key| !is_colour(key)) {
        Some(key) => Err(unread::unknown(key)),
        None => Ok(keys.next().map(|_| Error::invalid(coloured))),
    }
}

fn rows_of(json: &str) -> Result<Vec<Vec<Value>>, Error> {
    let rows: Vec<Vec<Value>> = serde_json::from_str(json).map_err(|error| json::broken(&error))?;
    let size = check_size(rows.len())?;
    for (number, row) in (1..).zip(&rows) {
        let blame = |error: Error| error.noting(format_args!("that is row {number}"));
        check_count(row.len(), "cell", size).map_err(blame)?;
    }
    Ok(rows)
}

/// How a document writes its cells.
struct CellSyntax<'a> {
    charset: &'a str,
    empty: &'a str,
}

impl CellSyntax<'_> {
    /// A saved cell: the player's digit, or a list of pencil marks.
    fn progress(&self, cell: &Value) -> Result<Content, Error> {
        match cell.get("guess").or(cell.get("value")).unwrap_or(cell) {
            Value::Array(marks) => {
                let digits = marks.iter().filter_map(|mark| self.digit(mark).transpose());
                digits.collect::<Result<_, _>>().map(Content::Marks)
            }
            entry => Ok(self.digit(entry)?.map_or(Content::EMPTY, Content::Entry)),
        }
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
        contents::digit(number.ok_or_else(|| unexpected(&text, "a digit or 0"))?)
    }
}

pub fn write(position: &Position<AnyPuzzle>) -> String {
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
