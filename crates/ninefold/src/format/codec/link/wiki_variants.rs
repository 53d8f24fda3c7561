//! SudokuWiki's killers, jigsaws and other variants.

use super::wiki::{masked_cell, packed_cell};
use super::{parameter, values};
use crate::format::Record;
use crate::format::codec::areas::connected_areas;
use crate::format::codec::contents::{self, Content};
use crate::format::codec::unread;
use crate::format::text::check_count;
use crate::grid::layout::{Layout, Regions};
use crate::{Cell, Constraint, ConstraintType, Error, Variant};

/// The numbers of `text`, which has `width` digits in base `radix` for each cell.
fn numbers(text: &str, radix: u32, width: usize) -> Result<Vec<u32>, Error> {
    let digits = values(text, radix)?;
    check_count(digits.len(), "character", 81 * width)?;
    Ok(digits.chunks(width).map(|own| own.iter().fold(0, |all, last| all * radix + last)).collect())
}

/// Cells of one colour that hang together are a cage, and one of them has its sum.
fn cages(colours: &[u32], sums: &[u32]) -> Result<Vec<Constraint>, Error> {
    let (layout, place) = (Layout::bare(9)?, |cell: Cell| 9 * cell.row() + cell.col());
    let links = layout
        .pairs(&[(0, 1), (1, 0)])
        .filter(|&[one, two]| colours[place(one)] == colours[place(two)]);
    let cage = |cells: Vec<Cell>| {
        let mut own = cells.iter().map(|&cell| sums[place(cell)]).filter(|&sum| sum > 0);
        match (own.next(), own.next()) {
            (Some(sum), None) => Some(Ok(contents::cage(cells, sum))),
            (None, _) => None,
            _ => Some(Err(Error::invalid(format!("the cage at {} has two sums", cells[0])))),
        }
    };
    connected_areas(9, 9, links).into_iter().filter_map(cage).collect()
}

/// `COLOURS,SUMS`, or the form with a player's candidates.
pub fn read_killer(board: &str) -> Result<Record, Error> {
    let (first, second) = board.split_once(',').unwrap_or((board, ""));
    if first.len() <= 120 {
        let cages = cages(&numbers(first, 10, 1)?, &numbers(second, 10, 2)?)?;
        return Variant::new(9).with_all(cages).build().map(Record::of);
    }
    let (colours, sums): (Vec<_>, Vec<_>) =
        numbers(first, 32, 2)?.iter().map(|it| (it % 8, it / 8)).unzip();
    let marks =
        numbers(second, 32, 2)?.into_iter().map(masked_cell).collect::<Result<Vec<_>, _>>()?;
    contents::record_on(&Variant::new(9).with_all(cages(&colours, &sums)?).build()?, &marks)
}

pub fn read_jigsaw(link: &str, board: &str) -> Result<Record, Error> {
    let stock = |_| {
        Error::invalid("the jigsaw has one of the site's own shapes, which the link does not hold")
    };
    let regions = numbers(parameter(link, "jigmap").map_err(stock)?, 10, 1)?.into_iter().map(Some);
    read_cells(Variant { regions: Some(Regions::of_labels(regions)), ..Variant::new(9) }, board)
}

/// The cells of a puzzle with these rules: 81 digits, or two characters each.
pub fn read_cells(variant: Variant, board: &str) -> Result<Record, Error> {
    if board.len() <= 120 {
        return contents::with_numbers(variant, &numbers(board, 10, 1)?);
    }
    let cells =
        numbers(board, 32, 2)?.into_iter().map(masked_cell).collect::<Result<Vec<_>, _>>()?;
    contents::record_on(&variant.build()?, &cells)
}

/// The variant that has no clues of its own, and that this first letter of a header stands for.
pub fn by_letter(letter: u8) -> Result<Variant, Error> {
    let (variant, layout) = (Variant::new(9), Layout::bare(9)?);
    Ok(match letter {
        b'X' => variant.with_all(Constraint::diagonals(&layout)),
        b'W' => variant.with_all(Constraint::windows(&layout)),
        b'C' => variant.with_rule(ConstraintType::DisjointGroups),
        _ => variant,
    })
}

/// A header such as `L9B`, and for each cell a number whose low 10 bits are as in `S9B`.
pub fn read_packed(word: &str) -> Result<Record, Error> {
    let letter = word.as_bytes()[0].to_ascii_uppercase();
    let (width, region_bit) = match letter {
        b'X' | b'W' | b'C' => (2, None),
        b'J' => (3, Some(10)),
        b'L' => (4, None),
        b'M' => (5, Some(19)),
        _ => return Err(unread::unknown(&word[..3])),
    };
    let (all, mut variant) = (numbers(&word[3..], 36, width)?, by_letter(letter)?);
    let bits = |first: u32, count: u32| {
        all.iter().map(|own| own >> first & ((1 << count) - 1)).collect::<Vec<_>>()
    };
    variant.regions =
        region_bit.map(|first| Regions::of_labels(bits(first, 6).into_iter().map(Some)));
    if width >= 4 {
        variant = variant.with_all(cages(&bits(16, 3), &bits(10, 6))?);
    }
    // The site lists every digit for a cell without marks.
    let cell = |own| if own == 18 + 511 { Ok(Content::EMPTY) } else { packed_cell(own) };
    contents::record_on(
        &variant.build()?,
        &bits(0, 10).into_iter().map(cell).collect::<Result<Vec<_>, _>>()?,
    )
}
