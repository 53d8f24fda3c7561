//! A jigsaw's regions, by a random walk from plain boxes: neighbours trade cells as long as both
//! stay connected.

use crate::grid::layout::{Layout, Regions};
use crate::support::random::Stream;

/// How many trades are tried for each cell. More make regions that few grids fit.
const TRADES: usize = 6;

/// A set of cells with a bit for each. An unused column keeps the rows apart.
type CellBits = u128;

/// Regions of which none is a whole row or column, and from size 6 up at most one a rectangle.
pub(super) fn draw(size: usize, random: &mut Stream) -> Layout {
    let (stride, (height, width)) = (size + 1, Regions::squarest(size));
    let bit = |at: usize| -> CellBits { 1 << (at / size * stride + at % size) };
    let mut regions: Vec<CellBits> = vec![0; size];
    let is_turned = random.below(2) == 0;
    for at in 0..size * size {
        let (row, col) = if is_turned { (at % size, at / size) } else { (at / size, at % size) };
        regions[row / height * height + col / width] |= bit(at);
    }
    let (mut trades, most_plain) = (0, if size < 6 { size - 1 } else { 1 });
    loop {
        trade(&mut regions, stride, random);
        trades += 1;
        let sides = || regions.iter().map(|&region| sides(region, stride));
        if trades >= TRADES * size * size
            && sides().all(|(rows, cols)| rows.min(cols) > 1)
            && sides().filter(|(rows, cols)| rows * cols == size).count() <= most_plain
        {
            break;
        }
    }
    let label = |at| regions.iter().position(|region| region & bit(at) != 0);
    let regions = Regions::of_labels((0..size * size).map(label));
    Layout::new(size, Vec::new(), Some(regions)).expect("trades keep the regions' sizes")
}

fn trade(regions: &mut [CellBits], stride: usize, random: &mut Stream) {
    let (one, other) = (random.below(regions.len()), random.below(regions.len()));
    let mut border_cell = |of: CellBits, to: CellBits| {
        let mut border = of & grown(to, stride);
        (0..random.below(border.count_ones() as usize)).for_each(|_| border &= border - 1);
        border & border.wrapping_neg()
    };
    let traded =
        border_cell(regions[one], regions[other]) | border_cell(regions[other], regions[one]);
    let is_trade = one != other && traded != 0;
    if is_trade && [one, other].iter().all(|&at| is_connected(regions[at] ^ traded, stride)) {
        regions[one] ^= traded;
        regions[other] ^= traded;
    }
}

fn grown(area: CellBits, stride: usize) -> CellBits {
    area | area << 1 | area >> 1 | area << stride | area >> stride
}

fn is_connected(area: CellBits, stride: usize) -> bool {
    let mut reached = area & area.wrapping_neg();
    while grown(reached, stride) & area != reached {
        reached = grown(reached, stride) & area;
    }
    reached == area
}

/// The rows and columns that a connected `area` reaches into.
fn sides(area: CellBits, stride: usize) -> (usize, usize) {
    let rows = (0..stride - 1).map(|row| area >> (row * stride) & ((1 << stride) - 1));
    (
        rows.clone().filter(|&row| row != 0).count(),
        rows.fold(0, |all, row| all | row).count_ones() as usize,
    )
}
