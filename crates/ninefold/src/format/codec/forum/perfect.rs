//! Perfect Sudoku's killers: `3x3::k:`, and for each cell 256 times its cage's sum plus a label.

use super::{CELLS, cell, word_with};
use crate::format::codec::{contents, unread};
use crate::format::text::{check_count, unexpected};
use crate::format::{Alphabet, Record};
use crate::grid::layout::Layout;
use crate::{Constraint, Error, Variant};

const SIGN: &str = ":k:";

pub fn find(text: &str) -> Option<&str> {
    word_with(text, SIGN).filter(|word| word.starts_with(char::is_numeric))
}

pub fn read(word: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let (settings, body) = word.split_once(SIGN).unwrap_or_default();
    let mut variant = match settings {
        "3x3:" => Variant::new(9),
        "3x3:d" => Variant::new(9).with_all(Constraint::diagonals(&Layout::bare(9)?)),
        _ => return Err(unread::unknown(settings)),
    };
    let number = |item: &str| item.parse::<u32>().map_err(|_| unexpected(item, "a number"));
    let numbers = body.split_terminator(':').map(number).collect::<Result<Vec<_>, _>>()?;
    check_count(numbers.len(), "cell", CELLS)?;
    for (first, &own) in
        numbers.iter().enumerate().filter(|&(at, own)| !numbers[..at].contains(own))
    {
        if let Some(other) =
            numbers.iter().position(|&other| other != own && other % 256 == own % 256)
        {
            let message =
                format!("{} and {} are in one cage, with two sums", cell(first), cell(other));
            return Err(Error::invalid(message));
        }
        let cells = (0..CELLS).filter(|&index| numbers[index] == own).map(cell);
        variant = variant.with_all((own >= 256).then(|| contents::cage(cells, own / 256)));
    }
    variant.build().map(Record::of)
}
