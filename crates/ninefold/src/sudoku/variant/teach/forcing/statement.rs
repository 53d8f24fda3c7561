//! The statements of a chain, in words.

use super::trial::ProofLine;
use crate::grid::CellIndex;
use crate::model::Primitive;
use crate::sudoku::variant::teach::VariantBoard;
use crate::sudoku::variant::teach::step::StepParts;
use crate::{Digit, DigitSet, Message, Technique};

#[derive(Clone, Copy)]
pub(in crate::sudoku::variant::teach) enum ChainStatement<'a> {
    Suppose(CellIndex, Digit),
    /// By a house, by a clue, or else as the last candidate of the cell.
    Place(CellIndex, Digit, Option<&'a Primitive>),
    /// By a clue, or else by the digit just placed.
    KeepsOut(CellIndex, DigitSet, Option<&'a Primitive>),
    /// The latest supposition has failed.
    Deny(CellIndex, Digit),
    /// Two cells that see each other have this digit.
    Clash([CellIndex; 2], Digit),
    NoPlace(&'a Primitive, Digit),
    Fails(&'a Primitive),
}

impl ChainStatement<'_> {
    pub(crate) fn cell(&self) -> Option<CellIndex> {
        match *self {
            Self::Suppose(cell, _) | Self::Place(cell, ..) | Self::KeepsOut(cell, ..) => Some(cell),
            _ => None,
        }
    }

    /// The candidates that it has looked at.
    pub(crate) fn premises(&self, board: &VariantBoard<'_>) -> Vec<(CellIndex, DigitSet)> {
        match *self {
            Self::Place(_, digit, Some(house)) | Self::NoPlace(house, digit)
                if house.is_distinct() =>
            {
                house.cells.iter().map(|&cell| (cell, digit.into())).collect()
            }
            Self::Place(cell, _, Some(clue)) | Self::KeepsOut(cell, _, Some(clue)) => {
                board.whole(&[&clue.cells[..], &[cell]].concat())
            }
            Self::Fails(clue) => board.whole(&clue.cells),
            Self::Place(cell, _, None) => board.whole(&[cell]),
            _ => Vec::new(),
        }
    }

    /// Its sentence, without its causes.
    pub(crate) fn message(&self, board: &VariantBoard<'_>, is_first: bool) -> Message {
        let at = |id, cell| Message::new(id).cells("cell", board.cells([cell]));
        let is = |id, cell, digit| at(id, cell).digits("digit", [digit]);
        let is_not = |id, cell, digits: DigitSet| at(id, cell).digits("lost", digits.iter());
        let failing =
            |id, cells: Vec<CellIndex>| Message::new(id).cells("contradiction", board.cells(cells));
        match *self {
            Self::Suppose(cell, digit) if is_first => is("suppose", cell, digit),
            Self::Suppose(cell, digit) => is("suppose-also", cell, digit),
            Self::Place(cell, digit, None) => is("forces-cell", cell, digit),
            Self::Place(cell, digit, Some(house)) if house.is_distinct() => {
                is("forces-place", cell, digit).regions("house", house.id())
            }
            Self::Place(cell, digit, Some(clue)) => {
                is("clue-puts", cell, digit).parts("source", [board.source(clue)])
            }
            Self::KeepsOut(cell, digits, None) => is_not("rules-out", cell, digits),
            Self::KeepsOut(cell, digits, Some(clue)) => {
                is_not("clue-keeps-out", cell, digits).parts("source", [board.source(clue)])
            }
            Self::Deny(cell, digit) => is_not("refuted", cell, digit.into()),
            Self::Clash(cells, digit) => failing("clash", cells.into()).digits("digit", [digit]),
            Self::NoPlace(house, digit) => {
                failing("no-place", board.places(&house.cells, digit).collect())
                    .digits("lost", [digit])
                    .regions("house", house.id())
            }
            Self::Fails(clue) => failing("clue-fails", board.open_cells(&clue.cells).collect())
                .parts("source", [board.source(clue)]),
        }
    }

    fn as_cause(&self, board: &VariantBoard<'_>) -> Option<Message> {
        let at = |id, cell| Message::new(id).cells("cell", board.cells([cell]));
        Some(match *self {
            Self::Suppose(cell, digit) | Self::Place(cell, digit, _) => {
                at("cause-is", cell).digits("digit", [digit])
            }
            Self::KeepsOut(cell, digits, _) => {
                at("cause-is-not", cell).digits("lost", digits.iter())
            }
            Self::Deny(cell, digit) => at("cause-is-not", cell).digits("lost", [digit]),
            _ => return None,
        })
    }
}

pub(super) fn step_parts(board: &VariantBoard<'_>, lines: &[ProofLine<'_>]) -> StepParts {
    let claim = |(place, line): (usize, &ProofLine<'_>)| {
        let causes = line.causes.iter().filter_map(|&cause| lines[cause].statement.as_cause(board));
        let follows = line.causes.iter().all(|&cause| cause + 1 == place);
        line.statement.message(board, place == 0).number("follows", follows).parts("causes", causes)
    };
    let message =
        Message::new("forcing-chain").parts("claims", lines.iter().enumerate().map(claim));
    let mut cells: Vec<CellIndex> = lines.iter().filter_map(|line| line.statement.cell()).collect();
    let mut premises: Vec<_> =
        lines.iter().flat_map(|line| line.statement.premises(board)).collect();
    // A long argument names the same few again and again.
    cells[1..].sort_unstable();
    cells.dedup();
    premises.sort_unstable_by_key(|&(cell, digits)| (cell, digits.bits()));
    premises.dedup();
    let message = message.candidates("alike", []).candidates("denied", []);
    StepParts { technique: Technique::ForcingChain, message, cells, premises }
}
