//! What reaches a terminal.

#![cfg(unix)]

use std::fs::File;
use std::io::{Read, Write};

use serde_json::{Value, json};

use crate::support::*;

const ID: &str = "\u{1b}[31mRED\u{1b}]0;t\u{7}\r\u{9b}2J\u{7f}é";

fn record() -> String {
    format!("{}\n", json!({"id": ID, "in\u{9b}name": [ID], "puzzle": PUZZLE}))
}

/// What a call shows when its standard output is a terminal.
fn shown(words: &str) -> String {
    let terminal = nix::pty::openpty(None, None).unwrap();
    let mut child = ninefold(words).command.stdout(terminal.slave).spawn().unwrap();
    child.stdin.take().unwrap().write_all(record().as_bytes()).unwrap();
    let mut bytes = Vec::new();
    // Linux reports the end of a terminal as an error.
    let _ = File::from(terminal.master).read_to_end(&mut bytes);
    assert!(child.wait().unwrap().success());
    String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
}

#[test]
fn a_terminal_gets_no_control_codes_from_the_input() {
    for format in ["csv", "json", "jsonl", "csv -o /dev/stdout"] {
        let text = shown(&format!("rate --format {format}"));
        assert!(text.contains(r"\u001b[31mRED") && text.contains('é'), "{text:?}");
        assert!(!text.contains(|symbol: char| symbol.is_control() && symbol != '\n'), "{text:?}");
    }
}

#[test]
fn json_on_a_terminal_keeps_its_values() {
    let record: Value = serde_json::from_str(&shown("rate --format jsonl")).unwrap();
    assert_eq!(record["id"], ID);
}

#[test]
fn a_terminal_keeps_the_tabs_between_columns() {
    assert!(shown("rate --format line").ends_with("\t2.6\t1.2\t1.2\thard\n"));
}

#[test]
fn files_and_pipes_get_the_exact_bytes() {
    assert!(ninefold("rate --format csv").input(record()).out().contains(ID));
    let folder = folder_with("out.csv", "");
    ninefold("rate -o out.csv").input(record()).inside(&folder).out();
    assert!(contents(&folder)[0].1.contains(ID));
}
