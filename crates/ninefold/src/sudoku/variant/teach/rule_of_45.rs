//! The rule of 45 as a person uses it: with one open cell, with several as a hidden cage, and with
//! the difference between innies and outies.

use std::collections::HashSet;

use smallvec::SmallVec;

use super::step::StepParts;
use super::{Flow, OnDeduction, VariantBoard, VariantEffects, clue};
use crate::grid::CellIndex;
use crate::model::zone::{CageCounting, Zone, ZoneEquation, Zones};
use crate::model::{CellSet, PrimitiveOrigin};
use crate::{Arg, Digit, DigitSet, Message, Technique};

/// The most open cells of a hidden cage, and of a difference.
const MOST_CELLS: usize = 5;
/// The most houses over which one open cell is not yet a hidden cage.
const WIDE: usize = 3;

/// The sums that had nothing more to give: each open cell with its weight and candidates, and the
/// total. Many zones give the same sum, and most steps leave it as it was.
pub(super) type IdleSums = HashSet<(SmallVec<[(CellIndex, i32, DigitSet); MOST_CELLS]>, i32)>;

pub(super) fn find(
    board: &VariantBoard<'_>,
    zone: &Zone,
    technique: Technique,
    idle: &mut IdleSums,
    found: OnDeduction<'_>,
) -> Flow {
    use CageCounting::{Fewest, Innies, Outies};
    let (countings, most): (&[CageCounting], _) = match (technique, zone.houses.len()) {
        (Technique::InnieOutie, 1) | (Technique::WideInnieOutie, 2..=WIDE) => {
            (&[Innies, Outies], 1)
        }
        (Technique::HiddenCage, _) => (&[Innies, Outies], MOST_CELLS),
        (Technique::InnieOutieDifference, _) => (&[Fewest], MOST_CELLS),
        _ => return Flow::Continue(()),
    };
    let (model, zones) = (board.tables.model, board.tables.zones(technique));
    for &counting in countings {
        let Some(equation) = zones.equation(model, zone, (counting, most), &board.open) else {
            continue;
        };
        let has_innies = equation.innies.meets(&board.open);
        let (mut open, mut made) = (SmallVec::<[_; MOST_CELLS]>::new(), 0);
        for (cell, weight) in equation.terms() {
            match board.digit(cell) {
                Some(digit) => made += weight * i32::from(digit.get()),
                None => open.push((cell, weight)),
            }
        }
        let sign = if has_innies { 1 } else { -1 };
        let total = sign * (equation.total - made);
        let task = || task(board, zones, zone, &equation, total);
        if let [(cell, _)] = open[..] {
            let Some(digit) = u8::try_from(total).ok().and_then(Digit::new) else { continue };
            let effects = VariantEffects::placing(cell, digit);
            found(&effects, &|| {
                let message = Message::new("clue-allows").parts("task", [task()]).parts("ways", []);
                board.step(
                    &effects,
                    StepParts { technique, message, cells: vec![cell], premises: Vec::new() },
                )
            })?;
        } else if counting != Fewest || has_innies && equation.outies.meets(&board.open) {
            let terms = open.iter().map(|&(cell, weight)| (cell, sign * weight));
            let key =
                (terms.clone().map(|(at, weight)| (at, weight, board.marks(at))).collect(), total);
            if idle.contains(&key) {
                continue;
            }
            let sum = model.sum(PrimitiveOrigin::Implied(zone.houses.clone()), terms, total);
            clue::narrow(board, &sum, technique, found, &task)?;
            clue::lock(board, &sum, technique, found, &task)?;
            idle.insert(key);
        }
    }
    Flow::Continue(())
}

/// The sentences that show why the open cells of `equation` must make `total`.
fn task(
    board: &VariantBoard<'_>,
    zones: &Zones,
    zone: &Zone,
    equation: &ZoneEquation,
    total: i32,
) -> Message {
    let tables = board.tables;
    let whole = zone.houses.len() * tables.model.house_total() as usize;
    let houses = Message::new("zone-total").regions("houses", tables.names(&zone.houses));
    let mut counted: Vec<_> =
        equation.counted.iter().map(|&at| &zones.cages[usize::from(at)]).collect();
    counted.sort_by_key(|cage| cage.index);
    let cages = (!counted.is_empty()).then(|| {
        Message::new(if equation.outies.is_empty() { "zone-cages" } else { "zone-cages-across" })
            .regions(
                "cages",
                counted.iter().filter_map(|cage| tables.model.primitives[cage.index].id()),
            )
            .with("terms", Arg::Sums(vec![counted.iter().map(|cage| cage.total).collect()]))
            .number("count", counted.len())
            .number("total", counted.iter().map(|cage| usize::from(cage.total)).sum::<usize>())
    });
    let filled = |id, cells: &CellSet| {
        let filled = board.filled(cells.iter());
        let total: usize = filled.iter().map(|one| usize::from(one.digit().get())).sum();
        (total > 0).then(|| Message::new(id).candidates("filled", filled).number("total", total))
    };
    let open = |cells: &CellSet| board.cells(cells.iter().filter(|&cell| board.is_open(cell)));
    let (innies, outies, gap) =
        (open(&equation.innies), open(&equation.outies), total.unsigned_abs());
    let rest = match (innies.is_empty(), outies.is_empty()) {
        (false, true) => Message::new("innies").cells("innies", innies),
        (true, _) => Message::new("outies").cells("outies", outies),
        _ if total < 0 => {
            Message::new("innies-below").cells("innies", innies).cells("outies", outies)
        }
        _ => Message::new("innies-above").cells("innies", innies).cells("outies", outies),
    };
    let sentences = [
        Some(houses.number("total", whole)),
        cages,
        filled("filled-innies", &equation.innies),
        filled("filled-outies", &equation.outies),
        Some(rest.number("sum", gap as usize)),
    ];
    Message::new("sentences").parts("sentences", sentences.into_iter().flatten())
}
