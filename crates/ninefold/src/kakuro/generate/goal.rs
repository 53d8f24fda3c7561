//! The level or technique that a puzzle must need, and hill climbing toward a fill that needs it.

use super::anneal::Annealer;
use super::fill::FilledGraph;
use super::tuning::Tuning;
use crate::kakuro::explain;
use crate::kakuro::graph::{RunGraph, White};
use crate::kakuro::propagate::Strength;
use crate::kakuro::rules::{self, RUN_RULES};
use crate::kakuro::search::{fill_area, new_search};
use crate::search::LearningSearch;
use crate::support::budget::{Halt, Meter};
use crate::support::random::Stream;
use crate::{Grid, Level, Technique};

/// The moves, for each cell, in which the rules must come to finish the grid.
const MOVES_PER_CELL: usize = 120;
/// How often, for each cell, a grid is disturbed to reach a goal that few grids meet. For any
/// other goal a new grid is the quicker way.
const RARE_ROUNDS_PER_CELL: usize = 20;
/// The moves in which a disturbed grid must have one solution again.
const RECOVERY_MOVES: usize = 60;
/// With more cells newly open than this, one solution is too unlikely to be worth a search.
const MAX_SEARCHED: usize = 50;

#[derive(Clone, Copy)]
pub(super) struct FillGoal<'a> {
    /// `None` leaves it to the `rules`.
    pub(super) level: Option<Level>,
    /// The hardest technique, which belongs to the level.
    pub(super) technique: Option<Technique>,
    /// The techniques that must be enough.
    pub(super) rules: Option<&'a [Technique]>,
    /// Whether three in four clues must have one combination.
    pub(super) has_plain_clues: bool,
}

impl FillGoal<'_> {
    /// Digits for `graph` that meet the goal, or `None` if this try led nowhere.
    pub(super) fn fill(
        self,
        graph: RunGraph,
        blank: &Grid,
        stream: Stream,
        meter: &mut Meter<'_>,
    ) -> Result<Option<FilledGraph>, Halt> {
        let level = self.level.unwrap_or(Level::Easy);
        let tuning = if self.has_plain_clues { Tuning::plain_clues() } else { Tuning::of(level) };
        let cells = graph.whites().len();
        meter.spend(cells as u64 * u64::from(tuning.sweeps))?;
        let search = new_search(&graph);
        let mut annealer = Annealer::new(
            FilledGraph::new(graph, tuning.ambiguity),
            self.strength(),
            tuning,
            stream,
        );
        if !annealer.finish(MOVES_PER_CELL * cells, meter)? {
            return Ok(None);
        }
        annealer.keep();
        let mut climb = HillClimb { goal: self, blank, annealer, search, depth: 0 };
        let is_met = climb.run(meter)?;
        let fill = climb.annealer.fill;
        let is_finished = |rules| explain::is_finished_by(&fill.graph, blank, rules, meter);
        let is_met = is_met
            && (!self.has_plain_clues || fill.has_plain_clues())
            && self.rules.map_or(Ok(true), is_finished)?;
        Ok(is_met.then_some(fill))
    }

    /// The technique's place among the rules on one run.
    fn rank(self) -> Option<usize> {
        RUN_RULES.iter().position(|rule| Some(rule.technique) == self.technique)
    }

    /// The strongest reasoning on single runs that the puzzle may need.
    fn strength(self) -> Strength {
        if let Some(rules) = self.rules.filter(|_| self.level < Some(Level::Expert)) {
            let is_within = |technique| {
                let lesson = explain::LESSONS.iter().find(|lesson| lesson.technique == technique);
                self.level.zip(lesson).is_none_or(|(level, lesson)| lesson.levels()[0] <= level)
            };
            let all =
                RUN_RULES.iter().take(self.rank().map_or(usize::MAX, |rank| rank + 1)).enumerate();
            let chosen = all
                .filter(|(_, rule)| rules.contains(&rule.technique) && is_within(rule.technique));
            return Strength::Custom(rules::apply_chosen, chosen.map(|(bit, _)| 1 << bit).sum());
        }
        let own = Strength::OF_LEVELS.into_iter().find(|&(level, _)| Some(level) == self.level);
        let own = own.map_or(Strength::Complete, |(_, strength)| strength);
        self.rank().map_or(own, |rank| Strength::Custom(rules::apply_first, rank + 1))
    }

    /// The reasoning of the level below, which must leave a tenth of the cells open.
    fn level_below(self) -> Option<Strength> {
        Some(Strength::OF_LEVELS.into_iter().rfind(|&(level, _)| Some(level) < self.level)?.1)
    }
}

