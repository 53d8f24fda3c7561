//! One row of a drawn Sudoku, split into cells.

use std::ops::Range;

use super::alphabet::{is_blank, is_small_symbol, is_symbol};
use super::contents::is_size;
use super::spreadsheet::whole_number;
use super::text::{self, Line, is_bar, range_in};

/// A line that is, or is meant to be, a row of a Sudoku.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: Line,
    pub(super) cells: Vec<Range<usize>>,
    /// How many fields a spreadsheet's row has, any empty one at its end included.
    pub(super) fields: Option<usize>,
    /// Whether it is a row beyond doubt: it has a Sudoku's width, and only cells.
    pub(super) is_clean: bool,
    /// The line as it came, if a label has been blanked out of it.
    pub(super) labelled: Option<Line>,
}

impl Row {
    pub(super) fn new(line: Line) -> Self {
        let text = line.text.split(" # ").next().unwrap_or_default();
        let (cells, fields, is_clean) = match (delimited(text), spaced(text)) {
            (Some((cells, fields)), _) if are_cells(text, &cells) => (cells, Some(fields), true),
            (Some((cells, fields)), (_, false)) if cells.len() > 3 && text.contains([',', ';']) => {
                (cells, Some(fields), false)
            }
            (Some((cells, fields)), (filled, true)) if is_labelled(text, fields, filled.len()) => {
                (cells, Some(fields), false)
            }
            (_, (cells, is_clean)) => (cells, None, is_clean),
        };
        Self { line, cells, fields, is_clean, labelled: None }
    }

    pub(super) fn width(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &self.line.text[cell.clone()])
    }

    /// The one thing that fills it, if that could also draw a border or pad a table.
    pub(super) fn filler(&self) -> Option<&str> {
        let first = self.texts().next().filter(|first| matches!(*first, "" | "-" | "*" | "_"))?;
        (self.labelled.is_none() && self.texts().all(|cell| cell == first)).then_some(first)
    }

    /// Whether nothing stands between its cells.
    pub(super) fn is_compact(&self) -> bool {
        self.fields.is_none() && self.cells.windows(2).all(|pair| pair[0].end == pair[1].start)
    }

    /// Whether it is also a whole 4×4 Sudoku.
    pub(super) fn is_small_puzzle(&self) -> bool {
        let fits = |cell: &str| cell.chars().all(|c| is_blank(c) || matches!(c, '1'..='4'));
        self.width() == 16 && self.is_compact() && self.texts().all(fits)
    }

    /// The line as it came.
    pub(super) fn source(&self) -> &Line {
        self.labelled.as_ref().unwrap_or(&self.line)
    }

    pub(super) fn has_cells_of(&self, other: &Self) -> bool {
        self.texts().eq(other.texts())
    }

    /// Into how many boxes its bars divide it.
    pub(super) fn boxes(&self) -> usize {
        self.line.text.split(is_bar).filter(|part| !part.trim().is_empty()).count()
    }
}

/// The cells of a spreadsheet's row or a Markdown table's, and the number of its fields.
fn delimited(text: &str) -> Option<(Vec<Range<usize>>, usize)> {
    let fields: Vec<&str> = match [',', ';', '\t'].into_iter().find(|&c| text.contains(c)) {
        Some(delimiter) => text.split(delimiter).collect(),
        None => text.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?.split(is_bar).collect(),
    };
    let cell = |field: &&str| range_in(text, whole_number(field.trim().trim_matches('"').trim()));
    let mut cells: Vec<Range<usize>> = fields.iter().map(cell).collect();
    if is_size(cells.len() - 1) {
        cells.pop_if(|last| last.start == last.end);
    }
    Some((cells, fields.len()))
}

/// Whether a row of `fields` is a label and a Sudoku's cells, rather than just its `filled` ones.
fn is_labelled(text: &str, fields: usize, filled: usize) -> bool {
    is_size(fields - 1) && filled < fields - 1 && !text.contains('.')
}

/// The cells of a row that is drawn with spaces and bars, and whether they are clean.
fn spaced(text: &str) -> (Vec<Range<usize>>, bool) {
    let mut words = text::words(text, |c| c.is_whitespace() || is_bar(c) || ":,;\"".contains(c));
    words.retain(|word| &text[word.clone()] != "+");
    let is_star = |word: &Range<usize>| &text[word.clone()] == "*";
    if let [first, inner @ .., last] = &words[..]
        && is_star(first)
        && is_star(last)
        && !is_size(words.len())
        && is_size(inner.len())
    {
        words = inner.to_vec();
    }
    if are_cells(text, &words) {
        return (words, true);
    }
    let symbols: Vec<_> = words.iter().flat_map(|word| text::symbols(text, word.clone())).collect();
    let is_even = words.windows(2).all(|pair| pair[0].len() == pair[1].len());
    if is_even && are_cells(text, &symbols) {
        return (symbols, true);
    }
    let has_word_per_cell = words.len() > 4 && (is_size(words.len()) || !is_size(symbols.len()));
    (if has_word_per_cell { words } else { symbols }, false)
}

fn are_cells(text: &str, cells: &[Range<usize>]) -> bool {
    // Letters in both cases are a title, whatever their number.
    let has = |is_case: fn(&u8) -> bool| text.as_bytes().iter().any(is_case);
    let is_title = cells.len() > 9 && has(u8::is_ascii_lowercase) && has(u8::is_ascii_uppercase);
    let is_title = is_title && !text.contains(['.', '0', 'x']);
    is_size(cells.len())
        && !is_title
        && cells.iter().all(|cell| is_cell(&text[cell.clone()], cells.len()))
}

/// Whether `cell` is empty, a symbol, a number or a group of candidates at `size`.
fn is_cell(cell: &str, size: usize) -> bool {
    if cell.len() <= 1 {
        return cell.chars().all(if size > 9 { is_symbol } else { is_small_symbol });
    }
    if size > 9 {
        let symbols = cell.trim_matches(|c: char| c.is_ascii_punctuation());
        return symbols.len() <= size && symbols.chars().all(|c| is_symbol(c) && c != '.');
    }
    let digits: Vec<u32> = cell.chars().filter_map(|symbol| symbol.to_digit(10)).collect();
    let is_new = |(index, digit)| !digits[..index].contains(digit);
    (1..=size).contains(&digits.len())
        && cell.chars().count() <= digits.len() + if size == 9 { 4 } else { 1 }
        && !cell.contains(['.', '_', ' '])
        && digits.iter().all(|&digit| (1..=size as u32).contains(&digit))
        && digits.iter().enumerate().all(is_new)
}
