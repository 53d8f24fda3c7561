//! Records with named fields, which JSON and CSV have in common.

use super::record::Reading;
use super::text::{self, Place, quoted};
use super::{Alphabet, BadRecord, Field, ReadOptions, Record};
use super::{array, contents, line, single, spreadsheet, variant};
use crate::{Error, words};

/// Names that mean the puzzle, whatever the field holds.
const PUZZLE_NAMES: [&str; 4] = ["puzzle", "puzzles", "quizzes", "quiz"];
/// Names that mean the puzzle if the field holds one.
const LIKELY_NAMES: [&str; 8] =
    ["sudoku", "kakuro", "question", "problem", "givens", "clues", "grid", "board"];
/// Parts of the names of fields that look like a puzzle and are none.
const OTHER_NAMES: [&str; 5] = ["solution", "solved", "answer", "entries", "marks"];

fn is_named(name: &str, wanted: &str) -> bool {
    name.trim().eq_ignore_ascii_case(wanted.trim())
}

/// The field that `column` names or numbers.
fn named(fields: &[Field], column: &str) -> Result<usize, Error> {
    let exact = fields.iter().position(|field| field.name == column);
    let similar = || fields.iter().position(|field| is_named(&field.name, column));
    let numbered = || column.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < fields.len());
    exact.or_else(similar).or_else(numbered).ok_or_else(|| {
        Error::invalid(format!("no field is called {}; {}", quoted(column), listed(fields)))
    })
}

fn listed(fields: &[Field]) -> String {
    match fields {
        [] => "the record has no fields".to_owned(),
        _ => {
            format!("found {}", words::and(fields.iter().take(12).map(|field| quoted(&field.name))))
        }
    }
}

/// Whether a field of this name holds the puzzle.
pub(super) fn names_puzzle(name: &str, options: &ReadOptions) -> bool {
    options.column.as_deref().into_iter().chain(PUZZLE_NAMES).any(|wanted| is_named(name, wanted))
}

pub(super) fn holds_puzzle(field: &Field) -> bool {
    if field.is_json && field.text.starts_with('[') {
        return array::read(&field.text, None).is_ok();
    }
    let is_status = field.text.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_grid = || field.text.contains('\n') && single::read(&field.text, None).is_ok();
    !field.text.starts_with('{')
        && !is_status
        && (line::holds_puzzle(&text::plain(&field.text)) || is_grid())
}

/// Which field holds the puzzle.
pub(super) fn puzzle_index(fields: &[Field], options: &ReadOptions) -> Result<usize, Error> {
    if let Some(column) = &options.column {
        return named(fields, column);
    }
    let entries = options.entries_column.as_ref().and_then(|column| named(fields, column).ok());
    let all = |keep: &dyn Fn(&Field) -> bool| -> Vec<usize> {
        (0..fields.len()).filter(|&index| Some(index) != entries && keep(&fields[index])).collect()
    };
    let mut named = PUZZLE_NAMES.iter().map(|name| all(&|field| is_named(&field.name, name)));
    let found = named.find(|found| !found.is_empty()).unwrap_or_else(|| {
        let is_other = |name: String| OTHER_NAMES.iter().any(|other| name.contains(other));
        let mut found =
            all(&|field| !is_other(field.name.to_ascii_lowercase()) && holds_puzzle(field));
        let is_likely = |field: &Field| LIKELY_NAMES.iter().any(|name| is_named(&field.name, name));
        let has_empty_cells = |field: &Field| {
            read_field(field, None).map_or(true, |record| record.position.empty_count() > 0)
        };
        for prefer in [&has_empty_cells as &dyn Fn(&Field) -> bool, &is_likely] {
            if found.len() > 1 && found.iter().any(|&index| prefer(&fields[index])) {
                found.retain(|&index| prefer(&fields[index]));
            }
        }
        found
    });
    match found[..] {
        [index] => Ok(index),
        [] => Err(Error::invalid(format!(
            "no field holds a puzzle; {}; name one with --column",
            listed(fields)
        ))),
        [first, second, ..] => {
            spreadsheet::check_word(fields[first].text.trim())?;
            Err(Error::invalid(format!(
                "both {} and {} could be the puzzle; choose with --column, by name or number",
                quoted(&fields[first].name),
                quoted(&fields[second].name)
            )))
        }
    }
}

/// Reads a record that starts on `line` and has its puzzle in the field `index`. `place` says
/// where a field's text starts.
pub(super) fn read(
    fields: Vec<Field>,
    index: usize,
    line: u64,
    place: &dyn Fn(usize) -> Place,
    options: &ReadOptions,
) -> Reading {
    let find = |name: &str| {
        (0..fields.len()).find(|&other| other != index && is_named(&fields[other].name, name))
    };
    let entries = match &options.entries_column {
        Some(column) => named(&fields, column).map(Some),
        None => Ok(find("entries")),
    };
    let used = [Some(index), entries.clone().unwrap_or(None), find("marks")];
    let blame = |index: usize, error: Error| {
        // Escapes hide where the later lines of a value are.
        let is_exact = !fields[index].text.contains('\n') && !fields[index].is_json;
        let error =
            if is_exact { place(index).locate(error) } else { error.at(place(index).line, None) };
        if Some(index) == used[0] && options.column.is_none() {
            return error;
        }
        error.noting(format_args!("that is in the field {}", quoted(&fields[index].name)))
    };
    let read = || {
        check_variant(&fields).and(entries).map_err(|error| error.at(line, None))?;
        let mut record =
            read_field(&fields[index], options.alphabet).map_err(|error| blame(index, error))?;
        let filled = |index: &usize| !is_empty(&fields[*index]);
        if let Some(index) = used[1].filter(filled) {
            let entries = read_field(&fields[index], Some(record.alphabet));
            let entered =
                entries.and_then(|entries| contents::enter(&mut record.position, &entries));
            entered.map_err(|error| blame(index, error))?;
        }
        if let Some(index) = used[2].filter(filled) {
            record.read_marks(&fields[index].text).map_err(|error| blame(index, error))?;
        }
        Ok(record)
    };
    let result = read();
    let others = fields.into_iter().enumerate().filter(|(index, _)| !used.contains(&Some(*index)));
    let fields = others.map(|(_, field)| field).collect();
    match result {
        Ok(record) => Ok(Record { fields, line, ..record }),
        Err(error) => Err(BadRecord { error, fields }),
    }
}

fn is_empty(field: &Field) -> bool {
    field.text.trim().is_empty() || (field.is_json && field.text == "null")
}

fn check_variant(fields: &[Field]) -> Result<(), Error> {
    for field in fields.iter().filter(|field| variant::is_set(&field.text)) {
        if ["kind", "variant", "type"].iter().any(|name| is_named(&field.name, name)) {
            variant::check(&field.text)?;
        } else if is_named(&field.name, "cages") {
            return Err(variant::refusal("killer"));
        }
    }
    Ok(())
}

fn read_field(field: &Field, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    if is_empty(field) {
        Err(Error::invalid(format!("the field {} is empty", quoted(&field.name))))
    } else if field.text.starts_with('[') && field.text.trim_end().ends_with(']') {
        array::read(&field.text, alphabet)
    } else {
        single::read(&field.text, alphabet)
    }
}
