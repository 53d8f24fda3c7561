//! Finds the few candidates from which a plain cycle or chain can start.
//!
//! Searching from every candidate would take nearly all the time of a rating. Instead the
//! consequences of all candidates grow together, as bit sets, by one strong link a round: a
//! breadth-first transitive closure.

use smallvec::SmallVec;

use super::graph::{CandidateGraph, LinkScope, Mark, Statement, kept_where};
use crate::sudoku::rules::Cells;
use crate::support::budget::{Halt, Meter};

/// A set of up to [`BLOCK`] linked candidates.
type LinkedSet = Cells<2>;
const BLOCK: usize = 128;

/// What follows from each candidate. Only the *linked* ones, those with a strong link, can be
/// turned on, so only they have a bit in the sets.
pub(super) struct Implications<'a> {
    graph: &'a CandidateGraph,
    strong: &'a [[Mark; 2]],
    /// The weak links from any candidate to a linked one.
    weak: Vec<[Mark; 2]>,
    linked: Vec<Mark>,
    is_linked: Vec<bool>,
    blocks: Vec<Block>,
    rounds: usize,
}

/// For each candidate, sets out of one block of the linked candidates.
struct Block {
    /// Those that it has a weak link with.
    weak: Vec<LinkedSet>,
    /// Round by round, those that are on if it is on, and those that are on if it is off.
    if_on: History,
    if_off: History,
}

/// A set for each candidate in each round.
struct History {
    candidates: usize,
    sets: Vec<LinkedSet>,
}

impl History {
    fn new(candidates: usize) -> Self {
        let mut sets = Vec::with_capacity(8 * candidates);
        sets.resize(candidates, LinkedSet::EMPTY);
        Self { candidates, sets }
    }

    #[inline]
    fn round(&self, round: usize) -> &[LinkedSet] {
        &self.sets[round * self.candidates..][..self.candidates]
    }

    #[inline]
    fn get(&self, round: usize, mark: Mark) -> LinkedSet {
        self.sets[round * self.candidates + usize::from(mark)]
    }

    /// Starts the round after `last` as a copy of it.
    fn next(&mut self, last: usize) -> &mut [LinkedSet] {
        let start = (last + 1) * self.candidates;
        self.sets.truncate(start);
        self.sets.extend_from_within(start - self.candidates..);
        &mut self.sets[start..]
    }
}

impl Block {
    fn new(graph: &CandidateGraph, links: LinkScope, marks: &[Mark]) -> Self {
        let mut if_on = History::new(graph.len());
        let mut in_group = vec![LinkedSet::EMPTY; graph.tallies().len()];
        for (bit, &mark) in marks.iter().enumerate() {
            if_on.sets[usize::from(mark)].insert(bit);
            for &group in graph.groups(mark, links) {
                in_group[usize::from(group)].insert(bit);
            }
        }
        let weak = graph.marks().zip(&if_on.sets).map(|(mark, &own)| {
            let groups = graph.groups(mark, links).iter();
            groups.fold(LinkedSet::EMPTY, |weak, &group| weak | in_group[usize::from(group)]) - own
        });
        Self { weak: weak.collect(), if_on, if_off: History::new(graph.len()) }
    }
}

impl<'a> Implications<'a> {
    pub(super) fn new(
        graph: &'a CandidateGraph,
        weak_links: LinkScope,
        strong: &'a [[Mark; 2]],
    ) -> Self {
        let mut is_linked = vec![false; graph.len()];
        strong.as_flattened().iter().for_each(|&mark| is_linked[usize::from(mark)] = true);
        let linked = kept_where(graph.marks().zip(is_linked.iter().copied()));
        let (mut blocks, mut weak) = (Vec::new(), Vec::with_capacity(8 * graph.len()));
        for marks in linked.chunks(BLOCK) {
            let block = Block::new(graph, weak_links, marks);
            for (mark, others) in graph.marks().zip(&block.weak) {
                others.iter().for_each(|bit| weak.push([mark, marks[bit]]));
            }
            blocks.push(block);
        }
        Self { graph, strong, weak, linked, is_linked, blocks, rounds: 0 }
    }

    #[inline]
    pub(super) fn is_linked(&self, mark: Mark) -> bool {
        self.is_linked[usize::from(mark)]
    }

    /// The size of the longest paths so far from a candidate off to one on.
    pub(super) fn size(&self) -> u32 {
        2 * self.rounds as u32
    }

    /// Follows one more strong link, and tells whether that gave anything.
    pub(super) fn grow(&mut self, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let (last, mut grew) = (self.rounds, false);
        meter.spend((self.blocks.len() * (self.graph.len() + self.weak.len() / 2)) as u64)?;
        for block in &mut self.blocks {
            let (if_on, if_off) = (block.if_on.round(last), block.if_off.next(last));
            for &[one, other] in self.strong {
                if_off[usize::from(one)] |= if_on[usize::from(other)];
                if_off[usize::from(other)] |= if_on[usize::from(one)];
            }
            grew |= block.if_off.round(last + 1) != block.if_off.round(last);
        }
        if grew {
            for block in &mut self.blocks {
                let (if_off, if_on) = (block.if_off.round(last + 1), block.if_on.next(last));
                for &[on, off] in &self.weak {
                    if_on[usize::from(on)] |= if_off[usize::from(off)];
                }
            }
            self.rounds += 1;
        }
        Ok(grew)
    }

