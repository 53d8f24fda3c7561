//! The nodes and links that a kind of chain may use.

use crate::sudoku::rules::almost_locked::{self, Set};
use crate::sudoku::rules::link::{Conjugates, Node};
use crate::sudoku::rules::{Board, Cells, bits};
use crate::{Digit, DigitSet};

/// Which links a chain may use. Weak links within a house are always among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Links {
    /// Strong links within houses, for X-chains on these digits.
    InHouses(DigitSet),
    /// Strong links within cells, for XY-chains.
    InCells,
    /// Strong and weak links, within both houses and cells.
    Mixed,
    /// The same, and a node may be the places of a digit where two houses cross.
    Grouped,
    /// The same, and any two digits of an almost locked set are strongly linked.
    WithSets,
}

/// Every node with a strong link. No other can be part of a chain.
#[derive(Debug)]
pub(crate) struct ChainGraph<const W: usize> {
    /// Those of one digit stand together.
    pub(super) nodes: Vec<Node<W>>,
    /// Each link once, as two indices into `nodes`.
    pub(super) strong: Vec<[u16; 2]>,
    pub(super) weak: Vec<[u16; 2]>,
    /// Each node with each candidate that it rules out, which is numbered below `candidates`.
    pub(super) victims: Vec<[u16; 2]>,
    pub(super) candidates: usize,
    /// The sets that make the last of the strong links, one for each.
    sets: Vec<Set<W>>,
}

impl<const W: usize> ChainGraph<W> {
    pub(crate) fn new(board: &Board<W>, links: Links) -> Self {
        let geometry = board.geometry();
        let mut graph = Self {
            nodes: Vec::with_capacity(128),
            strong: Vec::with_capacity(128),
            weak: Vec::with_capacity(512),
            victims: Vec::with_capacity(1024),
            candidates: geometry.size * geometry.shape.cell_count(),
            sets: Vec::new(),
        };
        let mut sets =
            if links == Links::WithSets { almost_locked::list(board) } else { Vec::new() };
        sets.retain(|set| set.cells.has_several());
        // For each set, its nodes.
        let mut members = vec![Vec::new(); sets.len()];
        let (digits, bivalue) = match links {
            Links::InHouses(digits) => (digits, Cells::EMPTY),
            _ => (geometry.all_digits, board.bivalue_cells()),
        };
        for digit in digits.iter() {
            let first = graph.nodes.len();
            let in_cells = (bivalue & board.places(digit)).iter();
            graph.nodes.extend(in_cells.map(|cell| Node::at(cell, digit)));
            if links != Links::InCells {
                for pair in Conjugates::of(board, digit) {
                    graph.add_strong(first, digit, pair.ends.map(Cells::of));
                }
            }
            if matches!(links, Links::Grouped | Links::WithSets) {
                graph.add_groups(board, first, digit);
            }
            for (set, members) in sets.iter().zip(&mut members) {
                let (places, own) = (board.places(digit), set.cells & board.places(digit));
                if !own.is_empty() && geometry.common_peers(own).meets(places) {
                    members.push(graph.node(first, digit, own));
                }
            }
            graph.link_within_houses(board, first);
        }
        if !matches!(links, Links::InHouses(_)) {
            graph.link_within_cells(board, bivalue, links != Links::InCells);
        }
        for (set, members) in sets.into_iter().zip(members) {
            for (index, &one) in members.iter().enumerate() {
                graph.strong.extend(members[..index].iter().map(|&other| [other, one]));
                graph.sets.extend(std::iter::repeat_n(set, index));
            }
        }
        graph
    }

    pub(super) fn links_weakly(&self, ends: [usize; 2]) -> bool {
        self.weak.iter().any(|&link| joins(link, ends))
    }

    /// The smallest set that makes a strong link, unless a cell or a house makes it too.
    pub(super) fn set_of(&self, ends: [usize; 2]) -> Option<Set<W>> {
        self.sets.first()?;
        let index = self.strong.iter().position(|&link| joins(link, ends))?;
        Some(self.sets[index.checked_sub(self.strong.len() - self.sets.len())?])
    }

    /// A measure of the work of searching it.
    pub(crate) fn weight(&self) -> usize {
        (self.victims.len() + 8 * (self.weak.len() + self.sets.len()))
            * self.nodes.len().div_ceil(128)
    }

    /// Links two parts of a house. The nodes of `digit` begin at `first`.
    fn add_strong(&mut self, first: usize, digit: Digit, parts: [Cells<W>; 2]) {
        let ends = parts.map(|cells| self.node(first, digit, cells));
        self.strong.push(ends);
    }

    /// The index of a node, which is added if it is new.
    fn node(&mut self, first: usize, digit: Digit, cells: Cells<W>) -> u16 {
        let known = self.nodes[first..].iter().position(|node| node.cells == cells);
        let index = known.map_or(self.nodes.len(), |offset| first + offset);
        self.nodes.extend(known.is_none().then_some(Node { digit, cells }));
        index as u16
    }

    /// The houses whose places fall into a group, and another group or a single cell.
    fn add_groups(&mut self, board: &Board<W>, first: usize, digit: Digit) {
        let geometry = board.geometry();
        for house in 0..geometry.houses().len() {
            let places = board.places_in(house, digit);
            let (mut met, mut crossing) = (0, 0);
            for cell in places.iter() {
                crossing |= met & geometry.house_bits(cell);
                met |= geometry.house_bits(cell);
            }
            crossing &= !(1 << house);
            for other in bits(crossing) {
                let (group, rest) =
                    (places & geometry.house(other), places - geometry.house(other));
                let is_group = || bits(crossing).any(|third| rest.within(geometry.house(third)));
                if !rest.is_empty() && (!rest.has_several() || is_group()) {
                    self.add_strong(first, digit, [group, rest]);
                }
            }
        }
    }

    /// The weak links and victims of the nodes from `first` on, which have one digit.
    fn link_within_houses(&mut self, board: &Board<W>, first: usize) {
        let size = board.geometry().size;
        for (index, node) in self.nodes.iter().enumerate().skip(first) {
            let seen = board.geometry().common_peers(node.cells) & board.places(node.digit);
            for cell in seen.iter() {
                self.victims.push([index as u16, (cell * size + node.digit.index()) as u16]);
            }
            for earlier in (first..index).filter(|&earlier| self.nodes[earlier].cells.within(seen))
            {
                self.weak.push([earlier as u16, index as u16]);
            }
        }
    }

    fn link_within_cells(&mut self, board: &Board<W>, bivalue: Cells<W>, with_weak: bool) {
        let size = board.geometry().size;
        // For each cell its latest node, and for each node the one before it in the same cell.
        let mut latest = [[None; 64]; W];
        let mut before: Vec<Option<u16>> = vec![None; self.nodes.len()];
        for (index, node) in (0..).zip(&self.nodes) {
            let Some(cell) = node.cells.single() else { continue };
            let previous = latest.as_flattened_mut()[cell].replace(index);
            before[usize::from(index)] = previous;
            if bivalue.contains(cell) {
                self.strong.extend(previous.map(|other| [other, index]));
            }
            if with_weak {
                for other in std::iter::successors(previous, |&other| before[usize::from(other)]) {
                    self.weak.push([other, index]);
                }
                for digit in (board.candidates(cell) - node.digit.into()).iter() {
                    self.victims.push([index, (cell * size + digit.index()) as u16]);
                }
            }
        }
    }
}

fn joins(link: [u16; 2], [one, other]: [usize; 2]) -> bool {
    [[one, other], [other, one]].contains(&link.map(usize::from))
}
