//! A variant drawn in text: heavy lines around regions, light ones around cages, and each cage's sum
//! in its top edge. The other rules follow as in the line form, so the drawing can be read back.
//!
//! ```text
//! Sudoku variant (4x4)
//! ┏3━━━━━━┳7━━┯━━━┓
//! ┃ .   . ┃ . │ 2 ┃
//! ┠───────┨   │   ┃
//! ...
//! +thermo~r3c1~r4c1
//! ```

use super::areas::connected_areas;
use crate::format::Record;
use crate::format::text::unexpected;
use crate::grid::layout::Layout;
use crate::{Cell, Constraint, ConstraintType, Error, Puzzle, Sudoku, Variant};

const TITLE: &str = "Sudoku variant (";
/// The box-drawing character for each crossing. Its index is the lines up, right, down and left,
/// each none, light or heavy, as a number in base 3.
const JOINTS: &str =
    " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";
/// Each kind of [`Border`] as it runs down, and across.
const STROKES: [[char; 2]; 4] = [[' ', ' '], ['│', '─'], ['┃', '━'], ['┇', '┅']];
const OPERATIONS: [(char, &str); 4] =
    [('+', "plus"), ('−', "minus"), ('×', "times"), ('÷', "over")];

#[derive(Clone, Copy)]
enum Border {
    Open,
    Cage,
    Region,
    /// A region's border that a cage goes across.
    RegionInCage,
}

pub fn is_start(line: &str) -> bool {
    line.trim().strip_prefix(TITLE).is_some_and(|rest| rest.ends_with(')') && rest.len() < 8)
}

/// The `grid` format.
pub fn write(sudoku: &Sudoku) -> String {
    let (drawing, grid) = (TextDrawing::of(sudoku), sudoku.grid());
    let lines = drawing.lines(&|cell| grid[cell].map_or(".".to_owned(), |digit| digit.to_string()));
    let mut all = vec![format!("{TITLE}{}x{})", grid.rows(), grid.cols())];
    all.extend(lines.into_iter().chain(drawing.other_rules()));
    all.join("\n")
}

/// With `text` in each cell, the number of each row and column beside it, and no title.
pub fn numbered(sudoku: &Sudoku, text: &dyn Fn(Cell) -> String) -> String {
    let (drawing, grid) = (TextDrawing::of(sudoku), sudoku.grid());
    let (margin, width) = (grid.rows().to_string().len(), drawing.width(text));
    let heading: String = (1..=grid.cols()).map(|col| format!(" {col:^width$}")).collect();
    let mut all = format!("{:margin$} {}\n", "", heading.trim_end());
    for (index, line) in drawing.lines(text).into_iter().enumerate() {
        let row = if index % 2 == 1 { (index / 2 + 1).to_string() } else { String::new() };
        all += &format!("{row:>margin$} {line}\n");
    }
    all + &drawing.other_rules().into_iter().map(|rule| rule + "\n").collect::<String>()
}

struct TextDrawing<'a> {
    sudoku: &'a Sudoku,
    layout: Layout,
    /// For each cell of the canvas, the cage that is drawn around it.
    cages: Vec<Option<&'a Constraint>>,
}

impl<'a> TextDrawing<'a> {
    /// A cage is drawn if it has a number, hangs together, and overlaps none before it.
    fn of(sudoku: &'a Sudoku) -> Self {
        let layout = sudoku.layout().into_owned();
        let mut cages = vec![None; layout.cell_count()];
        for cage in sudoku.constraints().iter().filter(|own| label(own).is_some()) {
            let mut reached = vec![cage.cells[0]];
            for next in 0..cage.cells.len() {
                let around =
                    reached.get(next).into_iter().flat_map(|&cell| layout.neighbours(cell));
                let new = around
                    .filter(|it| cage.cells.binary_search(it).is_ok() && !reached.contains(it));
                reached.extend(new.collect::<Vec<_>>());
            }
            let places = || cage.cells.iter().map(|&cell| usize::from(layout.index(cell)));
            if reached.len() == cage.cells.len() && places().all(|place| cages[place].is_none()) {
                places().for_each(|place| cages[place] = Some(cage));
            }
        }
        Self { sudoku, layout, cages }
    }

