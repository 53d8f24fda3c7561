//! Checking constraints, and bringing them into the one form that a puzzle has.

use std::fmt::Display;

use super::{Constraint, ConstraintType, ListSpec, Order, ValueSpec};
use crate::grid::layout::Layout;
use crate::{Cell, Error, ErrorKind};

/// The most constraints of a puzzle.
const MOST_CONSTRAINTS: usize = 10_000;
/// The most cells that they may name in all. A rule for the whole grid names every cell.
const MOST_CELLS: usize = 100_000;

/// The constraints in their order, without anything that tells two spellings of a puzzle apart.
pub(crate) fn canonical(
    mut constraints: Vec<Constraint>,
    layout: &Layout,
) -> Result<Vec<Constraint>, Error> {
    let is_apart = |constraint: &mut Constraint| {
        constraint.rule().order == Order::Apart && constraint.cells.len() > 1
    };
    check_limits(&constraints, layout)?;
    let listed: Vec<Constraint> = constraints.extract_if(.., is_apart).collect();
    constraints.extend(listed.iter().flat_map(Constraint::single_clues));
    check_limits(&constraints, layout)?;
    let mut is_used = [false; ConstraintType::ALL.len()];
    constraints.iter().for_each(|constraint| is_used[constraint.kind as usize] = true);
    for constraint in &mut constraints {
        constraint.unless.retain(|&kind| is_used[kind as usize]);
        constraint.check(layout)?;
        constraint.put_in_order()?;
    }
    constraints.sort_unstable();
    constraints.dedup_by(|next, kept| {
        let is_joined = next.kind == kept.kind && kept.rule().order == Order::Together;
        if is_joined {
            kept.cells.append(&mut next.cells);
        }
        is_joined || next == kept
    });
    for joined in constraints.iter_mut().filter(|own| own.rule().order == Order::Together) {
        joined.cells.sort_unstable();
        joined.cells.dedup();
    }
    Ok(constraints)
}

fn check_limits(constraints: &[Constraint], layout: &Layout) -> Result<(), Error> {
    let named = |constraint: &Constraint| match constraint.all_cells().count() {
        0 => layout.cell_count(),
        count => count,
    };
    check_count(constraints.len())?;
    if constraints.iter().map(named).sum::<usize>() > MOST_CELLS {
        let message = format!("the constraints are over the limit of {MOST_CELLS} cells in all");
        return Err(Error::new(ErrorKind::Limit, message));
    }
    Ok(())
}

/// Refuses too many constraints.
pub(crate) fn check_count(count: usize) -> Result<(), Error> {
    let message = || format!("the puzzle is over the limit of {MOST_CONSTRAINTS} constraints");
    if count > MOST_CONSTRAINTS { Err(Error::new(ErrorKind::Limit, message())) } else { Ok(()) }
}

impl Constraint {
    /// Itself, or one for each cell if each is a clue by itself.
    pub(crate) fn single_clues(&self) -> Vec<Self> {
        if !matches!(self.rule().order, Order::Together | Order::Apart) {
            return vec![self.clone()];
        }
        let bare = Self { cells: Default::default(), ..self.clone() };
        self.cells.iter().map(|&cell| Self { cells: [cell][..].into(), ..bare.clone() }).collect()
    }

    /// An error that names it.
    pub(crate) fn fault(&self, cause: impl Display) -> Error {
        Error::invalid(match self.all_cells().next() {
            Some(first) => format!("the {} at {first}: {cause}", self.kind),
            None => format!("the {}: {cause}", self.kind),
        })
    }

    fn check(&self, layout: &Layout) -> Result<(), Error> {
        let (rule, size) = (self.rule(), layout.size as u32);
        if let Some(cell) = self.all_cells().find(|&cell| !layout.contains(cell)) {
            return Err(self.fault(format_args!("{cell} is off the grid")));
        }
        if !rule.cells.contains(&self.cells.len()) {
            let expected = match (*rule.cells.start(), *rule.cells.end()) {
                (least, most) if least == most => format!("{least}"),
                (least, _) => format!("{least} or more"),
            };
            let found = self.cells.len();
            return Err(self.fault(format_args!("it has {found} cells, expected {expected}")));
        }
        let needs = [
            (rule.other_cells, self.other_cells.is_empty()),
            (rule.words.map(|(name, _)| name), self.word.is_none()),
            (matches!(rule.value, ValueSpec::Required(_)).then_some("value"), self.value.is_none()),
            ((rule.values != ListSpec::None).then_some("values"), self.values.is_empty()),
        ];
        if let Some(name) = needs.iter().find_map(|&(name, is_missing)| name.filter(|_| is_missing))
        {
            return Err(self.fault(format_args!("it lacks its `{name}`")));
        }
        let (numbers, range) = match (rule.value, rule.values) {
            (ValueSpec::Optional(range) | ValueSpec::Required(range), _) => {
                (self.value.as_slice(), range(size))
            }
            _ if self.value.is_some() => return Err(self.fault("it takes no value")),
            (_, ListSpec::Numbers) => (&self.values[..], 0..=2 * size),
            _ => (&self.values[..], 1..=size),
        };
        if let Some(number) = numbers.iter().find(|number| !range.contains(number)) {
            let (least, most) = range.into_inner();
            let cause = format_args!("the value {number} is out of the range {least} to {most}");
            return Err(self.fault(cause));
        }
        (rule.check)(self, layout).map_err(|cause| self.fault(cause))
    }

    fn put_in_order(&mut self) -> Result<(), Error> {
        self.values.sort_unstable();
        if self.rule().values != ListSpec::CountedDigits {
            self.values.dedup();
        }
        self.unless.sort_unstable();
        self.unless.dedup();
        match self.rule().order {
            Order::Set => {
                self.cells.sort_unstable();
                if let Some([cell, _]) = self.cells.array_windows().find(|[one, next]| one == next)
                {
                    return Err(self.fault(format_args!("it names {cell} twice")));
                }
            }
            Order::Line if self.cells.iter().rev().lt(&self.cells) => self.cells.reverse(),
            Order::Matched => {
                let sorted = |one: &[Cell], other: &[Cell]| {
                    let mut pairs: Vec<_> =
                        one.iter().copied().zip(other.iter().copied()).collect();
                    pairs.sort_unstable();
                    pairs
                };
                let (own, other) = (&self.cells, &self.other_cells);
                let pairs = sorted(own, other).min(sorted(other, own));
                (self.cells, self.other_cells) = pairs.into_iter().unzip();
            }
            _ => {}
        }
        Ok(())
    }
}
