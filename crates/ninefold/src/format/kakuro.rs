//! Kakuro as text: the line form among other columns, and grids with a row to a line.

use super::draw::SHADE;
use super::text::{Line, is_bar};
use super::{Record, labels};
use crate::{Cell, Error, Kakuro, Puzzle};

/// The cells of a row.
pub(super) struct Cells<'a>(Vec<&'a str>);

impl<'a> Cells<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        match words[..] {
            [pattern] if is_compact(pattern) => Self(pattern.split_inclusive(['#', '.']).collect()),
            _ => Self(words),
        }
    }

    pub(super) fn width(&self) -> usize {
        self.0.len()
    }

    pub(super) fn has_sum(&self) -> bool {
        self.0.iter().any(|cell| is_sum(cell))
    }

    pub(super) fn has_white(&self) -> bool {
        self.0.iter().any(|cell| is_white(cell))
    }

    /// Whether they are a row, even a mistyped one, and so no comment or title. `above` is the
    /// width of a row on the line before.
    pub(super) fn are_row(&self, above: Option<usize>) -> bool {
        let count = |is: fn(&str) -> bool| self.0.iter().filter(|cell| is(cell)).count();
        let blocks = count(is_block);
        let cells = blocks + count(is_white) + count(is_sum);
        let is_mostly_cells = 2 * cells > self.width();
        let starts_with_block = self.0.first().is_some_and(|first| is_block(first));
        if self.has_sum() {
            return starts_with_block || is_mostly_cells;
        }
        if count(|cell| cell.contains(SHADE)) > 0 {
            return is_mostly_cells;
        }
        let has_words = count(|cell| cell.len() > 2 && !is_white(cell)) > 0;
        let is_plain = is_mostly_cells && !has_words;
        let has_dot = self.0.contains(&".");
        starts_with_block
            && match above {
                Some(width) if width == self.width() => is_plain || has_dot,
                Some(_) => is_plain && self.width() > 2,
                None => is_plain && (has_dot || blocks > 1),
            }
    }
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || is_bar(symbol) || matches!(symbol, ',' | ';' | '"')
}

/// Whether `word` is a row of a pattern, written without spaces.
fn is_compact(word: &str) -> bool {
    word.starts_with('#') && word.bytes().all(|byte| matches!(byte, b'#' | b'.'))
}

fn is_block(cell: &str) -> bool {
    matches!(cell, "#" | "\\") || (!cell.is_empty() && cell.chars().all(|symbol| symbol == SHADE))
}

fn is_white(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'.' | b'1'..=b'9']) || cell.bytes().all(|byte| byte == b'_')
}

fn is_sum(cell: &str) -> bool {
    let cell = cell.trim_matches(SHADE);
    cell.len() <= 7
        && cell.matches('\\').count() == 1
        && cell.contains(|c: char| c.is_ascii_digit())
}

/// Whether `text` is nothing but a line form as ninefold writes it. Telling that costs far less
/// than [`find_line`], which costs more than solving.
pub(super) fn is_plain_line(text: &str) -> bool {
    let fits = |byte: u8| matches!(byte, b' ' | b'#' | b'.'..=b'9' | b'\\');
    text.starts_with("# ")
        && text.bytes().fold(true, |all, byte| all & fits(byte))
        && text.contains('\\')
        && text.contains(" / ")
}

/// The column of `text` that holds a Kakuro's line form.
pub(super) fn find_line(text: &str) -> Option<&str> {
    let is_line = |column: &&str| {
        let slashes = column.matches('/').count();
        let cells = || Cells(column.split([' ', '/']).filter(|word| !word.is_empty()).collect());
        let ends_row = |row: &str| row.ends_with([' ', '.', '#', '\\']);
        let has_rows = column.contains(" / ") || (slashes > 1 && column.split('/').any(ends_row));
        let is_filled_pattern = |cells: Cells<'_>| cells.width() > 3 && cells.are_row(Some(0));
        has_rows && (cells().are_row(None) || is_filled_pattern(cells()))
    };
    text.contains('/').then(|| text.split(['\t', ',', ';', '"']).map(str::trim).find(is_line))?
}

pub(super) fn read_line(text: &str) -> Result<Record, Error> {
    let kakuro: Kakuro = text.parse()?;
    if kakuro.takes_digit(Cell::new(0, 0)) {
        return Err(Error::invalid(
            "r1c1 is a white cell, expected the corner of the clue row and column",
        ));
    }
    Ok(Record::of(kakuro))
}

pub(super) fn read_rows(rows: &[Line]) -> Result<Record, Error> {
    let firsts: Vec<&str> =
        rows.iter().filter_map(|row| Cells::of(&row.text).0.first().copied()).collect();
    if labels::count_up(&firsts) {
        return Err(Error::invalid(
            "the rows have labels; take them off a Kakuro's rows and columns",
        ));
    }
    for row in rows {
        if let Some(slash) = row.text.trim_end_matches([' ', '/']).find('/') {
            return Err(row.blame(slash, Error::invalid(r#"found "/", expected DOWN\ACROSS"#)));
        }
    }
    let text: Vec<String> = rows.iter().map(|row| in_line_form(&row.text)).collect();
    read_line(&text.join("\n")).map_err(|error| match error.location() {
        Some(place) => {
            let row = &rows[(place.line() as usize - 1).min(rows.len() - 1)];
            error.at(row.number, place.column())
        }
        None => error,
    })
}

/// The row with the cells of the line form, each in the column where it stood.
fn in_line_form(row: &str) -> String {
    if is_compact(row.trim()) {
        return Cells::of(row).0.join(" ");
    }
    let mut out = String::new();
    for part in row.split_inclusive(is_separator) {
        let cell = part.trim_end_matches(is_separator);
        let plain = match cell {
            "" => String::new(),
            _ if is_block(cell) => "#".to_owned(),
            _ if cell.starts_with('_') && is_white(cell) => ".".to_owned(),
            _ => cell.replace(SHADE, " "),
        };
        let padding = part.chars().count() - plain.chars().count();
        out.extend(plain.chars().chain(std::iter::repeat_n(' ', padding)));
    }
    out
}
