//! Gathering rows into Sudoku grids.
//!
//! Rows are taken up to an empty line, or beyond it while they are no whole grids. Only their
//! count and their gaps divide them, never the digits, so a faulty block is one bad record.

use super::classify::LineClass;
use super::{RawRecord, Splitter};
use crate::Error;
use crate::format::catalogue::Container;
use crate::format::codec::{contents, grid, row};
use crate::format::text::{Line, decode, miscounted};
use crate::grid::layout::{CLASSIC_SIZES, box_size};

/// A longer block is divided in parts. Every size divides this number.
const MOST_ROWS: usize = 144 * 100;

const UNCLEAR_MARGIN: &str =
    "empty rows stand on both sides of the grid; write 0 into a cell of each of its own";

struct TextRow {
    line: Line,
    /// How many cells it seems to have.
    width: usize,
    /// Whether it is a border or a spreadsheet's empty row, or else looks just like one.
    is_filler: bool,
    is_heading: bool,
    /// Whether an empty line, or the end of one frame and the start of another, is above it.
    is_apart: bool,
}

impl TextRow {
    fn new(line: Line, is_apart: bool) -> Self {
        let cells = row::cells(&line.text);
        let (width, is_heading) = (cells.len(), row::is_heading(&cells));
        Self { is_filler: row::is_filler(&line.text), line, width, is_heading, is_apart }
    }
}

impl Splitter<'_> {
    pub(super) fn take_sudoku(&mut self, first: Line) {
        let (first, is_in_list) = (TextRow::new(first, false), self.state.is_in_list);
        let has_lines = !self.options.names(Container::Grids);
        let is_small = |row: &TextRow| has_lines && row::is_small_puzzle(&row.line.text);
        let is_stray =
            box_size(first.width).is_none() && !first.line.text.contains([' ', '\t', ',']);
        if is_in_list && (is_small(&first) || is_stray && !first.is_filler) {
            return self.add(RawRecord::Line(first.line));
        }
        let (rows, last_gap) = self.gather_rows(first);
        let filled: Vec<&TextRow> = rows.iter().filter(|row| !row.is_filler).collect();
        let are_small = 2 * filled.iter().filter(|row| is_small(row)).count() >= filled.len();
        match filled[..] {
            [only] if only.width < 9 || box_size(only.width).is_none() => {
                self.words(only.line.clone())
            }
            _ if are_small || (filled.len() < 4 && is_in_list) || filled.len() == 1 => {
                filled.iter().for_each(|row| self.add(RawRecord::Line(row.line.clone())));
            }
            _ => blocks(&rows, last_gap).iter().for_each(|block| self.add_grids(block)),
        }
        if self.options.is_typed {
            self.end_game();
        }
    }

    fn add_grids(&mut self, rows: &[TextRow]) {
        let is_framed = rows[0].line.text.trim_start().starts_with("*-");
        match divide(rows) {
            Ok(grids) => grids.iter().for_each(|grid| self.add_grid(grid, is_framed)),
            Err(_) if rows.iter().all(|row| row.is_filler) => {}
            Err(error) => self.add(RawRecord::of(rows[0].line.number, Err(error))),
        }
    }

    /// The rows of a block, and the first of them behind its last gap.
    fn gather_rows(&mut self, first: TextRow) -> (Vec<TextRow>, usize) {
        let (mut rows, mut last_gap, mut has_gap) = (vec![first], 0, false);
        let is_border = |text: &str| text.contains("--") && row::is_filler(text);
        // A person who types is answered at once, and an endless block at its first whole grids.
        let eager = if self.options.is_typed { 1..40 } else { MOST_ROWS..MOST_ROWS + 40 };
        while rows.len() < MOST_ROWS + 40
            && !(eager.contains(&rows.len()) && divide(&rows).is_ok())
            && let Some(Ok(line)) = self.text.peek_line()
        {
            let (above, last) = (&rows[rows.len() - 1], &rows[last_gap..]);
            match self.classify(&line, None) {
                // A line under a title is no border of the JSON or XML that follows.
                _ if line.text.starts_with(['{', '[', '<'])
                    && rows.iter().rev().all(|row| row.is_filler) =>
                {
                    break;
                }
                LineClass::Empty => has_gap = true,
                LineClass::Words
                    if above.width > 4 && divide(last).is_err() && self.is_row_below() =>
                {
                    has_gap = true;
                }
                LineClass::SudokuRow(line) => {
                    has_gap |= is_border(&above.line.text) && is_border(&line.text);
                    if has_gap && divide(last).is_ok() {
                        break;
                    }
                    last_gap = if has_gap { rows.len() } else { last_gap };
                    let is_apart =
                        std::mem::take(&mut has_gap) || above.is_filler && above.is_apart;
                    rows.push(TextRow::new(line, is_apart));
                }
                _ => break,
            }
            self.text.skip_line();
        }
        (rows, last_gap)
    }

    /// Whether the line after the next is a row.
    fn is_row_below(&mut self) -> bool {
        let end = self.text.line_at(0).map_or(0, <[u8]>::len);
        let below = self.text.line_at(end + 1);
        !self.state.is_in_list && below.is_some_and(|text| row::is_row(&decode::to_text(text)))
    }
}

