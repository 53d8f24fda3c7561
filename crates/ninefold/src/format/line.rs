//! A puzzle on one line, with whatever people put around it.

use std::ops::Range;

use super::alphabet::{Symbols, is_blank, is_small_symbol, is_symbol};
use super::contents::{self, Content};
use super::record::Reading;
use super::text::{self, Line, Place, is_bar, quoted};
use super::{Alphabet, ReadOptions, Record, csv, hodoku, kakuro, link, plain, solo};
use crate::{Digit, DigitSet, Error, Sudoku};

/// Words at least this long are a 9×9 or larger puzzle, however damaged.
const LONG: usize = 60;
const SUKAKU_LENGTH: usize = 729;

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

/// Reads a line of the input.
pub(super) fn read_record(line: &Line, options: &ReadOptions) -> Reading {
    if let Some((cells, [] | [b'\t' | b' ' | b':', ..])) = plain::split(line.text.as_bytes())
        && options.column.is_none()
        && options.entries_column.is_none()
    {
        return Ok(plain::record(cells, line.number));
    }
    if let Some(header) = csv::Header::for_bare_row(&line.text, options) {
        return header.read(line, options);
    }
    match read(&line.text, options.alphabet) {
        Ok(record) => Ok(Record { line: line.number, ..record }),
        Err(error) => Err(Place::line_start(line.number).locate(error).into()),
    }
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
        Some(Form::Word(word)) => read_word(word, alphabet).map_err(|error| within(word, error)),
        Some(Form::Cells(cells)) => read_cells(text, &cells, alphabet),
        Some(Form::Status(status)) => Err(Error::invalid(format!(
            "found \"{status}\", which an earlier command printed in place of a puzzle"
        ))),
        None if text.trim().chars().all(is_small_symbol) => read_word(text.trim(), alphabet),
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

/// Whether `word` is a number such as `4.3E+80`.
fn is_rounded_number(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        (exponent.starts_with('+') || mantissa.contains('.'))
            && mantissa.len() < 25
            && serde_json::from_str::<f64>(mantissa).is_ok()
            && exponent.parse().is_ok_and(|exponent: u8| exponent >= 10)
    })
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

fn read_word(word: &str, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    if let Some(sudoku) = Sudoku::from_line(word.as_bytes()).filter(|sudoku| sudoku.size() <= 9) {
        return Ok(Record::of(sudoku));
    }
    if is_rounded_number(word) {
        return Err(Error::invalid(format!(
            "a spreadsheet has turned the puzzle into the number {word}, and its cells are lost; \
             format the column as text before the puzzles go in"
        )));
    }
    if word.len().abs_diff(SUKAKU_LENGTH) < 9 {
        return read_sukaku(word);
    }
    let count = word.chars().count();
    if let Err(error) = contents::size_of(count) {
        let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && !word.starts_with('0');
        return Err(if is_number && word.contains('0') && matches!(count, 30..36 | 50..81) {
            error.noting("if a spreadsheet has dropped leading zeros, format the column as text")
        } else {
            error
        });
    }
    read_cells(word, &text::symbols(word, 0..word.len()).collect::<Vec<_>>(), alphabet)
}

fn read_cells(
    text: &str,
    cells: &[Range<usize>],
    alphabet: Option<Alphabet>,
) -> Result<Record, Error> {
    let size = contents::size_of(cells.len())?;
    let texts: Vec<&str> = cells.iter().map(|cell| &text[cell.clone()]).collect();
    let symbols = Symbols::detect(&texts, size, alphabet);
    let read = |cell: &Range<usize>| {
        let blame = |error| Place::line_start(1).after(&text[..cell.start]).blame(error);
        symbols.digit(&text[cell.clone()]).map(Content::clue).map_err(blame)
    };
    let contents = cells.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    Ok(Record { alphabet: symbols.alphabet, ..contents::record(size, &contents)? })
}

fn read_sukaku(word: &str) -> Result<Record, Error> {
    let mut contents: Vec<Content> = sukaku_marks(word)?.into_iter().map(Content::Marks).collect();
    if let Some(cell) = contents.iter().position(|&content| content == Content::EMPTY) {
        return Err(Error::invalid("a cell has no candidate").at(1, Some(9 * cell as u64 + 1)));
    }
    contents::place_lone_digits(9, &mut contents, Content::Clue);
    contents::record(9, &contents)
}

/// Each cell's candidates, from nine characters for each.
pub(super) fn sukaku_marks(word: &str) -> Result<Vec<DigitSet>, Error> {
    let length = word.chars().count();
    if length != SUKAKU_LENGTH {
        return Err(Error::invalid(format!("{length} candidates, expected {SUKAKU_LENGTH}")));
    }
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
