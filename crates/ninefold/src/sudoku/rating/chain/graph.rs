//! A board's candidates, numbered, with the links between them.

use std::ops::Not;

use crate::sudoku::rules::Board;
use crate::{Digit, DigitSet};

/// The number of a candidate. They count in reading order, digits upward.
pub(super) type Mark = u16;

/// The number of a group: the candidates of a cell, or the places of a digit in a house. Exactly
/// one member of a group is true. The cells come first, under their own indices.
pub(super) type Group = u16;

/// That a candidate is true (*on*) or false (*off*).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Statement(u16);

impl Statement {
    #[inline]
    pub(super) fn on(mark: Mark) -> Self {
        Self(mark << 1 | 1)
    }

    #[inline]
    pub(super) fn off(mark: Mark) -> Self {
        Self(mark << 1)
    }

    #[inline]
    pub(super) fn mark(self) -> Mark {
        self.0 >> 1
    }

    #[inline]
    pub(super) fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    /// A number below twice that of the candidates.
    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    #[inline]
    pub(super) fn from_index(index: usize) -> Self {
        Self(index as u16)
    }
}

impl Not for Statement {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The number of a group's members, above the sum of their marks. Once two are left, either gives
/// the other.
///
/// ```text
///  31           16 15            0
/// |     count     |      sum      |
/// ```
#[derive(Clone, Copy, Default)]
pub(super) struct Tally(u32);

impl Tally {
    #[inline]
    pub(super) fn count(self) -> usize {
        (self.0 >> 16) as usize
    }

    /// The other member, if `member` is one of two.
    #[inline]
    pub(super) fn partner(self, member: Mark) -> Option<Mark> {
        (self.count() == 2).then(|| self.0 as u16 - member)
    }

    #[inline]
    pub(super) fn strike(&mut self, member: Mark) {
        self.0 -= 1 << 16 | u32::from(member);
    }

    #[inline]
    fn add(&mut self, member: Mark) {
        self.0 += 1 << 16 | u32::from(member);
    }
}

/// Which links a technique follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LinkScope {
    InCells,
    InHouses,
    All,
}

impl LinkScope {
    /// Its part of a list whose first `in_cells` items come from cells, and the rest from houses.
    #[inline]
    fn part<T>(self, list: &[T], in_cells: usize) -> &[T] {
        let start = if self == Self::InHouses { in_cells } else { 0 };
        &list[start..if self == Self::InCells { in_cells } else { list.len() }]
    }
}

#[derive(Clone, Copy)]
struct MarkEntry {
    cell: u8,
    digit: Digit,
    group_count: u8,
    /// Room for its cell and seven houses.
    groups: [Group; 8],
}

/// What a [`Group`] stands for.
pub(super) enum GroupOrigin {
    Cell(usize),
    House(usize, Digit),
}

pub(super) struct CandidateGraph {
    size: usize,
    entries: Vec<MarkEntry>,
    tallies: Vec<Tally>,
    /// For each group, `size` slots that begin with its members.
    members: Vec<Mark>,
    /// The groups of two, and how many of them are cells. Those come first.
    pairs: Vec<[Mark; 2]>,
    cell_pairs: usize,
}

impl CandidateGraph {
    pub(super) fn new<const W: usize>(board: &Board<W>) -> Self {
        let shape = &board.geometry().shape;
        let group_count = shape.cell_count() + shape.houses.len() * shape.size;
        let mut graph = Self {
            size: shape.size,
            entries: Vec::with_capacity(3 * shape.cell_count()),
            tallies: vec![Tally::default(); group_count],
            members: vec![0; group_count * shape.size],
            pairs: Vec::new(),
            cell_pairs: board.bivalue_cells().len(),
        };
        for cell in board.empty().iter() {
            graph.add(cell, board.candidates(cell), &shape.houses_of[cell]);
        }
        let groups = graph.members.chunks_exact(shape.size).zip(&graph.tallies);
        graph.pairs =
            kept_where(groups.map(|(slots, tally)| ([slots[0], slots[1]], tally.count() == 2)));
        graph
    }

