//! Records as CSV rows.

use ninefold::format::write_csv_row;

use super::{Chunk, Layout, Record, Value};

/// The field that stands for the columns of a step.
pub(super) const STEPS: &str = "steps";
pub(crate) const STEP_COLUMNS: [&str; 5] = ["step", "step_technique", "text", "place", "eliminate"];

fn columns(layout: &Layout) -> impl Iterator<Item = &str> {
    layout.own.iter().copied().chain(layout.passed.iter().map(String::as_str))
}

pub(super) fn header(layout: &Layout) -> Vec<u8> {
    let mut names: Vec<&str> = columns(layout).collect();
    if let Some(at) = layout.own.iter().position(|&name| name == STEPS) {
        names.splice(at..=at, STEP_COLUMNS);
    }
    let mut out = Vec::new();
    write_csv_row(&mut out, names);
    out
}

pub(super) fn write(chunk: &mut Chunk, layout: &Layout, record: Record<'_>) {
    let record = record.complete(&layout.taken);
    for (name, value) in &record.fields {
        if !value.flat().is_empty() && !columns(layout).any(|column| column == name) {
            chunk.warn(format!(
                "the field {name:?} is left out, since the first records, which set the CSV \
                 header, lack it; --format jsonl keeps every field"
            ));
        }
    }
    let cells: Vec<&str> =
        columns(layout).map(|name| record.get(name).map_or("", Value::flat)).collect();
    let Some(at) = layout.own.iter().position(|&name| name == STEPS) else {
        return write_csv_row(&mut chunk.bytes, cells);
    };
    let mut rows = match record.get(STEPS) {
        Some(Value::Steps(steps)) => steps.rows(),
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
