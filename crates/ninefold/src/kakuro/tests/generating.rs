//! The generator: its promises, its look, its refusals and its seeded output.

use std::collections::HashSet;

use super::kakuro;
use crate::random::Key;
use crate::{
    Budget, Cell, ErrorKind, Generated, Kakuro, Level, Options, Puzzle, Solver, Symmetry, Technique,
};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
const SYMMETRIES: [Symmetry; 7] = [
    Symmetry::None,
    Symmetry::Rotate180,
    Symmetry::Rotate90,
    Symmetry::Mirror,
    Symmetry::Flip,
    Symmetry::Diagonal,
    Symmetry::Full,
];

fn options() -> Options<Kakuro> {
    Options::default()
}

/// The first `count` puzzles, each checked to have its solution and no other.
fn make(options: Options<Kakuro>, count: u64) -> Vec<Kakuro> {
    let generator = options.build("7").unwrap();
    let checked = |made: Generated<Kakuro>| {
        assert_eq!(Solver::default().solve(made.puzzle()).as_ref(), Ok(made.solution()));
        made.puzzle().clone()
    };
    generator.range(0..count).map(Result::unwrap).map(checked).collect()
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
    assert_eq!(puzzle.grid().digits().count(), 0);
    assert!(puzzle.regions().all(|run| run.sum().is_some() && run.cells().len() >= 2), "{puzzle}");
    assert!((1..rows).all(|row| whites.iter().any(|cell| cell.row() == row)), "{puzzle}");
    assert!((1..cols).all(|col| whites.iter().any(|cell| cell.col() == col)), "{puzzle}");
    assert_eq!(puzzle.board().areas(puzzle.board().whites(), |_| true).len(), 1, "{puzzle}");
    for cell in whites {
        let images = symmetry.group(Cell::new(cell.row() - 1, cell.col() - 1), rows - 1, cols - 1);
        let is_white =
            |image: &Cell| puzzle.takes_digit(Cell::new(image.row() + 1, image.col() + 1));
        assert!(images.iter().all(is_white), "{puzzle}");
    }
}

#[test]
fn every_level_comes_at_small_large_and_oblong_sizes() {
    for (rows, cols) in [(5, 5), (6, 6), (7, 9), (5, 50), (23, 6), (50, 50)] {
        for level in LEVELS {
            let puzzle = &make(options().size(rows, cols).level(level), 1)[0];
            assert_well_formed(puzzle, rows, cols, Symmetry::Rotate180);
            assert_eq!(level_of(puzzle), level);
        }
    }
}

#[test]
fn every_symmetry_comes_at_odd_and_even_sizes() {
    for symmetry in SYMMETRIES {
        for side in [5, 6, 7, 8, 11, 12, 21] {
            for puzzle in make(options().size(side, side).symmetry(symmetry), 3) {
                assert_well_formed(&puzzle, side, side, symmetry);
            }
        }
    }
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
            let puzzles = make(options().size(side, side).level(level), COUNT as u64);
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

#[test]
fn each_technique_that_can_start_a_puzzle_can_be_its_hardest() {
    for lesson in Kakuro::lessons().skip(2) {
        let puzzle = &make(options().technique(lesson.technique()), 1)[0];
        assert_eq!(Solver::default().hardest_technique(puzzle), Ok(Some(lesson.technique())));
        assert_eq!([level_of(puzzle)], lesson.levels());
    }
}

#[test]
fn any_level_gives_several() {
    let levels: HashSet<Level> = make(options().any_level(), 12).iter().map(level_of).collect();
    assert!(levels.len() >= 3);
}

#[test]
fn extra_clues_are_digits_of_the_same_puzzle() {
    let made = |count| options().extra_clues(count).build("7").unwrap().get(3).unwrap();
    let (plain, helped) = (made(0), made(5));
    assert_eq!(helped.solution(), plain.solution());
    assert_eq!(helped.puzzle().grid().digits().count(), 5);
    assert_eq!(Solver::default().solve(helped.puzzle()).as_ref(), Ok(plain.solution()));
    assert_eq!(made(usize::MAX).puzzle(), plain.solution());
}

#[test]
fn a_layout_is_filled_whatever_its_sums() {
    let model = &make(options().level(Level::Easy), 1)[0];
    let filled = |pattern| make(options().layout(pattern).level(Level::Hard), 1).remove(0);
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
        (options().size(11, 5).symmetry(Symmetry::Mirror), "too narrow"),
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
    assert_eq!(make(spelt_out.budget(Budget::default().times(9)), 2), make(options(), 2));
}

/// Apps derive a daily puzzle from a seed, so these never change within a generator version.
#[test]
fn seeded_output_is_pinned() {
    let small = &make(options().size(5, 6), 1)[0];
    let requests = [
        options().level(Level::Easy),
        options(),
        options().level(Level::Hard),
        options().level(Level::Expert),
        options().any_level().size(6, 6).symmetry(Symmetry::None),
        options().size(21, 21).symmetry(Symmetry::Full),
        options().size(9, 30).extra_clues(4),
        options().technique(Technique::NakedPair),
        options().technique(Technique::AreaSum),
        options().layout(small.clone()),
    ];
    let digests = requests.map(|options| {
        let lines: Vec<String> = make(options, 3).iter().map(Kakuro::to_string).collect();
        Key::new(&lines.join("\n")).stream("digest").next_u64() as u32
    });
    let line = r"# # 6\ 11\ # # / # 12\3 . . 7\ 16\ / \18 . . . . . / \27 . . . . . / # # \4 . . #";
    assert_eq!(small.to_string(), line);
    assert_eq!(
        digests,
        [
            3752156620, 1145988643, 3081649238, 3552619296, 1919449187, 4133053856, 1513551548,
            745055886, 3218747634, 1579419225
        ]
    );
}
