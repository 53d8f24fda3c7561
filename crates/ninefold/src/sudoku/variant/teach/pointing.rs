//! Pointing and claiming between any two houses, and through cages and knights' moves: a cell that
//! sees all places of a digit in a house loses that digit.

use smallvec::SmallVec;

use super::step::StepParts;
use super::tables::is_line;
use super::{Flow, OnDeduction, VariantBoard, VariantEffects};
use crate::grid::CellIndex;
use crate::model::Primitive;
use crate::sudoku::rules::tally;
use crate::{DigitSet, Message, Technique};

/// It is claiming if `house` is a row or a column.
pub(super) fn find(
    board: &VariantBoard<'_>,
    house: &Primitive,
    technique: Technique,
    found: OnDeduction<'_>,
) -> Flow {
    if house.id().is_some_and(is_line) != (technique == Technique::Claiming) {
        return Flow::Continue(());
    }
    let [_, several] = tally(DigitSet::EMPTY, house.cells.iter().map(|&at| board.candidates(at)));
    for digit in several.iter() {
        let places = board.places(&house.cells, digit);
        let seeing = board.tables.model.common_peers(places.clone());
        if !seeing.iter().any(|cell| board.candidates(cell).contains(digit)) {
            continue;
        }
        let places: SmallVec<[CellIndex; 16]> = places.collect();
        let mut left = board.removing(seeing.iter().map(|cell| (cell, digit.into())));
        let mut offer = |effects: &VariantEffects, message: Message| {
            found(effects, &|| {
                let message = (message.clone().digits("digit", [digit]))
                    .cells("cells", board.cells(places.clone()));
                let premises = house.cells.iter().map(|&cell| (cell, digit.into())).collect();
                board.step(
                    effects,
                    StepParts { technique, message, cells: places.to_vec(), premises },
                )
            })
        };
        let is_cover = |cover: &&Primitive| {
            board.tables.model.is_house(cover) && places.iter().all(|at| cover.cells.contains(at))
        };
        for cover in board.tables.primitives_of(places[0]).filter(is_cover) {
            let effects = board
                .removing(left.removed.iter().copied().filter(|(at, _)| cover.cells.contains(at)));
            left.removed.retain(|(cell, _)| !cover.cells.contains(cell));
            if !effects.is_empty() {
                let message = Message::new("intersection").regions("base", house.id());
                offer(&effects, message.regions("cover", cover.id()))?;
            }
        }
        if !left.is_empty() {
            offer(&left, Message::new("seen-places").regions("base", house.id()))?;
        }
    }
    Flow::Continue(())
}
