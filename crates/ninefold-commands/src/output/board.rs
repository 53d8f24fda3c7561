//! Grids with coordinates, for text that names cells.

use ninefold::{AnyPuzzle, Arg, Cell, Language, Message, Position, Step};

use super::{Detail, StepWording, TextRecord};
use crate::Failure;

impl TextRecord<'_> {
    /// The puzzle in the output's format, with coordinates if that is a drawing.
    pub(crate) fn numbered_puzzle(&mut self, puzzle: &AnyPuzzle) -> Result<(), Failure> {
        if !self.is_drawn() {
            return self.puzzle(puzzle);
        }
        write!(self, "{}", Position::new(puzzle.clone()).draw_numbered(|_| ".".to_owned()));
        Ok(())
    }

    /// The candidates on which `step` is taken, with a sign at each cell that it names.
    pub(crate) fn board(&mut self, position: &Position<AnyPuzzle>, step: &Step) {
        let named: Vec<Cell> =
            step.message().roles().into_iter().flat_map(|(_, own)| own).collect();
        let sign = |cell| {
            if step.placements().iter().any(|placed| placed.cell() == cell) {
                "+"
            } else if step.eliminations().iter().any(|removed| removed.cell() == cell) {
                "-"
            } else if named.contains(&cell) {
                "*"
            } else {
                ""
            }
        };
        let cell = |cell| format!("{}{}", position.possible_digits(cell), sign(cell));
        write!(self, "{}", position.draw_numbered(cell));
    }

    /// A step under its `number`, which takes `width` columns, and then its notation.
    pub(crate) fn step(&mut self, number: usize, width: usize, step: &Step, language: &Language) {
        let words = StepWording::new(Detail::Full, language).words(step);
        writeln!(self, "{number:>width$}. {words}");
        if let Some(notation) = step.notation() {
            writeln!(self, "{:width$}  {notation}", "");
        }
    }
}

/// The message `id`, whose one argument is the message `part`.
pub(crate) fn around(id: &'static str, name: &'static str, part: Message) -> Message {
    Message::new(id).with(name, Arg::Parts(vec![part]))
}
