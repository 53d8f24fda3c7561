//! A shape's houses and peers as sets of cells.

use std::ops::Range;
use std::sync::{Arc, OnceLock, Weak};

use super::{Cells, bits};
use crate::grid::layout::CLASSIC_SIZES;
use crate::sudoku::shape::Shape;
use crate::{Cell, DigitSet, RegionId};

/// A house has a bit in a word.
pub(crate) const MOST_HOUSES: usize = 64;

/// What the rules need to know of a [`Shape`]. Cells and houses have the shape's indices.
// Aligned, so that counting references to it never touches a cache line that others read.
#[derive(Debug)]
#[repr(align(64))]
pub(crate) struct Geometry<const W: usize> {
    this: Weak<Self>,
    pub(crate) shape: Shape,
    pub(crate) size: usize,
    pub(crate) all_cells: Cells<W>,
    pub(crate) all_digits: DigitSet,
    houses: Vec<Cells<W>>,
    /// For each house, its cells in reading order, and then the last index, which is no cell's.
    spots: Vec<[u8; 16]>,
    peers: [[Cells<W>; 64]; W],
    /// For each cell, a bit for each of its houses.
    house_bits: [[u64; 64]; W],
    /// All houses: boxes, columns, rows, then any others.
    pub(crate) boxes_columns_rows: Vec<usize>,
    /// All houses: boxes, rows, columns, then any others.
    pub(crate) boxes_rows_columns: Vec<usize>,
    /// The crossings whose base is a box: with columns, with rows, with any others. Then those of
    /// any others with lines.
    pub(crate) box_crossings: Vec<Crossing>,
    /// The same with base and cover swapped.
    pub(crate) line_crossings: Vec<Crossing>,
}

/// Two houses that share two cells or more.
#[derive(Debug)]
pub(crate) struct Crossing {
    pub(crate) base: usize,
    pub(crate) cover: usize,
    pub(crate) shared: Vec<u8>,
    pub(crate) base_only: Vec<u8>,
    pub(crate) cover_only: Vec<u8>,
}

impl<const W: usize> Geometry<W> {
    pub(crate) fn new(shape: &Shape) -> Arc<Self> {
        Arc::new_cyclic(|this| Self::build(shape, this.clone()))
    }

    /// A handle by which a step keeps it.
    pub(crate) fn share(&self) -> Arc<Self> {
        self.this.upgrade().expect("a geometry lives in its own Arc")
    }

    fn build(shape: &Shape, this: Weak<Self>) -> Self {
        assert!(shape.cell_count() <= 64 * W && shape.houses.len() <= MOST_HOUSES);
        let set = |cells: &[u8]| cells.iter().map(|&cell| usize::from(cell)).collect();
        let mut geometry = Self {
            this,
            shape: shape.clone(),
            size: shape.size,
            all_cells: (0..shape.cell_count()).collect(),
            all_digits: DigitSet::up_to(shape.size),
            houses: shape.houses.iter().map(|house| set(&house.members)).collect(),
            spots: shape
                .houses
                .iter()
                .map(|house| {
                    std::array::from_fn(|spot| house.members.get(spot).copied().unwrap_or(u8::MAX))
                })
                .collect(),
            peers: [[Cells::EMPTY; 64]; W],
            house_bits: [[0; 64]; W],
            boxes_columns_rows: Vec::new(),
            boxes_rows_columns: Vec::new(),
            box_crossings: Vec::new(),
            line_crossings: Vec::new(),
        };
        for cell in 0..shape.cell_count() {
            geometry.peers.as_flattened_mut()[cell] = set(&shape.peers[cell]);
            geometry.house_bits.as_flattened_mut()[cell] =
                shape.houses_of[cell].iter().fold(0, |mask, house| mask | 1 << house);
        }
        let (rows, columns, boxes) = (geometry.rows(), geometry.columns(), geometry.boxes());
        let others = boxes.end..shape.houses.len();
        let listed = |kinds: [&Range<usize>; 4]| kinds.into_iter().cloned().flatten().collect();
        geometry.boxes_columns_rows = listed([&boxes, &columns, &rows, &others]);
        geometry.boxes_rows_columns = listed([&boxes, &rows, &columns, &others]);
        let of_boxes = [&columns, &rows, &others].map(|lines| (&boxes, lines));
        for (blocks, lines) in of_boxes.into_iter().chain([(&others, &columns), (&others, &rows)]) {
            geometry.box_crossings.extend(crossings(&geometry.houses, blocks, lines));
            geometry.line_crossings.extend(crossings(&geometry.houses, lines, blocks));
        }
        geometry
    }

    #[inline]
    pub(crate) fn rows(&self) -> Range<usize> {
        0..self.size
    }

    #[inline]
    pub(crate) fn columns(&self) -> Range<usize> {
        self.size..2 * self.size
    }

    #[inline]
    pub(crate) fn boxes(&self) -> Range<usize> {
        2 * self.size..(2 + usize::from(self.shape.has_boxes)) * self.size
    }

    /// The cells of each house.
    #[inline]
    pub(crate) fn houses(&self) -> &[Cells<W>] {
        &self.houses
    }

    #[inline]
    pub(crate) fn house(&self, house: usize) -> Cells<W> {
        self.houses[house]
    }

    /// All cells of the houses whose bits are set.
    #[inline]
    pub(crate) fn cells_of_houses(&self, houses: u64) -> Cells<W> {
        bits(houses).fold(Cells::EMPTY, |cells, house| cells | self.house(house))
    }

    /// The cells of a house in reading order. A cell's position in this list is its *spot*.
    #[inline]
    pub(crate) fn members(&self, house: usize) -> &[u8] {
        &self.shape.houses[house].members
    }