/// Splits `rows` into the parts that are read, or refused, as one. A faulty grid then costs no
/// other.
fn blocks(rows: &[TextRow], last_gap: usize) -> Vec<&[TextRow]> {
    let parts = rows.chunk_by(|above, row| !row.is_apart || above.is_filler && above.is_apart);
    match rows.split_at(last_gap) {
        _ if last_gap == 0 || divide(rows).is_ok() => vec![rows],
        _ if parts.clone().all(|part| part.len() >= 8) => parts.collect(),
        (above, last) if divide(last).is_ok() => vec![above, last],
        _ => vec![rows],
    }
}

/// The lines of each grid. A filler is a row only if the others need it, and have its sign for
/// their empty cells.
fn divide(rows: &[TextRow]) -> Result<Vec<Vec<&Line>>, Error> {
    let without: Vec<&TextRow> = rows.iter().filter(|row| !row.is_filler).collect();
    let first_rows: Vec<_> =
        without.iter().take(17).map(|row| row::cells(&row.line.text)).collect();
    let may_be_row =
        |row: &&TextRow| !row.is_filler || row::is_filled_like(&row.line.text, &first_rows);
    let with_fillers: Vec<&TextRow> = rows.iter().filter(may_be_row).collect();
    // A 9×9 grid with labels looks like a 10×10 one, so the classic sizes go first.
    [&CLASSIC_SIZES.map(|(size, _)| size)[..], &[8, 10]]
        .into_iter()
        .find_map(|sizes| {
            whole_grids(&with_fillers, sizes).or_else(|| whole_grids(&without, sizes))
        })
        .unwrap_or_else(|| Err(cause(&with_fillers)))
}

/// Divides `rows` into whole grids by dynamic programming: finds from the last row up where a grid
/// can start, and then takes the grids from the top.
fn whole_grids<'a>(
    rows: &[&'a TextRow],
    sizes: &[usize],
) -> Option<Result<Vec<Vec<&'a Line>>, Error>> {
    let is_filled = |row: &&TextRow| !row.is_filler;
    let body = rows.iter().position(is_filled)?..rows.iter().rposition(is_filled)?;
    // Empty rows divide grids only if there are enough to divide them all.
    let fillers = rows[body.clone()].iter().filter(|row| row.is_filler).count();
    let are_dividers = (fillers + 1) * (rows[body.start].width + 2) > body.len();
    let is_spare = |at: usize| match rows[at..] {
        [row, ..] if row.is_filler => are_dividers || !body.contains(&at),
        [title, next, ..] if (at == 0 || title.is_apart) && title.width != next.width => true,
        _ => rows[at].is_heading,
    };
    let lines = |grid: &[&'a TextRow]| grid.iter().map(|row| &row.line).collect::<Vec<_>>();
    let is_grid = |at: usize, end: usize| {
        let goes_on = rows.get(end).is_some_and(|next| !next.is_apart && !is_spare(end));
        let is_torn = goes_on && rows[at + 1..end].iter().any(|row| row.is_apart);
        !is_torn
            && rows[at..end].iter().any(is_filled)
            && grid::cells(&lines(&rows[at..end])).is_some()
    };
    // How many rows to take at each place: one to pass it over, or those of a grid.
    let mut counts = vec![None; rows.len() + 1];
    counts[rows.len()] = Some(0);
    for at in (0..rows.len()).rev() {
        let fits = |&count: &usize| if count == 1 { is_spare(at) } else { is_grid(at, at + count) };
        let choices = [1].into_iter().chain(sizes.iter().copied());
        counts[at] =
            choices.filter(|count| counts.get(at + count).is_some_and(Option::is_some)).find(fits);
    }
    let (mut grids, mut at, mut has_margin) = (Vec::new(), 0, false);
    while let count @ 1.. = counts[at]? {
        match (count, rows[at + count - 1].is_filler) {
            (1, is_filler) => has_margin |= is_filler,
            (_, true) if has_margin => return Some(Err(Error::invalid(UNCLEAR_MARGIN))),
            _ => grids.push(lines(&rows[at..at + count])),
        }
        at += count;
    }
    (!grids.is_empty()).then_some(Ok(grids))
}

/// Why `rows` are no grids.
fn cause(rows: &[&TextRow]) -> Error {
    let mut widths: Vec<usize> = rows.iter().map(|row| row.width).collect();
    widths.sort_unstable();
    let (count, width) = (rows.len(), widths.get(rows.len() / 2).copied().unwrap_or(0));
    let size = contents::nearest_size(width * width);
    // One field too many looks like a closing comma, unless no other row has that.
    let width_of = |row: &TextRow| row.width.max(row::fields(&row.line.text).len());
    let odd = rows.iter().find(|row| row.width != size);
    let odd = odd.or(rows.iter().find(|row| width_of(row) != size)).filter(|_| count % size == 0);
    match (contents::check_size(count, width), odd) {
        (Err(error), _) if count == width => error,
        (_, Some(odd)) => miscounted(width_of(odd), "cell", size).at(odd.line.number, None),
        _ if count > size && count % size == 0 => {
            Error::invalid("empty lines stand within the grids, and none between them")
        }
        _ if count < 2 * size && count != size => miscounted(count, "row", size),
        _ => Error::invalid(format!("{count} rows make no whole number of {size}x{size} grids")),
    }
}