    /// Adds the candidates of a cell, whose `houses` are its row, column, box and any others.
    #[inline]
    fn add(&mut self, cell: usize, digits: DigitSet, houses: &[u8]) {
        let size = self.size;
        let mut of_first_digit = [0; 8];
        for (group, &house) in of_first_digit[1..].iter_mut().zip(houses) {
            *group = (size * (size + usize::from(house))) as Group;
        }
        if let ([_, row, column, block, ..], 3..) = (of_first_digit, houses.len()) {
            of_first_digit[1..4].copy_from_slice(&[block, row, column]);
        }
        let (members, tallies) = (&mut self.members[..], &mut self.tallies[..]);
        for digit in digits.iter() {
            let mark = self.entries.len() as Mark;
            let mut groups = of_first_digit.map(|group| group + digit.index() as Group);
            groups[0] = cell as Group;
            for group in groups[..=houses.len()].iter().map(|&group| usize::from(group)) {
                members[group * size + tallies[group].count()] = mark;
                tallies[group].add(mark);
            }
            self.entries.push(MarkEntry {
                cell: cell as u8,
                digit,
                group_count: houses.len() as u8 + 1,
                groups,
            });
        }
    }

    /// The number of candidates.
    #[inline]
    pub(super) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn marks(&self) -> std::ops::Range<Mark> {
        0..self.len() as Mark
    }

    #[inline]
    pub(super) fn cell(&self, mark: Mark) -> usize {
        self.entry(mark).cell.into()
    }

    #[inline]
    pub(super) fn digit(&self, mark: Mark) -> Digit {
        self.entry(mark).digit
    }

    /// The number of a candidate that the board has.
    pub(super) fn mark(&self, cell: usize, digit: Digit) -> Option<Mark> {
        self.members(cell as Group).iter().copied().find(|&mark| self.digit(mark) == digit)
    }

    /// The groups of a candidate: its cell, then its box, row and column.
    #[inline]
    pub(super) fn groups(&self, mark: Mark, links: LinkScope) -> &[Group] {
        let entry = self.entry(mark);
        links.part(&entry.groups[..entry.group_count.into()], 1)
    }

    /// The candidates that are false if `mark` is true, group by group. One that shares two
    /// groups with it comes twice.
    #[inline]
    pub(super) fn weak(&self, mark: Mark, links: LinkScope) -> impl Iterator<Item = Mark> {
        let members = self.groups(mark, links).iter().flat_map(|&group| self.members(group));
        members.copied().filter(move |&member| member != mark)
    }

    /// The candidates that are true if `mark` is false, in the same way.
    #[inline]
    pub(super) fn strong(&self, mark: Mark, links: LinkScope) -> impl Iterator<Item = Mark> {
        let groups = self.groups(mark, links).iter();
        groups.filter_map(move |&group| self.tallies[usize::from(group)].partner(mark))
    }

    /// All strong links.
    #[inline]
    pub(super) fn pairs(&self, links: LinkScope) -> &[[Mark; 2]] {
        links.part(&self.pairs, self.cell_pairs)
    }

    #[inline]
    pub(super) fn members(&self, group: Group) -> &[Mark] {
        let group = usize::from(group);
        &self.members[group * self.size..][..self.tallies[group].count()]
    }

    #[inline]
    pub(super) fn tallies(&self) -> &[Tally] {
        &self.tallies
    }

    /// The first group by which `to` follows from `from`, a statement of the other sign.
    pub(super) fn group_between(&self, from: Statement, to: Statement) -> Option<Group> {
        self.groups(from.mark(), LinkScope::All).iter().copied().find(|&group| {
            let members = self.members(group);
            members.contains(&to.mark()) && (from.is_on() || members.len() == 2)
        })
    }

    pub(super) fn origin(&self, group: Group) -> GroupOrigin {
        match usize::from(group).checked_sub(self.size * self.size) {
            None => GroupOrigin::Cell(group.into()),
            Some(index) => {
                GroupOrigin::House(index / self.size, Digit::from_index(index % self.size))
            }
        }
    }

    #[inline]
    fn entry(&self, mark: Mark) -> &MarkEntry {
        &self.entries[usize::from(mark)]
    }
}

/// The items that come with `true`. It has no branch on them, which would be a coin toss.
#[inline]
pub(super) fn kept_where<T: Copy + Default>(
    items: impl ExactSizeIterator<Item = (T, bool)>,
) -> Vec<T> {
    let (mut kept, mut len) = (vec![T::default(); items.len()], 0);
    for (item, keep) in items {
        kept[len] = item;
        len += usize::from(keep);
    }
    kept.truncate(len);
    kept
}
