//! A Fluent file, parsed and checked.

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;

use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::{Entry, Pattern};

use super::variable::Variable;
use crate::Error;

pub(super) type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

/// The most bytes in a file, about three times those of the largest built-in one.
const MOST_BYTES: usize = 256 << 10;
/// Fluent's parser recurses, so brackets may not nest deeper than this.
const DEEPEST: usize = 16;

pub(super) struct Catalogue {
    pub(super) source: String,
    pub(super) tag: String,
    /// It is only read, so a panic elsewhere cannot leave it broken.
    bundle: AssertUnwindSafe<Bundle>,
    /// For each message, by its id.
    pub(super) variables: BTreeMap<String, Vec<Variable>>,
}

impl Catalogue {
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let source = text.trim_start_matches('\u{feff}').to_owned();
        check_limits(&source)?;
        let resource = FluentResource::try_new(source.clone()).map_err(|(_, errors)| {
            let before = source.as_bytes().iter().take(errors[0].pos.start);
            let line = 1 + before.filter(|&&byte| byte == b'\n').count();
            Error::invalid(format!("line {line}: {}", errors[0].to_string().escape_debug()))
        })?;
        let id_of = |entry: &Entry<&str>| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        };
        let ids: Vec<String> = resource.entries().filter_map(id_of).collect();
        let tag = source.lines().find_map(|line| {
            line.strip_prefix("language")?.trim_start().strip_prefix('=').map(str::trim)
        });
        let Some((tag, Ok(locale))) = tag.map(|tag| (tag.to_owned(), tag.parse())) else {
            return Err(Error::invalid("a line such as `language = fr` must name the language"));
        };
        let mut bundle = Bundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        bundle.add_builtins().expect("a new bundle has no functions");
        bundle.add_resource(resource).map_err(|errors| Error::invalid(errors[0].to_string()))?;
        let with_variables = |id: String| {
            let variables = Variable::all_of(bundle.get_message(&id)?.value()?, &bundle);
            Some((id, variables))
        };
        let variables = ids.into_iter().filter_map(with_variables).collect();
        Ok(Self { source, tag, bundle: AssertUnwindSafe(bundle), variables })
    }

    /// The message `id` on one line.
    ///
    /// # Errors
    /// What Fluent found wrong with it.
    pub(super) fn format(&self, id: &str, args: &FluentArgs<'_>) -> Result<String, String> {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        self.format_pattern(pattern.ok_or("it has no text")?, args)
    }

    /// The attribute `name` of the message `id`, if it has one that needs no arguments.
    pub(super) fn attribute(&self, id: &str, name: &str) -> Option<String> {
        let attribute = self.bundle.get_message(id)?.get_attribute(name)?;
        self.format_pattern(attribute.value(), &FluentArgs::new()).ok()
    }

    fn format_pattern(
        &self,
        pattern: &Pattern<&str>,
        args: &FluentArgs<'_>,
    ) -> Result<String, String> {
        let (mut text, mut errors) = (String::with_capacity(64), Vec::new());
        let _ = self.bundle.write_pattern(&mut text, pattern, Some(args), &mut errors);
        match errors.first() {
            Some(error) => Err(error.to_string()),
            // Line breaks only wrap a long message in its file, and escape codes must not reach a
            // terminal.
            None if text.contains(char::is_control) => Ok(text.replace(char::is_control, " ")),
            None => Ok(text),
        }
    }
}

fn check_limits(source: &str) -> Result<(), Error> {
    if source.len() > MOST_BYTES {
        return Err(Error::invalid(format!("a language may have {} KiB", MOST_BYTES >> 10)));
    }
    for [open, close] in [*b"{}", *b"()"] {
        let mut depth = 0_usize;
        for byte in source.bytes() {
            depth = (depth + usize::from(byte == open)).saturating_sub(usize::from(byte == close));
            if depth > DEEPEST {
                return Err(Error::invalid(format!("brackets may nest {DEEPEST} deep")));
            }
        }
    }
    Ok(())
}
