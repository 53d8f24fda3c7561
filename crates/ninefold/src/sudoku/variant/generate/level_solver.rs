//! Whether the techniques of a level finish a puzzle. It is asked for every given that is dug, so
//! it lets propagation do what it can, and makes no steps.

use super::plan::VariantPlan;
use super::working::WorkingPuzzle;
use crate::Technique::{self, *};
use crate::grid::combinations::is_open;
use crate::model::CellSet;
use crate::search::Propagate;
use crate::sudoku::variant::Ruleset;
use crate::sudoku::variant::search::{ExactSearch, Propagator};
use crate::sudoku::variant::teach::{self, RuleTables};
use crate::support::budget::{Halt, Meter};
use crate::{Cell, Grid, Level};

/// The techniques whose work propagation does: singles, and the narrowing of each clue.
const SINGLES: [Technique; 3] = [LastCell, HiddenSingle, NakedSingle];
const NARROWING: [Technique; 7] =
    [ClueDigits, MissingPartner, Bounds, CageCombination, RenbanRun, Sandwich, ClueLogic];
/// Where all rules are houses: the techniques that are rated `hard`, and some that are rated `expert`.
const HARD_IN_HOUSES: [Technique; 8] =
    [Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple, XWing, Swordfish];
const EXPERT_IN_HOUSES: [Technique; 7] =
    [Skyscraper, TwoStringKite, TurbotFish, XyWing, XyzWing, WWing, UniqueRectangle1];
/// These are slow to search for and seldom needed, so digging does without them.
const SELDOM: [Technique; 7] = [
    AvoidableRectangle,
    MultiColouring,
    WxyzWing,
    Jellyfish,
    FinnedJellyfish,
    SashimiJellyfish,
    FrankenFish,
];

/// The techniques that must finish a puzzle.
pub(super) struct TechniqueSet {
    /// Those that are tried after propagation. `None` asks only for one solution.
    order: Option<Vec<Technique>>,
    propagates: bool,
    /// Whether propagation uses the digits that a clue must hold.
    locks_digits: bool,
    /// The techniques that must not finish it, or it is too easy.
    pub(super) easier: Option<Box<TechniqueSet>>,
}

impl TechniqueSet {
    pub(super) fn new(
        level: Option<Level>,
        technique: Option<Technique>,
        allowed: Option<&[Technique]>,
        has_only_houses: bool,
    ) -> Self {
        let all = || crate::sudoku::LESSONS.iter().map(|lesson| lesson.technique);
        let of_level = |level: Level| {
            let is_within = move |own: &Technique| match has_only_houses && level < Level::Extreme {
                true if SINGLES.contains(own) => *own != NakedSingle || level >= Level::Medium,
                true if HARD_IN_HOUSES.contains(own) => level >= Level::Hard,
                true => EXPERT_IN_HOUSES.contains(own) && level >= Level::Expert,
                false => teach::level_of(*own) <= level.max(Level::Easy) && !SELDOM.contains(own),
            };
            all().filter(is_within).collect()
        };
        let (mut order, easier): (Vec<_>, Option<Vec<_>>) = match (technique, level) {
            (Some(last), _) => {
                let earlier = || all().take_while(|&own| own != last);
                (earlier().chain([last]).collect(), Some(earlier().collect()))
            }
            (_, Some(level)) => {
                let is_below = |&below: &Level| Level::Easy <= below && below < level;
                (of_level(level), Level::ALL.iter().copied().rfind(is_below).map(of_level))
            }
            _ => (all().collect(), None),
        };
        order.retain(|own| allowed.is_none_or(|allowed| allowed.contains(own)));
        let easier = easier.map(|order| Box::new(Self::of(order, has_only_houses)));
        Self { easier, ..Self::of(order, has_only_houses) }
    }

    fn of(mut order: Vec<Technique>, has_only_houses: bool) -> Self {
        let has = |some: &[Technique]| some.iter().all(|one| order.contains(one));
        let propagates = has(&SINGLES[1..]) && (has_only_houses || has(&NARROWING));
        let locks_digits = has_only_houses || has(&[LockedDigit]);
        order.retain(|own| !propagates || !SINGLES.contains(own) && !NARROWING.contains(own));
        // A forcing chain ends any puzzle that has one solution.
        let order = Some(order).filter(|all| !all.contains(&ForcingChain));
        Self { order, propagates, locks_digits, easier: None }
    }

    /// Whether these techniques do all that full propagation does.
    pub(super) fn includes_propagation(&self) -> bool {
        self.propagates && self.locks_digits
    }

