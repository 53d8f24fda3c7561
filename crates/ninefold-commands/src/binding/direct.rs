//! Answers as the library's own types, where text would be slower or would say less.

use ninefold::format::{Format, Record};
use ninefold::{AnyPuzzle, Hint, Position, Step};
use serde::Deserialize;

use super::{Fault, Options};
use crate::commands::explain::Explanation;
use crate::output::{Detail, Steps};
use crate::{Context, Failure, Input, Inputs, Player, Reading};

/// Each record of a stretch of input, or the reason why it cannot be read.
pub type Records = Vec<Result<Record, Failure>>;

/// The records of `input`, some at a time, or the failure that it holds none. Takes the options
/// for reading and for the player's work.
///
/// # Errors
/// An option is wrong.
pub fn read(
    input: Input,
    options: &mut Options,
) -> Result<impl Iterator<Item = Result<Records, Failure>> + use<>, Failure> {
    let batches = open(input, options)?.batches();
    Ok(batches.map(|batch| Ok(batch?.into_iter().map(|each| Ok(each?.record)).collect())))
}

/// The one record that `input` holds. Takes the same options as [`read`].
///
/// # Errors
/// An option is wrong, or the input cannot be read, or holds no puzzle or several.
pub fn read_one(input: Input, options: &mut Options) -> Result<Record, Failure> {
    let mut records = open(input, options)?.records();
    match (records.next().transpose()?, records.next().transpose()?) {
        (Some(only), None) => Ok(only.record),
        _ => Err(Failure::refused("the input holds several puzzles, and one is wanted; use read")),
    }
}

fn open(input: Input, options: &mut Options) -> Result<Inputs, Failure> {
    Inputs::new([Ok(input)], &options.take()?, options.take()?)
}

/// The puzzles in `texts`, each in any format, which are the value of the option `name`.
pub(super) fn puzzles(name: &'static str, texts: Vec<String>) -> Result<Vec<AnyPuzzle>, Failure> {
    let inputs = texts.into_iter().map(move |text| Ok(Input::text(name, text)));
    Inputs::new(inputs, &Reading::default(), Player::default())?.puzzles()
}

/// Takes the option `exclude`, which has the text of the files that the flag would name.
pub(super) fn excluded(options: &mut Options) -> Result<Vec<AnyPuzzle>, Failure> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Texts {
        exclude: Vec<String>,
    }
    puzzles("exclude", options.take::<Texts>()?.exclude)
}

/// The steps of `explain`, or else of `hint`, and the position from which they start. Takes the
/// options `rules`, `short` and `budget`, which must be the last that `caller` has.
///
/// # Errors
/// An option is wrong, the puzzle has no solution or several, the rules got stuck, or the budget
/// ran out.
pub fn steps(
    position: Position<AnyPuzzle>,
    to_the_end: bool,
    mut options: Options,
    caller: &str,
) -> Result<(Position<AnyPuzzle>, Vec<Step>), Fault> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Rules {
        rules: Vec<String>,
        short: bool,
    }
    let context = options.take_context(Context::new(Format::Jsonl))?;
    let Rules { rules, short } = options.take()?;
    let solver = context.solver(&rules)?.short(short);
    options.finish(caller)?;
    if to_the_end {
        let explanation = Explanation::of(&position, &solver)?;
        return match explanation.unfinished() {
            Some((status, reason)) => Err(Fault::new(status, &reason)),
            None => Ok((explanation.start, explanation.steps)),
        };
    }
    let steps = if let Hint::Steps(steps) = solver.hint(&position)? { steps } else { Vec::new() };
    Ok((position, steps))
}

/// `steps` as they stand in a JSON record.
pub fn steps_json(steps: &[Step]) -> String {
    serde_json::to_string(&Steps::new(steps, Detail::Full)).expect("steps are always written")
}
