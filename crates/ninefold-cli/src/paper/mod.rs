//! The commands that draw: `print`, `book` and `explain -o FILE.html`.

use clap::Args;
use ninefold_commands::{Exit, Explain, Failure};

use crate::arguments::{Common, WithPosition};
use crate::console::extension;

#[derive(Args)]
pub struct PrintArguments {}

#[derive(Args)]
pub struct BookArguments {}

/// Whether `explain` is asked for a page with pictures.
pub fn is_page(common: &Common) -> bool {
    common.format.is_none() && common.file().is_some_and(|path| extension(path).starts_with("htm"))
}

pub fn explain(_: WithPosition<Explain>) -> Result<Exit, Failure> {
    Err(Failure::refused("the page is not written yet"))
}

pub fn print(_: PrintArguments) -> Result<Exit, Failure> {
    Err(Failure::refused("print is not written yet"))
}

pub fn book(_: BookArguments) -> Result<Exit, Failure> {
    Err(Failure::refused("book is not written yet"))
}
