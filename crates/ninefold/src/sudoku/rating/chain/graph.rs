//! A board's candidates, numbered, with the links between them.

use std::ops::Not;

use crate::Digit;
use crate::sudoku::rules::Board;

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
pub(super) enum Links {
    InCells,
    InHouses,
    All,
}

/// A list in [`Graph::lists`]: first what a candidate's cell gives, then what its houses give.
#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    houses: u32,
    end: u32,
}

#[derive(Clone, Copy)]
struct Entry {
    cell: u8,
    digit: Digit,
    groups: Span,
    weak: Span,
    strong: Span,
}

/// What a [`Group`] stands for.
pub(super) enum Origin {
    Cell(usize),
    House(usize, Digit),
}

pub(super) struct Graph {
    size: usize,
    entries: Vec<Entry>,
    lists: Vec<u16>,
    tallies: Vec<Tally>,
    /// For each group, `size` slots that begin with its members.
    members: Vec<Mark>,
}

impl Graph {
    pub(super) fn new<const W: usize>(board: &Board<W>) -> Self {
        let shape = board.geometry().shape;
        let group_count = shape.cell_count() + shape.houses.len() * shape.size;
        let mut graph = Self {
            size: shape.size,
            entries: Vec::with_capacity(256),
            lists: Vec::with_capacity(4096),
            tallies: vec![Tally::default(); group_count],
            members: vec![0; group_count * shape.size],
        };
        for cell in board.empty().iter() {
            for digit in board.candidates(cell).iter() {
                graph.add(cell, digit, &shape.houses_of[cell]);
            }
        }
        for mark in graph.marks() {
            graph.link(mark);
        }
        graph
    }

    /// Adds a candidate to its groups: cell, box, row, column, then any other houses.
    fn add(&mut self, cell: usize, digit: Digit, houses: &[u8]) {
        let (mark, size, start) = (self.len() as Mark, self.size, self.lists.len() as u32);
        let of_house = |house: u8| size * (size + usize::from(house)) + digit.index();
        let first = [cell, of_house(houses[2]), of_house(houses[0]), of_house(houses[1])];
        for group in first.into_iter().chain(houses[3..].iter().map(|&house| of_house(house))) {
            self.members[group * size + self.tallies[group].count()] = mark;
            self.tallies[group].add(mark);
            self.lists.push(group as Group);
        }
        let groups = Span { start, houses: start + 1, end: self.lists.len() as u32 };
        let none = Span::default();
        self.entries.push(Entry { cell: cell as u8, digit, groups, weak: none, strong: none });
    }

    fn link(&mut self, mark: Mark) {
        let Self { size, entries, lists, tallies, members } = self;
        let entry = &mut entries[usize::from(mark)];
        let in_cell = tallies[usize::from(entry.cell)].count() as u32;
        let groups = entry.groups.start as usize..entry.groups.end as usize;

        let start = lists.len() as u32;
        for index in groups.clone() {
            let group = usize::from(lists[index]);
            let members = &members[group * *size..][..tallies[group].count()];
            lists.extend(members.iter().filter(|&&member| member != mark));
        }
        entry.weak = Span { start, houses: start + in_cell - 1, end: lists.len() as u32 };

        let start = lists.len() as u32;
        for index in groups {
            lists.extend(tallies[usize::from(lists[index])].partner(mark));
        }
        entry.strong =
            Span { start, houses: start + u32::from(in_cell == 2), end: lists.len() as u32 };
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
    pub(super) fn groups(&self, mark: Mark, links: Links) -> &[Group] {
        self.list(self.entry(mark).groups, links)
    }

    /// The candidates that are false if `mark` is true, group by group. One that shares two
    /// groups with it is listed twice.
    #[inline]
    pub(super) fn weak(&self, mark: Mark, links: Links) -> &[Mark] {
        self.list(self.entry(mark).weak, links)
    }

    /// The candidates that are true if `mark` is false, listed in the same way.
    #[inline]
    pub(super) fn strong(&self, mark: Mark, links: Links) -> &[Mark] {
        self.list(self.entry(mark).strong, links)
    }

    /// The other candidates of the same cell.
    #[inline]
    pub(super) fn cell_mates(&self, mark: Mark) -> &[Mark] {
        self.weak(mark, Links::InCells)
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
        self.groups(from.mark(), Links::All).iter().copied().find(|&group| {
            let members = self.members(group);
            members.contains(&to.mark()) && (from.is_on() || members.len() == 2)
        })
    }

    pub(super) fn origin(&self, group: Group) -> Origin {
        match usize::from(group).checked_sub(self.size * self.size) {
            None => Origin::Cell(group.into()),
            Some(index) => Origin::House(index / self.size, Digit::from_index(index % self.size)),
        }
    }

    #[inline]
    fn entry(&self, mark: Mark) -> &Entry {
        &self.entries[usize::from(mark)]
    }

    #[inline]
    fn list(&self, span: Span, links: Links) -> &[u16] {
        let start = if links == Links::InHouses { span.houses } else { span.start };
        let end = if links == Links::InCells { span.houses } else { span.end };
        &self.lists[start as usize..end as usize]
    }
}
