//! Refusing input that has rules which were not read, so that a variant never passes for a classic
//! Sudoku.

use compact_str::CompactString;

use super::json;
use crate::Error;
use crate::format::Field;
use crate::format::text::{self, characters};
use crate::grid::layout::box_size;

/// Each variant's name, and the words that give it away.
const SIGNS: [(&str, &[&str]); 14] = [
    ("killer", &["killer", "cage", "sumocue"]),
    ("jigsaw", &["jigsaw", "irregular", "squiggly", "jigmap"]),
    ("diagonal", &["diagonal", "sudokux", "xsudoku"]),
    ("windoku", &["windoku", "hyper", "extraregion"]),
    ("samurai", &["samurai"]),
    ("thermometer", &["thermo", "thermometer"]),
    ("arrow", &["arrow"]),
    ("kropki", &["kropki"]),
    ("sandwich", &["sandwich"]),
    ("anti-knight", &["knight"]),
    ("anti-king", &["antiking"]),
    ("consecutive", &["consecutive"]),
    ("whispers", &["whisper"]),
    ("renban", &["renban"]),
];

/// The values of a field `variant` that mean a classic puzzle, with or without the word "sudoku".
const PLAIN: [&str; 8] =
    ["", "classic", "standard", "normal", "regular", "vanilla", "none", "kakuro"];

fn letters(label: &str) -> String {
    label.matches(char::is_alphabetic).collect::<String>().to_lowercase()
}

fn check_signs(is_sign: impl Fn(&&str) -> bool) -> Result<(), Error> {
    let found = SIGNS.iter().find(|(_, signs)| signs.iter().any(&is_sign));
    found.map_or(Ok(()), |(name, _)| Err(not_read(&format!("{name} Sudoku"))))
}

/// Refuses the variant that `label` names, if any.
pub fn check(label: &str) -> Result<(), Error> {
    let letters = label.to_ascii_lowercase().replace([' ', '-', '_'], "");
    check_signs(|sign| letters.contains(sign))
}

/// The refusal of a variant that ninefold solves, but cannot read in this form.
fn not_read(what: &str) -> Error {
    Error::invalid(format!(
        "{what} is a variant whose rules ninefold cannot read in this form; give them in the line \
         form, in a record's `regions` and `constraints`, or as an f-puzzles link"
    ))
}

/// The refusal of a rule, a key or a kind of puzzle, by its usual name if it has one.
pub fn unknown(name: &str) -> Error {
    check(name).err().unwrap_or_else(|| Error::unknown_rule(name))
}

/// Whether the JSON value of a setting turns it on.
pub fn is_set(json: &str) -> bool {
    !matches!(json, "" | "null" | "false" | "0" | "[]" | "{}")
}

/// Refuses the first of `fields` that is set and that a format with fixed keys does not know.
pub fn check_keys(fields: &[Field], is_known: fn(&str) -> bool) -> Result<(), Error> {
    let other = fields.iter().find(|field| is_set(&field.text) && !is_known(&field.name));
    other.map_or(Ok(()), |field| Err(first_rule(&field.name, &field.text)))
}

/// The refusal of a list of rules by the `type` of the first, or else by the field's own name.
fn first_rule(name: &str, json: &str) -> Error {
    let first = json::items(json).and_then(|items| json::members(items.first()?).ok());
    let kind =
        first.and_then(|rule| json::fields(&rule).into_iter().find(|key| key.name == "type"));
    unknown(kind.as_ref().map_or(name, |kind| &kind.text))
}

/// Whether the field only names or describes the rules. It is not checked where a variant was read.
pub fn is_label(field: &Field) -> bool {
    let names = ["variant", "variants", "kind", "type", "rules", "ruleset"];
    names.iter().any(|name| field.is_named(name)) && !field.text.starts_with("[{")
}

/// [Checks](check_field) the `fields` other than those that are `used`.
pub fn check_fields(fields: &[Field], used: &[Option<usize>]) -> Result<(), Error> {
    let mut others = fields.iter().enumerate().filter(|(index, _)| !used.contains(&Some(*index)));
    others.try_for_each(|(_, field)| check_field(&field.name, &field.text))
}

