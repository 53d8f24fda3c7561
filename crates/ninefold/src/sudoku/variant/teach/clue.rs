//! Reasoning within one clue: from its placed digits, from its candidates, and on the digits that
//! it must hold.

use super::step::StepParts;
use super::{Flow, OnDeduction, VariantBoard, VariantEffects};
use crate::grid::CellIndex;
use crate::grid::combinations::{self, in_table_order};
use crate::model::{Condition, LocalMarks, Primitive, union};
use crate::step::RESULT;
use crate::sum::failure::case_fails;
use crate::{Digit, DigitSet, Message, Technique};

/// The most combinations or fillings that a sentence lists.
const LISTED: usize = 8;

/// The last empty cell of a clue, if that leaves it one digit.
pub(super) fn last_cell(
    board: &VariantBoard<'_>,
    clue: &Primitive,
    found: OnDeduction<'_>,
) -> Flow {
    let mut open = board.open_cells(&clue.cells);
    if let (Some(cell), None) = (open.next(), open.next())
        && let Some(marks) = board.tables.model.allowed_by_digits(clue, |at| board.digit(at))
        && let Some((left, _)) = marks.into_iter().zip(&clue.cells).find(|(_, at)| **at == cell)
        && let Some(digit) = left.single()
    {
        let effects = VariantEffects::placing(cell, digit);
        found(&effects, &|| {
            board.step(&effects, on_placed_digits(board, clue, Technique::LastCell))
        })?;
    }
    Flow::Continue(())
}

/// The digits that a clue allows, given only those that stand in it.
pub(super) fn by_placed_digits(
    board: &VariantBoard<'_>,
    clue: &Primitive,
    found: OnDeduction<'_>,
) -> Flow {
    if board.open_cells(&clue.cells).next().is_none() {
        return Flow::Continue(());
    }
    let Some(left) = board.tables.model.allowed_by_digits(clue, |at| board.digit(at)) else {
        return Flow::Continue(());
    };
    let effects = board.leaving(clue, &left);
    offer(&effects, found, &|| {
        let mut step_parts = on_placed_digits(board, clue, Technique::ClueDigits);
        if let Some(left) = what_is_left(board, &effects) {
            step_parts.message = step_parts.message.parts(RESULT, left);
        }
        board.step(&effects, step_parts)
    })
}

/// The candidates that are in no way to fill a clue.
pub(super) fn completely(
    board: &VariantBoard<'_>,
    clue: &Primitive,
    technique: Technique,
    found: OnDeduction<'_>,
) -> Flow {
    narrow(board, clue, technique, found, &|| task(board, clue))
}

/// The digits that a clue must hold leave the cells that see all their places in it.
pub(super) fn locked_digits(
    board: &VariantBoard<'_>,
    clue: &Primitive,
    found: OnDeduction<'_>,
) -> Flow {
    lock(board, clue, Technique::LockedDigit, found, &|| task(board, clue))
}

/// [`completely`], for any primitive. `task` gives the sentence that states its rule.
pub(super) fn narrow(
    board: &VariantBoard<'_>,
    primitive: &Primitive,
    technique: Technique,
    found: OnDeduction<'_>,
    task: &dyn Fn() -> Message,
) -> Flow {
    let (cells, mut left) = (&primitive.cells, primitive.marks(&board.marks));
    if board.open_cells(cells).next().is_none() {
        return Flow::Continue(());
    }
    board.tables.model.narrow_completely(primitive, &mut left);
    let effects = board.leaving(primitive, &left);
    offer(&effects, found, &|| {
        let message = Message::new("clue-narrows")
            .parts("task", [task()])
            .parts("options", board.options(cells))
            .parts("ways", ways(board, primitive, &effects));
        board.step(&effects, on_candidates(board, primitive, technique, message))
    })
}

