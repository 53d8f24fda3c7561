//! The keys under which f-puzzles and its scripts keep each type of constraint.

use crate::ConstraintType::{self, *};

/// How the value of a key lists its constraints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ItemSyntax {
    /// `true`.
    Switch,
    /// Each item has `cells`.
    Cells,
    /// Each item has a `cell`, and all of them are one constraint.
    Cell,
    /// Each item has `lines`.
    Lines,
    /// Each item has a `cell` outside the grid, and for a diagonal a `direction`.
    Outside,
}

use ItemSyntax::{Cell, Cells, Lines, Outside, Switch};

pub(super) const KEYS: [(&str, ConstraintType, ItemSyntax); 35] = [
    ("antiknight", AntiKnight, Switch),
    ("antiking", AntiKing, Switch),
    ("disjointgroups", DisjointGroups, Switch),
    ("killercage", Cage, Cells),
    ("extraregion", ExtraRegion, Cells),
    // The item says that it is a window, which only ninefold reads.
    ("extraregion", Window, Cells),
    ("difference", Difference, Cells),
    ("ratio", Ratio, Cells),
    ("xv", PairSum, Cells),
    ("quadruple", Quadruple, Cells),
    ("clone", Clone, Cells),
    ("rowindexer", RowIndex, Cells),
    ("columnindexer", ColumnIndex, Cells),
    ("odd", Odd, Cell),
    ("even", Even, Cell),
    ("minimum", Minimum, Cell),
    ("maximum", Maximum, Cell),
    ("thermometer", Thermo, Lines),
    ("palindrome", Palindrome, Lines),
    ("betweenline", Between, Lines),
    ("arrow", Arrow, Lines),
    ("renban", Renban, Lines),
    ("whispers", Whisper, Lines),
    ("regionsumline", RegionSum, Lines),
    ("entropicline", Entropic, Lines),
    ("modularline", Modular, Lines),
    ("nabner", Nabner, Lines),
    ("doublearrow", DoubleArrow, Lines),
    ("zipperline", Zipper, Lines),
    ("slowthermometer", SlowThermo, Lines),
    ("lockout", Lockout, Lines),
    ("littlekillersum", LittleKiller, Outside),
    ("sandwichsum", Sandwich, Outside),
    ("xsum", XSum, Outside),
    ("skyscraper", Skyscraper, Outside),
];

/// The two long diagonals, in the order of [`Constraint::diagonals`](crate::Constraint::diagonals).
pub(super) const DIAGONALS: [&str; 2] = ["diagonal-", "diagonal+"];

/// The ways in which a little killer may point.
pub(super) const DIRECTIONS: [(&str, (isize, isize)); 4] =
    [("UL", (-1, -1)), ("UR", (-1, 1)), ("DL", (1, -1)), ("DR", (1, 1))];

/// The value that an item has unless it states one.
pub(super) fn usual_value(kind: ConstraintType, size: usize) -> Option<u32> {
    match kind {
        Difference => Some(1),
        Ratio => Some(2),
        Modular => Some(3),
        Whisper => Some(size.div_ceil(2) as u32),
        Lockout => Some(size as u32 / 2),
        _ => None,
    }
}
