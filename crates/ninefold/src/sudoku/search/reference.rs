//! The search for any shape, against which the fast ones are tested.
//!
//! It solves an exact cover problem with the dom/wdeg heuristic. A Sudoku is a list of *needs*:
//! each cell needs a digit, and each house needs a place for each
//! digit. A need with one option left is met at once. Otherwise the search guesses at the need
//! with the fewest options for its weight, which grows whenever that need runs out of options.
//! So it homes in on the part of a grid that has no solution, where plain backtracking would
//! find the same flaw again under every filling of the rest.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use crate::puzzle::engine::Found;
use crate::sudoku::shape::Shape;
use crate::support::budget::{Halt, Meter};
use crate::{Budget, Digit, DigitSet, Error, Grid};

/// The default budget, in needs looked at. Each guess looks at all of them.
const DEFAULT_STEPS: u64 = 1 << 32;

/// Dead ends before the first fresh start. Each later run is half as long again.
const FIRST_RUN: u64 = 64;

/// Looks for up to `limit` solutions of `clues`.
pub(crate) fn search(
    shape: &Shape,
    clues: &Grid,
    limit: u64,
    budget: &Budget,
) -> Result<Found, Error> {
    let mut found = Found::default();
    let count = &mut |digits: &Grid| {
        if let Some(solution) = super::record(&mut found, shape.size) {
            solution.clone_from(digits);
        }
        if found.count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    match each_solution(shape, clues, budget, count) {
        Ok(()) => Ok(found),
        Err(halt) => Err(super::unfinished(halt, found.count)),
    }
}

/// Shows `on_solution` each solution of `clues`, until it breaks.
pub(super) fn each_solution(
    shape: &Shape,
    clues: &Grid,
    budget: &Budget,
    on_solution: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
) -> Result<(), Halt> {
    Reference::new(shape).run(clues, &mut budget.meter(DEFAULT_STEPS), on_solution)
}

/// A digit, counted from 0, in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Choice {
    cell: usize,
    digit: usize,
}

/// Some need has no option left.
struct DeadEnd;

struct Reference<'a> {
    shape: &'a Shape,
    /// For each cell and each of its houses: the house's need for the first digit, and the
    /// cell's place in the house.
    seats: Vec<SmallVec<[(u16, u8); 4]>>,
    /// A bit for each option of each need, and none once it is met. The cells come first, with
    /// digits as options, then each house's digits, with places as options.
    options: Vec<u16>,
    weights: Vec<u32>,
    /// Needs that are down to one option.
    forced: Vec<usize>,
    /// The guesses in force, and one copy of `options` from before each.
    guesses: Vec<Choice>,
    saved: Vec<u16>,
    /// The digit last placed in each cell.
    digits: Grid,
}

impl<'a> Reference<'a> {
    fn new(shape: &'a Shape) -> Self {
        let (size, cells) = (shape.size, shape.cell_count());
        let mut seats = vec![SmallVec::new(); cells];
        for (index, house) in shape.houses.iter().enumerate() {
            for (place, &cell) in house.members.iter().enumerate() {
                seats[usize::from(cell)].push(((cells + index * size) as u16, place as u8));
            }
        }
        let needs = cells + shape.houses.len() * size;
        Self {
            shape,
            seats,
            options: vec![DigitSet::up_to(size).bits(); needs],
            weights: vec![1; needs],
            forced: Vec::new(),
            guesses: Vec::new(),
            saved: Vec::new(),
            digits: Grid::new(size, size),
        }
    }

    fn run(
        &mut self,
        clues: &Grid,
        meter: &mut Meter<'_>,
        on_solution: &mut dyn FnMut(&Grid) -> ControlFlow<()>,
    ) -> Result<(), Halt> {
        let (mut dead_ends, mut run_length, mut has_solution) = (0, FIRST_RUN, false);
        let mut outcome = self.set_clues(clues);
        loop {
            meter.spend(self.options.len() as u64)?;
            if outcome.and_then(|()| self.meet_forced()).is_err() {
                dead_ends += 1;
            } else if dead_ends > run_length && !has_solution {
                // Early guesses were made without the weights. Nothing is counted twice, because
                // nothing has been counted yet.
                (dead_ends, run_length) = (0, run_length + run_length / 2);
                self.take_back_to(0);
                outcome = Ok(());
                continue;
            } else if let Some(need) = self.tightest_need() {
                outcome = self.guess(need);
                continue;
            } else if on_solution(&self.digits).is_break() {
                return Ok(());
            } else {
                has_solution = true;
            }
            let Some(&last) = self.guesses.last() else { return Ok(()) };
            self.take_back_to(self.guesses.len() - 1);
            outcome = self.rule_out(last);
        }
    }

