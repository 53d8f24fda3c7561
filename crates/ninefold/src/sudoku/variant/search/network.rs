//! The constraint network: a model with the sums that it implies, and the primitives to revise when
//! a cell changes.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::grid::CellIndex;
use crate::model::combined::combined_sums;
use crate::model::zone::{CageCounting, MOST_REGIONS, Zones};
use crate::model::{Condition, Model, Primitive, PrimitiveOrigin};

/// The most cells of an implied sum, for each way to count. Longer ones cost more than they remove.
const IMPLIED: [(CageCounting, usize); 3] =
    [(CageCounting::Innies, 6), (CageCounting::Outies, 6), (CageCounting::Fewest, 5)];
const QUICKLY_IMPLIED: [(CageCounting, usize); 2] =
    [(CageCounting::Innies, 3), (CageCounting::Outies, 3)];

pub(crate) struct Network {
    pub(crate) model: Arc<Model>,
    implied: Vec<Primitive>,
    /// The primitives to revise, the cheapest first. A place in this list is a *rank*. Each entry
    /// indexes the model's primitives followed by the implied ones.
    order: Vec<u32>,
    /// For each cell, the ranks of the clues that name it as a sparse bit set: the number of a
    /// word, and that word.
    watchers: Vec<SmallVec<[(u32, u64); 4]>>,
    /// For each cell, the ranks of its houses.
    houses_of: Vec<SmallVec<[u32; 6]>>,
    end_of_houses: usize,
}

impl Network {
    /// With all implied sums that are worth a long search.
    pub(crate) fn new(model: &Arc<Model>) -> Self {
        let mut implied = rule_of_45(model, MOST_REGIONS, &IMPLIED);
        implied.extend(combined_sums(model));
        Self::with(model, implied)
    }

    /// With only the implied sums that pay off on an ordinary puzzle, if there are any.
    pub(super) fn quick(model: &Arc<Model>) -> Option<Self> {
        let implied = rule_of_45(model, 1, &QUICKLY_IMPLIED);
        (!implied.is_empty()).then(|| Self::with(model, implied))
    }

    /// Without implied sums.
    pub(crate) fn plain(model: &Arc<Model>) -> Self {
        Self::with(model, Vec::new())
    }

    fn with(model: &Arc<Model>, implied: Vec<Primitive>) -> Self {
        let all = (0..).zip(model.primitives.iter().chain(&implied));
        let watched = all.filter(|(_, own)| !own.is_distinct() || model.is_house(own));
        let mut ranked = Vec::with_capacity(model.primitives.len() + implied.len());
        ranked.extend(watched.map(|(index, own)| (cost(own), index, own)));
        ranked.sort_unstable_by_key(|&(cost, index, _)| (cost, index));
        let cells = || 0..model.layout.cell_count();
        let mut watchers: Vec<SmallVec<_>> = cells().map(|_| SmallVec::new()).collect();
        let mut houses_of: Vec<SmallVec<_>> = cells().map(|_| SmallVec::new()).collect();
        let mut end_of_houses = 0;
        for (rank, &(_, _, primitive)) in (0_u32..).zip(&ranked) {
            let cells = primitive.cells.iter().map(|&cell| usize::from(cell));
            if primitive.is_distinct() {
                cells.for_each(|cell| houses_of[cell].push(rank));
                end_of_houses = rank as usize + 1;
                continue;
            }
            let (word, bit) = (rank / 64, 1 << (rank % 64));
            for cell in cells {
                match watchers[cell].last_mut() {
                    Some((last, bits)) if *last == word => *bits |= bit,
                    _ => watchers[cell].push((word, bit)),
                }
            }
        }
        let order = ranked.iter().map(|&(_, index, _)| index).collect();
        Self { model: Arc::clone(model), implied, order, watchers, houses_of, end_of_houses }
    }

    pub(crate) fn is_implied(&self, rank: usize) -> bool {
        self.order[rank] as usize >= self.model.primitives.len()
    }

    /// How many primitives are watched.
    pub(crate) fn len(&self) -> usize {
        self.order.len()
    }

    #[inline]
    pub(crate) fn primitive(&self, rank: usize) -> &Primitive {
        let (index, stated) = (self.order[rank] as usize, &self.model.primitives);
        stated.get(index).unwrap_or_else(|| &self.implied[index - stated.len()])
    }

    #[inline]
    pub(super) fn watchers(&self, cell: CellIndex) -> &[(u32, u64)] {
        &self.watchers[usize::from(cell)]
    }

    #[inline]
    pub(super) fn houses_of(&self, cell: CellIndex) -> &[u32] {
        &self.houses_of[usize::from(cell)]
    }

    /// All houses have ranks below this.
    pub(super) fn end_of_houses(&self) -> usize {
        self.end_of_houses
    }

    /// The watched primitives that name `cell`, other than its houses.
    pub(crate) fn clues_of(&self, cell: CellIndex) -> impl Iterator<Item = &Primitive> {
        let ranks = |&(word, bits): &(u32, u64)| {
            crate::sudoku::rules::bits(bits).map(move |bit| 64 * word as usize + bit)
        };
        self.watchers(cell).iter().flat_map(ranks).map(|rank| self.primitive(rank))
    }
}

/// A rough measure of the work of narrowing it.
fn cost(primitive: &Primitive) -> usize {
    match &primitive.condition {
        Condition::Allowed(_) | Condition::Pair(_) => 0,
        Condition::Distinct => 1,
        Condition::Sum(sum) if sum.is_cage() => primitive.cells.len(),
        Condition::Sum(_) | Condition::Custom(_) => 4 + primitive.cells.len(),
    }
}

/// The short equations that the rule of 45 gives, each once.
fn rule_of_45(
    model: &Model,
    most_regions: usize,
    ways: &[(CageCounting, usize)],
) -> Vec<Primitive> {
    let zones = Zones::of(model, most_regions);
    if zones.all.is_empty() {
        return Vec::new();
    }
    let everywhere = model.set_of(model.layout.cells().map(|cell| model.layout.index(cell)));
    let mut known: Vec<_> = zones.cages.iter().map(|cage| cage.cells.clone()).collect();
    let mut sums = Vec::new();
    for (zone, &way) in zones.all.iter().flat_map(|zone| ways.iter().map(move |way| (zone, way))) {
        let Some(equation) = zones.equation(model, zone, way, &everywhere) else { continue };
        let mut cells = equation.innies.clone();
        cells.add(&equation.outies);
        if !known.iter().any(|other| cells.within(other) && other.within(&cells)) {
            known.push(cells);
            let sign = if equation.innies.is_empty() { -1 } else { 1 };
            let terms = equation.terms().map(|(cell, weight)| (cell, sign * weight));
            sums.push(model.sum(
                PrimitiveOrigin::Implied(zone.houses.clone()),
                terms,
                sign * equation.total,
            ));
        }
    }
    sums
}
