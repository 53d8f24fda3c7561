//! Answers as the library's own types, where text would be slower or would say less.

use ninefold::format::Record;
use ninefold::{AnyPuzzle, Error, Position, Step};

use super::{Options, without_flags};
use crate::commands::explain::Explanation;
use crate::output::{Detail, Steps};
use crate::status::Status;
use crate::{Context, Failure, Input, Inputs, Player, Reading, driver};

/// Enough puzzles to keep the vector lanes busy.
pub const JOB_SIZE: usize = 1024;

/// Hands each record of `input` to `take`, or the reason why it cannot be read. Takes the options
/// for reading and for the player's work.
///
/// # Errors
/// An option is wrong, the input holds no puzzle, or `take` failed.
pub fn read<Fault: From<Failure>>(
    input: Input,
    options: &mut Options,
    mut take: impl FnMut(Result<Record, Failure>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut inputs =
        Inputs::new([Ok(input)], &options.take()?, options.take()?).map_err(without_flags)?;
    while let Some(piece) = inputs.next_batch(JOB_SIZE) {
        let (name, batch) = piece?;
        for parsed in batch.parse() {
            let located = inputs.player.locate(&name, parsed);
            take(located.map(|located| located.record).map_err(without_flags))?;
        }
    }
    Ok(())
}

/// The puzzles in `texts`, each in any format, which are the value of the option `name`.
///
/// # Errors
/// A text holds no puzzle, or one that cannot be read.
pub fn puzzles(name: &'static str, texts: Vec<String>) -> Result<Vec<AnyPuzzle>, Failure> {
    let inputs = texts.into_iter().map(move |text| Ok(Input::text(name, text)));
    Inputs::new(inputs, &Reading::default(), Player::default())?.puzzles()
}

/// The one position that `text` holds. Takes the options for reading and for the player's work.
///
/// # Errors
/// The text cannot be read, or holds no puzzle or several.
pub fn position(text: &str, options: &mut Options) -> Result<Position<AnyPuzzle>, Failure> {
    let input = [Ok(Input::text("puzzle", text))];
    let inputs = Inputs::new(input, &options.take()?, options.take()?).map_err(without_flags)?;
    let records: Result<Vec<_>, _> = inputs.records().take(2).collect();
    match records.map_err(without_flags)?.as_slice() {
        [only] => Ok(only.record.position().clone()),
        _ => Err(Failure::refused("the text holds several puzzles, and one is wanted")),
    }
}

/// `position` with its mistakes mended, and the steps from there: what `explain` tells, as data.
///
/// # Errors
/// A rule is unknown, the puzzle has no solution or several, or the budget ran out.
pub fn walk(
    position: &Position<AnyPuzzle>,
    rules: &[String],
    context: &Context,
) -> Result<(Position<AnyPuzzle>, Vec<Step>), Failure> {
    let explanation = Explanation::of(position, &context.solver(rules).map_err(without_flags)?)?;
    Ok((explanation.start, explanation.steps))
}

/// [`ninefold::Solver::solve_all`] on the context's threads.
///
/// # Errors
/// The budget is wrong, or the run was stopped.
pub fn solve_all(
    puzzles: &[AnyPuzzle],
    context: &Context,
) -> Result<Vec<Result<AnyPuzzle, Error>>, Failure> {
    let solver = context.solver(&[]).map_err(without_flags)?;
    let jobs = puzzles.chunks(JOB_SIZE);
    let mut solutions = Vec::with_capacity(puzzles.len());
    let keep = |mut solved| context.check_stop().map(|()| solutions.append(&mut solved));
    driver::in_order(context.threads.min(jobs.len()), jobs, |job| solver.solve_all(job), keep)?;
    Ok(solutions)
}

/// `steps` as they stand in a JSON record.
pub fn steps_json(steps: &[Step]) -> String {
    serde_json::to_string(&Steps(steps, Detail::Full)).expect("steps are always written")
}

/// The `status` that a record would have for `error`.
pub fn status_of(error: &Error) -> &'static str {
    Status::of(error).name()
}
