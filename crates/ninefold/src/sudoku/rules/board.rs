//! Pencil marks, kept both by cell and by digit.

use std::sync::Arc;

use super::locked::transpose;
use super::{Cells, Geometry};
use crate::{Digit, DigitSet};

/// The candidates of a grid in the course of solving. A filled cell has none.
#[derive(Clone, Debug)]
pub(crate) struct Board<'g, const W: usize> {
    geometry: &'g Geometry<W>,
    pencil: Pencil<W>,
}

/// All of a board but its geometry.
#[derive(Clone, Copy, Debug)]
struct Pencil<const W: usize> {
    empty: Cells<W>,
    candidates: [[DigitSet; 64]; W],
    places: [Cells<W>; 16],
    /// How often each digit stands in the grid.
    placed: [u8; 16],
    digits: [[Option<Digit>; 64]; W],
    /// The filled cells that the puzzle gave, and no one solved.
    clues: Cells<W>,
}

pub(crate) struct Snapshot<const W: usize> {
    geometry: Arc<Geometry<W>>,
    pencil: Pencil<W>,
}

impl<const W: usize> Snapshot<W> {
    pub(crate) fn board(&self) -> Board<'_, W> {
        Board { geometry: &self.geometry, pencil: self.pencil }
    }
}

impl<'g, const W: usize> Board<'g, W> {
    /// Every candidate that `digits`, given in reading order, allow.
    pub(crate) fn new(geometry: &'g Geometry<W>, digits: &[Option<Digit>]) -> Self {
        let mut empty = geometry.all_cells;
        let mut barred = [Cells::EMPTY; 16];
        let mut placed = [0u8; 16];
        for (cell, digit) in digits.iter().enumerate() {
            if let Some(digit) = digit {
                empty.remove(cell);
                barred[digit.index() % 16] |= geometry.peers(cell);
                placed[digit.index() % 16] = placed[digit.index() % 16].saturating_add(1);
            }
        }
        let candidates = [[DigitSet::EMPTY; 64]; W];
        let (places, clues) = ([Cells::EMPTY; 16], geometry.all_cells - empty);
        let pencil = Pencil { empty, candidates, places, placed, digits: [[None; 64]; W], clues };
        let mut board = Self { geometry, pencil };
        board.pencil.digits.as_flattened_mut()[..digits.len()].copy_from_slice(digits);
        for digit in geometry.all_digits.iter() {
            let places = empty - barred[digit.index()];
            board.pencil.places[digit.index()] = places;
            places.iter().for_each(|cell| board.candidates_mut(cell).insert(digit));
        }
        board
    }

    /// The same board, on which only `clues` were given and the other digits were solved.
    pub(crate) fn solved_from(mut self, clues: &[Option<Digit>]) -> Self {
        self.pencil.clues = (0..clues.len()).filter(|&cell| clues[cell].is_some()).collect();
        self
    }

    /// The board as a step keeps it, which may outlive the puzzle.
    pub(crate) fn snapshot(&self) -> Snapshot<W> {
        Snapshot { geometry: self.geometry.share(), pencil: self.pencil }
    }

    pub(crate) fn clues(&self) -> Cells<W> {
        self.pencil.clues
    }

    pub(crate) fn digit(&self, cell: usize) -> Option<Digit> {
        self.pencil.digits.as_flattened()[cell]
    }

    /// The cells that are filled with `digit`.
    pub(crate) fn holding(&self, digit: Digit) -> Cells<W> {
        let filled = self.geometry.all_cells - self.pencil.empty;
        filled.iter().filter(|&cell| self.digit(cell) == Some(digit)).collect()
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &'g Geometry<W> {
        self.geometry
    }

    /// The cells without a digit.
    #[inline]
    pub(crate) fn empty(&self) -> Cells<W> {
        self.pencil.empty
    }

    #[inline]
    pub(crate) fn is_full(&self) -> bool {
        self.pencil.empty.is_empty()
    }

    pub(crate) fn has_candidates_of(&self, other: &Self) -> bool {
        self.pencil.places == other.pencil.places
    }

    /// Whether an empty cell lacks a candidate that none of its peers holds as a digit.
    pub(crate) fn has_removals(&self) -> bool {
        let mut open = [self.pencil.empty; 16];
        for (cell, digit) in self.pencil.digits.as_flattened().iter().enumerate() {
            digit.iter().for_each(|digit| open[digit.index() % 16] -= self.geometry.peers(cell));
        }
        self.all_places() != &open[..self.geometry.size]
    }

    /// How many times `digit` is still to be placed.
    pub(crate) fn unplaced(&self, digit: Digit) -> usize {
        self.geometry.size.saturating_sub(self.pencil.placed[digit.index() % 16].into())
    }

