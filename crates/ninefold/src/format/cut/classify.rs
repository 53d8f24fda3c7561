//! What one line of text is, as far as it shows by itself.

use crate::format::alphabet::{is_small_symbol, is_symbol};
use crate::format::row::Row;
use crate::format::text::{self, Line, OWN_BAR, is_bar};
use crate::format::{kakuro, labels, line, plain, pzpr};

/// No row of a Sudoku is longer, whatever its padding and pencil marks.
const LONGEST_ROW: usize = 1000;

/// How the lines start that QQWing puts between its puzzles.
const STATISTICS: [&str; 4] =
    ["Number of ", "Difficulty: ", "Time: ", "The solution to the puzzle is"];

pub(super) enum Class {
    Empty,
    /// A comment, a code fence, or another line that is never data.
    Comment,
    /// A line of a frame.
    Border,
    /// `[Name]`, in small letters.
    Section(String),
    Pzprv3,
    /// A puzzle on one line, or an attempt at one.
    Puzzle,
    SudokuRow(Row),
    /// The line in plain characters.
    KakuroRow(Line),
    /// A title, a caption, a table's header, or junk.
    Words,
    /// A number, a date or a few signs: a title above a grid, and a fault anywhere else.
    Label,
}

/// `kakuro_above` is the width of a Kakuro's row on the line before.
pub(super) fn classify(line: &Line, kakuro_above: Option<usize>) -> Class {
    if plain::split(line.text.as_bytes()).is_some() || kakuro::is_plain_line(&line.text) {
        return Class::Puzzle;
    }
    let text = &*text::plain(&line.text);
    let trimmed = text.trim();
    let plain_line = || Line { text: text.to_owned(), number: line.number };
    if let Some(class) =
        by_syntax(trimmed).filter(|_| !trimmed.is_empty() || text.matches('\t').count() < 3)
    {
        return class;
    }
    if kakuro::find_line(text).is_some() {
        return Class::Puzzle;
    }
    let is_in_drawn_kakuro = kakuro_above.is_some() && text.contains(OWN_BAR);
    if is_in_drawn_kakuro || kakuro::Cells::of(text).are_row(kakuro_above) {
        return Class::KakuroRow(plain_line());
    }
    let row = (text.len() <= LONGEST_ROW).then(|| Row::new(plain_line()));
    let is_marks =
        row.as_ref().is_some_and(|row| row.is_clean && row.width() == 9 && !row.is_compact());
    if trimmed.starts_with('#') && (!is_marks || trimmed.starts_with("# ")) {
        return Class::Comment;
    }
    if !is_marks && line::spaces_as_blanks(text).is_some() {
        return Class::Puzzle;
    }
    match row {
        _ if is_date(trimmed) => Class::Label,
        Some(row) if row.is_clean && !(is_border(trimmed) && has_corners(trimmed)) => {
            Class::SudokuRow(row)
        }
        _ if is_border(trimmed) => Class::Border,
        _ if line::holds_puzzle(text) => Class::Puzzle,
        Some(ref row) if let Some(row) = labels::take_off(&row.line) => Class::SudokuRow(row),
        Some(row) if is_spreadsheet_row(&row) => Class::SudokuRow(row),
        _ if has_words(trimmed) => Class::Words,
        Some(row) if is_mostly_cells(&row) => Class::SudokuRow(row),
        _ if trimmed.contains(char::is_alphabetic) => Class::Words,
        _ => Class::Label,
    }
}

fn by_syntax(text: &str) -> Option<Class> {
    let is_fence = text.starts_with("```") && !text[3..].contains('`') && text.len() < 20;
    let is_statistic =
        STATISTICS.iter().any(|start| text.starts_with(start)) && !line::holds_puzzle(text);
    let is_excel_hint =
        text.trim_matches('"').strip_prefix("sep=").is_some_and(|rest| rest.len() <= 1);
    let section = text.strip_prefix('[').and_then(|text| text.strip_suffix(']'));
    if text.is_empty() {
        Some(Class::Empty)
    } else if is_fence || is_excel_hint || is_statistic || text.starts_with("//") {
        Some(Class::Comment)
    } else if pzpr::file::is_start(text) {
        Some(Class::Pzprv3)
    } else {
        let is_name =
            |name: &&str| name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b' ');
        section.filter(is_name).map(|name| Class::Section(name.trim().to_ascii_lowercase()))
    }
}

/// Whether `text` is only lines and corners, or the separators of a table's empty row.
fn is_border(text: &str) -> bool {
    let is_drawing = |c: char| is_bar(c) || c.is_whitespace() || "-=_~+*:'.,;\"".contains(c);
    let has_line = ["--", "==", "__", "~~", "**", "- -"].iter().any(|line| text.contains(line));
    text.chars().all(is_drawing) && (has_line || !text.contains(['.', '-', '*', '_']))
}

/// Whether `border` cannot be a row of empty cells, which has only one kind of mark.
fn has_corners(border: &str) -> bool {
    border.contains(['+', '\'', ':']) || (border.contains("--") && border.contains(['*', '.']))
}

fn is_date(text: &str) -> bool {
    let parts = text.split(' ').next().unwrap_or(text).split(['-', '/', '.']);
    let lengths: Vec<usize> = parts.clone().map(str::len).collect();
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_number = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4])
        && parts.clone().all(is_number)
        && parts.into_iter().any(is_year)
}

fn has_words(text: &str) -> bool {
    let is_separator = |symbol: char| !symbol.is_alphanumeric() && symbol != '.';
    let is_word = |word: &str| {
        let letters = word.chars().take_while(|symbol| symbol.is_alphabetic());
        letters.filter(|&letter| !is_small_symbol(letter)).map(char::len_utf8).sum::<usize>() > 1
    };
    let symbols = text.chars().filter(|&symbol| !is_separator(symbol));
    let is_large_row = symbols.clone().count() > 10
        && text.contains(['.', '0'])
        && !text.contains(char::is_lowercase)
        && symbols.filter(|&symbol| !is_symbol(symbol)).count() <= 1;
    !is_large_row && text.split(is_separator).any(is_word)
}

/// Whether `row` has a grid's fields, of which one holds something like `#N/A`.
fn is_spreadsheet_row(row: &Row) -> bool {
    let digits = row.texts().filter(|cell| cell.len() == 1 && cell.chars().all(is_small_symbol));
    let others = row.texts().filter(|cell| cell.len() > 1);
    row.fields.is_some() && row.width() == 9 && digits.count() > 1 && others.count() == 1
}

fn is_mostly_cells(row: &Row) -> bool {
    let fits = if row.width() > 10 { is_symbol } else { is_small_symbol };
    let cells = row.texts().filter(|cell| cell.chars().all(fits)).count();
    row.width() > 2 + usize::from(row.is_compact()) && 2 * cells > row.width()
}
