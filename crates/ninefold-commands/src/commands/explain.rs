//! `explain`: every step to the solution.

use clap::Args;
use ninefold::{
    AnyPuzzle, Arg, DigitSet, Error, ErrorKind, Language, Message, Mistake, MistakeKind, Position,
    Puzzle, Repertoire, Solver, Step, Technique,
};
use serde::Deserialize;

use super::rate::{GradeExtras, Graded};
use super::solve::stuck_with;
use crate::answering::{self, InputRecord, Question, Reply, TextKind};
use crate::output::{
    Detail, FieldValue, MistakeView, OutputRecord, StepList, StepWording, TextRecord, around,
};
use crate::status::Status;
use crate::teacher::Teacher;
use crate::{Command, Context, Exit, Failure, Inputs, Sink};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Explain {
    /// Use these techniques alone
    #[arg(long, value_name = "A,B,...")]
    pub rules: Vec<String>,
    /// Draw the pencil marks before each step, with the step's cells marked
    #[arg(long)]
    pub boards: bool,
    /// Leave the words and their data out of JSON and CSV
    #[arg(long)]
    pub compact: bool,
    /// Leave out the steps that no later digit rests on
    #[arg(long)]
    pub short: bool,
    /// standard, or full with the rarer techniques too [default: the record's, or standard]
    #[arg(long)]
    pub repertoire: Option<String>,
}

impl Explain {
    pub(crate) fn teacher(&self, context: &Context) -> Result<Teacher, Failure> {
        Ok(Teacher::new(context, &self.rules, self.repertoire.as_deref())?.short(self.short))
    }

    pub(crate) fn detail(&self) -> Detail {
        if self.compact { Detail::Compact } else { Detail::Full }
    }
}

impl Command for Explain {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let (teacher, language) = (self.teacher(context)?, &context.language);
        let question =
            Explaining { options: self, teacher, language, grades: context.writes_records() };
        answering::run(&question, inputs, context, sink)
    }
}

/// The way from a player's position to the solution.
pub(crate) struct Explanation {
    /// What was wrong with the position.
    pub(crate) mistakes: Vec<Mistake>,
    /// The position with those mended.
    pub(crate) start: Position<AnyPuzzle>,
    pub(crate) steps: Vec<Step>,
    /// How many cells are still empty after the steps.
    left_empty: usize,
    /// The end of the budget, if that is what ended the steps.
    cut_short: Option<Error>,
}

impl Explanation {
    pub(crate) fn of(position: &Position<AnyPuzzle>, solver: &Solver) -> Result<Self, Error> {
        let mut start = position.clone();
        let is_bare = !position.has_entries() && !position.has_marks();
        let mistakes = if is_bare { Vec::new() } else { solver.mistakes(position)? };
        for mistake in &mistakes {
            let cell = mistake.cell();
            let marks = match mistake.kind() {
                MistakeKind::RemovedMark => start.marks(cell) | mistake.digit().into(),
                _ => DigitSet::EMPTY,
            };
            start.enter(cell, None)?;
            start.mark(cell, marks)?;
        }
        let mut steps = Vec::new();
        let cut_short = match solver.explain_into(&start, &mut steps) {
            Err(error) if error.kind() == ErrorKind::OutOfBudget && !steps.is_empty() => {
                Some(error)
            }
            ending => ending.map(|()| None)?,
        };
        let placed: usize = steps.iter().map(|step| step.placements().len()).sum();
        Ok(Self { mistakes, left_empty: start.empty_count() - placed, start, steps, cut_short })
    }

    /// Why the steps end before the solution, if they do.
    pub(crate) fn unfinished(&self) -> Option<(Status, String)> {
        let count = self.steps.len();
        match &self.cut_short {
            Some(error) => Some((Status::Unknown, format!("{error} after step {count}"))),
            None => (self.left_empty > 0).then(|| (Status::Stuck, stuck_with(self.left_empty))),
        }
    }

    pub(crate) fn summary(&self, language: &Language) -> String {
        let item = |(technique, uses): (Technique, _)| {
            format!("{} ({uses})", language.say(&technique.message()))
        };
        let used: Vec<String> = self.tally().into_iter().map(item).collect();
        let id = if used.is_empty() { "techniques-none" } else { "techniques-used" };
        language.say(&Message::new(id).with("techniques", Arg::Text(used.join(", "))))
    }

    /// Each technique that was used, in the teaching order, with the number of its steps.
    fn tally(&self) -> Vec<(Technique, usize)> {
        let uses = |used| self.steps.iter().filter(|step| step.technique() == used).count();
        let lessons = Repertoire::Full.lessons(self.start.puzzle().kind());
        let all = lessons.iter().map(|lesson| (lesson.technique(), uses(lesson.technique())));
        all.filter(|&(_, uses)| uses > 0).collect()
    }

    /// The position's digits after all the steps.
    fn reached(&self) -> Result<AnyPuzzle, Error> {
        let mut grid = self.start.current().grid().clone();
        for placed in self.steps.iter().flat_map(Step::placements) {
            grid[placed.cell()] = Some(placed.digit());
        }
        self.start.puzzle().with_grid(grid)
    }
}

struct Explaining<'a> {
    options: &'a Explain,
    teacher: Teacher,
    language: &'a Language,
    /// Only records show a grade, and rating can take longer than explaining.
    grades: bool,
}

