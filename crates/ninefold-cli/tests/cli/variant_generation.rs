//! Generating variants and staircase Kakuro.

use std::fs;

use sha2::{Digest, Sha256};

use crate::support::{folder_with, ninefold};

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/variant_seeds.tsv");

/// Release 0.2 gave these puzzles, so a row never changes.
#[test]
fn a_seed_gives_its_pinned_puzzles_on_any_number_of_threads() {
    let (pinned, mut made) = (fs::read_to_string(GOLDEN).unwrap(), String::new());
    for (row, threads) in pinned.lines().zip([1, 2].into_iter().cycle()) {
        let (_, options) = row.split_once('\t').unwrap();
        let puzzles =
            ninefold(&format!("generate {options} -n 2 --seed 0.2 --threads {threads}")).out();
        let hash: String =
            Sha256::digest(puzzles).iter().take(8).map(|it| format!("{it:02x}")).collect();
        made += &format!("{hash}\t{options}\n");
    }
    pinned.lines().zip(made.lines()).for_each(|(pinned, made)| assert_eq!(pinned, made));
}

#[test]
fn every_listed_variant_is_pinned_and_a_shard_joins_up() {
    let pinned = fs::read_to_string(GOLDEN).unwrap();
    for record in ninefold("variants").records(0) {
        assert!(pinned.contains(&format!("--variant {}\n", record["variant"].as_str().unwrap())));
    }
    let run =
        |more: &str| ninefold(&format!("generate --variant killer --size 6 --seed 1 {more}")).out();
    assert_eq!(run("-n 3"), run("-n 2 --threads 1") + &run("--skip 2"));
}

#[test]
fn a_bare_map_is_regions_or_else_cages() {
    let folder = folder_with("map.txt", "1 1 1 2\n3 1 2 2\n3 3 4 2\n3 4 4 4\n");
    let fill = |more: &str| {
        ninefold(&format!("generate --layout map.txt --level easy --seed 1 {more}"))
            .inside(folder.path())
            .out()
    };
    assert!(fill("").ends_with("+regions~aaabcabbccdbcddd\n"));
    fs::write(folder.path().join("map.txt"), "aabc\ndebc\ndeff\nggff\n").unwrap();
    assert_eq!(fill("--variant killer").matches("+cage~").count(), 7);
}

#[test]
fn a_record_can_be_practised_and_its_solution_verified() {
    let record =
        ninefold("generate --variant killer --technique hidden-cage --practice --seed 1").out();
    assert_eq!(
        ninefold("hint").input(record).records(0)[0]["steps"][0]["technique"],
        "hidden-cage"
    );
    let table = ninefold("generate --variant samurai --seed 1 --format csv").out();
    assert!(ninefold("verify --entries-column solution").input(table).out().starts_with("correct"));
}

#[test]
fn an_easy_staircase_has_single_blocks_short_runs_and_plain_clues() {
    for line in ninefold("generate kakuro --design staircase --level easy --size 12 -n 4 --seed 1")
        .out()
        .lines()
    {
        let puzzle: ninefold::Kakuro = line.parse().unwrap();
        let is_block =
            |row, col| !ninefold::Puzzle::takes_digit(&puzzle, ninefold::Cell::new(row, col));
        let is_clump = |at: usize| {
            [0, 1, 11, 12].iter().all(|by| is_block(1 + (at + by) / 11, 1 + (at + by) % 11))
        };
        assert!(!(0..110).filter(|at| at % 11 < 10).any(is_clump), "{line}");
        let runs: Vec<_> = ninefold::Puzzle::regions(&puzzle)
            .map(|run| (run.sum().unwrap(), run.cells().len()))
            .collect();
        let plain = runs
            .iter()
            .filter(|&&(sum, len)| ninefold::Kakuro::combinations(sum, len).count() == 1);
        assert!(
            4 * plain.count() >= 3 * runs.len() && runs.iter().all(|&(_, len)| len <= 7),
            "{line}"
        );
    }
}

#[test]
fn a_kakuro_is_made_for_the_rules_that_are_named() {
    for rules in [
        "unique-combination,remaining-sum,crossing-runs,naked-single,last-cell",
        "run-logic,naked-single",
    ] {
        let puzzles = ninefold("generate kakuro -n 3 --seed 1 --rules").arg(rules).out();
        ninefold("solve --rules").arg(rules).input(puzzles).out();
    }
    ninefold("generate kakuro --rules naked-single").refused("cannot start a Kakuro");
    ninefold("generate kakuro --rules x-wing").refused("not a Kakuro technique");
}
