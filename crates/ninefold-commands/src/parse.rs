//! The values of options, from their text.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use clap::builder::PossibleValuesParser;
use ninefold::{Effort, Kind, Rating, Technique};

use crate::Failure;

/// A value that a library reads, such as a level or a format.
pub(crate) fn value<T: FromStr<Err: Display>>(flag: &str, text: &str) -> Result<T, Failure> {
    text.parse().map_err(|error: T::Err| Failure::refused(error.to_string()).about(flag))
}

pub(crate) fn optional<T: FromStr<Err: Display>>(
    flag: &str,
    text: Option<&str>,
) -> Result<Option<T>, Failure> {
    text.map(|text| value(flag, text)).transpose()
}

/// The caller draws the seed, since WebAssembly has no randomness of its own.
pub(crate) fn required_seed(seed: Option<&str>) -> Result<&str, Failure> {
    seed.ok_or_else(|| Failure::refused("a seed is needed"))
}

/// The most solutions that are counted or listed.
pub(crate) fn limit(limit: Option<u64>) -> Result<u64, Failure> {
    match limit {
        Some(0) => Err(Failure::refused("--limit must be at least 1")),
        _ => Ok(limit.unwrap_or(10_000)),
    }
}

/// For help and completions, the names of the kinds of puzzle.
pub(crate) fn kinds() -> PossibleValuesParser {
    PossibleValuesParser::new(Kind::ALL.iter().map(|kind| kind.name()))
}

pub(crate) fn rules(lists: &[String]) -> Result<Vec<Technique>, Failure> {
    lists.iter().flat_map(|list| list.split(',')).map(|name| value("--rules", name)).collect()
}

pub(crate) fn ratings(flag: &str, text: &str) -> Result<RangeInclusive<Rating>, Failure> {
    let all = Rating::from_tenths(0)..=Rating::from_tenths(200);
    range(flag, text, all, |end| value(flag, end))
}

pub(crate) fn efforts(flag: &str, text: &str) -> Result<RangeInclusive<Effort>, Failure> {
    let all = Effort::from_tenths(0)..=Effort::from_tenths(u32::MAX);
    range(flag, text, all, |end| value(flag, end))
}

pub(crate) fn counts(flag: &str, text: &str) -> Result<RangeInclusive<usize>, Failure> {
    range(flag, text, 0..=usize::from(u16::MAX), |end| {
        end.parse().map_err(|_| Failure::refused(format!("{end:?} is not a count")).about(flag))
    })
}

/// `A..B` with both ends included, `A..`, `..B`, or one value.
fn range<T: Copy + Ord + Display>(
    flag: &str,
    text: &str,
    all: RangeInclusive<T>,
    end: impl Fn(&str) -> Result<T, Failure>,
) -> Result<RangeInclusive<T>, Failure> {
    let Some((low, high)) = text.split_once("..") else {
        return end(text.trim()).map(|only| only..=only);
    };
    let end_or = |text: &str, open: T| if text.is_empty() { Ok(open) } else { end(text) };
    let high = high.strip_prefix('=').unwrap_or(high);
    let (low, high) = (end_or(low.trim(), *all.start())?, end_or(high.trim(), *all.end())?);
    if low > high {
        return Err(Failure::refused(format!("{low} is above {high}")).about(flag));
    }
    Ok(low..=high)
}

/// `RxC`, or one number for a square.
pub(crate) fn size(text: &str) -> Result<(usize, usize), Failure> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.trim()
        .parse()
        .and_then(|rows| Ok((rows, cols.trim().parse()?)))
        .map_err(|_| Failure::refused(format!("--size: {text:?} is not a size such as 9 or 10x12")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_includes_both_ends_and_may_leave_one_open() {
        assert_eq!(counts("--clues", "25..30"), Ok(25..=30));
        assert_eq!(counts("--clues", "25"), Ok(25..=25));
        assert_eq!(counts("--clues", "..30"), Ok(0..=30));
        assert_eq!(ratings("--rating", "7..").map(|range| range.start().tenths()), Ok(70));
    }

    #[test]
    fn a_backward_range_is_refused() {
        assert_eq!(
            ratings("--rating", "4.2..3").unwrap_err().message,
            "--rating: 4.2 is above 3.0"
        );
    }
}
