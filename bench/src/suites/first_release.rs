//! The same work with the binary of release 0.1, which must give the same output.

use anyhow::{Context, Result};

use super::solve::{REPEATS, SETS};
use crate::Bench;
use crate::race::{Program, duel};
use crate::table::{self, Target};

const REQUESTS: [(&str, f64); 3] = [
    ("--level any -n 20000", 1.0),
    ("--level hard -n 3000", 1.5),
    ("--level any --format csv -n 5000", 1.5),
];

pub fn run(bench: &Bench) -> Result<()> {
    let Some(release) = &bench.arguments.first_release else {
        table::not_measured("release 0.1", "--first-release names no binary");
        return Ok(());
    };
    let compare = |work: &str, call: &dyn Fn(Program) -> Program, rounds, target| -> Result<()> {
        let programs = [bench.binary("ninefold"), Program::new(release)];
        let [ours, theirs] = programs.map(|program| call(program).words("--threads 1"));
        let (ours, theirs) = duel(ours, theirs, rounds)?;
        theirs.expect_output(&ours.output, "release 0.1")?;
        table::compare(work, ours.rate(), "release 0.1", theirs.rate(), Target::AtLeast(target));
        Ok(())
    };
    let rounds = bench.arguments.rounds;
    table::comparison("Beside release 0.1, puzzles a second");
    for set in SETS {
        let file = bench.file(set, std::fs::read(bench.sudoku_set(set))?.repeat(REPEATS))?;
        compare(set, &|program| program.arg("solve").arg(&file), 2 * rounds, 1.0)?;
    }
    let set = std::fs::read_to_string(bench.sudoku_set("top1465"))?;
    let one = bench.file("one", set.lines().next().context("top1465 is empty")?)?;
    compare("one puzzle", &|program| program.arg("solve").arg(&one), 100 * rounds, 1.0)?;
    for (options, target) in REQUESTS {
        let call = |program: Program| program.words(&format!("generate {options} --seed bench"));
        compare(&format!("`generate {options}`"), &call, rounds, target)?;
    }
    Ok(())
}
