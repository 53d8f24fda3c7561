//! JSON as text, whatever it means: an object's members, the nesting, and syntax errors.

use std::fmt;

use serde_core::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Field, limits};
use crate::Error;

/// An object's members in their order, with each value as it was written.
pub(super) struct Members<'a>(pub(super) Vec<(String, &'a RawValue)>);

impl Members<'_> {
    pub(super) fn fields(&self) -> Vec<Field> {
        self.0.iter().map(|(name, value)| field(name, value.get())).collect()
    }
}

impl<'de> Deserialize<'de> for Members<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Members<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

pub(super) fn field(name: &str, json: &str) -> Field {
    let string = json.starts_with('"').then(|| serde_json::from_str::<String>(json).ok()).flatten();
    let is_json = string.is_none();
    Field { name: name.to_owned(), text: string.unwrap_or_else(|| on_one_line(json)), is_json }
}

/// The same JSON without the spaces between its tokens. Other text is kept as it is.
fn on_one_line(json: &str) -> String {
    if serde_json::from_str::<&RawValue>(json).is_err() {
        return json.to_owned();
    }
    let (mut in_string, mut escaped) = (false, false);
    let keep = |&symbol: &char| {
        in_string ^= symbol == '"' && !escaped;
        escaped = symbol == '\\' && !escaped;
        in_string || !symbol.is_ascii_whitespace()
    };
    json.chars().filter(keep).collect()
}

/// The cause of `error`, and its place within the text that was parsed.
pub(super) fn broken(error: &serde_json::Error) -> Error {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    let column = (error.column() > 0).then_some(error.column() as u64);
    Error::invalid(format!("broken JSON: {cause}")).at(error.line().max(1) as u64, column)
}

/// Refuses JSON that is nested too deep.
pub(super) fn check_depth(text: &[u8]) -> Result<(), Error> {
    let mut nesting = Nesting::default();
    let is_too_deep = |&byte: &u8| {
        nesting.step(byte);
        nesting.depth > limits::DEPTH
    };
    if text.iter().any(is_too_deep) { Err(limits::too_deep("JSON")) } else { Ok(()) }
}

/// Where a scan of JSON, which may be broken, stands among its brackets and strings.
#[derive(Default)]
pub(super) struct Nesting {
    pub(super) depth: usize,
    /// A bit for each open bracket, the innermost lowest, that is set for an object.
    pub(super) objects: u64,
    pub(super) in_string: bool,
    escaped: bool,
    /// The last byte outside strings that is no space.
    pub(super) last: u8,
}

impl Nesting {
    pub(super) fn step(&mut self, byte: u8) {
        if self.in_string {
            // No string holds a line break, so one ends a string that has lost its quote.
            self.in_string = byte != b'\n' && (byte != b'"' || self.escaped);
            self.escaped = self.in_string && byte == b'\\' && !self.escaped;
            return;
        }
        match byte {
            b'"' => self.in_string = true,
            b'{' | b'[' => {
                self.depth = self.depth.saturating_add(1);
                self.objects = self.objects << 1 | u64::from(byte == b'{');
            }
            b'}' | b']' => {
                self.depth = self.depth.saturating_sub(1);
                self.objects >>= 1;
            }
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            self.last = byte;
        }
    }

    pub(super) fn is_closed(&self) -> bool {
        self.depth == 0 && !self.in_string
    }
}
