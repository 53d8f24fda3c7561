//! The part of a trial's log that its contradiction needs, as a step.

use super::trial::{Claim, TrialEntry, in_force};
use crate::sudoku::rules::argument::Argument;
use crate::sudoku::rules::link::Node;
use crate::sudoku::rules::{Board, Cells, Effects, Instance};
use crate::{Digit, Step, Technique};

pub(super) type CellDigit = (usize, Digit);

/// An argument that begins with a supposition and ends in a contradiction.
#[derive(Clone, Debug)]
pub(crate) struct Refutation {
    pub(super) claims: Vec<Claim>,
    /// In the order of their effects.
    pub(super) supports: Vec<Support>,
}

/// One claim rules out a candidate that must be false for a later one. Both are indices.
#[derive(Clone, Copy, Debug)]
pub(super) struct Support {
    pub(super) cause: usize,
    pub(super) premise: CellDigit,
    pub(super) effect: usize,
}

impl Claim {
    pub(super) fn placement(self) -> Option<CellDigit> {
        match self {
            Self::Suppose { cell, digit } | Self::Place { cell, digit, .. } => Some((cell, digit)),
            _ => None,
        }
    }

    /// The candidates of the board that must be false for the claim to hold.
    pub(super) fn premises<const W: usize>(
        self,
        board: &Board<W>,
    ) -> impl Iterator<Item = CellDigit> {
        let (cells, digits) = match self {
            Self::Place { house: Some(house), digit, .. } | Self::NoPlace { house, digit } => {
                (board.places_in(house, digit), digit.into())
            }
            Self::Place { cell, .. } | Self::NoCandidate { cell } => {
                (Cells::of(cell), board.candidates(cell))
            }
            Self::Suppose { digit, .. } | Self::Deny { digit, .. } => (Cells::EMPTY, digit.into()),
        };
        let marks =
            cells.iter().flat_map(move |cell| digits.iter().map(move |digit| (cell, digit)));
        marks.filter(move |&mark| Some(mark) != self.placement())
    }

    fn rules_out<const W: usize>(self, board: &Board<W>, mark: CellDigit) -> bool {
        match (self, self.placement()) {
            (Self::Deny { cell, digit }, _) => (cell, digit) == mark,
            (_, Some((cell, digit))) if digit == mark.1 => {
                board.geometry().peers(cell).contains(mark.0)
            }
            (_, placement) => placement.is_some_and(|(cell, _)| cell == mark.0),
        }
    }
}

impl Refutation {
    /// Keeps the last entry of `log`, and whatever a kept entry rests on.
    pub(super) fn new<const W: usize>(board: &Board<W>, log: &[TrialEntry]) -> Self {
        let mut needed = vec![false; log.len()];
        needed[log.len() - 1] = true;
        let mut supports = Vec::new();
        for (index, &TrialEntry { claim, previous }) in log.iter().enumerate().rev() {
            if !needed[index] {
                continue;
            }
            if matches!(claim, Claim::Deny { .. }) {
                needed[index - 1] = true;
            }
            for premise in claim.premises(board) {
                let causes =
                    in_force(log, previous).filter(|(_, one)| one.rules_out(board, premise));
                // A cause that is needed anyway costs nothing, and an early one little.
                let best = causes.min_by_key(|&(index, _)| (!needed[index], index));
                let (cause, _) = best.expect("only an entry in force removes a candidate");
                needed[cause] = true;
                supports.push(Support { cause, premise, effect: index });
            }
        }
        let kept: Vec<usize> = (0..log.len()).filter(|&index| needed[index]).collect();
        for Support { cause, effect, .. } in &mut supports {
            [*cause, *effect] = [*cause, *effect].map(|old| kept.partition_point(|&one| one < old));
        }
        supports.reverse();
        Self { claims: kept.into_iter().map(|index| log[index].claim).collect(), supports }
    }

    /// The candidates that the supposition rules out, as far as the argument uses that.
    pub(super) fn first_losses(&self) -> impl Iterator<Item = CellDigit> {
        self.supports.iter().filter(|support| support.cause == 0).map(|support| support.premise)
    }

    pub(super) fn len(&self) -> usize {
        self.claims.len()
    }
}

impl<const W: usize> Instance<W> for Refutation {
    /// Any candidate that rules out the same as the supposition leads to the same contradiction.
    fn add_effects(&self, board: &Board<W>, effects: &mut Effects<W>) {
        let geometry = board.geometry();
        for digit in geometry.all_digits.iter() {
            let rivals =
                |(cell, lost)| if lost == digit { geometry.peers(cell) } else { Cells::of(cell) };
            let alike = self.first_losses().map(rivals).reduce(|all, cells| all & cells);
            effects.remove(board, alike.unwrap_or(Cells::EMPTY), digit.into());
        }
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let mut step = self.begin_step(Technique::ForcingChain, board);
        for (cell, digit) in self.claims.iter().filter_map(|claim| claim.placement()) {
            if !step.cells.contains(&geometry.cell(cell)) {
                step.cells.push(geometry.cell(cell));
            }
            step.digits.insert(digit);
        }
        for claim in self.claims.iter().rev() {
            if let Claim::NoPlace { house, .. } | Claim::Place { house: Some(house), .. } = *claim
                && !step.regions.contains(&geometry.region(house))
            {
                step.regions.push(geometry.region(house));
            }
        }
        let node = |(cell, digit)| Node::at(cell, digit);
        for &Support { cause, premise, effect } in &self.supports {
            let [cause, effect] = [cause, effect].map(|at| self.claims[at].placement().map(node));
            step.links.extend(cause.map(|cause| cause.link_to(node(premise), false, geometry)));
            step.links.extend(effect.map(|effect| node(premise).link_to(effect, true, geometry)));
        }
        step
    }
}
