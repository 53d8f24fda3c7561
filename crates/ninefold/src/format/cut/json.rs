//! Finding where JSON values end, so that each item of an endless array is a record.

use super::Scan;
use super::queue::Queue;
use crate::Error;
use crate::format::batch::Piece;
use crate::format::json_syntax::Nesting;
use crate::format::text::Place;
use crate::format::{json, limits};

/// Whether `text` starts a JSON value, rather than a line such as `[Puzzle]` or `[1] Easy`.
pub(super) fn starts(text: &[u8]) -> bool {
    match text {
        [b'{', ..] => true,
        [b'[', rest @ ..] if rest.starts_with(b"null") => true,
        [b'[', b'0'..=b'9', b']', ..] | [b'[', b'0'..=b'9', b'0'..=b'9', b']', ..] => false,
        [b'[', next, ..] => !next.is_ascii_alphabetic() && *next != b'/',
        _ => false,
    }
}

/// The value that is being cut.
struct Value {
    text: Vec<u8>,
    start: Place,
    nesting: Nesting,
    /// It broke a limit, and the rest of it is passed over.
    is_refused: bool,
    /// It is an array that may yet turn out to be a list of records rather than one grid.
    is_undecided: bool,
}

pub(super) struct Scanner {
    value: Option<Value>,
    /// Where the array of records starts, while it is open.
    list: Option<Place>,
    /// Whether objects have come a line each, so that `{` at a line's start begins the next.
    has_lines: bool,
}

impl Scanner {
    pub(super) fn new(has_lines: bool) -> Self {
        Self { value: None, list: None, has_lines }
    }

    pub(super) fn step(&mut self, byte: u8, place: Place, queue: &mut Queue) -> Scan {
        if self.ends_before(byte, place) {
            self.end_value(place, queue);
        }
        if self.value.is_none() {
            match (byte, self.list) {
                (b'\n', None) => return Scan::Left,
                (b' ' | b'\t' | b'\n' | b',', _) => return Scan::Took,
                // The bytes of a no-break space.
                (0xC2 | 0xA0, Some(_)) => return Scan::Took,
                (b']', Some(_)) => {
                    self.list = None;
                    return Scan::Took;
                }
                (b'{' | b'[', _) | (_, Some(_)) => {}
                (_, None) => return Scan::Left,
            }
        }
        let is_undecided = byte == b'[' && self.list.is_none();
        let value = self.value.get_or_insert_with(|| Value {
            text: Vec::new(),
            start: place,
            nesting: Nesting::default(),
            is_refused: false,
            is_undecided,
        });
        value.push(byte, usize::from(self.list.is_some()), queue);
        if value.is_undecided
            && let Some(start) = value.become_first_item(byte)
        {
            self.list = Some(start);
        }
        if value.nesting.is_closed() && matches!(byte, b'}' | b']' | b'"') {
            self.end_value(place, queue);
        }
        Scan::Took
    }

    /// Whether the value in hand ends before `byte`, because it is a bare word or is broken off.
    fn ends_before(&self, byte: u8, place: Place) -> bool {
        let Some(Value { nesting, start, is_refused, .. }) = &self.value else { return false };
        let is_alone = self.list.is_none();
        match byte {
            b'\n' if *is_refused && is_alone && place.line == start.line => true,
            _ if nesting.in_string => false,
            b'{' if place.column == 1 && self.has_lines && is_alone => true,
            b'{' => {
                !is_refused
                    && nesting.objects & 1 == 1
                    && nesting.last != b':'
                    && place.line > start.line
            }
            b',' | b']' | b'\n' => nesting.depth == 0,
            _ => false,
        }
    }

    fn end_value(&mut self, end: Place, queue: &mut Queue) {
        let Some(value) = self.value.take().filter(|value| !value.is_refused) else { return };
        if value.nesting.is_closed() {
            self.has_lines = end.line == value.start.line;
            queue.has_json_lines = self.has_lines;
        }
        let mut text = value.text;
        text.truncate(text.trim_ascii_end().len());
        // An empty array holds no record.
        if !matches!(&text[..], [b'[', inside @ .., b']'] if self.list.is_none() && inside.trim_ascii().is_empty())
        {
            queue.push(Piece::Json(text, value.start));
        }
    }

    pub(super) fn finish(&mut self, queue: &mut Queue) {
        match (&self.value, self.list) {
            (Some(value), _) => self.end_value(value.start, queue),
            (None, Some(start)) => {
                queue.fault(start.blame(Error::invalid("broken JSON: the array is never closed")));
            }
            (None, None) => {}
        }
    }
}

impl Value {
    /// Adds a byte to a value that lies `outer` levels deep.
    fn push(&mut self, byte: u8, outer: usize, queue: &mut Queue) {
        self.nesting.step(byte);
        if self.is_refused {
            return;
        }
        self.text.push(byte);
        let error = if outer + self.nesting.depth > limits::DEPTH {
            limits::too_deep("JSON")
        } else if self.text.len() > limits::RECORD_BYTES {
            limits::record_too_long()
        } else {
            return;
        };
        queue.fault(self.start.blame(error));
        (self.text, self.is_refused, self.is_undecided) = (Vec::new(), true, false);
    }

    /// Turns an array into its first item once that proves to be a whole puzzle, and returns
    /// where the array starts. `byte` is the latest.
    fn become_first_item(&mut self, byte: u8) -> Option<Place> {
        let nesting = &self.nesting;
        let opens_object = byte == b'{' && nesting.depth == 2;
        let ends_item = nesting.depth == 1 && matches!(byte, b']' | b'"' | b',');
        if nesting.in_string || !(opens_object || ends_item) {
            return None;
        }
        self.is_undecided = false;
        let item = self.text[1..].trim_ascii_start();
        if byte == b',' || !json::is_whole_puzzle(item) {
            return None;
        }
        let (array, before) = (self.start, self.text.len() - item.len());
        self.start = array.after(self.text.drain(..before));
        self.nesting.depth -= 1;
        Some(array)
    }
}