/// [`locked_digits`], for any primitive.
pub(super) fn lock(
    board: &VariantBoard<'_>,
    primitive: &Primitive,
    technique: Technique,
    found: OnDeduction<'_>,
    task: &dyn Fn() -> Message,
) -> Flow {
    let cells = &primitive.cells;
    let candidates: LocalMarks = cells.iter().map(|&cell| board.candidates(cell)).collect();
    for digit in union(&candidates).iter() {
        let effects = board.clearing(board.places(cells, digit), digit);
        let without =
            |&cell: &CellIndex| board.marks(cell) - (board.candidates(cell) & digit.into());
        if effects.is_empty()
            || board.tables.model.may_be_filled(primitive, cells.iter().map(without).collect())
        {
            continue;
        }
        found(&effects, &|| {
            let message = Message::new("locked-digit")
                .parts("task", [task()])
                .parts("options", board.options(cells))
                .parts("ways", fillings(board, primitive).or_else(|| own_ways(board, primitive)))
                .digits("digit", [digit])
                .cells("places", board.cells(board.places(cells, digit)));
            board.step(&effects, on_candidates(board, primitive, technique, message))
        })?;
    }
    Flow::Continue(())
}

fn offer(effects: &VariantEffects, found: OnDeduction<'_>, step: &dyn Fn() -> crate::Step) -> Flow {
    if effects.is_empty() { Flow::Continue(()) } else { found(effects, step) }
}

fn on_placed_digits(board: &VariantBoard<'_>, clue: &Primitive, technique: Technique) -> StepParts {
    let message = Message::new("clue-allows")
        .parts("task", [task(board, clue)])
        .parts("ways", combinations(board, clue));
    StepParts {
        technique,
        message,
        cells: board.open_cells(&clue.cells).collect(),
        premises: Vec::new(),
    }
}

fn on_candidates(
    board: &VariantBoard<'_>,
    of: &Primitive,
    technique: Technique,
    message: Message,
) -> StepParts {
    let cells: Vec<CellIndex> = board.open_cells(&of.cells).collect();
    StepParts { technique, message, premises: board.whole(&cells), cells }
}

/// "The 12 cage at r1c1: its digits differ and add up to 12. It holds 5 in r1c1."
pub(super) fn task(board: &VariantBoard<'_>, clue: &Primitive) -> Message {
    let rule = board.tables.rules.constraint_of(clue).map(|constraint| constraint.message());
    Message::new("clue-task")
        .regions("clue", clue.id())
        .parts("rule", rule)
        .candidates("filled", board.filled(clue.cells.iter().copied()))
}

/// The conclusion as the digits that each cell keeps, if those are fewer than it loses.
fn what_is_left(board: &VariantBoard<'_>, effects: &VariantEffects) -> Option<Vec<Message>> {
    let (mut alike, mut balance) = (Vec::<(DigitSet, Vec<CellIndex>)>::new(), 0);
    for &(cell, lost) in &effects.removed {
        let left = board.marks(cell) - lost;
        balance += lost.len() as isize - left.len() as isize;
        match alike.iter_mut().find(|(digits, _)| *digits == left) {
            Some((_, cells)) => cells.push(cell),
            None => alike.push((left, vec![cell])),
        }
    }
    let clause = |(digits, cells): (DigitSet, _)| {
        Message::new("can-only-be")
            .cells("cells", board.cells(cells))
            .digits("digits", digits.iter())
    };
    (balance > 0).then(|| alike.into_iter().map(clause).collect())
}

/// What is left of a plain sum for its open cells.
fn rest_of_sum(board: &VariantBoard<'_>, clue: &Primitive) -> Option<(u8, DigitSet)> {
    let total = clue.as_sum().filter(|sum| sum.is_plain())?.total;
    let placed = clue.cells.iter().filter_map(|&cell| board.digit(cell));
    let rest = total - placed.clone().map(|digit| i32::from(digit.get())).sum::<i32>();
    Some((rest.try_into().ok()?, placed.collect()))
}

