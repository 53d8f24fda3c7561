//! The search of one area, which learns a clause from each dead end.
//!
//! Without learning, a large grid with loose clues is hopeless: each of its tight corners is
//! searched again for every way to fill the others.

use super::blame::Blame;
use super::clauses::{Claim, ClauseIndex, Clauses};
use crate::DigitSet;
use crate::budget::{Halt, Meter};
use crate::kakuro::board::{Board, RunIndex, White};
use crate::kakuro::propagate::{Propagator, Strength};

/// How many cells compete for the next guess, which keeps a huge grid from being quadratic.
const WINDOW: usize = 2048;
/// After so many dead ends the guesses are made anew in the light of them, and then after
/// ever more.
const FIRST_RESTART: usize = 100;
const RESTART_GROWTH: usize = 10;
/// The clauses of about so many restarts are kept, the shortest for longest.
const RESTARTS_REMEMBERED: usize = 5;

/// The ways to fill one area.
#[derive(Default)]
pub(in crate::kakuro) struct Fillings {
    pub(in crate::kakuro) count: u64,
    /// A digit for each cell of the area.
    pub(super) first_two: Vec<Vec<DigitSet>>,
}

struct Guess {
    /// Its place in the trail.
    at: usize,
    digit: DigitSet,
    /// How many cells at the start of the area were placed before it.
    placed_prefix: usize,
}

enum DeadEnd {
    Run(RunIndex),
    Clause(ClauseIndex),
}

/// What the search keeps from one area to the next.
pub(in crate::kakuro) struct Search {
    /// For each run, its part in dead ends. Recent ones count for more.
    weights: Vec<u64>,
    bump: u64,
    /// For each cell, the digit that it last had. Trying that first rebuilds the unrelated
    /// work that a jump took back.
    last_digit: Vec<DigitSet>,
    clauses: Clauses,
    blame: Blame,
}

impl Search {
    pub(in crate::kakuro) fn new(board: &Board) -> Self {
        Self {
            weights: vec![1; board.run_indices().len()],
            bump: 16,
            last_digit: vec![DigitSet::EMPTY; board.whites().len()],
            clauses: Clauses::new(board),
            blame: Blame::new(board),
        }
    }

    /// Finds up to `limit` ways to fill `area`. The state must be settled, and is left as it was.
    pub(in crate::kakuro) fn fill(
        &mut self,
        board: &Board,
        state: &mut Propagator,
        area: &[White],
        limit: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Fillings, Halt> {
        for white in area.iter().flat_map(|&white| board.neighbours(white)) {
            self.blame.certain[usize::from(white)] = state.marks(white);
        }
        self.clauses.keep_shortest(0);
        let base = state.trail().len();
        let mut descent =
            Descent { search: self, board, state, area, guesses: Vec::new(), fixed: 0, seen: base };
        let fillings = descent.run(limit, meter);
        state.undo_to(base);
        fillings
    }

    /// Makes later dead ends count for more than all before.
    fn age(&mut self) {
        self.bump += self.bump / 32 + 1;
        if self.bump >> 48 > 0 {
            self.bump >>= 32;
            self.weights.iter_mut().for_each(|weight| *weight = (*weight >> 32) + 1);
        }
    }
}

struct Descent<'a> {
    search: &'a mut Search,
    board: &'a Board,
    state: &'a mut Propagator,
    area: &'a [White],
    guesses: Vec<Guess>,
    /// So many guesses are only taken back one by one, as their solutions are counted.
    /// Jumping over one would find those solutions again.
    fixed: usize,
    /// How much of the trail the clauses have seen.
    seen: usize,
}

