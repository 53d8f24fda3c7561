//! JSON as text, whatever it means: an object's members, the nesting, and syntax errors.

use compact_str::CompactString;
use serde_json::value::RawValue;

use crate::Error;
use crate::format::{Field, limits};

/// The name of an object's member, and its value as it was written.
pub type JsonMember<'a> = (CompactString, &'a RawValue);

/// The members of `object`, in their order.
pub fn members(object: &str) -> Result<Vec<JsonMember<'_>>, Error> {
    let mut parser = serde_json::Deserializer::from_str(object);
    let members = tuple_vec_map::deserialize(&mut parser);
    members.and_then(|members| parser.end().map(|()| members)).map_err(|error| broken(&error))
}

pub fn fields(members: &[JsonMember<'_>]) -> Vec<Field> {
    members.iter().map(|(name, value)| field(name, value.get())).collect()
}

/// The items of `json`, if it is an array.
pub fn items(json: &str) -> Option<Vec<&str>> {
    let items: Vec<&RawValue> =
        json.starts_with('[').then(|| serde_json::from_str(json).ok())??;
    Some(items.into_iter().map(RawValue::get).collect())
}

/// A field with a string's content, or with any other value on one line.
pub fn field(name: &str, json: &str) -> Field {
    let string = json.strip_prefix('"').and_then(|rest| match rest.contains('\\') {
        true => serde_json::from_str(json).ok(),
        false => rest.strip_suffix('"').map(CompactString::from),
    });
    let compact = || match json.contains(char::is_whitespace) {
        true => outside_strings(json, |part| part.split_whitespace().collect()).into(),
        false => json.into(),
    };
    Field { name: name.into(), is_json: string.is_none(), text: string.unwrap_or_else(compact) }
}

/// The stretches of `json` that lie outside and inside strings, in turn.
fn stretches(json: &str) -> impl Iterator<Item = &str> {
    let mut is_escaped = false;
    json.split_inclusive(move |symbol| {
        let is_quote = symbol == '"' && !is_escaped;
        is_escaped = symbol == '\\' && !is_escaped;
        is_quote
    })
}

/// `json` with a `change` to all that lies outside its strings.
pub fn outside_strings(json: &str, change: fn(&str) -> String) -> String {
    let changes = [change, str::to_owned].into_iter().cycle();
    stretches(json).zip(changes).map(|(stretch, change)| change(stretch)).collect()
}

/// Refuses JSON that is too long or nested too deep.
pub fn check_limits(json: &str) -> Result<(), Error> {
    if json.len() > limits::RECORD_BYTES {
        return Err(limits::record_too_long());
    }
    if memchr::memchr2_iter(b'[', b'{', json.as_bytes()).nth(limits::DEPTH).is_none() {
        return Ok(());
    }
    let mut depth = 0;
    let is_too_deep = |byte| {
        depth +=
            isize::from(matches!(byte, b'[' | b'{')) - isize::from(matches!(byte, b']' | b'}'));
        depth > limits::DEPTH as isize
    };
    let mut outside = stretches(json).step_by(2).flat_map(str::bytes);
    if outside.any(is_too_deep) { Err(limits::too_deep()) } else { Ok(()) }
}

/// The cause of `error`, and its place within the text that was parsed.
pub fn broken(error: &serde_json::Error) -> Error {
    let text = error.to_string();
    let cause = text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause);
    let column = (error.column() > 0).then_some(error.column() as u64);
    Error::invalid(format!("broken JSON: {cause}")).at(error.line().max(1) as u64, column)
}
