//! Plain cycles and chains: paths of alternating links on a board that does not change.

use smallvec::SmallVec;

use super::graph::{CandidateGraph, LinkScope, Mark, Statement};
use super::implications::Implications;
use super::rank::{ChainKind, Keep, Rank, Shortlist};
use super::useful::UsefulLinks;
use super::{Conclusion, Inference, RatedChain};
use crate::support::budget::{Halt, Meter};

/// The links that one pass follows, and its base ratings in tenths.
struct PlainPass {
    kind: ChainKind,
    weak: LinkScope,
    strong: LinkScope,
    cycle_base: u16,
    chain_base: Option<u16>,
}

/// The lowest rating of a chain with links of both kinds, in tenths.
pub(in crate::sudoku::rating) const MIXED_BASE: u16 = 70;

const PASSES: [PlainPass; 3] = [
    PlainPass {
        kind: ChainKind::XPass,
        weak: LinkScope::InHouses,
        strong: LinkScope::InHouses,
        cycle_base: 65,
        chain_base: Some(66),
    },
    PlainPass {
        kind: ChainKind::YPass,
        weak: LinkScope::All,
        strong: LinkScope::InCells,
        cycle_base: 65,
        chain_base: None,
    },
    PlainPass {
        kind: ChainKind::MixedPass,
        weak: LinkScope::All,
        strong: LinkScope::All,
        cycle_base: MIXED_BASE,
        chain_base: Some(MIXED_BASE),
    },
];

/// The fewest statements in a cycle or chain.
const SMALLEST: u32 = 4;

pub(super) fn find(
    graph: &CandidateGraph,
    useful: &UsefulLinks,
    keep: Keep,
    meter: &mut Meter<'_>,
) -> Result<Vec<RatedChain>, Halt> {
    let mut search = ChainSearch::new(graph, keep);
    for pass in &PASSES {
        let limit = search.found.size_limit(pass.cycle_base);
        let strong = match pass.strong {
            LinkScope::InHouses => &useful.in_houses,
            LinkScope::InCells => &useful.in_cells,
            LinkScope::All => graph.pairs(LinkScope::All),
        };
        if limit < SMALLEST || strong.is_empty() {
            continue;
        }
        let mut implications = Implications::new(graph, pass.weak, strong);
        let (starts, limit) = starts(&mut implications, pass, keep, limit, meter)?;
        for start in starts {
            let (_, end) = start.goal.ends(start.mark);
            let is_linked = |mark| implications.is_linked(mark);
            meter.spend(search.from(
                start,
                pass,
                limit,
                is_linked,
                implications.leading_to(end),
            ))?;
        }
    }
    Ok(search.found.finish(|rank, path| path.into_chain(rank, graph)))
}

/// What [`find`] must give for [`Keep::All`]: the searches from all starts, with nothing left out.
#[cfg(test)]
pub(super) fn find_unfiltered(graph: &CandidateGraph) -> Vec<RatedChain> {
    let mut search = ChainSearch::new(graph, Keep::All);
    for (pass, mark) in PASSES.iter().flat_map(|pass| graph.marks().map(move |mark| (pass, mark))) {
        for goal in [Goal::Cycles, Goal::ChainFromOn, Goal::ChainFromOff] {
            search.from(
                SearchStart { mark, goal, least: SMALLEST },
                pass,
                u32::MAX,
                |_| true,
                |_, _| true,
            );
        }
    }
    search.found.finish(|rank, path| path.into_chain(rank, graph))
}

/// Where a search begins, and what it looks for. The order is that of the scale.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct SearchStart {
    mark: Mark,
    goal: Goal,
    /// What it can find has at least this size.
    least: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Goal {
    Cycles,
    ChainFromOn,
    ChainFromOff,
}

impl Goal {
    /// The first statement and the last.
    fn ends(self, mark: Mark) -> (Statement, Statement) {
        let on = Statement::on(mark);
        match self {
            Self::Cycles => (on, on),
            Self::ChainFromOn => (on, !on),
            Self::ChainFromOff => (!on, on),
        }
    }
}

