use ninefold_test_support::shared_text;

use crate::support::*;

/// Checks a solution without any of ninefold's code.
fn solves(solution: &str, puzzle: &str) -> bool {
    let cells = solution.as_bytes();
    let is_whole = |cell: &dyn Fn(usize) -> usize| {
        (0..9).fold(0, |seen, at| seen | 1 << (cells[cell(at)] - b'1')) == 511
    };
    let keeps_clues = puzzle.bytes().zip(cells).all(|(clue, &digit)| clue == b'.' || clue == digit);
    cells.len() == 81
        && keeps_clues
        && (0..9).all(|house| {
            is_whole(&|at| house * 9 + at)
                && is_whole(&|at| at * 9 + house)
                && is_whole(&|at| (house / 3 * 3 + at / 3) * 9 + house % 3 * 3 + at % 3)
        })
}

#[test]
fn the_public_sets_are_solved_on_every_path() {
    for set in ["kaggle", "cb_minimal", "17clue", "top1465", "hardest1106"] {
        let Some(puzzles) = shared_text(&format!("corpus/sudoku/{set}.txt")) else { return };
        for path in vector_paths() {
            let solutions = ninefold("solve").on_path(path).input(puzzles.as_str()).out();
            assert_eq!(solutions.lines().count(), puzzles.lines().count());
            for (solution, puzzle) in solutions.lines().zip(puzzles.lines()) {
                assert!(solves(solution, puzzle), "{puzzle} on {path}");
            }
        }
    }
}

#[test]
fn every_path_shows_the_same_of_several_solutions() {
    let Some(puzzles) = shared_text("corpus/sudoku/serg_multi.txt") else { return };
    let check = |path| ninefold("check").on_path(path).input(puzzles.as_str()).ending(1);
    let answers: Vec<String> = vector_paths().into_iter().map(check).collect();
    assert!(answers[0].lines().all(|line| line.starts_with("multiple\t")));
    assert!(answers.iter().all(|answer| *answer == answers[0]));
}

#[test]
fn published_ratings_come_out_column_for_column() {
    let Some(table) = shared_text("corpus/rated/se-er-ep-ed.tsv") else { return };
    let sample: Vec<&str> = table.lines().step_by(40).take(55).collect();
    let rated = ninefold("rate").input(lines(&sample)).out();
    let without_level: Vec<&str> =
        rated.lines().map(|line| line.rsplit_once('\t').unwrap().0).collect();
    assert_eq!(without_level, sample);
}
