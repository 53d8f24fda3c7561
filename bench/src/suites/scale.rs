//! More threads and more input.

use std::io::Write;
use std::process::Stdio;

use anyhow::{Context, Result, ensure};

use crate::Bench;
use crate::race::duel;
use crate::table::{self, Target};

pub fn run(bench: &Bench) -> Result<()> {
    table::comparison("Two threads, puzzles a second");
    let million = std::fs::read(bench.sudoku_set("cb_minimal"))?.repeat(100);
    let file = bench.file("million", &million)?;
    let solve = bench.binary("ninefold").arg("solve").arg(file);
    let generate = bench.binary("ninefold").words("generate --level any --seed 1 -n 100000");
    for (work, program) in [("solve cb_minimal, a million", solve), ("generate any", generate)] {
        let on = |threads| program.clone().arg("--threads").arg(threads);
        let (two, one) = duel(on("2"), on("1"), bench.arguments.rounds)?;
        two.expect_output(&one.output, "two threads")?;
        table::compare(work, two.rate(), "one thread", one.rate(), Target::AtLeast(1.7));
    }
    table::heading("A stream through `solve`, all cores", &["Puzzles", "Seconds", "Peak MiB"]);
    for millions in [1, 10] {
        let start = std::time::Instant::now();
        let peak = stream(bench, &million, millions)?;
        let seconds = start.elapsed().as_secs_f64();
        table::row([format!("{millions} million"), table::figure(seconds), table::figure(peak)]);
    }
    Ok(())
}

/// Pipes `text` through `solve` several times, and returns the peak of resident MiB.
fn stream(bench: &Bench, text: &[u8], times: usize) -> Result<f64> {
    let mut command = bench.binary("ninefold").arg("solve").command()?;
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    let mut stdin = child.stdin.take().context("no pipe")?;
    for _ in 0..times {
        stdin.write_all(text)?;
    }
    // The process lives until its input is closed, and has then seen all but a pipe's worth.
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    drop(stdin);
    ensure!(child.wait()?.success(), "solve failed");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).context("no VmHWM")?;
    Ok(peak.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
}