    #[inline]
    pub(crate) fn candidates(&self, cell: usize) -> DigitSet {
        self.pencil.candidates.as_flattened()[cell % (64 * W)]
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub(crate) fn places(&self, digit: Digit) -> Cells<W> {
        self.pencil.places[digit.index() % 16]
    }

    /// The [places](Self::places) of each digit, from 1 on.
    #[inline]
    pub(crate) fn all_places(&self) -> &[Cells<W>] {
        &self.pencil.places[..self.geometry.size]
    }

    #[inline]
    pub(crate) fn places_in(&self, house: usize, digit: Digit) -> Cells<W> {
        self.places(digit) & self.geometry.house(house)
    }

    /// For each digit, its places in a house, as a bit for each spot.
    #[inline]
    pub(crate) fn spots_in(&self, house: usize) -> [u16; 16] {
        transpose(&self.candidates_in(house))
    }

    /// The candidates at each spot of a house, as bits.
    #[inline]
    pub(crate) fn candidates_in(&self, house: usize) -> [u16; 16] {
        self.geometry.padded_members(house).map(|cell| self.candidates(cell.into()).bits())
    }

    /// The cells that have any of `digits` as a candidate.
    #[inline]
    pub(crate) fn places_of_any(&self, digits: DigitSet) -> Cells<W> {
        digits.iter().fold(Cells::EMPTY, |places, digit| places | self.places(digit))
    }

    /// All candidates of `cells` together.
    #[inline]
    pub(crate) fn digits_in(&self, cells: Cells<W>) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// Entry `n` holds the cells with more than `n` candidates.
    #[inline]
    pub(crate) fn cells_with_more_than<const N: usize>(&self) -> [Cells<W>; N] {
        tally(Cells::EMPTY, self.all_places().iter().copied())
    }

    /// Entry `n` holds the digits with more than `n` places among `cells`.
    #[inline]
    pub(crate) fn digits_with_more_than<const N: usize>(&self, cells: &[u8]) -> [DigitSet; N] {
        tally(DigitSet::EMPTY, cells.iter().map(|&cell| self.candidates(cell.into())))
    }

    /// The cells with exactly two candidates.
    #[inline]
    pub(crate) fn bivalue_cells(&self) -> Cells<W> {
        let [_, several, many] = self.cells_with_more_than();
        several - many
    }

    /// Fills `cell`, and takes `digit` from its peers.
    #[inline]
    pub(crate) fn place(&mut self, cell: usize, digit: Digit) {
        self.pencil.empty.remove(cell);
        self.pencil.placed[digit.index() % 16] += 1;
        self.pencil.digits.as_flattened_mut()[cell % (64 * W)] = Some(digit);
        self.keep_only(cell, DigitSet::EMPTY);
        self.remove_from(self.geometry.peers(cell), digit);
    }

    /// [Places](Self::place) each digit in its cells.
    #[inline]
    pub(crate) fn place_all(&mut self, digits: impl Iterator<Item = (Digit, Cells<W>)>) {
        for (digit, cells) in digits {
            let mut seen = Cells::EMPTY;
            for cell in cells.iter() {
                self.pencil.placed[digit.index() % 16] += 1;
                self.pencil.digits.as_flattened_mut()[cell % (64 * W)] = Some(digit);
                *self.candidates_mut(cell) = DigitSet::EMPTY;
                seen |= self.geometry.peers(cell);
            }
            self.pencil.empty -= cells;
            self.remove_from(seen & self.pencil.empty, digit);
        }
        let Pencil { places, empty, .. } = &mut self.pencil;
        places.iter_mut().for_each(|places| *places &= *empty);
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: usize, digit: Digit) {
        self.candidates_mut(cell).remove(digit);
        self.pencil.places[digit.index() % 16].remove(cell);
    }

    #[inline]
    pub(crate) fn remove_from(&mut self, cells: Cells<W>, digit: Digit) {
        let losers = self.places(digit) & cells;
        self.pencil.places[digit.index() % 16] -= losers;
        losers.iter().for_each(|cell| self.candidates_mut(cell).remove(digit));
    }

    /// Removes the candidates of `cell` that are not among `digits`.
    #[inline]
    pub(crate) fn keep_only(&mut self, cell: usize, digits: DigitSet) {
        for digit in (self.candidates(cell) - digits).iter() {
            self.pencil.places[digit.index()].remove(cell);
        }
        *self.candidates_mut(cell) &= digits;
    }

    #[inline]
    fn candidates_mut(&mut self, cell: usize) -> &mut DigitSet {
        &mut self.pencil.candidates.as_flattened_mut()[cell % (64 * W)]
    }
}

/// Entry `n` holds the members of more than `n` of the sets.
#[inline]
pub(crate) fn tally<S, const N: usize>(none: S, sets: impl Iterator<Item = S>) -> [S; N]
where
    S: Copy + std::ops::BitAnd<Output = S> + std::ops::BitOrAssign,
{
    let mut more_than = [none; N];
    for set in sets {
        for count in (1..N).rev() {
            let again = more_than[count - 1] & set;
            more_than[count] |= again;
        }
        more_than[0] |= set;
    }
    more_than
}
