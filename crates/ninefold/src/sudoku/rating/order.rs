//! The rating loop: the first technique that applies takes its step, until the grid is full.

use super::basic::{TIERS, Tier};
use super::chain::{Chains, Forcing, MIXED_BASE, Method};
use super::early_end::EarlyEnd;
use super::{Move, UNSOLVED, aligned, grave, unique_loop};
use crate::sudoku::rules::Scope::Easier;
use crate::sudoku::rules::{
    Board, Cells, Changes, Effects, Fish, Flow, Instance, Sink, Subset, Templates,
};
use crate::support::budget::{Halt, Meter};

/// Finds a step, given the cells that have changed since there was none.
type Pattern<const W: usize> =
    fn(&Board<W>, Cells<W>, &mut Meter<'_>) -> Result<Option<Move<W>>, Halt>;

/// A technique beyond the basic ones. Its instances are applied one at a time.
enum Advanced<const W: usize> {
    Pattern(Pattern<W>),
    /// A pattern that holds only if the puzzle has one solution.
    Uniqueness(Pattern<W>),
    Chains(Method),
}

const ADVANCED: usize = 16;

impl<const W: usize> Advanced<W> {
    /// In the order of trial, each with its lowest rating. Those never fall.
    const ALL: [(u16, Self); ADVANCED] = [
        (45, Self::Uniqueness(|board, _, meter| unique_loop::best(board, meter))),
        (50, Self::Pattern(Self::NAKED_QUAD)),
        (52, Self::Pattern(Self::JELLYFISH)),
        (54, Self::Pattern(Self::HIDDEN_QUAD)),
        (56, Self::Uniqueness(|board, _, _| Ok(grave::first(board)))),
        (62, Self::Pattern(aligned::pair)),
        (65, Self::Chains(Method::Plain)),
        (75, Self::Pattern(aligned::triplet)),
        Self::forcing(Forcing::Nishio),
        Self::forcing(Forcing::Multiple),
        Self::forcing(Forcing::Dynamic(0)),
        Self::forcing(Forcing::Dynamic(1)),
        Self::forcing(Forcing::Dynamic(2)),
        Self::forcing(Forcing::Dynamic(3)),
        Self::forcing(Forcing::Dynamic(4)),
        Self::forcing(Forcing::Dynamic(5)),
    ];

    const NAKED_QUAD: Pattern<W> =
        |board, near, _| first(50, board, |f| Subset::naked(board, near, 4, Easier, f));
    const JELLYFISH: Pattern<W> =
        |board, _, _| first(52, board, |f| Fish::find(board, 4, Easier, f));
    const HIDDEN_QUAD: Pattern<W> =
        |board, near, _| first(54, board, |f| Subset::hidden(board, near, 4, Easier, f));

    const fn forcing(forcing: Forcing) -> (u16, Self) {
        (forcing.base(), Self::Chains(Method::Forcing(forcing)))
    }
}

/// The first instance of a rule, as a [`Pattern`] gives it.
fn first<const W: usize, T: Instance<W>>(
    rating: u16,
    board: &Board<W>,
    rule: impl FnOnce(Sink<'_, T>) -> Flow,
) -> Result<Option<Move<W>>, Halt> {
    let mut effects = Effects::NONE;
    let stopped = rule(&mut |instance| {
        instance.add_effects(board, &mut effects);
        Flow::Break(())
    });
    Ok(stopped.is_break().then_some(Move { rating, effects }))
}

/// A rating in progress. All ratings are in tenths.
pub(super) struct Rater<'g, const W: usize> {
    pub(super) board: Board<'g, W>,
    /// No step above this is taken.
    pub(super) cap: u16,
    /// The highest rating of a step so far.
    pub(super) er: u16,
    /// The lowest rating of the last technique that was tried, and so of the next step.
    pub(super) tried: u16,
    pub(super) ep: Option<u16>,
    pub(super) ed: Option<u16>,
    basic_changes: Changes<W, TIERS>,
    advanced_changes: Changes<W, ADVANCED>,
    templates: Templates<W>,
}

impl<'g, const W: usize> Rater<'g, W> {
    /// Ratings up to `floor` are not told apart, which is faster, and none above `cap` is tried.
    pub(super) fn new(board: Board<'g, W>, floor: u16, cap: u16) -> Self {
        Self {
            cap,
            er: floor,
            tried: 10,
            ep: None,
            ed: None,
            basic_changes: Changes::new(&board),
            advanced_changes: Changes::new(&board),
            templates: Templates::NEW,
            board,
        }
    }

    /// Tells whether the techniques within the cap fill the grid.
    pub(super) fn finish(&mut self, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        let mut early_end = None;
        while !self.take_basic_steps(meter)? {
            if self.er >= MIXED_BASE {
                let early_end = early_end.get_or_insert_with(|| EarlyEnd::new(&self.board));
                if let Some(full) = early_end.finish(&self.board, self.er, meter)? {
                    self.board = full;
                    break;
                }
            }
            let Some(next) = &self.advanced_move(meter)? else { return Ok(false) };
            self.apply(next);
        }
        Ok(true)
    }

    /// Tells whether the basic techniques within the cap fill the grid.
    pub(super) fn take_basic_steps(&mut self, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        while !self.board.is_full() {
            let mut next = Move { rating: 0, effects: Effects::NONE };
            if !self.find_basic(&mut next, meter)? {
                return Ok(false);
            }
            self.apply(&next);
        }
        Ok(true)
    }

    /// What the first technique that can do something does.
    pub(super) fn next_move(&mut self, meter: &mut Meter<'_>) -> Result<Option<Move<W>>, Halt> {
        let mut next = Move { rating: 0, effects: Effects::NONE };
        if self.find_basic(&mut next, meter)? { Ok(Some(next)) } else { self.advanced_move(meter) }
    }

    /// Writes the first basic step into the empty `next`, which is too large to be returned quickly.
    #[inline]
    fn find_basic(&mut self, next: &mut Move<W>, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        self.basic_changes.update(&self.board);
        let tiers = Tier::ALL.iter().enumerate().filter(|(_, it)| it.tried_at.contains(&self.er));
        for (index, tier) in tiers.take_while(|(_, tier)| tier.rating <= self.cap) {
            meter.spend(self.sweep_cost())?;
            (tier.sweep)(&self.board, self.basic_changes.unseen(index), &mut next.effects);
            if !next.effects.is_empty() {
                next.rating = tier.rating;
                return Ok(true);
            }
            self.basic_changes.found_nothing(index);
        }
        Ok(false)
    }

    fn advanced_move(&mut self, meter: &mut Meter<'_>) -> Result<Option<Move<W>>, Halt> {
        self.advanced_changes.update(&self.board);
        let (board, mut chains) = (&self.board, None);
        for (index, (lowest, technique)) in Advanced::ALL.iter().enumerate() {
            if *lowest > self.cap {
                break;
            }
            self.tried = *lowest;
            meter.spend(self.sweep_cost())?;
            let near = self.advanced_changes.unseen(index);
            let found = match technique {
                Advanced::Uniqueness(_) if !board.geometry().shape.allows_uniqueness => None,
                Advanced::Pattern(find) | Advanced::Uniqueness(find) => find(board, near, meter)?,
                Advanced::Chains(method) => {
                    // A chain above the cap may be missed only if nothing else is tried after it.
                    let next = Advanced::<W>::ALL.get(index + 1).map_or(UNSOLVED, |next| next.0);
                    let cap = if next > self.cap { self.cap } else { u16::MAX };
                    let new = || Chains::new(board, &mut self.templates);
                    chains.get_or_insert_with(new).best(*method, cap, meter)?
                }
            };
            if let Some(found) = found {
                return Ok((found.rating <= self.cap).then_some(found));
            }
            self.advanced_changes.found_nothing(index);
        }
        Ok(None)
    }

    fn sweep_cost(&self) -> u64 {
        2 * self.board.geometry().shape.cell_count() as u64
    }

    pub(super) fn apply(&mut self, &Move { rating, ref effects }: &Move<W>) {
        self.board.apply(effects);
        self.er = self.er.max(rating);
        self.ed.get_or_insert(rating);
        if !effects.placed.is_empty() {
            self.ep.get_or_insert(self.er);
        }
    }
}
