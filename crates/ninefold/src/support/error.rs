//! The library's one error type.

use std::{fmt, io};

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input is not a puzzle, a position or a name that ninefold knows.
    Invalid,
    /// The input is larger than a documented limit.
    Limit,
    /// Reading or writing failed.
    Io,
    /// No puzzle can meet the request, or a format cannot hold the puzzle.
    Impossible,
    /// The puzzle has no solution.
    NoSolution,
    /// The puzzle has more than one solution.
    MultipleSolutions,
    /// The chosen techniques find no next step.
    Stuck,
    /// The work [`Budget`](crate::Budget) ran out.
    OutOfBudget,
    /// The budget's stop callback asked to stop.
    Stopped,
}

/// A place in the input. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Location {
    pub(crate) line: u64,
    pub(crate) column: Option<u64>,
}

impl Location {
    /// The line.
    pub fn line(self) -> u64 {
        self.line
    }

    /// The character within the line, where one is to blame.
    pub fn column(self) -> Option<u64> {
        self.column
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ", column {column}"))
    }
}

/// Why something could not be done. It displays as its location, its message and its option.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    location: Option<Location>,
    option: Option<&'static str>,
    tenths_reached: Option<u16>,
}

impl Error {
    #[cold]
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details {
            kind,
            message,
            location: None,
            option: None,
            tenths_reached: None,
        }))
    }

    pub(crate) fn invalid(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn impossible(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Impossible, message)
    }

    pub(crate) fn at(mut self, line: u64, column: Option<u64>) -> Self {
        self.0.location = Some(Location { line, column });
        self
    }

    /// Drops a place within decoded text, which means nothing in the input.
    pub(crate) fn nowhere(mut self) -> Self {
        self.0.location = None;
        self
    }

    /// Names the [option](Error::option) that settles the matter.
    pub(crate) fn settled_by(mut self, option: &'static str) -> Self {
        self.0.option = Some(option);
        self
    }

    /// Adds what was learnt before the work ended.
    pub(crate) fn noting(mut self, learnt: impl fmt::Display) -> Self {
        self.0.message = format!("{}; {learnt}", self.0.message);
        self
    }

    /// Notes how far a rating got, in tenths.
    pub(crate) fn with_tenths_reached(mut self, tenths: u16) -> Self {
        self.0.tenths_reached = Some(tenths);
        self
    }

    pub(crate) fn tenths_reached(&self) -> Option<u16> {
        self.0.tenths_reached
    }

    /// What kind of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, in words, without the location.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Where in the input the cause lies.
    pub fn location(&self) -> Option<Location> {
        self.0.location
    }

    /// Where input can be read in two ways, the option that settles it, perhaps with its value:
    /// `column`, `alphabet` or `from kakuro`. For a request that is too rare, it is `deep`. In Rust, `from` is
    /// [`ReadOptions::format`](crate::format::ReadOptions::format).
    // Not public API: the commands turn it into advice on a flag.
    #[doc(hidden)]
    pub fn option(&self) -> Option<&'static str> {
        self.0.option
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(location) = self.location() {
            write!(f, "{location}: ")?;
        }
        f.write_str(self.message())?;
        self.option().map_or(Ok(()), |option| write!(f, "; see the option {option}"))
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(ErrorKind::Io, error.to_string())
    }
}
