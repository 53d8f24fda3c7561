//! Aligned pair and triplet exclusion.
//!
//! An *excluder* of a group of `N` cells sees them all and has at most `N` candidates. The group
//! cannot take all candidates of an excluder, so a candidate that is in no other assignment of
//! digits to the group is false.

use super::Move;
use crate::DigitSet;
use crate::budget::{Halt, Meter};
use crate::sudoku::rules::{Board, Cells, Effects};

/// The first pair of cells that loses a candidate.
pub(super) fn pair<const W: usize>(
    board: &Board<W>,
    meter: &mut Meter<'_>,
) -> Result<Option<Move<W>>, Halt> {
    let groups = Groups::new(board, 2);
    for pair in groups.pairs() {
        meter.spend(8)?;
        if let Some(effects) = groups.exclude(pair) {
            return Ok(Some(Move { rating: 62, effects }));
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
        let thirds = (of_first | of_second) & groups.seeing_two(of_first & of_second);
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
    board: &'a Board<W>,
    /// The cells with two candidates or more.
    open: Cells<W>,
    /// Those with few enough to be excluders.
    small: Cells<W>,
}

impl<'a, const W: usize> Groups<'a, W> {
    fn new(board: &'a Board<W>, group_size: usize) -> Self {
        let more_than: [_; 4] = board.cells_with_more_than();
        Self { board, open: more_than[1], small: more_than[1] - more_than[group_size] }
    }

    fn excluders(&self, cell: usize) -> Cells<W> {
        self.board.geometry().peers(cell) & self.small
    }

    /// The open cells that see two or more of `cells`.
    fn seeing_two(&self, cells: Cells<W>) -> Cells<W> {
        let (mut once, mut twice) = (Cells::EMPTY, Cells::EMPTY);
        for peers in cells.iter().map(|cell| self.board.geometry().peers(cell)) {
            twice |= once & peers;
            once |= peers;
        }
        twice & self.open
    }

    /// The pairs with two common excluders or more, in mask order.
    fn pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.open.iter().flat_map(move |second| {
            let partners = self.seeing_two(self.excluders(second)).iter();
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
        let sees = cells.map(|cell| cells.map(|other| geometry.peers(cell).contains(other)));
        let mut group = Assignments {
            candidates,
            sees,
            excluders: &excluders[..count],
            possible: [DigitSet::EMPTY; N],
        };
        group.extend(0, [DigitSet::EMPTY; N]);
        (group.possible != candidates).then(|| {
            let mut effects = Effects::NONE;
            for (index, &cell) in cells.iter().enumerate() {
                effects.remove(board, Cells::of(cell), candidates[index] - group.possible[index]);
            }
            effects
        })
    }
}

/// The ways to give digits to a group.
struct Assignments<'a, const N: usize> {
    candidates: [DigitSet; N],
    sees: [[bool; N]; N],
    excluders: &'a [DigitSet],
    /// For each cell, its digits in the assignments that survive.
    possible: [DigitSet; N],
}

impl<const N: usize> Assignments<'_, N> {
    /// Whether an assignment survives in which the cells before `next` have the digits `taken`.
    fn extend(&mut self, next: usize, mut taken: [DigitSet; N]) -> bool {
        let mut options = self.options(next, &taken);
        if next + 1 < N {
            for digit in options.iter() {
                taken[next] = digit.into();
                if !self.extend(next + 1, taken) {
                    options.remove(digit);
                }
            }
        }
        self.possible[next] |= options;
        !options.is_empty()
    }

    fn options(&self, next: usize, taken: &[DigitSet; N]) -> DigitSet {
        let (mut options, mut used) = (self.candidates[next], DigitSet::EMPTY);
        for (&digit, &sees) in taken.iter().zip(&self.sees[next]) {
            used |= digit;
            options -= if sees { digit } else { DigitSet::EMPTY };
        }
        for &excluder in self.excluders {
            let left = excluder - used;
            options -= if left.single().is_some() { left } else { DigitSet::EMPTY };
        }
        options
    }
}
