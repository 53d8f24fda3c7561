//! Games that were saved in several parts: the clues, then the player's digits, marks or moves.

use super::{RawRecord, Splitter};
use crate::Puzzle;
use crate::format::codec::contents::{self, Content};
use crate::format::codec::{grid, link, pzpr};
use crate::format::text::{self, Line};
use crate::format::{Record, limits};

/// The last Sudoku grids, held back since a further grid or a move may belong to the same game.
#[derive(Default)]
pub struct SavedGame {
    grids: Vec<Record>,
    /// Whether all have Simple Sudoku's frame. Without that or pencil marks, a later grid may as
    /// well be a solution or a further puzzle.
    is_framed: bool,
    /// In a file that has started with `[Puzzle]`, the last such line.
    section: Option<String>,
}

impl SavedGame {
    fn shows_progress(&self) -> bool {
        self.is_framed && matches!(&self.grids[..], [first, .., last] if !keeps(first, last))
    }
}

impl Splitter<'_> {
    /// Adds the grid of `rows`: to the held grids if it may show progress in the same game, and
    /// else as a new game.
    pub(super) fn add_grid(&mut self, rows: &[&Line], is_framed: bool) {
        (self.state.has_records, self.state.is_in_list) = (true, false);
        let (line, last) = (rows[0].number, self.state.game.grids.last());
        let is_state = match self.state.game.section.as_deref() {
            None | Some("[puzzle]") => false,
            Some("[state]") => true,
            Some(_) => return,
        };
        let read = grid::read(rows, self.options.alphabet);
        // Only the clues may show the alphabet of a large game.
        let later = last.and_then(|last| match &read {
            Ok(own) if own.alphabet == last.alphabet => Some(own.clone()),
            _ => grid::read(rows, Some(last.alphabet)).ok(),
        });
        let later =
            later.zip(last).filter(|(later, last)| is_state || keeps(later, last)).unzip().0;
        self.state.game.is_framed &= is_framed || later.is_none();
        if later.is_none() {
            self.end_game();
            self.state.game.is_framed = is_framed;
        }
        let record = match later.map_or(read, Ok) {
            Ok(record) => Record { line, ..record },
            error => return self.add(RawRecord::of(line, error)),
        };
        let (game, is_last) = (&mut self.state.game, is_state || record.position.has_marks());
        game.grids.push(record);
        if is_last || (game.grids.len() == 3 && game.shows_progress()) {
            self.join_grids();
        } else if game.grids.len() == 3 {
            self.ready.push_back(game.grids.remove(0).into());
        }
    }

    /// Takes `line` if it names a section of a saved game, or is a move in the last grid.
    pub(super) fn continue_game(&mut self, line: &Line) -> bool {
        let (game, text) =
            (&mut self.state.game, text::normalised(&line.text).trim().to_lowercase());
        let is_section = text.starts_with('[') && text.ends_with(']');
        if is_section && (game.section.is_some() || text == "[puzzle]") {
            game.section = Some(text);
            return true;
        }
        let Some((last, (cell, content))) = game.grids.last_mut().zip(grid::read_move(&text))
        else {
            return false;
        };
        let played = match content {
            Content::Marks(gone) => contents::remove_candidates(&mut last.position, cell, gone),
            entry => last.position.enter(cell, entry.digits().single()),
        };
        if let Err(error) = played {
            game.grids.pop();
            self.add(RawRecord::of(line.number, Err(error)));
        }
        true
    }

    pub(super) fn end_game(&mut self) {
        if self.state.game.shows_progress() {
            self.join_grids();
        } else if !self.state.game.grids.is_empty() {
            self.ready.extend(self.state.game.grids.drain(..).map(RawRecord::from));
        }
    }

    /// Adds the later grids to the first, as the player's work.
    fn join_grids(&mut self) {
        let mut game = self.state.game.grids.remove(0);
        let added = self.state.game.grids.drain(..).enumerate().try_for_each(|(index, later)| {
            let mut progress = contents::progress_of(&later.position);
            // Below a grid of the current digits, any further lone digit is a last candidate.
            for (content, cell) in progress.iter_mut().zip(later.position.puzzle().grid().cells()) {
                if index > 0 && game.position.is_open(cell) {
                    *content = Content::Marks(content.digits());
                }
            }
            contents::add_progress(&mut game.position, &progress)
        });
        self.ready.push_back(RawRecord::of(game.line, added.map(|()| game)));
    }

    /// Takes a pzprv3 file, which has its clues and its answer under a header.
    pub(super) fn take_pzprv3(&mut self, first: Line) {
        let (number, mut lines, mut bytes) = (first.number, vec![first], 0);
        while !pzpr::file::is_whole(&lines)
            && let Some(line) = self.text.take_line_if(|text| !pzpr::file::is_start(text))
        {
            bytes += line.text.len();
            if bytes > limits::RECORD_BYTES {
                return self.add(RawRecord::of(number, Err(limits::record_too_long())));
            }
            let text = text::normalised(&line.text).into_owned();
            lines.extend((!text.trim().is_empty()).then_some(Line { text, ..line }));
        }
        // The editor stops reading at the file's own link, and at JSON behind `info:` or `history:`.
        let (record, mut is_in_json) = (pzpr::file::read(&lines), false);
        let mut is_trailer = |text: &str| {
            let is_json = (is_in_json || text.ends_with(":{")) && !pzpr::file::is_start(text);
            is_in_json = is_json && !text.starts_with('}');
            let is_own_link = record.as_ref().is_ok_and(|own| link::holds(text, own));
            is_json || is_own_link || text.trim().is_empty()
        };
        while !self.options.is_typed && self.text.take_line_if(&mut is_trailer).is_some() {}
        self.add(RawRecord::of(number, record));
    }
}

/// Whether `later` has the size of `earlier`, and each of its digits.
fn keeps(later: &Record, earlier: &Record) -> bool {
    let [later, earlier] = [later, earlier].map(|record| contents::progress_of(&record.position));
    let is_kept = |(old, new): (&Content, &Content)| {
        matches!(old, Content::Marks(_)) || old.digits() == new.digits()
    };
    later.len() == earlier.len() && earlier.iter().zip(&later).all(is_kept)
}
