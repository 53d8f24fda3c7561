//! The corpus tests take a quick sample. With `NINEFOLD_FULL=1` they take every puzzle.

use ninefold_test_support::shared_text;

use crate::constraint::tests::{random_solution, random_variant};
use crate::format::{ReadOptions, Reader};
use crate::support::random::Key;
use crate::{
    AnyPuzzle, ConstraintType, Grid, Language, Level, Position, Puzzle, Solver, Step, Sudoku,
    Technique,
};

const FAMILIES: &str = "calcudoku consecutive diagonal frame futoshiki greater-than jigsaw-small \
    jigsaw killer-small killer kropki latin-diagonal modern multi-grid odd-even samurai sgt-graded \
    skyscraper windoku";

/// The puzzles of one file, each with its `status` and `solution`.
fn corpus(family: &str, every: usize) -> Vec<(Sudoku, [String; 2])> {
    let text = shared_text(&format!("corpus/variants/{family}.jsonl")).unwrap_or_default();
    let every = if std::env::var_os("NINEFOLD_FULL").is_some() { 1 } else { every };
    let read = |line: &str| {
        let record = Reader::new(line.as_bytes(), ReadOptions::default()).next().unwrap().unwrap();
        let fields: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = |name: &str| fields[name].as_str().unwrap_or_default().to_owned();
        (record.position().puzzle().as_sudoku().unwrap().clone(), ["status", "solution"].map(text))
    };
    text.lines().step_by(every).map(read).filter(|(_, [status, _])| status != "unproved").collect()
}

/// Checks that the steps lead to `solution`, and that each rests only on what is gone by then.
fn follow(puzzle: &Sudoku, steps: &[Step], solution: &Grid) {
    let mut position = Position::new(puzzle.clone());
    for step in steps {
        assert!(
            step.placements().iter().all(|it| solution[it.cell()] == Some(it.digit())),
            "{puzzle}: {step}"
        );
        assert!(
            step.eliminations().iter().all(|it| solution[it.cell()] != Some(it.digit())),
            "{puzzle}: {step}"
        );
        let is_gone = |it: &crate::Candidate| !position.candidates(it.cell()).contains(it.digit());
        assert!(step.rests_on().iter().all(is_gone), "{puzzle}: {step}");
        position.apply(step).unwrap();
    }
    assert_eq!(position.empty_count(), 0, "{puzzle}");
}

#[test]
fn the_corpus_has_its_stored_solutions() {
    let hard = [("not-unique", 3), ("killer-hard", 100)];
    for (family, every) in FAMILIES.split_whitespace().map(|family| (family, 5)).chain(hard) {
        for (puzzle, [status, solution]) in corpus(family, every) {
            let found = Solver::default().search_all([&puzzle], 2).remove(0).unwrap();
            assert_eq!(["none", "unique", "multiple"][found.count() as usize], status, "{puzzle}");
            assert!(
                status != "unique" || found.into_first().unwrap().cells() == solution,
                "{puzzle}"
            );
        }
    }
}

#[test]
fn the_corpus_is_explained_rightly() {
    let solver = Solver::default().budget(crate::Budget::default().times(0.02));
    let (mut explained, mut all) = (0, 0);
    for (puzzle, [_, solution]) in FAMILIES.split_whitespace().flat_map(|family| corpus(family, 25))
    {
        all += 1;
        if let Ok(steps) = solver.explain(&Position::new(puzzle.clone())) {
            follow(&puzzle, &steps, puzzle.with_cells(&solution).unwrap().grid());
            explained += 1;
        }
    }
    // The others need more than this small budget.
    assert!(100 * explained >= 90 * all, "{explained} of {all}");
}

#[test]
fn few_killers_need_a_forcing_chain() {
    let killers = corpus("killer", 3);
    let hardest = killers.iter().map(|(killer, _)| Solver::default().hardest_technique(killer));
    let forced = hardest.filter(|hardest| *hardest == Ok(Some(Technique::ForcingChain))).count();
    assert!(20 * forced <= killers.len(), "{forced}");
}

/// Mixes of any three rules, with as few givens as leave one solution.
#[test]
fn any_mix_is_explained_rightly_in_every_language() {
    let (random, solver) = (&mut Key::new("mixes").stream("rules"), Solver::default());
    let languages = ["en", "ru", "de"].map(|tag| tag.parse::<Language>().unwrap());
    let mut explained = 0;
    while explained < 300 {
        let kinds = [0; 3].map(|_| ConstraintType::ALL[random.below(ConstraintType::ALL.len())]);
        let mut puzzle = random_variant(&kinds, random);
        let Some(solution) = random_solution(&puzzle, random).filter(|_| puzzle.size() < 9) else {
            continue;
        };
        puzzle = puzzle.with_grid(solution.clone()).unwrap();
        for cell in solution.cells() {
            let mut fewer = puzzle.clone();
            fewer.grid[cell] = None;
            puzzle = if solver.count(&fewer, 2) == Ok(1) { fewer } else { puzzle };
        }
        for is_short in [false, true] {
            let steps = solver.clone().short(is_short).explain(&Position::new(puzzle.clone()));
            follow(&puzzle, steps.as_ref().unwrap(), &solution);
            for (step, language) in steps.unwrap().iter().zip(languages.iter().cycle()) {
                let text = language.say(&step.message());
                assert!(!text.contains('{') && text.ends_with('.'), "{puzzle}: {text}");
            }
        }
        explained += 1;
    }
}

#[test]
fn both_searches_count_every_solution_once() {
    let count = |rules: &str, cells: usize| {
        let puzzle: Sudoku = format!("{}{rules}", ".".repeat(cells)).parse().unwrap();
        Solver::default().count(&puzzle, 1_000_000).unwrap()
    };
    assert_eq!(count("+regions~none", 16), 576);
    assert_eq!(count("+regions~none", 25), 161_280);
    assert_eq!(count("+diagonal", 16), 48);
    assert_eq!(count("+diagonal", 36), 8640);
    assert_eq!(count("+regions~none+diagonal", 25), 960);
}

#[test]
fn only_a_puzzle_of_houses_has_a_rating() {
    let grade = |technique: Technique| {
        let lesson = super::LESSONS.iter().find(|(_, lesson)| lesson.technique == technique);
        Solver::default().rate(&lesson.unwrap().1.puzzle.parse::<AnyPuzzle>().unwrap()).unwrap()
    };
    assert!(grade(Technique::Leftovers).er().is_some());
    let killer = grade(Technique::HiddenCage);
    assert_eq!((killer.level(), killer.er()), (Level::Hard, None));
}

/// That program has further techniques, so it may rate lower.
#[test]
fn easy_diagonals_and_windokus_are_rated_as_by_sukaku_explainer() {
    let texts =
        ["diagonal", "windoku"].map(|it| shared_text(&format!("corpus/variants/{it}.jsonl")));
    for line in texts.iter().flatten().flat_map(|text| text.lines()) {
        let fields: serde_json::Value = serde_json::from_str(line).unwrap();
        let Some(expected) = fields["se"].as_f64().filter(|&rating| rating < 3.0) else { continue };
        let record = Reader::new(line.as_bytes(), ReadOptions::default()).next().unwrap().unwrap();
        let rating = Solver::default().rate(record.position().puzzle()).unwrap().er().unwrap();
        assert!((f64::from(rating.tenths()) / 10.0 - expected).abs() < 0.35, "{rating}: {line}");
    }
}
