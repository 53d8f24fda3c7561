//! The search of one area, which learns a clause from each dead end.
//!
//! Without learning, a large grid with loose clues is hopeless: each of its tight corners is
//! searched again for every way to fill the others.

use std::ops::ControlFlow;

use super::blame::Blame;
use super::clauses::{Claim, ClauseIndex, Clauses};
use super::{CellIndex, Propagation};
use crate::DigitSet;
use crate::grid::combinations::is_open;
use crate::support::budget::{Halt, Meter};

/// How many cells compete for the next guess, which keeps a huge grid from being quadratic.
const WINDOW: usize = 2048;
/// Each restart comes so many dead ends later than the one before.
const RESTART_GROWTH: usize = 10;
/// The clauses of about so many restarts are kept, the shortest for longest.
const RESTARTS_REMEMBERED: usize = 5;

/// The ways to fill one area.
#[derive(Default)]
pub(crate) struct Fillings {
    pub(crate) count: u64,
    /// A digit for each cell of the area.
    pub(crate) first_two: Vec<Vec<DigitSet>>,
}

impl Fillings {
    pub(crate) fn add(&mut self, digits: impl Iterator<Item = DigitSet>) {
        self.count += 1;
        if self.count <= 2 {
            self.first_two.push(digits.collect());
        }
    }
}

/// Another search of the same area. At each restart it hears how many dead ends this one has met,
/// and takes its turn. The first to end gives the answer.
pub(crate) type Rival<'a> =
    &'a mut dyn FnMut(usize, &mut Meter<'_>) -> Result<Option<Fillings>, Halt>;

type OnFilling<'a, State> = &'a mut dyn FnMut(&State) -> ControlFlow<()>;

struct Guess {
    /// Its place in the trail.
    at: usize,
    digit: DigitSet,
    /// How many cells at the start of the area were placed before it.
    placed_prefix: usize,
}

enum DeadEnd<Cause> {
    Rule(Cause),
    Clause(ClauseIndex),
}

/// For each rule or cell, its part in dead ends. Recent ones count for more (VSIDS).
pub(crate) struct Weights {
    each: Vec<u64>,
    bump: u64,
}

impl Weights {
    #[inline]
    pub(crate) fn raise(&mut self, index: usize) {
        self.each[index] += self.bump;
    }

    /// Makes later dead ends count for more than all before.
    fn age(&mut self) {
        self.bump += self.bump / 32 + 1;
        if self.bump >> 48 > 0 {
            self.bump >>= 32;
            self.each.iter_mut().for_each(|weight| *weight = (*weight >> 32) + 1);
        }
    }
}

/// What the search keeps from one area to the next.
pub(crate) struct Search {
    weights: Weights,
    /// For each cell, the digit that it last had. Trying that first rebuilds the unrelated
    /// work that a jump took back.
    last_digit: Vec<DigitSet>,
    clauses: Clauses,
    blame: Blame,
    /// After so many dead ends the guesses are made anew in the light of them.
    first_restart: usize,
}

impl Search {
    pub(crate) fn new(cell_count: usize, weight_count: usize, first_restart: usize) -> Self {
        Self {
            weights: Weights { each: vec![1; weight_count], bump: 16 },
            last_digit: vec![DigitSet::EMPTY; cell_count],
            clauses: Clauses::new(cell_count),
            blame: Blame::new(cell_count),
            first_restart,
        }
    }

