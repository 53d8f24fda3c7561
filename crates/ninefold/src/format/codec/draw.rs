//! Puzzles drawn in text: as a line, as bare rows, or in a frame.

use std::borrow::Cow;

use super::variant_grid;
use crate::format::Alphabet;
use crate::format::text::characters;
use crate::{AnyPuzzle, Cell, Digit, Kakuro, Position, Puzzle, Square, Sudoku};

/// What a Kakuro's blocks are filled with.
pub const SHADE: char = '░';

const WIDEST_CLUE: usize = r"45\45".len();

/// The top, a row, a line between bands, and the bottom. Each has its left end, its filling, its
/// joint and its right end.
pub type FrameStyle = [&'static str; 4];

pub const TERMINAL: FrameStyle = ["┌─┬┐", "│ ││", "├─┼┤", "└─┴┘"];
pub const SIMPLE_SUDOKU: FrameStyle = ["*--*", "| ||", "|-+|", "*--*"];

/// Draws `rows` of boxes, with a line after each `band` of them. The boxes of a column have one width.
fn framed(rows: &[Vec<String>], band: usize, frame: &FrameStyle) -> String {
    let [top, row, middle, bottom] = frame.map(|signs| characters(signs).collect::<Vec<_>>());
    let line = |parts: &[String], signs: &[&str]| {
        [signs[0], &parts.join(signs[2]), signs[3], "\n"].concat()
    };
    let dashes: Vec<String> =
        rows[0].iter().map(|text| top[1].repeat(text.chars().count())).collect();
    let bands = rows.chunks(band).map(|band| band.iter().map(|boxes| line(boxes, &row)).collect());
    let bands = bands.collect::<Vec<String>>().join(&line(&dashes, &middle));
    [line(&dashes, &top), bands, line(&dashes, &bottom)].concat()
}

/// The puzzle, if it is a variant that its size alone does not describe.
fn with_rules(puzzle: &AnyPuzzle) -> Option<&Sudoku> {
    puzzle.as_sudoku().filter(|sudoku| !sudoku.rule_words().is_empty())
}

/// The `grid` format.
pub fn grid(puzzle: &AnyPuzzle, alphabet: Alphabet) -> String {
    match with_rules(puzzle) {
        Some(variant) => variant_grid::write(variant),
        None => digits(puzzle, alphabet, &TERMINAL),
    }
}

pub fn digits(puzzle: &AnyPuzzle, alphabet: Alphabet, frame: &FrameStyle) -> String {
    let alphabet = alphabet.at_size(puzzle.digits().len());
    let width = if alphabet == Alphabet::Numbers { 2 } else { 1 };
    let symbol = |cell: Cell| puzzle.grid()[cell].map_or(".", |digit| alphabet.symbol(digit));
    cells(puzzle, frame, &|cell| format!("{:>width$}", symbol(cell)))
}

/// The puzzle's frame and blocks, with `text` in each cell that takes a digit.
pub fn cells(puzzle: &AnyPuzzle, frame: &FrameStyle, text: &dyn Fn(Cell) -> String) -> String {
    let (texts, widths) = texts_and_widths(puzzle, text);
    match puzzle {
        AnyPuzzle::Sudoku(sudoku) => sudoku_boxes(sudoku, &texts, &widths, frame),
        AnyPuzzle::Kakuro(kakuro) => kakuro_squares(kakuro, &texts, &widths, frame),
    }
}

/// The text of each cell, and the width of each column.
fn texts_and_widths(
    puzzle: &AnyPuzzle,
    text: &dyn Fn(Cell) -> String,
) -> (Vec<String>, Vec<usize>) {
    let grid = puzzle.grid();
    let text = |cell| if puzzle.takes_digit(cell) { text(cell) } else { String::new() };
    let texts: Vec<String> = grid.cells().map(text).collect();
    let width = |col| {
        let column = texts.iter().skip(col).step_by(grid.cols());
        column.map(|text| text.chars().count()).max().unwrap_or(0)
    };
    let widths = (0..grid.cols()).map(width).collect();
    (texts, widths)
}

/// Like [`cells`] in the terminal's frame, with the number of each row and column beside it.
pub fn numbered(puzzle: &AnyPuzzle, text: &dyn Fn(Cell) -> String) -> String {
    if let Some(variant) = with_rules(puzzle) {
        return variant_grid::numbered(variant, text);
    }
    let (mut texts, widths) = texts_and_widths(puzzle, text);
    let labels: Vec<String> = (1..=widths.len()).map(|col| col.to_string()).collect();
    let widths: Vec<usize> =
        widths.iter().zip(&labels).map(|(&own, it)| own.max(it.len())).collect();
    let (heading, drawn) = match puzzle {
        AnyPuzzle::Sudoku(sudoku) => {
            let drawn = sudoku_boxes(sudoku, &texts, &widths, &TERMINAL);
            texts[..labels.len()].clone_from_slice(&labels);
            let labelled = sudoku_boxes(sudoku, &texts, &widths, &TERMINAL);
            (labelled.lines().nth(1).unwrap_or_default().replace('│', " "), drawn)
        }
        AnyPuzzle::Kakuro(kakuro) => {
            let label = |(label, &width)| format!(" {label:^0$}", WIDEST_CLUE.max(width));
            let heading = labels.iter().zip(&widths).map(label).collect();
            (heading, kakuro_squares(kakuro, &texts, &widths, &TERMINAL))
        }
    };
    let (margin, mut rows) = (puzzle.grid().rows().to_string().len(), 1..);
    let line = |line: &str| {
        let row = line.starts_with('│').then(|| rows.next()).flatten();
        format!("{:>margin$} {line}\n", row.map_or(String::new(), |row: usize| row.to_string()))
    };
    format!("{:margin$} {}\n", "", heading.trim_end())
        + &drawn.lines().map(line).collect::<String>()
}

/// What [`numbered`] has drawn, without all that stands outside its frame. Other text stays as it is.
pub fn without_coordinates(text: &str) -> Cow<'_, str> {
    if !text.contains('┌') {
        return text.into();
    }
    let inside = text.lines().filter_map(|line| Some(&line[line.find(['┌', '│', '├', '└'])?..]));
    inside.collect::<Vec<_>>().join("\n").into()
}

