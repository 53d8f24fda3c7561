//! Chronological backtracking with impact-based branching. It learns no clauses.
//!
//! Dead ends among sums give long clauses that never apply again. There this search is many times as
//! fast as the one that learns them.

use super::{Impacts, IndexedCandidate, Propagator};
use crate::grid::CellIndex;
use crate::grid::combinations::is_open;
use crate::search::{Fillings, Propagate};
use crate::support::budget::{Halt, Meter};

/// The first guesses matter most, but are made before any impact is known. After so many dead ends
/// the impact of every candidate is measured, and the search starts again.
const PROBE_AFTER: usize = 2500;
/// After so many dead ends, the implied sums that were put to sleep get another chance.
const WAKE_EVERY: usize = 500;

pub(super) struct Backtracking<'a> {
    state: Propagator<'a>,
    impacts: Impacts<'a>,
    /// Each with its place in the trail.
    guesses: Vec<(usize, IndexedCandidate)>,
    dead_ends: usize,
    fillings: Fillings,
}

impl<'a> Backtracking<'a> {
    pub(super) fn new(mut state: Propagator<'a>) -> Self {
        state.let_useless_sums_sleep();
        let (impacts, fillings) = (Impacts::new(&state.network.model), Fillings::default());
        Self { state, impacts, guesses: Vec::new(), dead_ends: 0, fillings }
    }

    /// Goes on for so many `dead_ends`. Once it has ended, it gives up to `limit` ways to fill `area`.
    pub(super) fn advance(
        &mut self,
        dead_ends: usize,
        area: &[CellIndex],
        limit: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Fillings>, Halt> {
        let end = self.dead_ends + dead_ends;
        while self.dead_ends < end {
            if self.descend(area, meter)? {
                self.fillings.add(area.iter().map(|&cell| self.state.marks(cell)));
            } else {
                self.dead_ends += 1;
                if self.dead_ends.is_multiple_of(WAKE_EVERY) {
                    self.state.wake_all();
                }
            }
            let latest = self.guesses.pop().filter(|_| self.fillings.count < limit);
            let Some((at, (cell, digit))) = latest else {
                return Ok(Some(std::mem::take(&mut self.fillings)));
            };
            if self.dead_ends == PROBE_AFTER && self.fillings.count == 0 {
                self.state.undo_to(self.guesses.drain(..).next().map_or(at, |(first, _)| first));
                self.probe(area, meter)?;
            } else {
                self.state.undo_to(at);
                self.state.set(cell, self.state.marks(cell) - digit.into());
            }
        }
        Ok(None)
    }

    /// Guesses until `area` is full or cannot be filled, and says whether it is full.
    fn descend(&mut self, area: &[CellIndex], meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let mut propagated = self.state.propagate();
        loop {
            meter.spend(self.state.take_work() + area.len() as u64 / 8)?;
            if propagated.is_err() {
                return Ok(false);
            }
            let Some(&mark) = self.impacts.options(&self.state, area).first() else {
                return Ok(true);
            };
            self.guesses.push((self.state.trail().len(), mark));
            propagated = self.impacts.guess(&mut self.state, mark);
        }
    }

    /// Tries each candidate once.
    fn probe(&mut self, area: &[CellIndex], meter: &mut Meter<'_>) -> Result<(), Halt> {
        let at = self.state.trail().len();
        for &cell in area {
            let marks = self.state.marks(cell);
            for digit in marks.iter().filter(|_| is_open(marks)) {
                let _ = self.impacts.probe(&mut self.state, (cell, digit));
                self.state.undo_to(at);
                meter.spend(self.state.take_work())?;
            }
        }
        Ok(())
    }
}
