//! Drawn Sudoku grids, of digits or of pencil marks.
//!
//! A Sudoku is a block with N² cell signs, whatever stands around them. A column at its edge that
//! is empty or counts up is a margin, and one sign that is no digit means empty.

use super::alphabet::{CellSymbols, is_digits, is_sign};
use super::contents::{self, Content};
use super::row;
use crate::format::text::{Line, OWN_BAR, characters, is_bar, range_in};
use crate::format::{Alphabet, Record};
use crate::grid::layout::Regions;
use crate::{Cell, Digit, Error, Variant};

/// The cells of as many `rows` as a Sudoku has, in reading order. Each is a field, a word, or a
/// character of a word.
pub fn cells<'a>(rows: &[&'a Line]) -> Option<Vec<&'a str>> {
    let size = rows.len();
    if size == 9 && rows.iter().all(|row| row::is_plain(&row.text)) {
        return Some(rows.iter().flat_map(|row| characters(&row.text)).collect());
    }
    let fit = |split: fn(&str) -> Vec<&str>, spell: &dyn Fn(&Vec<&'a str>) -> Vec<&'a str>| {
        let mut grid: Vec<Vec<&str>> = rows.iter().map(|row| split(&row.text)).collect();
        while spell(&grid[0]).len() > size && row::drop_margin(&mut grid) {}
        let grid: Vec<Vec<&str>> = grid.iter().map(spell).collect();
        let is_row = |row: &Vec<&str>| row.len() == size && !row.concat().contains(' ');
        grid.iter().all(is_row).then(|| grid.concat())
    };
    let is_cell = |word: &&str| word.len() == 1 || is_sign(word) || is_digits(word, size);
    let spell = |words: &Vec<&'a str>| match words.len() >= size
        && (size > 4 || words.iter().skip(1).all(is_cell))
    {
        true => words.clone(),
        false => words.iter().flat_map(|word| characters(word)).collect(),
    };
    fit(row::fields, &Vec::clone).or_else(|| fit(row::words, &spell))
}

pub fn read(rows: &[&Line], alphabet: Option<Alphabet>) -> Result<Record, Error> {
    let (size, first) = (rows.len(), &rows[0].text);
    let cells = cells(rows).ok_or_else(|| Error::invalid("the rows make no grid"))?;
    let span = range_in(first, cells[0]).start..range_in(first, cells[size - 1]).end;
    let (box_rows, box_cols) = Regions::squarest(size);
    let has_tall_boxes =
        box_rows != box_cols && first[span].matches(is_bar).count() + 1 == box_cols;
    let symbols = CellSymbols::detect(&cells, size, alphabet);
    if symbols.is_guess && !first.contains(OWN_BAR) {
        let message = "the grid has neither 0 nor its highest letter, so it fits both 1-g and 0-f";
        return Err(Error::invalid(message).settled_by("alphabet"));
    }
    // SudoCue writes `u5` for an entry, and no frame or padding. Its lone digits are all clues.
    let is_entry = |cell: &str| size <= 9 && matches!(cell.as_bytes(), [b'u' | b'U', _]);
    let is_bare = |row: &&Line| !row.text.contains(is_bar) && !row.text.trim().contains("  ");
    let has_entries = cells.iter().any(|cell| is_entry(cell));
    let is_sdx = has_entries || rows.iter().all(is_bare);
    let has_marks = has_entries || symbols.are_marks(&cells);
    let read = |cell: &str| match has_marks {
        false => symbols.digit(cell).map(Content::clue),
        true => symbols.candidates(cell).map(|marks| match marks.single() {
            Some(digit) if is_entry(cell) => Content::Entry(digit),
            Some(digit) if is_sdx => Content::Clue(digit),
            _ => Content::Marks(marks),
        }),
    };
    let (mut contents, mut faults) = (Vec::new(), Vec::new());
    for (index, cell) in cells.iter().enumerate() {
        let row = rows[index / size];
        match read(cell) {
            Ok(content) => contents.push(content),
            Err(error) => faults.push((is_sign(cell), row.blame(cell, error))),
        }
    }
    // Prefer any other fault to a second sign for empty, which says the least about what is wrong.
    if let Some((_, error)) = faults.into_iter().min_by_key(|&(is_sign, _)| is_sign) {
        return Err(error);
    }
    let record = if has_tall_boxes {
        let regions = Some(Regions::Boxes(box_cols, box_rows));
        contents::record_on(&Variant { regions, ..Variant::new(size) }.build()?, &contents)?
    } else {
        contents::place_lone_digits(&mut contents, Content::Clue);
        contents::record(size, &contents)?
    };
    Ok(Record { alphabet: symbols.for_output(), ..record })
}

/// Simple Sudoku's moves: `I` enters a digit and `E` removes a candidate, behind a row and a column
/// that count from 0.
pub fn read_move(text: &str) -> Option<(Cell, Content)> {
    let cell = |row: u8, col: u8| Cell::new(usize::from(row - b'0'), usize::from(col - b'0'));
    let digit = |symbol: u8| Digit::from_index(usize::from(symbol - b'1'));
    match *text.trim().to_ascii_uppercase().as_bytes() {
        [b'I', row @ b'0'..=b'8', col @ b'0'..=b'8', entry @ b'1'..=b'9'] => {
            Some((cell(row, col), Content::Entry(digit(entry))))
        }
        [b'E', row @ b'0'..=b'8', col @ b'0'..=b'8', _, _, mark @ b'1'..=b'9'] => {
            Some((cell(row, col), Content::Marks(digit(mark).into())))
        }
        _ => None,
    }
}
