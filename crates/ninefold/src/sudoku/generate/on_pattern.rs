//! A puzzle with its clues in given cells, by a random walk over their digits (Metropolis).
//!
//! Cutting the pattern out of fresh grids hardly ever leaves one solution. So one or two clues are
//! changed at a time, and a change stays if it leaves fewer solutions, or by chance not many more.
//! Among puzzles with one solution, the walk goes on towards the target.

use super::draft::Work;
use super::fill::fill;
use super::plan::Plan;
use super::proof::LANE_QUESTION;
use super::put_back::with_extra_clues;
use super::target::{Distance, Fit};
use crate::generator::Made;
use crate::puzzle::engine::Engine;
use crate::support::random::{Key, Stream};
use crate::{Budget, Digit, DigitSet, Error, ErrorKind, Solver, Sudoku};

/// The changes that are tried at once, to fill the vector lanes. This decides seeded puzzles.
const ROUND: usize = 48;

/// Solutions are counted no further.
const MOST_COUNTED: u64 = 1000;

/// After so many rounds without progress among puzzles with one solution, the walk leaves them, as if
/// from a puzzle with [`SHAKE`] solutions.
const PATIENCE: u32 = 100;
const SHAKE: u64 = 16;

/// After so many rounds without any puzzle that has one solution, it starts anew.
const RESTART: u32 = 5000;

/// How far a puzzle with one solution is from a hit: its spare clues where none may be, and then its
/// difficulty.
type Miss = (usize, Option<Distance>);

struct Walk<'a> {
    plan: &'a Plan,
    /// The cells of the pattern.
    cells: Vec<usize>,
    random: Stream,
    work: Work<'a>,
    current: Sudoku,
    solutions: u64,
    miss: Option<Miss>,
    idle_rounds: u32,
    /// How many puzzles with one solution it has met.
    judged: u64,
}

pub(super) fn make(
    plan: &Plan,
    pattern: &[bool],
    key: Key,
    budget: &Budget,
) -> Result<Made<Sudoku>, Error> {
    let mut random = key.stream("pattern");
    let mut walk = Walk {
        plan,
        cells: (0..pattern.len()).filter(|&cell| pattern[cell]).collect(),
        current: cut_out(plan, pattern, &mut random),
        random,
        work: Work { meter: budget.meter(plan.default_steps()), budget },
        solutions: MOST_COUNTED,
        miss: None,
        idle_rounds: 0,
        judged: 0,
    };
    // So many clues may allow no change that keeps a solution.
    let mut proposals = vec![walk.current.clone()];
    loop {
        match walk.step(proposals) {
            Ok(Some(made)) => return Ok(with_extra_clues(plan, made, key)),
            Ok(None) => {}
            Err(error) => return Err(walk.explain(error)),
        }
        proposals = if walk.idle_rounds < RESTART {
            (0..ROUND).map(|_| walk.changed()).collect()
        } else {
            (walk.solutions, walk.miss, walk.idle_rounds) = (MOST_COUNTED, None, 0);
            vec![cut_out(plan, pattern, &mut walk.random)]
        };
    }
}

fn cut_out(plan: &Plan, pattern: &[bool], random: &mut Stream) -> Sudoku {
    let mut grid = fill(plan.fill, plan.box_size, random);
    grid.as_mut_slice().iter_mut().zip(pattern).for_each(|(cell, &is)| *cell = cell.filter(|_| is));
    Sudoku::classic(grid)
}

