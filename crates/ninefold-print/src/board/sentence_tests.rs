//! In every language, each cell and digit of a sentence is in its step's data and marked in its picture.

use std::collections::{BTreeSet, HashSet};

use ninefold::{
    AnyPuzzle, Arg, Candidate, Cell, Kakuro, Kind, Language, Level, Message, Options, Position,
    Repertoire, Solver, Step, Sudoku,
};

use super::markers::{self, Badge};
use super::*;
use crate::drawing::{Element, Segment};

/// All that a message's arguments hold.
#[derive(Default)]
struct Data {
    cells: BTreeSet<Cell>,
    /// Those that stand somewhere on the board.
    digits: BTreeSet<u8>,
    /// Counts, sums, terms, the numbers of houses, and digits that are said to be nowhere.
    numbers: BTreeSet<u64>,
    regions: Vec<RegionId>,
    /// The cells by which a variant's clues and regions are called.
    names: BTreeSet<Cell>,
}

impl Data {
    fn add(&mut self, message: &Message) {
        for (name, arg) in message.args() {
            match arg {
                Arg::Number(number) => self.numbers.extend([*number]),
                Arg::Text(text) => self.numbers.extend(numbers_in(text)),
                Arg::Digits(all) if *name == "absent" => {
                    self.numbers.extend(all.iter().map(|digit| u64::from(digit.get())));
                }
                Arg::Digits(all) => self.digits.extend(all.iter().map(|digit| digit.get())),
                Arg::Cells(all) => self.cells.extend(all),
                Arg::Candidates(all) => {
                    self.cells.extend(all.iter().map(|one| one.cell()));
                    self.digits.extend(all.iter().map(|one| one.digit().get()));
                }
                Arg::Regions(all) => {
                    for name in all {
                        self.regions.push(name.id());
                        let is_run = sum_block(name.id()).is_some();
                        self.names.extend(cells_in(&name.id().to_string()).filter(|_| !is_run));
                        self.cells.extend(sum_block(name.id()).filter(|_| name.has_namesake()));
                        self.numbers.extend(name.sum().map(u64::from));
                        self.numbers.extend(numbers_in(&name.id().to_string()));
                    }
                }
                Arg::Sums(all) => self.numbers.extend(all.concat().into_iter().map(u64::from)),
                Arg::Parts(all) => all.iter().for_each(|part| self.add(part)),
                _ => panic!("{arg:?}"),
            }
        }
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphanumeric())
}

fn numbers_in(text: &str) -> impl Iterator<Item = u64> {
    words(text).filter_map(|word| word.parse().ok())
}

fn cells_in(text: &str) -> impl Iterator<Item = Cell> {
    words(text).filter_map(|word| {
        let (row, col) = word.strip_prefix('r')?.split_once('c')?;
        Some(Cell::new(row.parse::<usize>().ok()? - 1, col.parse::<usize>().ok()? - 1))
    })
}

/// The cells and the digits that the shapes of a picture mark.
fn marked(board: &Board) -> (BTreeSet<Cell>, BTreeSet<u8>) {
    let board = board.clone().style(Style::Light).coordinates(false);
    let corner = point(4.0, 4.0) + board.overhang()[0] * 40.0;
    let cell_at = |at: Point| {
        Cell::new(((at.y - corner.y) / 40.0) as usize, ((at.x - corner.x) / 40.0) as usize)
    };
    let (mut cells, mut digits) = (BTreeSet::new(), BTreeSet::new());
    let shades = [markers::SPECIAL, markers::CLUE, markers::PATTERN].into_iter();
    let shades: Vec<_> = shades.chain(('A'..='D').map(markers::tint)).collect();
    let texts = tests::texts(&board);
    for element in board.picture(Scale::NATURAL).elements {
        let (path, is_outline) = match element {
            Element::Fill(path, colour) if shades.contains(&colour) => (path, false),
            Element::Fill(path, colour) if colour == markers::PLACED => (path, true),
            Element::Stroke(path, pen)
                if [markers::EVIDENCE, markers::REMOVED].contains(&pen.colour) =>
            {
                (path, true)
            }
            _ => continue,
        };
        let is_arrow = matches!(path.0[..], [_, Segment::Curve(_)]);
        let is_head = is_outline && matches!(path.0[..], [_, _, _, Segment::Close]);
        for figure in path.0.split_inclusive(|segment| matches!(segment, Segment::Close)) {
            let corners = figure.iter().filter_map(|segment| match *segment {
                Segment::Line(to) | Segment::Curve([_, _, to]) => Some(to),
                Segment::Move(to) => (figure.len() < 6).then_some(to),
                Segment::Close => None,
            });
            let count = corners.clone().count() as f32;
            let centre = corners.fold(Point::default(), |sum, corner| sum + corner) * (1.0 / count);
            if is_arrow || is_head {
                continue;
            }
            cells.insert(cell_at(centre));
            let middle = |text: &crate::drawing::Text| text.at - point(0.0, text.style.size * 0.35);
            let inside =
                texts.iter().filter(|text| is_outline && (middle(text) - centre).length() < 1.0);
            digits.extend(inside.filter_map(|text| text.content.parse::<u8>().ok()));
        }
    }
    (cells, digits)
}

