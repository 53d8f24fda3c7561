//! A puzzle on one line, with whatever people put around it.

use std::ops::Range;

use super::alphabet::{is_blank, is_small_symbol, is_symbol};
use super::spreadsheet::is_rounded_number;
use super::text::{self, Place, is_bar, quoted};
use super::{Alphabet, Record, cells, contents, hodoku, kakuro, link, plain, solo};
use crate::{Error, Sudoku};

/// Words at least this long are a 9×9 or larger puzzle, however damaged.
const LONG: usize = 60;

/// What a line holds.
enum Form<'a> {
    Link(&'a str),
    Solo(&'a str),
    Hodoku(&'a str),
    Kakuro(&'a str),
    /// A Sudoku as a word, a character to a cell.
    Word(&'a str),
    /// A Sudoku with something between its cells.
    Cells(Vec<Range<usize>>),
    /// What a command prints in place of a puzzle.
    Status(&'a str),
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
    let within = |part: &str, error| {
        Place::line_start(1).after(&text[..text::range_in(text, part).start]).locate(error)
    };
    match form(text) {
        Some(Form::Link(link)) => link::read(link),
        Some(Form::Solo(id)) => solo::read(id).map_err(|error| within(id, error)),
        Some(Form::Hodoku(line)) => hodoku::read(line),
        Some(Form::Kakuro(line)) => kakuro::read_line(line).map_err(|error| within(line, error)),
        Some(Form::Word(word)) => {
            cells::read_word(word, alphabet).map_err(|error| within(word, error))
        }
        Some(Form::Cells(cells)) => cells::read(text, &cells, alphabet),
        Some(Form::Status(status)) => Err(Error::invalid(format!(
            "found \"{status}\", which an earlier command printed in place of a puzzle"
        ))),
        None if text.trim().chars().all(is_small_symbol) => cells::read_word(text.trim(), alphabet),
        None => Err(not_a_puzzle(text)),
    }
}

pub(super) fn not_a_puzzle(text: &str) -> Error {
    Error::invalid(format!("found {}, expected a puzzle", quoted(text.trim())))
}

fn form(text: &str) -> Option<Form<'_>> {
    let trimmed = text.trim();
    let first = trimmed.split('\t').next().unwrap_or_default();
    if matches!(first, "none" | "multiple" | "invalid" | "unknown") {
        return Some(Form::Status(first));
    }
    if hodoku::is_line(trimmed) {
        return Some(Form::Hodoku(trimmed));
    }
    if let Some(cells) = spaces_as_blanks(text) {
        return Some(Form::Cells(cells));
    }
    let link = link::find(trimmed);
    let before_link = link.map_or(text, |link| &text[..text::range_in(text, link).start]);
    let solo = before_link.split([' ', '\t', ',', ';', '"']).find(|word| solo::is_id(word));
    (kakuro::find_line(text).map(Form::Kakuro))
        .or_else(|| solo.map(Form::Solo))
        .or_else(|| separated_cells(before_link).map(Form::Cells))
        .or_else(|| puzzle_word(before_link).map(Form::Word))
        .or_else(|| link.map(Form::Link))
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || is_bar(symbol) || ",;:\"'`=[]()#".contains(symbol)
}

/// The word that is meant as the puzzle. It need not be a valid one: passing over a damaged
/// puzzle would read the solution beside it in its place.
fn puzzle_word(text: &str) -> Option<&str> {
    let weight = |word: &str| if is_rounded_number(word) { LONG } else { word.len().min(LONG) };
    let words = || text.split(is_separator);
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
