//! Taking the steps that a digit rests on again, and leaving out any that can still be spared.
//!
//! After the [pruning](crate::step::prune) that all kinds share, each removal is left out on trial.
//! The later steps are found anew on the sheet that the learner will have, so their words stay true.

use super::{Effects, Finder, Flow, Sheet};
use crate::step::prune::needed;
use crate::support::budget::{Halt, Meter};
use crate::{Step, Technique};

/// A step, and where its technique found it.
struct Move {
    step: Step,
    effects: Effects,
    /// `None` for a step that takes too long to be sought a second time.
    subject: Option<usize>,
    /// The candidates that its cells had.
    pattern: Vec<(u16, crate::DigitSet)>,
}

/// `steps`, which start from `sheet`, with the same placements and no removal to spare.
pub(super) fn prune(
    start: Sheet<'_>,
    steps: Vec<Step>,
    order: &[Technique],
    meter: &mut Meter<'_>,
) -> Result<Vec<Step>, Halt> {
    let (mut sheet, mut moves, needed) = (start.clone(), Vec::new(), needed(&steps));
    for step in steps {
        moves.push(Move::of(step, &sheet, meter)?);
        sheet.apply(&moves[moves.len() - 1].effects);
    }
    let mut replay = Replay { order, meter, told: None };
    let mut kept: Vec<&Move> = moves.iter().zip(needed).filter(|it| it.1).map(|it| it.0).collect();
    if !replay.holds(start.clone(), &kept)? {
        kept = moves.iter().collect();
    }
    // A step may remove more once an earlier one is gone, and so make a later one idle.
    let mut count = usize::MAX;
    while kept.len() < count {
        count = kept.len();
        let (mut sheet, mut before) = (start.clone(), Vec::new());
        for (index, next) in kept.iter().enumerate() {
            before.extend(next.effects.placed.is_none().then(|| (index, sheet.clone())));
            replay.take(next, &mut sheet)?;
        }
        for (index, sheet) in before.into_iter().rev() {
            if replay.holds(sheet, &kept[index + 1..])? {
                kept.remove(index);
            }
        }
    }
    replay.told = Some(Vec::new());
    replay.holds(start, &kept)?;
    Ok(replay.told.unwrap_or_default())
}

impl Move {
    fn of(step: Step, sheet: &Sheet<'_>, meter: &mut Meter<'_>) -> Result<Self, Halt> {
        let (finder, effects, mut subject) =
            (Finder::new(step.technique), sheet.effects_of(&step), None);
        for tried in 0..if finder.is_local() { finder.subject_count(sheet) } else { 0 } {
            let is_it =
                |own: &Effects| if *own == effects { Flow::Break(()) } else { Flow::Continue(()) };
            if finder.look_at(sheet, tried, meter, &mut |own, _| is_it(own))?.is_break() {
                subject = Some(tried);
                break;
            }
        }
        let cells = step.cells.iter().map(|&cell| sheet.tables.model.layout.index(cell));
        let pattern = cells.map(|cell| (cell, sheet.candidates(cell))).collect();
        Ok(Self { step, effects, subject, pattern })
    }

    /// Whether the candidates that it rests on are gone from `sheet`, and those of its cells are not.
    fn still_holds(&self, sheet: &Sheet<'_>) -> bool {
        let on = |cell| sheet.candidates(sheet.tables.model.layout.index(cell));
        self.pattern.iter().all(|&(cell, marks)| (marks - sheet.candidates(cell)).is_empty())
            && self.step.rests_on().iter().all(|gone| !on(gone.cell()).contains(gone.digit()))
    }

    /// Whether `effects` do at least a part of its work.
    fn is_served_by(&self, effects: &Effects) -> bool {
        let is_own = |&(cell, lost): &(u16, crate::DigitSet)| {
            !(self.effects.lost_in(cell) & lost).is_empty()
        };
        effects.placed == self.effects.placed
            && (effects.placed.is_some() || effects.removed.iter().any(is_own))
    }
}

struct Replay<'a, 'b> {
    /// The techniques that may be used.
    order: &'a [Technique],
    meter: &'a mut Meter<'b>,
    /// The steps as they were taken, if they are wanted.
    told: Option<Vec<Step>>,
}

impl Replay<'_, '_> {
    /// Whether `moves` place all their digits when they start from `sheet`.
    fn holds(&mut self, mut sheet: Sheet<'_>, moves: &[&Move]) -> Result<bool, Halt> {
        for next in moves {
            if !self.take(next, &mut sheet)? && next.effects.placed.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Does what `old` can do on `sheet`, and says whether that is anything. Any single will do for
    /// another.
    fn take(&mut self, old: &Move, sheet: &mut Sheet<'_>) -> Result<bool, Halt> {
        let (tables, mut taken) = (sheet.tables, None);
        let mut ways: Vec<(Technique, usize)> =
            old.subject.map(|it| (old.step.technique, it)).into_iter().collect();
        if let Some((cell, _)) = old.effects.placed {
            let houses =
                tables.houses.iter().enumerate().filter(|(_, house)| house.cells.contains(&cell));
            ways.extend(houses.map(|(house, _)| (Technique::HiddenSingle, house)));
            ways.push((Technique::NakedSingle, cell.into()));
        }
        let effects = sheet.effects_of(&old.step);
        if old.subject.is_none() && !effects.is_empty() && old.still_holds(sheet) {
            if let Some(told) = &mut self.told {
                told.push(old.step.clone());
                told.last_mut().into_iter().for_each(|step| sheet.write(&effects, step));
            }
            taken = Some(effects);
        }
        for (technique, subject) in ways.into_iter().filter(|(it, _)| self.order.contains(it)) {
            if taken.is_some() {
                break;
            }
            let _ = Finder::new(technique).look_at(
                sheet,
                subject,
                self.meter,
                &mut |effects, step| {
                    if !old.is_served_by(effects) {
                        return Flow::Continue(());
                    }
                    self.told.iter_mut().for_each(|told| told.push(step()));
                    taken = Some(effects.clone());
                    Flow::Break(())
                },
            )?;
        }
        Ok(taken.map(|effects| sheet.apply(&effects)).is_some())
    }
}