    /// A test of whether a candidate being on leads to `goal` by so many strong links.
    pub(super) fn leading_to(&self, goal: Statement) -> impl Fn(Mark, u32) -> bool {
        let last_on = |(block, marks): (&Block, &[Mark])| match goal.is_on() {
            true => marks.binary_search(&goal.mark()).into_iter().collect(),
            false => block.weak[usize::from(goal.mark())],
        };
        let last: SmallVec<[LinkedSet; 1]> =
            self.blocks.iter().zip(self.linked.chunks(BLOCK)).map(last_on).collect();
        move |mark, links| {
            let round = self.rounds.min(links as usize);
            self.blocks
                .iter()
                .zip(&last)
                .any(|(block, &last)| block.if_on.get(round, mark).meets(last))
        }
    }

    /// The candidates with a chain from on to off, of up to `size + 2` statements. One may come
    /// several times.
    pub(super) fn refuted(&self) -> Vec<Mark> {
        let mut refuted = Vec::new();
        for block in &self.blocks {
            let sets = (0..).zip(block.if_on.round(self.rounds).iter().zip(&block.weak));
            refuted.extend(sets.filter(|(_, (on, weak))| on.meets(**weak)).map(|(mark, _)| mark));
        }
        refuted
    }

    /// The candidates with a chain from off to on, of up to `size` statements, in order.
    pub(super) fn proved(&self) -> impl Iterator<Item = Mark> {
        self.linked.iter().enumerate().filter_map(|(position, &mark)| {
            let follow = self.blocks[position / BLOCK].if_off.get(self.rounds, mark);
            follow.contains(position % BLOCK).then_some(mark)
        })
    }

    /// Hands over every start of a cycle of up to `limit` statements that removes something, with
    /// a size that such a cycle has at least. The sets must have grown to `limit`, or in full.
    pub(super) fn cycle_starts(&self, limit: u32, mut found: impl FnMut(Mark, u32)) {
        for (&anchor, least) in self.linked.iter().zip(self.cycle_anchors()) {
            let Some(least) = least.filter(|&least| least <= limit) else { continue };
            for start in self.turned_on(anchor) {
                if let Some(back) = self.rounds_to_on(start, anchor)
                    && let Some(there) = self.rounds_to_on(anchor, start)
                    && 2 * (there + back) <= limit
                {
                    found(start, least.max(2 * (there + back)));
                }
            }
        }
    }

    /// What a cycle removes sees one of its statements that is on, the *anchor*, and one that is
    /// off. Each follows from the other, so the victim is refuted. This gives for each linked
    /// candidate the size of the shortest such round trip with it as the anchor.
    fn cycle_anchors(&self) -> Vec<Option<u32>> {
        let graph = self.graph;
        let mut sizes = vec![None; self.linked.len()];
        let mut consider = |off: Mark, position: usize| {
            let anchor = self.linked[position];
            if graph.digit(anchor) == graph.digit(off)
                && let Some(back) = self.rounds_to_off(anchor, off)
                && let Some(there) = self.first_round(|block| &block.if_off, off, position)
            {
                let size = 2 * (there + back);
                sizes[position] = Some(sizes[position].map_or(size, |known: u32| known.min(size)));
            }
        };
        for victim in self.refuted() {
            self.turned_off(victim)
                .filter(|&off| graph.digit(off) == graph.digit(victim))
                .for_each(|off| {
                    for (first, block) in (0..).step_by(BLOCK).zip(&self.blocks) {
                        let follow = block.if_off.get(self.rounds, off);
                        let seen = follow & block.weak[usize::from(victim)];
                        seen.iter().for_each(|bit| consider(off, first + bit));
                    }
                });
        }
        sizes
    }

    /// The round in which the linked candidate at `position` joined a set of `mark`.
    #[inline]
    fn first_round(
        &self,
        sets: impl Fn(&Block) -> &History,
        mark: Mark,
        position: usize,
    ) -> Option<u32> {
        let by_round = sets(&self.blocks[position / BLOCK]);
        self.first(|round| by_round.get(round, mark).contains(position % BLOCK))
    }

    /// The linked candidates that have a weak link with `mark`.
    #[inline]
    fn turned_off(&self, mark: Mark) -> impl Iterator<Item = Mark> {
        self.marks_in(move |block| block.weak[usize::from(mark)])
    }

    /// The linked candidates that are on if `mark` is, itself included.
    #[inline]
    pub(super) fn turned_on(&self, mark: Mark) -> impl Iterator<Item = Mark> {
        self.marks_in(move |block| block.if_on.get(self.rounds, mark))
    }

    #[inline]
    fn marks_in(&self, set: impl Fn(&Block) -> LinkedSet) -> impl Iterator<Item = Mark> {
        let blocks = self.blocks.iter().zip(self.linked.chunks(BLOCK));
        blocks.flat_map(move |(block, marks)| set(block).iter().map(|bit| marks[bit]))
    }

    /// The round in which `on` first turned on `other`.
    pub(super) fn rounds_to_on(&self, on: Mark, other: Mark) -> Option<u32> {
        self.first_round(|block| &block.if_on, on, self.linked.binary_search(&other).ok()?)
    }

    /// The round in which `on` first turned on a candidate that has a weak link with `off`.
    pub(super) fn rounds_to_off(&self, on: Mark, off: Mark) -> Option<u32> {
        self.first(|round| {
            self.blocks
                .iter()
                .any(|block| block.if_on.get(round, on).meets(block.weak[usize::from(off)]))
        })
    }

    /// The first round from which on something holds.
    #[inline]
    fn first(&self, holds: impl Fn(usize) -> bool) -> Option<u32> {
        (0..=self.rounds).rev().take_while(|&round| holds(round)).last().map(|round| round as u32)
    }
}
