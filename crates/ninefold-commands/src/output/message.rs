//! A step's message as JSON, and the cells and houses in it. Rows and columns count from 1 here.

use ninefold::{Arg, Candidate, Cell, Message, RegionId, RegionName};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

/// A list, converted item by item while it is written.
pub(super) struct ListView<'a, T, F>(pub(super) &'a [T], pub(super) F);

impl<'a, T, View: Serialize, F: Fn(&'a T) -> View> Serialize for ListView<'a, T, F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(&self.1))
    }
}

#[derive(Serialize)]
pub(crate) struct CellView {
    row: usize,
    col: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    digit: Option<u8>,
}

impl From<&Cell> for CellView {
    fn from(cell: &Cell) -> Self {
        Self { row: cell.row() + 1, col: cell.col() + 1, digit: None }
    }
}

impl From<&Candidate> for CellView {
    fn from(candidate: &Candidate) -> Self {
        Self { digit: Some(candidate.digit().get()), ..Self::from(&candidate.cell()) }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum HouseView {
    Row {
        number: usize,
    },
    Column {
        number: usize,
    },
    Box {
        number: usize,
    },
    Across(CellView),
    Down(CellView),
    Region(CellView),
    #[serde(rename = "row-from")]
    RowFrom(CellView),
    #[serde(rename = "column-from")]
    ColumnFrom(CellView),
    #[serde(rename = "box-at")]
    BoxAt(CellView),
    /// `index` counts the record's `constraints` from 0.
    Constraint {
        r#type: &'static str,
        index: usize,
        #[serde(flatten)]
        at: CellView,
    },
    Other {
        name: String,
    },
}

impl From<&RegionId> for HouseView {
    fn from(region: &RegionId) -> Self {
        match region {
            RegionId::Row(index) => Self::Row { number: index + 1 },
            RegionId::Column(index) => Self::Column { number: index + 1 },
            RegionId::Box(index) => Self::Box { number: index + 1 },
            RegionId::Across(first) => Self::Across(first.into()),
            RegionId::Down(first) => Self::Down(first.into()),
            RegionId::Region(first) => Self::Region(first.into()),
            RegionId::RowFrom(first) => Self::RowFrom(first.into()),
            RegionId::ColumnFrom(first) => Self::ColumnFrom(first.into()),
            RegionId::BoxAt(first) => Self::BoxAt(first.into()),
            RegionId::Constraint(name) => Self::Constraint {
                r#type: name.kind().name(),
                index: name.index(),
                at: CellView::from(&name.cell()),
            },
            other => Self::Other { name: other.to_string() },
        }
    }
}

/// A house with all that its name is made from.
#[derive(Serialize)]
struct NamedHouseView {
    #[serde(flatten)]
    house: HouseView,
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    namesake: Option<bool>,
}

impl From<&RegionName> for NamedHouseView {
    fn from(name: &RegionName) -> Self {
        let namesake = name.sum().map(|_| name.has_namesake());
        Self { house: HouseView::from(&name.id()), sum: name.sum(), namesake }
    }
}

/// Adds `message`, `args` and `roles`.
pub(super) fn add_fields<Map: SerializeMap>(
    message: &Message,
    map: &mut Map,
) -> Result<(), Map::Error> {
    map.serialize_entry("message", message.id())?;
    map.serialize_entry("args", &ArgsView(message))?;
    map.serialize_entry("roles", &RolesView(message.roles()))
}

struct RolesView(Vec<(String, Vec<Cell>)>);

impl Serialize for RolesView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(self.0.iter().map(|(role, cells)| (role, ListView(cells, CellView::from))))
    }
}

#[derive(Serialize)]
struct PartView<'a> {
    message: &'static str,
    args: ArgsView<'a>,
}

struct ArgsView<'a>(&'a Message);

impl Serialize for ArgsView<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.args().iter().map(|(name, arg)| (name, ArgView(arg))))
    }
}

struct ArgView<'a>(&'a Arg);

impl Serialize for ArgView<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Arg::Number(number) => number.serialize(serializer),
            Arg::Text(text) => text.serialize(serializer),
            Arg::Digits(digits) => serializer.collect_seq(digits.iter().map(|digit| digit.get())),
            Arg::Cells(cells) => serializer.collect_seq(cells.iter().map(CellView::from)),
            Arg::Candidates(all) => serializer.collect_seq(all.iter().map(CellView::from)),
            Arg::Regions(regions) => {
                serializer.collect_seq(regions.iter().map(NamedHouseView::from))
            }
            Arg::Sums(sums) => sums.serialize(serializer),
            Arg::Parts(parts) => serializer.collect_seq(
                parts.iter().map(|part| PartView { message: part.id(), args: ArgsView(part) }),
            ),
            _ => serializer.serialize_none(),
        }
    }
}
