//! Simple colouring and remote pairs: linked cells alternate between two states.

use std::fmt;
use std::sync::Arc;

use smallvec::SmallVec;

use super::eureka::with_notation;
use super::link::{Conjugates, Node, alternating};
use super::{Board, Cells, Effects, Flow, Geometry, Instance, Sink, conclusion, smallest_first};
use crate::step::{Evidence, Wording};
use crate::{Cell, Digit, DigitSet, Step, Technique, words};

/// The cells that can be reached from one cell, by their distance from it.
type Rings<const W: usize> = SmallVec<[Cells<W>; 8]>;

fn rings<const W: usize>(start: usize, neighbours: impl Fn(usize) -> Cells<W>) -> Rings<W> {
    let (mut rings, mut reached, mut ring) = (Rings::new(), Cells::EMPTY, Cells::of(start));
    while !ring.is_empty() {
        rings.push(ring);
        reached |= ring;
        ring = ring.iter().fold(Cells::EMPTY, |next, cell| next | neighbours(cell)) - reached;
    }
    rings
}

/// The cells of the even rings and those of the odd ones.
fn colours<const W: usize>(rings: &[Cells<W>]) -> [Cells<W>; 2] {
    let mut colours = [Cells::EMPTY; 2];
    rings.iter().enumerate().for_each(|(distance, &ring)| colours[distance % 2] |= ring);
    colours
}

/// The cells that see any of `cells`.
fn sight<const W: usize>(geometry: &Geometry<W>, cells: Cells<W>) -> Cells<W> {
    cells.iter().fold(Cells::EMPTY, |seen, cell| seen | geometry.peers(cell))
}

/// The cells without a colour that see both colours.
fn trapped<const W: usize>(geometry: &Geometry<W>, [even, odd]: [Cells<W>; 2]) -> Cells<W> {
    (sight(geometry, even) & sight(geometry, odd)) - even - odd
}

/// Places of `digit` joined by strong links. It is in all cells of one colour and none of the other.
#[derive(Clone, Debug)]
pub(crate) struct Colouring<const W: usize> {
    digit: Digit,
    colours: [Cells<W>; 2],
    /// Two cells of one colour that see each other, which makes that colour false.
    clash: Option<[usize; 2]>,
    victims: Cells<W>,
}

impl<const W: usize> Colouring<W> {
    pub(crate) fn find(board: &Board<W>, digit: Digit, found: Sink<'_, Self>) -> Flow {
        let geometry = board.geometry();
        let pairs: SmallVec<[Cells<W>; 16]> =
            Conjugates::of(board, digit).map(Conjugates::cells).collect();
        let partners = |cell| {
            let own = pairs.iter().filter(|pair| pair.contains(cell));
            own.fold(Cells::EMPTY, |partners, &pair| partners | pair)
        };
        let mut rest = pairs.iter().fold(Cells::EMPTY, |linked, &pair| linked | pair);
        while let Some(start) = rest.first() {
            let colours = colours(&rings(start, partners));
            rest -= colours[0] | colours[1];
            for colour in colours {
                let rival = |cell| Some([cell, (geometry.peers(cell) & colour).first()?]);
                if let clash @ Some(_) = colour.iter().find_map(rival) {
                    found(&Self { digit, colours, clash, victims: colour })?;
                }
            }
            let victims = board.places(digit) & trapped(geometry, colours);
            if !victims.is_empty() {
                found(&Self { digit, colours, clash: None, victims })?;
            }
        }
        Flow::Continue(())
    }
}

impl<const W: usize> Instance<W> for Colouring<W> {
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        effects.removed.insert_all(self.victims, self.digit);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let clash = self.clash.map(|cells| cells.map(|cell| geometry.cell(cell)));
        let split = Split { first_colour: self.colours[0].len(), clash };
        let mut step = Step::new(Technique::SimpleColouring, Wording::Evidence(Arc::new(split)));
        step.cells.extend(self.colours.iter().flat_map(|&colour| geometry.cells(colour)));
        step.digits = self.digit.into();
        let mut unlisted = Vec::from_iter(Conjugates::of(board, self.digit));
        while let Some(&pair) = unlisted.first() {
            unlisted.retain(|other| other.ends != pair.ends);
            if self.colours[0].meets(pair.cells()) {
                let [from, to] = pair.ends.map(|cell| Node::at(cell, self.digit));
                step.links.push(from.link_to(to, true, geometry));
                step.regions.push(geometry.region(pair.house));
            }
        }
        step
    }
}

