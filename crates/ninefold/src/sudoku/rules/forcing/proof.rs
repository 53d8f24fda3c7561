//! The part of a trial's log that its contradiction needs, as a step.

use std::fmt;
use std::sync::Arc;

use super::trial::{Claim, Entry, in_force};
use crate::step::{Evidence, Wording};
use crate::sudoku::rules::link::Node;
use crate::sudoku::rules::{Board, Cells, Effects, Instance, conclusion, eureka};
use crate::sudoku::shape::Shape;
use crate::{Candidate, Digit, DigitSet, Step, Technique};

type Mark = (usize, Digit);

/// An argument that begins with a supposition and ends in a contradiction.
#[derive(Clone, Debug)]
pub(crate) struct Refutation {
    shape: &'static Shape,
    claims: Vec<Claim>,
    /// The links, from the end backward: a placement and a candidate that it rules out, or, if
    /// strong, a candidate that is ruled out and a placement that follows.
    links: Vec<(Mark, Mark, bool)>,
}

impl Claim {
    fn placement(self) -> Option<Mark> {
        match self {
            Self::Suppose { cell, digit } | Self::Place { cell, digit, .. } => Some((cell, digit)),
            _ => None,
        }
    }

    /// The candidates of the board that must be false for the claim to hold.
    fn premises<const W: usize>(self, board: &Board<W>) -> impl Iterator<Item = Mark> {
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

    fn rules_out<const W: usize>(self, board: &Board<W>, mark: Mark) -> bool {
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
    pub(super) fn new<const W: usize>(board: &Board<W>, log: &[Entry]) -> Self {
        let mut needed = vec![false; log.len()];
        needed[log.len() - 1] = true;
        let (mut claims, mut links) = (Vec::new(), Vec::new());
        for (index, &Entry { claim, previous }) in log.iter().enumerate().rev() {
            if !needed[index] {
                continue;
            }
            claims.push(claim);
            if matches!(claim, Claim::Deny { .. }) {
                needed[index - 1] = true;
            }
            for premise in claim.premises(board) {
                let causes =
                    in_force(log, previous).filter(|(_, one)| one.rules_out(board, premise));
                // A cause that is needed anyway costs nothing, and an early one little.
                let best = causes.min_by_key(|&(index, _)| (!needed[index], index));
                let (index, cause) = best.expect("only an entry in force removes a candidate");
                needed[index] = true;
                links.extend(claim.placement().map(|placed| (premise, placed, true)));
                links.extend(cause.placement().map(|placed| (placed, premise, false)));
            }
        }
        claims.reverse();
        Self { shape: board.geometry().shape, claims, links }
    }

    pub(super) fn len(&self) -> usize {
        self.claims.len()
    }
}

impl<const W: usize> Instance<W> for Refutation {
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        if let Some((cell, digit)) = self.claims[0].placement() {
            effects.removed.insert(cell, digit);
        }
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let argument = Argument { shape: self.shape, claims: self.claims.clone() };
        let mut step = Step::new(Technique::ForcingChain, Wording::Evidence(Arc::new(argument)));
        for (cell, digit) in self.claims.iter().filter_map(|claim| claim.placement()) {
            if !step.cells.contains(&geometry.cell(cell)) {
                step.cells.push(geometry.cell(cell));
            }
            step.digits.insert(digit);
        }
        if let Some(&Claim::NoPlace { house, .. }) = self.claims.last() {
            step.regions.push(geometry.region(house));
        }
        let node = |(cell, digit)| Node::at(cell, digit);
        let links = self.links.iter().rev();
        step.links = links
            .map(|&(from, to, strong)| node(from).link_to(node(to), strong, geometry))
            .collect();
        step
    }
}

struct Argument {
    shape: &'static Shape,
    claims: Vec<Claim>,
}

impl Evidence for Argument {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (at, name) = (|cell| self.shape.cell(cell), |house: usize| self.shape.houses[house].id);
        for (index, &claim) in self.claims.iter().enumerate() {
            let follows_single = index > 0 && matches!(self.claims[index - 1], Claim::Place { .. });
            let (more, last) = if follows_single { (", ", ", and") } else { (". Then ", ". Then") };
            match claim {
                Claim::Suppose { cell, digit } => {
                    let opening = if index == 0 { "Suppose" } else { ". [Suppose also that" };
                    write!(f, "{opening} {} is {digit}", at(cell))
                }
                Claim::Place { cell, digit, house: None } => {
                    write!(f, "{more}{} can only be {digit}", at(cell))
                }
                Claim::Place { cell, digit, house: Some(house) } => {
                    write!(f, "{more}{} has its {digit} in {}", name(house), at(cell))
                }
                Claim::Deny { cell, digit } => write!(f, ".] So {} is not {digit}", at(cell)),
                Claim::NoCandidate { cell } => {
                    write!(f, "{last} {} has no candidate left", at(cell))
                }
                Claim::NoPlace { house, digit } => {
                    write!(f, "{last} {} has no place left for {digit}", name(house))
                }
            }?;
        }
        write!(f, ". That cannot be, so {}.", conclusion(step))
    }

    fn candidates_read(&self) -> Option<Vec<Candidate>> {
        let read = |&claim: &Claim| {
            let (cells, digits) = match claim {
                Claim::Place { house: Some(house), digit, .. }
                | Claim::NoPlace { house, digit } => (
                    self.shape.houses[house].members.iter().map(|&cell| cell.into()).collect(),
                    digit.into(),
                ),
                Claim::Place { cell, .. } | Claim::NoCandidate { cell } => {
                    (vec![cell], DigitSet::up_to(self.shape.size))
                }
                Claim::Suppose { cell, digit } | Claim::Deny { cell, digit } => {
                    (vec![cell], digit.into())
                }
            };
            let cells = cells.into_iter().map(|cell| self.shape.cell(cell));
            cells.flat_map(move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit)))
        };
        Some(self.claims.iter().flat_map(read).collect())
    }

    /// A net has no single line of links, so it is written as the forums write implications.
    fn notation(&self, step: &Step) -> Option<String> {
        let at = |cell| self.shape.cell(cell);
        let part = |(index, &claim): (usize, &Claim)| match claim {
            Claim::Suppose { cell, digit } if index == 0 => format!("({digit}){}", at(cell)),
            Claim::Suppose { cell, digit } => format!(" [({digit}){}", at(cell)),
            Claim::Place { cell, digit, .. } => format!(" -> ({digit}){}", at(cell)),
            Claim::Deny { cell, digit } => format!("] -> {}<>{digit}", at(cell)),
            Claim::NoCandidate { cell } => format!(" -> {} empty", at(cell)),
            Claim::NoPlace { house, digit } => {
                format!(" -> no {digit} in {}", self.shape.houses[house].id)
            }
        };
        let net: String = self.claims.iter().enumerate().map(part).collect();
        Some(format!("{net} => {}", eureka::effects(step)))
    }
}
