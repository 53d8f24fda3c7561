//! puzz.link's links: `KIND/COLS/ROWS/BODY`.

use std::str::Chars;

use super::{Dimensions, block, latin, sums};
use crate::format::Record;
use crate::format::codec::contents::{self, run_letters, stray_in_link};
use crate::format::codec::unread;
use crate::format::text::Line;
use crate::{AnyPuzzle, Cell, Digit, Error, Kakuro, Kind, Puzzle, Square, Sudoku};

/// The symbol of each sum from 0 to 45.
const SUMS: &str = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Reads the part of a link behind its `?`.
pub fn read(query: &str) -> Result<Record, Error> {
    let is_setting = |part: &&str| part.split('/').next().is_some_and(|first| first.contains('='));
    let query = query.split('&').find(|part| !is_setting(part)).unwrap_or_default();
    if query.starts_with("pzprv3") {
        let line = |text: &str| Line { text: text.to_owned(), number: 1 };
        let file: Vec<Line> =
            query.split(['/', '\n']).filter(|text| !text.trim().is_empty()).map(line).collect();
        return super::file::read(&file).map_err(Error::nowhere);
    }
    let mut parts = query.split('/').peekable();
    let name = parts.next().filter(|name| !name.is_empty());
    let name = name.ok_or_else(|| Error::invalid("the link holds no puzzle"))?;
    if let Some(rule) = parts.peek().and_then(|part| part.strip_prefix("v:")) {
        return Err(unread::unknown(&format!("{name} v:{rule}")));
    }
    parts.next_if(|flags| !flags.starts_with(|symbol: char| symbol.is_ascii_digit()));
    let [cols, rows, body] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let body = body.split([',', ';', '#']).next().unwrap_or(body);
    if let Some(kind) = latin::KINDS.into_iter().find(|kind| name.split('_').next() == Some(kind)) {
        return latin::read(kind, rows, cols, body);
    }
    let (dimensions, mut body) =
        (Dimensions::new(super::kind(name)?, rows, cols)?, Body(body.chars()));
    let record = match dimensions.kind {
        Kind::Sudoku => body.sudoku(dimensions.rows)?,
        Kind::Kakuro => body.kakuro(dimensions)?,
    };
    body.0.next().map_or(Ok(record), |_| Err(too_long()))
}

pub(super) fn too_long() -> Error {
    Error::invalid("the link has more cells than its size allows")
}

struct Body<'a>(Chars<'a>);

impl Body<'_> {
    fn next(&mut self) -> Result<char, Error> {
        self.0.next().ok_or_else(|| Error::invalid("the link is cut short"))
    }

    fn sudoku(&mut self, size: usize) -> Result<Record, Error> {
        let hex = |symbol: char| symbol.to_digit(16).ok_or_else(|| stray_in_link(symbol));
        let mut cells = Vec::new();
        while cells.len() < size * size {
            match self.0.next().unwrap_or('g') {
                last @ 'g'..='z' => cells.extend(('g'..=last).map(|_| 0)),
                '.' => return Err(unread::unknown("hidden clue")),
                '-' => cells.push(16 * hex(self.next()?)? + hex(self.next()?)?),
                symbol => cells.push(hex(symbol)?),
            }
        }
        contents::of_numbers(size, &cells)
    }

    fn kakuro(&mut self, Dimensions { rows, cols, .. }: Dimensions) -> Result<Record, Error> {
        let mut inner = Vec::new();
        while inner.len() < rows * cols {
            match self.next()? {
                last @ 'k'..='z' => inner.extend(('k'..=last).map(|_| Square::White)),
                '.' => inner.push(block(0, 0)),
                down => inner.push(block(sum(down)?, sum(self.next()?)?)),
            }
        }
        if inner.len() > rows * cols {
            return Err(too_long());
        }
        let mut border =
            |first: Square| if first == Square::White { sum(self.next()?) } else { Ok(0) };
        let mut squares = vec![vec![block(0, 0)]];
        for &first in &inner[..cols] {
            squares[0].push(block(border(first)?, 0));
        }
        for row in inner.chunks(cols) {
            squares.push([&[block(0, border(row[0])?)], row].concat());
        }
        Kakuro::new(&squares).map(Record::of)
    }
}

fn sum(symbol: char) -> Result<u32, Error> {
    let sum = if symbol == '-' { Some(0) } else { SUMS.find(symbol) };
    sum.map(|sum| sum as u32).ok_or_else(|| stray_in_link(symbol))
}

pub fn write(puzzle: &AnyPuzzle) -> Result<String, Error> {
    let query = match puzzle {
        AnyPuzzle::Sudoku(sudoku) => sudoku_query(sudoku, Dimensions::of(puzzle)?),
        AnyPuzzle::Kakuro(kakuro) => kakuro_query(kakuro, Dimensions::of(puzzle)?),
    };
    Ok(format!("https://puzz.link/p?{query}"))
}

fn sudoku_query(sudoku: &Sudoku, Dimensions { rows, cols, .. }: Dimensions) -> String {
    let run = |run: &[Option<Digit>]| match Digit::to_byte(run[0]) {
        0 => run_letters(run.len(), b'g'),
        16 => "-10".to_owned(),
        digit => format!("{digit:x}"),
    };
    let runs = sudoku.grid().as_slice().chunk_by(|left, right| left.is_none() && right.is_none());
    format!("sudoku/{cols}/{rows}/{}", runs.map(run).collect::<String>())
}

fn kakuro_query(kakuro: &Kakuro, Dimensions { rows, cols, .. }: Dimensions) -> String {
    let at = |row, col| sums(kakuro.square(Cell::new(row, col)));
    // No run of a Kakuro has a sum past the symbols.
    let symbol = |sum: u32| SUMS.chars().nth(sum as usize).filter(|_| sum > 0).unwrap_or('-');
    let inner: Vec<_> =
        (1..=rows).flat_map(|row| (1..=cols).map(move |col| at(row, col))).collect();
    let mut body = String::new();
    for run in inner.chunk_by(|left, right| left.is_none() && right.is_none()) {
        match run[0] {
            None => body += &run_letters(run.len(), b'k'),
            Some((0, 0)) => body.push('.'),
            Some((down, across)) => body.extend([symbol(down), symbol(across)]),
        }
    }
    let top = (1..=cols).filter(|&col| at(1, col).is_none()).filter_map(|col| at(0, col));
    let left = (1..=rows).filter(|&row| at(row, 1).is_none()).filter_map(|row| at(row, 0));
    body.extend(top.map(|(down, _)| down).chain(left.map(|(_, across)| across)).map(symbol));
    format!("kakuro/{cols}/{rows}/{body}")
}
