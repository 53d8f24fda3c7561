//! How long a puzzle takes a person.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::grade::parse_tenths;

/// The minutes that a typical player takes, in whole tenths.
///
/// It is fitted to people's times on easy and medium 9×9 Sudoku. Elsewhere it orders puzzles of
/// one kind and size, and the minutes are a rough guide.
///
/// ```
/// use ninefold::Effort;
///
/// assert_eq!("7.5".parse(), Ok(Effort::from_tenths(75)));
/// assert_eq!(Effort::from_tenths(120).to_string(), "12.0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Effort(u32);

impl Effort {
    /// The effort of `tenths / 10` minutes.
    pub const fn from_tenths(tenths: u32) -> Self {
        Self(tenths)
    }

    /// Ten times the minutes.
    pub const fn tenths(self) -> u32 {
        self.0
    }

    pub(crate) fn from_milliseconds(milliseconds: u64) -> Self {
        Self(u32::try_from(milliseconds.div_ceil(6000)).unwrap_or(u32::MAX))
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl FromStr for Effort {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        parse_tenths(text).map(Self).ok_or_else(|| {
            Error::invalid(format!(
                "{text:?} is not an effort; expected minutes with at most one decimal, such as 7.5"
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use ninefold_test_support::shared_text;

    use super::*;
    use crate::{AnyPuzzle, ErrorKind, Kakuro, Level, Options, Puzzle, Solver, Sudoku};

    fn effort(puzzle: &impl Puzzle) -> Effort {
        Solver::default().rate_with_effort(puzzle).unwrap().1
    }

    fn median<P: Puzzle>(generator: crate::Generator<P>) -> Effort {
        let mut all: Vec<_> =
            generator.range(0..9).map(|made| effort(made.unwrap().puzzle())).collect();
        all.sort();
        all[4]
    }

    /// Each value's place in the order, with the mean place for those that tie.
    fn ranks(values: &[u32]) -> Vec<f64> {
        let count = |keep: &dyn Fn(u32) -> bool| values.iter().filter(|&&one| keep(one)).count();
        let rank = |&own: &u32| (count(&|one| one < own) + count(&|one| one <= own)) as f64 / 2.0;
        values.iter().map(|own| rank(own) - values.len() as f64 / 2.0).collect()
    }

    #[test]
    fn it_follows_the_times_that_people_took() {
        let Some(table) = shared_text("corpus/human/times.tsv") else { return };
        let rows = table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>());
        let pair = |row: Vec<&str>| {
            (
                effort(&row[0].parse::<Sudoku>().unwrap()).tenths() * 6,
                row[3].parse::<u32>().unwrap(),
            )
        };
        let (ours, theirs): (Vec<u32>, Vec<u32>) = rows.map(pair).unzip();
        let too_long = ours.iter().zip(&theirs).filter(|(ours, theirs)| ours > theirs).count();
        assert!(too_long.abs_diff(ours.len() / 2) < ours.len() / 10, "{too_long} are too long");

        let (ours, theirs) = (ranks(&ours), ranks(&theirs));
        let dot =
            |one: &[f64], other: &[f64]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f64>();
        let spearman = dot(&ours, &theirs) / (dot(&ours, &ours) * dot(&theirs, &theirs)).sqrt();
        assert!(spearman >= 0.69, "{spearman}");
    }

    #[test]
    fn it_rises_with_the_level_and_the_size() {
        let sudoku = |size, level| {
            median(Options::<Sudoku>::default().size(size).level(level).build("1").unwrap())
        };
        let kakuro = |size, level| {
            median(Options::<Kakuro>::default().size(size, size).level(level).build("1").unwrap())
        };
        let levels = [Level::Beginner, Level::Easy, Level::Hard, Level::Extreme];
        assert!(levels.map(|level| sudoku(9, level)).is_sorted_by(|low, high| low < high));
        assert!([4, 6, 9, 12].map(|size| sudoku(size, Level::Easy)).is_sorted_by(|a, b| a < b));
        assert!(kakuro(6, Level::Easy) < kakuro(8, Level::Easy));
        assert!(kakuro(8, Level::Easy) < kakuro(8, Level::Hard));
    }

    #[test]
    fn a_full_grid_takes_no_time() {
        for full in ["2143431234211234", r"# 3\ 4\ / \3 2 1 / \4 1 3"] {
            assert_eq!(effort(&full.parse::<AnyPuzzle>().unwrap()).tenths(), 0);
        }
    }

    #[test]
    fn a_generator_keeps_to_a_range_or_says_that_it_cannot() {
        let range = Effort(80)..=Effort(90);
        let options = Options::<Sudoku>::default().level(Level::Hard).effort(range.clone());
        let generator = options.build("1").unwrap();
        for made in generator.range(0..20).map(Result::unwrap) {
            assert!(range.contains(&effort(made.puzzle())));
            assert_eq!(generator.get(made.index()).unwrap(), made);
        }
        let endless = Options::<Sudoku>::default().size(4).effort(Effort(600)..=Effort(900));
        let error = endless.build("1").unwrap().get(0).unwrap_err();
        assert!(error.kind() == ErrorKind::OutOfBudget && error.message().contains("minutes"));
    }
}
