//! A filled grid whose clues follow its digits, and a first, rough pass of simulated annealing over
//! it.

use smallvec::{SmallVec, smallvec};

use super::tuning::Temperature;
use crate::grid::combinations::{digits_making, size, total};
use crate::kakuro::graph::{RunGraph, RunIndex, White};
use crate::support::random::Stream;
use crate::{Digit, DigitSet, Grid};

/// Sweeps in which any change is taken, which wipe out the digits that were there.
const SCRAMBLES: u32 = 4;

/// New digits for a cell and for up to one other cell in each of its runs.
pub(super) type DigitMove = SmallVec<[(White, Digit); 3]>;

/// Digits that repeat in no run, on a graph whose sums they make.
pub(super) struct FilledGraph {
    pub(super) graph: RunGraph,
    digits: Vec<Digit>,
    /// The digits of each run.
    used: Vec<DigitSet>,
    /// See [`Tuning`](super::tuning::Tuning).
    ambiguity: i32,
}

impl FilledGraph {
    /// Diagonal stripes of digits, which suit any pattern.
    pub(super) fn new(graph: RunGraph, ambiguity: i32) -> Self {
        let stripe =
            |white| Digit::from_index((graph.cell(white).row() + graph.cell(white).col()) % 9);
        let digits: Vec<Digit> = graph.whites().map(stripe).collect();
        let used_by = |run| graph.run(run).cells().iter().map(|&white| stripe(white)).collect();
        let used = graph.run_indices().map(used_by).collect();
        let mut fill = Self { graph, digits, used, ambiguity };
        fill.graph.run_indices().for_each(|run| fill.graph.set_sum(run, total(fill.used(run))));
        fill
    }

    /// `blank` with the digits of `cells`.
    pub(super) fn digits_of(&self, cells: &[White], blank: &Grid) -> Grid {
        let mut grid = blank.clone();
        cells.iter().for_each(|&white| grid[self.graph.cell(white)] = Some(self.digit(white)));
        grid
    }

    pub(super) fn digit(&self, white: White) -> Digit {
        self.digits[usize::from(white)]
    }

    fn used(&self, run: RunIndex) -> DigitSet {
        self.used[usize::from(run)]
    }

    /// Writes `digit` and returns the one before. A digit may stand twice in a run halfway
    /// through a [`DigitMove`], and toggling its bit comes out right in the end.
    #[inline]
    pub(super) fn replace(&mut self, white: White, digit: Digit) -> Digit {
        let old = std::mem::replace(&mut self.digits[usize::from(white)], digit);
        for run in self.graph.runs_of(white) {
            let toggled = DigitSet::from(old).bits() ^ DigitSet::from(digit).bits();
            let used = DigitSet::from_bits(self.used(run).bits() ^ toggled);
            self.used[usize::from(run)] = used;
            self.graph.set_sum(run, total(used));
        }
        old
    }

    /// The move that puts `digit` in `white`, where a cell of its runs that has that digit takes
    /// the old one in exchange; `None` if that changes nothing or repeats a digit.
    pub(super) fn move_to(&self, white: White, digit: Digit) -> Option<DigitMove> {
        let old = Some(self.digit(white)).filter(|&old| old != digit)?;
        let mut changes: DigitMove = smallvec![(white, digit)];
        for run in
            self.graph.runs_of(white).into_iter().filter(|&run| self.used(run).contains(digit))
        {
            let holder =
                *self.graph.run(run).cells().iter().find(|&&peer| self.digit(peer) == digit)?;
            if self.used(self.graph.crossing(run, holder)).contains(old) {
                return None;
            }
            changes.push((holder, old));
        }
        Some(changes)
    }

    /// The two runs whose sums `changes` alter, each with the digits that its new clue allows.
    pub(super) fn new_clues(&self, changes: &DigitMove) -> [(RunIndex, DigitSet); 2] {
        let (first, _) = changes[0];
        self.graph.runs_of(first).map(|run| {
            // An exchange keeps the sum of this run, and alters the one that crosses it there.
            let exchange =
                changes[1..].iter().find(|(peer, _)| self.graph.runs_of(*peer).contains(&run));
            let (run, (white, digit)) = exchange
                .map_or((run, changes[0]), |&change| (self.graph.crossing(run, change.0), change));
            (run, self.allowed_with(run, white, digit))
        })
    }

    /// What the clue of `run` would allow with `digit` in `white`.
    #[inline]
    fn allowed_with(&self, run: RunIndex, white: White, digit: Digit) -> DigitSet {
        let sum = total(self.used(run)) + digit.get() - self.digit(white).get();
        digits_making(sum, self.graph.run(run).len())
    }

    /// Draws the digits of `cells` afresh. It anneals on the number of candidates that crossing
    /// two clues leaves, which is far cheaper than solving and gets most of the way.
    pub(super) fn redraw(
        &mut self,
        cells: &[White],
        sweeps: u32,
        coldest: Temperature,
        stream: &mut Stream,
    ) {
        let mut allowed: Vec<DigitSet> =
            self.graph.run_indices().map(|run| self.graph.run(run).digits()).collect();
        for sweep in 0..SCRAMBLES + sweeps {
            let temperature =
                Temperature(coldest.0 + coldest.0 * (SCRAMBLES + sweeps - sweep) / sweeps);
            for &white in cells {
                let digit = Digit::from_index(stream.below(9));
                let runs = self.graph.runs_of(white);
                if (self.used(runs[0]) | self.used(runs[1])).contains(digit) {
                    continue;
                }
                let new = runs.map(|run| self.allowed_with(run, white, digit));
                if sweep < SCRAMBLES
                    || temperature.accepts(self.growth(&allowed, white, new), stream)
                {
                    self.replace(white, digit);
                    runs.into_iter()
                        .zip(new)
                        .for_each(|(run, new)| allowed[usize::from(run)] = new);
                }
            }
        }
    }

    /// The cost of `run` having a clue that allows these digits, beyond their number.
    #[inline]
    pub(super) fn ambiguity_of(&self, run: RunIndex, allowed: DigitSet) -> i32 {
        if self.ambiguity > 0 && size(allowed) > self.graph.run(run).cells().len() {
            self.ambiguity
        } else {
            0
        }
    }

    /// Whether at least three in four clues have one combination.
    pub(super) fn has_plain_clues(&self) -> bool {
        let runs = || self.graph.run_indices().map(|run| self.graph.run(run));
        4 * runs().filter(|run| size(run.digits()) == run.cells().len()).count()
            >= 3 * runs().count()
    }

    /// How many more candidates the runs of `white` would have if their clues allowed `new`.
    #[inline]
    fn growth(&self, allowed: &[DigitSet], white: White, new: [DigitSet; 2]) -> i32 {
        let runs = self.graph.runs_of(white);
        let old = runs.map(|run| allowed[usize::from(run)]);
        let mut growth = size(new[0] & new[1]) as i32 - size(old[0] & old[1]) as i32;
        for direction in (0..2).filter(|&direction| new[direction] != old[direction]) {
            growth += self.ambiguity_of(runs[direction], new[direction])
                - self.ambiguity_of(runs[direction], old[direction]);
            for &peer in
                self.graph.run(runs[direction]).cells().iter().filter(|&&peer| peer != white)
            {
                let crossing = allowed[usize::from(self.graph.runs_of(peer)[1 - direction])];
                growth +=
                    size(new[direction] & crossing) as i32 - size(old[direction] & crossing) as i32;
            }
        }
        growth
    }
}
