//! Plain cycles and chains: paths of alternating links on a board that does not change.

use smallvec::SmallVec;

use super::graph::{Graph, Links, Mark, Statement};
use super::rank::{Keep, Kind, Rank, Shortlist};
use super::{Chain, Inference, Outcome, reach};
use crate::budget::{Halt, Meter};

/// The links that one pass follows, and its base ratings in tenths.
pub(super) struct Pass {
    kind: Kind,
    pub(super) weak: Links,
    pub(super) strong: Links,
    cycle_base: u16,
    chain_base: Option<u16>,
}

const PASSES: [Pass; 3] = [
    Pass {
        kind: Kind::XPass,
        weak: Links::InHouses,
        strong: Links::InHouses,
        cycle_base: 65,
        chain_base: Some(66),
    },
    Pass {
        kind: Kind::YPass,
        weak: Links::All,
        strong: Links::InCells,
        cycle_base: 65,
        chain_base: None,
    },
    Pass {
        kind: Kind::MixedPass,
        weak: Links::All,
        strong: Links::All,
        cycle_base: 70,
        chain_base: Some(70),
    },
];

/// The fewest statements in a cycle or chain.
const SMALLEST: u32 = 4;

pub(super) fn find(graph: &Graph, keep: Keep, meter: &mut Meter<'_>) -> Result<Vec<Chain>, Halt> {
    let mut search = Search::new(graph, keep);
    for pass in &PASSES {
        let limit = search.found.size_limit(pass.cycle_base);
        if limit < SMALLEST {
            continue;
        }
        let limit_given = |size| match (keep, pass.chain_base) {
            (Keep::Best { .. }, Some(base)) => {
                Rank::rated(base, size, pass.kind).largest_rival(pass.cycle_base)
            }
            _ => u32::MAX,
        };
        let starts = reach::starts(graph, pass, limit, &limit_given, meter)?;
        for start in graph.marks().filter(|&mark| starts[usize::from(mark)]) {
            search.from(Statement::on(start), pass, meter)?;
            if pass.chain_base.is_some() {
                search.from(Statement::off(start), pass, meter)?;
            }
        }
    }
    Ok(search.found.finish(|rank, path| path.into_chain(rank, graph)))
}

/// A cycle or chain, from its last statement back to its start.
struct Path {
    base: u16,
    outcome: Outcome,
    statements: SmallVec<[Statement; 16]>,
}

impl Path {
    fn into_chain(self, rank: Rank, graph: &Graph) -> Chain {
        // A cycle also runs backward, so it needs the groups of its weak links too.
        let is_cycle = matches!(self.outcome, Outcome::Cycle(_));
        let causes =
            self.statements[1..].iter().chain(self.statements.first().filter(|_| is_cycle));
        let mut causes = causes.copied();
        let inferences = self.statements.iter().map(|&statement| {
            let cause = causes.next().filter(|_| is_cycle || statement.is_on());
            Inference {
                statement,
                needs: cause.and_then(|cause| graph.group_between(cause, statement)),
            }
        });
        Chain { rank, base: self.base, inferences: inferences.collect(), outcome: self.outcome }
    }
}

