//! A sparse set of cells: listing or clearing it takes time only for its members.

use super::CellIndex;

pub(crate) struct CellList {
    members: Vec<CellIndex>,
    holds: Vec<bool>,
}

impl CellList {
    pub(crate) fn new(cell_count: usize) -> Self {
        Self { members: Vec::new(), holds: vec![false; cell_count] }
    }

    /// Adds `cell`, and says whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, cell: CellIndex) -> bool {
        let is_new = !std::mem::replace(&mut self.holds[usize::from(cell)], true);
        if is_new {
            self.members.push(cell);
        }
        is_new
    }

    #[inline]
    pub(crate) fn insert_all(&mut self, cells: &[CellIndex]) {
        for &cell in cells {
            self.insert(cell);
        }
    }

    #[inline]
    pub(crate) fn members(&self) -> &[CellIndex] {
        &self.members
    }

    #[inline]
    pub(crate) fn clear(&mut self) {
        self.members.drain(..).for_each(|cell| self.holds[usize::from(cell)] = false);
    }
}
