//! Game ids of Solo, such as `2x2:a1e2_3e3a`: classic, jigsaw, diagonal and killer.

use super::{LongRun, leading_number, read_walls, write_walls};
use crate::format::codec::areas::{cage_at, regions_of};
use crate::format::codec::contents;
use crate::format::text::{self, TextPlace, check_count, unexpected};
use crate::format::{Alphabet, Record};
use crate::grid::layout::{Layout, Regions, check_size};
use crate::{
    AnyPuzzle, Cell, Constraint, ConstraintType, Digit, Error, Position, Puzzle, Sudoku, Variant,
};

const LONG_RUN: LongRun = ('z', 26);

/// The rows and columns of a box, the letters behind them, and the rest from its `:` or `#` on.
fn split(word: &str) -> Option<((usize, usize), &str, &str)> {
    let (settings, rest) = word.split_at(word.find([':', '#'])?);
    let (rows, letters) = leading_number(settings)?;
    let square = || letters.starts_with(['k', 'x']).then_some((rows, letters));
    let jigsaw = letters.starts_with('j').then_some((1, letters));
    let (cols, letters) =
        letters.strip_prefix('x').and_then(leading_number).or(jigsaw).or_else(square)?;
    let is_id = letters.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !rest.contains('.');
    (is_id && rest.len() > 1).then_some(((rows as usize, cols as usize), letters, rest))
}

/// The rules that `letters` name: whether it is a jigsaw, has diagonals, and has cages.
fn rules(letters: &str) -> [bool; 3] {
    ['j', 'x', 'k'].map(|letter| letters.contains(letter))
}

/// The word of `text` that is an id.
pub fn find(text: &str) -> Option<&str> {
    fn id(word: &str) -> Option<&str> {
        // It goes on past a comma for as many parts as its rules have.
        let first = word.split(',').find(|part| split(part).is_some())?;
        let [is_jigsaw, _, is_killer] = rules(split(first)?.1);
        let rest = &word[text::range_in(word, first).start..];
        let end = rest.match_indices(',').nth(usize::from(is_jigsaw) + 2 * usize::from(is_killer));
        Some(end.map_or(rest, |(end, _)| &rest[..end]))
    }
    super::words(text).find_map(id)
}

pub fn read(word: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let (boxes, letters, rest) = split(word).ok_or_else(|| unexpected(word, "a game id"))?;
    let seed = "this is a random seed of Solo, not a puzzle; copy the game id, which has a colon";
    let mut parts = rest.strip_prefix(':').ok_or_else(|| Error::invalid(seed))?.split(',');
    let mut part = || parts.next().ok_or_else(|| Error::invalid("the game id is cut short"));
    let size = check_size(boxes.0.saturating_mul(boxes.1))?;
    let ([is_jigsaw, has_diagonals, is_killer], givens) =
        (rules(letters), numbers(part()?, word, size)?);
    let regions = match is_jigsaw {
        true => regions_of(&read_walls(part()?, size, LONG_RUN)?, size),
        false => Regions::Boxes(boxes.0, boxes.1),
    };
    let mut variant = Variant { regions: Some(regions), ..Variant::new(size) };
    if has_diagonals {
        variant = variant.with_all(Constraint::diagonals(&Layout::bare(size)?));
    }
    if is_killer {
        let (cages, sums) = (read_walls(part()?, size, LONG_RUN)?, numbers(part()?, word, size)?);
        for cells in cages {
            let sum = cells.iter().map(|cell| sums[cell.row() * size + cell.col()]).max();
            variant = variant.with(contents::cage(cells, sum.unwrap_or(0)));
        }
    }
    contents::with_numbers(variant, &givens)
}

/// A number for each cell, with 0 for none. `text` is a part of `word`.
fn numbers(text: &str, word: &str, size: usize) -> Result<Vec<u32>, Error> {
    let (mut numbers, mut rest) = (Vec::new(), text);
    while let Some(symbol) = text::characters(rest).next() {
        let blame = |error| Err(TextPlace::of(symbol, word).blame(error));
        let number = leading_number(rest);
        match (number, symbol.as_bytes()[0]) {
            _ if numbers.len() > 2 * size * size => {
                return blame(Error::invalid(format!("more than {} cells", size * size)));
            }
            (Some((number, _)), _) => numbers.push(number),
            (_, last @ b'a'..=b'z') => numbers.extend((b'a'..=last).map(|_| 0)),
            (_, b'_') => {}
            _ => return blame(unexpected(symbol, "a number, a small letter or \"_\"")),
        }
        rest = number.map_or(&rest[1..], |(_, after)| after);
    }
    check_count(numbers.len(), "cell", size * size).map(|()| numbers)
}

fn write_numbers(numbers: impl Iterator<Item = u32>) -> String {
    let numbers: Vec<u32> = numbers.collect();
    let run = |run: &[u32]| match run[0] {
        0 => contents::run_letters(run.len(), b'a'),
        _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join("_"),
    };
    numbers.chunk_by(|left, right| (*left == 0) == (*right == 0)).map(run).collect()
}

pub fn write(sudoku: &Sudoku, _: &Position<AnyPuzzle>) -> String {
    let (size, grid, layout) = (sudoku.size(), sudoku.grid(), sudoku.layout());
    let mut body = write_numbers(grid.as_slice().iter().map(|&own| Digit::to_byte(own).into()));
    let mut settings = match sudoku.box_size() {
        Some((rows @ 2.., cols @ 2..)) => format!("{rows}x{cols}"),
        _ => {
            body += &format!(",{}", write_walls(size, LONG_RUN, |cell| layout.region_of(cell)));
            format!("{size}j")
        }
    };
    if size > 3
        && Constraint::diagonals(&layout).iter().all(|one| sudoku.constraints().contains(one))
    {
        settings.push('x');
    }
    // Solo takes only cages that cover the grid, with a sum and several cells each, and nine digits.
    let cage = |cell| cage_at(sudoku, ConstraintType::Cage, cell);
    let is_caged =
        |cell| cage(cell).is_some_and(|it| it.number() > 0 && (2..=size).contains(&it.cells.len()));
    if size <= 9 && grid.cells().all(is_caged) {
        let sum =
            |cell: Cell| cage(cell).filter(|it| it.cells[0] == cell).map_or(0, Constraint::number);
        let sums = write_numbers(grid.cells().map(sum));
        body += &format!(",{},{sums}", write_walls(size, LONG_RUN, cage));
        settings.push('k');
    }
    format!("{settings}:{body}")
}
