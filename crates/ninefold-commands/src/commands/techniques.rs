//! `techniques`: the teaching order, or a lesson on one technique.

use clap::Args;
use ninefold::{Kind, Lesson, Level, Message, Technique};
use serde::Deserialize;

use super::practice::pencil_in;
use crate::output::{
    Chunk, Detail, DocumentWriter, FieldValue, OutputRecord, Schema, StepList, StepWording,
};
use crate::teacher::chosen_repertoire;
use crate::{Context, Exit, Failure, Sink, parse};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Techniques {
    /// Only those of sudoku or of kakuro; may be left out before NAME
    pub kind: Option<String>,
    /// Teach this technique, with a worked example
    pub name: Option<String>,
    /// standard, or full with the rarer techniques too [default: standard]
    #[arg(long)]
    pub repertoire: Option<String>,
}

const FIELDS: [&str; 4] = ["technique", "summary", "levels", "kind"];
const EXAMPLE_FIELDS: [&str; 5] = ["puzzle", "entries", "marks", "repertoire", "steps"];

impl Techniques {
    /// Runs the command.
    ///
    /// # Errors
    /// The options are wrong or the output cannot be written.
    pub fn run(&self, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        context.check_format(false)?;
        let (kinds, name) = self.subject()?;
        let repertoire = chosen_repertoire(self.repertoire.as_deref(), name.as_slice())?;
        let of_kind = |&kind: &Kind| {
            let lessons = repertoire.unwrap_or_default().lessons(kind).into_iter();
            lessons.map(move |lesson| (kind, lesson))
        };
        let mut lessons: Vec<_> = kinds.iter().flat_map(of_kind).collect();
        lessons.retain(|(_, lesson)| name.is_none_or(|name| lesson.technique() == name));
        if let (Some(name), []) = (name, &lessons[..]) {
            return Err(Failure::refused(format!("{name} is not a technique for {}", kinds[0])));
        }
        let fields = [&FIELDS[..], if name.is_some() { &EXAMPLE_FIELDS } else { &[] }].concat();
        let (schema, mut chunk) = (Schema::new(context, fields, name.is_some()), Chunk::default());
        for (kind, lesson) in lessons {
            let writer = LessonWriter { kind, lesson, context, schema: &schema };
            if name.is_some() { writer.teach(&mut chunk)? } else { writer.list(&mut chunk) }
        }
        DocumentWriter::whole(&schema, sink, chunk)
    }

    /// The kinds of puzzle, and the technique. A lone word may be either.
    fn subject(&self) -> Result<(Vec<Kind>, Option<Technique>), Failure> {
        let (kind, name) = match (self.kind.as_deref(), self.name.as_deref()) {
            (Some(word), None) if word.parse::<Kind>().is_err() => (None, Some(word)),
            both => both,
        };
        let kind = parse::optional("kind", kind)?;
        let name = name.map(|name| name.parse().map_err(Failure::from)).transpose()?;
        Ok((kind.map_or(Kind::ALL.to_vec(), |kind| vec![kind]), name))
    }
}

struct LessonWriter<'a> {
    kind: Kind,
    lesson: Lesson,
    context: &'a Context,
    schema: &'a Schema,
}

impl LessonWriter<'_> {
    fn list(&self, chunk: &mut Chunk) {
        if self.context.writes_records() {
            return chunk.record(self.schema, self.record());
        }
        let mut out = chunk.text(self.schema);
        let (name, summary, kind) = (self.lesson.technique(), self.summary(), self.kind);
        match out.is_drawn() {
            true => writeln!(out, "{}\n    {summary}", self.heading()),
            false => writeln!(out, "{name}\t{summary}\t{}\t{kind}", self.levels().join(",")),
        }
    }

    fn teach(&self, chunk: &mut Chunk) -> Result<(), Failure> {
        let ((mut position, step), language) = (self.lesson.example(), &self.context.language);
        if self.context.writes_records() {
            pencil_in(&mut position)?;
            let (mut record, steps) = (self.record(), [step]);
            record.set("puzzle", position.puzzle());
            record.set("entries", FieldValue::cells(&position.current()));
            record.set("marks", position.marks_line());
            record.set("repertoire", self.lesson.technique().repertoire().name());
            record.set(
                "steps",
                FieldValue::Steps(StepList::new(&steps, StepWording::new(Detail::Full, language))),
            );
            chunk.record(self.schema, record);
            return Ok(());
        }
        let mut out = chunk.text(self.schema);
        writeln!(out, "{}\n{}\n", self.heading(), self.summary());
        writeln!(out, "{}", language.say(&Message::new("boards-key")));
        out.board(&position, &step);
        writeln!(out, "{}", language.say(&step.message()));
        step.notation().into_iter().for_each(|notation| writeln!(out, "{notation}"));
        Ok(())
    }

    fn record<'a>(&self) -> OutputRecord<'a> {
        let mut record = OutputRecord::default();
        record.set("technique", self.lesson.technique().name());
        record.set("summary", self.summary());
        record.set("levels", FieldValue::json(&self.levels()));
        record.set("kind", self.kind.name());
        record
    }

    /// With the name that players use, where that is not the one that the flags take.
    fn heading(&self) -> String {
        let (name, kind) = (self.lesson.technique(), self.kind);
        let title = self.context.language.say(&name.message());
        let title = if title == name.name() { title } else { format!("{title}: {name}") };
        format!("{title} ({kind}: {})", self.levels().join(","))
    }

    fn summary(&self) -> String {
        self.context.language.say(&self.lesson.message())
    }

    fn levels(&self) -> Vec<&'static str> {
        self.lesson.levels().iter().copied().map(Level::name).collect()
    }
}
