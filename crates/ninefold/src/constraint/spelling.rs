//! A constraint in the line form, and as JSON.
//!
//! ```text
//! cage~12~r1c1~r1c2            its type, any word, its numbers and its cells
//! arrow~r1c2~r1c3~head~r1c1    a second list of cells follows its name
//! negative~ratio~2~unless~difference~ratio
//! ```

use std::fmt::{self, Display};
use std::str::FromStr;

use super::{Constraint, ConstraintType, ListSpec};
use crate::{Cell, Error};

const UNLESS: &str = "unless";

impl Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn list<T: Display>(
            f: &mut fmt::Formatter<'_>,
            name: Option<&str>,
            items: &[T],
        ) -> fmt::Result {
            name.filter(|_| !items.is_empty()).map_or(Ok(()), |name| write!(f, "~{name}"))?;
            items.iter().try_for_each(|item| write!(f, "~{item}"))
        }
        f.write_str(self.kind.name())?;
        list(f, None, self.word.as_slice())?;
        list(f, None, self.value.as_slice())?;
        list(f, None, &self.values)?;
        list(f, None, &self.cells)?;
        list(f, self.rule().other_cells, &self.other_cells)?;
        list(f, Some(UNLESS), &self.unless)
    }
}

impl FromStr for Constraint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut parts = text.trim().split('~');
        let mut constraint =
            Self::new(ConstraintType::named(parts.next().unwrap_or_default())?, []);
        let (rule, mut is_other) = (constraint.rule(), false);
        while let Some(part) = parts.next() {
            match (Cell::parse(part), part.parse::<u32>()) {
                (Some(cell), _) if is_other => constraint.other_cells.push(cell),
                (Some(cell), _) => constraint.cells.push(cell),
                (_, Ok(number)) if rule.values != ListSpec::None => constraint.values.push(number),
                (_, Ok(number)) if constraint.value.is_none() => constraint.value = Some(number),
                _ if rule.other_cells == Some(part) => is_other = true,
                _ if rule.has_exceptions && part == UNLESS => {
                    constraint.unless =
                        parts.by_ref().map(ConstraintType::named).collect::<Result<_, _>>()?;
                }
                _ => constraint.set_word(part)?,
            }
        }
        Ok(constraint)
    }
}

impl ConstraintType {
    /// Like [`str::parse`], but quick for the usual spelling, and it says that the rule is lacking.
    pub(crate) fn named(name: &str) -> Result<Self, Error> {
        let usual = Self::ALL.iter().copied().find(|kind| kind.name() == name);
        usual.or_else(|| name.parse().ok()).ok_or_else(|| Error::unknown_rule(name))
    }
}

impl Error {
    /// The refusal of a rule that some other program knows by `name`.
    pub(crate) fn unknown_rule(name: &str) -> Self {
        let name: String = name.chars().take(40).collect();
        Self::invalid(format!("{name:?} is a variant or a rule that ninefold does not solve"))
    }
}

impl Constraint {
    /// Sets its word from either spelling.
    pub(crate) fn set_word(&mut self, text: &str) -> Result<(), Error> {
        let words = self.rule().words.map_or(&[][..], |(_, words)| words);
        let word = words.iter().find(|&&(in_line, in_record)| text == in_line || text == in_record);
        let word = word.filter(|_| self.word.is_none()).ok_or_else(|| {
            let text: String = text.chars().take(40).collect();
            self.fault(format_args!("{text:?} is no cell, number or word that it takes"))
        })?;
        self.word = Some(word.0);
        Ok(())
    }

    /// The object that stands for it in a record's `constraints`.
    #[doc(hidden)]
    pub fn json(&self) -> impl Display {
        fn list<T: Display>(
            f: &mut fmt::Formatter<'_>,
            name: &str,
            quote: &str,
            items: &[T],
        ) -> fmt::Result {
            write!(f, r#","{name}":["#)?;
            for (place, item) in items.iter().enumerate() {
                write!(f, "{}{quote}{item}{quote}", if place == 0 { "" } else { "," })?;
            }
            f.write_str("]")
        }
        fmt::from_fn(|f| {
            let rule = self.rule();
            write!(f, r#"{{"type":"{}""#, self.kind)?;
            if !self.cells.is_empty() {
                list(f, "cells", "\"", &self.cells)?;
            }
            rule.other_cells.map_or(Ok(()), |name| list(f, name, "\"", &self.other_cells))?;
            self.value.map_or(Ok(()), |value| write!(f, r#","value":{value}"#))?;
            if let Some((name, words)) = rule.words
                && let Some((_, word)) = words.iter().find(|word| Some(word.0) == self.word)
            {
                write!(f, r#","{name}":"{word}""#)?;
            }
            if rule.values != ListSpec::None {
                list(f, "values", "", &self.values)?;
            }
            if rule.has_exceptions {
                list(f, UNLESS, "\"", &self.unless)?;
            }
            f.write_str("}")
        })
    }
}
