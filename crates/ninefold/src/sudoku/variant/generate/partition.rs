//! Partitioning a filled grid into cages: single cells are joined at random, each with its images
//! under the symmetry.

use smallvec::SmallVec;

use super::working::WorkingPuzzle;
use crate::grid::CellIndex;
use crate::support::random::Stream;
use crate::{Cell, Digit, DigitSet, Symmetry};

type CageCells = SmallVec<[CellIndex; 8]>;

/// What the cages should be like.
#[derive(Clone, Copy)]
pub(super) struct CageSpec {
    pub(super) count: usize,
    pub(super) largest: usize,
    pub(super) most_singles: usize,
    /// Of so many random joins, the one with the most extreme sum is made. Low and high sums have
    /// few combinations, which makes a puzzle easier.
    pub(super) samples: usize,
    pub(super) digits_differ: bool,
}

/// What all partitions of one grid share.
pub(super) struct Partitioner<'a> {
    working: &'a WorkingPuzzle,
    spec: CageSpec,
    cells: Vec<CellIndex>,
    /// For each cell, its images in the order of the symmetry, and the cells beside it.
    images: Vec<SmallVec<[CellIndex; 8]>>,
    neighbours: Vec<SmallVec<[CellIndex; 4]>>,
}

/// Cages that cover the grid.
#[derive(Clone)]
pub(super) struct Partition {
    /// For each cell, the first cell of its cage.
    representative: Vec<CellIndex>,
    /// For the first cell of a cage that cage, and for any other cell nothing.
    cages: Vec<CageCells>,
}

impl Partition {
    fn cage_of(&self, cell: CellIndex) -> &CageCells {
        &self.cages[usize::from(self.representative[usize::from(cell)])]
    }

    pub(super) fn cages(&self) -> impl Iterator<Item = &[CellIndex]> {
        self.cages.iter().filter(|cage| !cage.is_empty()).map(|cage| &cage[..])
    }

    fn set(&mut self, cage: CageCells) {
        for &cell in &cage {
            self.representative[usize::from(cell)] = cage[0];
            self.cages[usize::from(cell)].clear();
        }
        let first = usize::from(cage[0]);
        self.cages[first] = cage;
    }
}

impl<'a> Partitioner<'a> {
    pub(super) fn new(working: &'a WorkingPuzzle, spec: CageSpec, symmetry: Symmetry) -> Self {
        let layout = &working.layout;
        let canvas = || (0..layout.cell_count()).map(|index| layout.cell(index as CellIndex));
        let images = |cell| {
            symmetry.images(cell, layout.rows, layout.cols).map(|it| layout.index(it)).collect()
        };
        let neighbours = |cell| layout.neighbours(cell).map(|it| layout.index(it)).collect();
        let cells = layout.cells().map(|cell| layout.index(cell)).collect();
        Self {
            working,
            spec,
            cells,
            images: canvas().map(images).collect(),
            neighbours: canvas().map(neighbours).collect(),
        }
    }

    fn digit(&self, cell: CellIndex) -> Digit {
        self.working.solution.as_slice()[usize::from(cell)].expect("the grid is full")
    }

    /// A random partition, unless it misses the spec.
    pub(super) fn partition(&self, random: &mut Stream) -> Option<Partition> {
        let count = self.working.layout.cell_count();
        let mut partition =
            Partition { representative: vec![0; count], cages: vec![CageCells::new(); count] };
        self.cells.iter().for_each(|&cell| partition.set([cell][..].into()));
        self.join_up(partition, self.cells.clone(), random)
    }

    /// `partition` with the cages around `cell` redrawn, unless that misses the spec.
    pub(super) fn repartition(
        &self,
        partition: &Partition,
        cell: Cell,
        random: &mut Stream,
    ) -> Option<Partition> {
        let (mut partition, mut loose) = (partition.clone(), Vec::new());
        let mut near = vec![self.working.layout.index(cell)];
        for _ in 0..3 {
            let own = partition.cage_of(near[random.below(near.len())]);
            let around = &self.neighbours[usize::from(own[random.below(own.len())])];
            near.push(around[random.below(around.len())]);
        }
        for &image in near.iter().flat_map(|&cell| &self.images[usize::from(cell)]) {
            loose.extend(
                partition
                    .cage_of(image)
                    .iter()
                    .filter(|cell| !loose.contains(*cell))
                    .collect::<Vec<_>>(),
            );
        }
        loose.iter().for_each(|&cell| partition.set([cell][..].into()));
        self.join_up(partition, loose, random)
    }

