//! Constraint propagation over the primitives, cheapest first, with a trail to undo and explain it.

use smallvec::SmallVec;

use super::Network;
use super::place_counts::PlaceCounts;
use super::usefulness::{RevisionResult, Usefulness};
use crate::DigitSet;
use crate::grid::CellIndex;
use crate::grid::combinations::{is_open, placed_digit};
use crate::model::{Condition, LocalMarks, Primitive, union};
use crate::search::{Change, ConflictSet, Literal, Propagate, Weights, dom_wdeg, find_reason};
use crate::sudoku::rules::bits;

/// Why a cell lost candidates, or why the grid cannot be filled.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Antecedent {
    /// The digit of one cell leaves another that sees it.
    Peer { from: CellIndex, to: CellIndex },
    /// The primitive with this rank in the network.
    Primitive(u32),
}

pub(crate) struct Propagator<'a> {
    pub(crate) network: &'a Network,
    marks: Vec<DigitSet>,
    counts: PlaceCounts,
    trail: Vec<Change<Antecedent>>,
    /// The filled cells whose digit has yet to leave their peers.
    filled: Vec<CellIndex>,
    /// A bit for each rank that has to be revised. The lowest is next.
    waiting: Vec<u64>,
    /// Whether a digit that a clue must hold leaves the cells that see all its places there.
    pub(crate) locks_digits: bool,
    work: u64,
    /// A bit for each rank that is not asleep. See [`Usefulness`].
    awake: Vec<u64>,
    usefulness: Option<Usefulness>,
}

/// A propagated state to come back to. After many changes that is quicker than undoing each.
pub(crate) struct Snapshot {
    marks: Vec<DigitSet>,
    counts: PlaceCounts,
    trail_len: usize,
}

impl<'a> Propagator<'a> {
    /// Starts from these candidates for the whole canvas, with everything still to be looked at.
    pub(crate) fn new(network: &'a Network, mut marks: Vec<DigitSet>) -> Self {
        let layout = &network.model.layout;
        // A cell between the grids counts as filled, and sees nothing.
        for cell in (0..marks.len()).filter(|_| !layout.is_one_grid()) {
            if !layout.contains(layout.cell(cell as CellIndex)) {
                marks[cell] = DigitSet::up_to(1);
            }
        }
        let (trail, filled) =
            (Vec::with_capacity(8 * marks.len()), Vec::with_capacity(marks.len()));
        let waiting = vec![0; network.len().div_ceil(64)];
        let (awake, usefulness) = (vec![u64::MAX; waiting.len()], None);
        let mut state = Self {
            network,
            counts: PlaceCounts::new(network, &marks),
            marks,
            trail,
            filled,
            waiting,
            awake,
            usefulness,
            locks_digits: true,
            work: 0,
        };
        state.revisit_all();
        state
    }

    /// The candidates of the whole canvas.
    pub(crate) fn all_marks(&self) -> &[DigitSet] {
        &self.marks
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        let (marks, counts) = (self.marks.clone(), self.counts.clone());
        Snapshot { marks, counts, trail_len: self.trail.len() }
    }

    /// Takes back all changes since `snapshot`.
    pub(crate) fn restore(&mut self, snapshot: Snapshot) {
        (self.marks, self.counts) = (snapshot.marks, snapshot.counts);
        self.trail.truncate(snapshot.trail_len);
        self.filled.clear();
        self.waiting.fill(0);
    }

    pub(crate) fn revisit_all(&mut self) {
        (0..self.network.len()).for_each(|rank| self.waiting[rank / 64] |= 1 << (rank % 64));
        let filled = (0..).zip(&self.marks).filter(|&(_, &own)| !is_open(own));
        self.filled.extend(filled.map(|(cell, _)| cell));
    }

    /// From now on an implied sum that seldom removes anything is put to sleep.
    pub(super) fn let_useless_sums_sleep(&mut self) {
        self.usefulness = Some(Usefulness::new(self.network.len()));
    }

    pub(super) fn wake_all(&mut self) {
        self.awake.fill(u64::MAX);
    }

    #[inline]
    fn change(&mut self, cell: CellIndex, marks: DigitSet, cause: Option<Antecedent>) {
        let before = std::mem::replace(&mut self.marks[usize::from(cell)], marks);
        self.trail.push(Change { cell, before, cause });
        self.work += 1;
        self.counts.update(self.network, cell, [before, marks], |rank, needs_revising| {
            self.waiting[rank / 64] |= u64::from(needs_revising) << (rank % 64);
        });
        for &(word, bits) in self.network.watchers(cell) {
            self.waiting[word as usize] |= bits & self.awake[word as usize];
        }
        if !is_open(marks) {
            self.filled.push(cell);
        }
    }

