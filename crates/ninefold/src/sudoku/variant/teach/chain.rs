//! Alternating inference chains (AIC) through clues: a candidate is false if it leads, one digit
//! after the other, to a digit that rules it out. They are found breadth first, so each is the
//! shortest.
//!
//! Each *hop* is a weak link, by a cell, a house or a clue, and then a strong one, by a cell with
//! two candidates or a house with two places.

use std::cell::OnceCell;

use super::forcing::ChainStatement;
use super::step::StepParts;
use super::{Flow, OnDeduction, VariantBoard, VariantEffects};
use crate::grid::CellIndex;
use crate::model::{CellSet, Primitive, PrimitiveOrigin};
use crate::sudoku::variant::search::IndexedCandidate;
use crate::support::budget::{Halt, Meter};
use crate::{Digit, Link, Message, Step, Technique};

/// The most digits that follow from the start of a short chain, and of a long one.
const SHORT: usize = 4;
const LONG: usize = 12;
/// The most cells of a sum from the rule of 45 that a chain may run through.
const MOST_IMPLIED_CELLS: usize = 3;

/// A candidate that another rules out, with the clue that does so unless they see each other.
#[derive(Clone, Copy)]
struct Weak<'a> {
    to: IndexedCandidate,
    clue: Option<&'a Primitive>,
}

/// A weak link, and the digit that follows: in `house`, or else in the same cell.
#[derive(Clone, Copy)]
struct Hop<'a> {
    weak: Weak<'a>,
    to: IndexedCandidate,
    house: Option<&'a Primitive>,
}

struct ClueGraph<'s, 'a> {
    board: &'s VariantBoard<'a>,
    /// For each candidate, on first use: what it rules out, and what follows from that.
    links: Vec<OnceCell<(Vec<Weak<'a>>, Vec<Hop<'a>>)>>,
}

pub(super) fn find(
    board: &VariantBoard<'_>,
    technique: Technique,
    meter: &mut Meter<'_>,
    found: OnDeduction<'_>,
) -> Result<Flow, Halt> {
    let graph = ClueGraph::new(board);
    let mut longest = if technique == Technique::ShortChain { SHORT } else { LONG };
    let (mut best, mut visited) = (None, vec![None; graph.links.len()]);
    for start in board.all_candidates() {
        if let Some((hops, last)) = graph.shortest(start, longest, &mut visited, meter)? {
            longest = hops.len() - 1;
            best = Some((start, hops, last));
        }
    }
    let Some((start, hops, last)) = best else { return Ok(Flow::Continue(())) };
    let effects = board.removing([(start.0, start.1.into())]);
    Ok(found(&effects, &|| {
        let mut step = board.step(&effects, step_parts(board, technique, start, &hops, last));
        add_links(board, start, &hops, &mut step);
        step
    }))
}

/// All that short chains remove from the board as it is. They share one graph, which is most of the work.
pub(super) fn sweep(
    board: &VariantBoard<'_>,
    meter: &mut Meter<'_>,
) -> Result<VariantEffects, Halt> {
    let graph = ClueGraph::new(board);
    let (mut losses, mut visited) = (Vec::new(), vec![None; graph.links.len()]);
    for (cell, digit) in board.all_candidates() {
        if graph.shortest((cell, digit), SHORT, &mut visited, meter)?.is_some() {
            losses.push((cell, digit.into()));
        }
    }
    Ok(board.removing(losses))
}

fn number((cell, digit): IndexedCandidate) -> usize {
    16 * usize::from(cell) + digit.index()
}

impl<'s, 'a> ClueGraph<'s, 'a> {
    fn new(board: &'s VariantBoard<'a>) -> Self {
        Self { board, links: vec![OnceCell::new(); 16 * board.marks.len()] }
    }

