//! Singles, where cells may also see each other through clues.

use std::cmp::Reverse;

use super::step::StepParts;
use super::tables::is_line;
use super::{Flow, OnDeduction, VariantBoard, VariantEffects};
use crate::grid::CellIndex;
use crate::model::{CellSet, Primitive};
use crate::step::conclusion;
use crate::sudoku::rules::tally;
use crate::{Digit, DigitSet, Message, RegionId, Technique};

/// The last empty cell of a house.
pub(super) fn last_cell(
    board: &VariantBoard<'_>,
    house: &Primitive,
    found: OnDeduction<'_>,
) -> Flow {
    let mut open = board.open_cells(&house.cells);
    let (Some(cell), None) = (open.next(), open.next()) else { return Flow::Continue(()) };
    let Some(digit) = board.marks(cell).single() else { return Flow::Continue(()) };
    place(board, Technique::LastCell, (cell, digit), found, &|message| {
        (message.regions("house", house.id()), Vec::new())
    })
}

/// The digits with one place in a house.
pub(super) fn hidden(board: &VariantBoard<'_>, house: &Primitive, found: OnDeduction<'_>) -> Flow {
    let [some, several] =
        tally(DigitSet::EMPTY, house.cells.iter().map(|&at| board.candidates(at)));
    for digit in (some - several).iter() {
        for cell in board.places(&house.cells, digit) {
            place(board, Technique::HiddenSingle, (cell, digit), found, &|message| {
                let others = board.open_cells(&house.cells).filter(|&other| other != cell);
                let obstacles = obstacles(board, others.collect(), digit);
                let premises = house.cells.iter().map(|&cell| (cell, digit.into())).collect();
                (message.regions("house", house.id()).parts("obstacles", obstacles), premises)
            })?;
        }
    }
    Flow::Continue(())
}

/// A cell with one candidate.
pub(super) fn naked(board: &VariantBoard<'_>, cell: CellIndex, found: OnDeduction<'_>) -> Flow {
    let Some(digit) = board.candidates(cell).single() else { return Flow::Continue(()) };
    place(board, Technique::NakedSingle, (cell, digit), found, &|message| {
        (message.parts("reasons", exclusions(board, cell)), board.whole(&[cell]))
    })
}

/// Adds its reasons to the message of a single, and gives its premises.
type Reasons<'a> = &'a dyn Fn(Message) -> (Message, Vec<(CellIndex, DigitSet)>);

fn place(
    board: &VariantBoard<'_>,
    technique: Technique,
    (cell, digit): (CellIndex, Digit),
    found: OnDeduction<'_>,
    reasons: Reasons<'_>,
) -> Flow {
    let effects = VariantEffects::placing(cell, digit);
    found(&effects, &|| {
        let message = Message::new(technique.name()).cells("cell", board.cells([cell]));
        let (message, premises) = reasons(message.digits("digit", [digit]));
        board.step(&effects, StepParts { technique, message, cells: vec![cell], premises })
    })
}

/// Why the `open` cells cannot take `digit`: a few of its copies block them, the one that blocks
/// most first, and earlier steps have cleared the rest.
fn obstacles(board: &VariantBoard<'_>, mut open: Vec<CellIndex>, digit: Digit) -> Vec<Message> {
    let (tables, mut obstacles) = (board.tables, Vec::new());
    let peers = open.iter().flat_map(|&cell| CellSet::cells_in(tables.model.peers(cell)));
    let copies: Vec<CellIndex> = peers.filter(|&peer| board.digit(peer) == Some(digit)).collect();
    let reach =
        |copy, open: &[CellIndex]| open.iter().filter(|&&at| tables.model.sees(copy, at)).count();
    while let Some(&blocker) =
        copies.iter().min_by_key(|&&copy| (Reverse(reach(copy, &open)), copy))
        && let Some(way) = open.iter().find_map(|&cell| tables.joining(blocker, cell))
    {
        let blocked = open.extract_if(.., |cell| way.cells.contains(cell));
        let message = match way.id() {
            Some(id) if is_line(id) => Message::new("blocks"),
            Some(RegionId::Box(_) | RegionId::BoxAt(_)) => Message::new("blocks-in-box"),
            id => Message::new("blocks-through").regions("way", id),
        };
        let message = message.digits("digit", [digit]).cells("blockers", board.cells([blocker]));
        obstacles.push(message.cells("blocked", board.cells(blocked)));
    }
    let cleared = Message::new("cleared").digits("digit", [digit]);
    obstacles.extend((!open.is_empty()).then(|| cleared.cells("cleared", board.cells(open))));
    obstacles
}

/// Why `cell` can take no other digit: its houses and clues hold them, the one that holds most
/// first, and earlier steps have removed the rest.
fn exclusions(board: &VariantBoard<'_>, cell: CellIndex) -> Vec<Message> {
    let (mut others, mut reasons) =
        (board.tables.model.all_digits() - board.marks(cell), Vec::new());
    let held = |region: &Primitive, digits: DigitSet| {
        let mut filled = board.filled(region.cells.iter().copied());
        filled.retain(|one| digits.contains(one.digit()));
        filled
    };
    while let Some((region, filled)) = (board.tables.primitives_of(cell))
        .filter(|primitive| primitive.is_distinct())
        .map(|region| (region, held(region, others)))
        .min_by_key(|(_, filled)| Reverse(filled.len()))
        && !filled.is_empty()
    {
        let placed: DigitSet = filled.iter().map(|one| one.digit()).collect();
        let message = Message::new(if region.cells.len() > 2 { "holds" } else { "sees" });
        let message = message.regions("house", region.id()).digits("placed", placed.iter());
        reasons.push(message.candidates("filled", filled));
        others -= placed;
    }
    reasons.extend(conclusion::has_lost(board.tables.cell(cell), others));
    reasons
}
