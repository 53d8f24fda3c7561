//! What the packages raise, and how they word it.

use ninefold::Error;

use crate::status::Status;
use crate::{Exit, Failure};

/// An exception to be. Each package has a class for each status.
#[derive(Debug)]
pub struct Fault {
    /// The `status` that a record would have.
    pub status: &'static str,
    /// The cause, with options where the command would name flags.
    pub message: String,
}

impl Fault {
    pub(super) fn new(status: Status, message: &str) -> Self {
        Self { status: status.name(), message: without_flags(message) }
    }

    /// What keeps a record of `command` from being an answer, if anything does.
    pub fn in_record(command: &str, status: &str, reason: &str) -> Option<Self> {
        let faults: &[Status] = match command {
            "check" | "count" => &[Status::Invalid, Status::Unknown],
            "solve --all" => &[Status::Invalid, Status::Unknown, Status::None],
            _ => &[Status::Invalid, Status::Unknown, Status::None, Status::Multiple, Status::Stuck],
        };
        faults.iter().find(|fault| fault.name() == status).map(|&fault| Self::new(fault, reason))
    }
}

impl From<Failure> for Fault {
    fn from(Failure { exit, message }: Failure) -> Self {
        let status = if exit == Exit::OutOfBudget { Status::Unknown } else { Status::Invalid };
        Self::new(status, &message)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::new(Status::of(&error), &error.to_string())
    }
}

/// Spells the flags in a message as options: `--extra-clues` is `extra_clues`. Quoted text is the
/// user's, and stays.
pub(super) fn without_flags(message: &str) -> String {
    let (mut respelt, mut is_quoted) = (String::new(), false);
    for word in message.split_inclusive([' ', '\n']) {
        match word.strip_prefix("--") {
            Some(name)
                if !is_quoted && name.starts_with(|first: char| first.is_ascii_lowercase()) =>
            {
                respelt.extend(name.chars().map(|each| if each == '-' { '_' } else { each }));
            }
            _ => respelt.push_str(word),
        }
        is_quoted ^= word.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    }
    respelt
}
