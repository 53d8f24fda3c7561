//! Killer and Calcudoku, which have no givens to dig. The number of cages sets the level roughly.
//! Hill climbing does the rest: it redraws a few cages where the level's techniques get stuck.

use super::Family;
use super::level_solver::LevelSolver;
use super::partition::{CageSpec, Partition, Partitioner};
use super::plan::VariantPlan;
use super::working::WorkingPuzzle;
use crate::support::budget::{Halt, Meter};
use crate::support::random::Stream;
use crate::{Cell, Constraint, ConstraintType, Level};

/// An attempt is given up after so many moves for each cage.
const MOVES_A_CAGE: usize = 4;

/// After published killers, which have fewer and larger cages as they get harder.
fn spec(plan: &VariantPlan, family: Family) -> CageSpec {
    let is_killer = family == Family::Killer;
    // The count is that of a 9×9 grid.
    let (count, largest, most_singles, samples) = match (plan.aim.unwrap_or(Level::Hard), is_killer)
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
    CageSpec {
        count,
        largest: plan.size.min(largest),
        most_singles,
        samples,
        digits_differ: is_killer,
    }
}

/// Covers `working` with cages that the plan's rules finish and easier ones do not, if it can.
pub(super) fn cover(
    plan: &VariantPlan,
    family: Family,
    working: &mut WorkingPuzzle,
    random: &mut Stream,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    let (spec, salt, bare) = (spec(plan, family), random.next_u64(), working.clone());
    let partitioner = Partitioner::new(&bare, spec, plan.symmetry);
    let (swaps, cells) = (partitioner.swaps(), bare.layout.cells().collect::<Vec<Cell>>());
    // The best partition so far, and the cells that the techniques leave open with it.
    let mut best: Option<(Partition, Vec<Cell>)> = None;
    for _ in 0..MOVES_A_CAGE * spec.count {
        meter.spend(40 * cells.len() as u64)?;
        let mut partition = match &best {
            None => partitioner.partition(random),
            Some((partition, open)) => {
                partitioner.repartition(partition, open[random.below(open.len())], random)
            }
        };
        // Most partitions with two solutions allow a swap of two digits, which is quick to find and
        // mend.
        for _ in 0..spec.count {
            let Some(own) = &mut partition else { break };
            let Some(cell) = partitioner.swappable(own, &swaps, random) else { break };
            meter.spend(20 * cells.len() as u64)?;
            partitioner.repartition(own, cell, random).into_iter().for_each(|mended| *own = mended);
        }
        let Some(partition) = partition else { continue };
        working.clues.clone_from(&bare.clues);
        working.add(
            family,
            partition.cages().map(|cage| {
                let cells: Vec<Cell> = cage.iter().map(|&cell| bare.layout.cell(cell)).collect();
                match family {
                    Family::Killer => Constraint::new(ConstraintType::Cage, cells.clone())
                        .with_value(bare.sum(&cells)),
                    _ => calc(&cells, &bare, salt),
                }
            }),
        );
        let rules = working.rules();
        let solver = LevelSolver::new(&rules, meter)?;
        let mut open = solver.open_cells(&plan.techniques, &working.givens, meter)?;
        if open.is_empty() {
            let Some(easier) = &plan.techniques.easier else { return Ok(true) };
            if !solver.open_cells(easier, &working.givens, meter)?.is_empty() {
                return Ok(true);
            }
            // Too easy: any change may help, so the next partition is taken whatever it leaves.
            open.clone_from(&cells);
        }
        if best.as_ref().is_none_or(|(_, best)| open.len() <= best.len()) {
            best = Some((partition, open));
        }
    }
    Ok(false)
}

/// A Calcudoku's cage on `cells`. With one `salt`, the same cells get the same operation.
pub(super) fn calc(cells: &[Cell], working: &WorkingPuzzle, salt: u64) -> Constraint {
    let digits = || cells.iter().map(|&cell| working.digit(cell));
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
