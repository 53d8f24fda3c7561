//! A chain, link by link.

use super::{Chain, StrongLinkSource};
use crate::step::conclusion::is;
use crate::sudoku::rules::argument::{Argument, Premises};
use crate::sudoku::rules::link::Node;
use crate::sudoku::rules::{Board, eureka};
use crate::{DigitSet, Message, Step};

impl<const W: usize> Argument<W> for Chain<W> {
    fn message(&self, board: &Board<W>, _: &Step) -> Message {
        let (mut sets, mut links) = (Vec::new(), Vec::new());
        for (index, ([from, to], bond)) in self.strong_links(board).enumerate() {
            let link = match bond {
                StrongLinkSource::Cell => Message::new("link-in-cell"),
                StrongLinkSource::House(house) => {
                    Message::new("link-in-house").houses("house", board, 1 << house)
                }
                StrongLinkSource::Set(set) => {
                    sets.push(set.message(board, sets.len()));
                    Message::new("link-in-set").letter("set", sets.len() - 1)
                }
            };
            let link = link
                .number("position", index + 1)
                .cell_set("from", board, from.cells)
                .digits("lost", [from.digit])
                .cell_set("to", board, to.cells)
                .digit(to.digit)
                .candidates("denied", from.candidates(board.geometry()))
                .candidates("implied", to.candidates(board.geometry()));
            links.push(link);
        }
        let (first, last) = (self.nodes[0], self.nodes[self.nodes.len() - 1]);
        let message = if self.is_loop() {
            let weak = self.nodes[1..].as_chunks().0.iter();
            Message::new("chain-loop").parts("choices", weak.map(|&ends| either(board, ends)))
        } else if first == last {
            Message::new("chain-contradiction").parts("ends", [claim(board, first)])
        } else {
            Message::new("chain").parts("ends", [either(board, [first, last])])
        };
        message.parts("sets", sets).parts("links", links)
    }

    fn premises(&self, board: &Board<W>, premises: &mut Premises<W>) {
        for ([from, _], bond) in self.strong_links(board) {
            match bond {
                StrongLinkSource::Cell => premises.cells(board, from.cells),
                StrongLinkSource::House(house) => premises.houses(board, 1 << house, from.digit),
                StrongLinkSource::Set(set) => premises.cells(board, set.cells),
            }
        }
    }

    fn notation(&self, _: &Board<W>, step: &Step) -> Option<String> {
        Some(eureka::chain(step))
    }
}

fn claim<const W: usize>(board: &Board<W>, node: Node<W>) -> Message {
    is(board.geometry().cells(node.cells), node.digit.into())
}

/// The claim that one of two nodes is true.
fn either<const W: usize>(board: &Board<W>, [one, other]: [Node<W>; 2]) -> Message {
    let cells = one.cells | other.cells;
    if one.digit == other.digit || !cells.has_several() {
        is(board.geometry().cells(cells), DigitSet::from_iter([one.digit, other.digit]))
    } else {
        Message::new("either").parts("claims", [one, other].map(|node| claim(board, node)))
    }
}
