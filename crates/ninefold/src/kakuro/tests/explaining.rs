//! Steps, hints and the hardest technique.

use std::collections::HashSet;

use super::{VERY_HARD, checker, corpus, kakuro, pattern, random_fill};
use crate::support::random::{Key, Stream};
use crate::{
    Budget, DigitSet, ErrorKind, Hint, Kakuro, Level, Options, Position, Puzzle, Solver, Step,
    Technique,
};

fn order() -> Vec<Technique> {
    Kakuro::lessons().map(|lesson| lesson.technique()).collect()
}

/// Takes `steps`, each of which must change something, keep the solution and be justified.
fn replay(position: &mut Position<Kakuro>, steps: &[Step], solution: &Kakuro) {
    for step in steps {
        assert!(step.placements().len() + step.eliminations().len() > 0, "{step}");
        for effect in step.placements().iter().chain(step.eliminations()) {
            assert!(position.candidates(effect.cell()).contains(effect.digit()), "{step}");
            let is_right = solution.grid()[effect.cell()] == Some(effect.digit());
            assert_eq!(is_right, step.placements().contains(effect), "{step}");
            let is_pencilled = position.possible_digits(effect.cell()).contains(effect.digit());
            assert!(
                !is_pencilled || step.to_string().contains(&effect.cell().to_string()),
                "{step}"
            );
        }
        for gone in step.rests_on() {
            assert!(!position.candidates(gone.cell()).contains(gone.digit()), "{gone} in {step}");
        }
        checker::check(position, step);
        position.apply(step).unwrap();
    }
}

/// Checks the full explanation of a proper puzzle against its level and hardest technique.
fn explain_fully(puzzle: &Kakuro, solution: &Kakuro) -> Vec<Step> {
    let solver = Solver::default();
    let mut position = Position::new(puzzle.clone());
    let steps = solver.explain(&position).unwrap();
    replay(&mut position, &steps, solution);
    assert_eq!(&position.current(), solution);
    let is_used = |technique| steps.iter().any(|step| step.technique() == technique);
    let hardest = Kakuro::lessons().filter(|lesson| is_used(lesson.technique())).last().unwrap();
    assert_eq!(solver.hardest_technique(puzzle), Ok(Some(hardest.technique())), "{puzzle}");
    assert_eq!(hardest.levels(), [solver.rate(puzzle).unwrap().level()], "{puzzle}");
    steps
}

/// `solution` less as many digits as can go while it stays the only one.
fn dig(solution: &Kakuro, stream: &mut Stream) -> Kakuro {
    let mut givens: Vec<_> = solution.grid().filled().collect();
    stream.shuffle(&mut givens);
    givens.into_iter().fold(solution.clone(), |puzzle, given| {
        let mut grid = puzzle.grid().clone();
        grid[given.cell()] = None;
        let fewer = puzzle.with_grid(grid).unwrap();
        if Solver::default().count(&fewer, 2) == Ok(1) { fewer } else { puzzle }
    })
}

/// A proper puzzle with givens, one-cell runs and runs without a clue, and its solution.
fn irregular(stream: &mut Stream) -> (Kakuro, Kakuro) {
    let shape = pattern(8, 11, |row, col| row * col * stream.below(5) > 0 && row + col != 9);
    let solution = random_fill(&shape, 15, stream);
    (dig(&solution, stream), solution)
}

#[test]
fn every_published_puzzle_is_explained_by_sound_steps() {
    let Some(corpus) = corpus() else { return };
    let mut used = HashSet::new();
    for published in corpus.iter().filter(|published| published.is_proper) {
        let steps = explain_fully(&published.puzzle, &published.solution);
        assert!(steps.len() < 4 * published.solution.grid().filled().count(), "{}", published.name);
        used.extend(steps.iter().map(Step::technique));
    }
    assert_eq!(used, order().into_iter().collect());
}

#[test]
fn irregular_puzzles_are_explained_by_sound_steps() {
    let mut stream = Key::new("irregular").stream("puzzles");
    for _ in 0..40 {
        let (puzzle, solution) = irregular(&mut stream);
        explain_fully(&puzzle, &solution);
    }
}

#[test]
fn where_no_plain_chain_exists_one_splits_into_cases() {
    let puzzle = kakuro(VERY_HARD);
    let steps = explain_fully(&puzzle, &Solver::default().solve(&puzzle).unwrap());
    assert!(steps.iter().any(|step| step.to_string().contains("Case 2:")));
}

#[test]
fn any_choice_of_rules_is_kept_to_and_is_sound_from_any_marks() {
    let mut stream = Key::new("rules").stream("puzzles");
    for _ in 0..60 {
        let (puzzle, solution) = irregular(&mut stream);
        let rules: Vec<Technique> = order().into_iter().filter(|_| stream.below(2) == 0).collect();
        let mut position = Position::new(puzzle);
        for right in solution.grid().filled() {
            let marks = DigitSet::from_bits(stream.below(512) as u16) | right.digit().into();
            match stream.below(12) {
                0 => position.enter(right.cell(), Some(right.digit())).unwrap(),
                1..5 => position.mark(right.cell(), marks).unwrap(),
                _ => {}
            }
        }
        let solver = Solver::default().rules(&rules);
        let steps = solver.explain(&position).unwrap();
        assert!(steps.iter().all(|step| rules.contains(&step.technique())));
        replay(&mut position, &steps, &solution);
        assert_eq!(solver.explain(&position).unwrap().first().map(Step::to_string), None);
    }
}

