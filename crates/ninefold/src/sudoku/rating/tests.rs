//! The corpus tests take a quick sample. With `NINEFOLD_FULL=1` they take every puzzle.

use std::collections::BTreeSet;

use ninefold_test_support::shared_text;

use super::basic::Tier;
use super::*;
use crate::sudoku::rules::samples::{Sample, narrow, wide};
use crate::{ErrorKind, Solver};

fn tenths(tenths: u16) -> Rating {
    Rating::from_tenths(tenths)
}

fn is_full_run() -> bool {
    std::env::var_os("NINEFOLD_FULL").is_some()
}

/// Checks the columns after the puzzle, from ER on, for up to `quick` puzzles of each ER in `range`.
fn assert_published(
    file: &str,
    columns: usize,
    range: std::ops::RangeInclusive<u16>,
    quick: usize,
) {
    let Some(text) = shared_text(&format!("corpus/rated/{file}")) else { return };
    let each = if is_full_run() { usize::MAX } else { quick };
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let alike = lines.chunk_by(|one, other| one[1] == other[1]);
    let in_range =
        |fields: &&Vec<&str>| range.contains(&fields[1].parse::<Rating>().unwrap().tenths());
    let chosen: Vec<_> = alike.flat_map(|lines| lines.iter().take(each)).filter(in_range).collect();
    assert!(!chosen.is_empty());
    for fields in chosen {
        let grade = grade(&fields[0].parse().unwrap(), &Budget::default()).unwrap();
        let ratings = [grade.er, grade.ep, grade.ed].map(|rating| rating.unwrap().to_string());
        assert_eq!(ratings[..columns], fields[1..=columns], "{}", fields[0]);
        assert!(is_on_scale(grade.er.unwrap(), 9));
    }
}

#[test]
fn er_is_the_published_one() {
    assert_published("se-rated.tsv", 1, 10..=81, 30);
    assert_published("se-rated.tsv", 1, 82..=103, 4);
}

#[test]
fn er_is_the_published_one_at_the_nested_levels() {
    assert_published("se-rated.tsv", 1, if is_full_run() { 104..=119 } else { 112..=112 }, 1);
}

#[test]
fn er_ep_and_ed_are_those_of_serate() {
    assert_published("se-er-ep-ed.tsv", 3, 10..=81, 30);
    assert_published("se-er-ep-ed.tsv", 3, 82..=103, 2);
}

/// Checks each step against the solution, and the hardest against a rating that looks ahead.
/// Returns the ratings of the steps.
fn step_ratings<const W: usize>(samples: &[Sample<W>]) -> BTreeSet<u16> {
    let (budget, mut ratings) = (Budget::default(), BTreeSet::new());
    for sample in samples {
        let mut rater = Rater::new(sample.board(), 0, UNSOLVED);
        let mut meter = budget.meter(DEFAULT_STEPS);
        while !rater.board.is_full() {
            let step = rater.next_move(&mut meter).unwrap().unwrap();
            sample.assert_sound(&rater.board, &step.effects);
            ratings.insert(step.rating);
            rater.apply(&step);
        }
        let [er, ..] = super::ratings(sample.board(), &budget).unwrap();
        assert_eq!(er.tenths(), rater.er, "{:?}", sample.clues);
    }
    ratings
}

#[test]
fn every_step_agrees_with_the_solution_on_every_shape() {
    let narrow = narrow().iter().map(|(name, samples)| (*name, step_ratings(samples)));
    let wide = wide().iter().map(|(name, samples)| (*name, step_ratings(samples)));
    for (name, ratings) in narrow.chain(wide).filter(|(name, _)| *name != "4x4") {
        let is_variant = !name.starts_with(|first: char| first.is_ascii_digit());
        assert!(
            ratings
                .iter()
                .all(|&rating| is_on_scale(tenths(rating), 16) || rating == 29 && is_variant),
            "{name}: {ratings:?}"
        );
        assert!(ratings.range(65..).next().is_some(), "{name} had no chain");
        let has_loop = ratings.range(45..50).next().is_some();
        assert_eq!(has_loop, name != "diagonal", "{name}: {ratings:?}");
    }
}

/// The ratings and the board where the basic techniques end, if they make one change at a time,
/// in the plain order of the scale.
fn one_at_a_time<const W: usize>(mut board: Board<W>) -> (u16, Option<u16>, Board<W>) {
    let (mut er, mut ep) = (0, None);
    let plain_order = Tier::ALL.into_iter().filter(|tier: &Tier<W>| tier.tried_at.contains(&0));
    let tiers: Vec<_> = plain_order.collect();
    let find = |tier: &Tier<W>, board: &Board<W>| {
        let mut effects = Effects::NONE;
        (tier.sweep)(board, board.empty(), &mut effects);
        (!effects.is_empty()).then_some(Move { rating: tier.rating, effects })
    };
    while let Some(step) = tiers.iter().find_map(|tier| find(tier, &board)) {
        er = er.max(step.rating);
        if let Some((cell, digit)) = step.effects.placed.iter().last() {
            board.place(cell, digit);
            ep.get_or_insert(er);
        } else if let Some((cell, digit)) = step.effects.removed.iter().last() {
            board.remove(cell, digit);
        }
    }
    (er, ep, board)
}

