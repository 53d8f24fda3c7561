//! The values of the scale, and the levels that divide it.

use std::ops::RangeInclusive;

use super::UNSOLVED;
use crate::Technique::{self, *};
use crate::{Level, Rating};

/// From the lowest ER to the highest.
pub(crate) const WHOLE_SCALE: RangeInclusive<Rating> =
    Rating::from_tenths(10)..=Rating::from_tenths(UNSOLVED);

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

/// Whether a step can have this rating in a Sudoku of this size, as far as is known.
pub(crate) fn is_on_scale(rating: Rating, size: usize) -> bool {
    match rating.tenths() {
        // With up to three boxes in a line, direct claiming is direct pointing from the third.
        19 => size > 9,
        // In a smaller house, the complement of a hidden triple is an easier subset.
        40 => size > 6,
        10 | 12 | 15 | 17 | 20 | 23 | 25 => true,
        tenths @ 26..=44 => tenths % 2 == 0,
        45..=54 | 56..=62 | 65..=UNSOLVED => true,
        _ => false,
    }
}

/// The [basic](super::basic) techniques, each with the lowest and highest rating of its steps.
const BASIC: [(Technique, u16, u16); 13] = [
    (LastCell, 10, 10),
    (HiddenSingle, 12, 15),
    (Pointing, 17, 26),
    (Claiming, 19, 28),
    (HiddenPair, 20, 34),
    (NakedSingle, 23, 23),
    (HiddenTriple, 25, 40),
    (NakedPair, 30, 30),
    (XWing, 32, 32),
    (NakedTriple, 36, 36),
    (Swordfish, 38, 38),
    (XyWing, 42, 42),
    (XyzWing, 44, 44),
];

/// No puzzle that `techniques` leave unfinished is rated lower. They include the singles that
/// the others lead to, as any start of the teaching order does.
pub(crate) fn lowest_without(techniques: &[Technique]) -> Rating {
    let easiest = BASIC.iter().find(|(technique, ..)| !techniques.contains(technique));
    Rating::from_tenths(easiest.map_or(45, |&(_, lowest, _)| lowest))
}

/// No puzzle that `techniques` finish is rated higher.
pub(crate) fn highest_with(techniques: &[Technique]) -> Rating {
    let highest = |technique: &Technique| {
        BASIC.iter().find(|basic| basic.0 == *technique).map_or(UNSOLVED, |basic| basic.2)
    };
    Rating::from_tenths(techniques.iter().map(highest).fold(0, u16::max))
}
