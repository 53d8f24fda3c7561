//! Checking a run's combinations against its candidates: roughly, and then completely.

use super::{RunFinding, RunRule, RunView};
use crate::grid::combinations::{ALL, in_table_order};
use crate::sum::failure::{case_fails, misfit, options};
use crate::sum::{Rest, RunMarks};
use crate::{Digit, DigitSet, Message, Technique};

/// The most ways to fill a run that a sentence lists.
const LISTED: usize = 8;

pub(super) const COMBINATION_FIT: RunRule = RunRule {
    technique: Technique::CombinationFit,
    find: find_fit,
    reads: |_, _| ALL,
    message: fit_message,
};

fn find_fit(rest: &Rest, wanted: &RunMarks) -> Option<RunFinding> {
    rest.sum?;
    let fits = |&combination: &DigitSet| {
        rest.marks().iter().fold(combination, |homeless, &marks| homeless - marks).is_empty()
            && rest.marks().iter().all(|&marks| !(marks & combination).is_empty())
    };
    let digits = rest.combinations().filter(fits).fold(DigitSet::EMPTY, |all, set| all | set);
    RunFinding::of(rest, wanted, |_| ALL - digits).map(|found| RunFinding { digits, ..found })
}

fn fit_message(view: &RunView, found: &RunFinding) -> Message {
    let lost = found.removed.iter().fold(DigitSet::EMPTY, |all, &own| all | own);
    let (choices, all) = (view.choices(), view.rest.combinations());
    let suspects = in_table_order(all.filter(|&set| !(set & lost).is_empty()));
    Message::new("combination-fit")
        .parts("task", [view.allowance()])
        .parts("options", options(&choices))
        .digits("lost", lost.iter())
        .parts("misfits", suspects.into_iter().filter_map(|set| misfit(&choices, set)))
}

pub(super) const RUN_LOGIC: RunRule = RunRule {
    technique: Technique::RunLogic,
    find: |rest, wanted| {
        let mut arranged = *rest;
        arranged.keep_arrangeable();
        RunFinding::of(rest, wanted, |place| ALL - arranged.marks[place])
    },
    reads: |_, _| ALL,
    message: run_logic_message,
};

/// The fillings if they are few, and else for each cell why its lost digits are in none.
fn run_logic_message(view: &RunView, found: &RunFinding) -> Message {
    let choices = view.choices();
    let case = |(place, &lost): (usize, &DigitSet)| {
        case_fails(&choices, view.rest.sum, view.cell(place), lost)
    };
    let losers = found.removed.iter().enumerate().filter(|(_, lost)| !lost.is_empty());
    let message = match fillings(&view.rest, LISTED) {
        Some(ways) => Message::new("run-fillings").sums("ways", ways),
        None => Message::new("run-cases").parts("cases", losers.map(case)),
    };
    message.parts("task", [view.allowance()]).parts("options", options(&choices))
}

/// The ways to fill the open cells, unless there are more than `most`.
pub(super) fn fillings(rest: &Rest, most: usize) -> Option<Vec<Vec<Digit>>> {
    fn list(mut rest: Rest, place: usize, most: usize, ways: &mut Vec<Vec<Digit>>) -> Option<()> {
        rest.keep_arrangeable();
        if place == rest.len() {
            ways.push(rest.marks().iter().filter_map(|marks| marks.single()).collect());
            return (ways.len() <= most).then_some(());
        }
        rest.marks[place].iter().try_for_each(|digit| {
            rest.marks[place] = digit.into();
            list(rest, place + 1, most, ways)
        })
    }
    let mut ways = Vec::new();
    list(*rest, 0, most, &mut ways).map(|()| ways)
}
