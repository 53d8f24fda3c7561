//! No step places a wrong digit or removes a right one.

use ninefold_test_support::shared_text;

use super::super::{DEFAULT_STEPS, TechniqueSet, Walker};
use super::{generated, instances, sample};
use crate::sudoku::rules::samples::Sample;
use crate::sudoku::rules::{Board, Flow, Geometry, with_geometry};
use crate::sudoku::shape::Shape;
use crate::{Budget, Candidate, Grid, Position, Repertoire, Solver, Step, Sudoku, Technique};

const COLOURINGS: [Technique; 3] =
    [Technique::SimpleColouring, Technique::MultiColouring, Technique::Medusa];

fn check(step: &Step, clues: &Grid, solution: &Grid) {
    let is_true = |mark: &Candidate| solution[mark.cell()] == Some(mark.digit());
    let is_sound =
        step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true);
    assert!(is_sound, "{}: {step}\nin {clues:?}", step.technique());
    assert!(step.placements().len() + step.eliminations().len() > 0, "{step:?} does nothing");
    for link in step.links().iter().filter(|_| step.technique() != Technique::ForcingChain) {
        let [from, to] = [link.from(), link.to()].map(|node| node.iter().any(is_true));
        assert!(if link.is_strong() { from || to } else { !(from && to) }, "{link:?} of {step}");
    }
    let text = step.to_string();
    let is_sentence = text.starts_with(char::is_uppercase);
    assert!(is_sentence && text.ends_with('.') && !text.contains('\n'), "{text}");
    assert_eq!(
        step.notation().is_some(),
        !step.links().is_empty() && !COLOURINGS.contains(&step.technique())
    );
}

/// Through the public calls: the steps are right, and replayed alone they fill the grid.
fn check_explanation(puzzle: &Sudoku, solution: &Sudoku) {
    for &repertoire in Repertoire::ALL {
        let mut position = Position::new(puzzle.clone());
        for step in Solver::default().repertoire(repertoire).explain(&position).unwrap() {
            check(&step, &puzzle.grid, &solution.grid);
            for mark in step.placements().iter().chain(step.eliminations()) {
                assert!(
                    position.candidates(mark.cell()).contains(mark.digit()),
                    "{step} in {puzzle}"
                );
            }
            position.apply(&step).unwrap();
        }
        assert_eq!(position.current(), *solution, "{puzzle}");
    }
}

/// Any technique may be chosen alone, so it must be right wherever it finds something, even
/// while easier ones apply. Returns how many instances there were.
fn check_every_instance<const W: usize>(
    geometry: &'static Geometry<W>,
    clues: &Grid,
    solution: &Grid,
    every: usize,
) -> usize {
    let mut board = Board::new(geometry, clues.as_slice());
    let techniques = if geometry.shape.allows_uniqueness {
        TechniqueSet::ALL
    } else {
        TechniqueSet::ALL.without_uniqueness()
    };
    let index = |mark: &Candidate| clues.offset(mark.cell());
    let (budget, mut turn, mut count) = (Budget::default(), 0, 0);
    let mut meter = budget.meter(DEFAULT_STEPS);
    let walk = Walker::new(board.clone(), TechniqueSet::ALL, &mut meter).walk(&mut |step| {
        check(&step, clues, solution);
        if turn % every == 0 {
            for other in techniques.iter().flat_map(|technique| instances(technique, &board, 20)) {
                check(&other, clues, solution);
                count += 1;
            }
        }
        turn += 1;
        step.eliminations().iter().for_each(|mark| board.remove(index(mark), mark.digit()));
        step.placements().iter().for_each(|mark| board.place(index(mark), mark.digit()));
        Flow::Continue(())
    });
    assert!(walk.is_ok() && board.is_full(), "{clues:?}");
    count
}

#[test]
fn generated_puzzles_are_explained_rightly() {
    for (size, quick, full) in
        [(4, 100, 2000), (6, 300, 5000), (9, 500, 100_000), (12, 4, 100), (16, 1, 5)]
    {
        for (puzzle, solution) in generated(size, sample(quick, full)) {
            check_explanation(&puzzle, &solution);
        }
    }
}

#[test]
fn the_corpora_are_explained_rightly() {
    let sets = [
        ("17clue", 50),
        ("cb_minimal", 50),
        ("kaggle", 50),
        ("top1465", 10),
        ("hardest1106", 2),
        ("hardest11plus", 2),
    ];
    for (name, quick) in sets {
        let Some(text) = shared_text(&format!("corpus/sudoku/{name}.txt")) else { return };
        for line in text.lines().take(sample(quick, usize::MAX)) {
            let puzzle: Sudoku = line.parse().unwrap();
            check_explanation(&puzzle, &Solver::default().solve(&puzzle).unwrap());
        }
    }
}

#[test]
fn every_instance_is_right_at_every_size() {
    for (size, quick, full, every) in
        [(4, 20, 500, 2), (6, 20, 500, 4), (9, 20, 1000, 11), (12, 1, 20, 40), (16, 1, 3, 100)]
    {
        for (puzzle, solution) in generated(size, sample(quick, full)) {
            let (clues, solution) = (&puzzle.grid, &solution.grid);
            assert!(
                with_geometry!(puzzle.geometry(), |geometry| check_every_instance(
                    geometry, clues, solution, every
                )) > 0
            );
        }
    }
}

#[test]
fn every_instance_is_right_on_other_shapes() {
    for geometry in [Shape::diagonal(), Shape::jigsaw()].map(Geometry::<2>::leak) {
        for number in 0..sample(5, 300) {
            let Sample { clues, solution, .. } = Sample::dug(geometry, number as u64);
            assert!(check_every_instance(geometry, &clues, &solution, 11) > 0);
        }
    }
}
