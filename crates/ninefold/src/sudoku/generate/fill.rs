//! The first stage: a full grid.

use super::options::Fill;
use super::uniform;
use crate::support::random::Stream;
use crate::{Digit, DigitSet, Grid};

/// The fewest swaps of [`Fill::Shuffle`]. It makes up to twice as many.
const FEWEST_SWAPS: usize = 500;

/// One number for each digit, row or column.
type PerLine<T> = [T; 16];

/// A solution whose boxes have `height` rows and `width` columns.
pub(super) fn fill(how: Fill, (height, width): (usize, usize), random: &mut Stream) -> Grid {
    match how {
        // A copy for the usual size, in which the divisions and loop bounds are constants.
        Fill::Random if (height, width) == (3, 3) => fresh(3, 3, random),
        Fill::Random => fresh(height, width, random),
        Fill::Shuffle => shuffled(height, width, random),
        Fill::Uniform => uniform::fill(height * width, random),
    }
}

/// Decides first which column of each box holds each digit, and then which row.
///
/// Both halves only ever ask for a perfect matching in a regular bipartite graph. One always
/// exists, by Hall's theorem, so there is no backtracking at any size. Every solution can come up.
#[inline(always)]
fn fresh(height: usize, width: usize, random: &mut Stream) -> Grid {
    let size = height * width;
    // For each band and digit, the columns in which the band holds the digit: one in each stack.
    let mut columns: [PerLine<u16>; 4] = [[0; 16]; 4];
    for stack in 0..height {
        // A box has `height` seats for each column. A digit sits in each column once.
        let mut seats = [DigitSet::up_to(size).bits(); 16];
        for band in &mut columns[..width] {
            for (seat, &digit) in matching(&seats[..size], random)[..size].iter().enumerate() {
                let column = seat / height;
                band[usize::from(digit)] |= 1 << (stack * width + column);
                seats[usize::from(digit)] &= !(DigitSet::up_to(height).bits() << (column * height));
            }
        }
    }

    // New names and a flip hide the order in which digits and directions were treated.
    let mut names: PerLine<Digit> = std::array::from_fn(Digit::from_index);
    random.shuffle(&mut names[..size]);
    let flipped = height == width && random.below(2) == 1;
    let (row_step, column_step) = if flipped { (1, size) } else { (size, 1) };

    let mut grid = Grid::new(size, size);
    let cells = grid.as_mut_slice();
    for row in 0..size {
        let band = &mut columns[row / height];
        for (column, &digit) in matching(&band[..size], random)[..size].iter().enumerate() {
            band[usize::from(digit)] &= !(1 << column);
            cells[row * row_step + column * column_step] = Some(names[usize::from(digit)]);
        }
    }
    grid
}

/// Gives each digit a seat of its own among those that it `accepts`, and returns the digit on
/// each seat. A digit whose seats are all taken pushes another out, which then looks again.
#[inline(always)]
fn matching(accepts: &[u16], random: &mut Stream) -> PerLine<u8> {
    let mut seated = [0; 16];
    let mut taken = 0;
    for newcomer in 0..accepts.len() as u8 {
        let (mut digit, mut lost) = (newcomer, 0);
        while accepts[usize::from(digit)] & !taken == 0 {
            let seat = any_bit(accepts[usize::from(digit)] & !lost, random);
            digit = std::mem::replace(&mut seated[seat], digit);
            lost = 1 << seat;
        }
        let seat = any_bit(accepts[usize::from(digit)] & !taken, random);
        seated[seat] = digit;
        taken |= 1 << seat;
    }
    seated
}

/// The position of a random one of the set bits.
#[inline]
fn any_bit(bits: u16, random: &mut Stream) -> usize {
    /// For each byte, the positions of its set bits in a nibble each, and their number.
    const SET_BITS: [(u32, u8); 256] = {
        let mut table = [(0, 0); 256];
        let mut byte = 1;
        while byte < 256 {
            let (higher, count) = table[byte & (byte - 1)];
            table[byte] = (higher << 4 | byte.trailing_zeros(), count + 1);
            byte += 1;
        }
        table
    };
    let [(low, low_count), (high, high_count)] =
        bits.to_le_bytes().map(|byte| SET_BITS[usize::from(byte)]);
    let positions = u64::from(low) | u64::from(high | 0x8888_8888) << (4 * low_count);
    (positions >> (4 * random.below(usize::from(low_count + high_count)))) as usize & 15
}

/// Swaps rows within bands and columns within stacks of the grid in which each row is the one
/// above it moved left by a box, and each band the one above it moved left by a cell.
fn shuffled(height: usize, width: usize, random: &mut Stream) -> Grid {
    let size = height * width;
    let mut rows: PerLine<usize> = std::array::from_fn(|row| row);
    let mut columns = rows;
    for _ in 0..FEWEST_SWAPS + random.below(FEWEST_SWAPS + 1) {
        let (lines, span) =
            if random.below(2) == 0 { (&mut rows, height) } else { (&mut columns, width) };
        let line = random.below(size);
        let partner = line - line % span + (line + 1 + random.below(span - 1)) % span;
        lines.swap(line, partner);
    }
    let mut grid = Grid::new(size, size);
    for (cells, row) in grid.as_mut_slice().chunks_mut(size).zip(rows) {
        let shift = row % height * width + row / height;
        for (cell, column) in cells.iter_mut().zip(columns) {
            *cell = Some(Digit::from_index((column + shift) % size));
        }
    }
    grid
}
