//! The steps that a player would take.
//!
//! A player does not pencil in the whole grid before the first digit. So a [`Lookahead`] applies
//! the rules to a board of its own until it can fill a cell. Only the eliminations that this digit
//! rests on then become steps. The others wait until a later digit needs them.

mod every_step;
mod lessons;
mod lookahead;

use std::ops::ControlFlow;

pub(super) use self::every_step::every_step;
pub(crate) use self::lessons::LESSONS;
use self::lookahead::{Deduction, Lookahead};
use super::graph::{RunGraph, White};
use super::rules::board::KakuroBoard;
use super::rules::chain::RunChainFinder;
use super::rules::{CLUE_RULES, RUN_RULES, area, premises, singles};
use crate::grid::combinations::ALL;
use crate::puzzle::engine::Start;
use crate::sum::{Rest, RunMarks};
use crate::support::budget::{Halt, Meter};
use crate::{Digit, DigitSet, Grid, Repertoire, Step, Technique};

/// The default budget, in looks at a run.
pub(super) const STEPS: u64 = 100_000_000;

/// Hands each step to `on_step` until the grid is full, the rules are stuck or it breaks.
pub(super) fn walk(
    graph: &RunGraph,
    start: &Start<'_>,
    meter: &mut Meter<'_>,
    on_step: &mut dyn FnMut(Step) -> ControlFlow<()>,
) -> Result<(), Halt> {
    let explained = KakuroBoard::new(graph, start.digits, start.marks);
    let lookahead = Lookahead::new(explained.clone(), |technique| uses(start, technique));
    match (Explainer { start, explained, lookahead, on_step }).run(meter) {
        Err(EarlyEnd::Halted(halt)) => Err(halt),
        Ok(()) | Err(EarlyEnd::Enough) => Ok(()),
    }
}

/// The latest technique that the steps use, for a puzzle with one solution.
pub(super) fn hardest(
    graph: &RunGraph,
    givens: &Grid,
    meter: &mut Meter<'_>,
) -> Result<Option<Technique>, Halt> {
    // Chains finish whatever the others leave, so they need not be found.
    let order: Vec<Technique> = LESSONS.iter().map(|lesson| lesson.technique).collect();
    let rules = order.split(|&technique| technique == Technique::ForcingChain).next();
    let mut latest = None;
    let is_full = fills_grid(graph, givens, rules, meter, |technique| {
        latest = latest.max(order.iter().position(|&own| own == technique));
    })?;
    Ok(if is_full { latest.map(|rank| order[rank]) } else { Some(Technique::ForcingChain) })
}

/// Whether these techniques alone fill the grid of a puzzle with one solution.
pub(super) fn is_finished_by(
    graph: &RunGraph,
    givens: &Grid,
    rules: &[Technique],
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    fills_grid(graph, givens, Some(rules), meter, |_| {})
}

/// The same, and shows `on_technique` the technique of each step.
fn fills_grid(
    graph: &RunGraph,
    givens: &Grid,
    rules: Option<&[Technique]>,
    meter: &mut Meter<'_>,
    mut on_technique: impl FnMut(Technique),
) -> Result<bool, Halt> {
    let mut empty = graph.whites().len() - givens.filled().count();
    let repertoire = Repertoire::Standard;
    let start = Start { digits: givens, marks: None, unique: true, repertoire, rules };
    walk(graph, &start, meter, &mut |step| {
        empty -= step.placements.len();
        on_technique(step.technique);
        ControlFlow::Continue(())
    })?;
    Ok(empty == 0)
}

fn uses(start: &Start<'_>, technique: Technique) -> bool {
    start.rules.is_none_or(|rules| rules.contains(&technique))
}

enum EarlyEnd {
    /// The caller wants no more steps.
    Enough,
    Halted(Halt),
}

impl From<Halt> for EarlyEnd {
    fn from(halt: Halt) -> Self {
        Self::Halted(halt)
    }
}

type Emitted = Result<(), EarlyEnd>;

/// Both boards have the same digits. The lookahead's has the same candidates or fewer.
struct Explainer<'a> {
    start: &'a Start<'a>,
    /// The board after the steps so far.
    explained: KakuroBoard<'a>,
    lookahead: Lookahead<'a>,
    on_step: &'a mut dyn FnMut(Step) -> ControlFlow<()>,
}

impl<'a> Explainer<'a> {
    fn run(&mut self, meter: &mut Meter<'_>) -> Emitted {
        let graph = self.explained.graph;
        let mut chains = None;
        let mut areas = vec![graph.whites().collect::<Vec<White>>()];
        while let Some(area) = areas.pop() {
            while let Some(white) = self.lookahead.next_cell(meter)? {
                self.fill(white)?;
            }
            areas.extend(
                graph.areas(area, |white| self.explained.is_empty(white)).into_iter().rev(),
            );
            // An area in which nothing is found is stuck for good, since no other touches it.
            while let Some(area) = areas.last_mut() {
                area.sort_unstable();
                if let Some(step) = self.step_across_runs(area, &mut chains, meter)? {
                    self.emit_with_candidates(step, area)?;
                    break;
                }
                areas.pop();
            }
        }
        // Where the rules are stuck, the position that they reach includes all they found.
        graph.whites().try_for_each(|white| self.justify(white, ALL))
    }

