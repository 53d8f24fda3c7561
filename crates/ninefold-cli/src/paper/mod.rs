//! The files of the commands that draw: `print`, `book` and `explain -o FILE.html`.

mod book;
mod print;

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use ninefold::format::Format;
use ninefold_commands::paper::Setting;
use ninefold_commands::{Exit, Explain, Failure};

use crate::arguments::{Common, WithPosition};
use crate::console::{Console, extension};
pub use book::{BookArguments, run as book};
pub use print::{PrintArguments, run as print};

/// The limits for a font and for a text, in MiB.
const MOST_FONT: u64 = 128;
const MOST_TEXT: u64 = 1;

/// Whether `explain` is asked for a page with pictures.
pub fn is_page(common: &Common) -> bool {
    let name = common.format.clone().or(common.file().map(extension));
    name.is_some_and(|name| matches!(name.to_lowercase().as_str(), "html" | "htm"))
}

pub fn explain(WithPosition { call, position }: WithPosition<Explain>) -> Result<Exit, Failure> {
    let (inputs, goal) = call.sources.open(position.load()?)?;
    let context = call.common.effort.context(Format::Line);
    let mut console = Console::open(call.common.file(), goal)?;
    let exit = call.options.run_as_page(inputs, &context, &mut console)?;
    console.close(exit)?;
    Ok(exit)
}

/// The parts of a [`Setting`] that come from files.
#[derive(Args)]
#[command(next_help_heading = "Pages")]
struct SettingFiles {
    /// A TrueType or OpenType font, for scripts other than Latin, Cyrillic and Greek
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Replace the printed wording; `ninefold book --show-strings` gives a file to start from
    #[arg(long, value_name = "FILE")]
    strings: Option<PathBuf>,
}

impl SettingFiles {
    fn load(&self, setting: &mut Setting) -> Result<(), Failure> {
        setting.font = self.font.as_deref().map(|path| read(path, MOST_FONT)).transpose()?;
        setting.strings = self.strings.as_deref().map(read_text).transpose()?;
        Ok(())
    }
}

fn read(path: &Path, most_mebibytes: u64) -> Result<Vec<u8>, Failure> {
    let (mut bytes, most) = (Vec::new(), most_mebibytes << 20);
    let length = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    let cause = match length {
        Ok(length) if length as u64 <= most => return Ok(bytes),
        Ok(_) => format!("it is larger than the limit of {most_mebibytes} MiB"),
        Err(error) => error.to_string(),
    };
    Err(Failure::refused(format!("cannot read {}: {cause}", path.display())))
}

fn read_text(path: &Path) -> Result<String, Failure> {
    String::from_utf8(read(path, MOST_TEXT)?)
        .map_err(|_| Failure::refused("is not UTF-8 text").about(path.display()))
}
