//! A section as the user writes it: `KIND:LEVEL:COUNT[:SIZE]`, or a table that can say more.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::Failure;
use crate::parse::optional;

/// Puzzles to generate, and the options of the book that they override.
#[derive(Clone, Debug, Default)]
pub struct Section {
    /// `KIND:LEVEL:COUNT[:SIZE]`.
    pub(super) text: String,
    pub(super) table: SectionTable,
    /// Where a project file has it, for messages.
    pub place: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SectionTable {
    kind: Option<String>,
    level: Scalar,
    count: Scalar,
    size: Option<Scalar>,
    title: Option<String>,
    #[serde(alias = "per-page", alias = "perPage")]
    per_page: Option<usize>,
    style: Option<String>,
    pub(super) symbols: Option<String>,
    pub(super) symmetry: Option<String>,
    pub(super) ramp: Option<bool>,
}

/// A value that may be written as text or as a number.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "TextOrNumber")]
struct Scalar(String);

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected text or a number")]
enum TextOrNumber {
    Text(String),
    Number(f64),
}

impl From<TextOrNumber> for Scalar {
    fn from(value: TextOrNumber) -> Self {
        Self(match value {
            TextOrNumber::Text(text) => text,
            TextOrNumber::Number(number) => number.to_string(),
        })
    }
}

impl Section {
    /// Puts this section's name before a message.
    pub(super) fn blame(&self, failure: Failure) -> Failure {
        failure.about(self.place.clone().unwrap_or_else(|| format!("--section {}", self.text)))
    }

    /// Gives `section` this one's title and layout.
    pub(super) fn apply_to(
        &self,
        mut section: ninefold_print::Section,
    ) -> Result<ninefold_print::Section, Failure> {
        let SectionTable { title, per_page, style, symbols, .. } = &self.table;
        if let Some(title) = title {
            section = section.title(title);
        }
        if let Some(count) = *per_page {
            section = section.per_page(count)?;
        }
        if let Some(style) = optional("style", style.as_deref())? {
            section = section.style(style);
        }
        Ok(optional("symbols", symbols.as_deref())?
            .into_iter()
            .fold(section, ninefold_print::Section::symbols))
    }
}

impl FromStr for Section {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self { text: text.to_owned(), ..Self::default() })
    }
}

impl<'de> Deserialize<'de> for Section {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TextOrTable)
    }
}

/// Reads either form. An untagged enum would hide which field of a table is wrong, and where.
struct TextOrTable;

impl<'de> Visitor<'de> for TextOrTable {
    type Value = Section;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text such as \"sudoku:easy:40\", or a section's kind, level and count")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Section, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_map<M: MapAccess<'de>>(self, map: M) -> Result<Section, M::Error> {
        let table = SectionTable::deserialize(MapAccessDeserializer::new(map))?;
        let mut parts =
            vec![table.kind.as_deref().unwrap_or("sudoku"), &table.level.0, &table.count.0];
        parts.extend(table.size.as_ref().map(|size| size.0.as_str()));
        Ok(Section { text: parts.join(":"), table, place: None })
    }
}
