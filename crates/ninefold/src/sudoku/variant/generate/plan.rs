//! A request for a variant, with its defaults applied.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::level_solver::TechniqueSet;
use super::template::Template;
use super::working::{FamilyClue, WorkingPuzzle, rules_of};
use super::{Family, refuse};
use crate::generator::{LevelChoice, Request};
use crate::grid::layout::{Layout, Regions};
use crate::sudoku::generate::SudokuOptions;
use crate::sudoku::rating;
use crate::sudoku::variant::grade::RatedGrids;
use crate::support::random::Stream;
use crate::{Cell, Constraint, ConstraintType, Error, Level, Rating, Symmetry, Technique};

/// The top left cells of a samurai's grids.
const SAMURAI: [(usize, usize); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];

pub(super) struct VariantPlan {
    /// In their order, each once, without those that the template already has.
    pub(super) families: Vec<Family>,
    pub(super) template: Template,
    pub(super) size: usize,
    /// A jigsaw's regions are drawn anew for each grid.
    pub(super) layout: Layout,
    /// What every grid must keep.
    pub(super) rules: Vec<FamilyClue>,
    pub(super) has_only_houses: bool,
    pub(super) level: Option<Level>,
    pub(super) rating: Option<RangeInclusive<Rating>>,
    pub(super) technique: Option<Technique>,
    /// The techniques that must be enough.
    pub(super) allowed: Option<Vec<Technique>>,
    /// The number of givens.
    pub(super) clues: RangeInclusive<usize>,
    pub(super) symmetry: Symmetry,
    pub(super) extra_clues: usize,
    /// The level to dig for, which any of the targets may imply.
    pub(super) aim: Option<Level>,
    pub(super) techniques: TechniqueSet,
    /// The groups of cells that the symmetry ties together.
    groups: Vec<Vec<Cell>>,
    /// See [`VariantPlan::fixed_grids`].
    fixed_grids: OnceLock<RatedGrids>,
}

impl VariantPlan {
    pub(super) fn new(request: &Request, own: &SudokuOptions) -> Result<Self, Error> {
        let template = Template::new(own.layout.as_ref());
        let mut families = own.families.clone();
        families.sort_unstable();
        families.dedup();
        let size = own.size.or(template.layout.as_ref().map(|it| it.size)).unwrap_or(9);
        families.retain(|&family| !template.has(family));
        refuse::what_does_not_fit(&families, &template, size, own)?;
        let layout = layout(&families, &template, size)?;
        let mut rules = template.shaping_clues();
        for &family in &families {
            let clue = |constraint| FamilyClue { family: Some(family), constraint };
            rules.extend(standing_rules(family, &layout).into_iter().map(clue));
        }
        let mut allowed = own.rules.clone();
        allowed.iter_mut().for_each(|all| all.sort_by_key(|rule| rule.name()));
        allowed.iter_mut().for_each(Vec::dedup);
        let (technique, rating) = (request.technique, own.rating.clone());
        let has_target =
            technique.is_some() || rating.is_some() || allowed.is_some() || own.clues.is_some();
        let is_offered = |level| {
            refuse::limiting_families(&families, &template)
                .all(|family| family.levels(size).contains(&level))
        };
        let level = match request.level {
            LevelChoice::Exactly(level) => Some(level),
            LevelChoice::Unset
                if !has_target
                    && (size > 4 || template.layout.is_none())
                    && is_offered(Level::Medium) =>
            {
                Some(Level::Medium)
            }
            LevelChoice::Unset if !has_target => Some(Level::Easy),
            _ => None,
        };
        let has_only_houses =
            template.has_only_houses() && families.iter().all(|it| it.has_only_houses());
        let rated = rating.as_ref().map(|range| rating::level(*range.end(), 0, 1));
        // Larger grids that are dug as far as they go are nearly all extreme, and take hours.
        let aim = level.or(rated).or((size > 9).then_some(Level::Hard));
        let is_killer = families.contains(&Family::Killer);
        let usual_symmetry = if is_killer { Symmetry::Rotate180 } else { Symmetry::None };
        let symmetry = request.symmetry.unwrap_or(usual_symmetry);
        Ok(Self {
            techniques: TechniqueSet::new(aim, technique, allowed.as_deref(), has_only_houses),
            aim: technique.map(crate::sudoku::variant::teach::level_of).or(aim),
            clues: own.clues.clone().unwrap_or(0..=usize::MAX),
            groups: symmetric_groups(&layout, symmetry),
            fixed_grids: OnceLock::new(),
            symmetry,
            extra_clues: request.extra_clues,
            families,
            template,
            size,
            layout,
            rules,
            has_only_houses,
            level,
            rating,
            technique,
            allowed,
        })
    }

