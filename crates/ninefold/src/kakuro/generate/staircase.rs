//! Patterns in the manner of Japanese setters: single blocks that step diagonally.
//!
//! Blocks come and go in symmetric groups, by simulated annealing on a cost that counts small shapes.

use super::layout::{BlockPattern, PatternSpec, white_rectangles};
use super::tuning::Temperature;
use crate::Cell;
use crate::support::budget::{Halt, Meter};
use crate::support::random::Stream;

/// The cost of each shape. A flaw is a run of one, too long a run, or four blocks in a square.
const FLAW: u32 = 14;
const WHITE_SQUARE_OF_NINE: u32 = 5;
const RUN_OF_SIX: u32 = 1;
const BLOCK: u32 = 1;
const BLOCKS_SIDE_BY_SIDE: u32 = 2;
/// What two blocks save that touch at a corner.
const STEP: u32 = 2;

/// How often each cell is tried while the pattern cools, and how often at most while flaws are left.
const SWEEPS: u32 = 120;
const MOST_SWEEPS: u32 = 400;
const HOTTEST: u32 = 300;
const COLDEST: u32 = 90;

/// The white cells of a new pattern in reading order, or `None` if this try led nowhere.
pub(super) fn draw(
    spec: PatternSpec,
    longest_run: usize,
    stream: &mut Stream,
    meter: &mut Meter<'_>,
) -> Result<Option<Vec<Cell>>, Halt> {
    let mut pattern = BlockPattern::white(spec.rows, spec.cols);
    let groups =
        pattern.cells().into_iter().map(|cell| (cell, spec.images(cell).collect::<Vec<_>>()));
    let groups: Vec<Vec<Cell>> =
        groups.filter(|(cell, all)| all[0] == *cell).map(|it| it.1).collect();
    let costs = PatternCost { inside: (1 << spec.cols) - 2, rows: spec.rows, longest_run };
    for sweep in 0..MOST_SWEEPS {
        if sweep >= SWEEPS && (1..spec.rows).all(|row| costs.flaws(&pattern, row) == 0) {
            return Ok(Some(pattern.cells()));
        }
        meter.spend((spec.rows * spec.cols) as u64)?;
        let heat = COLDEST + (HOTTEST - COLDEST) * SWEEPS.saturating_sub(sweep) / SWEEPS;
        for group in &groups {
            // A bit for each row in which a shape with one of these cells can start.
            let near = |cell: &Cell| {
                (2 << cell.row()) - (1 << cell.row().saturating_sub(longest_run).max(1))
            };
            let rows = group.iter().fold(0_u64, |rows, cell| rows | near(cell));
            let cost = |pattern: &BlockPattern| -> i32 {
                (1..spec.rows)
                    .filter(|row| rows >> row & 1 == 1)
                    .map(|row| costs.cost(pattern, row))
                    .sum()
            };
            let mut changed = pattern;
            group.iter().for_each(|cell| changed.lines[cell.row()] ^= 1 << cell.col());
            let temperature = Temperature(heat * group.len() as u32);
            if temperature.accepts(cost(&changed) - cost(&pattern), stream) && changed.is_whole() {
                pattern = changed;
            }
        }
    }
    Ok(None)
}

/// Counts the shapes that start in one row, all its columns at once.
struct PatternCost {
    /// A bit for each column inside the border.
    inside: u64,
    rows: usize,
    longest_run: usize,
}

impl PatternCost {
    fn blocks(&self, pattern: &BlockPattern, row: usize) -> u64 {
        if row < self.rows { self.inside & !pattern.lines[row] } else { 0 }
    }

    /// The white rectangles of this size.
    fn whites(&self, pattern: &BlockPattern, row: usize, height: usize, width: usize) -> u32 {
        let lines = pattern.lines.get(row..row + height);
        lines.map_or(0, |lines| white_rectangles(lines, width).count_ones())
    }

    fn runs(&self, pattern: &BlockPattern, row: usize, length: usize) -> u32 {
        self.whites(pattern, row, 1, length) + self.whites(pattern, row, length, 1)
    }

    fn flaws(&self, pattern: &BlockPattern, row: usize) -> u32 {
        let line = |row: usize| pattern.lines.get(row).copied().unwrap_or(0);
        let [own, below, further] = [row, row + 1, row + 2].map(line);
        let lone_across = own & !(own << 1 | own >> 1);
        // A lone cell is counted with the block above it, and that of the first row with its own.
        let lone_down = !own & below & !further;
        let lone_first = if row == 1 { own & !below } else { 0 };
        let stacked = self.blocks(pattern, row) & self.blocks(pattern, row + 1);
        let all = [lone_across, lone_down, lone_first, stacked & stacked >> 1];
        all.iter().map(|bits| bits.count_ones()).sum::<u32>()
            + self.runs(pattern, row, self.longest_run + 1)
    }

    fn cost(&self, pattern: &BlockPattern, row: usize) -> i32 {
        let (own, below) = (self.blocks(pattern, row), self.blocks(pattern, row + 1));
        let side_by_side = (own & own >> 1).count_ones() + (own & below).count_ones();
        let step = |to: u64, beside: u64| (own & to & !below & !beside).count_ones();
        let steps = step(below >> 1, own >> 1) + step(below << 1, own << 1);
        let cost = FLAW * self.flaws(pattern, row)
            + WHITE_SQUARE_OF_NINE * self.whites(pattern, row, 3, 3)
            + RUN_OF_SIX * self.runs(pattern, row, 6)
            + BLOCK * own.count_ones()
            + BLOCKS_SIDE_BY_SIDE * side_by_side;
        cost as i32 - (STEP * steps) as i32
    }
}
