//! The table and the worked examples of `docs/techniques.md` are the product's own output.
//!
//! With `NINEFOLD_UPDATE=1` the test writes them anew.

use std::{env, fs};

use crate::support::words;
use crate::{
    AnyPuzzle, Cell, Kind, Lesson, Position, Puzzle, RegionId, Repertoire, Solver, Step, Technique,
};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/techniques.md");

/// The rest of the page is generated.
const HEADING: &str = "## The teaching order\n";

fn table_row(lesson: Lesson) -> String {
    let name = lesson.technique();
    let rare = if name.repertoire() == Repertoire::Full { "only" } else { "" };
    format!("| [`{name}`](#{name}) | {} | {rare} |\n", words::or(lesson.levels()))
}

fn board(position: &Position<AnyPuzzle>, step: &Step) -> String {
    let shows_marks = !matches!(
        step.technique(),
        Technique::LastCell | Technique::HiddenSingle | Technique::NakedSingle
    );
    let current = position.current();
    let text = |cell: Cell| {
        let star = if step.cells().contains(&cell) { "*" } else { "" };
        match current.grid()[cell] {
            Some(digit) => digit.to_string(),
            None if shows_marks => format!("{}{star}", position.candidates(cell)),
            None => format!(".{star}"),
        }
    };
    let size = current.grid().rows();
    let box_rows = if size == 9 { 3 } else { 2 };
    let has_boxes = current.regions().any(|region| region.id() == RegionId::Box(0));
    let width = |col| (0..size).map(|row| text(Cell::new(row, col)).len()).max().unwrap();
    let mut lines = Vec::new();
    for row in 0..size {
        let cells: Vec<String> =
            (0..size).map(|col| format!("{:1$}", text(Cell::new(row, col)), width(col))).collect();
        let parts = cells.chunks(if has_boxes { 3 } else { size }).map(|part| part.join(" "));
        let line = parts.collect::<Vec<_>>().join(" | ");
        if has_boxes && row > 0 && row % box_rows == 0 {
            lines.push(line.chars().map(|symbol| if symbol == '|' { '+' } else { '-' }).collect());
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

fn example(lesson: Lesson) -> String {
    let (name, (position, step)) = (lesson.technique(), lesson.example());
    let (solver, puzzle) = (Solver::default().repertoire(name.repertoire()), position.puzzle());
    assert_eq!(solver.hardest_technique(puzzle), Ok(Some(name)), "{puzzle}");
    assert!(lesson.levels().contains(&solver.rate(puzzle).unwrap().level()), "{puzzle}");
    let notation = step.notation().map(|chain| format!("\n`{chain}`\n")).unwrap_or_default();
    format!(
        "\n### {name}\n\n{}\n\nFrom `{puzzle}`:\n\n```text\n{}\n```\n\n> {step}\n{notation}",
        lesson.summary(),
        board(&position, &step),
    )
}

#[test]
fn the_page_has_a_true_example_of_each_technique() {
    let page = fs::read_to_string(PAGE).unwrap().replace('\r', "");
    let (prose, generated) = page.split_once(HEADING).unwrap();
    let lessons = Repertoire::Full.lessons(Kind::Sudoku);
    let mut expected =
        "\n| Technique | Level of a puzzle in which it is the hardest | `full` |\n|---|---|---|\n"
            .to_owned();
    expected.extend(lessons.iter().copied().map(table_row));
    expected.extend(lessons.into_iter().map(example));
    if env::var_os("NINEFOLD_UPDATE").is_some() {
        fs::write(PAGE, [prose, HEADING, &expected].concat()).unwrap();
    } else {
        generated.lines().zip(expected.lines()).for_each(|(shown, right)| assert_eq!(shown, right));
        assert_eq!(generated.len(), expected.len());
    }
}
