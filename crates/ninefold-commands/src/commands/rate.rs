//! `rate`: level and ratings.

use clap::Args;
use ninefold::{
    AnyPuzzle, Effort, Error, Grade, Kind, Position, Puzzle, Rating, Repertoire, Solver, Technique,
};
use serde::Deserialize;

use crate::answering::{self, InputRecord, Question, Reply};
use crate::output::{FieldValue, OutputRecord, TextRecord};
use crate::teacher::Teacher;
use crate::{Command, Context, Exit, Failure, Inputs, Sink};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Rate {
    /// Also tell the minutes that a typical player takes
    #[arg(long)]
    pub effort: bool,
    /// standard, or full with the rarer techniques too [default: the record's, or standard]
    #[arg(long)]
    pub repertoire: Option<String>,
}

impl Command for Rate {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let teacher = Teacher::new(context, &[], self.repertoire.as_deref())?;
        let shows_technique = context.writes_records();
        let question = Grading { teacher, shows_technique, shows_effort: self.effort };
        answering::run(&question, inputs, context, sink)
    }
}

/// The fields that tell how hard a puzzle is.
pub(crate) struct Graded {
    pub(crate) kind: Kind,
    pub(crate) grade: Grade,
    pub(crate) technique: Option<Technique>,
    pub(crate) effort: Option<Effort>,
}

impl Graded {
    pub(crate) fn of(
        puzzle: &AnyPuzzle,
        solver: &Solver,
        with_effort: bool,
    ) -> Result<Self, Error> {
        let graded = Self::without_technique(puzzle, solver, with_effort)?;
        Ok(Self { technique: solver.hardest_technique(puzzle)?, ..graded })
    }

    fn without_technique(
        puzzle: &AnyPuzzle,
        solver: &Solver,
        with_effort: bool,
    ) -> Result<Self, Error> {
        let (grade, effort) = match with_effort {
            true => solver.rate_with_effort(puzzle).map(|(grade, effort)| (grade, Some(effort)))?,
            false => (solver.rate(puzzle)?, None),
        };
        Ok(Self { kind: puzzle.kind(), grade, technique: None, effort })
    }

    /// Sets `level`, `technique`, any `effort`, and for a Sudoku `rating`.
    pub(crate) fn main_fields(&self, record: &mut OutputRecord<'_>) {
        record.set("level", self.grade.level().name());
        record.set("technique", self.technique.map(Technique::name));
        if self.kind == Kind::Sudoku {
            record.set("rating", self.grade.er());
        }
        if let Some(effort) = self.effort {
            record.set("effort", FieldValue::Json(effort.to_string().into()));
        }
    }

    pub(crate) fn all_fields(&self, record: &mut OutputRecord<'_>) {
        self.main_fields(record);
        if self.kind == Kind::Sudoku {
            record.set("ep", self.grade.ep());
            record.set("ed", self.grade.ed());
        }
    }
}

struct Grading {
    teacher: Teacher,
    /// The hardest technique takes a second walk through the puzzle, in the teaching order.
    shows_technique: bool,
    shows_effort: bool,
}

impl Grading {
    fn grade(&self, input: &InputRecord) -> Result<Graded, Error> {
        let grade = if self.shows_technique { Graded::of } else { Graded::without_technique };
        grade(input.position().puzzle(), &self.teacher.solver(input.fields()), self.shows_effort)
    }
}

impl Question for Grading {
    type Answer = Graded;

    const FIELDS: &[&str] = &["level", "technique", "rating", "ep", "ed"];

    fn further_fields(&self) -> &[&'static str] {
        if self.shows_effort { &["effort"] } else { &[] }
    }

    fn repertoire(&self) -> Option<Repertoire> {
        self.teacher.chosen
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<Graded>> {
        inputs.iter().map(|input| Reply::proved(self.grade(input)))
    }

    fn fields<'a>(&'a self, graded: &'a Graded, record: &mut OutputRecord<'a>) {
        graded.all_fields(record);
    }

    fn text(
        &self,
        position: &Position<AnyPuzzle>,
        reply: &Reply<Graded>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        let grade = reply.answer.as_ref().map(|graded| graded.grade);
        let column = |rating: fn(&Grade) -> Option<Rating>| {
            grade.as_ref().and_then(rating).map_or("-".to_owned(), |rating| rating.to_string())
        };
        let [er, ep, ed] = [Grade::er, Grade::ep, Grade::ed].map(column);
        let level = grade.map_or(reply.status.name(), |grade| grade.level().name());
        let effort = match reply.answer.as_ref().and_then(|graded| graded.effort) {
            Some(effort) => &format!("\t{effort}"),
            None if self.shows_effort => "\t-",
            None => "",
        };
        writeln!(out, "{}\t{er}\t{ep}\t{ed}\t{level}{effort}", position.puzzle());
        Ok(())
    }
}
