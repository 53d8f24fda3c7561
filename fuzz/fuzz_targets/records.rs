//! JSON, ipuz, CSV and OpenSudoku's XML.

#![no_main]

use ninefold::format::ReadOptions;

/// Starts that lead the rest of the input into each parser.
const STARTS: [&str; 6] = [
    "",
    "id,puzzle,entries,marks\n",
    "puzzle;status;step;step_technique;text;place;eliminate\n",
    "[{\"puzzle\": \".1.....23.....3.\"},",
    "{\"kind\": [\"http://ipuz.org/sudoku#1\"],",
    "<opensudoku>",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let options = match input.len() % 5 {
        0 => ReadOptions::default().column("2").entries_column("solution"),
        _ => ReadOptions::default(),
    };
    for start in STARTS {
        ninefold_fuzz::read(&[start.as_bytes(), input].concat(), options.clone());
    }
});
