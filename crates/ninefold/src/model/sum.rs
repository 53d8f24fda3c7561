//! Digits with weights that make a total: cages, arrows, little killers and the rule of 45.
//!
//! The cells fall into groups that have one weight and see each other. A lone group gets
//! generalised arc consistency, as a Kakuro's run does. Several get bounds consistency and, once
//! few cells are open, the exact totals that each group can make (subset sum on bit sets).

use smallvec::SmallVec;

use super::{Model, keep_different, union};
use crate::DigitSet;
use crate::grid::CellIndex;
use crate::grid::combinations::{self, ALL, MAX_LEN, MAX_SUM, is_open, placed_digit};
use crate::sum::Rest;

/// With more open cells than this, exact totals seldom say more than bounds.
const EXACT_CELLS: usize = 6;
/// The most open cells of a group whose fillings are tried one by one.
const EXACT_GROUP: usize = 3;

pub(crate) struct Sum {
    /// The primitive's cells stand in this order.
    groups: SmallVec<[TermGroup; 3]>,
    pub(crate) total: i32,
}

#[derive(Clone, Copy)]
struct TermGroup {
    len: u32,
    weight: i32,
}

impl Sum {
    /// The sum, and its cells in their new order. A cell may have several terms.
    pub(super) fn new(
        terms: impl IntoIterator<Item = (CellIndex, i32)>,
        total: i32,
        model: &Model,
    ) -> (SmallVec<[CellIndex; 12]>, Self) {
        let mut terms: SmallVec<[(CellIndex, i32); 16]> = terms.into_iter().collect();
        terms.sort_unstable();
        terms.dedup_by(|next, kept| {
            kept.1 += if next.0 == kept.0 { next.1 } else { 0 };
            next.0 == kept.0
        });
        terms.retain(|&mut (_, weight)| weight != 0);
        let (mut cells, mut groups) = (SmallVec::new(), SmallVec::new());
        while let Some(&(_, weight)) = terms.first() {
            let mut group = model.set_of(terms.iter().filter(|it| it.1 == weight).map(|it| it.0));
            let sees_others = |cell| group.shared(model.peers(cell)) as usize + 1 == group.len();
            if !group.iter().all(sees_others) {
                group = model.clique(&group);
            }
            terms.retain(|&mut (cell, _)| !group.contains(cell));
            cells.extend(group.iter());
            groups.push(TermGroup { len: group.len() as u32, weight });
        }
        (cells, Self { groups, total })
    }

    /// The weight of each cell.
    pub(crate) fn weights(&self) -> impl Iterator<Item = i32> {
        self.groups.iter().flat_map(|group| std::iter::repeat_n(group.weight, group.len as usize))
    }

    /// For a random grid of this `size`: how far the total lies above the mean, and the variance.
    pub(super) fn spread(&self, size: usize) -> (f32, f32) {
        let middle = (size + 1) as f32 / 2.0;
        self.groups.iter().fold((self.total as f32, 0.0), |(excess, variance), group| {
            let (len, weight) = (group.len as f32, group.weight as f32);
            let own = weight * weight * len * (size as f32 - len) * middle / 6.0;
            (excess - weight * len * middle, variance + own)
        })
    }

    /// Whether its digits are simply added.
    pub(crate) fn is_plain(&self) -> bool {
        self.groups.iter().all(|group| group.weight == 1)
    }

    /// Whether its digits are simply added, and all differ.
    #[inline]
    pub(crate) fn is_cage(&self) -> bool {
        matches!(self.groups[..], [TermGroup { weight: 1, .. }])
    }

    /// The least and the most that the cells make whose weights have this `sign`.
    pub(crate) fn side(&self, marks: &[DigitSet], sign: i32) -> [usize; 2] {
        let mut marks = marks.to_vec();
        let own =
            split(&self.groups, &mut marks).filter(|(group, _)| group.weight.signum() == sign);
        let bounds = own.map(|(group, marks)| TotalBounds::of(marks).weighed(group.weight.abs()));
        bounds.fold([0, 0], |[least, most], own| [least + own.0 as usize, most + own.1 as usize])
    }

    #[inline]
    pub(super) fn narrow(&self, marks: &mut [DigitSet]) -> bool {
        match self.is_cage() {
            true => narrow_cage(marks, self.total),
            false => narrow_groups(&self.groups, marks, self.total),
        }
    }

