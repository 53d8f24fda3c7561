//! Steps and mistakes as fields.

use std::ops::Range;

use ninefold::{Arg, Candidate, Language, Link, Message, Mistake, RegionName, Step};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::message::{self, CellView, HouseView, ListView};

/// How much of a step is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// Only where to look.
    Where,
    /// Also which technique helps there.
    Technique,
    /// All of it, without the words and their data.
    Compact,
    Full,
}

/// How steps are put into words.
#[derive(Clone, Copy)]
pub(crate) struct StepWording<'a> {
    detail: Detail,
    language: &'a Language,
    /// Where to look, if the step itself is hidden.
    place: Option<RegionName>,
}

impl<'a> StepWording<'a> {
    pub(crate) fn new(detail: Detail, language: &'a Language) -> Self {
        Self { detail, language, place: None }
    }

    pub(crate) fn at(self, place: Option<RegionName>) -> Self {
        Self { place, ..self }
    }

    /// The words, which start with the technique if that may be shown.
    pub(crate) fn words(self, step: &Step) -> String {
        match self.detail {
            Detail::Where => self.text(step),
            _ => format!("{}: {}", self.language.say(&step.technique().message()), self.text(step)),
        }
    }

    fn text(self, step: &Step) -> String {
        self.message(step).map(|message| self.language.say(&message)).unwrap_or_default()
    }

    fn message(self, step: &Step) -> Option<Message> {
        Some(match (self.detail, self.place) {
            (Detail::Compact, _) => return None,
            (Detail::Full, _) => step.message(),
            (_, Some(place)) => Message::new("look-at").with("house", Arg::Regions(vec![place])),
            (_, None) => Message::new("look-at-grid"),
        })
    }

    fn technique(self, step: &Step) -> Option<&'static str> {
        (self.detail != Detail::Where).then(|| step.technique().name())
    }

    fn shown<T>(self, items: &[T]) -> &[T] {
        if matches!(self.detail, Detail::Compact | Detail::Full) { items } else { &[] }
    }
}

struct StepView<'a>(&'a Step, StepWording<'a>);

impl Serialize for StepView<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(step, wording) = *self;
        let (mut map, message) = (serializer.serialize_map(None)?, wording.message(step));
        map.serialize_entry("technique", &wording.technique(step))?;
        if let Some(message) = &message {
            map.serialize_entry("text", &wording.language.say(message))?;
        }
        map.serialize_entry("place", &ListView(wording.shown(step.placements()), CellView::from))?;
        map.serialize_entry(
            "eliminate",
            &ListView(wording.shown(step.eliminations()), CellView::from),
        )?;
        let place = wording.place.map(|place| place.id());
        let houses = if place.is_some() { place.as_slice() } else { wording.shown(step.regions()) };
        map.serialize_entry("cells", &ListView(wording.shown(step.cells()), CellView::from))?;
        map.serialize_entry("houses", &ListView(houses, HouseView::from))?;
        map.serialize_entry("links", &ListView(wording.shown(step.links()), LinkView))?;
        if wording.detail == Detail::Full {
            step.notation()
                .map_or(Ok(()), |notation| map.serialize_entry("notation", &notation))?;
            map.serialize_entry("rests_on", &ListView(&step.rests_on(), CellView::from))?;
        }
        message.map_or(Ok(()), |message| message::add_fields(&message, &mut map))?;
        map.end()
    }
}

/// The `steps` field.
#[derive(Clone, Copy)]
pub(crate) struct StepList<'a> {
    steps: &'a [Step],
    wording: StepWording<'a>,
    first_number: usize,
}

impl<'a> StepList<'a> {
    pub(crate) fn new(steps: &'a [Step], wording: StepWording<'a>) -> Self {
        Self { steps, wording, first_number: 1 }
    }

    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }

    /// The steps in `range`, which keep their numbers.
    pub(super) fn part(self, range: Range<usize>) -> Self {
        Self { first_number: self.first_number + range.start, steps: &self.steps[range], ..self }
    }

    /// The cells of [`STEP_COLUMNS`](super::STEP_COLUMNS) for each step.
    pub(super) fn rows(&self) -> Vec<[String; 5]> {
        let list = |candidates: &[Candidate], sign: &str| {
            let item = |each: &Candidate| format!("{}{sign}{}", each.cell(), each.digit().get());
            candidates.iter().map(item).collect::<Vec<_>>().join(" ")
        };
        let row = |(number, step): (usize, &Step)| {
            [
                number.to_string(),
                self.wording.technique(step).unwrap_or_default().to_owned(),
                self.wording.text(step),
                list(self.wording.shown(step.placements()), "="),
                list(self.wording.shown(step.eliminations()), "<>"),
            ]
        };
        (self.first_number..).zip(self.steps).map(row).collect()
    }
}

impl Serialize for StepList<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.steps.iter().map(|step| StepView(step, self.wording)))
    }
}

struct LinkView<'a>(&'a Link);

impl Serialize for LinkView<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("from", &ListView(self.0.from(), CellView::from))?;
        map.serialize_entry("to", &ListView(self.0.to(), CellView::from))?;
        map.serialize_entry("strong", &self.0.is_strong())?;
        map.end()
    }
}

/// An item of the `mistakes` field.
#[derive(Serialize)]
pub(crate) struct MistakeView {
    #[serde(flatten)]
    at: CellView,
    kind: &'static str,
}

impl MistakeView {
    pub(crate) fn new(kind: &'static str, at: Candidate, detail: Detail) -> Self {
        let at = match detail {
            Detail::Where | Detail::Technique => CellView::from(&at.cell()),
            Detail::Compact | Detail::Full => CellView::from(&at),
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
