//! A seed gives the puzzles that it gave in the release. **This file is never edited.**

use sha2::{Digest, Sha256};

use crate::ninefold;

#[test]
fn every_row_has_the_released_hash() {
    let rows = include_str!("seeds.tsv").lines().filter(|line| !line.starts_with('#'));
    assert_eq!(rows.clone().count(), 130);
    let mut changed = Vec::new();
    for row in rows {
        let fields: Vec<&str> = row.split('\t').collect();
        let (released, count, options) = (fields[0], fields[1], fields[2]);
        let call = format!("generate {options} -n {count} --seed 0.1");
        let (puzzles, status) = ninefold(&call, &[]);
        let hash: String = Sha256::digest(puzzles).iter().map(|it| format!("{it:02x}")).collect();
        if status != 0 || hash[..16] != *released {
            changed.push(format!("ninefold {call} (status {status})"));
        }
    }
    assert!(changed.is_empty(), "these give other puzzles than 0.1:\n{}", changed.join("\n"));
}
