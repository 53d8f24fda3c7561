//! A record's fields, whichever format they go to.

use std::borrow::Cow;
use std::ops::Range;

use ninefold::format::Field;
use ninefold::{AnyPuzzle, Position, Puzzle, Rating, Sudoku};
use serde::Serialize;

use super::StepList;
use crate::status::Status;

pub(super) const COMMON_FIELDS: [&str; 5] = ["kind", "size", "puzzle", "status", "reason"];

/// The value of a field.
#[derive(Clone)]
pub(crate) enum FieldValue<'a> {
    Null,
    Text(Cow<'a, str>),
    /// A number, a truth value or a list, as JSON.
    Json(Cow<'a, str>),
    /// In CSV, each step gets a row.
    Steps(StepList<'a>),
}

impl FieldValue<'_> {
    pub(crate) fn json(value: &impl Serialize) -> Self {
        serde_json::to_string(value).map_or(Self::Null, |json| Self::Json(json.into()))
    }

    /// The digits of `puzzle`: its line form, without the rules if it is a variant.
    pub(crate) fn cells(puzzle: &AnyPuzzle) -> Self {
        variant(puzzle).map_or_else(|| puzzle.into(), |variant| variant.cells().into())
    }

    /// As it stands in a CSV cell.
    pub(super) fn flat(&self) -> &str {
        match self {
            Self::Json(json) if json == "null" => "",
            Self::Text(text) | Self::Json(text) => text,
            Self::Null | Self::Steps(_) => "",
        }
    }

    /// Whether it says what `other` says, also across formats: the text `9` and the number 9.0.
    fn agrees_with(&self, other: &Self) -> bool {
        let number = |value: &Self| serde_json::from_str::<f64>(value.flat()).ok();
        let is_number = matches!(self, Self::Json(_)) && number(self).is_some();
        self.flat() == other.flat() || is_number && number(self) == number(other)
    }
}

impl<'a> From<&'a str> for FieldValue<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for FieldValue<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<&AnyPuzzle> for FieldValue<'_> {
    fn from(puzzle: &AnyPuzzle) -> Self {
        puzzle.to_string().into()
    }
}

impl From<Rating> for FieldValue<'_> {
    fn from(rating: Rating) -> Self {
        Self::Json(rating.to_string().into())
    }
}

impl<'a> From<&'a Field> for FieldValue<'a> {
    fn from(field: &'a Field) -> Self {
        if field.is_json() { Self::Json(field.text().into()) } else { field.text().into() }
    }
}

impl<T: Into<Self>> From<Option<T>> for FieldValue<'_> {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

/// One record of JSON or CSV output.
#[derive(Clone, Default)]
pub(crate) struct OutputRecord<'a> {
    pub(super) fields: Vec<(Cow<'a, str>, FieldValue<'a>)>,
    /// The names of the fields that hold a variant's rules.
    stated: Vec<&'static str>,
    position: Option<&'a Position<AnyPuzzle>>,
    input: &'a [Field],
}

impl<'a> OutputRecord<'a> {
    /// The common fields. `puzzle` is absent for a record that could not be read.
    pub(crate) fn about(
        puzzle: Option<&AnyPuzzle>,
        status: Status,
        reason: Option<&'a str>,
    ) -> Self {
        let mut record = Self { fields: Vec::with_capacity(16), ..Self::default() };
        record.set("kind", puzzle.map(|puzzle| puzzle.kind().name()));
        record.set("size", puzzle.map(size));
        record.set("puzzle", puzzle);
        for (name, text, is_json) in
            puzzle.and_then(variant).map(Sudoku::variant_fields).unwrap_or_default()
        {
            record.set(name, if is_json { FieldValue::Json(text.into()) } else { text.into() });
            record.stated.push(name);
        }
        record.set("status", status.name());
        if let Some(reason) = reason {
            record.set("reason", reason);
        }
        record
    }