impl Descent<'_> {
    fn run(&mut self, limit: u64, meter: &mut Meter<'_>) -> Result<Fillings, Halt> {
        let mut fillings = Fillings::default();
        let (mut dead_ends, mut patience) = (0, FIRST_RESTART);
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
                        self.restart(RESTARTS_REMEMBERED * patience);
                        (dead_ends, patience) = (0, patience + RESTART_GROWTH);
                    }
                    meter.spend(self.area.len().min(WINDOW) as u64 / 16)?;
                    if self.guess() {
                        continue;
                    }
                    fillings.count += 1;
                    if fillings.count <= 2 {
                        let digits = self.area.iter().map(|&white| self.state.marks(white));
                        fillings.first_two.push(digits.collect());
                    }
                }
            }
            if fillings.count == limit || !self.leave_counted_guess() {
                return Ok(fillings);
            }
        }
    }

    fn settle(&mut self) -> Result<(), DeadEnd> {
        loop {
            self.state.settle(self.board, Strength::Complete).map_err(DeadEnd::Run)?;
            let end = self.state.trail().len();
            if self.seen == end {
                return Ok(());
            }
            for at in std::mem::replace(&mut self.seen, end)..end {
                let white = self.state.trail()[at].white;
                if self.guesses.is_empty() {
                    self.search.blame.certain[usize::from(white)] = self.state.marks(white);
                }
                self.search
                    .clauses
                    .revisit(white, self.board, self.state)
                    .map_err(DeadEnd::Clause)?;
            }
        }
    }

    /// Guesses in the cell with the most dead ends nearby for its number of candidates.
    /// Returns `false` if the area is full.
    fn guess(&mut self) -> bool {
        let known = self.guesses.last().map_or(0, |guess| guess.placed_prefix);
        let placed = self.area[known..].iter().take_while(|&&white| !self.state.is_open(white));
        let placed_prefix = known + placed.count();
        let window = &self.area[placed_prefix..self.area.len().min(placed_prefix + WINDOW)];
        let Some(white) = self.state.most_urgent(self.board, &self.search.weights, window) else {
            return false;
        };
        let marks = self.state.marks(white);
        let last = (marks & self.search.last_digit[usize::from(white)]).lowest();
        let digit = last.or_else(|| marks.iter().nth(marks.len() / 2)).into_iter().collect();
        self.guesses.push(Guess { at: self.state.trail().len(), digit, placed_prefix });
        self.state.set(self.board, white, digit);
        true
    }

    /// Rules out the latest guess, all of whose solutions are counted; `false` if there is none.
    fn leave_counted_guess(&mut self) -> bool {
        let Some(&Guess { at, digit, .. }) = self.guesses.last() else { return false };
        let white = self.state.trail()[at].white;
        self.fixed = self.guesses.len() - 1;
        self.keep_guesses(self.fixed);
        self.state.set(self.board, white, self.state.marks(white) - digit);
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
            self.state.trail()[at..].iter().filter(|change| !self.state.is_open(change.white))
        {
            self.search.last_digit[usize::from(change.white)] = self.state.marks(change.white);
        }
        self.state.undo_to(at);
        self.seen = self.seen.min(at);
    }

    /// Learns a clause, and jumps back to where only its first claim is left. Returns the work.
    fn learn_from(&mut self, dead_end: DeadEnd) -> u64 {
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
        self.search.clauses.learn(claims, self.board, self.state);
        self.search.age();
        work
    }

    /// Replaces the causes of `dead_end` by their own causes, latest first, until only one cell
    /// is to blame for anything since the latest guess. Returns the clause and the work.
    fn trace(&mut self, dead_end: DeadEnd) -> (Vec<Claim>, u64) {
        let since = self.guesses.last().map_or(0, |guess| guess.at);
        self.search.blame.begin(self.state, since);
        let mut work = self.blame(dead_end, None);
        loop {
            let at = self.state.trail().len() - 1;
            let change = self.state.trail()[at];
            let lost = Claim { white: change.white, digits: self.search.blame.share_of(&change) };
            if !lost.digits.is_empty() && self.search.blame.recent_cells == 1 {
                return (self.search.blame.finish(change.white), work);
            }
            self.undo_to(at);
            if !lost.digits.is_empty() {
                self.search.blame.remove(lost.white, lost.digits);
                let by_clause = || DeadEnd::Clause(self.search.clauses.cause(at));
                work += self.blame(change.cause.map_or_else(by_clause, DeadEnd::Run), Some(lost));
            }
        }
    }

    /// Blames what makes a dead end, of itself or with the `supposed` claim. Returns the work.
    fn blame(&mut self, dead_end: DeadEnd, supposed: Option<Claim>) -> u64 {
        let Search { weights, bump, blame, clauses, .. } = &mut *self.search;
        match dead_end {
            DeadEnd::Run(run) => {
                weights[usize::from(run)] += *bump;
                blame.add_run(self.board, self.state, run, supposed);
                self.board.run(run).len().pow(2) as u64
            }
            DeadEnd::Clause(clause) => {
                let is_other = |claim: &&Claim| supposed.is_none_or(|own| own.white != claim.white);
                let claims = clauses.claims(clause);
                claims
                    .iter()
                    .filter(is_other)
                    .for_each(|claim| blame.add(claim.white, claim.digits));
                claims.len() as u64
            }
        }
    }
}
