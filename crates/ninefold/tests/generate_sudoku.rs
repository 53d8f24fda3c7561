//! What the Sudoku generator promises, checked through the public interface.

use std::fmt::Write;
use std::ops::RangeInclusive;

use ninefold::Technique::{self, *};
use ninefold::{
    Budget, ErrorKind, Fill, Generated, Level, Options, Puzzle, Rating, Solver, Sudoku, Symmetry,
};

const CLASSIC_RULES: [Technique; 3] = [LastCell, NakedSingle, NakedPair];

fn options() -> Options<Sudoku> {
    Options::default()
}

fn tenths(range: RangeInclusive<u16>) -> RangeInclusive<Rating> {
    Rating::from_tenths(*range.start())..=Rating::from_tenths(*range.end())
}

/// The first puzzles of a run, each checked to have its solution and no other.
fn made(options: Options<Sudoku>, count: u64) -> Vec<Generated<Sudoku>> {
    let generator = options.build("tests").unwrap();
    let all = generator.range(0..count).collect::<Result<Vec<_>, _>>();
    let all = all.unwrap_or_else(|error| panic!("{generator:?}: {error}"));
    for one in &all {
        assert_eq!(Solver::default().solve(one.puzzle()).as_ref(), Ok(one.solution()));
    }
    all
}

fn first(options: Options<Sudoku>) -> Sudoku {
    made(options, 1)[0].puzzle().clone()
}

fn level(puzzle: &Sudoku) -> Level {
    Solver::default().rate(puzzle).unwrap().level()
}

fn rating(puzzle: &Sudoku) -> u16 {
    Solver::default().rate(puzzle).unwrap().er().unwrap().tenths()
}

fn hardest(puzzle: &Sudoku) -> Technique {
    Solver::default().hardest_technique(puzzle).unwrap().unwrap()
}

fn is_minimal(puzzle: &Sudoku) -> bool {
    Solver::default().spare_clues(puzzle).unwrap().is_empty()
}

fn has_symmetry(puzzle: &Sudoku, symmetry: Symmetry) -> bool {
    let last = puzzle.size() - 1;
    puzzle.grid().digits().all(|clue| {
        let (row, col) = (clue.cell().row(), clue.cell().col());
        let images = match symmetry {
            Symmetry::Rotate180 => vec![(last - row, last - col)],
            Symmetry::Rotate90 => vec![(col, last - row)],
            Symmetry::Mirror => vec![(row, last - col)],
            Symmetry::Flip => vec![(last - row, col)],
            Symmetry::Diagonal => vec![(col, row)],
            Symmetry::Full => vec![(col, row), (row, last - col)],
            _ => vec![],
        };
        images.into_iter().all(|image| puzzle.grid()[image].is_some())
    })
}

/// The table in `docs/generating.md`.
fn can_be_met(size: usize, level: Level, symmetry: Symmetry) -> bool {
    match (size, symmetry) {
        (4, Symmetry::Full) => level == Level::Beginner,
        (4, _) => level <= Level::Easy,
        (6, Symmetry::Full) => !matches!(level, Level::Hard | Level::Extreme),
        _ => true,
    }
}

#[test]
fn every_level_size_and_symmetry_is_met_or_refused() {
    for size in [4, 6, 9, 12, 16] {
        for (&wanted, &symmetry) in
            Level::ALL.iter().flat_map(|level| Symmetry::ALL.iter().map(move |one| (level, one)))
        {
            let request = options().size(size).level(wanted).symmetry(symmetry);
            if can_be_met(size, wanted, symmetry) {
                let puzzle = first(request);
                assert_eq!((puzzle.size(), level(&puzzle)), (size, wanted), "{puzzle}");
                assert!(has_symmetry(&puzzle, symmetry), "{symmetry} {puzzle}");
            } else {
                assert_eq!(request.build("").unwrap_err().kind(), ErrorKind::Impossible);
            }
        }
    }
}

#[test]
fn the_default_level_depends_on_the_size() {
    assert_eq!(first(options()), first(options().level(Level::Medium).size(9).fill(Fill::Random)));
    assert_eq!(first(options().size(4)), first(options().size(4).level(Level::Easy)));
    assert_eq!(first(options().clues(30..=30)), first(options().clues(30..=30).any_level()));
}

#[test]
fn any_level_gives_minimal_puzzles() {
    for (size, count) in [(4, 20), (6, 20), (9, 100), (12, 1)] {
        let all = made(options().size(size).any_level(), count);
        assert!(all.iter().all(|one| is_minimal(one.puzzle())));
    }
}

