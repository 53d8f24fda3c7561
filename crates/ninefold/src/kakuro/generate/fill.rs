//! A filled grid whose clues follow its digits, and the first, rough pass over it.

use smallvec::{SmallVec, smallvec};

use super::tuning::Temperature;
use crate::grid::combinations::{digits_making, size, total};
use crate::kakuro::board::{Board, RunIndex, White};
use crate::support::random::Stream;
use crate::{Digit, DigitSet, Grid};

/// Sweeps in which any change is taken, which wipe out the digits that were there.
const SCRAMBLES: u32 = 4;

/// New digits for a cell and for up to one other cell in each of its runs.
pub(super) type Move = SmallVec<[(White, Digit); 3]>;

/// Digits that repeat in no run, on a board whose sums they make.
pub(super) struct Fill {
    pub(super) board: Board,
    digits: Vec<Digit>,
    /// The digits of each run.
    used: Vec<DigitSet>,
    /// See [`Tuning`](super::tuning::Tuning).
    ambiguity: i32,
}

impl Fill {
    /// Diagonal stripes of digits, which suit any pattern.
    pub(super) fn new(board: Board, ambiguity: i32) -> Self {
        let stripe =
            |white| Digit::from_index((board.cell(white).row() + board.cell(white).col()) % 9);
        let digits: Vec<Digit> = board.whites().map(stripe).collect();
        let used_by = |run| board.run(run).cells().iter().map(|&white| stripe(white)).collect();
        let used = board.run_indices().map(used_by).collect();
        let mut fill = Self { board, digits, used, ambiguity };
        fill.board.run_indices().for_each(|run| fill.board.set_sum(run, total(fill.used(run))));
        fill
    }

    /// `blank` with the digits of `cells`.
    pub(super) fn digits_of(&self, cells: &[White], blank: &Grid) -> Grid {
        let mut grid = blank.clone();
        cells.iter().for_each(|&white| grid[self.board.cell(white)] = Some(self.digit(white)));
        grid
    }

    pub(super) fn digit(&self, white: White) -> Digit {
        self.digits[usize::from(white)]
    }

    fn used(&self, run: RunIndex) -> DigitSet {
        self.used[usize::from(run)]
    }

    /// Writes `digit` and returns the one before. A digit may stand twice in a run halfway
    /// through a [`Move`], and toggling its bit comes out right in the end.
    #[inline]
    pub(super) fn replace(&mut self, white: White, digit: Digit) -> Digit {
        let old = std::mem::replace(&mut self.digits[usize::from(white)], digit);
        for run in self.board.runs_of(white) {
            let toggled = DigitSet::from(old).bits() ^ DigitSet::from(digit).bits();
            let used = DigitSet::from_bits(self.used(run).bits() ^ toggled);
            self.used[usize::from(run)] = used;
            self.board.set_sum(run, total(used));
        }
        old
    }

    /// The move that puts `digit` in `white`, where a cell of its runs that has that digit takes
    /// the old one in exchange; `None` if that changes nothing or repeats a digit.
    pub(super) fn move_to(&self, white: White, digit: Digit) -> Option<Move> {
        let old = Some(self.digit(white)).filter(|&old| old != digit)?;
        let mut changes: Move = smallvec![(white, digit)];
        for run in
            self.board.runs_of(white).into_iter().filter(|&run| self.used(run).contains(digit))
        {
            let holder =
                *self.board.run(run).cells().iter().find(|&&peer| self.digit(peer) == digit)?;
            if self.used(self.board.crossing(run, holder)).contains(old) {
                return None;
            }
            changes.push((holder, old));
        }
        Some(changes)
    }

    /// The two runs whose sums `changes` alter, each with the digits that its new clue allows.
    pub(super) fn new_clues(&self, changes: &Move) -> [(RunIndex, DigitSet); 2] {
        let (first, _) = changes[0];
        self.board.runs_of(first).map(|run| {
            // An exchange keeps the sum of this run, and alters the one that crosses it there.
            let exchange =
                changes[1..].iter().find(|(peer, _)| self.board.runs_of(*peer).contains(&run));
            let (run, (white, digit)) = exchange
                .map_or((run, changes[0]), |&change| (self.board.crossing(run, change.0), change));
            (run, self.allowed_with(run, white, digit))
        })
    }

    /// What the clue of `run` would allow with `digit` in `white`.
    #[inline]
    fn allowed_with(&self, run: RunIndex, white: White, digit: Digit) -> DigitSet {
        let sum = total(self.used(run)) + digit.get() - self.digit(white).get();
        digits_making(sum, self.board.run(run).len())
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
            self.board.run_indices().map(|run| self.board.run(run).digits()).collect();
        for sweep in 0..SCRAMBLES + sweeps {
            let temperature =
                Temperature(coldest.0 + coldest.0 * (SCRAMBLES + sweeps - sweep) / sweeps);
            for &white in cells {
                let digit = Digit::from_index(stream.below(9));
                let runs = self.board.runs_of(white);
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
        if self.ambiguity > 0 && size(allowed) > self.board.run(run).cells().len() {
            self.ambiguity
        } else {
            0
        }
    }

    /// Whether at least three in four clues have one combination.
    pub(super) fn has_plain_clues(&self) -> bool {
        let runs = || self.board.run_indices().map(|run| self.board.run(run));
        4 * runs().filter(|run| size(run.digits()) == run.cells().len()).count()
            >= 3 * runs().count()
    }

    /// How many more candidates the runs of `white` would have if their clues allowed `new`.
    #[inline]
    fn growth(&self, allowed: &[DigitSet], white: White, new: [DigitSet; 2]) -> i32 {
        let runs = self.board.runs_of(white);
        let old = runs.map(|run| allowed[usize::from(run)]);
        let mut growth = size(new[0] & new[1]) as i32 - size(old[0] & old[1]) as i32;
        for way in (0..2).filter(|&way| new[way] != old[way]) {
            growth +=
                self.ambiguity_of(runs[way], new[way]) - self.ambiguity_of(runs[way], old[way]);
            for &peer in self.board.run(runs[way]).cells().iter().filter(|&&peer| peer != white) {
                let crossing = allowed[usize::from(self.board.runs_of(peer)[1 - way])];
                growth += size(new[way] & crossing) as i32 - size(old[way] & crossing) as i32;
            }
        }
        growth
    }
}
