//! Cages and regions as formats give them: by walls, by colours or by pointers between cells.

use crate::grid::layout::Regions;
use crate::{Cell, Constraint, ConstraintType, Puzzle, Sudoku};

/// The areas that `links` join, in the order of their first cells (union-find).
pub fn connected_areas(
    rows: usize,
    cols: usize,
    links: impl Iterator<Item = [Cell; 2]>,
) -> Vec<Vec<Cell>> {
    let mut earlier: Vec<usize> = (0..rows * cols).collect();
    let first = |earlier: &[usize], mut index: usize| {
        while earlier[index] != index {
            index = earlier[index];
        }
        index
    };
    for link in links {
        let [one, other] = link.map(|cell| first(&earlier, cell.row() * cols + cell.col()));
        earlier[one.max(other)] = one.min(other);
    }
    let mut areas = vec![Vec::new(); rows * cols];
    for index in 0..rows * cols {
        earlier[index] = earlier[earlier[index]];
        areas[earlier[index]].push(Cell::new(index / cols, index % cols));
    }
    areas.retain(|area| !area.is_empty());
    areas
}

/// The regions that are these `areas` of one grid.
pub fn regions_of(areas: &[Vec<Cell>], size: usize) -> Regions {
    let cells = (0..size * size).map(|index| Cell::new(index / size, index % size));
    Regions::of_labels(cells.map(|cell| areas.iter().position(|area| area.contains(&cell))))
}

/// The first constraint of this `kind` that has `cell`.
pub fn cage_at(sudoku: &Sudoku, kind: ConstraintType, cell: Cell) -> Option<&Constraint> {
    sudoku.constraints().iter().find(|cage| cage.kind == kind && cage.cells.contains(&cell))
}
