//! An arrow: the digits on its shaft add up to the number in its circle or pill.

use crate::constraint::decoration::{DARK, Decoration, THIN, WHITE, centre, toward};
use crate::constraint::{Constraint, Order, Rule};
use crate::{Cell, Technique};

const RADIUS: f32 = 0.4;

pub(super) const ARROW: Rule = Rule {
    order: Order::Path,
    other_cells: Some("head"),
    check: |clue, _| {
        if clue.other_cells.len() > 4 { Err("a head may have 4 cells") } else { Ok(()) }
    },
    holds: |clue, grid| {
        let head = grid.digits(&clue.other_cells).into_iter().fold(0, |all, last| 10 * all + last);
        grid.sum(&clue.cells) == head
    },
    lower: |clue, model| {
        let head = clue.other_cells.iter().rev().copied().zip([-1, -10, -100, -1000]);
        model.weighted_sum(head.chain(clue.cells.iter().map(|&cell| (cell, 1))), 0);
    },
    technique: Technique::Bounds,
    draw: |clue, _| draw(clue),
    ..Rule::PLAIN
};

impl Constraint {
    /// The cell of an arrow's head from which its shaft starts.
    pub(crate) fn arrow_start(&self) -> Cell {
        let first = self.cells[0];
        let distance = |at: &Cell| {
            at.row().abs_diff(first.row()).pow(2) + at.col().abs_diff(first.col()).pow(2)
        };
        self.other_cells.iter().copied().min_by_key(distance).unwrap_or(first)
    }
}

fn draw(clue: &Constraint) -> Vec<Decoration> {
    let cells = [clue.arrow_start()].into_iter().chain(clue.cells.iter().copied());
    let mut points: Vec<_> = cells.map(centre).collect();
    let (last, before) = (points.len() - 1, points[points.len() - 2]);
    // It stops short of the middle, where two arrows may end, and starts at the rim of the head.
    points[last] = toward(points[last], before, 0.15);
    points[0] = toward(points[0], points[1], RADIUS);
    let tip = Decoration::chevron(before, points[last], 0.22, DARK);
    let pill = |radius: f32, ink| match clue.other_cells[..] {
        [only] => Decoration::disc(centre(only), radius, ink),
        _ => Decoration::through(&clue.other_cells, 2.0 * radius, ink),
    };
    let shaft = Decoration::line(points, THIN * 1.3, DARK);
    vec![shaft, tip, pill(RADIUS + THIN / 2.0, DARK), pill(RADIUS - THIN, WHITE)]
}
