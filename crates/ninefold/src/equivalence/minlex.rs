//! The minlex form (the lexicographically least morph), by a breadth-first search over its rows
//! with lazily ordered columns.
//!
//! The form is built from the top, and only the arrangements that tie for the least rows so far go
//! on. Columns and stacks that are empty in all those rows are *unordered*: they stand first, in
//! any order. The next row sorts them, and the search branches only where that leaves a tie between
//! digits that have no label yet. A digit's *label* is its new name, given in the order of first
//! appearance.
//!
//! A row, an order of columns and a table of labels are each one number, with four bits an item.

use std::ops::Range;

use smallvec::SmallVec;

use super::full_grid;
use crate::{Digit, Grid};

/// Stands for a digit without a label. It sorts last, since its label will be higher than all so
/// far.
const NEW: u64 = 15;

/// This many arrangements are extended at a time. That bounds the memory, since millions can tie.
const PARENTS_AT_ONCE: usize = 256;

/// No solution has more automorphisms.
const MOST_KEPT: usize = 648;

/// The rows of a grid, and those of its transpose. Item `c` of a row is its digit in column `c`.
pub(super) type Rows = [[u64; 9]; 2];

/// Item `index` of `items`, counted from the lowest bits.
#[inline(always)]
pub(super) fn item(items: u64, index: u64) -> u64 {
    items >> (4 * index) & 15
}

/// The start of a morph: its first rows, and the order of columns and the labels that those have
/// settled.
#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    transposed: bool,
    /// The rows so far, and all the columns. The last of each is the lowest item, so that rows
    /// compare as numbers.
    rows: u64,
    cols: u64,
    /// A bit for each of `rows`.
    used: u16,
    /// Item `d` is the label of the digit `d`, and 0 stays 0.
    labels: u64,
    label_count: u8,
}

impl Arrangement {
    pub(super) fn new(transposed: bool, cols: u64) -> Self {
        Self { transposed, rows: 0, cols, used: 0, labels: u64::MAX << 4, label_count: 0 }
    }

    #[inline(always)]
    fn with_row(self, row: u64) -> Self {
        Self { rows: self.rows << 4 | row, used: self.used | 1 << row, ..self }
    }

    /// The digits of its last row.
    #[inline(always)]
    fn last_row(&self, grid: &Rows) -> u64 {
        grid[usize::from(self.transposed)][item(self.rows, 0) as usize]
    }

    /// Numbers the digits of its last row that appear for the first time.
    #[inline(always)]
    fn label(&mut self, grid: &Rows, size: usize) {
        let digits = self.last_row(grid);
        for place in (0..size as u64).rev() {
            let digit = item(digits, item(self.cols, place));
            let is_new = item(self.labels, digit) == NEW;
            self.label_count += u8::from(is_new);
            self.labels ^= (u64::from(is_new) * (NEW ^ u64::from(self.label_count))) << (4 * digit);
        }
    }

    /// Morphs `grid`, all of whose digits have labels.
    pub(super) fn apply(&self, grid: &Grid) -> Grid {
        let (size, from, mut morphed) = (grid.rows(), grid.as_slice(), grid.blank());
        let (row_step, col_step) = if self.transposed { (1, size) } else { (size, 1) };
        let line = |lines, place: usize| item(lines, (size - 1 - place) as u64) as usize;
        for (row, cells) in morphed.as_mut_slice().chunks_exact_mut(size).enumerate() {
            let start = line(self.rows, row) * row_step;
            for (col, cell) in cells.iter_mut().enumerate() {
                let digit = Digit::to_byte(from[start + line(self.cols, col) * col_step]);
                *cell = Digit::from_byte(item(self.labels, digit.into()) as u8);
            }
        }
        morphed
    }
}

/// The arrangements that give the minlex form.
#[derive(Default)]
pub(super) struct Minima {
    /// At least one of them, and for a solution all.
    pub(super) arrangements: SmallVec<[Arrangement; 2]>,
    /// How many there are, which is the number of automorphisms.
    pub(super) count: u32,
}

/// Searches a grid of size 4, 6 or 9, whose boxes have so many rows and columns.
pub(super) fn search(grid: &Grid, box_size: (usize, usize)) -> Minima {
    match box_size {
        (2, 2) => MinlexSearch::<2, 2>::run(grid),
        (2, 3) => MinlexSearch::<2, 3>::run(grid),
        _ => MinlexSearch::<3, 3>::run(grid),
    }
}

