//! Answers as the library's own types, where text would be slower or would say less.

use ninefold::format::{Format, Record};
use ninefold::{AnyPuzzle, Hint, Language, Position, Step};
use serde::Deserialize;

use super::{Fault, Options};
use crate::commands::explain::Explanation;
use crate::output::{Detail, Steps, Telling};
use crate::teacher::Teacher;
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

/// Steps, with the position from which they start and the language in which to tell them.
pub struct Walk {
    pub start: Position<AnyPuzzle>,
    pub steps: Vec<Step>,
    pub language: Language,
}

impl Walk {
    /// The steps as they stand in a JSON record.
    pub fn json(&self) -> String {
        let steps = Steps::new(&self.steps, Telling::new(Detail::Full, &self.language));
        serde_json::to_string(&steps).expect("steps are always written")
    }
}

/// The steps of `explain`, or else of `hint`. Takes the options `rules`, `short`, `repertoire`,
/// `lang` and `budget`, which must be the last that `caller` has.
///
/// # Errors
/// An option is wrong, the puzzle has no solution or several, the rules got stuck, or the budget
/// ran out.
pub fn steps(
    record: Record,
    to_the_end: bool,
    mut options: Options,
    caller: &str,
) -> Result<Walk, Fault> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Rules {
        rules: Vec<String>,
        short: bool,
        repertoire: Option<String>,
    }
    let context = options.take_context(Context::new(Format::Jsonl))?;
    let Rules { rules, short, repertoire } = options.take()?;
    let teacher = Teacher::new(&context, &rules, repertoire.as_deref())?.short(short);
    options.finish(caller)?;
    let (solver, language) = (teacher.solver(record.fields()), context.language);
    let start = record.into_position();
    if to_the_end {
        let explanation = Explanation::of(&start, &solver)?;
        return match explanation.unfinished() {
            Some((status, reason)) => Err(Fault::new(status, &reason)),
            None => Ok(Walk { start: explanation.start, steps: explanation.steps, language }),
        };
    }
    let steps = if let Hint::Steps(steps) = solver.hint(&start)? { steps } else { Vec::new() };
    Ok(Walk { start, steps, language })
}
