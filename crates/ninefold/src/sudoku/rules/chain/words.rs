//! A chain in words.

use std::fmt::{self, Display};

use crate::step::Evidence;
use crate::sudoku::rules::{conclusion, eureka};
use crate::{Candidate, RegionId, Step, words};

/// The house of each strong link, or `None` for one within a cell.
pub(super) struct Houses(pub(super) Vec<Option<RegionId>>);

impl Evidence for Houses {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (link, house)) in step.links.iter().step_by(2).zip(&self.0).enumerate() {
            match index {
                0 => write!(f, "If {}, ", denied(&link.from))?,
                _ => write!(f, "; then {}, so ", denied(&link.from))?,
            }
            let digit = link.to[0].digit();
            match house {
                Some(house) => write!(f, "{house} has its {digit} in {}", any_cell(&link.to))?,
                None => write!(f, "it is {digit}")?,
            }
        }
        let (first, last) = (&step.links[0].from, &step.links[step.links.len() - 1].to);
        if step.links.len().is_multiple_of(2) {
            let weak = step.links.iter().skip(1).step_by(2);
            let choices = weak.map(|link| either(&link.from, &link.to));
            write!(
                f,
                "; then {}, which closes a loop. It holds one way round or the other: {}. So {}.",
                denied(first),
                choices.collect::<Vec<_>>().join("; "),
                conclusion(step),
            )
        } else if first == last {
            write!(f, ". That contradicts the start, so {}.", conclusion(step))
        } else {
            write!(f, ". So {}, and either way {}.", either(first, last), conclusion(step))
        }
    }

    fn notation(&self, step: &Step) -> Option<String> {
        Some(eureka::chain(step))
    }
}

fn any_cell(node: &[Candidate]) -> impl Display {
    words::or(node.iter().map(|one| one.cell()))
}

fn denied(node: &[Candidate]) -> String {
    match node {
        [one] => format!("{} is not {}", one.cell(), one.digit()),
        _ => format!("{} is not in {}", node[0].digit(), any_cell(node)),
    }
}

/// The claim that one of two nodes is true.
fn either(first: &[Candidate], second: &[Candidate]) -> String {
    let [one, other] = [first[0], second[0]];
    if one.digit() == other.digit() {
        let further = second.iter().filter(|candidate| !first.contains(candidate));
        let both: Vec<Candidate> = first.iter().chain(further).copied().collect();
        format!("{} is {}", any_cell(&both), one.digit())
    } else if first.len() + second.len() == 2 && one.cell() == other.cell() {
        format!("{} is {} or {}", one.cell(), one.digit(), other.digit())
    } else {
        let [these, those] = [first, second].map(any_cell);
        format!("{these} is {} or {those} is {}", one.digit(), other.digit())
    }
}
