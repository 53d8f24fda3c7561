//! Reasoning within one clue: at a glance, completely, and on the digits that it must hold.

use super::telling::Telling;
use super::{Effects, Flow, Sheet, Sink};
use crate::grid::CellIndex;
use crate::grid::combinations::{self, in_table_order};
use crate::model::{Condition, Marks, Primitive, union};
use crate::step::RESULT;
use crate::sum::failure::case_fails;
use crate::{Digit, DigitSet, Message, Technique};

/// The most combinations or fillings that a sentence lists.
const LISTED: usize = 8;

/// The last empty cell of a clue, if that leaves it one digit.
pub(super) fn last_cell(sheet: &Sheet<'_>, clue: &Primitive, found: Sink<'_>) -> Flow {
    let mut open = sheet.open_cells(&clue.cells);
    if let (Some(cell), None) = (open.next(), open.next())
        && let Some(marks) = sheet.tables.model.allowed_by_digits(clue, |at| sheet.digit(at))
        && let Some((left, _)) = marks.into_iter().zip(&clue.cells).find(|(_, at)| **at == cell)
        && let Some(digit) = left.single()
    {
        let effects = Effects::placing(cell, digit);
        found(&effects, &|| sheet.step(&effects, glancing(sheet, clue, Technique::LastCell)))?;
    }
    Flow::Continue(())
}

/// The digits that a clue allows, given only those that stand in it.
pub(super) fn at_a_glance(sheet: &Sheet<'_>, clue: &Primitive, found: Sink<'_>) -> Flow {
    if sheet.open_cells(&clue.cells).next().is_none() {
        return Flow::Continue(());
    }
    let Some(left) = sheet.tables.model.allowed_by_digits(clue, |at| sheet.digit(at)) else {
        return Flow::Continue(());
    };
    let effects = sheet.leaving(clue, &left);
    offer(&effects, found, &|| {
        let mut telling = glancing(sheet, clue, Technique::ClueDigits);
        if let Some(left) = what_is_left(sheet, &effects) {
            telling.message = telling.message.parts(RESULT, left);
        }
        sheet.step(&effects, telling)
    })
}

/// The candidates that are in no way to fill a clue.
pub(super) fn completely(
    sheet: &Sheet<'_>,
    clue: &Primitive,
    technique: Technique,
    found: Sink<'_>,
) -> Flow {
    narrow(sheet, clue, technique, found, &|| task(sheet, clue))
}

/// The digits that a clue must hold leave the cells that see all their places in it.
pub(super) fn locked_digits(sheet: &Sheet<'_>, clue: &Primitive, found: Sink<'_>) -> Flow {
    lock(sheet, clue, Technique::LockedDigit, found, &|| task(sheet, clue))
}

/// [`completely`], for any primitive. `task` says what that asks.
pub(super) fn narrow(
    sheet: &Sheet<'_>,
    primitive: &Primitive,
    technique: Technique,
    found: Sink<'_>,
    task: &dyn Fn() -> Message,
) -> Flow {
    let (cells, mut left) = (&primitive.cells, primitive.marks(&sheet.marks));
    if sheet.open_cells(cells).next().is_none() {
        return Flow::Continue(());
    }
    sheet.tables.model.narrow_completely(primitive, &mut left);
    let effects = sheet.leaving(primitive, &left);
    offer(&effects, found, &|| {
        let message = Message::new("clue-narrows")
            .parts("task", [task()])
            .parts("options", sheet.options(cells))
            .parts("ways", ways(sheet, primitive, &effects));
        sheet.step(&effects, on_candidates(sheet, primitive, technique, message))
    })
}

