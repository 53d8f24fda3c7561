//! Clues in one house. Two of them need different digits, and so do a clue and a cell. A digit that
//! the house has nowhere else must be in them, and one that they always take leaves the rest of it.

use smallvec::SmallVec;

use super::telling::Telling;
use super::{Effects, Flow, Sheet, Sink};
use crate::grid::CellIndex;
use crate::grid::combinations::in_table_order;
use crate::model::{Marks, Primitive, union};
use crate::sum::{all_subsets, places};
use crate::{Digit, DigitSet, Message, Technique};

/// The most sets of digits that a person holds against each other, for a clue and for a cell.
const MOST_SETS: usize = 8;
const MOST_CANDIDATES: usize = 3;
/// The most digits among which a clue's sets are sought.
const MOST_DIGITS: usize = 9;

/// A clue whose open cells all lie in the house, or one open cell.
struct Member<'a> {
    clue: Option<&'a Primitive>,
    cells: SmallVec<[CellIndex; 8]>,
    /// Each set of digits that the cells can take, with the candidates that this leaves them.
    sets: Vec<(DigitSet, Marks)>,
}

pub(super) fn find(sheet: &Sheet<'_>, house: &Primitive, found: Sink<'_>) -> Flow {
    let open: Vec<CellIndex> = sheet.open_cells(&house.cells).collect();
    let first_of = |cell| {
        let starts_here =
            move |clue: &&Primitive| sheet.open_cells(&clue.cells).next() == Some(cell);
        sheet.tables.primitives_of(cell).filter(|clue| !clue.is_distinct()).filter(starts_here)
    };
    let clues = open.iter().flat_map(|&cell| first_of(cell));
    let mut members: Vec<Member<'_>> =
        clues.filter_map(|clue| Member::of(sheet, clue, &open)).collect();
    let clue_count = members.len();
    members
        .extend(open.iter().filter(|_| clue_count > 0).filter_map(|&at| Member::lone(sheet, at)));
    for (index, first) in members[..clue_count].iter().enumerate() {
        let is_apart = |other: &&Member<'_>| other.cells.iter().all(|at| !first.cells.contains(at));
        compare(sheet, house, &[first], found)?;
        for second in members[index + 1..].iter().filter(is_apart) {
            compare(sheet, house, &[first, second], found)?;
        }
    }
    Flow::Continue(())
}

impl<'a> Member<'a> {
    fn of(sheet: &Sheet<'_>, clue: &'a Primitive, house: &[CellIndex]) -> Option<Self> {
        let cells: SmallVec<[CellIndex; 8]> = sheet.open_cells(&clue.cells).collect();
        let digits: DigitSet =
            union(&cells.iter().map(|&cell| sheet.marks(cell)).collect::<Marks>());
        let is_inside = |(place, cell): (usize, &CellIndex)| {
            house.contains(cell) && !cells[..place].contains(cell)
        };
        if cells.len() < 2 || digits.len() > MOST_DIGITS || !cells.iter().enumerate().all(is_inside)
        {
            return None;
        }
        let fitting = |set: DigitSet| -> Option<(DigitSet, Marks)> {
            let within = |&at: &CellIndex| {
                if sheet.is_open(at) { sheet.marks(at) & set } else { sheet.marks(at) }
            };
            let mut marks: Marks = clue.cells.iter().map(within).collect();
            let fits = !marks.contains(&DigitSet::EMPTY)
                && sheet.tables.model.narrow_completely(clue, &mut marks);
            let open = marks.into_iter().zip(&clue.cells).filter(|(_, at)| sheet.is_open(**at));
            fits.then(|| (set, open.map(|(left, _)| left).collect()))
        };
        let sets = all_subsets(digits.bits())
            .map(DigitSet::from_bits)
            .filter(|set| set.len() == cells.len());
        let sets: Vec<_> = sets.filter_map(fitting).take(MOST_SETS + 1).collect();
        (sets.len() <= MOST_SETS).then_some(Self { clue: Some(clue), cells, sets })
    }

    fn lone(sheet: &Sheet<'_>, cell: CellIndex) -> Option<Self> {
        let alone = |digit: Digit| (DigitSet::from(digit), Marks::from_elem(digit.into(), 1));
        let sets = sheet.marks(cell).iter().map(alone).collect();
        (sheet.marks(cell).len() <= MOST_CANDIDATES).then(|| Self {
            clue: None,
            cells: [cell][..].into(),
            sets,
        })
    }

    /// That it takes one of those of its sets whose bits are `kept`.
    fn message(&self, sheet: &Sheet<'_>, kept: u16) -> Message {
        let sets = places(kept).filter_map(|place| Some(self.sets.get(place)?.0));
        let cells = sheet.cells(self.cells.iter().copied());
        let message = match self.clue {
            Some(clue) => Message::new("clue-sets").regions("clue", clue.id()),
            None => Message::new("cell-sets"),
        };
        message
            .cells("cells", cells)
            .sums("ways", in_table_order(sets).into_iter().map(DigitSet::iter))
    }
}

/// Holds the sets of one or two `members` against each other, and against the rest of the house.
fn compare(sheet: &Sheet<'_>, house: &Primitive, members: &[&Member<'_>], found: Sink<'_>) -> Flow {
    let is_member = |cell: &CellIndex| members.iter().any(|member| member.cells.contains(cell));
    let rest = || house.cells.iter().copied().filter(|cell| !is_member(cell));
    let confined = rest().fold(sheet.tables.model.all_digits(), |left, at| left - sheet.marks(at));
    let nothing = [(DigitSet::EMPTY, Marks::new())];
    let seconds = members.get(1).map_or(&nothing[..], |second| &second.sets);
    let (mut kept, mut always) = ([0_u16; 2], sheet.tables.model.all_digits());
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
            (cell, left.fold(sheet.marks(cell), |lost, left| lost - left))
        })
    });
    let effects: Effects = sheet.removing(inside.chain(rest().map(|cell| (cell, always))));
    if effects.is_empty() {
        return Flow::Continue(());
    }
    found(&effects, &|| {
        let shrinks =
            |(member, kept): &(&&Member<'_>, u16)| (kept.count_ones() as usize) < member.sets.len();
        let left =
            members.iter().zip(kept).filter(shrinks).map(|(it, kept)| it.message(sheet, kept));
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
                .parts("members", members.iter().map(|member| member.message(sheet, u16::MAX)))
                .regions("house", house.id())
                .parts("reasons", digits("confined", needed))
                .parts("left", left)
                .parts("taken", digits("always-taken", cleared));
        let cells: Vec<CellIndex> =
            members.iter().flat_map(|member| member.cells.clone()).collect();
        let premises =
            sheet.whole(&cells).into_iter().chain(rest().map(|cell| (cell, confined))).collect();
        sheet
            .step(&effects, Telling { technique: Technique::SharedHouse, message, cells, premises })
    })
}
