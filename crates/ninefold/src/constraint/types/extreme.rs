//! Maximum and minimum cells: larger, or smaller, than each neighbour that is not one of them.

use crate::constraint::decoration::{DARK, Decoration, PALE, centre, toward};
use crate::constraint::{Constraint, Rule};
use crate::grid::layout::Layout;
use crate::{Cell, Technique};

pub(super) const MAXIMUM: Rule = Rule {
    holds: |clue, grid| edges(clue, grid.layout).all(|pair| grid.each_step(&pair, |a, b| a > b)),
    lower: |clue, model| model.pairs(edges(clue, model.layout), |own, other| own > other),
    technique: Technique::Bounds,
    draw: |clue, layout| draw(clue, layout, [0.36, 0.46]),
    ..Rule::PLAIN
};

pub(super) const MINIMUM: Rule = Rule {
    holds: |clue, grid| edges(clue, grid.layout).all(|pair| grid.each_step(&pair, |a, b| a < b)),
    lower: |clue, model| model.pairs(edges(clue, model.layout), |own, other| own < other),
    draw: |clue, layout| draw(clue, layout, [0.46, 0.36]),
    ..MAXIMUM
};

/// Each of its cells with each neighbour outside it.
fn edges(clue: &Constraint, layout: &Layout) -> impl Iterator<Item = [Cell; 2]> {
    let around = |&cell: &Cell| layout.neighbours(cell).map(move |other| [cell, other]);
    clue.cells.iter().flat_map(around).filter(|[_, other]| clue.cells.binary_search(other).is_err())
}

/// At each edge a sign, whose back and tip are so far from the middle of its cell.
fn draw(clue: &Constraint, layout: &Layout, distances: [f32; 2]) -> Vec<Decoration> {
    let sign = |[own, other]: [Cell; 2]| {
        let [back, tip] = distances.map(|far| toward(centre(own), centre(other), far));
        Decoration::chevron(back, tip, 0.13, DARK)
    };
    let shade = Decoration::Shade { cells: clue.cells.to_vec(), ink: PALE };
    [shade].into_iter().chain(edges(clue, layout).map(sign)).collect()
}