fn sudoku_boxes(sudoku: &Sudoku, texts: &[String], widths: &[usize], frame: &FrameStyle) -> String {
    let (band, box_width) = sudoku.box_size().unwrap_or((1, 1));
    let one_box = |(texts, widths): (&[String], &[usize])| {
        let cells = texts.iter().zip(widths).map(|(text, &width)| format!(" {text:width$}"));
        cells.collect::<String>() + " "
    };
    let boxes =
        |row: &[String]| row.chunks(box_width).zip(widths.chunks(box_width)).map(one_box).collect();
    framed(&texts.chunks(sudoku.size()).map(boxes).collect::<Vec<_>>(), band, frame)
}

fn kakuro_squares(
    kakuro: &Kakuro,
    texts: &[String],
    widths: &[usize],
    frame: &FrameStyle,
) -> String {
    let grid = kakuro.grid();
    let square = |cell: Cell| {
        let width = widths[cell.col()].max(WIDEST_CLUE);
        let sum = |sum: Option<u32>| sum.map(|sum| sum.to_string()).unwrap_or_default();
        match kakuro.square(cell) {
            Square::White => format!("{:^width$}", texts[grid.offset(cell)]),
            Square::Block { down: None, across: None } => SHADE.to_string().repeat(width),
            Square::Block { down, across } => {
                let sums = format!(r"{:>2}\{:<2}", sum(down), sum(across));
                format!("{sums:^width$}").replace(' ', &SHADE.to_string())
            }
        }
    };
    let row = |row| (0..grid.cols()).map(|col| square(Cell::new(row, col))).collect();
    framed(&(0..grid.rows()).map(row).collect::<Vec<_>>(), 1, frame)
}

pub fn line(puzzle: &AnyPuzzle, alphabet: Alphabet) -> String {
    match alphabet.at_size(puzzle.digits().len()) {
        alphabet if alphabet == Alphabet::OneToG || with_rules(puzzle).is_some() => {
            puzzle.to_string()
        }
        alphabet => {
            let symbol = |cell: &Option<Digit>| cell.map_or(".", |digit| alphabet.symbol(digit));
            let symbols: Vec<&str> = puzzle.grid().as_slice().iter().map(symbol).collect();
            symbols.join(if alphabet == Alphabet::Numbers { " " } else { "" })
        }
    }
}

/// Nine lines, with `bar` between the boxes and `border` between the bands.
pub fn rows(position: &Position<AnyPuzzle>, bar: &str, border: &str) -> String {
    let cells = position.puzzle().to_string();
    let row = |row: usize| [0, 3, 6].map(|col| &cells[9 * row + col..][..3]).join(bar) + "\n";
    [0, 3, 6].map(|top| (top..top + 3).map(row).collect::<String>()).join(border)
}
