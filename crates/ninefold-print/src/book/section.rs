//! A book's puzzles, and the headings that describe them.

use std::ops::RangeInclusive;

use ninefold::{Kind, Level, Puzzle, Rating};

use crate::{Board, Strings};

/// Puzzles that follow one heading in a [`Book`](crate::Book), in the order given.
///
/// The heading names their kind, size and level.
#[derive(Clone, Debug, Default)]
pub struct Section {
    pub(super) entries: Vec<Entry>,
    ratings: Option<RangeInclusive<Rating>>,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub(super) kind: Kind,
    /// Rows and columns.
    pub(super) size: (usize, usize),
    pub(super) level: Level,
    pub(super) puzzle: Board,
    pub(super) answer: Board,
}

impl Section {
    /// A section whose heading names these ratings instead of a level.
    pub fn rated(ratings: RangeInclusive<Rating>) -> Self {
        Self { entries: Vec::new(), ratings: Some(ratings) }
    }

    /// Adds a puzzle after the others.
    pub fn add_puzzle<P: Puzzle>(&mut self, puzzle: &P, solution: &P, level: Level) {
        self.entries.push(Entry {
            kind: puzzle.kind(),
            size: (puzzle.grid().rows(), puzzle.grid().cols()),
            level,
            puzzle: Board::new(puzzle),
            answer: Board::solved(puzzle, solution).without_sums(),
        });
    }

    /// What all entries have in common, if they do.
    fn shared<T: PartialEq>(&self, property: impl Fn(&Entry) -> T) -> Option<T> {
        let mut values = self.entries.iter().map(property);
        let first = values.next()?;
        values.all(|value| value == first).then_some(first)
    }

    /// The kind, and the size unless it goes without saying.
    pub(super) fn kind_name(&self, strings: &Strings) -> String {
        let Some(kind) = self.shared(|entry| entry.kind) else { return strings.get("title-both") };
        let name = strings.get(kind.name());
        match self.shared(|entry| entry.size) {
            Some((rows, cols)) if (kind, rows) != (Kind::Sudoku, 9) => {
                strings.fill("sized-kind", &[("kind", &name), ("rows", &rows), ("cols", &cols)])
            }
            _ => name,
        }
    }

    pub(super) fn level_name(&self, strings: &Strings) -> String {
        if let Some(ratings) = &self.ratings {
            let ends = [("first", ratings.start() as _), ("last", ratings.end() as _)];
            return strings.fill("rating-range", &ends);
        }
        let levels = || self.entries.iter().map(|entry| entry.level);
        let name = |level: Option<Level>| strings.get(level.map_or("", Level::name));
        match (name(levels().min()), name(levels().max())) {
            (first, last) if first == last => first,
            (first, last) => strings.fill("level-range", &[("first", &first), ("last", &last)]),
        }
    }

    pub(super) fn heading(&self, strings: &Strings) -> String {
        let (kind, level) = (self.kind_name(strings), self.level_name(strings));
        strings.fill("section", &[("kind", &kind), ("level", &level)])
    }

    /// The highest level, counted from 1.
    pub(super) fn difficulty(&self) -> usize {
        let highest = self.entries.iter().map(|entry| entry.level).max();
        Level::ALL.iter().filter(|&&level| Some(level) <= highest).count()
    }
}
