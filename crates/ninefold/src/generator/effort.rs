//! Rejection sampling: any recipe, drawn from until a puzzle's effort is in a range.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Made, REDRAWS, Recipe};
use crate::support::budget::Halt;
use crate::support::random::Key;
use crate::{Budget, Effort, Error, Puzzle};

pub(super) struct WithEffort<P> {
    recipe: Arc<dyn Recipe<P>>,
    minutes: RangeInclusive<Effort>,
}

/// The work on one puzzle.
struct EffortSearch<P> {
    key: Key,
    /// The lowest and the highest effort drawn, which show what could be asked for.
    seen: Option<(Effort, Effort)>,
    result: Option<Result<Made<P>, Error>>,
}

impl<P: Puzzle> WithEffort<P> {
    pub(super) fn new(
        recipe: Arc<dyn Recipe<P>>,
        minutes: RangeInclusive<Effort>,
    ) -> Result<Self, Error> {
        if minutes.is_empty() || minutes.end().tenths() == 0 {
            let (low, high) = minutes.into_inner();
            return Err(Error::impossible(format!("no puzzle takes {low} to {high} minutes")));
        }
        Ok(Self { recipe, minutes })
    }

    /// The puzzle if its effort is in the range.
    fn judge(
        &self,
        made: Made<P>,
        search: &mut EffortSearch<P>,
        budget: &Budget,
    ) -> Result<Option<Made<P>>, Error> {
        budget.check_stop()?;
        let effort = made.puzzle.effort(made.solution.grid(), made.puzzle.grade(budget)?);
        let (low, high) = search.seen.unwrap_or((effort, effort));
        search.seen = Some((low.min(effort), high.max(effort)));
        Ok(self.minutes.contains(&effort).then_some(made))
    }
}

impl<P: Puzzle> Recipe<P> for WithEffort<P> {
    fn fingerprint(&self) -> String {
        let (low, high) = (self.minutes.start(), self.minutes.end());
        format!("{} effort={low}..{high}", self.recipe.fingerprint())
    }

    fn batch_size(&self) -> usize {
        self.recipe.batch_size()
    }

    fn make(&self, keys: &[Key], budget: &Budget) -> Vec<Result<Made<P>, Error>> {
        let mut searches: Vec<_> =
            keys.iter().map(|&key| EffortSearch { key, seen: None, result: None }).collect();
        for draw in 0..=budget.steps(REDRAWS) {
            let pending: Vec<_> = searches.iter_mut().filter(|one| one.result.is_none()).collect();
            if pending.is_empty() {
                break;
            }
            let keys: Vec<Key> = pending.iter().map(|search| search.key.with(draw)).collect();
            for (search, made) in pending.into_iter().zip(self.recipe.make(&keys, budget)) {
                search.result = made.and_then(|made| self.judge(made, search, budget)).transpose();
            }
        }
        searches.into_iter().map(EffortSearch::end).collect()
    }
}

impl<P> EffortSearch<P> {
    fn end(self) -> Result<Made<P>, Error> {
        self.result.unwrap_or_else(|| {
            let (low, high) = self.seen.expect("a puzzle was drawn");
            let seen = format!("the puzzles drawn take from {low} to {high} minutes");
            Err(Error::from(Halt::OutOfBudget).noting(seen))
        })
    }
}
