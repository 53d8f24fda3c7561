//! A sentence as data, before it is put into any language.

use crate::{Candidate, Cell, Digit, RegionName};

/// The id of a Fluent message, and all that its sentence is made from.
///
/// ```
/// use ninefold::{Language, Position, Solver, Sudoku};
///
/// let position = Position::new(".234341221434321".parse::<Sudoku>()?);
/// let message = Solver::default().explain(&position)?[0].message();
/// assert_eq!(message.id(), "last-cell");
/// let german: Language = "de".parse()?;
/// assert!(german.say(&message).contains("Block 1"));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    args: Vec<(&'static str, Arg)>,
}

/// An argument of a [`Message`]. Most are lists, even where a sentence has one item.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arg {
    /// A count or a sum.
    Number(u64),
    /// A label, such as the `A` of "set A".
    Text(String),
    /// Digits.
    Digits(Vec<Digit>),
    /// Cells.
    Cells(Vec<Cell>),
    /// Digits in cells.
    Candidates(Vec<Candidate>),
    /// Houses, runs or a variant's clues.
    Regions(Vec<RegionName>),
    /// Sums such as `1+2+6`, each as its terms.
    Sums(Vec<Vec<u8>>),
    /// Clauses or sentences, such as the links of a chain.
    Parts(Vec<Message>),
}

impl Message {
    /// The message `id`, without arguments.
    // Not public API: the commands and the pages have messages of their own, whose ids may change.
    #[doc(hidden)]
    pub fn new(id: &'static str) -> Self {
        Self { id, args: Vec::new() }
    }

    /// Adds an argument.
    // Not public API: as for `new`.
    #[doc(hidden)]
    #[must_use]
    pub fn with(mut self, name: &'static str, arg: Arg) -> Self {
        self.args.push((name, arg));
        self
    }

    /// Its id, which is the same in every language.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// Its arguments, by name.
    pub fn args(&self) -> &[(&'static str, Arg)] {
        &self.args
    }

    /// The argument called `name`.
    pub fn arg(&self, name: &str) -> Option<&Arg> {
        self.args.iter().find(|(own, _)| *own == name).map(|(_, arg)| arg)
    }

    pub(crate) fn number(self, name: &'static str, number: impl Into<usize>) -> Self {
        self.with(name, Arg::Number(number.into() as u64))
    }

    /// Labels a set or a colour with the letter at `index` in the alphabet.
    pub(crate) fn label(self, index: usize) -> Self {
        self.letter("label", index)
    }

    pub(crate) fn letter(self, name: &'static str, index: usize) -> Self {
        self.with(name, Arg::Text(('A'..).skip(index).take(1).collect()))
    }

    pub(crate) fn digits(self, name: &'static str, all: impl IntoIterator<Item = Digit>) -> Self {
        self.with(name, Arg::Digits(all.into_iter().collect()))
    }

    pub(crate) fn cells(self, name: &'static str, all: impl IntoIterator<Item = Cell>) -> Self {
        self.with(name, Arg::Cells(all.into_iter().collect()))
    }

    pub(crate) fn candidates(
        self,
        name: &'static str,
        all: impl IntoIterator<Item = Candidate>,
    ) -> Self {
        self.with(name, Arg::Candidates(all.into_iter().collect()))
    }

    pub(crate) fn regions(
        self,
        name: &'static str,
        all: impl IntoIterator<Item = impl Into<RegionName>>,
    ) -> Self {
        self.with(name, Arg::Regions(all.into_iter().map(Into::into).collect()))
    }

    pub(crate) fn sums<Terms: IntoIterator<Item = Digit>>(
        self,
        name: &'static str,
        all: impl IntoIterator<Item = Terms>,
    ) -> Self {
        let terms = |terms: Terms| terms.into_iter().map(Digit::get).collect();
        self.with(name, Arg::Sums(all.into_iter().map(terms).collect()))
    }

    pub(crate) fn parts(self, name: &'static str, all: impl IntoIterator<Item = Self>) -> Self {
        self.with(name, Arg::Parts(all.into_iter().collect()))
    }
}

/// In English.
impl std::fmt::Display for Message {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&super::Language::default().say(self))
    }
}
