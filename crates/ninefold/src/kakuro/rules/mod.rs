//! The techniques. Those on one run are rows of [`RUN_RULES`]; [`area`] and [`chain`] span several.
//!
//! A rule that applies to a run still applies, with at least the same effect, once the run's
//! cells have fewer candidates. The explanation relies on that to tell a step later than it
//! was found.

pub(super) mod area;
mod bounds;
pub(super) mod chain;
mod chain_words;
mod fit;
mod scene;
pub(super) mod sheet;
pub(super) mod singles;
mod subsets;
mod sums;

use std::fmt;
use std::sync::Arc;

use self::scene::Scene;
use self::sheet::Sheet;
use super::board::RunIndex;
use super::run::{Marks, Rest};
use crate::step::{Evidence, Wording};
use crate::{Candidate, DigitSet, Step, Technique};

/// A technique on one run.
pub(super) struct RunRule {
    pub(super) technique: Technique,
    /// The first instance that removes one of the wanted candidates.
    pub(super) find: fn(&Rest, wanted: &Marks) -> Option<Finding>,
    /// The reasoning of an instance, without its conclusion.
    describe: fn(&Scene, &Finding, &mut fmt::Formatter<'_>) -> fmt::Result,
}

/// In the teaching order.
pub(super) static RUN_RULES: [RunRule; 14] = [
    sums::UNIQUE_COMBINATION,
    sums::REMAINING_SUM,
    sums::CROSSING_RUNS,
    sums::REQUIRED_DIGIT,
    sums::PARTNER,
    bounds::MIN_MAX,
    subsets::naked::<2>(Technique::NakedPair),
    subsets::hidden::<2>(Technique::HiddenPair),
    subsets::naked::<3>(Technique::NakedTriple),
    subsets::hidden::<3>(Technique::HiddenTriple),
    subsets::naked::<4>(Technique::NakedQuad),
    subsets::hidden::<4>(Technique::HiddenQuad),
    fit::COMBINATION_FIT,
    fit::RUN_LOGIC,
];

/// The rules at the start of [`RUN_RULES`], which read a run's clue and digits but no candidates.
pub(super) const CLUE_RULES: usize = 3;

/// An instance of a rule in a run.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    /// What each open cell loses.
    pub(super) removed: Marks,
    /// The open cells of the pattern, a bit for each.
    places: u16,
    /// The digits of the pattern.
    digits: DigitSet,
}

impl Finding {
    /// The instance in which each open cell, by its place in the run, loses what it has of
    /// `lost`; `None` if none of that is wanted.
    #[inline]
    fn of(rest: &Rest, wanted: &Marks, lost: impl Fn(usize) -> DigitSet) -> Option<Self> {
        let mut removed = Marks::default();
        let mut is_wanted = false;
        for (place, &marks) in rest.marks().iter().enumerate() {
            removed[place] = marks & lost(place);
            is_wanted |= !(removed[place] & wanted[place]).is_empty();
        }
        is_wanted.then_some(Self {
            removed,
            places: (1 << rest.len()) - 1,
            digits: DigitSet::EMPTY,
        })
    }

    fn on(self, places: u16, digits: DigitSet) -> Self {
        Self { places, digits, ..self }
    }

    /// The place of a pattern that has one cell.
    fn place(&self) -> usize {
        self.places.trailing_zeros() as usize
    }
}

/// The places whose bits are set.
fn places(bits: u16) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(bits).iter().map(|bit| bit.index())
}

/// Applies the first `count` of [`RUN_RULES`] until one of them finds something.
pub(super) fn apply_first(rest: &mut Rest, count: usize) {
    let everything = rest.marks;
    if let Some(found) = RUN_RULES[..count].iter().find_map(|rule| (rule.find)(rest, &everything)) {
        rest.marks.iter_mut().zip(found.removed).for_each(|(marks, removed)| *marks -= removed);
    }
}

/// The candidates that `rest` must lose for a conclusion to hold, given that it holds
/// with the fewer candidates `enough`. None of the result can be spared.
pub(super) fn premises(rest: &Rest, enough: &Marks, holds: impl Fn(&Rest) -> bool) -> Marks {
    let mut trial = *rest;
    trial.marks = *enough;
    let mut needed = Marks::default();
    for (place, &marks) in rest.marks().iter().enumerate() {
        let missing = marks - enough[place];
        let mut can_return = |digits: DigitSet| {
            trial.marks[place] |= digits;
            holds(&trial) || {
                trial.marks[place] -= digits;
                false
            }
        };
        if !missing.is_empty() && !can_return(missing) {
            needed[place] = missing.iter().filter(|&digit| !can_return(digit.into())).collect();
        }
    }
    needed
}

impl RunRule {
    /// The step for an instance in `rest`, with the effects that it has on `sheet`.
    pub(super) fn step(
        &'static self,
        sheet: &Sheet<'_>,
        run: RunIndex,
        rest: &Rest,
        finding: Finding,
    ) -> Step {
        let scene = Scene::new(sheet.board, run, rest);
        let (cells, name) = (scene.cells(finding.places).collect(), scene.name);
        let evidence = Instance { rule: self, scene, finding };
        let mut step = Step::new(self.technique, Wording::Evidence(Arc::new(evidence)));
        (step.cells, step.digits) = (cells, finding.digits);
        step.regions.push(name);
        if self.technique == Technique::RequiredDigit {
            step.placements
                .extend(finding.digits.iter().map(|digit| Candidate::new(step.cells[0], digit)));
        } else {
            for (&white, removed) in rest.cells().iter().zip(finding.removed) {
                step.eliminations.extend(sheet.candidates(white, removed));
            }
        }
        step
    }
}

struct Instance {
    rule: &'static RunRule,
    scene: Scene,
    finding: Finding,
}

impl Evidence for Instance {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.rule.describe)(&self.scene, &self.finding, f)?;
        scene::conclude(step, f)
    }
}
