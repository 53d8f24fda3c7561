//! Putting messages into words, from files in Mozilla's Fluent format.

mod catalogue;
mod formatter;
mod message;
mod region_name;
#[cfg(test)]
mod tests;
mod variable;

use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentArgs;

use crate::Error;
use crate::support::names;
use catalogue::Catalogue;
use formatter::{MessageFormatter, capitalised};
pub use message::{Arg, Message};
pub(crate) use region_name::Namer;
pub use region_name::RegionName;
use variable::Variable;

/// Declares the built-in languages by their folders in `locales`. Each is parsed when first used.
macro_rules! built_in {
    ($($tag:literal),+) => {
        const TAGS: &[&str] = &[$($tag),+];
        static CATALOGUES: [LazyLock<Catalogue>; TAGS.len()] = [$(LazyLock::new(|| {
            let text = built_in!($tag: "common", "sudoku", "kakuro", "constraints", "variants", "families", "lessons", "pages");
            Catalogue::parse(text).expect("the tests parse the built-in languages")
        })),+];
    };
    ($tag:literal: $($file:literal),+) => {
        concat!($(include_str!(concat!("../../locales/", $tag, "/", $file, ".ftl")), "\n"),+)
    };
}

// English comes first: it is the default, and the others are checked against it.
built_in!("en", "ru", "de");

/// The words for steps, mistakes, lessons and printed pages. The default is English.
///
/// Parse a [built-in](Language::BUILT_IN) one from its tag, or load [another](Language::from_fluent).
///
/// ```
/// use ninefold::{Language, Technique};
///
/// let russian: Language = "ru".parse()?;
/// assert_eq!(russian.say(&Technique::NakedPair.message()), "голая пара");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Default)]
pub struct Language {
    own: Option<Arc<Catalogue>>,
    /// The index of the built-in language, which supplies what `own` lacks.
    built_in: usize,
}

impl Language {
    /// The tags of the languages that need no file. Later releases may add to it.
    pub const BUILT_IN: &[&str] = TAGS;

    /// The language in the text of a Fluent file, for which [`Language::source`] is a start.
    ///
    /// Messages that it leaves out come from the built-in language with its tag, or else from
    /// English.
    ///
    /// # Errors
    /// The text is no Fluent, names no language, is over 256 KiB, or has a message that refers to
    /// something which does not exist.
    pub fn from_fluent(text: &str) -> Result<Self, Error> {
        let own = Catalogue::parse(text)?;
        for (id, variables) in &own.variables {
            check(&own, id, variables).map_err(|cause| Error::invalid(format!("{id}: {cause}")))?;
        }
        let main_tag = own.tag.split(['-', '_']).next().unwrap_or_default();
        let Self { built_in, .. } = main_tag.parse().unwrap_or_default();
        Ok(Self { own: Some(Arc::new(own)), built_in })
    }

    /// Its tag, such as `de`.
    pub fn tag(&self) -> &str {
        &self.first().tag
    }

    /// Its Fluent file.
    pub fn source(&self) -> &str {
        &self.first().source
    }

    /// The ids of the messages that its file lacks, and that therefore come in English.
    pub fn untranslated(&self) -> impl Iterator<Item = &'static str> {
        let is_foreign = !self.tag().starts_with(Self::BUILT_IN[self.built_in]);
        let ids = CATALOGUES[0].variables.keys().map(String::as_str);
        ids.filter(move |&id| is_foreign && !self.first().variables.contains_key(id))
    }

    /// The message in words, on one line. An unknown message gives its id.
    pub fn say(&self, message: &Message) -> String {
        MessageFormatter(&self.catalogues()).say(message, "")
    }

    /// A name with a capital, spelt as in the message's attribute `.prose` if it has one.
    // Not public API: how a book heads the lesson on a technique.
    #[doc(hidden)]
    pub fn heading(&self, name: &Message) -> String {
        let mut catalogues = self.catalogues().into_iter();
        let owner = catalogues.find(|catalogue| catalogue.variables.contains_key(name.id()));
        let prose = owner.and_then(|owner| owner.attribute(name.id(), "prose"));
        capitalised(&prose.unwrap_or_else(|| self.say(name)))
    }

    /// In the order in which they are asked for a message.
    fn catalogues(&self) -> [&Catalogue; 2] {
        [self.first(), &CATALOGUES[self.built_in]]
    }

    fn first(&self) -> &Catalogue {
        self.own.as_deref().unwrap_or_else(|| &CATALOGUES[self.built_in])
    }
}

/// Checks that a user's message asks only for the arguments of the English one, and can be said.
fn check(own: &Catalogue, id: &str, variables: &[Variable]) -> Result<(), String> {
    if let Some(known) = CATALOGUES[0].variables.get(id) {
        let is_known = |arg: &str| arg == "case" || known.iter().any(|english| english.arg == arg);
        if let Some(unknown) = variables.iter().find(|variable| !is_known(&variable.arg)) {
            return Err(format!("there is no ${}", unknown.name));
        }
    }
    let args: FluentArgs<'_> = variables.iter().map(|variable| (&variable.name, 2)).collect();
    own.format(id, &args).map(drop)
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self, Error> {
        Ok(Self { own: None, built_in: names::find(tag, Self::BUILT_IN, "language")? })
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.source() == other.source()
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.tag()).finish()
    }
}
