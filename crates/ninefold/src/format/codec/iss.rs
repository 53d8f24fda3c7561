//! The strings of the Interactive Sudoku Solver: `.Cage~3~R1C1~R1C2.AntiKnight`.

use super::{contents, unread};
use crate::ConstraintType::{self, *};
use crate::format::text::unexpected;
use crate::format::{Alphabet, Record};
use crate::grid::layout::{Layout, Regions, check_size};
use crate::{Cell, Constraint, Error, Variant};

/// The items that list cells, perhaps behind a number. Each has its default for that number.
const PLAIN: [(&str, ConstraintType, Option<u32>); 15] = [
    ("Sum", Sum, None),
    ("Thermo", Thermo, None),
    ("Renban", Renban, None),
    ("Palindrome", Palindrome, None),
    ("Between", Between, None),
    ("RegionSumLine", RegionSum, None),
    ("Zipper", Zipper, None),
    ("Entropic", Entropic, None),
    ("DoubleArrow", DoubleArrow, None),
    ("Whisper", Whisper, Some(5)),
    ("Modular", Modular, Some(3)),
    ("Lockout", Lockout, Some(4)),
    ("DisjointSets", DisjointGroups, None),
    ("AntiKnight", AntiKnight, None),
    ("AntiKing", AntiKing, None),
];

/// The items that hold for each two neighbours among their cells.
const MARKS: [(&str, ConstraintType, Option<u32>); 5] = [
    ("WhiteDot", Difference, Some(1)),
    ("BlackDot", Ratio, Some(2)),
    ("X", PairSum, Some(10)),
    ("V", PairSum, Some(5)),
    ("GreaterThan", Greater, None),
];

/// All of `text`, if it starts with an item.
pub fn find(text: &str) -> Option<&str> {
    let text = text.trim().trim_matches(['"', '\'', '`']);
    let rest = text.strip_prefix('.')?;
    let name =
        &rest[..rest.find(|symbol: char| !symbol.is_ascii_alphabetic()).unwrap_or(rest.len())];
    let is_word = matches!(name.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', _, ..]);
    (is_word || rest[name.len()..].starts_with('~')).then_some(text)
}

/// How many items `text` has.
pub fn item_count(text: &str) -> usize {
    text.split('.').filter(|item| !item.trim().is_empty()).count()
}

pub fn read(text: &str, _: Option<Alphabet>) -> Result<Record, Error> {
    let text: String = text.split_whitespace().collect();
    let items = text.split('.').filter(|item| !item.is_empty());
    let items: Vec<Vec<&str>> = items.map(|item| item.split('~').collect()).collect();
    let size =
        items.iter().find(|item| item[0] == "Shape").map_or(Ok(9), |item| size(&item[1..]))?;
    let (rows, cols) = Regions::squarest(size);
    let regions = if rows == 1 { Regions::None } else { Regions::Boxes(rows, cols) };
    let has_boxes = rows > 1 && items.iter().all(|item| item[0] != "NoBoxes");
    let variant = Variant {
        regions: Some(if has_boxes { regions } else { Regions::None }),
        ..Variant::new(size)
    };
    let mut reader =
        IssReader { layout: Layout::bare(size)?, variant, givens: vec![0; size * size] };
    for item in &items {
        reader.add(item[0], &item[1..])?;
        crate::constraint::check_count(reader.variant.constraints.len())?;
    }
    contents::with_numbers(reader.variant, &reader.givens)
}

fn size(arguments: &[&str]) -> Result<usize, Error> {
    let sides = arguments.first().and_then(|shape| shape.split_once('x'));
    match (
        sides.filter(|(rows, cols)| rows == cols).and_then(|(side, _)| side.parse().ok()),
        arguments,
    ) {
        (Some(size), [_]) => check_size(size),
        _ => Err(unread::unknown(&format!("Shape~{}", arguments.join("~")))),
    }
}

/// A row's or a column's number, counted from 0, from its one character.
fn line(symbol: u8) -> Option<usize> {
    (char::from(symbol).to_digit(17)? as usize).checked_sub(1)
}

fn cell(name: &str) -> Result<Cell, Error> {
    let cell = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', col] => line(row).zip(line(col)),
        _ => None,
    };
    cell.map(|(row, col)| Cell::new(row, col))
        .ok_or_else(|| unexpected(name, "a cell such as R1C1"))
}

