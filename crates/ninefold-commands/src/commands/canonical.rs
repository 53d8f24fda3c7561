//! `canonical`: one form for all morphs of a puzzle, and the part of a data set that it goes to.

use std::ops::RangeInclusive;

use clap::Args;
use ninefold::{AnyPuzzle, Position, Solver};
use serde::Deserialize;

use crate::answering::{self, InputRecord, Question, Reply};
use crate::distinct::CanonicalForm;
use crate::output::{FieldValue, OutputRecord, TextRecord};
use crate::status::Status;
use crate::{Command, Context, Exit, Failure, Inputs, Sink, loose};

/// Splits that were made without a seed must come out the same for ever.
const DEFAULT_SEED: &str = "0";

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Canonical {
    /// minlex, or solution for the form whose solution comes first [default: minlex]
    #[arg(long)]
    pub form: Option<String>,
    /// Also say train, validation or test, in these shares; with two, train or test
    #[arg(long, value_name = "80:10:10")]
    #[serde(deserialize_with = "loose::shares")]
    pub split: Option<String>,
    /// Any text; another seed gives another split [default: 0]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[serde(deserialize_with = "loose::text")]
    pub seed: Option<String>,
}

impl Command for Canonical {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let solver = match self.form.as_deref().map(str::to_ascii_lowercase).as_deref() {
            None | Some("minlex") => None,
            Some("solution") => Some(context.solver()?),
            Some(other) => {
                let cause = format!("unknown form {other:?}; expected minlex or solution");
                return Err(Failure::refused(cause).about("--form"));
            }
        };
        let split = self.split.as_deref().map(Split::parse).transpose()?;
        if split.is_none() && self.seed.is_some() {
            return Err(Failure::refused("--seed is for --split; a form depends on no seed"));
        }
        let further = [("solution_automorphisms", solver.is_some()), ("split", split.is_some())];
        let further = further.into_iter().filter_map(|(name, is)| is.then_some(name)).collect();
        let seed = self.seed.as_deref().unwrap_or(DEFAULT_SEED);
        answering::run(&Canonicalising { solver, split, seed, further }, inputs, context, sink)
    }
}

/// Each part with the sum of the shares up to it, as a fraction: 0.8, 0.9 and 1 for `80:10:10`.
struct Split(Vec<(&'static str, f64)>);

impl Split {
    fn parse(text: &str) -> Result<Self, Failure> {
        let share = |share: &str| share.trim().parse().ok().filter(|&share: &f64| share >= 0.0);
        let shares: Vec<f64> =
            text.split(':').map(share).collect::<Option<_>>().unwrap_or_default();
        let total: f64 = shares.iter().sum();
        let names: &[_] = match shares.len() {
            2 if total.is_normal() => &["train", "test"],
            3 if total.is_normal() => &["train", "validation", "test"],
            _ => {
                let cause = format!("{text:?} is not two or three shares, such as 80:10:10");
                return Err(Failure::refused(cause).about("--split"));
            }
        };
        let ends = (1..=shares.len()).map(|count| shares[..count].iter().sum::<f64>() / total);
        Ok(Self(names.iter().copied().zip(ends).collect()))
    }

    fn part(&self, fraction: f64) -> &'static str {
        self.0[self.0.partition_point(|&(_, end)| end <= fraction)].0
    }
}

struct Canonicalising<'a> {
    /// For the solution-first form.
    solver: Option<Solver>,
    split: Option<Split>,
    seed: &'a str,
    further: Vec<&'static str>,
}

impl Canonicalising<'_> {
    fn part(&self, form: &CanonicalForm) -> Option<&'static str> {
        Some(self.split.as_ref()?.part(form.fraction(self.seed)))
    }
}

impl Question for Canonicalising<'_> {
    type Answer = CanonicalForm;

    const FIELDS: &'static [&'static str] = &["canonical", "automorphisms"];

    fn further_fields(&self) -> &[&'static str] {
        &self.further
    }

    fn batch_sizes(&self) -> RangeInclusive<usize> {
        256..=1024
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<CanonicalForm>> {
        inputs.iter().map(|input| match (&self.solver, input.position().puzzle()) {
            (Some(solver), puzzle) => Reply::proved(solver.canonical(puzzle)),
            (None, puzzle) => Reply::of(Status::Unchecked, CanonicalForm::of(puzzle)),
        })
    }

    fn fields<'a>(&'a self, form: &'a CanonicalForm, record: &mut OutputRecord<'a>) {
        record.set("canonical", form.puzzle());
        record.set("automorphisms", FieldValue::json(&form.automorphisms()));
        if let Some(count) = form.solution_automorphisms() {
            record.set("solution_automorphisms", FieldValue::json(&count));
        }
        if let Some(part) = self.part(form) {
            record.set("split", part);
        }
    }

    fn text(
        &self,
        _: &Position<AnyPuzzle>,
        reply: &Reply<CanonicalForm>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        let Some(form) = &reply.answer else { return reply.write_status(out) };
        match self.part(form) {
            Some(part) => writeln!(out, "{}\t{part}", form.puzzle()),
            None if out.is_drawn() => writeln!(out, "{}", form.puzzle()),
            None => out.puzzle(form.puzzle())?,
        }
        Ok(())
    }
}