impl Walk<'_> {
    /// The current puzzle with up to three clues drawn anew, so that they clash with no other.
    fn changed(&mut self) -> Sudoku {
        let (mut puzzle, shape) = (self.current.clone(), self.current.shape());
        let digits = puzzle.grid.as_mut_slice();
        let count = [1, 2, 2, 3][self.random.below(4)];
        let chosen = [(); 3].map(|()| self.cells[self.random.below(self.cells.len())]);
        chosen[..count].iter().for_each(|&cell| digits[cell] = None);
        for &cell in &chosen[..count] {
            let peers = shape.peers[cell].iter().filter_map(|&peer| digits[usize::from(peer)]);
            let free = DigitSet::up_to(shape.size) - peers.collect();
            let digit: Option<Digit> = free.iter().nth(self.random.below(free.len()));
            digits[cell] = digit.or(self.current.grid.as_slice()[cell]);
        }
        puzzle
    }

    /// Moves to the best of `proposals`, if that is good enough. Returns any that is a hit.
    fn step(&mut self, mut proposals: Vec<Sudoku>) -> Result<Option<Made<Sudoku>>, Error> {
        self.idle_rounds += 1;
        if self.miss.is_some() && self.idle_rounds > PATIENCE {
            (self.solutions, self.miss, self.idle_rounds) = (SHAKE, None, 0);
        }
        proposals.retain(|proposal| self.solutions == MOST_COUNTED || *proposal != self.current);
        let cap = if self.miss.is_some() { 2 } else { self.cap() };
        let found =
            Sudoku::search_all(&proposals.iter().collect::<Vec<_>>(), cap, self.work.budget);
        let mut best = None;
        self.work.meter.spend(self.cost(0))?;
        for (puzzle, found) in proposals.into_iter().zip(found) {
            let found = found?;
            self.work.meter.spend(self.cost(found.count))?;
            let miss = match found.first {
                Some(solution) if found.count == 1 => match self.judge(&puzzle)? {
                    (0, None) => {
                        return Ok(Some(Made { puzzle, solution: Sudoku::classic(solution) }));
                    }
                    miss => Some(miss),
                },
                Some(_) if found.count < cap || self.solutions == MOST_COUNTED => None,
                _ => continue,
            };
            if best.as_ref().is_none_or(|&(rank, _)| (found.count, miss) < rank) {
                best = Some(((found.count, miss), puzzle));
            }
        }
        if let Some(((solutions, miss), puzzle)) = best
            && self.miss.is_none_or(|own| miss <= Some(own))
        {
            self.idle_rounds *= u32::from(miss == self.miss);
            (self.current, self.solutions, self.miss) = (puzzle, solutions, miss);
        }
        Ok(None)
    }

    /// A change must leave fewer solutions than this: those of the current puzzle, times a slack that
    /// is above `s` with the chance 1/s².
    fn cap(&mut self) -> u64 {
        let slack = ((1 << 32) / (1 + self.random.below(1 << 16) as u64)).isqrt();
        (self.solutions * slack / 256 + 2).min(MOST_COUNTED)
    }

    /// What a search costs that finds so many solutions.
    fn cost(&self, solutions: u64) -> u64 {
        let size = self.plan.size as u64;
        if size == 9 { LANE_QUESTION + 8 * solutions } else { size.pow(2) * (size + solutions) }
    }

    fn judge(&mut self, puzzle: &Sudoku) -> Result<Miss, Error> {
        self.judged += 1;
        if self.plan.wants_minimal {
            self.work.meter.spend(self.cost(2) * self.cells.len() as u64)?;
            let spare =
                Solver::default().budget(self.work.budget.clone()).spare_clues(puzzle)?.len();
            if spare > 0 {
                return Ok((spare, None));
            }
        }
        Ok(match self.plan.target.judge(puzzle, &mut self.work)? {
            Fit::Hit => (0, None),
            Fit::TooEasy(distance) | Fit::TooHard(distance) => (0, Some(distance)),
        })
    }

    fn explain(&self, error: Error) -> Error {
        match (error.kind(), self.judged) {
            (ErrorKind::OutOfBudget, 0) => error.noting("no digits tried leave one solution"),
            (ErrorKind::OutOfBudget, judged) => error
                .noting(format_args!("none of {judged} puzzles on the pattern met the request")),
            _ => error,
        }
    }
}