    /// [`Geometry::members`], padded with an index whose cell never has a candidate.
    #[inline]
    pub(crate) fn padded_members(&self, house: usize) -> &[u8; 16] {
        &self.spots[house]
    }

    /// The cells at these spots of a house.
    #[inline]
    pub(crate) fn cells_at(&self, house: usize, spots: u16) -> Cells<W> {
        let members = self.members(house);
        bits(spots).map(|spot| usize::from(members[spot])).collect()
    }

    /// A bit for each house of `cell`, so that `&` gives the houses that cells share.
    #[inline]
    pub(crate) fn house_bits(&self, cell: usize) -> u64 {
        self.house_bits.as_flattened()[cell % (64 * W)]
    }

    /// The houses that hold all of `cells`: box, row, column, then any others.
    pub(crate) fn houses_holding(&self, cells: Cells<W>) -> impl Iterator<Item = usize> + Clone {
        let shared = cells.iter().fold(u64::MAX, |shared, cell| shared & self.house_bits(cell));
        self.boxes_rows_columns.iter().copied().filter(move |house| shared >> house & 1 != 0)
    }

    /// The cells that `cell` sees, which leaves out itself.
    #[inline]
    pub(crate) fn peers(&self, cell: usize) -> Cells<W> {
        self.peers.as_flattened()[cell % (64 * W)]
    }

    /// The peers of `cell`: its box, then the rest of its row and of its column.
    #[inline]
    pub(crate) fn peers_in_order(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        self.shape.peers[cell].iter().map(|&peer| usize::from(peer))
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub(crate) fn common_peers(&self, cells: Cells<W>) -> Cells<W> {
        cells.iter().fold(self.all_cells, |common, cell| common & self.peers(cell))
    }

    /// The cells that see any of `cells`.
    pub(crate) fn sight(&self, cells: Cells<W>) -> Cells<W> {
        cells.iter().fold(Cells::EMPTY, |seen, cell| seen | self.peers(cell))
    }

    /// Whether two digits could swap places on a rectangle, whose first and last corners are
    /// opposite. They can if each house holds one side of it or nothing.
    #[inline]
    pub(crate) fn allows_swap(&self, corners: [usize; 4]) -> bool {
        let [first, second, third, fourth] = corners.map(|cell| self.house_bits(cell));
        first ^ second ^ third ^ fourth == 0 && first & fourth == 0 && second & third == 0
    }

    /// The row and the column of `cell`.
    #[inline]
    pub(crate) fn lines_of(&self, cell: usize) -> [Cells<W>; 2] {
        [0, 1].map(|kind| self.house(self.shape.houses_of[cell][kind].into()))
    }

    #[inline]
    pub(crate) fn cell(&self, cell: usize) -> Cell {
        self.shape.cell(cell)
    }

    /// The inverse of [`Geometry::cell`].
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        self.shape.index(cell)
    }

    /// The places of `cells`, in reading order.
    pub(crate) fn cells(&self, cells: Cells<W>) -> impl Iterator<Item = Cell> {
        cells.iter().map(|cell| self.cell(cell))
    }

    #[inline]
    pub(crate) fn region(&self, house: usize) -> RegionId {
        self.shape.houses[house].id
    }
}

fn crossings<const W: usize>(
    houses: &[Cells<W>],
    bases: &Range<usize>,
    covers: &Range<usize>,
) -> Vec<Crossing> {
    let pairs = bases.clone().flat_map(|base| covers.clone().map(move |cover| (base, cover)));
    let crossing = |(base, cover): (usize, usize)| {
        let list = |cells: Cells<W>| cells.iter().map(|cell| cell as u8).collect();
        let shared = houses[base] & houses[cover];
        shared.has_several().then(|| Crossing {
            base,
            cover,
            shared: list(shared),
            base_only: list(houses[base] - shared),
            cover_only: list(houses[cover] - shared),
        })
    };
    pairs.filter_map(crossing).collect()
}

/// The geometry of a shape, with the narrowest cell sets that hold it.
pub(crate) enum AnyGeometry {
    Narrow(Arc<Geometry<2>>),
    Wide(Arc<Geometry<4>>),
}

impl AnyGeometry {
    /// That of [`Shape::classic`], which is built once.
    pub(crate) fn classic(size: usize) -> Option<&'static Self> {
        static ALL: [OnceLock<AnyGeometry>; CLASSIC_SIZES.len()] =
            [const { OnceLock::new() }; CLASSIC_SIZES.len()];
        let slot = CLASSIC_SIZES.iter().position(|&(known, _)| known == size)?;
        Shape::classic(size).map(|shape| ALL[slot].get_or_init(|| Self::new(shape)))
    }

    pub(crate) fn new(shape: &Shape) -> Self {
        match shape.cell_count() {
            ..=128 => Self::Narrow(Geometry::new(shape)),
            _ => Self::Wide(Geometry::new(shape)),
        }
    }
}

/// `with_geometry!(any, |geometry| expression)` evaluates the expression with the `&Geometry<W>`
/// of an `&AnyGeometry`, whichever `W` it has.
macro_rules! with_geometry {
    ($any:expr, |$geometry:ident| $body:expr) => {
        match $any {
            $crate::sudoku::rules::AnyGeometry::Narrow(geometry) => {
                let $geometry = &**geometry;
                $body
            }
            $crate::sudoku::rules::AnyGeometry::Wide(geometry) => {
                let $geometry = &**geometry;
                $body
            }
        }
    };
}
pub(crate) use with_geometry;

#[cfg(test)]
impl<const W: usize> Geometry<W> {
    /// The geometry of a shape that only tests use.
    pub(crate) fn leak(shape: Shape) -> &'static Self {
        Box::leak(Box::new(Self::new(&shape)))
    }
}
