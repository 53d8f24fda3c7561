//! Solutions that are all equally likely.
//!
//! At 9×9 this is rejection sampling. Once each digit has its column in every box, the three bands
//! are filled independently, in `a`, `b` and `c` ways. So the columns must be drawn in proportion to
//! `abc`. They are proposed in proportion to `a³`, and kept with the chance `3abc / (a³ + b³ + c³)`,
//! which is never above 1 and mostly near it. Shuffling the bands evens out that the first was special.

use std::ops::ControlFlow;
use std::sync::{LazyLock, OnceLock};
use std::{array, iter};

use smallvec::SmallVec;

use crate::sudoku::rules::bits;
use crate::support::random::Stream;
use crate::{Digit, Grid, Morph, Puzzle, Solver, Sudoku};

/// The sizes that can be filled this way.
pub(super) const SIZES: [usize; 3] = [4, 6, 9];

/// The digits in each column of a box, as bits.
type Columns = [u32; 3];
/// A row of a band: nine bits for its digits in each box.
type Row = u32;

const ALL: u32 = 0o777;
const IN_ORDER: Columns = [0o007, 0o070, 0o700];

pub(super) fn fill(size: usize, random: &mut Stream) -> Grid {
    let grid = Sudoku::classic(if size == 9 { nine(random) } else { small(size, random) });
    let morphed = Morph::draw(&grid, random).and_then(|morph| morph.apply(&grid));
    morphed.expect("a classic Sudoku has morphs").grid
}

/// Each small grid is a morph of just one that starts with these digits, by renaming the digits and
/// reordering the last stack. There are few enough of those to list.
fn small(size: usize, random: &mut Stream) -> Grid {
    static LISTS: [OnceLock<Vec<Grid>>; 2] = [const { OnceLock::new() }; 2];
    let (list, start) = if size == 4 { (&LISTS[0], "123434") } else { (&LISTS[1], "123456456") };
    let list = list.get_or_init(|| {
        let mut list = Vec::new();
        let listed = format!("{start:.<0$}", size * size).parse().and_then(|start: Sudoku| {
            Solver::default().each_solution(&start, |solution| {
                list.push(solution.grid().clone());
                ControlFlow::Continue(())
            })
        });
        listed.expect("the default budget is enough for a few thousand solutions");
        list.sort_by(|one, other| one.as_slice().cmp(other.as_slice()));
        list
    });
    list[random.below(list.len())].clone()
}

fn nine(random: &mut Stream) -> Grid {
    loop {
        let top = FIRST_BANDS.draw(random);
        let lower = top.map(|columns| below(columns, random));
        let bands = [top, lower.map(|boxes| boxes[0]), lower.map(|boxes| boxes[1])].map(Band::new);
        let [a, b, c] = bands.each_ref().map(|band| band.count);
        if (random.below((a.pow(3) + b.pow(3) + c.pow(3)) as usize) as u32) < 3 * a * b * c {
            let mut grid = Grid::new(9, 9);
            let cells = grid.as_mut_slice().chunks_exact_mut(27);
            iter::zip(&bands, cells).for_each(|(band, cells)| band.fill(cells, random));
            return grid;
        }
    }
}

/// One of the 56 ways to give the digits of a box their columns in the two boxes below it.
fn below(top: Columns, random: &mut Stream) -> [Columns; 2] {
    // As many digits of each column move on to the next: none, one of three, two of three, or all.
    let way = random.below(56);
    let onward: Columns = array::from_fn(|col| {
        let one = 1 << bits(top[col]).nth(way / 3_usize.pow(col as u32) % 3).unwrap_or_default();
        match way {
            0..27 => one,
            27..54 => top[col] & !one,
            54 => 0,
            _ => top[col],
        }
    });
    let middle: Columns = array::from_fn(|col| {
        let (before, after) = ((col + 2) % 3, (col + 1) % 3);
        onward[before] | top[after] & !onward[after]
    });
    [middle, array::from_fn(|col| ALL & !top[col] & !middle[col])]
}

/// The ways to fill a band whose columns have their digits, up to the order of its rows.
struct Band {
    boxes: [Columns; 3],
    /// The possible rows with the first digit of the first column, and those with its second. Any two
    /// that do not meet leave a possible third.
    rows: [SmallVec<[Row; 64]>; 2],
    /// From 16 to 288.
    count: u32,
}

impl Band {
    fn new(boxes: [Columns; 3]) -> Self {
        let [left, middle] = [boxes[0], boxes[1]].map(transversals);
        let rows = [&left[..9], &left[9..18]].map(|starts| {
            let mut rows = SmallVec::new();
            for &start in starts {
                // Nine digits in all, with one in each of the last box's columns, leave none twice.
                let fits = |next: u32| {
                    let rest = ALL & !start & !next;
                    (start & next == 0)
                        & boxes[2].iter().fold(true, |all, col| all & (rest & col != 0))
                };
                let fitting =
                    (0..27).fold(0_u32, |set, at| set | u32::from(fits(middle[at])) << at);
                let row = |at: usize| start | middle[at] << 9 | (ALL & !start & !middle[at]) << 18;
                bits(fitting).for_each(|at| rows.push(row(at)));
            }
            rows
        });
        let count = rows[0].iter().map(|&first| partners(first, &rows[1])).sum();
        Self { boxes, rows, count }
    }

