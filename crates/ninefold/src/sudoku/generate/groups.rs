//! The groups of cells that a symmetry ties together. Clues go and come back in whole groups.

use crate::support::random::Stream;
use crate::{Grid, Sudoku, Symmetry};

/// All groups, in the reading order of their first cells. A group's number is its place here.
pub(super) struct Groups(Vec<Vec<u8>>);

impl Groups {
    pub(super) fn new(symmetry: Symmetry, size: usize) -> Self {
        let grid = Grid::new(size, size);
        let groups = grid.cells().map(|cell| (cell, symmetry.group(cell, size, size)));
        let groups = groups.filter(|(cell, group)| group[0] == *cell);
        let offsets = |cells: &[_]| cells.iter().map(|&cell| grid.offset(cell) as u8).collect();
        Self(groups.map(|(_, group)| offsets(&group)).collect())
    }

    pub(super) fn as_slice(&self) -> &[Vec<u8>] {
        &self.0
    }

    pub(super) fn cells(&self, group: u8) -> &[u8] {
        &self.0[usize::from(group)]
    }

    pub(super) fn numbers(&self) -> impl Iterator<Item = u8> + use<> {
        (0..self.0.len()).map(|group| group as u8)
    }

    pub(super) fn is_given(&self, group: u8, puzzle: &Sudoku) -> bool {
        puzzle.grid.as_slice()[usize::from(self.cells(group)[0])].is_some()
    }

    /// The groups that `puzzle` gives, in a random order.
    pub(super) fn given(&self, puzzle: &Sudoku, random: &mut Stream) -> Vec<u8> {
        self.shuffled(random, |group| self.is_given(group, puzzle))
    }

    /// The groups that `puzzle` lacks, in a random order.
    pub(super) fn missing(&self, puzzle: &Sudoku, random: &mut Stream) -> Vec<u8> {
        self.shuffled(random, |group| !self.is_given(group, puzzle))
    }

    fn shuffled(&self, random: &mut Stream, keep: impl Fn(u8) -> bool) -> Vec<u8> {
        let mut groups: Vec<u8> = self.numbers().collect();
        groups.retain(|&group| keep(group));
        random.shuffle(&mut groups);
        groups
    }

    pub(super) fn take_out(&self, group: u8, puzzle: &mut Sudoku) {
        for &cell in self.cells(group) {
            puzzle.grid.as_mut_slice()[usize::from(cell)] = None;
        }
    }

    pub(super) fn put_in(&self, group: u8, puzzle: &mut Sudoku, solution: &Sudoku) {
        for cell in self.cells(group).iter().map(|&cell| usize::from(cell)) {
            puzzle.grid.as_mut_slice()[cell] = solution.grid.as_slice()[cell];
        }
    }

    pub(super) fn stock(&self, groups: impl IntoIterator<Item = u8>) -> Stock {
        let mut stock = Stock([0; 4]);
        for group in groups {
            stock.0[self.cells(group).len().ilog2() as usize] += 1;
        }
        stock
    }
}

/// How many groups there are of 1, 2, 4 and 8 cells.
pub(super) struct Stock([usize; 4]);

impl Stock {
    pub(super) fn remove(&mut self, cells: usize) {
        self.0[cells.ilog2() as usize] -= 1;
    }

    /// Whether some of the groups have exactly this many cells together. Each size divides the
    /// next, so taking the largest first is never wrong.
    pub(super) fn can_make(&self, cells: usize) -> bool {
        let sizes = self.0.iter().enumerate().rev();
        sizes.fold(cells, |left, (power, &count)| left - (count.min(left >> power) << power)) == 0
    }

    /// The fewest cells from `wanted` up that the groups can make, or else all that they have.
    pub(super) fn round_up(&self, wanted: usize) -> usize {
        let all = self.0.iter().enumerate().map(|(power, count)| count << power).sum();
        (wanted..all).find(|&cells| self.can_make(cells)).unwrap_or(all)
    }
}