    pub(crate) fn set(&mut self, name: &'static str, value: impl Into<FieldValue<'a>>) {
        self.fields.push((name.into(), value.into()));
    }

    /// Passes on the player's work and the further fields of the input.
    pub(crate) fn pass_on(
        &mut self,
        position: Option<&'a Position<AnyPuzzle>>,
        input: &'a [Field],
    ) {
        (self.position, self.input) = (position, input);
    }

    pub(super) fn get(&self, name: &str) -> Option<&FieldValue<'a>> {
        self.fields.iter().find(|(own, _)| own == name).map(|(_, value)| value)
    }

    pub(super) fn step_count(&self) -> usize {
        if let Some(FieldValue::Steps(steps)) = self.get("steps") { steps.len() } else { 0 }
    }

    /// A copy with only the steps in `range`.
    pub(super) fn with_steps(&self, range: Range<usize>) -> Self {
        let mut part = self.clone();
        for (_, value) in &mut part.fields {
            if let FieldValue::Steps(steps) = value {
                *steps = steps.part(range.clone());
            }
        }
        part
    }

    /// Adds what is passed on. `own` are the names that the command keeps for itself.
    pub(super) fn complete(mut self, own: &[&str]) -> Self {
        if let Some(position) = self.position {
            if position.has_entries() {
                self.set("entries", FieldValue::cells(&position.current()));
            }
            if position.has_marks() {
                self.set("marks", position.marks_line());
            }
        }
        for field in self.input {
            let value = FieldValue::from(field);
            let name = if own.contains(&field.name()) || self.stated.contains(&field.name()) {
                let ours = self.get(field.name()).unwrap_or(&FieldValue::Null);
                if value.flat().is_empty() || ours.agrees_with(&value) {
                    continue;
                }
                renamed(field, self.input).into()
            } else {
                field.name().into()
            };
            self.fields.push((name, value));
        }
        self
    }
}

pub(super) fn variant(puzzle: &AnyPuzzle) -> Option<&Sudoku> {
    puzzle.as_sudoku().filter(|sudoku| sudoku.is_variant())
}

fn size(puzzle: &AnyPuzzle) -> FieldValue<'static> {
    match puzzle.as_sudoku() {
        Some(sudoku) => FieldValue::json(&sudoku.size()),
        None => format!("{}x{}", puzzle.grid().rows(), puzzle.grid().cols()).into(),
    }
}

/// `input_NAME`, with the prefix repeated until no other field has that name.
fn renamed(field: &Field, input: &[Field]) -> String {
    let mut name = format!("input_{}", field.name());
    while input.iter().any(|other| other.name() == name) {
        name.insert_str(0, "input_");
    }
    name
}

/// The names under which fields of such an input record may be passed on.
///
/// A CSV header is written before the answers are known, so every name that the command also
/// writes needs its `input_` column, but for those that only describe the puzzle.
pub(super) fn passed_names(
    own: &[&str],
    position: Option<&Position<AnyPuzzle>>,
    input: &[Field],
) -> Vec<String> {
    let mut names = Vec::new();
    names.extend(position.filter(|position| position.has_entries()).map(|_| "entries".to_owned()));
    names.extend(position.filter(|position| position.has_marks()).map(|_| "marks".to_owned()));
    let ours = OutputRecord::about(position.map(Position::puzzle), Status::Unchecked, None);
    names.extend(ours.stated.iter().map(|&name| name.to_owned()));
    for field in input {
        let is_ours = |name| ours.get(name).is_some_and(|value| value.agrees_with(&field.into()));
        match field.name() {
            name @ ("kind" | "size" | "puzzle") if is_ours(name) => {}
            name if ours.stated.contains(&name) && is_ours(name) => {}
            name if own.contains(&name) || ours.stated.contains(&name) => {
                names.push(renamed(field, input))
            }
            name => names.push(name.to_owned()),
        }
    }
    names
}
