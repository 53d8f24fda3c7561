//! Finned and sashimi fish: a fish, but for a few further places, the fins.
//!
//! Either a fin has the digit or the fish holds. So the digit leaves those cells which the fish
//! would clear and which also see every fin.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::{Board, Cells, Effects, Flow, Instance, Sink, bits, choices, conclusion};
use crate::step::{Evidence, Wording};
use crate::{Digit, Step, Technique, words};

/// The places of `digit` in the base lines lie in as many cover lines, except for `fins`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FinnedFish<const W: usize> {
    digit: Digit,
    /// A bit for each house.
    bases: u64,
    covers: u64,
    fins: Cells<W>,
    victims: Cells<W>,
    /// Whether some base line has at most one place besides its fins.
    pub(crate) is_sashimi: bool,
}

impl<const W: usize> FinnedFish<W> {
    /// The fish on `size` lines, from 2 to 4, that remove `digit` from one of `suspects`.
    pub(crate) fn find(
        board: &Board<W>,
        digit: Digit,
        suspects: Cells<W>,
        size: usize,
        found: Sink<'_, Self>,
    ) -> Flow {
        let (rows, columns) = (board.geometry().rows(), board.geometry().columns());
        for suspect in suspects.iter() {
            Self::against(board, digit, suspect, size, [&rows, &columns], found)?;
            Self::against(board, digit, suspect, size, [&columns, &rows], found)?;
        }
        Flow::Continue(())
    }

    /// The suspect sees the fins and one cover line. So, without the places that it sees, the
    /// base lines are left with one cover line too few.
    fn against(
        board: &Board<W>,
        digit: Digit,
        suspect: usize,
        size: usize,
        [base_lines, cover_lines]: [&Range<usize>; 2],
        found: Sink<'_, Self>,
    ) -> Flow {
        let geometry = board.geometry();
        let among = |lines: &Range<usize>, cell| {
            (geometry.house_bits(cell) >> lines.start & ((1 << lines.len()) - 1)) as u16
        };
        let (mut unseen, mut open) = ([0; 16], 0);
        for cell in board.places(digit).iter() {
            let line = among(base_lines, cell);
            open |= line;
            if !geometry.peers(suspect).contains(cell) {
                unseen[line.trailing_zeros() as usize % 16] |= among(cover_lines, cell);
            }
        }
        choices(
            &unseen,
            open & !among(base_lines, suspect),
            size,
            size - 1,
            &mut |bases, covers| {
                let bases = u64::from(bases) << base_lines.start;
                let covers = u64::from(covers | among(cover_lines, suspect)) << cover_lines.start;
                Self::of(board, digit, bases, covers)
                    .map_or(Flow::Continue(()), |fish| found(&fish))
            },
        )
    }

    fn of(board: &Board<W>, digit: Digit, bases: u64, covers: u64) -> Option<Self> {
        let geometry = board.geometry();
        let in_bases = board.places(digit) & geometry.cells_of_houses(bases);
        let in_covers = board.places(digit) & geometry.cells_of_houses(covers);
        let (body, fins) = (in_bases & in_covers, in_bases - in_covers);
        let is_fish = covers.count_ones() == bases.count_ones()
            && bits(bases | covers).all(|line| body.meets(geometry.house(line)));
        (is_fish && !fins.is_empty()).then(|| Self {
            digit,
            bases,
            covers,
            fins,
            victims: (in_covers - in_bases) & geometry.common_peers(fins),
            is_sashimi: bits(bases).any(|line| !(body & geometry.house(line)).has_several()),
        })
    }
}

impl<const W: usize> Instance<W> for FinnedFish<W> {
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        effects.removed.insert_all(self.victims, self.digit);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        use Technique::*;
        let geometry = board.geometry();
        let techniques = match self.is_sashimi {
            true => [SashimiXWing, SashimiSwordfish, SashimiJellyfish],
            false => [FinnedXWing, FinnedSwordfish, FinnedJellyfish],
        };
        let wording = Wording::Evidence(Arc::new(Fins(self.fins.len())));
        let mut step = Step::new(techniques[self.bases.count_ones() as usize - 2], wording);
        let body = (board.places(self.digit) & geometry.cells_of_houses(self.bases)) - self.fins;
        step.cells.extend(geometry.cells(self.fins).chain(geometry.cells(body)));
        step.digits = self.digit.into();
        let lines = bits(self.bases).chain(bits(self.covers));
        step.regions.extend(lines.map(|line| geometry.region(line)));
        step
    }
}

/// How many of the step's cells, from the first, are fins.
struct Fins(usize);

impl Evidence for Fins {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (bases, covers) = step.regions.split_at(step.regions.len() / 2);
        let (fins, body) = step.cells.split_at(self.0);
        let digit = step.digits;
        let (noun, any) = if fins.len() == 1 { ("fin", "the fin") } else { ("fins", "a fin") };
        write!(
            f,
            "In {}, {digit} can only go in {}, or in the {noun} {}. Either {any} is {digit}, or \
             the other cells supply the {digit} of {}. Either way, {}.",
            words::and(bases),
            words::and(body),
            words::and(fins),
            words::and(covers),
            conclusion(step),
        )
    }
}
