//! Telling a puzzle typed as an argument from a mistyped file name.

use std::ffi::OsString;
use std::path::Path;

/// Whether the shell has split a pasted 9×9 grid into its rows.
pub fn is_unquoted_grid(arguments: &[OsString]) -> bool {
    let is_row = |row: &OsString| row.len() == 9 && row.to_str().is_some_and(is_puzzle);
    arguments.len() == 9 && arguments.iter().all(is_row)
}

/// Whether an argument names no file, and is meant as a puzzle.
pub fn is_puzzle(text: &str) -> bool {
    // Windows drops the dots at the end of a name, and so takes an empty grid for the current folder.
    let is_empty_grid = text.bytes().all(|sign| sign == b'.');
    is_typed(text) && (is_empty_grid || !Path::new(text).exists())
}

/// The same, by its looks alone.
pub fn is_typed(text: &str) -> bool {
    if text.contains(['\n', '{', '<']) || text.contains("://") || text.contains(" / ") {
        return true;
    }
    if is_variant_line(text) {
        return true;
    }
    if is_windows_path(text) {
        return false;
    }
    let has_query = text.split_once('?').is_some_and(|(_, query)| query.contains(['/', '=']));
    let is_cell = |symbol: &char| symbol.is_numeric() || ".*?_-xX#".contains(*symbol);
    let cells = text.chars().filter(is_cell).count();
    let signs = text.chars().filter(|symbol| !" ,[]".contains(*symbol)).count();
    let is_plain = text.len() >= 64 || cells >= 8 && 2 * cells >= signs;
    has_query || !has_extension(text) && (is_plain || text.contains([':', '\\']))
}

/// Cells, and rules behind them.
fn is_variant_line(text: &str) -> bool {
    let is_cell = |sign: u8| matches!(sign, b'.' | b'#' | b'0'..=b'9' | b'A'..=b'G');
    text.split_once('+').is_some_and(|(cells, _)| cells.len() >= 9 && cells.bytes().all(is_cell))
}

fn has_extension(text: &str) -> bool {
    let ending = text.rsplit_once('.').map_or("", |(_, ending)| ending);
    let is_word = ending.len() >= 2 && ending.bytes().all(|letter| letter.is_ascii_alphabetic());
    let is_lower_case = !ending.contains(char::is_uppercase) && !ending.starts_with("xx");
    // Capitals up to P are digits of a 16×16 Sudoku, and X is an empty cell.
    is_word && (is_lower_case || ending.contains(|letter| matches!(letter, 'Q'..='W' | 'Y' | 'Z')))
}

/// A Kakuro has backslashes too, but between sums, and with something to part its cells.
fn is_windows_path(text: &str) -> bool {
    let has_drive =
        matches!(text.as_bytes(), [drive, b':', b'\\' | b'/', ..] if drive.is_ascii_alphabetic());
    let is_name = |word: &str| {
        word.contains('\\')
            && word.contains(|sign: char| sign.is_alphabetic() && !"xX".contains(sign))
    };
    let words: Vec<&str> = text.split([' ', '\t', ',', ';', '|']).collect();
    let starts_as_puzzle = is_bare_sudoku(words[0]);
    has_drive
        || words.len() == 1 && text.contains('\\')
        || !starts_as_puzzle && words.into_iter().any(is_name)
}

/// Whether `word` is a Sudoku's cells. What follows those is a remark, even if it looks like a path.
fn is_bare_sudoku(word: &str) -> bool {
    word.len() >= 16 && word.chars().all(|sign| sign.is_ascii_digit() || ".*?_-".contains(sign))
}
