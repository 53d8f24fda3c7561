//! The JSON that the bindings may pass where a flag takes text, such as `[25, 30]` for `25..30`.
//!
//! An option names one of these functions as its `deserialize_with`.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// A message quotes at most this many characters of a value.
const MOST_QUOTED: usize = 40;

/// Text, or a number.
pub(crate) fn text<'de, D: Deserializer<'de>>(json: D) -> Result<Option<String>, D::Error> {
    let value = Value::deserialize(json)?;
    scalar(&value).ok_or_else(|| mismatch("text or a number", &value)).map(Some)
}

/// Also a pair, for `A..B`. `null` leaves an end open.
pub(crate) fn range<'de, D: Deserializer<'de>>(json: D) -> Result<Option<String>, D::Error> {
    pair(&Value::deserialize(json)?, "..").map(Some)
}

/// Also a pair, for `ROWSxCOLUMNS`.
pub(crate) fn size<'de, D: Deserializer<'de>>(json: D) -> Result<Option<String>, D::Error> {
    pair(&Value::deserialize(json)?, "x").map(Some)
}

/// Also a list, for `80:10:10`.
pub(crate) fn shares<'de, D: Deserializer<'de>>(json: D) -> Result<Option<String>, D::Error> {
    Ok(Some(match Value::deserialize(json)? {
        Value::Array(shares) => shares.iter().map(Value::to_string).collect::<Vec<_>>().join(":"),
        Value::String(text) => text,
        other => return Err(mismatch("text or a list of numbers", &other)),
    }))
}

/// A list of digits, each as text or a number.
pub(crate) fn digits<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<String>, D::Error> {
    let digit = |value: Value| match (value.as_u64(), value) {
        // As text, the number 12 would be the digits 1 and 2.
        (Some(number @ 10..), _) => Err(Error::custom(format_args!("{number} is no digit"))),
        (Some(digit), _) => Ok(digit.to_string()),
        (None, Value::String(text)) => Ok(text),
        (None, other) => Err(mismatch("a digit", &other)),
    };
    Vec::deserialize(json)?.into_iter().map(digit).collect()
}

/// Refuses a value in words that a user of Python or JavaScript knows, where serde's name Rust's types.
pub(crate) fn mismatch<E: Error>(expected: &str, found: &Value) -> E {
    let json = found.to_string();
    let start: String = json.chars().take(MOST_QUOTED).collect();
    let more = if start.len() < json.len() { "..." } else { "" };
    E::custom(format_args!("expected {expected}, found {start}{more}"))
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn pair<E: Error>(value: &Value, separator: &str) -> Result<String, E> {
    let is_end = |end: &Value| end.is_null() || end.is_number();
    let text = |end| scalar(end).unwrap_or_default();
    match value.as_array().map(Vec::as_slice) {
        Some([low, high]) if is_end(low) && is_end(high) => Ok(text(low) + separator + &text(high)),
        _ => scalar(value).ok_or_else(|| mismatch("a number, a pair of numbers or text", value)),
    }
}
