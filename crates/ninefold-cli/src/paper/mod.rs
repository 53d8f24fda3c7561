//! The files of the commands that draw: `print`, `book` and `explain -o FILE.html`.

mod book;
mod print;
mod project;

use std::path::{Path, PathBuf};

use clap::Args;
use ninefold::Language;
use ninefold::format::Format;
use ninefold_commands::paper::Setting;
use ninefold_commands::{Context, Exit, Explain, Failure, Reading};

use crate::common::{OutputArguments, WithPosition, extension};
use crate::console::Console;
use crate::language::LanguageArgument;
use crate::message;
use crate::sources::{read, read_text};
pub use book::{BookArguments, run as book};
pub use print::{PrintArguments, run as print};

/// The limit for a font or a picture, in MiB.
const LARGEST_FILE: u64 = 128;

/// Whether `explain` is asked for a page with pictures.
pub fn is_page(common: &OutputArguments) -> bool {
    let name = common.format.clone().or(common.file().map(extension));
    name.is_some_and(|name| matches!(name.to_lowercase().as_str(), "html" | "htm"))
}

pub fn explain(
    WithPosition { call, position }: WithPosition<Explain>,
    language: Language,
) -> Result<Exit, Failure> {
    let (inputs, goal) = call.sources.open(position.load()?)?;
    let context = Context { language, ..call.common.effort.context(Format::Line) };
    let mut console = Console::open(call.common.file(), goal)?;
    let exit = call.options.run_as_page(inputs, &context, &mut console)?;
    console.close(exit)?;
    Ok(exit)
}

// The parts of a [`Setting`] that come from files.
#[derive(Args)]
#[command(next_help_heading = "Pages")]
struct SettingFiles {
    /// A TrueType or OpenType font, for scripts other than Latin, Cyrillic and Greek
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// A second font, for headings, clues and all else that is bold
    #[arg(long, value_name = "FILE")]
    bold_font: Option<PathBuf>,
    /// Replace the printed wording; `ninefold book --show-strings` gives a file to start from
    #[arg(long, value_name = "FILE")]
    strings: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageArgument,
}

impl SettingFiles {
    fn load(&self, setting: &mut Setting) -> Result<(), Failure> {
        setting.font = bytes("--font", self.font.as_deref())?;
        setting.bold_font = bytes("--bold-font", self.bold_font.as_deref())?;
        let strings = self.strings.as_deref().map(read_text).transpose();
        setting.strings = strings.map_err(|failure| failure.about("--strings"))?;
        Ok(())
    }
}

fn bytes(flag: &str, path: Option<&Path>) -> Result<Option<Vec<u8>>, Failure> {
    path.map(|path| read(path, LARGEST_FILE)).transpose().map_err(|failure| failure.about(flag))
}

/// Users may take `--alphabet` for the flag that chooses the printed symbols.
fn explain_alphabet(reading: &Reading) {
    if reading.alphabet.is_some() {
        message::show("--alphabet concerns only the input; --symbols chooses what is printed");
    }
}
