//! Game ids of Simon Tatham's puzzles, and the walls that Solo and Keen have in common.

pub mod keen;
pub mod solo;
pub mod unequal;

use super::areas::connected_areas;
use crate::format::text::{self, unexpected};
use crate::{Cell, Error};

/// The words of `text` that could be ids. Those hold commas.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.contains([':', '#'])
        .then(|| text.split([' ', '\t', ';', '"', '\'', '`']))
        .into_iter()
        .flatten()
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The size, the letters behind it, and the body of an id such as `6dn:…`.
fn split(word: &str) -> Option<(usize, &str, &str)> {
    let (settings, body) = word.split_once(':')?;
    let (size, letters) = leading_number(settings)?;
    letters.bytes().all(|byte| byte.is_ascii_lowercase()).then_some((size as usize, letters, body))
}

/// The inner edges: between left and right row by row, then between upper and lower column by column.
fn edges(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    let steps = move || (0..size).flat_map(move |line| (1..size).map(move |next| (line, next)));
    let across = steps().map(|(row, col)| [Cell::new(row, col - 1), Cell::new(row, col)]);
    across.chain(steps().map(|(col, row)| [Cell::new(row - 1, col), Cell::new(row, col)]))
}

/// In the run-length code of walls: the letter for a run of open edges that no wall ends, and the
/// length of that run.
type LongRun = (char, usize);
/// Tatham's programs write such a run like this, although they read it differently.
const AS_WRITTEN: LongRun = ('z', 25);

/// The areas between `walls`, in the order of their first cells.
fn read_walls(walls: &str, size: usize, long_run: LongRun) -> Result<Vec<Vec<Cell>>, Error> {
    // One more wall ends the list.
    let count = 2 * size * (size - 1) + 1;
    let read = |(long, length): LongRun| {
        let (mut is_open, mut rest) = (Vec::new(), walls);
        while let Some(symbol) = rest.chars().next().filter(|_| is_open.len() <= count) {
            let run = match symbol {
                '_' => vec![false],
                _ if symbol == long => vec![true; length],
                'a'..='z' => ('a'..=symbol).map(|_| true).chain([false]).collect(),
                _ => {
                    return Err(unexpected(
                        text::characters(rest).next().unwrap_or(rest),
                        "a wall",
                    ));
                }
            };
            let times;
            (times, rest) = leading_number(&rest[1..]).unwrap_or((1, &rest[1..]));
            is_open.extend(run.repeat((times as usize).min(count + 1)));
        }
        let misfit = || Error::invalid(format!("the walls do not fit a {size}x{size} grid"));
        (is_open.len() == count).then_some(is_open).ok_or_else(misfit)
    };
    let is_open = read(long_run).or_else(|_| read(AS_WRITTEN))?;
    let open = edges(size).zip(is_open).filter_map(|(edge, is_open)| is_open.then_some(edge));
    Ok(connected_areas(size, size, open))
}

/// The walls between cells for which `area` differs.
fn write_walls<T: PartialEq>(
    size: usize,
    (long, length): LongRun,
    area: impl Fn(Cell) -> T,
) -> String {
    let (mut walls, mut run) = (String::new(), 0);
    for is_open in edges(size).map(|[one, other]| area(one) == area(other)).chain([false]) {
        if is_open {
            run += 1;
        } else {
            walls.push(if run == 0 { '_' } else { char::from(b'a' + run as u8 - 1) });
            run = 0;
        }
        if run == length {
            walls.push(long);
            run = 0;
        }
    }
    walls
}