    /// The digits of a cage's open cells that are in every combination that its candidates cover.
    #[inline]
    pub(super) fn required(&self, marks: &[DigitSet]) -> DigitSet {
        let covered = union(marks);
        if !self.is_cage() || !is_run(marks, self.total) {
            return DigitSet::EMPTY;
        }
        let placed = marks.iter().fold(DigitSet::EMPTY, |all, &own| all | placed_digit(own));
        let sets = combinations::making(self.total as u8, marks.len()).iter();
        let fitting = sets.filter(|&&set| ((set - covered) | (placed - set)).is_empty());
        fitting.fold(covered - placed, |all, &set| all & set)
    }
}

/// Whether a Kakuro's run could have these candidates and this total.
#[inline]
fn is_run(marks: &[DigitSet], total: i32) -> bool {
    marks.len() <= MAX_LEN
        && (0..=MAX_SUM.into()).contains(&total)
        && (union(marks) - ALL).is_empty()
}

/// Narrows different digits that add up to `total`, and says whether they may.
#[inline]
pub(crate) fn narrow_cage(marks: &mut [DigitSet], total: i32) -> bool {
    const PLACES: [CellIndex; MAX_LEN] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
    if !is_run(marks, total) {
        return narrow_groups(&[TermGroup { len: marks.len() as u32, weight: 1 }], marks, total);
    }
    let state = |place| (marks[usize::from(place)], is_open(marks[usize::from(place)]));
    let Some(mut rest) = Rest::of(&PLACES[..marks.len()], Some(total as u8), state) else {
        return false;
    };
    rest.keep_arrangeable();
    rest.cells().iter().zip(rest.marks()).for_each(|(&at, &left)| marks[usize::from(at)] = left);
    rest.marks().first().map_or(rest.sum == Some(0), |left| !left.is_empty())
}

/// The lowest and the highest total of a group's digits.
#[derive(Clone, Copy)]
struct TotalBounds {
    /// Given that the digits differ.
    least: i32,
    most: i32,
    /// If digits could repeat.
    floor: i32,
    ceiling: i32,
}

impl TotalBounds {
    /// Each cell takes its lowest or highest candidate, or the next digit that is still free.
    #[inline]
    fn of(marks: &[DigitSet]) -> Self {
        let (mut low_taken, mut high_taken) = (0_u64, 0_u64);
        let mut bounds = Self { least: 0, most: 0, floor: 0, ceiling: 0 };
        for own in marks {
            let (below, above) = (own.bits().trailing_zeros(), own.bits().leading_zeros());
            let low = below + (!(low_taken >> below)).trailing_zeros();
            let high = above + (!(high_taken >> above)).trailing_zeros();
            low_taken |= 1 << (low % 64);
            high_taken |= 1 << (high % 64);
            bounds.least += low as i32 + 1;
            bounds.most += 16 - high as i32;
            bounds.floor += below as i32 + 1;
            bounds.ceiling += 16 - above as i32;
        }
        bounds
    }

    /// The least and the most that the group adds to the sum.
    #[inline]
    fn weighed(self, weight: i32) -> (i32, i32) {
        let (one, other) = (self.least * weight, self.most * weight);
        (one.min(other), one.max(other))
    }
}

fn narrow_groups(groups: &[TermGroup], marks: &mut [DigitSet], total: i32) -> bool {
    let mut all: SmallVec<[TotalBounds; 8]> = SmallVec::new();
    // How far the sum may rise from its lowest value, and fall from its highest.
    let (mut room_up, mut room_down) = (total, -total);
    for (group, own) in split(groups, marks) {
        if own.len() > 1 && (own.len() > 16 || !keep_different(own)) {
            return false;
        }
        let bounds = TotalBounds::of(own);
        let (least, most) = bounds.weighed(group.weight);
        (room_up, room_down) = (room_up - least, room_down + most);
        all.push(bounds);
    }
    if room_up < 0 || room_down < 0 {
        return false;
    }
    let mut open = 0;
    for ((group, own), bounds) in split(groups, marks).zip(all) {
        let (up, down) = match group.weight {
            1 => (room_up, room_down),
            -1 => (room_down, room_up),
            weight @ 0.. => (room_up / weight, room_down / weight),
            weight => (room_down / -weight, room_up / -weight),
        };
        let (up, down) = (up + bounds.least - bounds.floor, down + bounds.ceiling - bounds.most);
        for own in own {
            let (lowest, highest) = own.bounds();
            *own &= DigitSet::between(highest - down, lowest + up);
            if own.is_empty() {
                return false;
            }
            open += usize::from(is_open(*own));
        }
    }
    open > EXACT_CELLS || narrow_exactly(groups, marks, total)
}

/// Each group with the candidates of its cells.
#[inline]
fn split<'a>(
    groups: &'a [TermGroup],
    mut marks: &'a mut [DigitSet],
) -> impl Iterator<Item = (TermGroup, &'a mut [DigitSet])> {
    groups.iter().map_while(move |&group| Some((group, marks.split_off_mut(..group.len as usize)?)))
}

