//! The rule of 45: the digits of some houses (a *zone*) have a known total, and so have the cages
//! in them. The difference is what the other cells make.
//!
//! A cage that lies across the edge of those houses can be counted in two ways. Either its cells
//! inside are *innies*, which are added. Or its whole sum is added, and its cells outside are
//! *outies*, which are taken off again.

use smallvec::SmallVec;

use super::{CellSet, Model};
use crate::RegionId;
use crate::grid::CellIndex;

/// The most regions in one zone. Rows and columns are stacked as far as they go.
pub(crate) const MOST_REGIONS: usize = 4;
/// No zones are listed if the number of cages times the words of a [`CellSet`] is above this.
const MOST_SUMS_TIMES_WORDS: usize = 20_000;

/// Houses that do not overlap, as indices of primitives.
pub(crate) type Houses = SmallVec<[u16; 8]>;

/// Digits that a clue simply adds up. They may repeat, unlike those of a killer's cage.
pub(crate) struct ZoneCage {
    /// The index of its primitive.
    pub(crate) index: usize,
    pub(crate) total: u8,
    pub(crate) cells: CellSet,
}

/// Some houses together, and cages in them that do not overlap.
pub(crate) struct Zone {
    pub(crate) houses: Houses,
    pub(crate) cells: CellSet,
    /// The cells that can be innies or outies.
    pub(crate) border: CellSet,
    /// The cells that are in none of the cages.
    loose: CellSet,
    /// The cages that lie inside, and those across the edge, as indices of [`Zones::cages`].
    inside: SmallVec<[u16; 16]>,
    across: SmallVec<[u16; 16]>,
}

/// How the cages across the edge are counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CageCounting {
    Innies,
    Outies,
    /// Each as innies or as outies, whichever leaves fewer open cells.
    Fewest,
}

/// The innies less the outies make the total.
pub(crate) struct ZoneEquation {
    /// The cages whose sums are added, as indices of [`Zones::cages`].
    pub(crate) counted: SmallVec<[u16; 16]>,
    pub(crate) innies: CellSet,
    pub(crate) outies: CellSet,
    pub(crate) total: i32,
}

pub(crate) struct Zones {
    pub(crate) cages: Vec<ZoneCage>,
    /// Those with fewer houses come first.
    pub(crate) all: Vec<Zone>,
}

impl Zones {
    /// Those of all [`unions`].
    pub(crate) fn of(model: &Model, most_regions: usize) -> Self {
        Self::new(model, || unions(model, most_regions))
    }

    /// Only those of one house.
    pub(crate) fn of_single_houses(model: &Model) -> Self {
        Self::new(model, || single_houses(model))
    }

    fn new(model: &Model, unions: impl FnOnce() -> Vec<(Houses, CellSet)>) -> Self {
        let cage = |(index, primitive): (usize, &super::Primitive)| {
            let total = primitive.as_sum().filter(|sum| sum.is_plain())?.total.try_into().ok()?;
            Some(ZoneCage { index, total, cells: model.set_of(primitive.cells.iter().copied()) })
        };
        let cages: Vec<ZoneCage> = model.primitives.iter().enumerate().filter_map(cage).collect();
        let is_worthwhile = (1..=MOST_SUMS_TIMES_WORDS).contains(&(cages.len() * model.words));
        let mut zones = Self { cages, all: Vec::new() };
        if is_worthwhile {
            let unions = unions();
            zones.all.reserve(unions.len());
            unions.into_iter().for_each(|(houses, cells)| zones.add(houses, cells));
        }
        zones
    }

    /// Adds the zone, unless no cage touches it. Where cages overlap, those inside are preferred.
    fn add(&mut self, houses: Houses, cells: CellSet) {
        let (mut inside, mut across) = (SmallVec::new(), SmallVec::<[u16; 16]>::new());
        let mut loose = cells.clone();
        for (index, cage) in (0..).zip(&self.cages).filter(|(_, cage)| cage.cells.meets(&cells)) {
            if cage.cells.within(&loose) {
                loose.remove(&cage.cells);
                inside.push(index);
            } else {
                across.push(index);
            }
        }
        let (mut taken, mut border) = (cells.clone(), loose.clone());
        taken.remove(&loose);
        across.retain(|&mut index| {
            let own = &self.cages[usize::from(index)].cells;
            let is_free = !own.meets(&taken);
            if is_free {
                taken.add(own);
                border.add(own);
            }
            is_free
        });
        loose.remove(&taken);
        if !taken.is_empty() {
            self.all.push(Zone { houses, cells, border, loose, inside, across });
        }
    }

