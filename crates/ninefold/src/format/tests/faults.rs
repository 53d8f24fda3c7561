//! Input that must be refused, with its cause.

use std::io::{BufReader, Read, repeat};

use super::*;
use crate::ErrorKind;
use crate::support::random::Key;

fn state(json: &[u8]) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(json, 6);
    let bits: Vec<u32> = bytes
        .iter()
        .flat_map(|&byte| (0..8).rev().map(move |bit| u32::from(byte >> bit & 1)))
        .collect();
    let value =
        |bits: &[u32]| bits.iter().fold(0, |value, bit| value << 1 | bit) << (5 - bits.len());
    let symbols = bits.chunks(5).map(|bits| char::from_digit(value(bits), 32).unwrap());
    format!("SCv7_32_{}", symbols.collect::<String>())
}

#[test]
fn a_state_string_holds_the_players_progress() {
    let (entries, masks) = (format!("9{}", "0".repeat(80)), format!("0-14{}", "-0".repeat(79)));
    let json = format!(
        r#"{{"givenDigits": "{PUZZLE}", "userDigits": "{entries}", "userCellCandidates": "{masks}"}}"#
    );
    let game = record(&state(json.as_bytes()));
    assert_eq!(game.position().current().to_string(), PUZZLE.replacen('.', "9", 1));
    assert!(game.position().marks_line().starts_with(". 123 ."));
}

#[test]
fn each_bad_line_is_one_record() {
    let lines = [
        (&PUZZLE[1..], "line 2: 80 cells, expected 81"),
        (&format!("{PUZZLE}1"), "line 2: 82 cells, expected 81"),
        (&format!("{}\t1.2", &PUZZLE[3..]), "line 2: 78 cells, expected 81"),
        (&PUZZLE.replacen('8', "x", 1), "line 2, column 4: found \"x\""),
        (&PUZZLE.replacen('8', "é", 1), "line 2, column 4: found \"é\""),
        ("12345", "line 2: 5 cells, expected 81"),
        ("123456789", "line 2: 9 cells, expected 81"),
        ("7", "line 2: 1 cell, expected 81"),
        ("not a puzzle", "line 2: found \"not a puzzle\", expected a puzzle"),
        ("???", "line 2"),
        ("https://sudoku.coach/en/s/abcd", "never opened"),
        ("3x3#123456", "random seed"),
        ("3x3:a1", "2 cells, expected 81"),
        ("SCv7_32_abc", "damaged"),
    ];
    for (line, message) in lines {
        assert_reads(
            format!("{PUZZLE}\n{line}\n{line}\n{PUZZLE}\n"),
            &[PUZZLE, message, "line 3", PUZZLE],
        );
        assert_reads(line, &["line 1"]);
    }
}

#[test]
fn the_symbols_of_a_sudoku_exchange_link_end_at_x() {
    // Each `o` is six empty cells.
    let link =
        |first: char| format!("https://sudokuexchange.com/play/?s={first}{}000", "o".repeat(12));
    assert_reads(link('x'), &[&format!("9{}", ".".repeat(80))]);
    for stray in ['y', 'z'] {
        assert_reads(link(stray), &[&format!("found {stray:?} among the link's cells")]);
    }
}

