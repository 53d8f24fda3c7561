//! W-wing: two cells with the same two candidates, which cannot both take the same one.

use std::fmt;

use super::eureka::with_notation;
use super::link::{Conjugates, Node, alternating};
use super::{Board, Cells, Effects, Flow, Instance, Sink, conclusion};
use crate::{Digit, Step, Technique, words};

/// Each wing sees one end of `bridge`. So one wing lacks `bridged`, and takes `digit`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WWing<const W: usize> {
    wings: [usize; 2],
    bridge: Conjugates,
    bridged: Digit,
    digit: Digit,
    victims: Cells<W>,
}

impl<const W: usize> WWing<W> {
    pub(crate) fn find(board: &Board<W>, found: Sink<'_, Self>) -> Flow {
        let mut later = board.bivalue_cells();
        for first in later.iter() {
            later.remove(first);
            let Some([low, high]) = board.pair(first) else { continue };
            let twins = later & board.places(low) & board.places(high);
            for second in (twins - board.geometry().peers(first)).iter() {
                Self::between(board, [first, second], low, high, found)?;
                Self::between(board, [first, second], high, low, found)?;
            }
        }
        Flow::Continue(())
    }

    fn between(
        board: &Board<W>,
        wings: [usize; 2],
        digit: Digit,
        bridged: Digit,
        found: Sink<'_, Self>,
    ) -> Flow {
        let [first, second] = wings.map(|wing| board.geometry().peers(wing));
        let victims = board.places(digit) & first & second;
        if victims.is_empty() {
            return Flow::Continue(());
        }
        Conjugates::of(board, bridged)
            .flat_map(Conjugates::both_ways)
            .filter(|bridge| first.contains(bridge.ends[0]) && second.contains(bridge.ends[1]))
            .try_for_each(|bridge| found(&Self { wings, bridge, bridged, digit, victims }))
    }
}

impl<const W: usize> Instance<W> for WWing<W> {
    fn add_effects(&self, _: &Board<W>, effects: &mut Effects<W>) {
        effects.removed.insert_all(self.victims, self.digit);
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let ([first, last], [near, far]) = (self.wings, self.bridge.ends);
        let mut step = Step::new(Technique::WWing, with_notation(describe));
        step.cells.extend([first, near, far, last].map(|cell| geometry.cell(cell)));
        step.digits = board.candidates(first);
        step.regions.push(geometry.region(self.bridge.house));
        let mut nodes =
            [first, first, near, far, last, last].map(|cell| Node::at(cell, self.bridged));
        nodes[0].digit = self.digit;
        nodes[5].digit = self.digit;
        step.links = alternating(&nodes, geometry);
        step
    }
}

fn describe(step: &Step, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let [first, near, far, last] = std::array::from_fn(|index| step.cells[index]);
    let (digit, bridged) = (step.links[0].from[0].digit(), step.links[0].to[0].digit());
    write!(
        f,
        "Both {first} and {last} are {}. In {}, {bridged} can only go in {near}, which sees \
         {first}, or in {far}, which sees {last}. So {first} or {last} is {digit}, and {}.",
        words::or(step.digits.iter()),
        step.regions[0],
        conclusion(step),
    )
}
