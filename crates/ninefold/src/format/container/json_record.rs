//! JSON values: records with fields, bare puzzles, and lists or tables of either.

use std::collections::HashMap;

use super::fields;
use crate::Error;
use crate::format::codec::json::{self, JsonMember};
use crate::format::codec::{fpuzzles, ipuz, plain, unread};
use crate::format::limits::RECORD_BYTES;
use crate::format::record::RecordResult;
use crate::format::text::{self, TextPlace, range_in};
use crate::format::{Field, ReadOptions, Record};
use crate::sudoku::PlainCells;

/// Reads one value that starts at `start`, and appends its records.
pub fn read(json: &str, start: TextPlace, options: &ReadOptions, out: &mut Vec<RecordResult>) {
    // Python writes these where JSON has `null`.
    let with_nulls = |part: &str| {
        let words = ["NaN", "None", "-Infinity", "Infinity"];
        words.iter().fold(part.to_owned(), |part, word| part.replace(word, "null"))
    };
    let lenient = || json::outside_strings(&text::normalised(json), with_nulls);
    let mut read = |json: &str| value(json, start, options, out);
    if let Err(error) =
        json::check_limits(json).and_then(|()| read(json).or_else(|_| read(&lenient())))
    {
        out.push(Err(start.locate(error).into()));
    }
}

/// The puzzle of a flat object, if that is plain and the other fields only pass through.
pub fn plain_cells<'a>(json: &'a str, options: &ReadOptions) -> Option<&'a PlainCells> {
    let is_flat = memchr::memchr3(b'{', b'[', b'\\', json.strip_prefix('{')?.as_bytes()).is_none();
    let mut members = json::members(json).ok().filter(|_| is_flat && options.column.is_none())?;
    let (_, puzzle) = members.remove(members.iter().position(|(name, _)| name == "puzzle")?);
    let passes = |(name, value): &JsonMember<'_>| {
        let text = value.get().trim_matches('"');
        !fields::names_puzzle(name, options) && fields::passes_through(name, text, options)
    };
    let (cells, rest) = plain::split(puzzle.get().strip_prefix('"')?.as_bytes())?;
    (rest == b"\"" && json.len() <= RECORD_BYTES && members.iter().all(passes)).then_some(cells)
}

/// Appends the records of `json`, unless it is broken or wraps variants.
fn value(
    json: &str,
    start: TextPlace,
    options: &ReadOptions,
    out: &mut Vec<RecordResult>,
) -> Result<(), Error> {
    let is_object = json.starts_with('{');
    let bare = || serde_json::from_str(json).map_err(|error| json::broken(&error));
    let members = if is_object { json::members(json)? } else { vec![("puzzle".into(), bare()?)] };
    let fields = json::fields(&members);
    if ipuz::is_document(&fields) {
        out.push(Ok(Record { line: start.line, ..ipuz::read(&fields).map_err(Error::nowhere)? }));
        return Ok(());
    }
    if fpuzzles::is_document(&fields) {
        let record = fpuzzles::read_document(&fields).map_err(Error::nowhere)?;
        out.push(Ok(Record { line: start.line, ..record }));
        return Ok(());
    }
    let index = if is_object { fields::puzzle_index(&fields, options) } else { Ok(0) };
    let candidates = index.as_ref().map_or(&members[..], |&index| &members[index..=index]);
    if let Some(list) = candidates.iter().find_map(|(_, value)| list_of_puzzles(value.get())) {
        unread::check_fields(&fields, &[])?;
        // Each place is counted on from the last, so that a long list is not counted anew.
        let (mut offset, mut place) = (0, start);
        for item in list {
            place = place.after(&json[offset..range_in(json, item).start]);
            offset = range_in(json, item).start;
            read(item, place, options, out);
        }
    } else if let Some(rows) = data_frame(&members, options) {
        for row in rows {
            let index = fields::puzzle_index(&row, options);
            out.push(fields::read(row, index, start.line, &|_| start, options));
        }
    } else {
        let place =
            |at: usize| start.after(&json[..range_in(json, members[at].1.get()).start]).after("\"");
        out.push(fields::read(fields, index, start.line, &place, options));
    }
    Ok(())
}

/// The rows of a table as pandas writes it: an object of columns, or of rows with numbers.
fn data_frame(members: &[JsonMember<'_>], options: &ReadOptions) -> Option<Vec<Vec<Field>>> {
    let (mut rows, mut places) = (Vec::new(), None);
    for (outer, part) in members {
        for (inner, value) in
            part.get().starts_with('{').then(|| json::members(part.get()).ok())??
        {
            let is_row = outer.parse::<u64>().is_ok();
            let (label, name) = if is_row { (outer.clone(), &inner) } else { (inner, outer) };
            let place = *places.get_or_insert_with(HashMap::new).entry(label).or_insert(rows.len());
            rows.resize(rows.len().max(place + 1), Vec::new());
            rows[place].push(json::field(name, value.get()));
        }
    }
    fields::puzzle_index(rows.first()?, options).is_ok().then_some(rows)
}

/// The items of an array that lists puzzles, rather than the rows or cells of one.
fn list_of_puzzles(json: &str) -> Option<Vec<&str>> {
    json::items(json).filter(|items| items.iter().any(|item| is_whole_puzzle(item.as_bytes())))
}

/// Whether an array's item is too much to be a row or a cell.
pub fn is_whole_puzzle(item: &[u8]) -> bool {
    let count = |wanted: u8| item.iter().filter(|&&byte| byte == wanted).count();
    let strings = || item.split(|&byte| byte == b'"').skip(1).step_by(2);
    match item.first() {
        Some(b'{') => true,
        Some(b'[') => count(b'[') > 1 || count(b',') > 16 || strings().any(|row| row.len() >= 4),
        // Spaces pad a row, and the two quotes come on top of its cells.
        _ => item.len() - count(b' ') > 12 + 2,
    }
}
