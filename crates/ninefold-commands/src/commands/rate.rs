//! `rate`: level and ratings.

use clap::Args;
use ninefold::{AnyPuzzle, Error, Grade, Kind, Position, Puzzle, Rating, Solver, Technique};
use serde::Deserialize;

use crate::answering::{self, Question, Reply};
use crate::output::{Record, Text};
use crate::{Command, Context, Exit, Failure, Inputs, Sink};

#[derive(Args, Clone, Debug, Default, Deserialize)]
pub struct Rate {}

impl Command for Rate {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let question =
            Grading { solver: context.solver(&[])?, shows_technique: context.writes_records() };
        answering::run(&question, inputs, context, sink)
    }
}

/// The fields that tell how hard a puzzle is.
pub(crate) struct Graded {
    pub(crate) kind: Kind,
    pub(crate) grade: Grade,
    pub(crate) technique: Option<Technique>,
}

impl Graded {
    pub(crate) fn of(puzzle: &AnyPuzzle, solver: &Solver) -> Result<Self, Error> {
        let grade = solver.rate(puzzle)?;
        Ok(Self { kind: puzzle.kind(), grade, technique: solver.hardest_technique(puzzle)? })
    }

    /// Sets `level`, `technique` and for a Sudoku `rating`.
    pub(crate) fn main_fields(&self, record: &mut Record<'_>) {
        record.set("level", self.grade.level().name());
        record.set("technique", self.technique.map(Technique::name));
        if self.kind == Kind::Sudoku {
            record.set("rating", self.grade.er());
        }
    }

    pub(crate) fn all_fields(&self, record: &mut Record<'_>) {
        self.main_fields(record);
        if self.kind == Kind::Sudoku {
            record.set("ep", self.grade.ep());
            record.set("ed", self.grade.ed());
        }
    }
}

struct Grading {
    solver: Solver,
    /// The hardest technique takes a second walk through the puzzle, in the teaching order.
    shows_technique: bool,
}

impl Grading {
    fn grade(&self, puzzle: &AnyPuzzle) -> Result<Graded, Error> {
        if self.shows_technique {
            return Graded::of(puzzle, &self.solver);
        }
        Ok(Graded { kind: puzzle.kind(), grade: self.solver.rate(puzzle)?, technique: None })
    }
}

impl Question for Grading {
    type Answer = Graded;

    const FIELDS: &[&str] = &["level", "technique", "rating", "ep", "ed"];

    fn answer(&self, positions: &[&Position<AnyPuzzle>]) -> impl Iterator<Item = Reply<Graded>> {
        positions.iter().map(|position| Reply::proved(self.grade(position.puzzle())))
    }

    fn fields<'a>(&self, graded: &'a Graded, record: &mut Record<'a>) {
        graded.all_fields(record);
    }

    fn text(
        &self,
        position: &Position<AnyPuzzle>,
        reply: &Reply<Graded>,
        out: &mut Text<'_>,
    ) -> Result<(), Failure> {
        let grade = reply.answer.as_ref().map(|graded| graded.grade);
        let column = |rating: fn(&Grade) -> Option<Rating>| {
            grade.as_ref().and_then(rating).map_or("-".to_owned(), |rating| rating.to_string())
        };
        let [er, ep, ed] = [Grade::er, Grade::ep, Grade::ed].map(column);
        let level = grade.map_or(reply.status.name(), |grade| grade.level().name());
        writeln!(out, "{}\t{er}\t{ep}\t{ed}\t{level}", position.puzzle());
        Ok(())
    }
}
