//! Reading the JSON of f-puzzles.

use serde_json::Value;

use super::keys::{DIAGONALS, DIRECTIONS, ItemSyntax, KEYS, usual_value};
use super::write::ruleset;
use crate::ConstraintType::{self, *};
use crate::constraint::ValueSpec as Number;
use crate::format::codec::contents::{self, Content};
use crate::format::codec::{json, unread};
use crate::format::text::{check_count, unexpected};
use crate::format::{Field, Record};
use crate::grid::layout::{Layout, Regions};
use crate::{Cell, Constraint, Digit, Error, Puzzle, Sudoku, Variant};

/// The keys that are passed on as fields, and the others that state no rule.
const PASSED: [&str; 2] = ["title", "author"];
const RULELESS: &str = "size grid ruleset solution fogofwar foglight disabledlogic \
    truecandidatesoptions highlightConflicts successMessage";
/// What a setter can draw, and the tags with which a script marks the drawing of a real constraint.
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
const TAGS: [&str; 3] = ["fromConstraint", "isNewConstraint", "isLLConstraint"];

pub fn is_document(fields: &[Field]) -> bool {
    fields.iter().any(|field| field.name == "grid" && field.text.starts_with("[[{"))
}

pub fn read_document(fields: &[Field]) -> Result<Record, Error> {
    let get = |name: &str| fields.iter().find(|field| field.name == name).map(value).transpose();
    let grid = get("grid")?.unwrap_or_default();
    let layout = Layout::bare(items(&grid).len())?;
    items(&grid).iter().try_for_each(|row| check_count(items(row).len(), "cell", layout.size))?;
    let cells: Vec<&Value> = items(&grid).iter().flat_map(items).collect();
    let mut reader = ConstraintReader { layout, constraints: Vec::new(), unread: Vec::new() };
    for field in fields.iter().filter(|field| unread::is_set(&field.text)) {
        let is_ruleless = RULELESS.split_whitespace().chain(PASSED).any(|key| key == field.name);
        if !is_ruleless && field.name != "negative" {
            reader.add(&field.name, &value(field)?)?;
        }
    }
    items(&get("negative")?.unwrap_or_default())
        .iter()
        .try_for_each(|mark| reader.add_negative(mark))?;
    let contents = reader
        .layout
        .clone()
        .cells()
        .zip(&cells)
        .map(|(at, cell)| reader.content(at, cell))
        .collect::<Result<Vec<_>, _>>()?;
    let variant =
        Variant { regions: Some(reader.regions(&cells)), ..Variant::new(reader.layout.size) };
    let mut record =
        contents::record_on(&variant.with_all(reader.constraints).build()?, &contents)?;
    record.fields = fields.iter().filter(|field| PASSED.contains(&&*field.name)).cloned().collect();
    let (prose, solution) =
        (get("ruleset")?.unwrap_or_default(), get("solution")?.unwrap_or_default());
    let sudoku = record.position.puzzle().as_sudoku();
    record.warning = sudoku.and_then(|sudoku| warning(sudoku, reader.unread, &prose, &solution));
    Ok(record)
}