fn check(position: &Position<AnyPuzzle>, step: &Step) {
    let (message, mut data, board) = (step.message(), Data::default(), Board::step(position, step));
    data.add(&message);
    let (cells, digits) = marked(&board);
    assert!(data.cells.is_subset(&cells), "{:?} of {step}", &data.cells - &cells);
    assert!(data.digits.is_subset(&digits), "{:?} of {step}", &data.digits - &digits);
    let shaded = Highlight::new(position, step).regions;
    let mut named =
        position.puzzle().regions().filter(|region| data.regions.contains(&region.id()));
    assert!(named.all(|region| region.cells().iter().all(|cell| shaded.contains(cell))), "{step}");
    for language in Language::BUILT_IN.iter().map(|tag| tag.parse::<Language>().unwrap()) {
        let text = language.say(&message);
        assert!(
            text.ends_with('.') && !text.contains(['{', '$']) && !text.contains("  "),
            "{text}"
        );
        assert!(
            !words(&text).any(|word| word == "list")
                && !text.contains(" ,")
                && !text.contains(" ."),
            "{text}"
        );
        assert!(cells_in(&text).all(|cell| (&data.cells | &data.names).contains(&cell)), "{text}");
        let is_known =
            |number| data.numbers.contains(&number) || data.digits.contains(&(number as u8));
        assert!(numbers_in(&text).all(is_known), "{text}");
        assert_eq!(
            BTreeSet::from_iter(cells_in(&text)),
            cells_in(&step.to_string()).collect(),
            "{text}"
        );
        assert!(board.key(&language).iter().all(|(_, meaning)| !meaning.starts_with("key-")));
    }
}

fn check_explanation(puzzle: AnyPuzzle, repertoire: Repertoire, seen: &mut HashSet<&'static str>) {
    let mut position = Position::new(puzzle);
    for step in Solver::default().repertoire(repertoire).explain(&position).unwrap() {
        check(&position, &step);
        seen.insert(step.message().id());
        position.apply(&step).unwrap();
    }
}

#[test]
fn for_the_example_of_every_technique() {
    let mut seen = HashSet::new();
    for lesson in Kind::ALL.iter().flat_map(|&kind| Repertoire::Full.lessons(kind)) {
        let (position, step) = lesson.example();
        assert_eq!(step.technique(), lesson.technique());
        check(&position, &step);
        check_explanation(position.puzzle().clone(), lesson.technique().repertoire(), &mut seen);
    }
    assert!(seen.len() > 35, "{seen:?}");
}

#[test]
fn for_the_hardest_puzzles_of_each_kind() {
    let mut seen = HashSet::new();
    let sudoku = Options::<Sudoku>::default().level(Level::Extreme).build("pictures").unwrap();
    for made in sudoku.range(0..20) {
        check_explanation(made.unwrap().puzzle().clone().into(), Repertoire::Full, &mut seen);
    }
    let kakuro = Options::<Kakuro>::default().level(Level::Expert).build("qa1").unwrap();
    for made in kakuro.range(0..10) {
        check_explanation(made.unwrap().puzzle().clone().into(), Repertoire::Full, &mut seen);
    }
    assert!(seen.contains("run-chain") && seen.contains("forcing-chain"), "{seen:?}");
}

#[test]
fn a_kakuro_chain_rings_the_digit_that_it_puts() {
    let generator = Options::<Kakuro>::default().level(Level::Expert).build("qa1").unwrap();
    let mut position = Position::new(generator.get(0).unwrap().puzzle().clone());
    let mut count = 0;
    for step in Solver::default().explain(&position.clone()).unwrap() {
        let (message, highlight) = (step.message(), Highlight::new(&position, &step));
        let claims =
            if let Some(Arg::Parts(claims)) = message.arg("claims") { &claims[..] } else { &[] };
        for claim in claims.iter().filter(|claim| claim.id() == "run-puts") {
            let (Some(Arg::Cells(cell)), Some(Arg::Digits(digit))) =
                (claim.arg("cell"), claim.arg("digit"))
            else {
                panic!("{claim}")
            };
            for other in position.possible_digits(cell[0]).iter() {
                let is_ringed =
                    highlight.badge_of(Candidate::new(cell[0], other)) == Some(Badge::Named);
                assert_eq!(is_ringed, other == digit[0], "{step}");
            }
            count += 1;
        }
        position.apply(&step).unwrap();
    }
    assert!(count > 0);
}
