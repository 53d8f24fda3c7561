//! Game ids of Simon Tatham's Solo, such as `2x2:a1e2_3e3a`.

use super::{contents, variant};
use crate::format::text::{self, Place, unexpected};
use crate::format::{Alphabet, Record};
use crate::sudoku::shape::box_size;
use crate::{AnyPuzzle, Digit, Error, Position, Puzzle};

/// What the letters behind the size stand for.
const RULES: [(char, &str); 3] = [('k', "killer"), ('j', "jigsaw"), ('x', "diagonal")];

/// The rows and columns of a box, the letters behind them, and the rest from its `:` or `#` on.
fn split(word: &str) -> Option<((usize, usize), &str, &str)> {
    let (settings, rest) = word.split_at(word.find([':', '#'])?);
    let (rows, letters) = leading_number(settings)?;
    let square = letters.starts_with(RULES.map(|rule| rule.0)).then_some((rows, letters));
    let (cols, letters) = letters.strip_prefix('x').and_then(leading_number).or(square)?;
    let is_id = letters.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !rest.contains('.');
    (is_id && rest.len() > 1).then_some(((rows as usize, cols as usize), letters, rest))
}

fn leading_number(text: &str) -> Option<(u32, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// The word of `text` that is an id.
pub fn find(text: &str) -> Option<&str> {
    text.split([' ', '\t', ',', ';', '"']).find(|word| split(word).is_some())
}

pub fn read(word: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let (boxes, letters, rest) = split(word).ok_or_else(|| unexpected(word, "a game id"))?;
    // The forums' killer strings start as an id does.
    let letters = if rest.contains(":k:") { "k" } else { letters };
    if let Some((_, name)) = RULES.iter().find(|(letter, _)| letters.contains(*letter)) {
        return Err(variant::unknown(name));
    }
    let seed = "this is a random seed of Solo, not a puzzle; copy the game id, which has a colon";
    let mut rest = rest.strip_prefix(':').ok_or_else(|| Error::invalid(seed))?;
    let size = boxes.0.saturating_mul(boxes.1);
    if box_size(contents::check_size(size, size)?) != Some(boxes) {
        return Err(variant::other_boxes(boxes));
    }
    let mut numbers = Vec::new();
    while let Some(symbol) = text::characters(rest).next() {
        let blame = |error| Err(Place::of(symbol, word).blame(error));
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
    contents::of_numbers(size, &numbers)
}

pub fn write(position: &Position<AnyPuzzle>) -> String {
    let grid = position.puzzle().grid();
    let (rows, cols) = box_size(grid.rows()).unwrap_or_default();
    let number = |&cell: &Option<Digit>| Digit::to_byte(cell).to_string();
    let run = |run: &[Option<Digit>]| match run[0] {
        None => contents::stretch(run.len(), b'a'),
        Some(_) => run.iter().map(number).collect::<Vec<_>>().join("_"),
    };
    let runs = grid.as_slice().chunk_by(|left, right| left.is_some() == right.is_some());
    format!("{rows}x{cols}:{}", runs.map(run).collect::<String>())
}
