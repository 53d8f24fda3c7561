//! Tests of the board, and of the singles, intersections, subsets, fish and wings.

use std::collections::{BTreeSet, HashSet};

use super::locked::transpose;
use super::samples::{Sample, narrow, wide};
use super::*;
use crate::sudoku::shape::Shape;
use crate::support::random::Key;
use crate::{Digit, Technique};

type Rule<const W: usize> = fn(&Board<W>, AnySink<'_, W>) -> Flow;

fn rules<const W: usize>() -> [Rule<W>; 16] {
    [
        |board, found| Single::last_cell(board, &mut |one| found(one)),
        |board, found| {
            Single::hidden(board, board.empty(), &board.geometry().boxes_rows_columns, &mut |one| {
                found(one)
            })
        },
        |board, found| Single::naked(board, &mut |one| found(one)),
        |board, found| Intersection::pointing(board, board.empty(), &mut |one| found(one)),
        |board, found| Intersection::claiming(board, board.empty(), &mut |one| found(one)),
        |board, found| Subset::naked(board, board.empty(), 2, Scope::All, &mut |one| found(one)),
        |board, found| Subset::hidden(board, board.empty(), 2, Scope::All, &mut |one| found(one)),
        |board, found| Subset::naked(board, board.empty(), 3, Scope::All, &mut |one| found(one)),
        |board, found| Subset::hidden(board, board.empty(), 3, Scope::All, &mut |one| found(one)),
        |board, found| Subset::naked(board, board.empty(), 4, Scope::All, &mut |one| found(one)),
        |board, found| Subset::hidden(board, board.empty(), 4, Scope::All, &mut |one| found(one)),
        |board, found| Fish::find(board, 2, Scope::All, &mut |one| found(one)),
        |board, found| Fish::find(board, 3, Scope::All, &mut |one| found(one)),
        |board, found| Fish::find(board, 4, Scope::All, &mut |one| found(one)),
        |board, found| Wing::xy(board, &mut |one| found(one)),
        |board, found| Wing::xyz(board, &mut |one| found(one)),
    ]
}

/// Checks every instance of every rule while the solution is filled in, and returns the
/// techniques that occurred.
fn checked<const W: usize>(samples: &[Sample<W>]) -> HashSet<Technique> {
    let mut seen = HashSet::new();
    for sample in samples {
        let mut board = sample.board();
        let mut cells: Vec<usize> = board.empty().iter().collect();
        Key::new("filling").stream("order").shuffle(&mut cells);
        for cell in cells {
            for rule in rules() {
                let _ = rule(&board, &mut |instance| {
                    let mut effects = Effects::NONE;
                    instance.add_effects(&board, &mut effects);
                    sample.assert_sound(&board, &effects);
                    seen.insert(instance.evidence(&board).technique());
                    Flow::Continue(())
                });
            }
            board.place(cell, sample.solution.as_slice()[cell].unwrap());
        }
        assert!(board.is_full());
    }
    seen
}

#[test]
fn every_instance_agrees_with_the_solution_on_every_shape() {
    let narrow = narrow().iter().map(|(name, samples)| (*name, checked(samples)));
    let wide = wide().iter().map(|(name, samples)| (*name, checked(samples)));
    for (name, seen) in narrow.chain(wide) {
        let expected = if name == "4x4" { 3 } else { rules::<2>().len() };
        assert!(seen.len() >= expected, "{name} has only {seen:?}");
    }
}

/// The first sentence of `technique` on an empty 6×6 grid that has lost some candidates: the cells
/// in `only` keep the listed digits alone, and those in `without` lose them.
fn sentence(technique: Technique, only: &[(usize, &str)], without: &[(&[usize], &str)]) -> String {
    let digits = |text: &str| text.bytes().filter_map(|byte| Digit::new(byte - b'0')).collect();
    let mut board = Board::new(narrow()[1].1[0].geometry, &[None; 36]);
    only.iter().for_each(|&(cell, kept)| board.keep_only(cell, digits(kept)));
    for &(cells, lost) in without {
        cells.iter().for_each(|&cell| board.keep_only(cell, board.candidates(cell) - digits(lost)));
    }
    let mut steps = Vec::new();
    for rule in rules() {
        let _ = rule(&board, &mut |instance| {
            steps.push(instance.step(&board));
            Flow::Break(())
        });
    }
    steps.iter().find(|step| step.technique() == technique).unwrap().to_string()
}

#[test]
fn steps_name_the_cells_the_house_and_the_reason() {
    assert_eq!(
        sentence(Technique::HiddenSingle, &[], &[(&[0, 1, 2, 3, 5], "4")]),
        "Row 1 needs its 4. But an earlier step removed it from r1c1, r1c2, r1c3, r1c4 and r1c6. \
         That leaves only r1c5. So r1c5 is 4."
    );
    assert_eq!(
        sentence(Technique::Pointing, &[], &[(&[0, 6, 7, 8, 5], "4")]),
        "In box 1, the 4 can only go in r1c2 or r1c3. Whichever cell takes it also supplies the 4 of \
         row 1. So r1c4 and r1c5 cannot be 4."
    );
    assert_eq!(
        sentence(Technique::NakedPair, &[(0, "12"), (5, "12")], &[(&[1, 2], "12"), (&[3], "2")]),
        "In row 1, r1c1 and r1c6 have only 1 and 2 between them, and use those up. \
         So r1c4 cannot be 1; r1c5 cannot be 1 or 2."
    );
    assert_eq!(
        sentence(Technique::HiddenPair, &[], &[(&[1, 2, 3, 4], "12")]),
        "In row 1, the digits 1 and 2 can only go in r1c1 and r1c6, and fill those cells. \
         So r1c1 and r1c6 cannot be 3, 4, 5 or 6."
    );
    assert_eq!(
        sentence(
            Technique::XWing,
            &[],
            &[(&[1, 2, 3, 4, 6, 11, 13, 14, 15, 16, 18, 23, 24, 29], "4")]
        ),
        "In row 1 and row 3, the 4 can only go in r1c1, r1c6, r3c1 and r3c6. These cells must \
         supply the 4 of column 1 and column 6. So r6c1 and r6c6 cannot be 4."
    );
    assert_eq!(
        sentence(Technique::XyWing, &[(0, "12"), (5, "13"), (30, "23")], &[]),
        "The pivot r1c1 is 1 or 2. If it is 1, then r1c6 is 3. If it is 2, then r6c1 is 3. Hence \
         r1c6 or r6c1 is 3, which rules it out of any cell that sees both. So r6c6 cannot be 3."
    );
}

#[test]
fn the_views_by_cell_and_by_digit_stay_in_step() {
    let sample = &wide()[1].1[0];
    let (mut board, mut grid) = (sample.board(), sample.clues.clone());
    for cell in board.empty().iter().step_by(3) {
        grid.as_mut_slice()[cell] = sample.solution.as_slice()[cell];
        board.place(cell, grid.as_slice()[cell].unwrap());
    }
    let fresh = Board::new(sample.geometry, grid.as_slice());
    for digit in sample.geometry.all_digits.iter() {
        let holders = (0..256).filter(|&cell| board.candidates(cell).contains(digit));
        assert_eq!(board.places(digit), holders.collect());
        assert_eq!(board.places(digit), fresh.places(digit));
        assert_eq!(board.unplaced(digit), fresh.unplaced(digit));
    }
}

#[test]
fn a_diagonal_is_a_house_that_crosses_boxes() {
    let geometry = Geometry::<2>::leak(Shape::diagonal());
    let mut board = Board::new(geometry, &[None; 81]);
    let digit = Digit::from_index(4);
    board.remove_from([1, 2, 9, 11, 18, 19].into_iter().collect(), digit);
    let mut victims = Vec::new();
    let _ = Intersection::pointing(&board, board.empty(), &mut |found| {
        victims.extend(found.victims.iter());
        Flow::Continue(())
    });
    assert_eq!(victims, [30, 40, 50, 60, 70, 80]);
}

#[test]
fn cell_sets_work_across_their_words() {
    let mut random = Key::new("cells").stream("sets");
    for _ in 0..500 {
        let model: BTreeSet<usize> = (0..random.below(5)).map(|_| random.below(256)).collect();
        let set: Cells<4> = model.iter().copied().collect();
        assert!(set.iter().eq(model.iter().copied()));
        assert_eq!((set.len(), set.has_several()), (model.len(), model.len() > 1));
        let first =
            model.first().map_or(0, |first| first.saturating_sub(random.below(12)).min(244));
        let run = bits(set.run(first, 12)).map(|bit| first + bit);
        assert!(run.eq(model.range(first..first + 12).copied()));
    }
}

#[test]
fn choices_come_in_mask_order_and_transposing_mirrors() {
    let mut random = Key::new("choices").stream("sets");
    for round in 0..40 {
        let sets =
            [0; 16].map(|_: u16| (0..3).fold(0, |set, _| set | 1 << random.below(7 + round / 4)));
        let (eligible, count, limit) = (random.next_u64() as u16, round % 5, 2 + round % 4);
        let union = |chosen: u16| bits(chosen).fold(0, |union: u16, item| union | sets[item]);
        let expected = (0..=u16::MAX).filter(|&chosen| {
            chosen & !eligible == 0
                && bits(chosen).count() == count
                && bits(union(chosen)).count() <= limit
        });
        let mut found = Vec::new();
        let _ = choices(&sets, eligible, count, limit, &mut |chosen, union| {
            found.push((chosen, union));
            Flow::Continue(())
        });
        assert_eq!(found, expected.map(|chosen| (chosen, union(chosen))).collect::<Vec<_>>());

        for (column, &rows) in transpose(&sets).iter().enumerate() {
            assert!(bits(rows).eq((0..16).filter(|&row| sets[row] >> column & 1 == 1)));
        }
    }
}
