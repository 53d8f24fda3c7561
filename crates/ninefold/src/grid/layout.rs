//! Where a Sudoku's grids and regions lie.

use std::collections::BTreeMap;
use std::fmt;

use crate::grid::CellIndex;
use crate::{Cell, Error, ErrorKind, RegionId};

/// The fewest and the most digits.
pub(crate) const SIZES: std::ops::RangeInclusive<usize> = 3..=16;
/// The most rows or columns of the canvas, and the most grids on it.
const MOST_LINES: usize = 64;

/// The sizes of classic Sudoku, each with the rows and columns of its boxes.
pub(crate) const CLASSIC_SIZES: [(usize, (usize, usize)); 5] =
    [(4, (2, 2)), (6, (2, 3)), (9, (3, 3)), (12, (3, 4)), (16, (4, 4))];

/// The rows and columns of a classic box at `size`.
pub(crate) fn box_size(size: usize) -> Option<(usize, usize)> {
    CLASSIC_SIZES.into_iter().find(|&(known, _)| known == size).map(|(_, box_size)| box_size)
}

/// One grid, or several that overlap on a canvas.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    /// The number of digits, and the side of a grid.
    pub(crate) size: usize,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// The top left cell of each grid, in reading order.
    pub(crate) grids: Vec<Cell>,
    pub(crate) regions: Regions,
    /// For each cell of the canvas, whether it is in a grid.
    is_inside: Vec<bool>,
    /// Those that are, in reading order.
    cells: Vec<Cell>,
}

/// The houses besides rows and columns.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Regions {
    None,
    /// So many rows high and columns wide, tiled from the corner of the canvas.
    Boxes(usize, usize),
    /// For each cell of the canvas its region, numbered in reading order.
    Map(Vec<Option<u16>>),
}

impl Regions {
    /// Those that a grid of `size` has unless it says otherwise.
    pub(crate) fn usual(size: usize) -> Option<Self> {
        let (rows, cols) = Self::squarest(size);
        [4, 6, 8, 9, 10, 12, 16].contains(&size).then_some(Self::Boxes(rows, cols))
    }

    /// The rows and columns of the box that is as square as it can be, and no higher than wide.
    pub(crate) fn squarest(size: usize) -> (usize, usize) {
        let rows = (1..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows)).unwrap_or(1);
        (rows, size / rows)
    }

    /// Cells with the same label are one region.
    pub(crate) fn of_labels<Label: Ord>(labels: impl IntoIterator<Item = Option<Label>>) -> Self {
        let mut numbers = BTreeMap::new();
        let mut number = |label| {
            let next = numbers.len() as u16;
            *numbers.entry(label).or_insert(next)
        };
        Self::Map(labels.into_iter().map(|label| label.map(&mut number)).collect())
    }

    /// Reads `3x3`, `none`, or a label for each cell with `.` for one in no region.
    pub(crate) fn parse(text: &str) -> Self {
        let side = |side: &str| side.trim().parse::<u8>().ok().map(usize::from);
        match text.split_once(['x', '×']).and_then(|(rows, cols)| side(rows).zip(side(cols))) {
            Some((rows, cols)) => Self::Boxes(rows, cols),
            None if text.trim().eq_ignore_ascii_case("none") => Self::None,
            None => {
                let signs = text.chars().filter(|sign| !sign.is_whitespace());
                Self::of_labels(signs.map(|sign| (!matches!(sign, '.' | '#')).then_some(sign)))
            }
        }
    }
}

/// As [`Regions::parse`] reads it.
impl fmt::Display for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = |number: u16| {
            let mut labels = ('a'..='z').chain('A'..='Z').chain('0'..='9').chain('一'..);
            labels.nth(number.into()).unwrap_or('.')
        };
        match self {
            Self::None => f.write_str("none"),
            Self::Boxes(rows, cols) => write!(f, "{rows}x{cols}"),
            Self::Map(map) => map.iter().try_for_each(|own| own.map_or('.', label).fmt(f)),
        }
    }
}

