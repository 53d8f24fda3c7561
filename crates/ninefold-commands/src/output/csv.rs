//! Records as CSV rows.

use ninefold::format::write_csv_row;

use super::{Chunk, FieldValue, OutputRecord, Schema};

/// The field that stands for the columns of a step.
pub(super) const STEPS: &str = "steps";
pub(crate) const STEP_COLUMNS: [&str; 5] = ["step", "step_technique", "text", "place", "eliminate"];

fn columns(schema: &Schema) -> impl Iterator<Item = &str> {
    schema.own.iter().copied().chain(schema.passed.iter().map(String::as_str))
}

pub(super) fn header(schema: &Schema) -> Vec<u8> {
    let mut names: Vec<&str> = columns(schema).collect();
    if let Some(at) = schema.own.iter().position(|&name| name == STEPS) {
        names.splice(at..=at, STEP_COLUMNS);
    }
    let mut out = Vec::new();
    write_csv_row(&mut out, names);
    out
}

pub(super) fn write(chunk: &mut Chunk, schema: &Schema, record: OutputRecord<'_>) {
    let record = record.complete(&schema.taken);
    for (name, value) in &record.fields {
        if !value.flat().is_empty() && !columns(schema).any(|column| column == name) {
            chunk.warn(format!(
                "the field {name:?} is left out, since the first records, which set the CSV \
                 header, lack it; --format jsonl keeps every field"
            ));
        }
    }
    let cells: Vec<&str> =
        columns(schema).map(|name| record.get(name).map_or("", FieldValue::flat)).collect();
    let Some(at) = schema.own.iter().position(|&name| name == STEPS) else {
        return write_csv_row(&mut chunk.bytes, cells);
    };
    let mut rows = match record.get(STEPS) {
        Some(FieldValue::Steps(steps)) => steps.rows(),
        _ => Vec::new(),
    };
    if rows.is_empty() {
        rows.push(Default::default());
    }
    for row in &rows {
        let step = row.iter().map(String::as_str);
        let (before, after) = (cells[..at].iter().copied(), cells[at + 1..].iter().copied());
        write_csv_row(&mut chunk.bytes, before.chain(step).chain(after));
    }
}
