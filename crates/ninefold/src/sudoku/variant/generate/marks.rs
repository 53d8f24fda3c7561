//! Clues on one or two cells, and outside the grid.

use super::Family;
use super::plan::VariantPlan;
use super::template::with_true_value;
use super::working::WorkingPuzzle;
use crate::ConstraintType::{self, *};
use crate::support::random::Stream;
use crate::{Cell, Constraint, Level};

pub(super) fn add(plan: &VariantPlan, working: &mut WorkingPuzzle, random: &mut Stream) {
    // The spots outside the grid that have a number, from (-1, -1) at the top left.
    let mut taken = Vec::new();
    for &family in &plan.families {
        let marks = match family {
            Family::OddEven => parities(plan, working, random),
            Family::Kropki => all_marks(working, &[(Ratio, &[2]), (Difference, &[1])]),
            Family::Consecutive => all_marks(working, &[(Difference, &[1])]),
            Family::Xv => all_marks(working, &[(PairSum, &[5, 10])]),
            Family::GreaterThan => {
                let is_inside = |pair: &[Cell; 2]| {
                    working.layout.region_of(pair[0]) == working.layout.region_of(pair[1])
                };
                neighbours(working).filter(is_inside).map(|pair| sign(pair, working)).collect()
            }
            Family::Futoshiki => {
                let mut pairs: Vec<_> = neighbours(working).collect();
                random.shuffle(&mut pairs);
                // Easy reasoning gets little from a sign.
                let percent = if plan.aim.is_some_and(|aim| aim <= Level::Easy) { 35 } else { 45 };
                pairs
                    .iter()
                    .take(percent * pairs.len() / 100)
                    .map(|&pair| sign(pair, working))
                    .collect()
            }
            Family::Sandwich => outside(Sandwich, &[(0, 1), (1, 0)], working, &mut taken, random),
            Family::LittleKiller => outside(
                LittleKiller,
                &[(1, 1), (1, -1), (-1, -1), (-1, 1)],
                working,
                &mut taken,
                random,
            ),
            _ => continue,
        };
        working.add(family, marks);
    }
}

/// Takes the marks of odd and even off the givens.
pub(super) fn tidy(working: &mut WorkingPuzzle) {
    let givens = &working.givens;
    working.clues.retain(|clue| {
        clue.family != Some(Family::OddEven) || givens[clue.constraint.cells[0]].is_none()
    });
}

/// Marks on about half of the cells.
fn parities(plan: &VariantPlan, working: &WorkingPuzzle, random: &mut Stream) -> Vec<Constraint> {
    let groups = plan.groups(random);
    let mark = |&cell: &Cell| {
        Constraint::new(if working.digit(cell) % 2 == 1 { Odd } else { Even }, [cell])
    };
    groups.iter().step_by(2).copied().flatten().map(mark).collect()
}

fn neighbours(working: &WorkingPuzzle) -> impl Iterator<Item = [Cell; 2]> {
    working.layout.pairs(&[(0, 1), (1, 0)])
}

fn sign([one, other]: [Cell; 2], working: &WorkingPuzzle) -> Constraint {
    Constraint::new(
        Greater,
        if working.digit(one) > working.digit(other) { [one, other] } else { [other, one] },
    )
}

/// The first of these marks that fits each two neighbours, and the rules that no other two have one.
fn all_marks(working: &WorkingPuzzle, marks: &[(ConstraintType, &[u32])]) -> Vec<Constraint> {
    let mark = |pair: [Cell; 2]| {
        let [one, other] = pair.map(|cell| working.digit(cell));
        let fits = |&(kind, value): &(ConstraintType, u32)| match kind {
            Ratio => one.max(other) == value * one.min(other),
            Difference => one.abs_diff(other) == value,
            _ => one + other == value,
        };
        let mut all =
            marks.iter().flat_map(|&(kind, values)| values.iter().map(move |&it| (kind, it)));
        all.find(fits).map(|(kind, value)| Constraint::new(kind, pair).with_value(value))
    };
    let negatives = marks.iter().map(|&(kind, values)| Constraint::negative(kind, values));
    neighbours(working).filter_map(mark).chain(negatives).collect()
}

/// Clues for some of the lines that enter the grid in these `directions`, each on a spot of its own.
fn outside(
    kind: ConstraintType,
    directions: &[(isize, isize)],
    working: &WorkingPuzzle,
    taken: &mut Vec<(isize, isize)>,
    random: &mut Stream,
) -> Vec<Constraint> {
    let layout = &working.layout;
    let starts = layout.cells().flat_map(|cell| directions.iter().map(move |&way| (cell, way)));
    let is_at_edge = |&(cell, (down, right)): &(Cell, (isize, isize))| {
        layout.step(cell, (-down, -right)).is_none()
    };
    let mut starts: Vec<_> = starts.filter(is_at_edge).collect();
    random.shuffle(&mut starts);
    let mut clues: Vec<Constraint> = Vec::new();
    for (first, (down, right)) in starts {
        let (cells, spot) = (
            layout.ray(first, (down, right)),
            (first.row() as isize - down, first.col() as isize - right),
        );
        let is_new =
            !taken.contains(&spot) && clues.iter().all(|own| own.cells.last() != Some(&first));
        if is_new && cells.len() > 1 && clues.len() < 4 * layout.size / 3 {
            taken.push(spot);
            clues.push(with_true_value(Constraint::new(kind, cells), working));
        }
    }
    clues
}
