//! Kakuro as text: the line form among other columns, and grids with a row to a line.
//!
//! A Kakuro is a block with sums in it. A sign in its first row or column is a block, the other
//! sign is a white cell, and a sum of 0 is none.

use super::draw::SHADE;
use super::row;
use crate::format::text::{self, Line, OWN_BAR, characters, is_punctuation, unexpected};
use crate::format::{Alphabet, Record};
use crate::{Cell, Error, Kakuro, Puzzle};

/// The cells of a row, or of a pattern's row that has no spaces.
fn words(text: &str) -> Vec<&str> {
    let text = text.trim_matches(is_punctuation).trim_end_matches(" /");
    let is_pattern = text.starts_with('#') && text.chars().all(|c| "#.".contains(c));
    if is_pattern {
        characters(text).collect()
    } else {
        text::words(text, is_punctuation).collect()
    }
}

pub fn width(row: &str) -> usize {
    words(row).len().max(if row.contains(['.', '_']) { 0 } else { row::fields(row).len() })
}

/// The sums down and across, which are empty where there is none.
fn sums(cell: &str) -> Option<[&str; 2]> {
    let (down, across) = cell.trim_matches(SHADE).split_once('\\')?;
    Some([down, across].map(|sum| if matches!(sum, "0" | "00" | "-1") { "" } else { sum }))
}

fn is_sum(cell: &str) -> bool {
    let is_short = |[down, across]: [&str; 2]| down.len() < 4 && across.len() < 4;
    sums(cell).is_some_and(is_short) && cell.contains(|c: char| c.is_ascii_digit())
}

fn is_block(cell: &str) -> bool {
    matches!(cell, "#" | "\\") || (cell.starts_with(SHADE) && is_sign(cell))
}

fn is_white(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'.' | b'1'..=b'9']) || (cell.starts_with('_') && is_sign(cell))
}

/// Whether `cell` could be somebody's sign for a block or a white cell.
fn is_sign(cell: &str) -> bool {
    cell.chars().all(|symbol| cell.starts_with(symbol)) || cell == "-1"
}

pub fn has_sum(row: &str) -> bool {
    words(row).into_iter().any(is_sum)
}

/// Whether `row` has white cells, as a sum across shows whatever their sign.
pub fn has_white(row: &str) -> bool {
    let shows_white = |cell| is_white(cell) || sums(cell).is_some_and(|sums| !sums[1].is_empty());
    words(row).into_iter().any(shows_white)
}

/// `text` as a Kakuro's row, with backslashes for any colons in its sums. A mistyped row counts,
/// but no comment or title does. `above` is the width of a row on the line before.
pub fn as_row(text: &str, above: Option<usize>) -> Option<String> {
    // A Sudoku's label or frame may have colons too.
    let is_labelled = text.trim_start().starts_with(|c: char| matches!(c, '1'..='9' | '.'));
    let may_have_colons = above.is_some() || !is_labelled;
    let row = if may_have_colons { text.replace(':', "\\") } else { text.to_owned() };
    let cells = words(&row);
    let count = |is: fn(&str) -> bool| cells.iter().filter(|cell| is(cell)).count();
    let are_signs = count(|cell| is_sign(cell) || is_sum(cell)) == cells.len();
    let are_usual =
        2 * count(|cell| is_block(cell) || is_white(cell) || is_sum(cell)) > cells.len();
    let starts_with_block = is_block(cells.first()?);
    let is_row = match (count(is_sum) > 0, above == Some(width(&row))) {
        (has_sums, _) if row != text => {
            are_signs && cells.len() > 2 && (has_sums || above.is_some())
        }
        (true, _) => starts_with_block || are_usual || are_signs,
        (false, true) => {
            are_signs && (starts_with_block || count(is_white) == 0 || text.contains(OWN_BAR))
        }
        (false, false) => {
            are_signs
                && are_usual
                && starts_with_block
                && (row.contains('.') || count(is_block) > 1)
        }
    };
    is_row.then_some(row)
}

/// Whether `text` is nothing but a line form as ninefold writes it. Telling that costs far less
/// than [`find_line`], which costs more than solving.
pub fn is_plain_line(text: &str) -> bool {
    let fits = |byte: u8| matches!(byte, b' ' | b'#' | b'.'..=b'9' | b'\\');
    let is_plain = text.starts_with("# ") && text.bytes().fold(true, |all, byte| all & fits(byte));
    is_plain && text.contains('\\') && text.contains(" / ")
}

/// The column of `text` that holds a Kakuro's line form.
pub fn find_line(text: &str) -> Option<&str> {
    let is_line = |column: &&str| {
        let ends_row = |row: &str| row.ends_with([' ', '.', '#', '\\']);
        let has_rows = column.matches('/').count() > 1 && column.split('/').any(ends_row);
        (has_rows || column.contains(" / ")) && as_row(&column.replace('/', " "), None).is_some()
    };
    text.contains('/').then(|| text.split(['\t', ',', ';', '"']).map(str::trim).find(is_line))?
}

pub fn read_line(text: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let kakuro: Kakuro = text.parse()?;
    if kakuro.takes_digit(Cell::new(0, 0)) {
        return Err(Error::invalid("r1c1 is a white cell, expected the corner above the clues"));
    }
    Ok(Record::of(kakuro))
}

pub fn read_rows(rows: &[Line]) -> Result<Record, Error> {
    // Empty fields count only where the words alone make no rectangle.
    let splits: [fn(&str) -> Vec<&str>; 2] = [words, row::fields];
    let [words, fields] =
        splits.map(|split| rows.iter().map(|row| split(&row.text)).collect::<Vec<_>>());
    let is_even = |grid: &[Vec<&str>]| grid.iter().all(|row| row.len() == grid[0].len().max(1));
    let mut grid = if is_even(&words) || !is_even(&fields) { words } else { fields };
    while row::drop_margin(&mut grid) {}
    let is_open = |cell: &&str| is_sign(cell) && !is_block(cell) && !is_white(cell);
    let edge = grid[0].iter().chain(grid.iter().filter_map(|row| row.first())).copied();
    let blocks: Vec<&str> = edge.clone().take(1).chain(edge.filter(is_open).take(8)).collect();
    let signs = grid.iter().flatten().copied().filter(|cell| !blocks.contains(cell));
    let white =
        signs.clone().find(|cell| cell.starts_with(['.', '_'])).or(signs.clone().find(is_open));
    let spell = |cell: &str| match sums(cell) {
        Some([down, across]) if !cell.contains('/') => Ok(format!("{down}\\{across}")),
        _ if is_block(cell) || blocks.contains(&cell) && is_sign(cell) => Ok("#".to_owned()),
        _ if matches!(cell.as_bytes(), [b'1'..=b'9']) => Ok(cell.to_owned()),
        _ if Some(cell) == white || is_white(cell) => Ok(".".to_owned()),
        _ => Err(unexpected(cell, r"a block, a white cell or DOWN\ACROSS")),
    };
    let mut lines = Vec::new();
    for (row, cells) in rows.iter().zip(&grid) {
        let cells = cells.iter().map(|cell| spell(cell).map_err(|error| row.blame(cell, error)));
        lines.push(cells.collect::<Result<Vec<_>, _>>()?.join(" "));
    }
    // Columns in the rewritten text are not the input's, so only the line is kept. The message
    // names the cell.
    read_line(&lines.join("\n"), None).map_err(|error| {
        let row = error.location().and_then(|place| rows.get(place.line() as usize - 1));
        error.at(row.unwrap_or(&rows[0]).number, None)
    })
}