    pub(super) fn has(&self, family: Family) -> bool {
        self.families.contains(&family)
    }

    /// The family whose cages are cut to cover the grid.
    pub(super) fn cage_family(&self) -> Option<Family> {
        [Family::Killer, Family::Calcudoku].into_iter().find(|&family| self.has(family))
    }

    /// The grids for the rating, if every puzzle has the same houses and no other rule.
    pub(super) fn fixed_grids(&self) -> Option<&RatedGrids> {
        let of_rules = || RatedGrids::of(&rules_of(&self.layout, self.rules.iter()));
        let is_fixed = self.has_only_houses && !self.has(Family::Jigsaw);
        is_fixed.then(|| self.fixed_grids.get_or_init(of_rules))
    }

    /// The groups of cells that the symmetry ties together, in a random order.
    pub(super) fn groups(&self, random: &mut Stream) -> Vec<&[Cell]> {
        let mut groups: Vec<&[Cell]> = self.groups.iter().map(Vec::as_slice).collect();
        random.shuffle(&mut groups);
        groups
    }

    /// Those that `working` does not give.
    pub(super) fn missing(&self, working: &WorkingPuzzle, random: &mut Stream) -> Vec<&[Cell]> {
        let mut groups = self.groups(random);
        groups.retain(|group| working.givens[group[0]].is_none());
        groups
    }
}

fn symmetric_groups(layout: &Layout, symmetry: Symmetry) -> Vec<Vec<Cell>> {
    let group = |cell| {
        let mut group = symmetry.group(cell, layout.rows, layout.cols);
        group.retain(|&image| layout.contains(image));
        Some(group).filter(|group| group[0] == cell)
    };
    layout.cells().filter_map(group).collect()
}

fn layout(families: &[Family], template: &Template, size: usize) -> Result<Layout, Error> {
    let is_bare = families.iter().any(|family| family.has_no_boxes() || *family == Family::Jigsaw);
    let corners = SAMURAI.map(|(row, col)| Cell::new(row, col));
    match &template.layout {
        _ if is_bare => Layout::bare(size),
        Some(layout) => Ok(layout.clone()),
        None if families.contains(&Family::Samurai) => Layout::new(size, corners.into(), None),
        None => Layout::new(size, Vec::new(), Regions::usual(size)),
    }
}

/// The rules of `family` that do not depend on the digits.
fn standing_rules(family: Family, layout: &Layout) -> Vec<Constraint> {
    let whole = |kind| vec![Constraint::new(kind, [])];
    match family {
        Family::Diagonal => {
            let of_grid = |&corner: &Cell| Constraint::diagonals_from(corner, layout.size);
            layout.grids.iter().flat_map(of_grid).collect()
        }
        Family::Windoku => Constraint::windows(layout),
        Family::Disjoint => whole(ConstraintType::DisjointGroups),
        Family::AntiKnight => whole(ConstraintType::AntiKnight),
        Family::AntiKing => whole(ConstraintType::AntiKing),
        Family::NonConsecutive => {
            vec![Constraint {
                unless: Vec::new(),
                ..Constraint::negative(ConstraintType::Difference, [1])
            }]
        }
        _ => Vec::new(),
    }
}

/// The options that decide the puzzles, which are hashed into every random stream.
impl fmt::Display for VariantPlan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list<T: ToString>(items: &[T]) -> String {
            items.iter().map(T::to_string).collect::<Vec<_>>().join(",")
        }
        // However an open end is written, it is the same request.
        let cells = self.layout.cell_count();
        let (fewest, most) = (*self.clues.start(), cells.min(*self.clues.end()));
        let scale =
            |end: &Rating| (*end).clamp(*rating::WHOLE_SCALE.start(), *rating::WHOLE_SCALE.end());
        let options = [
            ("variant", (!self.families.is_empty()).then(|| list(&self.families))),
            ("size", (self.size != 9).then(|| self.size.to_string())),
            ("level", self.level.map(|level| level.to_string())),
            (
                "rating",
                self.rating
                    .as_ref()
                    .map(|it| format!("{}..{}", scale(it.start()), scale(it.end()))),
            ),
            ("technique", self.technique.map(|technique| technique.to_string())),
            ("clues", ((fewest, most) != (0, cells)).then(|| format!("{fewest}..{most}"))),
            ("rules", self.allowed.as_deref().map(list)),
            ("symmetry", (self.symmetry != Symmetry::None).then(|| self.symmetry.to_string())),
            ("layout", self.template.fingerprint()),
        ];
        f.write_str("sudoku")?;
        options.iter().try_for_each(|(name, value)| match value {
            Some(value) => write!(f, " {name}={value}"),
            None => Ok(()),
        })
    }
}
