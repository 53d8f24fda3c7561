//! The records that are cut and wait to be taken.

use std::collections::VecDeque;

use crate::Error;
use crate::format::batch::Piece;
use crate::format::plain::PLAIN_LINE;

#[derive(Default)]
pub(super) struct Queue {
    pieces: VecDeque<Piece>,
    records: usize,
    is_used: bool,
    is_closed: bool,
    /// Whether the last record was of a format that has no titles between its records.
    pub(super) is_in_list: bool,
    /// Whether the last JSON object stood on one line.
    pub(super) has_json_lines: bool,
}

impl Queue {
    pub(super) fn push(&mut self, piece: Piece) {
        if self.is_closed {
            return;
        }
        self.is_in_list = match piece {
            Piece::Plain { .. } | Piece::Line(_) | Piece::TableRow(..) | Piece::Json(..) => true,
            Piece::Grids(_) | Piece::Kakuro(_) | Piece::Pzprv3(_) | Piece::Game(..) => false,
            Piece::Parsed(_) => self.is_in_list,
        };
        self.is_used = true;
        self.records += piece.records();
        self.pieces.push_back(piece);
    }

    pub(super) fn fault(&mut self, error: Error) {
        self.push(Piece::fault(error));
    }

    /// Makes `error` the last record.
    pub(super) fn fail(&mut self, error: Error) {
        self.fault(error);
        self.close();
    }

    pub(super) fn close(&mut self) {
        self.is_closed = true;
    }

    pub(super) fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Whether it has never had a record.
    pub(super) fn is_unused(&self) -> bool {
        !self.is_used
    }

    pub(super) fn records(&self) -> usize {
        self.records
    }

    /// The pieces of the first `most` records.
    pub(super) fn take(&mut self, most: usize) -> Vec<Piece> {
        let mut taken = Vec::new();
        let mut room = most;
        while let Some(mut piece) = self.pieces.pop_front_if(|_| room > 0) {
            if let Piece::Plain { text, first_line } = &mut piece
                && text.len() / PLAIN_LINE > room
            {
                let (text, first_line) =
                    (text.split_off(room * PLAIN_LINE), *first_line + room as u64);
                self.pieces.push_front(Piece::Plain { text, first_line });
            }
            room -= piece.records();
            self.records -= piece.records();
            taken.push(piece);
        }
        taken
    }
}
