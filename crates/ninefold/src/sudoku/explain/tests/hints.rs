//! Hints and short explanations, held against a checker that shares no code with the rules.

use std::collections::BTreeSet;

use super::sample;
use crate::Technique::*;
use crate::{
    Candidate, Cell, Digit, Hint, Level, Options, Position, Puzzle, RegionId, Solver, Step, Sudoku,
};

/// The candidates of a 9×9 Sudoku, as rows, columns and digits.
#[derive(Clone)]
struct Marks(BTreeSet<(usize, usize, u8)>);

fn is_in(houses: &[RegionId], (row, col, _): (usize, usize, u8)) -> bool {
    let own = [RegionId::Row(row), RegionId::Column(col), RegionId::Box(row / 3 * 3 + col / 3)];
    own.iter().any(|house| houses.contains(house))
}

impl Marks {
    fn of(position: &Position<Sudoku>) -> Self {
        let cells = position.puzzle().grid().cells();
        let marks = |cell: Cell| {
            position.candidates(cell).iter().map(move |digit| (cell.row(), cell.col(), digit.get()))
        };
        Self(cells.flat_map(marks).collect())
    }

    /// Each pattern says: all candidates of one kind are of a second too, so the others of the
    /// second go. Returns whether it holds, or `None` for a technique that is unknown here.
    fn apply(&mut self, step: &Step) -> Option<bool> {
        type Kind<'a> = &'a dyn Fn((usize, usize, u8)) -> bool;
        let (bases, covers) = step.regions().split_at(step.regions().len() / 2);
        let has_digit = |(_, _, digit)| step.digits().contains(Digit::new(digit).unwrap());
        let in_cells = |(row, col, _)| step.cells().contains(&Cell::new(row, col));
        let in_house = |mark| has_digit(mark) && is_in(step.regions(), mark);
        let (in_bases, in_covers) = (
            |mark| has_digit(mark) && is_in(bases, mark),
            |mark| has_digit(mark) && is_in(covers, mark),
        );
        let (first, second): (Kind<'_>, Kind<'_>) = match step.technique() {
            Pointing | Claiming | XWing | Swordfish => (&in_bases, &in_covers),
            NakedPair | NakedTriple => (&in_cells, &in_house),
            HiddenPair | HiddenTriple => (&in_house, &in_cells),
            _ => return None,
        };
        let holds = self.0.iter().all(|&mark| !first(mark) || second(mark));
        self.0.retain(|&mark| !holds || first(mark) || !second(mark));
        Some(holds)
    }

    fn is_single(&self, placed: Candidate) -> bool {
        let (row, col, digit) = (placed.cell().row(), placed.cell().col(), placed.digit().get());
        let rivals = || self.0.iter().copied().filter(|&mark| mark != (row, col, digit));
        let houses =
            [RegionId::Row(row), RegionId::Column(col), RegionId::Box(row / 3 * 3 + col / 3)];
        !rivals().any(|mark| (mark.0, mark.1) == (row, col))
            || houses
                .iter()
                .any(|&house| !rivals().any(|mark| mark.2 == digit && is_in(&[house], mark)))
    }

    /// Whether the digit of `last` follows from those of `removals` that hold.
    fn give<'a>(mut self, removals: impl Iterator<Item = &'a Step>, last: &Step) -> Option<bool> {
        removals.map(|step| self.apply(step)).collect::<Option<Vec<_>>>()?;
        matches!(last.technique(), LastCell | HiddenSingle | NakedSingle)
            .then(|| self.is_single(last.placements()[0]))
    }
}

fn puzzles(level: Level, count: usize) -> Vec<(Sudoku, Sudoku)> {
    let generator = Options::<Sudoku>::default().level(level).build("hints").unwrap();
    let made = generator.range(0..count as u64).map(Result::unwrap);
    made.map(|made| (made.puzzle().clone(), made.solution().clone())).collect()
}

fn steps_of(hint: Hint) -> Vec<Step> {
    if let Hint::Steps(steps) = hint { steps } else { Vec::new() }
}

