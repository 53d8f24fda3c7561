//! Game ids of Unequal, which is Futoshiki: each cell's digit, and the sides on which it has a sign.

use super::{leading_number, split};
use crate::format::codec::contents;
use crate::format::text::{check_count, unexpected};
use crate::format::{Alphabet, Record};
use crate::grid::layout::Layout;
use crate::{
    AnyPuzzle, Cell, Constraint, ConstraintType, Digit, Error, Position, Puzzle, Sudoku, Variant,
};

const SIDES: [(char, (isize, isize)); 4] =
    [('U', (-1, 0)), ('R', (0, 1)), ('D', (1, 0)), ('L', (0, -1))];

pub fn find(text: &str) -> Option<&str> {
    let is_sign = |symbol: char| SIDES.iter().any(|&(side, _)| side == symbol);
    let is_body = |body: &str| {
        let fits = |own: char| {
            own == ',' || own.is_ascii_digit() || own.is_ascii_lowercase() || is_sign(own)
        };
        (body.ends_with(',') || body.contains(is_sign))
            && body.matches(',').count() >= 8
            && body.chars().all(fits)
    };
    super::words(text).find(|word| split(word).is_some_and(|(.., body)| is_body(body)))
}

/// The clue that a sign between two cells is. In the mode for `adjacent` digits, it is a bar.
fn clue(cells: [Cell; 2], is_adjacent: bool) -> Constraint {
    match is_adjacent {
        true => Constraint::new(ConstraintType::Difference, cells).with_value(1),
        false => Constraint::new(ConstraintType::Greater, cells),
    }
}

pub fn read(word: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let (size, letters, body) = split(word).ok_or_else(|| unexpected(word, "a game id"))?;
    let (layout, is_adjacent) = (Layout::bare(size)?, letters.starts_with('a'));
    let (mut variant, mut givens) = (Variant::new(size).regions("none"), Vec::new());
    for item in body.split_terminator(',').take(size * size + 1) {
        let rest = item.trim_start_matches(|skip: char| skip.is_ascii_lowercase());
        let skips = item[..item.len() - rest.len()].bytes().take(size * size);
        givens.extend(skips.flat_map(|skip| (b'a'..=skip).map(|_| 0)));
        let (digit, signs) =
            leading_number(rest).ok_or_else(|| unexpected(item, "a cell such as 0R"))?;
        let cell = Cell::new(givens.len() / size, givens.len() % size);
        givens.push(digit);
        for sign in signs.chars().filter(|_| layout.contains(cell)) {
            let side = SIDES.iter().find(|&&(side, _)| side == sign);
            let other = side.and_then(|&(_, step)| layout.step(cell, step));
            let off = || Error::invalid(format!("the sign {sign:?} of {cell} points to no cell"));
            variant = variant.with(clue([cell, other.ok_or_else(off)?], is_adjacent));
        }
    }
    check_count(givens.len(), "cell", size * size)?;
    let all_marked = is_adjacent.then(|| Constraint::negative(ConstraintType::Difference, [1]));
    contents::with_numbers(variant.with_all(all_marked), &givens)
}

pub fn write(sudoku: &Sudoku, _: &Position<AnyPuzzle>) -> String {
    let (layout, constraints) = (sudoku.layout(), sudoku.constraints());
    let is_adjacent = constraints.iter().any(|own| own.kind == ConstraintType::Negative);
    let item = |cell: Cell| {
        let has_sign = |other: Cell| {
            let cells =
                if is_adjacent { [cell.min(other), cell.max(other)] } else { [cell, other] };
            constraints.binary_search(&clue(cells, is_adjacent)).is_ok()
        };
        let sides =
            SIDES.iter().filter(|&&(_, step)| layout.step(cell, step).is_some_and(has_sign));
        let signs: String = sides.map(|&(side, _)| side).collect();
        format!("{}{signs},", Digit::to_byte(sudoku.grid()[cell]))
    };
    let body: String = sudoku.grid().cells().map(item).collect();
    format!("{}{}:{body}", sudoku.size(), if is_adjacent { "a" } else { "" })
}
