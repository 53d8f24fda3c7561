//! Holding a run's combinations against its candidates: roughly, and then completely.

use std::fmt;

use super::{Finding, RunRule, Scene, scene};
use crate::kakuro::combinations::{ALL, in_table_order};
use crate::kakuro::run::{Marks, Rest};
use crate::{Digit, DigitSet, Technique, words};

/// The most ways to fill a run that a sentence lists.
const LISTED: usize = 8;

pub(super) const COMBINATION_FIT: RunRule =
    RunRule { technique: Technique::CombinationFit, find: find_fit, describe: describe_fit };

/// Why a combination does not fit.
enum Misfit {
    NoCellTakes(Digit),
    NoDigitSuits { place: usize },
}

fn misfit(rest: &Rest, combination: DigitSet) -> Option<Misfit> {
    let homeless = rest.marks().iter().fold(combination, |left, &marks| left - marks);
    let unsuited = || rest.marks().iter().position(|&marks| (marks & combination).is_empty());
    let homeless = homeless.lowest().map(Misfit::NoCellTakes);
    homeless.or_else(|| Some(Misfit::NoDigitSuits { place: unsuited()? }))
}

fn fitting(rest: &Rest) -> impl Iterator<Item = DigitSet> {
    rest.combinations().filter(|&combination| misfit(rest, combination).is_none())
}

fn find_fit(rest: &Rest, wanted: &Marks) -> Option<Finding> {
    rest.sum?;
    let digits = fitting(rest).fold(DigitSet::EMPTY, |digits, combination| digits | combination);
    Finding::of(rest, wanted, |_| ALL - digits).map(|found| Finding { digits, ..found })
}

fn describe_fit(scene: &Scene, _: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "{}.", scene.task())?;
    for combination in in_table_order(scene.rest.combinations()) {
        let reason = match misfit(&scene.rest, combination) {
            Some(Misfit::NoCellTakes(digit)) => format!("no cell can take the {digit}"),
            Some(Misfit::NoDigitSuits { place }) => {
                format!("{} can take none of them", scene.cell(place))
            }
            None => continue,
        };
        write!(f, " It is not {}, as {reason}.", scene::sum(combination.iter()))?;
    }
    write!(f, " That leaves {}.", scene::sums(fitting(&scene.rest)))
}

pub(super) const RUN_LOGIC: RunRule = RunRule {
    technique: Technique::RunLogic,
    find: |rest, wanted| {
        let mut arranged = *rest;
        arranged.keep_arrangeable();
        Finding::of(rest, wanted, |place| ALL - arranged.marks[place])
    },
    describe: describe_run_logic,
};

fn describe_run_logic(scene: &Scene, found: &Finding, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let (task, cells) = (scene.task(), words::and(scene.cells(found.places)));
    let mut ways = Vec::new();
    list_fillings(scene.rest, 0, &mut ways);
    if ways.len() <= LISTED {
        write!(
            f,
            "{task}. From their candidates, {cells} can only be, in this order, {}.",
            words::or(ways)
        )
    } else {
        let marks = words::and(scene.rest.marks());
        write!(
            f,
            "{task}. Try each way to fill {cells} from their candidates {marks}: some are in none."
        )
    }
}

/// Lists the ways to fill the cells from `place` on, and stops soon after [`LISTED`].
fn list_fillings(mut rest: Rest, place: usize, ways: &mut Vec<String>) {
    rest.keep_arrangeable();
    if place == rest.len() {
        return ways.push(scene::sum(rest.marks().iter()));
    }
    for digit in rest.marks[place].iter() {
        if ways.len() <= LISTED {
            rest.marks[place] = digit.into();
            list_fillings(rest, place + 1, ways);
        }
    }
}
