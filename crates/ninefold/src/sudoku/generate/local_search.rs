//! The search for one puzzle that meets the plan: random sampling, then local search with restarts.
//!
//! Drafts are numbered, each has its own random streams, and the first that hits wins. At first
//! each starts from a fresh solution. If those keep missing, the nearest miss becomes the
//! *incumbent*, and drafts are made from it: a few clues go in, and digging takes others out. One
//! that is no further off replaces it, and an incumbent that gets nowhere is dropped. Drafts that
//! take the right step and are stuck later also get a [`repair`].

use super::draft::{Draft, Work};
use super::fill::fill;
use super::finish::finish;
use super::plan::Plan;
use super::proof::LANE_QUESTION;
use super::put_back::with_extra_clues;
use super::repair::repair;
use super::target::Distance;
use crate::generator::Made;
use crate::support::random::Key;
use crate::{Budget, Error, ErrorKind, Sudoku};

/// Fresh drafts before an incumbent is followed. Common targets are hit by then.
const FRESH_RUN: u64 = 48;

/// Drafts without progress after which an incumbent is dropped, on top of a share of all that came
/// before: the longer an incumbent took to find, the more it is worth.
const PATIENCE: u64 = 64;

/// A draft that is stuck later makes an incumbent only while there is less than one in this many.
/// Otherwise fresh ones are the better source of more.
const RARE: u64 = 500;

/// The most drafts that are drawn at once, to fill the vector lanes. The incumbent changes only
/// between rounds, so this decides seeded puzzles and must not follow the width of the vectors.
const WIDEST_ROUND: u64 = 32;

pub(super) struct LocalSearch<'a> {
    plan: &'a Plan,
    key: Key,
    work: Work<'a>,
    drawn: u64,
    /// How many of those await their review.
    pending: usize,
    /// The number of the draft from which an incumbent is followed.
    follow_from: u64,
    is_following: bool,
    incumbent: Option<Box<Incumbent>>,
    /// The drafts that await a repair, and how many there ever were.
    stuck: Vec<Draft>,
    stuck_count: u64,
    outcome: Option<Result<Made<Sudoku>, Error>>,
}

struct Incumbent {
    draft: Draft,
    distance: Distance,
    /// The number of the draft at which it is dropped.
    expires: u64,
}

impl<'a> LocalSearch<'a> {
    pub(super) fn new(plan: &'a Plan, key: Key, budget: &'a Budget) -> Self {
        let work = Work { meter: budget.meter(plan.default_steps()), budget };
        Self {
            plan,
            key,
            work,
            drawn: 0,
            pending: 0,
            follow_from: FRESH_RUN,
            is_following: false,
            incumbent: None,
            stuck: Vec::new(),
            stuck_count: 0,
            outcome: None,
        }
    }

    /// Adds the next drafts to `drafts`, filled but not dug.
    pub(super) fn draw(&mut self, drafts: &mut Vec<Draft>) {
        if self.incumbent.take_if(|incumbent| self.drawn >= incumbent.expires).is_some() {
            self.follow_from = self.drawn + FRESH_RUN;
        }
        let widest = if self.plan.digs_in_lanes() { WIDEST_ROUND } else { 1 };
        let numbers = self.drawn..self.drawn + (self.drawn / 3).clamp(1, widest);
        let incumbent = self.incumbent.as_ref().filter(|_| self.drawn >= self.follow_from);
        self.is_following = incumbent.is_some();
        drafts.extend(numbers.clone().map(|number| match incumbent {
            Some(incumbent) => variation(self.plan, &incumbent.draft, self.key.with(number)),
            None => fresh(self.plan, self.key.with(number)),
        }));
        self.pending = (numbers.end - numbers.start) as usize;
        self.drawn = numbers.end;
    }

    /// Takes the drafts of the last [`LocalSearch::draw`] from `drafts`.
    pub(super) fn review(&mut self, drafts: &mut impl Iterator<Item = Draft>) {
        for draft in drafts.take(self.pending) {
            if !self.is_over()
                && let Err(error) = self.consider(draft)
            {
                self.fail(error);
            }
        }
    }

