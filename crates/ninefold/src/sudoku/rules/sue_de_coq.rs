//! Sue de Coq: cells where a line crosses a box, with some more of the line and some of the box.
//!
//! No digit of the core is in both wings, so each can stand in the pattern once. Any other digit
//! can stand once in each wing that has it. If that makes as many as there are cells, all of
//! them are needed, and they leave the rest of their line or box.

use std::fmt;
use std::sync::Arc;

use super::almost_locked::subsets;
use super::{Board, Cells, Effects, Flow, Instance, Sink, conclusion, smallest_first};
use crate::step::{Evidence, Wording};
use crate::{Cell, DigitSet, Step, Technique, words};

/// The most cells in a wing.
const LONGEST_WING: usize = 4;

#[derive(Clone, Copy, Debug)]
struct Part<const W: usize> {
    cells: Cells<W>,
    digits: DigitSet,
}

/// A core in both `houses`, and a wing in each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SueDeCoq<const W: usize> {
    houses: [usize; 2],
    core: Part<W>,
    wings: [Part<W>; 2],
}

impl<const W: usize> SueDeCoq<W> {
    pub(crate) fn find(board: &Board<W>, found: Sink<'_, Self>) -> Flow {
        let geometry = board.geometry();
        let (mut cores, mut wings) = (Vec::new(), [Vec::new(), Vec::new()]);
        let mut patterns = Vec::new();
        for crossing in &geometry.line_crossings {
            let houses = [crossing.base, crossing.cover];
            let shared = geometry.house(houses[0]) & geometry.house(houses[1]) & board.empty();
            subsets(board, shared, (geometry.size, geometry.size), &mut |cells, count, digits| {
                if count >= 2 && digits.len() >= count + 2 {
                    cores.push((Part { cells, digits }, digits.len() - count));
                }
            });
            for (core, spare) in cores.drain(..) {
                for (house, wings) in houses.into_iter().zip(&mut wings) {
                    Self::list_wings(board, house, core, spare, wings);
                }
                for &(first, taken) in &wings[0] {
                    for &(second, _) in wings[1].iter().filter(|wing| taken + wing.1 == spare) {
                        let pattern = Self { houses, core, wings: [first, second] };
                        patterns.extend(pattern.applies(board).then_some(pattern));
                    }
                }
            }
        }
        smallest_first(patterns, Self::size, found)
    }

    /// The choices of cells that must take some of the core's `spare` digits, with how many.
    fn list_wings(
        board: &Board<W>,
        house: usize,
        core: Part<W>,
        spare: usize,
        wings: &mut Vec<(Part<W>, usize)>,
    ) {
        wings.clear();
        let open = (board.geometry().house(house) & board.empty()) - core.cells;
        // The other wing needs two digits of the core for itself.
        let most_shared = core.digits.len() - 2;
        let fits = |digits: DigitSet| (digits & core.digits).len() <= most_shared;
        let eligible = open.iter().filter(|&cell| fits(board.candidates(cell))).collect();
        subsets(board, eligible, (LONGEST_WING, LONGEST_WING + 2), &mut |cells, count, digits| {
            let taken = count.saturating_sub((digits - core.digits).len());
            if (1..spare).contains(&taken) && fits(digits) {
                wings.push((Part { cells, digits }, taken));
            }
        });
    }

    /// The cells of one house that lose candidates, and the digits that they lose.
    fn losses(&self, board: &Board<W>, side: usize) -> (Cells<W>, DigitSet) {
        let (own, other) = (self.wings[side], self.wings[1 - side]);
        let rest = board.geometry().house(self.houses[side]) - self.core.cells - own.cells;
        (rest, own.digits | (self.core.digits - other.digits))
    }

    fn size(&self) -> usize {
        (self.core.cells | self.wings[0].cells | self.wings[1].cells).len()
    }

    fn applies(&self, board: &Board<W>) -> bool {
        let [first, second] = self.wings;
        let removes = |side| {
            let (cells, digits) = self.losses(board, side);
            board.places_of_any(digits).meets(cells)
        };
        let is_apart = (first.digits & second.digits & self.core.digits).is_empty()
            && !first.cells.meets(second.cells);
        is_apart && (removes(0) || removes(1))
    }
}

impl<const W: usize> Instance<W> for SueDeCoq<W> {
    fn add_effects(&self, board: &Board<W>, effects: &mut Effects<W>) {
        for (cells, digits) in [0, 1].map(|side| self.losses(board, side)) {
            effects.remove(board, cells, digits);
        }
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let parts = [self.core, self.wings[0], self.wings[1]];
        let named = Parts(parts.map(|part| (geometry.cells(part.cells).collect(), part.digits)));
        let mut step = Step::new(Technique::SueDeCoq, Wording::Evidence(Arc::new(named)));
        for part in parts {
            step.cells.extend(geometry.cells(part.cells));
            step.digits |= part.digits;
        }
        step.regions.extend(self.houses.map(|house| geometry.region(house)));
        step
    }
}

/// The cells and candidates of the core and of the wings.
struct Parts([(Vec<Cell>, DigitSet); 3]);

impl Evidence for Parts {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [core, first, second] = self
            .0
            .each_ref()
            .map(|(cells, digits)| format!("{} ({})", words::and(cells), words::or(digits.iter())));
        let (line, crossed, count) = (step.regions[0], step.regions[1], step.cells.len());
        write!(
            f,
            "Take {core}, where {line} crosses {crossed}, with {first} in {line} and {second} in \
             {crossed}. No digit can appear twice among these {count} cells"
        )?;
        let twice = self.0[1].1 & self.0[2].1;
        if !twice.is_empty() {
            write!(f, ", except {} once in each house", words::and(twice.iter()))?;
        }
        write!(f, ", so it takes all the digits to fill them, and {}.", conclusion(step))
    }
}
