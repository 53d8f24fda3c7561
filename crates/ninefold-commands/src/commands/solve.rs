//! `solve`: by search, or by chosen techniques.

use std::ops::RangeInclusive;

use clap::Args;
use ninefold::format::Batch;
use ninefold::{AnyPuzzle, Budget, Error, ErrorKind, Position, Repertoire, Solver, solve_lines};
use serde::Deserialize;

use super::all_solutions::Listing;
use crate::answering::{self, InputRecord, Question, Reply, TextKind};
use crate::output::{FieldValue, OutputRecord, TextRecord};
use crate::status::Status;
use crate::teacher::Teacher;
use crate::{Command, Context, Exit, Failure, Inputs, Sink, parse};

/// So many puzzles that the vector lanes which idle at the end of a batch hardly matter.
pub(crate) const LANE_BATCH: RangeInclusive<usize> = 1024..=1024;

#[derive(Args, Clone, Debug, Default, Deserialize, PartialEq)]
#[serde(default)]
pub struct Solve {
    /// Print any solution, without the proof
    #[arg(long)]
    pub first: bool,
    /// Print every solution
    #[arg(long)]
    pub all: bool,
    /// With --all, stop at N solutions of a puzzle [default: 10000]
    #[arg(long, value_name = "N")]
    pub limit: Option<u64>,
    /// Use these techniques alone; where they get stuck, print the position reached
    #[arg(long, value_name = "A,B,...")]
    pub rules: Vec<String>,
    /// With --rules: standard, or full, which a rarer technique implies
    #[arg(long)]
    pub repertoire: Option<String>,
}

impl Solve {
    /// Whether no option is given, so that it asks for the one solution and nothing else.
    pub(crate) fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

impl Command for Solve {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let teacher = Teacher::new(context, &self.rules, self.repertoire.as_deref())?;
        match (self.first, self.rules.is_empty()) {
            (false, true) if self.all => {
                let question =
                    Listing { solver: context.solver()?, limit: parse::limit(self.limit)? };
                answering::run(&question, inputs, context, sink)
            }
            _ if self.all => Err(Failure::refused("--all takes neither --first nor --rules")),
            _ if self.limit.is_some() => Err(Failure::refused("--limit is for --all")),
            (first, true) => {
                let question =
                    Searching { solver: context.solver()?, budget: context.work_budget()?, first };
                answering::run(&question, inputs, context, sink)
            }
            (false, false) => answering::run(&Deducing { teacher }, inputs, context, sink),
            (true, false) => Err(Failure::refused("--first searches, and --rules never does")),
        }
    }
}

struct Searching {
    solver: Solver,
    budget: Budget,
    /// Whether any solution will do.
    first: bool,
}

impl Searching {
    fn first_found(&self, puzzles: &[&AnyPuzzle]) -> Vec<Result<AnyPuzzle, Error>> {
        let found = self.solver.search_all(puzzles.iter().copied(), 1).into_iter().zip(puzzles);
        // Where there is none, solving again gives the reason.
        found
            .map(|(found, &puzzle)| {
                found?.into_first().map_or_else(|| self.solver.solve(puzzle), Ok)
            })
            .collect()
    }
}

impl Question for Searching {
    type Answer = AnyPuzzle;

    const FIELDS: &[&str] = &["solution"];

    fn batch_sizes(&self) -> RangeInclusive<usize> {
        LANE_BATCH
    }

    fn text_kind(&self) -> TextKind {
        TextKind::Puzzle
    }

    fn shortcut(&self, batch: &mut Batch, out: &mut Vec<u8>) -> usize {
        if self.first {
            0
        } else {
            batch.take_plain_lines(|lines| solve_lines(lines, &self.budget, out))
        }
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<AnyPuzzle>> {
        let puzzles: Vec<&AnyPuzzle> =
            inputs.iter().map(|input| input.position().puzzle()).collect();
        let (status, solved) = if self.first {
            (Status::Unchecked, self.first_found(&puzzles))
        } else {
            (Status::Unique, self.solver.solve_all(puzzles))
        };
        solved.into_iter().map(move |solved| Reply::of(status, solved))
    }

    fn fields<'a>(&'a self, solution: &'a AnyPuzzle, record: &mut OutputRecord<'a>) {
        record.set("solution", FieldValue::cells(solution));
    }

    #[inline]
    fn text(
        &self,
        _: &Position<AnyPuzzle>,
        reply: &Reply<AnyPuzzle>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        match &reply.answer {
            Some(solution) => out.solution(solution),
            None => reply.write_status(out),
        }
    }
}

struct Deducing {
    teacher: Teacher,
}

impl Deducing {
    fn deduce(&self, puzzle: &AnyPuzzle) -> Reply<Position<AnyPuzzle>> {
        let solver = self.teacher.solver(&[]);
        let reached = match solver.deduce(puzzle) {
            Ok(reached) if reached.empty_count() > 0 => reached,
            finished => return Reply::proved(finished),
        };
        let mut reason = stuck_with(reached.empty_count());
        if solver.solve(puzzle).is_err_and(|error| error.kind() == ErrorKind::MultipleSolutions) {
            reason.push_str("; the puzzle has several solutions");
        }
        Reply::new(Status::Stuck, reached).because(reason)
    }
}

pub(super) fn stuck_with(empty_cells: usize) -> String {
    format!("the rules got stuck with {empty_cells} of the cells empty")
}

impl Question for Deducing {
    type Answer = Position<AnyPuzzle>;

    const FIELDS: &[&str] = &["solution", "position"];

    fn text_kind(&self) -> TextKind {
        TextKind::Puzzle
    }

    fn repertoire(&self) -> Option<Repertoire> {
        self.teacher.chosen
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<Self::Answer>> {
        inputs.iter().map(|input| self.deduce(input.position().puzzle()))
    }

    fn fields<'a>(&'a self, reached: &'a Self::Answer, record: &mut OutputRecord<'a>) {
        match reached.empty_count() {
            0 => record.set("solution", FieldValue::cells(&reached.current())),
            _ => record.set("position", &reached.current()),
        }
    }

    fn text(
        &self,
        _: &Position<AnyPuzzle>,
        reply: &Reply<Self::Answer>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        match &reply.answer {
            Some(reached) if reached.empty_count() == 0 => out.solution(&reached.current()),
            Some(reached) => out.puzzle(&reached.current()),
            None => reply.write_status(out),
        }
    }
}
