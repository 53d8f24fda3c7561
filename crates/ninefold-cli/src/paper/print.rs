//! The files of `print`.

use std::path::{Path, PathBuf};

use clap::Args;
use ninefold::format::Format;
use ninefold_commands::paper::{Medium, Print, Subject};
use ninefold_commands::{Context, Exit, Failure};

use super::{SettingFiles, explain_alphabet};
use crate::common::{WorkArguments, extension};
use crate::console::Console;
use crate::destination::Destination;
use crate::sources::{PositionArguments, Sources};

/// What a puzzle's number replaces in a file name.
const NUMBER: &str = "{n}";

#[derive(Args)]
pub struct PrintArguments {
    /// The .pdf, .svg or .png file; an n in curly braces in the name gives each puzzle a file of its own
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    options: Print,
    #[command(flatten)]
    files: SettingFiles,
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    position: PositionArguments,
    #[command(flatten)]
    effort: WorkArguments,
}

pub fn run(arguments: PrintArguments) -> Result<Exit, Failure> {
    let PrintArguments { output, mut options, files, sources, position, effort } = arguments;
    let medium = match extension(&output).as_str() {
        "pdf" => Medium::Pdf,
        "svg" => Medium::Svg,
        "png" => Medium::Png,
        _ => {
            let cause = "the name must end in .pdf, .svg or .png";
            return Err(Failure::refused(cause).about(output.display()));
        }
    };
    explain_alphabet(&sources.reading);
    files.load(&mut options.setting)?;
    let context = Context { language: files.language.load()?, ..effort.context(Format::Line) };
    let (inputs, goal) = sources.open(position.load()?)?;

    let pattern = output.to_str().filter(|name| name.contains(NUMBER));
    let mut console = Console::open(pattern.is_none().then_some(&output), goal)?;
    let exit = match pattern {
        None => options.run(medium, inputs, &context, &mut console)?,
        Some(pattern) => {
            options.run_each(medium, inputs, &context, &mut console, |subject, bytes| {
                let mut file = Destination::open(Some(Path::new(&name_for(subject, pattern))))?;
                file.write(bytes)?;
                file.keep(Exit::Done)
            })?
        }
    };
    console.close(exit)?;
    Ok(exit)
}

/// `p{n}.svg` gives `p7.svg`, and `p7-solution.svg` for the solution.
fn name_for(subject: Subject, pattern: &str) -> String {
    let (number, suffix) = match subject {
        Subject::Puzzle(number) => (number, ""),
        Subject::Solution(number) => (number, "-solution"),
    };
    let (stem, ending) = pattern.split_at(pattern.rfind('.').unwrap_or(pattern.len()));
    format!("{}{suffix}{ending}", stem.replace(NUMBER, &number.to_string()))
}
