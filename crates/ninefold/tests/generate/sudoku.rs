//! Sudoku.

use std::ops::RangeInclusive;

use ninefold::Technique::{self, *};
use ninefold::{
    Budget, ErrorKind, Fill, Generator, Level, Options, Position, Puzzle, Rating, Solver, Sudoku,
    Symmetry,
};

use crate::golden::Golden;
use crate::{checked, is_symmetric, up_to_forcing_chain};

const CLASSIC_RULES: [Technique; 3] = [LastCell, NakedSingle, NakedPair];

fn options() -> Options<Sudoku> {
    Options::default()
}

fn tenths(range: RangeInclusive<u16>) -> RangeInclusive<Rating> {
    Rating::from_tenths(*range.start())..=Rating::from_tenths(*range.end())
}

fn series(options: Options<Sudoku>) -> Generator<Sudoku> {
    options.build("tests").unwrap()
}

fn made(options: Options<Sudoku>, count: u64) -> Vec<Sudoku> {
    checked(&series(options), count)
}

fn first(options: Options<Sudoku>) -> Sudoku {
    made(options, 1).remove(0)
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
    let size = puzzle.size();
    is_symmetric(symmetry, (size, size), |row, col| puzzle.grid()[(row, col)].is_some())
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
    let mut golden = Golden::default();
    for size in [4, 6, 9, 12, 16] {
        for (&wanted, &symmetry) in
            Level::ALL.iter().flat_map(|level| Symmetry::ALL.iter().map(move |one| (level, one)))
        {
            let request = options().size(size).level(wanted).symmetry(symmetry);
            if can_be_met(size, wanted, symmetry) {
                let puzzle = golden.first(&series(request));
                assert_eq!((puzzle.size(), level(&puzzle)), (size, wanted), "{puzzle}");
                assert!(has_symmetry(&puzzle, symmetry), "{symmetry} {puzzle}");
            } else {
                assert_eq!(request.build("").unwrap_err().kind(), ErrorKind::Impossible);
            }
        }
    }
    golden.assert_is("sudoku-levels.tsv");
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
        assert!(all.iter().all(is_minimal));
    }
}

#[test]
fn easy_puzzles_have_their_share_of_clues_unless_fewer_are_asked_for() {
    let all = made(options().level(Level::Easy), 50);
    assert!(all.iter().all(|puzzle| puzzle.clue_count() >= 30));
    let sparse = first(options().level(Level::Easy).clues(24..=24));
    assert_eq!((level(&sparse), sparse.clue_count()), (Level::Easy, 24));
}

/// Its golden file also pins the teaching order.
#[test]
fn the_technique_is_the_hardest_of_a_minimal_puzzle() {
    let mut golden = Golden::default();
    for technique in up_to_forcing_chain(Sudoku::lessons()) {
        let puzzle = golden.first(&series(options().technique(technique)));
        assert_eq!(hardest(&puzzle), technique, "{puzzle}");
        assert!(is_minimal(&puzzle) || technique == LastCell, "{puzzle}");
    }
    for (size, technique) in
        [(4, HiddenSingle), (6, XyWing), (12, HiddenSingle), (12, XWing), (16, Claiming)]
    {
        let puzzle = golden.first(&series(options().size(size).technique(technique)));
        assert_eq!(hardest(&puzzle), technique);
    }
    golden.assert_is("sudoku-techniques.tsv");
}

/// The ratings of at least 1 in 10,000 minimal puzzles, and the lowest of all.
#[test]
fn every_rating_that_is_not_rare_is_met() {
    let low = [10, 12, 15, 17, 20, 23, 25].into_iter().chain((26..=44).step_by(2));
    let middle = [45, 46, 47, 50, 56, 57, 62].into_iter();
    let at_9 = low.chain(middle).chain(65..=80).chain(82..=86).chain(88..=90);
    let mut golden = Golden::default();
    for (size, wanted) in at_9.map(|wanted| (9, wanted)).chain([(6, 42), (12, 19), (16, 30)]) {
        let request = options().size(size).rating(tenths(wanted..=wanted));
        assert_eq!(rating(&golden.first(&series(request))), wanted);
    }
    golden.assert_is("sudoku-ratings.tsv");
}

