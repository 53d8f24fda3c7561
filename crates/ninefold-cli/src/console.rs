//! One run as the user sees it: results, messages and progress.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use ninefold::format::Format;
use ninefold_commands::{Context, Exit, Failure, Sink};

use crate::arguments::{Common, Effort};
use crate::destination::Destination;
use crate::interrupt;
use crate::progress::{Goal, Progress};

/// Writes a message to standard error. If that is closed there is nobody left to tell.
pub fn tell(message: &str) {
    let _ = io::stderr().write_all(format!("ninefold: {}\n", printable(message)).as_bytes());
}

/// Keeps control characters that came with the input from reaching a terminal.
fn printable(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_control() && symbol != '\n', "\u{fffd}")
}

impl Effort {
    /// The settings for a command that writes `format`.
    pub fn context(&self, format: Format) -> Context {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok());
        Context {
            threads: threads.map_or(1, NonZeroUsize::get),
            budget: self.budget.unwrap_or(1.0),
            stop: Arc::new(interrupt::is_requested),
            ..Context::new(format)
        }
    }
}

impl Common {
    /// The file to write, unless that is standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    pub fn context(&self) -> Result<Context, Failure> {
        let is_watched = self.file().is_none() && io::stdout().is_terminal();
        let format = match (&self.format, self.file()) {
            (Some(name), _) => Context::format_named(name)?,
            (None, Some(path)) => format_of(path)?,
            (None, None) if is_watched => Format::Grid,
            (None, None) => Format::Line,
        };
        Ok(Context { captions: is_watched, ..self.effort.context(format) })
    }
}

/// A file name's extension, in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn format_of(path: &Path) -> Result<Format, Failure> {
    let advice = match extension(path).as_str() {
        "pdf" | "svg" | "png" => "pictures are made by `ninefold print` and `ninefold book`",
        "html" | "htm" => "only `ninefold explain` writes a page",
        other => return Ok(Format::from_extension(other).unwrap_or(Format::Line)),
    };
    Err(Failure::refused(advice).about(path.display()))
}

/// The [`Sink`] of the command line.
pub struct Console {
    destination: Destination,
    progress: Progress,
}

impl Console {
    /// Runs `command`, and keeps its output file unless it failed.
    pub fn run(
        common: &Common,
        goal: Goal,
        command: impl FnOnce(&Context, &mut Self) -> Result<Exit, Failure>,
    ) -> Result<Exit, Failure> {
        let context = common.context()?;
        let mut console = Self::open(common.file(), goal)?;
        let exit = command(&context, &mut console)?;
        console.close(exit)?;
        Ok(exit)
    }

    /// Writes to `file`, or to standard output.
    pub fn open(file: Option<&Path>, goal: Goal) -> Result<Self, Failure> {
        Ok(Self { destination: Destination::open(file)?, progress: Progress::start(goal) })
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
        self.progress.aside(|| tell(text));
    }

    fn advance(&mut self, records: u64) {
        self.progress.advance(records);
    }
}
