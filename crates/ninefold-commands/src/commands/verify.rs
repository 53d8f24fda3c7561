//! `verify`: marking answers.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use clap::Args;
use ninefold::{AnyPuzzle, Cell, Language, Marking, Outcome, Position, Puzzle, Solver};
use serde::Deserialize;

use crate::answering::{self, InputRecord, Question, Reply};
use crate::output::{Detail, FieldValue, MistakeView, OutputRecord, TextRecord};
use crate::status::Status;
use crate::{Command, Context, Exit, Failure, Inputs, Sink};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Verify {
    /// End with the share of correct answers and of correct cells, on standard error
    #[arg(long)]
    pub summary: bool,
}

impl Command for Verify {
    fn run(&self, inputs: Inputs, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        let question = Verifying {
            solver: context.solver()?,
            language: &context.language,
            counts_cells: self.summary || context.writes_records(),
            has_free_text: inputs.player.free_text,
            totals: AnswerTotals::default(),
        };
        let mut counted = CountingSink { sink, records: 0 };
        let exit = answering::run(&question, inputs, context, &mut counted)?;
        if self.summary {
            counted.sink.note(&question.totals.summary(counted.records));
        }
        Ok(exit)
    }
}

/// The sums over all answers.
#[derive(Default)]
struct AnswerTotals {
    correct: AtomicU64,
    correct_cells: AtomicU64,
    open_cells: AtomicU64,
}

impl AnswerTotals {
    fn add(&self, marked: &MarkedAnswer) {
        self.correct.fetch_add((marked.marking.outcome() == Outcome::Correct).into(), Relaxed);
        self.correct_cells.fetch_add(marked.correct_cells.unwrap_or(0) as u64, Relaxed);
        self.open_cells.fetch_add(marked.open_cells as u64, Relaxed);
    }

    fn summary(&self, answers: u64) -> String {
        let share = |part: &AtomicU64, all: u64| {
            let part = part.load(Relaxed);
            format!("{part} of {all} ({:.1}%)", 100.0 * part as f64 / all.max(1) as f64)
        };
        let cells = share(&self.correct_cells, self.open_cells.load(Relaxed));
        format!("correct answers: {}; correct cells: {cells}", share(&self.correct, answers))
    }
}

/// Counts the records, so that one that cannot be read is an answer too.
struct CountingSink<'a> {
    sink: &'a mut dyn Sink,
    records: u64,
}

impl Sink for CountingSink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.sink.write(bytes)
    }

    fn note(&mut self, text: &str) {
        self.sink.note(text);
    }

    fn advance(&mut self, records: u64) {
        self.records += records;
        self.sink.advance(records);
    }

    fn all_unreadable(&mut self) {
        self.sink.all_unreadable();
    }
}

struct Verifying<'a> {
    solver: Solver,
    language: &'a Language,
    /// That takes a search for each wrong answer.
    counts_cells: bool,
    has_free_text: bool,
    totals: AnswerTotals,
}

struct MarkedAnswer {
    marking: Marking,
    empty: usize,
    /// The cells that the puzzle leaves to the player, and how many of those are right.
    open_cells: usize,
    correct_cells: Option<usize>,
}

impl Verifying<'_> {
    fn mark(&self, answer: &Position<AnyPuzzle>) -> Reply<MarkedAnswer> {
        let marking = match self.solver.verify(answer) {
            Ok(marking) => marking,
            Err(error) => return Reply::failed(&error),
        };
        let reason =
            (marking.outcome() != Outcome::Correct).then(|| self.language.say(marking.message()));
        let exit = if reason.is_some() { Exit::Unsolved } else { Exit::Done };
        let (empty, puzzle) = (answer.empty_count(), answer.puzzle());
        let is_open = |&cell: &Cell| puzzle.takes_digit(cell) && puzzle.grid()[cell].is_none();
        let open = || puzzle.grid().cells().filter(is_open);
        let correct_cells = match marking.outcome() {
            Outcome::Wrong if self.counts_cells => self.agreeing(answer, open()),
            Outcome::Wrong => None,
            _ => Some(open().count() - empty),
        };
        let marked = MarkedAnswer { marking, empty, open_cells: open().count(), correct_cells };
        self.totals.add(&marked);
        Reply { status: Status::Unchecked, exit, reason, answer: Some(marked) }
    }

    /// How many of `cells` are as in the first solution. `None` if the budget ends that search.
    fn agreeing(
        &self,
        answer: &Position<AnyPuzzle>,
        cells: impl Iterator<Item = Cell>,
    ) -> Option<usize> {
        let solution = self.solver.search_all([answer.puzzle()], 1).pop()?.ok()?.into_first();
        Some(
            solution.map_or(0, |it| {
                cells.filter(|&cell| answer.entry(cell) == it.grid()[cell]).count()
            }),
        )
    }
}

impl Question for Verifying<'_> {
    type Answer = MarkedAnswer;

    const FIELDS: &'static [&'static str] =
        &["verdict", "empty", "mistakes", "correct_cells", "open_cells"];

    fn batch_sizes(&self) -> std::ops::RangeInclusive<usize> {
        64..=1024
    }

    fn answer(&self, inputs: &[&InputRecord]) -> impl Iterator<Item = Reply<MarkedAnswer>> {
        inputs.iter().map(|input| self.mark(input.position()))
    }

    fn fields<'a>(&'a self, marked: &'a MarkedAnswer, record: &mut OutputRecord<'a>) {
        let mistakes = MistakeView::list(marked.marking.mistakes(), Detail::Full);
        record.set("verdict", marked.marking.outcome().name());
        record.set("empty", FieldValue::json(&marked.empty));
        record.set("mistakes", FieldValue::json(&mistakes));
        record.set("correct_cells", FieldValue::json(&marked.correct_cells));
        record.set("open_cells", FieldValue::json(&marked.open_cells));
    }

    fn text(
        &self,
        answer: &Position<AnyPuzzle>,
        reply: &Reply<MarkedAnswer>,
        out: &mut TextRecord<'_>,
    ) -> Result<(), Failure> {
        let Some(MarkedAnswer { marking, .. }) = &reply.answer else {
            return reply.write_status(out);
        };
        writeln!(out, "{}\t{}", marking.outcome(), self.language.say(marking.message()));
        if marking.outcome() == Outcome::Incomplete && !answer.has_entries() {
            let advice = if self.has_free_text {
                "an answer has no whole grid, or is in neither `entries` nor the --entries-column"
            } else {
                "a puzzle came without an answer: give it with --entries, in a field `entries`, or \
                 name its field with --entries-column"
            };
            out.warn(advice.to_owned());
        }
        Ok(())
    }
}
