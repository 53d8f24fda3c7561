//! Forcing chains: an assumption that ends in a contradiction, or all cases of a choice that agree.

use smallvec::SmallVec;

use super::graph::{CandidateGraph, Group, GroupOrigin, LinkScope, Mark, Statement};
use super::rank::{ChainKind, Keep, Rank, Shortlist};
use super::trace::{Inner, InnerChain, NodeId, Propagation, Trace, Traces};
use super::{Conclusion, Method, RatedChain, agreement};
use crate::support::budget::{Halt, Meter};

/// The techniques that follow assumptions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::sudoku::rating) enum Forcing {
    /// Contradictions on one digit.
    Nishio,
    /// The cases of a cell or house, with the links that the board has.
    Multiple,
    /// Everything, with the links that arise on the way. From level 1 on, other techniques help.
    Dynamic(u8),
}

impl Forcing {
    /// The rating before the surcharge, in tenths.
    pub(in crate::sudoku::rating) const fn base(self) -> u16 {
        match self {
            Self::Nishio => 75,
            Self::Multiple => 80,
            Self::Dynamic(level) => 85 + 5 * level as u16,
        }
    }

    /// Whether the cell of `mark` has enough candidates for the scale to start there.
    fn starts_at(self, graph: &CandidateGraph, mark: Mark) -> bool {
        graph.members(graph.cell(mark) as Group).len() >= if self == Self::Multiple { 3 } else { 2 }
    }

    /// The chains that are tried inside, after the patterns.
    pub(super) fn inner_methods(self) -> &'static [Method] {
        match self {
            Self::Dynamic(2) => &[Method::Plain],
            Self::Dynamic(3) => &[Method::Plain, Method::Forcing(Self::Multiple)],
            Self::Dynamic(4) => &[Method::Forcing(Self::Dynamic(0))],
            Self::Dynamic(5) => {
                &[Method::Forcing(Self::Dynamic(0)), Method::Forcing(Self::Dynamic(2))]
            }
            _ => &[],
        }
    }
}