/// Makes a grid with one solution harder: it disturbs the grid, anneals until the solution is
/// the only one again, and keeps the result unless that is easier.
struct HillClimb<'a> {
    goal: FillGoal<'a>,
    blank: &'a Grid,
    annealer: Annealer,
    search: LearningSearch,
    /// How many cells the level below leaves open, capped at the number that is needed.
    depth: usize,
}

impl HillClimb<'_> {
    /// Says whether the goal was reached.
    fn run(&mut self, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let needed = self.needed_depth();
        self.depth = self.measure_depth(meter)?;
        let mut is_new = true;
        for _ in 0..self.rounds() {
            if is_new && self.depth == needed && self.has_technique(meter)? {
                return Ok(true);
            }
            is_new = self.annealer.disturb(meter)? && self.recover(meter)?;
            if is_new { self.annealer.keep() } else { self.annealer.revert() }
        }
        Ok(false)
    }

    fn cells(&self) -> usize {
        self.annealer.fill.graph.whites().len()
    }

    fn rounds(&self) -> usize {
        let is_rare = self.goal.level == Some(Level::Expert) || self.goal.technique.is_some();
        self.cells() * if is_rare { RARE_ROUNDS_PER_CELL } else { 1 }
    }

    fn needed_depth(&self) -> usize {
        self.goal.level_below().map_or(0, |_| self.cells().div_ceil(10))
    }

    fn measure_depth(&mut self, meter: &mut Meter<'_>) -> Result<usize, Halt> {
        let Some(below) = self.goal.level_below() else { return Ok(0) };
        Ok(self.annealer.open_under(below, meter)?.min(self.needed_depth()))
    }

    /// Anneals for a few moves, and says whether that gave a grid worth keeping.
    fn recover(&mut self, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let mut has_changed = true;
        for _ in 0..RECOVERY_MOVES {
            if has_changed && self.looks_proper(meter)? {
                let open = self.annealer.solve_from_clues(meter)?;
                if open == 0 || self.looks_proper(meter)? {
                    return self.is_worth_keeping(meter);
                }
            }
            let Some(white) = self.annealer.reopened_cell() else { break };
            has_changed = self.annealer.try_move_near(white, meter)?;
        }
        Ok(false)
    }

    /// Whether the candidates as they stand allow one solution, in the way that the level asks.
    fn looks_proper(&mut self, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let reopened: Vec<White> = self.annealer.reopened().collect();
        if self.goal.level < Some(Level::Expert) {
            return Ok(reopened.is_empty());
        }
        let is_promising = (1..=MAX_SEARCHED).contains(&reopened.len())
            && self.annealer.state.open_count() >= self.depth;
        Ok(is_promising && self.is_unique(reopened, meter)?)
    }

    fn is_worth_keeping(&mut self, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let depth = self.measure_depth(meter)?;
        if depth < self.depth
            || !self.is_unique(self.annealer.fill.graph.whites().collect(), meter)?
        {
            return Ok(false);
        }
        if self.goal.technique == Some(Technique::AreaSum) && !self.has_technique(meter)? {
            return Ok(false);
        }
        self.depth = depth;
        Ok(true)
    }

    /// Whether the open areas around `cells` can be filled in only one way from their candidates.
    fn is_unique(&mut self, cells: Vec<White>, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let (graph, state) = (&self.annealer.fill.graph, &mut self.annealer.state);
        for area in graph.areas(cells, |white| state.is_open(white)) {
            if fill_area(&mut self.search, (graph, state), &area, 2, meter)?.count > 1 {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn has_technique(&mut self, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let Some(technique) = self.goal.technique else { return Ok(true) };
        // Most grids are finished by the earlier rules, which is quick to see.
        if let Some(rank) = self.goal.rank()
            && self.annealer.open_under(Strength::Custom(rules::apply_first, rank), meter)? == 0
        {
            return Ok(false);
        }
        Ok(explain::hardest(&self.annealer.fill.graph, self.blank, meter)? == Some(technique))
    }
}
