//! Solving a batch on the context's threads, without the records that would take longer than the
//! search. The threads hand each solution to `keep`, and the results come as a list for each job.

use ninefold::format::plain_lines;
use ninefold::{AnyPuzzle, Error, PlainLine};

use crate::commands::solve::LANE_BATCH;
use crate::{Context, Failure, driver};

/// The puzzles that a thread takes at a time.
pub const JOB_SIZE: usize = *LANE_BATCH.end();

/// The result of each puzzle.
///
/// # Errors
/// The budget is wrong, or the run was stopped.
pub fn solve_all<Kept: Send>(
    puzzles: &[AnyPuzzle],
    context: &Context,
    keep: impl Fn(AnyPuzzle) -> Kept + Sync,
) -> Result<Vec<Vec<Result<Kept, Error>>>, Failure> {
    let solver = context.solver()?;
    in_jobs(puzzles, context, |job| {
        solver.solve_all(job).into_iter().map(|found| found.map(&keep)).collect()
    })
}

/// The solutions that need no parsing. A job's list ends at the first line that is not plain or
/// has not exactly one solution, or sooner; the rest of the job is for [`solve_all`].
///
/// # Errors
/// The budget is wrong, or the run was stopped.
pub fn solve_lines<Kept: Send>(
    lines: &[PlainLine],
    context: &Context,
    keep: impl Fn(&PlainLine) -> Kept + Sync,
) -> Result<Vec<Vec<Kept>>, Failure> {
    let budget = context.work_budget()?;
    in_jobs(lines, context, |job| {
        let mut solutions = Vec::new();
        ninefold::solve_lines(plain_lines(job.as_flattened(), job.len()), &budget, &mut solutions);
        solutions.as_chunks().0.iter().map(&keep).collect()
    })
}

fn in_jobs<Item: Sync, Done: Send>(
    items: &[Item],
    context: &Context,
    work: impl Fn(&[Item]) -> Done + Sync,
) -> Result<Vec<Done>, Failure> {
    let jobs = items.chunks(JOB_SIZE);
    let mut results = Vec::with_capacity(jobs.len());
    let collect = |done| context.check_stop().map(|()| results.push(done));
    driver::in_order(context.threads.min(jobs.len()), jobs, work, collect)?;
    Ok(results)
}