/// How many stacks at the left are unordered, and how many columns at the left of each stack.
#[derive(Clone, Copy, Default)]
struct Unordered {
    stacks: usize,
    cols: [usize; 3],
}

/// Boxes have `H` rows and `W` columns, so there are `H` stacks.
struct MinlexSearch<const H: usize, const W: usize> {
    grid: Rows,
    /// Whether a digit stands twice in a line. [`NEW`] cannot tell equal digits from different
    /// ones, so then all orders of columns are tried, and rows get their labels before they are
    /// compared.
    has_repeats: bool,
    /// The least that each row can be, as far as is known.
    best: [u64; 9],
    /// The arrangements with one row, then those with two, and so on.
    pending: Vec<Arrangement>,
    least: Minima,
}

impl<const H: usize, const W: usize> MinlexSearch<H, W> {
    const SIZE: usize = H * W;
    const IN_ORDER: u64 = 0x0_1234_5678 >> (4 * (9 - Self::SIZE));
    const ALL_UNORDERED: Unordered = Unordered { stacks: H, cols: [W; 3] };

    fn run(grid: &Grid) -> Minima {
        let (mut rows, mut counts) = (Rows::default(), Rows::default());
        for (row, cells) in grid.as_slice().chunks_exact(Self::SIZE).take(Self::SIZE).enumerate() {
            for (col, &cell) in cells.iter().enumerate() {
                let digit = u64::from(Digit::to_byte(cell) & 15);
                rows[0][row] |= digit << (4 * col);
                rows[1][col] |= digit << (4 * row);
                counts[0][row] += 1 << (4 * digit);
                counts[1][col] += 1 << (4 * digit);
            }
        }
        let counts = counts.as_flattened().iter().fold(0, |all, line| all | line);
        let (has_repeats, is_full) = (counts & 0xEE_EEEE_EEE0 != 0, item(counts, 0) == 0);
        let (best, pending, least) = ([u64::MAX; 9], Vec::with_capacity(64), Minima::default());
        let mut search = Self { grid: rows, has_repeats, best, pending, least };
        if Self::SIZE == 9 && is_full && !has_repeats && full_grid::has_whole_boxes(&rows[0]) {
            search.start_with_solution();
        } else {
            search.start();
        }
        search.least
    }

    fn start(&mut self) {
        let ways = [false, true].into_iter().take(if H == W { 2 } else { 1 });
        self.pending.extend(ways.map(|transposed| Arrangement::new(transposed, Self::IN_ORDER)));
        if self.has_repeats {
            self.branch(0, u64::MAX, Self::ALL_UNORDERED);
        }
        let unordered = if self.has_repeats { Unordered::default() } else { Self::ALL_UNORDERED };
        self.descend(0, 0..self.pending.len(), unordered);
    }

    /// A solution's first row becomes 123456789 in all 1,296 orders of columns, so the second row
    /// must choose among them.
    fn start_with_solution(&mut self) {
        for (start, row) in full_grid::best_starts(&self.grid) {
            self.pending.push_mut(start.with_row(row)).label(&self.grid, Self::SIZE);
        }
        self.descend(1, 0..self.pending.len(), Unordered::default());
    }

    /// Completes the `parents`, which stand at the end of `pending` and have `depth` rows.
    fn descend(&mut self, depth: usize, parents: Range<usize>, unordered: Unordered) {
        if depth == Self::SIZE {
            return self.finish(parents, unordered);
        }
        let children = parents.end;
        for first in parents.step_by(PARENTS_AT_ONCE) {
            self.pending.truncate(children);
            for parent in first..children.min(first + PARENTS_AT_ONCE) {
                self.extend(self.pending[parent], depth, children, unordered);
            }
            if self.pending.len() > children {
                let row = self.best[depth];
                self.branch(children, row, unordered);
                for child in &mut self.pending[children..] {
                    child.label(&self.grid, Self::SIZE);
                }
                self.descend(
                    depth + 1,
                    children..self.pending.len(),
                    Self::still_unordered(unordered, row),
                );
            }
        }
    }

