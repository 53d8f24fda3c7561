//! `convert`: the same puzzle in another format.

use std::ops::RangeInclusive;

use clap::Args;
use ninefold::{AnyPuzzle, Position};
use serde::Deserialize;

use crate::answering::{self, InputRecord, Question, Reply, TextKind};
use crate::output::{OutputRecord, TextRecord};
use crate::status::Status;
use crate::{Command, Context, Exit, Failure, Inputs, Sink};

#[derive(Args, Clone, Debug, Default, Deserialize)]
pub struct Convert {}

impl Command for Convert {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        answering::run(self, inputs, context, sink)
    }
}

impl Question for Convert {
    type Answer = ();

    const FIELDS: &[&str] = &[];

    fn batch_sizes(&self) -> RangeInclusive<usize> {
        1024..=1024
    }

    fn text_kind(&self) -> TextKind {
        TextKind::Copy
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<()>> {
        inputs.iter().map(|_| Reply::new(Status::Unchecked, ()))
    }

    fn fields<'a>(&'a self, (): &'a (), _: &mut OutputRecord<'a>) {}

    fn text(
        &self,
        position: &Position<AnyPuzzle>,
        _: &Reply<()>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        out.position(position)
    }
}
