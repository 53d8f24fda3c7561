//! The commands that draw: `print`, `book` and `explain` as a page.
//!
//! The first two are behind features of the same names, since they bring a font.

#[cfg(feature = "book")]
mod book;
#[cfg(feature = "print")]
mod newspaper;
#[cfg(feature = "print")]
mod print;
#[cfg(feature = "book")]
mod setting;
mod stream;
mod walkthrough;

#[cfg(feature = "print")]
pub use print::{Medium, Print, Subject};
#[cfg(feature = "book")]
pub use {
    book::{Book, Cover, Finished, Section},
    setting::Setting,
};

use crate::{Context, Exit, Failure, Sink};

/// The error, with advice if a larger budget would help.
fn with_budget_advice(error: impl Into<Failure>, context: &Context) -> Failure {
    let mut failure = error.into();
    if failure.exit == Exit::OutOfBudget {
        failure.message = context.with_budget_advice(&failure.message);
    }
    failure
}

/// Tells the user of a failure that concerns one record, and raises the exit status.
fn report(failure: &Failure, exit: &mut Exit, sink: &mut dyn Sink) {
    sink.note(&failure.message);
    *exit = failure.exit.max(*exit);
}
