//! Times the release binary beside its peers, compares the outputs and prints the ratios.
//!
//! Every figure is a whole process on one thread, the best of several alternating runs.

mod race;
mod suites;
mod table;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum};
use tempfile::TempDir;

use crate::race::Program;

#[derive(Parser)]
#[command(name = "bench/run")]
struct Arguments {
    /// What to measure [default: all of it]
    suites: Vec<Suite>,
    /// The folder that holds corpus/sudoku, corpus/kakuro, corpus/variants and corpus/setting
    #[arg(long, env = "NINEFOLD_SHARED")]
    shared: PathBuf,
    /// How often the programs of a short race take turns
    #[arg(long, default_value_t = 5)]
    rounds: usize,
    /// A further Sudoku solver, which gets a file as its last argument and prints the solutions
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<String>,
    /// A further counter, which gets a puzzle as its last argument and prints its number of solutions
    #[arg(long, value_name = "NAME=COMMAND")]
    counter: Vec<String>,
    /// A Python that has ortools, and for `bindings` the ninefold wheel
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// For `first-release`, the binary of release 0.1
    #[arg(long, value_name = "FILE")]
    first_release: Option<PathBuf>,
    /// For `bindings`, a folder in which `npm install qqwing` was run
    #[arg(long, value_name = "FOLDER")]
    npm_qqwing: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Suite {
    /// Solving five public sets, on each vector path and one puzzle a call
    Solve,
    /// Solving CSV and JSON Lines against plain lines
    Records,
    /// Two threads against one, and memory on ten million puzzles
    Scale,
    /// Minimal puzzles, levels and techniques
    Generate,
    /// The slowest of 100 seeds at 12x12 and 16x16
    Large,
    /// Rating, explaining and hints
    Teach,
    /// Solving and generating Kakuro
    Kakuro,
    /// Solving and rating variants
    Variants,
    /// Generating variants
    GenerateVariants,
    /// Canonical forms, counting, patterns and the uniform fill
    Setting,
    /// Few clues and high ratings
    Deep,
    /// Whole books
    Book,
    /// The Python and JavaScript packages
    Bindings,
    /// Solving, generating and starting, against release 0.1
    FirstRelease,
}

/// What the suites work with.
struct Bench {
    arguments: Arguments,
    /// Where the release binaries are.
    binaries: PathBuf,
    scratch: TempDir,
}

impl Bench {
    fn binary(&self, name: &str) -> Program {
        Program::new(self.binaries.join(name))
    }

    /// The binary with `words` as its arguments, on one thread.
    fn ninefold(&self, words: &str) -> Program {
        self.binary("ninefold").words(words).words("--threads 1")
    }

    fn sudoku_set(&self, name: &str) -> PathBuf {
        self.arguments.shared.join(format!("corpus/sudoku/{name}.txt"))
    }

    fn peer_script(&self, name: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(name)
    }

    /// Writes a scratch file.
    fn file(&self, name: &str, content: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.scratch.path().join(name);
        std::fs::write(&path, content)?;
        Ok(path)
    }
}

fn main() -> Result<()> {
    let binaries = std::env::current_exe()?.parent().context("no folder")?.to_owned();
    let bench = Bench { arguments: Arguments::parse(), binaries, scratch: TempDir::new()? };
    let chosen = &bench.arguments.suites;
    for suite in if chosen.is_empty() { Suite::value_variants() } else { chosen } {
        match suite {
            Suite::Solve => suites::solve::run(&bench),
            Suite::Records => suites::records::run(&bench),
            Suite::Scale => suites::scale::run(&bench),
            Suite::Generate => suites::generate::run(&bench),
            Suite::Large => suites::generate::large(&bench),
            Suite::Teach => suites::teach::run(&bench),
            Suite::Kakuro => suites::kakuro::run(&bench),
            Suite::Variants => suites::variants::run(&bench),
            Suite::GenerateVariants => suites::variant_generation::run(&bench),
            Suite::Setting => suites::setting::run(&bench),
            Suite::Deep => suites::setting::deep(&bench),
            Suite::Book => suites::book::run(&bench),
            Suite::Bindings => suites::bindings::run(&bench),
            Suite::FirstRelease => suites::first_release::run(&bench),
        }?;
    }
    Ok(())
}
