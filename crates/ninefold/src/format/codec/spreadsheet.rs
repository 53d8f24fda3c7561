//! What spreadsheets do to the text that passes through them.

use crate::Error;
use crate::format::text::quoted;

/// `8` for a spreadsheet's `8.0` or `8.00E+00`.
pub fn whole_number(field: &str) -> &str {
    let whole = field.split(['.', 'e', 'E']).next().unwrap_or(field);
    let is_long_form = field.len() > whole.len() + 1 && field.contains(['+', '0']);
    let is_equal = |whole: i8| field.parse() == Ok(f64::from(whole));
    if is_long_form && whole.parse().is_ok_and(is_equal) { whole } else { field }
}

/// Whether `word` is a number such as `4.3E+80` or `4,3E+80`.
pub fn is_rounded_number(word: &str) -> bool {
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
pub fn has_decimal_comma(text: &str) -> bool {
    let words =
        || text.split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, ',' | '+' | '.'));
    text.contains(',')
        && words().any(|word| word.as_bytes().get(1) == Some(&b',') && is_rounded_number(word))
}

/// Whether `word` is such a number written out: its first 15 to 17 digits, and zeros for all the
/// others. A puzzle that fills only its first row is taken as it is.
pub fn is_zero_filled(word: &str) -> bool {
    let start = word.trim_end_matches(['0', ',']);
    let digits = || start.bytes().filter(|&byte| byte != b',');
    word.len() >= 81
        && word.len() - start.len() >= 64
        && (10..=17).contains(&digits().count())
        && !start.starts_with('0')
        && digits().all(|byte| byte.is_ascii_digit())
        && digits().filter(|&byte| byte != b'0').count() > 2
}

/// Adds to the `error` of a `word` that it looks like a number without its leading zeros.
pub fn explain(word: &str, error: Error) -> Error {
    let is_number = word.bytes().all(|byte| byte.is_ascii_digit()) && !word.starts_with('0');
    let advice = "if a spreadsheet has dropped leading zeros, format the column as text";
    let is_short = matches!(word.len(), 30..36 | 50..81) && word.contains('0');
    if is_number && is_short { error.noting(advice) } else { error }
}

/// Refuses a word that was a puzzle until it was taken for a number.
pub fn check(word: &str) -> Result<(), Error> {
    if !is_rounded_number(word) && !is_zero_filled(word) {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "a spreadsheet has turned the puzzle into the number {}, and its cells are lost; format \
         the column as text before the puzzles go in",
        quoted(word)
    )))
}
