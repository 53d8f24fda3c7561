//! `count`: the number of solutions, up to a limit.

use std::ops::RangeInclusive;

use clap::Args;
use ninefold::{AnyPuzzle, Position, Solver};
use serde::Deserialize;

use crate::answering::{self, InputRecord, Question, Reply};
use crate::output::{FieldValue, OutputRecord, TextRecord};
use crate::status::Status;
use crate::{Command, Context, Exit, Failure, Inputs, Sink, parse};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Count {
    /// Stop at N solutions and print N+ [default: 10000]
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,
}

impl Command for Count {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let limit = parse::limit(self.limit)?;
        answering::run(
            &CountingSolutions { solver: context.solver()?, limit },
            inputs,
            context,
            sink,
        )
    }
}

struct CountingSolutions {
    solver: Solver,
    limit: u64,
}

impl CountingSolutions {
    fn reply(&self, count: u64) -> Reply<u64> {
        let status = match count {
            0 => Status::None,
            1 if self.limit == 1 => Status::Unchecked,
            1 => Status::Unique,
            _ => Status::Multiple,
        };
        Reply { exit: Exit::Done, ..Reply::new(status, count) }
    }
}

impl Question for CountingSolutions {
    type Answer = u64;

    const FIELDS: &[&str] = &["count", "limited"];

    fn batch_sizes(&self) -> RangeInclusive<usize> {
        256..=1024
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<u64>> {
        let puzzles = inputs.iter().map(|input| input.position().puzzle());
        self.solver.search_all(puzzles, self.limit).into_iter().map(|found| match found {
            Ok(solutions) => self.reply(solutions.count()),
            Err(error) => Reply::failed(&error),
        })
    }

    fn fields<'a>(&'a self, count: &'a u64, record: &mut OutputRecord<'a>) {
        record.set("count", FieldValue::json(count));
        record.set("limited", FieldValue::json(&(*count == self.limit)));
    }

    fn text(
        &self,
        _: &Position<AnyPuzzle>,
        reply: &Reply<u64>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        match reply.answer {
            Some(count) if count == self.limit => writeln!(out, "{count}+"),
            Some(count) => writeln!(out, "{count}"),
            None => reply.write_status(out)?,
        }
        Ok(())
    }
}
