//! Aligned pair and triplet exclusion.
//!
//! An *excluder* of a group of `N` cells sees them all and has at most `N` candidates. The group
//! cannot take all candidates of an excluder, so a candidate that is in no other assignment of
//! digits to the group is false.

use std::hint::select_unpredictable;

use super::Move;
use crate::DigitSet;
use crate::sudoku::rules::{Board, Cells, Effects, tally};
use crate::support::budget::{Halt, Meter};

/// The first pair of cells that loses a candidate. None did before the cells `changed` lost some.
pub(super) fn pair<const W: usize>(
    board: &Board<W>,
    changed: Cells<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Move<W>>, Halt> {
    let alignments = Alignments::new(board, changed, 2);
    for second in alignments.open.iter() {
        meter.spend(16)?;
        let (excluders, digits) = (alignments.excluders(second), board.candidates(second));
        let partners = alignments.completing(Cells::of(second), excluders, digits);
        for first in partners.iter().take_while(|&first| first < second) {
            if let Some(effects) = alignments.exclude([first, second]) {
                return Ok(Some(Move { rating: 62, effects }));
            }
        }
    }
    Ok(None)
}

/// The first three cells that lose a candidate. The third is an excluder of one of the others.
pub(super) fn triplet<const W: usize>(
    board: &Board<W>,
    changed: Cells<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Move<W>>, Halt> {
    let (alignments, geometry) = (Alignments::new(board, changed, 3), board.geometry());
    for [first, second] in alignments.pairs() {
        let (of_first, of_second) = (alignments.excluders(first), alignments.excluders(second));
        let digits = board.candidates(first) | board.candidates(second);
        let pair = Cells::of(first) | Cells::of(second);
        meter.spend(8)?;
        if !(pair | of_first | of_second).meets(changed) {
            continue;
        }
        let thirds =
            (of_first | of_second) & alignments.completing(pair, of_first & of_second, digits);
        let mut winners = Cells::<W>::EMPTY;
        for third in (thirds - pair).iter() {
            if !alignments.came_earlier([first, second], third) {
                meter.spend(16)?;
                if alignments.exclude([first, second, third]).is_some() {
                    winners.insert(third);
                }
            }
        }
        if !winners.is_empty() {
            let mut in_order =
                geometry.peers_in_order(first).chain(geometry.peers_in_order(second));
            let third = in_order.find(|&third| winners.contains(third));
            let effects = third.and_then(|third| alignments.exclude([first, second, third]));
            return Ok(effects.map(|effects| Move { rating: 75, effects }));
        }
    }
    Ok(None)
}

struct Alignments<'a, const W: usize> {
    board: &'a Board<'a, W>,
    /// The cells with two candidates or more.
    open: Cells<W>,
    /// Those with few enough to be excluders.
    small: Cells<W>,
    /// A group can only have become useful if one of its cells or excluders is among these.
    changed: Cells<W>,
    /// The cells that can supply each digit, then those for [`NO_DIGIT`] and [`SEVERAL_DIGITS`].
    holders: [Cells<W>; SEVERAL_DIGITS + 1],
}

/// The trailing zeros of an empty [`DigitSet`].
const NO_DIGIT: usize = 16;
const SEVERAL_DIGITS: usize = NO_DIGIT + 1;

impl<'a, const W: usize> Alignments<'a, W> {
    fn new(board: &'a Board<'a, W>, changed: Cells<W>, group_size: usize) -> Self {
        let more_than: [_; 4] = board.cells_with_more_than();
        let (open, mut holders) = (more_than[1], [Cells::EMPTY; SEVERAL_DIGITS + 1]);
        holders[..board.geometry().size].copy_from_slice(board.all_places());
        holders[NO_DIGIT] = open;
        Self { board, open, small: open - more_than[group_size], changed, holders }
    }

    fn excluders(&self, cell: usize) -> Cells<W> {
        self.board.geometry().peers(cell) & self.small
    }

    /// The cells that complete a group, whose other `cells` have `digits` and see `excluders`, so
    /// that it can take all candidates of two of those. With only one in play, a removal would be
    /// that of a naked subset or a wing, and those have all been made.
    fn completing(&self, cells: Cells<W>, excluders: Cells<W>, digits: DigitSet) -> Cells<W> {
        let (board, geometry) = (self.board, self.board.geometry());
        let mut affected = if cells.meets(self.changed) { self.open } else { self.changed };
        let completing = self.in_two(excluders.iter().map(|excluder| {
            // Without branches, which would be coin tosses.
            let missing = (board.candidates(excluder) - digits).bits();
            let several = missing & missing.wrapping_sub(1) != 0;
            let need =
                select_unpredictable(several, SEVERAL_DIGITS, missing.trailing_zeros() as usize);
            let in_play = geometry.peers(excluder) & self.holders[need];
            affected |=
                select_unpredictable(self.changed.contains(excluder), in_play, Cells::EMPTY);
            in_play
        }));
        completing & affected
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
        // If two cells each have a digit to themselves, a smaller group would lose as much.
        let [_, shared] = tally(DigitSet::EMPTY, candidates.into_iter());
        let contested = excluders[..count].iter().fold(shared, |all, &digits| all | digits);
        if candidates.iter().filter(|&&own| !(own - contested).is_empty()).count() > 1 {
            return None;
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
