//! The value of one option, which refuses the wrong type in the caller's words and not in Rust's.

use serde::de::value::SeqDeserializer;
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};
use serde_json::{Error, Value};

/// A message quotes at most this many characters of a value.
const MOST_QUOTED: usize = 40;

pub(super) struct Given(pub(super) Value);

impl Given {
    pub(super) fn is_not(&self, expected: &str) -> Error {
        let json = self.0.to_string();
        let start: String = json.chars().take(MOST_QUOTED).collect();
        let more = if start.len() < json.len() { "..." } else { "" };
        Error::custom(format_args!("expected {expected}, found {start}{more}"))
    }

    fn integer<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let refusal = |fault: &str| Error::custom(format_args!("{} is {fault}", self.0));
        match (self.0.as_u64(), self.0.as_f64()) {
            (Some(integer), _) => {
                visitor.visit_u64(integer).map_err(|_: Error| refusal("too large"))
            }
            (_, Some(number)) if number < 0.0 => Err(refusal("negative")),
            // JSON's larger integers arrive with a floating point.
            (_, Some(number)) if number >= u64::MAX as f64 => Err(refusal("too large")),
            _ => Err(self.is_not("an integer")),
        }
    }
}

macro_rules! forward {
    ($target:ident: $($method:ident)*) => {
        $(fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            self.$target(visitor)
        })*
    };
}

impl<'de> Deserializer<'de> for Given {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.0.deserialize_any(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.0.as_bool().ok_or_else(|| self.is_not("true or false"))?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f64(self.0.as_f64().ok_or_else(|| self.is_not("a number"))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::String(text) => visitor.visit_string(text),
            _ => Err(self.is_not("text")),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.0 {
            Value::Array(items) => {
                visitor.visit_seq(SeqDeserializer::new(items.into_iter().map(Self)))
            }
            _ => Err(self.is_not("a list")),
        }
    }

    forward!(integer: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    forward!(deserialize_f64: deserialize_f32);

    // No option has one of these types.
    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 char str bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct
        map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, Error> for Given {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
