//! Records with named fields, which JSON and CSV have in common.

use smallvec::SmallVec;

use super::{line, read_one};
use crate::format::codec::{cells, contents, spreadsheet, unread, variant_line, variant_record};
use crate::format::record::RecordResult;
use crate::format::text::{self, TextPlace, quoted};
use crate::format::{Alphabet, BadRecord, Field, ReadOptions, Record};
use crate::support::words;
use crate::{Error, Sudoku};

/// Names that mean the puzzle, whatever the field holds.
const PUZZLE_NAMES: [&str; 4] = ["puzzle", "puzzles", "quizzes", "quiz"];
/// Names that mean the puzzle if the field holds one.
const LIKELY_NAMES: [&str; 8] =
    ["sudoku", "kakuro", "question", "problem", "givens", "clues", "grid", "board"];
/// Parts of the names of fields that look like a puzzle and are none.
const OTHER_NAMES: [&str; 6] = ["solution", "solved", "answer", "entries", "marks", "regions"];

/// The field that `column` names or numbers.
fn named(fields: &[Field], column: &str) -> Result<usize, Error> {
    let exact = fields.iter().position(|field| field.name == column);
    let similar = || fields.iter().position(|field| field.is_named(column.trim()));
    let numbered = || column.parse::<usize>().ok()?.checked_sub(1).filter(|&at| at < fields.len());
    exact.or_else(similar).or_else(numbered).ok_or_else(|| {
        Error::invalid(format!("no field is called {}; {}", quoted(column), listed(fields)))
    })
}

fn listed(fields: &[Field]) -> String {
    let names = words::and(fields.iter().take(12).map(|field| quoted(&field.name)));
    if fields.is_empty() { "the record has no fields".to_owned() } else { format!("found {names}") }
}

/// Whether a field of this name holds the puzzle.
pub fn names_puzzle(name: &str, options: &ReadOptions) -> bool {
    let mut wanted = options.column.as_deref().into_iter().chain(PUZZLE_NAMES);
    wanted.any(|wanted| name.trim().eq_ignore_ascii_case(wanted.trim()))
}

/// Whether a field says nothing about the puzzle or the player's work.
pub fn passes_through(name: &str, text: &str, options: &ReadOptions) -> bool {
    options.entries_column.is_none()
        && !["entries", "marks"].iter().any(|own| name.trim_ascii().eq_ignore_ascii_case(own))
        && !text.contains("ipuz.org")
        && unread::check_field(name, text).is_ok()
}

pub fn holds_puzzle(field: &Field) -> bool {
    let is_read = || read_field(field, None).is_ok();
    match field.text.as_bytes() {
        [b'[', ..] if field.is_json => is_read(),
        [b'{', ..] => false,
        text if text.iter().all(u8::is_ascii_lowercase) => false,
        text => {
            line::holds_puzzle(&text::normalised(&field.text)) || text.contains(&b'\n') && is_read()
        }
    }
}

/// Which field holds the puzzle.
pub fn puzzle_index(fields: &[Field], options: &ReadOptions) -> Result<usize, Error> {
    if let Some(column) = &options.column {
        return named(fields, column);
    }
    let entries = options.entries_column.as_ref().and_then(|column| named(fields, column).ok());
    let all = |keep: &dyn Fn(&Field) -> bool| -> SmallVec<[usize; 2]> {
        (0..fields.len()).filter(|&index| Some(index) != entries && keep(&fields[index])).collect()
    };
    let mut named = PUZZLE_NAMES.iter().map(|name| all(&|field| field.is_named(name)));
    let givens = || all(&|field| field.is_named("givens") && variant_record::states_rules(fields));
    let found = named.find(|found| !found.is_empty());
    let found =
        found.or_else(|| Some(givens()).filter(|found| !found.is_empty())).unwrap_or_else(|| {
            let is_other = |name: &str| OTHER_NAMES.iter().any(|other| name.contains(other));
            let mut found =
                all(&|field| !is_other(&field.name.to_lowercase()) && holds_puzzle(field));
            let is_likely = |field: &Field| LIKELY_NAMES.iter().any(|name| field.is_named(name));
            let has_empty_cells = |field: &Field| {
                read_field(field, None).map_or(true, |record| record.position.empty_count() > 0)
            };
            for prefer in [has_empty_cells, is_likely] {
                if found.len() > 1 && found.iter().any(|&index| prefer(&fields[index])) {
                    found.retain(|&mut index| prefer(&fields[index]));
                }
            }
            found
        });
    let message = match found[..] {
        [index] => return Ok(index),
        [] => {
            unread::check_fields(fields, &[])?;
            format!("no field holds a puzzle; {}", listed(fields))
        }
        [first, second, ..] => {
            spreadsheet::check(fields[first].text.trim())?;
            let [first, second] = [first, second].map(|index| quoted(&fields[index].name));
            format!("both {first} and {second} could be the puzzle")
        }
    };
    Err(Error::invalid(message).settled_by("column"))
}

