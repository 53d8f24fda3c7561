//! The value of one option. Its errors speak of text and integers, where serde's would name `u64`.

use serde::de::value::SeqDeserializer;
use serde::de::{Deserializer, Error as _, IntoDeserializer, Visitor};
use serde_json::{Error, Value};

use crate::loose::mismatch;

pub(super) struct OptionValue {
    json: Value,
    /// Whether it is an item of a list. Only a whole option may be a lone item in place of a list.
    is_item: bool,
}

impl OptionValue {
    pub(super) fn whole(json: Value) -> Self {
        Self { json, is_item: false }
    }

    fn is_not(&self, expected: &str) -> Error {
        mismatch(expected, &self.json)
    }

    fn integer<'de, V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let refusal = |fault: &str| Error::custom(format_args!("{} is {fault}", self.json));
        match (self.json.as_u64(), self.json.as_f64()) {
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

impl<'de> Deserializer<'de> for OptionValue {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        self.json.deserialize_any(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.json.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.json.as_bool().ok_or_else(|| self.is_not("true or false"))?)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_f64(self.json.as_f64().ok_or_else(|| self.is_not("a number"))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.json {
            Value::String(text) => visitor.visit_string(text),
            _ => Err(self.is_not("text")),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let items = match self.json {
            Value::Array(items) => items,
            _ if self.is_item => return Err(self.is_not("a list")),
            only => vec![only],
        };
        let items = items.into_iter().map(|json| Self { json, is_item: true });
        visitor.visit_seq(SeqDeserializer::new(items))
    }

    forward!(integer: deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    forward!(deserialize_f64: deserialize_f32);

    // No option has one of these types.
    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 char str bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct
        map struct enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, Error> for OptionValue {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
