//! Game ids of Simon Tatham's Solo, such as `2x2:a1e2_3e3a`.

use super::contents::{self, Content};
use super::variant;
use crate::format::{Alphabet, Record};
use crate::sudoku::shape::box_size;
use crate::{AnyPuzzle, Digit, Error, Position, Puzzle};

/// An id, taken apart.
struct Id<'a> {
    /// The boxes across and down, which are also the rows and columns of one box.
    boxes: (usize, usize),
    flags: &'a str,
    /// From the `:` or `#` on.
    rest: &'a str,
}

impl<'a> Id<'a> {
    fn split(word: &'a str) -> Option<Self> {
        let (settings, rest) = word.split_at(word.find([':', '#'])?);
        let (across, flags) = leading_number(settings)?;
        let (down, flags) = match flags.strip_prefix('x').and_then(leading_number) {
            Some(down) => down,
            None if flags.starts_with(['j', 'k', 'x']) => (across, flags),
            None => return None,
        };
        let is_id = flags.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !rest.contains('.');
        (is_id && rest.len() > 1).then_some(Self { boxes: (across, down), flags, rest })
    }

    fn check_rules(&self) -> Result<(), Error> {
        let variants = [('k', "killer"), ('j', "jigsaw"), ('x', "diagonal")];
        if let Some((_, name)) = variants.iter().find(|(flag, _)| self.flags.contains(*flag)) {
            return Err(variant::unknown(name));
        }
        // The forums' killer strings start as an id does.
        if self.rest.contains(":k:") {
            return Err(variant::unknown("killer"));
        }
        if self.rest.starts_with('#') {
            return Err(Error::invalid(
                "this is a random seed of Solo, not a puzzle; copy the game id, which has a colon",
            ));
        }
        Ok(())
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let number: u32 = text[..text.len() - rest.len()].parse().ok()?;
    Some((number as usize, rest))
}

/// The word of `text` that is an id.
pub fn find(text: &str) -> Option<&str> {
    text.split([' ', '\t', ',', ';', '"']).find(|word| Id::split(word).is_some())
}

pub fn read(word: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let id =
        Id::split(word).ok_or_else(|| Error::invalid("expected a game id such as 3x3:c8b6"))?;
    id.check_rules()?;
    let size = id.boxes.0.saturating_mul(id.boxes.1);
    if box_size(contents::check_size(size, size)?) != Some(id.boxes) {
        return Err(variant::other_boxes(id.boxes));
    }
    let mut cells = Vec::new();
    let mut rest = &id.rest[1..];
    while let Some(symbol) = rest.chars().next() {
        let blame = |error: Error| error.at(1, Some((word.len() - rest.len()) as u64 + 1));
        if cells.len() > 2 * size * size {
            return Err(blame(Error::invalid(format!("more than {} cells", size * size))));
        }
        rest = match (symbol, leading_number(rest)) {
            (_, Some((number, after))) => {
                cells.push(Content::numbered_clue(number as u32).map_err(blame)?);
                after
            }
            ('a'..='z', _) => {
                cells.extend(('a'..=symbol).map(|_| Content::EMPTY));
                &rest[1..]
            }
            ('_', _) => &rest[1..],
            _ => {
                let message = format!("found {symbol:?}, expected a number, a small letter or '_'");
                return Err(blame(Error::invalid(message)));
            }
        };
    }
    contents::record(size, &cells)
}

pub fn write(position: &Position<AnyPuzzle>) -> String {
    let grid = position.puzzle().grid();
    let (rows, cols) = box_size(grid.rows()).unwrap_or_default();
    let run = |run: &[Option<Digit>]| match run[0] {
        None => run.chunks(26).map(|empty| char::from(b'a' + empty.len() as u8 - 1)).collect(),
        Some(_) => {
            run.iter().flatten().map(|digit| digit.get().to_string()).collect::<Vec<_>>().join("_")
        }
    };
    let runs = grid.as_slice().chunk_by(|left, right| left.is_some() == right.is_some());
    format!("{rows}x{cols}:{}", runs.map(run).collect::<String>())
}