fn cells(names: &[&str]) -> Result<Vec<Cell>, Error> {
    names.iter().copied().map(cell).collect()
}

fn number(text: &str) -> Result<u32, Error> {
    text.parse().map_err(|_| unexpected(text, "a number"))
}

fn numbers<'a>(texts: impl IntoIterator<Item = &'a str>) -> Result<Vec<u32>, Error> {
    texts.into_iter().map(number).collect()
}

struct IssReader {
    layout: Layout,
    variant: Variant,
    givens: Vec<u32>,
}

impl IssReader {
    fn add(&mut self, name: &str, arguments: &[&str]) -> Result<(), Error> {
        let constraints = match (name, arguments) {
            ("Shape" | "NoBoxes", _) => Vec::new(),
            ("" | "Given", givens) => {
                return givens.iter().try_for_each(|given| self.add_given(given));
            }
            ("Jigsaw", [map] | [_, map]) => self.jigsaw(map)?,
            ("Diagonal", [way @ ("1" | "-1")]) => {
                vec![Constraint::diagonals(&self.layout)[usize::from(*way == "1")].clone()]
            }
            ("Windoku", []) => Constraint::windows(&self.layout),
            ("AntiConsecutive", []) => {
                vec![Constraint { unless: Vec::new(), ..Constraint::negative(Difference, [1]) }]
            }
            ("StrictKropki", []) => {
                vec![Constraint::negative(Difference, [1]), Constraint::negative(Ratio, [2])]
            }
            ("StrictXV", []) => vec![Constraint::negative(PairSum, [5, 10])],
            ("Cage", [sum, rest @ ..]) => vec![contents::cage(cells(rest)?, number(sum)?)],
            ("AllDifferent", _) => {
                let kind = if arguments.len() == self.layout.size { ExtraRegion } else { Cage };
                vec![Constraint::new(kind, cells(arguments)?)]
            }
            ("Arrow", [_, _, ..]) => vec![arrow(cells(arguments)?, 1)],
            ("PillArrow", [count, rest @ ..]) => vec![arrow(cells(rest)?, number(count)? as usize)],
            ("Quad", [corner, rest @ ..]) => {
                let (corner, values) = (cell(corner)?, numbers(rest.iter().copied())?);
                let at =
                    |place: usize| Cell::new(corner.row() + place / 2, corner.col() + place % 2);
                vec![Constraint { values, ..Constraint::new(Quadruple, (0..4).map(at)) }]
            }
            ("Indexing", ["R", rest @ ..]) => vec![Constraint::new(RowIndex, cells(rest)?)],
            ("Indexing", ["C", rest @ ..]) => vec![Constraint::new(ColumnIndex, cells(rest)?)],
            // Only sets of one cell each are a rule that ninefold has.
            ("SameValues", [count, rest @ ..]) if number(count)? as usize == rest.len() => {
                let clone = |pair: &[Cell]| Constraint {
                    other_cells: vec![pair[1]],
                    ..Constraint::new(Clone, [pair[0]])
                };
                cells(rest)?.windows(2).map(clone).collect()
            }
            ("Sandwich", [sum, line]) => {
                vec![Constraint::new(Sandwich, self.line(line)?).with_value(number(sum)?)]
            }
            ("XSum", [line, ends @ ..]) => self.at_both_ends(XSum, line, ends)?,
            ("Skyscraper", [line, ends @ ..]) => self.at_both_ends(Skyscraper, line, ends)?,
            ("LittleKiller", [sum, first]) => {
                vec![self.little_killer(cell(first)?).with_value(number(sum)?)]
            }
            _ => listed(name, arguments)?,
        };
        self.variant.constraints.extend(constraints);
        Ok(())
    }

    /// `R1C1_5`, or with several digits a cell's candidates.
    fn add_given(&mut self, given: &str) -> Result<(), Error> {
        let mut parts = given.split('_');
        let (cell, values) = (cell(parts.next().unwrap_or_default())?, numbers(parts)?);
        let place = self.layout.contains(cell).then(|| usize::from(self.layout.index(cell)));
        match (&values[..], place) {
            (&[digit @ (1..)], Some(place)) if self.givens[place] == 0 => {
                self.givens[place] = digit
            }
            _ => self
                .variant
                .constraints
                .push(Constraint { values, ..Constraint::new(Candidates, [cell]) }),
        }
        Ok(())
    }

