//! Links, Solo's ids, HoDoKu's lines and sudoku.coach's state strings.

#![no_main]

use ninefold::format::ReadOptions;

/// Starts that lead the rest of the input into each parser.
const STARTS: [&str; 8] = [
    "",
    "https://puzz.link/p?",
    "https://puzz.link/p?kakuro/",
    "https://puzz.link/p?pzprv3/",
    "https://www.sudokuwiki.org/sudoku.htm?bd=",
    "https://sudokuexchange.com/play/?s=",
    "2x2:",
    ":0000:x:",
];

/// The state string for `json`, which mutation would never find behind zlib's checksum.
fn state(json: &[u8]) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(json, 0);
    let bit = |index: usize| bytes.get(index / 8).map_or(0, |byte| byte >> (7 - index % 8) & 1);
    let value = |start| (start..start + 5).fold(0, |value, index| value << 1 | bit(index));
    let values = (0..8 * bytes.len()).step_by(5).map(value);
    "SCv7_32_"
        .chars()
        .chain(values.filter_map(|value| char::from_digit(value.into(), 32)))
        .collect()
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if input.starts_with(b"{") {
        ninefold_fuzz::read(state(input).as_bytes(), ReadOptions::default());
        return;
    }
    for start in STARTS {
        ninefold_fuzz::read(&[start.as_bytes(), input].concat(), ReadOptions::default());
    }
});
