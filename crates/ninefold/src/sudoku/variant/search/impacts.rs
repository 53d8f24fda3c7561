//! Impact-based search (Refalo, 2004): guess where earlier guesses shrank the search space most.

use smallvec::SmallVec;

use super::{Antecedent, Propagator};
use crate::Digit;
use crate::grid::CellIndex;
use crate::grid::combinations::is_open;
use crate::model::Model;
use crate::search::{CellList, Propagate};

/// How much the latest try of a candidate counts in its average.
const RECENCY: f32 = 0.2;
/// The work of a search is estimated as the tenth root of the product of all cells' numbers of
/// candidates. These are the roots of 0 to 16, since `powf` differs between platforms.
const WORK: [f32; 17] = [
    0.0, 1.0, 1.072, 1.116, 1.149, 1.175, 1.196, 1.215, 1.231, 1.246, 1.259, 1.271, 1.282, 1.292,
    1.302, 1.311, 1.32,
];

pub(crate) type IndexedCandidate = (CellIndex, Digit);

pub(crate) struct Impacts<'a> {
    /// For each cell and digit, the share of the work that was left after guessing it, on average.
    shares: Vec<[f32; 16]>,
    /// The houses in which the search may branch on a digit's places. Each has, for each digit, the
    /// summed shares of its places.
    houses: Vec<(&'a [CellIndex], [f32; 16])>,
    /// For each cell, the indices of its houses among those.
    houses_of: Vec<SmallVec<[usize; 3]>>,
    changed: CellList,
}

impl<'a> Impacts<'a> {
    pub(crate) fn new(model: &'a Model) -> Self {
        let sums = model.primitives.iter().filter(|own| own.as_sum().is_some());
        let summed = model.set_of(sums.flat_map(|own| own.cells.iter().copied()));
        // Where every cell is in a sum, branching on a cell's digits works better.
        let (count, tries_places) =
            (model.layout.cell_count(), summed.len() < model.layout.cells().count());
        let houses = model.primitives.iter().filter(|own| tries_places && model.is_house(own));
        let houses: Vec<_> = houses.map(|house| (&house.cells[..], [0.0; 16])).collect();
        let mut houses_of = vec![SmallVec::new(); count];
        for (index, (cells, _)) in houses.iter().enumerate() {
            cells.iter().for_each(|&cell| houses_of[usize::from(cell)].push(index));
        }
        Self { shares: vec![[0.5; 16]; count], houses, houses_of, changed: CellList::new(count) }
    }

    /// Places a digit, propagates, and records the impact.
    pub(crate) fn guess(
        &mut self,
        state: &mut Propagator<'_>,
        mark: IndexedCandidate,
    ) -> Result<(), Antecedent> {
        self.measure(state, mark, RECENCY)
    }

    /// The same, but earlier tries of that digit are forgotten.
    pub(crate) fn probe(
        &mut self,
        state: &mut Propagator<'_>,
        mark: IndexedCandidate,
    ) -> Result<(), Antecedent> {
        self.measure(state, mark, 1.0)
    }

    fn measure(
        &mut self,
        state: &mut Propagator<'_>,
        (cell, digit): IndexedCandidate,
        recency: f32,
    ) -> Result<(), Antecedent> {
        let at = state.trail().len();
        state.set(cell, digit.into());
        let propagated = state.propagate();
        let mut share = f32::from(propagated.is_ok());
        for change in state.trail()[at..].iter().filter(|_| propagated.is_ok()) {
            if self.changed.insert(change.cell) {
                share *= WORK[state.marks(change.cell).len()] / WORK[change.before.len()];
            }
        }
        self.changed.clear();
        let average = &mut self.shares[usize::from(cell)][digit.index()];
        *average += recency * (share - *average);
        propagated
    }

    /// The branches to try, the easiest first: the digits of one cell, or the places of one digit
    /// in a house, whichever leave least work in all. There are none if `area` is full.
    pub(crate) fn options(
        &mut self,
        state: &Propagator<'_>,
        area: &[CellIndex],
    ) -> SmallVec<[IndexedCandidate; 16]> {
        let (mut least_work, mut easiest_cell) = (f32::INFINITY, None);
        self.houses.iter_mut().for_each(|(_, work)| *work = [0.0; 16]);
        for &cell in area.iter().filter(|&&cell| is_open(state.marks(cell))) {
            // Without a branch, so that all digits are done in a few vectors.
            let (marks, shares) = (state.marks(cell).bits(), &self.shares[usize::from(cell)]);
            let own: [f32; 16] = std::array::from_fn(|digit| {
                if marks & 1 << digit != 0 { shares[digit] + f32::EPSILON } else { 0.0 }
            });
            for &house in &self.houses_of[usize::from(cell)] {
                self.houses[house].1.iter_mut().zip(own).for_each(|(work, own)| *work += own);
            }
            let work =
                (0..4).map(|at| (own[at] + own[at + 4]) + (own[at + 8] + own[at + 12])).sum();
            if work < least_work {
                (least_work, easiest_cell) = (work, Some(cell));
            }
        }
        let Some(cell) = easiest_cell else { return SmallVec::new() };
        let mut options: SmallVec<_> =
            state.marks(cell).iter().map(|digit| (cell, digit)).collect();
        for (house, works) in &self.houses {
            let is_less = |work: f32, least: f32| (0.0 < work) & (work < least);
            if works.iter().fold(false, |any, &work| any | is_less(work, least_work)) {
                for (digit, &work) in (0..house.len()).map(Digit::from_index).zip(works) {
                    if is_less(work, least_work) {
                        let places = house.iter().filter(|&&at| state.marks(at).contains(digit));
                        (least_work, options) = (work, places.map(|&at| (at, digit)).collect());
                    }
                }
            }
        }
        let share =
            |&(cell, digit): &IndexedCandidate| self.shares[usize::from(cell)][digit.index()];
        options.sort_by(|one, other| share(one).total_cmp(&share(other)));
        options
    }
}