#[test]
fn the_rules_of_a_level_finish_its_puzzles_and_leave_a_tenth_of_the_next_open() {
    let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
    let left_by = |puzzle: &Kakuro, level: Level| {
        let lessons = Kakuro::lessons().filter(|lesson| lesson.levels()[0] <= level);
        let rules: Vec<Technique> = lessons.map(|lesson| lesson.technique()).collect();
        Solver::default().rules(&rules).deduce(puzzle).unwrap().empty_count()
    };
    for (index, level) in levels.into_iter().enumerate() {
        for made in Options::<Kakuro>::default().level(level).build("tenth").unwrap().range(0..10) {
            let made = made.unwrap();
            explain_fully(made.puzzle(), made.solution());
            assert_eq!(left_by(made.puzzle(), level), 0);
            let whites = made.solution().grid().filled().count();
            assert!(index == 0 || 10 * left_by(made.puzzle(), levels[index - 1]) >= whites);
        }
    }
}

#[test]
fn hints_without_marks_are_few_steps_that_end_in_a_digit() {
    let options = Options::<Kakuro>::default().size(14, 14).level(Level::Medium);
    let made = options.build("hints").unwrap().get(0).unwrap();
    let mut position = Position::new(made.puzzle().clone());
    while let Hint::Steps(steps) = Solver::default().hint(&position).unwrap() {
        assert!(steps.len() <= 10, "{steps:?}");
        replay(&mut position, &steps, made.solution());
        position.clear_marks();
    }
    assert_eq!(&position.current(), made.solution());
}

#[test]
fn a_short_explanation_and_a_hint_leave_out_idle_chains_and_still_hold() {
    let mut spared = 0;
    let generator = Options::<Kakuro>::default().level(Level::Expert).build("qa1").unwrap();
    let generated = generator.range(0..6).map(|made| made.unwrap().puzzle().clone());
    for puzzle in generated.chain([kakuro(VERY_HARD)]) {
        let solver = Solver::default();
        let (solution, start) = (&solver.solve(&puzzle).unwrap(), Position::new(puzzle));
        let short = solver.clone().short(true).explain(&start).unwrap();
        spared += solver.explain(&start).unwrap().len() - short.len();
        let (mut by_steps, mut by_hints) = (start.clone(), start);
        replay(&mut by_steps, &short, solution);
        while let Hint::Steps(steps) = solver.hint(&by_hints).unwrap() {
            replay(&mut by_hints, &steps, solution);
            by_hints.clear_marks();
        }
        assert_eq!([&by_steps.current(), &by_hints.current()], [solution; 2]);
    }
    assert!(spared > 0);
}

#[test]
fn every_listed_step_can_be_taken_now() {
    let options = Options::<Kakuro>::default().size(7, 7).level(Level::Expert);
    let made = options.build("every").unwrap().get(0).unwrap();
    let mut position = Position::new(made.puzzle().clone());
    for next in Solver::default().explain(&position.clone()).unwrap() {
        let Hint::Steps(steps) = Solver::default().every_step(&position, 100).unwrap() else {
            panic!()
        };
        steps.chunks(1).for_each(|step| replay(&mut position.clone(), step, made.solution()));
        position.apply(&next).unwrap();
    }
}

#[test]
fn the_rules_stop_where_solutions_differ() {
    let puzzle = kakuro(r"# 5\ 5\ # 3\ 4\ / \5 . . \3 . . / \5 . . \4 . .");
    let reached = Solver::default().deduce(&puzzle).unwrap().current();
    assert_eq!(reached.to_string(), r"# 5\ 5\ # 3\ 4\ / \5 . . \3 2 1 / \5 . . \4 1 3");
}

#[test]
fn the_budget_ends_the_rules() {
    let open = pattern(10, 10, |row, col| row * col > 0);
    let solver = Solver::default().budget(Budget::default().times(0.001));
    assert_eq!(solver.count(&open, 2), Ok(2));
    assert_eq!(solver.deduce(&open).unwrap_err().kind(), ErrorKind::OutOfBudget);
}

#[test]
fn the_first_steps_read_as_a_player_would_say_them() {
    let puzzle = kakuro(r"# 3\ 4\ / \3 . . / \4 . .");
    let steps = Solver::default().explain(&Position::new(puzzle)).unwrap();
    assert_eq!(
        [steps[0].to_string(), steps[1].to_string()],
        [
            "In 2 cells, the 4 across can only be 1+3. In 2 cells, the 3 down can only be 1+2. \
             The two runs cross in r3c2, whose digit must suit both. So r3c2 is 1.",
            "The 3 down holds 1, needs 3 in all, and only r2c2 is empty. So r2c2 is 2.",
        ]
    );
}
