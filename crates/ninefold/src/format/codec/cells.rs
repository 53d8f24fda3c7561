//! A Sudoku as its cells in reading order, on one line or in an array.

use super::alphabet::{CellSymbols, is_blank, is_sign, is_small_symbol, is_symbol};
use super::contents::{self, Content};
use super::spreadsheet::{self, has_decimal_comma, is_rounded_number};
use super::{row, sukaku, unread};
use crate::Error;
use crate::format::text::{self, TextPlace, characters, is_punctuation, miscounted};
use crate::format::{Alphabet, Record};
use crate::grid::layout::box_size;

/// Words at least this long are a 9×9 or larger puzzle, however damaged.
const LONG: usize = 60;
/// A line with this many separate cells is a puzzle, and no row.
const MANY: usize = 30;

/// Whether `word` is a 9×9 line with `#` for its empty cells.
pub fn has_hashes(word: &str) -> bool {
    word.len() == 81 && word.contains(char::is_numeric) && word.matches('#').count() > 20
}

/// The word that is meant as the puzzle. It need not be a valid one: passing over a damaged
/// puzzle would read the solution beside it in its place.
pub fn find_word(text: &str) -> Option<&str> {
    let kept = [has_decimal_comma(text).then_some(','), has_hashes(text.trim()).then_some('#')];
    let mut words = text.split(|c| (is_punctuation(c) || c == '#') && !kept.contains(&Some(c)));
    let likely = words.clone().filter(|word| is_mostly_cells(word) || is_rounded_number(word));
    let weight = |word: &str| if is_rounded_number(word) { LONG } else { word.len().min(LONG) };
    match likely.clone().map(weight).max() {
        Some(heaviest) => likely.clone().find(|word| 4 * weight(word) >= 3 * heaviest),
        None => words.find(|word| word.len() >= LONG && word.is_ascii()),
    }
}

fn is_mostly_cells(word: &str) -> bool {
    let count = word.chars().count();
    let fits: fn(char) -> bool = match count {
        0..14 => return false,
        14..20 => |symbol| is_blank(symbol) || matches!(symbol, '1'..='4'),
        20..130 => is_small_symbol,
        _ => is_symbol,
    };
    // Any one sign may stand for the empty cells.
    let sign = word.chars().find(|&symbol| !fits(symbol) && !symbol.is_alphanumeric());
    let is_rule = !word.contains(|symbol: char| symbol.is_alphanumeric() || symbol == '.');
    !is_rule && 10 * word.chars().filter(|&c| fits(c) || Some(c) == sign).count() >= 9 * count
}

/// Whether `word`, which cannot be read, still looks like a 9×9 or larger Sudoku with empty cells.
pub fn is_damaged_puzzle(word: &str) -> bool {
    word.len() >= LONG && is_mostly_cells(word) && word.contains(is_blank)
}

/// Reads a word with a character for each cell.
pub fn read_word(word: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    spreadsheet::check(word)?;
    unread::check_word(word)?;
    if sukaku::has_length(word) {
        return sukaku::read(word);
    }
    let cells: Vec<&str> = characters(word).map(str::trim).collect();
    read(word, &cells, alphabet).map_err(|error| spreadsheet::explain(word, error))
}

/// A line of exactly 81 digits and spaces, which may have more spaces behind it.
pub fn find_spaced(text: &str) -> Option<&str> {
    let cells = text.get(..81).filter(|_| text.trim_end().len() <= 81)?;
    let fits = cells.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    (fits && cells.trim().contains(' ')).then_some(cells)
}

/// The part of a line that lists a Sudoku's cells, or groups of them such as the rows, with
/// separators.
pub fn find_list(text: &str) -> Option<&str> {
    let first_column = text.split('\t').next().filter(|first| first.len() > 2 * MANY);
    let text = row::bare(first_column.unwrap_or(text));
    let (items, fewest) = (items(text), if row::is_nested(text) { 16 } else { MANY });
    let is_cell = |item: &&&str| is_sign(item) || item.len() <= 2 && item.chars().all(is_symbol);
    let are_cells =
        items.len() >= fewest && items.iter().filter(is_cell).count() + 2 >= items.len();
    (are_cells || are_groups(&items)).then_some(text)
}

/// The fields of a line that has one for each cell, or else its words.
fn items(text: &str) -> Vec<&str> {
    let is_gap = |symbol| is_punctuation(symbol) || symbol == '/';
    let mut fields = row::fields(text);
    let has_one_more = contents::size_of(fields.len().saturating_sub(1)).is_ok();
    fields.pop_if(|last| last.is_empty() && has_one_more);
    let are_single = fields.iter().filter(|field| field.contains(is_gap)).count() <= 2;
    if fields.len() >= 16 && are_single { fields } else { text::words(text, is_gap).collect() }
}

/// Whether `items` are the rows of a puzzle, a few of them perhaps mistyped, or its bands or the
/// rows of its boxes.
fn are_groups(items: &[&str]) -> bool {
    let with_length = |length| items.iter().filter(|item| item.len() == length).count();
    let (count, length) = (items.len(), items.first().map_or(0, |first| first.len()));
    let are_rows = box_size(count).is_some() && 4 * with_length(count) >= 3 * count;
    let are_even = with_length(length) == count && (length < count || (count, length) == (3, 27));
    let fits = if count * length > 100 { is_symbol } else { is_small_symbol };
    let are_cells = items.iter().all(|item| item.chars().all(fits));
    are_cells && (are_rows || (are_even && length > 1 && contents::size_of(count * length).is_ok()))
}

/// Reads cells, rows of cells or groups of them, in any punctuation.
pub fn read_list(text: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    spreadsheet::check(text.trim())?;
    let mut cells = items(text);
    let rows = text.split(']').filter_map(|row| Some(row.rsplit_once('[')?.1));
    let mut widths: Vec<usize> = rows
        .map(|row| row.trim_end().split_terminator(',').count().max(items(row).len()))
        .collect();
    if are_groups(&cells) {
        let are_rows = cells.iter().any(|row| row.len() == cells.len());
        widths = cells.iter().map(|row| row.len()).filter(|_| are_rows).collect();
        cells = cells.iter().flat_map(|row| characters(row)).collect();
    }
    match widths.iter().position(|&width| width != widths.len()) {
        Some(row) if widths.len() > 1 && widths.contains(&widths.len()) => {
            let error = miscounted(widths[row], "cell", widths.len());
            Err(error.noting(format_args!("that is row {} of {}", row + 1, widths.len())))
        }
        _ => read(text, &cells, alphabet),
    }
}

/// Reads `cells`, which are slices of `text`.
fn read(text: &str, cells: &[&str], alphabet: Option<Alphabet>) -> Result<Record, Error> {
    let size = contents::size_of(cells.len())?;
    let symbols = CellSymbols::detect(cells, size, alphabet);
    let clue = |cell| symbols.digit(cell).map_err(|error| TextPlace::of(cell, text).blame(error));
    let contents: Result<Vec<_>, _> =
        cells.iter().map(|cell| clue(cell).map(Content::clue)).collect();
    Ok(Record { alphabet: symbols.for_output(), ..contents::record(size, &contents?)? })
}
