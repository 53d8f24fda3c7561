//! What a command that reads puzzles has to provide.

use std::ops::{ControlFlow, RangeInclusive};

use ninefold::format::Batch;
use ninefold::{AnyPuzzle, Error, Position, Repertoire};

use crate::output::{OutputRecord, TextRecord};
use crate::status::Status;
use crate::{Exit, Failure};

/// A record as it was read, with the player's position from the options added.
pub(crate) type InputRecord = ninefold::format::Record;

/// What a command works out for each puzzle, and how it writes the answer.
pub(crate) trait Question: Sync {
    type Answer;

    /// The fields of a record, after the common ones.
    const FIELDS: &[&str];

    /// The fields that an option adds to those.
    fn further_fields(&self) -> &[&'static str] {
        &[]
    }

    /// The teaching order that the options have chosen, which each record then names.
    fn repertoire(&self) -> Option<Repertoire> {
        None
    }

    /// The puzzles in one job, at the start and later on. Vector lanes want many; slow answers
    /// want few, so that a short input still spreads over all threads.
    fn batch_sizes(&self) -> RangeInclusive<usize> {
        1..=64
    }

    fn text_kind(&self) -> TextKind {
        TextKind::Line
    }

    /// Takes leading records out of `batch` and appends their text in the format `line`, where
    /// that can be done without parsing them. Returns how many it took.
    fn shortcut(&self, _batch: &mut Batch, _out: &mut Vec<u8>) -> usize {
        0
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<Self::Answer>>;

    /// Writes the reply. A question with many answers for one record, such as `morph`, writes each.
    #[inline]
    fn write_replies(
        &self,
        input: &InputRecord,
        reply: Reply<Self::Answer>,
        out: &mut impl ReplySink<Self::Answer>,
    ) {
        _ = out.reply(input, reply);
    }

    fn fields<'a>(&'a self, answer: &'a Self::Answer, record: &mut OutputRecord<'a>);

    fn text(
        &self,
        position: &Position<AnyPuzzle>,
        reply: &Reply<Self::Answer>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure>;
}

/// Takes the answers for one record.
pub(crate) trait ReplySink<Answer> {
    /// Writes `reply` as the answer for `input`, and breaks once no more are wanted.
    fn reply(&mut self, input: &InputRecord, reply: Reply<Answer>) -> ControlFlow<()>;

    /// Gives a note once, however many records it concerns.
    fn warn(&mut self, warning: String);
}

/// What a command's text is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextKind {
    /// One line a puzzle.
    Line,
    /// Several lines a puzzle.
    Paragraph,
    /// A puzzle, in any format that can be written.
    Puzzle,
    /// Like [`TextKind::Puzzle`], but it may replace the input, so dropped fields get a warning.
    Copy,
}

impl TextKind {
    pub(crate) fn is_puzzle(self) -> bool {
        matches!(self, Self::Puzzle | Self::Copy)
    }
}

/// What became of one puzzle.
pub(crate) struct Reply<Answer> {
    pub(crate) status: Status,
    pub(crate) exit: Exit,
    /// What is amiss.
    pub(crate) reason: Option<String>,
    pub(crate) answer: Option<Answer>,
}

impl<Answer> Reply<Answer> {
    #[inline]
    pub(crate) fn new(status: Status, answer: Answer) -> Self {
        Self { status, exit: status.exit(), reason: None, answer: Some(answer) }
    }

    pub(crate) fn empty(status: Status) -> Self {
        Self { status, exit: status.exit(), reason: None, answer: None }
    }

    pub(crate) fn failed(error: &Error) -> Self {
        Self::empty(Status::of(error)).because(error.message().to_owned())
    }

    /// The reply to a question that proves the solution to be the only one.
    #[inline]
    pub(crate) fn proved(result: Result<Answer, Error>) -> Self {
        Self::of(Status::Unique, result)
    }

    /// The answer with `status`, or else the error.
    #[inline]
    pub(crate) fn of(status: Status, result: Result<Answer, Error>) -> Self {
        match result {
            Ok(answer) => Self::new(status, answer),
            Err(error) => Self::failed(&error),
        }
    }

    pub(crate) fn because(self, reason: String) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// Writes the status, and for a person also the reason.
    pub(crate) fn write_status(&self, out: &mut TextRecord<'_>) -> Result<(), Failure> {
        let (status, reason) = (self.status.name(), self.reason.as_deref().unwrap_or_default());
        if !out.takes_words() {
            return Err(Failure { exit: self.exit, message: format!("{status}: {reason}") });
        }
        if out.is_drawn() && self.exit == Exit::Unsolved {
            writeln!(out, "{status}\t{reason}");
        } else {
            writeln!(out, "{status}");
        }
        Ok(())
    }

    /// Writes the status, a tab and the reason, unless the reason goes out as a message.
    pub(crate) fn write_status_and_reason(&self, out: &mut TextRecord<'_>) {
        match self.reason.as_deref().filter(|_| self.exit == Exit::Unsolved) {
            Some(reason) => writeln!(out, "{}\t{reason}", self.status.name()),
            None => writeln!(out, "{}", self.status.name()),
        }
    }
}