    fn cage(&self, cell: Cell) -> Option<&'a Constraint> {
        self.cages[usize::from(self.layout.index(cell))].filter(|_| self.layout.contains(cell))
    }

    /// The label in the top edge of `cell`.
    fn label(&self, cell: Cell) -> Option<String> {
        self.layout
            .contains(cell)
            .then(|| self.cage(cell).filter(|it| it.cells[0] == cell).and_then(label))?
    }

    fn other_rules(&self) -> Vec<String> {
        let drawn =
            self.layout.cells().filter_map(|cell| self.cage(cell).filter(|it| it.cells[0] == cell));
        let drawn: std::collections::HashSet<String> = drawn.map(Constraint::to_string).collect();
        let words = self.sudoku.rule_words().into_iter();
        words.filter(|word| !drawn.contains(word)).map(|word| format!("+{word}")).collect()
    }

    /// The border between a cell, which may lie just past the grid, and its neighbour at `step`.
    fn edge(&self, (row, col): (usize, usize), step: (isize, isize)) -> Border {
        let own = Cell::new(row, col);
        match (Some(own).filter(|&own| self.layout.contains(own)), self.layout.step(own, step)) {
            (None, None) => Border::Open,
            (Some(own), Some(other)) => {
                let is_one_region = self.layout.region_of(own) == self.layout.region_of(other);
                match (is_one_region, self.cage(own) == self.cage(other)) {
                    (true, true) => Border::Open,
                    (true, false) => Border::Cage,
                    (false, true) if self.cage(own).is_some() => Border::RegionInCage,
                    (false, _) => Border::Region,
                }
            }
            _ => Border::Region,
        }
    }

    /// The characters between two edges.
    fn width(&self, text: &dyn Fn(Cell) -> String) -> usize {
        let own = |cell| {
            (text(cell).chars().count() + 2)
                .max(self.label(cell).map_or(0, |it| it.chars().count()))
        };
        self.layout.cells().map(own).max().unwrap_or(0)
    }

    fn lines(&self, text: &dyn Fn(Cell) -> String) -> Vec<String> {
        let (width, mut lines) = (self.width(text), Vec::new());
        let (left, top) = (|at| self.edge(at, (0, -1)), |at| self.edge(at, (-1, 0)));
        for row in 0..=self.layout.rows {
            let (mut border, mut cells) = (String::new(), String::new());
            for col in 0..=self.layout.cols {
                let (at, cell) = ((row, col), Cell::new(row, col));
                let up = row.checked_sub(1).map_or(Border::Open, |row| left((row, col)));
                let back = col.checked_sub(1).map_or(Border::Open, |col| top((row, col)));
                let weights = [up, top(at), left(at), back].map(|edge| (edge as usize).min(2));
                border
                    .extend(JOINTS.chars().nth(weights.iter().fold(0, |all, last| 3 * all + last)));
                let label = self.label(cell).unwrap_or_default();
                border.extend(
                    label
                        .chars()
                        .chain([STROKES[top(at) as usize][1]].into_iter().cycle())
                        .take(width),
                );
                let own = if self.layout.contains(cell) { text(cell) } else { String::new() };
                cells += &format!("{}{own:^width$}", STROKES[left(at) as usize][0]);
            }
            lines.extend([border, cells].map(|line| line.trim_end().to_owned()));
        }
        lines.pop();
        lines
    }
}

fn label(constraint: &Constraint) -> Option<String> {
    let sign = OPERATIONS
        .iter()
        .find(|(_, word)| constraint.word == Some(word))
        .map(|(sign, _)| sign.to_string());
    let is_cage = matches!(constraint.kind, ConstraintType::Cage | ConstraintType::Calc);
    constraint.value.filter(|_| is_cage).map(|value| format!("{value}{}", sign.unwrap_or_default()))
}

/// Reads what [`write`] has drawn, from its title on.
pub fn read(text: &str) -> Result<Record, Error> {
    let title = text.lines().next().unwrap_or_default();
    let indent = title.len() - title.trim_start().len();
    let (rules, drawn): (Vec<&str>, Vec<&str>) =
        text.lines().skip(1).partition(|line| line.trim_start().starts_with('+'));
    let drawn: Vec<Vec<char>> =
        drawn.iter().map(|line| line.trim_end().chars().skip(indent).collect()).collect();
    let mut variant =
        Variant::spelt(rules.iter().map(|rule| &rule.trim()[1..]), (drawn.len() / 2).pow(2))?;
    let layout = Layout::new(variant.size, variant.grids.clone(), variant.regions.clone())?;
    let pitch = drawn.iter().map(Vec::len).max().unwrap_or(0) / layout.cols;
    if title.trim() != format!("{TITLE}{}x{})", layout.rows, layout.cols)
        || drawn.len() != 2 * layout.rows + 1
        || pitch < 4
    {
        return Err(Error::invalid("the drawing does not have the size that its title says"));
    }
    // The characters of a cell in the line above it or in its own, from its left edge on.
    let part = |cell: Cell, below: usize| {
        drawn[2 * cell.row() + below].iter().skip(pitch * cell.col()).take(pitch)
    };
    let is_open = |&[first, next]: &[Cell; 2]| {
        let stroke =
            if first.row() == next.row() { part(next, 1).next() } else { part(next, 0).nth(1) };
        stroke.is_none_or(|stroke| {
            [Border::Open, Border::RegionInCage]
                .iter()
                .any(|&it| STROKES[it as usize].contains(stroke))
        })
    };
    for cells in
        connected_areas(layout.rows, layout.cols, layout.pairs(&[(0, 1), (1, 0)]).filter(is_open))
    {
        let top: String = part(cells[0], 0).skip(1).collect();
        let sign = top.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        if sign.len() < top.len() {
            let value = top[..top.len() - sign.len()]
                .parse()
                .map_err(|_| unexpected(&top, "a cage's sum"))?;
            let word =
                OPERATIONS.iter().find(|(own, _)| sign.starts_with(*own)).map(|&(_, word)| word);
            let kind = if word.is_some() { ConstraintType::Calc } else { ConstraintType::Cage };
            variant =
                variant.with(Constraint { word, ..Constraint::new(kind, cells).with_value(value) });
        }
    }
    let sign = |index| match part(layout.cell(index), 1).skip(1).collect::<String>().trim() {
        "" => ".".to_owned(),
        sign => sign.to_owned(),
    };
    let cells: String = (0..layout.cell_count() as u16).map(sign).collect();
    variant.with_cells(&cells).map(Record::of).map_err(Error::nowhere)
}
