//! How hard a puzzle should be, and how close a draft comes.

use std::ops::RangeInclusive;

use super::draft::Work;
use super::proof::Proof;
use crate::sudoku::explain::{self, Attempt};
use crate::sudoku::rating::{self, CLAIMING, NAKED_SINGLE, POINTING, Progress, WHOLE_SCALE};
use crate::sudoku::search::{VectorPath, nine};
use crate::{Error, Level, Rating, Repertoire, Sudoku, Technique};

/// Ratings from here up are so rare that climbing to them beats waiting for them.
const CLIMB_FROM: Rating = Rating::from_tenths(86);

/// What the finished puzzle must be. Each part is optional.
#[derive(Debug)]
pub(super) struct Target {
    pub(super) level: Option<Level>,
    pub(super) rating: Option<RangeInclusive<Rating>>,
    pub(super) technique: Option<Technique>,
    /// The teaching order in which `technique` is the hardest.
    pub(super) repertoire: Repertoire,
    pub(super) rules: Option<Vec<Technique>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fit {
    Hit,
    TooEasy(Distance),
    TooHard(Distance),
}

/// How far a miss is from a hit, nearest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distance {
    /// It has the difficulty, but with this many clues too few.
    FewClues(usize),
    /// It has the technique, but not the rating.
    OtherRating,
    /// It takes the step that is asked for, and then needs a harder one.
    StuckLater,
    /// It is this many tenths below a very high rating.
    Below(u16),
    /// Nothing about it is worth keeping.
    Far,
    /// It has this many clues too many, so its difficulty was not looked at.
    ManyClues(usize),
}

impl Target {
    /// Whether every puzzle hits it.
    pub(super) fn is_open(&self) -> bool {
        matches!(self, Self { level: None, rating: None, technique: None, rules: None, .. })
    }

    /// The ratings that both the level and the range allow.
    pub(super) fn ratings(&self) -> RangeInclusive<Rating> {
        let limits = self.level.map(rating::band).into_iter().chain(self.rating.clone());
        limits.fold(WHOLE_SCALE, |both, one| overlap(&both, &one))
    }

    /// Whether it asks for a rating that is so high that a search must climb to it.
    pub(super) fn is_a_climb(&self) -> bool {
        *self.ratings().start() >= CLIMB_FROM
    }

    /// Whether only a puzzle that last cells finish can hit it.
    pub(super) fn allows_only_last_cells(&self) -> bool {
        self.ratings().end() < &rating::lowest_without(&[Technique::LastCell])
            || self.technique == Some(Technique::LastCell)
            || self.rules.as_deref() == Some(&[Technique::LastCell])
    }

    /// Judges a puzzle with one solution, and runs no technique that is harder than asked for.
    pub(super) fn judge(&self, puzzle: &Sudoku, work: &mut Work<'_>) -> Result<Fit, Error> {
        if let Some(rules) = &self.rules
            && !explain::finishes(puzzle, rules, &mut work.meter)?
        {
            return Ok(Fit::TooHard(Distance::Far));
        }
        let Some(technique) = self.technique else { return self.judge_rating(puzzle, work) };
        let attempt = attempt(puzzle, self.repertoire, technique, work)?;
        Ok(match (attempt.hardest == Some(technique), attempt.empty) {
            (false, 0) => Fit::TooEasy(Distance::Far),
            (false, _) => Fit::TooHard(Distance::Far),
            (true, 0) => match self.judge_rating(puzzle, work)? {
                Fit::Hit => Fit::Hit,
                Fit::TooEasy(_) => Fit::TooEasy(Distance::OtherRating),
                Fit::TooHard(_) => Fit::TooHard(Distance::OtherRating),
            },
            (true, _) => Fit::TooHard(Distance::StuckLater),
        })
    }

