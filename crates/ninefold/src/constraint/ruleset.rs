//! A variant's rules, and what is worked out from them once.

use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::{Filled, canonical, lower_all};
use crate::decoration::Decoration;
use crate::grid::layout::box_size;
use crate::grid::layout::{Layout, Regions};
use crate::model::{Model, Primitive};
use crate::{Cell, Constraint, Digit, DigitSet, Error, Grid, Message, Region, RegionId};

pub(crate) struct Ruleset {
    pub(crate) layout: Layout,
    /// In their canonical form.
    pub(crate) constraints: Vec<Constraint>,
    /// Made on first use, since solving and converting need none of it.
    model: OnceLock<Arc<Model>>,
    lookup: OnceLock<PrimitiveLookup>,
}

struct PrimitiveLookup {
    /// For each cell, the indices of its primitives.
    by_cell: Vec<SmallVec<[usize; 6]>>,
    /// For each primitive whose digits differ, its cells in reading order.
    regions: Vec<Option<Vec<Cell>>>,
}

impl Ruleset {
    pub(crate) fn new(layout: Layout, constraints: Vec<Constraint>) -> Result<Self, Error> {
        let constraints = canonical(constraints, &layout)?;
        Ok(Self { layout, constraints, model: OnceLock::new(), lookup: OnceLock::new() })
    }

    /// Whether these are just the rules of a classic Sudoku.
    pub(crate) fn is_classic(&self) -> bool {
        let boxes = box_size(self.layout.size).map(|(rows, cols)| Regions::Boxes(rows, cols));
        self.constraints.is_empty()
            && self.layout.is_one_grid()
            && boxes.as_ref() == Some(&self.layout.regions)
    }

    /// See [`Puzzle::rules_in_words`](crate::Puzzle::rules_in_words).
    pub(crate) fn in_words(&self) -> Vec<Message> {
        let houses = match self.layout.regions {
            Regions::None => "rules-latin",
            Regions::Boxes(..) => "rules-boxes",
            Regions::Map(_) => "rules-jigsaw",
        };
        let ids =
            [houses].into_iter().chain((self.layout.grids.len() > 1).then_some("rules-grids"));
        let mut all: Vec<_> =
            ids.map(|id| Message::new(id).number("size", self.layout.size)).collect();
        for rule in self.constraints.iter().map(Constraint::general_message) {
            all.extend((!all.contains(&rule)).then_some(rule));
        }
        all
    }

    pub(crate) fn decorations(&self) -> Vec<Decoration> {
        let draw = |constraint: &Constraint| (constraint.rule().draw)(constraint, &self.layout);
        let mut clues: Vec<Vec<Decoration>> = self.constraints.iter().map(draw).collect();
        // Broad shapes go first, so that they hide no thin line.
        let breadth = |clue: &[Decoration]| clue.first().map_or(0.0, Decoration::breadth);
        clues.sort_by(|one, other| breadth(other).total_cmp(&breadth(one)));
        clues.concat()
    }

    fn lookup(&self) -> &PrimitiveLookup {
        self.lookup.get_or_init(|| {
            let cells = |primitive: &Primitive| {
                let mut cells = primitive.is_distinct().then(|| self.cells_of(primitive))?;
                cells.sort_unstable();
                Some(cells)
            };
            let regions = self.model().primitives.iter().map(cells).collect();
            PrimitiveLookup { by_cell: self.model().primitives_by_cell(), regions }
        })
    }

    pub(crate) fn model(&self) -> &Arc<Model> {
        self.model.get_or_init(|| Arc::new(lower_all(&self.layout, &self.constraints)))
    }

    pub(crate) fn cells_of(&self, primitive: &Primitive) -> Vec<Cell> {
        primitive.cells.iter().map(|&cell| self.layout.cell(cell)).collect()
    }

    /// The indices of the primitives that name `cell`.
    pub(crate) fn primitives_of(&self, cell: Cell) -> &[usize] {
        match self.layout.contains(cell) {
            true => &self.lookup().by_cell[usize::from(self.layout.index(cell))],
            false => &[],
        }
    }

    /// The constraint that a primitive is a part of.
    pub(crate) fn constraint_of(&self, primitive: &Primitive) -> Option<&Constraint> {
        let RegionId::Constraint(name) = primitive.id()? else { return None };
        Some(&self.constraints[name.index()])
    }

    fn region(&self, index: usize) -> Option<Region<'_>> {
        let primitive = &self.model().primitives[index];
        let cells = self.lookup().regions[index].as_ref()?;
        let sum = self.constraint_of(primitive).and_then(Constraint::value);
        Some(Region { id: primitive.id()?, cells, sum })
    }

    pub(crate) fn regions(&self) -> impl Iterator<Item = Region<'_>> {
        (0..self.model().primitives.len()).filter_map(|index| self.region(index))
    }

    pub(crate) fn regions_of(&self, cell: Cell) -> impl Iterator<Item = Region<'_>> {
        self.primitives_of(cell).iter().filter_map(|&index| self.region(index))
    }

    /// The digits that each clue on `cell` allows there, given only the placed `digits`.
    pub(crate) fn allowed(&self, cell: Cell, digits: &dyn Fn(Cell) -> Option<Digit>) -> DigitSet {
        let clues = self.primitives_of(cell).iter().map(|&index| &self.model().primitives[index]);
        clues.filter(|clue| !clue.is_distinct()).fold(self.model().all_digits(), |left, clue| {
            let place = clue.cells.iter().position(|&own| own == self.layout.index(cell));
            let marks = self.model().allowed_by_digits(clue, |at| digits(self.layout.cell(at)));
            left & marks.zip(place).map_or(DigitSet::EMPTY, |(marks, place)| marks[place])
        })
    }

    /// The parts of clues that the digits of `grid` leave no way to keep, each with its cells. That
    /// no digit repeats in a [region](Ruleset::regions) is not looked at.
    pub(crate) fn broken(&self, grid: &Grid) -> Vec<(RegionId, Vec<Cell>)> {
        let clues = self.model().primitives.iter().filter(|clue| !clue.is_distinct());
        let digits = |cell| grid[self.layout.cell(cell)];
        let broken = clues.filter(|clue| self.model().allowed_by_digits(clue, digits).is_none());
        broken.filter_map(|clue| Some((clue.id()?, self.cells_of(clue)))).collect()
    }

    /// Whether a full `grid` keeps every constraint, by the plain rules alone.
    pub(crate) fn are_kept_by(&self, grid: &Grid) -> bool {
        let filled = Filled { grid, layout: &self.layout, constraints: &self.constraints };
        self.constraints.iter().all(|constraint| (constraint.rule().holds)(constraint, &filled))
    }
}

impl PartialEq for Ruleset {
    fn eq(&self, other: &Self) -> bool {
        (&self.layout, &self.constraints) == (&other.layout, &other.constraints)
    }
}

impl Eq for Ruleset {}

impl Hash for Ruleset {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.layout, &self.constraints).hash(state);
    }
}
