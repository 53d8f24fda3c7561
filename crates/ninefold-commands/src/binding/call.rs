//! From a command's name and JSON options to a command that is ready to run.

use ninefold::format::Record;
use ninefold::{AnyPuzzle, Repertoire};
use serde::Deserialize;

use super::JsonOptions;
use crate::{
    Canonical, Check, Context, Convert, Count, Explain, Failure, Generate, Hint, Input, Inputs,
    Morph, Player, Rate, Reading, Solve, Sums, Techniques, Verify,
};

/// Each record of a stretch of input, or the reason why it cannot be read.
pub type ReadBatch = Vec<Result<Record, Failure>>;

/// A command with all its options.
pub struct Call {
    pub(super) command: AnyCommand,
    pub(super) context: Context,
    reading: Reading,
    player: Player,
}

/// An enum and no trait object, so that a WebAssembly module links only the commands that it runs.
pub(super) enum AnyCommand {
    Solve(Solve),
    Check(Check),
    Count(Count),
    Rate(Rate),
    Explain(Explain),
    Hint(Hint),
    Verify(Verify),
    Convert(Convert),
    Canonical(Canonical),
    Morph(Morph),
    Generate(Box<Generate>),
    #[cfg(feature = "book")]
    Book(Box<crate::paper::Book>),
    Sums(Sums),
    Techniques(Techniques),
    Variants,
    Language,
    /// Only the packages have this one, which does nothing but read puzzles.
    Read,
}

/// What a command reads, and so which shared options it has.
#[derive(PartialEq, PartialOrd)]
enum Reads {
    Nothing,
    Puzzles,
    /// Also the player's entries and marks.
    Positions,
}

impl Call {
    /// Looks `name` up and takes its options. Of those, `format`, `threads`, `budget` and `lang`
    /// replace what `defaults` says.
    ///
    /// # Errors
    /// There is no such command, it has no such option, or a value has the wrong type.
    pub fn new(name: &str, mut options: JsonOptions, defaults: Context) -> Result<Self, Failure> {
        let (command, reads) = AnyCommand::take(name, &mut options)?;
        let player = if reads == Reads::Positions { options.take()? } else { Player::default() };
        let reading = if reads >= Reads::Puzzles { options.take()? } else { Reading::default() };
        let mut context = match command {
            AnyCommand::Read => defaults,
            _ => options.take_context(defaults)?,
        };
        options.finish()?;
        if let AnyCommand::Generate(request) = &command {
            context.threads = request.count.unwrap_or(1).clamp(1, context.threads as u64) as usize;
        }
        Ok(Self { command, context, reading, player })
    }

    /// The settings with which it will run.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The teaching order that the options of `generate` name or imply, which its lines do not show.
    pub fn repertoire(&self) -> Option<&'static str> {
        let AnyCommand::Generate(request) = &self.command else { return None };
        // Wrong options are reported by the run.
        request.chosen_repertoire().ok()?.map(Repertoire::name)
    }

    /// The records of `input`, some at a time, or the failure that it holds none.
    ///
    /// # Errors
    /// An option is wrong.
    pub fn read(
        &self,
        input: Input,
    ) -> Result<impl Iterator<Item = Result<ReadBatch, Failure>> + use<>, Failure> {
        let batches = self.open(Some(input))?.batches();
        Ok(batches.map(|batch| Ok(batch?.into_iter().map(|each| Ok(each?.record)).collect())))
    }

    /// The one record that `input` holds.
    ///
    /// # Errors
    /// An option is wrong, or the input cannot be read, or holds no puzzle or several.
    pub fn read_one(&self, input: Input) -> Result<Record, Failure> {
        let mut records = self.open(Some(input))?.records();
        match (records.next().transpose()?, records.next().transpose()?) {
            (Some(only), None) => Ok(only.record),
            _ => Err(Failure::refused(
                "the input holds several puzzles, and one is wanted; use read",
            )),
        }
    }

    pub(super) fn open(&self, input: Option<Input>) -> Result<Inputs, Failure> {
        Inputs::new(input.map(Ok), &self.reading, self.player.clone())
    }
}

impl AnyCommand {
    fn take(name: &str, options: &mut JsonOptions) -> Result<(Self, Reads), Failure> {
        Ok(match name {
            "solve" => (Self::Solve(options.take()?), Reads::Puzzles),
            "check" => (Self::Check(options.take()?), Reads::Puzzles),
            "count" => (Self::Count(options.take()?), Reads::Puzzles),
            "rate" => (Self::Rate(options.take()?), Reads::Puzzles),
            "explain" => (Self::Explain(options.take()?), Reads::Positions),
            "hint" => (Self::Hint(options.take()?), Reads::Positions),
            "verify" => (Self::Verify(options.take()?), Reads::Positions),
            "convert" => (Self::Convert(options.take()?), Reads::Positions),
            "canonical" => (Self::Canonical(options.take()?), Reads::Puzzles),
            "morph" => (Self::Morph(options.take()?), Reads::Positions),
            "generate" => (Self::Generate(Box::new(take_generate(options)?)), Reads::Nothing),
            #[cfg(feature = "book")]
            "book" => (Self::Book(Box::new(super::book::take(options)?)), Reads::Puzzles),
            "sums" => (Self::Sums(options.take()?), Reads::Nothing),
            "techniques" => (Self::Techniques(options.take()?), Reads::Nothing),
            "variants" => (Self::Variants, Reads::Nothing),
            "language" => (Self::Language, Reads::Nothing),
            "read" => (Self::Read, Reads::Positions),
            _ => return Err(Failure::refused(format!("there is no command {name:?}"))),
        })
    }
}

/// For a method of [`Call`] that the command, with its options, has no result for.
pub(super) fn lacks(form: &str) -> Failure {
    Failure::refused(format!("a call with these options gives no {form}"))
}

// Where a flag names a file, the packages pass its text.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ExcludeOption {
    exclude: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct LayoutOption {
    layout: Option<String>,
}

pub(super) fn take_excluded(options: &mut JsonOptions) -> Result<Vec<AnyPuzzle>, Failure> {
    puzzles_in("exclude", options.take::<ExcludeOption>()?.exclude)
}

fn take_generate(options: &mut JsonOptions) -> Result<Generate, Failure> {
    let mut request: Generate = options.take()?;
    request.exclude = take_excluded(options)?;
    if let Some(layout) = options.take::<LayoutOption>()?.layout {
        request.set_layout(puzzles_in("layout", vec![layout.clone()]), "layout", &layout)?;
    }
    Ok(request)
}

fn puzzles_in(option: &'static str, texts: Vec<String>) -> Result<Vec<AnyPuzzle>, Failure> {
    let inputs = texts.into_iter().map(move |text| Ok(Input::text(option, text)));
    Inputs::new(inputs, &Reading::default(), Player::default())?.puzzles()
}
