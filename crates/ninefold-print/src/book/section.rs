//! A book's puzzles, and the headings that describe them.

use std::ops::RangeInclusive;

use ninefold::{Family, Hint, Kind, Level, Message, Position, Puzzle, Rating, Solver};

use crate::page::checked_count;
use crate::text::one_line;
use crate::{Board, Error, Layout, Strings, Style, Symbols};

/// Puzzles that follow one heading in a [`Book`](crate::Book), in the order given.
///
/// The heading names their kind, size and level.
#[derive(Clone, Debug, Default)]
pub struct Section {
    pub(super) entries: Vec<SectionEntry>,
    ratings: Option<RangeInclusive<Rating>>,
    families: Vec<Family>,
    pub(super) title: Option<String>,
    pub(super) example: Option<Example>,
    /// These three override the book's layout.
    pub(super) per_page: Option<usize>,
    style: Option<Style>,
    symbols: Option<Symbols>,
}

/// A puzzle that goes with the rules.
#[derive(Clone, Debug)]
pub(super) struct Example {
    pub(super) puzzle: Board,
    pub(super) solution: Board,
    /// Its picture and its sentence.
    pub(super) first_step: Option<(Board, Message)>,
}

#[derive(Clone, Debug)]
pub(super) struct SectionEntry {
    pub(super) kind: Kind,
    /// Rows and columns.
    pub(super) size: (usize, usize),
    /// The highest digit.
    pub(super) digits: usize,
    /// A variant's rules in words. Other puzzles have none.
    pub(super) rules: Vec<Message>,
    pub(super) level: Level,
    pub(super) symbols: Symbols,
    pub(super) puzzle: Board,
    pub(super) answer: Board,
}

impl Section {
    /// A section whose heading names these ratings instead of a level.
    pub fn rated(ratings: RangeInclusive<Rating>) -> Self {
        Self { ratings: Some(ratings), ..Self::default() }
    }

    /// Names these variants in the heading, in place of the kind.
    #[must_use]
    pub fn variants(self, families: &[Family]) -> Self {
        Self { families: families.to_vec(), ..self }
    }

    /// Gives it a heading of its own.
    #[must_use]
    pub fn title(self, title: &str) -> Self {
        Self { title: Some(one_line(title)), ..self }
    }

    /// As [`Layout::per_page`], for this section alone.
    ///
    /// # Errors
    /// As there.
    pub fn per_page(self, count: usize) -> Result<Self, Error> {
        Ok(Self { per_page: Some(checked_count(count, 12)?), ..self })
    }

