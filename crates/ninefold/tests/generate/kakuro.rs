//! Kakuro.

use std::collections::HashSet;

use ninefold::{
    Budget, Cell, ErrorKind, Generator, Kakuro, Level, Options, Puzzle, Solver, Symmetry, Technique,
};

use crate::golden::Golden;
use crate::{checked, is_symmetric, up_to_forcing_chain};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];

fn options() -> Options<Kakuro> {
    Options::default()
}

fn series(options: Options<Kakuro>) -> Generator<Kakuro> {
    options.build("7").unwrap()
}

fn made(options: Options<Kakuro>, count: u64) -> Vec<Kakuro> {
    checked(&series(options), count)
}

fn kakuro(line: &str) -> Kakuro {
    line.parse().unwrap()
}

fn level_of(puzzle: &Kakuro) -> Level {
    Solver::default().rate(puzzle).unwrap().level()
}

fn whites(puzzle: &Kakuro) -> Vec<Cell> {
    puzzle.grid().cells().filter(|&cell| puzzle.takes_digit(cell)).collect()
}

fn assert_well_formed(puzzle: &Kakuro, rows: usize, cols: usize, symmetry: Symmetry) {
    let whites = whites(puzzle);
    assert_eq!((puzzle.grid().rows(), puzzle.grid().cols()), (rows, cols));
    assert_eq!(puzzle.grid().filled().count(), 0);
    assert!(puzzle.regions().all(|run| run.sum().is_some() && run.cells().len() >= 2), "{puzzle}");
    assert!((1..rows).all(|row| whites.iter().any(|cell| cell.row() == row)), "{puzzle}");
    assert!((1..cols).all(|col| whites.iter().any(|cell| cell.col() == col)), "{puzzle}");
    let mut reached = vec![whites[0]];
    for done in 0..whites.len() {
        let cell = *reached.get(done).unwrap_or_else(|| panic!("{puzzle} is not connected"));
        for &peer in puzzle.regions_of(cell).flat_map(|run| run.cells()) {
            reached.extend((!reached.contains(&peer)).then_some(peer));
        }
    }
    let is_white = |row, col| puzzle.takes_digit(Cell::new(row + 1, col + 1));
    assert!(is_symmetric(symmetry, (rows - 1, cols - 1), is_white), "{puzzle}");
}

#[test]
fn every_level_comes_at_small_large_and_oblong_sizes() {
    let squares = [5, 6, 10, 14, 20, 50].map(|side| (side, side));
    let mut golden = Golden::default();
    for (rows, cols) in squares.into_iter().chain([(5, 6), (7, 9), (5, 50), (23, 6)]) {
        for level in LEVELS {
            let puzzle = golden.first(&series(options().size(rows, cols).level(level)));
            assert_well_formed(&puzzle, rows, cols, Symmetry::Rotate180);
            assert_eq!(level_of(&puzzle), level);
        }
    }
    golden.assert_is("kakuro-levels.tsv");
}

#[test]
fn every_symmetry_comes_at_odd_and_even_sizes() {
    let mut golden = Golden::default();
    for &symmetry in Symmetry::ALL {
        for side in [5, 6, 7, 8, 11, 12, 21] {
            let generator = series(options().size(side, side).symmetry(symmetry));
            let puzzles = checked(&generator, 3);
            puzzles.iter().for_each(|puzzle| assert_well_formed(puzzle, side, side, symmetry));
            golden.note(&generator, &puzzles[2]);
        }
    }
    golden.assert_is("kakuro-symmetries.tsv");
}

/// White share, mean and longest run length, and the shares of runs of two, of five or more,
/// and with one combination.
fn measures(puzzle: &Kakuro) -> [f64; 6] {
    let runs: Vec<_> =
        puzzle.regions().map(|run| (run.cells().len(), run.sum().unwrap())).collect();
    let share = |holds: fn(usize, u32) -> bool| {
        runs.iter().filter(|&&(len, sum)| holds(len, sum)).count() as f64 / runs.len() as f64
    };
    let whites = whites(puzzle).len() as f64;
    [
        whites / ((puzzle.grid().rows() - 1) * (puzzle.grid().cols() - 1)) as f64,
        2.0 * whites / runs.len() as f64,
        runs.iter().map(|&(len, _)| len).max().unwrap() as f64,
        share(|len, _| len == 2),
        share(|len, _| len >= 5),
        share(|len, sum| Kakuro::combinations(sum, len).count() == 1),
    ]
}

#[test]
fn puzzles_vary_and_look_like_published_ones() {
    const COUNT: usize = 15;
    // The 5th to the 95th percentile of each measure among 1,027 published puzzles, by size.
    let bands = [
        (10, [0.65..=0.84, 2.76..=3.61, 4.0..=9.0, 0.22..=0.67, 0.00..=0.29, 0.25..=0.68]),
        (14, [0.62..=0.80, 2.59..=3.79, 5.0..=9.0, 0.22..=0.68, 0.05..=0.33, 0.26..=0.69]),
        (20, [0.69..=0.81, 3.05..=3.97, 5.0..=9.0, 0.19..=0.51, 0.09..=0.35, 0.30..=0.67]),
    ];
    for (side, bands) in bands {
        for level in LEVELS {
            let puzzles = made(options().size(side, side).level(level), COUNT as u64);
            assert!(puzzles.iter().all(|puzzle| level_of(puzzle) == level));
            assert_eq!(puzzles.iter().map(whites).collect::<HashSet<_>>().len(), COUNT);
            let mut all: Vec<[f64; 6]> = puzzles.iter().map(measures).collect();
            for (measure, band) in bands.iter().enumerate() {
                all.sort_by(|first, second| first[measure].total_cmp(&second[measure]));
                let median = all[COUNT / 2][measure];
                assert!(band.contains(&median), "{side} {level}: measure {measure} is {median}");
            }
        }
    }
}