/// Takes `step`, which the rules must find on the position as it is, with the same words.
fn take(position: &mut Position<Sudoku>, step: &Step, solution: &Sudoku) {
    let is_true = |one: &Candidate| solution.grid()[one.cell()] == Some(one.digit());
    assert!(step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true));
    let nodes = step.links().iter().flat_map(|link| link.from().iter().chain(link.to()));
    for one in step.eliminations().iter().chain(nodes) {
        assert!(position.candidates(one.cell()).contains(one.digit()), "{one} in {step}");
    }
    for link in
        step.links().iter().filter(|link| link.is_strong() && step.technique() != ForcingChain)
    {
        assert!(is_strong(position, &[link.from(), link.to()].concat()), "{link:?} in {step}");
    }
    assert_ne!(Marks::of(position).apply(step), Some(false), "{step}");
    position.apply(step).unwrap();
}

/// Whether `ends` are all places of a digit in a house, or two digits of cells that lack only one.
fn is_strong(position: &Position<Sudoku>, ends: &[Candidate]) -> bool {
    let digit = ends[0].digit();
    let has_only_ends = |cells: &[Cell]| {
        let mut places = cells.iter().filter(|&&cell| position.candidates(cell).contains(digit));
        places.all(|&cell| ends.contains(&Candidate::new(cell, digit)))
    };
    ends.iter().any(|end| end.digit() != digit)
        || position.puzzle().regions_of(ends[0].cell()).any(|house| has_only_ends(house.cells()))
}

#[test]
fn without_any_one_removal_of_a_hint_its_digit_does_not_follow() {
    let (count, mut checked) = (sample(40, 1000), 0);
    for (puzzle, solution) in
        [Level::Hard, Level::Expert].map(|level| puzzles(level, count)).concat()
    {
        let mut position = Position::new(puzzle);
        while let [removals @ .., last] = &steps_of(Solver::default().hint(&position).unwrap())[..]
        {
            let marks = Marks::of(&position);
            if let Some(follows) = marks.clone().give(removals.iter(), last) {
                assert!(follows, "{}", position.current());
                for spared in 0..removals.len() {
                    let others = removals[..spared].iter().chain(&removals[spared + 1..]);
                    assert_eq!(
                        marks.clone().give(others, last),
                        Some(false),
                        "{}",
                        position.current()
                    );
                    checked += 1;
                }
            }
            removals.iter().chain([last]).for_each(|step| take(&mut position, step, &solution));
            position.clear_marks();
        }
        assert_eq!(position.current(), solution);
    }
    assert!(checked > 2 * count, "{checked}");
}

#[test]
fn a_short_explanation_is_true_at_every_step_and_no_longer() {
    for level in [Level::Hard, Level::Expert, Level::Extreme] {
        let mut spared = 0;
        for (puzzle, solution) in puzzles(level, sample(15, 1000)) {
            let mut position = Position::new(puzzle);
            let short = Solver::default().short(true).explain(&position).unwrap();
            spared += Solver::default()
                .explain(&position)
                .unwrap()
                .len()
                .checked_sub(short.len())
                .unwrap();
            short.iter().for_each(|step| take(&mut position, step, &solution));
            assert_eq!(position.current(), solution);
        }
        assert!(spared > 0, "{level}");
    }
}

#[test]
fn every_listed_step_can_be_taken_now() {
    let rank = |step: &Step| Sudoku::lessons().position(|one| one.technique() == step.technique());
    for (puzzle, solution) in puzzles(Level::Expert, sample(5, 200)) {
        let mut position = Position::new(puzzle);
        for next in Solver::default().explain(&position.clone()).unwrap() {
            let steps = steps_of(Solver::default().every_step(&position, 100).unwrap());
            assert!(steps.len() <= 100 && steps.iter().map(rank).is_sorted());
            assert_eq!(steps[0].to_string(), next.to_string());
            steps.iter().for_each(|step| take(&mut position.clone(), step, &solution));
            position.apply(&next).unwrap();
        }
    }
}
