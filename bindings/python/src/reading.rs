//! From Python's values to puzzles.

use ninefold::format::{Format, Record};
use ninefold::{AnyPuzzle, Sudoku};
use ninefold_commands::binding::{Call, JsonOptions, ReadBatch};
use ninefold_commands::{Context, Failure, Input};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use serde_json::Value;

use crate::errors::Raised;
use crate::puzzle::Puzzle;

/// The call that reads puzzles with these `options`.
pub fn call(options: &str) -> Result<Call, Failure> {
    Call::new("read", JsonOptions::parse(options)?, Context::new(Format::Jsonl))
}

/// Each puzzle in `bytes`, or an exception for a record that cannot be read.
#[pyfunction]
pub fn read<'py>(
    py: Python<'py>,
    name: &str,
    bytes: Vec<u8>,
    options: &str,
) -> Result<Bound<'py, PyList>, Raised> {
    let puzzles = PyList::empty(py);
    for batch in call(options)?.read(Input::text(name, bytes))? {
        append(&puzzles, batch?)?;
        py.check_signals()?;
    }
    Ok(puzzles)
}

/// Adds the puzzle of each record, or its exception.
pub fn append(puzzles: &Bound<'_, PyList>, records: ReadBatch) -> PyResult<()> {
    records.into_iter().try_for_each(|record| {
        puzzles.append(match record {
            Ok(record) => Bound::new(puzzles.py(), from_record(&record))?.into_any(),
            Err(failure) => Raised::from(failure).into_item(puzzles.py())?,
        })
    })
}

/// The clues of the one puzzle that `source` is.
pub fn clues(source: &Bound<'_, PyAny>) -> Result<AnyPuzzle, Raised> {
    if let Some(sudoku) = plain_line(source) {
        return Ok(sudoku.into());
    }
    match source.cast::<Puzzle>() {
        Ok(puzzle) => Ok(puzzle.get().inner().into_owned()),
        Err(_) => Ok(one(source, None)?.inner().into_owned()),
    }
}

/// The one puzzle that `source` is, read with the keyword arguments `options`.
pub fn one(
    source: &Bound<'_, PyAny>,
    options: Option<&Bound<'_, PyDict>>,
) -> Result<Puzzle, Raised> {
    if options.is_none_or(PyDictMethods::is_empty) {
        if let Ok(puzzle) = source.cast::<Puzzle>() {
            return Ok(puzzle.get().clone());
        }
        if let Some(sudoku) = plain_line(source) {
            return Ok(Puzzle::bare(sudoku.into()));
        }
    }
    let inputs = source.py().import("ninefold._inputs")?;
    let (name, bytes, options): (String, Vec<u8>, String) =
        inputs.call_method("one_puzzle", (source,), options)?.extract()?;
    Ok(from_record(&call(&options)?.read_one(Input::text(&name, bytes))?))
}

/// `source` if it is a classic 9×9 Sudoku in line form, which can skip the detection of formats.
fn plain_line(source: &Bound<'_, PyAny>) -> Option<Sudoku> {
    text_of_81_bytes(source)?.parse::<Sudoku>().ok().filter(|it| it.size() == 9 && !it.is_variant())
}

/// `source` without its line break, if it is a `str` as long as the line form of a 9×9 Sudoku.
#[inline]
pub fn text_of_81_bytes<'a>(source: &'a Bound<'_, PyAny>) -> Option<&'a str> {
    let text = source.cast::<PyString>().ok()?.to_str().ok()?.trim_ascii_end();
    (text.len() == 81).then_some(text)
}

fn from_record(record: &Record) -> Puzzle {
    let position = record.position();
    let mut members = Vec::new();
    let mut add = |name: &str, json: &str| members.push(format!("{}:{json}", quoted(name)));
    if position.has_entries() {
        add("entries", &quoted(&position.current().to_string()));
    }
    if position.has_marks() {
        add("marks", &quoted(&position.marks_line()));
    }
    for field in record.fields() {
        // These names can be left over when `column` or `entries_column` chose other fields.
        let is_ours = |own: &str| own.eq_ignore_ascii_case(field.name().trim());
        let prefix = if ["puzzle", "entries"].into_iter().any(is_ours) { "input_" } else { "" };
        let json = if field.is_json() { field.text().to_owned() } else { quoted(field.text()) };
        add(&format!("{prefix}{}", field.name()), &json);
    }
    Puzzle::with_fields(position.puzzle().clone(), &members.join(","))
}

pub fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}
