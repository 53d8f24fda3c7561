//! What spreadsheets do to the text that passes through them.

use super::text::quoted;
use crate::Error;

/// Whether a spreadsheet would run `text`. An apostrophe keeps it text, and the reader takes one
/// off again, so a formula that already has some gets another.
#[doc(hidden)]
pub fn is_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    // The reader turns a carriage return into a line feed.
    text.starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
        && serde_json::from_str::<f64>(text).is_err()
}

/// Takes off the apostrophe that keeps a spreadsheet from running text as a formula.
pub(super) fn without_guard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|text| is_formula(text)).unwrap_or(text)
}

/// `8` for a spreadsheet's `8.0` or `8.00E+00`.
pub(super) fn whole_number(field: &str) -> &str {
    let whole = field.split(['.', 'e', 'E']).next().unwrap_or(field);
    let is_long_form = field.len() > whole.len() + 1 && field.contains(['+', '0']);
    match (whole.parse::<u8>(), serde_json::from_str::<f64>(field)) {
        (Ok(integer), Ok(number)) if is_long_form && number == f64::from(integer) => whole,
        _ => field,
    }
}

/// Whether `word` is a number such as `4.3E+80` or `4,3E+80`.
pub(super) fn is_rounded_number(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
        (exponent.starts_with('+') || !fraction.is_empty())
            && !whole.is_empty()
            && mantissa.len() < 25
            && whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit())
            && exponent.parse().is_ok_and(|exponent: u8| exponent >= 10)
    })
}

/// Whether `text` holds a number such as `4,3E+80`, so that its commas divide nothing.
pub(super) fn has_decimal_comma(text: &str) -> bool {
    let words =
        || text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, ',' | '+' | '.'));
    text.contains(',')
        && words().any(|word| word.as_bytes().get(1) == Some(&b',') && is_rounded_number(word))
}

/// Refuses a word that was a puzzle until it was taken for a number.
pub(super) fn check_word(word: &str) -> Result<(), Error> {
    if is_rounded_number(word) { Err(lost_cells(word)) } else { Ok(()) }
}

/// Refuses a table's field that is such a number written out: its first 15 to 17 digits, and
/// zeros for all the others. A puzzle that fills only its first row is taken as it is.
pub(super) fn check_field(field: &str) -> Result<(), Error> {
    let field = field.trim();
    let start = field.trim_end_matches(['0', ',']);
    let digits = || start.bytes().filter(|&byte| byte != b',');
    let is_rounded = field.len() >= 81
        && (10..=17).contains(&digits().count())
        && !start.starts_with('0')
        && digits().all(|byte| byte.is_ascii_digit())
        && digits().filter(|&byte| byte != b'0').count() > 2;
    if is_rounded { Err(lost_cells(&quoted(field))) } else { Ok(()) }
}

fn lost_cells(number: &str) -> Error {
    Error::invalid(format!(
        "a spreadsheet has turned the puzzle into the number {number}, and its cells are lost; \
         format the column as text before the puzzles go in"
    ))
}
