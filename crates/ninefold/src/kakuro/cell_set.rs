//! A set of white cells that costs only as much to list or clear as it holds.

use super::board::{Board, White};

pub(super) struct CellSet {
    members: Vec<White>,
    holds: Vec<bool>,
}

impl CellSet {
    pub(super) fn new(board: &Board) -> Self {
        Self { members: Vec::new(), holds: vec![false; board.whites().len()] }
    }

    /// Adds `white`, and says whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, white: White) -> bool {
        let is_new = !std::mem::replace(&mut self.holds[usize::from(white)], true);
        if is_new {
            self.members.push(white);
        }
        is_new
    }

    #[inline]
    pub(super) fn insert_all(&mut self, whites: &[White]) {
        for &white in whites {
            self.insert(white);
        }
    }

    #[inline]
    pub(super) fn members(&self) -> &[White] {
        &self.members
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.members.drain(..).for_each(|white| self.holds[usize::from(white)] = false);
    }
}