#[test]
fn easy_puzzles_have_their_share_of_clues_unless_fewer_are_asked_for() {
    let all = made(options().level(Level::Easy), 50);
    assert!(all.iter().all(|one| one.puzzle().clues() >= 30));
    let sparse = first(options().level(Level::Easy).clues(24..=24));
    assert_eq!((level(&sparse), sparse.clues()), (Level::Easy, 24));
}

#[test]
fn the_technique_is_the_hardest_of_a_minimal_puzzle() {
    for lesson in Sudoku::lessons().filter(|lesson| !lesson.levels().is_empty()) {
        let puzzle = first(options().technique(lesson.technique()));
        assert_eq!(hardest(&puzzle), lesson.technique(), "{puzzle}");
        assert!(is_minimal(&puzzle) || lesson.technique() == LastCell, "{puzzle}");
    }
}

#[test]
fn techniques_are_met_at_other_sizes() {
    let requests =
        [(4, HiddenSingle), (6, XyWing), (12, HiddenSingle), (12, XWing), (16, Claiming)];
    for (size, technique) in requests {
        assert_eq!(hardest(&first(options().size(size).technique(technique))), technique);
    }
}

/// The ratings of at least 1 in 10,000 minimal puzzles, and the lowest of all.
#[test]
fn every_rating_that_is_not_rare_is_met() {
    let low = [10, 12, 15, 17, 20, 23, 25].into_iter().chain((26..=44).step_by(2));
    let middle = [45, 46, 47, 50, 56, 57, 62].into_iter();
    for wanted in low.chain(middle).chain(65..=80).chain(82..=86).chain(88..=90) {
        assert_eq!(rating(&first(options().rating(tenths(wanted..=wanted)))), wanted);
    }
    assert_eq!(rating(&first(options().size(16).rating(tenths(30..=30)))), 30);
}

#[test]
fn every_clue_count_is_met() {
    for clues in 20..=81 {
        assert_eq!(first(options().clues(clues..=clues)).clues(), clues);
    }
}

#[test]
fn targets_hold_together_for_the_final_puzzle() {
    let puzzle = first(options().level(Level::Hard).clues(45..=45).symmetry(Symmetry::Rotate90));
    assert_eq!((level(&puzzle), puzzle.clues()), (Level::Hard, 45));
    assert!(has_symmetry(&puzzle, Symmetry::Rotate90));

    let puzzle = first(options().technique(XyWing).rating(tenths(42..=42)).clues(0..=22));
    assert_eq!((hardest(&puzzle), rating(&puzzle)), (XyWing, 42));
    assert!(puzzle.clues() <= 22);

    let puzzle = first(options().rules(&CLASSIC_RULES).level(Level::Beginner).fill(Fill::Shuffle));
    assert_eq!(level(&puzzle), Level::Beginner);
    assert!(Solver::default().rules(&CLASSIC_RULES).deduce(&puzzle).unwrap().empty_cells() == 0);
}

#[test]
fn the_rules_finish_the_puzzle_and_none_with_a_clue_less() {
    let with_uniqueness = [HiddenSingle, NakedSingle, UniqueRectangle1];
    for (size, rules) in [(9, CLASSIC_RULES), (9, with_uniqueness), (6, CLASSIC_RULES)] {
        let solver = Solver::default().rules(&rules);
        let finishes =
            |puzzle: &Sudoku| solver.deduce(puzzle).is_ok_and(|end| end.empty_cells() == 0);
        for one in made(options().size(size).rules(&rules), 5) {
            assert!(finishes(one.puzzle()));
            for clue in one.puzzle().grid().digits() {
                let mut less = one.puzzle().grid().clone();
                less[clue.cell()] = None;
                assert!(!finishes(&Sudoku::new(less).unwrap()), "{clue} in {}", one.puzzle());
            }
        }
    }
}

#[test]
fn extra_clues_make_the_same_puzzle_easier() {
    for (symmetry, added) in [(Symmetry::None, 5), (Symmetry::Mirror, 5), (Symmetry::Rotate90, 8)] {
        let request = options().size(if added == 8 { 12 } else { 9 }).symmetry(symmetry);
        let (plain, eased) = (first(request.clone()), first(request.extra_clues(5)));
        assert_eq!(eased.clues(), plain.clues() + added);
        assert!(plain.grid().digits().all(|clue| eased.grid()[clue.cell()] == Some(clue.digit())));
        assert!(has_symmetry(&eased, symmetry));
    }
}

#[test]
fn a_puzzle_depends_on_its_number_and_not_on_batch_or_budget() {
    for request in [options().any_level(), options().level(Level::Hard)] {
        let whole = made(request.clone(), 40);
        let generator = request.budget(Budget::default().times(7)).build("tests").unwrap();
        assert!(generator.range(23..40).map(Result::unwrap).eq(whole[23..].iter().cloned()));
        assert_eq!(generator.get(11).as_ref(), Ok(&whole[11]));
    }
}

