//! A template: the user's own regions, cages or lines. Their places are kept, and their sums are
//! read off each grid.

use super::working::{FamilyClue, WorkingPuzzle};
use super::{Family, cages};
use crate::constraint::Filled;
use crate::grid::layout::{Layout, Regions};
use crate::sudoku::variant::Ruleset;
use crate::support::random::Stream;
use crate::{Constraint, ConstraintType, Puzzle, Sudoku};

/// Few grids make given cages a puzzle without givens. After so many, givens are allowed.
const GRIDS_WITHOUT_GIVENS: u64 = 3000;

#[derive(Default)]
pub(super) struct Template {
    /// `None` if the user gave no template.
    pub(super) layout: Option<Layout>,
    constraints: Vec<Constraint>,
}

/// Whether its value can be read off any filled grid. Any other clue limits how the grid is filled.
fn is_read_off(constraint: &Constraint) -> bool {
    use ConstraintType::*;
    matches!(
        constraint.kind,
        Cage | Sum | Calc | LittleKiller | Frame | Sandwich | XSum | Skyscraper
    )
}

impl Template {
    pub(super) fn new(template: Option<&Sudoku>) -> Self {
        let Some(template) = template else { return Self::default() };
        let bare = |own: &Constraint| match is_read_off(own) {
            true => Constraint { value: None, word: None, ..own.clone() },
            false => own.clone(),
        };
        let constraints = template.constraints().iter().map(bare).collect();
        Self { layout: Some(template.layout().into_owned()), constraints }
    }

    pub(super) fn has_type(&self, kind: ConstraintType) -> bool {
        self.constraints.iter().any(|own| own.kind == kind)
    }

    /// Whether it has what `family` would add.
    pub(super) fn has(&self, family: Family) -> bool {
        let Some(layout) = &self.layout else { return false };
        self.has_type(match family {
            Family::Jigsaw => return matches!(layout.regions, Regions::Map(_)),
            Family::Samurai => return !layout.is_one_grid(),
            Family::Killer => ConstraintType::Cage,
            Family::Calcudoku => ConstraintType::Calc,
            Family::Futoshiki => ConstraintType::Greater,
            Family::Thermo => ConstraintType::Thermo,
            Family::Arrow => ConstraintType::Arrow,
            Family::Whisper => ConstraintType::Whisper,
            Family::Renban => ConstraintType::Renban,
            Family::Sandwich => ConstraintType::Sandwich,
            Family::LittleKiller => ConstraintType::LittleKiller,
            _ => return false,
        })
    }

    /// Whether cages cover its grid.
    pub(super) fn has_cages(&self) -> bool {
        let is_cage =
            |own: &&Constraint| matches!(own.kind, ConstraintType::Cage | ConstraintType::Calc);
        let caged: usize = self.constraints.iter().filter(is_cage).map(|own| own.cells.len()).sum();
        self.layout.as_ref().is_some_and(|layout| caged >= layout.cells().count())
    }

    pub(super) fn wants_no_givens(&self, earlier_grids: u64) -> bool {
        self.has_cages() && earlier_grids < GRIDS_WITHOUT_GIVENS
    }

    /// Its rules, as far as they decide the digits.
    fn rules(&self) -> Option<Ruleset> {
        let shaping = self.shaping_clues().into_iter().map(|clue| clue.constraint);
        Ruleset::new(self.layout.clone()?, shaping.collect()).ok()
    }

    pub(super) fn is_classic(&self) -> bool {
        let is_plain =
            |layout: &Layout| Regions::usual(layout.size).as_ref() == Some(&layout.regions);
        self.constraints.is_empty()
            && self.layout.as_ref().is_some_and(|it| it.is_one_grid() && is_plain(it))
    }

    pub(super) fn has_only_houses(&self) -> bool {
        let has_only_houses = |rules: Ruleset| rules.model().has_only_houses();
        !self.constraints.iter().any(is_read_off) && self.rules().is_none_or(has_only_houses)
    }

    /// The clues that a grid must keep. A cage without its sum is among them.
    pub(super) fn shaping_clues(&self) -> Vec<FamilyClue> {
        let shapes = |own: &&Constraint| !is_read_off(own) || own.kind == ConstraintType::Cage;
        let clue = |own: &Constraint| FamilyClue { family: None, constraint: own.clone() };
        self.constraints.iter().filter(shapes).map(clue).collect()
    }

    /// Gives `working` the clues whose values are read off.
    pub(super) fn add_values(&self, working: &mut WorkingPuzzle, random: &mut Stream) {
        working.clues.retain(|clue| !is_read_off(&clue.constraint));
        let salt = random.next_u64();
        for own in self.constraints.iter().filter(|own| is_read_off(own)) {
            let constraint = match own.kind {
                ConstraintType::Calc => cages::calc(&own.cells, working, salt),
                _ => with_true_value(own.clone(), working),
            };
            working.clues.push(FamilyClue { family: None, constraint });
        }
    }

    pub(super) fn fingerprint(&self) -> Option<String> {
        let Layout { grids, regions, .. } = self.layout.as_ref()?;
        let parts = grids.iter().map(ToString::to_string).chain([regions.to_string()]);
        Some(
            parts
                .chain(self.constraints.iter().map(ToString::to_string))
                .collect::<Vec<_>>()
                .join("+"),
        )
    }
}

/// `constraint` with the value that the solution gives it, which is at most the sum of its digits.
pub(super) fn with_true_value(mut constraint: Constraint, working: &WorkingPuzzle) -> Constraint {
    let filled = Filled { grid: &working.solution, layout: &working.layout, constraints: &[] };
    for value in (0..=working.sum(&constraint.cells)).rev() {
        constraint.value = Some(value);
        if (constraint.rule().holds)(&constraint, &filled) {
            break;
        }
    }
    constraint
}
