//! Cutting a stream into records, without waiting for input or parsing more than it must.
//!
//! Text is taken a line at a time, and [`lines`] groups the lines. JSON and XML have no
//! meaningful lines, so a scanner takes over for as long as a value or a document lasts.

mod classify;
mod gap;
mod json;
mod kakuro;
mod lines;
mod queue;
mod run;
mod stack;
mod sudoku;
mod table;
mod xml;

use std::sync::Arc;

use lines::Lines;
use queue::Queue;

use super::batch::Piece;
use super::catalogue::Family;
use super::decode::{self, Decoder};
use super::plain::{self, PLAIN_LINE};
use super::record::Reading;
use super::text::{Line, Place};
use super::{Batch, ReadOptions, limits};
use crate::Error;

/// After this many lines of binary data without a puzzle between them, the input is given up.
const BINARY_LINES: u32 = 3;
/// How far into a line JSON or XML may start.
const INDENT: usize = 200;

/// Takes bytes and gives batches.
pub(super) struct Cutter {
    options: Arc<ReadOptions>,
    decoder: Decoder,
    /// Decoded text, of which the part from `at` on is not cut yet.
    text: Vec<u8>,
    at: usize,
    place: Place,
    /// How much of that part is known to hold no line break.
    searched: usize,
    mode: Mode,
    lines: Lines,
    queue: Queue,
    binary_lines: u32,
    input_has_ended: bool,
}

enum Mode {
    Lines,
    /// Within a line that was refused for its length.
    LongLine,
    Json(json::Scanner),
    Xml(xml::Scanner),
}

/// What a scanner did with a byte.
#[derive(PartialEq, Eq)]
enum Scan {
    Took,
    /// The byte belongs to what follows the value or the document.
    Left,
}

impl Cutter {
    pub(super) fn new(options: ReadOptions) -> Self {
        let options = Arc::new(options);
        Self {
            lines: Lines::new(Arc::clone(&options)),
            options,
            decoder: Decoder::default(),
            text: Vec::new(),
            at: 0,
            place: Place::line_start(1),
            searched: 0,
            mode: Mode::Lines,
            queue: Queue::default(),
            binary_lines: 0,
            input_has_ended: false,
        }
    }

    pub(super) fn push(&mut self, bytes: &[u8]) {
        self.text.drain(..std::mem::take(&mut self.at));
        if let Err(error) = self.decoder.push(bytes, &mut self.text) {
            self.fail(error);
        }
    }

    pub(super) fn end_input(&mut self) {
        self.decoder.finish(&mut self.text);
        if self.text[self.at..].last().is_some_and(|&last| last != b'\n') {
            self.text.push(b'\n');
        }
        self.input_has_ended = true;
    }

    /// Ends the stream with `error`, after the records that are whole.
    pub(super) fn fail(&mut self, error: Error) {
        self.lines.pause(&mut self.queue);
        self.queue.fail(error.at(self.place.line, None));
    }

    /// Lets go of any record that is whole, and was held only to see what follows it.
    pub(super) fn pause(&mut self) {
        if self.at == self.text.len() {
            self.lines.pause(&mut self.queue);
        }
    }

    pub(super) fn has_records(&self) -> bool {
        self.queue.records() > 0
    }

    pub(super) fn take(&mut self, most: usize) -> Option<Batch> {
        self.has_records()
            .then(|| Batch { pieces: self.queue.take(most), options: Arc::clone(&self.options) })
    }

    /// A batch that gives `readings` again.
    pub(super) fn batch_of(&self, readings: Vec<Reading>) -> Batch {
        let pieces = readings.into_iter().map(|reading| Piece::Parsed(Box::new(reading)));
        Batch { pieces: pieces.collect(), options: Arc::clone(&self.options) }
    }

    /// Cuts until `most` records are ready. Returns whether it stopped for want of input.
    pub(super) fn cut(&mut self, most: usize) -> bool {
        while self.queue.records() < most && !self.queue.is_closed() {
            let has_advanced = match self.mode {
                Mode::Lines => self.cut_plain_lines(most) || self.cut_line(),
                Mode::LongLine => self.skip_line(),
                Mode::Json(_) | Mode::Xml(_) => self.scan(most),
            };
            match (has_advanced, self.input_has_ended) {
                (true, _) => {}
                (false, false) => return true,
                (false, true) => self.finish(),
            }
        }
        false
    }

    fn finish(&mut self) {
        match &mut self.mode {
            Mode::Json(scanner) => scanner.finish(&mut self.queue),
            Mode::Xml(scanner) => scanner.finish(self.place, &mut self.queue),
            Mode::Lines | Mode::LongLine => {}
        }
        self.lines.finish(&mut self.queue);
        self.queue.close();
    }

