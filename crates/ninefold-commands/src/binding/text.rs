//! A call's result as the text that the command line would print.

use super::call::AnyCommand;
use super::{Call, Spelling};
use crate::parse::required_seed;
use crate::{Collected, Command, Convert, Exit, Failure, Input, Sink, UnfinishedRun, Variants};

/// A message names at most this many faulty records.
const MOST_NOTES: usize = 10;

/// All that a command wrote.
#[derive(Debug)]
pub struct TextOutput {
    /// Its standard output.
    pub text: String,
    /// Its warnings, and its messages on single records.
    pub notes: Vec<String>,
    /// Why some input was refused, or why `generate` stopped short.
    pub failure: Option<String>,
}

impl TextOutput {
    pub(super) fn new(written: Collected, failure: Option<&str>, spelling: Spelling) -> Self {
        Self {
            text: String::from_utf8(written.bytes).expect("commands write text"),
            notes: written.notes.iter().map(|note| spelling.message(note)).collect(),
            failure: failure.map(|failure| spelling.message(failure)),
        }
    }
}

impl Call {
    /// Runs the command. Only those that read puzzles take `input`.
    ///
    /// # Errors
    /// The options are wrong, or the run was stopped.
    pub fn run(&self, input: Option<Input>, spelling: Spelling) -> Result<TextOutput, Failure> {
        let mut written = Collected::default();
        let failure = match self.run_into(input, &mut written)? {
            Ok(exit) => (exit == Exit::Refused).then(|| first_notes(&written.notes)),
            Err(interruption) => Some(interruption.cause.message),
        };
        Ok(TextOutput::new(written, failure.as_deref(), spelling))
    }

    /// Like [`Call::run`], but writes to `sink` as the answers come.
    ///
    /// # Errors
    /// As for [`Call::run`], or `sink` takes no more.
    pub fn run_into(
        &self,
        input: Option<Input>,
        sink: &mut dyn Sink,
    ) -> Result<Result<Exit, UnfinishedRun>, Failure> {
        let context = &self.context;
        let command: &dyn Command = match &self.command {
            AnyCommand::Solve(command) => command,
            AnyCommand::Check(command) => command,
            AnyCommand::Count(command) => command,
            AnyCommand::Rate(command) => command,
            AnyCommand::Explain(command) => command,
            AnyCommand::Hint(command) => command,
            AnyCommand::Verify(command) => command,
            AnyCommand::Convert(command) => command,
            AnyCommand::Canonical(command) => command,
            AnyCommand::Morph(command) => command,
            AnyCommand::Read => &Convert {},
            AnyCommand::Generate(request) => {
                let seed = required_seed(request.seed.as_deref())?;
                return request.prepare(seed, context)?.run(sink);
            }
            AnyCommand::Sums(sums) => return sums.run(context, sink).map(Ok),
            AnyCommand::Techniques(techniques) => return techniques.run(context, sink).map(Ok),
            AnyCommand::Variants => return Variants {}.run(context, sink).map(Ok),
            AnyCommand::Language => {
                sink.write(context.language.source().as_bytes())?;
                return Ok(Ok(Exit::Done));
            }
            #[cfg(feature = "book")]
            AnyCommand::Book(_) => return Err(super::call::lacks("text")),
        };
        command.run(self.open(input)?, context, sink).map(Ok)
    }
}

/// The first of `notes`, a line each.
pub(super) fn first_notes(notes: &[String]) -> String {
    notes[..notes.len().min(MOST_NOTES)].join("\n")
}
