//! Why a grid has no solution, in terms that a person can check.

use std::collections::HashSet;
use std::fmt;

use crate::language::Namer;
use crate::{
    Cell, Digit, DigitSet, Error, ErrorKind, Message, Position, Puzzle, Region, RegionId,
    RegionName,
};

/// The reason why a puzzle has no solution. It displays as in `6 twice in row 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    cells: Vec<Cell>,
    pub(super) reason: Message,
}

/// A rule that the digits on a grid break.
pub(super) struct Breach {
    pub(super) fault: Fault,
    pub(super) region: RegionName,
    pub(super) cells: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    Repeat {
        digit: Digit,
        times: usize,
    },
    Sum {
        is: u32,
        wanted: u32,
    },
    /// Any other way to break a variant's clue.
    Clue,
    /// No digits at all could keep the clue.
    Impossible,
}

impl Conflict {
    /// The cells to look at. There are none if the contradiction only shows in a search.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The plainest reason why `puzzle`, which has no solution, has none.
    pub(super) fn of(puzzle: &impl Puzzle) -> Self {
        let breaches = breaches(puzzle);
        if !breaches.is_empty() {
            return Self::from_breaches(&breaches);
        }
        let position = Position::new(puzzle.clone());
        let hidden = || Self { cells: Vec::new(), reason: Message::new("hidden-conflict") };
        cell_without_digit(&position)
            .or_else(|| digit_without_cell(&position))
            .unwrap_or_else(hidden)
    }

    pub(super) fn from_breaches(breaches: &[Breach]) -> Self {
        let mut cells: Vec<Cell> =
            breaches.iter().flat_map(|breach| &breach.cells).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        let mut faults: Vec<(Fault, Vec<RegionName>)> = Vec::new();
        for breach in breaches {
            match faults.iter_mut().find(|(fault, _)| *fault == breach.fault) {
                Some((_, regions)) if regions.contains(&breach.region) => {}
                Some((_, regions)) => regions.push(breach.region),
                None => faults.push((breach.fault, vec![breach.region])),
            }
        }
        let describe = |(fault, regions): (Fault, Vec<RegionName>)| {
            let message = match fault {
                Fault::Repeat { digit, times } => {
                    Message::new("repeat").digits("digit", [digit]).number("times", times)
                }
                Fault::Sum { is, wanted } => Message::new("missed-sum")
                    .number("total", is as usize)
                    .number("sum", wanted as usize),
                Fault::Clue => Message::new("broken-clue"),
                Fault::Impossible => Message::new("impossible-clue"),
            };
            message.regions("houses", regions)
        };
        let reason = Message::new("breaches")
            .parts("faults", faults.into_iter().map(describe))
            .cells("cells", cells.iter().copied());
        Self { cells, reason }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.reason.fmt(f)
    }
}

impl From<Conflict> for Error {
    fn from(conflict: Conflict) -> Self {
        Self::new(ErrorKind::NoSolution, conflict.to_string())
    }
}

/// Every repeated digit, every sum that is overshot or, with all its cells filled, missed, and every
/// other clue that its digits leave no way to keep.
pub(super) fn breaches(puzzle: &impl Puzzle) -> Vec<Breach> {
    let grid = puzzle.grid();
    let (mut found, namer) = (Vec::new(), Namer::of(puzzle.regions()));
    for whole @ Region { id, cells, sum } in puzzle.regions() {
        let region = namer.name(id, whole.run_sum());
        let digits = || cells.iter().filter_map(|&cell| grid[cell]);
        let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in digits() {
            repeated |= seen & digit.into();
            seen.insert(digit);
        }
        let holding = |digits: DigitSet| -> Vec<Cell> {
            let holds = |&cell: &Cell| grid[cell].is_some_and(|digit| digits.contains(digit));
            cells.iter().copied().filter(holds).collect()
        };
        for digit in repeated.iter() {
            let cells = holding(digit.into());
            found.push(Breach {
                fault: Fault::Repeat { digit, times: cells.len() },
                region,
                cells,
            });
        }
        let Some(wanted) = sum else { continue };
        let is = digits().map(|digit| u32::from(digit.get())).sum();
        if is > wanted || is < wanted && digits().count() == cells.len() {
            found.push(Breach { fault: Fault::Sum { is, wanted }, region, cells: holding(seen) });
        }
    }
    let Some(rules) = puzzle.ruleset() else { return found };
    let (broken, mut impossible) = (rules.broken(grid), None);
    let told: HashSet<RegionId> = found.iter().map(|breach| breach.region.id()).collect();
    for (id, cells) in broken.into_iter().filter(|(id, _)| !told.contains(id)) {
        let impossible: &HashSet<RegionId> = impossible.get_or_insert_with(|| {
            rules.broken(&grid.blank()).into_iter().map(|(id, _)| id).collect()
        });
        let fault = if impossible.contains(&id) { Fault::Impossible } else { Fault::Clue };
        found.push(Breach { fault, region: id.into(), cells });
    }
    found
}

fn cell_without_digit<P: Puzzle>(position: &Position<P>) -> Option<Conflict> {
    let mut cells = position.puzzle().grid().cells();
    let cell =
        cells.find(|&cell| position.is_open(cell) && position.candidates(cell).is_empty())?;
    Some(Conflict {
        cells: vec![cell],
        reason: Message::new("cell-without-digit").cells("cell", [cell]),
    })
}

fn digit_without_cell<P: Puzzle>(position: &Position<P>) -> Option<Conflict> {
    let puzzle = position.puzzle();
    let options = |&cell: &Cell| puzzle.grid()[cell].map_or(position.candidates(cell), Into::into);
    let mut houses = puzzle.regions().filter(|region| region.cells.len() == puzzle.digits().len());
    houses.find_map(|house| {
        let missing = house.cells.iter().map(options).fold(puzzle.digits(), |rest, set| rest - set);
        let reason = Message::new("digit-without-cell")
            .digits("digit", [missing.lowest()?])
            .regions("house", [RegionName::of(puzzle, house.id)]);
        Some(Conflict { cells: house.cells.to_vec(), reason })
    })
}
