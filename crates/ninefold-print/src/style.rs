//! The looks of a grid.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// How much ink a [`Board`](crate::Board) takes. It displays as its name, and parses from that.
///
/// ```
/// use ninefold_print::Style;
///
/// assert_eq!("light".parse(), Ok(Style::Light));
/// assert_eq!(Style::default().to_string(), "classic");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Black lines, and dark blocks with white sums.
    #[default]
    Classic,
    /// Grey lines, and pale blocks with black sums.
    Light,
}

impl Style {
    const ALL: [Self; 2] = [Self::Classic, Self::Light];

    fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Light => "light",
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Style {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let style = Self::ALL.into_iter().find(|style| style.name().eq_ignore_ascii_case(text));
        style
            .ok_or_else(|| Error::new(format!("unknown style {text:?}; expected classic or light")))
    }
}
