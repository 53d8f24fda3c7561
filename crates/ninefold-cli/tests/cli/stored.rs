//! Files that users stored with a release, which every later one must open whole.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::*;

#[test]
fn what_a_release_wrote_is_read_with_every_field() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored");
    let files = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for file in files(&stored).flat_map(|release| files(&release)) {
        let Ok(expected) = fs::read_to_string(file.with_added_extension("expected")) else {
            continue;
        };
        let records = ninefold("convert").arg(&file).records(0);
        assert_eq!(records.len(), expected.lines().count(), "{}", file.display());
        for (record, line) in records.iter().zip(expected.lines()) {
            // A later release may write more fields.
            for (name, value) in serde_json::from_str::<Value>(line).unwrap().as_object().unwrap() {
                assert_eq!(record[name], *value, "{name} in {}", file.display());
            }
        }
        checked += 1;
    }
    assert!(checked >= 8);
}