    fn judge_rating(&self, puzzle: &Sudoku, work: &mut Work<'_>) -> Result<Fit, Error> {
        let ratings = self.ratings();
        if ratings == WHOLE_SCALE {
            return Ok(Fit::Hit);
        }
        let (lowest, highest) = ratings.into_inner();
        // Without an upper limit it is enough that the lower techniques get stuck.
        let is_unlimited = highest == *WHOLE_SCALE.end();
        let too_easy = Rating::from_tenths(lowest.tenths().saturating_sub(1));
        let cap = if is_unlimited { too_easy } else { highest };
        // Only a climb needs to know how much too easy a puzzle is.
        let floor = if lowest >= CLIMB_FROM { *WHOLE_SCALE.start() } else { too_easy };
        let reach = reach(puzzle, floor..=cap, work)?;
        let reached = reach.highest.max(*WHOLE_SCALE.start());
        let level = rating::level(reached, puzzle.clue_count(), puzzle.grid.as_slice().len());
        Ok(match reach.empty {
            0 if reached < lowest && lowest >= CLIMB_FROM => {
                Fit::TooEasy(Distance::Below(lowest.tenths() - reached.tenths()))
            }
            0 if reached < lowest || self.level.is_some_and(|wanted| level < wanted) => {
                Fit::TooEasy(Distance::Far)
            }
            0 => Fit::Hit,
            _ if is_unlimited => Fit::Hit,
            _ if reached >= lowest => Fit::TooHard(Distance::StuckLater),
            _ => Fit::TooHard(Distance::Far),
        })
    }
}

/// Rates `puzzle` up to the end of `ratings`. Above the rating of a naked single, it may only tell
/// whether a step was above their start, and then the vector code places the first digits.
fn reach(
    puzzle: &Sudoku,
    ratings: RangeInclusive<Rating>,
    work: &mut Work<'_>,
) -> Result<Progress, Error> {
    let (floor, cap) = ratings.into_inner();
    let mut rate = |start: &Sudoku, floor, cap| match start.clue_count() == puzzle.size().pow(2) {
        true => Ok(Progress { highest: floor, empty: 0, has_removals: false }),
        false => rating::reach(start, floor..=cap, &mut work.meter).map_err(Error::from),
    };
    if puzzle.size() != 9 || floor < NAKED_SINGLE {
        return rate(puzzle, floor, cap);
    }
    let path = VectorPath::in_use()?;
    if floor >= CLAIMING {
        return rate(&nine::head_start(path, puzzle), floor, cap);
    }
    let start = nine::after_singles(path, puzzle);
    let is_basic = floor < POINTING && (CLAIMING..=Proof::HIGHEST_RATING).contains(&cap);
    if !is_basic || start.clue_count() == 81 {
        return rate(&start, floor, cap);
    }
    // The basic techniques end on the same board in any order. Those up to the floor only place
    // digits, so any removals on that board show that they are not enough.
    let at_cap = rate(&nine::head_start(path, &start), cap, cap)?;
    if at_cap.has_removals {
        return Ok(at_cap);
    }
    let at_floor = rate(&start, floor, floor)?;
    Ok(if at_floor.empty == at_cap.empty { at_floor } else { at_cap })
}

/// Explains `puzzle` up to `technique`. The first five techniques come to the same standstill in
/// any order, so if they do not matter, the vector code may place their digits.
fn attempt(
    puzzle: &Sudoku,
    repertoire: Repertoire,
    technique: Technique,
    work: &mut Work<'_>,
) -> Result<Attempt, Error> {
    use Technique::{Claiming, HiddenSingle, LastCell, NakedSingle, Pointing};
    let is_early = matches!(technique, LastCell | HiddenSingle | NakedSingle | Pointing | Claiming);
    if is_early || puzzle.size() != 9 {
        return explain::attempt(puzzle, puzzle, (repertoire, technique), &mut work.meter);
    }
    let reached = nine::head_start(VectorPath::in_use()?, puzzle);
    explain::attempt(puzzle, &reached, (repertoire, technique), &mut work.meter)
}

pub(super) fn overlap<T: Ord + Copy>(
    one: &RangeInclusive<T>,
    other: &RangeInclusive<T>,
) -> RangeInclusive<T> {
    *one.start().max(other.start())..=*one.end().min(other.end())
}
