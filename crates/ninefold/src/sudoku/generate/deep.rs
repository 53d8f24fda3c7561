//! Very few clues and very high ratings, by a best-first search over a pool of puzzles.
//!
//! The best puzzles of the pool are taken out. Each of their [neighbours](nine::neighbours) loses its
//! spare clues and goes in, unless a morph of it has been there. Every puzzle of a run has a pool of its
//! own, so they are unrelated.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::draft::{Draft, Work};
use super::finish::finish;
use super::local_search::fresh;
use super::plan::Plan;
use super::put_back::with_extra_clues;
use super::target::Distance;
use crate::generator::Made;
use crate::sudoku::search::VectorPath;
use crate::sudoku::search::nine::{self, DigTask, Neighbour, Placing, Resistance};
use crate::support::random::{Key, Stream};
use crate::{Budget, Canonical, Error, ErrorKind, Rating, Sudoku};

/// The puzzles that a pool starts with, the most that it holds, and those that a round takes out.
const FRESH: u64 = 32;
const POOL: usize = 4096;
const PARENTS: usize = 2;

/// A climb to a high rating starts anew after so many rounds without a better puzzle.
const PATIENCE: u64 = 300;

/// How many puzzles are remembered, which keeps a long search within some 50 MB.
const MEMORY: usize = 200_000;

/// What a round costs, and the trials on one puzzle.
const ROUND_STEPS: u64 = 100_000;
const TRIAL_STEPS: u64 = 1_000;

/// A puzzle with candidates that no trial refutes is rated about this high. Higher ratings are common
/// only among those with [`MANY_UNREFUTED`].
const NESTED: Rating = Rating::from_tenths(100);
const MANY_UNREFUTED: usize = 175;

/// The greatest is the best. Chance settles ties.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    surplus_clues: Reverse<usize>,
    resistance: Resistance,
    chance: u64,
}

struct DeepSearch<'a> {
    plan: &'a Plan,
    key: Key,
    random: Stream,
    work: Work<'a>,
    pool: BTreeMap<Score, Neighbour>,
    seen: HashSet<Canonical<Sudoku>>,
    /// The best score since the last start, and the rounds since then.
    record: Option<Score>,
    idle_rounds: u64,
    /// How near the search has come, for the message if it fails.
    nearest: Distance,
    fewest_clues: usize,
}

pub(super) fn make(plan: &Plan, key: Key, budget: &Budget) -> Result<Made<Sudoku>, Error> {
    let mut search = DeepSearch {
        plan,
        key,
        random: key.stream("deep"),
        work: Work { meter: budget.meter(plan.default_steps()), budget },
        pool: BTreeMap::new(),
        seen: HashSet::new(),
        record: None,
        idle_rounds: 0,
        nearest: Distance::Far,
        fewest_clues: plan.cells(),
    };
    loop {
        match search.round() {
            Ok(Some(made)) => return Ok(with_extra_clues(plan, made, key)),
            Ok(None) => {}
            Err(error) => return Err(search.explain(error)),
        }
    }
}

