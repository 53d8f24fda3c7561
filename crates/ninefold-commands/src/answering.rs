//! What the commands that read puzzles have in common: from inputs to one answer a record.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use ninefold::format::{self, BadRecord, Batch, Format};
use ninefold::{AnyPuzzle, Error, Position};

use crate::input::{Piece, place, place_of_error};
use crate::output::{Chunk, Document, Layout, Record, Text};
use crate::status::Status;
use crate::{Context, Exit, Failure, Inputs, Player, Sink, driver};

/// What a command asks of each puzzle, and how it tells the answer.
pub(crate) trait Question: Sync {
    type Answer;

    /// The fields of a record, after the common ones.
    const FIELDS: &[&str];

    /// The puzzles in one job, at the start and later on. Vector lanes want many; slow answers
    /// want few, so that a short input still spreads over all threads.
    fn batch_sizes(&self) -> RangeInclusive<usize> {
        1..=64
    }

    fn text_kind(&self) -> TextKind {
        TextKind::Line
    }

    fn answer(
        &self,
        positions: &[&Position<AnyPuzzle>],
    ) -> impl Iterator<Item = Reply<Self::Answer>>;

    fn fields<'a>(&self, answer: &'a Self::Answer, record: &mut Record<'a>);

    fn text(
        &self,
        position: &Position<AnyPuzzle>,
        reply: &Reply<Self::Answer>,
        out: &mut Text<'_>,
    ) -> Result<(), Failure>;
}

/// What a command's text is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextKind {
    /// One line a puzzle.
    Line,
    /// Several lines a puzzle.
    Paragraph,
    /// A puzzle, in any format that can be written.
    Puzzle,
}

/// What became of one puzzle.
pub(crate) struct Reply<Answer> {
    pub(crate) status: Status,
    pub(crate) exit: Exit,
    /// What is amiss.
    pub(crate) reason: Option<String>,
    pub(crate) answer: Option<Answer>,
}

impl<Answer> Reply<Answer> {
    #[inline]
    pub(crate) fn new(status: Status, answer: Answer) -> Self {
        Self { status, exit: status.exit(), reason: None, answer: Some(answer) }
    }

    pub(crate) fn empty(status: Status) -> Self {
        Self { status, exit: status.exit(), reason: None, answer: None }
    }

    pub(crate) fn failed(error: &Error) -> Self {
        Self::empty(Status::of(error)).because(error.message().to_owned())
    }

    /// The reply to a question that proves the solution to be the only one.
    #[inline]
    pub(crate) fn proved(result: Result<Answer, Error>) -> Self {
        match result {
            Ok(answer) => Self::new(Status::Unique, answer),
            Err(error) => Self::failed(&error),
        }
    }

    pub(crate) fn because(self, reason: String) -> Self {
        Self { reason: Some(reason), ..self }
    }

    /// Writes the status, and for a person also the reason.
    pub(crate) fn write_status(&self, out: &mut Text<'_>) -> Result<(), Failure> {
        let (status, reason) = (self.status.name(), self.reason.as_deref().unwrap_or_default());
        if !out.takes_words() {
            return Err(Failure { exit: self.exit, message: format!("{status}: {reason}") });
        }
        if out.is_drawn() && self.exit == Exit::Unsolved {
            writeln!(out, "{status}\t{reason}");
        } else {
            writeln!(out, "{status}");
        }
        Ok(())
    }

    /// Writes the status, a tab and the reason, unless the reason goes out as a message.
    pub(crate) fn write_status_and_reason(&self, out: &mut Text<'_>) {
        match self.reason.as_deref().filter(|_| self.exit == Exit::Unsolved) {
            Some(reason) => writeln!(out, "{}\t{reason}", self.status.name()),
            None => writeln!(out, "{}", self.status.name()),
        }
    }
}

type Parsed = Result<format::Record, BadRecord>;

enum Job {
    Cut(Batch),
    Parsed(Vec<Parsed>),
}

/// How many records are looked at for the columns of a CSV header.
const HEADER_SAMPLE: usize = 1024;

/// Asks `question` of every record of `inputs`.
pub(crate) fn run<Q: Question>(
    question: &Q,
    mut inputs: Inputs,
    context: &Context,
    sink: &mut dyn Sink,
) -> Result<Exit, Failure> {
    let mut layout = layout(question, context)?;
    let player = inputs.player.clone();
    let sizes = question.batch_sizes();
    let mut ahead = VecDeque::new();
    if context.format == Format::Csv {
        ahead = sample_columns(&mut inputs, &player, &mut layout, *sizes.start());
    }
    let mut jobs_so_far = 0;
    let jobs = std::iter::from_fn(|| {
        jobs_so_far += 1;
        let size = (sizes.start() + jobs_so_far / context.threads / 8).min(*sizes.end());
        let cut = || Some(inputs.next_batch(size)?.map(|(name, batch)| (name, Job::Cut(batch))));
        ahead.pop_front().or_else(cut)
    });
    let worker = Worker { question, context, layout: &layout, player: &player };
    let mut document = Document::new(&layout, sink);
    let emit = |chunk| context.check_stop().and_then(|()| document.append(chunk));
    driver::in_order(context.threads, jobs, |job| worker.work(job), emit)?;
    document.close()
}