fn assert_order_is_immaterial<const W: usize>(sample: &Sample<W>) {
    let (er, ep, board) = one_at_a_time(sample.board());
    let mut rater = Rater::new(sample.board(), 0, 44);
    rater.finish(&mut Budget::default().meter(DEFAULT_STEPS)).unwrap();
    assert_eq!((rater.er, rater.ep), (er, ep), "{:?}", sample.clues);
    for digit in sample.geometry.all_digits.iter() {
        assert_eq!(rater.board.places(digit), board.places(digit), "{:?}", sample.clues);
    }
}

#[test]
fn the_basic_techniques_give_the_same_in_bulk() {
    narrow()[..3].iter().flat_map(|(_, samples)| samples).for_each(assert_order_is_immaterial);
    wide().iter().flat_map(|(_, samples)| samples).for_each(assert_order_is_immaterial);
}

#[test]
fn a_cap_stops_exactly_the_puzzles_above_it() {
    let budget = Budget::default();
    let mut meter = budget.meter(DEFAULT_STEPS);
    for grid in narrow()[2].1.iter().map(|sample| &sample.clues) {
        let puzzle = Sudoku::classic(grid.clone());
        let er = grade(&puzzle, &budget).unwrap().er.unwrap();
        for cap in [12, 15, 17, 25, 40, 44, 69, 75, er.tenths() - 1, er.tenths()].map(tenths) {
            let Progress { highest, empty, .. } =
                reach(&puzzle, tenths(0)..=cap, &mut meter).unwrap();
            assert_eq!((empty == 0, highest == er), (er <= cap, er <= cap), "{grid:?} to {cap}");
            assert!(highest <= cap);
            assert_eq!(is_within(&puzzle, cap, &mut meter), Ok(er <= cap), "{grid:?} to {cap}");
        }
    }
}

#[test]
fn levels_follow_the_rating_and_the_share_of_clues() {
    use Level::*;
    let cases =
        [(12, 37, Beginner), (12, 36, Easy), (15, 70, Easy), (17, 70, Medium), (25, 24, Medium)];
    let harder =
        [(26, 24, Hard), (40, 24, Hard), (42, 24, Expert), (69, 24, Expert), (70, 24, Extreme)];
    for (er, clues, expected) in cases.into_iter().chain(harder) {
        assert_eq!(level(tenths(er), clues, 81), expected);
        assert!(band(expected).contains(&tenths(er)));
    }
}

#[test]
fn a_full_grid_has_no_ratings_and_one_gap_has_the_lowest() {
    let rate = |line: &str| Solver::default().rate(&line.parse::<Sudoku>().unwrap());
    assert_eq!(rate("1234341221434321"), Ok(Grade::unrated(Level::Beginner)));
    let lowest = Some(tenths(10));
    let expected = Grade { level: Level::Beginner, er: lowest, ep: lowest, ed: lowest };
    assert_eq!(rate("123434122143432."), Ok(expected));
    assert_eq!(rate("1234............").unwrap_err().kind(), ErrorKind::MultipleSolutions);
    assert_eq!(rate("11..............").unwrap_err().kind(), ErrorKind::NoSolution);
}

#[test]
fn past_the_budget_the_rating_is_a_rising_lower_bound() {
    let puzzles = narrow()[2].1.iter().map(|sample| Sudoku::classic(sample.clues.clone()));
    let rated = puzzles.map(|puzzle| (grade(&puzzle, &Budget::default()).unwrap(), puzzle));
    let (full, puzzle) = rated.max_by_key(|(grade, _)| grade.er).unwrap();
    let (mut budget, mut bounds) = (Budget::default().times(1e-8), Vec::new());
    while let Err(error) = grade(&puzzle, &budget) {
        assert_eq!(error.kind(), ErrorKind::OutOfBudget);
        bounds.push(error.rating_at_least());
        budget = budget.times(1.5);
    }
    assert_eq!(grade(&puzzle, &budget), Ok(full));
    assert!(bounds.is_sorted() && bounds[0] == Some(tenths(10)), "{bounds:?}");
    assert!((Some(tenths(70))..=full.er).contains(bounds.last().unwrap()), "{bounds:?}");
}
