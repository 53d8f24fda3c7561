//! Trim sizes and other lengths.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::Error;
use crate::drawing::{Point, point};

pub(crate) const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

/// A smaller page holds no grid, and PDF allows no larger one.
const SIDES: RangeInclusive<f32> = 2.0 * INCH..=200.0 * INCH;

const UNITS: [(&str, f32); 4] =
    [("in", INCH), ("mm", MILLIMETRE), ("cm", 10.0 * MILLIMETRE), ("pt", 1.0)];

const NAMED: [(&str, PageSize); 3] =
    [("a4", PageSize::A4), ("a5", PageSize::A5), ("letter", PageSize::LETTER)];

/// `points` in millimetres, rounded up.
pub(crate) fn whole_millimetres(points: f32) -> f32 {
    // The tolerance keeps 297 mm from becoming 298 through rounding alone.
    (points * (1.0 / MILLIMETRE) - 0.001).ceil()
}

/// The size of a page after trimming.
///
/// Parse it from `a4`, `a5`, `letter`, or a width and a height in `in`, `mm`, `cm` or `pt`.
///
/// ```
/// use ninefold_print::PageSize;
///
/// assert_eq!("8.5x11in".parse(), Ok(PageSize::LETTER));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageSize {
    sides: [f32; 2],
    unit: (&'static str, f32),
}

impl PageSize {
    /// 210 by 297 mm.
    pub const A4: Self = Self { sides: [210.0, 297.0], unit: UNITS[1] };
    /// 148 by 210 mm.
    pub const A5: Self = Self { sides: [148.0, 210.0], unit: UNITS[1] };
    /// 8.5 by 11 in.
    pub const LETTER: Self = Self { sides: [8.5, 11.0], unit: UNITS[0] };

    pub(crate) fn points(self) -> Point {
        point(self.sides[0], self.sides[1]) * self.unit.1
    }

    /// Whether it is `other`, but for how its sides were rounded.
    pub(crate) fn is_near(self, other: Self) -> bool {
        (self.points() - other.points()).length() < 1.0
    }

    /// The next size in whole millimetres that is larger by `more`.
    pub(super) fn enlarged(self, more: Point) -> Self {
        let Point { x, y } = self.points() + more;
        Self { sides: [x, y].map(whole_millimetres), unit: UNITS[1] }
    }
}

impl fmt::Display for PageSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match NAMED.iter().find(|(_, size)| size == self) {
            Some((name, _)) => f.write_str(name),
            None => write!(f, "{}x{}{}", self.sides[0], self.sides[1], self.unit.0),
        }
    }
}

impl FromStr for PageSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let plain = text.to_lowercase().replace(' ', "");
        if let Some(&(_, size)) = NAMED.iter().find(|(name, _)| *name == plain) {
            return Ok(size);
        }
        let measured = UNITS.into_iter().find_map(|unit| {
            let (width, height) = plain.strip_suffix(unit.0)?.split_once(['x', '×'])?;
            Some(Self { sides: [width.parse().ok()?, height.parse().ok()?], unit })
        });
        let size = measured.ok_or_else(|| {
            Error::new(format!(
                "{text:?} is not a page size; expected a4, a5, letter, or a width and a height \
                 such as 6x9in or 170x240mm"
            ))
        })?;
        if !(SIDES.contains(&size.points().x) && SIDES.contains(&size.points().y)) {
            return Err(Error::new(format!("a page's sides are from 2 to 200 in, unlike {text}")));
        }
        Ok(size)
    }
}

/// A width, such as that of a spine. Parse it from a number and `in`, `mm`, `cm` or `pt`.
///
/// ```
/// use ninefold_print::Length;
///
/// assert_eq!("1in".parse::<Length>()?, "72pt".parse()?);
/// # Ok::<(), ninefold_print::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length(f32);

impl Length {
    pub(crate) fn points(self) -> f32 {
        self.0
    }
}

impl FromStr for Length {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let plain = text.to_lowercase().replace(' ', "").replace(',', ".");
        let in_unit =
            |(name, unit): (&str, f32)| Some(plain.strip_suffix(name)?.parse::<f32>().ok()? * unit);
        let points =
            UNITS.into_iter().find_map(in_unit).filter(|&it| it > 0.0 && it <= 50.0 * INCH);
        points.map(Self).ok_or_else(|| {
            Error::new(format!("{text:?} is not a length up to 50 in, such as 0.45in or 80mm"))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_exact_and_read_back() {
        assert_eq!("6x9in".parse::<PageSize>().unwrap().points(), point(432.0, 648.0));
        assert_eq!("210 X 297 mm".parse(), Ok(PageSize::A4));
        for text in ["a5", "170x240mm", "5.5x8.5in", "17x24cm"] {
            assert_eq!(text.parse::<PageSize>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn impossible_sizes_are_refused() {
        for text in ["", "6x9", "0x9in", "-6x9in", "nanx9in", "infx9in", "6x900in", "6x9x2in"] {
            assert!(text.parse::<PageSize>().is_err(), "{text}");
        }
    }
}
