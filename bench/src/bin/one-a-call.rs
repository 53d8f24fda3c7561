//! Solves a file through the library, one puzzle a call, as an app would.

use std::io::{BufWriter, Write};

use anyhow::{Context, Result};
use ninefold::{Solver, Sudoku};

fn main() -> Result<()> {
    let file = std::env::args().nth(1).context("usage: one-a-call FILE")?;
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    let solver = Solver::default();
    for line in std::fs::read_to_string(file)?.lines() {
        writeln!(out, "{}", solver.solve(&line.parse::<Sudoku>()?)?)?;
    }
    Ok(out.flush()?)
}
