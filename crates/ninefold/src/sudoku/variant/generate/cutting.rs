//! Cutting a filled grid into cages: single cells are joined, each with its images under the symmetry.

use smallvec::SmallVec;

use super::draft::Draft;
use crate::grid::CellIndex;
use crate::support::random::Stream;
use crate::{Cell, Digit, DigitSet, Symmetry};

type Cage = SmallVec<[CellIndex; 8]>;

/// What the cages should be like.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) count: usize,
    pub(super) largest: usize,
    pub(super) most_singles: usize,
    /// A join is the most telling of so many random ones. Low and high sums tell most.
    pub(super) rivals: usize,
    pub(super) digits_differ: bool,
}

/// What all cuts of one grid share.
pub(super) struct Cutter<'a> {
    draft: &'a Draft,
    shape: Shape,
    cells: Vec<CellIndex>,
    /// For each cell, its images in the order of the symmetry, and the cells beside it.
    images: Vec<SmallVec<[CellIndex; 8]>>,
    neighbours: Vec<SmallVec<[CellIndex; 4]>>,
}

/// Cages that cover the grid.
#[derive(Clone)]
pub(super) struct Cut {
    /// For each cell, the cell under which its cage is kept.
    leader: Vec<CellIndex>,
    /// For each such cell its cage, and for any other nothing.
    cages: Vec<Cage>,
}

impl Cut {
    fn cage_of(&self, cell: CellIndex) -> &Cage {
        &self.cages[usize::from(self.leader[usize::from(cell)])]
    }

    pub(super) fn cages(&self) -> impl Iterator<Item = &[CellIndex]> {
        self.cages.iter().filter(|cage| !cage.is_empty()).map(|cage| &cage[..])
    }

    fn set(&mut self, cage: Cage) {
        for &cell in &cage {
            self.leader[usize::from(cell)] = cage[0];
            self.cages[usize::from(cell)].clear();
        }
        let first = usize::from(cage[0]);
        self.cages[first] = cage;
    }
}

impl<'a> Cutter<'a> {
    pub(super) fn new(draft: &'a Draft, shape: Shape, symmetry: Symmetry) -> Self {
        let layout = &draft.layout;
        let canvas = || (0..layout.cell_count()).map(|index| layout.cell(index as CellIndex));
        let images = |cell| {
            symmetry.images(cell, layout.rows, layout.cols).map(|it| layout.index(it)).collect()
        };
        let neighbours = |cell| layout.neighbours(cell).map(|it| layout.index(it)).collect();
        let cells = layout.cells().map(|cell| layout.index(cell)).collect();
        Self {
            draft,
            shape,
            cells,
            images: canvas().map(images).collect(),
            neighbours: canvas().map(neighbours).collect(),
        }
    }

    fn digit(&self, cell: CellIndex) -> Digit {
        self.draft.solution.as_slice()[usize::from(cell)].expect("the grid is full")
    }

    /// A first cut, unless it misses the shape.
    pub(super) fn cut(&self, random: &mut Stream) -> Option<Cut> {
        let count = self.draft.layout.cell_count();
        let mut cut = Cut { leader: vec![0; count], cages: vec![Cage::new(); count] };
        self.cells.iter().for_each(|&cell| cut.set([cell][..].into()));
        self.join_up(cut, self.cells.clone(), random)
    }

    /// `cut` with the cages around `cell` cut anew, unless that misses the shape.
    pub(super) fn recut(&self, cut: &Cut, cell: Cell, random: &mut Stream) -> Option<Cut> {
        let (mut cut, mut loose) = (cut.clone(), Vec::new());
        let mut near = vec![self.draft.layout.index(cell)];
        for _ in 0..3 {
            let own = cut.cage_of(near[random.below(near.len())]);
            let around = &self.neighbours[usize::from(own[random.below(own.len())])];
            near.push(around[random.below(around.len())]);
        }
        for &image in near.iter().flat_map(|&cell| &self.images[usize::from(cell)]) {
            loose.extend(
                cut.cage_of(image).iter().filter(|cell| !loose.contains(*cell)).collect::<Vec<_>>(),
            );
        }
        loose.iter().for_each(|&cell| cut.set([cell][..].into()));
        self.join_up(cut, loose, random)
    }

    /// Pairs the `loose` cells up, and joins the small cages among them until there are few enough.
    fn join_up(&self, mut cut: Cut, mut loose: Vec<CellIndex>, random: &mut Stream) -> Option<Cut> {
        random.shuffle(&mut loose);
        let is_single = |cut: &Cut, cell| cut.cage_of(cell).len() == 1;
        let choice = |cut: &Cut, cell: CellIndex| {
            self.neighbours[usize::from(cell)]
                .iter()
                .filter(|&&other| is_single(cut, other))
                .count()
        };
        // Those with the least choice go first, so that few are left over.
        let mut singles = loose.clone();
        while let Some(place) =
            (0..singles.len()).min_by_key(|&at| choice(&cut, singles[at]).max(1))
        {
            let cell = singles.swap_remove(place);
            self.join(&mut cut, cell, 2, random);
            singles.retain(|&cell| is_single(&cut, cell));
        }
        let count = |cut: &Cut| cut.cages().count();
        for most in 3..=self.shape.largest {
            for &cell in &loose {
                if is_single(&cut, cell) && count(&cut) > self.shape.count.saturating_sub(2) {
                    self.join(&mut cut, cell, most, random);
                }
            }
        }
        for _ in 0..4 * loose.len() {
            if count(&cut) > self.shape.count {
                let most = 3 + random.below(self.shape.largest.saturating_sub(2));
                self.join(&mut cut, loose[random.below(loose.len())], most, random);
            }
        }
        let singles = cut.cages().filter(|cage| cage.len() == 1).count();
        let slack = self.images[0].len().max(2);
        let fits =
            (self.shape.count.saturating_sub(slack)..=self.shape.count).contains(&count(&cut));
        (fits && singles <= self.shape.most_singles).then_some(cut)
    }

