//! Every type of constraint, made at random from what its rule says of itself.

use super::{Constraint, ConstraintType, ListSpec, ValueSpec};
use crate::grid::layout::Layout;
use crate::model::{LocalMarks, union};
use crate::support::random::{Key, Stream};
use crate::{Cell, Digit, DigitSet, Grid, Language, Puzzle, Solver, Sudoku, Variant};

fn pick<T: Copy>(items: &[T], random: &mut Stream) -> T {
    items[random.below(items.len())]
}

/// A whole line from either end, or a few cells anywhere.
fn cells(count: usize, layout: &Layout, random: &mut Stream) -> Vec<Cell> {
    let mut all: Vec<Cell> = layout.cells().collect();
    random.shuffle(&mut all);
    let way = pick(&[(0, 1), (1, 0), (0, -1), (-1, 0)], random);
    let line = all.iter().map(|&first| layout.ray(first, way)).find(|ray| ray.len() >= count);
    let mut cells = line.filter(|_| random.below(2) == 0).unwrap_or(all);
    cells.truncate(count);
    cells
}

/// It may well be faulty.
fn constraint(kind: ConstraintType, layout: &Layout, random: &mut Stream) -> Constraint {
    let (rule, size) = (kind.rule(), layout.size);
    let count = (1 + random.below(size)).clamp(*rule.cells.start(), *rule.cells.end());
    let mut own = Constraint::new(kind, cells(count, layout, random));
    if rule.other_cells.is_some() {
        own.other_cells = cells(pick(&[1, 2, count], random), layout, random);
    }
    let highest = pick(&[size, size * count.max(1)], random);
    own.value = (!matches!(rule.value, ValueSpec::None)).then(|| random.below(highest + 1) as u32);
    if rule.values != ListSpec::None {
        own.values = (0..=random.below(3)).map(|_| 1 + random.below(size) as u32).collect();
    }
    own.word = rule.words.map(|(_, words)| pick(words, random).0);
    own
}

/// An empty puzzle with a constraint of each of these `kinds`.
pub(crate) fn random_variant(kinds: &[ConstraintType], random: &mut Stream) -> Sudoku {
    loop {
        let (size, regions) = pick(&[(4, "2x2"), (5, "none"), (6, "2x3"), (9, "3x3")], random);
        let layout = Layout::bare(size).unwrap();
        let constraints: Vec<_> = kinds.iter().map(|&it| constraint(it, &layout, random)).collect();
        if let Ok(puzzle) = Variant::new(size).regions(regions).with_all(constraints).build() {
            return puzzle;
        }
    }
}

/// Some solution of an empty `puzzle`, if one has the two random digits that are tried.
pub(crate) fn random_solution(puzzle: &Sudoku, random: &mut Stream) -> Option<Grid> {
    let mut grid = puzzle.grid().blank();
    for _ in 0..2 {
        let cell = Cell::new(random.below(puzzle.size()), random.below(puzzle.size()));
        grid[cell] = Some(Digit::from_index(random.below(puzzle.size())));
    }
    let solver = Solver::default().budget(crate::Budget::default().times(0.001));
    let found = solver.search_all([&puzzle.with_grid(grid).unwrap()], 1).remove(0);
    found.ok()?.into_first().map(|solution| solution.grid().clone())
}

/// Holds the primitives of `puzzle` against its plain rules, and says whether `grid` keeps those.
fn compare(puzzle: &Sudoku, grid: &Grid, random: &mut Stream) -> bool {
    let rules = crate::puzzle::engine::Engine::ruleset(puzzle).unwrap();
    let (model, is_kept) = (rules.model(), rules.are_kept_by(grid));
    let digits: Vec<DigitSet> = grid.as_slice().iter().map(|own| own.unwrap().into()).collect();
    let accepts = model.primitives.iter().all(|own| model.narrow(own, &mut own.marks(&digits)));
    assert_eq!(accepts, is_kept, "{grid:?} {puzzle}");
    for primitive in model.primitives.iter().filter(|own| is_kept && !model.is_house(own)) {
        let right = primitive.marks(&digits);
        let more = |&own: &DigitSet| {
            let others = DigitSet::from_bits(random.next_u64() as u16) & model.all_digits();
            if random.below(4) == 0 { own } else { own | others }
        };
        let mut quick: LocalMarks = right.iter().map(more).collect();
        let mut complete = quick.clone();
        assert!(model.narrow(primitive, &mut quick), "{puzzle}");
        assert!((primitive.condition.required(&quick) - union(&right)).is_empty(), "{puzzle}");
        assert!(model.narrow_completely(primitive, &mut complete), "{puzzle}");
        for left in [quick, complete] {
            assert!(right.iter().zip(left).all(|(&own, left)| (own - left).is_empty()), "{puzzle}");
        }
    }
    is_kept
}

