//! What the packages raise.

use ninefold::Error;

use crate::status::Status;
use crate::{Exit, Failure};

/// What a package makes an exception of. It has a class for each status.
#[derive(Debug)]
pub struct Exception {
    /// The `status` that a record would have.
    pub status: &'static str,
    /// The cause. It names flags, for which see [`Spelling::message`](super::Spelling::message).
    pub message: String,
}

impl Exception {
    pub(super) fn new(status: Status, message: String) -> Self {
        Self { status: status.name(), message }
    }

    /// What keeps a record of `command` from being an answer, if anything does.
    pub fn in_record(command: &str, status: &str, reason: &str) -> Option<Self> {
        let raised: &[Status] = match command {
            "check" | "count" => &[Status::Invalid, Status::Unknown],
            "solve --all" => &[Status::Invalid, Status::Unknown, Status::None],
            _ => &[Status::Invalid, Status::Unknown, Status::None, Status::Multiple, Status::Stuck],
        };
        let status = raised.iter().find(|each| each.name() == status)?;
        Some(Self::new(*status, reason.to_owned()))
    }
}

impl From<Failure> for Exception {
    fn from(Failure { exit, message }: Failure) -> Self {
        let status = if exit == Exit::OutOfBudget { Status::Unknown } else { Status::Invalid };
        Self::new(status, message)
    }
}

impl From<Error> for Exception {
    fn from(error: Error) -> Self {
        Self::new(Status::of(&error), error.to_string())
    }
}
