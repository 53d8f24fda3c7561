//! `morph`: random equivalents of each puzzle.

use std::ops::RangeInclusive;

use clap::Args;
use ninefold::{AnyPuzzle, Position};
use serde::Deserialize;

use crate::answering::{self, InputRecord, Question, Reply, ReplySink, TextKind};
use crate::output::{FieldValue, OutputRecord, TextRecord};
use crate::status::Status;
use crate::{Command, Context, Exit, Failure, Inputs, Sink, loose, parse};

/// Fields that hold a grid are morphed with the puzzle, except this one.
const KEPT: [&str; 1] = ["canonical"];
/// The fields that name cells in words or lists, and would be false of a morph.
const DROPPED: [&str; 4] = ["steps", "mistakes", "spare", "reason"];

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Morph {
    /// How many of each puzzle [default: 1]
    #[arg(short = 'n', long, value_name = "K")]
    pub count: Option<u64>,
    /// Any text; the same seed gives the same morphs [default: a fresh one]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[serde(deserialize_with = "loose::text")]
    pub seed: Option<String>,
}

impl Command for Morph {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let (seed, count) = (parse::required_seed(self.seed.as_deref())?, self.count.unwrap_or(1));
        if count == 0 {
            return Err(Failure::refused("--count must be at least 1"));
        }
        answering::run(&Morphing { seed, count }, inputs, context, sink)
    }
}

struct Morphing<'a> {
    seed: &'a str,
    count: u64,
}

impl Question for Morphing<'_> {
    /// The morph's number, counted from 1.
    type Answer = u64;

    const FIELDS: &'static [&'static str] = &["number"];

    fn batch_sizes(&self) -> RangeInclusive<usize> {
        64..=1024
    }

    fn text_kind(&self) -> TextKind {
        TextKind::Copy
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<u64>> {
        inputs.iter().map(|_| Reply::empty(Status::Unchecked))
    }

    fn write_replies(&self, input: &InputRecord, _: Reply<u64>, out: &mut impl ReplySink<u64>) {
        let names = input.fields().iter().map(|field| field.name());
        let dropped: Vec<&str> = names.filter(|name| DROPPED.contains(name)).collect();
        if !dropped.is_empty() {
            out.warn(format!("the fields {dropped:?} would be false of a morph: left out"));
        }
        for index in 0..self.count {
            let morph = ninefold::Morph::random(input.position().puzzle(), self.seed, index);
            let morphed = morph.and_then(|morph| input.morphed(&morph, &KEPT, &DROPPED));
            let written = match &morphed {
                Ok(morphed) => out.reply(morphed, Reply::new(Status::Unchecked, index + 1)),
                Err(error) => out.reply(input, Reply::failed(error)),
            };
            if written.is_break() || morphed.is_err() {
                return;
            }
        }
    }

    fn fields<'a>(&'a self, number: &'a u64, record: &mut OutputRecord<'a>) {
        record.set("number", FieldValue::json(number));
    }

    fn text(
        &self,
        position: &Position<AnyPuzzle>,
        reply: &Reply<u64>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        if reply.answer.is_some() { out.position(position) } else { reply.write_status(out) }
    }
}
