//! A puzzle on one line, with whatever people put around it.

use crate::format::catalogue::{LINE_CODECS, ReadText, VARIANT_CODECS};
use crate::format::codec::alphabet::is_small_symbol;
use crate::format::codec::{cells, fpuzzles, kakuro, link, plain, unread};
use crate::format::record::RecordResult;
use crate::format::text::{self, Line, TextPlace};
use crate::format::{Alphabet, Record};
use crate::{Error, Puzzle, Sudoku};

/// How many things that look like a puzzle are examined beside the first.
const MOST_NOTES: usize = 8;

/// The part of `text` that is a variant, or an attempt at one.
pub fn find_variant(text: &str) -> Option<(&str, ReadText)> {
    VARIANT_CODECS.iter().find_map(|&(find, read)| Some((find(text)?, read)))
}

/// The part of `text` that the first codec recognises as a puzzle or an attempt at one.
fn find(text: &str) -> Option<(&str, ReadText)> {
    let link = link::find(text.trim());
    let before = link.map_or(text, |link| &text[..text::range_in(text, link).start]);
    let plain = || LINE_CODECS.iter().find_map(|&(find, read)| Some((find(before)?, read)));
    let found = fpuzzles::find(text).map(|data| (data, fpuzzles::read as ReadText));
    let found = found.or_else(|| find_variant(before)).or_else(plain);
    found.or(link.map(|link| (link, link::read as ReadText)))
}

/// Whether the [normalised](text::normalised) `text` is a puzzle or an attempt at one.
pub fn holds_puzzle(text: &str) -> bool {
    // Most fields of a table are settled by one of the first two tests.
    text.len() > 3 && (plain::split(text.as_bytes()).is_some() || find(text).is_some())
}

pub fn read_line(line: &Line, alphabet: Option<Alphabet>) -> RecordResult {
    match read(&line.text, alphabet) {
        Ok(record) => Ok(Record { line: line.number, ..record }),
        Err(error) => Err(TextPlace::line_start(line.number).locate(error).into()),
    }
}

/// Reads the puzzle in `text`, and refuses a second one beside it, which would be lost. A solution
/// or a later state of the same puzzle is only a note. An error's place is within `text`.
pub fn read(text: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    if let Some((cells, [])) = plain::split(text.as_bytes()) {
        return Ok(plain::record(cells, 1));
    }
    if kakuro::is_plain_line(text) {
        return kakuro::read_line(text, None);
    }
    let text = &*text::normalised(text);
    let Some((first, read)) = find(text) else {
        return match text.trim() {
            word if word.chars().all(is_small_symbol) => cells::read_word(word, alphabet),
            text => {
                cells::read_list(text, alphabet).map_err(|_| text::unexpected(text, "a puzzle"))
            }
        };
    };
    let mut record =
        read(first, alphabet).map_err(|error| TextPlace::of(first, text).locate(error))?;
    let mut notes = around(text, first).to_vec();
    // A variant's solution is its cells alone, which no size may fit.
    let is_variant = record.position.puzzle().as_sudoku().is_some_and(Sudoku::is_variant);
    if is_variant && notes.iter().all(|note| find_variant(note).is_none() && !note.contains("..")) {
        return Ok(record);
    }
    notes.iter().try_for_each(|note| unread::check_region_maps(note))?;
    for _ in 0..MOST_NOTES {
        let mut pending = std::iter::from_fn(|| notes.pop()).filter(|note| note.len() > 3);
        let Some((note, (part, read))) = pending.find_map(|note| Some((note, find(note)?))) else {
            break;
        };
        match read(part, alphabet) {
            Ok(other) if is_solved(&other) || is_bare(&other) || goes_on_from(&other, &record) => {}
            Ok(other) if is_solved(&record) && goes_on_from(&record, &other) => record = other,
            Err(_) if !cells::is_damaged_puzzle(part) => {}
            _ => {
                let error = Error::invalid("found a second puzzle; give each a line of its own");
                return Err(TextPlace::of(part, text).blame(error.settled_by("column")));
            }
        }
        notes.extend(around(note, part));
    }
    Ok(record)
}

/// What stands behind and before `part` in `text`.
fn around<'a>(text: &'a str, part: &str) -> [&'a str; 2] {
    let range = text::range_in(text, part);
    [&text[range.end..], &text[..range.start]]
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

/// A quick test that the `notes` behind a puzzle hold no other: they are digits, such as a
/// solution, or a few short words, such as a rating.
pub fn are_only_notes(notes: &[u8]) -> bool {
    let is_filled = |all, byte: &u8| all & matches!(byte, b'1'..=b':');
    let is_note = |word: &[u8]| {
        word.iter().fold(true, is_filled)
            || (word.len() < 14 && !word.iter().any(|byte| b":/".contains(byte)))
    };
    let mut words = notes.split(|byte| matches!(byte, b' ' | b'\t'));
    let are_plain = notes.iter().skip(1).fold(true, is_filled)
        || (words.by_ref().take(8).all(is_note) && words.next().is_none());
    // A map of regions is digits too, but has the same one three times in a row.
    are_plain
        && !notes
            .windows(3)
            .fold(false, |any, three| any | (three[0] == three[1]) & (three[1] == three[2]))
}
