//! A request with its defaults applied, and the way to meet it.

use std::fmt;
use std::ops::RangeInclusive;

use super::groups::Groups;
use super::options::{Fill, SudokuOptions};
use super::proof::Proof;
use super::refuse_search;
use super::target::{Target, overlap};
use crate::generator::{LevelChoice, Request};
use crate::grid::layout::{CLASSIC_SIZES, box_size};
use crate::sudoku::rating::{self, NAKED_SINGLE};
use crate::support::words;
use crate::{Error, Level, Repertoire, Symmetry, Technique};

/// The share of the cells, in percent, up to which an easy puzzle gets clues back.
const EASY_PERCENT: usize = 37;

/// How puzzles are looked for.
#[derive(PartialEq, Eq)]
pub(super) enum Strategy {
    Digging,
    Deep,
    /// For each cell, whether it has a clue.
    OnPattern(Vec<bool>),
}

impl Strategy {
    fn new(own: &SudokuOptions) -> Result<Self, Error> {
        let Some(pattern) = &own.pattern else {
            return match (own.wants_minimal, own.is_deep) {
                (true, _) => Err(Error::impossible(
                    "minimal is for a pattern; without one, the level any gives minimal puzzles",
                )),
                (_, true) => Ok(Self::Deep),
                (_, false) => Ok(Self::Digging),
            };
        };
        let (cells, clues) = (pattern.len(), pattern.iter().filter(|&&is| is).count());
        let counts = CLASSIC_SIZES.map(|(size, _)| size * size);
        Err(Error::impossible(match own.size {
            _ if own.is_deep => "the deep search moves clues, so it keeps no pattern".to_owned(),
            _ if !counts.contains(&cells) => {
                format!("the pattern has {cells} cells, expected {}", words::or(counts))
            }
            Some(size) if size != cells.isqrt() => {
                format!("the pattern has {cells} cells, which is not size {size}")
            }
            _ if own.clues.as_ref().is_some_and(|asked| !asked.contains(&clues)) => {
                format!("the pattern has {clues} clues, which is not the number asked for")
            }
            _ => return Ok(Self::OnPattern(pattern.clone())),
        }))
    }
}

pub(super) struct Plan {
    pub(super) search: Strategy,
    /// Whether no clue of a pattern may be spare.
    pub(super) wants_minimal: bool,
    pub(super) size: usize,
    pub(super) box_size: (usize, usize),
    pub(super) fill: Fill,
    pub(super) symmetry: Symmetry,
    pub(super) groups: Groups,
    pub(super) target: Target,
    /// As asked for. See also [`Plan::clue_range`].
    pub(super) clues: Option<RangeInclusive<usize>>,
    pub(super) extra_clues: usize,
    /// What digging asks.
    pub(super) proof: Proof,
    /// Whether digging leaves the puzzle too easy, so that more clues must go afterwards.
    pub(super) deepens: bool,
}

impl Plan {
    pub(super) fn new(request: &Request, own: &SudokuOptions) -> Result<Self, Error> {
        let search = Strategy::new(own)?;
        let (size, clues) = match &search {
            Strategy::OnPattern(pattern) => {
                let clues = pattern.iter().filter(|&&is| is).count();
                (pattern.len().isqrt(), Some(clues..=clues))
            }
            _ => (own.size.unwrap_or(9), own.clues.clone()),
        };
        let Some(box_size) = box_size(size) else {
            let sizes = words::or(CLASSIC_SIZES.map(|(size, _)| size));
            return Err(Error::impossible(format!("a Sudoku has size {sizes}, not {size}")));
        };
        let mut rules = own.rules.clone();
        if let Some(rules) = &mut rules {
            rules.sort_by_key(|rule| rule.name());
            rules.dedup();
        }
        let (rating, technique) = (own.rating.clone(), request.technique);
        if let Some(technique) = technique.filter(|technique| technique.is_for_variants()) {
            return Err(Error::impossible(format!(
                "only a variant needs {technique}; name one, such as killer"
            )));
        }
        let repertoire = request.repertoire.with(technique.iter().chain(rules.iter().flatten()));
        let mut target = Target { level: None, rating, technique, repertoire, rules };
        target.level = match request.level {
            LevelChoice::Exactly(level) => Some(level),
            LevelChoice::Unset if target.is_open() && clues.is_none() => {
                Some(if size == 4 { Level::Easy } else { Level::Medium })
            }
            LevelChoice::Unset | LevelChoice::Any => None,
        };
        let symmetry = request.symmetry.unwrap_or(Symmetry::None);
        let (proof, deepens) = way_to_dig(size, &target);
        Ok(Self {
            search,
            wants_minimal: own.wants_minimal,
            size,
            box_size,
            fill: own.fill.unwrap_or(Fill::Random),
            symmetry,
            groups: Groups::new(symmetry, size),
            target,
            clues,
            extra_clues: request.extra_clues,
            proof,
            deepens,
        })
    }

    pub(super) fn cells(&self) -> usize {
        self.size * self.size
    }

    /// The clues that the request and its level allow.
    pub(super) fn clue_range(&self) -> RangeInclusive<usize> {
        let (fewest, most) = self.clues.clone().unwrap_or(0..=self.cells()).into_inner();
        let beginner_clues = rating::beginner_clues(self.cells());
        let for_level = match self.target.level {
            Some(Level::Beginner) => beginner_clues,
            // This share is a courtesy, not part of the level, so it gives way to a limit.
            Some(Level::Easy) => {
                let stock = self.groups.stock(self.groups.numbers());
                let share = (EASY_PERCENT * self.cells()).div_ceil(100);
                let stays_easy = if self.size == 4 { beginner_clues - 1 } else { most };
                if stock.round_up(share) <= most.min(stays_easy) { share } else { 0 }
            }
            _ => 0,
        };
        fewest.max(for_level)..=most.min(self.cells())
    }

