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
    /// For each cell, the ranks that name it as a sparse bit set: the number of a word, and that
    /// word.
    watchers: Vec<SmallVec<[(u32, u64); 4]>>,
}

impl Network {
    /// With all implied sums that are worth a long search.
    pub(crate) fn new(model: &Arc<Model>) -> Self {
        let mut implied = rule_of_45(model, MOST_REGIONS, &IMPLIED);
        implied.extend(combined_sums(model));
        Self::with(model, implied)
    }

    /// With only the implied sums that pay off on an ordinary puzzle.
    pub(super) fn quick(model: &Arc<Model>) -> Self {
        Self::with(model, rule_of_45(model, 1, &QUICKLY_IMPLIED))
    }

    /// Without implied sums.
    pub(crate) fn plain(model: &Arc<Model>) -> Self {
        Self::with(model, Vec::new())
    }

    fn with(model: &Arc<Model>, implied: Vec<Primitive>) -> Self {
        let mut network =
            Self { model: Arc::clone(model), implied, order: Vec::new(), watchers: Vec::new() };
        let all = (0..).zip(model.primitives.iter().chain(&network.implied));
        let watched = all.filter(|(_, own)| !own.is_distinct() || model.is_house(own));
        let mut ranked: Vec<(usize, u32)> =
            watched.map(|(index, own)| (cost(own), index)).collect();
        ranked.sort_unstable();
        network.order = ranked.into_iter().map(|(_, index)| index).collect();
        let mut watchers = vec![SmallVec::<[(u32, u64); 4]>::new(); model.layout.cell_count()];
        for rank in 0..network.len() {
            let (word, bit) = ((rank / 64) as u32, 1 << (rank % 64));
            for &cell in &network.primitive(rank).cells {
                match watchers[usize::from(cell)].last_mut() {
                    Some((last, bits)) if *last == word => *bits |= bit,
                    _ => watchers[usize::from(cell)].push((word, bit)),
                }
            }
        }
        Self { watchers, ..network }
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

    /// The watched primitives that name `cell`.
    pub(crate) fn primitives_of(&self, cell: CellIndex) -> impl Iterator<Item = &Primitive> {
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
