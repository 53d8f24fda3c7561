//! Checks that a step follows from what a player sees, by plain enumeration.

use std::collections::BTreeMap;

use crate::{Cell, Digit, DigitSet, Kakuro, Position, Puzzle, Region, Step, Technique};

/// Each white cell's candidates, or its digit.
type Options = BTreeMap<Cell, DigitSet>;

/// Panics unless the runs that `step` names give its effects in `position`.
pub(super) fn check(position: &Position<Kakuro>, step: &Step) {
    let puzzle = position.puzzle();
    let runs: Vec<Region> =
        puzzle.regions().filter(|run| step.regions().contains(&run.id())).collect();
    assert_eq!(runs.len(), step.regions().len(), "{step}");
    let own = |cell| {
        let digit = position.entry(cell).or(puzzle.grid()[cell]);
        (cell, digit.map_or(position.candidates(cell), DigitSet::from))
    };
    let cells = runs.iter().flat_map(Region::cells).chain(step.cells());
    let options: Options = cells.copied().map(own).collect();
    if step.technique() == Technique::ForcingChain {
        return check_chain(&runs, options, step);
    }
    let placed = step
        .placements()
        .iter()
        .map(|placed| (placed.cell(), options[&placed.cell()] - placed.digit().into()));
    let removed = step.eliminations().iter().map(|gone| (gone.cell(), gone.digit().into()));
    for (cell, wrong) in placed.chain(removed) {
        let mut supposed = options.clone();
        supposed.insert(cell, wrong);
        let follows = match step.technique() {
            Technique::AreaSum => !balances(&runs, &supposed),
            _ => wrong.iter().all(|digit| {
                supposed.insert(cell, digit.into());
                runs.iter().any(|run| !can_fill(run, &supposed))
            }),
        };
        assert!(follows, "{step}\nin {}", position.current());
    }
}

fn can_fill(run: &Region, options: &Options) -> bool {
    let mut sets = vec![DigitSet::EMPTY];
    for cell in run.cells() {
        let extend =
            |&set: &DigitSet| (options[cell] - set).iter().map(move |new| set | new.into());
        sets = sets.iter().flat_map(extend).collect();
        sets.sort_by_key(|set| set.bits());
        sets.dedup();
    }
    let total = |set: &DigitSet| set.iter().map(|digit| u32::from(digit.get())).sum::<u32>();
    sets.iter().any(|set| run.sum().is_none_or(|sum| sum == total(set)))
}

/// Whether the cells can make the across sums less the down sums.
fn balances(runs: &[Region], options: &Options) -> bool {
    let mut weights: BTreeMap<Cell, i32> = BTreeMap::new();
    let mut gaps = vec![0];
    for run in runs {
        let sign = if matches!(run.id(), crate::RegionId::Across(_)) { 1 } else { -1 };
        gaps[0] += sign * run.sum().unwrap_or(45) as i32;
        run.cells().iter().for_each(|&cell| *weights.entry(cell).or_default() += sign);
    }
    for (cell, weight) in weights.into_iter().filter(|&(_, weight)| weight != 0) {
        let digits = options[&cell].iter().map(|digit| weight * i32::from(digit.get()));
        gaps = gaps.iter().flat_map(|gap| digits.clone().map(move |digit| gap - digit)).collect();
    }
    gaps.contains(&0)
}

/// Reads the chain's sentences as a learner would, and checks each clause.
fn check_chain(runs: &[Region], mut options: Options, step: &Step) {
    let text = step.to_string();
    let mut sentences = text.split(". ");
    let (cell, digit) = cell_and_digits(sentences.next().unwrap(), &options);
    assert_eq!(step.eliminations().len(), 1);
    assert_eq!((cell, digit), (step.eliminations()[0].cell(), step.digits()));
    options.insert(cell, digit);
    check_case(runs, options, &mut sentences);
    assert!(sentences.next().unwrap().starts_with("So "), "{text}");
}

fn check_case<'a>(
    runs: &[Region],
    mut options: Options,
    sentences: &mut impl Iterator<Item = &'a str>,
) {
    let sentence = sentences.next().unwrap();
    for clause in sentence.split("; ") {
        let named = |run| Some((run, clause.split_once(&format!("{} ", Region::id(run)))?.1));
        let Some((run, claim)) = runs.iter().find_map(named) else {
            let (cell, digits) = cell_and_digits(clause, &options);
            assert!((options[&cell] - digits).is_empty(), "{clause} leaves out a case");
            for digit in digits.iter() {
                let case = sentences.next().unwrap().split_once(": ").unwrap().1;
                assert_eq!(cell_and_digits(case, &options), (cell, digit.into()));
                options.insert(cell, digit.into());
                check_case(runs, options.clone(), sentences);
            }
            return;
        };
        if claim == "cannot be filled" {
            return assert!(!can_fill(run, &options), "{sentence}");
        }
        for cell in cells(claim, &options) {
            let before = options[&cell];
            let lost =
                if claim.starts_with("puts") { before - digits(claim) } else { digits(claim) };
            options.insert(cell, lost);
            assert!(!can_fill(run, &options), "{clause} in {sentence}");
            options.insert(cell, before - lost);
        }
    }
    panic!("no contradiction in {sentence}");
}

fn cells(text: &str, options: &Options) -> Vec<Cell> {
    let cell = |word: &str| options.keys().copied().find(|cell| cell.to_string() == word);
    text.split([' ', ',']).filter_map(cell).collect()
}

fn digits(text: &str) -> DigitSet {
    text.split([' ', ',']).filter_map(|word| Digit::new(word.parse().ok()?)).collect()
}

fn cell_and_digits(text: &str, options: &Options) -> (Cell, DigitSet) {
    (cells(text, options)[0], digits(text))
}