    /// Emits the steps that fill `white`, if the rules in use can do it.
    fn fill(&mut self, white: White) -> Emitted {
        if uses(self.start, Technique::LastCell)
            && let Some(step) = singles::last_cell(&self.explained, white)
        {
            return self.emit(step);
        }
        if self.lookahead.board.marks(white).single().is_none() {
            return Ok(());
        }
        // The clues come last, so that their step is the one that fills the cell.
        self.justify(white, self.allowed_by_clues(white))?;
        if !self.explained.is_empty(white) {
            return Ok(());
        }
        let naked = singles::naked_single(&self.explained, white);
        let naked = naked.filter(|_| uses(self.start, Technique::NakedSingle));
        let step = naked.or_else(|| self.step_from_clues(white, self.unexplained(white)));
        step.map_or(Ok(()), |step| self.emit(step))
    }

    /// The candidates of `white` that only the lookahead has removed.
    fn unexplained(&self, white: White) -> DigitSet {
        self.explained.marks(white) - self.lookahead.board.marks(white)
    }

    /// The ranks of the clue rules in use, as far as the lookahead has needed them.
    fn clue_rules(&self) -> impl DoubleEndedIterator<Item = usize> {
        let ranks = 0..self.lookahead.reached.min(CLUE_RULES);
        ranks.filter(|&rank| uses(self.start, RUN_RULES[rank].technique))
    }

    fn allowed_by_clues(&self, white: White) -> DigitSet {
        let strongest = self.clue_rules().next_back();
        strongest
            .and_then(|rank| singles::allowed_by_clues(&self.explained, white, rank))
            .unwrap_or(ALL)
    }

    /// The easiest step in which the clues of `white` take `digits` from it.
    fn step_from_clues(&self, white: White, digits: DigitSet) -> Option<Step> {
        let rank = self.clue_rules().find(|&rank| {
            let allowed = singles::allowed_by_clues(&self.explained, white, rank);
            allowed.is_some_and(|allowed| (allowed & digits).is_empty())
        })?;
        Some(singles::from_clues(&self.explained, white, rank))
    }

    /// Emits the steps by which the lookahead took any of `digits` from `white`.
    fn justify(&mut self, white: White, digits: DigitSet) -> Emitted {
        // A stack in place of recursion, since an argument can wind through the whole grid.
        let mut goals = vec![(white, digits)];
        while let Some(&(white, digits)) = goals.last() {
            let unexplained = self.unexplained(white) & digits;
            let by_clues = unexplained - self.allowed_by_clues(white);
            let step = match unexplained.lowest() {
                None => {
                    goals.pop();
                    None
                }
                Some(_) if !by_clues.is_empty() => self.step_from_clues(white, by_clues),
                Some(digit) => self.step_or_premises(white, digit, &mut goals),
            };
            step.map_or(Ok(()), |step| self.emit(step))?;
        }
        Ok(())
    }

    /// The step by which the lookahead took `digit` from `white`. If that rests on eliminations
    /// that are not yet explained, they are added to `goals` instead.
    fn step_or_premises(
        &self,
        white: White,
        digit: Digit,
        goals: &mut Vec<(White, DigitSet)>,
    ) -> Option<Step> {
        let Deduction { rule, run, rest: then } = self.lookahead.cause(white, digit);
        let find = |rest: &Rest| {
            let mut wanted = RunMarks::default();
            wanted[rest.place_of(white)?] = digit.into();
            (rule.find)(rest, &wanted)
        };
        let narrowed = |mut rest: Rest| {
            rest.set_marks(|white, marks| {
                then.place_of(white).map_or(marks, |at| marks & then.marks[at])
            });
            rest
        };
        // If a digit placed since has broken up the pattern, the step shows the run as it was.
        let mut rest = self.explained.rest(run);
        if find(&narrowed(rest)).is_none() {
            rest = then;
            rest.set_marks(|white, _| self.explained.marks(white));
        }
        if let Some(finding) = find(&rest) {
            return Some(rule.step(&self.explained, run, &rest, finding));
        }
        let needed = premises(&rest, &narrowed(rest).marks, |trial| find(trial).is_some());
        assert!(
            needed != RunMarks::default(),
            "{} stopped applying to fewer candidates",
            rule.technique
        );
        goals.extend(rest.cells().iter().copied().zip(needed).rev());
        None
    }

    fn emit(&mut self, step: Step) -> Emitted {
        let graph = self.explained.graph;
        for removed in &step.eliminations {
            let white = graph.white_at(removed.cell());
            self.explained.remove(white, removed.digit().into());
            self.lookahead.remove(white, removed.digit().into());
        }
        for placed in &step.placements {
            let white = graph.white_at(placed.cell());
            self.explained.place(white, placed.digit());
            self.lookahead.place(white, placed.digit());
        }
        (self.on_step)(step).continue_value().ok_or(EarlyEnd::Enough)
    }

    fn step_across_runs(
        &self,
        area: &[White],
        chains: &mut Option<RunChainFinder<'a>>,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Step>, Halt> {
        let board = &self.lookahead.board;
        if uses(self.start, Technique::AreaSum)
            && let Some(step) = area::find(board, area, meter)?
        {
            return Ok(Some(step));
        }
        if !uses(self.start, Technique::ForcingChain) {
            return Ok(None);
        }
        let chains = chains.get_or_insert_with(|| RunChainFinder::new(board.graph));
        chains.find(board, area, self.start.unique, meter)
    }

    /// Emits a step that was found on the lookahead's board, after the eliminations that it rests
    /// on.
    fn emit_with_candidates(&mut self, step: Step, area: &[White]) -> Emitted {
        let graph = self.explained.graph;
        let reads = |white: White| match step.technique {
            Technique::AreaSum => {
                step.placements.is_empty() && step.cells.contains(&graph.cell(white))
            }
            _ => graph.runs_of(white).iter().any(|&run| step.regions.contains(&graph.name(run))),
        };
        area.iter()
            .filter(|&&white| reads(white))
            .try_for_each(|&white| self.justify(white, ALL))?;
        self.emit(step)
    }
}