    fn fill(&self, cells: &mut [Option<Digit>], random: &mut Stream) {
        let [firsts, seconds] = &self.rows;
        let mut skip = random.below(self.count as usize) as u32;
        let is_drawn = |&&first: &&Row| match skip.checked_sub(partners(first, seconds)) {
            Some(left) => {
                skip = left;
                false
            }
            None => true,
        };
        let first = *firsts.iter().find(is_drawn).expect("they were counted");
        let mut others = seconds.iter().filter(|&second| first & second == 0);
        let second = *others.nth(skip as usize).expect("they were counted");
        let mut rows = [first, second, !first & !second];
        random.shuffle(&mut rows);
        for (at, cell) in cells.iter_mut().enumerate() {
            let digit = rows[at / 9] >> (at % 9 / 3 * 9) & self.boxes[at % 9 / 3][at % 3];
            *cell = Some(Digit::from_index(digit.trailing_zeros() as usize));
        }
    }
}

fn partners(first: Row, seconds: &[Row]) -> u32 {
    seconds.iter().map(|second| u32::from(first & second == 0)).sum()
}

/// The 27 ways to take a digit from each column, ordered by the first column's.
fn transversals(columns: Columns) -> [u32; 27] {
    let [a, b, c] = columns.map(|digits| {
        let rest = digits & (digits - 1);
        [digits & !rest, rest & !(rest & (rest - 1)), rest & (rest - 1)]
    });
    array::from_fn(|way| a[way / 9] | b[way / 3 % 3] | c[way % 3])
}

/// The columns of a band, up to the names of the digits and the order of the columns in a box.
struct FirstBands {
    boxes: Vec<[Columns; 3]>,
    /// The sum of the weights up to each.
    totals: Vec<u64>,
}

static FIRST_BANDS: LazyLock<FirstBands> = LazyLock::new(FirstBands::new);

impl FirstBands {
    fn new() -> Self {
        let triples = || (0..=ALL).filter(|digits: &u32| digits.count_ones() == 3);
        let pairs =
            triples().flat_map(|one| triples().map(move |two| [one, two, ALL & !one & !two]));
        let splits: Vec<Columns> = pairs.filter(|[a, b, c]| a & b == 0 && a < b && b < c).collect();
        // Second boxes whose columns meet as many of the first's are the same but for the names.
        let meetings = |split: &Columns| {
            split
                .iter()
                .flat_map(|own| IN_ORDER.map(|first| own & first))
                .filter(|&it| it != 0)
                .count()
        };
        let mut by_kind = splits.clone();
        by_kind.sort_by_key(meetings);
        let (mut bands, mut total) = (Self { boxes: Vec::new(), totals: Vec::new() }, 0);
        for alike in by_kind.chunk_by(|one, other| meetings(one) == meetings(other)) {
            for boxes in splits.iter().map(|&third| [IN_ORDER, alike[0], third]) {
                total += alike.len() as u64 * u64::from(Band::new(boxes).count).pow(3);
                bands.boxes.push(boxes);
                bands.totals.push(total);
            }
        }
        bands
    }

    /// Draws in proportion to the cube of the number of fillings.
    fn draw(&self, random: &mut Stream) -> [Columns; 3] {
        let total = u128::from(self.totals[self.totals.len() - 1]);
        let drawn = ((u128::from(random.next_u64()) * total) >> 64) as u64;
        self.boxes[self.totals.partition_point(|&so_far| so_far <= drawn)]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::support::random::Key;

    /// The sets of four cells in two boxes whose two digits can change places.
    fn rectangles(grid: &Grid) -> usize {
        let in_rows = |grid: &Grid| {
            let rows = (0..9).map(|row| (row, row / 3 * 3 + (row + 1) % 3));
            let cols = || (0..9).flat_map(|col| (0..col).map(move |other| (col, other)));
            let swaps =
                |(a, b), (c, d)| grid[(a, c)] == grid[(b, d)] && grid[(a, d)] == grid[(b, c)];
            rows.map(|rows| cols().filter(|&cols| swaps(rows, cols)).count()).sum::<usize>()
        };
        in_rows(grid) + in_rows(&grid.transposed())
    }

    #[test]
    fn grids_have_as_many_rectangles_as_a_fair_sample() {
        let random = &mut Key::new("uniform").stream("test");
        let grids: Vec<Grid> = iter::repeat_with(|| fill(9, random)).take(100_000).collect();
        let mean = grids.iter().map(rectangles).sum::<usize>() as f64 / grids.len() as f64;
        assert!((mean - 11.57).abs() < 0.05, "{mean}");
        for grid in grids.into_iter().take(1000).map(Sudoku::classic) {
            assert_eq!(Solver::default().solve(&grid), Ok(grid));
        }
    }

    #[test]
    fn the_first_bands_stand_for_all_that_exist() {
        let FirstBands { boxes, totals } = &*FIRST_BANDS;
        let weights = iter::zip(totals, iter::once(&0).chain(totals)).map(|(to, from)| to - from);
        let counts = boxes.iter().map(|&boxes| u64::from(Band::new(boxes).count));
        let fillings: u64 = iter::zip(weights, counts).map(|(weight, it)| weight / it / it).sum();
        // Times the orders of the rows and of the columns, and the ways to split the first box.
        assert_eq!(fillings * 6 * 6 * 6 * 1680, 948_109_639_680);
    }

    #[test]
    fn all_288_small_grids_pass_a_chi_squared_test() {
        let (random, mut counts) = (&mut Key::new("uniform").stream("test"), HashMap::new());
        (0..28_800).for_each(|_| *counts.entry(fill(4, random)).or_insert(0.0) += 1.0);
        let chi_squared: f64 =
            counts.values().map(|count: &f64| (count - 100.0).powi(2) / 100.0).sum();
        // With 287 degrees of freedom, 99 in 100 fair samples stay below this.
        assert!(counts.len() == 288 && chi_squared < 346.0, "{chi_squared}");
    }
}
