//! Records as JSON objects.

use serde::Serialize;

use super::{FieldValue, OutputRecord, Schema};

pub(super) fn write(out: &mut Vec<u8>, schema: &Schema, record: OutputRecord<'_>) {
    out.push(b'{');
    for (index, (name, value)) in record.complete(&schema.taken).fields.iter().enumerate() {
        out.extend((index > 0).then_some(b','));
        serialize(out, name);
        out.push(b':');
        match value {
            FieldValue::Null => out.extend_from_slice(b"null"),
            FieldValue::Text(text) => serialize(out, text),
            FieldValue::Json(json) => out.extend_from_slice(json.as_bytes()),
            FieldValue::Steps(steps) => serialize(out, steps),
        }
    }
    out.push(b'}');
}

fn serialize(out: &mut Vec<u8>, value: &impl Serialize) {
    // Memory takes every write, and our values have only text for keys.
    let _ = serde_json::to_writer(out, value);
}
