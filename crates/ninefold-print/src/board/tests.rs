use ninefold::{
    Arg, Cell, Digit, DigitSet, Kakuro, Level, Link, Options, Position, Solver, Sudoku, Technique,
};

use super::*;
use crate::drawing::{Element, Segment, Text};

pub(super) fn texts(board: &Board) -> Vec<Text> {
    let text = |element| if let Element::Text(text) = element { Some(text) } else { None };
    board.picture(Scale::NATURAL).elements.into_iter().filter_map(text).collect()
}

/// The cell under `text`, and where in that cell it stands.
fn place(text: &Text) -> (Cell, Point) {
    let at = (text.at - point(4.0, 4.0)) * (1.0 / Scale::NATURAL.cell);
    (Cell::new(at.y as usize, at.x as usize), point(at.x.fract(), at.y.fract()))
}

#[test]
fn clues_are_bold_and_the_solution_is_not() {
    let puzzle: Sudoku = "1..............1".parse().unwrap();
    let solution: Sudoku = "1234341221434321".parse().unwrap();
    let texts = texts(&Board::solved(&puzzle, &solution));
    assert_eq!(texts.len(), 16);
    for text in texts {
        let (cell, _) = place(&text);
        assert_eq!(text.content, solution.grid()[cell].unwrap().to_string());
        assert_eq!(text.style.face.bold, puzzle.grid()[cell].is_some());
    }
}

#[test]
fn heavy_lines_follow_the_boxes() {
    let svg = Board::new(&".".repeat(36).parse::<Sudoku>().unwrap()).to_svg();
    let rows = "M4 4L244 4M4 84L244 84M4 164L244 164M4 244L244 244";
    let cols = "M4 4L4 244M124 4L124 244M244 4L244 244";
    let heavy = format!(r##""{rows}{cols}" fill="none" stroke="#000000" stroke-width="3""##);
    assert!(svg.contains(&heavy), "{svg}");
}

#[test]
fn down_sums_stand_below_the_diagonal_and_across_sums_above() {
    let puzzle: Kakuro = r"# 16\ 4\ / \12 . . / \8 . .".parse().unwrap();
    let describe = |text: &Text| {
        let (cell, within) = place(text);
        format!("{cell} {} {}", text.content, if within.y > within.x { "down" } else { "across" })
    };
    let found: Vec<String> = texts(&Board::new(&puzzle)).iter().map(describe).collect();
    assert_eq!(found, ["r1c2 16 down", "r1c3 4 down", "r2c1 12 across", "r3c1 8 across"]);
}

#[test]
fn every_pencil_mark_has_its_own_place_in_the_cell() {
    for size in [4, 6, 9, 12, 16] {
        let mut position = Position::new(".".repeat(size * size).parse::<Sudoku>().unwrap());
        position.mark(Cell::new(1, 2), DigitSet::up_to(size)).unwrap();
        let marks = texts(&Board::position(&position));
        assert_eq!(marks.len(), size);
        for (index, mark) in marks.iter().enumerate() {
            assert_eq!(place(mark).0, Cell::new(1, 2));
            let apart = |other: &Text| (other.at - mark.at).length() > mark.style.size;
            assert!(marks[..index].iter().all(apart), "size {size}, mark {}", mark.content);
        }
    }
}

#[test]
fn an_entry_hides_the_marks_of_its_cell() {
    let mut position = Position::new(".".repeat(16).parse::<Sudoku>().unwrap());
    position.mark(Cell::new(0, 0), DigitSet::up_to(2)).unwrap();
    position.enter(Cell::new(0, 0), Digit::new(3)).unwrap();
    let shown: Vec<String> =
        texts(&Board::position(&position)).into_iter().map(|text| text.content).collect();
    assert_eq!(shown, ["3"]);
}

/// Each step of a Kakuro, with the position that it starts from.
fn kakuro_steps(size: usize) -> Vec<(Position<Kakuro>, Step)> {
    let generator =
        Options::<Kakuro>::default().size(size, size).level(Level::Hard).build("steps").unwrap();
    let mut position = Position::new(generator.get(0).unwrap().puzzle().clone());
    let steps = Solver::default().explain(&position).unwrap();
    let pair = |step: Step| {
        let before = position.clone();
        position.apply(&step).unwrap();
        (before, step)
    };
    steps.into_iter().map(pair).collect()
}

#[test]
fn a_close_up_shows_every_digit_that_its_step_places_or_removes() {
    let steps = kakuro_steps(18);
    assert!(steps.iter().any(|(_, step)| !step.eliminations().is_empty()));
    for (position, step) in steps {
        let board = Board::new(position.puzzle()).close_up(&position, &step).coordinates(false);
        let [rows, cols] = board.window.clone();
        assert!(rows.len() * cols.len() < 18 * 18);
        let shown = |text: &Text| {
            let (cell, _) = place(text);
            (Cell::new(rows.start + cell.row(), cols.start + cell.col()), text.content.clone())
        };
        let bold: Vec<_> =
            texts(&board).iter().filter(|text| text.style.face.bold).map(shown).collect();
        // A clue's step says what is left, and has nothing to strike.
        let strikes = matches!(step.message().arg("result"),
            Some(Arg::Parts(clauses)) if clauses.iter().any(|clause| clause.id() == "is-not"));
        let removed = step.eliminations().iter().filter(|_| strikes);
        for changed in step.placements().iter().chain(removed.clone()) {
            assert!(bold.contains(&(changed.cell(), changed.digit().to_string())), "{step}");
        }
        let elements = board.picture(Scale::NATURAL).elements;
        let is_strike = |element: &&Element| matches!(element, Element::Stroke(_, pen) if pen.colour == markers::REMOVED);
        assert_eq!(elements.iter().filter(is_strike).count(), removed.count(), "{step}");
    }
}

#[test]
fn strong_links_are_solid_arrows_and_weak_ones_dashed() {
    let options = Options::<Sudoku>::default().technique(Technique::Skyscraper);
    let mut position =
        Position::new(options.build("links").unwrap().get(0).unwrap().puzzle().clone());
    let steps = Solver::default().explain(&position).unwrap();
    let chain = steps.iter().position(|step| !step.links().is_empty()).unwrap();
    steps[..chain].iter().for_each(|step| position.apply(step).unwrap());

    let is_solid_arrow = |element| match element {
        Element::Stroke(path, pen) if matches!(path.0[..], [_, Segment::Curve(_)]) => {
            Some(pen.dashes.is_none())
        }
        _ => None,
    };
    let elements = Board::step(&position, &steps[chain]).picture(Scale::NATURAL).elements;
    let arrows = elements.into_iter().filter_map(is_solid_arrow);
    assert!(arrows.eq(steps[chain].links().iter().map(Link::is_strong)));
}
