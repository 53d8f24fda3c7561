//! Puzzles for tests on every shape, made with the reference search alone.

use std::sync::OnceLock;

use super::{Board, Effects, Geometry};
use crate::sudoku::search::reference;
use crate::sudoku::shape::Shape;
use crate::support::random::Key;
use crate::{Budget, Digit, Grid};

/// A puzzle with one solution.
pub(crate) struct Sample<const W: usize> {
    pub(crate) geometry: &'static Geometry<W>,
    pub(crate) clues: Grid,
    pub(crate) solution: Grid,
}

impl<const W: usize> Sample<W> {
    /// Takes out each clue whose removal the search can approve with little work.
    pub(crate) fn dug(geometry: &'static Geometry<W>, number: u64) -> Self {
        let (shape, size) = (&geometry.shape, geometry.size);
        let mut random = Key::new("rules").with(number).stream("sample");
        let mut cells: Vec<usize> = (0..shape.cell_count()).collect();
        let little = Budget::default().times(2e-5);
        let solution = loop {
            let mut seeds = Grid::new(size, size);
            random.shuffle(&mut cells);
            for (digit, &cell) in cells[..size - 1].iter().enumerate() {
                seeds.as_mut_slice()[cell] = Some(Digit::from_index(digit));
            }
            let found = reference::search(shape, &seeds, 1, &little.clone().times(100));
            if let Some(solution) = found.ok().and_then(|found| found.first) {
                break solution;
            }
        };
        let mut clues = solution.clone();
        for cell in cells {
            let clue = clues.as_mut_slice()[cell].take();
            if !reference::search(shape, &clues, 2, &little).is_ok_and(|found| found.count == 1) {
                clues.as_mut_slice()[cell] = clue;
            }
        }
        Self { geometry, clues, solution }
    }

    pub(crate) fn board(&self) -> Board<'static, W> {
        Board::new(self.geometry, self.clues.as_slice())
    }

    /// Checks that the effects change `board`, and agree with the solution.
    pub(crate) fn assert_sound(&self, board: &Board<W>, effects: &Effects<W>) {
        assert!(!effects.is_empty(), "{:?}", self.clues);
        for (set, is_true) in [(&effects.placed, true), (&effects.removed, false)] {
            for (cell, digit) in set.iter() {
                assert!(board.candidates(cell).contains(digit), "{:?}", self.clues);
                assert_eq!(
                    self.solution.as_slice()[cell] == Some(digit),
                    is_true,
                    "{:?}",
                    self.clues
                );
            }
        }
    }
}

fn samples<const W: usize>(shape: &'static Shape, count: u64) -> Vec<Sample<W>> {
    let geometry = Geometry::leak(shape.clone());
    (0..count).map(|number| Sample::dug(geometry, number)).collect()
}

fn classic(size: usize) -> &'static Shape {
    Shape::classic(size).unwrap()
}

/// The shapes of up to 81 cells, each with its name.
pub(crate) fn narrow() -> &'static [(&'static str, Vec<Sample<2>>)] {
    static SAMPLES: OnceLock<Vec<(&str, Vec<Sample<2>>)>> = OnceLock::new();
    SAMPLES.get_or_init(|| {
        vec![
            ("4x4", samples(classic(4), 20)),
            ("6x6", samples(classic(6), 400)),
            ("9x9", samples(classic(9), 80)),
            ("diagonal", samples(Box::leak(Box::new(Shape::diagonal())), 30)),
            ("jigsaw", samples(Box::leak(Box::new(Shape::jigsaw())), 30)),
        ]
    })
}

/// The larger shapes.
pub(crate) fn wide() -> &'static [(&'static str, Vec<Sample<4>>)] {
    static SAMPLES: OnceLock<Vec<(&str, Vec<Sample<4>>)>> = OnceLock::new();
    SAMPLES.get_or_init(|| {
        vec![("12x12", samples(classic(12), 6)), ("16x16", samples(classic(16), 4))]
    })
}
