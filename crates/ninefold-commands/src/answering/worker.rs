//! One job, from records to the bytes of their answers.

use std::ops::ControlFlow;
use std::sync::Arc;

use ninefold::AnyPuzzle;
use ninefold::format::{self, Alphabet, BadRecord, Batch, Field, Format};

use super::{Question, Reply, ReplySink, TextKind};
use crate::driver::HandIn;
use crate::input::{InputLine, NamedPart, alphabet_note, in_input};
use crate::output::{Chunk, OutputRecord, Schema};
use crate::status::Status;
use crate::teacher::REPERTOIRE;
use crate::{Context, Exit, Failure, Player};

/// For a Sukaku, whose candidates were taken for a player's notes and so left it several solutions.
const MARKS_IGNORED: &str =
    "the pencil marks were ignored, as they are no clues without --marks-are-clues";

type Parsed = Result<format::Record, BadRecord>;

pub(super) enum RecordJob {
    Unparsed(Batch),
    Parsed(Vec<Parsed>),
}

/// The records of a job, with the player's position from the options added.
struct ParsedJob {
    name: Arc<str>,
    parsed: Vec<Parsed>,
    /// The records that the position does not fit, by index, in order.
    bad_positions: Vec<(usize, Failure)>,
}

impl ParsedJob {
    fn new(name: Arc<str>, job: RecordJob, player: &Player) -> Self {
        let mut parsed = match job {
            RecordJob::Unparsed(batch) => batch.parse(),
            RecordJob::Parsed(parsed) => parsed,
        };
        let bad_position = |(index, record): (usize, &mut Parsed)| {
            Some((index, player.apply(record.as_mut().ok()?).err()?))
        };
        let bad_positions = parsed.iter_mut().enumerate().filter_map(bad_position).collect();
        Self { name, parsed, bad_positions }
    }

    fn bad_position(&self, index: usize) -> Option<&Failure> {
        let found = self.bad_positions.binary_search_by_key(&index, |&(index, _)| index);
        Some(&self.bad_positions[found.ok()?].1)
    }

    /// Those that can be answered.
    fn answerable(&self) -> Vec<&format::Record> {
        let mut answerable = Vec::with_capacity(self.parsed.len());
        for (index, record) in self.parsed.iter().enumerate() {
            if let (Ok(record), None) = (record, self.bad_position(index)) {
                answerable.push(record);
            }
        }
        answerable
    }
}

/// Only the methods that touch an answer are generic, so the rest is compiled once.
pub(super) struct Worker<'a> {
    pub(super) context: &'a Context,
    pub(super) schema: &'a Schema,
    pub(super) player: &'a Player,
    /// Takes the output so far, whenever that grows long.
    pub(super) hand_in: HandIn<'a, Chunk>,
}

/// Writes the answers for one record, up to the first that fails.
struct ReplyWriter<'a, Q> {
    worker: &'a Worker<'a>,
    question: &'a Q,
    chunk: &'a mut Chunk,
    outcome: Result<(), Failure>,
}

impl<Q: Question> ReplySink<Q::Answer> for ReplyWriter<'_, Q> {
    #[inline]
    fn reply(&mut self, input: &format::Record, mut reply: Reply<Q::Answer>) -> ControlFlow<()> {
        let Self { worker, question, chunk, outcome } = self;
        if reply.status == Status::Multiple && input.position().has_marks() {
            reply.reason = reply.reason.map(|reason| format!("{reason}; {MARKS_IGNORED}"));
        }
        let written = worker.write(*question, input, &reply, chunk);
        *outcome = worker.conclude(reply.status, reply.exit, reply.reason, written, chunk);
        let goes_on = outcome.is_ok() && chunk.spill(worker.hand_in);
        if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn warn(&mut self, warning: String) {
        self.chunk.warn(warning);
    }
}