impl Layout {
    /// Without `grids` there is one, and without `regions` the usual boxes.
    pub(crate) fn new(
        size: usize,
        mut grids: Vec<Cell>,
        regions: Option<Regions>,
    ) -> Result<Self, Error> {
        check_size(size)?;
        grids.extend(grids.is_empty().then_some(Cell::new(0, 0)));
        grids.sort_unstable();
        grids.dedup();
        let extent = |line: fn(Cell) -> usize| grids.iter().map(|&at| line(at) + size).max();
        let [rows, cols] = [Cell::row, Cell::col].map(|line| extent(line).unwrap_or(size));
        if rows.max(cols).max(grids.len()) > MOST_LINES {
            let most = MOST_LINES;
            let message = format!("the canvas is over the limit of {most}x{most} and {most} grids");
            return Err(Error::new(ErrorKind::Limit, message));
        }
        let regions = regions.or(Regions::usual(size)).ok_or_else(|| {
            Error::invalid(format!("size {size} has no usual boxes; give its regions, or `none`"))
        })?;
        let mut is_inside = vec![false; rows * cols];
        for (corner, row) in grids.iter().flat_map(|at| (0..size).map(move |row| (at, row))) {
            is_inside[(corner.row() + row) * cols + corner.col()..][..size].fill(true);
        }
        let mut cells = Vec::with_capacity(rows * cols);
        for (row, line) in is_inside.chunks(cols).enumerate() {
            cells.extend((0..cols).filter(|&col| line[col]).map(|col| Cell::new(row, col)));
        }
        let mut layout = Self { size, rows, cols, grids, regions, is_inside, cells };
        layout.settle_regions()?;
        Ok(layout)
    }

    /// One grid without regions.
    pub(crate) fn bare(size: usize) -> Result<Self, Error> {
        Self::new(size, Vec::new(), Some(Regions::None))
    }

    /// Checks the regions, and gives a map that is only boxes their plain name.
    fn settle_regions(&mut self) -> Result<(), Error> {
        match &self.regions {
            &Regions::Boxes(rows, cols) if rows * cols != self.size => {
                let message = format!("boxes of {rows}x{cols} do not hold {} digits", self.size);
                return Err(Error::invalid(message));
            }
            Regions::Map(map) if map.len() != self.cell_count() => {
                let (found, wanted) = (map.len(), self.cell_count());
                let message = format!("the regions name {found} cells, expected {wanted}");
                return Err(Error::invalid(message));
            }
            Regions::Map(_) => {
                self.regions = self.map_of(&self.regions);
                let heights = (1..=self.size).filter(|&rows| self.size.is_multiple_of(rows));
                let boxes = heights.map(|rows| Regions::Boxes(rows, self.size / rows));
                let mut plain = boxes.chain([Regions::None]);
                if let Some(plain) = plain.find(|plain| self.is_divided_as(plain)) {
                    self.regions = plain;
                }
            }
            _ => {}
        }
        match self.regions().iter().find(|region| region.len() != self.size) {
            Some(region) => Err(Error::invalid(format!(
                "the region at {} has {} cells, expected {}",
                region[0],
                region.len(),
                self.size
            ))),
            None => Ok(()),
        }
    }

    fn is_divided_as(&self, plain: &Regions) -> bool {
        // The first rows tell nearly all jigsaws from boxes.
        let first = self.grids[0];
        let is_with_first = |regions, cell| self.label(regions, cell) == self.label(regions, first);
        let mut early = self.cells().take(3 * self.size);
        early.all(|cell| is_with_first(plain, cell) == is_with_first(&self.regions, cell))
            && self.map_of(plain) == self.regions
    }

    fn map_of(&self, regions: &Regions) -> Regions {
        let canvas = (0..self.cell_count()).map(|index| self.cell(index as CellIndex));
        Regions::of_labels(canvas.map(|cell| self.label(regions, cell)))
    }

    fn label(&self, regions: &Regions, cell: Cell) -> Option<usize> {
        match regions {
            _ if !self.contains(cell) => None,
            Regions::None => None,
            Regions::Boxes(rows, cols) => {
                Some(cell.row() / rows * self.cols.div_ceil(*cols) + cell.col() / cols)
            }
            Regions::Map(map) => map[usize::from(self.index(cell))].map(usize::from),
        }
    }

    /// A number that the cells of one region share.
    pub(crate) fn region_of(&self, cell: Cell) -> Option<usize> {
        self.label(&self.regions, cell)
    }

