//! Ninefold's commands, written once for the binary and for both bindings.
//!
//! **This is not a public API.** It changes without notice; use the `ninefold` crate.
//!
//! Each command is a struct of options that clap fills from arguments and serde from the
//! bindings, so a new option is a new field. Options are plain text and numbers, so that they are
//! checked in one place: here. Messages name an option as its flag.
//!
//! Nothing here opens a file. Callers bring [`Input`]s and a [`Sink`].

#![expect(
    missing_docs,
    reason = "clap would show an option struct's doc comment as a command's help"
)]

mod answering;
pub mod binding;
mod commands;
mod context;
mod distinct;
mod driver;
mod input;
mod loose;
mod output;
pub mod paper;
mod parse;
mod status;
mod teacher;

pub use commands::{
    Canonical, Check, Command, Convert, Count, Explain, Generate, Generation, Hint, Morph, Rate,
    Series, Solve, Sums, Techniques, UnfinishedRun, Variants, Verify,
};
pub use context::Context;
pub use input::{Input, Inputs, Player, Reading};
pub use output::{Collected, Sink};
pub use status::{Exit, Failure};