    /// The jigsaw's regions replace the boxes after `NoBoxes`, and are otherwise extra regions.
    fn jigsaw(&mut self, map: &str) -> Result<Vec<Constraint>, Error> {
        let regions = Regions::of_labels(map.chars().map(Some));
        if self.variant.regions == Some(Regions::None) {
            self.variant.regions = Some(regions);
            return Ok(Vec::new());
        }
        let regions = Layout::new(self.layout.size, Vec::new(), Some(regions))?.regions();
        Ok(regions.into_iter().map(|cells| Constraint::new(ExtraRegion, cells)).collect())
    }

    /// The cells of `R3` or `C3`, from the left or the top.
    fn line(&self, name: &str) -> Result<Vec<Cell>, Error> {
        let start = match *name.as_bytes() {
            [b'R' | b'r', row] => line(row).map(|row| (Cell::new(row, 0), (0, 1))),
            [b'C' | b'c', col] => line(col).map(|col| (Cell::new(0, col), (1, 0))),
            _ => None,
        };
        let start = start.filter(|&(first, _)| self.layout.contains(first));
        let (first, way) = start.ok_or_else(|| unexpected(name, "a row or a column such as R3"))?;
        Ok(self.layout.ray(first, way))
    }

    fn at_both_ends(
        &self,
        kind: ConstraintType,
        line: &str,
        values: &[&str],
    ) -> Result<Vec<Constraint>, Error> {
        let (mut cells, mut clues) = (self.line(line)?, Vec::new());
        for value in values {
            if !value.is_empty() {
                clues.push(Constraint::new(kind, cells.clone()).with_value(number(value)?));
            }
            cells.reverse();
        }
        Ok(clues)
    }

    /// The edge on which it starts tells its direction.
    fn little_killer(&self, first: Cell) -> Constraint {
        let last = self.layout.size - 1;
        let way = match (first.row(), first.col()) {
            (row, 0) if row < last => (1, 1),
            (0, _) => (1, -1),
            (_, col) if col == last => (-1, -1),
            _ => (-1, 1),
        };
        Constraint::new(LittleKiller, self.layout.ray(first, way))
    }
}

fn arrow(mut cells: Vec<Cell>, head: usize) -> Constraint {
    let shaft = cells.split_off(head.min(cells.len()));
    cells.sort_unstable();
    Constraint { other_cells: cells, ..Constraint::new(Arrow, shaft) }
}

/// An item of [`PLAIN`] or [`MARKS`].
fn listed(name: &str, arguments: &[&str]) -> Result<Vec<Constraint>, Error> {
    let find = |table: &[(&str, ConstraintType, Option<u32>)]| {
        table.iter().find(|row| row.0 == name).map(|&(_, kind, value)| (kind, value))
    };
    if let Some((kind, value)) = find(&PLAIN) {
        let own = arguments.first().and_then(|first| first.parse().ok());
        let cells = cells(&arguments[usize::from(own.is_some())..])?;
        return Ok(vec![Constraint { value: own.or(value), ..Constraint::new(kind, cells) }]);
    }
    let (kind, value) = find(&MARKS).ok_or_else(|| Error::unknown_rule(name))?;
    let cells = cells(&arguments[..arguments.len().min(256)]).and_then(|all| {
        match all.len() == arguments.len() {
            true => Ok(all),
            false => Err(Error::invalid(format!("{name} lists more cells than a grid has"))),
        }
    })?;
    let touch = |[one, other]: &[Cell; 2]| {
        one.row().abs_diff(other.row()) + one.col().abs_diff(other.col()) == 1
    };
    let pairs = (0..cells.len())
        .flat_map(|first| cells[first + 1..].iter().map(move |&later| (first, later)));
    let pairs = pairs.map(|(first, later)| [cells[first], later]).filter(touch);
    Ok(pairs.map(|pair| Constraint { value, ..Constraint::new(kind, pair) }).collect())
}
