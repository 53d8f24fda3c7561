//! `rate`: level and ratings.

use clap::Args;
use ninefold::{
    AnyPuzzle, Effort, Error, Grade, Grader, Kind, Position, Puzzle, Rating, Repertoire, Solver,
    Technique,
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
        let extras = GradeExtras { technique: context.writes_records(), effort: self.effort };
        answering::run(&Grading { teacher, extras }, inputs, context, sink)
    }
}

/// The fields that tell how hard a puzzle is.
pub(crate) struct Graded {
    pub(crate) kind: Kind,
    pub(crate) grade: Grade,
    pub(crate) technique: Option<Technique>,
    pub(crate) effort: Option<Effort>,
}

/// What to find besides the grade. Each takes another walk through the puzzle.
#[derive(Clone, Copy)]
pub(crate) struct GradeExtras {
    pub(crate) technique: bool,
    pub(crate) effort: bool,
}

impl Graded {
    /// Grades a puzzle whose only `solution` is known.
    pub(crate) fn of(
        (puzzle, solution): (&AnyPuzzle, &AnyPuzzle),
        solver: &Solver,
        extras: GradeExtras,
    ) -> Result<Self, Error> {
        let grader = Grader::new(solver, puzzle, solution);
        let grade = grader.grade()?;
        let technique = if extras.technique { grader.hardest_technique()? } else { None };
        let effort = extras.effort.then(|| grader.effort(grade));
        Ok(Self { kind: puzzle.kind(), grade, technique, effort })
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
    extras: GradeExtras,
}

impl Grading {
    fn grade(&self, input: &InputRecord) -> Result<Graded, Error> {
        let (puzzle, solver) = (input.position().puzzle(), self.teacher.solver(input.fields()));
        Graded::of((puzzle, &solver.solve(puzzle)?), &solver, self.extras)
    }
}

impl Question for Grading {
    type Answer = Graded;

    const FIELDS: &[&str] = &["level", "technique", "rating", "ep", "ed"];

    fn further_fields(&self) -> &[&'static str] {
        if self.extras.effort { &["effort"] } else { &[] }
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
            None if self.extras.effort => "\t-",
            None => "",
        };
        writeln!(out, "{}\t{er}\t{ep}\t{ed}\t{level}{effort}", position.puzzle());
        Ok(())
    }
}