/// The starts, in order, of all instances to `keep` that have up to `limit` statements; and a
/// limit that may be lower.
fn starts(
    implications: &mut Implications<'_>,
    pass: &PlainPass,
    keep: Keep,
    mut limit: u32,
    meter: &mut Meter<'_>,
) -> Result<(Vec<SearchStart>, u32), Halt> {
    let mut starts = Vec::new();
    let mut grow = |implications: &mut Implications<'_>, limit| {
        Ok(implications.size() < limit && implications.grow(meter)?)
    };
    let from_on = |mark| SearchStart { mark, goal: Goal::ChainFromOn, least: SMALLEST };
    let from_off = |mark| SearchStart { mark, goal: Goal::ChainFromOff, least: SMALLEST };
    if let Some(base) = pass.chain_base.filter(|_| keep != Keep::All) {
        // Only the first of the shortest chains can win. No chain from off is shorter than all
        // from on, since it can be turned to start at its second statement.
        while starts.is_empty() && grow(implications, limit)? {
            starts.extend(implications.refuted().into_iter().min().map(from_on));
        }
        if starts.is_empty() {
            return Ok((starts, limit));
        }
        let shortest = Rank::rated(base, implications.size() + 2, pass.kind);
        limit = limit.min(shortest.largest_rival(pass.cycle_base));
        if grow(implications, limit)? {
            starts.extend(implications.proved().next().map(from_off));
        }
    }
    while grow(implications, limit)? {}
    if pass.chain_base.is_some() && keep == Keep::All {
        starts.extend(
            implications
                .refuted()
                .into_iter()
                .map(from_on)
                .chain(implications.proved().map(from_off)),
        );
    }
    implications.cycle_starts(limit, |mark, least| {
        starts.push(SearchStart { mark, goal: Goal::Cycles, least })
    });
    starts.sort_unstable();
    starts.dedup_by_key(|start| (start.mark, start.goal));
    Ok((starts, limit))
}

/// A cycle or chain, from its last statement back to its start.
struct FoundPath {
    base: u16,
    outcome: Conclusion,
    statements: SmallVec<[Statement; 16]>,
}

impl FoundPath {
    fn into_chain(self, rank: Rank, graph: &CandidateGraph) -> RatedChain {
        // A cycle also runs backward, so it needs the groups of its weak links too.
        let is_cycle = matches!(self.outcome, Conclusion::Cycle(_));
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
        RatedChain {
            rank,
            base: self.base,
            inferences: inferences.collect(),
            outcome: self.outcome,
        }
    }
}

/// A breadth-first search from one start after the other.
struct ChainSearch<'a> {
    graph: &'a CandidateGraph,
    found: Shortlist<'a, FoundPath>,
    /// For each statement that was derived, the one that it came from. The start has itself.
    causes: Vec<Option<Statement>>,
    /// The statements that are on, in the order derived, each with the size of its path.
    queue: Vec<(Statement, u32)>,
}

impl<'a> ChainSearch<'a> {
    fn new(graph: &'a CandidateGraph, keep: Keep) -> Self {
        let (causes, queue) = (vec![None; 2 * graph.len()], Vec::with_capacity(graph.len()));
        Self { graph, found: Shortlist::new(graph, keep), causes, queue }
    }

