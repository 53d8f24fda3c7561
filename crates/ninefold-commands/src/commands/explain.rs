//! `explain`: every step to the solution.

use clap::Args;
use ninefold::{
    AnyPuzzle, DigitSet, Error, ErrorKind, Mistake, MistakeKind, Position, Puzzle, Solver, Step,
    Technique,
};
use serde::Deserialize;

use super::rate::Graded;
use super::solve::stuck_with;
use crate::answering::{self, Question, Reply, TextKind};
use crate::output::{Detail, MistakeView, Record, StepView, Steps, Text, Value};
use crate::status::Status;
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
    /// Leave the words out of JSON and CSV
    #[arg(long)]
    pub compact: bool,
    /// Leave out the steps that no later digit rests on
    #[arg(long)]
    pub short: bool,
}

impl Command for Explain {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let solver = context.solver(&self.rules)?.short(self.short);
        let question = Explaining { options: self, solver, grades: context.writes_records() };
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

    pub(crate) fn summary(&self) -> String {
        let tally = self.tally();
        let tally: Vec<_> = tally.iter().map(|(name, uses)| format!("{name} ({uses})")).collect();
        let used = if tally.is_empty() { "none".to_owned() } else { tally.join(", ") };
        format!("Techniques used: {used}")
    }

    /// Each technique that was used, in the teaching order, with the number of its steps.
    fn tally(&self) -> Vec<(Technique, usize)> {
        let uses = |used| self.steps.iter().filter(|step| step.technique() == used).count();
        let lessons = self.start.puzzle().kind().lessons();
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
    solver: Solver,
    /// Only records show a grade, and rating can take longer than explaining.
    grades: bool,
}

struct Explained {
    explanation: Explanation,
    reached: AnyPuzzle,
    graded: Option<Graded>,
}

impl Explaining<'_> {
    fn explain(&self, position: &Position<AnyPuzzle>) -> Result<Reply<Explained>, Error> {
        let explanation = Explanation::of(position, &self.solver)?;
        // Steps that were cut short do not show the hardest technique.
        let grades = self.grades && explanation.cut_short.is_none();
        let graded = grades.then(|| self.grade(&explanation)).transpose();
        let reply = match (&graded, explanation.unfinished()) {
            (Err(error), _) => Reply::failed(error),
            (Ok(_), None) => Reply::empty(Status::Unique),
            (Ok(_), Some((status, reason))) => Reply::empty(status).because(reason),
        };
        let (reached, graded) = (explanation.reached()?, graded.ok().flatten());
        Ok(Reply { answer: Some(Explained { explanation, reached, graded }), ..reply })
    }

    fn grade(&self, explanation: &Explanation) -> Result<Graded, Error> {
        let (start, puzzle) = (&explanation.start, explanation.start.puzzle());
        let is_other_way = self.options.short || !self.options.rules.is_empty();
        if start.has_entries() || start.has_marks() || is_other_way {
            return Graded::of(puzzle, &self.solver, false);
        }
        // These steps are the puzzle's full explanation, so they hold its hardest technique.
        let technique = explanation.tally().last().map(|&(technique, _)| technique);
        Ok(Graded {
            kind: puzzle.kind(),
            grade: self.solver.rate(puzzle)?,
            technique,
            effort: None,
        })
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

    fn answer(&self, positions: &[&Position<AnyPuzzle>]) -> impl Iterator<Item = Reply<Explained>> {
        let reply = |position| self.explain(position).unwrap_or_else(|error| Reply::failed(&error));
        positions.iter().copied().map(reply)
    }

    fn fields<'a>(&self, explained: &'a Explained, record: &mut Record<'a>) {
        let Explanation { mistakes, steps, left_empty, .. } = &explained.explanation;
        if let Some(graded) = &explained.graded {
            graded.all_fields(record);
        }
        record.set(if *left_empty == 0 { "solution" } else { "position" }, &explained.reached);
        if !mistakes.is_empty() {
            record.set("mistakes", Value::json(&MistakeView::list(mistakes, Detail::Full)));
        }
        let detail = if self.options.compact { Detail::Compact } else { Detail::Full };
        record.set("steps", Value::Steps(Steps::new(steps, detail)));
    }

    fn text(
        &self,
        position: &Position<AnyPuzzle>,
        reply: &Reply<Explained>,
        out: &mut Text<'_>,
    ) -> Result<(), Failure> {
        let Some(Explained { explanation, reached, .. }) = &reply.answer else {
            reply.write_status_and_reason(out);
            return Ok(());
        };
        out.puzzle(position.puzzle())?;
        for mistake in &explanation.mistakes {
            writeln!(out, "Mend this first: {mistake}.");
        }
        write_steps(&explanation.start, &explanation.steps, self.options.boards, out)?;
        let heading = match reply.status {
            Status::Unique => "Solution:",
            Status::Stuck => "Stuck at:",
            _ => "Out of budget at:",
        };
        writeln!(out, "{heading}");
        out.puzzle(reached)?;
        writeln!(out, "{}", explanation.summary());
        if reply.status == Status::Unknown {
            reply.write_status_and_reason(out);
        }
        Ok(())
    }
}

/// Numbered steps, each under its board if `boards` asks for that.
pub(super) fn write_steps(
    start: &Position<AnyPuzzle>,
    steps: &[Step],
    boards: bool,
    out: &mut Text<'_>,
) -> Result<(), Failure> {
    let mut position = start.clone();
    if boards && !steps.is_empty() {
        writeln!(out, "On the boards, * is the pattern, - loses candidates and + gets its digit.");
    }
    let width = steps.len().to_string().len();
    for (number, step) in (1..).zip(steps) {
        if boards {
            write!(out, "\n{}", board(&position, step));
            position.apply(step)?;
        }
        writeln!(out, "{number:>width$}. {}", StepView(step, Detail::Full).words());
        if let Some(notation) = step.notation() {
            notation.lines().for_each(|line| writeln!(out, "{:width$}  {line}", ""));
        }
        if !out.spill() {
            break;
        }
    }
    Ok(())
}

fn board(position: &Position<AnyPuzzle>, step: &Step) -> String {
    position.draw_candidates(|cell| {
        if step.placements().iter().any(|placed| placed.cell() == cell) {
            Some('+')
        } else if step.eliminations().iter().any(|removed| removed.cell() == cell) {
            Some('-')
        } else {
            step.cells().contains(&cell).then_some('*')
        }
    })
}
