//! A puzzle on one line, with whatever people put around it.

use std::ops::Range;

use super::alphabet::{is_blank, is_small_symbol, is_symbol};
use super::spreadsheet::{has_decimal_comma, is_rounded_number};
use super::text::{self, Place, is_bar, quoted};
use super::{Alphabet, Record, cells, contents, hodoku, kakuro, link, plain, solo};
use crate::{Error, Puzzle, Sudoku};

/// Words at least this long are a 9×9 or larger puzzle, however damaged.
const LONG: usize = 60;
/// How many things that look like a puzzle are examined beside the first.
const MOST_NOTES: usize = 8;

/// A puzzle, or an attempt at one, within a line.
enum Form<'a> {
    /// A format with a syntax of its own, and its reader.
    Text(&'a str, fn(&str) -> Result<Record, Error>),
    /// A Sudoku as a word, a character to a cell.
    Word(&'a str),
    /// A Sudoku with something between its cells.
    Cells(Vec<Range<usize>>),
}

impl Form<'_> {
    /// Where it lies in `text`, in which it was found.
    fn range(&self, text: &str) -> Range<usize> {
        match self {
            Self::Text(part, _) | Self::Word(part) => text::range_in(text, part),
            Self::Cells(cells) => cells[0].start..cells[cells.len() - 1].end,
        }
    }

    fn read(&self, text: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
        let result = match self {
            Self::Text(part, read) => read(part),
            Self::Word(word) => cells::read_word(word, alphabet),
            Self::Cells(cells) => return cells::read(text, cells, alphabet),
        };
        result.map_err(|error| place(text, self.range(text).start).locate(error))
    }

    /// Whether it is a large Sudoku with empty cells, even if it cannot be read.
    fn is_long_and_open(&self) -> bool {
        let Self::Word(word) = self else { return false };
        word.len() >= LONG && is_mostly_cells(word) && word.contains(is_blank)
    }
}

fn place(text: &str, offset: usize) -> Place {
    Place::line_start(1).after(&text[..offset])
}

/// Whether the [plain](text::plain) `text` is a puzzle or an attempt at one.
pub(super) fn holds_puzzle(text: &str) -> bool {
    // Most fields of a table are settled by one of the first two tests.
    text.len() > 3 && (plain::split(text.as_bytes()).is_some() || form(text).is_some())
}

/// Reads the puzzle in `text`. An error's place is within `text`.
pub(super) fn read(text: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    if let Some(sudoku) = Sudoku::from_line(text.as_bytes()).filter(|sudoku| sudoku.size() <= 9) {
        return Ok(Record::of(sudoku));
    }
    if kakuro::is_plain_line(text) {
        return kakuro::read_line(text);
    }
    let text = &*text::plain(text);
    match form(text) {
        Some(first) => read_alone(text, &first, alphabet),
        None if text.trim().chars().all(is_small_symbol) => cells::read_word(text.trim(), alphabet),
        None => Err(not_a_puzzle(text)),
    }
}

/// Reads `first`, and refuses a second puzzle beside it, which would be lost. A solution or a
/// later state of the same puzzle is only a note.
fn read_alone(text: &str, first: &Form<'_>, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    let mut record = first.read(text, alphabet)?;
    let range = first.range(text);
    let mut notes = vec![&text[range.end..], &text[..range.start]];
    for _ in 0..MOST_NOTES {
        let mut pending = std::iter::from_fn(|| notes.pop()).filter(|note| note.len() > 3);
        let Some((note, other)) = pending.find_map(|note| Some((note, form(note)?))) else { break };
        let range = other.range(note);
        let is_second = match other.read(note, alphabet) {
            Ok(other) if is_solved(&other) || is_bare(&other) || goes_on_from(&other, &record) => {
                false
            }
            Ok(other) if is_solved(&record) && goes_on_from(&record, &other) => {
                record = other;
                false
            }
            Ok(_) => true,
            Err(_) => other.is_long_and_open(),
        };
        if is_second {
            return Err(place(text, text::range_in(text, note).start + range.start).blame(
                Error::invalid(
                    "found a second puzzle; give each a line of its own, or choose one with --column",
                ),
            ));
        }
        notes.extend([&note[range.end..], &note[..range.start]]);
    }
    Ok(record)
}

fn is_solved(record: &Record) -> bool {
    record.position.empty_count() == 0
}

/// Whether it is a Sudoku without clues, which is more likely a dotted line.
fn is_bare(record: &Record) -> bool {
    record.position.empty_count() == record.position.puzzle().grid().as_slice().len()
}

/// Whether `later` is the puzzle of `earlier`, with any number of further digits.
fn goes_on_from(later: &Record, earlier: &Record) -> bool {
    let (later, earlier) = (later.position.puzzle(), earlier.position.puzzle());
    let mut cells = earlier.grid().as_slice().iter().zip(later.grid().as_slice());
    cells.all(|(old, new)| old.is_none() || old == new)
        && earlier.with_grid(later.grid().clone()).is_ok_and(|same| same == *later)
}

/// Whether the `notes` behind a puzzle show at a glance that they hold no other: they are
/// digits, such as a solution, or a few short words, such as a rating.
#[inline]
pub(super) fn are_only_notes(notes: &[u8]) -> bool {
    let is_filled = |all, byte: &u8| all & matches!(byte, b'1'..=b':');
    let is_note = |word: &[u8]| {
        word.iter().fold(true, is_filled)
            || (word.len() < 14 && !word.iter().any(|byte| b":/".contains(byte)))
    };
    let mut words = notes.split(|byte| matches!(byte, b' ' | b'\t'));
    notes.iter().skip(1).fold(true, is_filled)
        || (words.by_ref().take(8).all(is_note) && words.next().is_none())
}