/// A breadth-first search from one start after the other.
struct Search<'a> {
    graph: &'a Graph,
    found: Shortlist<'a, Path>,
    /// For each statement that was derived, the one that it came from. The start has itself.
    causes: Vec<Option<Statement>>,
    /// The statements that are on, in the order derived, each with the size of its path.
    queue: Vec<(Statement, u32)>,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph, keep: Keep) -> Self {
        let (causes, queue) = (vec![None; 2 * graph.len()], Vec::with_capacity(graph.len()));
        Self { graph, found: Shortlist::new(graph, keep), causes, queue }
    }

    /// Offers the cycles through `start`, if it is on, and then the chain from it.
    fn from(&mut self, start: Statement, pass: &Pass, meter: &mut Meter<'_>) -> Result<(), Halt> {
        let graph = self.graph;
        let partners = graph.strong(start.mark(), pass.strong);
        if partners.is_empty() && !(start.is_on() && pass.chain_base.is_some()) {
            return Ok(());
        }
        let closers = if start.is_on() { partners } else { &[] };
        let base = pass.chain_base.filter(|_| closers.is_empty()).unwrap_or(pass.cycle_base);
        let limit = self.found.size_limit(base);

        self.causes.fill(None);
        self.causes[start.index()] = Some(start);
        self.queue.clear();
        if start.is_on() {
            self.queue.push((start, 1));
        } else {
            self.expand_off(start, 1, pass);
        }
        let mut next = 0;
        while let Some(&(on, size)) = self.queue.get(next).filter(|(_, size)| *size < limit) {
            next += 1;
            for &mark in graph.weak(on.mark(), pass.weak) {
                let off = Statement::off(mark);
                if on != start && closers.contains(&mark) {
                    self.offer_cycle(on, off, size + 1, pass);
                }
                if self.causes[off.index()].is_none() {
                    self.causes[off.index()] = Some(on);
                    self.expand_off(off, size + 1, pass);
                }
            }
            if closers.is_empty() && self.causes[(!start).index()].is_some() {
                break;
            }
        }
        self.offer_chain(!start, pass);
        meter.spend(8 + 16 * next as u64)
    }

    #[inline]
    fn expand_off(&mut self, off: Statement, size: u32, pass: &Pass) {
        for &mark in self.graph.strong(off.mark(), pass.strong) {
            let on = Statement::on(mark);
            if self.causes[on.index()].is_none() {
                self.causes[on.index()] = Some(off);
                self.queue.push((on, size + 1));
            }
        }
    }

    /// The statements from `last` back to the start.
    fn path_to(&self, last: Statement) -> impl Iterator<Item = Statement> {
        let cause = |one: &Statement| self.causes[one.index()].filter(|cause| cause != one);
        std::iter::successors(Some(last), cause)
    }

    fn offer_chain(&mut self, conclusion: Statement, pass: &Pass) {
        let Some(base) = pass.chain_base.filter(|_| self.causes[conclusion.index()].is_some())
        else {
            return;
        };
        let statements: SmallVec<_> = self.path_to(conclusion).collect();
        let rank = Rank::rated(base, statements.len() as u32, pass.kind);
        if self.found.admits(rank, Some(conclusion)) {
            let path = Path { base, outcome: Outcome::Proves(conclusion), statements };
            self.found.push(rank, Some(conclusion), path);
        }
    }

    /// Considers the path to `on`, continued by `closer`, which turns the start on again.
    fn offer_cycle(&mut self, on: Statement, closer: Statement, size: u32, pass: &Pass) {
        let rank = Rank::rated(pass.cycle_base, size, pass.kind);
        if !self.found.admits(rank, None) || self.path_to(on).any(|earlier| earlier == closer) {
            return;
        }
        let statements: SmallVec<_> = std::iter::once(closer).chain(self.path_to(on)).collect();
        let victims = victims(self.graph, &statements);
        if !victims.is_empty() {
            let path = Path { base: pass.cycle_base, outcome: Outcome::Cycle(victims), statements };
            self.found.push(rank, None, path);
        }
    }
}

/// The candidates outside the cycle's cells that see a statement of each sign, in order.
fn victims(graph: &Graph, cycle: &[Statement]) -> SmallVec<[Mark; 4]> {
    let seen_by = |statement: &Statement| graph.weak(statement.mark(), Links::InHouses);
    let mut victims = SmallVec::new();
    for on in cycle.iter().filter(|one| one.is_on()) {
        let digit = graph.digit(on.mark());
        for off in cycle.iter().filter(|one| !one.is_on() && graph.digit(one.mark()) == digit) {
            victims.extend(seen_by(on).iter().copied().filter(|mark| seen_by(off).contains(mark)));
        }
    }
    victims.retain(|mark| cycle.iter().all(|one| graph.cell(one.mark()) != graph.cell(*mark)));
    victims.sort_unstable();
    victims.dedup();
    victims
}
