//! One job, from records to the bytes of their answers.

use std::collections::BTreeMap;

use ninefold::AnyPuzzle;
use ninefold::format::{self, BadRecord, Batch, Field};

use super::{Question, Reply, TextKind};
use crate::input::{Piece, place, unreadable};
use crate::output::{Chunk, Layout, Record};
use crate::status::Status;
use crate::{Context, Failure, Player};

type Parsed = Result<format::Record, BadRecord>;

pub(super) enum Job {
    Cut(Batch),
    Parsed(Vec<Parsed>),
}

pub(super) struct Worker<'a, Q> {
    pub(super) question: &'a Q,
    pub(super) context: &'a Context,
    pub(super) layout: &'a Layout,
    pub(super) player: &'a Player,
}

impl<Q: Question> Worker<'_, Q> {
    pub(super) fn work(&self, job: Piece<Job>) -> Chunk {
        let mut chunk = Chunk::default();
        match job {
            Ok((name, Job::Cut(batch))) => self.answer(&name, batch.parse(), &mut chunk),
            Ok((name, Job::Parsed(records))) => self.answer(&name, records, &mut chunk),
            Err(failure) => chunk.fail(failure),
        }
        chunk
    }

    fn answer(&self, name: &str, mut records: Vec<Parsed>, chunk: &mut Chunk) {
        let misfits = self.add_player(&mut records);
        let mut positions = Vec::with_capacity(records.len());
        for (index, record) in records.iter().enumerate() {
            if let (Ok(record), None) = (record, misfits.get(&index)) {
                positions.push(record.position());
            }
        }
        let mut replies = self.question.answer(&positions);
        chunk.expect(records.len());
        for (index, record) in records.iter().enumerate() {
            match (record, misfits.get(&index)) {
                (Ok(record), None) => {
                    let reply = replies.next().expect("a question answers each position");
                    self.tell(name, record, &reply, chunk);
                }
                (Ok(record), Some(misfit)) => {
                    let failure = misfit.clone().about(place(name, record.line()));
                    self.refuse(failure, Some(record.position().puzzle()), record.fields(), chunk);
                }
                (Err(bad), _) => self.refuse(unreadable(name, bad), None, bad.fields(), chunk),
            }
        }
    }

    /// Adds the position from the options to each record, and returns where it does not fit.
    fn add_player(&self, records: &mut [Parsed]) -> BTreeMap<usize, Failure> {
        let misfit = |(index, record): (usize, &mut Parsed)| {
            Some((index, self.player.apply(record.as_mut().ok()?.position_mut()).err()?))
        };
        records.iter_mut().enumerate().filter_map(misfit).collect()
    }

    fn refuse(
        &self,
        why: Failure,
        puzzle: Option<&AnyPuzzle>,
        fields: &[Field],
        chunk: &mut Chunk,
    ) {
        if self.context.writes_records() {
            let mut record = Record::about(puzzle, Status::Invalid, Some(&why.message));
            record.pass_on(None, fields);
            chunk.record(self.layout, record);
        } else {
            let mut out = chunk.text(self.layout);
            if out.takes_words() {
                writeln!(out, "{}", Status::Invalid.name());
            }
        }
        chunk.fail(why);
    }

    #[inline]
    fn tell(
        &self,
        name: &str,
        input: &format::Record,
        reply: &Reply<Q::Answer>,
        chunk: &mut Chunk,
    ) {
        let written = if self.context.writes_records() {
            self.write_record(input, reply, chunk);
            Ok(())
        } else {
            self.write_text(input, reply, chunk)
        };
        chunk.raise(reply.exit);
        // Having no solution or several is an answer. These are reasons for having no answer.
        let failure = match reply.status {
            Status::Stuck | Status::Invalid | Status::Unknown => {
                self.reason(reply).map(|message| Failure { exit: reply.exit, message })
            }
            _ => written.err(),
        };
        if let Some(failure) = failure {
            chunk.fail(failure.about(place(name, input.line())));
        }
    }

    fn write_record(&self, input: &format::Record, reply: &Reply<Q::Answer>, chunk: &mut Chunk) {
        let (position, reason) = (input.position(), self.reason(reply));
        let mut record = Record::about(Some(position.puzzle()), reply.status, reason.as_deref());
        if let Some(answer) = &reply.answer {
            self.question.fields(answer, &mut record);
        }
        record.pass_on(Some(position), input.fields());
        chunk.record(self.layout, record);
    }

    #[inline]
    fn write_text(
        &self,
        input: &format::Record,
        reply: &Reply<Q::Answer>,
        chunk: &mut Chunk,
    ) -> Result<(), Failure> {
        let mut out = chunk.text(self.layout).in_alphabet(input.alphabet());
        if self.question.text_kind() == TextKind::Copy {
            out.leaves_out(input.fields());
        }
        self.question.text(input.position(), reply, &mut out)
    }

    fn reason(&self, reply: &Reply<Q::Answer>) -> Option<String> {
        let reason = reply.reason.as_ref()?;
        Some(match reply.status {
            Status::Unknown => format!("{reason}; try --budget {}", self.context.larger_budget()),
            _ => reason.clone(),
        })
    }
}
