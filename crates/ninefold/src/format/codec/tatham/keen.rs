//! Game ids of Keen, which is Calcudoku: the walls of the cages, and then their clues.

use super::{LongRun, leading_number, read_walls, split, write_walls};
use crate::format::codec::areas::cage_at;
use crate::format::text::{check_count, unexpected};
use crate::format::{Alphabet, Record};
use crate::grid::layout::check_size;
use crate::{AnyPuzzle, Constraint, ConstraintType, Error, Position, Puzzle, Sudoku, Variant};

const LONG_RUN: LongRun = ('y', 25);
const OPERATIONS: [(char, &str); 4] =
    [('a', "plus"), ('s', "minus"), ('m', "times"), ('d', "over")];

pub fn find(text: &str) -> Option<&str> {
    let is_id = |word: &&str| {
        let parts = split(word).and_then(|(.., body)| body.split_once(','));
        parts.is_some_and(|(walls, clues)| {
            walls.starts_with(|first: char| first == '_' || first.is_ascii_lowercase())
                && matches!(clues.as_bytes(), [b'a' | b's' | b'm' | b'd', b'0'..=b'9', ..])
        })
    };
    super::words(text).find(|word| is_id(word) && super::solo::find(word).is_none())
}

pub fn read(word: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let (size, _, body) = split(word).ok_or_else(|| unexpected(word, "a game id"))?;
    let (walls, mut rest) = body.split_once(',').unwrap_or((body, ""));
    let (cages, mut clues) = (read_walls(walls, check_size(size)?, LONG_RUN)?, Vec::new());
    while !rest.is_empty() {
        let operation = OPERATIONS.iter().find(|(letter, _)| rest.starts_with(*letter));
        let clue = operation.and_then(|&(_, word)| Some((word, leading_number(&rest[1..])?)));
        let (word, (value, after)) = clue.ok_or_else(|| unexpected(rest, "a clue such as a12"))?;
        clues.push((word, value));
        rest = after;
    }
    check_count(clues.len(), "clue", cages.len())?;
    let cage = |(cells, (word, value))| Constraint {
        word: Some(word),
        ..Constraint::new(ConstraintType::Calc, cells).with_value(value)
    };
    let variant =
        Variant::new(size).regions("none").with_all(cages.into_iter().zip(clues).map(cage));
    variant.build().map(Record::of)
}

pub fn write(sudoku: &Sudoku, _: &Position<AnyPuzzle>) -> String {
    let walls =
        write_walls(sudoku.size(), LONG_RUN, |cell| cage_at(sudoku, ConstraintType::Calc, cell));
    let clue = |cage: &Constraint| {
        let (letter, _) = OPERATIONS.iter().find(|(_, word)| Some(*word) == cage.word)?;
        // Keen has at most nine digits.
        (sudoku.size() <= 9).then(|| format!("{letter}{}", cage.number()))
    };
    let clues: String = sudoku.constraints().iter().filter_map(clue).collect();
    format!("{}:{walls},{clues}", sudoku.size())
}
