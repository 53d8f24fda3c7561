//! Shortening an explanation, by replaying it without the removals that can be spared.
//!
//! After the [pruning](crate::step::prune) that all kinds share, each removal is left out on trial.
//! The later steps are found anew on the board that the learner will have, so their words stay true.

use super::{Flow, VariantBoard, VariantEffects, VariantFinder};
use crate::step::prune::needed;
use crate::support::budget::{Halt, Meter};
use crate::{Step, Technique};

/// A step, and where its technique found it.
struct RecordedStep {
    step: Step,
    effects: VariantEffects,
    /// `None` for a step that takes too long to be sought a second time.
    subject: Option<usize>,
    /// The candidates that its cells had.
    pattern: Vec<(u16, crate::DigitSet)>,
}

/// `steps`, which start from `board`, with the same placements and no removal to spare.
pub(super) fn prune(
    start: VariantBoard<'_>,
    steps: Vec<Step>,
    order: &[Technique],
    meter: &mut Meter<'_>,
) -> Result<Vec<Step>, Halt> {
    let (mut board, mut moves, needed) = (start.clone(), Vec::new(), needed(&steps));
    for step in steps {
        moves.push(RecordedStep::of(step, &board, meter)?);
        board.apply(&moves[moves.len() - 1].effects);
    }
    let mut replay = Replay { order, meter, steps: None };
    let mut kept: Vec<&RecordedStep> =
        moves.iter().zip(needed).filter(|it| it.1).map(|it| it.0).collect();
    if !replay.holds(start.clone(), &kept)? {
        kept = moves.iter().collect();
    }
    // A step may remove more once an earlier one is gone, and so make a later one idle.
    let mut count = usize::MAX;
    while kept.len() < count {
        count = kept.len();
        let (mut board, mut before) = (start.clone(), Vec::new());
        for (index, next) in kept.iter().enumerate() {
            before.extend(next.effects.placed.is_none().then(|| (index, board.clone())));
            replay.take(next, &mut board)?;
        }
        for (index, board) in before.into_iter().rev() {
            if replay.holds(board, &kept[index + 1..])? {
                kept.remove(index);
            }
        }
    }
    replay.steps = Some(Vec::new());
    replay.holds(start, &kept)?;
    Ok(replay.steps.unwrap_or_default())
}

impl RecordedStep {
    fn of(step: Step, board: &VariantBoard<'_>, meter: &mut Meter<'_>) -> Result<Self, Halt> {
        let (mut finder, effects, mut subject) =
            (VariantFinder::new(step.technique), board.effects_of(&step), None);
        for tried in 0..if finder.is_local() { finder.subject_count(board) } else { 0 } {
            let is_it = |own: &VariantEffects| {
                if *own == effects { Flow::Break(()) } else { Flow::Continue(()) }
            };
            if finder.look_at(board, tried, meter, &mut |own, _| is_it(own))?.is_break() {
                subject = Some(tried);
                break;
            }
        }
        let cells = step.cells.iter().map(|&cell| board.tables.model.layout.index(cell));
        let pattern = cells.map(|cell| (cell, board.candidates(cell))).collect();
        Ok(Self { step, effects, subject, pattern })
    }

    /// Whether the candidates that it rests on are gone from `board`, and those of its cells are not.
    fn still_holds(&self, board: &VariantBoard<'_>) -> bool {
        let on = |cell| board.candidates(board.tables.model.layout.index(cell));
        self.pattern.iter().all(|&(cell, marks)| (marks - board.candidates(cell)).is_empty())
            && self.step.rests_on().iter().all(|gone| !on(gone.cell()).contains(gone.digit()))
    }

    /// Whether `effects` do at least a part of its work.
    fn is_served_by(&self, effects: &VariantEffects) -> bool {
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
    steps: Option<Vec<Step>>,
}

impl Replay<'_, '_> {
    /// Whether `moves` place all their digits when they start from `board`.
    fn holds(
        &mut self,
        mut board: VariantBoard<'_>,
        moves: &[&RecordedStep],
    ) -> Result<bool, Halt> {
        for next in moves {
            if !self.take(next, &mut board)? && next.effects.placed.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Finds the step `old` again on `board` and applies it. Says whether it changed anything. A
    /// placement may be made by any single.
    fn take(&mut self, old: &RecordedStep, board: &mut VariantBoard<'_>) -> Result<bool, Halt> {
        let (tables, mut taken) = (board.tables, None);
        let mut ways: Vec<(Technique, usize)> =
            old.subject.map(|it| (old.step.technique, it)).into_iter().collect();
        if let Some((cell, _)) = old.effects.placed {
            let houses =
                tables.houses.iter().enumerate().filter(|(_, house)| house.cells.contains(&cell));
            ways.extend(houses.map(|(house, _)| (Technique::HiddenSingle, house)));
            ways.push((Technique::NakedSingle, cell.into()));
        }
        let effects = board.effects_of(&old.step);
        if old.subject.is_none() && !effects.is_empty() && old.still_holds(board) {
            if let Some(steps) = &mut self.steps {
                steps.push(old.step.clone());
                steps.last_mut().into_iter().for_each(|step| board.write(&effects, step));
            }
            taken = Some(effects);
        }
        for (technique, subject) in ways.into_iter().filter(|(it, _)| self.order.contains(it)) {
            if taken.is_some() {
                break;
            }
            let _ = VariantFinder::new(technique).look_at(
                board,
                subject,
                self.meter,
                &mut |effects, step| {
                    if !old.is_served_by(effects) {
                        return Flow::Continue(());
                    }
                    self.steps.iter_mut().for_each(|steps| steps.push(step()));
                    taken = Some(effects.clone());
                    Flow::Break(())
                },
            )?;
        }
        Ok(taken.map(|effects| board.apply(&effects)).is_some())
    }
}
