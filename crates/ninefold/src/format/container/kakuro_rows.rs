//! Gathering rows into Kakuro grids, whose height nothing states.
//!
//! A grid's first row has no white cell, so below an empty line such a row starts the next grid.
//! Without the empty line it is a seam: it may start the next of two joined files or lie inside
//! one grid. The two look alike, so the shapes of the parts decide, and a warning says how.

use super::classify::LineClass;
use super::{RawRecord, Splitter};
use crate::Error;
use crate::format::codec::kakuro::{self, has_sum, has_white, width};
use crate::format::codec::row::is_filler;
use crate::format::text::{Line, is_bar};
use crate::format::{Format, Record, limits};

/// Hardly any puzzle has fewer rows, unless it is as narrow.
const FEWEST_ROWS: usize = 5;

impl Splitter<'_> {
    pub(super) fn take_kakuro(&mut self, first: Line) {
        let (cols, mut bytes, mut has_gap) = (width(&first.text), 0, false);
        let (mut rows, mut starts) = (vec![first], vec![0]);
        while let Some(Ok(line)) = self.text.peek_line() {
            let class = self.classify(&line, (!has_gap).then_some(cols));
            let LineClass::KakuroRow(row) = class else {
                match class {
                    LineClass::Empty if !self.options.is_typed => has_gap = true,
                    LineClass::SudokuRow(row)
                        if is_filler(&row.text) && !line.text.contains('└') => {}
                    _ => break,
                }
                self.text.skip_line();
                continue;
            };
            let (is_blocks, is_other) = (!has_white(&row.text), width(&row.text) != cols);
            let may_start = is_blocks && !row.text.trim_start().starts_with(is_bar);
            if (has_gap && is_blocks) || (is_other && (has_gap || may_start)) {
                break;
            }
            let are_joined = self.options.format != Some(Format::Kakuro);
            if may_start
                && are_joined
                && has_sum(&row.text)
                && rows.iter().any(|row| has_sum(&row.text))
            {
                // Fewer rows than columns may yet add up to one square grid.
                if rows.len() >= cols && looks_whole(&rows) {
                    return self.add_kakuros(&rows, &starts, Some(row.number));
                }
                starts.push(rows.len());
            }
            (has_gap, bytes) = (false, bytes + row.text.len());
            if bytes > limits::RECORD_BYTES {
                return self.add(RawRecord::of(rows[0].number, Err(limits::record_too_long())));
            }
            rows.push(row);
            self.text.skip_line();
        }
        // A banner of `#` is no grid.
        if rows.iter().any(|row| has_white(&row.text) || has_sum(&row.text)) {
            self.add_kakuros(&rows, &starts, None);
        }
    }

    /// Reads `rows` as one grid, or as one from each of the `starts` on. `next` is the line of a
    /// seam below them.
    fn add_kakuros(&mut self, rows: &[Line], starts: &[usize], next: Option<u64>) {
        let doubt = |line, reading: &str| {
            let doubt = "this row of blocks could start a grid or lie inside one";
            Error::invalid(format!("{doubt}; {reading}")).at(line, None)
        };
        let apart = |line| doubt(line, "it was read as starting one").settled_by("from kakuro");
        let ends = starts[1..].iter().copied().chain([rows.len()]);
        let parts: Vec<_> =
            starts.iter().zip(ends).map(|(&start, end)| &rows[start..end]).collect();
        let (parts, warning) = match starts.get(1).map(|&seam| rows[seam].number) {
            None => (parts, next.map(apart)),
            Some(seam) if rows.len() == width(&rows[0].text) => {
                (vec![rows], Some(doubt(seam, "it was read as inside, as no empty line is above")))
            }
            Some(seam) if parts.iter().all(|part| looks_whole(part)) => (parts, Some(apart(seam))),
            Some(seam) => {
                let error = doubt(seam, "put an empty line between grids");
                return self.add(RawRecord::of(seam, Err(error.settled_by("from kakuro"))));
            }
        };
        for rows in parts {
            let warn = |record| Record { warning: warning.clone(), ..record };
            self.add(RawRecord::of(rows[0].number, kakuro::read_rows(rows).map(warn)));
        }
    }
}

/// Whether `rows` have a shape that puzzles usually have.
fn looks_whole(rows: &[Line]) -> bool {
    let cols = width(&rows[0].text);
    let is_tall = rows.len() >= cols.min(FEWEST_ROWS).max(cols.div_ceil(2));
    rows.len() == cols || (is_tall && has_white(&rows[rows.len() - 1].text))
}
