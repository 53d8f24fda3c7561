//! All that is known of one type of constraint.

use std::ops::RangeInclusive;

use super::decoration::Decoration;
use super::{Constraint, Lowering};
use crate::grid::layout::Layout;
use crate::{Cell, Digit, Grid, Technique};

/// The highest sum that a clue may state. Far lower ones already leave no solution.
const HIGHEST_SUM: u32 = 1_000_000;

pub(crate) struct Rule {
    pub(crate) order: Order,
    /// How many cells it may have.
    pub(crate) cells: RangeInclusive<usize>,
    /// The name of its second list of cells, if it has one.
    pub(crate) other_cells: Option<&'static str>,
    pub(crate) value: ValueSpec,
    pub(crate) values: ListSpec,
    /// If it takes one of some words: the name of that field, and each word as the line form and as
    /// a record spell it.
    pub(crate) words: Option<(&'static str, &'static [(&'static str, &'static str)])>,
    /// Whether some types of mark may exempt cells from it.
    pub(crate) has_exceptions: bool,
    /// Any further check of a constraint's cells and numbers.
    pub(crate) check: fn(&Constraint, &Layout) -> Result<(), &'static str>,
    /// Whether a full grid keeps the rule. The tests check the narrowing against this.
    pub(crate) holds: fn(&Constraint, &Filled<'_>) -> bool,
    /// Adds its primitives.
    pub(crate) lower: fn(&Constraint, &mut Lowering<'_>),
    /// The technique that names the steps in which one of those primitives is narrowed completely.
    pub(crate) technique: Technique,
    pub(crate) draw: fn(&Constraint, &Layout) -> Vec<Decoration>,
}

impl Rule {
    /// The defaults: a set of cells and nothing more.
    pub(super) const PLAIN: Self = Self {
        order: Order::Set,
        cells: 1..=usize::MAX,
        other_cells: None,
        value: ValueSpec::None,
        values: ListSpec::None,
        words: None,
        has_exceptions: false,
        check: |_, _| Ok(()),
        holds: |_, _| true,
        lower: |_, _| {},
        technique: Technique::ClueLogic,
        draw: |_, _| Vec::new(),
    };

    /// For a rule without cells.
    pub(super) const WHOLE_GRID: Self = Self {
        cells: 0..=0,
        draw: |clue, _| vec![Decoration::Note(clue.general_message())],
        ..Self::PLAIN
    };
    /// For a line that reads the same from both ends.
    pub(super) const LINE: Self = Self { order: Order::Line, cells: 2..=usize::MAX, ..Self::PLAIN };
}

/// What the order of a constraint's cells means. One puzzle has one line form, so whatever means
/// nothing is put in reading order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// The order means nothing, and no cell may stand twice.
    Set,
    /// Each cell is a clue by itself, and all are merged into one constraint.
    Together,
    /// Each cell is a clue by itself, and gets a constraint of its own.
    Apart,
    /// They follow each other.
    Path,
    /// The same, in either direction.
    Line,
    /// Each goes with the one at its place in the second list.
    Matched,
}

/// Whether a constraint has a number, and its range at each size.
#[derive(Clone, Copy)]
pub(crate) enum ValueSpec {
    None,
    Optional(fn(u32) -> RangeInclusive<u32>),
    Required(fn(u32) -> RangeInclusive<u32>),
}

impl ValueSpec {
    pub(super) const ANY_SUM: fn(u32) -> RangeInclusive<u32> = |_| 0..=HIGHEST_SUM;
    pub(super) const SUM: Self = Self::Required(Self::ANY_SUM);
    pub(super) const DIFFERENCE: Self = Self::Required(|size| 0..=size - 1);
    pub(super) const DIGIT: Self = Self::Required(|size| 1..=size);
}

/// Whether a constraint lists numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ListSpec {
    None,
    /// Digits, each once.
    Digits,
    /// Digits, each as often as it counts.
    CountedDigits,
    /// Differences, ratios or sums of two digits.
    Numbers,
}

/// A full grid, and the puzzle around a constraint.
pub(crate) struct Filled<'a> {
    pub(crate) grid: &'a Grid,
    pub(crate) layout: &'a Layout,
    pub(crate) constraints: &'a [Constraint],
}

impl Filled<'_> {
    pub(super) fn digit(&self, cell: Cell) -> u32 {
        Digit::to_byte(self.grid[cell]).into()
    }

    pub(super) fn digits(&self, cells: &[Cell]) -> Vec<u32> {
        cells.iter().map(|&cell| self.digit(cell)).collect()
    }

    pub(super) fn sum(&self, cells: &[Cell]) -> u32 {
        cells.iter().map(|&cell| self.digit(cell)).sum()
    }

    pub(super) fn differ(&self, cells: &[Cell]) -> bool {
        let digits = self.digits(cells);
        digits.iter().enumerate().all(|(place, digit)| !digits[..place].contains(digit))
    }

    /// Whether each digit and the next pass `test`.
    pub(super) fn each_step(&self, cells: &[Cell], test: impl Fn(u32, u32) -> bool) -> bool {
        self.digits(cells).windows(2).all(|pair| test(pair[0], pair[1]))
    }
}