/// The open cells of a group.
#[derive(Default)]
struct OpenGroup {
    weight: i32,
    marks: [DigitSet; EXACT_CELLS],
    len: usize,
    /// A bit for each total that they may make.
    totals: u128,
    /// The least that it adds to the sum, with its weight.
    base: i32,
    /// Bit `n` is set if the groups before it can together make `n` more than their bases.
    reached: u128,
}

impl OpenGroup {
    /// Each total, with how much it adds to the base.
    #[inline]
    fn shares(&self) -> impl Iterator<Item = (u32, u32)> {
        let mut rest = self.totals;
        std::iter::from_fn(move || {
            let total = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some((total, (total as i32 * self.weight - self.base) as u32))
        })
    }
}

fn narrow_exactly(groups: &[TermGroup], marks: &mut [DigitSet], total: i32) -> bool {
    let (mut parts, mut left) = (SmallVec::<[OpenGroup; EXACT_CELLS]>::new(), total);
    for (group, own) in split(groups, marks) {
        let mut part = OpenGroup { weight: group.weight, ..OpenGroup::default() };
        for &own in own.iter() {
            if is_open(own) {
                part.marks[part.len] = own;
                part.len += 1;
            } else {
                left -= group.weight * own.bounds().0;
            }
        }
        if part.len > 0 {
            part.totals = totals(&part.marks[..part.len]);
            let Some(highest) = part.totals.checked_ilog2() else { return false };
            let ends = [part.totals.trailing_zeros(), highest];
            part.base = ends[usize::from(part.weight < 0)] as i32 * part.weight;
            left -= part.base;
            parts.push(part);
        }
    }
    if !(0..128).contains(&left) {
        return left > 0 && !parts.is_empty();
    }
    let mut reached = 1;
    for part in &mut parts {
        part.reached = reached;
        reached = part.shares().fold(0, |all, (_, share)| all | reached.unbounded_shl(share));
    }
    let mut wanted = reached & 1 << left;
    if wanted == 0 {
        return false;
    }
    for part in parts.iter_mut().rev() {
        let (mut allowed, mut before) = (0, 0);
        for (total, share) in part.shares() {
            let fitting = wanted.unbounded_shr(share) & part.reached;
            allowed |= u128::from(fitting != 0) << total;
            before |= fitting;
        }
        wanted = before;
        keep_totals(&mut part.marks[..part.len], allowed);
    }
    let narrowed = parts.iter().flat_map(|part| &part.marks[..part.len]);
    marks
        .iter_mut()
        .filter(|own| is_open(**own))
        .zip(narrowed)
        .for_each(|(own, &left)| *own = left);
    true
}

/// A bit for each total that different digits may make.
#[inline]
fn totals(marks: &[DigitSet]) -> u128 {
    fn exact(marks: &[DigitSet], used: DigitSet) -> u64 {
        let (first, rest) = (marks[0] - used, &marks[1..]);
        match rest {
            [] => u64::from(first.bits()) << 1,
            _ => first.iter().fold(0, |all, one| all | exact(rest, used | one.into()) << one.get()),
        }
    }
    if marks.len() <= EXACT_GROUP {
        return exact(marks, DigitSet::EMPTY).into();
    }
    let TotalBounds { least, most, .. } = TotalBounds::of(marks);
    u128::MAX << least & u128::MAX >> (127 - most.max(0))
}

/// Leaves the candidates with which different digits make one of the `allowed` totals.
#[inline]
fn keep_totals(marks: &mut [DigitSet], allowed: u128) {
    fn collect(marks: &[DigitSet], used: DigitSet, allowed: u64, kept: &mut [DigitSet]) -> bool {
        let (first, rest) = (marks[0] - used, &marks[1..]);
        let fits = |digit: &crate::Digit| {
            collect(rest, used | (*digit).into(), allowed >> digit.get(), &mut kept[1..])
        };
        let fitting = match rest {
            [] => first & DigitSet::from_bits((allowed >> 1) as u16),
            _ => first.iter().filter(fits).collect(),
        };
        kept[0] |= fitting;
        !fitting.is_empty()
    }
    let total = allowed.trailing_zeros() as i32;
    if marks.len() <= EXACT_GROUP {
        let mut kept = [DigitSet::EMPTY; EXACT_GROUP];
        collect(marks, DigitSet::EMPTY, allowed as u64, &mut kept);
        marks.copy_from_slice(&kept[..marks.len()]);
    } else if allowed.is_power_of_two() && is_run(marks, total) && !narrow_cage(marks, total) {
        marks.fill(DigitSet::EMPTY);
    }
}