    /// Propagates `state`, as far as that stands in for these techniques.
    pub(super) fn propagate(
        &self,
        state: &mut Propagator<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<(), Halt> {
        if self.propagates {
            state.locks_digits = self.locks_digits;
            // The grid has a solution, so this meets no contradiction.
            let _ = state.propagate();
        }
        meter.spend(4 * state.take_work())
    }

    /// Whether to make sure of one solution first. The patterns of uniqueness assume it, and the
    /// harder techniques are slow to find nothing.
    fn needs_search(&self) -> bool {
        let is_hard = |&own: &Technique| teach::level_of(own) >= Level::Hard;
        self.order.as_ref().is_none_or(|order| order.iter().any(is_hard))
    }
}

/// Answers for any givens under one set of rules.
pub(super) struct LevelSolver<'a> {
    search: ExactSearch,
    tables: RuleTables<'a>,
}

/// Whether the plan's rules finish `working`.
pub(super) fn finishes(
    plan: &VariantPlan,
    working: &WorkingPuzzle,
    meter: &mut Meter<'_>,
) -> Result<bool, Halt> {
    Ok(LevelSolver::new(&working.rules(), meter)?
        .open_cells(&plan.techniques, &working.givens, meter)?
        .is_empty())
}

impl<'a> LevelSolver<'a> {
    pub(super) fn new(rules: &'a Ruleset, meter: &mut Meter<'_>) -> Result<Self, Halt> {
        meter.spend(40 * rules.model().primitives.len() as u64)?;
        Ok(Self { search: ExactSearch::new(rules.model()), tables: RuleTables::new(rules) })
    }

    /// A propagator that has yet to start from `givens`.
    pub(super) fn propagator(&self, givens: &Grid) -> Propagator<'_> {
        Propagator::new(&self.search.plain, self.search.plain.model.marks_of(givens))
    }

    /// The cells that `techniques` leave open. With several solutions, it may give all that
    /// propagation leaves.
    pub(super) fn open_cells(
        &self,
        techniques: &TechniqueSet,
        givens: &Grid,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Cell>, Halt> {
        let layout = &self.search.plain.model.layout;
        let mut state = self.propagator(givens);
        techniques.propagate(&mut state, meter)?;
        meter.spend(8 * layout.cell_count() as u64)?;
        let is_left = |&cell: &Cell| match techniques.propagates {
            true => is_open(state.marks(layout.index(cell))),
            false => givens[cell].is_none(),
        };
        let open: Vec<Cell> = layout.cells().filter(is_left).collect();
        if open.is_empty()
            || techniques.order.as_ref().is_some_and(Vec::is_empty)
            || techniques.needs_search()
                && self.search.fillings(state.all_marks(), 2, meter)?.count > 1
        {
            return Ok(open);
        }
        let left = self.open_after(techniques, givens, &mut state, meter)?;
        Ok(left.iter().map(|cell| layout.cell(cell)).collect())
    }

    /// Whether `techniques` still finish a puzzle that they finished before the givens of `group`
    /// were taken from it. `state` has the givens that are left, and is propagated.
    pub(super) fn finishes_without(
        &self,
        techniques: &TechniqueSet,
        (working, group): (&WorkingPuzzle, &[Cell]),
        state: &mut Propagator<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<bool, Halt> {
        let index = |cell| working.layout.index(cell);
        if group.iter().all(|&cell| !is_open(state.marks(index(cell)))) {
            return Ok(true);
        }
        if techniques.order.as_ref().is_some_and(Vec::is_empty) {
            return Ok(false);
        }
        // A second solution must differ in the group, and is quickest found by demanding that.
        for &cell in group.iter().filter(|_| techniques.needs_search()) {
            let mut marks = state.all_marks().to_vec();
            let own = &mut marks[usize::from(index(cell))];
            *own -= working.solution[cell].into_iter().collect();
            if !own.is_empty() && self.search.fillings(&marks, 1, meter)?.count > 0 {
                return Ok(false);
            }
        }
        Ok(self.open_after(techniques, &working.givens, state, meter)?.is_empty())
    }

    /// The cells that are left once the techniques have taken over from propagation.
    fn open_after(
        &self,
        techniques: &TechniqueSet,
        givens: &Grid,
        state: &mut Propagator<'_>,
        meter: &mut Meter<'_>,
    ) -> Result<CellSet, Halt> {
        match &techniques.order {
            None => Ok(self.search.plain.model.set_of([])),
            Some(order) if techniques.propagates => {
                teach::open_after_propagation(&self.tables, (givens, state), order, meter)
            }
            Some(order) => teach::open_after(&self.tables, givens, order, meter),
        }
    }
}
