//! Disjoint groups: no digit stands at the same place of two boxes.

use crate::Cell;
use crate::constraint::Rule;
use crate::grid::layout::{Layout, Regions};

pub(super) const DISJOINT_GROUPS: Rule = Rule {
    check: |_, layout| if layout.regions == Regions::None { Err("it needs boxes") } else { Ok(()) },
    holds: |_, grid| groups(grid.layout).iter().all(|group| grid.differ(group)),
    lower: |_, model| groups(model.layout).iter().for_each(|group| model.distinct(group)),
    ..Rule::WHOLE_GRID
};

fn groups(layout: &Layout) -> Vec<Vec<Cell>> {
    let regions = layout.regions();
    (0..layout.size).map(|place| regions.iter().map(|region| region[place]).collect()).collect()
}