    /// The equation of `zone`, if from 1 to `most` of its cells are `open`.
    pub(crate) fn equation(
        &self,
        model: &Model,
        zone: &Zone,
        (counting, most): (CageCounting, usize),
        open: &[u64],
    ) -> Option<ZoneEquation> {
        let mut open_inside = zone.cells.clone();
        open_inside.keep(open);
        let sides = |cage: u16| {
            let cells = &self.cages[usize::from(cage)].cells;
            let innies = cells.shared(&open_inside);
            (innies, cells.shared(open) - innies)
        };
        let mut count = zone.loose.shared(open);
        if counting == CageCounting::Outies && count > 0 {
            return None;
        }
        let mut counted = SmallVec::new();
        for &cage in &zone.across {
            let (innies, outies) = sides(cage);
            let is_counted = match counting {
                CageCounting::Innies => outies == 0 && innies > 0,
                CageCounting::Outies => innies > 0,
                CageCounting::Fewest => outies < innies,
            };
            counted.extend(is_counted.then_some(cage));
            count += if is_counted { outies } else { innies };
            if count as usize > most {
                return None;
            }
        }
        (1..=most).contains(&(count as usize)).then(|| self.counting(model, zone, counted))
    }

    /// The equation in which these cages across the edge are `counted`.
    fn counting(
        &self,
        model: &Model,
        zone: &Zone,
        mut counted: SmallVec<[u16; 16]>,
    ) -> ZoneEquation {
        counted.extend_from_slice(&zone.inside);
        let (mut innies, mut outies) = (zone.cells.clone(), model.set_of([]));
        let mut total = zone.houses.len() as i32 * model.house_total();
        for cage in counted.iter().map(|&cage| &self.cages[usize::from(cage)]) {
            outies.add(&cage.cells);
            total -= i32::from(cage.total);
        }
        innies.remove(&outies);
        outies.remove(&zone.cells);
        ZoneEquation { counted, innies, outies, total }
    }
}

impl ZoneEquation {
    /// Each cell with its weight.
    pub(crate) fn terms(&self) -> impl Iterator<Item = (CellIndex, i32)> {
        self.innies.iter().map(|cell| (cell, 1)).chain(self.outies.iter().map(|cell| (cell, -1)))
    }
}

fn single_houses(model: &Model) -> Vec<(Houses, CellSet)> {
    let houses = (0..).zip(&model.primitives).filter(|(_, primitive)| model.is_house(primitive));
    houses
        .map(|(index, _)| Houses::from_slice(&[index]))
        .zip(model.houses.iter().cloned())
        .collect()
}

/// Each house, each stack of neighbouring rows or columns, and each connected group of up to
/// `most_regions` regions. Those with fewer houses come first.
pub(crate) fn unions(model: &Model, most_regions: usize) -> Vec<(Houses, CellSet)> {
    let mut all = single_houses(model);
    let (size, lines) = (model.size(), 2 * model.size() * model.layout.grids.len());
    let is_region = |at: &usize| {
        matches!(
            model.primitives[*at].id(),
            Some(RegionId::Box(_) | RegionId::BoxAt(_) | RegionId::Region(_))
        )
    };
    let regions = (0..).take_while(is_region).count();
    let singles = all[..regions + lines].to_vec();
    let joined = |(houses, cells): &(Houses, CellSet), next: usize| {
        let (mut houses, mut cells) = (Houses::from_slice(houses), cells.clone());
        houses.push(next as u16);
        houses.sort_unstable();
        cells.add(&singles[next].1);
        (houses, cells)
    };
    for first in 0..lines {
        let mut stack = singles[regions + first].clone();
        // The whole grid needs listing only once.
        let end = (first / size + 1) * size - usize::from(first % (2 * size) == size);
        for next in first + 1..end {
            stack = joined(&stack, regions + next);
            all.push(stack.clone());
        }
    }
    let touching = if most_regions > 1 { touching_regions(model, regions) } else { Vec::new() };
    let mut groups = singles[..regions].to_vec();
    for _ in 1..most_regions {
        let grown = groups.iter().flat_map(|group| {
            let near = group.0.iter().flat_map(|&own| &touching[usize::from(own)]);
            near.filter(|&&next| !group.0.contains(&(next as u16))).map(|&next| joined(group, next))
        });
        groups = grown.collect();
        groups.sort_unstable_by(|one, other| one.0.cmp(&other.0));
        groups.dedup_by(|one, other| one.0 == other.0);
        all.extend(groups.iter().cloned());
    }
    all.sort_by_key(|(houses, _)| houses.len());
    all
}

/// For each of the first `count` primitives, which are the regions, those that share an edge with it.
fn touching_regions(model: &Model, count: usize) -> Vec<Vec<usize>> {
    let mut region_of = vec![None; model.layout.cell_count()];
    for (index, region) in model.primitives[..count].iter().enumerate() {
        region.cells.iter().for_each(|&cell| region_of[usize::from(cell)] = Some(index));
    }
    let mut touching = vec![Vec::new(); count];
    for pair in model.layout.pairs(&[(0, 1), (1, 0)]) {
        if let [Some(one), Some(other)] =
            pair.map(|at| region_of[usize::from(model.layout.index(at))])
            && one != other
            && !touching[one].contains(&other)
        {
            touching[one].push(other);
            touching[other].push(one);
        }
    }
    touching
}
