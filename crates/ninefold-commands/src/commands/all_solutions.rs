//! `solve --all`: every solution, as it is found.

use std::ops::ControlFlow;

use ninefold::{AnyPuzzle, Position, Solver, Verdict};

use crate::answering::{InputRecord, Question, Reply, ReplySink, TextKind};
use crate::output::{FieldValue, OutputRecord, TextRecord};
use crate::status::Status;
use crate::{Exit, Failure};

pub(super) struct Listing {
    pub(super) solver: Solver,
    pub(super) limit: u64,
}

pub(super) struct NumberedSolution {
    /// Absent where the budget ran out in its place.
    solution: Option<AnyPuzzle>,
    /// Counted from 1.
    number: u64,
}

impl Question for Listing {
    type Answer = NumberedSolution;

    const FIELDS: &[&str] = &["solution", "number"];

    fn text_kind(&self) -> TextKind {
        TextKind::Puzzle
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<NumberedSolution>> {
        inputs.iter().map(|input| match self.solver.check(input.position().puzzle()) {
            Ok(Verdict::Multiple(..)) => Reply::empty(Status::Multiple),
            verdict => {
                let solution = verdict.and_then(Verdict::into_unique);
                Reply::proved(
                    solution.map(|only| NumberedSolution { solution: Some(only), number: 1 }),
                )
            }
        })
    }

    fn write_replies(
        &self,
        input: &InputRecord,
        reply: Reply<NumberedSolution>,
        out: &mut impl ReplySink<NumberedSolution>,
    ) {
        if reply.status != Status::Multiple {
            _ = out.reply(input, reply);
            return;
        }
        let mut number = 0;
        let listed = self.solver.each_solution(input.position().puzzle(), |solution| {
            if number == self.limit {
                out.warn(format!("a puzzle has more than {number} solutions; see --limit"));
                return ControlFlow::Break(());
            }
            number += 1;
            let listed = NumberedSolution { solution: Some(solution), number };
            out.reply(input, Reply { exit: Exit::Done, ..Reply::new(Status::Multiple, listed) })
        });
        if let Err(error) = listed {
            let answer = Some(NumberedSolution { solution: None, number: number + 1 });
            _ = out.reply(input, Reply { answer, ..Reply::failed(&error) });
        }
    }

    fn fields<'a>(&'a self, listed: &'a NumberedSolution, record: &mut OutputRecord<'a>) {
        if let Some(solution) = &listed.solution {
            record.set("solution", FieldValue::cells(solution));
        }
        record.set("number", FieldValue::json(&listed.number));
    }

    fn text(
        &self,
        _: &Position<AnyPuzzle>,
        reply: &Reply<NumberedSolution>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        match &reply.answer {
            Some(NumberedSolution { solution: Some(solution), .. }) => out.solution(solution),
            _ => reply.write_status(out),
        }
    }
}