#[test]
fn other_options_and_exclusions_give_unrelated_solutions() {
    let plain = made(options(), 3);
    let excluded = made(options().exclude([plain[1].puzzle().clone()]), 3);
    assert_eq!((&excluded[0], &excluded[2]), (&plain[0], &plain[2]));
    assert_ne!(excluded[1].solution(), plain[1].solution());
    assert_ne!(made(options().level(Level::Hard), 1)[0].solution(), plain[0].solution());
}

#[test]
fn the_impossible_is_refused_with_its_reason() {
    let clues = |range| options().clues(range);
    let refused = [
        (options().size(5), "size 4, 6, 9, 12 or 16, not 5"),
        (options().size(4).level(Level::Extreme), "every 4x4 puzzle"),
        (options().size(4).technique(NakedSingle), "every 4x4 puzzle"),
        (options().size(6).technique(NakedQuad), "easier pattern than naked-quad"),
        (options().technique(Partner), "partner is not a Sudoku technique"),
        (options().level(Level::Easy).technique(Swordfish), "never easy"),
        (options().rating(tenths(15..=20)).technique(XyWing), "never rated 1.5 to 2.0"),
        (options().rating(tenths(13..=14)), "no technique is rated 1.3 to 1.4; try 1.2 or 1.5"),
        (
            options().rating(RangeInclusive::new(Rating::from_tenths(5), Rating::from_tenths(1))),
            "empty",
        ),
        (options().rating(tenths(120..=130)), "no known puzzle is rated above 11.9"),
        (options().rating(tenths(45..=50)).level(Level::Hard), "rated 2.6 to 4.0, not 4.5 to 5.0"),
        (options().rules(&[NakedPair]), "place no digit"),
        (options().rules(&CLASSIC_RULES).technique(XWing), "never needs x-wing"),
        (options().rules(&CLASSIC_RULES).level(Level::Extreme), "is never extreme"),
        (clues(16..=16), "fewer than 17 clues"),
        (clues(40..=50).size(16), "no known 16x16"),
        (clues(82..=90), "only 81 cells"),
        (clues(30..=36).level(Level::Beginner), "at least 37 clues"),
        (clues(30..=31).symmetry(Symmetry::Rotate90), "symmetry rotate90; try 32"),
        (clues(30..=59).technique(LastCell), "fewer than 60 clues"),
        (clues(8..=9).size(4).level(Level::Easy), "beginner, not easy"),
        (clues(79..=81).level(Level::Hard), "nothing but last cells"),
        (clues(81..=81).rating(tenths(10..=10)), "a full grid"),
    ];
    for (request, reason) in refused {
        let error = request.build("").expect_err(reason);
        assert_eq!(error.kind(), ErrorKind::Impossible);
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn a_request_that_is_too_rare_ends_with_the_budget_or_the_callback() {
    let end =
        |budget| options().clues(17..=17).budget(budget).build("").unwrap().get(0).unwrap_err();
    let error = end(Budget::default().times(0.001));
    assert_eq!(error.kind(), ErrorKind::OutOfBudget);
    assert!(error.message().ends_with("candidates met the request"), "{error}");
    assert_eq!(end(Budget::default().stop_when(|| true)).kind(), ErrorKind::Stopped);
}

/// Apps derive their daily puzzle from a seed, so these must never change.
#[test]
fn seeded_puzzles_are_as_released() {
    let mut requests = Vec::new();
    for size in [4, 6, 9, 12, 16] {
        let levels = Level::ALL.iter().filter(|&&level| can_be_met(size, level, Symmetry::None));
        requests.extend(levels.map(|&level| options().size(size).level(level)));
        requests.push(options().size(size).any_level());
    }
    requests.extend(Symmetry::ALL[1..].iter().map(|&symmetry| options().symmetry(symmetry)));
    requests.extend([LastCell, XWing, Swordfish, Aic].map(|one| options().technique(one)));
    requests.extend([36..=36, 66..=72, 89..=90].map(|range| options().rating(tenths(range))));
    requests.extend([21..=21, 40..=50].map(|clues| options().clues(clues).level(Level::Hard)));
    requests.push(options().fill(Fill::Shuffle).rules(&CLASSIC_RULES).extra_clues(5));

    let mut lines = String::new();
    for request in requests {
        let generator = request.build("2026-12-25").unwrap();
        let name = format!("{generator:?}").split('"').nth(1).unwrap().to_owned();
        writeln!(lines, "{name}\t{}", generator.get(3).unwrap().puzzle()).unwrap();
    }
    assert!(lines.lines().eq(include_str!("golden/sudoku.tsv").lines()), "now:\n{lines}");
}
