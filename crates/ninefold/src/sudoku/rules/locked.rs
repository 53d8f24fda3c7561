//! Choosing a few of up to 16 items, in *mask order*: by rising value of the choice's bit mask.

use super::{Flow, bits};

/// Hands over each choice of `count` items of `eligible` whose `sets` have at most `limit`
/// members between them, as (the chosen items, the union of their sets).
pub(crate) fn choices(
    sets: &[u16; 16],
    eligible: u16,
    count: usize,
    limit: usize,
    found: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    Chooser { sets, limit, found }.extend(eligible, count, 0, 0)
}

/// The choices of `count` items with exactly `count` members between them: the core of every
/// subset and fish.
#[inline]
pub(crate) fn locked_sets(
    sets: &[u16; 16],
    eligible: u16,
    count: usize,
    found: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    if !has_more_than(eligible, count - 1) {
        return Flow::Continue(());
    }
    choices(sets, eligible, count, count, &mut |chosen, union| {
        if has_more_than(union, count - 1) { found(chosen, union) } else { Flow::Continue(()) }
    })
}

/// For a small `count`, this beats counting the bits on processors without an instruction for it.
#[inline]
pub(super) fn has_more_than(mask: u16, count: usize) -> bool {
    (0..count).fold(mask, |rest, _| rest & rest.wrapping_sub(1)) != 0
}

struct Chooser<'a> {
    sets: &'a [u16; 16],
    limit: usize,
    found: &'a mut dyn FnMut(u16, u16) -> Flow,
}

impl Chooser<'_> {
    /// Picking the highest item first, and each in rising order, gives mask order.
    fn extend(&mut self, eligible: u16, missing: usize, chosen: u16, union: u16) -> Flow {
        if missing == 0 {
            return (self.found)(chosen, union);
        }
        for item in bits(eligible).skip(missing - 1) {
            let union = union | self.sets[item % 16];
            if !has_more_than(union, self.limit) {
                self.extend(eligible & ((1 << item) - 1), missing - 1, chosen | 1 << item, union)?;
            }
        }
        Flow::Continue(())
    }
}
