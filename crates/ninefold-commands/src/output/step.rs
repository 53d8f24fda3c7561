//! Steps and mistakes as fields. Rows and columns count from 1 here.

use std::ops::Range;

use ninefold::{Candidate, Cell, Link, Mistake, RegionId, Step};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// How much of a step is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Only where to look, once that is known.
    Where(Option<RegionId>),
    /// Also which technique helps there.
    Technique(Option<RegionId>),
    /// All of it, without the words.
    Compact,
    Full,
}

impl Detail {
    /// The same, with `region` as the place to look at.
    pub(crate) fn at(self, region: Option<RegionId>) -> Self {
        match self {
            Self::Where(_) => Self::Where(region),
            Self::Technique(_) => Self::Technique(region),
            whole => whole,
        }
    }
}

/// A step, as far as it is told.
#[derive(Clone, Copy)]
pub(crate) struct StepView<'a>(pub(crate) &'a Step, pub(crate) Detail);

impl StepView<'_> {
    /// The words, which start with the technique if that may be told.
    pub(crate) fn words(self) -> String {
        match self.technique() {
            Some(technique) => format!("{technique}: {}", self.text()),
            None => self.text(),
        }
    }

    fn text(self) -> String {
        if self.is_whole() {
            return self.0.to_string();
        }
        self.place()
            .map_or("Look at the whole grid.".to_owned(), |place| format!("Look at {place}."))
    }

    fn place(self) -> Option<RegionId> {
        match self.1 {
            Detail::Where(place) | Detail::Technique(place) => place,
            Detail::Compact | Detail::Full => None,
        }
    }

    fn technique(self) -> Option<&'static str> {
        (!matches!(self.1, Detail::Where(_))).then(|| self.0.technique().name())
    }

    fn is_whole(self) -> bool {
        matches!(self.1, Detail::Compact | Detail::Full)
    }

    fn told<T>(self, items: &[T]) -> &[T] {
        if self.is_whole() { items } else { &[] }
    }
}

impl Serialize for StepView<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(step, detail) = *self;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("technique", &self.technique())?;
        if detail != Detail::Compact {
            map.serialize_entry("text", &self.text())?;
        }
        map.serialize_entry("place", &Each(self.told(step.placements()), Spot::from))?;
        map.serialize_entry("eliminate", &Each(self.told(step.eliminations()), Spot::from))?;
        let place = self.place();
        let houses = if self.is_whole() { step.regions() } else { place.as_slice() };
        map.serialize_entry("cells", &Each(self.told(step.cells()), Spot::from))?;
        map.serialize_entry("houses", &Each(houses, House::from))?;
        map.serialize_entry("links", &Each(self.told(step.links()), LinkView))?;
        if let Some(notation) = (detail == Detail::Full).then(|| step.notation()).flatten() {
            map.serialize_entry("notation", &notation)?;
        }
        map.end()
    }
}

/// The `steps` field.
#[derive(Clone, Copy)]
pub(crate) struct Steps<'a> {
    steps: &'a [Step],
    detail: Detail,
    first_number: usize,
}

impl<'a> Steps<'a> {
    pub(crate) fn new(steps: &'a [Step], detail: Detail) -> Self {
        Self { steps, detail, first_number: 1 }
    }

    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }

    /// The steps in `range`, which keep their numbers.
    pub(super) fn part(self, range: Range<usize>) -> Self {
        Self { first_number: self.first_number + range.start, steps: &self.steps[range], ..self }
    }

    /// The cells of [`STEP_COLUMNS`](ninefold::format::STEP_COLUMNS) for each step.
    pub(super) fn rows(&self) -> Vec<[String; 5]> {
        let list = |candidates: &[Candidate], sign: &str| {
            let item = |each: &Candidate| format!("{}{sign}{}", each.cell(), each.digit().get());
            candidates.iter().map(item).collect::<Vec<_>>().join(" ")
        };
        let row = |(number, step): (usize, &Step)| {
            let view = StepView(step, self.detail);
            [
                number.to_string(),
                view.technique().unwrap_or_default().to_owned(),
                if self.detail == Detail::Compact { String::new() } else { view.text() },
                list(view.told(step.placements()), "="),
                list(view.told(step.eliminations()), "<>"),
            ]
        };
        (self.first_number..).zip(self.steps).map(row).collect()
    }
}

impl Serialize for Steps<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.steps.iter().map(|step| StepView(step, self.detail)))
    }
}

/// A list, converted item by item while it is written.
struct Each<'a, T, F>(&'a [T], F);

impl<'a, T, View: Serialize, F: Fn(&'a T) -> View> Serialize for Each<'a, T, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(&self.1))
    }
}

#[derive(Serialize)]
pub(crate) struct Spot {
    row: usize,
    col: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
}

impl From<&Cell> for Spot {
    fn from(cell: &Cell) -> Self {
        Self { row: cell.row() + 1, col: cell.col() + 1, digit: None }
    }
}

impl From<&Candidate> for Spot {
    fn from(candidate: &Candidate) -> Self {
        Self { digit: Some(candidate.digit().get()), ..Self::from(&candidate.cell()) }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum House {
    Row { number: usize },
    Column { number: usize },
    Box { number: usize },
    Across(Spot),
    Down(Spot),
    Other { name: String },
}

impl From<&RegionId> for House {
    fn from(region: &RegionId) -> Self {
        match region {
            RegionId::Row(index) => Self::Row { number: index + 1 },
            RegionId::Column(index) => Self::Column { number: index + 1 },
            RegionId::Box(index) => Self::Box { number: index + 1 },
            RegionId::Across(first) => Self::Across(first.into()),
            RegionId::Down(first) => Self::Down(first.into()),
            other => Self::Other { name: other.to_string() },
        }
    }
}

struct LinkView<'a>(&'a Link);

impl Serialize for LinkView<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("from", &Each(self.0.from(), Spot::from))?;
        map.serialize_entry("to", &Each(self.0.to(), Spot::from))?;
        map.serialize_entry("strong", &self.0.is_strong())?;
        map.end()
    }
}

/// An item of the `mistakes` field.
#[derive(Serialize)]
pub(crate) struct MistakeView {
    #[serde(flatten)]
    at: Spot,
    kind: &'static str,
}

impl MistakeView {
    pub(crate) fn new(kind: &'static str, at: Candidate, detail: Detail) -> Self {
        let at = match detail {
            Detail::Where(_) | Detail::Technique(_) => Spot::from(&at.cell()),
            Detail::Compact | Detail::Full => Spot::from(&at),
        };
        Self { at, kind }
    }

    pub(crate) fn list(mistakes: &[Mistake], detail: Detail) -> Vec<Self> {
        let view = |mistake: &Mistake| {
            let at = Candidate::new(mistake.cell(), mistake.digit());
            Self::new(mistake.kind().name(), at, detail)
        };
        mistakes.iter().map(view).collect()
    }
}
