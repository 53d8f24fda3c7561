//! Generating Sudoku.

use anyhow::{Result, ensure};

use super::{has_solo, paths, qqwing, solo};
use crate::Bench;
use crate::race::{Run, duel, race};
use crate::table::{self, Target};

/// Solo's kind and count, and for each of ours the options, the count and the target.
type Contest = (&'static str, usize, &'static [(&'static str, usize, f64)]);

const CONTESTS: [Contest; 3] = [
    ("3x3adb", 1000, &[("--level easy", 10_000, 5.0), ("--level medium", 10_000, 5.0)]),
    (
        "3x3ada",
        60,
        &[
            ("--level hard", 3000, 50.0),
            ("--level expert", 1000, 15.0),
            ("--level extreme", 1000, 15.0),
            ("--technique x-wing", 300, 7.0),
            ("--technique swordfish", 60, 1.0),
        ],
    ),
    ("4x4adb", 60, &[("--size 16 --level medium", 200, 3.0)]),
];

pub fn run(bench: &Bench) -> Result<()> {
    minimal(bench)?;
    if !has_solo() {
        return Ok(());
    }
    table::comparison("Generating to order, puzzles a second");
    for (kind, count, ours) in CONTESTS {
        let mut programs = vec![solo(kind, count)];
        for (options, count, _) in ours {
            programs.push(bench.ninefold(&format!("generate {options} -n {count} --seed bench")));
        }
        let runs = race(&programs, bench.arguments.rounds.min(3))?;
        for ((options, _, target), run) in ours.iter().zip(&runs[1..]) {
            let (work, peer) = (format!("`{options}`"), format!("sgt-solo {kind}"));
            table::compare(&work, run.rate(), &peer, runs[0].rate(), Target::AtLeast(*target));
        }
    }
    Ok(())
}

fn minimal(bench: &Bench) -> Result<()> {
    let paths = paths(bench, [Target::AtLeast(8.0), Target::AtLeast(4.0), Target::None]);
    let ours = bench.ninefold("generate --level any -n 20000 --seed bench");
    let mut programs = vec![bench.binary("sudoku-crate").words("generate 3000")];
    programs.extend(paths.iter().map(|&(path, _)| ours.clone().on_path(path)));
    let runs = race(&programs, bench.arguments.rounds)?;
    table::comparison("Generating minimal puzzles, puzzles a second");
    for (&(path, target), run) in paths.iter().zip(&runs[1..]) {
        run.expect_output(&runs[1].output, path)?;
        table::compare(path, run.rate(), "sudoku crate", runs[0].rate(), target);
    }
    expect_unique(bench, &runs[1])?;
    if let Some(qqwing) = qqwing("--generate 200 --one-line") {
        let (ours, theirs) = duel(ours, qqwing, 2)?;
        table::compare("best path", ours.rate(), "qqwing", theirs.rate(), Target::None);
    }
    Ok(())
}

/// Has the peer confirm that each puzzle has one solution.
fn expect_unique(bench: &Bench, generated: &Run) -> Result<()> {
    let file = bench.file("generated", &generated.output)?;
    let solved = bench.binary("sudoku-crate").arg("solve").arg(file).run()?;
    ensure!(!solved.output.contains("none"), "a generated puzzle has not exactly one solution");
    Ok(())
}

pub fn large(bench: &Bench) -> Result<()> {
    table::heading("Large Sudoku, 100 seeds, milliseconds", &["Size", "Level", "Mean", "Slowest"]);
    for size in [12, 16] {
        for level in ["beginner", "easy", "medium", "hard"] {
            let mut times = Vec::new();
            for seed in 0..100 {
                let words = format!("generate --size {size} --level {level} --seed {seed}");
                times.push(1000.0 * bench.ninefold(&words).run()?.seconds);
            }
            let mean = times.iter().sum::<f64>() / 100.0;
            let slowest = times.into_iter().fold(0.0, f64::max);
            table::row([
                size.to_string(),
                level.into(),
                table::figure(mean),
                table::figure(slowest),
            ]);
        }
    }
    Ok(())
}
