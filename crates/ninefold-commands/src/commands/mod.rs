//! A file for each command.

mod all_solutions;
mod canonical;
mod check;
mod clue_pattern;
mod convert;
mod count;
pub(crate) mod explain;
mod generate;
mod hint;
mod layout;
mod morph;
mod practice;
mod rate;
pub(crate) mod series;
pub(crate) mod solve;
mod sums;
mod techniques;
mod variants;
mod verify;

pub use canonical::Canonical;
pub use check::Check;
pub use convert::Convert;
pub use count::Count;
pub use explain::Explain;
pub use generate::{Generate, Generation, UnfinishedRun};
pub use hint::Hint;
pub use morph::Morph;
pub use rate::Rate;
pub use series::Series;
pub use solve::Solve;
pub use sums::Sums;
pub use techniques::Techniques;
pub use variants::Variants;
pub use verify::Verify;

use crate::{Context, Exit, Failure, Inputs, Sink};

/// A command that reads puzzles and answers each, in the order of the input.
pub trait Command {
    /// Runs the command. Whatever concerns one record or one input goes to `sink` as a note and
    /// raises the exit status, and the rest is still done.
    ///
    /// # Errors
    /// The options are wrong, the output cannot be written, or the run was interrupted.
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure>;
}
