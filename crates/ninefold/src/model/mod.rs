//! What every rule of a variant is lowered to. The search and the techniques know nothing else.
//!
//! | Primitive | Says |
//! |---|---|
//! | distinct | the digits differ; with as many cells as digits, it is a house |
//! | allowed | a cell takes one of some digits |
//! | pair | a table of the digits that two cells can take together |
//! | sum | the digits, each with a weight, make a total |
//! | custom | whatever a constraint's own narrowing says |

mod cell_set;
pub(crate) mod combined;
mod fillings;
mod primitive;
pub(crate) mod sum;
pub(crate) mod zone;

pub(crate) use cell_set::CellSet;
pub(crate) use primitive::{
    Condition, LocalMarks, Narrow, Primitive, PrimitiveOrigin, Relation, Sight, keep_different,
    union,
};

use smallvec::SmallVec;

use crate::grid::CellIndex;
use crate::grid::layout::Layout;
use crate::{Cell, DigitSet, Grid, RegionId};
use sum::Sum;

/// The rules of one puzzle, without its givens.
pub(crate) struct Model {
    pub(crate) layout: Layout,
    /// The houses of the layout come first, in its order.
    pub(crate) primitives: Vec<Primitive>,
    /// For each cell, a bit for each cell that must differ from it.
    peers: Vec<u64>,
    /// The cells of each house.
    houses: Vec<CellSet>,
    /// The 64-bit words in a set of cells.
    words: usize,
}

impl Model {
    /// The houses of `layout`.
    pub(crate) fn new(layout: &Layout) -> Self {
        let words = layout.cell_count().div_ceil(64);
        let (primitives, peers) = (Vec::with_capacity(128), vec![0; layout.cell_count() * words]);
        let mut model =
            Self { layout: layout.clone(), primitives, peers, houses: Vec::new(), words };
        layout.for_each_house(|id, cells| model.add_distinct(id, cells));
        model
    }

    #[inline]
    pub(crate) fn size(&self) -> usize {
        self.layout.size
    }

    #[inline]
    pub(crate) fn all_digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// What the digits of a house add up to.
    pub(crate) fn house_total(&self) -> i32 {
        (self.size() * (self.size() + 1) / 2) as i32
    }

    pub(crate) fn is_house(&self, primitive: &Primitive) -> bool {
        matches!(primitive.condition, Condition::Distinct) && primitive.cells.len() == self.size()
    }

    pub(crate) fn has_only_houses(&self) -> bool {
        self.houses.len() == self.primitives.len()
    }

    /// The words of the set of cells that `cell` sees.
    #[inline]
    pub(crate) fn peers(&self, cell: CellIndex) -> &[u64] {
        &self.peers[usize::from(cell) * self.words..][..self.words]
    }

    /// Whether two cells must differ.
    #[inline]
    pub(crate) fn sees(&self, one: CellIndex, other: CellIndex) -> bool {
        self.peers[usize::from(one) * self.words + usize::from(other / 64)] >> (other % 64) & 1 != 0
    }

    /// The cells that see all of `cells`. There are none if `cells` is empty.
    #[inline]
    pub(crate) fn common_peers(&self, mut cells: impl Iterator<Item = CellIndex>) -> CellSet {
        let Some(first) = cells.next() else { return self.set_of([]) };
        let mut common = CellSet::from_words(self.peers(first));
        cells.for_each(|cell| common.keep(self.peers(cell)));
        common
    }

    #[inline]
    pub(crate) fn set_of(&self, cells: impl IntoIterator<Item = CellIndex>) -> CellSet {
        CellSet::new(self.words, cells)
    }

    /// The candidates that `givens` leave the canvas. A cell that they would leave none keeps all
    /// digits, for propagation to find the contradiction.
    pub(crate) fn marks_of(&self, givens: &Grid) -> Vec<DigitSet> {
        let (givens, all) = (givens.as_slice(), self.all_digits());
        let mut marks = vec![all; givens.len()];
        for (cell, digit) in (0..).zip(givens).filter_map(|(cell, &own)| Some((cell, own?))) {
            CellSet::cells_in(self.peers(cell)).for_each(|at| marks[usize::from(at)].remove(digit));
        }
        for (marks, given) in marks.iter_mut().zip(givens) {
            *marks = given.map_or(if marks.is_empty() { all } else { *marks }, DigitSet::from);
        }
        marks
    }

    /// For each cell, the indices of the primitives that name it.
    pub(crate) fn primitives_by_cell(&self) -> Vec<SmallVec<[usize; 6]>> {
        let mut by_cell = vec![SmallVec::new(); self.layout.cell_count()];
        for (index, primitive) in self.primitives.iter().enumerate() {
            for &cell in &primitive.cells {
                let own = &mut by_cell[usize::from(cell)];
                own.extend((own.last() != Some(&index)).then_some(index));
            }
        }
        by_cell
    }

    /// Removes some of the `marks` that `primitive` rules out, and returns `false` if it cannot
    /// hold. With a digit in every cell, that answer is exact.
    #[inline]
    pub(crate) fn narrow(&self, primitive: &Primitive, marks: &mut [DigitSet]) -> bool {
        primitive.condition.narrow(marks, Sight { model: self, cells: &primitive.cells })
    }

    pub(crate) fn add_distinct(&mut self, id: RegionId, cells: &[Cell]) {
        self.add(id, cells, Condition::Distinct);
        let cells = &self.primitives[self.primitives.len() - 1].cells;
        let all = self.set_of(cells.iter().copied());
        for cell in cells.iter().map(|&cell| usize::from(cell)) {
            let own = &mut self.peers[cell * self.words..][..self.words];
            own.iter_mut().zip(&*all).for_each(|(own, all)| *own |= all);
            own[cell / 64] &= !(1 << (cell % 64));
        }
        self.houses.extend((cells.len() == self.size()).then_some(all));
    }

    pub(crate) fn add_pair(&mut self, id: RegionId, cells: [Cell; 2], relation: Relation) {
        let [first, second] = cells.map(|cell| self.layout.index(cell));
        if first == second {
            return self.add(id, &cells[..1], Condition::Allowed(relation.own_partners()));
        }
        let relation = if self.sees(first, second) { relation.without_equals() } else { relation };
        self.add(id, &cells, Condition::Pair(relation));
    }

    /// The primitive in which `terms`, each a cell with its weight, make `total`.
    pub(crate) fn sum(
        &self,
        origin: PrimitiveOrigin,
        terms: impl IntoIterator<Item = (CellIndex, i32)>,
        total: i32,
    ) -> Primitive {
        let (cells, sum) = Sum::new(terms, total, self);
        Primitive { origin, cells, condition: Condition::Sum(sum) }
    }

    /// A greedy clique: those of `cells` in the house that has most of them, and any that see all
    /// of those.
    fn clique(&self, cells: &CellSet) -> CellSet {
        let mut clique = cells.clone();
        clique
            .keep(self.houses.iter().max_by_key(|house| house.shared(cells)).map_or(&[], |it| it));
        for cell in cells.iter() {
            if clique.within(self.peers(cell)) {
                clique.put(cell);
            }
        }
        clique
    }

    pub(crate) fn add(&mut self, id: RegionId, cells: &[Cell], condition: Condition) {
        let cells = cells.iter().map(|&cell| self.layout.index(cell)).collect();
        self.primitives.push(Primitive { origin: PrimitiveOrigin::Stated(id), cells, condition });
    }
}