    /// Pairs the `loose` cells up, and joins the small cages among them until there are few enough.
    fn join_up(
        &self,
        mut partition: Partition,
        mut loose: Vec<CellIndex>,
        random: &mut Stream,
    ) -> Option<Partition> {
        random.shuffle(&mut loose);
        let is_single = |partition: &Partition, cell| partition.cage_of(cell).len() == 1;
        let choice = |partition: &Partition, cell: CellIndex| {
            self.neighbours[usize::from(cell)]
                .iter()
                .filter(|&&other| is_single(partition, other))
                .count()
        };
        // Those with the least choice go first, so that few are left over.
        let mut singles = loose.clone();
        while let Some(place) =
            (0..singles.len()).min_by_key(|&at| choice(&partition, singles[at]).max(1))
        {
            let cell = singles.swap_remove(place);
            self.join(&mut partition, cell, 2, random);
            singles.retain(|&cell| is_single(&partition, cell));
        }
        let count = |partition: &Partition| partition.cages().count();
        for most in 3..=self.spec.largest {
            for &cell in &loose {
                if is_single(&partition, cell)
                    && count(&partition) > self.spec.count.saturating_sub(2)
                {
                    self.join(&mut partition, cell, most, random);
                }
            }
        }
        for _ in 0..4 * loose.len() {
            if count(&partition) > self.spec.count {
                let most = 3 + random.below(self.spec.largest.saturating_sub(2));
                self.join(&mut partition, loose[random.below(loose.len())], most, random);
            }
        }
        let singles = partition.cages().filter(|cage| cage.len() == 1).count();
        let slack = self.images[0].len().max(2);
        let fits =
            (self.spec.count.saturating_sub(slack)..=self.spec.count).contains(&count(&partition));
        (fits && singles <= self.spec.most_singles).then_some(partition)
    }

    /// Joins the cage of `cell` with one beside it, if that makes no cage of more than `most` cells.
    fn join(&self, partition: &mut Partition, cell: CellIndex, most: usize, random: &mut Stream) {
        let mut others = self.neighbours[usize::from(cell)].clone();
        random.shuffle(&mut others);
        let joins = others.iter().filter_map(|&other| self.joined(partition, [cell, other], most));
        let extremeness = |cages: &SmallVec<[CageCells; 2]>| {
            cages.iter().map(|cage| self.extremeness(cage)).sum::<u32>()
        };
        if let Some(cages) = joins.take(self.spec.samples).max_by_key(extremeness) {
            cages.into_iter().for_each(|cage| partition.set(cage));
        }
    }

    /// The cages that come of joining those of two cells, and of their images.
    fn joined(
        &self,
        partition: &Partition,
        [one, other]: [CellIndex; 2],
        most: usize,
    ) -> Option<SmallVec<[CageCells; 2]>> {
        if partition.cage_of(one).contains(&other)
            || partition.cage_of(one).len() + partition.cage_of(other).len() > most
        {
            return None;
        }
        let mut cages: SmallVec<[CageCells; 2]> = SmallVec::new();
        for (&one, &other) in
            self.images[usize::from(one)].iter().zip(&self.images[usize::from(other)])
        {
            let mut cage: CageCells =
                partition.cage_of(one).iter().chain(partition.cage_of(other)).copied().collect();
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
        let differ = |cage: &CageCells| {
            cage.iter().map(|&at| self.digit(at)).collect::<DigitSet>().len() == cage.len()
        };
        let fits = |cage: &CageCells| {
            cage.len() <= most.min(self.spec.largest) && (!self.spec.digits_differ || differ(cage))
        };
        cages.iter().all(fits).then_some(cages)
    }

    /// How far the sum of `cage` lies from the usual one.
    fn extremeness(&self, cage: &CageCells) -> u32 {
        let sum: u32 = cage.iter().map(|&cell| u32::from(self.digit(cell).get())).sum();
        (2 * sum).abs_diff((cage.len() * (self.working.layout.size + 1)) as u32)
    }

    /// A random cell of one of the `swaps` that leaves every cage its digits, and so is a second
    /// solution.
    pub(super) fn swappable(
        &self,
        partition: &Partition,
        swaps: &[Vec<CellIndex>],
        random: &mut Stream,
    ) -> Option<Cell> {
        let is_undetected = |swap: &&Vec<CellIndex>| {
            swap.iter().all(|&cell| {
                let is_partner = |other: &CellIndex| {
                    self.digit(*other) != self.digit(cell) && swap.contains(other)
                };
                partition.cage_of(cell).iter().any(is_partner)
            })
        };
        swaps
            .iter()
            .find(is_undetected)
            .map(|swap| self.working.layout.cell(swap[random.below(swap.len())]))
    }

    /// The unavoidable sets on two digits: the smallest sets of cells in which two digits can
    /// change places without breaking a house.
    pub(super) fn swaps(&self) -> Vec<Vec<CellIndex>> {
        let (layout, mut swaps) = (&self.working.layout, Vec::new());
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
        // For each cell, the higher digits for which its swap is already listed.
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
