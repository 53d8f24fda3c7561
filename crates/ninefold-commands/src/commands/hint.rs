//! `hint`: the easiest next step, or what to mend first.

use clap::Args;
use ninefold::{
    AnyPuzzle, Candidate, Error, ErrorKind, Mistake, MistakeKind, Position, Puzzle, RegionId,
    Solver, Step,
};
use serde::Deserialize;

use super::explain::write_steps;
use crate::answering::{self, Question, Reply, TextKind};
use crate::output::{Detail, MistakeView, Record, StepView, Steps, Text, Value};
use crate::status::Status;
use crate::{Command, Context, Exit, Failure, Inputs, Sink};

const REVEALS: [(&str, Detail); 3] = [
    ("where", Detail::Where(None)),
    ("technique", Detail::Technique(None)),
    ("step", Detail::Full),
];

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
}

const DEFAULT_LIMIT: usize = 100;

impl Command for Hint {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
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
        let limit = match (self.all, self.limit) {
            (true, Some(0)) => return Err(Failure::refused("--limit must be at least 1")),
            (false, Some(_)) => return Err(Failure::refused("--limit is for the list of --all")),
            (all, limit) => all.then(|| limit.unwrap_or(DEFAULT_LIMIT)),
        };
        let solver = context.solver(&self.rules)?;
        let question = Hinting { solver, detail, boards: self.boards, limit };
        answering::run(&question, inputs, context, sink)
    }
}

struct Hinting {
    solver: Solver,
    detail: Detail,
    boards: bool,
    /// For a list of alternatives, how long it may be.
    limit: Option<usize>,
}

#[derive(Default)]
struct Help {
    steps: Vec<Step>,
    /// Where to look, if the steps are hidden.
    place: Option<RegionId>,
    mistakes: Vec<Mistake>,
    /// In a grid without a solution, the digits whose removal alone restores one.
    suspects: Vec<Candidate>,
}

impl Hinting {
    fn help(&self, position: &Position<AnyPuzzle>) -> Reply<Help> {
        let hint = match self.limit {
            Some(limit) => self.solver.every_step(position, limit),
            None => self.solver.hint(position),
        };
        let help = match hint {
            Ok(ninefold::Hint::Steps(mut steps)) if self.detail != Detail::Full => {
                let place = place_to_look(position.puzzle(), &steps);
                steps.truncate(1);
                Help { steps, place, ..Help::default() }
            }
            Ok(ninefold::Hint::Steps(steps)) => Help { steps, ..Help::default() },
            Ok(ninefold::Hint::Mistakes(mistakes)) => Help { mistakes, ..Help::default() },
            Ok(_) => Help::default(),
            Err(error) if error.kind() == ErrorKind::NoSolution => {
                return self.without_solution(position.puzzle(), &error);
            }
            Err(error) => return Reply::failed(&error),
        };
        Reply::new(Status::Unique, help)
    }

    /// Learners often type their own answers in among the clues, and one of them is wrong.
    fn without_solution(&self, puzzle: &AnyPuzzle, error: &Error) -> Reply<Help> {
        let (suspects, finding) = match self.solver.suspect_clues(puzzle) {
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
        Reply::new(Status::None, Help { suspects, ..Help::default() }).because(reason)
    }

    fn mistake_words(&self, mistake: &Mistake) -> String {
        let cell = mistake.cell();
        match (self.detail, mistake.kind()) {
            (Detail::Full, _) => format!("Mistake: {mistake}."),
            (_, MistakeKind::RemovedMark) => {
                format!("Mistake: a pencil mark is missing in {cell}.")
            }
            _ => format!("Mistake: the digit in {cell} is wrong."),
        }
    }
}

/// A house or a run of the first step. A cell would often give the answer away, and so would a
/// run that is named after that cell, which is taken only if there is no other.
fn place_to_look(puzzle: &AnyPuzzle, steps: &[Step]) -> Option<RegionId> {
    let (first, answer) = (steps.first()?, steps.last()?.placements().first().map(|at| at.cell()));
    let around = first.cells().iter().flat_map(|&cell| puzzle.regions_of(cell));
    let gives_away = |region: &RegionId| matches!(*region, RegionId::Across(cell) | RegionId::Down(cell) if Some(cell) == answer);
    first.regions().iter().copied().chain(around.map(|region| region.id())).min_by_key(gives_away)
}

impl Question for Hinting {
    type Answer = Help;

    const FIELDS: &[&str] = &["mistakes", "steps"];

    fn text_kind(&self) -> TextKind {
        if self.boards || self.limit.is_some() { TextKind::Paragraph } else { TextKind::Line }
    }

    fn answer(&self, positions: &[&Position<AnyPuzzle>]) -> impl Iterator<Item = Reply<Help>> {
        positions.iter().map(|position| self.help(position))
    }

    fn fields<'a>(&self, help: &'a Help, record: &mut Record<'a>) {
        let mut mistakes = MistakeView::list(&help.mistakes, self.detail);
        mistakes
            .extend(help.suspects.iter().map(|&at| MistakeView::new("suspect", at, self.detail)));
        record.set("mistakes", Value::json(&mistakes));
        record.set("steps", Value::Steps(Steps::new(&help.steps, self.detail.at(help.place))));
    }

    fn text(
        &self,
        position: &Position<AnyPuzzle>,
        reply: &Reply<Help>,
        out: &mut Text<'_>,
    ) -> Result<(), Failure> {
        let Some(help) = reply.answer.as_ref().filter(|_| reply.status == Status::Unique) else {
            reply.write_status_and_reason(out);
            return Ok(());
        };
        if self.boards && !help.steps.is_empty() {
            // Alternatives all start from the same board.
            let mut ways =
                help.steps.chunks(if self.limit.is_some() { 1 } else { help.steps.len() });
            return ways.try_for_each(|steps| write_steps(position, steps, true, out));
        }
        let mistakes = help.mistakes.iter().map(|mistake| self.mistake_words(mistake));
        let steps =
            help.steps.iter().map(|step| StepView(step, self.detail.at(help.place)).words());
        let sentences: Vec<String> = mistakes.chain(steps).collect();
        if sentences.is_empty() {
            writeln!(out, "The puzzle is solved.");
        } else {
            let joint = if out.is_drawn() || self.limit.is_some() { "\n" } else { " " };
            writeln!(out, "{}", sentences.join(joint));
        }
        Ok(())
    }
}
