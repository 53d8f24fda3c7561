//! Solving and generating Kakuro, beside OR-Tools CP-SAT and Gecode.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::Bench;
use crate::race::{Program, race};
use crate::table::{self, Target};

const PUZZLES: usize = 50;
const LEVELS: [(&str, f64); 4] = [("easy", 0.5), ("medium", 0.5), ("hard", 0.5), ("expert", 2.0)];

pub fn run(bench: &Bench) -> Result<()> {
    let python = Program::new(&bench.arguments.python);
    if !python.clone().arg("-c").arg("import ortools").works() {
        table::not_measured("Kakuro", "--python has no ortools");
        return Ok(());
    }
    let cp_sat = python.arg(bench.peer_script("kakuro_cpsat.py"));
    solve(bench, &cp_sat)?;
    generate(bench, &cp_sat)
}

fn solve(bench: &Bench, cp_sat: &Program) -> Result<()> {
    let folder = std::fs::read_dir(bench.arguments.shared.join("corpus/kakuro"))?;
    let mut files: Vec<PathBuf> = folder.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "txt"));
    files.sort();
    let lines = files.into_iter().fold(bench.ninefold("convert"), Program::arg).run()?.output;
    let corpus = bench.file("kakuro", lines)?;
    let ours = race(&[bench.ninefold("solve").arg(&corpus)], bench.arguments.rounds)?;
    let theirs = race(&[cp_sat.clone().arg(&corpus)], 2)?;
    theirs[0].expect_output(&ours[0].output, "CP-SAT")?;
    table::comparison("Solving the Kakuro corpus, puzzles a second");
    table::compare("`solve`", ours[0].rate(), "CP-SAT", theirs[0].rate(), Target::AtLeast(250.0));
    let Some(gecode) = gecode(bench) else {
        table::not_measured("Gecode", "it needs a C++ compiler and the package libgecode-dev");
        return Ok(());
    };
    let theirs = race(&[gecode.arg(&corpus)], 2)?.swap_remove(0);
    theirs.expect_output(&ours[0].output, "Gecode")?;
    let rate =
        theirs.rate() * theirs.seconds / theirs.own_seconds.context("Gecode gave no time")?;
    table::compare("`solve`", ours[0].rate(), "Gecode, tables ready", rate, Target::None);
    Ok(())
}

fn gecode(bench: &Bench) -> Option<Program> {
    let binary = bench.scratch.path().join("gecode");
    let compiler = Program::new("c++").words("-std=c++17 -O2 -DNDEBUG -o").arg(&binary);
    let libraries = "-lgecodesearch -lgecodeint -lgecodekernel -lgecodesupport";
    let compiled = compiler.arg(bench.peer_script("kakuro_gecode.cpp")).words(libraries).works();
    compiled.then(|| Program::new(binary))
}

fn generate(bench: &Bench, cp_sat: &Program) -> Result<()> {
    // Loading Python and OR-Tools is no part of proving a puzzle unique.
    let start_up = race(&[cp_sat.clone().arg(bench.file("nothing", "")?)], 3)?[0].seconds;
    let milliseconds = |seconds: f64| 1000.0 * seconds / PUZZLES as f64;
    let mut cell_times = Vec::new();
    table::comparison("Generating Kakuro, milliseconds a puzzle");
    for size in [14, 20, 30] {
        for (level, target) in LEVELS {
            let words =
                format!("generate kakuro --size {size} --level {level} -n {PUZZLES} --seed bench");
            let made = race(&[bench.ninefold(&words)], 2)?.swap_remove(0);
            let proof = cp_sat.clone().arg(bench.file("made", &made.output)?).run()?;
            let solutions = proof.output.lines().filter(|line| line.contains('/')).count();
            ensure!(solutions == PUZZLES, "CP-SAT finds a puzzle of `{words}` not unique");
            let (ours, theirs) =
                (milliseconds(made.seconds), milliseconds(proof.seconds - start_up));
            let work = format!("{size}×{size} {level}");
            table::compare(&work, ours, "CP-SAT's proof", theirs, Target::AtMost(target));
            cell_times.push(1e6 * made.seconds / made.output.matches('.').count() as f64);
        }
    }
    table::comparison("Generating Kakuro, microseconds a white cell");
    for (at, (level, _)) in LEVELS.into_iter().enumerate().take(3) {
        let (small, large) = (cell_times[at], cell_times[2 * LEVELS.len() + at]);
        table::compare(&format!("30×30 {level}"), large, "14×14", small, Target::AtMost(3.0));
    }
    Ok(())
}
