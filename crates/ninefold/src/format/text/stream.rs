//! Text that can be looked at before it is taken, with `\n` at the end of every line.
//!
//! All waiting for input happens here. What a container sees depends only on how far it looks,
//! never on the portions in which the bytes came.

use std::io::{self, BufRead, Read};

use super::{Line, TextPlace, decode};
use crate::Error;
use crate::format::limits::{self, RECORD_BYTES};

/// How much is read at a time: enough plain lines to keep the vector lanes busy.
const PORTION: usize = 48 << 10;

pub struct TextStream<R: ?Sized> {
    /// The text that is not taken yet lies at `start..end`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    pub place: TextPlace,
    /// The last byte that was read.
    last: u8,
    has_ended: bool,
    /// Why the input has ended early.
    pub failure: Option<Error>,
    input: R,
}

impl<R> TextStream<R> {
    pub fn new(input: R) -> Self {
        let (buffer, start, end, has_ended, failure) = Default::default();
        let (place, last) = (TextPlace::line_start(1), b'\n');
        Self { buffer, start, end, place, last, has_ended, failure, input }
    }
}

impl TextStream<dyn Read + '_> {
    /// The text that has come so far.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// The text from `offset` on. It waits for at least a byte, and so is empty only at the end.
    pub fn ahead(&mut self, offset: usize) -> &[u8] {
        while self.end - self.start <= offset && !self.has_ended {
            self.read_more();
        }
        self.buffered().get(offset..).unwrap_or_default()
    }

    /// Whether `word` stands at `offset`.
    pub fn has(&mut self, offset: usize, word: &str) -> bool {
        word.bytes().zip(offset..).all(|(byte, at)| self.ahead(at).first() == Some(&byte))
    }

    /// The offset and the value of the first byte from `offset` on that is none of `blanks`.
    pub fn first_after(&mut self, offset: usize, blanks: &[u8]) -> Option<(usize, u8)> {
        let mut bytes = (offset..RECORD_BYTES).map_while(|at| Some((at, *self.ahead(at).first()?)));
        bytes.find(|(_, byte)| !blanks.contains(byte))
    }

    /// The line that starts at `start`, as far as the limit of a record reaches.
    pub fn line_at(&mut self, start: usize) -> Option<&[u8]> {
        let mut end = start;
        while end <= RECORD_BYTES && *self.ahead(end).first()? != b'\n' {
            end += memchr::memchr(b'\n', self.ahead(end)).unwrap_or(self.ahead(end).len());
        }
        self.buffered().get(start..end.min(RECORD_BYTES + 1)).filter(|_| start <= RECORD_BYTES)
    }

    /// The next line, unless it is too long or no text.
    pub fn peek_line(&mut self) -> Option<Result<Line, Error>> {
        let number = self.place.line;
        let binary = || Error::invalid("found binary data, expected text");
        Some(match self.line_at(0)? {
            line if line.len() > RECORD_BYTES => Err(limits::record_too_long()),
            line if decode::is_binary(line) => Err(binary()),
            line => Ok(Line { text: decode::to_text(line).into_owned(), number }),
        })
    }

    pub fn take_line_if(&mut self, accept: impl FnOnce(&str) -> bool) -> Option<Line> {
        self.peek_line()?.ok().filter(|line| accept(&line.text)).inspect(|_| self.skip_line())
    }

    /// Takes the rest of the line, however long it is.
    pub fn skip_line(&mut self) {
        while !self.ahead(0).is_empty() {
            match memchr::memchr(b'\n', self.buffered()) {
                Some(end) => return self.take_lines(end + 1, 1),
                None => self.start = self.end,
            }
        }
    }

    pub fn take(&mut self, bytes: usize) {
        self.place = self.place.after(&self.buffered()[..bytes]);
        self.start += bytes;
    }

    /// Takes `bytes` that are known to be so many whole `lines`.
    pub fn take_lines(&mut self, bytes: usize, lines: usize) {
        self.place = TextPlace::line_start(self.place.line + lines as u64);
        self.start += bytes;
    }

    fn read_more(&mut self) {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        self.buffer.resize(self.buffer.len().max(self.end + PORTION), 0);
        match self.input.read(&mut self.buffer[self.end..][..PORTION]) {
            Ok(0) => {
                self.buffer[self.end] = b'\n';
                self.end += usize::from(!matches!(self.last, b'\n' | b'\r'));
                self.has_ended = true;
            }
            Ok(length) => self.keep(length),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => (self.failure, self.has_ended) = (Some(error.into()), true),
        }
    }

    /// Keeps the `length` bytes that were just read, with `\n` for each `\r\n` and `\r`.
    fn keep(&mut self, length: usize) {
        let (mut from, new_end) = (self.end, self.end + length);
        while from < new_end {
            if (self.last, self.buffer[from]) == (b'\r', b'\n') {
                (self.last, from) = (b'\n', from + 1);
                continue;
            }
            let found = memchr::memchr(b'\r', &self.buffer[from..new_end]);
            let to = found.map_or(new_end, |offset| from + offset + 1);
            self.last = self.buffer[to - 1];
            if from > self.end {
                self.buffer.copy_within(from..to, self.end);
            }
            (self.end, from) = (self.end + to - from, to);
            if found.is_some() {
                self.buffer[self.end - 1] = b'\n';
            }
        }
    }
}

/// Lets a parser read on in the text, up to the limit of a record, without taking any.
pub struct Lookahead<'a, 'b> {
    pub text: &'a mut TextStream<dyn Read + 'b>,
    pub offset: usize,
}

impl BufRead for Lookahead<'_, '_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        let room = (RECORD_BYTES + 1).saturating_sub(self.offset);
        let ahead = self.text.ahead(self.offset);
        Ok(&ahead[..ahead.len().min(room)])
    }

    fn consume(&mut self, bytes: usize) {
        self.offset += bytes;
    }
}

impl Read for Lookahead<'_, '_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?.read(out).inspect(|&bytes| self.consume(bytes))
    }
}