    /// A chain of at most `longest` hops from `start`, and the link that leads back to it.
    /// `visited` has for each candidate the last start that reached it.
    fn shortest(
        &self,
        start: IndexedCandidate,
        longest: usize,
        visited: &mut [Option<IndexedCandidate>],
        meter: &mut Meter<'_>,
    ) -> Result<Option<(Vec<Hop<'a>>, Weak<'a>)>, Halt> {
        // Each with the index of the one before it, and its distance.
        let mut reached: Vec<(Hop<'a>, Option<usize>, usize)> = Vec::new();
        let (mut from, mut before, mut distance) = (start, None, 0);
        visited[number(start)] = Some(start);
        while distance < longest {
            let hops = &self.links(from).1;
            meter.spend(hops.len() as u64 + 1)?;
            for &hop in hops {
                if visited[number(hop.to)].replace(start) == Some(start) {
                    continue;
                }
                reached.push((hop, before, distance + 1));
                if let Some(&last) = self.links(hop.to).0.iter().find(|weak| weak.to == start) {
                    let way = std::iter::successors(Some(reached.len() - 1), |&at| reached[at].1);
                    let mut hops: Vec<Hop<'a>> = way.map(|at| reached[at].0).collect();
                    hops.reverse();
                    return Ok(Some((hops, last)));
                }
            }
            let next = before.map_or(0, |index| index + 1);
            let Some(&(hop, _, far)) = reached.get(next) else { break };
            (from, before, distance) = (hop.to, Some(next), far);
        }
        Ok(None)
    }

    fn links(&self, mark: IndexedCandidate) -> &(Vec<Weak<'a>>, Vec<Hop<'a>>) {
        self.links[number(mark)].get_or_init(|| {
            let weak = self.ruled_out_by(mark);
            let mut hops = Vec::new();
            weak.iter().for_each(|&weak| self.add_hops(weak, &mut hops));
            (weak, hops)
        })
    }

    fn ruled_out_by(&self, (cell, digit): IndexedCandidate) -> Vec<Weak<'a>> {
        let (board, model) = (self.board, self.board.tables.model);
        let in_cell = (board.marks(cell) - digit.into()).iter().map(|other| (cell, other));
        let peers =
            CellSet::cells_in(model.peers(cell)).filter(|&at| board.candidates(at).contains(digit));
        let plain = in_cell.chain(peers.map(|peer| (peer, digit)));
        let mut all: Vec<Weak<'a>> = plain.map(|to| Weak { to, clue: None }).collect();
        let is_handy = |clue: &&Primitive| match clue.origin {
            PrimitiveOrigin::Stated(_) => true,
            PrimitiveOrigin::Implied(_) => {
                board.open_cells(&clue.cells).count() <= MOST_IMPLIED_CELLS
            }
        };
        for clue in board.tables.network().clues_of(cell).filter(is_handy) {
            let own = |&at: &CellIndex| if at == cell { digit.into() } else { board.marks(at) };
            let mut left = clue.cells.iter().map(own).collect();
            // A candidate that the clue rules out by itself is left to the easier techniques.
            if model.narrow_repeatedly(clue, &mut left as &mut crate::model::LocalMarks) {
                for (at, lost) in board.leaving(clue, &left).removed {
                    let is_new =
                        |&lost: &Digit| at != cell && !(lost == digit && model.sees(cell, at));
                    all.extend(
                        lost.iter()
                            .filter(is_new)
                            .map(|lost| Weak { to: (at, lost), clue: Some(clue) }),
                    );
                }
            }
        }
        all
    }

    fn add_hops(&self, weak: Weak<'a>, hops: &mut Vec<Hop<'a>>) {
        let (board, (cell, digit)) = (self.board, weak.to);
        let other = (board.marks(cell) - digit.into()).single();
        hops.extend(other.map(|other| Hop { weak, to: (cell, other), house: None }));
        for house in board.tables.primitives_of(cell).filter(|it| board.tables.model.is_house(it)) {
            let mut places = board.places(&house.cells, digit).filter(|&place| place != cell);
            if let (Some(only), None) = (places.next(), places.next()) {
                hops.push(Hop { weak, to: (only, digit), house: Some(house) });
            }
        }
    }
}

fn step_parts(
    board: &VariantBoard<'_>,
    technique: Technique,
    start: IndexedCandidate,
    hops: &[Hop<'_>],
    last: Weak<'_>,
) -> StepParts {
    fn ruled_out(Weak { to: (cell, digit), clue }: Weak<'_>) -> ChainStatement<'_> {
        ChainStatement::KeepsOut(cell, digit.into(), clue)
    }
    let mut statements = vec![ChainStatement::Suppose(start.0, start.1)];
    for &Hop { weak, to: (cell, digit), house } in hops {
        statements.extend([ruled_out(weak), ChainStatement::Place(cell, digit, house)]);
    }
    statements.push(ruled_out(last));
    let claims = statements.iter().enumerate().map(|(place, statement)| {
        statement.message(board, place == 0).number("follows", true).parts("causes", [])
    });
    StepParts {
        technique,
        message: Message::new("clue-chain").parts("claims", claims),
        cells: statements.iter().filter_map(ChainStatement::cell).collect(),
        premises: statements.iter().flat_map(|statement| statement.premises(board)).collect(),
    }
}

fn add_links(board: &VariantBoard<'_>, start: IndexedCandidate, hops: &[Hop<'_>], step: &mut Step) {
    let node = |(cell, digit): IndexedCandidate| board.each(cell, digit.into()).collect();
    let mut from = start;
    for hop in hops {
        step.links.push(Link { from: node(from), to: node(hop.weak.to), strong: false });
        step.links.push(Link { from: node(hop.weak.to), to: node(hop.to), strong: true });
        from = hop.to;
    }
    step.links.push(Link { from: node(from), to: node(start), strong: false });
}
