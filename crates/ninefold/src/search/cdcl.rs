//! The CDCL loop, with dom/wdeg branching, phase saving and restarts.
//!
//! Without learning, a large grid with loose clues is hopeless: each of its tight corners is
//! searched again for every way to fill the others.

use std::ops::ControlFlow;

use super::clauses::{ClauseIndex, Clauses, Literal};
use super::conflict::ConflictSet;
use super::{CellIndex, Propagate};
use crate::DigitSet;
use crate::grid::combinations::is_open;
use crate::support::budget::{Halt, Meter};

/// How many cells compete for the next guess, which keeps a huge grid from being quadratic.
const WINDOW: usize = 2048;
/// Each restart comes so many dead ends later than the one before.
const RESTART_GROWTH: usize = 10;
/// The clauses of about so many restarts are kept, the shortest for longest.
const RESTARTS_REMEMBERED: usize = 5;

/// The ways to fill one area: open cells that no rule links to other open cells.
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

/// Another search of the same area, which gets a turn at each restart. It is passed the number of
/// dead ends since its last turn. The search that ends first gives the answer.
pub(crate) type OtherSearch<'a> =
    &'a mut dyn FnMut(usize, &mut Meter<'_>) -> Result<Option<Fillings>, Halt>;

type OnFilling<'a, State> = &'a mut dyn FnMut(&State) -> ControlFlow<()>;

struct Guess {
    /// Its place in the trail.
    at: usize,
    digit: DigitSet,
    /// How many cells at the start of the area were already filled, and need not be scanned again.
    placed_prefix: usize,
}

enum ConflictCause<Cause> {
    Rule(Cause),
    Clause(ClauseIndex),
}

/// For each rule or cell, how often it took part in a dead end. Recent ones count for more, as in
/// VSIDS.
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
pub(crate) struct LearningSearch {
    weights: Weights,
    /// Phase saving: the digit that each cell last had. Trying that first quickly redoes the
    /// unrelated work that a backjump took back.
    last_digit: Vec<DigitSet>,
    clauses: Clauses,
    conflict: ConflictSet,
    /// The number of dead ends before the first restart.
    first_restart: usize,
}

impl LearningSearch {
    pub(crate) fn new(cell_count: usize, weight_count: usize, first_restart: usize) -> Self {
        Self {
            weights: Weights { each: vec![1; weight_count], bump: 16 },
            last_digit: vec![DigitSet::EMPTY; cell_count],
            clauses: Clauses::new(cell_count),
            conflict: ConflictSet::new(cell_count),
            first_restart,
        }
    }

    /// Finds up to `limit` ways to fill `area`, whose rules reach only the cells `nearby`. The state
    /// must be propagated, and is left as it was.
    pub(crate) fn fill<State: Propagate>(
        &mut self,
        state: &mut State,
        area: &[CellIndex],
        nearby: impl Iterator<Item = CellIndex>,
        limit: u64,
        other_search: OtherSearch<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Fillings, Halt> {
        let (base, mut fillings) = (state.trail().len(), Fillings::default());
        let count = &mut |state: &State| {
            fillings.add(area.iter().map(|&cell| state.marks(cell)));
            if fillings.count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let other_answer = self.area_search(state, area, nearby).run(count, other_search, meter);
        state.undo_to(base);
        Ok(other_answer?.unwrap_or(fillings))
    }

    /// Shows `on_filling` each way to fill `area`, which is all the cells, until it breaks.
    pub(crate) fn list<State: Propagate>(
        &mut self,
        state: &mut State,
        area: &[CellIndex],
        on_filling: OnFilling<'_, State>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        if state.propagate().is_ok() {
            let mut area_search = self.area_search(state, area, area.iter().copied());
            area_search.run(on_filling, &mut |_, _| Ok(None), meter)?;
        }
        Ok(())
    }

    fn area_search<'a, State: Propagate>(
        &'a mut self,
        state: &'a mut State,
        area: &'a [CellIndex],
        nearby: impl Iterator<Item = CellIndex>,
    ) -> AreaSearch<'a, State> {
        nearby.for_each(|cell| self.conflict.at_root[usize::from(cell)] = state.marks(cell));
        self.clauses.keep_shortest(0);
        let seen = state.trail().len();
        AreaSearch { search: self, state, area, guesses: Vec::new(), fixed: 0, seen }
    }
}

struct AreaSearch<'a, State> {
    search: &'a mut LearningSearch,
    state: &'a mut State,
    area: &'a [CellIndex],
    guesses: Vec<Guess>,
    /// The first `fixed` guesses have had solutions counted under them. A backjump past one would
    /// count those again, so they are only taken back one by one.
    fixed: usize,
    /// How much of the trail the clauses have seen.
    seen: usize,
}

