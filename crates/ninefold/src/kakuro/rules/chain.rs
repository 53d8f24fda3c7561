//! Forcing chains: suppose a digit, and follow it run by run to one that cannot be filled.
//!
//! Where no plain chain exists, a chain may split into the cases of another cell, each of which
//! ends in a contradiction. With enough splits that refutes every wrong digit, so a puzzle with
//! one solution never needs a guess.

use super::sheet::Sheet;
use crate::grid::combinations::size;
use crate::kakuro::board::{Board, RunIndex, White};
use crate::kakuro::propagate::{Change, Propagator, Strength};
use crate::support::budget::{Halt, Meter};
use crate::{Digit, DigitSet, Step};

/// How many more cells are tried for a better chain, once one is found.
const LOOK_ON: usize = 48;
/// How many of the most promising chains are cut down to their needed links and compared.
const SHORTLIST: usize = 8;

/// Why `white` cannot be `digit`.
pub(super) struct Refutation {
    pub(super) white: White,
    pub(super) digit: Digit,
    pub(super) links: Vec<Consequence>,
    pub(super) end: End<Self>,
}

/// A run takes digits from a cell.
pub(super) struct Consequence {
    pub(super) run: RunIndex,
    pub(super) white: White,
    pub(super) lost: DigitSet,
    /// What the chain so far leaves the cell.
    pub(super) left: DigitSet,
}

pub(super) enum End<Case> {
    /// This run cannot be filled.
    DeadEnd(RunIndex),
    /// Each candidate of one cell is refuted in turn.
    Cases(Vec<Case>),
}

impl Refutation {
    fn length(&self) -> usize {
        let cases = if let End::Cases(cases) = &self.end { &cases[..] } else { &[] };
        1 + self.links.len() + cases.iter().map(Self::length).sum::<usize>()
    }
}

/// A refutation before its links are worked out.
struct Outline {
    white: White,
    digit: Digit,
    end: End<Self>,
    /// How many changes it took, needed or not.
    changes: usize,
}

pub(in crate::kakuro) struct Chains<'a> {
    board: &'a Board,
    state: Propagator,
    /// For each run, one more than the number of dead ends in it.
    weights: Vec<u64>,
    /// While a chain is read backwards: for each cell, the digits whose loss is still to be shown.
    owed: Vec<DigitSet>,
    /// Where the last search first found a chain. The cells before it had none.
    resume_at: White,
}

impl<'a> Chains<'a> {
    pub(in crate::kakuro) fn new(board: &'a Board) -> Self {
        Self {
            board,
            state: Propagator::new(board),
            weights: vec![1; board.run_indices().len()],
            owed: vec![DigitSet::EMPTY; board.whites().len()],
            resume_at: 0,
        }
    }

