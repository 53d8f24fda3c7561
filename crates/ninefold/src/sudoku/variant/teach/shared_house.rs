//! Clues in one house. Two of them need different digits, and so do a clue and a cell. A digit that
//! the house has nowhere else must be in them, and one that they always take leaves the rest of it.

use smallvec::SmallVec;

use super::step::StepParts;
use super::{Flow, OnDeduction, VariantBoard, VariantEffects};
use crate::grid::CellIndex;
use crate::grid::combinations::in_table_order;
use crate::model::{LocalMarks, Primitive, union};
use crate::sum::{all_subsets, places};
use crate::{Digit, DigitSet, Message, Technique};

/// The most sets of digits that a person compares, for a clue and for a cell.
const MOST_SETS: usize = 8;
const MOST_CANDIDATES: usize = 3;
/// The most digits among which a clue's sets are sought.
const MOST_DIGITS: usize = 9;

/// A clue whose open cells all lie in the house, or one open cell.
struct SetHolder<'a> {
    clue: Option<&'a Primitive>,
    cells: SmallVec<[CellIndex; 8]>,
    /// Each set of digits that the cells can take, with the candidates that this leaves them.
    sets: Vec<(DigitSet, LocalMarks)>,
}

pub(super) fn find(board: &VariantBoard<'_>, house: &Primitive, found: OnDeduction<'_>) -> Flow {
    let open: Vec<CellIndex> = board.open_cells(&house.cells).collect();
    let first_of = |cell| {
        let starts_here =
            move |clue: &&Primitive| board.open_cells(&clue.cells).next() == Some(cell);
        board.tables.primitives_of(cell).filter(|clue| !clue.is_distinct()).filter(starts_here)
    };
    let clues = open.iter().flat_map(|&cell| first_of(cell));
    let mut members: Vec<SetHolder<'_>> =
        clues.filter_map(|clue| SetHolder::of(board, clue, &open)).collect();
    let clue_count = members.len();
    members.extend(
        open.iter().filter(|_| clue_count > 0).filter_map(|&at| SetHolder::lone(board, at)),
    );
    for (index, first) in members[..clue_count].iter().enumerate() {
        let is_apart =
            |other: &&SetHolder<'_>| other.cells.iter().all(|at| !first.cells.contains(at));
        compare(board, house, &[first], found)?;
        for second in members[index + 1..].iter().filter(is_apart) {
            compare(board, house, &[first, second], found)?;
        }
    }
    Flow::Continue(())
}

impl<'a> SetHolder<'a> {
    fn of(board: &VariantBoard<'_>, clue: &'a Primitive, house: &[CellIndex]) -> Option<Self> {
        let cells: SmallVec<[CellIndex; 8]> = board.open_cells(&clue.cells).collect();
        let digits: DigitSet =
            union(&cells.iter().map(|&cell| board.marks(cell)).collect::<LocalMarks>());
        let is_inside = |(place, cell): (usize, &CellIndex)| {
            house.contains(cell) && !cells[..place].contains(cell)
        };
        if cells.len() < 2 || digits.len() > MOST_DIGITS || !cells.iter().enumerate().all(is_inside)
        {
            return None;
        }
        let fitting = |set: DigitSet| -> Option<(DigitSet, LocalMarks)> {
            let within = |&at: &CellIndex| {
                if board.is_open(at) { board.marks(at) & set } else { board.marks(at) }
            };
            let mut marks: LocalMarks = clue.cells.iter().map(within).collect();
            let fits = !marks.contains(&DigitSet::EMPTY)
                && board.tables.model.narrow_completely(clue, &mut marks);
            let open = marks.into_iter().zip(&clue.cells).filter(|(_, at)| board.is_open(**at));
            fits.then(|| (set, open.map(|(left, _)| left).collect()))
        };
        let sets = all_subsets(digits.bits())
            .map(DigitSet::from_bits)
            .filter(|set| set.len() == cells.len());
        let sets: Vec<_> = sets.filter_map(fitting).take(MOST_SETS + 1).collect();
        (sets.len() <= MOST_SETS).then_some(Self { clue: Some(clue), cells, sets })
    }

