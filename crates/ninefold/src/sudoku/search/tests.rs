use ninefold_test_support::shared_text;

use super::*;
use crate::grid::layout::CLASSIC_SIZES;
use crate::sudoku::shape::Shape;
use crate::support::random::{Key, Stream};
use crate::{Digit, ErrorKind, Options};

/// Has no solution, which plain backtracking takes millions of guesses to see.
const HIDDEN_FLAW: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn sudoku(line: &str) -> Sudoku {
    line.parse().unwrap()
}

fn by_reference(puzzle: &Sudoku, limit: u64) -> Found {
    reference::search(puzzle.shape(), &puzzle.grid, limit, &Budget::default()).unwrap()
}

fn in_lanes(path: VectorPath, puzzles: &[Sudoku], limit: u64) -> Vec<Found> {
    let puzzles: Vec<&Sudoku> = puzzles.iter().collect();
    nine::all(path, &puzzles, limit, &Budget::default()).into_iter().map(Result::unwrap).collect()
}

/// Checks by the rules alone that the solutions shown are solutions, and differ.
fn assert_solves(shape: &Shape, clues: &Grid, found: &Found) {
    let shown: Vec<&Grid> = found.first.iter().chain(found.second.as_deref()).collect();
    assert_eq!(shown.len() as u64, found.count.min(2));
    assert!(shown.len() < 2 || shown[0] != shown[1]);
    for solution in shown {
        assert!(clues.filled().all(|clue| solution[clue.cell()] == Some(clue.digit())));
        for house in &shape.houses {
            let digits: crate::DigitSet =
                house.cells.iter().filter_map(|&cell| solution[cell]).collect();
            assert_eq!(digits, crate::DigitSet::up_to(shape.size), "{solution:?}");
        }
    }
}

/// Runs both fast searches on every path, checks that all agree, and returns the answers.
fn fast_answers(puzzles: &[Sudoku], limit: u64) -> Vec<Found> {
    let answers = in_lanes(VectorPath::in_use().unwrap(), puzzles, limit);
    for (puzzle, found) in puzzles.iter().zip(&answers) {
        assert_solves(puzzle.shape(), &puzzle.grid, found);
    }
    for path in VectorPath::available() {
        assert!(in_lanes(path, puzzles, limit) == answers, "{}", path.name);
        for (puzzle, found) in puzzles.iter().zip(&answers).step_by(puzzles.len() / 500 + 1) {
            let alone = nine::one(path, puzzle, limit, &Budget::default());
            assert_eq!(alone.as_ref(), Ok(found), "{} on {puzzle}", path.name);
        }
    }
    answers
}

/// Any number of clues of some solution, and now and then a digit that is not from it.
fn random_puzzle(random: &mut Stream) -> Sudoku {
    let mut seeds = Grid::new(9, 9);
    for digit in 0..5 {
        seeds.as_mut_slice()[random.below(81)] = Some(Digit::from_index(digit));
    }
    let mut grid = by_reference(&Sudoku::new(seeds).unwrap(), 1).first.unwrap();
    let mut cells: Vec<usize> = (0..81).collect();
    random.shuffle(&mut cells);
    let clues = [0, 81, random.below(82), random.below(12), 22 + random.below(16)];
    for &cell in &cells[clues[random.below(20).min(4)]..] {
        grid.as_mut_slice()[cell] = None;
    }
    for _ in 0..random.below(4).saturating_sub(1) {
        grid.as_mut_slice()[random.below(81)] = Some(Digit::from_index(random.below(9)));
    }
    Sudoku::classic(grid)
}

fn random_puzzles(count: usize) -> Vec<Sudoku> {
    let mut random = Key::new("search").stream("puzzles");
    (0..count).map(|_| random_puzzle(&mut random)).collect()
}

#[test]
fn the_fast_searches_count_as_the_reference_does() {
    let puzzles = random_puzzles(600);
    for limit in [1, 2, 30] {
        let counts: Vec<u64> = fast_answers(&puzzles, limit).iter().map(|f| f.count).collect();
        for (puzzle, &count) in puzzles.iter().zip(&counts) {
            let expected = by_reference(puzzle, limit);
            assert_solves(puzzle.shape(), &puzzle.grid, &expected);
            assert_eq!(count, expected.count, "{puzzle}");
        }
        assert!([0, 1, limit].iter().all(|count| counts.contains(count)));
    }
}