    /// Tries each row that may follow `parent`. `pending[children..]` keeps those that tie for the
    /// least.
    #[inline(always)]
    fn extend(&mut self, parent: Arrangement, depth: usize, children: usize, unordered: Unordered) {
        let allowed = match depth % H {
            0 => (1 << Self::SIZE) - 1,
            _ => ((1 << H) - 1) << (item(parent.rows, 0) as usize / H * H),
        };
        let mut rows: u16 = allowed & !parent.used;
        while rows != 0 {
            let mut child = parent.with_row(rows.trailing_zeros().into());
            rows &= rows - 1;
            if self.has_repeats {
                child.label(&self.grid, Self::SIZE);
            }
            let row = self.sort(&mut child, unordered);
            if row < self.best[depth] {
                self.best[depth..].fill(u64::MAX);
                self.best[depth] = row;
                self.pending.truncate(children);
                self.least.count = 0;
            }
            if row == self.best[depth] {
                self.pending.push(child);
            }
        }
    }

    /// Sorts the unordered columns and stacks by the last row, and returns the labels of that row.
    #[inline(always)]
    fn sort(&self, child: &mut Arrangement, unordered: Unordered) -> u64 {
        let digits = child.last_row(&self.grid);
        // The labels are the high bits and the columns the low ones, so one sort moves both.
        let mut stacks = [0; H];
        for (stack, packed) in stacks.iter_mut().enumerate() {
            let mut cells = [0; W];
            for (offset, cell) in cells.iter_mut().enumerate() {
                let col = item(child.cols, (Self::SIZE - 1 - stack * W - offset) as u64);
                *cell = item(child.labels, item(digits, col)) << (4 * W) | col;
            }
            sort_first(&mut cells, unordered.cols[stack]);
            *packed = cells.iter().fold(0, |packed, cell| packed << 4 | cell);
        }
        sort_first(&mut stacks, unordered.stacks);
        child.cols = stacks.iter().fold(0, |cols, it| cols << (4 * W) | it & ((1 << (4 * W)) - 1));
        stacks.iter().fold(0, |labels, stack| labels << (4 * W) | stack >> (4 * W))
    }

    /// Copies `pending[first..]` for every order of the unordered lines that tie in `row` and are
    /// not empty there.
    #[inline(always)]
    fn branch(&mut self, first: usize, row: u64, unordered: Unordered) {
        for stack in 0..H {
            self.permute(first, row, stack * W, 1, unordered.cols[stack]);
        }
        self.permute(first, row, 0, W, unordered.stacks);
    }

    /// Does that for `count` blocks of `width` columns each, from the column `start` on.
    #[inline(always)]
    fn permute(&mut self, first: usize, row: u64, start: usize, width: usize, count: usize) {
        let mask = (1 << (4 * width)) - 1;
        let shift = |block: usize| 4 * (Self::SIZE - start - (block + 1) * width);
        let labels = |block| row >> shift(block) & mask;
        for later in 1..count {
            let so_far = first..self.pending.len();
            for earlier in (0..later).filter(|&it| labels(it) == labels(later) && labels(it) != 0) {
                let (one, other) = (shift(earlier), shift(later));
                for index in so_far.clone() {
                    let mut twin = self.pending[index];
                    let difference = (twin.cols >> one ^ twin.cols >> other) & mask;
                    twin.cols ^= difference << one | difference << other;
                    self.pending.push(twin);
                }
            }
        }
    }

    /// The part of `unordered` that is empty in `row` too.
    #[inline(always)]
    fn still_unordered(mut unordered: Unordered, row: u64) -> Unordered {
        let empty_from = |col: usize| (row << (4 * (16 - Self::SIZE + col))).leading_zeros() / 4;
        unordered.stacks = unordered.stacks.min(empty_from(0) as usize / W);
        for stack in 0..H {
            unordered.cols[stack] = unordered.cols[stack].min(empty_from(stack * W) as usize);
        }
        unordered
    }

    /// Counts the `whole` arrangements. Lines that are still unordered are empty, so each order of
    /// them counts.
    fn finish(&mut self, whole: Range<usize>, unordered: Unordered) {
        let Minima { arrangements, count } = &mut self.least;
        if *count == 0 {
            arrangements.clear();
        }
        let lines = unordered.cols[..H].iter().chain([&unordered.stacks]);
        *count +=
            whole.len() as u32 * lines.map(|&unordered| [1, 1, 2, 6][unordered]).product::<u32>();
        arrangements
            .extend(self.pending[whole].iter().copied().take(MOST_KEPT - arrangements.len()));
    }
}

/// Sorts the first `count` of two or three items.
#[inline(always)]
fn sort_first(items: &mut [u64], count: usize) {
    let mut order = |first: usize| {
        let (one, other) = (items[first], items[first + 1]);
        (items[first], items[first + 1]) = (one.min(other), one.max(other));
    };
    if count > 1 {
        order(0);
    }
    if count > 2 {
        order(1);
        order(0);
    }
}
