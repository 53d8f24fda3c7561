//! Records that are cut from the stream, and the parser that each goes to.

use std::sync::Arc;

use super::csv::Header;
use super::plain::{self, PLAIN_LINE};
use super::record::Reading;
use super::row::Row;
use super::text::{Line, Place};
use super::{BadRecord, ReadOptions, Record, grid, headless, json, kakuro, opensudoku, pzpr};
use crate::{Budget, Error, sudoku};

/// Records that any thread can parse.
pub struct Batch {
    pub(super) pieces: Vec<Piece>,
    pub(super) options: Arc<ReadOptions>,
}

/// The text of one record, or of many plain lines.
pub(super) enum Piece {
    /// Lines of [`PLAIN_LINE`] bytes each.
    Plain {
        text: Vec<u8>,
        first_line: u64,
    },
    Line(Line),
    /// A Sudoku's clues, and any grids stacked below them that show a player's progress.
    Grids(Vec<Vec<Row>>),
    Kakuro(Vec<Line>),
    Pzprv3(Vec<Line>),
    TableRow(Line, Arc<Header>),
    Json(Vec<u8>, Place),
    /// A `<game>` tag.
    Game(Vec<u8>, Place),
    Parsed(Box<Reading>),
}

impl Piece {
    pub(super) fn fault(error: Error) -> Self {
        Self::Parsed(Box::new(Err(error.into())))
    }

    pub(super) fn records(&self) -> usize {
        if let Self::Plain { text, .. } = self { text.len() / PLAIN_LINE } else { 1 }
    }
}

impl Batch {
    /// Takes out the leading records that are bare 9×9 lines with one solution, as far as that is
    /// faster than parsing them, and appends their solutions as lines. Returns how many it took.
    #[doc(hidden)]
    pub fn solve_plain_lines(&mut self, budget: &Budget, out: &mut Vec<u8>) -> usize {
        let mut taken = 0;
        while let Some(Piece::Plain { text, first_line }) = self.pieces.first_mut() {
            let solved = sudoku::solve_lines(text.as_chunks().0, budget, out);
            taken += solved;
            *first_line += solved as u64;
            text.drain(..solved * PLAIN_LINE);
            if !text.is_empty() {
                break;
            }
            self.pieces.remove(0);
        }
        taken
    }

    /// Parses the records. A JSON object that wraps a list of puzzles was cut as one record,
    /// and gives one for each.
    pub fn parse(self) -> Vec<Result<Record, BadRecord>> {
        let options = &*self.options;
        let mut out = Vec::with_capacity(self.pieces.iter().map(Piece::records).sum());
        for piece in self.pieces {
            match piece {
                Piece::Plain { text, first_line } => plain::read(&text, first_line, &mut out),
                Piece::Line(line) => out.push(headless::read(&line, options)),
                Piece::Grids(grids) => {
                    out.push(located(
                        grids[0][0].line.number,
                        grid::read(&grids, options.alphabet),
                    ));
                }
                Piece::Kakuro(rows) => out.push(located(rows[0].number, kakuro::read_rows(&rows))),
                Piece::Pzprv3(file) => out.push(located(file[0].number, pzpr::file::read(&file))),
                Piece::TableRow(row, header) => out.push(header.read(&row, options)),
                Piece::Json(text, place) => json::read(&text, place, options, &mut out),
                Piece::Game(tag, place) => out.push(located(place.line, opensudoku::read(&tag))),
                Piece::Parsed(reading) => out.push(*reading),
            }
        }
        out
    }
}

/// Puts the record on `line`, and so an error that names no place of its own.
fn located(line: u64, result: Result<Record, Error>) -> Reading {
    match result {
        Ok(record) => Ok(Record { line, ..record }),
        Err(error) if error.location().is_some() => Err(error.into()),
        Err(error) => Err(error.at(line, None).into()),
    }
}