    /// Leaves `cell` only `digits`, unless it would have none.
    #[inline]
    fn keep(
        &mut self,
        cell: CellIndex,
        digits: DigitSet,
        cause: Antecedent,
    ) -> Result<(), Antecedent> {
        match self.marks(cell) & digits {
            left if left == self.marks(cell) => {}
            DigitSet::EMPTY => return Err(cause),
            left => self.change(cell, left, Some(cause)),
        }
        Ok(())
    }

    #[inline]
    fn clear_peers(&mut self, from: CellIndex) -> Result<(), Antecedent> {
        let digit = self.marks(from);
        for (first, &word) in (0..).step_by(64).zip(self.network.model.peers(from)) {
            // First without a branch, since nothing predicts which peers have the digit.
            let has_it = |bit: usize| !(self.marks[usize::from(first) + bit] & digit).is_empty();
            let losers = bits(word).fold(0, |all, bit| all | u64::from(has_it(bit)) << bit);
            for to in bits(losers).map(|bit| first + bit as CellIndex) {
                self.keep(to, self.marks(to) - digit, Antecedent::Peer { from, to })?;
            }
        }
        Ok(())
    }

    /// Places the hidden singles of a house.
    #[inline]
    fn revise_house(&mut self, cells: &[CellIndex], cause: Antecedent) -> Result<(), Antecedent> {
        let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for own in cells.iter().map(|&cell| self.marks(cell)) {
            twice |= once & own;
            once |= own;
            placed |= placed_digit(own);
        }
        if once != self.network.model.all_digits() {
            return Err(cause);
        }
        let hidden = once - twice - placed;
        if !hidden.is_empty() {
            for &cell in cells {
                if let Some(digit) = (self.marks(cell) & hidden).lowest() {
                    self.change(cell, digit.into(), Some(cause));
                }
            }
        }
        Ok(())
    }

    fn revise(&mut self, rank: usize) -> Result<(), Antecedent> {
        let (primitive, cause) = (self.network.primitive(rank), Antecedent::Primitive(rank as u32));
        let (model, cells) = (&*self.network.model, &primitive.cells[..]);
        match &primitive.condition {
            Condition::Distinct if !self.counts.needs_revising(rank) => return Ok(()),
            Condition::Distinct => return self.revise_house(cells, cause),
            Condition::Pair(relation) => {
                self.work += 1;
                let (first, second) = relation.narrow(self.marks(cells[0]), self.marks(cells[1]));
                self.keep(cells[0], first, cause)?;
                self.keep(cells[1], second, cause)?;
                self.waiting[rank / 64] &= !(1 << (rank % 64));
                return Ok(());
            }
            _ => self.work += 1 + cells.len() as u64,
        }
        let (mut marks, locks_digits) = (primitive.marks(&self.marks), self.locks_digits);
        if !model.narrow(primitive, &mut marks) {
            return Err(cause);
        }
        cells.iter().zip(&marks).try_for_each(|(&cell, &left)| self.keep(cell, left, cause))?;
        if primitive.condition.is_complete(model.size()) {
            self.waiting[rank / 64] &= !(1 << (rank % 64));
        }
        for digit in primitive.condition.required(&marks).iter().filter(|_| locks_digits) {
            let places = cells.iter().zip(&marks).filter(|(_, own)| own.contains(digit));
            for cell in model.common_peers(places.map(|(&cell, _)| cell)).iter() {
                // A filled cell clears its peers by itself.
                if is_open(self.marks(cell)) {
                    self.keep(cell, self.marks(cell) - digit.into(), cause)?;
                }
            }
        }
        Ok(())
    }

    /// The lost candidates because of which `cause` fails, or would fail if the `supposed` literal
    /// were true. Only those among `all` of a cell count as lost.
    #[inline]
    pub(crate) fn reasons(
        &self,
        cause: Antecedent,
        supposed: Option<Literal>,
        all: impl Fn(CellIndex) -> DigitSet,
    ) -> SmallVec<[Literal; 16]> {
        let lost = |cell, digits| Literal { cell, digits: digits & (all(cell) - self.marks(cell)) };
        let everything = self.network.model.all_digits();
        let mut reasons: SmallVec<[Literal; 16]> = match cause {
            Antecedent::Peer { from, .. } if supposed.is_some() => {
                [lost(from, everything)][..].into()
            }
            Antecedent::Peer { from, to } => {
                [lost(from, everything), lost(to, everything)][..].into()
            }
            Antecedent::Primitive(rank) => {
                let primitive = self.network.primitive(rank as usize);
                let digits = self.reason(primitive, supposed, &all);
                primitive.cells.iter().zip(digits).map(|(&cell, own)| lost(cell, own)).collect()
            }
        };
        reasons.retain(|reason| !reason.digits.is_empty());
        reasons
    }

