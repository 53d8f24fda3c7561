//! Chains through clues: a candidate is false if it leads, one digit after the other, to a digit that
//! rules it out. They are found breadth first, so each is the shortest.
//!
//! Each step is a weak link, by a cell, a house or a clue, and then a strong one, by a cell with two
//! candidates or a house with two places. So this is an alternating inference chain.

use std::cell::OnceCell;

use super::forcing::Statement;
use super::telling::Telling;
use super::{Effects, Flow, Sheet, Sink};
use crate::grid::CellIndex;
use crate::model::{CellSet, Origin, Primitive};
use crate::sudoku::variant::search::Mark;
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
    to: Mark,
    clue: Option<&'a Primitive>,
}

/// A weak link, and the digit that follows: in `house`, or else in the same cell.
#[derive(Clone, Copy)]
struct Hop<'a> {
    weak: Weak<'a>,
    to: Mark,
    house: Option<&'a Primitive>,
}

struct Graph<'s, 'a> {
    sheet: &'s Sheet<'a>,
    /// For each candidate, on first use: what it rules out, and what follows from that.
    links: Vec<OnceCell<(Vec<Weak<'a>>, Vec<Hop<'a>>)>>,
}

pub(super) fn find(
    sheet: &Sheet<'_>,
    technique: Technique,
    meter: &mut Meter<'_>,
    found: Sink<'_>,
) -> Result<Flow, Halt> {
    let graph = Graph::new(sheet);
    let mut longest = if technique == Technique::ShortChain { SHORT } else { LONG };
    let (mut best, mut visited) = (None, vec![None; graph.links.len()]);
    for start in sheet.all_candidates() {
        if let Some((hops, last)) = graph.shortest(start, longest, &mut visited, meter)? {
            longest = hops.len() - 1;
            best = Some((start, hops, last));
        }
    }
    let Some((start, hops, last)) = best else { return Ok(Flow::Continue(())) };
    let effects = sheet.removing([(start.0, start.1.into())]);
    Ok(found(&effects, &|| {
        let mut step = sheet.step(&effects, telling(sheet, technique, start, &hops, last));
        add_links(sheet, start, &hops, &mut step);
        step
    }))
}

/// All that short chains remove from the sheet as it is. They share one graph, which is most of the work.
pub(super) fn sweep(sheet: &Sheet<'_>, meter: &mut Meter<'_>) -> Result<Effects, Halt> {
    let graph = Graph::new(sheet);
    let (mut losses, mut visited) = (Vec::new(), vec![None; graph.links.len()]);
    for (cell, digit) in sheet.all_candidates() {
        if graph.shortest((cell, digit), SHORT, &mut visited, meter)?.is_some() {
            losses.push((cell, digit.into()));
        }
    }
    Ok(sheet.removing(losses))
}

fn number((cell, digit): Mark) -> usize {
    16 * usize::from(cell) + digit.index()
}

impl<'s, 'a> Graph<'s, 'a> {
    fn new(sheet: &'s Sheet<'a>) -> Self {
        Self { sheet, links: vec![OnceCell::new(); 16 * sheet.marks.len()] }
    }

    /// A chain of at most `longest` hops from `start`, and the link that leads back to it.
    /// `visited` has for each candidate the last start that reached it.
    fn shortest(
        &self,
        start: Mark,
        longest: usize,
        visited: &mut [Option<Mark>],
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

    fn links(&self, mark: Mark) -> &(Vec<Weak<'a>>, Vec<Hop<'a>>) {
        self.links[number(mark)].get_or_init(|| {
            let weak = self.ruled_out_by(mark);
            let mut hops = Vec::new();
            weak.iter().for_each(|&weak| self.add_hops(weak, &mut hops));
            (weak, hops)
        })
    }

    fn ruled_out_by(&self, (cell, digit): Mark) -> Vec<Weak<'a>> {
        let (sheet, model) = (self.sheet, self.sheet.tables.model);
        let in_cell = (sheet.marks(cell) - digit.into()).iter().map(|other| (cell, other));
        let peers =
            CellSet::cells_in(model.peers(cell)).filter(|&at| sheet.candidates(at).contains(digit));
        let plain = in_cell.chain(peers.map(|peer| (peer, digit)));
        let mut all: Vec<Weak<'a>> = plain.map(|to| Weak { to, clue: None }).collect();
        let is_handy = |clue: &&Primitive| match clue.origin {
            Origin::Stated(_) => !clue.is_distinct(),
            Origin::Implied(_) => sheet.open_cells(&clue.cells).count() <= MOST_IMPLIED_CELLS,
        };
        for clue in sheet.tables.network().primitives_of(cell).filter(is_handy) {
            let own = |&at: &CellIndex| if at == cell { digit.into() } else { sheet.marks(at) };
            let mut left = clue.cells.iter().map(own).collect();
            // A candidate that the clue rules out by itself is left to the easier techniques.
            if model.settle(clue, &mut left as &mut crate::model::Marks) {
                for (at, lost) in sheet.leaving(clue, &left).removed {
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
        let (sheet, (cell, digit)) = (self.sheet, weak.to);
        let other = (sheet.marks(cell) - digit.into()).single();
        hops.extend(other.map(|other| Hop { weak, to: (cell, other), house: None }));
        for house in sheet.tables.primitives_of(cell).filter(|it| sheet.tables.model.is_house(it)) {
            let mut places = sheet.places(&house.cells, digit).filter(|&place| place != cell);
            if let (Some(only), None) = (places.next(), places.next()) {
                hops.push(Hop { weak, to: (only, digit), house: Some(house) });
            }
        }
    }
}

fn telling(
    sheet: &Sheet<'_>,
    technique: Technique,
    start: Mark,
    hops: &[Hop<'_>],
    last: Weak<'_>,
) -> Telling {
    fn ruled_out(Weak { to: (cell, digit), clue }: Weak<'_>) -> Statement<'_> {
        Statement::KeepsOut(cell, digit.into(), clue)
    }
    let mut statements = vec![Statement::Suppose(start.0, start.1)];
    for &Hop { weak, to: (cell, digit), house } in hops {
        statements.extend([ruled_out(weak), Statement::Place(cell, digit, house)]);
    }
    statements.push(ruled_out(last));
    let claims = statements.iter().enumerate().map(|(place, statement)| {
        statement.message(sheet, place == 0).number("follows", true).parts("causes", [])
    });
    Telling {
        technique,
        message: Message::new("clue-chain").parts("claims", claims),
        cells: statements.iter().filter_map(Statement::cell).collect(),
        premises: statements.iter().flat_map(|statement| statement.premises(sheet)).collect(),
    }
}

fn add_links(sheet: &Sheet<'_>, start: Mark, hops: &[Hop<'_>], step: &mut Step) {
    let node = |(cell, digit): Mark| sheet.each(cell, digit.into()).collect();
    let mut from = start;
    for hop in hops {
        step.links.push(Link { from: node(from), to: node(hop.weak.to), strong: false });
        step.links.push(Link { from: node(hop.weak.to), to: node(hop.to), strong: true });
        from = hop.to;
    }
    step.links.push(Link { from: node(from), to: node(start), strong: false });
}
