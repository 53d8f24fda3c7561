//! What the fuzz targets hold the reader to, beyond not panicking.

use std::io::BufReader;

use ninefold::format::{Format, Loss, ReadOptions, Reader, Record, Writer};

/// Reads `input` in portions of a size that depends on its length. Each error must have a
/// place, and the first record must survive being written and read again.
pub fn read(input: &[u8], options: ReadOptions) -> Option<Record> {
    let portions = BufReader::with_capacity([4096, 4096, 61, 1][input.len() % 4], input);
    let mut first = None;
    for item in Reader::new(portions, options) {
        match item {
            Ok(record) => first = first.or(Some(record)),
            Err(bad) => assert!(bad.error().location().is_some(), "no place: {bad}"),
        }
    }
    first.inspect(|record| write_and_read(record, Format::ALL[input.len() % Format::ALL.len()]))
}

fn write_and_read(record: &Record, format: Format) {
    let mut out = Vec::new();
    let Ok(losses) = Writer::new(format).write_all([record.position()], &mut out) else { return };
    let text = String::from_utf8(out).expect("writers write UTF-8");
    let records: Vec<_> = Reader::new(text.as_bytes(), ReadOptions::default()).collect();
    let [Ok(again)] = &records[..] else { panic!("{records:?} from\n{text}") };
    let is_same = again.position().puzzle() == record.position().puzzle();
    assert!(is_same || losses.contains(&Loss::Givens), "another puzzle from\n{text}");
}