    fn set_clues(&mut self, clues: &Grid) -> Result<(), DeadEnd> {
        for (cell, clue) in clues.as_slice().iter().enumerate() {
            let Some(digit) = clue.map(Digit::index) else { continue };
            if self.options[cell] >> digit & 1 == 0 {
                return Err(DeadEnd);
            }
            self.place(Choice { cell, digit })?;
        }
        Ok(())
    }

    fn guess(&mut self, need: usize) -> Result<(), DeadEnd> {
        let guess = self.first_option(need, self.options[need]);
        self.guesses.push(guess);
        self.saved.extend_from_slice(&self.options);
        self.place(guess)
    }

    /// Keeps only the first `depth` guesses.
    fn take_back_to(&mut self, depth: usize) {
        let needs = self.options.len();
        if let Some(earlier) = self.saved.chunks_exact(needs).nth(depth) {
            self.options.copy_from_slice(earlier);
        }
        self.saved.truncate(depth * needs);
        self.guesses.truncate(depth);
        self.forced.clear();
    }

    /// The first unmet need with the fewest options for its weight.
    fn tightest_need(&self) -> Option<usize> {
        let (mut best, mut best_count, mut best_weight) = (None, 1, 0);
        for (need, (&options, &weight)) in self.options.iter().zip(&self.weights).enumerate() {
            // An unmet need has at least two options, so most lose without being counted.
            let weight = u64::from(weight);
            if 2 * best_weight < best_count * weight && options != 0 {
                let count = u64::from(options.count_ones());
                if count * best_weight < best_count * weight {
                    (best, best_count, best_weight) = (Some(need), count, weight);
                }
            }
        }
        best
    }

    fn meet_forced(&mut self) -> Result<(), DeadEnd> {
        while let Some(need) = self.forced.pop() {
            if self.options[need] != 0 {
                self.place(self.first_option(need, self.options[need]))?;
            }
        }
        Ok(())
    }

    fn first_option(&self, need: usize, options: u16) -> Choice {
        let option = options.trailing_zeros() as usize;
        match need.checked_sub(self.shape.cell_count()) {
            None => Choice { cell: need, digit: option },
            Some(offset) => {
                let house = &self.shape.houses[offset / self.shape.size];
                Choice { cell: usize::from(house.members[option]), digit: offset % self.shape.size }
            }
        }
    }

    fn place(&mut self, choice: Choice) -> Result<(), DeadEnd> {
        self.digits.as_mut_slice()[choice.cell] = Some(Digit::from_index(choice.digit));
        self.meet(choice.cell, choice.digit)?;
        for seat in 0..self.seats[choice.cell].len() {
            let (first_need, place) = self.seats[choice.cell][seat];
            self.meet(usize::from(first_need) + choice.digit, usize::from(place))?;
        }
        Ok(())
    }

    /// Meets `need` with one option, which rules out its others.
    fn meet(&mut self, need: usize, option: usize) -> Result<(), DeadEnd> {
        let mut others = std::mem::take(&mut self.options[need]) & !(1 << option);
        while others != 0 {
            self.rule_out(self.first_option(need, others))?;
            others &= others - 1;
        }
        Ok(())
    }

    fn rule_out(&mut self, choice: Choice) -> Result<(), DeadEnd> {
        self.strike(choice.cell, choice.digit)?;
        for seat in 0..self.seats[choice.cell].len() {
            let (first_need, place) = self.seats[choice.cell][seat];
            self.strike(usize::from(first_need) + choice.digit, usize::from(place))?;
        }
        Ok(())
    }

    /// Takes an option from `need`, unless that is met.
    #[inline]
    fn strike(&mut self, need: usize, option: usize) -> Result<(), DeadEnd> {
        let before = self.options[need];
        let left = before & !(1 << option);
        self.options[need] = left;
        if left == 0 && before != 0 {
            self.weights[need] = self.weights[need].saturating_add(1);
            return Err(DeadEnd);
        }
        if left.is_power_of_two() {
            self.forced.push(need);
        }
        Ok(())
    }
}
