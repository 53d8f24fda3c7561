//! Cells, houses and peers, as data. Searches and rules take all their geometry from here.

use std::sync::OnceLock;

use crate::grid::layout::CLASSIC_SIZES;
use crate::{Cell, Region, RegionId};

/// A square grid and its houses. A cell's index is its place in reading order.
#[derive(Clone, Debug)]
pub(crate) struct Shape {
    /// The number of rows, of columns, of digits, and of cells in a house.
    pub(crate) size: usize,
    /// Its top left cell, which is not r1c1 where grids overlap.
    origin: Cell,
    /// All rows, then all columns, then all boxes if it has any, then any others.
    pub(crate) houses: Vec<House>,
    pub(crate) has_boxes: bool,
    /// For each cell, the indices of its houses: row, column, box, then any others.
    pub(crate) houses_of: Vec<Vec<u8>>,
    /// For each cell, the cells that share a house with it: its box, then the rest of its row,
    /// of its column and of any other house.
    pub(crate) peers: Vec<Vec<u8>>,
    /// Whether the techniques that assume one solution hold everywhere. They argue from rows,
    /// columns and boxes alone, which any further rule would spoil.
    pub(crate) allows_uniqueness: bool,
}

/// Cells that hold every digit once.
#[derive(Clone, Debug)]
pub(crate) struct House {
    pub(crate) id: RegionId,
    /// In reading order.
    pub(crate) cells: Vec<Cell>,
    /// The same cells, as indices.
    pub(crate) members: Vec<u8>,
}

impl House {
    pub(crate) fn region(&self) -> Region<'_> {
        Region { id: self.id, cells: &self.cells, sum: None }
    }
}

impl Shape {
    /// The shape with rectangular boxes, if `size` is one of [`CLASSIC_SIZES`].
    pub(crate) fn classic(size: usize) -> Option<&'static Self> {
        static SHAPES: [OnceLock<Shape>; CLASSIC_SIZES.len()] =
            [const { OnceLock::new() }; CLASSIC_SIZES.len()];
        let slot = CLASSIC_SIZES.iter().position(|&(known, _)| known == size)?;
        Some(SHAPES[slot].get_or_init(|| {
            let (height, width) = CLASSIC_SIZES[slot].1;
            Self::with_boxes(
                size,
                |cell| cell.row() / height * height + cell.col() / width,
                Vec::new(),
            )
        }))
    }

    /// Rows, columns, the boxes that `box_of` numbers from 0, and `others`.
    fn with_boxes(
        size: usize,
        box_of: impl Fn(Cell) -> usize,
        others: Vec<(RegionId, Vec<Cell>)>,
    ) -> Self {
        let mut groups = Vec::new();
        for name in [RegionId::Row, RegionId::Column, RegionId::Box] {
            groups.extend((0..size).map(|number| (name(number), Vec::with_capacity(size))));
        }
        for cell in (0..size * size).map(|index| Cell::new(index / size, index % size)) {
            for house in [cell.row(), size + cell.col(), 2 * size + box_of(cell)] {
                groups[house].1.push(cell);
            }
        }
        groups.extend(others);
        Self::new(groups, true)
    }

    /// The shape of these houses, which are in the order of [`Shape::houses`].
    pub(crate) fn new(houses: Vec<(RegionId, Vec<Cell>)>, has_boxes: bool) -> Self {
        let (size, origin) = (houses[0].1.len(), houses[0].1[0]);
        let to_house = |(id, cells): (RegionId, Vec<Cell>)| {
            let members = cells.iter().map(|&cell| index(cell, origin, size) as u8).collect();
            House { id, cells, members }
        };
        let houses: Vec<House> = houses.into_iter().map(to_house).collect();

        let mut houses_of = vec![Vec::new(); size * size];
        for (index, house) in houses.iter().enumerate() {
            for &member in &house.members {
                houses_of[usize::from(member)].push(index as u8);
            }
        }
        let peers = (0..size * size).map(|cell| peers(cell, &houses_of[cell], &houses)).collect();
        let allows_uniqueness = has_boxes && houses.len() == 3 * size;
        Self { size, origin, houses, has_boxes, houses_of, peers, allows_uniqueness }
    }

    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.size * self.size
    }

    /// The cell with this index.
    #[inline]
    pub(crate) fn cell(&self, index: usize) -> Cell {
        Cell::new(self.origin.row() + index / self.size, self.origin.col() + index % self.size)
    }

    /// The inverse of [`Shape::cell`].
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        index(cell, self.origin, self.size)
    }
}

#[inline]
fn index(cell: Cell, origin: Cell, size: usize) -> usize {
    (cell.row() - origin.row()) * size + cell.col() - origin.col()
}

fn peers(cell: usize, own_houses: &[u8], houses: &[House]) -> Vec<u8> {
    let mut seen = [false; 256];
    seen[cell] = true;
    let box_first = own_houses.get(2).into_iter().chain(own_houses);
    let members = box_first.flat_map(|&house| &houses[usize::from(house)].members).copied();
    members.filter(|&peer| !std::mem::replace(&mut seen[usize::from(peer)], true)).collect()
}

/// Shapes on which the tests run every rule.
#[cfg(test)]
impl Shape {
    /// 9×9 with both long diagonals as further houses.
    pub(crate) fn diagonal() -> Self {
        let falling = (0..9).map(|row| Cell::new(row, row)).collect();
        let rising = (0..9).map(|row| Cell::new(row, 8 - row)).collect();
        let diagonals =
            [falling, rising].map(|cells: Vec<Cell>| (RegionId::Region(cells[0]), cells));
        Self::with_boxes(9, |cell| cell.row() / 3 * 3 + cell.col() / 3, diagonals.into())
    }

    /// 9×9 with boxes that are no rectangles.
    pub(crate) fn jigsaw() -> Self {
        const BOXES: [&[u8; 9]; 9] = [
            b"000011122",
            b"000111222",
            b"301112222",
            b"303344455",
            b"333444555",
            b"334445555",
            b"666677788",
            b"666777888",
            b"667778888",
        ];
        Self::with_boxes(9, |cell| usize::from(BOXES[cell.row()][cell.col()] - b'0'), Vec::new())
    }
}
