//! The law of leftovers. Some rows or columns hold the same digits as equally many regions. So the
//! cells that only the lines have hold the same digits as those that only the regions have.

use std::cmp::Reverse;

use super::tables::is_line;
use super::telling::Telling;
use super::{Flow, Sheet, Sink};
use crate::grid::layout::Regions;
use crate::model::zone::{Houses, unions};
use crate::model::{CellSet, Model};
use crate::{DigitSet, Message, Technique};

/// A stack of lines, and the regions that lie most within it.
pub(super) struct Cut {
    lines: Houses,
    regions: Houses,
    /// The cells of the lines alone, and of the regions alone.
    sides: [CellSet; 2],
}

impl Cut {
    /// Those with few leftovers first. Boxes have none that pointing does not find.
    pub(super) fn all(model: &Model) -> Vec<Self> {
        if !matches!(model.layout.regions, Regions::Map(_)) {
            return Vec::new();
        }
        let cells_of = |house: u16| model.primitives[usize::from(house)].cells.iter().copied();
        let cut = |(lines, mut inside): (Houses, CellSet)| {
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
        let mut cuts: Vec<Self> =
            unions(model, 1).into_iter().filter(is_stack).filter_map(cut).collect();
        cuts.sort_by_key(|cut| cut.sides[0].len());
        cuts
    }
}

pub(super) fn find(sheet: &Sheet<'_>, cut: &Cut, found: Sink<'_>) -> Flow {
    for (lacking, losing) in [(0, 1), (1, 0)] {
        let there =
            cut.sides[lacking].iter().fold(DigitSet::EMPTY, |all, at| all | sheet.marks(at));
        let absent = sheet.tables.model.all_digits() - there;
        let effects = sheet.removing(cut.sides[losing].iter().map(|cell| (cell, absent)));
        if effects.is_empty() {
            continue;
        }
        found(&effects, &|| {
            let lost = effects.removed.iter().fold(DigitSet::EMPTY, |all, &(_, lost)| all | lost);
            let side = |side: usize| {
                Message::new("leftover")
                    .label(side)
                    .cells("cells", sheet.cells(cut.sides[side].iter()))
            };
            let message = Message::new("leftovers")
                .regions("lines", sheet.tables.names(&cut.lines))
                .regions("regions", sheet.tables.names(&cut.regions))
                .parts("inside", [side(0)])
                .parts("outside", [side(1)])
                .letter("side", lacking)
                .digits("absent", lost.iter());
            let cells = cut.sides.iter().flat_map(CellSet::iter).collect();
            let premises = cut.sides[lacking].iter().map(|cell| (cell, lost)).collect();
            sheet.step(
                &effects,
                Telling { technique: Technique::Leftovers, message, cells, premises },
            )
        })?;
    }
    Flow::Continue(())
}