    /// A short chain in `area`, whose cells are in reading order. Cases are only worth trying,
    /// with `may_split`, where a wrong digit is known to exist.
    pub(in crate::kakuro) fn find(
        &mut self,
        sheet: &Sheet<'_>,
        area: &[White],
        may_split: bool,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Step>, Halt> {
        let nearby = area.iter().flat_map(|&white| self.board.neighbours(white));
        self.state.adopt(nearby.map(|white| (white, sheet.marks(white))));
        self.state.forget_trail();
        let mut splits = 0;
        let mut outlines = self.outlines(area, splits, meter)?;
        while outlines.is_empty() && may_split && splits < area.len() {
            splits += 1 + splits / 2;
            outlines = self.outlines(area, splits, meter)?;
        }
        // A cell with fewer candidates is closer to a digit, which is worth a longer chain.
        let cost = |white, length: usize| length * (size(sheet.marks(white)) - 1);
        outlines.sort_by_key(|outline| cost(outline.white, outline.changes));
        let shortlist = outlines.iter().take(SHORTLIST).map(|outline| self.trace(sheet, outline).0);
        let best = shortlist.min_by_key(|chain| cost(chain.white, chain.length()));
        Ok(best.map(|chain| chain.into_step(sheet)))
    }

    fn outlines(
        &mut self,
        area: &[White],
        splits: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Outline>, Halt> {
        let (tried, untried) = area.split_at(area.partition_point(|&white| white < self.resume_at));
        let mut outlines = Vec::new();
        let mut cells_left = LOOK_ON / (1 + splits);
        for &white in untried.iter().chain(tried) {
            if outlines.is_empty() {
                self.resume_at = white;
            } else if cells_left == 0 {
                break;
            } else {
                cells_left -= 1;
            }
            let marks = self.state.marks(white);
            for digit in marks.iter().filter(|_| size(marks) > 1) {
                outlines.extend(self.refute(area, white, digit, splits, meter)?);
            }
        }
        Ok(outlines)
    }

    /// Supposes `digit` in `white`, and looks for a contradiction within `splits` nested cases.
    fn refute(
        &mut self,
        area: &[White],
        white: White,
        digit: Digit,
        splits: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Outline>, Halt> {
        let base = self.state.trail().len();
        let dead_end = self.suppose(white, digit);
        meter.spend(self.state.take_work())?;
        let mut changes = self.state.trail().len() - base;
        let end = match dead_end {
            Some(run) => {
                self.weights[usize::from(run)] += 1;
                Some(End::DeadEnd(run))
            }
            None if splits == 0 => None,
            None => self.refute_cases(area, splits - 1, meter)?.map(|cases| {
                changes += cases.iter().map(|case| case.changes).sum::<usize>();
                End::Cases(cases)
            }),
        };
        self.state.undo_to(base);
        Ok(end.map(|end| Outline { white, digit, end, changes }))
    }

    fn refute_cases(
        &mut self,
        area: &[White],
        splits: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Outline>>, Halt> {
        meter.spend(area.len() as u64 / 8)?;
        let Some(white) = self.state.most_urgent(self.board, &self.weights, area) else {
            return Ok(None);
        };
        let digits = self.state.marks(white).iter();
        digits.map(|digit| self.refute(area, white, digit, splits, meter)).collect()
    }

    /// The run that cannot be filled with `digit` in `white`, if there is one.
    fn suppose(&mut self, white: White, digit: Digit) -> Option<RunIndex> {
        self.state.set(self.board, white, digit.into());
        self.state.settle(self.board, Strength::Complete).err()
    }

    /// Replays `outline` and reads it backwards, keeping the links that the end rests on.
    /// Also says whether the supposed digit is among them.
    fn trace(&mut self, sheet: &Sheet<'_>, outline: &Outline) -> (Refutation, bool) {
        let &Outline { white, digit, .. } = outline;
        let base = self.state.trail().len();
        self.suppose(white, digit);
        let (mut links, end) = self.trace_end(sheet, &outline.end);
        let mut is_used = false;
        for at in (base..self.state.trail().len()).rev() {
            let Change { cell: white, before, cause } = self.state.trail()[at];
            let owed = self.owed[usize::from(white)];
            let lost = owed & before;
            self.owed[usize::from(white)] -= lost;
            self.state.undo_to(at);
            match cause {
                Some(run) if !lost.is_empty() => {
                    self.owe_premises(sheet, run, Some((white, lost)));
                    links.insert(
                        0,
                        Consequence { run, white, lost, left: sheet.marks(white) - owed },
                    );
                }
                Some(_) => {}
                None => is_used = !lost.is_empty(),
            }
        }
        (Refutation { white, digit, links, end }, is_used)
    }

    fn trace_end(
        &mut self,
        sheet: &Sheet<'_>,
        end: &End<Outline>,
    ) -> (Vec<Consequence>, End<Refutation>) {
        let outlines = match end {
            End::Cases(outlines) => outlines,
            &End::DeadEnd(run) => {
                self.owe_premises(sheet, run, None);
                return (Vec::new(), End::DeadEnd(run));
            }
        };
        let mut cases = Vec::new();
        for outline in outlines {
            match self.trace(sheet, outline) {
                // A case that does without its own digit makes the split needless.
                (case, false) => return (case.links, case.end),
                (case, true) => cases.push(case),
            }
        }
        let white = outlines[0].white;
        self.owed[usize::from(white)] |= sheet.marks(white) - self.state.marks(white);
        (Vec::new(), End::Cases(cases))
    }

    /// Notes the losses since `sheet` because of which `run` cannot be filled, or not with one
    /// of the `supposed` digits in that cell.
    fn owe_premises(
        &mut self,
        sheet: &Sheet<'_>,
        run: RunIndex,
        supposed: Option<(White, DigitSet)>,
    ) {
        let own = |white| supposed.filter(|&(own, _)| own == white).map(|(_, digits)| digits);
        let mut rest = sheet.rest(run);
        rest.set_marks(|white, marks| own(white).unwrap_or(marks - self.owed[usize::from(white)]));
        let obstacles = rest.obstacles(|white| own(white).unwrap_or(self.state.marks(white)));
        for (&white, digits) in rest.cells().iter().zip(obstacles) {
            self.owed[usize::from(white)] |= digits;
        }
    }
}
