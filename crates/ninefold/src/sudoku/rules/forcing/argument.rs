//! A refutation told a branch at a time, each claim with its causes.

use super::proof::{CellDigit, Refutation};
use super::trial::Claim;
use crate::sudoku::rules::argument::{Argument, Premises};
use crate::sudoku::rules::{Board, CandidateSet, Cells, eureka};
use crate::{Candidate, Message, Step};

impl Refutation {
    /// The earlier claims from which the one at `index` follows.
    fn causes(&self, index: usize) -> Vec<usize> {
        // A denial rests on all that its refuted case has taken from outside.
        let start = match self.claims[index] {
            Claim::Deny { cell, digit } => self.claims[..index].iter().rposition(|&claim| {
                matches!(claim, Claim::Suppose { .. }) && claim.placement() == Some((cell, digit))
            }),
            _ => None,
        };
        let start = start.unwrap_or(index);
        let from = self.supports.partition_point(|support| support.effect < start);
        let own = self.supports[from..].iter().take_while(|support| support.effect <= index);
        let mut causes: Vec<usize> = own.map(|support| support.cause).collect();
        causes.retain(|&cause| cause < start);
        causes.sort_unstable();
        causes.dedup();
        causes
    }

    /// Each claim with its causes, in an order that follows a branch to its end before the next.
    /// Suppositions and their ends stay where they are.
    fn in_branches(&self) -> Vec<(usize, Vec<usize>)> {
        let (mut told, mut order) = (vec![false; self.claims.len()], Vec::new());
        let mut first_untold = 0;
        for (index, claim) in self.claims.iter().enumerate() {
            if !matches!(claim, Claim::Place { .. }) {
                let earlier = self.causes(index).into_iter().chain((first_untold..index).rev());
                earlier.chain([index]).for_each(|one| self.tell(one, &mut told, &mut order));
                first_untold = index + 1;
            }
        }
        order
    }

    fn tell(&self, index: usize, told: &mut [bool], order: &mut Vec<(usize, Vec<usize>)>) {
        if !std::mem::replace(&mut told[index], true) {
            let causes = self.causes(index);
            causes.iter().for_each(|&cause| self.tell(cause, told, order));
            order.push((index, causes));
        }
    }
}

impl Claim {
    fn message<const W: usize>(self, board: &Board<W>, is_first: bool) -> Message {
        match self {
            Self::Suppose { cell, digit } if is_first => at("suppose", board, (cell, digit)),
            Self::Suppose { cell, digit } => at("suppose-also", board, (cell, digit)),
            Self::Place { cell, digit, house: None } => at("forces-cell", board, (cell, digit)),
            Self::Place { cell, digit, house: Some(house) } => {
                at("forces-place", board, (cell, digit)).houses("house", board, 1 << house)
            }
            Self::Deny { cell, digit } => not_at("refuted", board, (cell, digit)),
            Self::NoCandidate { cell } => Message::new("no-candidate")
                .cell_set("contradiction", board, Cells::of(cell))
                .digit_set("lost", board.candidates(cell)),
            Self::NoPlace { house, digit } => Message::new("no-place")
                .cell_set("contradiction", board, board.places_in(house, digit))
                .digits("lost", [digit])
                .houses("house", board, 1 << house),
        }
    }

    fn as_cause<const W: usize>(self, board: &Board<W>) -> Option<Message> {
        match self {
            Self::Deny { cell, digit } => Some(not_at("cause-is-not", board, (cell, digit))),
            _ => self.placement().map(|mark| at("cause-is", board, mark)),
        }
    }

    fn notation<const W: usize>(self, board: &Board<W>) -> String {
        let geometry = board.geometry();
        match self {
            Self::Suppose { cell, digit } | Self::Place { cell, digit, .. } => {
                format!("({digit}){}", geometry.cell(cell))
            }
            Self::Deny { cell, digit } => format!("{}<>{digit}", geometry.cell(cell)),
            Self::NoCandidate { cell } => format!("{} empty", geometry.cell(cell)),
            Self::NoPlace { house, digit } => format!("no {digit} in {}", geometry.region(house)),
        }
    }
}

fn at<const W: usize>(id: &'static str, board: &Board<W>, (cell, digit): CellDigit) -> Message {
    Message::new(id).cell_set("cell", board, Cells::of(cell)).digit(digit)
}

fn not_at<const W: usize>(id: &'static str, board: &Board<W>, (cell, digit): CellDigit) -> Message {
    Message::new(id).cell_set("cell", board, Cells::of(cell)).digits("lost", [digit])
}

impl<const W: usize> Argument<W> for Refutation {
    fn message(&self, board: &Board<W>, step: &Step) -> Message {
        let (mut claims, mut previous) = (Vec::new(), 0);
        for (index, causes) in self.in_branches() {
            let claim = self.claims[index].message(board, index == 0);
            claims.push(match self.claims[index] {
                Claim::Suppose { .. } | Claim::Deny { .. } => claim,
                _ => claim.number("follows", causes.iter().all(|&cause| cause == previous)).parts(
                    "causes",
                    causes.iter().filter_map(|&at| self.claims[at].as_cause(board)),
                ),
            });
            previous = index;
        }
        let named = |(cell, digit)| Candidate::new(board.geometry().cell(cell), digit);
        let supposed = self.claims[0].placement().map(named);
        let alike = step.eliminations.iter().copied().filter(|&removed| Some(removed) != supposed);
        let mut losses = CandidateSet::EMPTY;
        if step.eliminations.len() > 1 {
            self.first_losses().for_each(|(cell, digit)| losses.insert(cell, digit));
        }
        Message::new("forcing-chain")
            .parts("claims", claims)
            .candidates("alike", alike)
            .candidates("denied", losses.candidates(board.geometry()))
    }

    fn premises(&self, board: &Board<W>, premises: &mut Premises<W>) {
        for &claim in &self.claims {
            match claim {
                Claim::Place { house: Some(house), digit, .. }
                | Claim::NoPlace { house, digit } => {
                    premises.houses(board, 1 << house, digit);
                }
                Claim::Place { cell, .. } | Claim::NoCandidate { cell } => {
                    premises.cells(board, Cells::of(cell));
                }
                Claim::Suppose { .. } | Claim::Deny { .. } => {}
            }
        }
    }

    /// `A -> B -> C; A + C -> D`. What stands left of an arrow is enough for what stands right of it.
    fn notation(&self, board: &Board<W>, step: &Step) -> Option<String> {
        let (mut branches, mut previous) = (Vec::<String>::new(), None);
        for (index, causes) in self.in_branches() {
            let written = |&at: &usize| self.claims[at].notation(board);
            let left = causes.iter().map(written).collect::<Vec<_>>().join(" + ");
            match (branches.last_mut(), &causes[..]) {
                _ if matches!(self.claims[index], Claim::Suppose { .. }) => continue,
                (Some(branch), &[only]) if Some(only) == previous => {
                    *branch += &format!(" -> {}", written(&index));
                }
                (_, []) => branches.push(written(&index)),
                _ => branches.push(format!("{left} -> {}", written(&index))),
            }
            previous = Some(index);
        }
        Some(format!("{} => {}", branches.join("; "), eureka::effects(step)))
    }
}
