//! What the fuzz targets hold the reader to, beyond not panicking.

use std::io::{self, BufReader, Read};

use ninefold::format::{Format, Loss, ReadOptions, Reader, Record, Writer};

/// A pipe that gives so many bytes at a time.
struct SlowPipe<'a>(&'a [u8], usize);

impl Read for SlowPipe<'_> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let most = out.len().min(self.1);
        self.0.read(&mut out[..most])
    }
}

/// Reads `input` whole and from a slow pipe, which must give the same. Each error must have a
/// place, and the first record must survive being written and read again.
pub fn read(input: &[u8], options: ReadOptions) -> Option<Record> {
    let portion = [1, 7, 61, 500][input.len() % 4];
    let pipe = BufReader::with_capacity(portion, SlowPipe(input, portion));
    let mut piped = Reader::new(pipe, options.clone());
    let mut first = None;
    for item in Reader::new(input, options) {
        match (item, piped.next()) {
            (Ok(record), Some(Ok(other))) => {
                assert_eq!(record.position().current(), other.position().current());
                assert_eq!((record.line(), record.fields()), (other.line(), other.fields()));
                first = first.or(Some(record));
            }
            (Err(bad), Some(Err(other))) => {
                assert_eq!(bad.to_string(), other.to_string());
                assert!(bad.error().location().is_some(), "no place: {bad}");
            }
            (item, other) => panic!("{item:?} from a file, {other:?} from a pipe"),
        }
    }
    assert!(piped.next().is_none(), "a further record from a pipe");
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
