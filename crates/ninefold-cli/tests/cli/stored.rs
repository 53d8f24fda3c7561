//! Files that users stored with a release, which every later one must open whole.
//!
//! Each release has a folder in `tests/stored`. Its `records` are the JSON and CSV of each
//! command. Its `puzzles` are in the other formats, and `puzzles.jsonl` says what each holds.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::support::*;

type Fields = Map<String, Value>;

/// The rows of one explanation are read as one record, without these.
const STEP_COLUMNS: [&str; 5] = ["step", "step_technique", "text", "place", "eliminate"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty(), "{}", folder.display());
    files
}

fn releases() -> Vec<PathBuf> {
    files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored"))
}

/// The records of `file`, read without ninefold.
fn records(file: &Path) -> Vec<Fields> {
    let text = fs::read_to_string(file).unwrap();
    match file.extension().unwrap().to_str().unwrap() {
        "json" => serde_json::from_str(&text).unwrap(),
        "jsonl" => text.lines().map(|line| serde_json::from_str(line).unwrap()).collect(),
        _ => table(&text),
    }
}

fn table(text: &str) -> Vec<Fields> {
    let mut rows = text.lines().map(cells);
    let names = rows.next().unwrap();
    let fields = |row: Vec<String>| names.iter().cloned().zip(row.into_iter().map(Value::from));
    let mut records: Vec<Fields> = rows.map(|row| fields(row).collect()).collect();
    records.retain(|record| record.get("step").is_none_or(|step| step == "" || step == "1"));
    for record in &mut records {
        record.retain(|name, _| !STEP_COLUMNS.contains(&name.as_str()));
    }
    records
}

fn cells(row: &str) -> Vec<String> {
    let mut in_quotes = false;
    let is_end = |symbol| {
        in_quotes ^= symbol == '"';
        symbol == ',' && !in_quotes
    };
    let unquoted = |cell: &str| match cell.strip_prefix('"') {
        Some(rest) => rest[..rest.len() - 1].replace("\"\"", "\""),
        None => cell.to_owned(),
    };
    row.split(is_end).map(unquoted).collect()
}

/// Whether `found` is the `stored` value, which a table holds as text.
fn agrees(found: &Value, stored: &Value) -> bool {
    match (found, stored) {
        (Value::Null, _) => stored.is_null() || stored == "",
        (Value::Number(number), Value::String(text)) => text.parse().ok() == number.as_f64(),
        _ => found == stored,
    }
}

/// Checks that reading `file` gives all of `stored`. A later release may write more fields.
fn assert_opens(file: &Path, stored: &[Fields]) {
    let has_bad_record =
        stored.iter().any(|record| record.get("status").is_some_and(|status| status == "invalid"));
    let found = ninefold("convert").arg(file).records(if has_bad_record { 2 } else { 0 });
    assert_eq!(found.len(), stored.len(), "{}", file.display());
    for (found, stored) in found.iter().zip(stored) {
        for (name, value) in stored {
            // Only the results that `convert` writes itself may move aside.
            let moved = matches!(&**name, "status" | "reason").then(|| format!("input_{name}"));
            let is_kept = moved.iter().chain([name]).any(|name| agrees(&found[name], value));
            assert!(is_kept, "{name} is not {value} in {found} from {}", file.display());
        }
    }
}

#[test]
fn the_records_of_each_release_open_with_every_field() {
    for file in releases().iter().flat_map(|release| files(&release.join("records"))) {
        assert_opens(&file, &records(&file));
    }
}

#[test]
fn the_puzzles_of_each_release_open_with_the_players_work() {
    for release in releases() {
        let listed = records(&release.join("puzzles.jsonl"));
        for file in files(&release.join("puzzles")) {
            let name = file.file_name().unwrap().to_str();
            let mut stored = listed.clone();
            stored.retain_mut(|record| record.remove("file").unwrap().as_str() == name);
            assert_opens(&file, &stored);
        }
    }
}
