//! What the combinations of a sum say: the rules of the easy and medium levels.

use super::{RunFinding, RunRule, RunView, subsets};
use crate::grid::combinations::{self, ALL, partners};
use crate::step::conclusion;
use crate::sum::{Rest, RunMarks};
use crate::{DigitSet, Message, Technique};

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
            RunFinding::of(rest, wanted, |_| ALL - allowed)
        },
        reads: |_, _| DigitSet::EMPTY,
        message: |view, _| Message::new("clue").parts("tasks", [view.allowance()]),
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
    reads: |found, _| found.digits,
    message: subsets::required,
};

fn find_required_digit(rest: &Rest, wanted: &RunMarks) -> Option<RunFinding> {
    let forced = rest.allowed_and_required().1 & rest.with_one_place();
    forced.iter().find_map(|digit| {
        let home = rest.marks().iter().position(|marks| marks.contains(digit))?;
        let lost = |place| if place == home { ALL - digit.into() } else { DigitSet::EMPTY };
        Some(RunFinding::of(rest, wanted, lost)?.on(1 << home, digit.into()))
    })
}

pub(super) const PARTNER: RunRule = RunRule {
    technique: Technique::Partner,
    find: find_partner,
    reads: |found, place| if found.removed[place].is_empty() { ALL } else { DigitSet::EMPTY },
    message: partner_message,
};

/// The pattern's digits are those that have a partner.
fn find_partner(rest: &Rest, wanted: &RunMarks) -> Option<RunFinding> {
    let sum = rest.sum.filter(|_| rest.len() == 2)?;
    (0..2).find_map(|own| {
        let paired = partners(rest.marks[1 - own], sum);
        let lost = |place| if place == own { ALL - paired } else { DigitSet::EMPTY };
        Some(RunFinding::of(rest, wanted, lost)?.on(0b11, paired))
    })
}

fn partner_message(view: &RunView, found: &RunFinding) -> Message {
    let own = usize::from(found.removed[0].is_empty());
    let (other, options) = view.choices()[1 - own];
    Message::new("partner")
        .parts("task", [view.allowance()])
        .parts("other", [conclusion::is([other], options)])
        .cells("cell", [view.cell(own)])
        .digits("lost", found.removed[own].iter())
}
