//! Alternating inference chains and loops.
//!
//! A strong link says "if not this, then that", and a weak one "if this, then not that". Along a
//! chain that alternates between them, with a strong link at each end, a false start makes the end
//! true. So one end is true, and whatever both ends rule out is false. If the ends are also weakly
//! linked, the chain is a loop, and the same holds for the two nodes of each of its weak links.

mod argument;
mod graph;
mod wave;

use super::almost_locked::Set;
use super::argument::Argument;
use super::link::{Node, alternating};
use super::{Board, Effects, Flow, Instance, Sink};
use crate::{DigitSet, Step, Technique};
pub(crate) use graph::{ChainGraph, Links};
use wave::Wave;

/// A chain, or a loop.
#[derive(Clone, Debug)]
pub(crate) struct Chain<const W: usize> {
    technique: Technique,
    /// The links between them are strong, weak and so on. A loop ends with its first node again.
    nodes: Vec<Node<W>>,
    /// For each strong link, the almost locked set that makes it, if one does.
    sets: Vec<Option<Set<W>>>,
}

/// Why one end of a strong link is true.
#[derive(Clone, Copy)]
enum StrongLinkSource<const W: usize> {
    Cell,
    House(usize),
    Set(Set<W>),
}

impl<const W: usize> Chain<W> {
    /// For each two nodes that remove something as the ends of a chain, the shortest chain between
    /// them; the shorter chains first. The loop techniques ask for ends that are weakly linked.
    pub(crate) fn find(graph: &ChainGraph<W>, technique: Technique, found: Sink<'_, Self>) -> Flow {
        let closed = matches!(technique, Technique::AicLoop | Technique::GroupedAicLoop);
        let mut waves = Wave::all(graph, closed);
        while !waves.is_empty() {
            waves.retain_mut(Wave::advance);
            for mut path in waves.iter().flat_map(Wave::arrivals) {
                let ends = [path[0], path[path.len() - 1]];
                if closed || technique == Technique::AlsChain && graph.links_weakly(ends) {
                    path.push(path[0]);
                }
                let sets =
                    path.chunks_exact(2).map(|link| graph.set_of([link[0], link[1]])).collect();
                let nodes = path.into_iter().map(|node| graph.nodes[node]).collect();
                found(&Self { technique, nodes, sets })?;
            }
        }
        Flow::Continue(())
    }

    fn is_loop(&self) -> bool {
        !self.nodes.len().is_multiple_of(2)
    }

    fn strong_links(
        &self,
        board: &Board<W>,
    ) -> impl Iterator<Item = ([Node<W>; 2], StrongLinkSource<W>)> {
        self.nodes.as_chunks().0.iter().zip(&self.sets).map(|(&link @ [from, to], set)| {
            let (cells, digit) = (from.cells | to.cells, from.digit);
            let mut houses = board.geometry().houses_holding(cells).filter(|_| digit == to.digit);
            let house = houses.find(|&house| board.places_in(house, digit) == cells);
            (
                link,
                set.map(StrongLinkSource::Set)
                    .or(house.map(StrongLinkSource::House))
                    .unwrap_or(StrongLinkSource::Cell),
            )
        })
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
        if self.is_loop() {
            for weak in self.nodes[1..].chunks_exact(2) {
                remove_between(board, [weak[0], weak[1]], effects);
            }
            // A set lacks one of its link's two digits, and so holds all its others.
            for (link, set) in self.nodes.chunks_exact(2).zip(&self.sets) {
                let spared = DigitSet::from_iter([link[0].digit, link[1].digit]);
                set.iter().for_each(|set| set.lock(board, set.digits - spared, effects));
            }
        } else if let Some(cell) = first.cells.single().filter(|_| first == last) {
            effects.placed.insert(cell, first.digit);
        } else {
            remove_between(board, [first, last], effects);
        }
    }

    fn evidence(&self, board: &Board<W>) -> Step {
        let geometry = board.geometry();
        let mut step = self.begin_step(self.technique, board);
        for (_, bond) in self.strong_links(board) {
            if let StrongLinkSource::House(house) | StrongLinkSource::Set(Set { house, .. }) = bond
                && !step.regions.contains(&geometry.region(house))
            {
                step.regions.push(geometry.region(house));
            }
        }
        let in_sets = self.sets.iter().flatten().map(|set| set.cells);
        let cells = self.nodes.iter().map(|node| node.cells).chain(in_sets);
        for cell in cells.flat_map(|cells| geometry.cells(cells)) {
            if !step.cells.contains(&cell) {
                step.cells.push(cell);
            }
        }
        step.digits = self.nodes.iter().map(|node| node.digit).collect();
        step.links = alternating(&self.nodes, geometry);
        step
    }
}