#[test]
fn every_clue_count_is_met() {
    let mut golden = Golden::default();
    for clues in 20..=81 {
        assert_eq!(golden.first(&series(options().clues(clues..=clues))).clue_count(), clues);
    }
    golden.assert_is("sudoku-clues.tsv");
}

#[test]
fn an_open_end_is_the_same_request_however_it_is_written() {
    assert_eq!(first(options().clues(30..=81)), first(options().clues(30..=usize::MAX)));
    for [one, other] in [[0..=20, 10..=20], [70..=200, 70..=u16::MAX]] {
        assert_eq!(first(options().rating(tenths(one))), first(options().rating(tenths(other))));
    }
}

#[test]
fn targets_hold_together_for_the_final_puzzle() {
    let puzzle = first(options().level(Level::Hard).clues(45..=45).symmetry(Symmetry::Rotate90));
    assert_eq!((level(&puzzle), puzzle.clue_count()), (Level::Hard, 45));
    assert!(has_symmetry(&puzzle, Symmetry::Rotate90));

    let puzzle = first(options().technique(XyWing).rating(tenths(42..=42)).clues(0..=22));
    assert_eq!((hardest(&puzzle), rating(&puzzle)), (XyWing, 42));
    assert!(puzzle.clue_count() <= 22);

    let puzzle = first(options().rules(&CLASSIC_RULES).level(Level::Beginner).fill(Fill::Shuffle));
    assert_eq!(level(&puzzle), Level::Beginner);
    assert!(Solver::default().rules(&CLASSIC_RULES).deduce(&puzzle).unwrap().empty_count() == 0);

    assert_eq!(hardest(&first(options().rules(&CLASSIC_RULES).technique(LastCell))), LastCell);
}

#[test]
fn the_rules_finish_the_puzzle_and_none_with_a_clue_less() {
    let with_uniqueness = [HiddenSingle, NakedSingle, UniqueRectangle1];
    for (size, rules) in [(9, CLASSIC_RULES), (9, with_uniqueness), (6, CLASSIC_RULES)] {
        let solver = Solver::default().rules(&rules);
        let finishes =
            |puzzle: &Sudoku| solver.deduce(puzzle).is_ok_and(|end| end.empty_count() == 0);
        for puzzle in made(options().size(size).rules(&rules), 5) {
            assert!(finishes(&puzzle));
            for clue in puzzle.grid().filled() {
                let mut less = puzzle.grid().clone();
                less[clue.cell()] = None;
                assert!(!finishes(&Sudoku::new(less).unwrap()), "{clue} in {puzzle}");
            }
        }
    }
}

#[test]
fn extra_clues_make_the_same_puzzle_easier() {
    for (symmetry, added) in [(Symmetry::None, 5), (Symmetry::Mirror, 5), (Symmetry::Rotate90, 8)] {
        let request = options().size(if added == 8 { 12 } else { 9 }).symmetry(symmetry);
        let (plain, eased) = (first(request.clone()), first(request.extra_clues(5)));
        assert_eq!(eased.clue_count(), plain.clue_count() + added);
        assert!(plain.grid().filled().all(|clue| eased.grid()[clue.cell()] == Some(clue.digit())));
        assert!(has_symmetry(&eased, symmetry));
    }
}

#[test]
fn a_puzzle_depends_on_its_number_and_not_on_batch_or_budget() {
    for request in [options().any_level(), options().level(Level::Hard)] {
        let whole: Vec<_> = series(request.clone()).range(0..40).collect();
        let generator = series(request.budget(Budget::default().times(7)));
        assert_eq!(Vec::from_iter(generator.range(23..40)), whole[23..]);
        assert_eq!(generator.get(11), whole[11]);
        assert!(whole.iter().zip(0..).all(|(made, index)| made.as_ref().unwrap().index() == index));
    }
}