    fn reason(
        &self,
        primitive: &Primitive,
        supposed: Option<Literal>,
        all: &impl Fn(CellIndex) -> DigitSet,
    ) -> LocalMarks {
        let (model, cells) = (&*self.network.model, &primitive.cells);
        // The literal may be on a cell outside the primitive, which lost a required digit.
        // Supposing it there takes it from the cells that see it.
        let under_supposition = |cell, marks: DigitSet| match supposed {
            Some(literal) if literal.cell == cell => literal.digits,
            Some(literal) if !is_open(literal.digits) && model.sees(literal.cell, cell) => {
                marks - literal.digits
            }
            _ => marks,
        };
        let mut left: LocalMarks =
            cells.iter().map(|&cell| under_supposition(cell, self.marks(cell))).collect();
        let whole: LocalMarks =
            cells.iter().map(|&cell| under_supposition(cell, all(cell))).collect();
        if primitive.is_distinct() {
            let homeless = (model.all_digits() - union(&left)).lowest().into_iter().collect();
            return whole.iter().map(|&own| own & homeless).collect();
        }
        let mut trial = left.clone();
        find_reason(&whole, &mut left, |marks, place| {
            trial.copy_from_slice(marks);
            let may_hold = !marks.contains(&DigitSet::EMPTY) && model.narrow(primitive, &mut trial);
            if may_hold { trial[place] } else { DigitSet::EMPTY }
        });
        left
    }
}

impl Propagate for Propagator<'_> {
    type Cause = Antecedent;

    #[inline]
    fn marks(&self, cell: CellIndex) -> DigitSet {
        self.marks[usize::from(cell)]
    }

    #[inline]
    fn trail(&self) -> &[Change<Antecedent>] {
        &self.trail
    }

    #[inline]
    fn set(&mut self, cell: CellIndex, marks: DigitSet) {
        self.change(cell, marks, None);
    }

    #[inline]
    fn undo_to(&mut self, len: usize) {
        self.filled.clear();
        self.waiting.fill(0);
        for Change { cell, before, .. } in self.trail.drain(len..).rev() {
            let after = std::mem::replace(&mut self.marks[usize::from(cell)], before);
            self.counts.update(self.network, cell, [after, before], |_, _| {});
        }
    }

    fn propagate(&mut self) -> Result<(), Antecedent> {
        loop {
            while let Some(cell) = self.filled.pop() {
                self.clear_peers(cell)?;
            }
            let Some(word) = self.waiting.iter().position(|&word| word != 0) else { return Ok(()) };
            let rank = 64 * word + self.waiting[word].trailing_zeros() as usize;
            self.waiting[word] &= self.waiting[word] - 1;
            let before = self.trail.len();
            let result = self.revise(rank);
            if let Some(usefulness) =
                self.usefulness.as_mut().filter(|_| self.network.is_implied(rank))
            {
                let outcome = match result {
                    Ok(()) if self.trail.len() == before => RevisionResult::Nothing,
                    Ok(()) => RevisionResult::Narrowing,
                    Err(_) => RevisionResult::DeadEnd,
                };
                self.awake[word] &= !(u64::from(usefulness.record(rank, outcome)) << (rank % 64));
            }
            result?;
        }
    }

    fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    fn branching_cell(&self, weights: &[u64], cells: &[CellIndex]) -> Option<CellIndex> {
        let open = cells.iter().filter(|&&cell| is_open(self.marks(cell)));
        dom_wdeg(open.map(|&cell| (cell, weights[usize::from(cell)], self.marks(cell).len())))
    }

    fn explain(
        &self,
        cause: Antecedent,
        supposed: Option<Literal>,
        conflict: &mut ConflictSet,
        weights: &mut Weights,
    ) -> u64 {
        for Literal { cell, digits } in
            self.reasons(cause, supposed, |cell| conflict.unblamed(cell))
        {
            conflict.add(cell, digits);
            weights.raise(cell.into());
        }
        match cause {
            Antecedent::Peer { .. } => 1,
            Antecedent::Primitive(rank) => {
                self.network.primitive(rank as usize).cells.len().pow(2) as u64 / 4
            }
        }
    }
}
