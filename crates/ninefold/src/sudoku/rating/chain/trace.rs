//! Follows an assumption to all its consequences, or to a contradiction.

use std::ops::Range;

use smallvec::SmallVec;

use super::Inference;
use super::graph::{CandidateGraph, Group, LinkScope, Mark, Statement, Tally};
use crate::support::budget::{Halt, Meter};

/// What an inner technique finds once some candidates are struck.
pub(super) struct InnerStep {
    pub(super) removals: SmallVec<[Mark; 8]>,
    /// The struck candidates without which it would not hold.
    pub(super) parents: SmallVec<[Mark; 8]>,
    pub(super) chain: Option<InnerChain>,
}

/// A chain that serves as a step of another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct InnerChain {
    /// A hash of its statements, in order.
    pub(super) fingerprint: u64,
    pub(super) size: u32,
}

/// Gives the findings of the inner techniques, once these candidates are struck.
pub(super) type Inner<'a> =
    &'a dyn Fn(&mut dyn Iterator<Item = Mark>, &mut Meter<'_>) -> Result<Vec<InnerStep>, Halt>;

/// How consequences are drawn.
#[derive(Clone, Copy)]
pub(super) struct Propagation<'a> {
    pub(super) links: LinkScope,
    /// Whether a candidate that is off is struck, so that new strong links appear.
    pub(super) dynamic: bool,
    pub(super) inner: Option<Inner<'a>>,
}

/// The index of a [`TraceNode`] among those of all traces.
pub(super) type NodeId = u32;
const NO_NODE: NodeId = NodeId::MAX;

/// A statement, with the way in which it was first derived.
#[derive(Clone, Copy)]
pub(super) struct TraceNode {
    pub(super) statement: Statement,
    /// The number of statements on the longest way to it, which its branch has at least.
    pub(super) depth: u16,
    cause: Derivation,
}

#[derive(Clone, Copy)]
enum Derivation {
    Assumed,
    /// A link of the graph, from this node.
    Link(NodeId),
    /// An index into [`Traces::supports`].
    StruckParents(u32),
}

/// The reasons for a statement that rests on struck candidates.
struct StruckParents {
    parents: Range<usize>,
    group: Option<Group>,
    chain: Option<InnerChain>,
}

/// What follows from one assumption.
#[derive(Clone)]
pub(super) struct Trace {
    /// The results in the order derived, the assumption first.
    pub(super) results: Range<NodeId>,
    /// The two statements of a contradiction, the one that is on first.
    pub(super) clash: Option<[NodeId; 2]>,
}

/// The traces of any number of assumptions on one graph.
pub(super) struct Traces<'a> {
    graph: &'a CandidateGraph,
    rules: Propagation<'a>,
    /// The weak links of the candidates that have been on, in one list, and where each one's are.
    weak: Vec<Mark>,
    weak_ranges: Vec<Range<u32>>,
    nodes: Vec<TraceNode>,
    supports: Vec<StruckParents>,
    parents: Vec<NodeId>,
    /// For the trace in progress: each statement's node, and the groups less what is struck.
    node_of: Vec<NodeId>,
    tallies: Vec<Tally>,
}

/// Why a trace cannot go on.
enum TraceEnd {
    Clash([NodeId; 2]),
    Halted(Halt),
}

impl<'a> Traces<'a> {
    pub(super) fn new(graph: &'a CandidateGraph, rules: Propagation<'a>) -> Self {
        Self {
            graph,
            rules,
            weak: Vec::with_capacity(16 * graph.len()),
            weak_ranges: vec![0..0; graph.len()],
            nodes: Vec::with_capacity(32 * graph.len()),
            supports: Vec::new(),
            parents: Vec::new(),
            node_of: vec![NO_NODE; 2 * graph.len()],
            tallies: graph.tallies().to_vec(),
        }
    }

    #[inline]
    pub(super) fn node(&self, id: NodeId) -> TraceNode {
        self.nodes[id as usize]
    }

    pub(super) fn follow(
        &mut self,
        assumption: Statement,
        meter: &mut Meter<'_>,
    ) -> Result<Trace, Halt> {
        let first = self.nodes.len() as NodeId;
        let clash = match self.propagate(assumption, meter) {
            Ok(()) => None,
            Err(TraceEnd::Clash(clash)) => Some(clash),
            Err(TraceEnd::Halted(halt)) => return Err(halt),
        };
        for node in &self.nodes[first as usize..] {
            self.node_of[node.statement.index()] = NO_NODE;
        }
        if self.rules.dynamic {
            self.tallies.copy_from_slice(self.graph.tallies());
        }
        // The statement that clashed is the last node, and no result.
        let results = first..self.nodes.len() as NodeId - NodeId::from(clash.is_some());
        meter.spend(8 + 4 * results.len() as u64)?;
        Ok(Trace { results, clash })
    }

    /// A statement that is on is expanded as soon as the one that gave it is done. Those that are
    /// off wait their turn.
    fn propagate(&mut self, assumption: Statement, meter: &mut Meter<'_>) -> Result<(), TraceEnd> {
        let first = self.nodes.len();
        self.derive(assumption, 1, Derivation::Assumed)?;
        if assumption.is_on() {
            self.expand_on(first as NodeId)?;
        }
        let mut next = first;
        while next < self.nodes.len()
            || self.consult_inner(first, meter).map_err(TraceEnd::Halted)?
        {
            if !self.nodes[next].statement.is_on() {
                let known = self.nodes.len();
                self.expand_off(next as NodeId)?;
                (known..self.nodes.len()).try_for_each(|on| self.expand_on(on as NodeId))?;
            }
            next += 1;
        }
        Ok(())
    }