#[test]
fn variants_that_cannot_be_read_are_refused_by_name() {
    let zeros = PUZZLE.replace('.', "0");
    let ipuz = sample("sample.ipuz");
    let variants = [
        (ipuz.replace("sudoku#1", "crossword#1"), "crossword"),
        (format!("https://www.sudokuwiki.org/jigsaw.htm?shape=1&bd={zeros}"), "jigsaw"),
        (format!("https://example.com/killer/{zeros}"), "killer"),
        (format!(r#"{{"kind": "killer", "puzzle": "{zeros}"}}"#), "killer"),
        (
            state(format!(r#"{{"givenDigits": "{zeros}", "killerCages": [1]}}"#).as_bytes()),
            "killer",
        ),
        ("https://puzz.link/p?sudoku/v:x/4/4/v".to_owned(), "variant"),
        ("pzprv3\nnurikabe\n1\n1\n.\n".to_owned(), "nurikabe"),
    ];
    for (input, name) in variants {
        assert_reads(input, &[name]);
    }
}

#[test]
fn each_limit_is_named() {
    let entities = "<?xml version=\"1.0\"?>\n<!DOCTYPE a [\n<!ENTITY a \"aa\">\n<!ENTITY b \"&a;&a;\">]>\n<opensudoku>&b;</opensudoku>";
    let inputs = [
        ("1".repeat(3 << 20), "1 MiB"),
        (format!("[{{\"a\": \"{}\"}}]", "1".repeat(2 << 20)), "1 MiB"),
        (state(&vec![b' '; 2 << 20]), "1 MiB"),
        (state(&[b'['; 1000]), "64 levels"),
        ("[".repeat(100_000), "64 levels"),
        ("{\"a\":\n".repeat(100_000), "64 levels"),
        ("<a>".repeat(100_000), "64 levels"),
        (entities.to_owned(), "entities"),
        ("https://puzz.link/p?kakuro/100000/100000/z".to_owned(), "200x200"),
        ("https://puzz.link/p?sudoku/100000/100000/z".to_owned(), "sizes"),
        ("pzprv3\nkakuro\n99999999999\n99999999999\n".to_owned(), "200x200"),
        ("100000x100000:z".to_owned(), "sizes"),
    ];
    for (input, limit) in inputs {
        let items: Vec<_> = Reader::new(input.as_bytes(), ReadOptions::default()).collect();
        let [Err(bad)] = &items[..] else { panic!("{} records for {limit}", items.len()) };
        assert_eq!(bad.error().kind(), ErrorKind::Limit, "{bad}");
        assert!(bad.error().message().contains(limit), "{bad}");
    }
}

#[test]
fn reading_goes_on_behind_a_record_that_breaks_a_limit() {
    assert_reads(format!("{}\n{PUZZLE}", "1".repeat(2 << 20)), &["1 MiB", PUZZLE]);
    assert_reads(format!("{}\n{PUZZLE}", "[".repeat(100)), &["64 levels", PUZZLE]);
    let nested = |depth| {
        format!(r#"{{"puzzle": "{PUZZLE}", "a": {}{}}}"#, "[".repeat(depth), "]".repeat(depth))
    };
    assert_reads(format!("[{}, {}]", nested(64), nested(63)), &["64 levels", PUZZLE]);
}

#[test]
fn an_endless_xml_document_is_refused() {
    let endless = BufReader::new(b"<opensudoku>".chain(repeat(b' ')));
    assert!(read_with(endless, ReadOptions::default())[0].contains("64 MiB"));
}

#[test]
fn a_faulty_game_costs_no_other_but_broken_xml_ends_the_document() {
    let game = format!("<game data=\"{PUZZLE}\"/>");
    let games =
        format!("<opensudoku>\n{game}\n<game data=\"12\"/>\n<!-- {game} -->\n<game/>\n{game}\n");
    assert_reads(&games, &[PUZZLE, "line 3: 2 cells", "line 5", PUZZLE, "cut short"]);
    assert_reads(games.replace("12\"", "12"), &[PUZZLE, "line 3: broken XML"]);
    assert_reads("<html><body/></html>", &["found \"html\", expected the XML root"]);
}

#[test]
fn the_callers_placeholders_are_never_a_title() {
    let input = format!("none\tr1c1 differs\n{PUZZLE}\n");
    let found = read_with(input.as_bytes(), ReadOptions::default().own_output(&["none"], &[]));
    assert!(matches!(&found[..], [bad, good] if bad.starts_with("line 1") && good == PUZZLE));
    assert_reads(input, &[PUZZLE]);
}

#[test]
fn a_games_attributes_may_be_written_in_any_way() {
    let read_game = |tag: &str| read(format!("<opensudoku><game {tag}/></opensudoku>"));
    let escaped = PUZZLE.replacen('.', "&#46;", 1).replacen('8', "&#x38;", 1);
    assert_eq!(read_game(&format!("note='a=\"b\" &amp; c >'\n data = '{escaped}' ")), [PUZZLE]);
    for broken in [format!("data={PUZZLE}"), format!("solved data=\"{PUZZLE}\"")] {
        assert!(read_game(&broken)[0].contains("broken XML"), "{broken}");
    }
}

#[test]
fn binary_data_gets_a_few_messages() {
    let mut random = Key::new("junk").stream("bytes");
    for _ in 0..200 {
        let junk: Vec<u8> = (0..20_000).map(|_| random.next_u64() as u8).collect();
        assert!((1..=8).contains(&read(&junk).len()), "{:?}", read(&junk));
    }
    assert_eq!(read_with(BufReader::new(repeat(0)), ReadOptions::default()).len(), 1);
    assert_reads(b"PK\x03\x04\x14\0", &["save it as CSV"]);
    assert_reads(format!("{PUZZLE}\n\0\n").repeat(4), &[PUZZLE, "binary"].repeat(4));
}
