//! All printed wording, so that it can be replaced.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use ninefold::{Arg, Language, Message};

use crate::Error;

/// The wording of books and sheets. The default is English.
///
/// Parse it from lines of `name = text`, as in [`Strings::ENGLISH`]. Names that are left out
/// keep the text of the layout's [language](crate::Layout::language).
///
/// ```
/// use ninefold_print::Strings;
///
/// let german: Strings = "puzzle = Rätsel {number}\nsolutions = Lösungen".parse()?;
/// assert!(german.untranslated().any(|name| name == "contents"));
/// # Ok::<(), ninefold_print::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Strings {
    replaced: BTreeMap<&'static str, String>,
    pub(crate) language: Language,
}

impl Strings {
    /// The default wording, with comments: the file from which a translation starts.
    pub const ENGLISH: &str = include_str!("english.txt");

    /// The names that still have their default text.
    pub fn untranslated(&self) -> impl Iterator<Item = &'static str> {
        english().map(|(name, _)| name).filter(|name| !self.replaced.contains_key(name))
    }

    pub(crate) fn get(&self, name: &str) -> String {
        self.fill(name, &[])
    }

    /// The text of `name`, with each `{blank}` filled in. Braces in the values stay as they are.
    pub(crate) fn fill(&self, name: &str, values: &[(&'static str, &dyn Display)]) -> String {
        let Some(text) = self.replaced.get(name) else { return self.in_language(name, values) };
        let mut filled = String::new();
        for (plain, blank) in pieces(text) {
            filled += plain;
            if let Some((_, value)) = values.iter().find(|&&(known, _)| Some(known) == blank) {
                filled += &value.to_string();
            }
        }
        filled
    }

    fn in_language(&self, name: &str, values: &[(&'static str, &dyn Display)]) -> String {
        self.say(english().map(|(id, _)| id).find(|&id| id == name).unwrap_or_default(), values)
    }

    /// A message of the language, which no file of strings replaces.
    pub(crate) fn say(&self, id: &'static str, values: &[(&'static str, &dyn Display)]) -> String {
        let with = |message: Message, &(name, value): &(_, &dyn Display)| {
            // Only a number can choose a plural.
            let text = value.to_string();
            message.with(name, text.parse().map_or(Arg::Text(text), Arg::Number))
        };
        self.language.say(&values.iter().fold(Message::new(id), with))
    }

    fn replace(&mut self, line: &str) -> Result<(), String> {
        let (name, text) = entry(line).ok_or("expected `name = text`")?;
        let Some((name, default)) = english().find(|&(known, _)| known == name) else {
            let names: Vec<&str> = english().map(|(name, _)| name).collect();
            return Err(format!("unknown name {name:?}; the names are: {}", names.join(", ")));
        };
        if let Some(blank) = blanks(text).find(|blank| !blanks(default).any(|own| own == *blank)) {
            return Err(format!("`{name}` has no {{{blank}}}; its English text is {default:?}"));
        }
        match self.replaced.insert(name, text.replace('\t', " ")) {
            Some(_) => Err(format!("`{name}` is given twice")),
            None => Ok(()),
        }
    }
}

impl FromStr for Strings {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut strings = Self::default();
        let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        for (number, line) in lines.filter(|(_, line)| is_content(line)) {
            strings.replace(line).map_err(|cause| Error::new(format!("line {number}: {cause}")))?;
        }
        Ok(strings)
    }
}

fn english() -> impl Iterator<Item = (&'static str, &'static str)> {
    Strings::ENGLISH.lines().filter(|line| is_content(line)).filter_map(entry)
}

fn is_content(line: &str) -> bool {
    !matches!(line.trim_start().chars().next(), None | Some('#'))
}

fn entry(line: &str) -> Option<(&str, &str)> {
    line.split_once('=').map(|(name, text)| (name.trim(), text.trim()))
}

/// Stretches of plain text, each with the blank that follows it.
fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    text.split_inclusive('}').map(|piece| {
        let split = piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{'));
        split.map_or((piece, None), |(plain, blank)| (plain, Some(blank)))
    })
}

fn blanks(text: &str) -> impl Iterator<Item = &str> {
    pieces(text).filter_map(|(_, blank)| blank)
}

#[cfg(test)]
mod tests {
    use ninefold::{Kind, Level};

    use super::*;

    #[test]
    fn the_english_file_is_a_complete_translation_with_every_kind_and_level() {
        assert_eq!(Strings::ENGLISH.parse::<Strings>().unwrap().untranslated().count(), 0);
        let kinds = Kind::ALL.iter().map(|kind| kind.name());
        for name in kinds.chain(Level::ALL.iter().map(|level| level.name())) {
            assert_ne!(Strings::default().get(name), name);
        }
    }

    #[test]
    fn the_english_file_says_what_the_english_language_says() {
        let from_file: Strings = Strings::ENGLISH.parse().unwrap();
        for (name, text) in english() {
            let values: Vec<_> = blanks(text).map(|blank| (blank, &7 as &dyn Display)).collect();
            assert_eq!(Strings::default().fill(name, &values), from_file.fill(name, &values));
        }
    }

    #[test]
    fn blanks_can_move_and_their_values_stay_text() {
        let strings: Strings = "\u{feff}section = {level}: {kind} = }".parse().unwrap();
        let filled = strings.fill("section", &[("kind", &"{level}"), ("level", &"{kind}")]);
        assert_eq!(filled, "{kind}: {level} = }");
    }

    #[test]
    fn a_faulty_line_is_named() {
        for (text, cause) in [
            ("\npuzle = x", "line 2: unknown name \"puzle\""),
            ("puzzle = {page}", "line 1: `puzzle` has no {page}"),
            ("easy = a\neasy = b", "line 2: `easy` is given twice"),
            ("# a comment\neasy: a", "line 2: expected `name = text`"),
        ] {
            let error = text.parse::<Strings>().unwrap_err().to_string();
            assert!(error.starts_with(cause), "{error}");
        }
    }
}