struct Explained {
    explanation: Explanation,
    reached: AnyPuzzle,
    graded: Option<Graded>,
}

impl Explaining<'_> {
    fn explain(&self, input: &InputRecord) -> Result<Reply<Explained>, Error> {
        let solver = self.teacher.solver(input.fields());
        let explanation = Explanation::of(input.position(), &solver)?;
        // Steps that were cut short do not show the hardest technique.
        let grades = self.grades && explanation.cut_short.is_none();
        let graded = grades.then(|| self.grade(&explanation, &solver)).transpose();
        let reply = match (&graded, explanation.unfinished()) {
            (Err(error), _) => Reply::failed(error),
            (Ok(_), None) => Reply::empty(Status::Unique),
            (Ok(_), Some((status, reason))) => Reply::empty(status).because(reason),
        };
        let (reached, graded) = (explanation.reached()?, graded.ok().flatten());
        Ok(Reply { answer: Some(Explained { explanation, reached, graded }), ..reply })
    }

    fn grade(&self, explanation: &Explanation, solver: &Solver) -> Result<Graded, Error> {
        let (start, puzzle) = (&explanation.start, explanation.start.puzzle());
        let is_other_way = self.options.short || !self.options.rules.is_empty();
        if start.has_entries() || start.has_marks() || is_other_way {
            let extras = GradeExtras { technique: true, effort: false };
            return Graded::of((puzzle, &solver.solve(puzzle)?), solver, extras);
        }
        // These steps are the puzzle's full explanation, so they hold its hardest technique.
        let technique = explanation.tally().last().map(|&(technique, _)| technique);
        Ok(Graded { kind: puzzle.kind(), grade: solver.rate(puzzle)?, technique, effort: None })
    }
}

impl Question for Explaining<'_> {
    type Answer = Explained;

    const FIELDS: &'static [&'static str] =
        &["level", "technique", "rating", "ep", "ed", "solution", "position", "mistakes", "steps"];

    fn batch_sizes(&self) -> std::ops::RangeInclusive<usize> {
        1..=16
    }

    fn text_kind(&self) -> TextKind {
        TextKind::Paragraph
    }

    fn repertoire(&self) -> Option<Repertoire> {
        self.teacher.chosen
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<Explained>> {
        let reply = |input| self.explain(input).unwrap_or_else(|error| Reply::failed(&error));
        inputs.iter().copied().map(reply)
    }

    fn fields<'a>(&'a self, explained: &'a Explained, record: &mut OutputRecord<'a>) {
        let Explanation { mistakes, steps, left_empty, .. } = &explained.explanation;
        if let Some(graded) = &explained.graded {
            graded.all_fields(record);
        }
        match left_empty {
            0 => record.set("solution", FieldValue::cells(&explained.reached)),
            _ => record.set("position", &explained.reached),
        }
        if !mistakes.is_empty() {
            record.set("mistakes", FieldValue::json(&MistakeView::list(mistakes, Detail::Full)));
        }
        let wording = StepWording::new(self.options.detail(), self.language);
        record.set("steps", FieldValue::Steps(StepList::new(steps, wording)));
    }

    fn text(
        &self,
        position: &Position<AnyPuzzle>,
        reply: &Reply<Explained>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        let Some(Explained { explanation, reached, .. }) = &reply.answer else {
            reply.write_status_and_reason(out);
            return Ok(());
        };
        let language = self.language;
        out.numbered_puzzle(position.puzzle())?;
        for mistake in &explanation.mistakes {
            writeln!(out, "{}", language.say(&around("mend-first", "mistake", mistake.message())));
        }
        let Explanation { start, steps, .. } = explanation;
        let boards = if self.options.boards { BoardMode::InTurn } else { BoardMode::None };
        write_steps(start, steps, boards, language, out)?;
        let heading = match reply.status {
            Status::Unique => "heading-solution",
            Status::Stuck => "heading-stuck",
            _ => "heading-out-of-budget",
        };
        writeln!(out, "{}:", language.say(&Message::new(heading)));
        match reply.status == Status::Unique && !out.is_drawn() {
            true => out.solution(reached)?,
            false => out.numbered_puzzle(reached)?,
        }
        writeln!(out, "{}", explanation.summary(language));
        if reply.status == Status::Unknown {
            reply.write_status_and_reason(out);
        }
        Ok(())
    }
}

/// The board that is drawn above each step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BoardMode {
    None,
    /// The one that the steps before it have reached.
    InTurn,
    /// The first, since the steps are alternatives.
    Same,
}

pub(super) fn write_steps(
    start: &Position<AnyPuzzle>,
    steps: &[Step],
    boards: BoardMode,
    language: &Language,
    out: &mut TextRecord<'_>,
) -> Result<(), Failure> {
    let mut position = start.clone();
    if boards != BoardMode::None && !steps.is_empty() {
        writeln!(out, "{}", language.say(&Message::new("boards-key")));
    }
    let width = steps.len().to_string().len();
    for (number, step) in (1..).zip(steps) {
        if boards != BoardMode::None {
            writeln!(out);
            out.board(&position, step);
        }
        if boards == BoardMode::InTurn {
            position.apply(step)?;
        }
        out.step(number, width, step, language);
        if !out.spill() {
            break;
        }
    }
    Ok(())
}