    #[inline]
    fn expand_on(&mut self, id: NodeId) -> Result<(), TraceEnd> {
        let TraceNode { statement, depth, .. } = self.node(id);
        let range = &mut self.weak_ranges[usize::from(statement.mark())];
        if range.end == 0 {
            range.start = self.weak.len() as u32;
            self.graph.weak(statement.mark(), self.rules.links).for_each(|off| self.weak.push(off));
            range.end = self.weak.len() as u32;
        }
        for index in range.clone() {
            let mark = self.weak[index as usize];
            if !self.knows(Statement::off(mark)) {
                self.derive(Statement::off(mark), depth + 1, Derivation::Link(id))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn expand_off(&mut self, id: NodeId) -> Result<(), TraceEnd> {
        let (graph, TraceNode { statement, depth, .. }) = (self.graph, self.node(id));
        let struck = statement.mark();
        for &group in graph.groups(struck, self.rules.links) {
            let tally = &mut self.tallies[usize::from(group)];
            let last = tally.partner(struck).map(Statement::on);
            if self.rules.dynamic {
                tally.strike(struck);
            }
            let Some(on) = last.filter(|&on| !self.knows(on)) else { continue };
            let members = graph.members(group);
            if members.len() == 2 {
                self.derive(on, depth + 1, Derivation::Link(id))?;
            } else {
                let earlier =
                    members.iter().copied().filter(|&mark| mark != struck && mark != on.mark());
                let (depth, cause) =
                    self.support(std::iter::once(struck).chain(earlier), Some(group), None);
                self.derive(on, depth, cause)?;
            }
        }
        Ok(())
    }

    /// Adds what the inner techniques remove, and tells whether that is anything.
    fn consult_inner(&mut self, first: usize, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let Some(inner) = self.rules.inner else { return Ok(false) };
        let known = self.nodes.len();
        let statements = self.nodes[first..].iter().map(|node| node.statement);
        for finding in
            inner(&mut statements.filter(|one| !one.is_on()).map(Statement::mark), meter)?
        {
            let (depth, cause) = self.support(finding.parents.into_iter(), None, finding.chain);
            for statement in finding.removals.into_iter().map(Statement::off) {
                if !self.knows(statement) {
                    self.record(TraceNode { statement, depth, cause });
                }
            }
        }
        Ok(self.nodes.len() > known)
    }

    /// The depth and cause of a statement whose parents say that `struck` are off.
    fn support(
        &mut self,
        struck: impl Iterator<Item = Mark>,
        group: Option<Group>,
        chain: Option<InnerChain>,
    ) -> (u16, Derivation) {
        let (start, mut depth) = (self.parents.len(), 0);
        for parent in struck.map(|mark| self.node_of[Statement::off(mark).index()]) {
            depth = depth.max(self.nodes[parent as usize].depth);
            self.parents.push(parent);
        }
        self.supports.push(StruckParents { parents: start..self.parents.len(), group, chain });
        (depth + 1, Derivation::StruckParents(self.supports.len() as u32 - 1))
    }

    #[inline]
    fn knows(&self, statement: Statement) -> bool {
        self.node_of[statement.index()] != NO_NODE
    }

    #[inline]
    fn derive(
        &mut self,
        statement: Statement,
        depth: u16,
        cause: Derivation,
    ) -> Result<(), TraceEnd> {
        let id = self.record(TraceNode { statement, depth, cause });
        match self.node_of[(!statement).index()] {
            NO_NODE => Ok(()),
            opposite if statement.is_on() => Err(TraceEnd::Clash([id, opposite])),
            opposite => Err(TraceEnd::Clash([opposite, id])),
        }
    }

    #[inline]
    fn record(&mut self, node: TraceNode) -> NodeId {
        let id = self.nodes.len() as NodeId;
        self.node_of[node.statement.index()] = id;
        self.nodes.push(node);
        id
    }

    /// Lists in `branch` the node `end` and its ancestors, breadth first.
    pub(super) fn branch(&mut self, end: NodeId, branch: &mut Vec<NodeId>) {
        branch.clear();
        branch.push(end);
        // Between traces `node_of` is blank, so it can note what has been listed.
        let mut next = 0;
        while let Some(&id) = branch.get(next) {
            next += 1;
            let parents = match &self.nodes[id as usize].cause {
                Derivation::Assumed => &[],
                Derivation::Link(parent) => std::slice::from_ref(parent),
                Derivation::StruckParents(index) => {
                    &self.parents[self.supports[*index as usize].parents.clone()]
                }
            };
            for &parent in parents {
                let listed = &mut self.node_of[self.nodes[parent as usize].statement.index()];
                if std::mem::replace(listed, parent) == NO_NODE {
                    branch.push(parent);
                }
            }
        }
        for &id in branch.iter() {
            self.node_of[self.nodes[id as usize].statement.index()] = NO_NODE;
        }
    }

    /// The inner chain that gave a node, if any.
    #[inline]
    pub(super) fn inner_chain(&self, id: NodeId) -> Option<InnerChain> {
        let Derivation::StruckParents(index) = self.node(id).cause else { return None };
        self.supports[index as usize].chain
    }

    /// A node as part of an instance whose assumptions are the members of `root`, if any.
    pub(super) fn inference(&self, id: NodeId, root: Option<Group>) -> Inference {
        let TraceNode { statement, cause, .. } = self.node(id);
        let needs = match cause {
            _ if !statement.is_on() => None,
            Derivation::Assumed => root,
            Derivation::Link(parent) => {
                self.graph.group_between(self.node(parent).statement, statement)
            }
            Derivation::StruckParents(index) => self.supports[index as usize].group,
        };
        Inference { statement, needs }
    }
}
