//! The rule behind each technique, and the subjects that it looks at.

use super::{Flow, OnDeduction, VariantBoard};
use super::{
    chain, classic, clue, forcing, leftovers, pointing, rule_of_45, shared_house, singles,
};
use crate::Technique::{self, *};
use crate::support::budget::{Halt, Meter};

#[derive(Clone, Copy)]
enum Subjects {
    Cells,
    Houses,
    Clues,
    /// The houses, and then the clues.
    HousesAndClues,
    /// Houses together with the clues that reach into them.
    Surroundings,
    Zones,
    /// Zones, of which only the filled cells matter.
    FilledZones,
    Splits,
    Grids,
    WholeBoard,
}

/// Looks for one technique, and remembers where it has found nothing.
pub(super) struct VariantFinder {
    technique: Technique,
    subjects: Subjects,
    /// For each subject, the board's clock when it last had nothing to give.
    idle_at: Vec<u32>,
    idle_sums: rule_of_45::IdleSums,
}

impl VariantFinder {
    pub(super) fn new(technique: Technique) -> Self {
        let subjects = match technique {
            LastCell => Subjects::HousesAndClues,
            NakedSingle => Subjects::Cells,
            HiddenSingle | Pointing | Claiming => Subjects::Houses,
            ClueDigits | MissingPartner | Bounds | CageCombination | RenbanRun | Sandwich
            | ClueLogic | LockedDigit => Subjects::Clues,
            SharedHouse => Subjects::Surroundings,
            InnieOutie | WideInnieOutie => Subjects::FilledZones,
            HiddenCage | InnieOutieDifference => Subjects::Zones,
            Leftovers => Subjects::Splits,
            ShortChain | LongChain | ForcingChain => Subjects::WholeBoard,
            _ => Subjects::Grids,
        };
        Self { technique, subjects, idle_at: Vec::new(), idle_sums: Default::default() }
    }

    /// Whether a deduction is quickly found again, given its subject.
    pub(super) fn is_local(&self) -> bool {
        !matches!(self.subjects, Subjects::Grids | Subjects::WholeBoard)
    }

    pub(super) fn subject_count(&self, board: &VariantBoard<'_>) -> usize {
        let tables = board.tables;
        match self.subjects {
            Subjects::Cells => board.marks.len(),
            Subjects::Houses | Subjects::Surroundings => tables.houses.len(),
            Subjects::Clues => tables.clues.len(),
            Subjects::HousesAndClues => tables.houses.len() + tables.clues.len(),
            Subjects::Zones | Subjects::FilledZones => tables.zones(self.technique).all.len(),
            Subjects::Splits => tables.splits().len(),
            Subjects::Grids => tables.model.layout.grids.len(),
            Subjects::WholeBoard => 1,
        }
    }

    /// When a subject last changed in a way that matters, or some time after that.
    #[inline]
    fn changed_at(&self, board: &VariantBoard<'_>, subject: usize) -> u32 {
        let tables = board.tables;
        match self.subjects {
            Subjects::HousesAndClues | Subjects::FilledZones => board.placed_at,
            Subjects::Houses => board.changed_at(tables.houses[subject].cells.iter().copied()),
            Subjects::Clues => board.changed_at(tables.clues[subject].0.cells.iter().copied()),
            Subjects::Surroundings => {
                board.changed_at(tables.houses[subject].cells.iter().copied()).max(board.placed_at)
            }
            Subjects::Zones => {
                board.changed_at(tables.zones(self.technique).all[subject].border.iter())
            }
            Subjects::Cells | Subjects::Splits | Subjects::Grids | Subjects::WholeBoard => {
                board.clock
            }
        }
    }

    /// Hands the deductions to `found` until that breaks. It must always get the same board.
    pub(super) fn find(
        &mut self,
        board: &VariantBoard<'_>,
        meter: &mut Meter<'_>,
        found: OnDeduction<'_>,
    ) -> Result<Flow, Halt> {
        self.idle_at.resize(self.subject_count(board), 0);
        meter.spend(self.idle_at.len() as u64 / 2)?;
        for subject in 0..self.idle_at.len() {
            if self.changed_at(board, subject) > self.idle_at[subject] {
                if self.look_at(board, subject, meter, found)?.is_break() {
                    return Ok(Flow::Break(()));
                }
                self.idle_at[subject] = board.clock;
            }
        }
        Ok(Flow::Continue(()))
    }

    /// The same for one subject.
    pub(super) fn look_at(
        &mut self,
        board: &VariantBoard<'_>,
        subject: usize,
        meter: &mut Meter<'_>,
        found: OnDeduction<'_>,
    ) -> Result<Flow, Halt> {
        let (tables, technique) = (board.tables, self.technique);
        let (house, clue) = (|| tables.houses[subject], || tables.clues[subject]);
        meter.spend(match self.subjects {
            Subjects::Cells => 1,
            Subjects::Clues => clue().0.cells.len().pow(2) as u64,
            Subjects::Zones | Subjects::Surroundings => 200,
            _ => 10,
        })?;
        Ok(match technique {
            LastCell => match subject.checked_sub(tables.houses.len()) {
                None => singles::last_cell(board, house(), found),
                Some(index) => clue::last_cell(board, tables.clues[index].0, found),
            },
            HiddenSingle => singles::hidden(board, house(), found),
            NakedSingle => singles::naked(board, subject as _, found),
            Pointing | Claiming => pointing::find(board, house(), technique, found),
            ClueDigits => clue::by_placed_digits(board, clue().0, found),
            LockedDigit => clue::locked_digits(board, clue().0, found),
            SharedHouse => shared_house::find(board, house(), found),
            Leftovers => leftovers::find(board, &tables.splits()[subject], found),
            InnieOutie | WideInnieOutie | HiddenCage | InnieOutieDifference => {
                let zone = &tables.zones(technique).all[subject];
                rule_of_45::find(board, zone, technique, &mut self.idle_sums, found)
            }
            ShortChain | LongChain => chain::find(board, technique, meter, found)?,
            ForcingChain => forcing::find(board, meter, found)?,
            _ if !self.is_local() => classic::find(board, subject, technique, meter, found)?,
            _ if clue().1 == technique => clue::completely(board, clue().0, technique, found),
            _ => Flow::Continue(()),
        })
    }
}