    /// As [`Layout::style`], for this section alone.
    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { style: Some(style), ..self }
    }

    /// As [`Layout::symbols`], for this section alone.
    #[must_use]
    pub fn symbols(self, symbols: Symbols) -> Self {
        Self { symbols: Some(symbols), ..self }
    }

    /// Sets the worked example for its chapter of rules, which shows the first step and the
    /// solution. If any section has one, the book gives each variant and size a chapter of its own.
    #[must_use]
    pub fn example<P: Puzzle>(self, puzzle: &P, solution: &P) -> Self {
        let start = Position::new(puzzle.clone());
        let first_step = match Solver::default().hint(&start) {
            Ok(Hint::Steps(steps)) => {
                Some((Board::step(&start, &steps[0]).coordinates(false), steps[0].message()))
            }
            _ => None,
        };
        let (puzzle, solution) = (Board::new(puzzle), Board::solved(puzzle, solution));
        Self { example: Some(Example { puzzle, solution, first_step }), ..self }
    }

    /// Gives its boards their colours and symbols, which are those of `layout` unless it has its own.
    pub(super) fn styled(self, layout: &Layout) -> Result<Self, Error> {
        let layout = &Layout { style: self.style.or(layout.style), ..layout.clone() };
        let symbols = &self.symbols_in(layout).clone();
        let styled = |board: Board| board.symbols(symbols).map(|board| layout.styled(board));
        let entry = |entry: SectionEntry| {
            let (puzzle, answer) = (styled(entry.puzzle)?.with_legend(), styled(entry.answer)?);
            Ok(SectionEntry { puzzle, answer, symbols: symbols.clone(), ..entry })
        };
        let example = |Example { puzzle, solution, first_step }| {
            // The step's sentence names digits, so it cannot go with other symbols.
            let first_step = first_step
                .filter(|_| *symbols == Symbols::default())
                .map(|(board, sentence)| (layout.styled_for_step(board), sentence));
            Ok(Example { puzzle: styled(puzzle)?, solution: styled(solution)?, first_step })
        };
        Ok(Self {
            entries: self.entries.into_iter().map(entry).collect::<Result<_, Error>>()?,
            example: self.example.map(example).transpose()?,
            ..self
        })
    }

    fn symbols_in<'a>(&'a self, layout: &'a Layout) -> &'a Symbols {
        self.symbols.as_ref().unwrap_or(&layout.symbols)
    }

    /// Adds a puzzle after the others.
    pub fn add_puzzle<P: Puzzle>(&mut self, puzzle: &P, solution: &P, level: Level) {
        self.entries.push(SectionEntry {
            kind: puzzle.kind(),
            size: (puzzle.grid().rows(), puzzle.grid().cols()),
            digits: puzzle.digits().len(),
            rules: puzzle.rules_in_words(),
            level,
            symbols: Symbols::default(),
            puzzle: Board::new(puzzle),
            answer: Board::solved(puzzle, solution).without_sums(),
        });
    }

    /// What all entries have in common, if they do.
    fn shared<T: PartialEq>(&self, property: impl Fn(&SectionEntry) -> T) -> Option<T> {
        let mut values = self.entries.iter().map(property);
        let first = values.next()?;
        values.all(|value| value == first).then_some(first)
    }

    /// The kind, and the size unless it goes without saying.
    pub(super) fn kind_name(&self, strings: &Strings) -> String {
        let Some(kind) = self.shared(|entry| entry.kind) else { return strings.get("title-both") };
        let names: Vec<_> =
            self.families.iter().map(|it| strings.language.say(&it.message())).collect();
        let name = match names.is_empty() {
            true if self.entries.iter().all(|it| !it.rules.is_empty()) => {
                strings.say("some-variant", &[])
            }
            true => strings.get(kind.name()),
            false => names.join(" + "),
        };
        let size = |entry: &SectionEntry| {
            if kind == Kind::Sudoku { (entry.digits, entry.digits) } else { entry.size }
        };
        match self.shared(size) {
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
        level_range(self.entries.iter(), strings)
    }

    pub(super) fn heading(&self, strings: &Strings) -> String {
        self.title.clone().unwrap_or_else(|| self.description(strings))
    }

    pub(super) fn description(&self, strings: &Strings) -> String {
        let (kind, level) = (self.kind_name(strings), self.level_name(strings));
        strings.fill("section", &[("kind", &kind), ("level", &level)])
    }

    pub(super) fn highest_level(&self) -> Option<Level> {
        self.entries.iter().map(|entry| entry.level).max()
    }

    /// Whether one chapter of rules serves both.
    pub(super) fn has_rules_of(&self, other: &Self, layout: &Layout) -> bool {
        let [own, others] = [self, other].map(|it| it.entries.first().map(|entry| &entry.rules));
        (!self.families.is_empty() || own == others)
            && self.symbols_in(layout) == other.symbols_in(layout)
            && self.rules_name(&layout.strings) == other.rules_name(&layout.strings)
    }

    /// As [`Section::kind_name`], but a Kakuro's rules are the same at every size.
    pub(super) fn rules_name(&self, strings: &Strings) -> String {
        match self.shared(|entry| entry.kind) {
            Some(Kind::Kakuro) => strings.get(Kind::Kakuro.name()),
            _ => self.kind_name(strings),
        }
    }
}

/// The level of `entries`, or their lowest and their highest.
pub(super) fn level_range<'a>(
    entries: impl Iterator<Item = &'a SectionEntry> + Clone,
    strings: &Strings,
) -> String {
    let levels = entries.map(|entry| entry.level);
    let name = |level: Option<Level>| strings.get(level.map_or("", Level::name));
    match (name(levels.clone().min()), name(levels.max())) {
        (first, last) if first == last => first,
        (first, last) => strings.fill("level-range", &[("first", &first), ("last", &last)]),
    }
}
