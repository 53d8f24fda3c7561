//! Whether the techniques of a level finish a puzzle. It is asked for every given that is dug, so
//! it lets propagation do what it can, and makes no steps.

use super::plan::VariantPlan;
use super::working::WorkingPuzzle;
use crate::Technique::{self, *};
use crate::grid::combinations::is_open;
use crate::search::Propagate;
use crate::sudoku::variant::Ruleset;
use crate::sudoku::variant::search::{self, Network, Propagator};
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
        let locks_digits = has(&[LockedDigit]);
        order.retain(|own| !propagates || !SINGLES.contains(own) && !NARROWING.contains(own));
        // A forcing chain ends any puzzle that has one solution.
        let order = Some(order).filter(|all| !all.contains(&ForcingChain));
        Self { order, propagates, locks_digits, easier: None }
    }
}

/// Answers for any givens under one set of rules.
pub(super) struct LevelSolver<'a> {
    pub(super) network: Network,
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
        Ok(Self { network: Network::plain(rules.model()), tables: RuleTables::new(rules) })
    }

    /// The cells that `techniques` leave open. With several solutions, it may give all that
    /// propagation leaves.
    pub(super) fn open_cells(
        &self,
        techniques: &TechniqueSet,
        givens: &Grid,
        meter: &mut Meter<'_>,
    ) -> Result<Vec<Cell>, Halt> {
        let (model, layout) = (&self.network.model, &self.network.model.layout);
        let mut state = Propagator::of_givens(&self.network, givens);
        state.locks_digits = techniques.locks_digits;
        if techniques.propagates {
            // The grid has a solution, so this meets no contradiction.
            let _ = state.propagate();
        }
        meter.spend(4 * state.take_work() + 8 * layout.cell_count() as u64)?;
        let open: Vec<Cell> =
            layout.cells().filter(|&cell| is_open(state.marks(layout.index(cell)))).collect();
        if open.is_empty() || techniques.order.as_ref().is_some_and(Vec::is_empty) {
            return Ok(open);
        }
        // Patterns of uniqueness rest on one solution, and the harder techniques are slow to find nothing.
        let is_hard = |order: &Vec<_>| order.iter().any(|&own| teach::level_of(own) >= Level::Hard);
        if techniques.order.as_ref().is_none_or(is_hard)
            && search::fillings(model, givens, 2, meter)?.count > 1
        {
            return Ok(open);
        }
        let left = match (&techniques.order, techniques.propagates) {
            (None, _) => return Ok(Vec::new()),
            (Some(order), true) => {
                teach::open_after_propagation(&self.tables, (givens, &mut state), order, meter)?
            }
            (Some(order), false) => teach::open_after(&self.tables, givens, order, meter)?,
        };
        Ok(left.iter().map(|cell| layout.cell(cell)).collect())
    }
}