struct Split {
    /// How many of the step's cells, from the first, have the first colour.
    first_colour: usize,
    clash: Option<[Cell; 2]>,
}

impl Evidence for Split {
    fn describe(&self, step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = step.cells.split_at(self.first_colour);
        let digit = step.digits;
        write!(
            f,
            "There are two places for {digit} in each of {}, so {digit} is either in {} (one \
             colour) or in {} (the other). ",
            words::and(&step.regions),
            words::and(first),
            words::and(second),
        )?;
        match self.clash {
            Some([one, other]) => write!(f, "But {one} and {other} of one colour see each other")?,
            None => write!(f, "A cell that sees both colours cannot be {digit}")?,
        }
        write!(f, ", so {}.", conclusion(step))
    }
}

/// An even number of cells with the same two candidates, each of which sees the next.
#[derive(Clone, Debug)]
pub(crate) struct RemotePairs<const W: usize> {
    path: Vec<usize>,
    digits: [Digit; 2],
}

impl<const W: usize> RemotePairs<W> {
    /// The shortest chain between any two cells whose ends remove something, shortest first.
    pub(crate) fn find(board: &Board<W>, found: Sink<'_, Self>) -> Flow {
        let mut chains = Vec::new();
        let mut rest = board.bivalue_cells();
        while let Some(digits) = rest.first().and_then(|cell| board.pair(cell)) {
            let alike = rest & board.places(digits[0]) & board.places(digits[1]);
            rest -= alike;
            if alike.len() >= 4 {
                alike.iter().for_each(|start| {
                    Self::add_chains_from(board, start, alike, digits, &mut chains)
                });
            }
        }
        smallest_first(chains, |chain| chain.path.len(), found)
    }

    fn add_chains_from(
        board: &Board<W>,
        start: usize,
        alike: Cells<W>,
        digits: [Digit; 2],
        chains: &mut Vec<Self>,
    ) {
        let geometry = board.geometry();
        let rings = rings(start, |cell| geometry.peers(cell) & alike);
        let suspects = board.places_of_any(DigitSet::from_iter(digits)) & geometry.peers(start);
        for distance in (3..rings.len()).step_by(2) {
            for end in rings[distance].iter().filter(|&end| suspects.meets(geometry.peers(end))) {
                let mut path = vec![end];
                for &ring in rings[..distance].iter().rev() {
                    path.extend((ring & geometry.peers(path[path.len() - 1])).first());
                }
                path.reverse();
                chains.push(Self { path, digits });
            }
        }
    }
}

impl<const W: usize> Instance<W> for RemotePairs<W> {
    fn add_effects(&self, board: &Board<W>, effects: &mut Effects<W>) {
        let every_other = |skip| self.path.iter().copied().skip(skip).step_by(2).collect();
        let victims = trapped(board.geometry(), [0, 1].map(every_other));
        effects.remove(board, victims, DigitSet::from_iter(self.digits));
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let mut step = Step::new(Technique::RemotePairs, with_notation(describe_remote_pairs));
        step.cells.extend(self.path.iter().map(|&cell| geometry.cell(cell)));
        step.digits = DigitSet::from_iter(self.digits);
        let nodes = self.path.iter().enumerate().flat_map(|(index, &cell)| {
            [index, index + 1].map(|turn| Node::at(cell, self.digits[turn % 2]))
        });
        step.links = alternating(&Vec::from_iter(nodes), geometry);
        step
    }
}

fn describe_remote_pairs(step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let every_other = |skip| words::and(step.cells.iter().skip(skip).step_by(2));
    write!(
        f,
        "Each of {} is {} and sees the next, so {} take one of these digits, and {} the other. \
         A cell that sees both groups can take neither, so {}.",
        words::and(&step.cells),
        words::or(step.digits.iter()),
        every_other(0),
        every_other(1),
        conclusion(step),
    )
}
