//! A line that stands under no header: a puzzle with notes, or a row with nameless fields.

use super::table::Header;
use super::{fields, line};
use crate::Error;
use crate::format::catalogue::Container;
use crate::format::codec::{link, plain};
use crate::format::record::RecordResult;
use crate::format::text::{self, Line, quoted};
use crate::format::{Field, ReadOptions};
use crate::sudoku::PlainCells;

/// The plain cells that `text` starts with, if only notes follow them.
pub fn plain_cells<'a>(text: &'a str, options: &ReadOptions) -> Option<&'a PlainCells> {
    let (cells, notes) = plain::split(text.as_bytes()).filter(|_| !options.names_column())?;
    (matches!(notes, [] | [b'\t' | b' ' | b':', ..]) && line::are_only_notes(notes))
        .then_some(cells)
}

pub fn read(line: &Line, options: &ReadOptions) -> RecordResult {
    if let Some(cells) = plain_cells(&line.text, options) {
        return Ok(plain::record(cells, line.number));
    }
    if options.names_column() {
        return read_columns(line, options);
    }
    // Tabs make no row, because they stand between a puzzle and the results for it.
    if line.text.contains([',', ';'])
        && options.allows(Container::Table)
        && !has_own_commas(&line.text)
        && let Some((header, fields, first)) = as_row(line)
        && is_alone(&fields[first])
    {
        // Of several puzzles, the first counts if the others are only notes on it.
        let tabbed = || Line { text: line.text.replace(header.delimiter, "\t"), ..*line };
        let first = |_| line::read_line(&tabbed(), options.alphabet).map(|_| first);
        let puzzle = fields::puzzle_index(&fields, options).or_else(first)?;
        return Header { puzzle, ..header }.read(line, options);
    }
    line::read_line(line, options.alphabet)
}

/// Whether `text` has a variant whose commas divide no fields, since no quotes say that they do.
fn has_own_commas(text: &str) -> bool {
    let link =
        link::find(text).filter(|link| link.contains("killersudoku") || link.contains(".html#"));
    let variant = link.or_else(|| Some(line::find_variant(text)?.0));
    !text.contains('"') && variant.is_some_and(|variant| variant.contains(','))
}

/// Reads a line of which the caller has named a column. Spaces may then divide it too.
fn read_columns(line: &Line, options: &ReadOptions) -> RecordResult {
    let words: Vec<&str> = text::words(line.text.trim(), |symbol| symbol == ' ').collect();
    let tabbed = Line { text: words.join("\t"), ..*line };
    let row = [line, &tabbed].into_iter().find_map(|line| Some((line, as_row(line)?)));
    let count = row.as_ref().map_or(1, |(_, (header, ..))| header.names.len());
    // A lone column may have any name, since its header passes for a title.
    let puzzle = options.column.iter().filter(|name| count > 1 || name.parse::<usize>().is_ok());
    let number = |name: &str| name.trim_start_matches("column_").parse().unwrap_or(0);
    let mut names = puzzle.chain(&options.entries_column);
    if let Some(name) = names.find(|name| !(1..=count).contains(&number(name))) {
        let rule = format!("without a header, columns go by number, and this line has {count}");
        let error = Error::invalid(format!("there is no column {}; {rule}", quoted(name)));
        return Err(error.at(line.number, None).into());
    }
    let Some((line, (header, fields, _))) = row else {
        return line::read_line(line, options.alphabet);
    };
    let puzzle =
        fields::puzzle_index(&fields, options).map_err(|error| error.at(line.number, None))?;
    Header { puzzle, ..header }.read(line, options)
}

/// Nameless columns for `line`, its fields, and the first of them that holds a puzzle.
fn as_row(line: &Line) -> Option<(Header, Vec<Field>, usize)> {
    // A link that holds a whole file has commas of its own.
    let mut header = Header::new(&line.text).filter(|_| !line.text.contains("?pzprv3"))?;
    header.names.fill("".into());
    let fields = header.fields(header.split(&line.text)?);
    let first = fields.iter().position(fields::holds_puzzle)?;
    Some((header, fields, first))
}

/// Whether the puzzle has no note beside it in `field`.
fn is_alone(field: &Field) -> bool {
    let text = field.text.trim();
    !text.contains('\t') && (!text.contains(' ') || text.contains(" / "))
}
