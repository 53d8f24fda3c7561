//! The exact search and the levels.

use super::{VERY_HARD, corpus, kakuro, pattern, random_fill, without_digits};
use crate::kakuro::graph::RunGraph;
use crate::kakuro::propagate::{RunPropagator, Strength};
use crate::support::random::Key;
use crate::{
    Budget, Cell, Digit, ErrorKind, Grid, Kakuro, Level, Options, Outcome, Position, Puzzle,
    Solver, Verdict,
};

/// Counts up to `limit` solutions by trying every digit in every empty cell.
fn count_plainly(puzzle: &Kakuro, grid: &mut Grid, empty: &[Cell], limit: u64) -> u64 {
    let Some((&cell, later)) = empty.split_first() else {
        return u64::from(grid.filled().all(|given| fits(puzzle, grid, given.cell())));
    };
    let mut count = 0;
    for digit in puzzle.digits().iter() {
        grid[cell] = Some(digit);
        if count < limit && fits(puzzle, grid, cell) {
            count += count_plainly(puzzle, grid, later, limit - count);
        }
    }
    grid[cell] = None;
    count
}

fn fits(puzzle: &Kakuro, grid: &Grid, cell: Cell) -> bool {
    puzzle.regions_of(cell).all(|run| {
        let digits = || run.cells().iter().filter_map(|&peer| grid[peer]);
        let total: u32 = digits().map(|digit| u32::from(digit.get())).sum();
        let open = (run.cells().len() - digits().count()) as u32;
        digits().filter(|&digit| Some(digit) == grid[cell]).count() == 1
            && run.sum().is_none_or(|sum| (total + open..=total + 9 * open).contains(&sum))
    })
}

fn assert_solves(puzzle: &Kakuro, solution: &Kakuro) {
    let mut answer = Position::new(puzzle.clone());
    answer.enter_all(solution.grid()).unwrap();
    assert_eq!(Solver::default().verify(&answer).unwrap().outcome(), Outcome::Correct, "{puzzle}");
}

#[test]
fn counts_agree_with_plain_enumeration() {
    const LIMIT: u64 = 300;
    let mut stream = Key::new("counts").stream("grids");
    let mut seen = [0; 3];
    for _ in 0..150 {
        let cols = 4 + stream.below(3);
        let shape = pattern(5, cols, |row, col| row * col == 1 || row * col * stream.below(4) > 0);
        let solution = random_fill(&shape, 15, &mut stream);
        let mut grid = solution.grid().blank();
        for given in solution.grid().filled() {
            grid[given.cell()] = match stream.below(30) {
                0 => Some(Digit::from_index(stream.below(9))),
                1..6 => Some(given.digit()),
                _ => None,
            };
        }
        let puzzle = solution.with_grid(grid.clone()).unwrap();
        let is_empty = |&cell: &Cell| puzzle.takes_digit(cell) && grid[cell].is_none();
        let empty: Vec<Cell> = grid.cells().filter(is_empty).collect();
        let count = count_plainly(&puzzle, &mut grid, &empty, LIMIT);
        assert_eq!(Solver::default().count(&puzzle, LIMIT), Ok(count), "{puzzle}");
        seen[count.min(2) as usize] += 1;
        if let Verdict::Multiple(first, second) = Solver::default().check(&puzzle).unwrap() {
            assert_ne!(first, second);
            assert_solves(&puzzle, &first);
            assert_solves(&puzzle, &second);
        }
    }
    assert!(seen.iter().all(|&puzzles| puzzles >= 10), "{seen:?}");
}

/// Counts by propagation and guesses alone.
fn count_without_learning(graph: &RunGraph, state: &mut RunPropagator) -> u64 {
    if state.propagate(graph, Strength::Complete).is_err() {
        return 0;
    }
    let Some(white) = graph
        .whites()
        .filter(|&white| state.is_open(white))
        .min_by_key(|&white| state.marks(white).len())
    else {
        return 1;
    };
    let (marks, base) = (state.marks(white), state.trail().len());
    let count_with = |digit: Digit| {
        state.set(graph, white, digit.into());
        let count = count_without_learning(graph, state);
        state.undo_to(base);
        count
    };
    marks.iter().map(count_with).sum()
}

#[test]
fn learning_loses_no_solution_and_finds_none_twice() {
    let hard = kakuro(VERY_HARD);
    for left_out in hard.grid().filled() {
        let mut givens = hard.grid().clone();
        givens[left_out.cell()] = None;
        let mut state = RunPropagator::with_givens(hard.graph(), &givens);
        let puzzle = hard.with_grid(givens).unwrap();
        let count = count_without_learning(puzzle.graph(), &mut state);
        assert_eq!(Solver::default().count(&puzzle, u64::MAX), Ok(count), "{puzzle}");
    }
}

#[test]
fn a_large_grid_with_the_sums_of_a_random_fill_is_answered() {
    let made = Options::<Kakuro>::default().size(25, 25).build("loose").unwrap().get(0).unwrap();
    let mut stream = Key::new("loose").stream("fills");
    for _ in 0..3 {
        let puzzle = without_digits(&random_fill(made.puzzle(), 1000, &mut stream));
        let Ok(Verdict::Multiple(first, second)) = Solver::default().check(&puzzle) else {
            panic!("{puzzle}");
        };
        assert_solves(&puzzle, &first);
        assert_solves(&puzzle, &second);
    }
}

#[test]
fn a_filled_grid_that_breaks_a_rule_has_no_solution() {
    for line in [r"# 3\ 4\ / \3 1 2 / \4 1 3", r"# 4\ 4\ / \4 2 2 / \4 2 2", r"\9 1 2", "# 5 5"] {
        assert_eq!(Solver::default().count(&kakuro(line), 5), Ok(0), "{line}");
    }
}

#[test]
fn the_largest_open_grid_has_several_solutions() {
    let open = pattern(200, 200, |row, col| row * col > 0 && (row + 3 * col) % 10 != 0);
    assert_eq!(Solver::default().count(&open, 2), Ok(2));
}

#[test]
fn the_budget_ends_a_search() {
    let shape = pattern(10, 10, |row, col| row * col > 0);
    let puzzle = without_digits(&random_fill(&shape, 99, &mut Key::new("budget").stream("fill")));
    let solver = Solver::default().budget(Budget::default().times(0.001));
    assert_eq!(solver.count(&puzzle, u64::MAX).unwrap_err().kind(), ErrorKind::OutOfBudget);
}

#[test]
fn published_puzzles_get_their_solutions_and_levels() {
    let Some(corpus) = corpus() else { return };
    let mut levels = Vec::new();
    for published in corpus {
        let solved = Solver::default().solve(&published.puzzle);
        if !published.is_proper {
            assert_eq!(solved.unwrap_err().kind(), ErrorKind::MultipleSolutions);
            continue;
        }
        assert_eq!(solved, Ok(published.solution), "{}", published.name);
        let level = Solver::default().rate(&published.puzzle).unwrap().level();
        assert_eq!(level == Level::Expert, published.needs_several_runs, "{}", published.name);
        levels.push(level);
    }
    let count = |wanted| levels.iter().filter(|&&level| level == wanted).count();
    let counts = [Level::Easy, Level::Medium, Level::Hard, Level::Expert].map(count);
    assert_eq!(counts, [115, 237, 159, 17]);
}
