//! Solving 9×9 with the proof that the solution is the only one.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::{paths, qqwing};
use crate::Bench;
use crate::race::{Program, duel, race};
use crate::table::{self, Target};

pub const SETS: [&str; 5] = ["kaggle", "cb_minimal", "17clue", "top1465", "hardest11plus"];

/// A set as it is takes milliseconds, of which starting the process is a good part. Repeated
/// this often, it shows the rate that a long file gets.
pub const REPEATS: usize = 10;

pub fn run(bench: &Bench) -> Result<()> {
    let targets = [(6.0, 11.0), (3.0, 6.5), (1.0, 1.0)];
    let (paths, for_hardest): (Vec<_>, Vec<_>) = paths(bench, targets)
        .into_iter()
        .map(|(path, (usual, hardest))| {
            ((path, Target::AtLeast(usual)), (path, Target::AtLeast(hardest)))
        })
        .unzip();
    table::comparison("Solving the sets as they are, puzzles a second");
    for set in SETS {
        solve(bench, set, &bench.sudoku_set(set), &paths, 2 * bench.arguments.rounds)?;
    }
    table::comparison(&format!("Solving each set {REPEATS} times over, puzzles a second"));
    for set in SETS {
        let long = bench.file(set, std::fs::read(bench.sudoku_set(set))?.repeat(REPEATS))?;
        let paths = if set == "hardest11plus" { &for_hardest } else { &paths };
        solve(bench, set, &long, paths, bench.arguments.rounds.min(3))?;
    }
    table::comparison("Solving a file of one hard puzzle, runs a second");
    let set = std::fs::read_to_string(bench.sudoku_set("top1465"))?;
    let one = bench.file("one", set.split_inclusive('\n').next().context("top1465 is empty")?)?;
    let untargeted: Vec<_> = paths.iter().take(1).map(|&(path, _)| (path, Target::None)).collect();
    solve(bench, "one puzzle", &one, &untargeted, 10 * bench.arguments.rounds)?;
    let Some(qqwing) = qqwing("--solve --count-solutions --one-line") else {
        table::not_measured("qqwing", "it is not installed");
        return Ok(());
    };
    let set = bench.sudoku_set("cb_minimal");
    let (ours, theirs) = duel(bench.ninefold("solve").arg(&set), qqwing.reading(set), 1)?;
    let solutions = theirs.output.lines().filter(|line| line.len() == 81);
    ensure!(solutions.eq(ours.output.lines()), "qqwing gave other answers");
    table::comparison("Solving beside qqwing, puzzles a second");
    let rate = ours.output.lines().count() as f64 / theirs.seconds;
    table::compare("cb_minimal", ours.rate(), "qqwing", rate, Target::None);
    Ok(())
}

fn solve(
    bench: &Bench,
    set: &str,
    file: &Path,
    paths: &[(&'static str, Target)],
    rounds: usize,
) -> Result<()> {
    let mut ours: Vec<(&str, Program, Target)> = paths
        .iter()
        .map(|&(path, target)| (path, bench.ninefold("solve").on_path(path), target))
        .collect();
    let has_targets = paths.iter().any(|(_, target)| !matches!(target, Target::None));
    let level = if has_targets { Target::AtLeast(1.0) } else { Target::None };
    ours.push(("one a call", bench.binary("one-a-call"), level));
    let mut peers = vec![("sudoku crate", bench.binary("sudoku-crate").arg("solve"))];
    for peer in &bench.arguments.peer {
        let (name, command) = peer.split_once('=').context("--peer takes NAME=COMMAND")?;
        let (program, words) = command.split_once(' ').unwrap_or((command, ""));
        peers.push((name, Program::new(program).words(words)));
    }
    let entrants = ours.iter().map(|entry| &entry.1).chain(peers.iter().map(|entry| &entry.1));
    let runs =
        race(&entrants.map(|program| program.clone().arg(file)).collect::<Vec<_>>(), rounds)?;
    let (our_runs, peer_runs) = runs.split_at(ours.len());
    for (at, ((name, _), theirs)) in peers.iter().zip(peer_runs).enumerate() {
        for ((path, _, target), run) in ours.iter().zip(our_runs) {
            theirs.expect_output(&run.output, name)?;
            let target = if at == 0 { *target } else { Target::None };
            table::compare(&format!("{set}, {path}"), run.rate(), name, theirs.rate(), target);
        }
    }
    Ok(())
}
