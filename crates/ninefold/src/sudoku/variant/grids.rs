//! Each grid of a variant as a [`Shape`], for the classic techniques and the rating scale.

use super::Ruleset;
use crate::model::Primitive;
use crate::sudoku::rules::{Board, Geometry, MOST_HOUSES};
use crate::sudoku::shape::Shape;
use crate::{Cell, Digit, RegionId};

/// The most houses of one cell that the rating's chains have room for.
const MOST_HOUSES_OF_A_CELL: usize = 7;

/// The shape of each grid, with all houses that lie wholly in it and that it has room for.
pub(super) fn shapes(rules: &Ruleset) -> Vec<Shape> {
    let (model, size) = (rules.model(), rules.layout.size);
    let house = |primitive: &Primitive| {
        let mut cells = rules.cells_of(primitive);
        cells.sort_unstable();
        primitive.id().filter(|_| model.is_house(primitive)).map(|id| (id, cells))
    };
    let houses: Vec<(RegionId, Vec<Cell>)> = model.primitives.iter().filter_map(house).collect();
    let (regions, rest) = houses.split_at(rules.layout.regions().len());
    let (lines, others) = rest.split_at(2 * size * rules.layout.grids.len());
    let shape = |own_lines: &[(RegionId, Vec<Cell>)]| {
        let corner = own_lines[0].1[0];
        let is_inside = |(_, cells): &&(RegionId, Vec<Cell>)| {
            cells.iter().all(|&cell| rules.layout.is_in_grid(corner, cell))
        };
        let mut own = own_lines.to_vec();
        own.extend(regions.iter().filter(is_inside).cloned());
        let has_boxes = own.len() == 3 * size;
        for house in others.iter().filter(is_inside) {
            let count = |cell| own.iter().filter(|(_, cells)| cells.contains(cell)).count();
            if own.len() < MOST_HOUSES && house.1.iter().all(|at| count(at) < MOST_HOUSES_OF_A_CELL)
            {
                own.push(house.clone());
            }
        }
        let mut shape = Shape::new(own, has_boxes);
        shape.allows_uniqueness &= rules.constraints.is_empty() && rules.layout.grids.len() == 1;
        shape
    };
    lines.chunks(2 * size).map(shape).collect()
}

/// Whether every rule is a house of one of the `shapes`.
pub(super) fn are_whole(rules: &Ruleset, shapes: &[Shape]) -> bool {
    let ids = shapes.iter().flat_map(|shape| &shape.houses).map(|house| house.id);
    let ids: std::collections::HashSet<RegionId> = ids.collect();
    let is_there = |primitive: &Primitive| primitive.id().is_some_and(|id| ids.contains(&id));
    rules.model().primitives.iter().all(is_there)
}

/// What `digit` gives for each cell of one grid, in reading order.
pub(super) fn digits_of<const W: usize>(
    geometry: &Geometry<W>,
    digit: impl Fn(Cell) -> Option<Digit>,
) -> Vec<Option<Digit>> {
    geometry.cells(geometry.all_cells).map(digit).collect()
}

/// One grid with those digits.
pub(super) fn board<const W: usize>(
    geometry: &Geometry<W>,
    digit: impl Fn(Cell) -> Option<Digit>,
) -> Board<'_, W> {
    Board::new(geometry, &digits_of(geometry, digit))
}
