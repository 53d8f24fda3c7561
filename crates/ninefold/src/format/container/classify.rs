//! What one line of text is, as far as it shows by itself.

use super::Splitter;
use super::line::{find_variant, holds_puzzle};
use crate::format::catalogue::Container;
use crate::format::codec::{cells, grid, iss, kakuro, plain, pzpr, row, variant_grid};
use crate::format::text::{self, Line};

/// How the lines start that hold no data: code fences, Excel's hint, and QQWing's statistics.
const REMARKS: [&str; 7] =
    ["```", "sep=", "\"sep=", "Number of ", "Difficulty: ", "Time: ", "The solution to the"];

pub enum LineClass {
    /// Nothing, a comment, or another line that is never data.
    Empty,
    Pzprv3,
    /// The title of a variant that ninefold has drawn.
    DrawnVariant,
    /// One or more items of the Interactive Sudoku Solver.
    Iss,
    /// A puzzle on one line, or an attempt at one.
    Puzzle,
    /// A row or a border, or an attempt at one, in plain characters.
    SudokuRow(Line),
    KakuroRow(Line),
    /// A title, a caption, a table's header, or junk.
    Words,
}

impl Splitter<'_> {
    /// `kakuro_above` is the width of a Kakuro's row on the line before.
    pub(super) fn classify(&self, line: &Line, kakuro_above: Option<usize>) -> LineClass {
        let first_column = line.text.split('\t').next().unwrap_or_default().trim();
        if plain::split(line.text.as_bytes()).is_some()
            || kakuro::is_plain_line(&line.text)
            || self.options.placeholders.contains(&first_column)
        {
            return LineClass::Puzzle;
        }
        if kakuro_above.is_none() && row::is_plain(&line.text) {
            return LineClass::SudokuRow(line.clone());
        }
        let text = text::normalised(&line.text).into_owned();
        let is_sparse_row = self.options.names(Container::Grids) || row::may_be_large(&text);
        if pzpr::file::is_start(&text) {
            LineClass::Pzprv3
        } else if variant_grid::is_start(&text) {
            LineClass::DrawnVariant
        } else if iss::find(&text).is_some() {
            LineClass::Iss
        } else if !is_comment(&text) && find_variant(&text).is_some()
            || kakuro::find_line(&text).is_some()
        {
            LineClass::Puzzle
        } else if let Some(text) = kakuro::as_row(&text, kakuro_above) {
            LineClass::KakuroRow(Line { text, ..*line })
        } else if is_remark(&text) {
            LineClass::Empty
        } else if row::is_small_puzzle(&text) && !is_sparse_row {
            LineClass::Puzzle
        } else if is_sudoku_row(&text) {
            LineClass::SudokuRow(Line { text, ..*line })
        } else if holds_puzzle(&text) {
            LineClass::Puzzle
        } else {
            LineClass::Words
        }
    }
}

fn is_sudoku_row(text: &str) -> bool {
    let is_row = || row::is_row(text) && grid::read_move(text).is_none();
    row::is_filler(text) || (is_row() && (row::has_few_cells(text) || !holds_puzzle(text)))
}

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with("# ") || line.trim_start().starts_with("//")
}

fn is_remark(line: &str) -> bool {
    let text = line.trim();
    match text.as_bytes() {
        // A spreadsheet's empty row is a line of tabs.
        [] => line.matches('\t').count() < 3,
        _ if is_comment(text) => true,
        // This sign also heads a column, marks a group of candidates, or is an empty cell.
        [b'#', b',', ..] => false,
        [b'#', ..] if cells::has_hashes(text) => false,
        [b'#', ..] => !row::is_row(text) || row::words(text).len() != 9,
        _ => REMARKS.iter().any(|start| text.starts_with(start)) && !holds_puzzle(text),
    }
}
