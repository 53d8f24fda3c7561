//! The variants that take several lines: our own drawing, ISS's items, and a jigsaw above its map.

use super::{RawRecord, Splitter};
use crate::format::codec::forum::jigsaw;
use crate::format::codec::{iss, variant_grid};
use crate::format::limits;
use crate::format::text::Line;

impl Splitter<'_> {
    /// `first` and the lines after it that `belong`, unless they are too much for one record.
    fn take_block(&mut self, first: Line, belongs: fn(&str) -> bool) -> Option<Vec<Line>> {
        let (mut bytes, mut lines) = (first.text.len(), vec![first]);
        while let Some(line) = self.text.take_line_if(belongs) {
            bytes += line.text.len() + 1;
            if bytes > limits::RECORD_BYTES {
                self.add(RawRecord::of(lines[0].number, Err(limits::record_too_long())));
                return None;
            }
            lines.push(line);
        }
        Some(lines)
    }

    pub(super) fn take_drawn_variant(&mut self, title: Line) {
        let is_part =
            |text: &str| text.trim_start().starts_with(|first| matches!(first, '+' | '─'..='╿'));
        if let Some(lines) = self.take_block(title, is_part) {
            self.add(RawRecord::of(lines[0].number, variant_grid::read(&joined(&lines))));
        }
    }

    /// ISS takes an item on each line. If every line has several, each is a puzzle of its own.
    pub(super) fn take_iss(&mut self, first: Line) {
        let is_item = |line: &Line| iss::find(&line.text).is_some();
        if self.options.is_typed || self.state.is_in_list && iss::item_count(&first.text) > 1 {
            return self.add(RawRecord::Line(first));
        }
        let is_part =
            |text: &str| iss::find(text).is_some() || text.starts_with('#') && !text.contains('+');
        let Some(mut lines) = self.take_block(first, is_part) else { return };
        lines.retain(is_item);
        match lines.iter().all(|line| iss::item_count(&line.text) > 1) {
            true => lines.into_iter().for_each(|line| self.add(RawRecord::Line(line))),
            false => self.add(RawRecord::of(lines[0].number, iss::read(&joined(&lines), None))),
        }
    }

    /// Takes a jigsaw whose map is on the next line, if both are already there. Waiting for that line
    /// would hold up the answer to every plain one.
    pub(super) fn take_jigsaw(&mut self) -> bool {
        const BYTES: usize = 2 * 82;
        let text = self.text.ahead(0).get(..BYTES).and_then(|bytes| str::from_utf8(bytes).ok());
        let text = text.filter(|text| text.as_bytes()[81] == b'\n' && text.ends_with('\n'));
        let Some(read) = text.and_then(jigsaw::find).map(|both| jigsaw::read(both, None)) else {
            return false;
        };
        self.add(RawRecord::of(self.text.place.line, read));
        self.text.take_lines(BYTES, 2);
        true
    }
}

fn joined(lines: &[Line]) -> String {
    lines.iter().map(|line| format!("{}\n", line.text)).collect()
}
