//! What the commands that read puzzles have in common: from inputs to one answer a record.

mod question;
mod worker;

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use ninefold::format::Format;

pub(crate) use self::question::{InputRecord, Question, Reply, ReplySink, TextKind};
use self::worker::{RecordJob, Worker};
use crate::driver::HandIn;
use crate::input::NamedPart;
use crate::output::{Chunk, DocumentWriter, Schema};
use crate::teacher::REPERTOIRE;
use crate::{Context, Exit, Failure, Inputs, Player, Sink, driver};

/// How many records are looked at for the columns of a CSV header.
const HEADER_SAMPLE: usize = 1024;

/// Asks `question` of every record of `inputs`.
pub(crate) fn run<Q: Question>(
    question: &Q,
    inputs: Inputs,
    context: &Context,
    sink: &mut dyn Sink,
) -> Result<Exit, Failure> {
    let mut fields = [Q::FIELDS, question.further_fields()].concat();
    fields.extend(question.repertoire().map(|_| REPERTOIRE));
    let schema = schema(question.text_kind(), &fields, context)?;
    let work = |worker: &Worker<'_>, job| worker.work(question, job);
    drive(&work, schema, question.batch_sizes(), inputs, context, sink)
}

/// The part of [`run`] that is compiled once for all questions.
fn drive(
    work: &(dyn Fn(&Worker<'_>, NamedPart<RecordJob>) -> Chunk + Sync),
    mut schema: Schema,
    sizes: RangeInclusive<usize>,
    mut inputs: Inputs,
    context: &Context,
    sink: &mut dyn Sink,
) -> Result<Exit, Failure> {
    let player = inputs.player.clone();
    let mut ahead = VecDeque::new();
    if context.format == Format::Csv {
        ahead = sample_columns(&mut inputs, &player, &mut schema, *sizes.start());
    }
    let mut jobs_so_far = 0;
    let jobs = std::iter::from_fn(|| {
        jobs_so_far += 1;
        // Jobs start small, so that a short input reaches every thread, and then grow.
        let size = (sizes.start() + jobs_so_far / context.threads / 8).min(*sizes.end());
        let next = || {
            Some(inputs.next_batch(size)?.map(|(name, batch)| (name, RecordJob::Unparsed(batch))))
        };
        ahead.pop_front().or_else(next)
    });
    let answer = |job, hand_in: HandIn<'_, Chunk>| {
        let worker = Worker { context, schema: &schema, player: &player, hand_in };
        work(&worker, job).hand_in(hand_in);
    };
    let mut document = DocumentWriter::new(&schema, sink);
    let emit = |chunk| context.check_stop().and_then(|()| document.append(chunk));
    driver::in_pieces(context.threads, jobs, answer, emit)?;
    document.close()
}

fn schema(kind: TextKind, fields: &[&'static str], context: &Context) -> Result<Schema, Failure> {
    let writes_puzzles = kind.is_puzzle();
    context.check_format(writes_puzzles)?;
    let spacious = kind == TextKind::Paragraph || writes_puzzles && context.spaces_puzzles();
    Ok(Schema::for_puzzles(context, fields, spacious))
}

/// Reads ahead to learn the columns, and returns what it read as jobs of `size` records.
fn sample_columns(
    inputs: &mut Inputs,
    player: &Player,
    schema: &mut Schema,
    size: usize,
) -> VecDeque<NamedPart<RecordJob>> {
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
                    let mut record = record.clone();
                    // A position that does not fit is reported when the record's turn comes.
                    let _ = player.apply(&mut record);
                    schema.make_room(Some(record.position()), record.fields());
                }
                Err(bad) => schema.make_room(None, bad.fields()),
            }
        }
        jobs.extend(
            records.chunks(size).map(|part| Ok((name.clone(), RecordJob::Parsed(part.into())))),
        );
        break;
    }
    jobs
}
