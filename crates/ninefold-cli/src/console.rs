//! One run as the user sees it: results, messages and progress.

use std::io::{self, ErrorKind};
use std::path::Path;

use ninefold_commands::{Context, Exit, Failure, Sink};

use crate::common::OutputArguments;
use crate::destination::Destination;
use crate::message::show;
use crate::progress::{Progress, Workload};

/// The [`Sink`] of the command line.
pub struct Console {
    destination: Destination,
    progress: Progress,
}

impl Console {
    /// Runs `command`, and keeps its output file unless it failed.
    pub fn run(
        common: &OutputArguments,
        workload: Workload,
        command: impl FnOnce(&Context, &mut Self) -> Result<Exit, Failure>,
    ) -> Result<Exit, Failure> {
        let context = common.context()?;
        let mut console = Self::open(common.file(), workload)?;
        let exit = command(&context, &mut console)?;
        console.close(exit)?;
        Ok(exit)
    }

    /// Writes to `file`, or to standard output.
    pub fn open(file: Option<&Path>, workload: Workload) -> Result<Self, Failure> {
        Ok(Self { destination: Destination::open(file)?, progress: Progress::start(workload) })
    }

    /// Puts the output file in its place.
    pub fn close(self, exit: Exit) -> Result<(), Failure> {
        drop(self.progress);
        self.destination.keep(exit)
    }
}

impl Sink for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        let shares_screen = self.destination.is_terminal();
        let mut write = || self.destination.write(bytes);
        let written = if shares_screen { self.progress.aside(write) } else { write() };
        if written.as_ref().is_err_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            // The reader has what it wanted, as with `| head`. Returning would wait for
            // threads that may be blocked on input.
            self.progress.clear();
            std::process::exit(0);
        }
        written
    }

    fn note(&mut self, text: &str) {
        self.progress.aside(|| show(text));
    }

    fn advance(&mut self, records: u64) {
        self.progress.advance(records);
    }

    fn all_unreadable(&mut self) {
        self.destination.give_up();
    }
}
