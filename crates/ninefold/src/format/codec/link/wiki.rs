//! SudokuWiki's links, whose `bd` has 81 digits or two characters for each cell.

use super::wiki_variants;
use crate::format::codec::contents::{self, Content, with_zeros};
use crate::format::codec::unread;
use crate::format::text::check_count;
use crate::format::{Alphabet, Record};
use crate::{AnyPuzzle, Digit, DigitSet, Error, Position, Puzzle};

/// What the form that tells clues, entries and marks apart starts with.
const PACKED: &str = "S9B";
/// In that form, what is added to an entry and to a mask of marks.
const ENTRY: u32 = 9;
const MARKS: u32 = 18;

pub fn read(link: &str) -> Result<Record, Error> {
    let (address, query) = super::address_and_query(link);
    let page = address.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
    let page = page.split('.').next().unwrap_or_default();
    let board = super::parameter(link, "bd")?;
    let variant = match page {
        "" | "sudoku" | "sudokumobile" => None,
        _ if find_packed(board).is_some_and(|packed| !packed.starts_with(PACKED)) => None,
        "killersudoku" => return wiki_variants::read_killer(board),
        "jigsaw" => return wiki_variants::read_jigsaw(link, board),
        "sudokux" => Some(b'X'),
        "windoku" => Some(b'W'),
        _ => return Err(unread::unknown(page)),
    };
    if let Some(letter) = variant {
        return wiki_variants::read_cells(wiki_variants::by_letter(letter)?, board);
    }
    query.split('&').try_for_each(|pair| unread::check(pair.split('=').next().unwrap_or(pair)))?;
    match find_packed(board).or(board.starts_with(PACKED).then_some(board)) {
        Some(packed) => read_packed(packed, None),
        _ if board.len() > 120 => {
            let mut cells = read_pairs(board, 32, masked_cell)?;
            contents::place_lone_digits(&mut cells, Content::Entry);
            contents::record(9, &cells)
        }
        _ => super::read_digits(board),
    }
}

/// The word of `text` that has a header such as `S9B`, and as many characters for each cell.
pub fn find_packed(text: &str) -> Option<&str> {
    let has_header =
        |word: &str| word.get(1..3).is_some_and(|version| version.eq_ignore_ascii_case("9B"));
    text.split_whitespace()
        .find(|word| word.len() > 162 && word.len() % 81 == 3 && has_header(word))
}

pub fn read_packed(word: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    match word.starts_with(['S', 's']) {
        true => contents::record(9, &read_pairs(&word[PACKED.len()..], 36, packed_cell)?),
        false => wiki_variants::read_packed(word),
    }
}

fn read_pairs(
    text: &str,
    radix: u32,
    cell: fn(u32) -> Result<Content, Error>,
) -> Result<Vec<Content>, Error> {
    let values = super::values(text, radix)?;
    check_count(values.len(), "character", 162)?;
    values.chunks(2).map(|pair| cell(pair[0] * radix + pair[1])).collect()
}

pub(super) fn packed_cell(value: u32) -> Result<Content, Error> {
    match value {
        0..=ENTRY => contents::digit(value).map(Content::clue),
        10..=MARKS => Ok(Content::Entry(Digit::from_index((value - ENTRY - 1) as usize))),
        _ => Ok(Content::Marks(DigitSet::from_bits((value - MARKS) as u16))),
    }
}

/// Bit 0 marks a clue, and bit `d` stands for the digit `d`.
pub(super) fn masked_cell(value: u32) -> Result<Content, Error> {
    let digits = DigitSet::from_bits((value >> 1) as u16);
    match (value & 1, digits.single()) {
        (0, _) => Ok(Content::Marks(digits)),
        (_, Some(digit)) => Ok(Content::Clue(digit)),
        _ => Err(Error::invalid(format!("a clue has {} digits, expected 1", digits.len()))),
    }
}

pub fn write(position: &Position<AnyPuzzle>) -> String {
    const SOLVER: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
    if !position.has_entries() && !position.has_marks() {
        return format!("{SOLVER}{}", with_zeros(position));
    }
    let clues = position.puzzle().grid();
    let value = |cell| match (clues[cell], position.entry(cell), position.marks(cell)) {
        (Some(clue), ..) => u32::from(clue.get()),
        (_, Some(entry), _) => ENTRY + u32::from(entry.get()),
        (.., marks) => match if marks.is_empty() { position.candidates(cell) } else { marks } {
            DigitSet::EMPTY => 0,
            marks => MARKS + u32::from(marks.bits()),
        },
    };
    let digits = clues.cells().map(value).flat_map(|value| [value / 36, value % 36]);
    let pairs: String = digits.filter_map(|digit| char::from_digit(digit, 36)).collect();
    format!("{SOLVER}{PACKED}{pairs}")
}