fn value(field: &Field) -> Result<Value, Error> {
    match field.is_json {
        true => serde_json::from_str(&field.text).map_err(|error| json::broken(&error)),
        false => Ok(field.text().into()),
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Numbers usually come as strings.
fn text(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}

fn numbers(list: &Value) -> Result<Vec<u32>, Error> {
    let number = |item| text(item).parse().map_err(|_| unexpected(&text(item), "a digit"));
    items(list).iter().map(number).collect()
}

/// The row and the column in `R1C1`, counted from 0. Outside the grid they may be −1.
fn place(name: &Value) -> Result<(isize, isize), Error> {
    let name = text(name).to_ascii_uppercase();
    let number = |text: &str| text.parse::<u8>().ok().map(|number| isize::from(number) - 1);
    let parts = name.strip_prefix('R').and_then(|rest| rest.split_once('C'));
    parts
        .and_then(|(row, col)| number(row).zip(number(col)))
        .ok_or_else(|| unexpected(&name, "a cell such as R1C1"))
}

fn cell(name: &Value) -> Result<Cell, Error> {
    Cell::parse(&text(name)).ok_or_else(|| unexpected(&text(name), "a cell such as R1C1"))
}

fn cells(list: &Value) -> Result<Vec<Cell>, Error> {
    items(list).iter().map(cell).collect()
}

struct ConstraintReader {
    layout: Layout,
    constraints: Vec<Constraint>,
    /// The keys of what is drawn but states no rule.
    unread: Vec<String>,
}

impl ConstraintReader {
    fn add(&mut self, key: &str, list: &Value) -> Result<(), Error> {
        if let Some(index) = DIAGONALS.iter().position(|&own| own == key) {
            self.constraints.push(Constraint::diagonals(&self.layout)[index].clone());
        } else if key == "nonconsecutive" {
            self.constraints.push(Constraint::negative(Difference, [1]));
        } else if DRAWINGS.contains(&key) {
            let is_tagged = |item: &Value| TAGS.iter().any(|tag| unread::is_set(&text(&item[tag])));
            self.unread.extend((!items(list).iter().all(is_tagged)).then(|| key.to_owned()));
        } else {
            let &(_, kind, syntax) =
                KEYS.iter().find(|row| row.0 == key).ok_or_else(|| Error::unknown_rule(key))?;
            match syntax {
                ItemSyntax::Switch => self.constraints.push(Constraint::new(kind, [])),
                _ if !list.is_array() => {
                    return Err(unexpected(&text(list), &format!("a list for {key}")));
                }
                ItemSyntax::Cell => {
                    let cells = items(list).iter().map(|item| cell(&item["cell"]));
                    self.constraints
                        .push(Constraint::new(kind, cells.collect::<Result<Vec<_>, _>>()?));
                }
                _ => items(list)
                    .iter()
                    .try_for_each(|item| self.add_item(key, kind, syntax, item))?,
            }
        }
        Ok(())
    }

    fn add_item(
        &mut self,
        key: &str,
        kind: ConstraintType,
        syntax: ItemSyntax,
        item: &Value,
    ) -> Result<(), Error> {
        let kind = if kind == ExtraRegion && item["window"] == true { Window } else { kind };
        let value = match (&*text(&item["value"]).to_ascii_uppercase(), kind) {
            ("", _) | ("0", Cage) => usual_value(kind, self.layout.size),
            ("X", PairSum) => Some(10),
            ("V", PairSum) => Some(5),
            (other, _) => other.parse().inspect_err(|_| self.unread.push(key.to_owned())).ok(),
        };
        let mut bare =
            Constraint { value, values: numbers(&item["values"])?, ..Constraint::new(kind, []) };
        let mut lists = match syntax {
            ItemSyntax::Lines => {
                items(&item["lines"]).iter().map(cells).collect::<Result<_, _>>()?
            }
            ItemSyntax::Outside => vec![self.inward(item)?],
            _ => vec![cells(&item["cells"])?],
        };
        match kind {
            Clone => bare.other_cells = cells(&item["cloneCells"])?,
            Arrow => bare.other_cells = cells(&item["cells"])?,
            _ => {}
        }
        if kind == Arrow {
            bare.other_cells.sort_unstable();
            // A shaft starts on the head, and the number in a head is no part of its sum.
            lists.iter_mut().filter(|line| !line.is_empty()).for_each(|line| _ = line.remove(0));
        }
        if matches!(kind, Renban | Nabner) {
            // Their order means nothing, so a loop needs its first cell only once.
            lists
                .iter_mut()
                .filter(|line| line.first() == line.last())
                .for_each(|line| _ = line.pop());
        }
        lists.retain(|cells| {
            cells.len() >= (*kind.rule().cells.start()).min(2) || syntax != ItemSyntax::Lines
        });
        let lacks_value = matches!(kind.rule().value, Number::Required(_)) && value.is_none();
        if lacks_value || lists.is_empty() || kind == Quadruple && bare.values.is_empty() {
            self.unread.push(key.to_owned());
        } else {
            self.constraints.extend(
                lists.into_iter().map(|cells| Constraint { cells: cells.into(), ..bare.clone() }),
            );
        }
        Ok(())
    }

    /// The cells that a clue outside the grid looks at.
    fn inward(&self, item: &Value) -> Result<Vec<Cell>, Error> {
        let ((row, col), size) = (place(&item["cell"])?, self.layout.size as isize);
        let back = |line: isize| isize::from(line < 0) - isize::from(line >= size);
        let named = DIRECTIONS.iter().find(|(name, _)| item["direction"] == *name);
        let way = named.map_or((back(row), back(col)), |&(_, way)| way);
        let first =
            self.layout.step(Cell::new(0, 0), (row + way.0, col + way.1)).filter(|_| way != (0, 0));
        let first =
            first.ok_or_else(|| unexpected(&text(&item["cell"]), "a cell beside the grid"))?;
        Ok(self.layout.ray(first, way))
    }

    /// Adds the negative constraint that all marks of one kind are given.
    fn add_negative(&mut self, mark: &Value) -> Result<(), Error> {
        let ratios =
            self.constraints.iter().filter(|own| own.kind == Ratio).map(Constraint::number);
        let ratios: Vec<u32> = ratios.collect();
        self.constraints.push(match &*text(mark) {
            "ratio" => {
                Constraint::negative(Ratio, if ratios.is_empty() { vec![2] } else { ratios })
            }
            "xv" => Constraint::negative(PairSum, [5, 10]),
            other => return Err(Error::unknown_rule(&format!("negative {other}"))),
        });
        Ok(())
    }

    fn content(&mut self, at: Cell, cell: &Value) -> Result<Content, Error> {
        let values = numbers(&cell["givenPencilMarks"])?;
        if !values.is_empty() {
            self.constraints.push(Constraint { values, ..Constraint::new(Candidates, [at]) });
        }
        let own = Some(text(&cell["value"])).filter(|own| !own.is_empty());
        let own =
            own.map(|own| own.parse().map_err(|_| unexpected(&own, "a digit"))).transpose()?;
        let marks = numbers(&cell["centerPencilMarks"])?.into_iter().map(contents::digit);
        Ok(match contents::digit(own.unwrap_or(0))? {
            Some(digit) if cell["given"] == true => Content::Clue(digit),
            Some(digit) => Content::Entry(digit),
            None => Content::Marks(marks.filter_map(Result::transpose).collect::<Result<_, _>>()?),
        })
    }

    /// A cell has the number of its usual box, unless it says otherwise.
    fn regions(&self, cells: &[&Value]) -> Regions {
        let (rows, cols) = Regions::squarest(self.layout.size);
        let usual = |at: Cell| (at.row() / rows * rows + at.col() / cols).to_string();
        let label = |(at, cell): (Cell, &&Value)| match cell.get("region") {
            None => Some(usual(at)),
            Some(own) => Some(text(own)).filter(|own| !own.is_empty()),
        };
        let needs_regions = |own: &Constraint| matches!(own.kind, RegionSum | DisjointGroups);
        // At a prime size the usual boxes are the rows, which adds no rule.
        let is_latin = rows == 1 && cells.iter().all(|cell| cell.get("region").is_none());
        match is_latin && !self.constraints.iter().any(needs_regions) {
            true => Regions::None,
            false => Regions::of_labels(self.layout.cells().zip(cells).map(label)),
        }
    }
}

/// Warns of any sign that the puzzle has rules besides those that were read.
fn warning(
    sudoku: &Sudoku,
    mut unread: Vec<String>,
    prose: &Value,
    solution: &Value,
) -> Option<Error> {
    let mut doubts = Vec::new();
    unread.sort_unstable();
    unread.dedup();
    if !unread.is_empty() {
        doubts.push(format!("some of `{}` is only drawn", unread.join("`, `")));
    }
    let is_usual = |word: &str| {
        ["", "normal", "standard", "classic", "sudoku", "rules", "apply"]
            .contains(&&*word.to_lowercase())
    };
    let prose = text(prose);
    if prose != ruleset(sudoku) && !prose.split(|sign: char| !sign.is_alphabetic()).all(is_usual) {
        doubts.push("`ruleset` is prose, which is not read".to_owned());
    }
    if full_grid(sudoku, solution).is_some_and(|solution| !solution.keeps_its_constraints()) {
        doubts.push("the stored solution breaks a rule as it was read".to_owned());
    }
    let doubts = Some(doubts.join("; ")).filter(|doubts| !doubts.is_empty())?;
    Some(Error::invalid(format!("{doubts}; a rule that is only drawn or told is not applied")))
}

fn full_grid(sudoku: &Sudoku, solution: &Value) -> Option<Sudoku> {
    let symbol = |item| Digit::new(text(item).parse().ok()?).map(Digit::symbol);
    let cells = solution
        .as_str()
        .map(str::to_owned)
        .or_else(|| items(solution).iter().map(symbol).collect());
    sudoku.with_cells(&cells?).ok().filter(|full| full.clue_count() == full.grid().as_slice().len())
}
