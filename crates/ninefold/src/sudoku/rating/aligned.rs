//! Aligned pair and triplet exclusion.
//!
//! An *excluder* of a group of `N` cells sees them all and has at most `N` candidates. The group
//! cannot take all candidates of an excluder, so a candidate that is in no other assignment of
//! digits to the group is false.

use super::Move;
use crate::DigitSet;
use crate::sudoku::rules::{Board, Cells, Effects, tally};
use crate::support::budget::{Halt, Meter};

/// The first pair of cells that loses a candidate.
pub(super) fn pair<const W: usize>(
    board: &Board<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Move<W>>, Halt> {
    let groups = Groups::new(board, 2);
    for second in groups.open.iter() {
        meter.spend(16)?;
        let partners = groups.completing(groups.excluders(second), board.candidates(second));
        for first in partners.iter().take_while(|&first| first < second) {
            if let Some(effects) = groups.exclude([first, second]) {
                return Ok(Some(Move { rating: 62, effects }));
            }
        }
    }
    Ok(None)
}

/// The first three cells that lose a candidate. The third is an excluder of one of the others.
pub(super) fn triplet<const W: usize>(
    board: &Board<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Move<W>>, Halt> {
    let (groups, geometry) = (Groups::new(board, 3), board.geometry());
    for [first, second] in groups.pairs() {
        let (of_first, of_second) = (groups.excluders(first), groups.excluders(second));
        let digits = board.candidates(first) | board.candidates(second);
        let thirds = (of_first | of_second) & groups.completing(of_first & of_second, digits);
        meter.spend(8)?;
        let mut winners = Cells::<W>::EMPTY;
        for third in (thirds - Cells::of(first) - Cells::of(second)).iter() {
            if !groups.came_earlier([first, second], third) {
                meter.spend(16)?;
                if groups.exclude([first, second, third]).is_some() {
                    winners.insert(third);
                }
            }
        }
        if !winners.is_empty() {
            let mut in_order =
                geometry.peers_in_order(first).chain(geometry.peers_in_order(second));
            let third = in_order.find(|&third| winners.contains(third));
            let effects = third.and_then(|third| groups.exclude([first, second, third]));
            return Ok(effects.map(|effects| Move { rating: 75, effects }));
        }
    }
    Ok(None)
}

struct Groups<'a, const W: usize> {
    board: &'a Board<'a, W>,
    /// The cells with two candidates or more.
    open: Cells<W>,
    /// Those with few enough to be excluders.
    small: Cells<W>,
}

impl<'a, const W: usize> Groups<'a, W> {
    fn new(board: &'a Board<'a, W>, group_size: usize) -> Self {
        let more_than: [_; 4] = board.cells_with_more_than();
        Self { board, open: more_than[1], small: more_than[1] - more_than[group_size] }
    }

    fn excluders(&self, cell: usize) -> Cells<W> {
        self.board.geometry().peers(cell) & self.small
    }

    /// The cells that complete a group, whose other cells have `digits` and see `excluders`, so
    /// that it can take all candidates of two of those. With only one in play, a removal would be
    /// that of a naked subset or a wing, and those have all been made.
    fn completing(&self, excluders: Cells<W>, digits: DigitSet) -> Cells<W> {
        let (board, geometry) = (self.board, self.board.geometry());
        let others = (geometry.all_digits - digits).iter().map(|digit| board.places(digit));
        let [_, out_of_reach] = tally(Cells::EMPTY, others);
        let excluders = excluders - out_of_reach;
        if !excluders.has_several() {
            return Cells::EMPTY;
        }
        self.in_two(excluders.iter().map(|excluder| {
            let missing = (board.candidates(excluder) - digits).lowest();
            geometry.peers(excluder) & missing.map_or(self.open, |digit| board.places(digit))
        }))
    }

    /// The open cells that are in two or more of `sets`.
    fn in_two(&self, sets: impl Iterator<Item = Cells<W>>) -> Cells<W> {
        let [_, twice] = tally(Cells::EMPTY, sets);
        twice & self.open
    }

    /// The pairs with two common excluders or more, in mask order.
    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.open.iter().flat_map(move |second| {
            let partners = self
                .in_two(self.excluders(second).iter().map(|cell| self.board.geometry().peers(cell)))
                .iter();
            partners.take_while(move |&first| first < second).map(move |first| [first, second])
        })
    }

    /// Whether the same three cells were examined, in vain, with an earlier pair.
    fn came_earlier(&self, [first, second]: [usize; 2], third: usize) -> bool {
        let joins =
            |cell, partner| (self.excluders(partner) | self.excluders(third)).contains(cell);
        (third < second && joins(second, first)) || (third < first && joins(first, second))
    }

    /// What the group loses, if anything.
    fn exclude<const N: usize>(&self, cells: [usize; N]) -> Option<Effects<W>> {
        let (board, geometry) = (self.board, self.board.geometry());
        let candidates = cells.map(|cell| board.candidates(cell));
        let all = candidates.iter().fold(DigitSet::EMPTY, |all, &digits| all | digits);
        let common = cells.iter().fold(self.small, |common, &cell| common & geometry.peers(cell));
        let mut excluders = [DigitSet::EMPTY; 48];
        let mut count = 0;
        for digits in common.iter().map(|cell| board.candidates(cell)) {
            excluders[count] = digits;
            count += usize::from((digits - all).is_empty());
        }
        let sees = |one: usize, other: usize| geometry.peers(cells[one]).contains(cells[other]);
        let possible = possible(candidates, sees, &excluders[..count]);
        (possible != candidates).then(|| {
            let mut effects = Effects::NONE;
            for (index, &cell) in cells.iter().enumerate() {
                effects.remove(board, Cells::of(cell), candidates[index] - possible[index]);
            }
            effects
        })
    }
}

/// For each of two or three cells, its digits in the assignments that survive.
fn possible<const N: usize>(
    candidates: [DigitSet; N],
    sees: impl Fn(usize, usize) -> bool,
    excluders: &[DigitSet],
) -> [DigitSet; N] {
    // The digits that would be an excluder's last, once `taken` are gone.
    let last_ones = |taken: DigitSet| {
        let left = excluders.iter().map(|&digits| (digits - taken).bits());
        DigitSet::from_bits(
            left.fold(0, |all, left| all | if left.is_power_of_two() { left } else { 0 }),
        )
    };
    let clash =
        |one, other, digit: DigitSet| if sees(one, other) { digit } else { DigitSet::EMPTY };
    let mut possible = [DigitSet::EMPTY; N];
    for first in candidates[0].iter().map(DigitSet::from) {
        let mut seconds = candidates[1] - clash(0, 1, first) - last_ones(first);
        if N == 3 {
            for second in seconds.iter().map(DigitSet::from) {
                let thirds = candidates[2]
                    - clash(0, 2, first)
                    - clash(1, 2, second)
                    - last_ones(first | second);
                possible[2] |= thirds;
                seconds -= if thirds.is_empty() { second } else { DigitSet::EMPTY };
            }
        }
        possible[1] |= seconds;
        possible[0] |= if seconds.is_empty() { DigitSet::EMPTY } else { first };
    }
    possible
}
