//! The steps that a player would take.
//!
//! A player does not pencil in the whole grid before the first digit. So a [`Scout`] runs ahead
//! on a sheet of its own until it can fill a cell, and then only the eliminations that this
//! digit rests on are told. The others stay untold until a later digit needs them.

mod every_step;
mod lessons;
mod scout;

use std::ops::ControlFlow;

pub(super) use self::every_step::every_step;
pub(crate) use self::lessons::LESSONS;
use self::scout::{Deduction, Scout};
use super::board::{Board, White};
use super::rules::chain::Chains;
use super::rules::sheet::Sheet;
use super::rules::{CLUE_RULES, RUN_RULES, area, premises, singles};
use crate::grid::combinations::ALL;
use crate::puzzle::engine::Start;
use crate::sum::{Marks, Rest};
use crate::support::budget::{Halt, Meter};
use crate::{Digit, DigitSet, Grid, Repertoire, Step, Technique};

/// The default budget, in looks at a run.
pub(super) const STEPS: u64 = 100_000_000;

/// Hands each step to `on_step` until the grid is full, the rules are stuck or it breaks.
pub(super) fn walk(
    board: &Board,
    start: &Start<'_>,
    meter: &mut Meter<'_>,
    on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
) -> Result<(), Halt> {
    let told = Sheet::new(board, start.digits, start.marks);
    let scout = Scout::new(told.clone(), |technique| uses(start, technique));
    match (Walk { start, told, scout, on_step }).run(meter) {
        Err(Interruption::Halted(halt)) => Err(halt),
        Ok(()) | Err(Interruption::Enough) => Ok(()),
    }
}

/// The latest technique that the steps use, for a puzzle with one solution.
pub(super) fn hardest(
    board: &Board,
    givens: &Grid,
    meter: &mut Meter<'_>,
) -> Result<Option<Technique>, Halt> {
    // Chains finish whatever the others leave, so they need not be found.
    let order: Vec<Technique> = LESSONS.iter().map(|lesson| lesson.technique).collect();
    let rules = order.split(|&technique| technique == Technique::ForcingChain).next();
    let mut latest = None;
    let is_full = fills_grid(board, givens, rules, meter, |technique| {
        latest = latest.max(order.iter().position(|&own| own == technique));
    })?;
    Ok(if is_full { latest.map(|rank| order[rank]) } else { Some(Technique::ForcingChain) })
}

/// Whether these techniques alone fill the grid of a puzzle with one solution.
pub(super) fn is_finished_by(
    board: &Board,
    givens: &Grid,
    rules: &[Technique],
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    fills_grid(board, givens, Some(rules), meter, |_| {})
}

/// The same, and shows `on_technique` the technique of each step.
fn fills_grid(
    board: &Board,
    givens: &Grid,
    rules: Option<&[Technique]>,
    meter: &mut Meter<'_>,
    mut on_technique: impl FnMut(Technique),
) -> Result<bool, Halt> {
    let mut empty = board.whites().len() - givens.filled().count();
    let repertoire = Repertoire::Standard;
    let start = Start { digits: givens, marks: None, unique: true, repertoire, rules };
    walk(board, &start, meter, &mut |step| {
        empty -= step.placements.len();
        on_technique(step.technique);
        ControlFlow::Continue(())
    })?;
    Ok(empty == 0)
}

fn uses(start: &Start<'_>, technique: Technique) -> bool {
    start.rules.is_none_or(|rules| rules.contains(&technique))
}

enum Interruption {
    /// The caller wants no more steps.
    Enough,
    Halted(Halt),
}

impl From<Halt> for Interruption {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

type Progress = Result<(), Interruption>;

/// Both sheets have the same digits, and the scout's candidates are among the told ones.
struct Walk<'a> {
    start: &'a Start<'a>,
    /// What the steps so far give.
    told: Sheet<'a>,
    scout: Scout<'a>,
    on_step: &'a mut dyn FnMut(Step) -> ControlFlow<()>,
}

impl<'a> Walk<'a> {
    fn run(&mut self, meter: &mut Meter<'_>) -> Progress {
        let board = self.told.board;
        let mut chains = None;
        let mut areas = vec![board.whites().collect::<Vec<White>>()];
        while let Some(area) = areas.pop() {
            while let Some(white) = self.scout.next_cell(meter)? {
                self.fill(white)?;
            }
            areas.extend(board.areas(area, |white| self.told.is_empty(white)).into_iter().rev());
            // An area in which nothing is found is stuck for good, since no other touches it.
            while let Some(area) = areas.last_mut() {
                area.sort_unstable();
                if let Some(step) = self.step_across_runs(area, &mut chains, meter)? {
                    self.tell_with_candidates(step, area)?;
                    break;
                }
                areas.pop();
            }
        }
        // Where the rules are stuck, the position that they reach includes all they found.
        board.whites().try_for_each(|white| self.justify(white, ALL))
    }

    /// Tells how `white` is filled, if the rules in use can do it.
    fn fill(&mut self, white: White) -> Progress {
        if uses(self.start, Technique::LastCell)
            && let Some(step) = singles::last_cell(&self.told, white)
        {
            return self.tell(step);
        }
        if self.scout.sheet.marks(white).single().is_none() {
            return Ok(());
        }
        // The clues come last, so that their step is the one that fills the cell.
        self.justify(white, self.allowed_by_clues(white))?;
        if !self.told.is_empty(white) {
            return Ok(());
        }
        let naked = singles::naked_single(&self.told, white);
        let naked = naked.filter(|_| uses(self.start, Technique::NakedSingle));
        let step = naked.or_else(|| self.step_from_clues(white, self.untold(white)));
        step.map_or(Ok(()), |step| self.tell(step))
    }

