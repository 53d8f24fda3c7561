//! The further rules of a variant, as plain data.
//!
//! Each type has a file in `types` with its [`Rule`], and a name in [`ConstraintType`].

pub mod decoration;

mod lowering;
mod name;
mod rule;
mod ruleset;
mod spelling;
#[cfg(test)]
pub(crate) mod tests;
mod types;
mod validate;

use smallvec::SmallVec;

pub(crate) use lowering::{Lowering, lower_all};
pub(crate) use rule::{Filled, ListSpec, Order, Rule, ValueSpec};
pub(crate) use ruleset::Ruleset;
pub(crate) use validate::{canonical, check_count};

use crate::{Cell, ConstraintType};

/// One clue of a [`Variant`](crate::Variant), or one rule for its whole grid.
///
/// It displays as in the line form, and parses from that.
///
/// ```
/// use ninefold::{Cell, Constraint, ConstraintType};
///
/// let cells = [Cell::new(0, 0), Cell::new(0, 1)];
/// let cage = Constraint::new(ConstraintType::Cage, cells).with_value(12);
/// assert_eq!(cage.to_string(), "cage~12~r1c1~r1c2");
/// assert_eq!("cage~12~r1c1~r1c2".parse(), Ok(cage));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Constraint {
    pub(crate) kind: ConstraintType,
    pub(crate) cells: SmallVec<[Cell; 4]>,
    /// An arrow's head, or a clone's copy.
    pub(crate) other_cells: Vec<Cell>,
    /// One of the [words](Rule::words) of its rule, as the line form spells it.
    pub(crate) word: Option<&'static str>,
    pub(crate) value: Option<u32>,
    pub(crate) values: Vec<u32>,
    /// The types of mark that exempt a pair from a negative rule.
    pub(crate) unless: Vec<ConstraintType>,
}

impl Constraint {
    /// A constraint on `cells`, of which a rule for the whole grid has none.
    ///
    /// The few that need more than cells and a value, such as an arrow, are parsed from their line
    /// form: `"arrow~r1c2~r1c3~head~r1c1".parse()`.
    pub fn new(kind: ConstraintType, cells: impl IntoIterator<Item = Cell>) -> Self {
        let (cells, (other_cells, values, unless)) =
            (cells.into_iter().collect(), Default::default());
        Self { kind, cells, other_cells, word: None, value: None, values, unless }
    }

    /// Sets its sum, difference or other number.
    #[must_use]
    pub fn with_value(self, value: u32) -> Self {
        Self { value: Some(value), ..self }
    }

    /// Its type.
    pub fn kind(&self) -> ConstraintType {
        self.kind
    }

    /// Its cells. Those of an arrow are its shaft.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Its sum, difference or other number.
    pub fn value(&self) -> Option<u32> {
        self.value
    }

    /// The [value](Constraint::value) of a constraint that is known to have one.
    pub(crate) fn number(&self) -> u32 {
        self.value.unwrap_or(0)
    }

    /// Its [cells](Constraint::cells), and before them those of an arrow's head or a clone's copy.
    pub fn all_cells(&self) -> impl Iterator<Item = Cell> {
        self.other_cells.iter().chain(&self.cells).copied()
    }

    pub(crate) fn rule(&self) -> &'static Rule {
        self.kind.rule()
    }
}
