//! The chapters of rules, each with a solved example.

use std::collections::BTreeSet;

use ninefold::{AnyPuzzle, Digit, Kind, Message};

use super::section::{Example, SectionEntry};
use super::{Book, Section};
use crate::board::{SymbolSet, Symbols};
use crate::drawing::{Colour, TextStyle};
use crate::page::{Page, TextFlow, Tile};
use crate::{Board, Error, Strings};

/// Each is a puzzle and its solution.
pub(super) const SUDOKU: [&str; 2] = [
    "..36..74.....3.1.6..6759.3....5.28.19.1...4.26.24.7....4.9786..3.9.4.....67..59..",
    "293681745578234196416759238734592861951863472682417359145978623329146587867325914",
];
pub(super) const SMALL_SUDOKU: [&str; 2] = ["3..2.2....1.1..4", "3142423124131324"];
pub(super) const KAKURO: [&str; 2] = [
    r"# 3\ 6\ # # / \4 . . 24\ # / \12 . . . 17\ / # \17 . . . / # # \17 . .",
    r"# 3\ 6\ # # / \4 1 3 24\ # / \12 2 1 9 17\ / # \17 2 7 8 / # # \17 8 9",
];

pub(super) struct RulesChapter {
    pub(super) heading: String,
    paragraphs: Vec<String>,
    example: Option<Example>,
}

/// A chapter for each set of rules and size. A book of classic puzzles without examples of its own
/// has just one for Sudoku and one for Kakuro.
pub(super) fn chapters(book: &Book) -> Vec<RulesChapter> {
    let strings = &book.layout.strings;
    let heading = |name: String| strings.fill("rules", &[("kind", &name)]);
    let is_classic = |section: &Section| {
        section.example.is_none()
            && section
                .entries
                .iter()
                .all(|it| it.rules.is_empty() && it.symbols.0 == SymbolSet::Digits)
    };
    if book.sections.iter().all(is_classic) {
        let chapter = |kind: Kind| {
            let entries: Vec<&SectionEntry> =
                book.entries().filter(|entry| entry.kind == kind).collect();
            let (paragraphs, example) =
                (paragraphs(&entries, strings), stock_example(book, &entries));
            RulesChapter {
                heading: heading(strings.get(kind.name())),
                paragraphs,
                example: Some(example),
            }
        };
        return book.kinds().into_iter().map(chapter).collect();
    }
    let mut headings = Vec::new();
    let chapter = |sections: Vec<&Section>| {
        let mut heading = heading(sections[0].rules_name(strings));
        // The same puzzle may come again with other symbols.
        if let Some(title) = sections[0].title.as_ref().filter(|_| headings.contains(&heading)) {
            heading = strings.fill("section", &[("kind", &heading), ("level", title)]);
        }
        headings.push(heading.clone());
        let entries: Vec<&SectionEntry> =
            sections.iter().flat_map(|section| &section.entries).collect();
        RulesChapter {
            heading,
            paragraphs: paragraphs(&entries, strings),
            example: sections.iter().find_map(|section| section.example.clone()),
        }
    };
    book.rule_groups().into_iter().map(chapter).collect()
}

fn stock_example(book: &Book, entries: &[&SectionEntry]) -> Example {
    let lines = match entries[0].kind {
        Kind::Kakuro => KAKURO,
        _ if entries.iter().all(|entry| entry.digits < 9) => SMALL_SUDOKU,
        _ => SUDOKU,
    };
    let [puzzle, solution] =
        lines.map(|line| line.parse::<AnyPuzzle>().expect("the examples are in line form"));
    let [puzzle, solution] =
        [Board::new(&puzzle), Board::solved(&puzzle, &solution)].map(|it| book.layout.styled(it));
    Example { puzzle, solution, first_step: None }
}

