//! A book's options in a TOML file.
//!
//! Each key becomes the flag of that name, so that the file can say all that the command line can,
//! and no option is declared twice. Only `sections` is read apart, since its tables say more.

use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, Args, Command, FromArgMatches, ValueHint};
use ninefold_commands::Failure;
use ninefold_commands::paper::Section;
use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::BookArguments;
use crate::common::extension;
use crate::sources::read_text;

pub const TEMPLATE: &str = include_str!("project.toml");

/// What error messages need to know of a project file.
pub struct Project {
    path: PathBuf,
    text: String,
    /// The flags that came from the file, each with the place of its key.
    flags: Vec<(String, Range<usize>)>,
}

/// The text that a project file gives in place of a file's name, which a line break gives away.
pub fn as_text(path: &Path) -> Option<String> {
    path.to_str().filter(|text| text.contains('\n')).map(str::to_owned)
}

impl Project {
    /// The command line's arguments, with the file's for those that it lacks.
    pub fn read(path: &Path) -> Result<(Self, BookArguments), Failure> {
        if extension(path) != "toml" {
            let name = path.display();
            return Err(Failure::refused(format!(
                "{name} is no project file, which ends in .toml; for a book of your own puzzles, use \
                 --puzzles {name}"
            )));
        }
        let text = read_text(path)?;
        let mut project = Self { path: path.to_owned(), text: text.clone(), flags: Vec::new() };
        let table = DeTable::parse(&text).map_err(|error| project.toml_fault(&error))?;

        let mut grammar = BookArguments::augment_args(Command::new("book"));
        let typed: Vec<OsString> = std::env::args_os().skip(2).collect();
        let parse = |grammar: &mut Command, added: &[OsString]| {
            grammar.try_get_matches_from_mut([&["book".into()], added, &typed].concat())
        };
        let given = parse(&mut grammar, &[]).map_err(refusal)?;
        let (mut added, mut sections) = (Vec::new(), Vec::new());
        for (key, value) in table.into_inner() {
            let at_key = |failure: Failure| failure.about(project.place(&key.span()));
            let option = option_named(&grammar, key.get_ref()).map_err(at_key)?.clone();
            if option.get_id() == "section" {
                sections = project.sections(value)?;
            } else if given.value_source(option.get_id().as_str()) != Some(ValueSource::CommandLine)
            {
                let flag = format!("--{}", option.get_long().unwrap_or_default());
                let words = project.words(&option, &flag, value.get_ref());
                let words = words.map_err(|failure| at_key(failure.about(key.get_ref())))?;
                parse(&mut grammar, &words).map_err(|error| at_key(refusal(error)))?;
                added.extend(words);
                project.flags.push((flag, key.span()));
            }
        }
        let matches = parse(&mut grammar, &added).map_err(refusal)?;
        let mut arguments = BookArguments::from_arg_matches(&matches).map_err(refusal)?;
        if arguments.options.section.is_empty() {
            arguments.options.section = sections;
        }
        Ok((project, arguments))
    }

    /// Gives a failure that starts with one of the file's flags the line of that key.
    pub fn locate(&self, mut failure: Failure) -> Failure {
        for (flag, span) in &self.flags {
            if let Some(cause) = failure.message.strip_prefix(&format!("{flag}:")) {
                failure.message =
                    format!("{}: {}:{cause}", self.place(span), &self.text[span.clone()]);
            }
        }
        failure
    }

    /// The words of the command line that give `option` this `value`.
    fn words(
        &self,
        option: &Arg,
        flag: &str,
        value: &DeValue<'_>,
    ) -> Result<Vec<OsString>, Failure> {
        let with = |value: &Path| {
            let mut word = OsString::from(format!("{flag}="));
            word.push(value);
            vec![word]
        };
        Ok(match (option.get_action(), value) {
            (ArgAction::SetTrue, &DeValue::Boolean(is_on)) => {
                is_on.then(|| flag.into()).into_iter().collect()
            }
            (ArgAction::SetTrue, _) => return Err(Failure::refused("expected true or false")),
            (ArgAction::Append, DeValue::Array(items)) => {
                let each = items.iter().map(|item| self.words(option, flag, item.get_ref()));
                each.collect::<Result<Vec<_>, _>>()?.concat()
            }
            (_, DeValue::String(text)) => with(&self.resolved(option, Path::new(text.as_ref()))),
            (_, DeValue::Integer(number)) => with(number.to_string().as_ref()),
            (_, DeValue::Float(number)) => with(number.as_str().as_ref()),
            _ => {
                return Err(Failure::refused(format!(
                    "expected text or a number, not this {}",
                    value.type_str()
                )));
            }
        })
    }

    /// Makes a file's name relative to the project's folder, so that the book can be made from
    /// anywhere.
    fn resolved(&self, option: &Arg, value: &Path) -> PathBuf {
        let is_file = option.get_value_hint() == ValueHint::AnyPath
            || option.get_id() == "lang" && value.extension().is_some();
        match self.path.parent() {
            Some(folder) if is_file && value != "-" && as_text(value).is_none() => {
                folder.join(value)
            }
            _ => value.to_owned(),
        }
    }

    fn sections(&self, value: Spanned<DeValue<'_>>) -> Result<Vec<Section>, Failure> {
        let sections = Vec::<Spanned<Section>>::deserialize(value.into_deserializer());
        let placed = |section: Spanned<Section>| {
            let place = Some(self.place(&section.span()));
            let mut section = section.into_inner();
            section.place = place;
            section
        };
        Ok(sections.map_err(|error| self.toml_fault(&error))?.into_iter().map(placed).collect())
    }

    fn place(&self, span: &Range<usize>) -> String {
        let line = self.text.bytes().take(span.start).filter(|&byte| byte == b'\n').count() + 1;
        format!("{}:{line}", self.path.display())
    }

    fn toml_fault(&self, error: &toml::de::Error) -> Failure {
        Failure::refused(error.message()).about(self.place(&error.span().unwrap_or_default()))
    }
}

/// A key is a flag's name, with `-` or `_`. That of a list may be in the plural.
fn option_named<'a>(grammar: &'a Command, key: &str) -> Result<&'a Arg, Failure> {
    let name = key.replace('_', "-");
    let options = || {
        let all =
            grammar.get_arguments().filter(|it| !it.is_exclusive_set() && it.get_id() != "help");
        all.filter_map(|option| Some((option.get_long()?, option)))
    };
    let is_named = |&(long, option): &(&str, &Arg)| {
        long == name
            || matches!(option.get_action(), ArgAction::Append)
                && name.strip_suffix('s') == Some(long)
    };
    options().find(is_named).map(|(_, option)| option).ok_or_else(|| {
        let known: Vec<String> = options().map(|(long, _)| long.replace('-', "_")).collect();
        Failure::refused(format!("there is no option {key:?}; a book has: {}", known.join(", ")))
    })
}

/// The cause alone, without the advice that suits only a command line.
fn refusal(error: clap::Error) -> Failure {
    let message = error.to_string();
    Failure::refused(message.lines().next().unwrap_or_default().trim_start_matches("error: "))
}