    /// Finds up to `limit` ways to fill `area`, whose rules reach only the cells `nearby`. The state
    /// must be settled, and is left as it was.
    pub(crate) fn fill<State: Propagation>(
        &mut self,
        state: &mut State,
        area: &[CellIndex],
        nearby: impl Iterator<Item = CellIndex>,
        limit: u64,
        rival: Rival<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Fillings, Halt> {
        let (base, mut fillings) = (state.trail().len(), Fillings::default());
        let count = &mut |state: &State| {
            fillings.add(area.iter().map(|&cell| state.marks(cell)));
            if fillings.count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let rivals_answer = self.descent(state, area, nearby).run(count, rival, meter);
        state.undo_to(base);
        Ok(rivals_answer?.unwrap_or(fillings))
    }

    /// Shows `on_filling` each way to fill `area`, which is all the cells, until it breaks.
    pub(crate) fn list<State: Propagation>(
        &mut self,
        state: &mut State,
        area: &[CellIndex],
        on_filling: OnFilling<'_, State>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        if state.settle().is_ok() {
            let mut descent = self.descent(state, area, area.iter().copied());
            descent.run(on_filling, &mut |_, _| Ok(None), meter)?;
        }
        Ok(())
    }

    fn descent<'a, State: Propagation>(
        &'a mut self,
        state: &'a mut State,
        area: &'a [CellIndex],
        nearby: impl Iterator<Item = CellIndex>,
    ) -> Descent<'a, State> {
        nearby.for_each(|cell| self.blame.certain[usize::from(cell)] = state.marks(cell));
        self.clauses.keep_shortest(0);
        let seen = state.trail().len();
        Descent { search: self, state, area, guesses: Vec::new(), fixed: 0, seen }
    }
}

struct Descent<'a, State> {
    search: &'a mut Search,
    state: &'a mut State,
    area: &'a [CellIndex],
    guesses: Vec<Guess>,
    /// So many guesses are only taken back one by one, as their solutions are counted.
    /// Jumping over one would find those solutions again.
    fixed: usize,
    /// How much of the trail the clauses have seen.
    seen: usize,
}