    /// The hot path: a run of lines that are nothing but 81 digits and dots.
    fn cut_plain_lines(&mut self, most: usize) -> bool {
        if !self.lines.takes_plain_lines() {
            return false;
        }
        let rest = &self.text[self.at..];
        let lines = rest.as_chunks::<PLAIN_LINE>().0.iter().take(most - self.queue.records());
        let is_plain = |line: &&[u8; PLAIN_LINE]| matches!(plain::split(*line), Some((_, [b'\n'])));
        let count = lines.take_while(is_plain).count();
        if count > 0 {
            let text = self.take_text(count * PLAIN_LINE);
            self.queue.push(Piece::Plain { text, first_line: self.place.line });
            self.next_line(0, count);
            self.binary_lines = 0;
        }
        count > 0
    }

    /// The next `bytes` of the text. If that is nearly all of it, the rest is copied instead.
    fn take_text(&mut self, bytes: usize) -> Vec<u8> {
        if self.at == 0 && self.text.len() - bytes < PLAIN_LINE {
            let rest = self.text.split_off(bytes);
            return std::mem::replace(&mut self.text, rest);
        }
        self.at += bytes;
        self.text[self.at - bytes..self.at].to_vec()
    }

    fn next_line(&mut self, bytes: usize, lines: usize) {
        self.at += bytes;
        self.searched = 0;
        self.place = Place::line_start(self.place.line + lines as u64);
    }

    fn cut_line(&mut self) -> bool {
        if self.start_scanner() {
            return true;
        }
        let rest = &self.text[self.at..];
        let end = memchr::memchr(b'\n', &rest[self.searched..]).map(|end| self.searched + end);
        self.searched = end.unwrap_or(rest.len());
        let bytes = &rest[..self.searched];
        let is_too_long = bytes.len() > limits::RECORD_BYTES;
        if end.is_none() && !is_too_long {
            return false;
        }
        let is_binary = bytes.iter().fold(false, |found, &byte| found | decode::is_binary(byte));
        if is_too_long {
            self.refuse_line(limits::record_too_long(), is_binary);
        } else if is_binary {
            self.binary_lines += 1;
            self.refuse_line(binary_data(), self.binary_lines == BINARY_LINES);
        } else {
            let line = Line { text: decode::to_text(bytes).into_owned(), number: self.place.line };
            // Binary data has short stretches that pass for text, but no long ones.
            if line.text.len() > 15 && line.text.is_ascii() {
                self.binary_lines = 0;
            }
            self.lines.push(line, &mut self.queue);
            self.next_line(self.searched + 1, 1);
        }
        true
    }

    fn refuse_line(&mut self, error: Error, is_last: bool) {
        self.lines.skip_line(&mut self.queue);
        if is_last {
            return self.fail(error.noting("the rest of this binary input is not read"));
        }
        self.queue.fault(error.at(self.place.line, None));
        self.mode = Mode::LongLine;
    }

    fn skip_line(&mut self) -> bool {
        let Some(end) = memchr::memchr(b'\n', &self.text[self.at..]) else {
            self.at = self.text.len();
            return false;
        };
        self.next_line(end + 1, 1);
        self.mode = Mode::Lines;
        true
    }

    /// Hands over to a scanner if JSON or XML starts on this line.
    fn start_scanner(&mut self) -> bool {
        let rest = &self.text[self.at..];
        let mark = if rest.starts_with("\u{FEFF}".as_bytes()) { "\u{FEFF}".len() } else { 0 };
        let indent =
            rest[mark..].iter().take(INDENT).take_while(|byte| b" \t".contains(byte)).count();
        let start = &rest[mark + indent..];
        if !matches!(start.first(), Some(b'{' | b'[' | b'<')) || !self.lines.allows_scanner() {
            return false;
        }
        self.mode = if self.options.allows(Family::Json) && json::starts(start) {
            Mode::Json(json::Scanner::new(self.queue.has_json_lines))
        } else if self.options.allows(Family::Xml) && xml::starts(start, self.queue.is_unused()) {
            Mode::Xml(xml::Scanner::default())
        } else {
            return false;
        };
        self.lines.interrupt(&mut self.queue);
        self.at += mark + indent;
        self.place.column += indent as u64;
        self.searched = 0;
        true
    }

    fn scan(&mut self, most: usize) -> bool {
        let from = self.at;
        while let Some(&byte) = self.text.get(self.at).filter(|_| self.queue.records() < most) {
            let scan = match &mut self.mode {
                // The line is then refused as binary data.
                _ if decode::is_binary(byte) => Scan::Left,
                Mode::Json(scanner) => scanner.step(byte, self.place, &mut self.queue),
                Mode::Xml(scanner) => scanner.step(byte, self.place, &mut self.queue),
                Mode::Lines | Mode::LongLine => Scan::Left,
            };
            if scan == Scan::Left || self.queue.is_closed() {
                self.mode = Mode::Lines;
                return true;
            }
            self.place.advance(byte);
            self.at += 1;
        }
        self.at > from
    }
}

fn binary_data() -> Error {
    Error::invalid("found binary data, expected text")
}
