//! Why a grid has no solution, in terms that a person can check.

use std::fmt;

use crate::{Cell, Digit, DigitSet, Error, ErrorKind, Position, Puzzle, Region, RegionId, words};

/// The reason why a puzzle has no solution. It displays as in `6 twice in row 2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    cells: Vec<Cell>,
    reason: String,
}

/// A rule that the digits on a grid break.
pub(super) struct Breach {
    pub(super) fault: Fault,
    pub(super) region: RegionId,
    pub(super) cells: Vec<Cell>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fault {
    Repeat { digit: Digit, times: usize },
    Sum { is: u32, wanted: u32 },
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
        cell_without_digit(&position).or_else(|| digit_without_cell(&position)).unwrap_or_else(
            || {
                let reason =
                    "no clues clash, but every way to fill the grid breaks a rule".to_owned();
                Self { cells: Vec::new(), reason }
            },
        )
    }

    pub(super) fn from_breaches(breaches: &[Breach]) -> Self {
        let mut cells: Vec<Cell> =
            breaches.iter().flat_map(|breach| &breach.cells).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        let mut faults: Vec<(Fault, Vec<RegionId>)> = Vec::new();
        for breach in breaches {
            match faults.iter_mut().find(|(fault, _)| *fault == breach.fault) {
                Some((_, regions)) => regions.push(breach.region),
                None => faults.push((breach.fault, vec![breach.region])),
            }
        }
        let describe = |(fault, regions): (Fault, Vec<RegionId>)| {
            let regions = words::and(regions);
            match fault {
                Fault::Repeat { digit, times: 2 } => format!("{digit} twice in {regions}"),
                Fault::Repeat { digit, times } => format!("{digit} {times} times in {regions}"),
                Fault::Sum { is, wanted } => format!("{is} instead of {wanted} in {regions}"),
            }
        };
        let faults: Vec<String> = faults.into_iter().map(describe).collect();
        let reason = format!("{} ({})", faults.join(", "), words::and(&cells));
        Self { cells, reason }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl From<Conflict> for Error {
    fn from(conflict: Conflict) -> Self {
        Self::new(ErrorKind::NoSolution, conflict.reason)
    }
}

/// Every repeated digit, and every sum that is overshot or, with all its cells filled, missed.
pub(super) fn breaches(puzzle: &impl Puzzle) -> Vec<Breach> {
    let grid = puzzle.grid();
    let mut found = Vec::new();
    for Region { id: region, cells, sum } in puzzle.regions() {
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
    found
}

fn cell_without_digit<P: Puzzle>(position: &Position<P>) -> Option<Conflict> {
    let mut cells = position.puzzle().grid().cells();
    let cell =
        cells.find(|&cell| position.is_open(cell) && position.candidates(cell).is_empty())?;
    Some(Conflict { cells: vec![cell], reason: format!("no digit is left for {cell}") })
}

fn digit_without_cell<P: Puzzle>(position: &Position<P>) -> Option<Conflict> {
    let puzzle = position.puzzle();
    let options = |&cell: &Cell| puzzle.grid()[cell].map_or(position.candidates(cell), Into::into);
    let mut houses = puzzle.regions().filter(|region| region.cells.len() == puzzle.digits().len());
    houses.find_map(|house| {
        let missing = house.cells.iter().map(options).fold(puzzle.digits(), |rest, set| rest - set);
        let reason = format!("no place is left for {} in {}", missing.lowest()?, house.id);
        Some(Conflict { cells: house.cells.to_vec(), reason })
    })
}
