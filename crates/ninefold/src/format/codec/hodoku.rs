//! A position on one line, with `+` before each entry: HoDoKu's library line
//! `:technique:digits:grid:removed:eliminations:placements`, or only its `grid:removed`.

use super::contents::{self, Content};
use crate::format::text::unexpected;
use crate::format::{Alphabet, Record};
use crate::{Cell, Digit, Error};

pub fn find(text: &str) -> Option<&str> {
    let text = text.trim();
    let code = text.strip_prefix(':').and_then(|rest| rest.get(..4));
    let has_code = code.is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_digit()));
    let grid = text.split([':', ' ', '\t']).next().unwrap_or(text);
    let has_entries = grid.len() > 81 && grid.contains('+') && read_grid(grid).is_ok();
    let length = if text[grid.len()..].starts_with(':') { text.len() } else { grid.len() };
    (has_code && text.matches(':').count() >= 3)
        .then_some(text)
        .or(has_entries.then(|| &text[..length]))
}

pub fn read(text: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let mut fields = text.split(':').skip(if text.starts_with(':') { 3 } else { 0 });
    let mut record = contents::record(9, &read_grid(fields.next().unwrap_or_default())?)?;
    for triple in fields.next().unwrap_or_default().split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = triple.as_bytes() else {
            return Err(unexpected(triple, "a digit, a row and a column"));
        };
        let [digit, row, col] = [digit, row, col].map(|symbol| usize::from(symbol - b'1'));
        let (cell, digit) = (Cell::new(row, col), Digit::from_index(digit));
        contents::remove_candidates(&mut record.position, cell, digit.into())?;
    }
    Ok(record)
}

fn read_grid(grid: &str) -> Result<Vec<Content>, Error> {
    let read = |cell: &str| match *cell.as_bytes() {
        [b'.' | b'0'] => Ok(Content::EMPTY),
        [digit @ b'1'..=b'9'] => Ok(Content::Clue(Digit::from_index((digit - b'1').into()))),
        [b'+', digit @ b'1'..=b'9'] => Ok(Content::Entry(Digit::from_index((digit - b'1').into()))),
        _ => Err(unexpected(cell, "\".\" or a digit")),
    };
    grid.trim().split_inclusive(|symbol| symbol != '+').map(read).collect()
}