    pub(super) fn fail(&mut self, mut error: Error) {
        if error.kind() == ErrorKind::OutOfBudget && self.plan.is_for_deep_search() {
            error = error.settled_by("deep");
        }
        self.outcome = Some(Err(match (error.kind(), self.drawn) {
            (ErrorKind::OutOfBudget, 1) => error.noting("the first candidate was not finished"),
            (ErrorKind::OutOfBudget, drawn) => {
                error.noting(format_args!("none of {drawn} candidates met the request"))
            }
            _ => error,
        }));
    }

    pub(super) fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub(super) fn into_outcome(self) -> Option<Result<Made<Sudoku>, Error>> {
        self.outcome
    }

    fn consider(&mut self, mut draft: Draft) -> Result<(), Error> {
        self.work.meter.spend(LANE_QUESTION * self.plan.cells() as u64)?;
        let is_known = |incumbent: &Incumbent| {
            draft.order.is_empty() && incumbent.draft.puzzle == draft.puzzle
        };
        // Unless clues go back at random, the same puzzle would only miss again.
        if self.incumbent.as_deref().is_some_and(is_known) && *self.plan.clue_range().start() == 0 {
            return Ok(());
        }
        match finish(self.plan, &mut draft, &mut self.work)? {
            Ok(puzzle) => self.succeed(puzzle, draft),
            Err(Distance::StuckLater) => {
                self.stuck.push(draft.clone());
                self.stuck_count += 1;
                let is_rare = self.drawn >= RARE * self.stuck_count;
                self.note_miss(draft, if is_rare { Distance::StuckLater } else { Distance::Far });
            }
            Err(distance) => self.note_miss(draft, distance),
        }
        self.repair_stuck()
    }

    /// A repair takes as long as dozens of drafts, so it waits until the target proves rare.
    fn repair_stuck(&mut self) -> Result<(), Error> {
        while self.drawn > FRESH_RUN
            && !self.is_over()
            && let Some(stuck) = self.stuck.pop()
        {
            if let Some(mut draft) = repair(self.plan, stuck, &mut self.work)? {
                match finish(self.plan, &mut draft, &mut self.work)? {
                    Ok(puzzle) => self.succeed(puzzle, draft),
                    Err(distance) => self.note_miss(draft, distance),
                }
            }
        }
        Ok(())
    }

    fn succeed(&mut self, puzzle: Sudoku, Draft { key, solution, .. }: Draft) {
        self.outcome = Some(Ok(with_extra_clues(self.plan, Made { puzzle, solution }, key)));
    }

    fn note_miss(&mut self, draft: Draft, distance: Distance) {
        let expires = match &self.incumbent {
            Some(incumbent) if distance > incumbent.distance => return,
            Some(incumbent) if distance == incumbent.distance => incumbent.expires,
            _ => self.drawn.max(self.follow_from) + PATIENCE + self.drawn / 2,
        };
        if distance == Distance::Far && !self.is_following {
            // Fresh drafts get the clues right, and varying one is no better than the next.
            self.follow_from = self.drawn + FRESH_RUN;
        }
        self.incumbent = Some(Box::new(Incumbent { draft, distance, expires }));
    }
}

/// A full grid, all of whose clues will be tried.
pub(super) fn fresh(plan: &Plan, key: Key) -> Draft {
    let solution = Sudoku::classic(fill(plan.fill, plan.box_size, &mut key.stream("fill")));
    let mut order: Vec<u8> = plan.groups.numbers().collect();
    key.stream("dig").shuffle(&mut order);
    Draft { key, puzzle: solution.clone(), solution, order }
}

/// `incumbent` with two to four more groups, which will be tried after all its own.
fn variation(plan: &Plan, incumbent: &Draft, key: Key) -> Draft {
    let random = &mut key.stream("vary");
    let mut draft =
        Draft { key, order: plan.groups.given(&incumbent.puzzle, random), ..incumbent.clone() };
    let added = plan.groups.missing(&incumbent.puzzle, random);
    for group in added.into_iter().take(2 + random.below(3)) {
        plan.groups.put_in(group, &mut draft.puzzle, &incumbent.solution);
        draft.order.push(group);
    }
    draft
}
