//! A nabner line: no two digits on it are equal or consecutive.

use crate::constraint::Rule;
use crate::constraint::decoration::{Decoration, middle};
use crate::{Cell, Technique};

const GOLD: [u8; 3] = [0xd9, 0xb4, 0x4a];

pub(super) const NABNER: Rule = Rule {
    holds: |clue, grid| pairs(&clue.cells).all(|pair| grid.each_step(&pair, are_apart)),
    lower: |clue, model| match clue.cells.len() > model.size().div_ceil(2) {
        true => model.impossible(clue.cells[0]),
        false => model.pairs(pairs(&clue.cells), are_apart),
    },
    technique: Technique::MissingPartner,
    draw: |clue, _| {
        let cross = |step: &[Cell]| {
            let [x, y] = middle(step);
            [-0.12, 0.12]
                .map(|up| Decoration::line([[x - 0.12, y - up], [x + 0.12, y + up]], 0.07, GOLD))
        };
        let line = Decoration::through(&clue.cells, 0.08, GOLD);
        [line].into_iter().chain(clue.cells.windows(2).flat_map(cross)).collect()
    },
    ..Rule::LINE
};

fn are_apart(one: u32, other: u32) -> bool {
    one.abs_diff(other) >= 2
}

fn pairs(cells: &[Cell]) -> impl Iterator<Item = [Cell; 2]> {
    let with_later =
        move |place: usize| cells[place + 1..].iter().map(move |&later| [cells[place], later]);
    (0..cells.len()).flat_map(with_later)
}