/// Its golden file also pins the teaching order.
#[test]
fn each_technique_that_can_start_a_puzzle_can_be_its_hardest() {
    let order = up_to_forcing_chain(Kakuro::lessons());
    let mut golden = Golden::default();
    for (technique, lesson) in order.into_iter().zip(Kakuro::lessons()).skip(2) {
        let puzzle = golden.first(&series(options().technique(technique)));
        assert_eq!(Solver::default().hardest_technique(&puzzle), Ok(Some(technique)));
        assert_eq!([level_of(&puzzle)], lesson.levels());
    }
    golden.assert_is("kakuro-techniques.tsv");
}

#[test]
fn any_level_gives_several() {
    let levels: HashSet<Level> = made(options().any_level(), 12).iter().map(level_of).collect();
    assert!(levels.len() >= 3);
}

#[test]
fn extra_clues_are_digits_of_the_same_puzzle() {
    let third = |count| options().extra_clues(count).build("7").unwrap().get(3).unwrap();
    let (plain, helped) = (third(0), third(5));
    assert_eq!(helped.solution(), plain.solution());
    assert_eq!(helped.puzzle().grid().filled().count(), 5);
    assert_eq!(Solver::default().solve(helped.puzzle()).as_ref(), Ok(plain.solution()));
    assert_eq!(third(usize::MAX).puzzle(), plain.solution());
}

#[test]
fn a_layout_is_filled_whatever_its_sums() {
    let model = &made(options().level(Level::Easy), 1)[0];
    let filled = |pattern| made(options().layout(pattern).level(Level::Hard), 1).remove(0);
    let puzzle = filled(model.clone());
    assert_eq!((whites(&puzzle), level_of(&puzzle)), (whites(model), Level::Hard));
    assert_eq!(filled(Solver::default().solve(&puzzle).unwrap()), puzzle);
}

#[test]
fn a_layout_that_does_not_allow_the_level_runs_out_of_budget() {
    let options = options().layout(kakuro("# # # / # . . / # . .")).level(Level::Hard);
    let generator = options.budget(Budget::default().times(0.01)).build("7").unwrap();
    let error = generator.get(0).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfBudget);
    assert!(error.message().contains("the level hard, which this layout may not allow"), "{error}");
}

#[test]
fn the_impossible_is_refused_with_a_reason() {
    let square = || kakuro("# # # # / # . . # / # . . . / # # . .");
    let refusals = [
        (options().level(Level::Beginner), "no level beginner"),
        (options().level(Level::Extreme), "no level extreme"),
        (options().size(4, 10), "from 5x5 to 50x50, not 4x10"),
        (options().size(10, usize::MAX), "from 5x5 to 50x50"),
        (options().size(8, 10).symmetry(Symmetry::Rotate90), "needs a square"),
        (options().size(6, 11).symmetry(Symmetry::Flip), "too narrow"),
        (options().size(10, 5).symmetry(Symmetry::Mirror), "too narrow"),
        (options().size(5, 5).technique(Technique::NakedQuad), "needs a run of five"),
        (options().technique(Technique::XWing), "x-wing is not a Kakuro technique"),
        (options().technique(Technique::LastCell), "cannot start"),
        (options().technique(Technique::Partner).level(Level::Hard), "is medium, not hard"),
        (options().layout(kakuro("# # # / . . . / # . .")), "no room for a clue before r2c1"),
        (options().layout(kakuro(&vec!["# ."; 26].join(" "))), "up to 50x50"),
        (options().layout(square()).size(5, 5), "is 4x4, not 5x5"),
        (options().layout(square()).symmetry(Symmetry::Mirror), "r2c2 is white and r2c4 is not"),
    ];
    for (options, reason) in refusals {
        let error = options.build("7").unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Impossible);
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn defaults_that_are_spelt_out_and_a_larger_budget_change_no_puzzle() {
    let spelt_out = options().size(10, 10).level(Level::Medium).symmetry(Symmetry::Rotate180);
    assert_eq!(made(spelt_out.budget(Budget::default().times(9)), 2), made(options(), 2));
}

#[test]
fn each_option_gives_the_released_puzzle() {
    let daily = |request: Options<Kakuro>| request.build("2026-12-25").unwrap();
    let plain = daily(options()).get(3).unwrap().puzzle().clone();
    let mut requests = vec![
        options(),
        options().exclude([plain.clone()]),
        options().extra_clues(4),
        options().layout(plain.clone()),
        options().layout(plain).technique(Technique::MinMax),
        options().technique(Technique::NakedPair).level(Level::Hard).size(8, 12),
        options().size(9, 30).symmetry(Symmetry::Mirror),
        options().size(12, 7).symmetry(Symmetry::Flip),
    ];
    requests.extend((5..=12).map(|side| options().any_level().size(side, side)));

    let mut golden = Golden::default();
    for generator in requests.into_iter().map(daily) {
        golden.note(&generator, generator.get(3).unwrap().puzzle());
    }
    golden.assert_is("kakuro-options.tsv");
}
