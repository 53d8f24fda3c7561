//! JSON values: records with fields, bare puzzles, and lists of either.

use serde_json::value::RawValue;

use super::json_syntax::{Members, broken, field};
use super::record::Reading;
use super::text::{self, Place};
use super::{BadRecord, ReadOptions, Record, decode, fields, ipuz};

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
                Err(error) => self.out.push(Err(start.locate(broken(&error)).into())),
            };
        }
        if let Some(list) = list_of_puzzles(json) {
            return list.iter().for_each(|item| self.value(item.get()));
        }
        // A list of cells may be Python's, so its own reader judges it.
        if let (Err(error), false) =
            (serde_json::from_str::<&RawValue>(json), json.starts_with('['))
        {
            return self.out.push(Err(start.locate(broken(&error)).into()));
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
