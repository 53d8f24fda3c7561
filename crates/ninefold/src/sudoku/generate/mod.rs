//! Making puzzles.
//!
//! A draft goes through four stages: [`fill`] a grid, [`dig`] clues out at random, [`sweep`]
//! up the spare ones, and [`put_back`] some. A [`Plan`] says how, and a [`LocalSearch`] draws drafts
//! until one hits the [`target`]. Two other searches serve the requests that digging cannot:
//! [`on_pattern`] and [`deep`].
//!
//! Seeded output is kept for ever, and everything here decides it, except what is charged to the
//! budget and the size of a batch.

mod deep;
mod dig;
mod draft;
mod fill;
mod finish;
mod groups;
mod local_search;
mod on_pattern;
mod options;
mod plan;
mod proof;
mod put_back;
mod refuse;
mod refuse_search;
mod repair;
mod singles;
mod sweep;
mod target;
#[cfg(test)]
mod tests;
mod uniform;

use std::sync::Arc;

pub use options::Fill;

use self::local_search::LocalSearch;
pub(super) use self::options::SudokuOptions;
use self::plan::{Plan, Strategy};
use super::Sudoku;
use crate::generator::{Generate, Made, Recipe, Request};
use crate::support::random::Key;
use crate::{Budget, Error};

impl Generate for Sudoku {
    type Own = SudokuOptions;

    fn recipe(request: &Request, own: &SudokuOptions) -> Result<Arc<dyn Recipe<Self>>, Error> {
        if !own.families.is_empty() || own.layout.is_some() {
            return match refuse_search::for_variant(own) {
                Some(why) => Err(Error::impossible(why)),
                None => super::variant::recipe(request, own),
            };
        }
        let plan = Plan::new(request, own)?;
        refuse::the_impossible(&plan)?;
        Ok(Arc::new(plan))
    }
}

impl Recipe<Sudoku> for Plan {
    fn fingerprint(&self) -> String {
        self.to_string()
    }

    /// A batch is answered as a whole, so a request that may be hopeless gets none.
    fn batch_size(&self) -> usize {
        if self.search != Strategy::Digging {
            return 1;
        }
        match (self.digs_in_lanes() && !self.may_be_rare(), self.target.is_open()) {
            (false, _) if self.wants_only_technique() => 4,
            (false, _) => 1,
            (true, false) => 128,
            (true, true) => 1024,
        }
    }

    fn make(&self, keys: &[Key], budget: &Budget) -> Vec<Result<Made<Sudoku>, Error>> {
        match &self.search {
            Strategy::Digging => self.search_by_digging(keys, budget),
            Strategy::Deep => keys.iter().map(|&key| deep::make(self, key, budget)).collect(),
            Strategy::OnPattern(pattern) => {
                keys.iter().map(|&key| on_pattern::make(self, pattern, key, budget)).collect()
            }
        }
    }
}

impl Plan {
    /// All searches advance together, so that their drafts fill the vector lanes.
    fn search_by_digging(&self, keys: &[Key], budget: &Budget) -> Vec<Result<Made<Sudoku>, Error>> {
        let mut searches: Vec<LocalSearch<'_>> =
            keys.iter().map(|&key| LocalSearch::new(self, key, budget)).collect();
        let mut running: Vec<&mut LocalSearch<'_>> = searches.iter_mut().collect();
        let mut drafts = Vec::with_capacity(keys.len());
        while !running.is_empty() {
            running.iter_mut().for_each(|search| search.draw(&mut drafts));
            let dug = dig::in_lanes(self, &mut drafts, budget);
            let mut drafts = drafts.drain(..);
            for search in &mut running {
                match &dug {
                    Ok(()) => search.review(&mut drafts),
                    Err(error) => search.fail(error.clone()),
                }
            }
            running.retain(|search| !search.is_over());
        }
        searches.into_iter().filter_map(LocalSearch::into_outcome).collect()
    }
}
