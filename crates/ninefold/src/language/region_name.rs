//! Houses, runs and clues in words.

use std::fmt;
use std::sync::LazyLock;

use super::{Arg, Message};
use crate::{Cell, ConstraintName, ConstraintType, Region, RegionId};

impl fmt::Display for RegionId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(index) => write!(f, "row {}", index + 1),
            Self::Column(index) => write!(f, "column {}", index + 1),
            Self::Box(index) => write!(f, "box {}", index + 1),
            Self::Across(first) => write!(f, "the across run from {first}"),
            Self::Down(first) => write!(f, "the down run from {first}"),
            other => RegionName::from(*other).message().fmt(f),
        }
    }
}

impl ConstraintName {
    pub(crate) fn message(&self) -> Message {
        static IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
            ConstraintType::ALL.iter().map(|kind| format!("clue-{kind}")).collect()
        });
        Message::new(&IDS[self.kind as usize])
            .with("value", Arg::Number(self.value.into()))
            .cells("cell", [self.cell])
    }
}

/// A region as a sentence names it. Players call a run by its sum, as in "the 27 down", and add the
/// place of its clue where two are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RegionName {
    id: RegionId,
    sum: Option<u8>,
    has_namesake: bool,
}

impl RegionName {
    /// The region.
    pub fn id(&self) -> RegionId {
        self.id
    }

    /// A run's clue.
    pub fn sum(&self) -> Option<u32> {
        self.sum.map(u32::from)
    }

    /// Whether another run has the same clue and direction.
    pub fn has_namesake(&self) -> bool {
        self.has_namesake
    }

    pub(crate) fn message(&self) -> Message {
        let numbered = |id, index: usize| Message::new(id).number("number", index + 1);
        let at = |id, cell| Message::new(id).cells("cell", [cell]);
        let (first, clue, [by_sum, by_clue, by_cell]) = match self.id {
            RegionId::Row(index) => return numbered("row", index),
            RegionId::Column(index) => return numbered("column", index),
            RegionId::Box(index) => return numbered("box", index),
            RegionId::Region(cell) => return at("region", cell),
            RegionId::RowFrom(cell) => return at("row-from", cell),
            RegionId::ColumnFrom(cell) => return at("column-from", cell),
            RegionId::BoxAt(cell) => return at("box-at", cell),
            RegionId::Constraint(name) => return name.message(),
            RegionId::Across(first) => {
                let clue = Cell::new(first.row(), first.col().saturating_sub(1));
                (first, clue, ["across", "across-at", "across-from"])
            }
            RegionId::Down(first) => {
                let clue = Cell::new(first.row().saturating_sub(1), first.col());
                (first, clue, ["down", "down-at", "down-from"])
            }
        };
        match (self.sum, self.has_namesake) {
            (Some(sum), false) => Message::new(by_sum).number("sum", sum),
            (Some(sum), true) => Message::new(by_clue).number("sum", sum).cells("clue", [clue]),
            (None, _) => Message::new(by_cell).cells("cell", [first]),
        }
    }
}

/// The name of a region that has no sum.
impl From<RegionId> for RegionName {
    fn from(id: RegionId) -> Self {
        Self { id, sum: None, has_namesake: false }
    }
}

/// Names the runs of a puzzle. It knows which of them share their sum and direction.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Namer {
    /// Across and down: a bit for each sum that several runs have.
    repeated: [u64; 2],
}

impl Namer {
    pub(crate) fn new(runs: impl Iterator<Item = (RegionId, u8)>) -> Self {
        let (mut namer, mut seen) = (Self::default(), [0_u64; 2]);
        for (id, sum) in runs {
            namer.repeated[direction(id)] |= seen[direction(id)] & 1 << sum;
            seen[direction(id)] |= 1 << sum;
        }
        namer
    }

    pub(crate) fn of<'a>(regions: impl Iterator<Item = Region<'a>>) -> Self {
        Self::new(regions.filter_map(|region| Some((region.id, region.run_sum()?))))
    }

    pub(crate) fn name(&self, id: RegionId, sum: Option<u8>) -> RegionName {
        let has_namesake = sum.is_some_and(|sum| self.repeated[direction(id)] >> sum & 1 != 0);
        RegionName { id, sum, has_namesake }
    }
}

fn direction(run: RegionId) -> usize {
    usize::from(matches!(run, RegionId::Down(_)))
}
