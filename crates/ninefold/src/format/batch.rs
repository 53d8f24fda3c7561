//! Records that are cut from the stream, for any thread to parse.

use std::sync::Arc;

use super::codec::plain;
use super::container::Piece;
use super::{BadRecord, ReadOptions, Record};
use crate::sudoku::PlainLine;

/// Records that any thread can parse.
pub struct Batch {
    pub(super) pieces: Vec<Piece>,
    pub(super) options: Arc<ReadOptions>,
}

impl Batch {
    /// Offers the leading bare 9×9 lines to `take`, without any notes or fields beside them. It has
    /// no need to parse them, and says how many it has dealt with. Those leave the batch, and their
    /// count is returned.
    pub fn take_plain_lines(&mut self, mut take: impl FnMut(&[PlainLine]) -> usize) -> usize {
        let mut total = 0;
        while let Some(Piece::Plain { lines, first_line }) = self.pieces.first_mut() {
            let taken = take(lines);
            total += taken;
            *first_line += taken as u64;
            lines.drain(..taken);
            if !lines.is_empty() {
                break;
            }
            self.pieces.remove(0);
        }
        let cells = self.pieces.iter().map_while(|piece| piece.plain_cells(&self.options));
        let taken = take(&cells.map(plain::line).collect::<Vec<_>>());
        total + self.pieces.drain(..taken).len()
    }

    /// Parses the records. A JSON object that wraps several puzzles was cut as one record, and
    /// gives one for each.
    pub fn parse(self) -> Vec<Result<Record, BadRecord>> {
        let mut out = Vec::with_capacity(self.pieces.iter().map(Piece::records).sum());
        self.pieces.into_iter().for_each(|piece| piece.read(&self.options, &mut out));
        out
    }
}
