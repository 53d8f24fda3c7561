//! Files that users stored with a release, which every later one must open whole.
//!
//! Each release has a folder in `tests/stored`. Its `records` are the JSON and CSV of each
//! command. Its `puzzles` are in the other formats, and `puzzles.jsonl` says what each holds.
//! From 0.2 on there are also `languages`, and `projects`, whose puzzles `projects.jsonl` lists.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};
use tempfile::TempDir;

use crate::support::*;

type Fields = Map<String, Value>;

/// The rows of one explanation are read as one record, without these.
const STEP_COLUMNS: [&str; 5] = ["step", "step_technique", "text", "place", "eliminate"];

fn files(folder: &Path) -> Vec<PathBuf> {
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty(), "{}", folder.display());
    files
}

fn in_crate(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn releases() -> Vec<PathBuf> {
    files(&in_crate("tests/stored"))
}

fn releases_since_0_2() -> impl Iterator<Item = PathBuf> {
    releases().into_iter().filter(|release| !release.ends_with("0.1"))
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
        (Value::Array(_), Value::String(text)) => {
            text.parse::<Value>().is_ok_and(|it| it == *found)
        }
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

/// A stored line must keep its meaning, and not only its spelling.
#[test]
fn stored_puzzles_keep_their_solutions() {
    for release in releases() {
        let mut stored: Vec<Fields> =
            files(&release.join("records")).iter().flat_map(|file| records(file)).collect();
        stored.retain(|record| {
            let has_solution = record.get("solution").is_some_and(|solution| solution != "");
            has_solution && record.get("status").is_some_and(|status| status == "unique")
        });
        assert!(!stored.is_empty(), "{}", release.display());
        let column = |name: &str| {
            lines(&stored.iter().map(|record| record[name].as_str().unwrap()).collect::<Vec<_>>())
        };
        assert_eq!(ninefold("solve").input(column("puzzle")).out(), column("solution"));
    }
}

#[test]
fn a_stored_variant_opens_from_its_fields_alone() {
    for release in releases_since_0_2() {
        let files = files(&release.join("records"));
        let mut variants: Vec<Fields> = files.iter().flat_map(|file| records(file)).collect();
        variants.retain(|record| record.get("constraints").is_some_and(Value::is_array));
        assert!(!variants.is_empty(), "{}", release.display());
        for mut record in variants {
            let puzzle = record.remove("puzzle").unwrap();
            let found = ninefold("convert").input(Value::from(record).to_string()).records(0);
            assert_eq!(found[0]["puzzle"], puzzle);
        }
    }
}

/// A copy of the release's projects, with the language and the fonts that they name.
fn project_folder(release: &Path) -> TempDir {
    let folder = TempDir::new().unwrap();
    for file in ["projects", "languages"].iter().flat_map(|name| files(&release.join(name))) {
        fs::copy(&file, folder.path().join(file.file_name().unwrap())).unwrap();
    }
    for (font, name) in [("Regular", "regular.ttf"), ("Bold", "bold.ttf")] {
        let font = in_crate(&format!("../ninefold-print/fonts/Vollkorn-{font}.ttf"));
        fs::copy(font, folder.path().join(name)).unwrap();
    }
    folder
}

#[test]
fn the_projects_of_each_release_make_their_books() {
    for release in releases_since_0_2() {
        let folder = project_folder(&release);
        let listed = records(&release.join("projects.jsonl"));
        for book in listed.chunk_by(|one, next| one["project"] == next["project"]) {
            let name = book[0]["project"].as_str().unwrap();
            let file = |ending: &str| folder.path().join(format!("{name}{ending}"));
            ninefold("book").arg(file(".toml")).out();

            let is_pdf = |ending| fs::read(file(ending)).is_ok_and(|it| it.starts_with(b"%PDF"));
            let has_cover = fs::read_to_string(file(".toml")).unwrap().contains("\ncover =");
            assert_eq!((is_pdf(".pdf"), is_pdf("-cover.pdf")), (true, has_cover), "{name}");
            let made = records(&file(".jsonl"));
            assert_eq!(made.len(), book.len(), "{name}");
            for (made, stored) in made.iter().zip(book) {
                for (field, value) in stored {
                    let found = match field.as_str() {
                        "project" => continue,
                        "constraint" => &made["constraints"][0]["type"],
                        _ => &made[field],
                    };
                    assert_eq!(found, value, "{field} in {name}");
                }
            }
        }
    }
}

/// `template.ftl` is what `ninefold language` printed, so it has every variable of that release.
/// A file with an unknown variable is refused.
#[test]
fn the_language_files_of_each_release_load() {
    let hint = |language: &Path| ninefold("hint .1.....23.....3. --lang").arg(language).out();
    for file in releases_since_0_2().flat_map(|release| files(&release.join("languages"))) {
        assert!(hint(&file).contains("r1c1"), "{}", file.display());
    }
    // These words are the file's own.
    assert_eq!(
        hint(&in_crate("tests/stored/0.2/languages/fr.ftl")),
        "hidden-single: Le bloc 1 attend son 2 : le 2 en r2c4 exclut les cases r2c1 et r2c2. \
         Donc r1c1 vaut 2.\n"
    );
}
