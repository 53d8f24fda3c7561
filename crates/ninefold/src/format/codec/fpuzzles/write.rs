//! Writing the JSON of f-puzzles. A rule without a key is left out, and the `Writer` notices that
//! when it reads the text back.

use serde_json::{Map, Value, json};

use super::keys::{DIAGONALS, DIRECTIONS, ItemSyntax, KEYS};
use crate::ConstraintType::{self, *};
use crate::grid::layout::{Layout, Regions};
use crate::{AnyPuzzle, Cell, Constraint, Message, Position, Puzzle, Sudoku};

/// The lines that only f-puzzles' user scripts know. They are also drawn, in this colour, so that
/// SudokuPad shows them.
const DRAWN: [(ConstraintType, &str); 10] = [
    (Renban, "#F067F0"),
    (Whisper, "#67F067"),
    (RegionSum, "#2ECBFF"),
    (Entropic, "#FFCCAA"),
    (Modular, "#33BBAA"),
    (Nabner, "#C9C883"),
    (DoubleArrow, "#888888"),
    (Zipper, "#AA8DD8"),
    (SlowThermo, "#CCCCCC"),
    (Lockout, "#AABEEF"),
];

pub fn document(sudoku: &Sudoku, position: &Position<AnyPuzzle>) -> String {
    let (layout, mut document) = (sudoku.layout(), Map::new());
    document.insert("size".to_owned(), sudoku.size().into());
    document.insert("grid".to_owned(), grid(sudoku, &layout, position));
    document.insert("ruleset".to_owned(), ruleset(sudoku).into());
    for constraint in sudoku.constraints() {
        for (key, item) in entries(constraint, &layout) {
            match (document.entry(key).or_insert(json!([])), item) {
                (switch, Value::Bool(true)) => *switch = true.into(),
                (list, item) => {
                    list.as_array_mut().into_iter().for_each(|list| list.push(item.clone()))
                }
            }
        }
    }
    Value::Object(document).to_string()
}

/// The rules in English, for the players.
pub(super) fn ruleset(sudoku: &Sudoku) -> String {
    let sentences: Vec<String> = sudoku.rules_in_words().iter().map(Message::to_string).collect();
    sentences.join("\n")
}

fn grid(sudoku: &Sudoku, layout: &Layout, position: &Position<AnyPuzzle>) -> Value {
    let (rows, cols) = Regions::squarest(layout.size);
    let has_usual_boxes = layout.regions == Regions::Boxes(rows, cols) && rows > 1;
    let cell = |at: Cell| {
        let mut cell = json!({});
        if let Some(digit) = sudoku.grid()[at].or(position.entry(at)) {
            cell["value"] = digit.get().into();
        }
        if sudoku.grid()[at].is_some() {
            cell["given"] = true.into();
        }
        if !position.marks(at).is_empty() {
            cell["centerPencilMarks"] =
                position.marks(at).iter().map(|digit| digit.get()).collect();
        }
        if let Some(own) =
            sudoku.constraints().iter().find(|it| it.kind == Candidates && it.cells[0] == at)
        {
            cell["givenPencilMarks"] = own.values.clone().into();
        }
        if !has_usual_boxes {
            cell["region"] = layout.region_of(at).into();
        }
        cell
    };
    let row = |row| (0..layout.size).map(|col| cell(Cell::new(row, col))).collect::<Value>();
    (0..layout.size).map(row).collect()
}

fn names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Value {
    cells.into_iter().map(|cell| cell.to_string().to_uppercase()).collect()
}

/// Each key under which `constraint` stands, with its item there or `true`.
fn entries(constraint: &Constraint, layout: &Layout) -> Vec<(&'static str, Value)> {
    if let Some(index) = Constraint::diagonals(layout).iter().position(|own| own == constraint) {
        return vec![(DIAGONALS[index], true.into())];
    }
    let (kind, cells) = (constraint.kind, &constraint.cells);
    let Some(&(key, _, syntax)) = KEYS.iter().find(|row| row.1 == kind) else {
        return match constraint.word.filter(|_| kind == Negative) {
            Some("difference") => vec![("nonconsecutive", true.into())],
            Some(of) => vec![("negative", if of == "ratio" { "ratio" } else { "xv" }.into())],
            None => Vec::new(),
        };
    };
    let mut item = match syntax {
        ItemSyntax::Switch => return vec![(key, true.into())],
        ItemSyntax::Cell => {
            return cells.iter().map(|cell| (key, json!({"cell": names([cell])[0]}))).collect();
        }
        ItemSyntax::Lines if kind == Arrow => {
            let shaft = names([constraint.arrow_start()].iter().chain(cells));
            json!({"cells": names(&constraint.other_cells), "lines": [shaft]})
        }
        ItemSyntax::Lines => json!({"lines": [names(cells)]}),
        ItemSyntax::Cells => json!({"cells": names(cells)}),
        ItemSyntax::Outside => outside(constraint, layout),
    };
    match (kind, constraint.value) {
        (PairSum, Some(5)) => item["value"] = "V".into(),
        (PairSum, Some(10)) => item["value"] = "X".into(),
        (PairSum, _) => return Vec::new(),
        (Difference, Some(1)) | (Ratio, Some(2)) => {}
        (_, Some(value)) => item["value"] = value.to_string().into(),
        (Window, _) => item["window"] = true.into(),
        (Quadruple, _) => item["values"] = constraint.values.clone().into(),
        (Clone, _) => item["cloneCells"] = names(&constraint.other_cells),
        _ => {}
    }
    let drawing = DRAWN.iter().find(|(drawn, _)| *drawn == kind).map(|(_, colour)| {
        ("line", json!({"lines": [names(cells)], "outlineC": colour, "width": 0.3, "isNewConstraint": true}))
    });
    [(key, item)].into_iter().chain(drawing).collect()
}

fn outside(constraint: &Constraint, layout: &Layout) -> Value {
    let (first, cells) = (constraint.cells[0], &constraint.cells);
    let leads_along = |way: (isize, isize)| {
        layout.step(first, (-way.0, -way.1)).is_none() && layout.ray(first, way) == **cells
    };
    let straight = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|way| ("", way));
    let ways = if constraint.kind == LittleKiller { DIRECTIONS } else { straight };
    let (name, (down, right)) =
        ways.into_iter().find(|&(_, way)| leads_along(way)).unwrap_or(ways[0]);
    let cell = format!("R{}C{}", first.row() as isize + 1 - down, first.col() as isize + 1 - right);
    match name {
        "" => json!({"cell": cell}),
        _ => json!({"cell": cell, "direction": name, "cells": names(cells)}),
    }
}