    /// Whether clues go back for as long as the puzzle is too hard.
    pub(super) fn eases(&self) -> bool {
        matches!(self.target.level, Some(Level::Beginner | Level::Easy))
            || self.target.allows_only_last_cells()
    }

    pub(super) fn digs_in_lanes(&self) -> bool {
        self.size == 9 && self.proof == Proof::Search
    }

    /// The default budget for one puzzle. At size 4, it tries everything many times over.
    pub(super) fn default_steps(&self) -> u64 {
        if self.size == 4 { 1 << 27 } else { 1 << 32 }
    }

    /// Whether a plain 9×9 is asked for with nothing but a technique, which can always be had.
    pub(super) fn wants_only_technique(&self) -> bool {
        let Target { level, rating, technique, rules, .. } = &self.target;
        self.digs_in_lanes()
            && (self.symmetry, self.fill) == (Symmetry::None, Fill::Random)
            && matches!(
                (technique, level, rating, rules, &self.clues),
                (Some(_), None, None, None, None)
            )
    }

    /// Whether it asks for so few clues, or so high a rating, that the deep search would do better.
    pub(super) fn is_for_deep_search(&self) -> bool {
        let is_rare = *self.clue_range().end() <= 21 || self.target.is_a_climb();
        is_rare && self.fill == Fill::Random && refuse_search::deep(self).is_none()
    }

    /// Whether more is asked for than a level, or than enough clues for most minimal puzzles.
    pub(super) fn may_be_rare(&self) -> bool {
        let is_roomy = |clues: &RangeInclusive<usize>| {
            self.target.is_open() && self.symmetry == Symmetry::None && *clues.end() >= 24
        };
        self.target.rating.is_some()
            || self.target.technique.is_some()
            || self.target.rules.is_some()
            || !self.clues.as_ref().is_none_or(is_roomy)
    }
}

/// The proof to dig with, and whether to deepen afterwards.
///
/// Up to 9×9, minimal puzzles come in all difficulties but the very lowest. Larger ones are nearly
/// all extreme, and at 16×16 a single question to the search can take hours.
fn way_to_dig(size: usize, target: &Target) -> (Proof, bool) {
    let (lowest, highest) = target.ratings().into_inner();
    let proof = match (&target.rules, target.technique) {
        (Some(rules), _) => Proof::Rules(rules.clone()),
        (_, Some(Technique::LastCell)) => Proof::Rules(vec![Technique::LastCell]),
        _ if highest < *rating::band(Level::Beginner).end() => Proof::Rated(highest),
        _ if size <= 9 || (size == 12 && target.is_open()) => Proof::Search,
        _ if target.is_open() => Proof::Rated(Proof::HIGHEST_RATING),
        _ if highest < NAKED_SINGLE => Proof::Rated(highest),
        (_, Some(Technique::HiddenSingle)) => Proof::Rated(*rating::band(Level::Easy).end()),
        (_, None) if lowest > NAKED_SINGLE && highest <= Proof::HIGHEST_RATING => {
            Proof::Rated(highest)
        }
        _ => return (Proof::Singles, true),
    };
    (proof, false)
}

/// The options that decide the puzzles, which are hashed into every random stream.
impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn span<T: fmt::Display>(range: &RangeInclusive<T>) -> String {
            format!("{}..{}", range.start(), range.end())
        }
        let names =
            |rules: &Vec<Technique>| rules.iter().map(|rule| rule.name()).collect::<Vec<_>>();
        // However an open end is written, it is the same request.
        let clues = self.clues.as_ref().map(|clues| overlap(clues, &(0..=self.cells())));
        let rating = self.target.rating.as_ref().map(|asked| overlap(asked, &rating::WHOLE_SCALE));
        let Target { technique, repertoire, .. } = self.target;
        let repertoire = technique.and(Some(repertoire)).filter(|&own| own != Repertoire::Standard);
        let search = match &self.search {
            Strategy::Digging => None,
            Strategy::Deep => Some("deep".to_owned()),
            Strategy::OnPattern(cells) => {
                Some(cells.iter().map(|&is| if is { 'x' } else { '.' }).collect())
            }
        };
        let options = [
            ("size", (self.size != 9).then(|| self.size.to_string())),
            ("level", self.target.level.map(|level| level.to_string())),
            ("rating", rating.as_ref().map(span)),
            ("technique", self.target.technique.map(|technique| technique.to_string())),
            ("repertoire", repertoire.map(|repertoire| repertoire.to_string())),
            ("clues", clues.as_ref().map(span)),
            ("rules", self.target.rules.as_ref().map(|rules| names(rules).join(","))),
            ("symmetry", (self.symmetry != Symmetry::None).then(|| self.symmetry.to_string())),
            ("fill", (self.fill != Fill::Random).then(|| self.fill.to_string())),
            ("search", search),
            ("minimal", self.wants_minimal.then(|| true.to_string())),
        ];
        f.write_str("sudoku")?;
        options.iter().try_for_each(|(name, value)| match value {
            Some(value) => write!(f, " {name}={value}"),
            None => Ok(()),
        })
    }
}
