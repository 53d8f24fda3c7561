//! The syntax of CSV, for reading and for writing.

use std::cell::RefCell;

use compact_str::CompactString;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Writer};
use smallvec::SmallVec;

/// Most rows have so few values that their list needs no allocation.
pub type CsvValues = SmallVec<[CompactString; 4]>;

pub const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];

thread_local! {
    /// Building a reader takes as long as reading a hundred rows.
    static READERS: RefCell<[Reader; 4]> = RefCell::new(
        DELIMITERS.map(|delimiter| ReaderBuilder::new().delimiter(delimiter as u8).build()),
    );
}

/// The values of a row without quotes, which need no parser.
pub fn split_bare(row: &str, delimiter: char) -> Option<impl Iterator<Item = &str>> {
    let ends = memchr::memchr_iter(delimiter as u8, row.as_bytes()).chain([row.len()]);
    let values = ends.scan(0, |start, end| Some(&row[std::mem::replace(start, end + 1)..end]));
    memchr::memchr(b'"', row.as_bytes()).is_none().then_some(values)
}

/// The values of `row`, or `None` if it ends within quotes.
pub fn split(row: &str, delimiter: char) -> Option<CsvValues> {
    if let Some(values) = split_bare(row, delimiter) {
        return Some(values.map(CompactString::from).collect());
    }
    READERS.with_borrow_mut(|readers| {
        let reader = &mut readers[DELIMITERS.iter().position(|&other| other == delimiter)?];
        reader.reset();
        let row = [row, "\n"].concat();
        let (mut rest, mut value, mut values) =
            (row.as_bytes(), vec![0; row.len()], CsvValues::new());
        while !rest.is_empty() {
            let (ReadFieldResult::Field { .. }, read, written) =
                reader.read_field(rest, &mut value)
            else {
                return None;
            };
            values.push(CompactString::from_utf8_lossy(&value[..written]));
            rest = &rest[read..];
        }
        Some(values)
    })
}

/// Appends a row with commas. An apostrophe keeps a spreadsheet from running a value.
pub fn write_csv_row<'a>(out: &mut Vec<u8>, values: impl IntoIterator<Item = &'a str>) {
    let writer = Writer::new();
    for (index, value) in values.into_iter().enumerate() {
        out.extend((index > 0).then_some(b','));
        let guard: &[u8] = if is_formula(value) { b"'" } else { b"" };
        if writer.should_quote(value.as_bytes()) {
            let mut quoted = vec![0; 2 * value.len()];
            let (_, _, length) = csv_core::quote(value.as_bytes(), &mut quoted, b'"', b'\\', true);
            out.extend([b"\"", guard, &quoted[..length], b"\""].concat());
        } else {
            out.extend(guard.iter().chain(value.as_bytes()));
        }
    }
    out.push(b'\n');
}

/// Takes that apostrophe off again.
pub fn without_guard(value: &str) -> &str {
    value.strip_prefix('\'').filter(|value| is_formula(value)).unwrap_or(value)
}

/// Whether a spreadsheet would run `value`, with or without any apostrophes that it starts with.
fn is_formula(value: &str) -> bool {
    let value = value.trim_start_matches('\'');
    // The reader turns a carriage return into a line feed.
    value.starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
        && serde_json::from_str::<f64>(value).is_err()
}
