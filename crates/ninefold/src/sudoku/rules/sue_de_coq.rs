//! Sue de Coq: cells where a line crosses a box, with some more of the line and some of the box.
//!
//! No digit of the core is in both wings, so each can stand in the pattern once. Any other digit
//! can stand once in each wing that has it. If that makes as many as there are cells, all of
//! them are needed, and they leave the rest of their line or box.

use super::almost_locked::subsets;
use super::argument::{Argument, Premises};
use super::{Board, Cells, Effects, Flow, Instance, Sink, smallest_first};
use crate::{DigitSet, Message, Step, Technique};

/// The most cells in a wing.
const LONGEST_WING: usize = 4;

#[derive(Clone, Copy, Debug)]
struct HousePart<const W: usize> {
    cells: Cells<W>,
    digits: DigitSet,
}

/// A core in both `houses`, and a wing in each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SueDeCoq<const W: usize> {
    houses: [usize; 2],
    core: HousePart<W>,
    wings: [HousePart<W>; 2],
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
                    cores.push((HousePart { cells, digits }, digits.len() - count));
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
        smallest_first(patterns, |pattern| pattern.cells().len(), found)
    }

    /// The choices of cells that must take some of the core's `spare` digits, with how many.
    fn list_wings(
        board: &Board<W>,
        house: usize,
        core: HousePart<W>,
        spare: usize,
        wings: &mut Vec<(HousePart<W>, usize)>,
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
                wings.push((HousePart { cells, digits }, taken));
            }
        });
    }

    /// The cells of one house that lose candidates, and the digits that they lose.
    fn losses(&self, board: &Board<W>, side: usize) -> (Cells<W>, DigitSet) {
        let (own, other) = (self.wings[side], self.wings[1 - side]);
        let rest = board.geometry().house(self.houses[side]) - self.core.cells - own.cells;
        (rest, own.digits | (self.core.digits - other.digits))
    }

    fn cells(&self) -> Cells<W> {
        self.core.cells | self.wings[0].cells | self.wings[1].cells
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
        let mut step = self.begin_step(Technique::SueDeCoq, board);
        for part in [self.core, self.wings[0], self.wings[1]] {
            step.cells.extend(geometry.cells(part.cells));
            step.digits |= part.digits;
        }
        step.regions.extend(self.houses.map(|house| geometry.region(house)));
        step
    }
}

impl<const W: usize> Argument<W> for SueDeCoq<W> {
    fn message(&self, board: &Board<W>, _: &Step) -> Message {
        let [line, crossed] = self.houses.map(|house| 1 << house);
        let parts = [(self.core, line | crossed), (self.wings[0], line), (self.wings[1], crossed)];
        let group = |(index, (part, houses)): (usize, (HousePart<W>, u64))| {
            Message::new("group")
                .label(index)
                .cell_set("cells", board, part.cells)
                .digit_set("digits", part.digits)
                .houses("houses", board, houses)
        };
        Message::new("sue-de-coq")
            .parts("groups", parts.into_iter().enumerate().map(group))
            .number("count", self.cells().len())
            .digit_set("twice", self.wings[0].digits & self.wings[1].digits)
    }

    fn premises(&self, board: &Board<W>, premises: &mut Premises<W>) {
        premises.cells(board, self.cells());
    }
}
