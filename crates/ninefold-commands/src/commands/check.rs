//! `check`: one solution, several or none, and why.

use std::ops::RangeInclusive;

use clap::Args;
use ninefold::{AnyPuzzle, Candidate, Constraint, Error, Position, Solver};
use serde::Deserialize;

use super::solve::LANE_BATCH;
use crate::answering::{self, InputRecord, Question, Reply};
use crate::output::{CellView, FieldValue, OutputRecord, TextRecord};
use crate::{Command, Context, Exit, Failure, Inputs, Sink};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Check {
    /// Also name the clues that could go: givens, and a variant's further clues
    #[arg(long)]
    pub minimal: bool,
}

impl Command for Check {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let question = Checking { solver: context.solver()?, minimal: self.minimal };
        answering::run(&question, inputs, context, sink)
    }
}

struct Checking {
    solver: Solver,
    minimal: bool,
}

struct CheckedPuzzle {
    solution: AnyPuzzle,
    spare: Option<Vec<SpareClue>>,
}

/// A clue that could go.
enum SpareClue {
    Given(Candidate),
    Constraint(Constraint),
}

impl SpareClue {
    fn name(&self) -> String {
        match self {
            Self::Given(given) => given.cell().to_string(),
            Self::Constraint(constraint) => constraint.to_string(),
        }
    }

    fn json(&self) -> String {
        match self {
            Self::Given(given) => serde_json::to_string(&CellView::from(given)).unwrap_or_default(),
            Self::Constraint(constraint) => constraint.json().to_string(),
        }
    }
}

impl Checking {
    fn finish(&self, puzzle: &AnyPuzzle, solution: AnyPuzzle) -> Result<CheckedPuzzle, Error> {
        Ok(CheckedPuzzle { solution, spare: self.minimal.then(|| self.spare(puzzle)).transpose()? })
    }

    fn spare(&self, puzzle: &AnyPuzzle) -> Result<Vec<SpareClue>, Error> {
        let mut spare: Vec<_> =
            self.solver.spare_clues(puzzle)?.into_iter().map(SpareClue::Given).collect();
        if let Some(variant) = puzzle.as_sudoku().filter(|sudoku| sudoku.is_variant()) {
            spare.extend(
                self.solver.spare_constraints(variant)?.into_iter().map(SpareClue::Constraint),
            );
        }
        Ok(spare)
    }
}

impl Question for Checking {
    type Answer = CheckedPuzzle;

    const FIELDS: &[&str] = &["solution", "minimal", "spare"];

    fn batch_sizes(&self) -> RangeInclusive<usize> {
        if self.minimal { 1..=64 } else { LANE_BATCH }
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<CheckedPuzzle>> {
        let puzzles = inputs.iter().map(|input| input.position().puzzle());
        let solved = self.solver.solve_all(puzzles.clone()).into_iter().zip(puzzles);
        solved.map(|(solved, puzzle)| Reply::proved(solved.and_then(|s| self.finish(puzzle, s))))
    }

    fn fields<'a>(&'a self, checked: &'a CheckedPuzzle, record: &mut OutputRecord<'a>) {
        record.set("solution", FieldValue::cells(&checked.solution));
        if let Some(spare) = &checked.spare {
            record.set("minimal", FieldValue::json(&spare.is_empty()));
            let items: Vec<String> = spare.iter().map(SpareClue::json).collect();
            record.set("spare", FieldValue::Json(format!("[{}]", items.join(",")).into()));
        }
    }

    fn text(
        &self,
        _: &Position<AnyPuzzle>,
        reply: &Reply<CheckedPuzzle>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        match reply.answer.as_ref().map(|checked| checked.spare.as_deref()) {
            None => reply.write_status_and_reason(out),
            Some(None) => writeln!(out, "unique\texactly one solution"),
            Some(Some([])) => writeln!(out, "unique\tminimal: no clue can go"),
            Some(Some(spare)) => {
                let names: Vec<String> = spare.iter().map(SpareClue::name).collect();
                writeln!(out, "unique\tany one of these clues could go: {}", names.join(", "));
            }
        }
        Ok(())
    }
}
