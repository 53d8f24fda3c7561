//! Alternating inference chains and loops.
//!
//! A strong link says "if not this, then that", and a weak one "if this, then not that". Along a
//! chain that alternates between them, with a strong link at each end, a false start makes the end
//! true. So one end is true, and whatever both ends rule out is false. If the ends are also weakly
//! linked, the chain is a loop, and the same holds for the two nodes of each of its weak links.

mod graph;
mod wave;
mod words;

use std::sync::Arc;

use super::link::{Node, alternating};
use super::{Board, Effects, Flow, Instance, Sink};
use crate::step::Wording;
use crate::{DigitSet, Step, Technique};
pub(crate) use graph::{Graph, Links};
use wave::Wave;
use words::Houses;

/// A chain, or a loop.
#[derive(Clone, Debug)]
pub(crate) struct Chain<const W: usize> {
    technique: Technique,
    /// The links between them are strong, weak and so on. A loop ends with its first node again.
    nodes: Vec<Node<W>>,
}

impl<const W: usize> Chain<W> {
    /// For each two nodes that remove something as the ends of a chain, the shortest chain between
    /// them; the shorter chains first. The loop techniques ask for ends that are weakly linked.
    pub(crate) fn find(graph: &Graph<W>, technique: Technique, found: Sink<'_, Self>) -> Flow {
        let closed = matches!(technique, Technique::AicLoop | Technique::GroupedAicLoop);
        let mut waves = Wave::all(graph, closed);
        while !waves.is_empty() {
            waves.retain_mut(Wave::advance);
            for mut path in waves.iter().flat_map(Wave::arrivals) {
                if closed {
                    path.push(path[0]);
                }
                let nodes = path.into_iter().map(|node| graph.nodes[node]).collect();
                found(&Self { technique, nodes })?;
            }
        }
        Flow::Continue(())
    }
}

/// Removes what is ruled out both by `first` and by `second`.
fn remove_between<const W: usize>(
    board: &Board<W>,
    [first, second]: [Node<W>; 2],
    effects: &mut Effects<W>,
) {
    let seen_by = |node: Node<W>| board.geometry().common_peers(node.cells);
    if first.digit == second.digit {
        effects.remove(board, seen_by(first) & seen_by(second), first.digit.into());
    } else if first.cells == second.cells && !first.cells.has_several() {
        let others =
            board.digits_in(first.cells) - DigitSet::from_iter([first.digit, second.digit]);
        effects.remove(board, first.cells, others);
    } else {
        for (one, other) in [(first, second), (second, first)] {
            if !one.cells.has_several() {
                effects.remove(board, one.cells & seen_by(other), other.digit.into());
            }
        }
    }
}

impl<const W: usize> Instance<W> for Chain<W> {
    fn add_effects(&self, board: &Board<W>, effects: &mut Effects<W>) {
        let (first, last) = (self.nodes[0], self.nodes[self.nodes.len() - 1]);
        if !self.nodes.len().is_multiple_of(2) {
            for weak in self.nodes[1..].chunks_exact(2) {
                remove_between(board, [weak[0], weak[1]], effects);
            }
        } else if let Some(cell) = first.cells.single().filter(|_| first == last) {
            effects.placed.insert(cell, first.digit);
        } else {
            remove_between(board, [first, last], effects);
        }
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let house_of = |strong: &[Node<W>]| {
            let (cells, digit) = (strong[0].cells | strong[1].cells, strong[0].digit);
            let mut houses = geometry.houses_holding(cells).filter(|_| digit == strong[1].digit);
            let house = houses.find(|&house| board.places_in(house, digit) == cells);
            house.map(|house| geometry.region(house))
        };
        let houses = Arc::new(Houses(self.nodes.chunks_exact(2).map(house_of).collect()));
        let mut step = Step::new(self.technique, Wording::Evidence(houses.clone()));
        for &house in houses.0.iter().flatten() {
            if !step.regions.contains(&house) {
                step.regions.push(house);
            }
        }
        for cell in self.nodes.iter().flat_map(|node| geometry.cells(node.cells)) {
            if !step.cells.contains(&cell) {
                step.cells.push(cell);
            }
        }
        step.digits = self.nodes.iter().map(|node| node.digit).collect();
        step.links = alternating(&self.nodes, geometry);
        step
    }
}
