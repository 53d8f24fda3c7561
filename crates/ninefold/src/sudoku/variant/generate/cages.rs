//! Killer and Calcudoku, which have no givens to dig. Their level comes from the number of cages, and
//! from cutting them anew where the level's rules get stuck.

use super::Family;
use super::cutting::{Cut, Cutter, Shape};
use super::draft::Draft;
use super::judge::Judge;
use super::plan::Plan;
use crate::support::budget::{Halt, Meter};
use crate::support::random::Stream;
use crate::{Cell, Constraint, ConstraintType, Level};

/// How often, for each cage, some are cut anew before the attempt is given up.
const MOVES_A_CAGE: usize = 4;

/// After published killers, which have fewer and larger cages as they get harder.
fn shape(plan: &Plan, family: Family) -> Shape {
    let is_killer = family == Family::Killer;
    // The count is that of a 9×9 grid.
    let (count, largest, most_singles, rivals) = match (plan.aim.unwrap_or(Level::Hard), is_killer)
    {
        (Level::Beginner | Level::Easy, true) => (38, 4, 4, 4),
        (Level::Medium, true) => (34, 4, 2, 2),
        (Level::Hard, true) => (31, 5, 2, 1),
        (Level::Expert, true) => (28, 5, 2, 1),
        (_, true) => (25, 6, 2, 1),
        (Level::Beginner | Level::Easy, false) => (42, 3, 10, 2),
        (Level::Medium, false) => (38, 4, 5, 1),
        (Level::Hard, false) => (36, 4, 2, 1),
        (_, false) => (33, 4, 2, 1),
    };
    // Further clues would have nothing to do beside so many cages.
    let has_help = plan.families.iter().any(|&other| other != family && !other.has_only_houses());
    let (count, largest) = if has_help { (count - 5, largest + 1) } else { (count, largest) };
    let cells = plan.layout.cells().count();
    let (count, most_singles) =
        ((count * cells).div_ceil(81), most_singles.max(most_singles * cells / 81));
    Shape { count, largest: plan.size.min(largest), most_singles, rivals, digits_differ: is_killer }
}

/// Covers `draft` with cages that the plan's rules finish and easier ones do not, if it can.
pub(super) fn anneal(
    plan: &Plan,
    family: Family,
    draft: &mut Draft,
    random: &mut Stream,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let (shape, salt, bare) = (shape(plan, family), random.next_u64(), draft.clone());
    let cutter = Cutter::new(&bare, shape, plan.symmetry);
    let (swaps, cells) = (cutter.swaps(), bare.layout.cells().collect::<Vec<Cell>>());
    // The best cut so far, and the cells that the rules leave open with it.
    let mut best: Option<(Cut, Vec<Cell>)> = None;
    for _ in 0..MOVES_A_CAGE * shape.count {
        meter.spend(40 * cells.len() as u64)?;
        let mut cut = match &best {
            None => cutter.cut(random),
            Some((cut, open)) => cutter.recut(cut, open[random.below(open.len())], random),
        };
        // Most cuts that leave two solutions are seen at a glance, and mended on the spot.
        for _ in 0..shape.count {
            let Some(own) = &mut cut else { break };
            let Some(cell) = cutter.swappable(own, &swaps, random) else { break };
            meter.spend(20 * cells.len() as u64)?;
            cutter.recut(own, cell, random).into_iter().for_each(|mended| *own = mended);
        }
        let Some(cut) = cut else { continue };
        draft.clues.clone_from(&bare.clues);
        draft.add(
            family,
            cut.cages().map(|cage| {
                let cells: Vec<Cell> = cage.iter().map(|&cell| bare.layout.cell(cell)).collect();
                match family {
                    Family::Killer => Constraint::new(ConstraintType::Cage, cells.clone())
                        .with_value(bare.sum(&cells)),
                    _ => calc(&cells, &bare, salt),
                }
            }),
        );
        let rules = draft.rules();
        let judge = Judge::new(&rules, meter)?;
        let mut open = judge.open_cells(&plan.proof, &draft.givens, meter)?;
        if open.is_empty() {
            let Some(easier) = &plan.proof.easier else { return Ok(true) };
            if !judge.open_cells(easier, &draft.givens, meter)?.is_empty() {
                return Ok(true);
            }
            // Too easy: any change may help, and the next cut is taken whatever it leaves.
            open.clone_from(&cells);
        }
        if best.as_ref().is_none_or(|(_, best)| open.len() <= best.len()) {
            best = Some((cut, open));
        }
    }
    Ok(false)
}

/// A Calcudoku's cage on `cells`. With one `salt`, the same cells get the same operation.
pub(super) fn calc(cells: &[Cell], draft: &Draft, salt: u64) -> Constraint {
    let digits = || cells.iter().map(|&cell| draft.digit(cell));
    let (low, high) = (digits().min().unwrap_or(1), digits().max().unwrap_or(1));
    let dice = (salt >> ((cells[0].row() * 9 + cells[0].col()) % 60)) % 4;
    let product = digits().try_fold(1, u32::checked_mul).filter(|&product| product < 10_000);
    let (word, value) = match (cells.len(), dice, product) {
        (2, 0..=2, _) if high % low == 0 && high > low => ("over", high / low),
        (2, 0 | 1, _) => ("minus", high - low),
        (2.., 1 | 3, Some(product)) => ("times", product),
        _ => ("plus", digits().sum()),
    };
    Constraint {
        word: Some(word),
        ..Constraint::new(ConstraintType::Calc, cells.iter().copied()).with_value(value)
    }
}
