//! `hint`: the easiest next step, or what to mend first.

use clap::Args;
use ninefold::{
    AnyPuzzle, Arg, Candidate, Error, ErrorKind, Language, Message, Mistake, MistakeKind, Position,
    Puzzle, RegionId, RegionName, Repertoire, Solver, Step,
};
use serde::Deserialize;

use super::explain::{BoardMode, write_steps};
use crate::answering::{self, InputRecord, Question, Reply, TextKind};
use crate::output::{
    Detail, FieldValue, MistakeView, OutputRecord, StepList, StepWording, TextRecord, around,
};
use crate::status::Status;
use crate::teacher::Teacher;
use crate::{Command, Context, Exit, Failure, Inputs, Sink};

const REVEALS: [(&str, Detail); 3] =
    [("where", Detail::Where), ("technique", Detail::Technique), ("step", Detail::Full)];

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Hint {
    /// How much to tell [default: step]
    #[arg(long, value_parser = REVEALS.map(|(name, _)| name))]
    pub reveal: Option<String>,
    /// Use these techniques alone
    #[arg(long, value_name = "A,B,...")]
    pub rules: Vec<String>,
    /// Draw the pencil marks, with the step's cells marked
    #[arg(long)]
    pub boards: bool,
    /// List every step that can be taken now, the easiest first
    #[arg(long)]
    pub all: bool,
    /// With --all, stop at this many steps [default: 100]
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    /// standard, or full with the rarer techniques too [default: the record's, or standard]
    #[arg(long)]
    pub repertoire: Option<String>,
}

const DEFAULT_LIMIT: usize = 100;

impl Hint {
    pub(crate) fn teacher(&self, context: &Context) -> Result<Teacher, Failure> {
        Teacher::new(context, &self.rules, self.repertoire.as_deref())
    }

    /// Whether its steps are shown whole and follow one another.
    pub(crate) fn gives_whole_path(&self) -> Result<bool, Failure> {
        Ok(self.detail()? == Detail::Full && self.list_limit()?.is_none())
    }

    fn detail(&self) -> Result<Detail, Failure> {
        let reveal = self.reveal.as_deref().unwrap_or("step");
        let Some((_, detail)) = REVEALS.into_iter().find(|&(name, _)| name == reveal) else {
            let names = REVEALS.map(|(name, _)| name).join(", ");
            return Err(Failure::refused(format!("--reveal: {reveal:?} is none of: {names}")));
        };
        if self.boards && detail != Detail::Full {
            return Err(Failure::refused("--boards shows the whole step, which --reveal hides"));
        }
        if self.all && detail != Detail::Full {
            return Err(Failure::refused("--all lists whole steps, which --reveal hides"));
        }
        Ok(detail)
    }

    fn list_limit(&self) -> Result<Option<usize>, Failure> {
        match (self.all, self.limit) {
            (true, Some(0)) => Err(Failure::refused("--limit must be at least 1")),
            (false, Some(_)) => Err(Failure::refused("--limit is for the list of --all")),
            (all, limit) => Ok(all.then(|| limit.unwrap_or(DEFAULT_LIMIT))),
        }
    }
}

impl Command for Hint {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let (detail, limit, teacher) = (self.detail()?, self.list_limit()?, self.teacher(context)?);
        let question =
            Hinting { teacher, language: &context.language, detail, boards: self.boards, limit };
        answering::run(&question, inputs, context, sink)
    }
}

struct Hinting<'a> {
    teacher: Teacher,
    language: &'a Language,
    detail: Detail,
    boards: bool,
    /// For a list of alternatives, how long it may be.
    limit: Option<usize>,
}

#[derive(Default)]
struct Hinted {
    steps: Vec<Step>,
    /// Where to look, if the steps are hidden.
    place: Option<RegionName>,
    mistakes: Vec<Mistake>,
    /// In a grid without a solution, the digits whose removal alone restores one.
    suspects: Vec<Candidate>,
}

