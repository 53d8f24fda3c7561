//! The labels of a drawn Sudoku's rows and columns: `1`, `A`, `r1`, `Row 1`.
//!
//! By itself, a row with a label looks like one with a cell too many. So a label is taken off
//! on trial, and put back unless the labels of the whole grid count up.

use std::ops::Range;

use super::row::Row;
use super::text::{self, Line, is_bar};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
    Both,
}

const SIDES: [Side; 3] = [Side::Left, Side::Right, Side::Both];
const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The row that `line` is without a label.
pub(super) fn take_off(line: &Line) -> Option<Row> {
    SIDES.into_iter().find_map(|side| split(line, side)).map(|(_, row)| row)
}

/// The rows of a whole grid, all without their labels or all as they came.
pub(super) fn settle(rows: Vec<Row>) -> Vec<Row> {
    // A label and an empty last cell also make a row that is clean, with a closing separator.
    let may_have_label = |row: &Row| {
        row.labelled.is_some() || (row.fields > Some(row.width()) && row.texts().any(str::is_empty))
    };
    if !rows.iter().any(may_have_label) {
        return rows;
    }
    for side in SIDES {
        let fits = |(_, row): &(&str, Row)| row.width() == rows.len();
        let (labels, bare): (Vec<&str>, Vec<Row>) =
            rows.iter().map_while(|row| split(row.source(), side).filter(fits)).unzip();
        if bare.len() == rows.len() && count_up(&labels) {
            return bare;
        }
    }
    rows.iter().map(|row| Row::new(row.source().clone())).collect()
}

/// Whether `row` could be the labels of the columns above the row `below`, or a year.
pub(super) fn is_heading(row: &Row, below: &Row) -> bool {
    let cells: Vec<&str> = row.texts().collect();
    match row.width().checked_sub(below.width()) {
        Some(corner @ (0 | 1)) => count_up(&cells[corner..]) && !row.has_cells_of(below),
        Some(_) => false,
        None => row.width() == 4 && row.line.text.trim().parse::<u16>().is_ok(),
    }
}

/// The label on `side` of `line`, and the clean row that is left.
fn split(line: &Line, side: Side) -> Option<(&str, Row)> {
    let text = &*line.text;
    let words = text::words(text, |c| c.is_whitespace() || is_bar(c) || ",;:\"".contains(c));
    let word = |range: &Range<usize>| &text[range.clone()];
    let [first, second, ..] = &words[..] else { return None };
    let left = if word(first).eq_ignore_ascii_case("row") { second } else { first };
    let right = &words[words.len() - 1];
    let label = word(if side == Side::Right { right } else { left });
    let mut cells = 0..text.len();
    if side != Side::Right {
        let behind = text[left.end..].trim_start_matches([' ', '"']).strip_prefix(DELIMITERS);
        cells.start = behind.map_or(left.end, |behind| text.len() - behind.len());
    }
    if side != Side::Left {
        let before = text[..right.start].trim_end_matches([' ', '"']).strip_suffix(DELIMITERS);
        cells.end = before.map_or(right.start, str::len);
    }
    let is_label = number(label).is_some()
        && (side == Side::Right || !text[..first.start].contains(DELIMITERS))
        && (side == Side::Left || word(right) == label);
    let cells = text.get(cells).filter(|_| is_label)?;
    let indent = " ".repeat(text[..text::range_in(text, cells).start].chars().count());
    let row = Row::new(Line { text: indent + cells, number: line.number });
    row.is_clean.then(|| (label, Row { labelled: Some(line.clone()), ..row }))
}

/// The place that a label stands for, with 1 for `A`.
fn number(label: &str) -> Option<u32> {
    let label = label.strip_suffix(['.', ')']).unwrap_or(label);
    let label = label.trim_start_matches("**").trim_end_matches("**").to_ascii_lowercase();
    if let &[letter @ b'a'..=b'q'] = label.as_bytes() {
        return Some(u32::from(letter - b'a') + 1);
    }
    let digits = ["row", "col", "r", "c", ""].iter().find_map(|name| label.strip_prefix(name))?;
    digits.parse().ok().filter(|&number| number <= 16)
}

/// Whether `labels` count up from 0, 1 or `A`. They may leave out `I`, or go on from `9` to `A`.
pub(super) fn count_up(labels: &[&str]) -> bool {
    let follows = |pair: &[&str]| {
        matches!(pair, ["H", "J"] | ["h", "j"] | ["9", "A" | "a"])
            || number(pair[0]).is_some_and(|before| number(pair[1]) == Some(before + 1))
    };
    labels.first().is_some_and(|first| matches!(number(first), Some(0 | 1)))
        && labels.windows(2).all(follows)
}
