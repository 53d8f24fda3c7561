//! SumoCue's strings. For each cell, `=S` starts a cage with that sum and `+I` joins the cage of
//! cell I. In a jigsaw, `J` and the region follow.

use super::{CELLS, cell, word_with};
use crate::format::codec::areas::connected_areas;
use crate::format::codec::{contents, unread};
use crate::format::text::{check_count, unexpected};
use crate::format::{Alphabet, Record};
use crate::grid::layout::{Layout, Regions};
use crate::{Constraint, Error, Variant};

const SIGN: &str = "SumoCueV1";

pub fn find(text: &str) -> Option<&str> {
    word_with(text, SIGN)
}

pub fn read(word: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let (_, rest) = word.split_once(SIGN).unwrap_or_default();
    let mut entries = rest.split(['=', '+']);
    let mut variant = match entries.next().unwrap_or_default() {
        "" => Variant::new(9),
        "D" => Variant::new(9).with_all(Constraint::diagonals(&Layout::bare(9)?)),
        other => return Err(unread::unknown(other)),
    };
    check_count(entries.clone().count(), "cell", CELLS)?;
    let (mut sums, mut links, mut regions) = ([0; CELLS], Vec::new(), Vec::new());
    for (index, (entry, sign)) in entries.zip(rest.matches(['=', '+'])).enumerate() {
        let (number, region) =
            entry.split_once('J').map_or((entry, None), |(it, at)| (it, Some(at)));
        match (sign, number.parse::<u16>()) {
            ("=", Ok(sum)) => sums[index] = sum.into(),
            (_, Ok(first @ 0..81)) => links.push([cell(index), cell(first.into())]),
            _ => return Err(unexpected(entry, "a sum, or a cell from 0 to 80")),
        }
        regions.push(region);
    }
    if regions.iter().any(Option::is_some) {
        variant.regions = Some(Regions::of_labels(regions));
    }
    let mut givens = [0; CELLS];
    for cells in connected_areas(9, 9, links.into_iter()) {
        let place = |cell: &crate::Cell| 9 * cell.row() + cell.col();
        match (&cells[..], cells.iter().map(|cell| sums[place(cell)]).max().unwrap_or(0)) {
            (_, 0) => {}
            ([only], digit @ 1..=9) => givens[place(only)] = digit,
            (_, sum) => variant = variant.with(contents::cage(cells, sum)),
        }
    }
    contents::with_numbers(variant, &givens)
}