/// Refuses a field that states a further rule. Records may have fields of any other name.
pub fn check_field(name: &str, text: &str) -> Result<(), Error> {
    let (mut key, text) = (CompactString::from(name.trim_ascii()), text.trim_ascii());
    key.make_ascii_lowercase();
    let is_switch = text.starts_with(['[', '{']) || text.eq_ignore_ascii_case("true");
    let is_plain = || PLAIN.contains(&&*letters(text).replace("sudoku", ""));
    match &*key {
        "regions" => check_regions(text),
        _ if !is_set(text) => Ok(()),
        "variant" | "variants" if !is_plain() => Err(unknown(text)),
        "cages" => Err(unknown("cages")),
        "grids" if text.starts_with("[\"r") => Err(unknown("samurai")),
        "grid" if text.starts_with("[[{") => Err(not_read("a grid of f-puzzles")),
        "rules" if text.starts_with("[{") => Err(first_rule(name, text)),
        key if key.ends_with("constraints") && is_switch => Err(first_rule(name, text)),
        "kind" | "type" | "rules" | "ruleset" | "constraints" => check(text),
        key if is_switch => check_signs(|sign| letters(key).trim_end_matches('s').ends_with(sign)),
        _ if text.len() < 16 => Ok(()),
        _ => check_region_maps(text),
    }
}

/// Refuses `regions` other than the usual boxes: `HxW`, `none`, or a label for each cell.
pub fn check_regions(regions: &str) -> Result<(), Error> {
    let mut labels: Vec<&str> =
        text::words(regions, |c| !c.is_alphanumeric() && c != '.').collect();
    if let [word] = labels[..] {
        labels = characters(word).collect();
    }
    let side = |side: &str| side.parse::<u8>().ok().map(usize::from);
    match regions.split_once('x').and_then(|(rows, cols)| side(rows).zip(side(cols))) {
        Some((rows, cols)) if box_size(rows * cols) != Some((rows, cols)) => {
            Err(not_read(&format!("Sudoku with boxes of {rows} rows by {cols} columns")))
        }
        _ if matches!(regions, "none" | "[]") => Err(not_read("a Latin square, with no boxes,")),
        _ if labels.len() >= 16 && !are_boxes(&labels) => Err(unknown("jigsaw")),
        _ => Ok(()),
    }
}

fn are_boxes(labels: &[&str]) -> bool {
    let size = labels.len().isqrt();
    let Some((rows, cols)) = box_size(size) else { return false };
    let place = |cell: usize| (cell / size / rows, cell % size / cols);
    let agree = |one, other| (labels[one] == labels[other]) == (place(one) == place(other));
    (0..labels.len()).all(|one| (0..one).all(|other| agree(one, other)))
}

/// Whether `word` maps a jigsaw's regions: each label is on N of N² cells, often side by side.
pub fn is_region_map(word: &str) -> bool {
    let (labels, size) = (word.as_bytes(), word.len().isqrt());
    let neighbours = || labels.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let is_even = |&label: &u8| memchr::memchr_iter(label, labels).count() == size;
    (4..=16).contains(&size) && 3 * neighbours() > labels.len() && labels.iter().all(is_even)
}

/// Refuses a note that is such a map.
pub fn check_region_maps(note: &str) -> Result<(), Error> {
    let words = text::words(note, |c| !c.is_ascii_alphanumeric());
    words.filter(|word| is_region_map(word)).try_for_each(check_regions)
}

/// Refuses a word that has rules behind its cells or in their place: `+diagonal`, `.Cage~3~R1C1`,
/// or a map of regions.
pub fn check_word(word: &str) -> Result<(), Error> {
    let rules = word.split(if word.contains("~R") { '.' } else { '+' }).skip(1);
    let mut names = rules.filter_map(|rule| rule.split('~').next());
    match names.find(|name| name.starts_with(char::is_alphabetic)) {
        Some(name) => check(word).and(Err(unknown(name))),
        None => word.get(word.len() / 2..).map_or(Ok(()), check_region_maps),
    }
}
