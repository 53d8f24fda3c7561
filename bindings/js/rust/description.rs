//! A position as plain lists, an item for each cell in reading order, and back.

use ninefold::{
    AnyPuzzle, Cell, Constraint, Digit, DigitSet, Language, Message, Position, Puzzle, Region,
    RegionId,
};
use ninefold_commands::binding::JsonOptions;
use ninefold_commands::{Failure, Input};
use ninefold_print::Board;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use wasm_bindgen::prelude::*;

use crate::call::{Thrown, call};

#[derive(Serialize)]
struct Description {
    kind: &'static str,
    puzzle: String,
    rows: usize,
    cols: usize,
    digits: usize,
    /// 0 is an empty cell, and `None` a block.
    clues: Vec<Option<u8>>,
    entries: Vec<u8>,
    marks: Vec<Vec<u8>>,
    candidates: Vec<Vec<u8>>,
    regions: Vec<RegionView>,
    constraints: Vec<Box<RawValue>>,
    rules: Vec<String>,
    margins: [f32; 4],
}

#[derive(Serialize)]
struct RegionView {
    kind: &'static str,
    cells: Vec<usize>,
    sum: Option<u32>,
}

/// The one position in `text`, and the language that `options` ask for.
pub fn read(text: &str, options: JsonOptions) -> Result<(Position<AnyPuzzle>, Language), Failure> {
    let call = call("convert", options)?;
    let record = call.read_one(Input::text("puzzle", text))?;
    Ok((record.into_position(), call.context().language.clone()))
}

/// Everything that an app needs to show the position in `text`, as JSON.
#[wasm_bindgen]
pub fn describe(text: &str, options: &str) -> Result<String, Thrown> {
    let (position, language) = read(text, JsonOptions::parse(options)?)?;
    let (puzzle, grid) = (position.puzzle(), position.puzzle().grid());
    let number = |digit: Option<Digit>| digit.map_or(0, Digit::get);
    let clue = |cell| puzzle.takes_digit(cell).then(|| number(grid[cell]));
    let marks = |cell| position.marks(cell).iter().map(Digit::get).collect();
    let candidates = |cell| position.possible_digits(cell).iter().map(Digit::get).collect();
    let json = |own: &Constraint| RawValue::from_string(own.json().to_string()).ok();
    let description = Description {
        kind: puzzle.kind().name(),
        puzzle: puzzle.to_string(),
        rows: grid.rows(),
        cols: grid.cols(),
        digits: puzzle.digits().len(),
        clues: grid.cells().map(clue).collect(),
        entries: grid.cells().map(|cell| number(position.entry(cell))).collect(),
        marks: grid.cells().map(marks).collect(),
        candidates: grid.cells().map(candidates).collect(),
        regions: puzzle.regions().map(|region| view(region, grid.cols())).collect(),
        constraints: puzzle.constraints().iter().filter_map(json).collect(),
        rules: rules(puzzle).iter().map(|rule| language.say(rule)).collect(),
        margins: Board::new(puzzle).language(&language).margins(),
    };
    Ok(serde_json::to_string(&description).expect("lists and numbers are always written"))
}

fn rules(puzzle: &AnyPuzzle) -> Vec<Message> {
    match (puzzle.as_kakuro(), puzzle.rules_in_words()) {
        (Some(_), _) => vec![Message::new("kakuro-rules"), Message::new("kakuro-clues")],
        (None, rules) if rules.is_empty() => vec![Message::new("sudoku-rules")],
        (None, rules) => rules,
    }
}

fn view(region: Region<'_>, cols: usize) -> RegionView {
    let kind = match region.id() {
        RegionId::Row(_) => "row",
        RegionId::Column(_) => "column",
        RegionId::Box(_) => "box",
        RegionId::Across(_) => "across",
        RegionId::Down(_) => "down",
        RegionId::Region(_) => "region",
        RegionId::RowFrom(_) => "row-from",
        RegionId::ColumnFrom(_) => "column-from",
        RegionId::BoxAt(_) => "box-at",
        RegionId::Constraint(_) => "constraint",
        _ => "other",
    };
    let cells = region.cells().iter().map(|cell| cell.row() * cols + cell.col()).collect();
    RegionView { kind, cells, sum: region.sum() }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PlayerLists {
    entries: Option<Vec<Option<u8>>>,
    marks: Option<Vec<Vec<u8>>>,
}

/// The options `entries` and `marks`, which are lists here, as the texts that the commands take.
#[wasm_bindgen(js_name = listsAsText)]
pub fn lists_as_text(text: &str, options: &str) -> Result<Vec<String>, Thrown> {
    let mut options = JsonOptions::parse(options)?;
    let PlayerLists { entries, marks } = options.take()?;
    let mut position = Position::new(read(text, options)?.0.puzzle().clone());
    for (cell, number) in cells_with(&position, entries).map_err(blame("entries"))? {
        if let Some(number @ 1..) = number {
            position.enter(cell, Some(digit(number).map_err(blame("entries"))?))?;
        }
    }
    for (cell, numbers) in cells_with(&position, marks).map_err(blame("marks"))? {
        if !numbers.is_empty() {
            let marks: Result<DigitSet, _> = numbers.into_iter().map(digit).collect();
            position.mark(cell, marks.map_err(blame("marks"))?)?;
        }
    }
    Ok(vec![position.current().to_string(), position.marks_line()])
}

fn cells_with<Item>(
    position: &Position<AnyPuzzle>,
    list: Option<Vec<Item>>,
) -> Result<Vec<(Cell, Item)>, String> {
    let grid = position.puzzle().grid();
    let expected = grid.as_slice().len();
    match list {
        Some(list) if list.len() != expected => {
            Err(format!("{} cells, expected {expected}", list.len()))
        }
        list => Ok(grid.cells().zip(list.unwrap_or_default()).collect()),
    }
}

fn digit(number: u8) -> Result<Digit, String> {
    Digit::new(number).ok_or_else(|| format!("{number} is no digit"))
}

fn blame(option: &str) -> impl Fn(String) -> Failure {
    move |cause| Failure::refused(cause).about(option)
}