    /// Joins the cage of `cell` with one beside it, if that makes no cage of more than `most` cells.
    fn join(&self, cut: &mut Cut, cell: CellIndex, most: usize, random: &mut Stream) {
        let mut others = self.neighbours[usize::from(cell)].clone();
        random.shuffle(&mut others);
        let joins = others.iter().filter_map(|&other| self.joined(cut, [cell, other], most));
        let telling =
            |cages: &SmallVec<[Cage; 2]>| cages.iter().map(|cage| self.telling(cage)).sum::<u32>();
        if let Some(cages) = joins.take(self.shape.rivals).max_by_key(telling) {
            cages.into_iter().for_each(|cage| cut.set(cage));
        }
    }

    /// The cages that come of joining those of two cells, and of their images.
    fn joined(
        &self,
        cut: &Cut,
        [one, other]: [CellIndex; 2],
        most: usize,
    ) -> Option<SmallVec<[Cage; 2]>> {
        if cut.cage_of(one).contains(&other)
            || cut.cage_of(one).len() + cut.cage_of(other).len() > most
        {
            return None;
        }
        let mut cages: SmallVec<[Cage; 2]> = SmallVec::new();
        for (&one, &other) in
            self.images[usize::from(one)].iter().zip(&self.images[usize::from(other)])
        {
            let mut cage: Cage =
                cut.cage_of(one).iter().chain(cut.cage_of(other)).copied().collect();
            // A cage on an axis is joined with both images.
            cages.retain(|earlier| {
                let is_apart = !earlier.contains(&one) && !earlier.contains(&other);
                cage.extend(earlier.iter().copied().filter(|_| !is_apart));
                is_apart
            });
            cage.sort_unstable();
            cage.dedup();
            cages.push(cage);
        }
        let differ = |cage: &Cage| {
            cage.iter().map(|&at| self.digit(at)).collect::<DigitSet>().len() == cage.len()
        };
        let fits = |cage: &Cage| {
            cage.len() <= most.min(self.shape.largest)
                && (!self.shape.digits_differ || differ(cage))
        };
        cages.iter().all(fits).then_some(cages)
    }

    /// How far the sum of `cage` lies from the usual one.
    fn telling(&self, cage: &Cage) -> u32 {
        let sum: u32 = cage.iter().map(|&cell| u32::from(self.digit(cell).get())).sum();
        (2 * sum).abs_diff((cage.len() * (self.draft.layout.size + 1)) as u32)
    }

    /// A cell of some that could swap two digits and leave every cage its own: one of each of `swaps`
    /// is such a set as far as the houses go.
    pub(super) fn swappable(
        &self,
        cut: &Cut,
        swaps: &[Vec<CellIndex>],
        random: &mut Stream,
    ) -> Option<Cell> {
        let is_blind = |swap: &&Vec<CellIndex>| {
            swap.iter().all(|&cell| {
                let is_partner = |other: &CellIndex| {
                    self.digit(*other) != self.digit(cell) && swap.contains(other)
                };
                cut.cage_of(cell).iter().any(is_partner)
            })
        };
        swaps
            .iter()
            .find(is_blind)
            .map(|swap| self.draft.layout.cell(swap[random.below(swap.len())]))
    }

    /// The smallest sets of cells in which two digits can change places without breaking a house.
    pub(super) fn swaps(&self) -> Vec<Vec<CellIndex>> {
        let (layout, mut swaps) = (&self.draft.layout, Vec::new());
        // For each house, the cell of each digit; and for each cell, its houses.
        let (mut places, mut houses_of) =
            (Vec::new(), vec![SmallVec::<[usize; 6]>::new(); layout.cell_count()]);
        layout.for_each_house(|_, cells| {
            let mut own = [0; 16];
            for cell in cells.iter().map(|&cell| layout.index(cell)) {
                own[self.digit(cell).index()] = cell;
                houses_of[usize::from(cell)].push(places.len());
            }
            places.push(own);
        });
        // For each cell, the higher digits with which its swap is known.
        let mut known = vec![DigitSet::EMPTY; layout.cell_count()];
        for &first in &self.cells {
            let own = self.digit(first);
            for other in DigitSet::up_to(layout.size).iter().filter(|&other| other > own) {
                if known[usize::from(first)].contains(other) {
                    continue;
                }
                let (mut swap, mut next) = (vec![first], 0);
                while let Some(&cell) = swap.get(next) {
                    known[usize::from(cell)].insert(other);
                    let partner = if self.digit(cell) == own { other } else { own };
                    for &house in &houses_of[usize::from(cell)] {
                        let place = places[house][partner.index()];
                        swap.extend((!swap.contains(&place)).then_some(place));
                    }
                    next += 1;
                }
                swaps.push(swap);
            }
        }
        swaps
    }
}
