//! A whisper line: neighbours on it differ by at least 5 (German), 4 (Dutch) or another number.

use crate::Technique;
use crate::constraint::decoration::{Decoration, centre, direction, tag};
use crate::constraint::{Constraint, Rule, ValueSpec};
use crate::grid::layout::Layout;

pub(super) const WHISPER: Rule = Rule {
    value: ValueSpec::DIFFERENCE,
    holds: |clue, grid| {
        grid.each_step(&clue.cells, |one, next| one.abs_diff(next) >= clue.number())
    },
    lower: |clue, model| {
        model.each_step(&clue.cells, |one, next| one.abs_diff(next) >= clue.number());
    },
    technique: Technique::MissingPartner,
    draw,
    ..Rule::LINE
};

/// A green zigzag, with its number unless that is the German one.
fn draw(clue: &Constraint, layout: &Layout) -> Vec<Decoration> {
    let mut points = vec![centre(clue.cells[0])];
    for [from, to] in clue.cells.array_windows().map(|step| step.map(centre)) {
        let [right, down] = direction(from, to);
        for (share, side) in [(0.125, 0.06), (0.375, -0.06), (0.625, 0.06), (0.875, -0.06)] {
            let along = |axis: usize| from[axis] + share * (to[axis] - from[axis]);
            points.push([along(0) - side * down, along(1) + side * right]);
        }
        points.push(to);
    }
    let is_german = clue.number() as usize == layout.size.div_ceil(2);
    let number = (!is_german).then(|| tag(&clue.cells, clue.number())).into_iter().flatten();
    [Decoration::line(points, 0.13, [0x8f, 0xdc, 0x8f])].into_iter().chain(number).collect()
}
