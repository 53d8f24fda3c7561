//! Rating, explaining and hints, on minimal puzzles as they come.

use std::time::Instant;

use anyhow::Result;
use ninefold::{Position, Solver, Sudoku};

use crate::Bench;
use crate::race::race;
use crate::table::{self, Target};

pub fn run(bench: &Bench) -> Result<()> {
    let puzzles = bench.ninefold("generate --level any -n 5000 --seed bench").run()?.output;
    let file = bench.file("minimal", &puzzles)?;
    let programs = [
        bench.binary("sudoku-crate").words("generate 3000"),
        bench.ninefold("rate").arg(&file),
        bench.ninefold("explain --format jsonl --compact").arg(&file),
        bench.ninefold("rate --effort").arg(&file),
        bench.ninefold("generate --level hard -n 2000 --seed bench"),
        // Half of all hard puzzles are in this range.
        bench.ninefold("generate --level hard -n 2000 --seed bench --effort 11.8..16.9"),
    ];
    let runs = race(&programs, bench.arguments.rounds)?;
    let (made, rated, explained) = (runs[0].rate(), runs[1].rate(), runs[2].rate());
    table::comparison("Rating, puzzles a second");
    table::compare("`rate`", rated, "sudoku crate, generating", made, Target::AtLeast(1.6));
    table::compare("`rate --effort`", runs[3].rate(), "`rate`", rated, Target::AtLeast(0.5));
    let (hard, in_range) = (runs[4].rate(), runs[5].rate());
    table::compare("`generate --effort`", in_range, "without it", hard, Target::AtLeast(0.2));

    table::comparison("Explaining and hints, milliseconds");
    let work = "`explain --format jsonl --compact`, a puzzle";
    table::compare(work, 1000.0 / explained, "`rate`", 1000.0 / rated, Target::AtMost(3.0));
    let (all, hardest) = hint_times(puzzles.lines().take(1000))?;
    let (peer, fifty) = ("sudoku crate, generating 50", 50_000.0 / made);
    table::compare("a hint, 99th percentile", percentile_99(all), peer, fifty, Target::AtMost(1.0));
    let work = "a puzzle's slowest hint, 99th percentile";
    table::compare(work, percentile_99(hardest), peer, fifty, Target::AtMost(1.0));
    Ok(())
}

/// Plays each puzzle to its end by hints, as a player without pencil marks would. Returns the
/// milliseconds of every hint, and of each puzzle's slowest.
fn hint_times<'a>(puzzles: impl Iterator<Item = &'a str>) -> Result<(Vec<f64>, Vec<f64>)> {
    let solver = Solver::default();
    let (mut all, mut slowest) = (Vec::new(), Vec::new());
    for line in puzzles {
        let mut position = Position::new(line.parse::<Sudoku>()?);
        let first = all.len();
        loop {
            let start = Instant::now();
            let ninefold::Hint::Steps(steps) = solver.hint(&position)? else { break };
            all.push(1000.0 * start.elapsed().as_secs_f64());
            steps.iter().try_for_each(|step| position.apply(step))?;
            position.clear_marks();
        }
        slowest.push(all[first..].iter().copied().fold(0.0, f64::max));
    }
    Ok((all, slowest))
}

fn percentile_99(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[(times.len() * 99).div_ceil(100) - 1]
}
