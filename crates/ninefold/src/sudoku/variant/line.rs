//! A variant's line form: its cells, and then each rule behind a `+`.
//!
//! ```text
//! CELLS+grids~9~r1c1~r7c7+regions~none+diagonal+cage~12~r1c1~r1c2
//! ```

use std::fmt;

use super::{Ruleset, Variant};
use crate::grid::layout::{Layout, Regions, check_size};
use crate::{Cell, Constraint, ConstraintType, Digit, Error, Grid, Puzzle, Sudoku};

const GRIDS: &str = "grids";
const REGIONS: &str = "regions";

/// Constraints that stand for several others by a bare name.
type Shorthand = (&'static str, fn(&Layout) -> Vec<Constraint>);
const SHORTHANDS: [Shorthand; 2] =
    [("diagonal", |layout| Constraint::diagonals(layout).into()), ("windoku", Constraint::windows)];

impl Ruleset {
    /// Each rule as it stands behind its `+`.
    pub(crate) fn words(&self) -> Vec<String> {
        let (layout, mut words) = (&self.layout, Vec::new());
        if !layout.is_one_grid() {
            let corners: String = layout.grids.iter().map(|corner| format!("~{corner}")).collect();
            words.push(format!("{GRIDS}~{}{corners}", layout.size));
        }
        if Regions::usual(layout.size).as_ref() != Some(&layout.regions) {
            words.push(format!("{REGIONS}~{}", layout.regions));
        }
        let mut meant = Vec::new();
        for (name, constraints) in SHORTHANDS.iter().filter(|_| layout.is_one_grid()) {
            let all = constraints(layout);
            let is_there = |one| self.constraints.binary_search(one).is_ok();
            if !all.is_empty() && all.iter().all(is_there) {
                words.push((*name).to_owned());
                meant.extend(all);
            }
        }
        let others = self.constraints.iter().filter(|constraint| !meant.contains(constraint));
        words.extend(others.map(Constraint::to_string));
        words
    }
}

/// All that follows the cells.
impl fmt::Debug for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Ruleset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words().iter().try_for_each(|word| write!(f, "+{word}"))
    }
}

impl Variant {
    /// The rules that these `words` spell, for a line with so many cells.
    pub(crate) fn spelt<'a>(
        words: impl IntoIterator<Item = &'a str>,
        cell_count: usize,
    ) -> Result<Self, Error> {
        let (mut variant, mut shorthands) = (Self::new(cell_count.isqrt()), Vec::new());
        for word in words {
            let (name, rest) = word.split_once('~').unwrap_or((word, ""));
            let is_repeated = match name {
                GRIDS => !variant.grids.is_empty(),
                _ => name == REGIONS && variant.regions.is_some(),
            };
            match name {
                _ if is_repeated => return Err(Error::invalid(format!("`{name}` stands twice"))),
                GRIDS => (variant.size, variant.grids) = grids(rest)?,
                REGIONS => variant.regions = Some(Regions::parse(rest)),
                _ => match SHORTHANDS.iter().find(|(short, _)| short.eq_ignore_ascii_case(word)) {
                    Some(shorthand) => shorthands.push(shorthand),
                    None => variant.constraints.push(word.parse()?),
                },
            }
        }
        if variant.grids.is_empty() && variant.size.pow(2) != cell_count {
            let nearest = (4 * cell_count).isqrt().div_ceil(2).max(3);
            return Err(Error::invalid(format!("{cell_count} cells, expected {}", nearest.pow(2))));
        }
        shorthands.sort_unstable_by_key(|(name, _)| name);
        shorthands.dedup_by_key(|(name, _)| name);
        for (name, constraints) in shorthands {
            let layout = Layout::new(variant.size, variant.grids.clone(), Some(Regions::None))?;
            let all = constraints(&layout);
            if !layout.is_one_grid() || all.is_empty() {
                return Err(Error::invalid(format!(
                    "`{name}` does not fit this grid; list its cells"
                )));
            }
            variant.constraints.extend(all);
        }
        Ok(variant)
    }

    /// The puzzle whose givens are these `cells` of the line form.
    pub(crate) fn with_cells(self, cells: &str) -> Result<Sudoku, Error> {
        self.build()?.with_cells(cells)
    }

    /// Adds each of `constraints`.
    pub(crate) fn with_all(mut self, constraints: impl IntoIterator<Item = Constraint>) -> Self {
        self.constraints.extend(constraints);
        self
    }

    /// Adds the constraint of this `kind`, which has no cells.
    pub(crate) fn with_rule(self, kind: ConstraintType) -> Self {
        self.with(Constraint::new(kind, []))
    }
}

/// The size and the corners in `9~r1c1~r7c7`.
fn grids(text: &str) -> Result<(usize, Vec<Cell>), Error> {
    let (size, corners) = text.split_once('~').unwrap_or_default();
    let corners: Option<Vec<Cell>> = corners.split('~').map(Cell::parse).collect();
    let (size, corners) = size.parse().ok().zip(corners).ok_or_else(|| {
        Error::invalid("`grids` takes the size and each grid's first cell: grids~9~r1c1~r7c7")
    })?;
    Ok((check_size(size)?, corners))
}

impl Sudoku {
    /// Reads a line form that has rules.
    pub(crate) fn from_variant_line(line: &str) -> Result<Self, Error> {
        let (cells, rules) = line.split_once('+').unwrap_or((line, ""));
        let words = rules.split('+').filter(|word| !word.is_empty());
        Variant::spelt(words, cells.chars().count())?.with_cells(cells)
    }

    /// The same rules with other givens: a sign for each cell of the canvas.
    pub(crate) fn with_cells(&self, cells: &str) -> Result<Self, Error> {
        let mut grid: Grid = self.grid.blank();
        let (found, wanted) = (cells.chars().count(), grid.as_slice().len());
        if found != wanted {
            return Err(Error::invalid(format!("{found} cells, expected {wanted}")));
        }
        for ((column, symbol), cell) in (1..).zip(cells.chars()).zip(grid.cells()) {
            let digit =
                symbol.to_digit(self.size() as u32 + 1).map(|digit| Digit::new(digit as u8));
            let fault = match (symbol, digit, self.takes_digit(cell)) {
                (_, Some(digit), true) => {
                    grid[cell] = digit;
                    continue;
                }
                ('.' | '0' | '_' | '-' | '*', ..) | ('#', _, false) => continue,
                (.., false) => format!("found {symbol:?} in {cell}, which is in no grid"),
                _ => {
                    let highest = Digit::from_index(self.size() - 1);
                    format!("found {symbol:?}, expected '.' or a digit from 1 to {highest}")
                }
            };
            return Err(Error::invalid(fault).at(1, Some(column)));
        }
        Ok(Self { grid, rules: self.rules.clone() })
    }

    /// The line form without any rules: a sign for each cell in reading order, and `#` for one that
    /// lies between overlapping grids.
    pub fn cells(&self) -> String {
        let empty = |cell| if self.takes_digit(cell) { '.' } else { '#' };
        self.grid
            .cells()
            .map(|cell| self.grid[cell].map_or_else(|| empty(cell), Digit::symbol))
            .collect()
    }
}