#[test]
fn every_narrowing_keeps_to_its_plain_rule() {
    for &kind in ConstraintType::ALL {
        let random = &mut Key::new("narrowing").stream(kind.name());
        let [mut kept, mut broken] = [0, 0];
        for _ in 0..150 {
            let puzzle = random_variant(&[kind], random);
            let bare = Variant { constraints: Vec::new(), ..puzzle.to_variant() }.build().unwrap();
            if let Some(solution) = random_solution(&puzzle, random) {
                assert!(compare(&puzzle, &solution, random), "{solution:?} {puzzle}");
                kept += 1;
            }
            if let Some(grid) = random_solution(&bare, random) {
                broken += usize::from(!compare(&puzzle, &grid, random));
            }
        }
        assert!(kept >= 5 && broken >= 5, "{kind}: {kept} kept, {broken} broken");
    }
}

#[test]
fn every_type_is_spelt_drawn_and_put_in_words() {
    let languages = ["en", "ru", "de"].map(|tag| tag.parse::<Language>().unwrap());
    for &kind in ConstraintType::ALL {
        let random = &mut Key::new("spelling").stream(kind.name());
        for _ in 0..20 {
            let puzzle = random_variant(&[kind], random);
            assert_eq!(puzzle.to_string().parse(), Ok(puzzle.clone()));
            assert!(!puzzle.decorations().is_empty(), "{puzzle}");
            let own = &puzzle.constraints()[0];
            let name = crate::ConstraintName::new(0, own, Cell::new(0, 0));
            for message in [name.message(), own.message(), own.general_message()] {
                let [en, ru, de] = languages.each_ref().map(|language| language.say(&message));
                assert!(en != ru && en != de, "{en}");
                assert!(![&en, &ru, &de].iter().any(|text| text.contains('{')), "{en} {ru} {de}");
            }
        }
    }
}

#[test]
fn one_puzzle_has_one_line() {
    let line = |rules: &str| format!("{}{rules}", ".".repeat(16)).parse::<Sudoku>().unwrap();
    let tidy = "+cage~3~r1c1~r1c2+odd~r3c3~r4c4+whisper~2~r2c1~r2c2~r2c3";
    let messy = "+odd~r4c4+whisper~2~R2C3~r2c2~r2c1+cage~3~r1c2~r1c1+odd~r3c3+regions~2x2";
    assert_eq!(line(messy).to_string(), format!("{}{tidy}", ".".repeat(16)));
    assert_ne!(line("+thermo~r1c1~r1c2"), line("+thermo~r1c2~r1c1"));
}

#[test]
fn a_fault_names_its_clue() {
    let faults = [
        ("cage~3~r1c1~r1c5", "the cage at r1c1: r1c5 is off the grid"),
        ("cage~3~r1c1~r1c1", "the cage at r1c1: it names r1c1 twice"),
        (
            "difference~4~r2c1~r2c2",
            "the difference at r2c1: the value 4 is out of the range 0 to 3",
        ),
        ("greater~r1c1", "the greater at r1c1: it has 1 cells, expected 2"),
        ("arrow~r1c1~r1c2", "the arrow at r1c1: it lacks its `head`"),
        ("regions~aaaaabbbccccdddd", "the region at r1c1 has 5 cells, expected 4"),
        ("yin-yang", "\"yin-yang\" is a variant or a rule that ninefold does not solve"),
        ("grids~4~r1c1~r70c1", "over the limit of 64x64"),
    ];
    for (rule, cause) in faults {
        let error = format!("{}+{rule}", ".".repeat(16)).parse::<Sudoku>().unwrap_err();
        assert!(error.message().contains(cause), "{rule}: {error}");
    }
    let many = format!("{}{}", ".".repeat(16), "+odd~r1c1".repeat(10_001));
    assert_eq!(many.parse::<Sudoku>().unwrap_err().kind(), crate::ErrorKind::Limit);
}
