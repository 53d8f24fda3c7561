//! The commands that draw: `print`, `book` and `explain` as a page.
//!
//! The first two are behind features of the same names, since they bring a font.

#[cfg(feature = "book")]
mod book;
#[cfg(feature = "print")]
mod print;
#[cfg(feature = "book")]
mod setting;
mod walkthrough;

#[cfg(feature = "print")]
pub use print::{Medium, Print, Subject};
#[cfg(feature = "book")]
pub use {
    book::{Book, Finished},
    setting::Setting,
};

use ninefold::format::{BadRecord, Record};

use crate::input::{place, unreadable};
use crate::{Context, Exit, Failure, Inputs, Sink};

/// A record, with its input and line for messages.
struct Located {
    place: String,
    record: Record,
}

/// Every record in turn. One that cannot be read does not end the rest.
fn records(mut inputs: Inputs) -> impl Iterator<Item = Result<Located, Failure>> + Send {
    let player = inputs.player.clone();
    std::iter::from_fn(move || inputs.next_batch(64)).flat_map(move |piece| {
        let (name, batch) = match piece {
            Ok(piece) => piece,
            Err(failure) => return vec![Err(failure)],
        };
        let locate = |parsed: Result<Record, BadRecord>| {
            let mut record = parsed.map_err(|bad| unreadable(&name, &bad))?;
            let place = place(&name, record.line());
            player.apply(record.position_mut()).map_err(|failure| failure.about(&place))?;
            Ok(Located { place, record })
        };
        batch.parse().into_iter().map(locate).collect()
    })
}

/// The library's error, with advice if a larger budget would help.
fn advised(error: ninefold::Error, context: &Context) -> Failure {
    let mut failure = Failure::from(error);
    if failure.exit == Exit::OutOfBudget {
        failure.message += &format!("; try --budget {}", context.larger_budget());
    }
    failure
}

/// Tells the user of a failure that concerns one record, and raises the exit status.
fn report(failure: &Failure, exit: &mut Exit, sink: &mut dyn Sink) {
    sink.note(&failure.message);
    *exit = failure.exit.max(*exit);
}
