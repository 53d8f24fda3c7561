//! A discrete-event simulation of one player, which gives a Sudoku's effort.
//!
//! People take long where few cells can be filled, since they search the whole grid for them.
//! Each cell that a single fills has a weight for how soon it is seen, and waits its turn for a time
//! in inverse proportion. That one play does what the mean of many random ones would. All is in
//! whole numbers, so every platform gets the same. `docs/rating.md` says how the times were fitted.

use super::Sudoku;
use super::rules::{Board, Cells, Effects, Flow, Instance, Intersection, bits, with_geometry};
use crate::{Digit, Effort, Grid, Rating};

/// The weights of a hidden single in a box, one in a line, and a naked single: powers of two.
const IN_BOX: u8 = 16;
const IN_LINE: u8 = 8;
const NAKED: u8 = 1;
/// Added to the total weight: even with nothing to be seen, a search ends.
const PATIENCE: u64 = 4;
/// How long a cell of weight 1 waits, in units that only decide the order.
const WAIT: u64 = 1 << 16;

/// In milliseconds: writing a digit, searching one empty cell at a total weight of 1, and one
/// look over the pencil marks when no single is left.
const WRITING: u64 = 2520;
const SEARCHING: u64 = 9520;
const STUCK: u64 = 58_000;

/// The effort of a puzzle with this `solution` and rating.
pub(super) fn effort(puzzle: &Sudoku, solution: &Grid, er: Option<Rating>) -> Effort {
    // A step above 6.0 is a chain, and half a minute goes with the square of each further point.
    let chain = 300 * u64::from(er.map_or(0, Rating::tenths).saturating_sub(60)).pow(2);
    let solution = solution.as_slice();
    Effort::from_milliseconds(with_geometry!(puzzle.geometry(), |geometry| {
        Play::new(Board::new(geometry, puzzle.grid.as_slice()), solution).finish(chain)
    }))
}

struct Play<'a, const W: usize> {
    board: Board<'a, W>,
    solution: &'a [Option<Digit>],
    /// For each digit, its cells in the solution.
    homes: [Cells<W>; 16],
    /// The cells that a single fills, in no order.
    open: Vec<Open>,
    total_weight: u64,
    /// Each cell's weight, which is 0 until it is open.
    weights: [u8; 256],
    /// The cells with the highest weight, which need no further look.
    plainest: Cells<W>,
    now: u64,
}

struct Open {
    cell: usize,
    /// When the player will see it.
    due: u64,
}

impl<'a, const W: usize> Play<'a, W> {
    fn new(board: Board<'a, W>, solution: &'a [Option<Digit>]) -> Self {
        let mut homes = [Cells::EMPTY; 16];
        for (cell, digit) in solution.iter().flatten().enumerate() {
            homes[digit.index()].insert(cell);
        }
        let (open, plainest) = (Vec::with_capacity(64), Cells::EMPTY);
        Self { board, solution, homes, open, total_weight: 0, weights: [0; 256], plainest, now: 0 }
    }

    /// The milliseconds to the end. `chain` is the time of a step that intersections do not give.
    fn finish(mut self, chain: u64) -> u64 {
        let mut time = 0;
        self.look_at(self.board.empty());
        while !self.board.is_full() {
            let weight = self.total_weight;
            let cell = if let Some(cell) = self.next_seen() {
                cell
            } else {
                time += STUCK;
                if self.apply_intersections() {
                    self.look_at(self.board.empty());
                    continue;
                }
                time += chain;
                let count = |&cell: &usize| self.board.candidates(cell).len();
                self.board.empty().iter().min_by_key(count).expect("a cell is empty")
            };
            time += WRITING + SEARCHING * self.board.empty().len() as u64 / (weight + PATIENCE);
            self.fill(cell);
        }
        time
    }

    fn next_seen(&mut self) -> Option<usize> {
        // One number for the time and the cell, so that the search for the least has no branch.
        let turn = |(index, open): (usize, &Open)| open.due << 16 | (open.cell << 8 | index) as u64;
        let first = self.open.iter().enumerate().map(turn).min()?;
        let seen = self.open.swap_remove(usize::from(first as u8));
        self.now = seen.due;
        self.total_weight -= u64::from(self.weights[seen.cell]);
        Some(seen.cell)
    }

    fn digit(&self, cell: usize) -> Digit {
        self.solution[cell].expect("a solution is full")
    }

    fn fill(&mut self, cell: usize) {
        let (digit, geometry) = (self.digit(cell), self.board.geometry());
        // Its digit leaves the peers, which may show anywhere. Its other candidates leave only it.
        let others = self.board.candidates(cell).iter().map(|other| self.homes[other.index()]);
        let near = others.fold(self.board.places(digit), |all, homes| all | homes);
        self.board.place(cell, digit);
        self.look_at(near & geometry.peers(cell) | self.homes[digit.index()]);
    }

    /// Brings the weights of `cells` up to date. They only ever rise.
    fn look_at(&mut self, cells: Cells<W>) {
        for cell in ((cells & self.board.empty()) - self.plainest).iter() {
            let weight = self.weight(cell);
            self.plainest |= if weight == IN_BOX { Cells::of(cell) } else { Cells::EMPTY };
            match std::mem::replace(&mut self.weights[cell], weight) {
                old if old == weight => {}
                0 => {
                    self.total_weight += u64::from(weight);
                    self.open.push(Open { cell, due: self.now + (WAIT >> weight.ilog2()) });
                }
                old => {
                    self.total_weight += u64::from(weight - old);
                    for open in self.open.iter_mut().filter(|open| open.cell == cell) {
                        open.due = self.now + ((open.due - self.now) >> (weight / old).ilog2());
                    }
                }
            }
        }
    }

    /// It has no branch, since nothing predicts the outcome.
    fn weight(&self, cell: usize) -> u8 {
        let geometry = self.board.geometry();
        let rivals = self.board.places(self.digit(cell)) - Cells::of(cell);
        let hidden = |house: usize| {
            let weight = if geometry.boxes().contains(&house) { IN_BOX } else { IN_LINE };
            weight * u8::from(!rivals.meets(geometry.house(house)))
        };
        let naked = NAKED * u8::from(self.board.candidates(cell).bits().is_power_of_two());
        bits(geometry.house_bits(cell)).map(hidden).fold(naked, u8::max)
    }

    /// Applies all pointing and claiming at once, and says whether there was any.
    fn apply_intersections(&mut self) -> bool {
        let mut effects = Effects::NONE;
        for rule in [Intersection::pointing, Intersection::claiming] {
            let _ = rule(&self.board, self.board.empty(), &mut |found| {
                found.add_effects(&self.board, &mut effects);
                Flow::Continue(())
            });
        }
        self.board.apply(&effects);
        !effects.is_empty()
    }
}
