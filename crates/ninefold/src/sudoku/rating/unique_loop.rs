//! Unique rectangles and loops.
//!
//! If the cells of a loop were left with nothing but its two digits, those could be swapped
//! all along it, and the puzzle would have two solutions. So some *extra cell*, one with further
//! candidates, takes one of those.

use super::Move;
use crate::sudoku::rules::Scope::Easier;
use crate::sudoku::rules::{Board, Cells, Flow, Geometry, bits, choices, tally};
use crate::support::budget::{Halt, Meter};
use crate::{Digit, DigitSet};

/// The instance with the lowest rating, then the lowest type, then found first.
pub(super) fn best<const W: usize>(
    board: &Board<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Move<W>>, Halt> {
    let (mut best, mut loops) = (Best(None), Vec::new());
    let [_, several, many, crowded] = board.cells_with_more_than();
    let (bivalue, mut earlier) = (several - many, Cells::EMPTY);
    for start in bivalue.iter() {
        let pair = board.candidates(start);
        let holders = pair.iter().fold(board.empty(), |cells, digit| cells & board.places(digit));
        // A loop with over two extra cells has only one extra digit, and may be missed from some of
        // its starts. Any other has a second cell with two candidates, and is found from the first.
        let trivalue = (holders & many) - crowded;
        let is_in_three = |digit| (board.places(digit) & trivalue).len() > 2;
        let has_long =
            trivalue.has_several() && (board.digits_in(trivalue) - pair).iter().any(is_in_three);
        let mut usable = if has_long { holders } else { holders - earlier };
        earlier.insert(start);
        if !(usable & bivalue).has_several() {
            if !has_long {
                continue;
            }
            usable -= crowded;
        }
        let core = core(board.geometry(), usable, start);
        if core.contains(start) {
            let mut search = LoopSearch {
                board,
                start,
                pair,
                holders,
                extra: many,
                crowded,
                loops: &mut loops,
                best: &mut best,
                meter,
            };
            let path = PartialLoop {
                cells: Cells::EMPTY,
                extra: Cells::EMPTY,
                houses: [0; 2],
                free: [core; 2],
                len: 0,
            };
            search.enter(start, path, DigitSet::EMPTY, None)?;
        }
    }
    Ok(best.0.map(|(_, best)| best))
}

/// Drops the cells that are alone in one of their houses, until none is or `start` is gone. No
/// loop can use them.
fn core<const W: usize>(geometry: &Geometry<W>, mut cells: Cells<W>, start: usize) -> Cells<W> {
    while cells.contains(start) {
        let [once, twice] = tally(0, cells.iter().map(|cell| geometry.house_bits(cell)));
        if once == twice {
            break;
        }
        cells -= geometry.cells_of_houses(once & !twice);
    }
    cells
}

/// The best instance so far, with its type.
struct Best<const W: usize>(Option<(u8, Move<W>)>);

impl<const W: usize> Best<W> {
    /// Considers the step that removes `digits` from `cells`.
    fn offer(&mut self, board: &Board<W>, rank: (u16, u8), cells: Cells<W>, digits: DigitSet) {
        let is_better = self.0.as_ref().is_none_or(|(kind, best)| rank < (best.rating, *kind));
        if is_better && let Some(step) = Move::removing(rank.0, board, cells, digits) {
            self.0 = Some((rank.1, step));
        }
    }
}

#[derive(Clone, Copy)]
struct PartialLoop<const W: usize> {
    cells: Cells<W>,
    extra: Cells<W>,
    /// A bit for each house with a cell at an even position, and for each with one at an odd.
    houses: [u64; 2],
    /// The cells that can still come at an even position, and at an odd.
    free: [Cells<W>; 2],
    len: usize,
}

impl<const W: usize> PartialLoop<W> {
    fn push(&mut self, cell: usize, is_extra: bool, geometry: &Geometry<W>) {
        self.houses[self.len % 2] |= geometry.house_bits(cell);
        self.free[self.len % 2] -= geometry.peers(cell);
        self.free = self.free.map(|free| free - Cells::of(cell));
        self.cells.insert(cell);
        if is_extra {
            self.extra.insert(cell);
        }
        self.len += 1;
    }

    /// A loop has one even and one odd cell in each house that it touches.
    fn can_close(&self, geometry: &Geometry<W>) -> bool {
        let can_fill = |side: usize| {
            let lacking = self.houses[1 - side] & !self.houses[side];
            bits(lacking).all(|house| geometry.house(house).meets(self.free[side]))
        };
        can_fill(0) && can_fill(1)
    }
}

/// The loops through one cell with two candidates.
struct LoopSearch<'a, 'b, const W: usize> {
    board: &'a Board<'a, W>,
    start: usize,
    pair: DigitSet,
    /// The cells that have both digits.
    holders: Cells<W>,
    /// The cells with more than two candidates, and with more than three.
    extra: Cells<W>,
    crowded: Cells<W>,
    /// The loops that have been examined, from any start.
    loops: &'a mut Vec<Cells<W>>,
    best: &'a mut Best<W>,
    meter: &'a mut Meter<'b>,
}

impl<const W: usize> LoopSearch<'_, '_, W> {
    /// Extends the path by `cell`, reached along the house `from`. `running` holds the extra
    /// digits of every cell examined on the way, entered or not: the scale misses some loops for
    /// that reason.
    fn enter(
        &mut self,
        cell: usize,
        mut path: PartialLoop<W>,
        mut running: DigitSet,
        from: Option<usize>,
    ) -> Result<(), Halt> {
        let (board, geometry) = (self.board, self.board.geometry());
        let own = &geometry.shape.houses_of[cell];
        let houses = [own[2], own[0], own[1]].map(usize::from);
        self.meter.spend(8)?;
        path.push(cell, board.candidates(cell) != self.pair, geometry);
        if path.extra.has_several() {
            // A third extra cell needs the running set to have one member, and that only grows.
            let barred = match running.single() {
                Some(digit) => self.crowded | (self.extra - board.places(digit)),
                None => self.extra,
            };
            path.free = path.free.map(|free| free - barred);
        }
        if !path.can_close(geometry) {
            return Ok(());
        }
        for house in houses.into_iter().filter(|&house| Some(house) != from) {
            for next in (geometry.house(house) & self.holders).iter() {
                if next == self.start && path.len >= 4 && path.houses[0] == path.houses[1] {
                    self.meter.spend(64 + self.loops.len() as u64 / 4)?;
                    self.close(&path);
                } else if !path.cells.contains(next) {
                    let further = board.candidates(next) - self.pair;
                    running |= further;
                    if path.free[path.len % 2].contains(next)
                        && (further.is_empty()
                            || !path.extra.has_several()
                            || running.single().is_some())
                    {
                        self.enter(next, path, running, Some(house))?;
                    }
                }
            }
        }
        Ok(())
    }

    fn close(&mut self, path: &PartialLoop<W>) {
        let (board, pair, extra) = (self.board, self.pair, path.extra);
        if self.loops.contains(&path.cells) {
            return;
        }
        self.loops.push(path.cells);
        let rating = match path.len {
            4 => 45,
            6 => 46,
            8 => 47,
            _ => 50,
        };
        if !extra.has_several() {
            return self.best.offer(board, (rating, 1), extra, pair);
        }
        let geometry = board.geometry();
        let further = board.digits_in(extra) - pair;
        if further.single().is_some() {
            self.best.offer(board, (rating, 2), geometry.common_peers(extra), further);
        }
        if extra.len() > 2 {
            return;
        }
        let shared = geometry.houses_holding(extra);
        if further.len() >= 2 {
            for size in further.len()..=geometry.size / 2 {
                for house in shared.clone() {
                    self.naked_type_3(rating, extra, house, size);
                    self.hidden_type_3(rating, extra, house, size);
                }
            }
        }
        let is_confined =
            |&digit: &Digit| shared.clone().any(|house| board.places_in(house, digit) == extra);
        if let Some(confined) = pair.iter().find(is_confined) {
            self.best.offer(board, (rating, 4), extra, pair - confined.into());
        }
    }

    /// The extra digits act as one cell of a naked subset.
    fn naked_type_3(&mut self, rating: u16, extra: Cells<W>, house: usize, size: usize) {
        let (board, geometry) = (self.board, self.board.geometry());
        if (geometry.house(house) & board.empty()).len() < Easier.fewest_open(size, false) {
            return;
        }
        let further = board.digits_in(extra) - self.pair;
        let in_both = extra.iter().fold(further, |digits, cell| digits & board.candidates(cell));
        let candidates = board.candidates_in(house);
        let spots = geometry.house(house).iter().enumerate();
        let others =
            spots.filter(|&(_, cell)| !extra.contains(cell) && board.candidates(cell).len() >= 2);
        let eligible = others.fold(0, |eligible, (spot, _)| eligible | 1 << spot);
        let _ = choices(&candidates, eligible, size - 1, size, &mut |spots, digits| {
            let digits = DigitSet::from_bits(digits) | in_both;
            if digits.len() == size && (further - digits).is_empty() {
                let rest = geometry.house(house) - extra - geometry.cells_at(house, spots);
                self.best.offer(board, (rating + size as u16 - 1, 3), rest, digits);
            }
            Flow::Continue(())
        });
    }

    /// The two extra cells, of which at most one takes a digit of the pair, act as one cell of a
    /// hidden subset.
    fn hidden_type_3(&mut self, rating: u16, extra: Cells<W>, house: usize, size: usize) {
        let (board, geometry) = (self.board, self.board.geometry());
        let members = geometry.house(house);
        if (members & board.empty()).len() < Easier.fewest_open(size, true) {
            return;
        }
        let others = board.digits_in(members) - board.digits_in(extra);
        let spots = board.spots_in(house);
        let _ = choices(&spots, others.bits(), size - 2, size - 1, &mut |chosen, _| {
            let digits = DigitSet::from_bits(chosen) | self.pair;
            let cells = board.places_of_any(digits) & (members - extra);
            if cells.len() == size - 1 {
                self.best.offer(
                    board,
                    (rating + size as u16 - 2, 3),
                    cells,
                    geometry.all_digits - digits,
                );
            }
            Flow::Continue(())
        });
    }
}
