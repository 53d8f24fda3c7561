//! Finding where JSON values end, so that each item of an endless array is a record.

use std::io::{self, Read};

use serde_core::de::IgnoredAny;

use super::json_record::is_whole_puzzle;
use super::{OpenContainer, RawRecord, Splitter};
use crate::format::catalogue::Container;
use crate::format::codec::json;
use crate::format::limits::{self, RECORD_BYTES};
use crate::format::text::{Lookahead, TextPlace, decode};
use crate::{Error, ErrorKind};

/// White space, with the bytes of a no-break space.
const BLANKS: &[u8] = b" \t\n\xC2\xA0";
/// The wrapper around a document of ipuz 1.
const WRAPPER: &str = "ipuz(";
const GIVEN_UP: &str = "the rest is not read, as it would be in JSON Lines";

impl Splitter<'_> {
    /// Takes any JSON that starts here, unless it is a title such as `[1] Easy` or a row of a grid.
    pub(super) fn start_json(&mut self) -> Result<bool, Error> {
        let (start, has_lines) = (self.text.place, self.state.has_json_lines);
        if has_lines && let Some(line @ [b'{', .., b'}']) = self.text.line_at(0) {
            let end = line.len();
            self.add_json(end);
            self.text.skip_line();
            return Ok(true);
        }
        // These signs may follow the previous value, if that is on this line.
        let blanks: &[u8] = if start.column > 1 { b" \t,;)" } else { b" \t" };
        let wrapper = if self.text.has(0, WRAPPER) { WRAPPER.len() } else { 0 };
        let Some((offset, bracket @ (b'{' | b'['))) = self.text.first_after(wrapper, blanks) else {
            let rest = self.text.first_after(0, blanks).filter(|_| start.column > 1);
            self.text.take(rest.map_or(0, |(offset, _)| offset));
            return Ok(false);
        };
        let (inner, first) = self.text.first_after(offset + 1, BLANKS).unwrap_or((offset, b'"'));
        // Code has rows such as `{0, 0, 3}`, and lists of them.
        let cell = self.text.first_after(inner + usize::from(first == b'{'), BLANKS);
        let is_code = cell.is_some_and(|(_, cell)| cell.is_ascii_digit() || b"'-".contains(&cell));
        let is_json = self.options.allows(Container::Json);
        match bracket {
            b'[' if is_json && (b"{]".contains(&first) || self.is_puzzle(inner, false)) => {
                self.text.take(offset + 1);
                self.state.open = OpenContainer::List(start);
                return Ok(true);
            }
            b'[' if is_json && self.is_puzzle(offset, true) => {}
            b'{' if is_json && !is_code => {}
            _ => return Ok(false),
        }
        self.text.take(offset);
        self.take_lone_value().map(|()| true)
    }

    /// Whether the value at `start` is a whole puzzle. One that `is_alone`, outside any list, also
    /// counts if it breaks a limit or has the sixteen cells of a 4×4.
    fn is_puzzle(&mut self, start: usize, is_alone: bool) -> bool {
        let end = match self.value_end(start) {
            Ok(end) => end,
            Err(error) => return is_alone && error.kind() == ErrorKind::Limit,
        };
        let value = &self.text.buffered()[start..end];
        let is_small = is_alone && memchr::memchr_iter(b',', value).count() == 15;
        is_whole_puzzle(value) || (is_small && !self.text.has(end, ","))
    }

    /// Reading goes on behind a broken value only if that has a line to itself, since nothing shows
    /// where any other ends.
    fn take_lone_value(&mut self) -> Result<(), Error> {
        let start = self.text.place;
        let Err(error) = self.value_end(0).map(|end| self.take_json(end)) else {
            self.state.has_json_lines = start.column == 1 && self.text.place.line == start.line;
            return Ok(());
        };
        let line = self.text.line_at(0).unwrap_or_default();
        let (end, is_over) = (line.len(), json::check_limits(&decode::to_text(line)).is_err());
        let is_on_line = is_over || error.location().is_some_and(|place| place.line() == 1);
        let may_go_on = error.kind() != ErrorKind::Limit;
        if !(is_on_line || may_go_on && (self.state.has_json_lines || self.text.has(end + 1, "{")))
        {
            return Err(start.locate(error).noting(GIVEN_UP));
        }
        self.add_json(end);
        self.text.skip_line();
        Ok(())
    }

    /// Takes the next item of the array at `start`.
    pub(super) fn take_json_item(&mut self, start: TextPlace) -> Result<(), Error> {
        let never_closed = || start.blame(Error::invalid("broken JSON: the array is never closed"));
        let separators = [BLANKS, b","].concat();
        let (offset, first) = self.text.first_after(0, &separators).ok_or_else(never_closed)?;
        self.text.take(offset + usize::from(first == b']'));
        if first != b']' {
            let end = self.value_end(0).map_err(|error| self.text.place.locate(error));
            self.take_json(end.map_err(|error| error.noting(GIVEN_UP))?);
            self.state.open = OpenContainer::List(start);
        }
        Ok(())
    }

    fn add_json(&mut self, end: usize) {
        let value = decode::to_text(&self.text.buffered()[..end]).into_owned();
        self.add(RawRecord::Json(value, self.text.place));
    }

    fn take_json(&mut self, end: usize) {
        self.add_json(end);
        self.text.take(end);
    }

    /// The offset behind the value at `start`. An error's place is within the value.
    fn value_end(&mut self, start: usize) -> Result<usize, Error> {
        let mut ahead = Lookahead { text: &mut self.text, offset: start };
        let source = Lenient { bytes: &mut ahead, is_in_word: false };
        let mut values = serde_json::Deserializer::from_reader(source).into_iter::<IgnoredAny>();
        let Some(Err(error)) = values.next() else { return Ok(start + values.byte_offset()) };
        let (end, line) = (ahead.offset, error.line() as u64);
        let limit = json::check_limits(&decode::to_text(&self.text.buffered()[start..end])).err();
        let limit = limit.or((end > RECORD_BYTES).then(limits::record_too_long));
        Err(limit.map_or_else(|| json::broken(&error), |limit| limit.at(line, None)))
    }
}

/// Replaces each byte of Python's `NaN` and `None`, and of full-width digits, with `1`. The parser
/// then accepts them, and the value ends at the same offset.
struct Lenient<R> {
    bytes: R,
    /// Whether the last byte belongs to such a word.
    is_in_word: bool,
}

impl<R: Read> Read for Lenient<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let length = self.bytes.read(out)?;
        for byte in &mut out[..length] {
            self.is_in_word =
                b"NI".contains(byte) || (self.is_in_word && byte.is_ascii_alphabetic());
            match *byte {
                0xC2 | 0xA0 => *byte = b' ',
                other if self.is_in_word || !other.is_ascii() => *byte = b'1',
                _ => {}
            }
        }
        Ok(length)
    }
}
