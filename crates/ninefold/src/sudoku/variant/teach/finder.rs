//! The rule behind each technique, and the subjects that it looks at.

use super::{Flow, Sheet, Sink};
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
    Cuts,
    Grids,
    WholeSheet,
}

/// Looks for one technique, and remembers where it has found nothing.
pub(super) struct Finder {
    technique: Technique,
    subjects: Subjects,
    /// For each subject, the sheet's clock when it last had nothing to give.
    idle_at: Vec<u32>,
}

impl Finder {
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
            Leftovers => Subjects::Cuts,
            ShortChain | LongChain | ForcingChain => Subjects::WholeSheet,
            _ => Subjects::Grids,
        };
        Self { technique, subjects, idle_at: Vec::new() }
    }

    /// Whether a deduction is quickly found again, given its subject.
    pub(super) fn is_local(&self) -> bool {
        !matches!(self.subjects, Subjects::Grids | Subjects::WholeSheet)
    }

    pub(super) fn subject_count(&self, sheet: &Sheet<'_>) -> usize {
        let tables = sheet.tables;
        match self.subjects {
            Subjects::Cells => sheet.marks.len(),
            Subjects::Houses | Subjects::Surroundings => tables.houses.len(),
            Subjects::Clues => tables.clues.len(),
            Subjects::HousesAndClues => tables.houses.len() + tables.clues.len(),
            Subjects::Zones | Subjects::FilledZones => tables.zones().all.len(),
            Subjects::Cuts => tables.cuts().len(),
            Subjects::Grids => tables.model.layout.grids.len(),
            Subjects::WholeSheet => 1,
        }
    }

    /// When a subject last changed in a way that matters, or some time after that.
    #[inline]
    fn changed_at(&self, sheet: &Sheet<'_>, subject: usize) -> u32 {
        let tables = sheet.tables;
        match self.subjects {
            Subjects::HousesAndClues | Subjects::FilledZones => sheet.placed_at,
            Subjects::Houses => sheet.changed_at(tables.houses[subject].cells.iter().copied()),
            Subjects::Clues => sheet.changed_at(tables.clues[subject].0.cells.iter().copied()),
            Subjects::Surroundings => {
                sheet.changed_at(tables.houses[subject].cells.iter().copied()).max(sheet.placed_at)
            }
            Subjects::Zones => sheet.changed_at(tables.zones().all[subject].border.iter()),
            Subjects::Cells | Subjects::Cuts | Subjects::Grids | Subjects::WholeSheet => {
                sheet.clock
            }
        }
    }

    /// Hands the deductions to `found` until that breaks. It must always get the same sheet.
    pub(super) fn find(
        &mut self,
        sheet: &Sheet<'_>,
        meter: &mut Meter<'_>,
        found: Sink<'_>,
    ) -> Result<Flow, Halt> {
        self.idle_at.resize(self.subject_count(sheet), 0);
        meter.spend(self.idle_at.len() as u64 / 2)?;
        for subject in 0..self.idle_at.len() {
            if self.changed_at(sheet, subject) > self.idle_at[subject] {
                if self.look_at(sheet, subject, meter, found)?.is_break() {
                    return Ok(Flow::Break(()));
                }
                self.idle_at[subject] = sheet.clock;
            }
        }
        Ok(Flow::Continue(()))
    }

    /// The same for one subject.
    pub(super) fn look_at(
        &self,
        sheet: &Sheet<'_>,
        subject: usize,
        meter: &mut Meter<'_>,
        found: Sink<'_>,
    ) -> Result<Flow, Halt> {
        let (tables, technique) = (sheet.tables, self.technique);
        let (house, clue) = (|| tables.houses[subject], || tables.clues[subject]);
        meter.spend(match self.subjects {
            Subjects::Cells => 1,
            Subjects::Clues => clue().0.cells.len().pow(2) as u64,
            Subjects::Zones | Subjects::Surroundings => 200,
            _ => 10,
        })?;
        Ok(match technique {
            LastCell => match subject.checked_sub(tables.houses.len()) {
                None => singles::last_cell(sheet, house(), found),
                Some(index) => clue::last_cell(sheet, tables.clues[index].0, found),
            },
            HiddenSingle => singles::hidden(sheet, house(), found),
            NakedSingle => singles::naked(sheet, subject as _, found),
            Pointing | Claiming => pointing::find(sheet, house(), technique, found),
            ClueDigits => clue::at_a_glance(sheet, clue().0, found),
            LockedDigit => clue::locked_digits(sheet, clue().0, found),
            SharedHouse => shared_house::find(sheet, house(), found),
            Leftovers => leftovers::find(sheet, &tables.cuts()[subject], found),
            InnieOutie | WideInnieOutie | HiddenCage | InnieOutieDifference => {
                rule_of_45::find(sheet, &tables.zones().all[subject], technique, found)
            }
            ShortChain | LongChain => chain::find(sheet, technique, meter, found)?,
            ForcingChain => forcing::find(sheet, meter, found)?,
            _ if !self.is_local() => classic::find(sheet, subject, technique, meter, found)?,
            _ if clue().1 == technique => clue::completely(sheet, clue().0, technique, found),
            _ => Flow::Continue(()),
        })
    }
}
