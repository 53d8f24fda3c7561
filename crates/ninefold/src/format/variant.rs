//! Variants with further rules, which must never pass for plain Sudoku.

use crate::Error;

/// A word that gives a variant away, and the variant's name.
const SIGNS: [(&str, &str); 22] = [
    ("killer", "killer"),
    ("cage", "killer"),
    ("jigsaw", "jigsaw"),
    ("irregular", "jigsaw"),
    ("squiggly", "jigsaw"),
    ("region", "jigsaw"),
    ("diagonal", "diagonal"),
    ("sudokux", "diagonal"),
    ("xsudoku", "diagonal"),
    ("windoku", "windoku"),
    ("hyper", "hyper"),
    ("samurai", "samurai"),
    ("thermo", "thermometer"),
    ("arrow", "arrow"),
    ("kropki", "kropki"),
    ("sandwich", "sandwich"),
    ("knight", "anti-knight"),
    ("antiking", "anti-king"),
    ("consecutive", "consecutive"),
    ("whisper", "whispers"),
    ("renban", "renban"),
    ("palindrome", "palindrome"),
];

/// Refuses the variant that `label` names, if any.
pub(super) fn check(label: &str) -> Result<(), Error> {
    let letters = label.to_ascii_lowercase().replace([' ', '-', '_'], "");
    let sign = SIGNS.iter().find(|(sign, _)| letters.contains(sign));
    sign.map_or(Ok(()), |(_, name)| Err(refusal(name)))
}

pub(super) fn refusal(name: &str) -> Error {
    Error::invalid(format!("{name} Sudoku is a variant that ninefold does not solve"))
}

/// The refusal of something that is no Sudoku or Kakuro at all, or a variant without a usual name.
pub(super) fn other_kind(kind: &str) -> Error {
    check(kind).err().unwrap_or_else(|| {
        let kind = super::text::quoted(kind);
        Error::invalid(format!("{kind} is a kind or variant of puzzle that ninefold does not read"))
    })
}

/// The refusal of boxes that have another shape than ours at that size.
pub(super) fn other_boxes((rows, cols): (usize, usize)) -> Error {
    Error::invalid(format!(
        "boxes of {rows} rows by {cols} columns are a variant that ninefold does not solve"
    ))
}

/// Whether the JSON value of a setting turns it on.
pub(super) fn is_set(json: &str) -> bool {
    !matches!(json, "" | "null" | "false" | "0" | "[]" | "{}")
}
