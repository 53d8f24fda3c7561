//! What spreadsheets do to the text that passes through them.

use crate::Error;

/// Takes off the apostrophe that keeps a spreadsheet from running text as a formula.
pub(super) fn without_guard(text: &str) -> &str {
    // The reader has turned a carriage return into a line feed.
    let is_formula = |text: &&str| {
        let text = text.trim_start_matches('\'');
        text.starts_with(['=', '+', '-', '@', '\t', '\n'])
            && serde_json::from_str::<f64>(text).is_err()
    };
    text.strip_prefix('\'').filter(is_formula).unwrap_or(text)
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

/// Whether `word` is a number such as `4.3E+80`.
pub(super) fn is_rounded_number(word: &str) -> bool {
    word.split_once(['E', 'e']).is_some_and(|(mantissa, exponent)| {
        (exponent.starts_with('+') || mantissa.contains('.'))
            && mantissa.len() < 25
            && serde_json::from_str::<f64>(mantissa).is_ok()
            && exponent.parse().is_ok_and(|exponent: u8| exponent >= 10)
    })
}

/// Refuses a word that was a puzzle until it was taken for a number.
pub(super) fn check_word(word: &str) -> Result<(), Error> {
    if !is_rounded_number(word) {
        return Ok(());
    }
    Err(Error::invalid(format!(
        "a spreadsheet has turned the puzzle into the number {word}, and its cells are lost; \
         format the column as text before the puzzles go in"
    )))
}
