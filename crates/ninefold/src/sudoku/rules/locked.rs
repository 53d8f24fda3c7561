//! Choosing a few of up to 16 items, in *mask order*: by rising value of the choice's bit mask.

use super::{Flow, bits};

/// Which subsets and fish are looked for.
///
/// The other empty cells of a house form the opposite subset, and the other lines that lack a digit
/// form a crossing fish. Such a complement has the same effect.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Scope {
    All,
    /// Only those whose complement is no easier. Of two subsets of one size, the naked one is the
    /// easier.
    Easier,
}

impl Scope {
    /// The fewest open cells or lines among which to look for a pattern on `size` of them.
    #[inline]
    pub(crate) fn fewest_open(self, size: usize, hidden: bool) -> usize {
        match self {
            Self::All => size + 1,
            Self::Easier => 2 * size + usize::from(hidden),
        }
    }
}

/// Hands over each choice of `count` items of `eligible` whose `sets` have at most `limit`
/// members between them, as (the chosen items, the union of their sets).
pub(crate) fn choices(
    sets: &[u16; 16],
    eligible: u16,
    count: usize,
    limit: usize,
    found: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    if count == 0 {
        return found(0, 0);
    }
    Chooser { sets, limit, found }.extend(fitting(sets, eligible, 0, limit), count, 0, 0)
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

/// Two look-ups beat counting the bits on processors without an instruction for it.
#[inline]
fn has_more_than(mask: u16, count: usize) -> bool {
    static ONES: [u8; 256] = {
        let (mut ones, mut byte) = ([0; 256], 1);
        while byte < 256 {
            ones[byte] = ones[byte / 2] + (byte % 2) as u8;
            byte += 1;
        }
        ones
    };
    usize::from(ONES[usize::from(mask & 255)] + ONES[usize::from(mask >> 8)]) > count
}

/// A bit for each of the `sets` with two to `most` members.
#[inline]
pub(super) fn with_two_to(sets: &[u16], most: usize) -> u16 {
    let fits = |set| (set & u16::wrapping_sub(set, 1) != 0) & !has_more_than(set, most);
    sets.iter().rev().fold(0, |items, &set| items << 1 | u16::from(fits(set)))
}

/// Mirrors a matrix of bits: bit `i` of entry `j` becomes bit `j` of entry `i`.
///
/// It swaps the two off-diagonal quarters of the whole, then of each quarter, and so on.
///
/// ```text
/// word 0: | row  3 | row  2 | row  1 | row  0 |
///   ...
/// word 3: | row 15 | row 14 | row 13 | row 12 |
/// ```
#[inline]
pub(super) fn transpose(rows: &[u16; 16]) -> [u16; 16] {
    let mut words = [0u64; 4];
    for (index, &row) in rows.iter().enumerate() {
        words[index / 4] |= u64::from(row) << (index % 4 * 16);
    }
    let (bytes, nibbles) = (0x00FF_00FF_00FF_00FF, 0x0F0F_0F0F_0F0F_0F0F);
    for (upper, lower, shift, mask) in
        [(0, 2, 8, bytes), (1, 3, 8, bytes), (0, 1, 4, nibbles), (2, 3, 4, nibbles)]
    {
        let differing = (words[upper] >> shift ^ words[lower]) & mask;
        words[upper] ^= differing << shift;
        words[lower] ^= differing;
    }
    for (shift, mask) in [(30, 0x0000_0000_CCCC_CCCC), (15, 0x0000_AAAA_0000_AAAA)] {
        for word in &mut words {
            let differing = (*word >> shift ^ *word) & mask;
            *word ^= differing | differing << shift;
        }
    }
    std::array::from_fn(|index| (words[index / 4] >> (index % 4 * 16)) as u16)
}

struct Chooser<'a> {
    sets: &'a [u16; 16],
    limit: usize,
    found: &'a mut dyn FnMut(u16, u16) -> Flow,
}

impl Chooser<'_> {
    /// Picking the highest item first, and each in rising order, gives mask order. Each of the
    /// `eligible` items fits the `union` so far.
    fn extend(&mut self, eligible: u16, missing: usize, chosen: u16, union: u16) -> Flow {
        for item in bits(eligible) {
            let (chosen, union) = (chosen | 1 << item, union | self.sets[item % 16]);
            if missing == 1 {
                (self.found)(chosen, union)?;
                continue;
            }
            let fitting = fitting(self.sets, eligible & ((1 << item) - 1), union, self.limit);
            if has_more_than(fitting, missing - 2) {
                self.extend(fitting, missing - 1, chosen, union)?;
            }
        }
        Flow::Continue(())
    }
}

/// The `items` that keep `union` within `limit` members.
#[inline]
fn fitting(sets: &[u16; 16], items: u16, union: u16, limit: usize) -> u16 {
    bits(items).fold(0, |fitting, item| {
        fitting | u16::from(!has_more_than(union | sets[item % 16], limit)) << item
    })
}