    fn lone(board: &VariantBoard<'_>, cell: CellIndex) -> Option<Self> {
        let alone = |digit: Digit| (DigitSet::from(digit), LocalMarks::from_elem(digit.into(), 1));
        let sets = board.marks(cell).iter().map(alone).collect();
        (board.marks(cell).len() <= MOST_CANDIDATES).then(|| Self {
            clue: None,
            cells: [cell][..].into(),
            sets,
        })
    }

    /// That it takes one of those of its sets whose bits are `kept`.
    fn message(&self, board: &VariantBoard<'_>, kept: u16) -> Message {
        let sets = places(kept).filter_map(|place| Some(self.sets.get(place)?.0));
        let cells = board.cells(self.cells.iter().copied());
        let message = match self.clue {
            Some(clue) => Message::new("clue-sets").regions("clue", clue.id()),
            None => Message::new("cell-sets"),
        };
        message
            .cells("cells", cells)
            .sums("ways", in_table_order(sets).into_iter().map(DigitSet::iter))
    }
}

/// Compares the sets of one or two `members` with each other, and with the rest of the house.
fn compare(
    board: &VariantBoard<'_>,
    house: &Primitive,
    members: &[&SetHolder<'_>],
    found: OnDeduction<'_>,
) -> Flow {
    let is_member = |cell: &CellIndex| members.iter().any(|member| member.cells.contains(cell));
    let rest = || house.cells.iter().copied().filter(|cell| !is_member(cell));
    let confined = rest().fold(board.tables.model.all_digits(), |left, at| left - board.marks(at));
    let nothing = [(DigitSet::EMPTY, LocalMarks::new())];
    let seconds = members.get(1).map_or(&nothing[..], |second| &second.sets);
    let (mut kept, mut always) = ([0_u16; 2], board.tables.model.all_digits());
    for (first, &(one, _)) in members[0].sets.iter().enumerate() {
        for (second, &(other, _)) in seconds.iter().enumerate() {
            if (one & other).is_empty() && (confined - one - other).is_empty() {
                kept = [kept[0] | 1 << first, kept[1] | 1 << second];
                always &= one | other;
            }
        }
    }
    let inside = members.iter().zip(kept).flat_map(|(member, kept)| {
        member.cells.iter().enumerate().map(move |(place, &cell)| {
            let left = places(kept).map(|set| member.sets[set].1[place]);
            (cell, left.fold(board.marks(cell), |lost, left| lost - left))
        })
    });
    let effects: VariantEffects = board.removing(inside.chain(rest().map(|cell| (cell, always))));
    if effects.is_empty() {
        return Flow::Continue(());
    }
    found(&effects, &|| {
        let shrinks = |(member, kept): &(&&SetHolder<'_>, u16)| {
            (kept.count_ones() as usize) < member.sets.len()
        };
        let left =
            members.iter().zip(kept).filter(shrinks).map(|(it, kept)| it.message(board, kept));
        let cleared = rest().fold(DigitSet::EMPTY, |all, cell| all | effects.lost_in(cell));
        let is_choice = |digit: &Digit| {
            members.iter().all(|member| member.sets.iter().any(|(set, _)| !set.contains(*digit)))
        };
        let needed: DigitSet = confined.iter().filter(is_choice).collect();
        let digits = |id, digits: DigitSet| {
            (!digits.is_empty()).then(|| Message::new(id).digits("absent", digits.iter()))
        };
        let message =
            Message::new(if members.len() == 2 { "shared-house" } else { "clue-in-house" })
                .parts("members", members.iter().map(|member| member.message(board, u16::MAX)))
                .regions("house", house.id())
                .parts("reasons", digits("confined", needed))
                .parts("left", left)
                .parts("taken", digits("always-taken", cleared));
        let cells: Vec<CellIndex> =
            members.iter().flat_map(|member| member.cells.clone()).collect();
        let premises =
            board.whole(&cells).into_iter().chain(rest().map(|cell| (cell, confined))).collect();
        board.step(
            &effects,
            StepParts { technique: Technique::SharedHouse, message, cells, premises },
        )
    })
}
