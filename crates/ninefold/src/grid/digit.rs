//! Digits and sets of digits.

use std::fmt;
use std::num::NonZeroU8;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

/// A number from 1 to 16 that can stand in a cell.
///
/// It displays as in the line form: `1` to `9`, then `A` to `G`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digit `value`, or `None` outside 1 to 16.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(nonzero) if value <= 16 => Some(Self(nonzero)),
            _ => None,
        }
    }

    /// The digit as a number.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digit `index + 1`, for an index below 16.
    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8 & 15))
    }

    /// The digit counted from 0, for tables.
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }

    /// A cell's value from a byte known to be at most 16. Without the range check of
    /// [`Digit::new`], a loop over a grid compiles to a plain copy.
    #[inline]
    pub(crate) fn from_byte(byte: u8) -> Option<Self> {
        debug_assert!(byte <= 16);
        NonZeroU8::new(byte).map(Self)
    }

    /// A cell's value as a byte, with 0 for an empty cell.
    #[inline]
    pub(crate) fn to_byte(value: Option<Self>) -> u8 {
        value.map_or(0, Self::get)
    }

    /// The character of the line form.
    #[inline]
    pub(crate) const fn symbol(self) -> char {
        b"123456789ABCDEFG"[self.index() & 15] as char
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.symbol().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.get())
    }
}

/// A set of digits, such as the pencil marks of a cell.
///
/// `|`, `&` and `-` are union, intersection and difference. It displays as its digits in a row.
///
/// ```
/// use ninefold::{Digit, DigitSet};
///
/// let odd: DigitSet = [1, 3, 5].into_iter().filter_map(Digit::new).collect();
/// assert_eq!((DigitSet::up_to(6) - odd).to_string(), "246");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct DigitSet(u16);

impl DigitSet {
    /// The set without digits.
    pub const EMPTY: Self = Self(0);

    /// The digits from 1 to `highest`, or to 16 if that is lower.
    #[inline]
    pub const fn up_to(highest: usize) -> Self {
        Self(if highest >= 16 { u16::MAX } else { (1 << highest) - 1 })
    }

    /// Bit `d - 1` stands for the digit `d`.
    #[inline]
    pub(crate) const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// How many digits it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no digit.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds `digit`.
    #[inline]
    pub const fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.index() & 1 != 0
    }

    /// Adds `digit`.
    #[inline]
    pub fn insert(&mut self, digit: Digit) {
        *self |= digit.into();
    }

    /// Takes `digit` out.
    #[inline]
    pub fn remove(&mut self, digit: Digit) {
        *self -= digit.into();
    }

    /// Its digits, lowest first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone + use<> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let digit = rest.lowest()?;
            rest.0 &= rest.0 - 1;
            Some(digit)
        })
    }

    #[inline]
    pub(crate) const fn lowest(self) -> Option<Digit> {
        match self.0 {
            0 => None,
            bits => Some(Digit::from_index(bits.trailing_zeros() as usize)),
        }
    }

    /// The lowest and the highest digit of a set that is not empty, as numbers.
    #[inline]
    pub(crate) const fn bounds(self) -> (i32, i32) {
        (self.0.trailing_zeros() as i32 + 1, 16 - self.0.leading_zeros() as i32)
    }

    /// The digits from `lowest` to `highest`, which may be any numbers.
    #[inline]
    pub(crate) fn between(lowest: i32, highest: i32) -> Self {
        let up_to = |digit: i32| ((1_u32 << digit.clamp(0, 16)) - 1) as u16;
        Self(up_to(highest) & !up_to(lowest - 1))
    }

    /// The digits up to `highest` that pass `test`.
    #[inline]
    pub(crate) fn passing(highest: usize, test: impl Fn(u32) -> bool) -> Self {
        Self((0..highest as u32).fold(0, |bits, index| bits | u16::from(test(index + 1)) << index))
    }

    /// The only digit, if there is exactly one.
    #[inline]
    pub(crate) const fn single(self) -> Option<Digit> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.lowest() } else { None }
    }
}

impl From<Digit> for DigitSet {
    #[inline]
    fn from(digit: Digit) -> Self {
        Self(1 << digit.index())
    }
}

impl FromIterator<Digit> for DigitSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> Self {
        digits.into_iter().fold(Self::EMPTY, |set, digit| set | digit.into())
    }
}

macro_rules! set_operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $Op for DigitSet {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $Assign for DigitSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}

set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.iter().map(Digit::symbol).collect::<String>())
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
