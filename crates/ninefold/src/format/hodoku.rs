//! HoDoKu's library lines: `:technique:digits:grid:removed:eliminations:placements`.

use super::Record;
use super::contents::{self, Content};
use super::text::quoted;
use crate::{Cell, Digit, DigitSet, Error};

pub(super) fn is_line(text: &str) -> bool {
    let code = text.strip_prefix(':').and_then(|rest| rest.get(..4));
    code.is_some_and(|code| code.bytes().all(|byte| byte.is_ascii_digit()))
        && text.matches(':').count() >= 3
}

pub(super) fn read(text: &str) -> Result<Record, Error> {
    let mut fields = text.split(':').skip(3);
    let mut record = contents::record(9, &read_grid(fields.next().unwrap_or_default())?)?;
    let mut removed = [DigitSet::EMPTY; 81];
    for triple in fields.next().unwrap_or_default().split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', col @ b'1'..=b'9'] = triple.as_bytes() else {
            let message = format!("found {}, expected a digit, a row and a column", quoted(triple));
            return Err(Error::invalid(message));
        };
        let [digit, row, col] = [digit, row, col].map(|symbol| usize::from(symbol - b'1'));
        removed[9 * row + col].insert(Digit::from_index(digit));
    }
    for (index, removed) in removed.into_iter().enumerate().filter(|(_, set)| !set.is_empty()) {
        let cell = Cell::new(index / 9, index % 9);
        let candidates = record.position.candidates(cell);
        // No marks at all would stand for every candidate.
        if !candidates.is_empty() && (candidates - removed).is_empty() {
            return Err(Error::invalid(format!("every candidate of {cell} is removed")));
        }
        record.position.mark(cell, candidates - removed)?;
    }
    Ok(record)
}

/// `+` before a digit makes it the player's.
fn read_grid(grid: &str) -> Result<Vec<Content>, Error> {
    let read = |cell: &str| match *cell.as_bytes() {
        [b'.' | b'0'] => Ok(Content::EMPTY),
        [digit @ b'1'..=b'9'] => Ok(Content::Clue(Digit::from_index((digit - b'1').into()))),
        [b'+', digit @ b'1'..=b'9'] => Ok(Content::Entry(Digit::from_index((digit - b'1').into()))),
        _ => Err(Error::invalid(format!("found {}, expected \".\" or a digit", quoted(cell)))),
    };
    grid.trim().split_inclusive(|symbol| symbol != '+').map(read).collect()
}
