//! The table and the worked examples of `docs/techniques.md` are the product's own output.
//!
//! With `NINEFOLD_UPDATE=1` the test writes them anew, from the puzzles that the page names.

use std::{env, fs};

use crate::{Cell, Lesson, Position, Puzzle, Solver, Step, Sudoku, Technique, words};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/techniques.md");

/// The rest of the page is generated.
const HEADING: &str = "## The teaching order\n";

fn table_row(lesson: Lesson) -> String {
    let name = lesson.technique();
    format!("| [`{name}`](#{name}) | {} |\n", words::or(lesson.levels()))
}

fn board(position: &Position<Sudoku>, step: &Step) -> String {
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
    let width = |col| (0..9).map(|row| text(Cell::new(row, col)).len()).max().unwrap();
    let mut lines = Vec::new();
    for row in 0..9 {
        let cells: Vec<String> =
            (0..9).map(|col| format!("{:1$}", text(Cell::new(row, col)), width(col))).collect();
        let line = cells.chunks(3).map(|part| part.join(" ")).collect::<Vec<_>>().join(" | ");
        if row == 3 || row == 6 {
            lines.push(line.chars().map(|symbol| if symbol == '|' { '+' } else { '-' }).collect());
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

fn example(lesson: Lesson, puzzle: &Sudoku) -> String {
    let (mut solver, name) = (Solver::default(), lesson.technique());
    if lesson.levels().is_empty() {
        // It comes after the forcing chain, and is used only where it is named.
        solver = solver.rules(&[Technique::HiddenSingle, Technique::NakedSingle, name]);
    } else {
        assert_eq!(solver.hardest_technique(puzzle), Ok(Some(name)), "{puzzle}");
        assert!(lesson.levels().contains(&solver.rate(puzzle).unwrap().level()), "{puzzle}");
    }
    let mut position = Position::new(puzzle.clone());
    let steps = solver.explain(&position).unwrap();
    let first = steps.iter().position(|step| step.technique() == name).unwrap();
    steps[..first].iter().for_each(|step| position.apply(step).unwrap());
    let step = &steps[first];
    let notation = step.notation().map(|chain| format!("\n`{chain}`\n")).unwrap_or_default();
    format!(
        "\n### {name}\n\n{}\n\nStep {} of `{puzzle}`:\n\n```text\n{}\n```\n\n> {step}\n{notation}",
        lesson.summary(),
        first + 1,
        board(&position, step),
    )
}

#[test]
fn the_page_has_a_true_example_of_each_technique() {
    let page = fs::read_to_string(PAGE).unwrap().replace('\r', "");
    let (prose, generated) = page.split_once(HEADING).unwrap();
    let named = generated.lines().filter(|line| line.starts_with("Step "));
    let puzzles: Vec<Sudoku> =
        named.map(|line| line.split('`').nth(1).unwrap().parse().unwrap()).collect();
    assert_eq!(puzzles.len(), Sudoku::lessons().count());

    let mut expected =
        "\n| Technique | Level of a puzzle in which it is the hardest |\n|---|---|\n".to_owned();
    expected.extend(Sudoku::lessons().map(table_row));
    expected
        .extend(Sudoku::lessons().zip(&puzzles).map(|(lesson, puzzle)| example(lesson, puzzle)));
    if env::var_os("NINEFOLD_UPDATE").is_some() {
        fs::write(PAGE, [prose, HEADING, &expected].concat()).unwrap();
    } else {
        generated.lines().zip(expected.lines()).for_each(|(shown, right)| assert_eq!(shown, right));
        assert_eq!(generated.len(), expected.len());
    }
}
