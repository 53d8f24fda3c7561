//! A killer in 81 characters. One cell of each cage has its sum, and the others point along the cage.

use super::{CELLS, cell};
use crate::format::codec::areas::connected_areas;
use crate::format::codec::contents;
use crate::format::{Alphabet, Record};
use crate::grid::layout::Layout;
use crate::{Error, Variant};

const POINTERS: [(char, (isize, isize)); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];
/// The sign of each sum from 0 to 45.
const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

pub fn find(text: &str) -> Option<&str> {
    let is_killer = |word: &&str| {
        word.len().abs_diff(CELLS) < 9 && word.contains('<') && word.matches(['<', '^']).count() > 9
    };
    text.contains('^').then(|| text.split([' ', '\t', '"']).find(is_killer))?
}

pub fn read(word: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    crate::format::text::check_count(word.chars().count(), "cell", CELLS)?;
    let (layout, mut sums, mut links) = (Layout::bare(9)?, Vec::new(), Vec::new());
    for (index, symbol) in word.chars().enumerate() {
        let step = POINTERS.iter().find(|&&(own, _)| own == symbol);
        match (SUMS.find(symbol), step.and_then(|&(_, step)| layout.step(cell(index), step))) {
            (Some(sum), _) => sums.push((cell(index), sum as u32)),
            (_, Some(next)) => links.push([cell(index), next]),
            _ => {
                let message =
                    format!("found {symbol:?}, expected a sum or a pointer to another cell");
                return Err(Error::invalid(message).at(1, Some(index as u64 + 1)));
            }
        }
    }
    let mut variant = Variant::new(9);
    for cells in connected_areas(9, 9, links.into_iter()) {
        let circle = || Error::invalid(format!("the pointers from {} lead to no sum", cells[0]));
        let &(_, sum) = sums.iter().find(|(cell, _)| cells.contains(cell)).ok_or_else(circle)?;
        variant =
            variant.with_all((sum > 0 || cells.len() > 1).then(|| contents::cage(cells, sum)));
    }
    variant.build().map(Record::of)
}
