//! Finds the few cells and houses from which the best multiple forcing chain can start.
//!
//! Tracing every case would take most of the time of such a step. The sizes of all instances can
//! be read from the [`Implications`] instead, and only the smallest need to be traced.

use super::graph::{CandidateGraph, Group, LinkScope, Mark, Statement};
use super::implications::Implications;
use crate::sudoku::rules::bits;
use crate::support::budget::{Halt, Meter};

/// Those of `groups` whose cases agree on something with the fewest statements. The graph must
/// have no plain chain, since a contradiction would cut a trace short.
pub(super) fn soonest(
    graph: &CandidateGraph,
    groups: impl Iterator<Item = Group>,
    meter: &mut Meter<'_>,
) -> Result<Vec<Group>, Halt> {
    let mut implications = Implications::new(graph, LinkScope::All, graph.pairs(LinkScope::All));
    while implications.grow(meter)? {}
    let direct = StatementSets::direct(graph);
    let results = direct.joined(graph, &implications);
    let branch_size = |case: Mark, end: Statement| {
        let rounds = match end.is_on() {
            _ if direct.contains(case, end) => Some(0),
            true => implications.rounds_to_on(case, end.mark()),
            false => implications.rounds_to_off(case, end.mark()),
        };
        rounds.map(|rounds| 2 * rounds + 2 - u32::from(end.is_on()))
    };

    let (mut soonest, mut least) = (Vec::new(), u32::MAX);
    for group in groups {
        let cases = graph.members(group);
        let size = |end| cases.iter().map(|&case| branch_size(case, end)).sum::<Option<u32>>();
        meter.spend(8)?;
        let Some(size) = results.common(cases).filter_map(size).min() else { continue };
        if size < least {
            least = size;
            soonest.clear();
        }
        soonest.extend((size == least).then_some(group));
    }
    Ok(soonest)
}

/// For each candidate, a bit for each statement that follows if it is on.
struct StatementSets {
    words: usize,
    bits: Vec<u64>,
}

impl StatementSets {
    /// What follows without a strong link.
    fn direct(graph: &CandidateGraph) -> Self {
        let words = (2 * graph.len()).div_ceil(64);
        let mut bits = vec![0; words * graph.len()];
        for (mark, set) in graph.marks().zip(bits.chunks_exact_mut(words)) {
            let mut insert = |one: Statement| set[one.index() / 64] |= 1 << (one.index() % 64);
            insert(Statement::on(mark));
            graph.weak(mark, LinkScope::All).map(Statement::off).for_each(insert);
        }
        Self { words, bits }
    }

    /// Each set together with those of the candidates that it turns on.
    fn joined(&self, graph: &CandidateGraph, implications: &Implications<'_>) -> Self {
        let mut bits = self.bits.clone();
        for (mark, set) in graph.marks().zip(bits.chunks_exact_mut(self.words)) {
            implications.turned_on(mark).for_each(|on| {
                set.iter_mut().zip(self.get(on)).for_each(|(all, own)| *all |= own);
            });
        }
        Self { words: self.words, bits }
    }

    #[inline]
    fn get(&self, mark: Mark) -> &[u64] {
        &self.bits[usize::from(mark) * self.words..][..self.words]
    }

    #[inline]
    fn contains(&self, mark: Mark, one: Statement) -> bool {
        self.get(mark)[one.index() / 64] >> (one.index() % 64) & 1 != 0
    }

    /// The statements that follow from each of `marks`.
    fn common(&self, marks: &[Mark]) -> impl Iterator<Item = Statement> {
        (0..self.words).flat_map(move |word| {
            let common = marks.iter().fold(u64::MAX, |all, &mark| all & self.get(mark)[word]);
            bits(common).map(move |bit| Statement::from_index(64 * word + bit))
        })
    }
}
