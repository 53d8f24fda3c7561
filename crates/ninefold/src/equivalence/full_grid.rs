//! The first two rows of the minlex form of a 9×9 solution.
//!
//! The first row is 123456789, so the second is a permutation of its columns. In any box, at least
//! two of the second row's three digits stand in the same other box of the first row. So the least
//! second row starts with 456 or 457, and the order of the first stack settles nearly all the other
//! columns.

use std::array;

use super::minlex::{Arrangement, Rows, item};

const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Whether each box of a full grid holds all nine digits.
pub(super) fn has_whole_boxes(rows: &[u64; 9]) -> bool {
    (0..9).all(|number| {
        let digit =
            |at: usize| item(rows[number / 3 * 3 + at / 3], (number % 3 * 3 + at % 3) as u64);
        (0..9).fold(0, |digits, at| digits | 1 << digit(at)) == 0b11_1111_1110
    })
}

/// Each order of the columns, with its first row, that allows the least second row.
pub(super) fn best_starts(grid: &Rows) -> Vec<(Arrangement, u64)> {
    let (mut starts, mut least) = (Vec::new(), u64::MAX);
    for (rows, transposed) in grid.iter().zip([false, true]) {
        for first in 0..9 {
            let mut col_of = [0; 16];
            (0..9).for_each(|col| col_of[item(rows[first], col) as usize] = col as u8);
            for second in [1, 2].map(|offset| first / 3 * 3 + (first + offset) % 3) {
                let above = array::from_fn(|col| col_of[item(rows[second], col as u64) as usize]);
                each_order(&above, |cols| {
                    let row = second_row(&above, cols);
                    if row < least {
                        least = row;
                        starts.clear();
                    }
                    if row == least {
                        let cols = cols.iter().fold(0, |all, &col| all << 4 | u64::from(col));
                        starts.push((Arrangement::new(transposed, cols), first as u64));
                    }
                });
            }
        }
    }
    starts
}

/// For each column, the column of the first row that has its digit of the second.
type Above = [u8; 16];

/// The orders of the columns with which the second row starts with 456 or 457.
#[inline(always)]
fn each_order(above: &Above, mut visit: impl FnMut([u8; 9])) {
    let stack = |col: u8| col / 3 * 3;
    for (left, order) in [0, 3, 6].into_iter().flat_map(|left| ORDERS.map(|order| (left, order))) {
        let [a, b, c] = order.map(|offset| left + offset);
        let [d, e, over_c] = [a, b, c].map(|col| above[usize::from(col & 15)]);
        if stack(d) != stack(e) {
            continue;
        }
        // The third column of a stack, and the third stack, follow from the sum of all three.
        let (f, right) = (3 * stack(d) + 3 - d - e, 9 - left - stack(d));
        let last =
            if over_c == f { &ORDERS[..] } else { &ORDERS[2 * usize::from(over_c % 3)..][..2] };
        for [g, h, i] in last {
            visit([a, b, c, d, e, f, right + g, right + h, right + i]);
        }
    }
}

/// The second row's labels under this order of columns, counted from 0.
#[inline(always)]
fn second_row(above: &Above, cols: [u8; 9]) -> u64 {
    let places =
        (0..).zip(cols).fold(0, |places, (place, col): (u64, _)| places | place << (4 * col));
    cols.iter().fold(0, |row, &col| row << 4 | item(places, above[usize::from(col & 15)].into()))
}
