//! The variables of a Fluent pattern, each of which asks for an argument in some form.
//!
//! Fluent knows neither lists nor cases, so a variable's name says what it wants: `$cells` is
//! "a, b and c", `$cells-or` is "a, b or c", `$cells-count` is 3, `$house-genitive` is the house in
//! that case, and `$House` starts with a capital.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::catalogue::Bundle;

/// How the items of a list are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Conjunction {
    And,
    Or,
    /// With semicolons.
    Clauses,
    /// As sentences, one after the other.
    Each,
}

#[derive(Debug)]
pub(super) enum VariableForm {
    Count,
    /// Digits in short: `1–4, 7`.
    Range,
    List(Conjunction),
    /// A list with "and", whose items get this `$case`.
    Case(String),
}

#[derive(Debug)]
pub(super) struct Variable {
    /// As the pattern spells it.
    pub(super) name: String,
    pub(super) arg: String,
    pub(super) form: VariableForm,
    pub(super) is_capital: bool,
}

impl Variable {
    /// Those of `pattern`, and of the messages that it refers to.
    pub(super) fn all_of(pattern: &Pattern<&str>, bundle: &Bundle) -> Vec<Self> {
        let (mut found, mut followed) = (PatternNames::default(), BTreeSet::new());
        found.in_pattern(pattern);
        while let Some(reference @ (id, attribute)) = found.references.pop() {
            let message = bundle.get_message(id).filter(|_| followed.insert(reference));
            let pattern = message.and_then(|message| match attribute {
                Some(name) => Some(message.get_attribute(name)?.value()),
                None => message.value(),
            });
            pattern.into_iter().for_each(|pattern| found.in_pattern(pattern));
        }
        found.variables.into_iter().map(Self::named).collect()
    }

    fn named(name: &str) -> Self {
        let (arg, suffix) = name.split_once('-').unwrap_or((name, "and"));
        let form = match suffix {
            "count" => VariableForm::Count,
            "range" => VariableForm::Range,
            "and" => VariableForm::List(Conjunction::And),
            "or" => VariableForm::List(Conjunction::Or),
            "clauses" => VariableForm::List(Conjunction::Clauses),
            "each" => VariableForm::List(Conjunction::Each),
            case => VariableForm::Case(case.to_owned()),
        };
        let is_capital = arg.starts_with(char::is_uppercase);
        Self { name: name.to_owned(), arg: arg.to_lowercase(), form, is_capital }
    }
}

/// The variables and the messages that patterns refer to.
#[derive(Default)]
struct PatternNames<'a> {
    variables: BTreeSet<&'a str>,
    /// Messages, each perhaps with an attribute. They share the variables of their caller.
    references: Vec<(&'a str, Option<&'a str>)>,
}

impl<'a> PatternNames<'a> {
    fn in_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.in_expression(expression);
            }
        }
    }

    fn in_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.in_inline(inline),
            Expression::Select { selector, variants } => {
                self.in_inline(selector);
                variants.iter().for_each(|variant| self.in_pattern(&variant.value));
            }
        }
    }

    fn in_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
            }
            InlineExpression::MessageReference { id, attribute } => {
                self.references.push((id.name, attribute.as_ref().map(|own| own.name)));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.in_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.in_expression(expression),
            _ => {}
        }
    }
}
