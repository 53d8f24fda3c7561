//! `techniques`: the teaching order.

use clap::Args;
use ninefold::{Kind, Level};
use serde::Deserialize;

use crate::output::{Chunk, Document, Layout, Record, Value};
use crate::{Context, Exit, Failure, Sink, parse};

#[derive(Args, Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Techniques {
    /// Only those of this kind of puzzle
    #[arg(value_parser = parse::kinds(), ignore_case = true)]
    pub kind: Option<String>,
}

impl Techniques {
    /// Runs the command.
    ///
    /// # Errors
    /// The options are wrong or the output cannot be written.
    pub fn run(&self, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        context.check_format(false)?;
        let only: Option<Kind> = parse::optional("kind", self.kind.as_deref())?;
        let layout = Layout::new(context, vec!["technique", "summary", "levels", "kind"], false);
        let mut chunk = Chunk::default();
        for &kind in Kind::ALL.iter().filter(|&&kind| only.is_none_or(|only| only == kind)) {
            for lesson in kind.lessons() {
                let (name, summary) = (lesson.technique().name(), lesson.summary());
                let levels: Vec<&str> = lesson.levels().iter().copied().map(Level::name).collect();
                if context.writes_records() {
                    let mut record = Record::default();
                    record.set("technique", name);
                    record.set("summary", summary);
                    record.set("levels", Value::json(&levels));
                    record.set("kind", kind.name());
                    chunk.record(&layout, record);
                    continue;
                }
                let levels = if levels.is_empty() { "-".to_owned() } else { levels.join(",") };
                let mut out = chunk.text(&layout);
                if out.is_drawn() {
                    writeln!(out, "{name} ({kind}: {levels})\n    {summary}");
                } else {
                    writeln!(out, "{name}\t{summary}\t{levels}\t{kind}");
                }
            }
        }
        Document::whole(&layout, sink, chunk)
    }
}
