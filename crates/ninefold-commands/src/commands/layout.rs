//! The puzzle whose blocks, regions, cages or lines `generate --layout` fills.

use std::collections::BTreeMap;

use ninefold::{AnyPuzzle, Cell, Constraint, ConstraintType, Family, Sudoku, Variant};

use crate::Failure;

/// The one puzzle in `read`, which the reader found in the input `name`. If it found no variant and
/// no Kakuro, `text` is tried as a map of regions or cages.
pub(super) fn choose(
    read: Result<Vec<AnyPuzzle>, Failure>,
    (name, text): (&str, &str),
    families: &[Family],
) -> Result<AnyPuzzle, Failure> {
    let is_classic = |puzzle: &AnyPuzzle| puzzle.as_sudoku().is_some_and(|it| !it.is_variant());
    if read.as_ref().map_or(true, |all| all.iter().all(is_classic))
        && let Some(map) = map(text, families)
    {
        return map.map(AnyPuzzle::from).map_err(|failure| failure.about(name));
    }
    let count = |all: Vec<_>| {
        Failure::refused(format!("holds {} patterns, and --layout takes one", all.len()))
            .about(name)
    };
    <[AnyPuzzle; 1]>::try_from(read?).map(|[only]| only).map_err(count)
}

/// The pattern, if `text` has a letter or a word for each cell of a square. Cells with the same one
/// are a cage if `families` have cages, and else a region.
fn map(text: &str, families: &[Family]) -> Option<Result<Sudoku, Failure>> {
    let (mut labels, rows) =
        (Vec::new(), text.lines().filter(|row| row.contains(char::is_alphanumeric)));
    if text.contains(['.', '+', '\\']) {
        return None;
    }
    labels.extend(text.split(|sign: char| !sign.is_alphanumeric()).filter(|word| !word.is_empty()));
    // Too few words for the cells, and all of them long: each is a row, with a letter a cell.
    if labels.len() < rows.count().pow(2).max(17) && labels.iter().all(|word| word.len() > 2) {
        labels = text.matches(char::is_alphanumeric).collect();
    }
    let size =
        Some(labels.len().isqrt()).filter(|size| size.pow(2) == labels.len() && *size > 2)?;
    let mut areas: BTreeMap<&str, Vec<Cell>> = BTreeMap::new();
    for (at, label) in labels.iter().enumerate() {
        areas.entry(label).or_default().push(Cell::new(at / size, at % size));
    }
    // A map of regions has one letter a cell. Any letters will do, and CJK has enough in a row.
    let letter = |label| areas.keys().zip('一'..).find(|(own, _)| *own == label).map(|it| it.1);
    let mut variant = Variant::new(size);
    if families.contains(&Family::Calcudoku) {
        variant = variant.regions("none");
        for cells in areas.values() {
            let cells: String = cells.iter().map(|cell| format!("~{cell}")).collect();
            variant = variant.with(format!("calc~plus~0{cells}").parse().ok()?);
        }
    } else if families.contains(&Family::Killer) {
        let cage = |cells| Constraint::new(ConstraintType::Cage, cells);
        variant = areas.into_values().map(cage).fold(variant, Variant::with);
    } else {
        variant = variant.regions(&labels.iter().filter_map(letter).collect::<String>());
    }
    Some(variant.build().map_err(Failure::from))
}
