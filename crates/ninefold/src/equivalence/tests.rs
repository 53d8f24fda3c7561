use std::collections::HashSet;

use ninefold_test_support::shared_text;

use super::*;
use crate::puzzle::engine::Engine;
use crate::support::random::Stream;
use crate::{AnyPuzzle, Cell, Digit, ErrorKind, Grid, Kakuro, Options, Position, Sudoku};

#[test]
fn the_published_vectors_have_their_forms_and_counts() {
    let Some(table) = shared_text("corpus/setting/minlex.tsv") else { return };
    for line in table.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let puzzle: Sudoku = fields[0].parse().unwrap();
        let form = Canonical::of(&puzzle).unwrap();
        assert_eq!([form.puzzle().to_string(), form.automorphisms().to_string()], fields[1..3]);
        match Solver::default().canonical(&puzzle) {
            Ok(form) => {
                let count = form.solution_automorphisms().unwrap();
                assert_eq!([form.puzzle().to_string(), count.to_string()], fields[4..6], "{line}");
                assert_eq!(form.automorphisms().to_string(), fields[2]);
            }
            Err(_) => assert_eq!(fields[4], "-"),
        }
    }
    assert_eq!(table.lines().count(), 601);
}

/// Any grid at all: a part of a solution, or digits of few or many kinds that may clash.
fn any_grid(size: usize, random: &mut Stream) -> Sudoku {
    let seed = random.next_u64().to_string();
    let made = Options::<Sudoku>::default().size(size).any_level().build(&seed).unwrap().get(0);
    let mut grid = made.unwrap().solution().grid().clone();
    let (kept, spoilt) =
        ([0, 1, 3, 5, 8, 14, 16, 16][random.below(8)], [0, 0, 1, 16][random.below(4)]);
    let kinds = 2 + random.below(size - 1);
    for cell in grid.as_mut_slice() {
        if random.below(16) >= kept {
            *cell = None;
        } else if random.below(16) < spoilt {
            *cell = Some(Digit::from_index(random.below(kinds)));
        }
    }
    Sudoku::new(grid).unwrap()
}

#[test]
fn any_morph_of_any_grid_has_the_same_form() {
    let random = &mut Key::new("morphs").stream("test");
    for size in [4, 6, 9].repeat(100) {
        let puzzle = any_grid(size, random);
        let twin = Morph::draw(&puzzle, random).unwrap().apply(&puzzle).unwrap();
        let form = Canonical::of(&puzzle).unwrap();
        assert_eq!(Canonical::of(&twin).unwrap(), form, "{puzzle}");
        assert_eq!(Canonical::of(form.puzzle()).unwrap(), form, "{puzzle}");
        assert_eq!(
            Solver::default().canonical(&twin).ok(),
            Solver::default().canonical(&puzzle).ok()
        );
    }
}

/// Every order of `size` lines that keeps groups of `span` together.
fn line_orders(size: usize, span: usize) -> Vec<Vec<usize>> {
    let extend = |order: &Vec<usize>| {
        let fits = |&line: &usize| {
            !order.contains(&line)
                && (order.len().is_multiple_of(span)
                    || order[order.len() - 1] / span == line / span)
        };
        (0..size).filter(fits).map(|line| [&order[..], &[line]].concat()).collect::<Vec<_>>()
    };
    (0..size).fold(vec![Vec::new()], |orders, _| orders.iter().flat_map(extend).collect())
}

fn relabelled(digits: impl Iterator<Item = Option<Digit>>) -> Vec<Option<Digit>> {
    let mut seen = Vec::new();
    let mut label = |digit| {
        seen.extend((!seen.contains(&digit)).then_some(digit));
        Digit::from_index(seen.iter().position(|&own| own == digit).unwrap())
    };
    digits.map(|digit| digit.map(&mut label)).collect()
}

#[test]
fn small_forms_are_the_least_of_all_morphs() {
    let random = &mut Key::new("plain loop").stream("test");
    for (size, width) in [(4, 2), (4, 2), (6, 3)].repeat(30) {
        let (puzzle, mut morphs) = (any_grid(size, random), Vec::new());
        let (row_orders, col_orders) = (line_orders(size, 2), line_orders(size, width));
        for grid in [puzzle.grid(), &puzzle.grid().transposed()].into_iter().take(4 - width) {
            for (rows, cols) in
                row_orders.iter().flat_map(|it| std::iter::repeat(it).zip(&col_orders))
            {
                morphs.push(relabelled(
                    grid.cells().map(|it| grid[(rows[it.row()], cols[it.col()])]),
                ));
            }
        }
        let (least, count) = first_of(morphs, Vec::clone);
        let form = Canonical::of(&puzzle).unwrap();
        assert_eq!((form.puzzle().grid().as_slice(), form.automorphisms()), (&least[..], count));
    }
}

#[test]
fn every_map_of_the_cells_keeps_an_empty_grid() {
    let count = |size| Canonical::of(&Sudoku::new(Grid::new(size, size)).unwrap()).unwrap();
    assert_eq!([4, 6, 9].map(|size| count(size).automorphisms()), [128, 3456, 3_359_232]);
}

#[test]
fn a_morph_keeps_the_solution_and_the_players_work_at_every_size() {
    let solver = Solver::default();
    for size in [4, 6, 9, 12, 16] {
        let made = Options::<Sudoku>::default().size(size).build("morph").unwrap().get(0).unwrap();
        let mut position = Position::new(made.puzzle().clone());
        let open: Vec<Cell> =
            made.puzzle().grid().cells().filter(|&it| position.is_open(it)).collect();
        position.enter(open[0], made.solution().grid()[open[0]]).unwrap();
        position.mark(open[1], made.solution().grid()[open[1]].unwrap().into()).unwrap();
        let mut seen = HashSet::new();
        for index in 0..5 {
            let morph = Morph::random(made.puzzle(), "seed", index).unwrap();
            let morphed = morph.apply_to_position(&position).unwrap();
            assert_eq!(solver.solve(morphed.puzzle()), morph.apply(made.solution()));
            assert!(morphed.has_entries() && morphed.has_marks());
            assert_eq!(solver.mistakes(&morphed).unwrap(), []);
            assert!(seen.insert(morphed.puzzle().clone()));
        }
    }
}

#[test]
fn a_kakuro_is_equivalent_to_its_transpose() {
    let made = Options::<Kakuro>::default().size(6, 8).build("7").unwrap().get(0).unwrap();
    let (puzzle, turned, solver) = (made.puzzle(), made.puzzle().transposed(), Solver::default());
    assert_eq!(solver.solve(&turned).unwrap(), made.solution().transposed());
    assert_eq!(Canonical::of(&turned), Canonical::of(puzzle));
    assert_eq!(solver.canonical(&turned), solver.canonical(puzzle));
    let morph = |index| Morph::random(puzzle, "7", index).unwrap().apply(puzzle).unwrap();
    assert_eq!((0..20).map(morph).collect::<HashSet<_>>(), [puzzle.clone(), turned].into());
    let even: Kakuro = r"# 3\ 4\ / \3 . . / \4 . .".parse().unwrap();
    assert_eq!(Canonical::of(&even).unwrap().automorphisms(), 2);
}

#[test]
fn other_puzzles_are_refused_by_name() {
    for (line, name) in [
        (".".repeat(16) + "+diagonal", "the rule diagonal"),
        (".".repeat(64), "size 8"),
        (".".repeat(144), "12x12"),
    ] {
        let error = Canonical::of(&line.parse::<AnyPuzzle>().unwrap()).unwrap_err();
        assert!(error.kind() == ErrorKind::Impossible && error.message().contains(name), "{error}");
    }
}
