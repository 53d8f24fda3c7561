use std::collections::HashSet;

use super::draft::{Draft, Work};
use super::groups::Groups;
use super::proof::Proof;
use super::*;
use crate::grid::layout::CLASSIC_SIZES;
use crate::sudoku::search::nine;
use crate::sudoku::search::{VectorPath, reference};
use crate::sudoku::{explain, rating};
use crate::{Symmetry, Technique};

fn plan(size: usize, symmetry: Symmetry) -> Plan {
    let request = Request { symmetry: Some(symmetry), ..Request::default() };
    Plan::new(&request, &SudokuOptions { size: Some(size), ..SudokuOptions::default() }).unwrap()
}

fn key(number: u64) -> Key {
    Key::new("stages").with(number)
}

fn work(budget: &Budget) -> Work<'_> {
    Work { meter: budget.meter(1 << 40), budget }
}

fn solutions(puzzle: &Sudoku) -> u64 {
    reference::search(puzzle.shape(), &puzzle.grid, 2, &Budget::default()).unwrap().count
}

/// The puzzle without each of its groups in turn.
fn with_a_group_less(groups: &Groups, puzzle: &Sudoku) -> Vec<Sudoku> {
    let without = |group| {
        let mut less = puzzle.clone();
        groups.take_out(group, &mut less);
        less
    };
    groups.numbers().filter(|&group| groups.is_given(group, puzzle)).map(without).collect()
}

fn dug(plan: &Plan, proof: &Proof, number: u64) -> Draft {
    let mut draft = local_search::fresh(plan, key(number));
    dig::dig(&plan.groups, proof, &mut draft, &mut work(&Budget::default())).unwrap();
    draft
}

#[test]
fn all_fills_give_solutions_at_every_size() {
    for (size, box_size) in CLASSIC_SIZES {
        let fills = Fill::ALL.iter().filter(|&&how| how != Fill::Uniform || size <= 9);
        for (number, &how) in (0..60).zip(fills.cycle()) {
            let full = Sudoku::classic(fill::fill(how, box_size, &mut key(number).stream("fill")));
            assert_eq!((full.clue_count(), solutions(&full)), (size * size, 1), "{how} {full}");
        }
    }
}

#[test]
fn the_random_fill_reaches_all_288_grids_of_size_4() {
    let mut random = key(0).stream("fill");
    let grids: HashSet<_> =
        (0..5000).map(|_| fill::fill(Fill::Random, (2, 2), &mut random)).collect();
    assert_eq!(grids.len(), 288);
}

#[test]
fn the_shuffle_only_swaps_rows_in_bands_and_columns_in_stacks() {
    let rows = "123456789 456789123 789123456 234567891 567891234 891234567 345678912 678912345 \
                912345678";
    let start: Sudoku = rows.replace(' ', "").parse().unwrap();
    let (mut random, mut seen) = (key(0).stream("fill"), HashSet::new());
    for _ in 0..200 {
        let grid = fill::fill(Fill::Shuffle, (3, 3), &mut random);
        // A guess at the origin of the first row fixes that of each column, and so of each row.
        let is_explained = (0..3).any(|first_row| {
            let column = |col| (0..9).find(|&from| start.grid[(first_row, from)] == grid[(0, col)]);
            let columns: Vec<usize> = (0..9).filter_map(column).collect();
            let is_copy =
                |row, from| (0..9).all(|col| grid[(row, col)] == start.grid[(from, columns[col])]);
            (0..9).all(|line| {
                columns[line] / 3 == line / 3 && (0..3).any(|row| is_copy(line, line / 3 * 3 + row))
            })
        });
        assert!(is_explained, "{grid:?}");
        seen.insert(grid);
    }
    assert!(seen.len() > 195);
}

#[test]
fn digging_by_search_leaves_one_solution_and_no_spare_group() {
    for size in [4, 6, 9] {
        for (number, &symmetry) in (0..).zip(Symmetry::ALL) {
            let plan = plan(size, symmetry);
            let puzzle = dug(&plan, &Proof::Search, number).puzzle;
            assert_eq!(solutions(&puzzle), 1);
            assert!(
                with_a_group_less(&plan.groups, &puzzle).iter().all(|less| solutions(less) > 1)
            );
        }
    }
}