fn paragraphs(entries: &[&SectionEntry], strings: &Strings) -> Vec<String> {
    let is_plain =
        |kind| entries.iter().filter(move |entry| entry.kind == kind && entry.rules.is_empty());
    let mut all = Vec::new();
    if is_plain(Kind::Kakuro).next().is_some() {
        all.extend(["kakuro-rules", "kakuro-clues", "kakuro-tip"].map(|name| strings.get(name)));
    }
    if let Some(entry) = is_plain(Kind::Sudoku).next() {
        let sizes: BTreeSet<usize> = is_plain(Kind::Sudoku).map(|entry| entry.digits).collect();
        let digits: Vec<String> =
            sizes.iter().map(|&size| digits(strings, size, &entry.symbols)).collect();
        all.push(basic_rule(Kind::Sudoku, &entry.symbols, strings));
        match entry.symbols.0 {
            SymbolSet::Shapes => all.push(strings.say("shapes-tip", &[])),
            SymbolSet::Letters | SymbolSet::Word(_) => all.push(strings.say("letters-tip", &[])),
            SymbolSet::Digits | SymbolSet::Numbers => {
                all.extend([digits.join(" "), strings.get("sudoku-tip")])
            }
        }
    }
    for entry in entries.iter().filter(|entry| !entry.rules.is_empty()) {
        let symbols = entry.symbols.hide_values().then(|| Message::new("symbols-for-digits"));
        for rule in entry.rules.iter().chain(&symbols).map(|rule| strings.language.say(rule)) {
            all.extend((!all.contains(&rule)).then_some(rule));
        }
    }
    all
}

/// The rule of a classic Sudoku or a Kakuro, in one sentence.
pub(crate) fn basic_rule(kind: Kind, symbols: &Symbols, strings: &Strings) -> String {
    match symbols.0 {
        SymbolSet::Shapes => strings.say("shapes-rules", &[]),
        SymbolSet::Letters | SymbolSet::Word(_) => strings.say("letters-rules", &[]),
        SymbolSet::Digits | SymbolSet::Numbers => strings.get(&format!("{kind}-rules")),
    }
}

/// The sentence that says what a Sudoku of `size` is filled with.
fn digits(strings: &Strings, size: usize, symbols: &Symbols) -> String {
    match Digit::new(size as u8).filter(|_| size > 9) {
        Some(_) if symbols.0 == SymbolSet::Numbers => {
            strings.say("sudoku-numbers", &[("size", &size)])
        }
        Some(letter) => strings.fill("sudoku-letters", &[("size", &size), ("letter", &letter)]),
        None => strings.fill("sudoku-digits", &[("size", &size)]),
    }
}

impl RulesChapter {
    pub(super) fn pages(
        &self,
        strings: &Strings,
        mut flow: TextFlow<'_, '_>,
    ) -> Result<Vec<Page>, Error> {
        let style = TextStyle::new(flow.sizes().normal);
        flow.heading(&self.heading)?;
        for text in &self.paragraphs {
            flow.paragraph(text, style)?;
            flow.skip(style.size * 0.8);
        }
        let Some(Example { puzzle, solution, first_step }) = self.example.clone() else {
            return Ok(flow.finish());
        };
        flow.skip(style.size);
        let tiles = |puzzle| {
            [(puzzle, "example"), (solution, "example-solution")]
                .map(|(board, name)| Tile::new(board, strings.get(name)))
        };
        let Some((board, step)) = first_step.filter(|(board, _)| flow.can_hold(board)) else {
            flow.tiles(tiles(puzzle))?;
            return Ok(flow.finish());
        };
        let cell = board.smallest_cell(flow.sizes().smallest);
        let tiles = tiles(board);
        if flow.are_abreast(&tiles)? {
            flow.tiles(tiles)?;
            write_first_step(&step, strings, &mut flow)?;
        } else {
            // The sentence stays with its picture.
            let [puzzle, solution] = tiles;
            flow.tile(puzzle, cell)?;
            write_first_step(&step, strings, &mut flow)?;
            flow.tile(solution, cell)?;
        }
        Ok(flow.finish())
    }
}

fn write_first_step(
    step: &Message,
    strings: &Strings,
    flow: &mut TextFlow<'_, '_>,
) -> Result<(), Error> {
    let [style, small] = [flow.sizes().normal, flow.sizes().small].map(TextStyle::new);
    flow.keep(style.size * 4.0);
    flow.paragraph(&strings.say("first-step", &[]), style.bold())?;
    flow.paragraph(&strings.language.say(step), style)?;
    flow.skip(style.size * 0.3);
    flow.paragraph(&strings.say("cell-names", &[]), small.coloured(Colour::MUTED))?;
    flow.skip(style.size);
    Ok(())
}
