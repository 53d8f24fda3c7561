//! Flags, columns, fields and exit statuses. **This file is never edited.**

use std::fs;

use serde_json::{Value, json};

use crate::ninefold;

const SMALL: &str = ".1.....23.....3.";
const SOLVED: &str = "2143431234211234";
const OPEN: &str = "................";
const CLASH: &str = "11..............";
const HARD: &str =
    "...8..6.7..5.6..4...4..7.1..8......21..6.2..87......6..6.3..2...5..7.3..3.7..8...";
const KAKURO: &str = r"# 3\ 4\ / \3 . . / \4 . .";

/// The first record of a call, checked to have at least the `expected` fields.
#[track_caller]
fn record(words: &str, more: &[&str], expected: Value) -> Value {
    let (out, _) = ninefold(&format!("{words} --format jsonl"), more);
    let record: Value = serde_json::from_str(out.lines().next().unwrap()).unwrap();
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(&record[name], value, "{name} of {words}");
    }
    record
}

#[test]
fn first_columns_and_statuses() {
    let calls = [
        ("solve", SMALL, SOLVED, 0),
        ("solve --first --threads 2", SMALL, SOLVED, 0),
        ("solve", KAKURO, r"# 3\ 4\ / \3 2 1 / \4 1 3", 0),
        ("solve", OPEN, "multiple", 1),
        ("solve", CLASH, "none", 1),
        ("solve", &HARD[1..], "invalid", 2),
        ("solve --no-such-flag", SMALL, "", 2),
        ("check", SMALL, "unique", 0),
        ("check", OPEN, "multiple", 1),
        ("count", OPEN, "288", 0),
        ("count", CLASH, "0", 0),
        ("count --limit 5", OPEN, "5+", 0),
        ("count --limit 1000000000 --budget 0.0001", &".".repeat(81), "unknown", 3),
        ("verify --entries 2143431234211234", SMALL, "correct", 0),
        ("verify --entries 2143............", SMALL, "incomplete", 1),
        ("verify --entries 4...............", SMALL, "wrong", 1),
        ("convert --from line --format sdm", HARD, &HARD.replace('.', "0"), 0),
        ("generate --level easy --technique", "swordfish", "", 2),
    ];
    for (words, last, column, status) in calls {
        let (out, found) = ninefold(words, &[last]);
        assert_eq!((out.split(['\t', '\n']).next().unwrap(), found), (column, status), "{words}");
    }
}

#[test]
fn columns() {
    assert_eq!(ninefold("rate", &[HARD]), (format!("{HARD}\t2.6\t1.2\t1.2\thard\n"), 0));
    assert_eq!(ninefold("rate", &[KAKURO]), (format!("{KAKURO}\t-\t-\t-\teasy\n"), 0));
    let (sums, _) = ninefold("sums 10 3 --with 1 --without 2", &[]);
    assert_eq!(sums.replace(|sign: char| !sign.is_ascii_digit() && sign != '\n', ""), "136\n145\n");
    let (lessons, _) = ninefold("techniques sudoku", &[]);
    let x_wing = lessons.lines().find(|line| line.starts_with("x-wing\t")).unwrap();
    assert_eq!(x_wing.split('\t').collect::<Vec<_>>()[2..4], ["hard", "sudoku"]);
}

#[test]
fn fields() {
    let all = json!({"kind": "sudoku", "size": 4, "puzzle": SMALL, "status": "unique"});
    record("solve", &[SMALL], all);
    record("solve", &[SMALL], json!({"solution": SOLVED}));
    record("solve", &[KAKURO], json!({"kind": "kakuro", "size": "3x3"}));
    let stuck = record("solve --rules last-cell", &[HARD], json!({"status": "stuck"}));
    assert!(stuck["position"] == HARD && stuck["reason"].is_string());
    record("check --minimal", &[SMALL], json!({"minimal": true, "spare": []}));
    record("count --limit 5", &[OPEN], json!({"count": 5, "limited": true}));
    let grade =
        json!({"level": "hard", "technique": "pointing", "rating": 2.6, "ep": 1.2, "ed": 1.2});
    record("rate", &[HARD], grade);
    record(
        "verify --entries 2143............",
        &[SMALL],
        json!({"verdict": "incomplete", "empty": 9}),
    );
    let origin = json!({"level": "hard", "seed": "7", "index": 2, "generator": 1});
    let made = record("generate --level hard --seed 7 --skip 2", &[], origin);
    let facts = json!({"solution": made["solution"], "rating": made["rating"]});
    record("explain --compact", &[made["puzzle"].as_str().unwrap()], facts);
    assert!(made["clues"].is_u64() && made["rating"].is_f64() && made["technique"].is_string());
}

#[test]
fn steps_and_mistakes() {
    let hint = record("hint --entries 4...............", &[SMALL], json!({"steps": []}));
    let mistake = ["row", "col", "digit", "kind"].map(|name| &hint["mistakes"][0][name]);
    assert_eq!(json!(mistake), json!([1, 1, 4, "wrong-entry"]));

    let mut grid = SMALL.as_bytes().to_vec();
    for step in record("explain", &[SMALL], json!({"level": "easy"}))["steps"].as_array().unwrap() {
        assert!(step["technique"].is_string() && step["text"].is_string());
        assert!(["eliminate", "cells", "houses", "links"].iter().all(|name| step[name].is_array()));
        for place in step["place"].as_array().unwrap() {
            let [row, col, digit] = ["row", "col", "digit"].map(|it| place[it].as_u64().unwrap());
            grid[(row * 4 + col - 5) as usize] = b'0' + digit as u8;
        }
    }
    assert_eq!(grid, SOLVED.as_bytes());
}

#[test]
fn files() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let written = |words: &str, more: &[&str], name: &str| {
        assert_eq!(ninefold(words, &[more, &["-o", &path(name)]].concat()).1, 0, "{words}");
        fs::read(path(name)).unwrap()
    };
    fs::write(path("in.csv"), format!("id,quiz\na,{SMALL}\n")).unwrap();
    let table =
        String::from_utf8(written("solve --column quiz", &[&path("in.csv")], "out.csv")).unwrap();
    let (header, row) = table.trim_end().split_once('\n').unwrap();
    let cells: Vec<_> = header.trim_end().split(',').zip(row.split(',')).collect();
    for cell in [("id", "a"), ("puzzle", SMALL), ("status", "unique"), ("solution", SOLVED)] {
        assert!(cells.contains(&cell), "{cell:?} in {table}");
    }
    assert_eq!(ninefold("verify --entries-column solution", &[&path("out.csv")]).1, 0);

    assert!(written("print", &[SMALL], "one.svg").starts_with(b"<svg"));
    assert!(written("print --style light", &[KAKURO], "one.png").starts_with(b"\x89PNG"));
    assert!(written("explain", &[SMALL], "steps.html").starts_with(b"<!DOCTYPE html>"));
    let book = "book --section sudoku:easy:2 --title Two --page a5 --per-page 2 --seed 7";
    assert!(written(book, &[], "book.pdf").starts_with(b"%PDF-"));
}