#[test]
fn other_options_and_exclusions_give_unrelated_solutions() {
    let solution = |puzzle: &Sudoku| Solver::default().solve(puzzle).unwrap();
    let plain = made(options(), 3);
    let excluded = made(options().exclude([plain[1].clone()]), 3);
    assert_eq!((&excluded[0], &excluded[2]), (&plain[0], &plain[2]));
    assert_ne!(solution(&excluded[1]), solution(&plain[1]));
    assert_ne!(solution(&first(options().level(Level::Hard))), solution(&plain[0]));
}

#[test]
fn no_request_that_some_puzzle_meets_is_refused() {
    let sizes = [(4, 50), (6, 1000), (9, 1000)];
    let minimal = sizes.map(|(size, count)| made(options().size(size).any_level(), count));
    for puzzle in minimal.iter().flatten().filter(|puzzle| level(puzzle) < Level::Extreme) {
        let steps = Solver::default().explain(&Position::new(puzzle.clone())).unwrap();
        let rules: Vec<Technique> = steps.iter().map(|step| step.technique()).collect();
        let (er, clues) = (rating(puzzle), puzzle.clue_count());
        let request = options().size(puzzle.size()).level(level(puzzle)).rating(tenths(er..=er));
        let request = request.technique(hardest(puzzle)).rules(&rules).clues(clues..=clues);
        assert_eq!(request.build("").err(), None, "{puzzle}");
    }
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
        (options().rating(tenths(10..=10)).technique(HiddenSingle), "rated 1.2 to 1.5, never"),
        (options().rating(tenths(12..=15)).technique(LastCell), "is rated 1.0, never"),
        (options().rating(tenths(26..=36)).technique(Swordfish), "rated 3.8 to 4.0, never"),
        (options().rating(tenths(42..=44)).technique(WWing), "rated 4.5 or more, never"),
        (options().rating(tenths(19..=19)), "at 9x9, no technique is rated 1.9; try 1.7 or 2.0"),
        (options().rating(tenths(40..=40)).size(6), "at 6x6, no technique is rated 4.0"),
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
        (options().rules(&CLASSIC_RULES).rating(tenths(32..=40)), "is never rated 3.2 to 4.0"),
        (options().rules(&[NakedSingle, XyWing]).level(Level::Extreme), "is never extreme"),
        (clues(16..=16), "fewer than 17 clues"),
        (clues(40..=50).size(16), "no known 16x16"),
        (clues(4..=7).size(4).symmetry(Symmetry::Full), "8 clues or more"),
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

#[test]
fn each_option_gives_the_released_puzzle() {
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
    for size in [4, 6, 9, 12, 16] {
        let sized = || options().size(size);
        requests.push(sized().fill(Fill::Shuffle));
        requests.push(sized().rules(&[HiddenSingle, Pointing]).symmetry(Symmetry::Rotate180));
        requests.push(sized().level(Level::Easy).symmetry(Symmetry::Diagonal).extra_clues(3));
        requests.push(sized().technique(LastCell).symmetry(Symmetry::Flip));
    }
    requests.extend(Symmetry::ALL[1..].iter().map(|&one| options().any_level().symmetry(one)));
    requests.extend([0..=12, 70..=u16::MAX].map(|range| options().rating(tenths(range))));
    requests.push(options().level(Level::Easy).clues(0..=24));
    requests.push(options().rules(&[HiddenSingle, NakedSingle, UniqueRectangle1]));
    requests.push(options().rules(&CLASSIC_RULES).technique(LastCell));
    let daily = |request: Options<Sudoku>| request.build("2026-12-25").unwrap();
    requests.push(options().exclude([daily(options()).get(3).unwrap().puzzle().clone()]));

    let mut golden = Golden::default();
    for generator in requests.into_iter().map(daily) {
        golden.note(&generator, generator.get(3).unwrap().puzzle());
    }
    let generator = options().build("año 数独").unwrap();
    golden.note(&generator, generator.get(u64::MAX).unwrap().puzzle());
    golden.assert_is("sudoku-options.tsv");
}
