//! Grids that are one game: the clues, then the player's digits or pencil marks, or both.

use super::queue::Queue;
use crate::format::alphabet::is_blank;
use crate::format::batch::Piece;
use crate::format::row::Row;
use crate::format::{grid, text};

/// Whole grids that a further one may be stacked on.
#[derive(Default)]
pub(super) struct Stack {
    grids: Vec<Vec<Row>>,
    /// Whether they have Simple Sudoku's frame.
    is_framed: bool,
    next_is_framed: bool,
    /// Whether the next grid is the `[State]` of a saved game.
    next_is_state: bool,
}

impl Stack {
    pub(super) fn is_empty(&self) -> bool {
        self.grids.is_empty()
    }

    pub(super) fn expect_state(&mut self) {
        self.next_is_state = true;
    }

    /// Notes the `border` above the next grid.
    pub(super) fn expect_frame(&mut self, border: &str) {
        self.next_is_framed = text::plain(border).trim().starts_with("*-");
    }

    /// Stacks `rows` on the last grid if they show progress in the same game.
    pub(super) fn push(&mut self, rows: Vec<Row>, queue: &mut Queue) {
        let is_framed = std::mem::take(&mut self.next_is_framed);
        let is_state = std::mem::take(&mut self.next_is_state);
        let has_marks = grid::has_marks(&rows);
        let may_follow = has_marks || (is_framed && self.is_framed);
        let is_progress = |last: &Vec<Row>| {
            last.len() == rows.len() && (is_state || (may_follow && keeps_digits(last, &rows)))
        };
        if !self.grids.last().is_some_and(is_progress) {
            self.finish(queue);
            self.is_framed = is_framed;
        }
        self.grids.push(rows);
        if is_state || has_marks {
            queue.push(Piece::Grids(std::mem::take(&mut self.grids)));
        } else if self.grids.len() == 3 {
            self.finish(queue);
        }
    }

    pub(super) fn finish(&mut self, queue: &mut Queue) {
        self.next_is_state = false;
        let grids = std::mem::take(&mut self.grids);
        match &grids[..] {
            [] => {}
            // Without any progress, they are one puzzle several times.
            [first, .., last] if keeps_digits(last, first) => {
                grids.into_iter().for_each(|grid| queue.push(Piece::Grids(vec![grid])));
            }
            _ => queue.push(Piece::Grids(grids)),
        }
    }
}

/// Whether each filled cell of `old` is the same in `new`.
fn keeps_digits(old: &[Row], new: &[Row]) -> bool {
    let is_open = |cell: &str| cell.len() <= 1 && cell.chars().all(is_blank);
    let mut cells = old.iter().flat_map(Row::texts).zip(new.iter().flat_map(Row::texts));
    cells.all(|(old, new)| is_open(old) || old == new)
}
