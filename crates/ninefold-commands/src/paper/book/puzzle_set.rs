//! The puzzles of one section.

use ninefold::{Kind, Puzzle};
use ninefold_print::Section;

use super::entry::BookEntry;
use super::request::SectionRequest;
use crate::{Failure, Generate};

pub(super) struct PuzzleSet<'a> {
    /// At least one.
    pub(super) entries: Vec<BookEntry>,
    /// What was asked for, or `None` for the user's own puzzles.
    pub(super) request: Option<&'a SectionRequest>,
}

impl PuzzleSet<'_> {
    /// Whether it has classic Sudoku or Kakuro, and no symbols of its own.
    pub(super) fn is_classic(&self) -> bool {
        self.request.is_none_or(|request| request.section.table.symbols.is_none())
            && self.entries[0].puzzle.rules_in_words().is_empty()
    }

    /// The options that generate more puzzles like these. `None` for a variant of the user's own.
    pub(super) fn generator_options(&self) -> Option<Generate> {
        let puzzle = &self.entries[0].puzzle;
        let (rows, cols) = (puzzle.grid().rows(), puzzle.grid().cols());
        let size =
            if puzzle.kind() == Kind::Kakuro { format!("{rows}x{cols}") } else { rows.to_string() };
        let own = Generate {
            kind: Some(puzzle.kind().name().to_owned()),
            size: Some(size),
            ..Generate::default()
        };
        let request = self.request.map(|request| request.options.clone());
        request.or(puzzle.rules_in_words().is_empty().then_some(own))
    }

    pub(super) fn section(&self) -> Result<Section, Failure> {
        let ratings = || self.entries.iter().filter_map(|entry| entry.grade.er());
        let is_rated = self.request.is_some_and(|request| request.options.rating.is_some());
        let mut section = match ratings().min().zip(ratings().max()) {
            Some((lowest, highest)) if is_rated => Section::rated(lowest..=highest),
            _ => Section::default(),
        };
        if let Some(request) = self.request {
            section = request.section.apply_to(section.variants(&request.families))?;
        }
        for entry in &self.entries {
            section.add_puzzle(&entry.puzzle, &entry.solution, entry.grade.level());
        }
        Ok(section)
    }
}
