//! Links that hold a puzzle. They are decoded, never opened.

pub mod coach;
pub mod exchange;
pub mod wiki;
mod wiki_variants;

use percent_encoding::percent_decode_str;

use super::tatham::{keen, solo, unequal};
use super::{contents, fpuzzles, iss, pzpr, unread};
use crate::Error;
use crate::format::{Alphabet, Record};

type ReadLink = fn(&str) -> Result<Record, Error>;

/// What each site's links contain.
const SITES: [(&[&str], ReadLink); 9] = [
    (&["puzz.link/", "pzv.jp/", "/p?", "/p.html?"], |link| pzpr::link::read(query(link))),
    (&["sudokuwiki.org/", "?bd="], wiki::read),
    (&["sudoku.coach/", coach::STATE], coach::read),
    (&["sudokuexchange.com/", "/play/?s="], exchange::read),
    (&["/solo.html#"], |link| solo::read(query(link), None).map_err(Error::nowhere)),
    (&["/keen.html#"], |link| keen::read(query(link), None).map_err(Error::nowhere)),
    (&["/unequal.html#"], |link| unequal::read(query(link), None).map_err(Error::nowhere)),
    (&["Interactive-Sudoku-Solver/", "?q=."], |link| iss::read(parameter(link, "q")?, None)),
    (&["f-puzzles.com/", "sudokupad.app/", "crackingthecryptic.com/"], fpuzzles::refuse_link),
];

fn site(link: &str) -> Option<ReadLink> {
    SITES.iter().find(|(signs, _)| signs.iter().any(|sign| link.contains(sign))).map(|site| site.1)
}

/// What stands before the first `?` or `#`, and what behind it.
fn address_and_query(link: &str) -> (&str, &str) {
    link.split_once(['?', '#']).unwrap_or((link, ""))
}

fn query(link: &str) -> &str {
    address_and_query(link).1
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
    site(link).unwrap_or(read_unknown)(link)
}

/// Many sites put 81 plain cells somewhere in their links.
fn read_unknown(link: &str) -> Result<Record, Error> {
    let is_cells = |part: &&str| part.len() == 81 && read_digits(part).is_ok();
    let parts = || link.split(['/', '?', '&', '=', '#']);
    let cells = parts().find(is_cells).ok_or_else(no_puzzle)?;
    unread::check(link)?;
    parts().try_for_each(unread::check_region_maps)?;
    read_digits(cells)
}

fn no_puzzle() -> Error {
    Error::invalid(
        "the link holds no puzzle that ninefold can decode, and links are never opened; export \
         the puzzle as 81 digits",
    )
}

/// The value of `name` in the query.
fn parameter<'a>(link: &'a str, name: &str) -> Result<&'a str, Error> {
    let mut values =
        query(link).split(['&', '#']).filter_map(|pair| pair.strip_prefix(name)?.strip_prefix('='));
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
    contents::of_numbers(9, &values(text, 10)?)
}
