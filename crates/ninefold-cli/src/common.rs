//! The arguments that commands share, and the settings that follow from them.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use ninefold::format::Format;
use ninefold_commands::{Context, Failure};

pub use crate::ending::extension;
use crate::language::LanguageArgument;
use crate::sources::{PositionArguments, Sources};
use crate::{ending, interrupt};

#[derive(Args)]
pub struct WithoutInputs<Options: Args> {
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    pub common: OutputArguments,
}

#[derive(Args)]
pub struct WithInputs<Options: Args> {
    #[command(flatten)]
    pub options: Options,
    #[command(flatten)]
    pub sources: Sources,
    #[command(flatten)]
    pub common: OutputArguments,
}

#[derive(Args)]
pub struct WithPosition<Options: Args> {
    #[command(flatten)]
    pub call: WithInputs<Options>,
    #[command(flatten)]
    pub position: PositionArguments,
}

#[derive(Args)]
pub struct WithLanguage<Inner: Args> {
    #[command(flatten)]
    pub call: Inner,
    #[command(flatten)]
    pub language: LanguageArgument,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Output")]
pub struct OutputArguments {
    /// grid, line, json, jsonl or csv; for puzzles also the formats of other programs
    /// [default: by -o's extension, else grid on a terminal and line in a pipe]
    #[arg(long)]
    pub format: Option<String>,
    /// Write to this file, which is replaced only once the new one is whole
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub effort: WorkArguments,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Work")]
pub struct WorkArguments {
    /// How many threads work [default: all cores]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
    /// The work budget for each puzzle, as a multiple of the default
    #[arg(long, value_name = "N")]
    pub budget: Option<f64>,
}

impl WorkArguments {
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

impl OutputArguments {
    /// The file to write, unless that is standard output.
    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|&path| path != "-")
    }

    pub fn context(&self) -> Result<Context, Failure> {
        let is_watched = self.file().is_none() && io::stdout().is_terminal();
        let format = match (&self.format, self.file()) {
            (Some(name), _) => Context::format_named(name)?,
            (None, Some(path)) => ending::output_format(path)?,
            (None, None) if is_watched => Format::Grid,
            (None, None) => Format::Line,
        };
        Ok(Context { captions: is_watched, ..self.effort.context(format) })
    }
}