/// Reads a record that starts on `line` and has its puzzle in the field `index`. `place` says
/// where a field's text starts.
pub fn read(
    mut fields: Vec<Field>,
    index: Result<usize, Error>,
    line: u64,
    place: &dyn Fn(usize) -> TextPlace,
    options: &ReadOptions,
) -> RecordResult {
    let index = match index {
        Ok(index) => index,
        Err(error) => return Err(BadRecord { error: error.at(line, None), fields }),
    };
    let find = |name| (0..fields.len()).find(|&at| at != index && fields[at].is_named(name));
    let entries = match &options.entries_column {
        Some(column) => named(&fields, column).map(Some),
        None => Ok(find("entries")),
    };
    let mut used =
        SmallVec::<[_; 3]>::from([Some(index), entries.clone().unwrap_or(None), find("marks")]);
    let has_rules = variant_record::states_rules(&fields);
    if has_rules {
        used.extend(variant_record::NAMES.map(find));
    }
    let blame = |at: usize, error: Error| {
        // In a value with escapes or line breaks, only its first line is known.
        let is_exact = !fields[at].text.contains('\n') && !fields[at].is_json;
        let error = if is_exact { place(at).locate(error) } else { error.at(place(at).line, None) };
        if at == index && options.column.is_none() {
            return error;
        }
        error.noting(format_args!("that is in the field {}", quoted(&fields[at].name)))
    };
    let read = || {
        let record = match has_rules {
            true => Ok(read_variant(&fields, index).map_err(|error| error.at(line, None))?),
            false => read_field(&fields[index], options.alphabet),
        };
        let is_variant = record.as_ref().is_ok_and(|record| record.variant().is_some());
        let labels = (0..fields.len()).filter(|&at| is_variant && unread::is_label(&fields[at]));
        let unchecked: SmallVec<[_; 12]> = used.iter().copied().chain(labels.map(Some)).collect();
        unread::check_fields(&fields, &unchecked)
            .and(entries)
            .map_err(|error| error.at(line, None))?;
        let mut record = record.map_err(|error| blame(index, error))?;
        if let Some(at) = used[1].filter(|&at| !is_empty(&fields[at])) {
            let entered = match is_variant {
                _ if options.has_free_text => record.read_answer(&fields[at].text),
                true => record.read_entries(&fields[at].text),
                false => read_field(&fields[at], Some(record.alphabet))
                    .and_then(|entries| contents::enter(&mut record.position, &entries)),
            };
            entered.map_err(|error| blame(at, error))?;
        }
        if let Some(at) = used[2].filter(|&at| !is_empty(&fields[at])) {
            record.read_marks(&fields[at].text).map_err(|error| blame(at, error))?;
        }
        Ok(record)
    };
    let result = read();
    let mut indices = 0..;
    fields.retain(|_| !used.contains(&indices.next()));
    match result {
        Ok(record) => Ok(Record { fields, line, ..record }),
        Err(error) => Err(BadRecord { error, fields }),
    }
}

/// The variant whose rules are in `fields`. That at `index` has its cells, or its whole line form.
fn read_variant(fields: &[Field], index: usize) -> Result<Record, Error> {
    let own = &fields[index];
    let in_field = |field: &Field| {
        let name = quoted(&field.name);
        move |error: Error| error.noting(format_args!("that is in the field {name}"))
    };
    let cells = own.text.split('+').next().unwrap_or_default();
    let rules = variant_record::read(fields, cells)?;
    let puzzle =
        variant_line::read_cells(&rules, &own.text).map_err(|error| in_field(own)(error))?;
    // Our own records state a variant both as a line and as fields, so an edit to just one must be
    // refused.
    if let Some(line) = variant_line::find(&own.text).filter(|_| own.is_named("puzzle")) {
        let givens = fields.iter().find(|field| field.is_named("givens"));
        let stated =
            givens.map(|it| variant_line::read_cells(&rules, &it.text).map_err(in_field(it)));
        if line.parse::<Sudoku>().map_err(in_field(own))? != stated.unwrap_or(Ok(puzzle.clone()))? {
            let cause =
                "`puzzle` is another puzzle than `givens`, `regions` and `constraints` make";
            return Err(Error::invalid(cause).settled_by("column"));
        }
    }
    Ok(Record::of(puzzle))
}

fn is_empty(field: &Field) -> bool {
    field.text.trim().is_empty() || (field.is_json && field.text == "null")
}

pub fn read_field(field: &Field, alphabet: Option<Alphabet>) -> Result<Record, Error> {
    if is_empty(field) {
        Err(Error::invalid(format!("the field {} is empty", quoted(&field.name))))
    } else if field.text.starts_with('[') && field.text.trim_end().ends_with(']') {
        cells::read_list(&field.text, alphabet).map_err(Error::nowhere)
    } else {
        read_one(&field.text, alphabet)
    }
}