/// [`locked_digits`], for any primitive.
pub(super) fn lock(
    sheet: &Sheet<'_>,
    primitive: &Primitive,
    technique: Technique,
    found: Sink<'_>,
    task: &dyn Fn() -> Message,
) -> Flow {
    let cells = &primitive.cells;
    let candidates: Marks = cells.iter().map(|&cell| sheet.candidates(cell)).collect();
    for digit in union(&candidates).iter() {
        let effects = sheet.clearing(sheet.places(cells, digit), digit);
        let without =
            |&cell: &CellIndex| sheet.marks(cell) - (sheet.candidates(cell) & digit.into());
        if effects.is_empty()
            || sheet.tables.model.may_be_filled(primitive, cells.iter().map(without).collect())
        {
            continue;
        }
        found(&effects, &|| {
            let message = Message::new("locked-digit")
                .parts("task", [task()])
                .parts("options", sheet.options(cells))
                .parts("ways", fillings(sheet, primitive).or_else(|| own_ways(sheet, primitive)))
                .digits("digit", [digit])
                .cells("places", sheet.cells(sheet.places(cells, digit)));
            sheet.step(&effects, on_candidates(sheet, primitive, technique, message))
        })?;
    }
    Flow::Continue(())
}

fn offer(effects: &Effects, found: Sink<'_>, step: &dyn Fn() -> crate::Step) -> Flow {
    if effects.is_empty() { Flow::Continue(()) } else { found(effects, step) }
}

fn glancing(sheet: &Sheet<'_>, clue: &Primitive, technique: Technique) -> Telling {
    let message = Message::new("clue-allows")
        .parts("task", [task(sheet, clue)])
        .parts("ways", combinations(sheet, clue));
    Telling {
        technique,
        message,
        cells: sheet.open_cells(&clue.cells).collect(),
        premises: Vec::new(),
    }
}

fn on_candidates(
    sheet: &Sheet<'_>,
    of: &Primitive,
    technique: Technique,
    message: Message,
) -> Telling {
    let cells: Vec<CellIndex> = sheet.open_cells(&of.cells).collect();
    Telling { technique, message, premises: sheet.whole(&cells), cells }
}

/// "The 12 cage at r1c1: its digits differ and add up to 12. It holds 5 in r1c1."
pub(super) fn task(sheet: &Sheet<'_>, clue: &Primitive) -> Message {
    let rule = sheet.tables.rules.constraint_of(clue).map(|constraint| constraint.message());
    Message::new("clue-task")
        .regions("clue", clue.id())
        .parts("rule", rule)
        .candidates("filled", sheet.filled(clue.cells.iter().copied()))
}

/// The conclusion as the digits that each cell keeps, if those are fewer than it loses.
fn what_is_left(sheet: &Sheet<'_>, effects: &Effects) -> Option<Vec<Message>> {
    let (mut alike, mut balance) = (Vec::<(DigitSet, Vec<CellIndex>)>::new(), 0);
    for &(cell, lost) in &effects.removed {
        let left = sheet.marks(cell) - lost;
        balance += lost.len() as isize - left.len() as isize;
        match alike.iter_mut().find(|(digits, _)| *digits == left) {
            Some((_, cells)) => cells.push(cell),
            None => alike.push((left, vec![cell])),
        }
    }
    let clause = |(digits, cells): (DigitSet, _)| {
        Message::new("can-only-be")
            .cells("cells", sheet.cells(cells))
            .digits("digits", digits.iter())
    };
    (balance > 0).then(|| alike.into_iter().map(clause).collect())
}

/// What is left of a plain sum for its open cells.
fn rest_of_sum(sheet: &Sheet<'_>, clue: &Primitive) -> Option<(u8, DigitSet)> {
    let total = clue.as_sum().filter(|sum| sum.is_plain())?.total;
    let placed = clue.cells.iter().filter_map(|&cell| sheet.digit(cell));
    let rest = total - placed.clone().map(|digit| i32::from(digit.get())).sum::<i32>();
    Some((rest.try_into().ok()?, placed.collect()))
}

/// That rest, if it is that of a cage with up to nine digits.
fn rest_of_cage(sheet: &Sheet<'_>, clue: &Primitive) -> Option<(u8, DigitSet)> {
    let is_small = clue.as_sum()?.is_cage() && sheet.tables.model.size() <= combinations::MAX_LEN;
    rest_of_sum(sheet, clue).filter(|&(rest, _)| is_small && rest <= combinations::MAX_SUM)
}

