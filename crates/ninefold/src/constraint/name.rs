//! A constraint in words.

use std::sync::LazyLock;

use super::{Constraint, ConstraintType, Order};
use crate::{Arg, Cell, ConstraintName, Message};

/// For each type, the ids of the messages that state one clue's rule and that explain all such clues.
static IDS: LazyLock<Vec<[String; 2]>> = LazyLock::new(|| {
    let ids = |kind| [format!("rule-{kind}"), format!("rules-{kind}")];
    ConstraintType::ALL.iter().map(ids).collect()
});

impl ConstraintName {
    pub(crate) fn new(index: usize, constraint: &Constraint, cell: Cell) -> Self {
        Self { index: index as u16, kind: constraint.kind, value: constraint.number(), cell }
    }
}

impl Constraint {
    /// Its rule in a clause, such as "its digits differ and add up to 12".
    pub(crate) fn message(&self) -> Message {
        self.with_numbers(Message::new(&IDS[self.kind as usize][0]))
    }

    /// A sentence on how clues of its type look and what they mean. Only where the drawing may leave
    /// a number out does the sentence have it.
    pub(crate) fn general_message(&self) -> Message {
        let message = Message::new(&IDS[self.kind as usize][1]);
        match self.rule().order == Order::Line && self.kind != ConstraintType::Sandwich
            || self.cells.is_empty()
        {
            true => self.with_numbers(message),
            false => message,
        }
    }

    fn with_numbers(&self, message: Message) -> Message {
        let number =
            |&value: &u32| Message::new("number").with("number", Arg::Number(value.into()));
        let mut message = message.with("value", Arg::Number(self.number().into()));
        if !self.values.is_empty() {
            message = message.parts("values", self.values.iter().map(number));
        }
        if self.rule().has_exceptions {
            message = message.number("exceptions", self.unless.len());
        }
        match self.word {
            Some(word) => message.with("word", Arg::Text(word.to_owned())),
            None => message,
        }
    }
}
