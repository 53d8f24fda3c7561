//! The values of the scale, and the levels that divide it.

use std::ops::RangeInclusive;

use super::UNSOLVED;
use crate::{Level, Rating};

/// Each level with its lowest and highest ER, in tenths.
const BANDS: [(Level, u16, u16); 6] = [
    (Level::Beginner, 10, 12),
    (Level::Easy, 10, 15),
    (Level::Medium, 17, 25),
    (Level::Hard, 26, 40),
    (Level::Expert, 42, 69),
    (Level::Extreme, 70, UNSOLVED),
];

/// The level of a puzzle with this ER, and `clues` of its `cells` given.
pub(crate) fn level(er: Rating, clues: usize, cells: usize) -> Level {
    let lowest = usize::from(clues < beginner_clues(cells));
    let fitting = BANDS[lowest..].iter().find(|&&(_, _, highest)| er.tenths() <= highest);
    fitting.map_or(Level::Extreme, |&(level, ..)| level)
}

/// The ERs that a puzzle of this level can have.
pub(crate) fn band(level: Level) -> RangeInclusive<Rating> {
    let (_, lowest, highest) = BANDS[level as usize];
    Rating::from_tenths(lowest)..=Rating::from_tenths(highest)
}

/// The fewest clues of a puzzle for beginners: 45% of the cells.
pub(crate) fn beginner_clues(cells: usize) -> usize {
    (45 * cells).div_ceil(100)
}

/// Whether some step can have this rating.
pub(crate) fn is_on_scale(rating: Rating) -> bool {
    match rating.tenths() {
        10 | 12 | 15 | 17 | 19 | 20 | 23 | 25 => true,
        tenths @ 26..=44 => tenths % 2 == 0,
        45..=54 | 56..=62 | 65..=UNSOLVED => true,
        _ => false,
    }
}
