//! What the combinations of a sum say: the rules of the easy and medium levels.

use std::fmt;

use super::{Finding, RunRule, Scene};
use crate::kakuro::combinations::{self, ALL, partners};
use crate::kakuro::run::{Marks, Rest};
use crate::{DigitSet, Technique, words};

pub(super) const UNIQUE_COMBINATION: RunRule = clue_rule::<0>(Technique::UniqueCombination);
pub(super) const REMAINING_SUM: RunRule = clue_rule::<1>(Technique::RemainingSum);
pub(super) const CROSSING_RUNS: RunRule = clue_rule::<2>(Technique::CrossingRuns);

/// The three rules that keep a run to the digits of its combinations. They differ in the runs
/// that they can read, and each reads those of the one before.
const fn clue_rule<const RANK: usize>(technique: Technique) -> RunRule {
    RunRule {
        technique,
        find: |rest, wanted| {
            let allowed = allowed_by_clue(rest, RANK)?;
            Finding::of(rest, wanted, |_| ALL - allowed)
        },
        describe: |scene, _, f| write!(f, "{}.", scene.task_and_ways()),
    }
}

/// The digits that the combinations of `rest` allow, if the clue rule of this `rank` reads it:
/// 0 a clue with one combination, 1 also a run with digits in it, 2 any clue.
pub(super) fn allowed_by_clue(rest: &Rest, rank: usize) -> Option<DigitSet> {
    let clue = rest.sum? + combinations::total(rest.placed);
    let len = rest.len() + combinations::size(rest.placed);
    let reads = combinations::making(clue, len).len() == 1
        || rank >= 1 && !rest.placed.is_empty()
        || rank >= 2;
    reads.then(|| rest.allowed_and_required().0)
}

pub(super) const REQUIRED_DIGIT: RunRule = RunRule {
    technique: Technique::RequiredDigit,
    find: find_required_digit,
    describe: |scene, found, f| {
        let (task, cell) = (scene.task_requiring(found.digits), scene.cell(found.place()));
        write!(f, "{task}, and only {cell} can take it.")
    },
};

fn find_required_digit(rest: &Rest, wanted: &Marks) -> Option<Finding> {
    let forced = rest.allowed_and_required().1 & rest.with_one_place();
    forced.iter().find_map(|digit| {
        let home = rest.marks().iter().position(|marks| marks.contains(digit))?;
        let lost = |place| if place == home { ALL - digit.into() } else { DigitSet::EMPTY };
        Some(Finding::of(rest, wanted, lost)?.on(1 << home, digit.into()))
    })
}

pub(super) const PARTNER: RunRule =
    RunRule { technique: Technique::Partner, find: find_partner, describe: describe_partner };

/// The pattern's digits are those that have a partner.
fn find_partner(rest: &Rest, wanted: &Marks) -> Option<Finding> {
    let sum = rest.sum.filter(|_| rest.len() == 2)?;
    (0..2).find_map(|own| {
        let paired = partners(rest.marks[1 - own], sum);
        let lost = |place| if place == own { ALL - paired } else { DigitSet::EMPTY };
        Some(Finding::of(rest, wanted, lost)?.on(0b11, paired))
    })
}

fn describe_partner(scene: &Scene, found: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let own = usize::from(found.removed[0].is_empty());
    write!(
        f,
        "{}. As {} can only be {}, its partner {} must be {}.",
        scene.task(),
        scene.cell(1 - own),
        words::or(scene.rest.marks[1 - own].iter()),
        scene.cell(own),
        words::or(found.digits.iter()),
    )
}
