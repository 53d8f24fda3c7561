//! Building a [`Step`] from a deduction and its message.

use super::{VariantBoard, VariantEffects};
use crate::grid::CellIndex;
use crate::model::{CellSet, Primitive, PrimitiveOrigin};
use crate::step::StoredEvidence;
use crate::sum::failure::{CellOptions, options};
use crate::{Arg, Candidate, Cell, DigitSet, Message, Step, Technique};

/// What a step is made from, besides its effects.
pub(super) struct StepParts {
    pub(super) technique: Technique,
    /// See [`StoredEvidence`].
    pub(super) message: Message,
    /// The cells of the pattern.
    pub(super) cells: Vec<CellIndex>,
    /// The candidates that the argument has looked at, whether they were there or not.
    pub(super) premises: Vec<(CellIndex, DigitSet)>,
}

impl VariantBoard<'_> {
    pub(super) fn step(&self, effects: &VariantEffects, step_parts: StepParts) -> Step {
        let StepParts { technique, message, cells, premises } = step_parts;
        let removed =
            |&(cell, digits): &(CellIndex, DigitSet)| self.each(cell, digits & self.removed(cell));
        let mut rests_on: Vec<Candidate> = premises.iter().flat_map(removed).collect();
        rests_on.sort_unstable();
        rests_on.dedup();
        let mut regions = smallvec::SmallVec::new();
        add_regions(&message, &mut regions);
        let mut step = Step::new(technique, StoredEvidence { message, rests_on });
        step.regions = regions;
        for cell in cells.into_iter().map(|cell| self.tables.cell(cell)) {
            step.cells.extend((!step.cells.contains(&cell)).then_some(cell));
        }
        self.write(effects, &mut step);
        step.digits =
            step.placements.iter().chain(&step.eliminations).map(|it| it.digit()).collect();
        step
    }

    /// Gives `step` these effects.
    pub(super) fn write(&self, effects: &VariantEffects, step: &mut Step) {
        let placed = effects.placed.iter().flat_map(|&(cell, digit)| self.each(cell, digit.into()));
        step.placements = placed.collect();
        step.eliminations =
            effects.removed.iter().flat_map(|&(at, lost)| self.each(at, lost)).collect();
    }

    /// The digits that an open cell has lost, although it sees none of them.
    pub(super) fn removed(&self, cell: CellIndex) -> DigitSet {
        let model = self.tables.model;
        let seen: DigitSet =
            CellSet::cells_in(model.peers(cell)).filter_map(|at| self.digit(at)).collect();
        if self.is_open(cell) {
            model.all_digits() - self.marks(cell) - seen
        } else {
            DigitSet::EMPTY
        }
    }

    /// The premises that `cells` have no other candidates.
    pub(super) fn whole(&self, cells: &[CellIndex]) -> Vec<(CellIndex, DigitSet)> {
        cells.iter().map(|&cell| (cell, self.tables.model.all_digits())).collect()
    }

    /// Each of `digits` in `cell`.
    pub(super) fn each(
        &self,
        cell: CellIndex,
        digits: DigitSet,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let cell = self.tables.cell(cell);
        digits.iter().map(move |digit| Candidate::new(cell, digit))
    }

    pub(super) fn cells(&self, cells: impl IntoIterator<Item = CellIndex>) -> Vec<Cell> {
        cells.into_iter().map(|cell| self.tables.cell(cell)).collect()
    }

    /// The digits that stand in `cells`.
    pub(super) fn filled(&self, cells: impl IntoIterator<Item = CellIndex>) -> Vec<Candidate> {
        let filled = cells.into_iter().filter(|&cell| !self.is_open(cell));
        filled.flat_map(|cell| self.each(cell, self.marks(cell))).collect()
    }

    /// The open ones of `cells`, with their candidates.
    pub(super) fn choices(&self, cells: &[CellIndex]) -> Vec<CellOptions> {
        self.open_cells(cells).map(|cell| (self.tables.cell(cell), self.marks(cell))).collect()
    }

    /// "r2c3 (1, 2, 4)" for each of those.
    pub(super) fn options(&self, cells: &[CellIndex]) -> Vec<Message> {
        options(&self.choices(cells)).collect()
    }

    /// What a sentence calls `primitive`, as its subject.
    pub(super) fn source(&self, primitive: &Primitive) -> Message {
        let houses = match &primitive.origin {
            PrimitiveOrigin::Stated(id) => return Message::new("named").regions("clue", [*id]),
            PrimitiveOrigin::Implied(houses) => self.tables.names(houses),
        };
        let mut equation = String::new();
        if let Some(sum) = primitive.as_sum() {
            let mut terms: Vec<(i32, &CellIndex)> = sum.weights().zip(&primitive.cells).collect();
            terms.sort_by_key(|&(weight, &cell)| (-weight, cell));
            for (weight, &cell) in terms {
                let sign = if weight < 0 {
                    " − "
                } else if equation.is_empty() {
                    ""
                } else {
                    " + "
                };
                let factor =
                    if weight.abs() > 1 { format!("{}×", weight.abs()) } else { String::new() };
                equation += &format!("{sign}{factor}{}", self.tables.cell(cell));
            }
            equation += &format!(" = {}", sum.total).replace('-', "−");
        }
        Message::new("implied-sum")
            .regions("houses", houses)
            .with("equation", Arg::Text(equation))
            .cells("terms", self.cells(primitive.cells.iter().copied()))
    }
}

/// Adds the houses and clues that `message` names.
fn add_regions(message: &Message, regions: &mut smallvec::SmallVec<[crate::RegionId; 1]>) {
    for (_, arg) in message.args() {
        match arg {
            Arg::Regions(names) => names.iter().for_each(|name| {
                regions.extend((!regions.contains(&name.id())).then_some(name.id()));
            }),
            Arg::Parts(parts) => parts.iter().for_each(|part| add_regions(part, regions)),
            _ => {}
        }
    }
}
