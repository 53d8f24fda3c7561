//! Workbooks, `.xlsx` and `.ods`: each sheet becomes the CSV that a spreadsheet would save.

mod archive;
mod limits;
mod notes;
mod ods;
mod sheet;
mod xlsx;

use std::fmt::Display;
use std::io::Read;

use ninefold_commands::{Failure, Input};

use self::archive::WorkbookFormat;
use crate::message;

/// An input for each sheet that holds anything, but for notes beside puzzles. `column` is that of
/// `--column`.
pub fn inputs(name: &str, bytes: impl Read, column: Option<&str>) -> Result<Vec<Input>, Failure> {
    let bytes = archive::read(bytes)?;
    let sheets = match archive::check(&bytes)? {
        WorkbookFormat::Xlsx => xlsx::sheets(&bytes)?,
        WorkbookFormat::Ods => ods::sheets(&bytes)?,
    };
    let (notes, puzzles): (Vec<_>, Vec<_>) = sheets
        .into_iter()
        .filter(|sheet| !sheet.is_empty())
        .map(|sheet| {
            let csv = sheet.to_csv();
            let is_notes = notes::is_notes(&sheet, &csv, column);
            (is_notes, format!("{name}, sheet {:?}", sheet.name), csv)
        })
        .partition(|&(is_notes, ..)| is_notes);
    let read = match (notes.is_empty(), puzzles.is_empty()) {
        (true, true) => return Err(Failure::refused("holds no puzzle: every sheet is empty")),
        // The reader says what it misses in them.
        (false, true) => notes,
        (_, false) => {
            for (_, name, _) in notes {
                message::show(&format!("{name}: left out, since it holds no puzzle"));
            }
            puzzles
        }
    };
    Ok(read.into_iter().map(|(_, name, csv)| Input::text(&name, csv)).collect())
}

fn damaged(cause: impl Display) -> Failure {
    // A parser may quote any amount of the file.
    let cause: String = cause.to_string().chars().take(200).collect();
    Failure::refused(format!("is a damaged or locked workbook: {cause}"))
}
