//! Encodings, detection, lines, grids and pzprv3 files; and entries and marks as text.

#![no_main]

use ninefold::Position;
use ninefold::format::{Alphabet, Format, ReadOptions};

const PUZZLES: [&str; 2] = [".1.....23.....3.", r"# 3\ 4\ / \3 . . / \4 . ."];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let options = ReadOptions::default();
    let options = match input.len() % 7 {
        0 => options.format(Format::ALL[input.len() / 7 % Format::ALL.len()]),
        1 => options.alphabet(Alphabet::ALL[input.len() / 7 % Alphabet::ALL.len()]),
        _ => options,
    };
    let mut position = match ninefold_fuzz::read(input, options) {
        Some(record) => record.position().clone(),
        None => Position::new(PUZZLES[input.len() % 2].parse().unwrap()),
    };
    let text = String::from_utf8_lossy(input);
    let _ = if input.len().is_multiple_of(3) {
        position.read_entries(&text)
    } else {
        position.read_marks(&text)
    };
});
