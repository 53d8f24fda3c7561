//! Records as CSV rows.

use ninefold::format::{STEP_COLUMNS, is_formula};

use super::{Chunk, Layout, Record, Value};

/// The field that stands for the columns of a step.
pub(super) const STEPS: &str = "steps";

fn columns(layout: &Layout) -> impl Iterator<Item = &str> {
    layout.own.iter().copied().chain(layout.passed.iter().map(String::as_str))
}

pub(super) fn header(layout: &Layout) -> Vec<u8> {
    let mut names: Vec<&str> = columns(layout).collect();
    if let Some(at) = layout.own.iter().position(|&name| name == STEPS) {
        names.splice(at..=at, STEP_COLUMNS);
    }
    let mut out = Vec::new();
    write_row(&mut out, names);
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
        return write_row(&mut chunk.bytes, cells);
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
        write_row(&mut chunk.bytes, before.chain(step).chain(after));
    }
}

fn write_row<'a>(out: &mut Vec<u8>, cells: impl IntoIterator<Item = &'a str>) {
    for (index, text) in cells.into_iter().enumerate() {
        out.extend((index > 0).then_some(b','));
        let quoted = text.contains([',', '"', '\n', '\r']);
        out.extend(quoted.then_some(b'"'));
        out.extend(is_formula(text).then_some(b'\''));
        if quoted {
            out.extend_from_slice(text.replace('"', "\"\"").as_bytes());
            out.push(b'"');
        } else {
            out.extend_from_slice(text.as_bytes());
        }
    }
    out.push(b'\n');
}
