//! One puzzle of a book.

use ninefold::format::Field;
use ninefold::{
    AnyPuzzle, Effort, Error, Generator, Grade, Grader, Kind, Level, Position, Puzzle, Repertoire,
    Solver, Sudoku,
};

use crate::output::{FieldValue, OutputRecord};
use crate::status::Status;

/// The fields of `--list`, after the common ones. Only a book with a ramp has the last.
pub(super) const FIELDS: [&str; 10] = [
    "number",
    "page",
    "solution",
    "level",
    "rating",
    "clues",
    "seed",
    "index",
    "generator",
    "effort",
];

pub(super) struct BookEntry {
    pub(super) puzzle: AnyPuzzle,
    pub(super) solution: AnyPuzzle,
    pub(super) grade: Grade,
    /// It is estimated only for a ramp.
    pub(super) effort: Option<Effort>,
    /// Orders the puzzles of one level: the rating, or without one the place of the hardest
    /// technique in the teaching order.
    rank: usize,
    provenance: Provenance,
}

pub(super) enum Provenance {
    /// By the generator, with this index in its series.
    Generated(u64),
    /// From the user's file, with these further fields.
    Read(Vec<Field>),
}

impl BookEntry {
    pub(super) fn new(
        puzzle: AnyPuzzle,
        solution: AnyPuzzle,
        provenance: Provenance,
        solver: &Solver,
        for_ramp: bool,
    ) -> Result<Self, Error> {
        let grader = Grader::new(solver, &puzzle, &solution);
        let grade = grader.grade()?;
        let effort = for_ramp.then(|| grader.effort(grade));
        let rank = match grade.er() {
            Some(rating) => rating.tenths().into(),
            None => {
                let (hardest, lessons) =
                    (grader.hardest_technique()?, Repertoire::Full.lessons(puzzle.kind()));
                lessons.iter().position(|lesson| Some(lesson.technique()) == hardest).unwrap_or(0)
            }
        };
        Ok(Self { puzzle, solution, grade, effort, rank, provenance })
    }

    /// Sorts from easier to harder. Of two that are otherwise alike, the one with more to fill in
    /// is the harder.
    pub(super) fn difficulty(&self) -> (Option<Effort>, Level, usize, usize) {
        (
            self.effort,
            self.grade.level(),
            self.rank,
            Position::new(self.puzzle.clone()).empty_count(),
        )
    }

    pub(super) fn fields(&self) -> &[Field] {
        match &self.provenance {
            Provenance::Read(fields) => fields,
            Provenance::Generated(_) => &[],
        }
    }

    pub(super) fn record<'a>(
        &'a self,
        number: u64,
        page: usize,
        seed: &'a str,
    ) -> OutputRecord<'a> {
        let mut record = OutputRecord::about(Some(&self.puzzle), Status::Unique, None);
        record.set("number", FieldValue::json(&number));
        record.set("page", FieldValue::json(&page));
        record.set("solution", FieldValue::cells(&self.solution));
        record.set("level", self.grade.level().name());
        if self.puzzle.kind() == Kind::Sudoku {
            record.set("rating", self.grade.er());
            record.set("clues", FieldValue::json(&self.puzzle.grid().filled().count()));
        }
        if let Some(effort) = self.effort {
            record.set("effort", FieldValue::json(&(f64::from(effort.tenths()) / 10.0)));
        }
        if let Provenance::Generated(index) = self.provenance {
            record.set("seed", seed);
            record.set("index", FieldValue::json(&index));
            record.set("generator", FieldValue::json(&Generator::<Sudoku>::VERSION));
        }
        record.pass_on(None, self.fields());
        record
    }
}