pub(super) fn not_a_puzzle(text: &str) -> Error {
    Error::invalid(format!("found {}, expected a puzzle", quoted(text.trim())))
}

/// Refuses what a command prints in place of a puzzle.
fn read_status(status: &str) -> Result<Record, Error> {
    Err(Error::invalid(format!(
        "found \"{status}\", which an earlier command printed in place of a puzzle"
    )))
}

/// The first format that recognises a part of `text`.
fn form(text: &str) -> Option<Form<'_>> {
    let trimmed = text.trim();
    let first = trimmed.split('\t').next().unwrap_or(trimmed);
    if matches!(first, "none" | "multiple" | "invalid" | "unknown") {
        return Some(Form::Text(first, read_status));
    }
    if hodoku::is_line(trimmed) {
        return Some(Form::Text(trimmed, hodoku::read));
    }
    if let Some(cells) = spaces_as_blanks(text) {
        return Some(Form::Cells(cells));
    }
    let link = link::find(trimmed);
    let before_link = link.map_or(text, |link| &text[..text::range_in(text, link).start]);
    (kakuro::find_line(text).map(|line| Form::Text(line, kakuro::read_line)))
        .or_else(|| solo::find(before_link).map(|id| Form::Text(id, solo::read)))
        .or_else(|| separated_cells(before_link).map(Form::Cells))
        .or_else(|| puzzle_word(before_link).map(Form::Word))
        .or_else(|| link.map(|link| Form::Text(link, link::read)))
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || is_bar(symbol) || ",;:\"'`=[]()#".contains(symbol)
}

/// The word that is meant as the puzzle. It need not be a valid one: passing over a damaged
/// puzzle would read the solution beside it in its place.
fn puzzle_word(text: &str) -> Option<&str> {
    let weight = |word: &str| if is_rounded_number(word) { LONG } else { word.len().min(LONG) };
    let keeps_commas = has_decimal_comma(text);
    let words = || text.split(move |c| is_separator(c) && !(keeps_commas && c == ','));
    let likely = || words().filter(|word| is_mostly_cells(word) || is_rounded_number(word));
    let Some(heaviest) = likely().map(weight).max() else {
        return words().find(|word| word.len() >= LONG && word.is_ascii());
    };
    likely().find(|word| 4 * weight(word) >= 3 * heaviest)
}

fn is_mostly_cells(word: &str) -> bool {
    let fits: fn(char) -> bool = match word.len() {
        0..14 => return false,
        14..20 => |symbol| is_blank(symbol) || matches!(symbol, '1'..='4'),
        20..130 => is_small_symbol,
        _ => is_symbol,
    };
    let is_rule = word.chars().all(|symbol| matches!(symbol, '-' | '_' | '*' | '+'));
    !is_rule && 10 * word.chars().filter(|&symbol| fits(symbol)).count() >= 9 * word.chars().count()
}

/// The cells of a line of exactly 81 digits and spaces, and perhaps more spaces behind them.
pub(super) fn spaces_as_blanks(text: &str) -> Option<Vec<Range<usize>>> {
    let cells = text.get(..81).filter(|_| text.trim_end().len() <= 81)?;
    let fits = cells.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
    let cell = |(index, byte)| index..index + usize::from(byte != b' ');
    let is_sparse = cells.trim().contains(' ');
    (fits && is_sparse).then(|| cells.bytes().enumerate().map(cell).collect())
}

/// The cells of a line that separates them all, or that separates groups of one length.
fn separated_cells(text: &str) -> Option<Vec<Range<usize>>> {
    const FEWEST: usize = 30;
    let first_column = text.split('\t').next().filter(|first| first.len() > 2 * FEWEST);
    let text = first_column.unwrap_or(text);
    let is_short = |cell: &str| cell.len() <= 2 && cell.chars().all(is_symbol);
    for delimiter in [',', ';', '\t'].into_iter().filter(|&c| text.matches(c).count() >= FEWEST) {
        let mut fields: Vec<&str> = text.split(delimiter).collect();
        fields.iter_mut().for_each(|field| *field = field.trim_matches(is_separator));
        if contents::size_of(fields.len() - 1).is_ok() {
            fields.pop_if(|last| last.is_empty());
        }
        if fields.iter().filter(|field| !is_short(field)).count() <= 2 {
            return Some(fields.iter().map(|field| text::range_in(text, field)).collect());
        }
    }
    let words = text::words(text, |symbol| is_separator(symbol) || symbol == '/');
    let short = words.iter().filter(|&word| is_short(&text[word.clone()])).count();
    if words.len() >= FEWEST && short + 2 >= words.len() {
        return Some(words);
    }
    let length = words.first().filter(|_| words.len() > 2)?.len();
    let count = length * words.len();
    let fits = if count > 81 { is_symbol } else { is_small_symbol };
    let is_group =
        |word: &Range<usize>| word.len() == length && text[word.clone()].chars().all(fits);
    let size = contents::size_of(count).ok()?;
    let is_row_or_band = length <= size || (size, length) == (9, 27);
    let cells = || words.iter().flat_map(|word| text::symbols(text, word.clone())).collect();
    (is_row_or_band && words.iter().all(is_group)).then(cells)
}
