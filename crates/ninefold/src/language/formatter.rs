//! From a message to its sentence.

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue::Catalogue;
use super::variable::{Conjunction, Variable, VariableForm};
use super::{Arg, Message};
use crate::{Candidate, Digit};

/// Formats messages from these catalogues. The first that has a message is used.
#[derive(Clone, Copy)]
pub(super) struct MessageFormatter<'a>(pub(super) &'a [&'a Catalogue]);

impl MessageFormatter<'_> {
    /// The sentence, with the grammatical `case` that the sentence around it asks for.
    pub(super) fn say(self, message: &Message, case: &str) -> String {
        let said = self.0.iter().find_map(|catalogue| {
            let variables = catalogue.variables.get(message.id())?;
            let mut args = FluentArgs::with_capacity(variables.len());
            for variable in variables {
                let value = match variable.arg.as_str() {
                    "case" => case.into(),
                    name => self.value(message.arg(name)?, variable),
                };
                args.set(variable.name.as_str(), value);
            }
            catalogue.format(message.id(), &args).ok()
        });
        said.unwrap_or_else(|| message.id().to_owned())
    }

    fn value(self, arg: &Arg, variable: &Variable) -> FluentValue<'static> {
        let text = match (arg, &variable.form) {
            (Arg::Number(number), _) => return (*number).into(),
            (_, VariableForm::Count) => return count(arg).into(),
            (Arg::Digits(digits), VariableForm::Range) => {
                ranges(digits).join(&self.word("list-comma"))
            }
            (_, VariableForm::Range) => self.join(self.items(arg, ""), Conjunction::And),
            (_, VariableForm::List(conjunction)) => self.join(self.items(arg, ""), *conjunction),
            (_, VariableForm::Case(case)) => self.join(self.items(arg, case), Conjunction::And),
        };
        if variable.is_capital { capitalised(&text) } else { text }.into()
    }

    fn items(self, arg: &Arg, case: &str) -> Vec<String> {
        fn each<T>(items: &[T], word: impl Fn(&T) -> String) -> Vec<String> {
            items.iter().map(word).collect()
        }
        let candidate = |one: &Candidate| {
            Message::new("candidate").digits("digit", [one.digit()]).cells("cell", [one.cell()])
        };
        match arg {
            Arg::Number(number) => vec![number.to_string()],
            Arg::Text(text) => vec![text.clone()],
            Arg::Digits(digits) => each(digits, ToString::to_string),
            Arg::Cells(cells) => each(cells, ToString::to_string),
            Arg::Candidates(all) => each(all, |one| self.say(&candidate(one), case)),
            Arg::Regions(regions) => each(regions, |region| self.say(&region.message(), case)),
            Arg::Sums(sums) => each(sums, |terms| each(terms, ToString::to_string).join("+")),
            Arg::Parts(parts) => each(parts, |part| self.say(part, case)),
        }
    }

    fn join(self, mut items: Vec<String>, conjunction: Conjunction) -> String {
        let last = items.pop().unwrap_or_default();
        let (between, before_last) = match conjunction {
            _ if items.is_empty() => return last,
            Conjunction::And => ("list-comma", "list-and"),
            Conjunction::Or => ("list-comma", "list-or"),
            Conjunction::Clauses => ("list-clauses", "list-clauses"),
            Conjunction::Each => ("list-each", "list-each"),
        };
        let others =
            if items.len() == 1 { items.remove(0) } else { items.join(&self.word(between)) };
        others + &self.word(before_last) + &last
    }

    fn word(self, id: &'static str) -> String {
        self.say(&Message::new(id), "")
    }
}

fn count(arg: &Arg) -> usize {
    match arg {
        Arg::Number(_) | Arg::Text(_) => 1,
        Arg::Digits(items) => items.len(),
        Arg::Cells(items) => items.len(),
        Arg::Candidates(items) => items.len(),
        Arg::Regions(items) => items.len(),
        Arg::Sums(items) => items.len(),
        Arg::Parts(items) => items.len(),
    }
}

/// Each digit, but for three or more in a row only the first and the last.
fn ranges(digits: &[Digit]) -> Vec<String> {
    let range = |row: &[Digit]| match row {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        _ => row.iter().map(Digit::to_string).collect(),
    };
    digits.chunk_by(|one, next| one.get() + 1 == next.get()).flat_map(range).collect()
}

pub(super) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}
