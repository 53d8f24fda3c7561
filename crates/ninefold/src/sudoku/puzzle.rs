//! The Sudoku type.

use std::borrow::Cow;
use std::sync::Arc;

use super::rules::AnyGeometry;
use super::shape::Shape;
use super::variant;
use crate::constraint::Ruleset;
use crate::grid::layout::{Layout, Regions, box_size};
use crate::{Cell, DigitSet, Error, Grid, Kind, Puzzle, Region, Variant};

/// A Sudoku: a classic one of size 4, 6, 9, 12 or 16, or a [`Variant`]. Its clues may clash: a
/// [`Solver`](crate::Solver) says so.
///
/// The line form lists the cells in reading order, with `.` or `0` for an empty one and the
/// digits `1` to `9`, then `A` to `G`. A variant's rules follow, each behind a `+`.
///
/// ```
/// use ninefold::{Digit, Puzzle, Sudoku};
///
/// let puzzle: Sudoku = "..31.5....4...2..66..5...2....5.16..".parse()?;
/// assert_eq!((puzzle.size(), puzzle.box_size()), (6, Some((2, 3))));
/// assert_eq!(puzzle.grid()[(0, 2)], Digit::new(3));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sudoku {
    /// It has no digit above the size.
    pub(super) grid: Grid,
    /// `None` for a classic one.
    pub(super) rules: Option<Arc<Ruleset>>,
}

impl Sudoku {
    /// The Sudoku with these clues and the usual boxes. Those of size 8 and 10 count as variants.
    ///
    /// # Errors
    /// The grid has no size with usual boxes, or a digit is too high for its size.
    pub fn new(clues: Grid) -> Result<Self, Error> {
        let (rows, cols) = (clues.rows(), clues.cols());
        if rows != cols || Regions::usual(rows).is_none() {
            let sizes = "4x4, 6x6, 8x8, 9x9, 10x10, 12x12 or 16x16";
            return Err(Error::invalid(format!("a {rows}x{cols} grid; a Sudoku is {sizes}")));
        }
        let too_high = clues.filled().find(|clue| usize::from(clue.digit().get()) > rows);
        match too_high {
            Some(clue) => Err(Error::invalid(format!("{clue} is too high for size {rows}"))),
            None if box_size(rows).is_some() => Ok(Self::classic(clues)),
            None => Variant::new(rows).build()?.with_grid(clues),
        }
    }

    /// A classic one, whose `grid` is known to have one of those sizes.
    #[inline]
    pub(super) fn classic(grid: Grid) -> Self {
        Self { grid, rules: None }
    }

    pub(super) fn with_rules(grid: Grid, rules: Ruleset) -> Self {
        Self { grid, rules: (!rules.is_classic()).then(|| Arc::new(rules)) }
    }

    /// The number of digits, and of the rows and columns of one grid.
    #[inline]
    pub fn size(&self) -> usize {
        self.rules.as_ref().map_or(self.grid.rows(), |rules| rules.layout.size)
    }

    /// The rows and columns of one box, unless it is a jigsaw or has no boxes.
    pub fn box_size(&self) -> Option<(usize, usize)> {
        match self.rules.as_ref().map(|rules| &rules.layout.regions) {
            None => box_size(self.size()),
            Some(&Regions::Boxes(rows, cols)) => Some((rows, cols)),
            Some(_) => None,
        }
    }

    /// The number of given digits.
    pub fn clue_count(&self) -> usize {
        self.grid.as_slice().iter().flatten().count()
    }

    /// Whether it has another size, other regions or further rules than a classic one.
    #[inline]
    pub fn is_variant(&self) -> bool {
        self.rules.is_some()
    }

    /// Its rules, to build on.
    pub fn to_variant(&self) -> Variant {
        self.rules.as_ref().map_or(Variant::new(self.size()), |rules| rules.to_variant())
    }

    pub(crate) fn layout(&self) -> Cow<'_, Layout> {
        let classic =
            || Layout::new(self.size(), Vec::new(), None).expect("a classic size has boxes");
        self.rules
            .as_ref()
            .map_or_else(|| Cow::Owned(classic()), |rules| Cow::Borrowed(&rules.layout))
    }

    /// Each rule as it stands behind its `+` in the line form.
    pub(crate) fn rule_words(&self) -> Vec<String> {
        self.rules.as_ref().map(|rules| rules.words()).unwrap_or_default()
    }

    /// Whether its grid, which is full, keeps every constraint.
    pub(crate) fn keeps_its_constraints(&self) -> bool {
        self.rules.as_ref().is_none_or(|rules| rules.are_kept_by(&self.grid))
    }

    #[inline]
    pub(super) fn variant(&self) -> Option<variant::VariantRef<'_>> {
        self.rules.as_deref().map(|rules| variant::VariantRef { rules, givens: &self.grid })
    }

    /// The houses of a classic one. Code that takes them would miss a variant's rules in silence.
    pub(super) fn shape(&self) -> &'static Shape {
        Shape::classic(self.size()).filter(|_| !self.is_variant()).expect(CLASSIC)
    }

    pub(super) fn geometry(&self) -> &'static AnyGeometry {
        AnyGeometry::classic(self.size()).filter(|_| !self.is_variant()).expect(CLASSIC)
    }
}

const CLASSIC: &str = "variants are handed to their own engine first";

impl Puzzle for Sudoku {
    #[inline]
    fn kind(&self) -> Kind {
        Kind::Sudoku
    }

    #[inline]
    fn grid(&self) -> &Grid {
        &self.grid
    }

    #[inline]
    fn digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    #[inline]
    fn takes_digit(&self, cell: Cell) -> bool {
        self.rules.as_ref().map_or(self.grid.contains(cell), |rules| rules.layout.contains(cell))
    }

    fn regions(&self) -> impl Iterator<Item = Region<'_>> {
        let houses = if self.is_variant() { &[][..] } else { &self.shape().houses };
        houses
            .iter()
            .map(|house| house.region())
            .chain(self.rules.iter().flat_map(|it| it.regions()))
    }

    fn regions_of(&self, cell: Cell) -> impl Iterator<Item = Region<'_>> {
        let shape = (!self.is_variant() && self.grid.contains(cell)).then(|| self.shape());
        let houses = shape.into_iter().flat_map(move |shape| {
            let own = shape.houses_of[self.grid.offset(cell)].iter();
            own.map(|&house| shape.houses[usize::from(house)].region())
        });
        houses.chain(self.rules.iter().flat_map(move |rules| rules.regions_of(cell)))
    }
}
