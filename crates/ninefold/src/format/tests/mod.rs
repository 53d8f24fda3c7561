//! Tests of the reader and the writers through their public interface.

mod faults;
mod grids;
mod kakuro;
mod records;
mod round_trip;
mod samples;
mod streams;

use super::{ReadOptions, Reader, Record};

/// The puzzle of the 9×9 samples, and its solution.
const PUZZLE: &str =
    "...8..6.7..5.6..4...4..7.1..8......21..6.2..87......6..6.3..2...5..7.3..3.7..8...";
const SOLUTION: &str =
    "931854627875261943624937815586719432193642758742583169468395271259176384317428596";
const SMALL: &str = ".1.....23.....3.";
const KAKURO: &str = r"# 3\ 4\ / \3 . . / \4 . .";

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples");

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{SAMPLES}/{name}")).unwrap()
}

/// Each record's line form or error.
fn read_with(input: impl std::io::BufRead, options: ReadOptions) -> Vec<String> {
    let shown = |record: Record| record.position().puzzle().to_string();
    Reader::new(input, options).map(|item| item.map_or_else(|bad| bad.to_string(), shown)).collect()
}

fn read(input: impl AsRef<[u8]>) -> Vec<String> {
    read_with(input.as_ref(), ReadOptions::default())
}

/// The one record of `input`.
#[track_caller]
fn record(input: &str) -> Record {
    let mut reader = Reader::new(input.as_bytes(), ReadOptions::default());
    let record = reader.next().expect(input).unwrap_or_else(|bad| panic!("{bad} in\n{input}"));
    assert!(reader.next().is_none(), "a second record in\n{input}");
    record
}

/// Asserts that `input` has a record for each of `expected`, which contains that text.
#[track_caller]
fn assert_reads(input: impl AsRef<[u8]>, expected: &[&str]) {
    let found = read(&input);
    let agree = found.len() == expected.len()
        && found.iter().zip(expected).all(|(found, expected)| found.contains(expected));
    let start: String = String::from_utf8_lossy(input.as_ref()).chars().take(3000).collect();
    assert!(agree, "found {found:#?}, expected {expected:#?} in\n{start}");
}
