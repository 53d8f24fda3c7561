//! The techniques up to 4.4, which are applied in bulk.
//!
//! The scale takes one instance at a time, but for these techniques the order cannot matter.
//! Whatever other sound step comes first, an instance either survives it, or shrinks to a
//! pattern of a lower rating with the same effect: a triple to a pair, a pair to a single, an
//! XYZ-wing to an XY-wing. Where a house gets too full for a subset or fish to be looked for, its
//! complement is a pattern of a lower rating. So the techniques up to any rating come to the same
//! standstill in every order, and the scale moves on to the next technique only there.

use std::ops::Range;

use super::direct;
use crate::sudoku::rules::Scope::{self, Easier};
use crate::sudoku::rules::{
    Board, Cells, Effects, Fish, Flow, Instance, Intersection, Single, Sink, Subset, Wing,
};
use crate::{DigitSet, RegionId};

/// A technique with one rating, in tenths.
pub(super) struct Tier<const W: usize> {
    pub(super) rating: u16,
    /// It is tried while the rating that is taken for granted lies in this range. That lets a
    /// cheap technique go first, and a wider one take over, once it cannot raise the rating.
    pub(super) tried_at: Range<u16>,
    pub(super) sweep: Sweep<W>,
}

/// Adds the effects of all instances, given the cells that have changed since there were none.
type Sweep<const W: usize> = fn(&Board<W>, Cells<W>, &mut Effects<W>);

pub(super) const TIERS: usize = 21;

const END: u16 = u16::MAX;

impl<const W: usize> Tier<W> {
    pub(super) const ALL: [Self; TIERS] = [
        Self::new(23, 23..END, naked_singles),
        Self::new(15, 15..END, |board, near, out| hidden_singles(board, near, .., out)),
        Self::new(10, 0..15, |board, _, out| all(board, out, |f| Single::last_cell(board, f))),
        Self::new(12, 0..15, |board, near, out| {
            hidden_singles(board, near, ..board.geometry().boxes().len(), out)
        }),
        Self::new(15, 0..15, |board, near, out| {
            hidden_singles(board, near, board.geometry().boxes().len().., out)
        }),
        Self::new(17, 0..26, |board, _, out| {
            direct_intersections(board, Intersection::pointing, out)
        }),
        Self::new(19, 0..28, |board, _, out| {
            direct_intersections(board, Intersection::claiming, out)
        }),
        Self::new(20, 0..34, direct_subsets::<W, 2>),
        Self::new(23, 0..23, naked_singles),
        Self::new(25, 0..40, direct_subsets::<W, 3>),
        Self::new(26, 0..END, |board, near, out| {
            all(board, out, |f| Intersection::pointing(board, near, f))
        }),
        Self::new(28, 0..END, |board, near, out| {
            all(board, out, |f| Intersection::claiming(board, near, f))
        }),
        Self::new(29, 0..END, |board, _, out| seen_places(board, out)),
        Self::new(30, 0..END, naked_subsets::<W, 2>),
        Self::new(32, 0..END, |board, _, out| all(board, out, |f| Fish::find(board, 2, Easier, f))),
        Self::new(34, 0..END, hidden_subsets::<W, 2>),
        Self::new(36, 0..END, naked_subsets::<W, 3>),
        Self::new(38, 0..END, |board, _, out| all(board, out, |f| Fish::find(board, 3, Easier, f))),
        Self::new(40, 0..END, hidden_subsets::<W, 3>),
        Self::new(42, 0..END, |board, _, out| all(board, out, |f| Wing::xy(board, f))),
        Self::new(44, 0..END, |board, _, out| all(board, out, |f| Wing::xyz(board, f))),
    ];

    const fn new(rating: u16, tried_at: Range<u16>, sweep: Sweep<W>) -> Self {
        Self { rating, tried_at, sweep }
    }
}

/// Calls `visit` for each instance of a rule.
#[inline]
pub(super) fn each<T>(rule: impl FnOnce(Sink<'_, T>) -> Flow, mut visit: impl FnMut(&T)) {
    let _ = rule(&mut |instance| {
        visit(instance);
        Flow::Continue(())
    });
}

#[inline]
fn all<const W: usize, T: Instance<W>>(
    board: &Board<W>,
    effects: &mut Effects<W>,
    rule: impl FnOnce(Sink<'_, T>) -> Flow,
) {
    each(rule, |instance| instance.add_effects(board, effects));
}

fn naked_singles<const W: usize>(board: &Board<W>, _: Cells<W>, effects: &mut Effects<W>) {
    all(board, effects, |found| Single::naked(board, found));
}

/// `part` picks from the list of all houses, which starts with the boxes.
fn hidden_singles<const W: usize>(
    board: &Board<W>,
    near: Cells<W>,
    part: impl std::slice::SliceIndex<[usize], Output = [usize]>,
    effects: &mut Effects<W>,
) {
    let houses = &board.geometry().boxes_columns_rows[part];
    all(board, effects, |found| Single::hidden(board, near, houses, found));
}

fn naked_subsets<const W: usize, const SIZE: usize>(
    board: &Board<W>,
    near: Cells<W>,
    effects: &mut Effects<W>,
) {
    all(board, effects, |found| Subset::naked(board, near, SIZE, Easier, found));
}

fn hidden_subsets<const W: usize, const SIZE: usize>(
    board: &Board<W>,
    near: Cells<W>,
    effects: &mut Effects<W>,
) {
    all(board, effects, |found| Subset::hidden(board, near, SIZE, Easier, found));
}

/// A digit leaves the cells that see all its places in a house. With plain boxes and no further
/// houses, pointing and claiming have found all of that.
fn seen_places<const W: usize>(board: &Board<W>, effects: &mut Effects<W>) {
    let (geometry, size) = (board.geometry(), board.geometry().rows().len());
    let count = geometry.houses().len();
    if count == 3 * size && matches!(geometry.region(count - 1), RegionId::Box(_)) {
        return;
    }
    for (house, digit) in
        (0..count).flat_map(|at| DigitSet::up_to(size).iter().map(move |it| (at, it)))
    {
        let places = board.places_in(house, digit);
        if !places.is_empty() {
            effects.remove(board, geometry.common_peers(places), digit.into());
        }
    }
}

fn direct_intersections<const W: usize>(
    board: &Board<W>,
    rule: fn(&Board<W>, Cells<W>, Sink<'_, Intersection<W>>) -> Flow,
    effects: &mut Effects<W>,
) {
    each(
        |found| rule(board, board.empty(), found),
        |found| direct::after_intersection(board, found, effects),
    );
}

fn direct_subsets<const W: usize, const SIZE: usize>(
    board: &Board<W>,
    near: Cells<W>,
    effects: &mut Effects<W>,
) {
    let rule = |found: Sink<'_, Subset<W>>| Subset::hidden(board, near, SIZE, Scope::All, found);
    each(rule, |found| direct::after_subset(board, found, effects));
}