impl Worker<'_> {
    pub(super) fn work<Q: Question>(&self, question: &Q, mut job: NamedPart<RecordJob>) -> Chunk {
        let mut chunk = Chunk::default();
        if let Ok((_, RecordJob::Unparsed(batch))) = &mut job
            && self.context.format == Format::Line
            && self.player.adds_nothing()
        {
            chunk.lines(|out| question.shortcut(batch, out));
        }
        match job.map(|(name, job)| ParsedJob::new(name, job, self.player)) {
            Ok(records) => {
                let answerable = records.answerable();
                let mut replies = question.answer(&answerable);
                self.write_all(&records, &mut chunk, &mut |input, chunk| {
                    let reply = replies.next().expect("a question answers each position");
                    let mut writer = ReplyWriter { worker: self, question, chunk, outcome: Ok(()) };
                    question.write_replies(input, reply, &mut writer);
                    writer.outcome
                });
            }
            Err(failure) => chunk.fail(failure),
        }
        chunk
    }

    /// Has `write_answer` write the answer for each record that has one, and refuses the others.
    fn write_all(
        &self,
        records: &ParsedJob,
        chunk: &mut Chunk,
        write_answer: &mut dyn FnMut(&format::Record, &mut Chunk) -> Result<(), Failure>,
    ) {
        let name = &records.name;
        let place =
            |record: &format::Record| InputLine { name: Arc::clone(name), line: record.line() };
        chunk.reserve(records.parsed.len());
        for (index, record) in records.parsed.iter().enumerate() {
            match (record, records.bad_position(index)) {
                (Ok(record), None) => {
                    if let Some(warning) = record.warning() {
                        chunk.warn(in_input(name, warning).message);
                    }
                    if let Err(failure) = write_answer(record, chunk) {
                        chunk.fail(failure.about(place(record)));
                    }
                }
                (Ok(record), Some(bad_position)) => {
                    let failure = bad_position.clone().about(place(record));
                    self.refuse(failure, Some(record.position().puzzle()), record.fields(), chunk);
                }
                (Err(bad), _) => {
                    self.refuse(in_input(name, bad.error()), None, bad.fields(), chunk)
                }
            }
            if !chunk.spill(self.hand_in) {
                return;
            }
        }
    }

    fn refuse(
        &self,
        why: Failure,
        puzzle: Option<&AnyPuzzle>,
        fields: &[Field],
        chunk: &mut Chunk,
    ) {
        if self.context.writes_records() {
            let mut record = OutputRecord::about(puzzle, Status::Invalid, Some(&why.message));
            record.pass_on(None, fields);
            chunk.record(self.schema, record);
        } else {
            let mut out = chunk.text(self.schema);
            if out.takes_words() {
                writeln!(out, "{}", Status::Invalid.name());
            }
        }
        chunk.fail_to_read(why);
    }

    #[inline]
    fn write<Q: Question>(
        &self,
        question: &Q,
        input: &format::Record,
        reply: &Reply<Q::Answer>,
        chunk: &mut Chunk,
    ) -> Result<(), Failure> {
        let position = input.position();
        // Sentences and records always write digits as 1 to G, so the grids beside them must too.
        let keeps_alphabet = question.text_kind().is_puzzle() && !self.context.writes_records();
        let alphabet = if keeps_alphabet { input.alphabet() } else { Alphabet::OneToG };
        if alphabet != input.alphabet() {
            chunk.warn(alphabet_note(input.alphabet()));
        }
        if !self.context.writes_records() {
            let mut out = chunk.text(self.schema).in_alphabet(alphabet).spilling(self.hand_in);
            if question.text_kind() == TextKind::Copy {
                out.leaves_out(input.fields());
            }
            return question.text(position, reply, &mut out);
        }
        let reason = reply.reason.as_deref().map(|reason| self.advised(reply.status, reason));
        let mut record =
            OutputRecord::about(Some(position.puzzle()), reply.status, reason.as_deref());
        if let Some(answer) = &reply.answer {
            question.fields(answer, &mut record);
        }
        if let Some(repertoire) = question.repertoire() {
            record.set(REPERTOIRE, repertoire.name());
        }
        record.pass_on(Some(position), input.fields());
        chunk.long_record(self.schema, record, self.hand_in);
        Ok(())
    }

    /// Raises the exit status, and returns what the user must be told about the record.
    #[inline]
    fn conclude(
        &self,
        status: Status,
        exit: Exit,
        reason: Option<String>,
        written: Result<(), Failure>,
        chunk: &mut Chunk,
    ) -> Result<(), Failure> {
        chunk.raise(exit);
        // No solution, or several, is an answer and needs no message. These statuses are no answer.
        match status {
            Status::Stuck | Status::Invalid | Status::Unknown => reason.map_or(Ok(()), |reason| {
                Err(Failure { exit, message: self.advised(status, &reason) })
            }),
            _ => written,
        }
    }

    fn advised(&self, status: Status, reason: &str) -> String {
        match status {
            Status::Unknown => self.context.with_budget_advice(reason),
            _ => reason.to_owned(),
        }
    }
}
