//! 3D Medusa: colouring that crosses from digit to digit in cells with two candidates.

use super::argument::{Argument, Premises};
use super::link::{Conjugates, Node};
use super::{Board, CandidateSet, Cells, Effects, Flow, Instance, Sink, smallest_first};
use crate::{Candidate, Digit, Message, Step, Technique};

type CellDigit = (usize, Digit);

/// A strong link, and its house unless it lies within a cell.
type StrongLink = ([CellDigit; 2], Option<usize>);

/// Candidates joined by strong links. All of one colour are true, and all of the other false.
#[derive(Clone, Debug)]
pub(crate) struct Medusa<const W: usize> {
    colours: [CandidateSet<W>; 2],
    /// The links by which the colours spread.
    bonds: Vec<StrongLink>,
    finding: ColourRule,
}

#[derive(Clone, Copy, Debug)]
enum ColourRule {
    /// Two candidates of the first colour exclude each other.
    Clash([CellDigit; 2]),
    /// The first colour would leave this cell no candidate.
    Emptied(usize),
    /// Both colours rule out some other candidates.
    Trap,
}

impl<const W: usize> Medusa<W> {
    /// Those with fewer candidates come first.
    pub(crate) fn find(board: &Board<W>, found: Sink<'_, Self>) -> Flow {
        let (mut unused, mut all) = (bonds(board), Vec::new());
        while !unused.is_empty() {
            let cluster = Self::spread(&mut unused);
            if cluster.bonds.iter().all(|(_, house)| house.is_some()) {
                continue;
            }
            let [first, second] = cluster.colours.clone();
            for colours in [[first.clone(), second.clone()], [second, first]] {
                let finding = contradiction(board, &colours[0]);
                all.extend(finding.map(|finding| Self { colours, finding, ..cluster.clone() }));
            }
            all.extend((!cluster.victims(board).is_empty()).then_some(cluster));
        }
        smallest_first(all, |medusa| medusa.bonds.len(), found)
    }

    /// Colours all that the first of the `unused` links reaches, and takes out the links within that.
    fn spread(unused: &mut Vec<StrongLink>) -> Self {
        let mut colours = [CandidateSet::EMPTY; 2];
        let ([(cell, digit), _], _) = unused[0];
        colours[0].insert(cell, digit);
        let (mut bonds, mut count) = (Vec::new(), usize::MAX);
        while std::mem::replace(&mut count, unused.len()) > unused.len() {
            unused.retain(|&bond @ (ends, _)| {
                let has =
                    |colour: &CandidateSet<W>, (cell, digit)| colour.cells(digit).contains(cell);
                let known = ends.map(|end| colours.iter().position(|colour| has(colour, end)));
                let (colour, (cell, digit)) = match known {
                    [Some(colour), None] => (colour, ends[1]),
                    [None, Some(colour)] => (colour, ends[0]),
                    [either, _] => return either.is_none(),
                };
                colours[1 - colour].insert(cell, digit);
                bonds.push(bond);
                false
            });
        }
        Self { colours, bonds, finding: ColourRule::Trap }
    }

    fn victims(&self, board: &Board<W>) -> CandidateSet<W> {
        let [first, second] = &self.colours;
        if !matches!(self.finding, ColourRule::Trap) {
            return first.clone();
        }
        let mut victims = CandidateSet::EMPTY;
        for digit in board.geometry().all_digits.iter() {
            let both = ruled_out(board, first, digit) & ruled_out(board, second, digit);
            victims.insert_all(both - first.cells(digit) - second.cells(digit), digit);
        }
        victims
    }
}

fn bonds<const W: usize>(board: &Board<W>) -> Vec<StrongLink> {
    let in_cell = |cell| Some((board.pair(cell)?.map(|digit| (cell, digit)), None));
    let in_houses = |digit| {
        let bond = move |pair: Conjugates| (pair.ends.map(|cell| (cell, digit)), Some(pair.house));
        Conjugates::of(board, digit).map(bond)
    };
    let in_houses = board.geometry().all_digits.iter().flat_map(in_houses);
    board.bivalue_cells().iter().filter_map(in_cell).chain(in_houses).collect()
}

/// The places of `digit` that are false if `colour` is true.
fn ruled_out<const W: usize>(board: &Board<W>, colour: &CandidateSet<W>, digit: Digit) -> Cells<W> {
    let others = colour.by_digit().filter(|&(own, _)| own != digit);
    let taken = others.fold(Cells::EMPTY, |taken, (_, cells)| taken | cells);
    (taken | board.geometry().sight(colour.cells(digit))) & board.places(digit)
}

fn contradiction<const W: usize>(board: &Board<W>, colour: &CandidateSet<W>) -> Option<ColourRule> {
    let mut alive = Cells::EMPTY;
    for digit in board.geometry().all_digits.iter() {
        let lost = ruled_out(board, colour, digit);
        if let Some(cell) = (lost & colour.cells(digit)).first() {
            let excludes = |&(other, own): &CellDigit| match own == digit {
                true => board.geometry().peers(cell).contains(other),
                false => other == cell,
            };
            return Some(ColourRule::Clash([(cell, digit), colour.iter().find(excludes)?]));
        }
        alive |= board.places(digit) - lost;
    }
    (board.empty() - alive).first().map(ColourRule::Emptied)
}

impl<const W: usize> Instance<W> for Medusa<W> {
    fn add_effects(&self, board: &Board<W>, effects: &mut Effects<W>) {
        for (digit, cells) in self.victims(board).by_digit() {
            effects.removed.insert_all(cells, digit);
        }
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let mut step = self.begin_step(Technique::Medusa, board);
        let marks = || self.colours.iter().flat_map(CandidateSet::iter);
        step.cells.extend(geometry.cells(marks().map(|(cell, _)| cell).collect()));
        step.digits = marks().map(|(_, digit)| digit).collect();
        for (ends, _) in &self.bonds {
            let [from, to] = ends.map(|(cell, digit)| Node::at(cell, digit));
            step.links.push(from.link_to(to, true, geometry));
        }
        step
    }
}

impl<const W: usize> Argument<W> for Medusa<W> {
    fn message(&self, board: &Board<W>, _: &Step) -> Message {
        let geometry = board.geometry();
        let named = |(cell, digit)| Candidate::new(geometry.cell(cell), digit);
        let colour = |(index, marks): (usize, &CandidateSet<W>)| {
            Message::new("colour").label(index).candidates("members", marks.candidates(geometry))
        };
        let message = match self.finding {
            ColourRule::Clash(marks) => {
                Message::new("medusa-clash").candidates("contact", marks.map(named))
            }
            ColourRule::Emptied(cell) => Message::new("medusa-emptied")
                .cell_set("contradiction", board, Cells::of(cell))
                .digit_set("lost", board.candidates(cell)),
            ColourRule::Trap => Message::new("medusa-trap"),
        };
        message.parts("colours", self.colours.iter().enumerate().map(colour))
    }

    fn premises(&self, board: &Board<W>, premises: &mut Premises<W>) {
        for &([(cell, digit), _], house) in &self.bonds {
            match house {
                Some(house) => premises.houses(board, 1 << house, digit),
                None => premises.cells(board, Cells::of(cell)),
            }
        }
        if let ColourRule::Emptied(cell) = self.finding {
            premises.cells(board, Cells::of(cell));
        }
    }
}
