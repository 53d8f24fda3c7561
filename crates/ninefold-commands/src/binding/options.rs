//! A call's options as one JSON object, from which each struct of options takes its own fields.
//!
//! serde's `flatten` would do the same, but its errors do not name the field.

use std::collections::BTreeMap;

use ninefold::Language;
use serde::Deserialize;
use serde::de::{DeserializeOwned, DeserializeSeed, Error as _, IntoDeserializer, MapAccess};
use serde::de::{Deserializer, Visitor};
use serde_json::value::RawValue;
use serde_json::{Error, Value};

use super::Spelling;
use super::value::OptionValue;
use crate::{Context, Failure};

/// What keeps well-formed JSON from being a value.
const UNREADABLE: &str =
    "the value has a number that is too large, text that is not Unicode, or lists nested too deep";

/// The options of one call. They have the names of the flags, in either [`Spelling`].
///
/// `null` stands for the default, and a lone item for a list of one.
#[derive(Default)]
pub struct JsonOptions {
    /// Those that are not yet taken.
    left: Vec<(String, Value)>,
    /// The fields of the structs so far.
    known: Vec<&'static str>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ContextOptions {
    format: Option<String>,
    threads: Option<usize>,
    budget: Option<f64>,
    lang: Option<String>,
}

impl JsonOptions {
    /// Reads a JSON object.
    ///
    /// # Errors
    /// It is none.
    pub fn parse(json: &str) -> Result<Self, Failure> {
        let given: BTreeMap<String, &RawValue> =
            serde_json::from_str(json).map_err(|error| refusal(&error).about("options"))?;
        let mut options = Self::default();
        for (name, json) in given {
            match serde_json::from_str(json.get()) {
                Ok(Value::Null) => {}
                Ok(value) => options.left.push((name, value)),
                Err(_) => return Err(Failure::refused(UNREADABLE).about(name)),
            }
        }
        Ok(options)
    }

    /// Takes out the options that are fields of the struct `T`.
    ///
    /// # Errors
    /// A value has the wrong type.
    pub fn take<T: DeserializeOwned>(&mut self) -> Result<T, Failure> {
        T::deserialize(StructFields { options: self, fields: &[], current: None })
            .map_err(|error| refusal(&error))
    }

    /// Takes the options that replace the settings in `context`.
    pub(super) fn take_context(&mut self, mut context: Context) -> Result<Context, Failure> {
        let ContextOptions { format, threads, budget, lang } = self.take()?;
        if threads == Some(0) {
            return Err(Failure::refused("--threads must be at least 1"));
        }
        let format = format.as_deref().map(Context::format_named).transpose()?;
        context.format = format.unwrap_or(context.format);
        context.threads = threads.unwrap_or(context.threads);
        context.budget = budget.unwrap_or(context.budget);
        if let Some(lang) = lang {
            // In place of a file's name, the packages pass its text.
            let language =
                if lang.contains('=') { Language::from_fluent(&lang) } else { lang.parse() };
            context.language = language.map_err(|error| Failure::from(error).about("--lang"))?;
        }
        Ok(context)
    }

    /// Refuses an option that no struct has taken, so that a misspelt one is not passed over.
    pub(super) fn finish(self) -> Result<(), Failure> {
        let Some((name, _)) = self.left.first() else { return Ok(()) };
        let known: Vec<String> = self.known.into_iter().map(flag).collect();
        let known = known.join(", ");
        Err(Failure::refused(format!("there is no option {name:?}; the options are: {known}")))
    }

    fn remove(&mut self, field: &str) -> Option<Value> {
        let is_camel_case =
            |name: &str| field.contains('_') && name == Spelling::CamelCase.join(field.split('_'));
        let at = self.left.iter().position(|(name, _)| name == field || is_camel_case(name))?;
        Some(self.left.remove(at).1)
    }
}

fn refusal(error: &Error) -> Failure {
    Failure::refused(error.to_string())
}

/// The options as a map of one struct's fields, whose names serde gives when it asks for the struct.
struct StructFields<'a> {
    options: &'a mut JsonOptions,
    /// Those that are still to be looked for.
    fields: &'static [&'static str],
    current: Option<(&'static str, Value)>,
}

impl<'de> Deserializer<'de> for StructFields<'_> {
    type Error = Error;

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.options.known.extend(fields);
        visitor.visit_map(Self { fields, ..self })
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("options go into a struct that flattens no field"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit
        unit_struct newtype_struct seq tuple tuple_struct map enum identifier ignored_any
    }
}

impl<'de> MapAccess<'de> for StructFields<'_> {
    type Error = Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        key: K,
    ) -> Result<Option<K::Value>, Error> {
        while let Some(&name) = self.fields.split_off_first() {
            if let Some(value) = self.options.remove(name) {
                self.current = Some((name, value));
                return key.deserialize(name.into_deserializer()).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, Error> {
        let (name, value) = self.current.take().unwrap_or_default();
        seed.deserialize(OptionValue::whole(value))
            .map_err(|error| Error::custom(format_args!("{}: {error}", flag(name))))
    }
}

/// The flag for the field `name`, as all messages write an option.
fn flag(name: &str) -> String {
    format!("--{}", name.replace('_', "-"))
}
