//! `generate --pattern`, `--deep` and `--fill uniform`.

use ninefold_test_support::shared_text;

use crate::support::*;

fn pattern_of(puzzle: &str) -> String {
    puzzle.trim().replace(|sign: char| sign != '.', "x")
}

#[test]
fn every_published_pattern_is_filled() {
    let Some(table) = shared_text("corpus/setting/patterns.tsv") else { return };
    for row in table.lines().skip(1).map(|row| row.split('\t').collect::<Vec<_>>()) {
        let is_minimal = row[4] == "yes" && ("22"..="25").contains(&row[1]);
        let call = ninefold("generate --seed 1 --pattern").arg(row[0]);
        let puzzle = call.arg_words(if is_minimal { "--minimal" } else { "" }).out();
        assert_eq!(pattern_of(&puzzle), row[0]);
        let checked = &ninefold("check --minimal").input(puzzle).records(0)[0];
        assert!(checked["minimal"] == true || !is_minimal, "{checked}");
    }
}

#[test]
fn a_pattern_goes_with_the_other_targets() {
    let folder = folder_with("pattern.txt", &pattern_of(PUZZLE));
    for (flags, field, value) in [
        ("--level easy", "level", "easy"),
        ("--level extreme", "level", "extreme"),
        ("--technique x-wing", "technique", "x-wing"),
        ("--rating 4.2 --minimal", "level", "expert"),
    ] {
        let call = ninefold("generate --seed 1 --pattern pattern.txt").inside(&folder);
        let record = &call.arg_words(flags).records(0)[0];
        assert_eq!(record[field], value);
        assert_eq!(pattern_of(record["puzzle"].as_str().unwrap()), pattern_of(PUZZLE));
    }
    for size in ["4", "6", "12"] {
        let pattern =
            pattern_of(&ninefold("generate --level beginner --seed 1 --size").arg(size).out());
        let puzzle = ninefold("generate --seed 1 --pattern").arg(&pattern).out();
        assert_eq!(pattern_of(&puzzle), pattern);
        ninefold("solve").input(puzzle).out();
    }
}

#[test]
fn a_pattern_that_cannot_work_is_refused_with_the_reason() {
    let (usual, top) = (pattern_of(PUZZLE), format!("{:.<81}", "x".repeat(36)));
    for (pattern, flags, reason) in [
        (format!("{:.<81}", "x....".repeat(16)), "", "fewer than 17 clues"),
        (top, "", "rows 5 and 6 are both empty"),
        ("x..xxxxxx".repeat(9), "", "columns 2 and 3 are both empty"),
        ("x".repeat(81), "--minimal", "always spare"),
        (usual.clone(), "--symmetry mirror", "does not have the symmetry"),
        (usual.clone(), "--level beginner", "at least 37 clues"),
        (usual.clone(), "--clues 30", "has 26 clues"),
        (usual.clone(), "--size 6", "not size 6"),
        (usual.clone(), "--deep", "keeps no pattern"),
        (usual.clone(), "--variant killer", "is for classic Sudoku"),
        (usual[1..].to_owned(), "", "found 80 cells"),
        ("missing.txt".to_owned(), "", "missing.txt"),
    ] {
        ninefold("generate --pattern").arg(pattern).arg_words(flags).refused(reason);
    }
    ninefold("generate --minimal").refused("is for a pattern");
}

#[test]
fn the_deep_search_reaches_what_digging_points_to_it_for() {
    let done = ninefold("generate --clues 18 --seed 1 --budget 0.001").run();
    assert!(done.status == 3 && done.err.contains("--deep"), "{}", done.err);
    for record in ninefold("generate --deep --clues 18 --seed 1 -n 2").records(0) {
        assert_eq!(record["clues"], 18);
        ninefold("solve").arg(record["puzzle"].as_str().unwrap()).out();
    }
    let hard = &ninefold("generate --deep --rating 9.2.. --seed 1").records(0)[0];
    assert!(hard["rating"].as_f64() >= Some(9.2));
    let done = ninefold("generate --deep --clues 17 --seed 1 --budget 0.0001").run();
    assert!(done.status == 3 && done.err.contains("the fewest clues were"), "{}", done.err);
    ninefold("generate --deep --size 6").refused("for size 9");
    ninefold("generate --fill uniform --size 16").refused("size 4, 6 or 9");
}

/// The second release keeps these for ever.
#[test]
fn a_seed_gives_the_same_output_on_every_path() {
    let mut found = String::new();
    let pattern = format!("generate --minimal --pattern {}", pattern_of(PUZZLE));
    for call in [
        &pattern,
        "generate --deep --clues 19",
        "generate --deep --rating 9.0..",
        "generate --fill uniform",
        "generate --fill uniform --size 6",
        &format!("morph {PUZZLE}"),
        &format!("canonical --split 1:1:1 {PUZZLE}"),
    ] {
        let outputs: Vec<String> = vector_paths()
            .iter()
            .map(|path| ninefold(call).arg("--seed=1").on_path(path).out())
            .collect();
        assert!(outputs.iter().all(|output| *output == outputs[0]), "{call}");
        found += &outputs[0];
    }
    assert_eq!(found, include_str!("setting_seeds.txt"), "release 0.2 gave other output");
}
