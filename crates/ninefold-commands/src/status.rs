//! How a record, and how a whole run, turned out.

use std::{fmt, io};

use ninefold::{Error, ErrorKind};

/// The `status` field of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Unique,
    None,
    Multiple,
    Stuck,
    Invalid,
    Unknown,
    Unchecked,
}

impl Status {
    /// The names that a command prints in place of a puzzle.
    pub(crate) const PLACEHOLDERS: [&str; 4] =
        [Self::None.name(), Self::Multiple.name(), Self::Invalid.name(), Self::Unknown.name()];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::None => "none",
            Self::Multiple => "multiple",
            Self::Stuck => "stuck",
            Self::Invalid => "invalid",
            Self::Unknown => "unknown",
            Self::Unchecked => "unchecked",
        }
    }

    pub(crate) fn of(error: &Error) -> Self {
        match error.kind() {
            ErrorKind::NoSolution => Self::None,
            ErrorKind::MultipleSolutions => Self::Multiple,
            ErrorKind::Stuck => Self::Stuck,
            ErrorKind::OutOfBudget | ErrorKind::Stopped => Self::Unknown,
            _ => Self::Invalid,
        }
    }

    pub(crate) fn exit(self) -> Exit {
        match self {
            Self::Unique | Self::Unchecked => Exit::Done,
            Self::None | Self::Multiple | Self::Stuck => Exit::Unsolved,
            Self::Invalid => Exit::Refused,
            Self::Unknown => Exit::OutOfBudget,
        }
    }
}

/// The exit status. Of several, the highest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// All went well.
    #[default]
    Done = 0,
    /// A puzzle has no solution or several, the rules got stuck, or an answer is not correct.
    Unsolved = 1,
    /// A wrong call, an impossible request, or input that cannot be read or written.
    Refused = 2,
    /// The work budget ran out.
    OutOfBudget = 3,
    /// The user asked to stop. Shells report Ctrl-C with this number.
    Interrupted = 130,
}

/// Why a command could not run, or not to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The exit status.
    pub exit: Exit,
    /// The cause, for the user.
    pub message: String,
}

impl Failure {
    /// A wrong call or an impossible request.
    pub fn refused(message: impl Into<String>) -> Self {
        Self { exit: Exit::Refused, message: message.into() }
    }

    /// A refusal with the message of `error` but not its location, and with any flag that would help.
    pub(crate) fn because_of(error: &Error) -> Self {
        let advice = error.option().map(|option| format!("; see --{option}"));
        Self::refused(error.message().to_owned() + &advice.unwrap_or_default())
    }

    /// Puts the file or option that is to blame before the message.
    #[must_use]
    pub fn about(self, subject: impl fmt::Display) -> Self {
        Self { message: format!("{subject}: {}", self.message), ..self }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Failure {}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let exit = match error.kind() {
            ErrorKind::Stopped => Exit::Interrupted,
            _ => Status::of(&error).exit(),
        };
        Self { exit, message: error.to_string() }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::refused(error.to_string())
    }
}