/// [`rest_of_sum`], but only for a cage in a grid with up to nine digits.
fn rest_of_cage(board: &VariantBoard<'_>, clue: &Primitive) -> Option<(u8, DigitSet)> {
    let is_small = clue.as_sum()?.is_cage() && board.tables.model.size() <= combinations::MAX_LEN;
    rest_of_sum(board, clue).filter(|&(rest, _)| is_small && rest <= combinations::MAX_SUM)
}

/// "That leaves 7 for 2 cells: 1+6 or 3+4."
fn combinations(board: &VariantBoard<'_>, clue: &Primitive) -> Option<Message> {
    let count = board.open_cells(&clue.cells).count();
    let sets = rest_of_cage(board, clue).filter(|_| count > 1).map(|(rest, placed)| {
        let free = board.tables.model.all_digits() - placed;
        let sets = combinations::making(rest, count).iter().copied();
        in_table_order(sets.filter(|&set| (set - free).is_empty()))
    });
    let sets = sets.filter(|sets| sets.len() <= LISTED).unwrap_or_default();
    let message = Message::new("sum-left").number("sum", rest_of_sum(board, clue)?.0);
    Some(message.number("count", count).sums("ways", sets.into_iter().map(DigitSet::iter)))
}

/// Why the candidates of `effects` are in no filling.
fn ways(board: &VariantBoard<'_>, primitive: &Primitive, effects: &VariantEffects) -> Vec<Message> {
    let lost = || effects.removed.iter().flat_map(|&(cell, lost)| board.each(cell, lost));
    if let Condition::Pair(_) = primitive.condition {
        return vec![Message::new("no-partner").candidates("denied", lost())];
    }
    if let Some(ways) = own_ways(board, primitive).or_else(|| fillings(board, primitive)) {
        return vec![ways];
    }
    let Some((rest, _)) = rest_of_cage(board, primitive) else {
        return bounds(board, primitive).into_iter().chain([Message::new("no-filling")]).collect();
    };
    let choices = board.choices(&primitive.cells);
    let case = |&(cell, lost): &(CellIndex, DigitSet)| {
        case_fails(&choices, Some(rest), board.tables.cell(cell), lost)
    };
    effects.removed.iter().map(case).collect()
}

fn own_ways(board: &VariantBoard<'_>, primitive: &Primitive) -> Option<Message> {
    let Condition::Custom(custom) = &primitive.condition else { return None };
    custom.ways(&primitive.marks(&board.marks), &board.cells(primitive.cells.iter().copied()))
}

/// The ways to fill the open cells, if they are few.
fn fillings(board: &VariantBoard<'_>, primitive: &Primitive) -> Option<Message> {
    let all = board.tables.model.fillings(primitive, &primitive.marks(&board.marks), LISTED)?;
    let digits = |filling: LocalMarks| -> Vec<Digit> {
        let open = filling.into_iter().zip(&primitive.cells).filter(|(_, at)| board.is_open(**at));
        open.filter_map(|(digit, _)| digit.single()).collect()
    };
    let filling = |filling| Message::new("filling").digits("absent", digits(filling));
    Some(match rest_of_sum(board, primitive) {
        Some(_) => Message::new("sum-fillings").sums("ways", all.into_iter().map(digits)),
        None => Message::new("fillings").parts("ways", all.into_iter().map(filling)),
    })
}

/// The least and the most that each side of a sum can make.
fn bounds(board: &VariantBoard<'_>, primitive: &Primitive) -> Option<Message> {
    let (sum, marks) = (primitive.as_sum()?, primitive.marks(&board.marks));
    let side = |sign: i32| {
        let own = primitive.cells.iter().zip(sum.weights()).filter(|(_, it)| it.signum() == sign);
        let (cells, [least, most]) = (board.cells(own.map(|(&at, _)| at)), sum.side(&marks, sign));
        let message = Message::new("side-bounds").number("least", least).number("most", most);
        (!cells.is_empty()).then(|| message.cells("cells", cells))
    };
    Some(Message::new("sum-bounds").parts("sides", [1, -1].into_iter().filter_map(side)))
}
