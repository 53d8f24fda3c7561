//! The rating loop: the first technique that applies takes its step, until the grid is full.

use super::basic::Tier;
use super::chain::{Chains, Forcing, Method};
use super::{Move, UNSOLVED, aligned, grave, unique_loop};
use crate::sudoku::rules::Scope::Easier;
use crate::sudoku::rules::{Board, Effects, Fish, Flow, Instance, Sink, Subset};
use crate::support::budget::{Halt, Meter};

type Pattern<const W: usize> = fn(&Board<W>, &mut Meter<'_>) -> Result<Option<Move<W>>, Halt>;

/// A technique beyond the basic ones. Its instances are applied one at a time.
enum Advanced<const W: usize> {
    Pattern(Pattern<W>),
    /// A pattern that holds only if the puzzle has one solution.
    Uniqueness(Pattern<W>),
    Chains(Method),
}

impl<const W: usize> Advanced<W> {
    /// In the order of trial, each with its lowest rating. Those never fall.
    const ALL: [(u16, Self); 16] = [
        (45, Self::Uniqueness(unique_loop::best)),
        (50, Self::Pattern(|board, _| first(50, board, |f| Subset::naked(board, 4, Easier, f)))),
        (52, Self::Pattern(|board, _| first(52, board, |f| Fish::find(board, 4, Easier, f)))),
        (54, Self::Pattern(|board, _| first(54, board, |f| Subset::hidden(board, 4, Easier, f)))),
        (56, Self::Uniqueness(|board, _| Ok(grave::first(board)))),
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
}

impl<'g, const W: usize> Rater<'g, W> {
    /// Ratings up to `floor` are not told apart, which is faster, and none above `cap` is tried.
    pub(super) fn new(board: Board<'g, W>, floor: u16, cap: u16) -> Self {
        Self { board, cap, er: floor, tried: 10, ep: None, ed: None }
    }

    /// Tells whether the techniques within the cap fill the grid.
    pub(super) fn finish(&mut self, meter: &mut Meter<'_>) -> Result<bool, Halt> {
        while !self.board.is_full() {
            let Some(next) = &self.next_move(meter)? else { return Ok(false) };
            self.apply(next);
        }
        Ok(true)
    }

    /// What the first technique that can do something does.
    #[inline]
    pub(super) fn next_move(&mut self, meter: &mut Meter<'_>) -> Result<Option<Move<W>>, Halt> {
        let tiers = Tier::ALL.iter().filter(|tier| tier.tried_at.contains(&self.er));
        for tier in tiers.take_while(|tier| tier.rating <= self.cap) {
            meter.spend(self.sweep_cost())?;
            if let found @ Some(_) = tier.find(&self.board) {
                return Ok(found);
            }
        }
        self.advanced_move(meter)
    }

    fn advanced_move(&mut self, meter: &mut Meter<'_>) -> Result<Option<Move<W>>, Halt> {
        let (board, mut chains, mut found) = (&self.board, None, None);
        for (index, (lowest, technique)) in Advanced::ALL.iter().enumerate() {
            if *lowest > self.cap || found.is_some() {
                break;
            }
            self.tried = *lowest;
            meter.spend(self.sweep_cost())?;
            found = match technique {
                Advanced::Uniqueness(_) if !board.geometry().shape.allows_uniqueness => None,
                Advanced::Pattern(find) | Advanced::Uniqueness(find) => find(board, meter)?,
                Advanced::Chains(method) => {
                    // A chain above the cap may be missed only if nothing else is tried after it.
                    let next = Advanced::<W>::ALL.get(index + 1).map_or(UNSOLVED, |next| next.0);
                    let cap = if next > self.cap { self.cap } else { u16::MAX };
                    chains.get_or_insert_with(|| Chains::new(board)).best(*method, cap, meter)?
                }
            };
        }
        Ok(found.filter(|found| found.rating <= self.cap))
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
