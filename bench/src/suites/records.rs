//! What it costs to have the puzzles in records.

use anyhow::Result;

use crate::Bench;
use crate::race::duel;
use crate::table::{self, Target};

pub fn run(bench: &Bench) -> Result<()> {
    table::comparison("Solving cb_minimal 30 times over with an id, puzzles a second");
    let lines = std::fs::read_to_string(bench.sudoku_set("cb_minimal"))?.repeat(30);
    let numbered = || lines.lines().enumerate();
    let rows: String = numbered().map(|(id, puzzle)| format!("{id},{puzzle}\n")).collect();
    let objects =
        numbered().map(|(id, puzzle)| format!("{{\"id\":{id},\"puzzle\":\"{puzzle}\"}}\n"));
    let solve = |file| bench.ninefold("solve").arg(file);
    let plain = solve(bench.file("lines", &lines)?);
    for (name, text, share) in
        [("CSV", format!("id,puzzle\n{rows}"), 0.5), ("JSONL", objects.collect(), 0.334)]
    {
        let (ours, bare) =
            duel(solve(bench.file(name, text)?), plain.clone(), bench.arguments.rounds)?;
        ours.expect_output(&bare.output, name)?;
        table::compare(name, ours.rate(), "plain lines", bare.rate(), Target::AtLeast(share));
    }
    Ok(())
}