impl DeepSearch<'_> {
    fn round(&mut self) -> Result<Option<Made<Sudoku>>, Error> {
        self.work.meter.spend(ROUND_STEPS)?;
        self.restart_if_idle();
        let (mut parents, mut placing) = (Vec::new(), Placing::Anywhere);
        while parents.len() < PARENTS
            && let Some((score, parent)) = self.pool.pop_last()
        {
            if self.is_worth_judging(score) {
                let mut draft = self.draft(&parent);
                match finish(self.plan, &mut draft, &mut self.work)? {
                    Ok(puzzle) => return Ok(Some(Made { puzzle, solution: parent.solution })),
                    Err(distance @ Distance::Below(_)) => self.nearest = self.nearest.min(distance),
                    // The climb has gone past the range here.
                    Err(_) if self.plan.target.is_a_climb() => continue,
                    Err(_) => {}
                }
            }
            if self.plan.target.is_a_climb() && score.surplus_clues.0 == 0 {
                placing = Placing::Apart;
            }
            parents.push(parent.puzzle);
        }
        let mut children = match parents.is_empty() {
            true => (0..FRESH).map(|_| self.full_grid()).collect(),
            false => nine::neighbours(VectorPath::in_use()?, &parents, placing, self.work.budget)?,
        };
        self.minimise(&mut children)?;
        children.into_iter().try_for_each(|child| self.admit(child))?;
        Ok(None)
    }

    fn restart_if_idle(&mut self) {
        let best = self.pool.last_key_value().map(|(&score, _)| Score { chance: 0, ..score });
        self.idle_rounds += 1;
        if best > self.record {
            (self.record, self.idle_rounds) = (best, 0);
        } else if self.idle_rounds > PATIENCE && self.plan.target.is_a_climb() {
            self.pool.clear();
            self.record = None;
        }
    }

    /// A high rating takes as long as hundreds of trials.
    fn is_worth_judging(&self, score: Score) -> bool {
        let ratings = self.plan.target.ratings();
        let needed = match *ratings.start() {
            lowest if lowest > NESTED => MANY_UNREFUTED,
            _ => usize::from(self.plan.target.is_a_climb() && *ratings.end() >= NESTED),
        };
        score.surplus_clues.0 == 0 && score.resistance.unrefuted >= needed
    }

    fn draft(&mut self, Neighbour { puzzle, solution }: &Neighbour) -> Draft {
        let key = self.key.with(self.random.next_u64());
        Draft { key, puzzle: puzzle.clone(), solution: solution.clone(), order: Vec::new() }
    }

    fn full_grid(&mut self) -> Neighbour {
        let Draft { puzzle, solution, .. } =
            fresh(self.plan, self.key.with(self.random.next_u64()));
        Neighbour { puzzle, solution }
    }

    fn minimise(&mut self, children: &mut [Neighbour]) -> Result<(), Error> {
        let groups = &self.plan.groups;
        let order = |child: &Neighbour| groups.given(&child.puzzle, &mut self.random);
        let orders: Vec<Vec<u8>> = children.iter().map(order).collect();
        let tasks = children.iter_mut().zip(&orders);
        let tasks = tasks.map(|(child, order)| DigTask { puzzle: &mut child.puzzle, order });
        nine::dig(VectorPath::in_use()?, tasks.collect(), groups.as_slice(), self.work.budget)
    }

    fn admit(&mut self, child: Neighbour) -> Result<(), Error> {
        if self.seen.len() == MEMORY {
            self.seen.clear();
        }
        if !self.seen.insert(Canonical::of(&child.puzzle)?) {
            return Ok(());
        }
        let mut resistance = Resistance::default();
        if self.plan.target.is_a_climb() {
            self.work.meter.spend(TRIAL_STEPS)?;
            resistance = nine::resistance(VectorPath::in_use()?, &child, self.work.budget)?;
        }
        let clues = child.puzzle.clue_count();
        self.fewest_clues = self.fewest_clues.min(clues);
        let surplus_clues = Reverse(clues.saturating_sub(*self.plan.clue_range().end()));
        self.pool
            .insert(Score { surplus_clues, resistance, chance: self.random.next_u64() }, child);
        if self.pool.len() > POOL {
            self.pool.pop_first();
        }
        Ok(())
    }

    /// Adds how far the search got.
    fn explain(&self, error: Error) -> Error {
        match self.nearest {
            _ if error.kind() != ErrorKind::OutOfBudget => error,
            Distance::Below(tenths) => {
                let highest = self.plan.target.ratings().start().tenths() - tenths;
                error
                    .noting(format_args!("the highest rating was {}", Rating::from_tenths(highest)))
            }
            _ if self.fewest_clues > *self.plan.clue_range().end() => {
                error.noting(format_args!("the fewest clues were {}", self.fewest_clues))
            }
            _ => error.noting("no puzzle of the pool met the request"),
        }
    }
}