#[test]
fn an_answer_does_not_depend_on_the_batch_around_it() {
    let puzzles = random_puzzles(50);
    let answers = fast_answers(&puzzles, 2);
    for path in VectorPath::available() {
        for start in 0..=puzzles.len() {
            assert_eq!(in_lanes(path, &puzzles[start..], 2), answers[start..]);
        }
    }
}

fn as_lines<'a>(puzzles: impl IntoIterator<Item = &'a Sudoku>) -> Vec<u8> {
    puzzles.into_iter().flat_map(|puzzle| format!("{puzzle}\n").into_bytes()).collect()
}

/// Checks that the search on text solves just the leading puzzles that have one solution.
fn assert_lines_agree(puzzles: &[Sudoku], answers: &[Found]) {
    let unique = answers.iter().take_while(|found| found.count == 1);
    let solutions: Vec<_> =
        unique.map(|found| Sudoku::classic(found.first.clone().unwrap())).collect();
    let (text, expected) = (as_lines(puzzles), [b"kept".to_vec(), as_lines(&solutions)].concat());
    for path in VectorPath::available() {
        let mut out = b"kept".to_vec();
        let solved = nine::lines(path, text.as_chunks().0, &Budget::default(), &mut out);
        assert!(solved == solutions.len() && out == expected, "{}", path.name);
    }
}

#[test]
fn lines_are_solved_up_to_the_first_without_exactly_one_solution() {
    let generator = Options::<Sudoku>::default().build("lines").unwrap();
    let sound: Vec<Sudoku> =
        generator.range(0..20).map(|made| made.unwrap().puzzle().clone()).collect();
    let mut others = random_puzzles(60);
    others.push(sudoku(HIDDEN_FLAW));
    // Two solutions that differ late, where they may be found in two lanes.
    others.extend(
        sound.iter().map(|puzzle| sudoku(&puzzle.to_string().replacen(char::is_numeric, ".", 1))),
    );
    for (index, other) in others.into_iter().enumerate() {
        let mut puzzles = sound.clone();
        puzzles.insert(index % 21, other);
        assert_lines_agree(&puzzles, &in_lanes(VectorPath::in_use().unwrap(), &puzzles, 2));
    }
}

#[test]
fn lines_are_left_to_the_batch_search_under_a_reduced_budget() {
    let solved = Sudoku::classic(by_reference(&sudoku(&".".repeat(81)), 1).first.unwrap());
    let text = as_lines([&solved; 9]);
    let taken = |budget| lines(text.as_chunks().0, &budget, &mut Vec::new());
    assert_eq!((taken(Budget::default()), taken(Budget::default().times(0.5))), (9, 0));
}

#[test]
fn a_batch_may_mix_sizes() {
    let mut puzzles = random_puzzles(12);
    puzzles.insert(5, sudoku(".....1..1.43.31."));
    let budget = Budget::default();
    let expected: Vec<_> = puzzles.iter().map(|puzzle| one(puzzle, 2, &budget)).collect();
    assert_eq!(all(&puzzles.iter().collect::<Vec<_>>(), 2, &budget), expected);
}

#[test]
fn the_reference_fills_every_shape_and_knows_the_number_of_small_grids() {
    let (diagonal, jigsaw) = (Shape::diagonal(), Shape::jigsaw());
    let classics = CLASSIC_SIZES.map(|(size, _)| Shape::classic(size).unwrap());
    for shape in classics.into_iter().chain([&diagonal, &jigsaw]) {
        let empty = Grid::new(shape.size, shape.size);
        let found = reference::search(shape, &empty, 300, &Budget::default()).unwrap();
        assert_eq!(found.count, if shape.size == 4 { 288 } else { 300 });
        assert_solves(shape, &empty, &found);
    }
    // The 28,200,960 grids of size 6, over the 720 first rows.
    assert_eq!(by_reference(&sudoku(&format!("{:.<36}", "123456")), u64::MAX).count, 39_168);
}

