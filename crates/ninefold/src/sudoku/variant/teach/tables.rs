//! What the techniques need to know of a puzzle's rules. The larger parts are made on first use.

use std::cell::OnceCell;

use super::leftovers::LeftoverSplit;
use crate::grid::CellIndex;
use crate::model::zone::{MOST_REGIONS, Zones};
use crate::model::{Model, Primitive};
use crate::sudoku::rules::AnyGeometry;
use crate::sudoku::variant::search::Network;
use crate::sudoku::variant::{Ruleset, grids};
use crate::{Cell, RegionId, Technique};

pub(crate) struct RuleTables<'a> {
    pub(super) rules: &'a Ruleset,
    pub(super) model: &'a Model,
    /// Regions first.
    pub(super) houses: Vec<&'a Primitive>,
    /// The primitives that say more than that digits differ, each with its technique.
    pub(super) clues: Vec<(&'a Primitive, Technique)>,
    house_zones: OnceCell<Zones>,
    zones: OnceCell<Zones>,
    splits: OnceCell<Vec<LeftoverSplit>>,
    grids: OnceCell<Vec<AnyGeometry>>,
    network: OnceCell<Network>,
}

impl<'a> RuleTables<'a> {
    pub(crate) fn new(rules: &'a Ruleset) -> Self {
        let model = rules.model();
        let houses =
            model.primitives.iter().filter(|primitive| model.is_house(primitive)).collect();
        let clues = model.primitives.iter().filter(|primitive| !primitive.is_distinct());
        let clues =
            clues.filter_map(|clue| Some((clue, rules.constraint_of(clue)?.rule().technique)));
        let (house_zones, zones, splits, grids, network) = Default::default();
        Self {
            rules,
            model,
            houses,
            clues: clues.collect(),
            house_zones,
            zones,
            splits,
            grids,
            network,
        }
    }

    /// The zones that `technique` looks at. An easy puzzle never needs the many wide ones.
    pub(super) fn zones(&self, technique: Technique) -> &Zones {
        match technique {
            Technique::InnieOutie => {
                self.house_zones.get_or_init(|| Zones::of_single_houses(self.model))
            }
            _ => self.zones.get_or_init(|| Zones::of(self.model, MOST_REGIONS)),
        }
    }

    pub(super) fn splits(&self) -> &[LeftoverSplit] {
        self.splits.get_or_init(|| LeftoverSplit::all(self.model))
    }

    pub(super) fn grids(&self) -> &[AnyGeometry] {
        self.grids.get_or_init(|| grids::shapes(self.rules).iter().map(AnyGeometry::new).collect())
    }

    pub(super) fn network(&self) -> &Network {
        self.network.get_or_init(|| Network::new(self.rules.model()))
    }

    #[inline]
    pub(super) fn cell(&self, cell: CellIndex) -> Cell {
        self.model.layout.cell(cell)
    }

    pub(super) fn primitives_of(
        &self,
        cell: CellIndex,
    ) -> impl Iterator<Item = &'a Primitive> + use<'a> {
        let primitives = &self.model.primitives;
        self.rules.primitives_of(self.cell(cell)).iter().map(|&index| &primitives[index])
    }

    /// The first house or clue because of which two cells see each other.
    pub(super) fn joining(&self, one: CellIndex, other: CellIndex) -> Option<&'a Primitive> {
        let is_line = |primitive: &Primitive| primitive.id().is_some_and(is_line);
        let all =
            self.primitives_of(one).filter(|it| it.is_distinct() && it.cells.contains(&other));
        all.min_by_key(|primitive| !is_line(primitive))
    }

    /// The names of the houses with these indices.
    pub(super) fn names(&self, houses: &[u16]) -> Vec<RegionId> {
        houses.iter().filter_map(|&house| self.model.primitives[usize::from(house)].id()).collect()
    }
}

pub(super) fn is_line(house: RegionId) -> bool {
    use RegionId::{Column, ColumnFrom, Row, RowFrom};
    matches!(house, Row(_) | Column(_) | RowFrom(_) | ColumnFrom(_))
}
