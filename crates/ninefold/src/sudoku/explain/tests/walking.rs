//! The choice of techniques, and the agreement between the walk and its short cuts.

use super::super::{DEFAULT_STEPS, assumes_one_solution, attempt, finishes};
use super::generated;
use crate::Technique::{self, *};
use crate::support::random::Key;
use crate::{Budget, ErrorKind, Hint, Kind, Position, Repertoire, Solver, Sudoku};

fn order() -> Vec<Technique> {
    Sudoku::lessons().map(|lesson| lesson.technique()).collect()
}

fn latest(techniques: impl Iterator<Item = Technique>) -> Option<Technique> {
    let order = Repertoire::Full.lessons(Kind::Sudoku);
    techniques.max_by_key(|&technique| order.iter().position(|one| one.technique() == technique))
}

#[test]
fn the_hardest_technique_is_that_of_the_explanation() {
    let puzzles = [generated(4, 50), generated(6, 100), generated(9, 400)].concat();
    for ((puzzle, _), &repertoire) in puzzles.into_iter().zip(Repertoire::ALL.iter().cycle()) {
        let solver = Solver::default().repertoire(repertoire);
        let steps = solver.explain(&Position::new(puzzle.clone())).unwrap();
        let hardest = latest(steps.iter().map(|step| step.technique()));
        assert_eq!(solver.hardest_technique(&puzzle), Ok(hardest), "{puzzle}");
    }
}

#[test]
fn an_attempt_ends_where_the_explanation_first_needs_more() {
    let (order, budget) = (order(), Budget::default());
    for ((puzzle, _), place) in generated(9, 200).into_iter().zip((0..order.len()).cycle()) {
        let steps = Solver::default().explain(&Position::new(puzzle.clone())).unwrap();
        let allowed = steps.iter().take_while(|step| order[..=place].contains(&step.technique()));
        let placed: usize = allowed.clone().map(|step| step.placements().len()).sum();
        let attempt = attempt(
            &puzzle,
            &puzzle,
            (Repertoire::Standard, order[place]),
            &mut budget.meter(DEFAULT_STEPS),
        )
        .unwrap();
        assert_eq!(attempt.hardest, latest(allowed.map(|step| step.technique())), "{puzzle}");
        assert_eq!(attempt.empty, 81 - puzzle.clue_count() - placed, "{puzzle}");
    }
}

#[test]
fn any_choice_of_rules_finishes_the_same_puzzles_with_or_without_steps() {
    let (budget, mut random) = (Budget::default(), Key::new("rules").stream("choice"));
    let mut finished = 0;
    for (puzzle, solution) in generated(9, 150) {
        // An unbroken start of the order is what allows steps in bulk.
        let mut rules = order();
        let later = rules.split_off(random.below(2) * random.below(14));
        rules.extend(later.into_iter().filter(|_| random.below(2) == 0));
        let reached = Solver::default().rules(&rules).deduce(&puzzle).unwrap().current();
        let verdict = finishes(&puzzle, &rules, &mut budget.meter(DEFAULT_STEPS));
        assert_eq!(verdict, Ok(reached == solution), "{puzzle} {rules:?}");
        finished += usize::from(reached == solution);
    }
    assert!((20..140).contains(&finished), "{finished}");
}

#[test]
fn each_kind_of_single_fills_a_last_cell() {
    let puzzle: Sudoku = ".234341221434321".parse().unwrap();
    for single in [LastCell, HiddenSingle, NakedSingle] {
        let steps = Solver::default().rules(&[single]).explain(&Position::new(puzzle.clone()));
        assert_eq!(Vec::from_iter(steps.unwrap().iter().map(|step| step.technique())), [single]);
    }
}

#[test]
fn a_puzzle_with_several_solutions_gets_exactly_as_far_as_they_agree() {
    let solver = Solver::default();
    for (mut puzzle, _) in [generated(6, 30), generated(9, 15)].concat() {
        let first = puzzle.grid.filled().next().unwrap();
        puzzle.grid[first.cell()] = None;
        let position = solver.deduce(&puzzle).unwrap();
        assert!(position.empty_count() >= 4);
        for cell in puzzle.grid.cells().filter(|&cell| puzzle.grid[cell].is_none()) {
            let left = position.entry(cell).map_or(position.candidates(cell), Into::into);
            for digit in Position::new(puzzle.clone()).candidates(cell).iter() {
                let mut tried = puzzle.clone();
                tried.grid[cell] = Some(digit);
                let found = crate::sudoku::search::one(&tried, 1, &Budget::default()).unwrap();
                assert_eq!(left.contains(digit), found.count > 0, "{digit} in {cell} of {puzzle}");
            }
        }
    }
    assert!(assumes_one_solution(&[NakedPair, BugPlus1]) && !assumes_one_solution(&[ForcingChain]));
}

#[test]
fn an_empty_grid_yields_nothing() {
    let empty: Sudoku = ".".repeat(81).parse().unwrap();
    assert_eq!(Solver::default().deduce(&empty), Ok(Position::new(empty)));
}

#[test]
fn hints_alone_lead_to_the_solution_with_or_without_marks() {
    let solver = Solver::default();
    for (puzzle, solution) in generated(9, 20) {
        for keeps_marks in [false, true] {
            let mut position = Position::new(puzzle.clone());
            while let Hint::Steps(steps) = solver.hint(&position).unwrap() {
                let (last, before) = steps.split_last().unwrap();
                assert!(before.iter().all(|step| step.placements().is_empty()));
                assert!(if position.has_marks() {
                    before.is_empty()
                } else {
                    last.placements().len() == 1
                });
                steps.iter().for_each(|step| position.apply(step).unwrap());
                if !keeps_marks {
                    position.clear_marks();
                }
            }
            assert_eq!(position.current(), solution);
        }
    }
}

#[test]
fn the_budget_ends_a_walk() {
    let (puzzle, _) = generated(9, 1).remove(0);
    let budget = Budget::default();
    let outcome =
        attempt(&puzzle, &puzzle, (Repertoire::Standard, ForcingChain), &mut budget.meter(100));
    assert_eq!(outcome.unwrap_err().kind(), ErrorKind::OutOfBudget);
}

#[test]
fn the_full_repertoire_leaves_few_puzzles_to_forcing_chains() {
    let generator = crate::Options::<Sudoku>::default().any_level().build("5").unwrap();
    let puzzles: Vec<Sudoku> =
        generator.range(0..1000).map(|made| made.unwrap().puzzle().clone()).collect();
    let forced = |&repertoire: &Repertoire| {
        let solver = Solver::default().repertoire(repertoire);
        puzzles
            .iter()
            .filter(|puzzle| solver.hardest_technique(*puzzle) == Ok(Some(ForcingChain)))
            .count()
    };
    assert_eq!(Vec::from_iter(Repertoire::ALL.iter().map(forced)), [16, 7]);
}
