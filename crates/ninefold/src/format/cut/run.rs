//! Dividing a run of Sudoku rows that has no gaps, when a row may be missing or one too many.
//!
//! Only the digits can tell. Rows that straddle two grids mostly clash, and hardly ever have
//! exactly one solution. So each possible part has a cost, and the cheapest division wins.

use super::gap::Gap;
use crate::format::alphabet::is_blank;
use crate::format::grid;
use crate::format::row::Row;
use crate::sudoku::shape::box_size;
use crate::{Budget, Solver};

/// How many grids are read ahead of one before it is cut.
pub(super) const AHEAD: usize = 8;

// A grid that merely clashes costs less than a wrong count, so it is left as it is. A wrong
// count costs less than the clashes of all the grids that it would shift.
const PROPER: u32 = 0;
const IMPROPER: u32 = 1;
const CLASHING: u32 = 4;
/// This cost and all higher ones are faults.
const ROW_TWICE: u32 = 6;
const OFF_BY_ONE: u32 = 7;
const DIVIDED: u32 = 8;
const SHORT: u32 = 8;
const LONG: u32 = 9;

/// The share of the default budget for judging one grid.
const BUDGET: f64 = 1e-4;

/// The rows of one record.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) rows: usize,
    /// It has the right count, but may have traded a row with the faulty part next to it.
    pub(super) is_doubtful: bool,
}

/// The parts of `rows`. Unless the run `has_ended`, less than a grid may be left over.
pub(super) fn divide(rows: &[(Gap, Row)], size: usize, has_ended: bool) -> Vec<Part> {
    let is_even = !has_ended || rows.len().is_multiple_of(size);
    if is_even && !has_gap(rows) && !rows.chunks_exact(size).any(|grid| has_clash(grid, size)) {
        return vec![Part { rows: size, is_doubtful: false }; rows.len() / size];
    }
    // For each row, the least cost of all from there on, and the rows and cost of its first part.
    let mut best = vec![(0, 0, 0); rows.len() + 1];
    for start in (0..=rows.len().saturating_sub(if has_ended { 1 } else { size })).rev() {
        let choice = |count: usize| {
            let own = cost(&rows[start..start + count], size);
            (own + best[start + count].0, count, own)
        };
        let most = (rows.len() - start).min(size + size / 2);
        best[start] = (1..=most).map(choice).min().unwrap_or_default();
    }
    let mut parts: Vec<Part> = Vec::new();
    let (mut start, mut before) = (0, PROPER);
    while let (_, count @ 1.., own) = best[start] {
        start += count;
        let is_near_fault = before.max(own).max(best[start].2) >= ROW_TWICE;
        parts.push(Part {
            rows: count,
            is_doubtful: count == size && own != PROPER && is_near_fault,
        });
        before = own;
    }
    parts
}

fn cost(rows: &[(Gap, Row)], size: usize) -> u32 {
    let has_twins = || rows.windows(2).any(|pair| pair[0].1.has_cells_of(&pair[1].1));
    match rows.len() {
        count if count == size => {
            let clashes = has_clash(rows, size);
            match (!clashes && is_proper(rows), has_gap(rows), clashes) {
                (true, ..) => PROPER,
                (_, true, _) => DIVIDED,
                (.., true) => CLASHING,
                _ => IMPROPER,
            }
        }
        count if count == size + 1 && has_twins() => ROW_TWICE,
        count if count.abs_diff(size) == 1 => OFF_BY_ONE,
        count if count < size => SHORT,
        _ => LONG,
    }
}

fn has_gap(rows: &[(Gap, Row)]) -> bool {
    rows.iter().skip(1).any(|&(gap, _)| gap > Gap::Border)
}

fn is_proper(rows: &[(Gap, Row)]) -> bool {
    let solver = Solver::default().budget(Budget::default().times(BUDGET));
    let record = grid::read(&[rows.iter().map(|(_, row)| row.clone()).collect()], None);
    record.is_ok_and(|record| solver.solve(record.position.puzzle()).is_ok())
}

/// Whether a symbol stands twice in a column or a box.
fn has_clash(rows: &[(Gap, Row)], size: usize) -> bool {
    let Some((height, width)) = box_size(size) else { return false };
    let mut seen: Vec<(usize, usize, &str)> = Vec::new();
    for (band, (_, row)) in (0..).map(|index| index / height).zip(rows) {
        for (col, symbol) in row.texts().enumerate() {
            let is_group = size <= 9 && symbol.len() > 1;
            if is_group || symbol.chars().all(is_blank) {
                continue;
            }
            let block = band * height + col / width;
            if seen.iter().any(|&(c, b, other)| other == symbol && (c == col || b == block)) {
                return true;
            }
            seen.push((col, block, symbol));
        }
    }
    false
}
