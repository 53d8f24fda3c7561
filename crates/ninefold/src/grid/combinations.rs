//! The sets of digits that make each sum, as tables built at compile time.

use crate::DigitSet;

/// The digits of a Kakuro.
pub(crate) const ALL: DigitSet = DigitSet::up_to(9);
/// The most cells that a run can have.
pub(crate) const MAX_LEN: usize = 9;
/// The sum of all nine digits.
pub(crate) const MAX_SUM: u8 = 45;

/// The combinations for one sum and length.
#[derive(Clone, Copy)]
struct SumEntry {
    /// Where they stand in [`CombinationTables::sets`].
    start: u16,
    count: u8,
    /// The digits that are in any of them.
    digits: DigitSet,
}

struct CombinationTables {
    /// By a set's bits. A look-up is faster than counting bits on baseline x86-64.
    size: [u8; 512],
    total: [u8; 512],
    /// All sets, by length and then by sum.
    sets: [DigitSet; 512],
    /// By [`clue_index`].
    clues: [SumEntry; 512],
}

static TABLES: CombinationTables = build_tables();

const fn clue_index(sum: usize, len: usize) -> usize {
    len * (MAX_SUM as usize + 1) + sum
}

const fn build_tables() -> CombinationTables {
    let mut size = [0; 512];
    let mut total = [0; 512];
    let mut clues = [SumEntry { start: 0, count: 0, digits: DigitSet::EMPTY }; 512];
    let mut bits = 0;
    while bits < 512 {
        if bits > 0 {
            size[bits] = size[bits & (bits - 1)] + 1;
            total[bits] = total[bits & (bits - 1)] + bits.trailing_zeros() as u8 + 1;
        }
        let clue = &mut clues[clue_index(total[bits] as usize, size[bits] as usize)];
        clue.count += 1;
        clue.digits = DigitSet::from_bits(clue.digits.bits() | bits as u16);
        bits += 1;
    }
    // A counting sort: each clue starts out at the end of its slice and fills it backwards.
    let (mut index, mut end) = (0, 0);
    while index < 512 {
        end += clues[index].count as u16;
        clues[index].start = end;
        index += 1;
    }
    let mut sets = [DigitSet::EMPTY; 512];
    while bits > 0 {
        bits -= 1;
        let clue = &mut clues[clue_index(total[bits] as usize, size[bits] as usize)];
        clue.start -= 1;
        sets[clue.start as usize] = DigitSet::from_bits(bits as u16);
    }
    CombinationTables { size, total, sets, clues }
}

#[inline]
fn clue(sum: u8, len: usize) -> SumEntry {
    debug_assert!(sum <= MAX_SUM && len <= MAX_LEN);
    TABLES.clues[clue_index(sum.into(), len) % 512]
}

/// The sets of `len` digits that add up to `sum`, for a sum up to 45 and a length up to 9.
#[inline]
pub(crate) fn making(sum: u8, len: usize) -> &'static [DigitSet] {
    let SumEntry { start, count, .. } = clue(sum, len);
    &TABLES.sets[start.into()..][..count.into()]
}

/// The digits that are in any of the sets of [`making`].
#[inline]
pub(crate) fn digits_making(sum: u8, len: usize) -> DigitSet {
    clue(sum, len).digits
}

/// How many digits `digits` holds.
#[inline]
pub(crate) fn size(digits: DigitSet) -> usize {
    TABLES.size[usize::from(digits.bits()) % 512].into()
}

/// What `digits` add up to.
#[inline]
pub(crate) fn total(digits: DigitSet) -> u8 {
    TABLES.total[usize::from(digits.bits()) % 512]
}

/// Whether `digits` holds two digits or more, as the candidates of an open cell do.
#[inline]
pub(crate) fn is_open(digits: DigitSet) -> bool {
    digits.bits() & digits.bits().wrapping_sub(1) != 0
}

/// The digit of a filled cell, and none for an open one. It has no branch, which in a loop over
/// cells would often be mispredicted.
#[inline]
pub(crate) fn placed_digit(digits: DigitSet) -> DigitSet {
    std::hint::select_unpredictable(is_open(digits), DigitSet::EMPTY, digits)
}

/// The digits that make `sum` together with a different digit out of `digits`.
#[inline]
pub(crate) fn partners(digits: DigitSet, sum: u8) -> DigitSet {
    /// Each set with every digit `d` turned into `10 - d`.
    static MIRRORED: [u16; 512] = {
        let mut table = [0; 512];
        let mut bits = 0;
        while bits < 512 {
            table[bits] = (bits as u16).reverse_bits() >> 7;
            bits += 1;
        }
        table
    };
    // Shifting by `sum - 10` then turns `10 - d` into `sum - d`.
    let mirrored = u64::from(MIRRORED[usize::from(digits.bits()) % 512]);
    DigitSet::from_bits((mirrored << sum >> 10) as u16) & digits_making(sum, 2)
}

/// `sets` in the order of a printed table: those with the lowest digits first.
pub(crate) fn in_table_order(sets: impl IntoIterator<Item = DigitSet>) -> Vec<DigitSet> {
    let mut sets: Vec<DigitSet> = sets.into_iter().collect();
    sets.sort_by_key(|set| !set.bits().reverse_bits());
    sets
}
