//! A line that stands under no header: a puzzle with notes, or a row with nameless fields.

use super::catalogue::Family;
use super::csv::{self, Header};
use super::record::Reading;
use super::text::{Line, Place, quoted};
use super::{Field, ReadOptions, Record, fields, line, plain};
use crate::Error;

pub(super) fn read(line: &Line, options: &ReadOptions) -> Reading {
    if options.names_column() {
        return read_columns(line, options);
    }
    if let Some((cells, notes @ ([] | [b'\t' | b' ' | b':', ..]))) =
        plain::split(line.text.as_bytes())
        && line::are_only_notes(notes)
    {
        return Ok(plain::record(cells, line.number));
    }
    // Tabs make no row, because the commands put them between a puzzle and its results.
    if line.text.contains([',', ';'])
        && options.allows(Family::Table)
        && let Some((header, fields, first)) = as_row(&line.text)
        && is_alone(&fields[first])
    {
        let puzzle = fields::puzzle_index(&fields, options);
        // Of several puzzles, the first counts if the others are only notes on it.
        let tabbed =
            || Line { text: line.text.replace(header.delimiter, "\t"), number: line.number };
        let puzzle = puzzle.or_else(|_| read_whole(&tabbed(), options).map(|_| first))?;
        return Header { puzzle, ..header }.read(line, options);
    }
    read_whole(line, options)
}

fn read_whole(line: &Line, options: &ReadOptions) -> Reading {
    match line::read(&line.text, options.alphabet) {
        Ok(record) => Ok(Record { line: line.number, ..record }),
        Err(error) => Err(Place::line_start(line.number).locate(error).into()),
    }
}

/// Reads a line of which the caller has named a column. Spaces may then divide it too.
fn read_columns(line: &Line, options: &ReadOptions) -> Reading {
    let blame = |error: Error| error.at(line.number, None);
    let tabbed = || Line { text: with_tabs(&line.text), number: line.number };
    let row = |line: Line| as_row(&line.text).map(|(header, fields, _)| (line, header, fields));
    let Some((line, header, fields)) = row(line.clone()).or_else(|| row(tabbed())) else {
        let record = read_whole(line, options)?;
        // A lone column may have any name, since its header passes for a title.
        let number = options.column.iter().filter(|column| column.parse::<usize>().is_ok());
        check_columns(number.chain(&options.entries_column), 1).map_err(blame)?;
        return Ok(record);
    };
    let columns = options.column.iter().chain(&options.entries_column);
    check_columns(columns, header.names.len()).map_err(blame)?;
    let puzzle = fields::puzzle_index(&fields, options).map_err(blame)?;
    Header { puzzle, ..header }.read(&line, options)
}

/// Refuses a column that is not one of `count` nameless ones.
fn check_columns<'a>(
    mut columns: impl Iterator<Item = &'a String>,
    count: usize,
) -> Result<(), Error> {
    let exists = |column: &str| {
        column.trim_start_matches("column_").parse().is_ok_and(|at| (1..=count).contains(&at))
    };
    let Some(column) = columns.find(|column| !exists(column)) else { return Ok(()) };
    Err(Error::invalid(format!(
        "there is no column {}; without a header, columns go by number, and this line has {count}",
        quoted(column)
    )))
}

/// The text with a tab for each run of spaces between its words.
fn with_tabs(text: &str) -> String {
    text.trim().split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join("\t")
}

/// Nameless columns for `text`, its fields, and the first of them that holds a puzzle.
fn as_row(text: &str) -> Option<(Header, Vec<Field>, usize)> {
    // A link that holds a whole file has commas of its own.
    let mut header = Header::new(text).filter(|_| !text.contains("?pzprv3"))?;
    header.names.iter_mut().for_each(String::clear);
    let fields = header.fields(&csv::split(text, header.delimiter));
    let first = fields.iter().position(fields::holds_puzzle)?;
    Some((header, fields, first))
}

/// Whether the puzzle has no note beside it in `field`.
fn is_alone(field: &Field) -> bool {
    let text = field.text.trim();
    !text.contains('\t') && (!text.contains(' ') || text.contains(" / "))
}
