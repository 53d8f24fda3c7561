//! Sukaku: the candidates of a 9×9 Sudoku, as nine characters for each cell.

use super::alphabet::is_blank;
use super::contents::{self, Content};
use crate::format::Record;
use crate::format::text::check_count;
use crate::{Digit, DigitSet, Error};

const LENGTH: usize = 729;

/// Whether `word` is one, or is meant to be.
pub fn has_length(word: &str) -> bool {
    word.chars().count().abs_diff(LENGTH) < 9
}

pub fn read(word: &str) -> Result<Record, Error> {
    let mut contents: Vec<Content> = marks(word)?.into_iter().map(Content::Marks).collect();
    if let Some(cell) = contents.iter().position(|&content| content == Content::EMPTY) {
        return Err(Error::invalid("a cell has no candidate").at(1, Some(9 * cell as u64 + 1)));
    }
    contents::place_lone_digits(&mut contents, Content::Clue);
    contents::record(9, &contents)
}

/// Each cell's candidates.
pub fn marks(word: &str) -> Result<Vec<DigitSet>, Error> {
    check_count(word.chars().count(), "candidate", LENGTH)?;
    let mut marks = vec![DigitSet::EMPTY; 81];
    for (index, symbol) in word.chars().enumerate().filter(|&(_, symbol)| !is_blank(symbol)) {
        let digit = Digit::from_index(index % 9);
        if symbol != digit.symbol() {
            let message = format!("found {symbol:?}, expected '.' or the candidate {digit}");
            return Err(Error::invalid(message).at(1, Some(index as u64 + 1)));
        }
        marks[index / 9].insert(digit);
    }
    Ok(marks)
}