fn layout<Q: Question>(question: &Q, context: &Context) -> Result<Layout, Failure> {
    let kind = question.text_kind();
    context.check_format(kind == TextKind::Puzzle)?;
    let drawn = kind == TextKind::Puzzle && context.format == Format::Grid;
    Ok(Layout::for_puzzles(context, Q::FIELDS, drawn || kind == TextKind::Paragraph))
}

/// Reads ahead to learn the columns, and returns what it read as jobs of `size` records.
fn sample_columns(
    inputs: &mut Inputs,
    player: &Player,
    layout: &mut Layout,
    size: usize,
) -> VecDeque<Piece<Job>> {
    let mut jobs = VecDeque::new();
    while let Some(piece) = inputs.next_batch(HEADER_SAMPLE) {
        let (name, batch) = match piece {
            Ok(piece) => piece,
            Err(failure) => {
                jobs.push_back(Err(failure));
                continue;
            }
        };
        let records = batch.parse();
        for record in &records {
            match record {
                Ok(record) => {
                    let mut position = record.position().clone();
                    // A position that does not fit is reported when the record's turn comes.
                    let _ = player.apply(&mut position);
                    layout.make_room(Some(&position), record.fields());
                }
                Err(bad) => layout.make_room(None, bad.fields()),
            }
        }
        jobs.extend(records.chunks(size).map(|part| Ok((name.clone(), Job::Parsed(part.into())))));
        break;
    }
    jobs
}

struct Worker<'a, Q> {
    question: &'a Q,
    context: &'a Context,
    layout: &'a Layout,
    player: &'a Player,
}

impl<Q: Question> Worker<'_, Q> {
    fn work(&self, job: Piece<Job>) -> Chunk {
        let mut chunk = Chunk::default();
        match job {
            Ok((name, Job::Cut(batch))) => self.answer(&name, batch.parse(), &mut chunk),
            Ok((name, Job::Parsed(records))) => self.answer(&name, records, &mut chunk),
            Err(failure) => chunk.fail(failure),
        }
        chunk
    }

    fn answer(&self, name: &str, mut records: Vec<Parsed>, chunk: &mut Chunk) {
        let mut misfits = Vec::new();
        let mut positions = Vec::with_capacity(records.len());
        for (index, record) in records.iter_mut().enumerate() {
            if let Ok(record) = record
                && let Err(failure) = self.player.apply(record.position_mut())
            {
                misfits.push((index, failure));
            }
        }
        let misfit = |index| misfits.iter().find(|(at, _)| *at == index).map(|(_, why)| why);
        for (index, record) in records.iter().enumerate() {
            if let (Ok(record), None) = (record, misfit(index)) {
                positions.push(record.position());
            }
        }
        let mut replies = self.question.answer(&positions);
        for (index, record) in records.iter().enumerate() {
            match (record, misfit(index)) {
                (Err(bad), _) => {
                    let place = place_of_error(name, bad.error());
                    self.refuse(&place, bad.error().message(), None, bad.fields(), chunk);
                }
                (Ok(record), Some(why)) => {
                    let (place, puzzle) = (place(name, record.line()), record.position().puzzle());
                    self.refuse(&place, &why.message, Some(puzzle), record.fields(), chunk);
                }
                (Ok(record), None) => {
                    let reply = replies.next().expect("a question answers each position");
                    self.tell(name, record, reply, chunk);
                }
            }
        }
    }

    fn refuse(
        &self,
        place: &str,
        cause: &str,
        puzzle: Option<&AnyPuzzle>,
        fields: &[format::Field],
        chunk: &mut Chunk,
    ) {
        let failure = Failure::refused(cause).about(place);
        if self.context.writes_records() {
            let mut record = Record::about(puzzle, Status::Invalid, Some(&failure.message));
            record.pass_on(None, fields);
            chunk.record(self.layout, record);
        } else {
            let mut out = chunk.text(self.layout);
            if out.takes_words() {
                writeln!(out, "{}", Status::Invalid.name());
            }
        }
        chunk.fail(failure);
    }

    #[inline]
    fn tell(
        &self,
        name: &str,
        input: &format::Record,
        mut reply: Reply<Q::Answer>,
        chunk: &mut Chunk,
    ) {
        if reply.status == Status::Unknown {
            let advice = format!("; try --budget {}", self.context.larger_budget());
            reply.reason.get_or_insert_default().push_str(&advice);
        }
        let position = input.position();
        let mut failure = None;
        if self.context.writes_records() {
            let reason = reply.reason.as_deref();
            let mut record = Record::about(Some(position.puzzle()), reply.status, reason);
            if let Some(answer) = &reply.answer {
                self.question.fields(answer, &mut record);
            }
            record.pass_on(Some(position), input.fields());
            chunk.record(self.layout, record);
        } else {
            let mut out = chunk.text(self.layout).in_alphabet(input.alphabet());
            failure = self.question.text(position, &reply, &mut out).err();
        }
        chunk.raise(reply.exit);
        if matches!(reply.status, Status::Stuck | Status::Invalid | Status::Unknown) {
            failure = reply.reason.map(|message| Failure { exit: reply.exit, message });
        }
        if let Some(failure) = failure {
            chunk.fail(failure.about(place(name, input.line())));
        }
    }
}
