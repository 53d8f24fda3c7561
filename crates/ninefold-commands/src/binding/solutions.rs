//! A call's solutions without records, which would take longer to write than to find.
//!
//! The working threads pass each solution through `keep`. The results come as a list for each job.

use ninefold::format::plain_lines;
use ninefold::{AnyPuzzle, Error, PlainLine};

use super::Call;
use super::call::{AnyCommand, lacks};
use crate::commands::solve::LANE_BATCH;
use crate::{Failure, driver};

/// The puzzles that a thread takes at a time.
pub const JOB_SIZE: usize = *LANE_BATCH.end();

impl Call {
    /// The result of `solve` for each puzzle.
    ///
    /// # Errors
    /// The call is no plain `solve`, the budget is wrong, or the run was stopped.
    pub fn solve_all<Kept: Send>(
        &self,
        puzzles: &[AnyPuzzle],
        keep: impl Fn(AnyPuzzle) -> Kept + Sync,
    ) -> Result<Vec<Vec<Result<Kept, Error>>>, Failure> {
        let solver = self.context.solver()?;
        self.solve_in_jobs(puzzles, |job| {
            solver.solve_all(job).into_iter().map(|found| found.map(&keep)).collect()
        })
    }

    /// The solutions that need no parsing. A job's list ends at the first line that is not plain or
    /// has not exactly one solution, or sooner; the rest of the job is for [`Call::solve_all`].
    ///
    /// # Errors
    /// As for [`Call::solve_all`].
    pub fn solve_lines<Kept: Send>(
        &self,
        lines: &[PlainLine],
        keep: impl Fn(&PlainLine) -> Kept + Sync,
    ) -> Result<Vec<Vec<Kept>>, Failure> {
        let budget = self.context.work_budget()?;
        self.solve_in_jobs(lines, |job| {
            let (puzzles, mut solutions) = (plain_lines(job.as_flattened(), job.len()), Vec::new());
            ninefold::solve_lines(puzzles, &budget, &mut solutions);
            solutions.as_chunks().0.iter().map(&keep).collect()
        })
    }

    fn solve_in_jobs<Item: Sync, Done: Send>(
        &self,
        items: &[Item],
        work: impl Fn(&[Item]) -> Done + Sync,
    ) -> Result<Vec<Done>, Failure> {
        if !matches!(&self.command, AnyCommand::Solve(solve) if solve.is_plain()) {
            return Err(lacks("bare solutions"));
        }
        let jobs = items.chunks(JOB_SIZE);
        let mut results = Vec::with_capacity(jobs.len());
        let collect = |done| self.context.check_stop().map(|()| results.push(done));
        driver::in_order(self.context.threads.min(jobs.len()), jobs, work, collect)?;
        Ok(results)
    }
}
