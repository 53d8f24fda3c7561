//! Records that are cut from the stream, for any thread to parse.

use std::sync::Arc;

use super::codec::plain;
use super::container::RawRecord;
use super::{BadRecord, ReadOptions, Record};
use crate::sudoku::PlainLine;

/// Records that any thread can parse.
pub struct Batch {
    pub(super) raw_records: Vec<RawRecord>,
    pub(super) options: Arc<ReadOptions>,
}

impl Batch {
    /// A fast path: offers the batch's leading plain 9×9 puzzles to `take` as lines, without
    /// parsing them. `take` says how many it has dealt with. Those leave the batch, and their count
    /// is returned.
    pub fn take_plain_lines(&mut self, mut take: impl FnMut(&[PlainLine]) -> usize) -> usize {
        let mut total = 0;
        while let Some(RawRecord::Plain { lines, first_line }) = self.raw_records.first_mut() {
            let taken = take(lines);
            total += taken;
            *first_line += taken as u64;
            lines.drain(..taken);
            if !lines.is_empty() {
                break;
            }
            self.raw_records.remove(0);
        }
        let cells = self.raw_records.iter().map_while(|raw| raw.plain_cells(&self.options));
        let taken = take(&cells.map(plain::line).collect::<Vec<_>>());
        total + self.raw_records.drain(..taken).len()
    }

    /// Parses the records. A JSON object that wraps several puzzles was cut as one record, and
    /// gives one for each.
    pub fn parse(self) -> Vec<Result<Record, BadRecord>> {
        let mut out = Vec::with_capacity(self.raw_records.iter().map(RawRecord::records).sum());
        self.raw_records.into_iter().for_each(|raw| raw.read(&self.options, &mut out));
        out
    }
}
