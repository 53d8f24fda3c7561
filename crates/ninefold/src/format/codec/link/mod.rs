//! Links that hold a puzzle. They are decoded, never opened.

pub mod coach;
pub mod exchange;
pub mod wiki;

use percent_encoding::percent_decode_str;

use super::contents::{self, Content};
use super::{pzpr, solo, variant};
use crate::Error;
use crate::format::{Alphabet, Record};

#[derive(Clone, Copy)]
enum Site {
    Pzpr,
    Wiki,
    Coach,
    Exchange,
    Solo,
}

/// What each site's links contain.
const SIGNS: [(&str, Site); 11] = [
    ("puzz.link/", Site::Pzpr),
    ("pzv.jp/", Site::Pzpr),
    ("/p?", Site::Pzpr),
    ("/p.html?", Site::Pzpr),
    ("sudokuwiki.org/", Site::Wiki),
    ("?bd=", Site::Wiki),
    ("sudoku.coach/", Site::Coach),
    (coach::STATE, Site::Coach),
    ("sudokuexchange.com/", Site::Exchange),
    ("/play/?s=", Site::Exchange),
    ("/solo.html#", Site::Solo),
];

fn site(link: &str) -> Option<Site> {
    SIGNS.iter().find(|(sign, _)| link.contains(sign)).map(|&(_, site)| site)
}

/// The link in `text`. Behind other words, one that holds no puzzle only names a source.
pub fn find(text: &str) -> Option<&str> {
    if !text.contains(['/', '_']) {
        return None;
    }
    let is_link = |word: &&str| word.contains("://") || site(word).is_some();
    let link = text.split(|c: char| c.is_whitespace() || "\"'`<>()".contains(c)).find(is_link)?;
    let is_alone = !text.trim().contains(char::is_whitespace);
    let holds_data = link.len() > 60 || (site(link).is_some() && link.contains(['?', '#']));
    // The pencil marks of a pzprv3 file are the one thing with brackets that a link holds.
    let link = if link.contains("pzprv3") { link } else { link.split(['[', ']']).find(is_link)? };
    (is_alone || holds_data).then_some(link)
}

/// Whether `text` is a link to the puzzle of `record`.
pub fn holds(text: &str, record: &Record) -> bool {
    read(text.trim(), None).is_ok_and(|other| other.position.puzzle() == record.position.puzzle())
}

pub fn read(link: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    // A link that was copied from HTML has `&amp;`.
    let link = &*percent_decode_str(link).decode_utf8_lossy().replace("&amp;", "&");
    let (address, query) = link.split_once(['?', '#']).unwrap_or((link, ""));
    match site(link) {
        Some(Site::Pzpr) => pzpr::link::read(query),
        Some(Site::Wiki) => wiki::read(address, query),
        Some(Site::Coach) => coach::read(link),
        Some(Site::Exchange) => exchange::read(query),
        Some(Site::Solo) => solo::read(query, None).map_err(Error::nowhere),
        None => read_unknown(link),
    }
}

/// Many sites put 81 plain cells somewhere in their links.
fn read_unknown(link: &str) -> Result<Record, Error> {
    let is_cells = |part: &&str| part.len() == 81 && read_digits(part).is_ok();
    let parts = || link.split(['/', '?', '&', '=', '#']);
    let cells = parts().find(is_cells).ok_or_else(no_puzzle)?;
    variant::check(link)?;
    parts().try_for_each(variant::check_region_maps)?;
    read_digits(cells)
}

fn no_puzzle() -> Error {
    Error::invalid(
        "the link holds no puzzle that ninefold can decode, and links are never opened; export \
         the puzzle as 81 digits",
    )
}

/// The value of `name` in a query.
fn parameter<'a>(query: &'a str, name: &str) -> Result<&'a str, Error> {
    let mut values =
        query.split(['&', '#']).filter_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
    values.next().map(|value| value.trim_end_matches([',', ';'])).ok_or_else(no_puzzle)
}

/// The values of the digits of `text` in base `radix`.
fn values(text: &str, radix: u32) -> Result<Vec<u32>, Error> {
    let value = |symbol: char| {
        let value = if symbol == '.' && radix == 10 { Some(0) } else { symbol.to_digit(radix) };
        value.ok_or_else(|| contents::stray_in_link(symbol))
    };
    text.chars().map(value).collect()
}

/// Reads 81 decimal digits.
fn read_digits(text: &str) -> Result<Record, Error> {
    let clues = values(text, 10)?.into_iter().map(Content::numbered_clue);
    contents::record(9, &clues.collect::<Result<Vec<_>, _>>()?)
}
