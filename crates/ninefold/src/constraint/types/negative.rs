//! The negative constraint: neighbours without a mark do not have some difference, ratio or sum.

use super::{difference, ratio};
use crate::constraint::{Constraint, ConstraintType, ListSpec, Rule};
use crate::grid::layout::Layout;
use crate::{Cell, Technique};

pub(super) const NEGATIVE: Rule = Rule {
    values: ListSpec::Numbers,
    words: Some((
        "of",
        &[("difference", "difference"), ("ratio", "ratio"), ("pair-sum", "pair-sum")],
    )),
    has_exceptions: true,
    holds: |clue, grid| {
        let mut pairs = unmarked(clue, grid.constraints, grid.layout);
        pairs.all(|pair| grid.each_step(&pair, |one, other| allows(clue, one, other)))
    },
    lower: |clue, model| {
        let pairs = unmarked(clue, model.constraints, model.layout);
        model.pairs(pairs, |one, other| allows(clue, one, other));
    },
    technique: Technique::MissingPartner,
    ..Rule::WHOLE_GRID
};

impl Constraint {
    /// The rule that all marks of one kind are given, for these `values`. A white or a black dot
    /// exempts its pair from the rules of both.
    pub(crate) fn negative(of: ConstraintType, values: impl Into<Vec<u32>>) -> Self {
        use ConstraintType::{Difference, Negative, PairSum, Ratio};
        let unless = if of == PairSum { vec![PairSum] } else { vec![Difference, Ratio] };
        Self { word: Some(of.name()), values: values.into(), unless, ..Self::new(Negative, []) }
    }
}

fn allows(clue: &Constraint, one: u32, other: u32) -> bool {
    !clue.values.iter().any(|&value| match clue.word {
        Some("difference") => difference::is(value, one, other),
        Some("ratio") => ratio::is(value, one, other),
        _ => one + other == value,
    })
}

/// The neighbours that none of `all` constraints exempts.
fn unmarked<'a>(
    clue: &Constraint,
    all: &[Constraint],
    layout: &'a Layout,
) -> impl Iterator<Item = [Cell; 2]> + use<'a> {
    let pair = |mark: &Constraint| match mark.cells[..] {
        [one, other] if clue.unless.contains(&mark.kind) => Some([one.min(other), one.max(other)]),
        _ => None,
    };
    let mut marked: Vec<[Cell; 2]> = all.iter().filter_map(pair).collect();
    marked.sort_unstable();
    layout.pairs(&[(0, 1), (1, 0)]).filter(move |pair| marked.binary_search(pair).is_err())
}
