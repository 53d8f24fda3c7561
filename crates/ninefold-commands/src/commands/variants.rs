//! `variants`: what `generate --variant` can make.

use clap::Args;
use ninefold::{Family, Level};
use serde::Deserialize;
use serde_json::{Map, json};

use crate::output::{Chunk, DocumentWriter, FieldValue, OutputRecord, Schema};
use crate::{Context, Exit, Failure, Sink};

#[derive(Args, Clone, Debug, Default, Deserialize)]
pub struct Variants {}

/// The size that `levels` speaks of.
const USUAL_SIZE: usize = 9;

impl Variants {
    /// Runs the command.
    ///
    /// # Errors
    /// The format is wrong or the output cannot be written.
    pub fn run(&self, context: &Context, sink: &mut dyn Sink) -> Result<Exit, Failure> {
        context.check_format(false)?;
        let fields = vec!["variant", "name", "rule", "sizes", "levels", "levels_by_size"];
        let (schema, mut chunk) = (Schema::new(context, fields, false), Chunk::default());
        for &family in Family::ALL {
            let [name, rule] =
                [family.message(), family.rule()].map(|it| context.language.say(&it));
            let levels =
                |size| family.levels(size).iter().copied().map(Level::name).collect::<Vec<_>>();
            if context.writes_records() {
                let by_size = family.sizes().map(|size| (size.to_string(), json!(levels(size))));
                let mut record = OutputRecord::default();
                record.set("variant", family.name());
                record.set("name", name);
                record.set("rule", rule);
                record.set("sizes", FieldValue::json(&family.sizes().collect::<Vec<_>>()));
                record.set("levels", FieldValue::json(&levels(USUAL_SIZE)));
                record.set("levels_by_size", FieldValue::json(&by_size.collect::<Map<_, _>>()));
                chunk.record(&schema, record);
            } else {
                let size = |size| match levels(size)[..] {
                    [.., highest] if levels(size) != levels(USUAL_SIZE) => {
                        format!("{size} (up to {highest})")
                    }
                    _ => size.to_string(),
                };
                let (sizes, levels) =
                    (family.sizes().map(size).collect::<Vec<_>>(), levels(USUAL_SIZE));
                writeln!(
                    chunk.text(&schema),
                    "{family}\t{rule}\t{}\t{}",
                    sizes.join(", "),
                    levels.join(", ")
                );
            }
        }
        DocumentWriter::whole(&schema, sink, chunk)
    }
}