    /// The candidates of `white` that only the scout has removed.
    fn untold(&self, white: White) -> DigitSet {
        self.told.marks(white) - self.scout.sheet.marks(white)
    }

    /// The ranks of the clue rules in use, as far as the scout has needed them.
    fn clue_rules(&self) -> impl DoubleEndedIterator<Item = usize> {
        let ranks = 0..self.scout.reached.min(CLUE_RULES);
        ranks.filter(|&rank| uses(self.start, RUN_RULES[rank].technique))
    }

    fn allowed_by_clues(&self, white: White) -> DigitSet {
        let strongest = self.clue_rules().next_back();
        strongest.and_then(|rank| singles::allowed_by_clues(&self.told, white, rank)).unwrap_or(ALL)
    }

    /// The easiest step in which the clues of `white` take `digits` from it.
    fn step_from_clues(&self, white: White, digits: DigitSet) -> Option<Step> {
        let rank = self.clue_rules().find(|&rank| {
            let allowed = singles::allowed_by_clues(&self.told, white, rank);
            allowed.is_some_and(|allowed| (allowed & digits).is_empty())
        })?;
        Some(singles::from_clues(&self.told, white, rank))
    }

    /// Tells the steps by which the scout took any of `digits` from `white`.
    fn justify(&mut self, white: White, digits: DigitSet) -> Progress {
        // A stack in place of recursion, since an argument can wind through the whole grid.
        let mut goals = vec![(white, digits)];
        while let Some(&(white, digits)) = goals.last() {
            let untold = self.untold(white) & digits;
            let by_clues = untold - self.allowed_by_clues(white);
            let step = match untold.lowest() {
                None => {
                    goals.pop();
                    None
                }
                Some(_) if !by_clues.is_empty() => self.step_from_clues(white, by_clues),
                Some(digit) => self.step_or_premises(white, digit, &mut goals),
            };
            step.map_or(Ok(()), |step| self.tell(step))?;
        }
        Ok(())
    }

    /// The step by which the scout took `digit` from `white`. If that rests on eliminations
    /// that are still untold, they are added to `goals` instead.
    fn step_or_premises(
        &self,
        white: White,
        digit: Digit,
        goals: &mut Vec<(White, DigitSet)>,
    ) -> Option<Step> {
        let Deduction { rule, run, rest: then } = self.scout.cause(white, digit);
        let find = |rest: &Rest| {
            let mut wanted = Marks::default();
            wanted[rest.place_of(white)?] = digit.into();
            (rule.find)(rest, &wanted)
        };
        let narrowed = |mut rest: Rest| {
            rest.set_marks(|white, marks| {
                then.place_of(white).map_or(marks, |at| marks & then.marks[at])
            });
            rest
        };
        // If a digit placed since has broken up the pattern, it is told as it stood.
        let mut rest = self.told.rest(run);
        if find(&narrowed(rest)).is_none() {
            rest = then;
            rest.set_marks(|white, _| self.told.marks(white));
        }
        if let Some(finding) = find(&rest) {
            return Some(rule.step(&self.told, run, &rest, finding));
        }
        let needed = premises(&rest, &narrowed(rest).marks, |trial| find(trial).is_some());
        assert!(
            needed != Marks::default(),
            "{} stopped applying to fewer candidates",
            rule.technique
        );
        goals.extend(rest.cells().iter().copied().zip(needed).rev());
        None
    }

    fn tell(&mut self, step: Step) -> Progress {
        let board = self.told.board;
        for removed in &step.eliminations {
            let white = board.white_at(removed.cell());
            self.told.remove(white, removed.digit().into());
            self.scout.remove(white, removed.digit().into());
        }
        for placed in &step.placements {
            let white = board.white_at(placed.cell());
            self.told.place(white, placed.digit());
            self.scout.place(white, placed.digit());
        }
        (self.on_step)(step).continue_value().ok_or(Interruption::Enough)
    }

    fn step_across_runs(
        &self,
        area: &[White],
        chains: &mut Option<Chains<'a>>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Step>, Halt> {
        let sheet = &self.scout.sheet;
        if uses(self.start, Technique::AreaSum)
            && let Some(step) = area::find(sheet, area, meter)?
        {
            return Ok(Some(step));
        }
        if !uses(self.start, Technique::ForcingChain) {
            return Ok(None);
        }
        let chains = chains.get_or_insert_with(|| Chains::new(sheet.board));
        chains.find(sheet, area, self.start.unique, meter)
    }

    /// Tells a step that was found on the scout's sheet, after the candidates that it reads.
    fn tell_with_candidates(&mut self, step: Step, area: &[White]) -> Progress {
        let board = self.told.board;
        let reads = |white: White| match step.technique {
            Technique::AreaSum => {
                step.placements.is_empty() && step.cells.contains(&board.cell(white))
            }
            _ => board.runs_of(white).iter().any(|&run| step.regions.contains(&board.name(run))),
        };
        area.iter()
            .filter(|&&white| reads(white))
            .try_for_each(|&white| self.justify(white, ALL))?;
        self.tell(step)
    }
}