    /// Offers what it finds from one start with up to `limit` statements, and returns its work.
    fn from(
        &mut self,
        SearchStart { mark, goal, least }: SearchStart,
        pass: &PlainPass,
        limit: u32,
        is_linked: impl Fn(Mark) -> bool,
        leads_to_end: impl Fn(Mark, u32) -> bool,
    ) -> u64 {
        if !self.found.admits(Rank::rated(pass.cycle_base, least, pass.kind), None) {
            return 1;
        }
        let graph = self.graph;
        let (start, end) = goal.ends(mark);
        let closers: SmallVec<[Mark; 4]> =
            graph.strong(mark, pass.strong).filter(|_| goal == Goal::Cycles).collect();
        // What cannot reach the end in time is on no path that counts, nor is what follows from it.
        let limit = limit.min(self.found.size_limit(pass.cycle_base));
        let matters = |on, size: u32| size <= limit && leads_to_end(on, (limit - size).div_ceil(2));

        self.causes.fill(None);
        self.causes[start.index()] = Some(start);
        self.queue.clear();
        if start.is_on() {
            self.queue.push((start, 1));
        } else {
            self.expand_off(start, 1, pass, &matters);
        }
        let mut next = 0;
        while let Some(&(on, size)) = self.queue.get(next) {
            next += 1;
            let leads_on = |&off: &Mark| is_linked(off) || off == end.mark();
            graph.weak(on.mark(), pass.weak).filter(leads_on).map(Statement::off).for_each(|off| {
                if on != start && closers.iter().any(|&closer| closer == off.mark()) {
                    self.offer_cycle(on, off, size + 1, pass);
                }
                if self.causes[off.index()].is_none() {
                    self.causes[off.index()] = Some(on);
                    self.expand_off(off, size + 1, pass, &matters);
                }
            });
            if end != start && self.causes[end.index()].is_some() {
                self.offer_chain(end, pass);
                break;
            }
        }
        16 + 32 * next as u64
    }

    #[inline]
    fn expand_off(
        &mut self,
        off: Statement,
        size: u32,
        pass: &PlainPass,
        matters: &impl Fn(Mark, u32) -> bool,
    ) {
        self.graph.strong(off.mark(), pass.strong).map(Statement::on).for_each(|on| {
            if self.causes[on.index()].is_none() && matters(on.mark(), size + 1) {
                self.causes[on.index()] = Some(off);
                self.queue.push((on, size + 1));
            }
        });
    }

    /// The statements from `last` back to the start.
    fn path_to(&self, last: Statement) -> impl Iterator<Item = Statement> {
        let cause = |one: &Statement| self.causes[one.index()].filter(|cause| cause != one);
        std::iter::successors(Some(last), cause)
    }

    fn offer_chain(&mut self, conclusion: Statement, pass: &PlainPass) {
        let Some(base) = pass.chain_base else { return };
        let statements: SmallVec<_> = self.path_to(conclusion).collect();
        let rank = Rank::rated(base, statements.len() as u32, pass.kind);
        if self.found.admits(rank, Some(conclusion)) {
            let path = FoundPath { base, outcome: Conclusion::Proves(conclusion), statements };
            self.found.push(rank, Some(conclusion), path);
        }
    }

    /// Considers the path to `on`, continued by `closer`, which turns the start on again.
    fn offer_cycle(&mut self, on: Statement, closer: Statement, size: u32, pass: &PlainPass) {
        let rank = Rank::rated(pass.cycle_base, size, pass.kind);
        if !self.found.admits(rank, None) || self.path_to(on).any(|earlier| earlier == closer) {
            return;
        }
        let statements: SmallVec<_> = std::iter::once(closer).chain(self.path_to(on)).collect();
        let victims = victims(self.graph, &statements);
        if !victims.is_empty() {
            let path = FoundPath {
                base: pass.cycle_base,
                outcome: Conclusion::Cycle(victims),
                statements,
            };
            self.found.push(rank, None, path);
        }
    }
}

/// The candidates outside the cycle's cells that see a statement of each sign, in order.
fn victims(graph: &CandidateGraph, cycle: &[Statement]) -> SmallVec<[Mark; 4]> {
    let houses = |mark| graph.groups(mark, LinkScope::InHouses);
    let mut victims = SmallVec::new();
    for on in cycle.iter().filter(|one| one.is_on()).map(|one| one.mark()) {
        let offs = cycle.iter().filter(|one| !one.is_on()).map(|one| one.mark());
        for off in offs.filter(|&off| graph.digit(off) == graph.digit(on)) {
            let sees_off =
                |&mark: &Mark| houses(mark).iter().any(|house| houses(off).contains(house));
            victims.extend(graph.weak(on, LinkScope::InHouses).filter(sees_off));
        }
    }
    victims.retain(|mark| cycle.iter().all(|one| graph.cell(one.mark()) != graph.cell(*mark)));
    victims.sort_unstable();
    victims.dedup();
    victims
}
