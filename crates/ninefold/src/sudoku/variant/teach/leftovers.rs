//! The law of leftovers. Some rows or columns hold the same digits as equally many regions. So the
//! cells that only the lines have hold the same digits as those that only the regions have.

use std::cmp::Reverse;

use super::step::StepParts;
use super::tables::is_line;
use super::{Flow, OnDeduction, VariantBoard};
use crate::grid::layout::Regions;
use crate::model::zone::{Houses, unions};
use crate::model::{CellSet, Model};
use crate::{DigitSet, Message, Technique};

/// A stack of lines, and the regions that lie most within it.
pub(super) struct LeftoverSplit {
    lines: Houses,
    regions: Houses,
    /// The cells of the lines alone, and of the regions alone.
    sides: [CellSet; 2],
}

impl LeftoverSplit {
    /// Those with few leftovers first. Boxes have none that pointing does not find.
    pub(super) fn all(model: &Model) -> Vec<Self> {
        if !matches!(model.layout.regions, Regions::Map(_)) {
            return Vec::new();
        }
        let cells_of = |house: u16| model.primitives[usize::from(house)].cells.iter().copied();
        let split = |(lines, mut inside): (Houses, CellSet)| {
            let mut regions: Houses = (0..model.layout.regions().len() as u16).collect();
            regions
                .sort_by_key(|&it| Reverse(cells_of(it).filter(|&at| inside.contains(at)).count()));
            regions.truncate(lines.len());
            regions.sort_unstable();
            let covered = model.set_of(regions.iter().flat_map(|&region| cells_of(region)));
            let mut outside = covered.clone();
            outside.remove(&inside);
            inside.remove(&covered);
            let is_useful =
                regions.len() == lines.len() && (1..model.size()).contains(&inside.len());
            is_useful.then_some(Self { lines, regions, sides: [inside, outside] })
        };
        let is_stack = |(houses, _): &(Houses, CellSet)| {
            model.primitives[usize::from(houses[0])].id().is_some_and(is_line)
        };
        let mut splits: Vec<Self> =
            unions(model, 1).into_iter().filter(is_stack).filter_map(split).collect();
        splits.sort_by_key(|split| split.sides[0].len());
        splits
    }
}

pub(super) fn find(
    board: &VariantBoard<'_>,
    split: &LeftoverSplit,
    found: OnDeduction<'_>,
) -> Flow {
    for (lacking, losing) in [(0, 1), (1, 0)] {
        let there =
            split.sides[lacking].iter().fold(DigitSet::EMPTY, |all, at| all | board.marks(at));
        let absent = board.tables.model.all_digits() - there;
        let effects = board.removing(split.sides[losing].iter().map(|cell| (cell, absent)));
        if effects.is_empty() {
            continue;
        }
        found(&effects, &|| {
            let lost = effects.removed.iter().fold(DigitSet::EMPTY, |all, &(_, lost)| all | lost);
            let side = |side: usize| {
                Message::new("leftover")
                    .label(side)
                    .cells("cells", board.cells(split.sides[side].iter()))
            };
            let message = Message::new("leftovers")
                .regions("lines", board.tables.names(&split.lines))
                .regions("regions", board.tables.names(&split.regions))
                .parts("inside", [side(0)])
                .parts("outside", [side(1)])
                .letter("side", lacking)
                .digits("absent", lost.iter());
            let cells = split.sides.iter().flat_map(CellSet::iter).collect();
            let premises = split.sides[lacking].iter().map(|cell| (cell, lost)).collect();
            board.step(
                &effects,
                StepParts { technique: Technique::Leftovers, message, cells, premises },
            )
        })?;
    }
    Flow::Continue(())
}