#[test]
fn a_hidden_flaw_in_a_sparse_grid_is_found_within_a_small_budget() {
    let puzzle = sudoku(HIDDEN_FLAW);
    let budget = Budget::default().times(0.002);
    for path in VectorPath::available() {
        assert_eq!(nine::one(path, &puzzle, 2, &budget), Ok(Found::default()));
    }
}

#[test]
fn running_out_of_budget_is_the_same_on_every_path_and_spares_the_rest() {
    let mut puzzles = random_puzzles(40);
    puzzles.push(sudoku(&".".repeat(81)));
    let puzzles: Vec<&Sudoku> = puzzles.iter().collect();
    let budget = Budget::default().times(0.000_01);
    let answers = all(&puzzles, 1000, &budget);
    let error = answers[40].as_ref().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfBudget);
    assert!(error.message().ends_with("solutions were found so far"), "{error}");
    assert!(answers.iter().any(Result::is_ok));
    for path in VectorPath::available() {
        assert_eq!(nine::all(path, &puzzles, 1000, &budget), answers);
        assert!(puzzles.iter().map(|p| nine::one(path, p, 1000, &budget)).eq(answers.clone()));
    }
}

#[test]
fn the_callback_stops_an_endless_count() {
    let budget = Budget::default().stop_when(|| true);
    for size in [9, 16] {
        let empty = Sudoku::classic(Grid::new(size, size));
        let mut answers = all(&[&empty; 40], u64::MAX, &budget);
        answers.push(one(&empty, u64::MAX, &budget));
        assert_eq!(answers.len(), 41);
        assert!(answers.into_iter().all(|answer| answer.unwrap_err().kind() == ErrorKind::Stopped));
    }
}

#[test]
fn a_path_that_is_unknown_or_missing_is_an_error() {
    let portable = || VectorPath::available().last().into_iter();
    assert_eq!(VectorPath::choose("", portable()).unwrap().name, "portable");
    assert_eq!(VectorPath::choose("portable", VectorPath::available()).unwrap().name, "portable");
    let message = |wanted| VectorPath::choose(wanted, portable()).unwrap_err().to_string();
    assert_eq!(message("avx2"), "NINEFOLD_SIMD is avx2, which this processor cannot run");
    assert_eq!(message("mmx"), r#"NINEFOLD_SIMD is "mmx"; expected avx512, avx2 or portable"#);
}

#[test]
fn the_benchmark_sets_are_solved() {
    let sets = ["kaggle", "cb_minimal", "17clue", "top1465", "hardest11plus", "hardest1106"];
    for (set, count) in sets.map(|set| (set, 1)).into_iter().chain([("serg_multi", 2)]) {
        let Some(text) = shared_text(&format!("corpus/sudoku/{set}.txt")) else { return };
        let puzzles: Vec<Sudoku> = text.lines().map(sudoku).collect();
        let answers = fast_answers(&puzzles, 2);
        assert!(answers.iter().all(|found| found.count == count), "{set}");
        assert_lines_agree(&puzzles, &answers);
    }
}

#[test]
fn the_published_counts_are_met() {
    let Some(text) = shared_text("corpus/sudoku/counts.txt") else { return };
    for line in text.lines() {
        let fields: Vec<&str> = line.split(':').collect();
        let puzzle = sudoku(fields[0]);
        for found in [by_reference(&puzzle, 1000), fast_answers(&[puzzle], 1000).remove(0)] {
            assert_eq!(found.count.to_string(), fields[1]);
            assert!(fields.get(2).is_none_or(|line| found.first == Some(sudoku(line).grid)));
        }
    }
}

#[test]
fn the_faults_of_other_solvers_are_avoided() {
    let Some(text) = shared_text("corpus/faults.tsv") else { return };
    for (line, result) in text.lines().skip(1).filter_map(|line| line.split_once('\t')) {
        let puzzle = sudoku(line);
        let count = match result.split([' ', ':']).next().unwrap() {
            "no" => 0,
            "unique" => 1,
            "many" => 1000,
            number => number.parse().unwrap(),
        };
        assert_eq!(by_reference(&puzzle, 1000).count, count, "{line}");
        if puzzle.size() == 9 {
            assert_eq!(fast_answers(&[puzzle], 1000)[0].count, count, "{line}");
        }
    }
}
