//! A call's answers for many Sudoku of one size as bytes, which NumPy takes without an object for each.
//!
//! A grid is a byte for each cell, with 0 for an empty one. Numbers are little-endian.

use ninefold::{AnyPuzzle, Digit, Error, Grid, Level, Position, Puzzle, Rating, Solver, Sudoku};

use super::call::{AnyCommand, lacks};
use super::{Call, JOB_SIZE};
use crate::commands::explain::Explanation;
use crate::status::Status;
use crate::{Failure, driver};

/// The statuses, in the order of their codes.
const STATUSES: [Status; 6] = [
    Status::Unique,
    Status::None,
    Status::Multiple,
    Status::Stuck,
    Status::Invalid,
    Status::Unknown,
];

/// The names of the statuses, the levels and the techniques, each in the order of its codes.
pub fn code_names() -> [Vec<&'static str>; 3] {
    [
        STATUSES.iter().map(|status| status.name()).collect(),
        Level::ALL.iter().map(|level| level.name()).collect(),
        ninefold::Technique::ALL.iter().map(|technique| technique.name()).collect(),
    ]
}

/// What a command found.
#[derive(Default)]
pub struct GridAnswers {
    /// A code for each puzzle.
    pub statuses: Vec<u8>,
    /// As many bytes for each puzzle:
    ///
    /// | Command | Bytes |
    /// |---|---|
    /// | `solve` | the solution's grid |
    /// | `rate` | ER, EP, ED and the effort as `f32`, and the level as `i8` |
    /// | `explain` | the number of its `effects`, as `u32` |
    pub rows: Vec<u8>,
    /// For each digit that a step places or removes: the step's number as `u16`, and a byte each for its
    /// technique, the row, the column, the digit, and whether it is placed.
    pub effects: Vec<u8>,
}

/// Rating or explaining takes so long that a thread takes only this many puzzles at a time.
const SLOW_JOB_SIZE: usize = 16;

impl Call {
    /// Runs `solve`, `rate` or `explain` on `grids`, which have `size` rows each, and hands over the
    /// results in order.
    ///
    /// # Errors
    /// An option is wrong, no Sudoku has that size, or the run was stopped.
    pub fn answer_grids(
        &self,
        grids: &[u8],
        size: usize,
        mut take: impl FnMut(GridAnswers) + Send,
    ) -> Result<(), Failure> {
        let context = &self.context;
        let (solver, job_size) = match &self.command {
            AnyCommand::Solve(solve) if solve.is_plain() => (context.solver()?, JOB_SIZE),
            AnyCommand::Rate(_) => (context.solver()?, SLOW_JOB_SIZE),
            AnyCommand::Explain(explain) => (explain.teacher(context)?.solver(&[]), SLOW_JOB_SIZE),
            _ => return Err(lacks("arrays")),
        };
        // The library words the refusal of a size, for which a grid of 17 rows is as good as any.
        Sudoku::new(Grid::new(size.min(17), size.min(17)))?;
        let work = |grids: &[u8]| {
            let puzzles = grids.chunks_exact(size * size).map(|cells| sudoku(cells, size));
            let mut answers = GridAnswers::default();
            match &self.command {
                AnyCommand::Solve(_) => answers.solve(&puzzles.collect::<Vec<_>>(), size, &solver),
                AnyCommand::Rate(rate) => {
                    puzzles.for_each(|puzzle| answers.rate(puzzle, rate.effort, &solver));
                }
                _ => puzzles.for_each(|puzzle| answers.explain(puzzle, &solver)),
            }
            answers
        };
        let jobs = grids.chunks(size * size * job_size);
        let collect = |answers| context.check_stop().map(|()| take(answers));
        driver::in_order(context.threads.min(jobs.len()), jobs, work, collect)
    }
}

/// The puzzle, or the status of a grid that is none.
type SudokuOrStatus = Result<Sudoku, Status>;

fn sudoku(cells: &[u8], size: usize) -> SudokuOrStatus {
    let mut grid = Grid::new(size, size);
    grid.as_mut_slice().iter_mut().zip(cells).for_each(|(cell, &byte)| *cell = Digit::new(byte));
    let fits = cells.iter().all(|&byte| usize::from(byte) <= size);
    Sudoku::new(grid).ok().filter(|_| fits).ok_or(Status::Invalid)
}

fn status(error: Error) -> Status {
    Status::of(&error)
}

impl GridAnswers {
    fn add_status(&mut self, status: Status) {
        self.statuses.push(code(&STATUSES, status));
    }

    fn solve(&mut self, puzzles: &[SudokuOrStatus], size: usize, solver: &Solver) {
        let mut solved = solver.solve_all(puzzles.iter().flatten()).into_iter();
        for puzzle in puzzles {
            let mut next = |_| solved.next().expect("each puzzle has a result").map_err(status);
            match puzzle.as_ref().map_err(|&status| status).and_then(&mut next) {
                Ok(solution) => {
                    self.add_status(Status::Unique);
                    self.rows
                        .extend(solution.grid().as_slice().iter().flatten().map(|it| it.get()));
                }
                Err(status) => {
                    self.add_status(status);
                    self.rows.resize(self.rows.len() + size * size, 0);
                }
            }
        }
    }

    fn rate(&mut self, puzzle: SudokuOrStatus, with_effort: bool, solver: &Solver) {
        let rated = puzzle.and_then(|puzzle| match with_effort {
            true => solver.rate_with_effort(&puzzle).map(|it| (it.0, Some(it.1))).map_err(status),
            false => solver.rate(&puzzle).map(|grade| (grade, None)).map_err(status),
        });
        self.add_status(rated.err().unwrap_or(Status::Unique));
        let (grade, effort) = rated.ok().unzip();
        let ratings = grade.map_or([None; 3], |grade| [grade.er(), grade.ep(), grade.ed()]);
        let tenths = ratings.map(|rating| rating.map(Rating::tenths).map(u32::from));
        for tenths in tenths.into_iter().chain([effort.flatten().map(|effort| effort.tenths())]) {
            self.rows.extend(tenths.map_or(f32::NAN, |tenths| tenths as f32 / 10.0).to_le_bytes());
        }
        self.rows.push(grade.map_or(u8::MAX, |grade| code(Level::ALL, grade.level())));
    }

    fn explain(&mut self, puzzle: SudokuOrStatus, solver: &Solver) {
        let start = puzzle.map(|puzzle| Position::new(AnyPuzzle::from(puzzle)));
        let explained = start.and_then(|start| Explanation::of(&start, solver).map_err(status));
        self.add_status(match &explained {
            Ok(explanation) => {
                explanation.unfinished().map_or(Status::Unique, |(status, _)| status)
            }
            Err(status) => *status,
        });
        let mut count = 0_u32;
        for (number, step) in (1_u16..).zip(explained.iter().flat_map(|it| &it.steps)) {
            let ([low, high], technique) =
                (number.to_le_bytes(), code(ninefold::Technique::ALL, step.technique()));
            for (candidates, is_placed) in [(step.placements(), 1), (step.eliminations(), 0)] {
                for candidate in candidates {
                    let (row, col) = (candidate.cell().row() as u8, candidate.cell().col() as u8);
                    self.effects.extend([
                        low,
                        high,
                        technique,
                        row,
                        col,
                        candidate.digit().get(),
                        is_placed,
                    ]);
                    count += 1;
                }
            }
        }
        self.rows.extend(count.to_le_bytes());
    }
}

fn code<T: PartialEq>(all: &[T], one: T) -> u8 {
    all.iter().position(|each| *each == one).map_or(u8::MAX, |code| code as u8)
}