impl<State: Propagate> AreaSearch<'_, State> {
    /// Returns the answer of the other search, if that ended first.
    fn run(
        &mut self,
        on_filling: OnFilling<'_, State>,
        other_search: OtherSearch<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Fillings>, Halt> {
        let (mut dead_ends, mut restart_limit) = (0, self.search.first_restart);
        loop {
            let propagated = self.propagate();
            meter.spend(self.state.take_work() + self.search.clauses.take_work())?;
            match propagated {
                Err(dead_end) if self.guesses.len() > self.fixed => {
                    meter.spend(self.learn_from(dead_end))?;
                    dead_ends += 1;
                    continue;
                }
                Err(_) => {}
                Ok(()) => {
                    if dead_ends >= restart_limit {
                        if let answer @ Some(_) = other_search(dead_ends, meter)? {
                            return Ok(answer);
                        }
                        self.restart(RESTARTS_REMEMBERED * restart_limit);
                        (dead_ends, restart_limit) = (0, restart_limit + RESTART_GROWTH);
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

    fn propagate(&mut self) -> Result<(), ConflictCause<State::Cause>> {
        loop {
            self.state.propagate().map_err(ConflictCause::Rule)?;
            let end = self.state.trail().len();
            if self.seen == end {
                return Ok(());
            }
            for at in std::mem::replace(&mut self.seen, end)..end {
                let cell = self.state.trail()[at].cell;
                if self.guesses.is_empty() {
                    self.search.conflict.at_root[usize::from(cell)] = self.state.marks(cell);
                }
                self.search.clauses.revisit(cell, self.state).map_err(ConflictCause::Clause)?;
            }
        }
    }

    /// Makes the next guess. Returns `false` if the area is full.
    fn guess(&mut self) -> bool {
        let known = self.guesses.last().map_or(0, |guess| guess.placed_prefix);
        let placed =
            self.area[known..].iter().take_while(|&&cell| !is_open(self.state.marks(cell)));
        let placed_prefix = known + placed.count();
        let window = &self.area[placed_prefix..self.area.len().min(placed_prefix + WINDOW)];
        let Some(cell) = self.state.branching_cell(&self.search.weights.each, window) else {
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

    /// Learns a clause, and backjumps to the earliest guess at which it forces its first literal.
    /// Returns the work.
    fn learn_from(&mut self, dead_end: ConflictCause<State::Cause>) -> u64 {
        let (mut literals, work) = self.analyse(dead_end);
        self.keep_guesses(self.guesses.len() - 1);
        while let Some(guess) = self.guesses[self.fixed..].last() {
            let failed_last = self.state.trail()[guess.at..].iter().rev().find_map(|change| {
                (1..literals.len()).find(|&index| literals[index].survived_until(change))
            });
            if let Some(index) = failed_last {
                literals.swap(1, index);
                break;
            }
            self.keep_guesses(self.guesses.len() - 1);
        }
        self.search.clauses.learn(literals, self.state);
        self.search.weights.age();
        work
    }

    /// Finds the first UIP: replaces each blamed removal by its own causes, latest first, until
    /// only one blamed cell has changed since the latest guess. Returns the clause and the work.
    fn analyse(&mut self, dead_end: ConflictCause<State::Cause>) -> (Vec<Literal>, u64) {
        let since = self.guesses.last().map_or(0, |guess| guess.at);
        self.search.conflict.begin(self.state, since);
        let mut work = self.explain(dead_end, None);
        loop {
            let at = self.state.trail().len() - 1;
            let change = self.state.trail()[at];
            let lost =
                Literal { cell: change.cell, digits: self.search.conflict.share_of(&change) };
            if !lost.digits.is_empty() && self.search.conflict.recent_cells == 1 {
                return (self.search.conflict.finish(change.cell), work);
            }
            self.undo_to(at);
            if !lost.digits.is_empty() {
                self.search.conflict.remove(lost.cell, lost.digits);
                let by_clause = || ConflictCause::Clause(self.search.clauses.cause(at));
                work += self
                    .explain(change.cause.map_or_else(by_clause, ConflictCause::Rule), Some(lost));
            }
        }
    }

    /// See [`Propagate::explain`]. The cause may also be a clause.
    fn explain(&mut self, dead_end: ConflictCause<State::Cause>, supposed: Option<Literal>) -> u64 {
        let LearningSearch { weights, conflict, clauses, .. } = &mut *self.search;
        match dead_end {
            ConflictCause::Rule(cause) => self.state.explain(cause, supposed, conflict, weights),
            ConflictCause::Clause(clause) => {
                let is_other =
                    |literal: &&Literal| supposed.is_none_or(|own| own.cell != literal.cell);
                let literals = clauses.literals(clause);
                literals
                    .iter()
                    .filter(is_other)
                    .for_each(|literal| conflict.add(literal.cell, literal.digits));
                literals.len() as u64
            }
        }
    }
}
