//! A random grid that keeps the rules: backtracking in the cell with the fewest candidates.

use super::plan::VariantPlan;
use super::working::{WorkingPuzzle, rules_of};
use super::{Family, jigsaw};
use crate::grid::CellIndex;
use crate::grid::combinations::is_open;
use crate::search::Propagate;
use crate::sudoku::variant::search::{Network, Propagator};
use crate::support::budget::{Halt, Meter};
use crate::support::random::Stream;
use crate::{Digit, Grid};

/// Restarts: a search that has gone astray takes far longer than a new one. So it ends after this
/// many dead ends, times a term of the Luby sequence: 1, 1, 2, 1, 1, 2, 4 and so on.
const PATIENCE: u64 = 30;

/// A filled grid with the plan's fixed rules, unless this try fails. `earlier` is the number of
/// tries before it.
pub(super) fn random_grid(
    plan: &VariantPlan,
    earlier: u64,
    random: &mut Stream,
    meter: &mut Meter<'_>,
) -> Result<Option<WorkingPuzzle>, Halt> {
    let layout = if plan.has(Family::Jigsaw) {
        jigsaw::draw(plan.size, random)
    } else {
        plan.layout.clone()
    };
    meter.spend(100 * layout.cell_count() as u64)?;
    let rules = rules_of(&layout, plan.rules.iter());
    let network = Network::plain(rules.model());
    let mut state =
        Propagator::new(&network, vec![rules.model().all_digits(); layout.cell_count()]);
    let cells: Vec<CellIndex> = layout.cells().map(|cell| layout.index(cell)).collect();
    let (mut guesses, mut dead_ends) = (Vec::<(usize, CellIndex, Digit)>::new(), 0);
    loop {
        let propagated = state.propagate();
        meter.spend(4 * state.take_work() + cells.len() as u64)?;
        if propagated.is_err() {
            dead_ends += 1;
            let latest = guesses.pop().filter(|_| dead_ends < PATIENCE * luby(earlier + 1));
            let Some((at, cell, digit)) = latest else { return Ok(None) };
            state.undo_to(at);
            state.set(cell, state.marks(cell) - digit.into());
            continue;
        }
        let open = cells.iter().copied().filter(|&cell| is_open(state.marks(cell)));
        let Some(cell) = open.min_by_key(|&cell| state.marks(cell).len()) else { break };
        let marks = state.marks(cell);
        let digit = marks.iter().nth(random.below(marks.len())).expect("it has so many");
        guesses.push((state.trail().len(), cell, digit));
        state.set(cell, digit.into());
    }
    let givens = Grid::new(layout.rows, layout.cols);
    let mut solution = givens.clone();
    cells.iter().for_each(|&cell| solution[layout.cell(cell)] = state.marks(cell).lowest());
    Ok(Some(WorkingPuzzle { layout, solution, givens, clues: plan.rules.clone() }))
}

/// The term with this number, counted from 1.
fn luby(mut number: u64) -> u64 {
    while !(number + 1).is_power_of_two() {
        number -= (1 << number.ilog2()) - 1;
    }
    number.div_ceil(2)
}