impl<State: Propagation> Descent<'_, State> {
    /// Returns the rival's answer, if that was the first to end.
    fn run(
        &mut self,
        on_filling: OnFilling<'_, State>,
        rival: Rival<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Fillings>, Halt> {
        let (mut dead_ends, mut patience) = (0, self.search.first_restart);
        loop {
            let settled = self.settle();
            meter.spend(self.state.take_work() + self.search.clauses.take_work())?;
            match settled {
                Err(dead_end) if self.guesses.len() > self.fixed => {
                    meter.spend(self.learn_from(dead_end))?;
                    dead_ends += 1;
                    continue;
                }
                Err(_) => {}
                Ok(()) => {
                    if dead_ends >= patience {
                        if let answer @ Some(_) = rival(dead_ends, meter)? {
                            return Ok(answer);
                        }
                        self.restart(RESTARTS_REMEMBERED * patience);
                        (dead_ends, patience) = (0, patience + RESTART_GROWTH);
                    }
                    meter.spend(self.area.len().min(WINDOW) as u64 / 16)?;
                    if self.guess() {
                        continue;
                    }
                    if on_filling(self.state).is_break() {
                        return Ok(None);
                    }
                }
            }
            if !self.leave_counted_guess() {
                return Ok(None);
            }
        }
    }

    fn settle(&mut self) -> Result<(), DeadEnd<State::Cause>> {
        loop {
            self.state.settle().map_err(DeadEnd::Rule)?;
            let end = self.state.trail().len();
            if self.seen == end {
                return Ok(());
            }
            for at in std::mem::replace(&mut self.seen, end)..end {
                let cell = self.state.trail()[at].cell;
                if self.guesses.is_empty() {
                    self.search.blame.certain[usize::from(cell)] = self.state.marks(cell);
                }
                self.search.clauses.revisit(cell, self.state).map_err(DeadEnd::Clause)?;
            }
        }
    }

    /// Guesses in the cell with the most dead ends nearby for its number of candidates.
    /// Returns `false` if the area is full.
    fn guess(&mut self) -> bool {
        let known = self.guesses.last().map_or(0, |guess| guess.placed_prefix);
        let placed =
            self.area[known..].iter().take_while(|&&cell| !is_open(self.state.marks(cell)));
        let placed_prefix = known + placed.count();
        let window = &self.area[placed_prefix..self.area.len().min(placed_prefix + WINDOW)];
        let Some(cell) = self.state.most_urgent(&self.search.weights.each, window) else {
            return false;
        };
        let marks = self.state.marks(cell);
        let last = (marks & self.search.last_digit[usize::from(cell)]).lowest();
        let digit = last.or_else(|| marks.iter().nth(marks.len() / 2)).into_iter().collect();
        self.guesses.push(Guess { at: self.state.trail().len(), digit, placed_prefix });
        self.state.set(cell, digit);
        true
    }

    /// Rules out the latest guess, all of whose solutions are counted; `false` if there is none.
    fn leave_counted_guess(&mut self) -> bool {
        let Some(&Guess { at, digit, .. }) = self.guesses.last() else { return false };
        let cell = self.state.trail()[at].cell;
        self.fixed = self.guesses.len() - 1;
        self.keep_guesses(self.fixed);
        self.state.set(cell, self.state.marks(cell) - digit);
        true
    }

    fn restart(&mut self, max_clauses: usize) {
        self.keep_guesses(self.fixed);
        if self.search.clauses.len() > max_clauses {
            self.search.clauses.keep_shortest(max_clauses / 2);
        }
    }

    /// Takes back all but the first `count` guesses.
    fn keep_guesses(&mut self, count: usize) {
        if let Some(&Guess { at, .. }) = self.guesses.get(count) {
            self.guesses.truncate(count);
            self.undo_to(at);
            self.search.clauses.undo_to(at);
        }
    }

    fn undo_to(&mut self, at: usize) {
        for change in
            self.state.trail()[at..].iter().filter(|change| !is_open(self.state.marks(change.cell)))
        {
            self.search.last_digit[usize::from(change.cell)] = self.state.marks(change.cell);
        }
        self.state.undo_to(at);
        self.seen = self.seen.min(at);
    }

    /// Learns a clause, and jumps back to where only its first claim is left. Returns the work.
    fn learn_from(&mut self, dead_end: DeadEnd<State::Cause>) -> u64 {
        let (mut claims, work) = self.trace(dead_end);
        self.keep_guesses(self.guesses.len() - 1);
        while let Some(guess) = self.guesses[self.fixed..].last() {
            let failed_last = self.state.trail()[guess.at..].iter().rev().find_map(|change| {
                (1..claims.len()).find(|&index| claims[index].survived_until(change))
            });
            if let Some(index) = failed_last {
                claims.swap(1, index);
                break;
            }
            self.keep_guesses(self.guesses.len() - 1);
        }
        self.search.clauses.learn(claims, self.state);
        self.search.weights.age();
        work
    }

    /// Replaces the causes of `dead_end` by their own causes, latest first, until only one cell
    /// is to blame for anything since the latest guess. Returns the clause and the work.
    fn trace(&mut self, dead_end: DeadEnd<State::Cause>) -> (Vec<Claim>, u64) {
        let since = self.guesses.last().map_or(0, |guess| guess.at);
        self.search.blame.begin(self.state, since);
        let mut work = self.blame(dead_end, None);
        loop {
            let at = self.state.trail().len() - 1;
            let change = self.state.trail()[at];
            let lost = Claim { cell: change.cell, digits: self.search.blame.share_of(&change) };
            if !lost.digits.is_empty() && self.search.blame.recent_cells == 1 {
                return (self.search.blame.finish(change.cell), work);
            }
            self.undo_to(at);
            if !lost.digits.is_empty() {
                self.search.blame.remove(lost.cell, lost.digits);
                let by_clause = || DeadEnd::Clause(self.search.clauses.cause(at));
                work += self.blame(change.cause.map_or_else(by_clause, DeadEnd::Rule), Some(lost));
            }
        }
    }

    /// Blames what makes a dead end, of itself or with the `supposed` claim. Returns the work.
    fn blame(&mut self, dead_end: DeadEnd<State::Cause>, supposed: Option<Claim>) -> u64 {
        let Search { weights, blame, clauses, .. } = &mut *self.search;
        match dead_end {
            DeadEnd::Rule(cause) => self.state.blame(cause, supposed, blame, weights),
            DeadEnd::Clause(clause) => {
                let is_other = |claim: &&Claim| supposed.is_none_or(|own| own.cell != claim.cell);
                let claims = clauses.claims(clause);
                claims
                    .iter()
                    .filter(is_other)
                    .for_each(|claim| blame.add(claim.cell, claim.digits));
                claims.len() as u64
            }
        }
    }
}