/// `is_suspect` tells whether a candidate is in no template of its digit.
pub(super) fn find(
    graph: &CandidateGraph,
    forcing: Forcing,
    keep: Keep,
    (inner, is_suspect): (Inner<'_>, &dyn Fn(Mark) -> bool),
    meter: &mut Meter<'_>,
) -> Result<Vec<RatedChain>, Halt> {
    let mut harmless = vec![false; 2 * graph.len()];
    if forcing == Forcing::Nishio {
        // What holds in some template leads to no contradiction on its digit.
        for mark in graph.marks() {
            harmless[Statement::on(mark).index()] = !is_suspect(mark);
            harmless[Statement::off(mark).index()] =
                !graph.weak(mark, LinkScope::InHouses).all(is_suspect);
        }
        if !harmless.contains(&false) {
            return Ok(Vec::new());
        }
    }
    let soonest = match (forcing, keep) {
        (Forcing::Multiple, Keep::Best { .. }) => {
            let marks = graph.marks().filter(|&mark| forcing.starts_at(graph, mark));
            Some(agreement::soonest(graph, marks.flat_map(|mark| roots(graph, mark)), meter)?)
        }
        _ => None,
    };
    let rules = Propagation {
        links: if forcing == Forcing::Nishio { LinkScope::InHouses } else { LinkScope::All },
        dynamic: forcing != Forcing::Multiple,
        inner: matches!(forcing, Forcing::Dynamic(1..)).then_some(inner),
    };
    let mut search = ForcingSearch {
        graph,
        forcing,
        meter,
        traces: Traces::new(graph, rules),
        followed: vec![None; 2 * graph.len()],
        harmless,
        results: Vec::new(),
        ends: vec![[0; 16]; 2 * graph.len()],
        branch: Vec::new(),
        found: Shortlist::new(graph, keep),
    };
    match soonest {
        Some(groups) => groups.into_iter().try_for_each(|group| search.through_cases(group))?,
        None => graph.marks().try_for_each(|mark| search.from(mark))?,
    }
    let ForcingSearch { mut traces, mut branch, found, .. } = search;
    Ok(found.finish(|rank, FoundBranches { conclusion, root, ends }| {
        let mut inferences = Vec::new();
        for end in ends {
            traces.branch(end, &mut branch);
            inferences.extend(branch.iter().map(|&id| traces.inference(id, root)));
        }
        RatedChain {
            rank,
            base: forcing.base(),
            outcome: Conclusion::Proves(conclusion),
            inferences,
        }
    }))
}

/// The cells and houses whose cases the scale goes through when it comes to `mark`: each house at
/// its first candidate, and then the cell at its last.
fn roots(graph: &CandidateGraph, mark: Mark) -> impl Iterator<Item = Group> {
    let houses = graph.groups(mark, LinkScope::InHouses).iter().copied();
    let is_first = move |&house: &Group| matches!(graph.members(house), [it, _, ..] if *it == mark);
    let cell = graph.cell(mark) as Group;
    houses.filter(is_first).chain((graph.members(cell).last() == Some(&mark)).then_some(cell))
}

struct FoundBranches {
    conclusion: Statement,
    /// The cell or house whose cases it goes through.
    root: Option<Group>,
    /// The last node of each branch.
    ends: SmallVec<[NodeId; 4]>,
}

struct ForcingSearch<'a, 'b> {
    graph: &'a CandidateGraph,
    forcing: Forcing,
    meter: &'a mut Meter<'b>,
    traces: Traces<'a>,
    /// For each assumption that has been followed, its trace, and where `results` has its bits.
    followed: Vec<Option<(Trace, usize)>>,
    /// The assumptions that are known to give no contradiction.
    harmless: Vec<bool>,
    /// For each trace, a bit for each statement.
    results: Vec<u64>,
    /// For each statement that all cases give, its node in each case.
    ends: Vec<[NodeId; 16]>,
    branch: Vec<NodeId>,
    found: Shortlist<'a, FoundBranches>,
}

impl ForcingSearch<'_, '_> {
    /// Offers the instances that start at a candidate, and after a cell's last one, at the cell.
    fn from(&mut self, mark: Mark) -> Result<(), Halt> {
        let graph = self.graph;
        if !self.forcing.starts_at(graph, mark) {
            return Ok(());
        }
        let signs = [Statement::on(mark), Statement::off(mark)];
        if self.forcing != Forcing::Multiple {
            for assumption in signs {
                self.refute(assumption)?;
            }
        }
        if self.forcing == Forcing::Nishio {
            return Ok(());
        }
        if self.forcing != Forcing::Multiple && graph.members(graph.cell(mark) as Group).len() >= 3
        {
            self.agree(ChainKind::DoubleImplication, None, signs.into_iter())?;
        }
        roots(graph, mark).try_for_each(|root| self.through_cases(root))
    }

    /// Offers what follows from each candidate of a cell, or from each place in a house.
    fn through_cases(&mut self, root: Group) -> Result<(), Halt> {
        let kind = match self.graph.origin(root) {
            GroupOrigin::Cell(_) => ChainKind::Cell,
            GroupOrigin::House(..) => ChainKind::House,
        };
        self.agree(kind, Some(root), self.graph.members(root).iter().copied().map(Statement::on))
    }

    /// Offers the contradiction that follows from `assumption`, if any.
    fn refute(&mut self, assumption: Statement) -> Result<(), Halt> {
        if self.harmless[assumption.index()] {
            return Ok(());
        }
        let (trace, _) = self.follow(assumption)?;
        if let Some(clash) = trace.clash {
            self.offer(ChainKind::Contradiction, !assumption, None, &clash)?;
        } else if matches!(self.forcing, Forcing::Nishio | Forcing::Dynamic(0)) {
            // Without inner techniques, the consequences of a result are among the results.
            trace
                .results
                .for_each(|id| self.harmless[self.traces.node(id).statement.index()] = true);
        }
        Ok(())
    }

    fn words(&self) -> usize {
        self.followed.len().div_ceil(64)
    }

    fn follow(&mut self, assumption: Statement) -> Result<(Trace, usize), Halt> {
        if let Some(known) = &self.followed[assumption.index()] {
            return Ok(known.clone());
        }
        let trace = self.traces.follow(assumption, self.meter)?;
        let start = self.results.len();
        self.results.resize(start + self.words(), 0);
        for index in trace.results.clone().map(|id| self.traces.node(id).statement.index()) {
            self.results[start + index / 64] |= 1 << (index % 64);
        }
        Ok(self.followed[assumption.index()].insert((trace, start)).clone())
    }

    /// Offers each statement that follows in all the cases.
    fn agree(
        &mut self,
        kind: ChainKind,
        root: Option<Group>,
        cases: impl Iterator<Item = Statement>,
    ) -> Result<(), Halt> {
        let mut common: SmallVec<[u64; 12]> = SmallVec::from_elem(u64::MAX, self.words());
        let mut branches: SmallVec<[_; 16]> = SmallVec::new();
        for case in cases {
            let (trace, start) = self.follow(case)?;
            common.iter_mut().zip(&self.results[start..]).for_each(|(all, own)| *all &= own);
            if common.iter().all(|&word| word == 0) {
                return Ok(());
            }
            branches.push(trace.results);
        }
        let is_common = |one: Statement| common[one.index() / 64] >> (one.index() % 64) & 1 != 0;
        for (case, results) in branches.iter().enumerate() {
            self.meter.spend(results.len() as u64)?;
            for id in results.clone() {
                self.ends[self.traces.node(id).statement.index()][case % 16] = id;
            }
        }
        for sign in [true, false] {
            for id in branches[0].clone() {
                let statement = self.traces.node(id).statement;
                if statement.is_on() == sign && is_common(statement) {
                    let ends = self.ends[statement.index()];
                    self.offer(kind, statement, root, &ends[..branches.len()])?;
                }
            }
        }
        Ok(())
    }

    fn offer(
        &mut self,
        kind: ChainKind,
        conclusion: Statement,
        root: Option<Group>,
        ends: &[NodeId],
    ) -> Result<(), Halt> {
        let depth = |end: &NodeId| u32::from(self.traces.node(*end).depth);
        // A lower bound at first. Each branch in turn then counts with its true size.
        let mut size: u32 = ends.iter().map(depth).sum();
        let mut inner: SmallVec<[InnerChain; 16]> = SmallVec::new();
        for &end in ends {
            if !self.found.admits(Rank::sized(size, kind), Some(conclusion)) {
                return Ok(());
            }
            self.traces.branch(end, &mut self.branch);
            self.meter.spend(2 * self.branch.len() as u64)?;
            size += self.branch.len() as u32 - u32::from(self.traces.node(end).depth);
            for chain in self.branch.iter().filter_map(|&id| self.traces.inner_chain(id)) {
                if !inner.contains(&chain) {
                    inner.push(chain);
                    size += chain.size;
                }
            }
        }
        let rank = Rank::sized(size, kind);
        if self.found.admits(rank, Some(conclusion)) {
            self.found.push(
                rank,
                Some(conclusion),
                FoundBranches { conclusion, root, ends: ends.into() },
            );
        }
        Ok(())
    }
}