    /// The cells of each region. Both are in reading order.
    pub(crate) fn regions(&self) -> Vec<Vec<Cell>> {
        let mut regions: Vec<Vec<Cell>> = Vec::new();
        for (cell, region) in self.cells().filter_map(|cell| Some((cell, self.region_of(cell)?))) {
            if region >= regions.len() {
                regions.resize_with(region + 1, || Vec::with_capacity(self.size));
            }
            regions[region].push(cell);
        }
        regions.retain(|region| !region.is_empty());
        regions
    }

    /// The regions, and then the rows and the columns of each grid.
    pub(crate) fn for_each_house(&self, mut take: impl FnMut(RegionId, &[Cell])) {
        for (number, region) in self.regions().iter().enumerate() {
            let id = match self.regions {
                Regions::Boxes(..) if self.is_one_grid() => RegionId::Box(number),
                Regions::Boxes(..) => RegionId::BoxAt(region[0]),
                _ => RegionId::Region(region[0]),
            };
            take(id, region);
        }
        let mut cells = Vec::with_capacity(self.size);
        for (corner, is_row) in self.grids.iter().flat_map(|at| [(at, true), (at, false)]) {
            for line in 0..self.size {
                cells.clear();
                cells.extend((0..self.size).map(|along| {
                    let (row, col) = if is_row { (line, along) } else { (along, line) };
                    Cell::new(corner.row() + row, corner.col() + col)
                }));
                let id = match (self.is_one_grid(), is_row) {
                    (true, true) => RegionId::Row(line),
                    (true, false) => RegionId::Column(line),
                    (false, true) => RegionId::RowFrom(cells[0]),
                    (false, false) => RegionId::ColumnFrom(cells[0]),
                };
                take(id, &cells);
            }
        }
    }

    /// Whether the canvas is just one grid.
    pub(crate) fn is_one_grid(&self) -> bool {
        self.cell_count() == self.size * self.size
    }

    /// Those of the whole canvas.
    #[inline]
    pub(crate) fn cell_count(&self) -> usize {
        self.rows * self.cols
    }

    /// Whether `cell` is in a grid.
    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.rows
            && cell.col() < self.cols
            && self.is_inside[usize::from(self.index(cell))]
    }

    /// Whether `cell` is in the grid with this top left `corner`.
    pub(crate) fn is_in_grid(&self, corner: Cell, cell: Cell) -> bool {
        let is_within = |line: fn(Cell) -> usize| line(cell).wrapping_sub(line(corner)) < self.size;
        is_within(Cell::row) && is_within(Cell::col)
    }

    /// The cells that are in a grid, in reading order.
    #[inline]
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }

    /// The cell so many rows and columns on from `cell`, if that is in a grid.
    #[inline]
    pub(crate) fn step(&self, cell: Cell, (down, right): (isize, isize)) -> Option<Cell> {
        let (row, col) =
            (cell.row().checked_add_signed(down), cell.col().checked_add_signed(right));
        Some(Cell::new(row?, col?)).filter(|&next| self.contains(next))
    }

    /// Each cell with the one that each of `steps` leads to.
    pub(crate) fn pairs(&self, steps: &[(isize, isize)]) -> impl Iterator<Item = [Cell; 2]> {
        let from =
            move |cell| steps.iter().filter_map(move |&by| Some([cell, self.step(cell, by)?]));
        self.cells().flat_map(from)
    }

    /// The cells that share an edge with `cell`.
    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |by| self.step(cell, by))
    }

    /// The cells from `first` on in one direction, as far as the grids go.
    pub(crate) fn ray(&self, first: Cell, direction: (isize, isize)) -> Vec<Cell> {
        let first = Some(first).filter(|&first| self.contains(first));
        std::iter::successors(first, |&cell| self.step(cell, direction)).collect()
    }

    /// The place of `cell` on the canvas, in reading order.
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> CellIndex {
        (cell.row() * self.cols + cell.col()) as CellIndex
    }

    #[inline]
    pub(crate) fn cell(&self, index: CellIndex) -> Cell {
        Cell::new(usize::from(index) / self.cols, usize::from(index) % self.cols)
    }
}

/// Refuses a size before anything is allocated for it.
pub(crate) fn check_size(size: usize) -> Result<usize, Error> {
    let (least, most) = SIZES.into_inner();
    let kind = if size > most { ErrorKind::Limit } else { ErrorKind::Invalid };
    let message = || format!("size {size}; a Sudoku is limited to the sizes {least} to {most}");
    if SIZES.contains(&size) { Ok(size) } else { Err(Error::new(kind, message())) }
}