/// "That leaves 7 for 2 cells: 1+6 or 3+4."
fn combinations(sheet: &Sheet<'_>, clue: &Primitive) -> Option<Message> {
    let count = sheet.open_cells(&clue.cells).count();
    let sets = rest_of_cage(sheet, clue).filter(|_| count > 1).map(|(rest, placed)| {
        let free = sheet.tables.model.all_digits() - placed;
        let sets = combinations::making(rest, count).iter().copied();
        in_table_order(sets.filter(|&set| (set - free).is_empty()))
    });
    let sets = sets.filter(|sets| sets.len() <= LISTED).unwrap_or_default();
    let message = Message::new("sum-left").number("sum", rest_of_sum(sheet, clue)?.0);
    Some(message.number("count", count).sums("ways", sets.into_iter().map(DigitSet::iter)))
}

/// Why the candidates of `effects` are in no filling.
fn ways(sheet: &Sheet<'_>, primitive: &Primitive, effects: &Effects) -> Vec<Message> {
    let lost = || effects.removed.iter().flat_map(|&(cell, lost)| sheet.each(cell, lost));
    if let Condition::Pair(_) = primitive.condition {
        return vec![Message::new("no-partner").candidates("denied", lost())];
    }
    if let Some(ways) = own_ways(sheet, primitive).or_else(|| fillings(sheet, primitive)) {
        return vec![ways];
    }
    let Some((rest, _)) = rest_of_cage(sheet, primitive) else {
        return bounds(sheet, primitive).into_iter().chain([Message::new("no-filling")]).collect();
    };
    let choices = sheet.choices(&primitive.cells);
    let case = |&(cell, lost): &(CellIndex, DigitSet)| {
        case_fails(&choices, Some(rest), sheet.tables.cell(cell), lost)
    };
    effects.removed.iter().map(case).collect()
}

fn own_ways(sheet: &Sheet<'_>, primitive: &Primitive) -> Option<Message> {
    let Condition::Custom(custom) = &primitive.condition else { return None };
    custom.ways(&primitive.marks(&sheet.marks), &sheet.cells(primitive.cells.iter().copied()))
}

/// The ways to fill the open cells, if they are few.
fn fillings(sheet: &Sheet<'_>, primitive: &Primitive) -> Option<Message> {
    let all = sheet.tables.model.fillings(primitive, &primitive.marks(&sheet.marks), LISTED)?;
    let digits = |filling: Marks| -> Vec<Digit> {
        let open = filling.into_iter().zip(&primitive.cells).filter(|(_, at)| sheet.is_open(**at));
        open.filter_map(|(digit, _)| digit.single()).collect()
    };
    let filling = |filling| Message::new("filling").digits("absent", digits(filling));
    Some(match rest_of_sum(sheet, primitive) {
        Some(_) => Message::new("sum-fillings").sums("ways", all.into_iter().map(digits)),
        None => Message::new("fillings").parts("ways", all.into_iter().map(filling)),
    })
}

/// The least and the most that each side of a sum can make.
fn bounds(sheet: &Sheet<'_>, primitive: &Primitive) -> Option<Message> {
    let (sum, marks) = (primitive.as_sum()?, primitive.marks(&sheet.marks));
    let side = |sign: i32| {
        let own = primitive.cells.iter().zip(sum.weights()).filter(|(_, it)| it.signum() == sign);
        let (cells, [least, most]) = (sheet.cells(own.map(|(&at, _)| at)), sum.side(&marks, sign));
        let message = Message::new("side-bounds").number("least", least).number("most", most);
        (!cells.is_empty()).then(|| message.cells("cells", cells))
    };
    Some(Message::new("sum-bounds").parts("sides", [1, -1].into_iter().filter_map(side)))
}
