//! How hard a puzzle is.

mod effort;

use std::fmt;
use std::str::FromStr;

pub use effort::Effort;

use crate::Error;
use crate::support::names::named_enum;

named_enum! {
    /// A band of difficulty. Levels are ordered: a lower one is never harder.
    #[derive(PartialOrd, Ord)]
    pub enum Level as "level" {
        /// Sudoku only: rated up to 1.2, with at least 45% of the cells given.
        Beginner = "beginner",
        /// Sudoku rated up to 1.5; Kakuro that yields to its clues' combinations.
        Easy = "easy",
        /// Sudoku rated 1.7 to 2.5; Kakuro that needs required digits and partners.
        Medium = "medium",
        /// Sudoku rated 2.6 to 4.0; Kakuro that needs any other reasoning on one run.
        Hard = "hard",
        /// Sudoku rated 4.2 to 6.9; Kakuro that needs reasoning across runs.
        Expert = "expert",
        /// Sudoku only: rated 7.0 or more.
        Extreme = "extreme",
    }
}

/// A number on the Sudoku Explainer scale, in whole tenths.
///
/// ```
/// use ninefold::Rating;
///
/// assert_eq!("4.2".parse(), Ok(Rating::from_tenths(42)));
/// assert_eq!(Rating::from_tenths(70).to_string(), "7.0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

impl Rating {
    /// The rating `tenths / 10`.
    pub const fn from_tenths(tenths: u16) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u16 {
        self.0
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl FromStr for Rating {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tenths = parse_tenths(text).filter(|&tenths| tenths < 2560);
        tenths.map(|tenths| Self(tenths as u16)).ok_or_else(|| {
            Error::invalid(format!(
                "{text:?} is not a rating; expected a number with one decimal, such as 4.2"
            ))
        })
    }
}

/// Ten times a number that has at most one decimal other than zeros.
pub(crate) fn parse_tenths(text: &str) -> Option<u32> {
    let (whole, decimals) = text.trim().split_once('.').unwrap_or((text.trim(), "0"));
    let [tenth @ b'0'..=b'9', rest @ ..] = decimals.as_bytes() else { return None };
    let whole = whole.parse::<u32>().ok().filter(|_| rest.iter().all(|&zero| zero == b'0'))?;
    whole.checked_mul(10)?.checked_add(u32::from(tenth - b'0'))
}

impl Error {
    pub(crate) fn with_rating_at_least(self, rating: Rating) -> Self {
        self.with_tenths_reached(rating.0).noting(format_args!("the rating is at least {rating}"))
    }

    /// What the rating had reached when the budget ran out.
    pub fn rating_at_least(&self) -> Option<Rating> {
        self.tenths_reached().map(Rating)
    }
}

/// A puzzle's level and, for a Sudoku with empty cells, its Sudoku Explainer ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grade {
    pub(crate) level: Level,
    pub(crate) er: Option<Rating>,
    pub(crate) ep: Option<Rating>,
    pub(crate) ed: Option<Rating>,
}

impl Grade {
    /// A grade without ratings.
    pub(crate) fn unrated(level: Level) -> Self {
        Self { level, er: None, ep: None, ed: None }
    }

    /// The level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The rating of the hardest step: "the" rating.
    pub fn er(&self) -> Option<Rating> {
        self.er
    }

    /// The rating of the hardest step up to the first digit placed.
    pub fn ep(&self) -> Option<Rating> {
        self.ep
    }

    /// The rating of the very first step.
    pub fn ed(&self) -> Option<Rating> {
        self.ed
    }
}