#[test]
fn the_lanes_dig_the_same_clues_on_every_path() {
    for &symmetry in Symmetry::ALL {
        let plan = plan(9, symmetry);
        let expected: Vec<_> = (0..20).map(|number| dug(&plan, &Proof::Search, number)).collect();
        for path in VectorPath::available() {
            let mut drafts: Vec<_> =
                (0..20).map(|number| local_search::fresh(&plan, key(number))).collect();
            let sites = drafts.iter_mut().map(Draft::task);
            nine::dig(path, sites.collect(), plan.groups.as_slice(), &Budget::default()).unwrap();
            assert!(drafts.iter().zip(&expected).all(|(got, plain)| got.puzzle == plain.puzzle));
        }
    }
}

#[test]
fn digging_with_singles_is_digging_with_those_rules() {
    let rules = Proof::Rules(vec![Technique::HiddenSingle, Technique::NakedSingle]);
    for (size, _) in CLASSIC_SIZES {
        let plan = plan(size, Symmetry::Rotate180);
        assert_eq!(dug(&plan, &Proof::Singles, 0).puzzle, dug(&plan, &rules, 0).puzzle);
    }
}

#[test]
fn digging_by_rating_leaves_no_clue_that_could_go_within_it() {
    let (plan, budget) = (plan(12, Symmetry::None), Budget::default());
    let puzzle = dug(&plan, &Proof::Rated(Proof::HIGHEST_RATING), 0).puzzle;
    let is_within = |puzzle: &Sudoku| {
        rating::is_within(puzzle, Proof::HIGHEST_RATING, &mut work(&budget).meter).unwrap()
    };
    assert!(is_within(&puzzle) && solutions(&puzzle) == 1);
    assert!(!with_a_group_less(&plan.groups, &puzzle).iter().any(is_within));
}

#[test]
fn the_sweep_takes_the_clues_that_became_spare_while_digging() {
    let rules = vec![Technique::NakedSingle, Technique::HiddenPair, Technique::Pointing];
    let (plan, budget) = (plan(9, Symmetry::None), Budget::default());
    let finishes =
        |puzzle: &Sudoku| explain::finishes(puzzle, &rules, &mut work(&budget).meter).unwrap();
    let (proof, mut swept) = (Proof::Rules(rules.clone()), 0);
    for number in 0..12 {
        let mut draft = dug(&plan, &proof, number);
        swept += draft.puzzle.clue_count();
        sweep::sweep(&plan.groups, &proof, &mut draft, &mut work(&budget)).unwrap();
        swept -= draft.puzzle.clue_count();
        assert!(finishes(&draft.puzzle));
        assert!(!with_a_group_less(&plan.groups, &draft.puzzle).iter().any(finishes));
    }
    assert!(swept > 0);
}

#[test]
fn putting_back_rounds_up_to_whole_groups_and_stops_at_a_full_grid() {
    let added = |size, symmetry, count| {
        let plan = plan(size, symmetry);
        let solution = local_search::fresh(&plan, key(0)).solution;
        let mut puzzle = Sudoku::classic(solution.grid.blank());
        put_back::put_back(&plan.groups, &mut puzzle, &solution, count, &mut key(1).stream("back"));
        assert!(puzzle.grid.filled().all(|clue| Some(clue.digit()) == solution.grid[clue.cell()]));
        puzzle.clue_count()
    };
    assert_eq!([0, 5, 99].map(|count| added(9, Symmetry::None, count)), [0, 5, 81]);
    assert_eq!([2, 3, 80].map(|count| added(9, Symmetry::Rotate180, count)), [2, 3, 80]);
    assert_eq!([1, 2, 6].map(|count| added(9, Symmetry::Full, count)), [1, 4, 8]);
    assert_eq!([1, 2, 3].map(|count| added(6, Symmetry::Mirror, count)), [2, 2, 4]);
}

#[test]
fn the_vector_code_places_no_more_than_its_techniques_do() {
    use Technique::{Claiming, HiddenSingle, NakedSingle, Pointing};
    let generator = crate::Options::<Sudoku>::default().any_level().build("singles").unwrap();
    for made in generator.range(0..200).map(Result::unwrap) {
        let puzzle = made.puzzle();
        let by =
            |rules: &[_]| crate::Solver::default().rules(rules).deduce(puzzle).unwrap().current();
        let by_singles = by(&[HiddenSingle, NakedSingle]);
        let by_intersections = by(&[HiddenSingle, NakedSingle, Pointing, Claiming]);
        for path in VectorPath::available() {
            assert_eq!(nine::after_singles(path, puzzle), by_singles, "{puzzle}");
            // The head start may stop early.
            let ahead = nine::head_start(path, puzzle);
            let mut cells = ahead.grid.as_slice().iter().zip(by_intersections.grid.as_slice());
            assert!(cells.all(|(placed, known)| placed.is_none() || placed == known), "{puzzle}");
        }
    }
}