impl Hinting<'_> {
    fn help(&self, input: &InputRecord) -> Reply<Hinted> {
        let (position, solver) = (input.position(), self.teacher.solver(input.fields()));
        let hint = match self.limit {
            Some(limit) => solver.every_step(position, limit),
            None => solver.hint(position),
        };
        let help = match hint {
            Ok(ninefold::Hint::Steps(mut steps)) if self.detail != Detail::Full => {
                let place = place_to_look(position.puzzle(), &steps);
                steps.truncate(1);
                Hinted { steps, place, ..Hinted::default() }
            }
            Ok(ninefold::Hint::Steps(steps)) => Hinted { steps, ..Hinted::default() },
            Ok(ninefold::Hint::Mistakes(mistakes)) => Hinted { mistakes, ..Hinted::default() },
            Ok(_) => Hinted::default(),
            Err(error) if error.kind() == ErrorKind::NoSolution => {
                return Self::without_solution(position.puzzle(), &error, &solver);
            }
            Err(error) => return Reply::failed(&error),
        };
        Reply::new(Status::Unique, help)
    }

    /// Learners often type their own answers in among the clues, and one of them is wrong.
    fn without_solution(puzzle: &AnyPuzzle, error: &Error, solver: &Solver) -> Reply<Hinted> {
        let (suspects, finding) = match solver.suspect_clues(puzzle) {
            Ok(suspects) if suspects.is_empty() => {
                (suspects, "more than one digit is wrong".into())
            }
            Ok(suspects) => {
                let names: Vec<String> = suspects.iter().map(Candidate::to_string).collect();
                let which = if names.len() == 1 { "this digit" } else { "any one of these digits" };
                (suspects, format!("removing {which} restores a solution: {}", names.join(", ")))
            }
            Err(error) => (Vec::new(), format!("the wrong digit was not found, as {error}")),
        };
        let reason = format!(
            "{}; {finding}. If the grid holds your own answers too, keep them apart: \
             ninefold hint CLUES --entries YOUR_GRID",
            error.message()
        );
        Reply::new(Status::None, Hinted { suspects, ..Hinted::default() }).because(reason)
    }

    fn mistake_words(&self, mistake: &Mistake) -> String {
        let without_digit = |id| Message::new(id).with("cell", Arg::Cells(vec![mistake.cell()]));
        let message = match (self.detail, mistake.kind()) {
            (Detail::Full, _) => mistake.message(),
            (_, MistakeKind::RemovedMark) => without_digit("some-removed-mark"),
            _ => without_digit("some-wrong-entry"),
        };
        self.language.say(&around("mistake", "mistake", message))
    }

    fn wording(&self, help: &Hinted) -> StepWording<'_> {
        StepWording::new(self.detail, self.language).at(help.place)
    }
}

/// A house or a run of the first step, since a cell would often give the answer away. Some regions
/// are named by their first cell; if that is the answer's cell, any other region is preferred.
fn place_to_look(puzzle: &AnyPuzzle, steps: &[Step]) -> Option<RegionName> {
    let (first, answer) = (steps.first()?, steps.last()?.placements().first().map(|at| at.cell()));
    let around = first.cells().iter().flat_map(|&cell| puzzle.regions_of(cell));
    let gives_away = |region: &RegionId| match *region {
        RegionId::Across(cell)
        | RegionId::Down(cell)
        | RegionId::Region(cell)
        | RegionId::RowFrom(cell)
        | RegionId::ColumnFrom(cell)
        | RegionId::BoxAt(cell) => Some(cell) == answer,
        RegionId::Constraint(name) => Some(name.cell()) == answer,
        _ => false,
    };
    // Of a variant's clues, only a region of three cells or more is somewhere to look.
    let is_place = |id: &RegionId| match id {
        RegionId::Constraint(_) => {
            puzzle.regions().any(|it| it.id() == *id && it.cells().len() > 2)
        }
        _ => true,
    };
    let regions =
        first.regions().iter().copied().chain(around.map(|region| region.id())).filter(is_place);
    Some(RegionName::of(puzzle, regions.min_by_key(gives_away)?))
}

impl Question for Hinting<'_> {
    type Answer = Hinted;

    const FIELDS: &'static [&'static str] = &["mistakes", "steps"];

    fn text_kind(&self) -> TextKind {
        if self.boards || self.limit.is_some() { TextKind::Paragraph } else { TextKind::Line }
    }

    fn repertoire(&self) -> Option<Repertoire> {
        self.teacher.chosen
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<Hinted>> {
        inputs.iter().map(|input| self.help(input))
    }

    fn fields<'a>(&'a self, help: &'a Hinted, record: &mut OutputRecord<'a>) {
        let mut mistakes = MistakeView::list(&help.mistakes, self.detail);
        mistakes
            .extend(help.suspects.iter().map(|&at| MistakeView::new("suspect", at, self.detail)));
        record.set("mistakes", FieldValue::json(&mistakes));
        record.set("steps", FieldValue::Steps(StepList::new(&help.steps, self.wording(help))));
    }

    fn text(
        &self,
        position: &Position<AnyPuzzle>,
        reply: &Reply<Hinted>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        let Some(help) = reply.answer.as_ref().filter(|_| reply.status == Status::Unique) else {
            reply.write_status_and_reason(out);
            return Ok(());
        };
        if self.boards && !help.steps.is_empty() {
            let boards = if self.limit.is_some() { BoardMode::Same } else { BoardMode::InTurn };
            return write_steps(position, &help.steps, boards, self.language, out);
        }
        let mistakes = help.mistakes.iter().map(|mistake| self.mistake_words(mistake));
        let steps = help.steps.iter().map(|step| self.wording(help).words(step));
        let sentences: Vec<String> = mistakes.chain(steps).collect();
        if sentences.is_empty() {
            writeln!(out, "{}", self.language.say(&Message::new("puzzle-solved")));
        } else {
            let joint = if out.is_drawn() || self.limit.is_some() { "\n" } else { " " };
            writeln!(out, "{}", sentences.join(joint));
        }
        Ok(())
    }
}
